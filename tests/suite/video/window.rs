//! `fpga emulate --video`, on a display of its own.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use freecell_hdl::fpga::Link;
use freecell_hdl::sim::video::{Colour, Frame, LiveConsole};

use super::reader::{piles, read};
use super::screenshot::pictures;
use crate::support::command::Scratch;
use crate::support::games::deal;

const PATIENCE: Duration = Duration::from_mins(3);

/// A program, and the first line that it printed.
struct Running(Child, String);

impl Running {
    fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut running = Self(child.unwrap(), String::new());
        let mut lines = BufReader::new(running.0.stdout.as_mut().unwrap()).lines();
        running.1 = lines.next().unwrap().unwrap();
        running
    }

    fn end(&mut self) -> ExitStatus {
        soon("it has not ended", || self.0.try_wait().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Unlike `kill`, this lets Xvfb remove its socket.
        if let Ok(None) = self.0.try_wait() {
            _ = Command::new("sh")
                .args(["-c", &format!("kill {}", self.0.id())])
                .status();
            _ = self.0.wait();
        }
    }
}

#[track_caller]
fn soon<T>(failure: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "{failure}");
        sleep(Duration::from_millis(200));
    }
}

struct Desktop {
    board: Running,
    xvfb: Running,
    window: String,
    folder: Scratch,
}

impl Desktop {
    fn open(arguments: &[&str]) -> Self {
        let options = "-displayfd 1 -nolisten tcp -noreset -screen 0 1400x1200x24";
        let xvfb = Running::start(Command::new("Xvfb").args(options.split(' ')));
        let mut command = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"));
        command.args(["fpga", "emulate", "--video"]).args(arguments);
        let mut desktop = Self {
            board: Running::start(command.env("DISPLAY", format!(":{}", xvfb.1))),
            xvfb,
            window: String::new(),
            folder: Scratch::new(),
        };
        desktop.window = desktop.run("xdotool search --sync --onlyvisible --name FreeCell");
        desktop.run("xdotool windowmove WINDOW 0 0 windowfocus --sync WINDOW");
        desktop
    }

    fn run(&self, line: &str) -> String {
        let line = format!("env DISPLAY=:{} {line}", self.xvfb.1).replace("WINDOW", &self.window);
        self.folder.tool(&line).exits(0).stdout.trim().into()
    }

    /// The circuit's part of the window, from every `scale`th pixel of every `scale`th line.
    fn picture(&self, scale: usize) -> Vec<Colour> {
        self.run("xwd -silent -id WINDOW -out window.xwd");
        let dump = fs::read(self.folder.path("window.xwd")).unwrap();
        let field = |at: usize| u32::from_be_bytes(dump.as_chunks().0[at]) as usize;
        let (height, line_length) = (field(5), field(12));
        let lines = dump[dump.len() - height * line_length..].chunks(line_length);
        let pixels = lines
            .step_by(scale)
            .take(Frame::HEIGHT)
            .flat_map(|line| line.as_chunks().0.iter().step_by(scale));
        let level = |byte: u8| {
            if byte.is_multiple_of(85) {
                byte / 85
            } else {
                u8::MAX
            }
        };
        Vec::from_iter(pixels.map(|&[blue, green, red, _]| Colour([red, green, blue].map(level))))
    }

    #[track_caller]
    fn shows_the_screenshot_after(&self, moves: &str, scale: usize) {
        let line = "fpga screenshot 617 --moves - --out expected.png";
        self.folder.run_with_input(line, moves).exits(0);
        self.shows(&pictures(&self.folder, "expected.png")[0], scale);
    }

    #[track_caller]
    fn shows(&self, expected: &[Colour], scale: usize) {
        soon("it differs", || {
            (self.picture(scale) == expected).then_some(())
        });
    }

    /// Sends `WM_DELETE_WINDOW`, as a window manager does for the close button.
    fn close(&self) {
        let mut server = UnixStream::connect(format!("/tmp/.X11-unix/X{}", self.xvfb.1)).unwrap();
        let mut ask = |request: &[u8], length: usize| {
            let mut reply = vec![0; length];
            server.write_all(request).unwrap();
            server.read_exact(&mut reply).unwrap();
            reply
        };
        let welcome = ask(b"l\0\x0b\0\0\0\0\0\0\0\0\0", 8);
        ask(
            &[],
            4 * usize::from(u16::from_le_bytes([welcome[6], welcome[7]])),
        );
        let intern_atom = |name: &str| {
            let length = name.len() as u8;
            [
                &[16, 0, 2 + length / 4, 0, length, 0, 0, 0],
                name.as_bytes(),
            ]
            .concat()
        };
        let [kind, deletion] =
            ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(|it| ask(&intern_atom(it), 32));
        let window = self.window.parse::<u32>().unwrap().to_le_bytes();
        let send_event = [[25, 0, 11, 0], window, [0; 4]].concat();
        let message = [
            &[33, 32, 0, 0],
            &window,
            &kind[8..12],
            &deletion[8..12],
            &[0; 16],
        ]
        .concat();
        // The reply to a later request shows that the server has sent it.
        ask(
            &[send_event, message, intern_atom("WM_PROTOCOLS")].concat(),
            32,
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xwd"]
fn the_window_shows_what_a_screenshot_does_and_is_played_with_keys() {
    let mut desktop = Desktop::open(&["617"]);
    desktop.shows_the_screenshot_after("", 1);
    desktop.run("xdotool key --delay 0 Right Return Up Left Return");
    desktop.shows_the_screenshot_after("2a", 1);
    desktop.run("xdotool windowsize --sync WINDOW 1280 1096");
    desktop.shows_the_screenshot_after("2a", 2);

    let mut position = deal(617);
    position.play("2a".parse().unwrap()).unwrap();
    let mut typed = LiveConsole::new("deal 617\n2a\nhint\n");
    let mut frames = std::iter::repeat_with(|| typed.step(Duration::ZERO).unwrap()).flatten();
    let hinted = frames.nth(1).unwrap();
    desktop.run("xdotool key --delay 0 Return+space");
    desktop.shows(hinted.pixels(), 2);
    let hint = read(hinted.pixels());
    assert_eq!(
        (&hint.piles, &*hint.status),
        (&piles(&position), "DEAL 617 MOVES 1 HINT")
    );
    let step = format!("{}{}", hint.picked[0], hint.cursor[0]);
    position.play(step.parse().unwrap()).unwrap();
    desktop.run("xdotool key Return");
    desktop.shows_the_screenshot_after(&format!("2a {step}"), 2);

    let shown = Link::open(&desktop.board.1, PATIENCE)
        .unwrap()
        .show()
        .unwrap();
    assert_eq!((shown.position, shown.count), (position, 2));
    desktop.close();
    assert_eq!(desktop.board.end().code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ctrl_c_ends_it() {
    let mut desktop = Desktop::open(&[]);
    Link::open(&desktop.board.1, PATIENCE).unwrap();
    desktop.run(&format!("sh -c 'kill -INT {}'", desktop.board.0.id()));
    assert_eq!(desktop.board.end().signal(), Some(2));
}

#[test]
fn without_a_display_or_a_game_that_the_console_knows_it_says_so() {
    let folder = Scratch::new();
    folder.write(
        "seahaven.txt",
        folder.run("show 1 --game seahaven").exits(0).stdout,
    );
    folder.write("two.txt", folder.run("show 1 --cells 2").exits(0).stdout);
    for (arguments, reason) in [
        ("--video 617", "`fpga screenshot"),
        ("--video seahaven.txt", "only FreeCell"),
        ("--video two.txt", "four free cells"),
        ("--video missing.txt", "missing.txt"),
        ("617", "--video"),
    ] {
        let run =
            folder.run_with_variables(&format!("fpga emulate {arguments}"), &[("DISPLAY", "")]);
        assert_eq!(run.exits(2).says(reason).stdout, "");
    }
}
