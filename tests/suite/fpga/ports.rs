//! The serial port, the emulator and the bring-up check.

use super::*;

struct KilledAtTheEnd(Child);

impl Drop for KilledAtTheEnd {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A running emulator, and its port.
fn emulator() -> (KilledAtTheEnd, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"));
    let command = command.args(["fpga", "emulate"]).stdout(Stdio::piped());
    let mut emulator = KilledAtTheEnd(command.stderr(Stdio::null()).spawn().unwrap());
    let mut lines = BufReader::new(emulator.0.stdout.take().unwrap()).lines();
    (emulator, lines.next().unwrap().unwrap())
}

#[test]
fn a_port_serves_one_program_at_a_time_and_is_free_when_that_is_killed() {
    let (_emulator, port) = emulator();
    let mut command = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"));
    let command = command
        .args(["play", "--port", &port])
        .stdin(Stdio::piped());
    let mut player = KilledAtTheEnd(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut screen = player.0.stdout.take().unwrap();
    screen.read_exact(&mut [0]).unwrap();
    let second = Scratch::new().run(&format!("play --port {port}"));
    second.exits(2).says("another program is using it");
    drop(player);
    let mut link = Link::open(&port, Duration::from_mins(1)).unwrap();
    assert_eq!(link.show().unwrap().count, 0);
}

#[test]
fn the_emulator_frees_a_port_that_a_terminal_left_exclusive() {
    const NOBODY: u32 = 65534;
    let (_emulator, port) = emulator();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::fs::open(&port, flags, Mode::empty()).unwrap();
    rustix::termios::ioctl_tiocexcl(terminal).unwrap();
    let mut open = Command::new("sh");
    open.args(["-c", ": <\"$0\"", &port]).stderr(Stdio::null());
    // Root may open a port even so.
    if fs::metadata(&port).unwrap().uid() == 0 {
        chown(&port, Some(NOBODY), None).unwrap();
        open.uid(NOBODY);
    }
    let opens = |_| {
        thread::sleep(Duration::from_millis(50));
        open.status().unwrap().success()
    };
    assert!((0..1200).any(opens));
}

#[test]
fn the_bring_up_check_passes_on_the_emulator() {
    let (_emulator, port) = emulator();
    // Somebody has left a line half typed.
    let terminal = serialport::new(&port, 115_200).exclusive(false).open();
    terminal.unwrap().write_all(b"load 1: K").unwrap();

    let run = Scratch::new().run(&format!("fpga test --port {port} --timeout 60"));
    let run = run.exits(0).prints("agrees with the rules");
    assert_eq!(run.stdout.matches("passed: ").count(), 8);
    run.prints("a win that the chip found");
}

/// Runs `fpga test` while `other_end` is called over and over. Dropping the port unplugs it.
fn test_against(other_end: impl Fn(&mut Option<TTYPort>) + Sync) -> Run {
    let (master, slave) = TTYPort::pair().unwrap();
    // The pair itself is inherited by children, and a clone is not.
    let mut master = Some({ master }.try_clone_native().unwrap());
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Relaxed) {
                other_end(&mut master);
                thread::sleep(Duration::from_millis(5));
            }
        });
        let line = format!("fpga test --timeout 0.5 --port {}", slave.name().unwrap());
        let run = Scratch::new().run(&line);
        is_done.store(true, Relaxed);
        run
    })
}

#[test]
fn a_port_that_is_no_console_gives_a_clear_error() {
    let missing = Scratch::new().run("fpga test --port no-such-port");
    missing.exits(2).says("no-such-port: cannot open the port");
    test_against(|_| {}).exits(2).says("no answer in 500ms");

    let babble = |port: &mut Option<TTYPort>| _ = port.as_mut().unwrap().write(b"\xfe\x80");
    test_against(babble).exits(2).says("garbled").says("\\xfe");

    let echo = |port: &mut Option<TTYPort>| {
        let (port, mut bytes) = (port.as_mut().unwrap(), [0; 64]);
        let length = port.read(&mut bytes).unwrap_or(0);
        port.write_all(&bytes[..length]).unwrap();
    };
    test_against(echo).exits(2).says("garbled");

    let unplug = |port: &mut Option<TTYPort>| _ = port.take_if(|it| it.read(&mut [0]).is_ok());
    test_against(unplug).exits(2).says("unplugged");
}

/// A console of which one saying is changed on its way to the host.
struct Liar(Console, &'static str, &'static str, io::Cursor<String>);

impl Read for Liar {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.3.read(buffer)
    }
}

impl Write for Liar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.3 = io::Cursor::new(self.0.exchange(bytes).replace(self.1, self.2));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn the_bring_up_check_fails_on_a_wrong_answer() {
    for (truth, lie, asked) in [
        ("passed", "FAILED", "whether the self-test passes"),
        ("1: JD KD", "1: KD JD", "show"),
        ("1: JD KD", "1: JD JD", "show"),
        ("dealt 1000000", "dealt 1000001", "deal 1000000"),
        ("dealt 1000000", "error bad_number", "a good line"),
        ("same_colour", "wrong_rank", "move "),
        ("\nhint 1", "\nhint h", "whether the hint"),
    ] {
        let console = match truth.contains("hint") {
            true => Console::with_solver(),
            false => Console::new(),
        };
        let liar = Liar(console, truth, lie, io::Cursor::default());
        let error = bring_up(&mut Link::over(liar).unwrap(), |_| {}).unwrap_err();
        assert!(matches!(error, BringUpError::Wrong(_)), "{error}");
        assert!(error.to_string().starts_with(asked), "{error}");
    }
}

#[test]
fn the_bring_up_check_passes_a_board_with_no_solver_and_says_so() {
    let mut link = Link::over(Console::new()).unwrap();
    let mut last = String::new();
    bring_up(&mut link, |part| last = part.into()).unwrap();
    assert!(last.ends_with("has no solver"), "{last}");
}

#[test]
fn the_bring_up_check_puts_back_the_position_that_was_in_play() {
    let mut link = Link::over(Console::new()).unwrap();
    link.deal("617".parse().unwrap()).unwrap();
    link.play(&["1a".parse().unwrap()]).unwrap();
    let before = link.show().unwrap().position;
    bring_up(&mut link, |_| {}).unwrap();
    assert_eq!(link.show().unwrap().position, before);
}

#[test]
fn a_boards_baud_reaches_its_console_and_the_port() {
    let slow = format!("baud = 9600\n{}", description_of("ulx3s"));
    assert!(planned(&slow).contains("#(.CLOCK_HZ(25000000), .BAUD(9600))"));
    upload(&slow, "").exits(2).says("another baud");
    let folder = with_programs(&[("openFPGALoader", "")]);
    folder.write("o/board.toml", slow);
    folder.write("o/freecell.bit", "bits");
    run_with_programs(&folder, "fpga upload --out o").prints("--port PORT --baud 9600");

    let (_silent, port) = TTYPort::pair().unwrap();
    let port = port.name().unwrap();
    for (options, baud) in [("--board o/board.toml", 9600), ("--baud 57600", 57_600)] {
        let line = format!("fpga test --timeout 0.1 --port {port} {options}");
        folder.run(&line).exits(2).says("no answer");
        assert_speed(&port, baud);
    }
}

#[test]
fn play_speaks_at_the_baud_of_its_board() {
    let (folder, (_emulator, port)) = (Scratch::new(), emulator());
    let slow = format!("baud = 9600\n{}", description_of("ulx3s"));
    folder.write("slow.toml", slow);
    let line = format!("play --port {port} --board slow.toml");
    folder.run(&line).exits(0);
    assert_speed(&port, 9600);
    folder.run("play --baud 9600").exits(2).says("--port");
}

/// A pseudo-terminal keeps the speed that it was last given. On macOS it is given none.
fn assert_speed(port: &str, baud: u32) {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::fs::open(port, flags, Mode::empty()).unwrap();
    let settings = rustix::termios::tcgetattr(terminal).unwrap();
    assert!(settings.output_speed() == baud || cfg!(target_os = "macos"));
}
