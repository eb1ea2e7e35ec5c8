//! `play`: as plain lines, and on a real terminal.

use std::thread;
use std::time::{Duration, Instant};

use crate::support::command::{Run, Scratch};

/// A run of three in column 1, and two empty columns.
const RUNS: &str =
    "Founds: H-9 D-9 S-9 C-9\nFC: KC KS KD -\nQH JS TH\nQD\n:\n:\nKH JH\nQS TS\nQC TC\nTD JD JC";

fn play(folder: &Scratch, arguments: &str, typed: &str) -> Run {
    folder
        .run_with_input(&format!("play {arguments}"), typed)
        .exits(0)
}

#[test]
fn the_circuit_gives_each_reason_and_a_line_stops_at_a_refusal() {
    let run = play(
        &Scratch::new(),
        "",
        "1h\nh1\na1\n4a 4a 2h\n4h\n12\n51\nxx\nn 0\nu\nu\nu\n",
    );
    for said in [
        "1h: AH to home.",
        "h1 refused (source_is_home)",
        "a1 refused (source_empty): cell a is empty.",
        "4a refused (cell_full): cell a is full; 1 more not played.",
        "4h refused (not_next_home): 9H is not",
        "12 refused (same_colour)",
        "51 refused (wrong_rank)",
        "\"xx\" is no move",
        "There is no such deal",
        "There is nothing to undo.",
    ] {
        assert!(run.stdout.contains(said), "no {said} in {}", run.stdout);
    }
}

#[test]
fn a_run_moves_in_single_steps_and_is_undone_whole() {
    let folder = Scratch::new();
    folder.write("board", RUNS);
    let run = play(&folder, "board", "13\nu\n12\ns game\nu\n5d 64 73 12\n");
    let run = run
        .prints("13: a run to column 3, in 5 single moves.")
        .prints("Took back 5 moves.");
    run.prints("there is room for 1")
        .says("generate --moves game");
    assert_eq!(
        folder.read("game"),
        "# the given board, 3 moves\n1d 12 d2\n"
    );
    folder.run("generate game.board --moves game").exits(0);
}

#[test]
fn a_finished_game_is_saved_as_a_testbench_that_wins_and_no_file_is_lost() {
    let folder = Scratch::new();
    folder.write("freecell-617.moves", "mine");
    let run = play(
        &folder,
        "",
        "n 617\n1a\n?\nsave freecell-617.moves\ns\nf\ns\n",
    );
    let run = run
        .prints("Hint: ")
        .prints("is already there")
        .prints("says the circuit!");
    run.says("generate --moves freecell-617-2.moves");
    assert_eq!(folder.read("freecell-617.moves"), "mine");
    let run = folder.run("generate 617 --moves freecell-617-2.moves");
    run.exits(0).prints(" 0 refused, won");
    let resumed = play(&folder, "617 --moves freecell-617-2.moves", "u\nf\nu\ns\n");
    resumed
        .prints("Won in")
        .prints("Saved as freecell-617-2.moves");
}

#[test]
fn a_save_takes_names_as_a_shell_does_and_keeps_a_file_that_is_not_its_own() {
    let folder = Scratch::new();
    folder.write("notes", "1h h1 # my notes");
    let typed = "s\ns a#1\ns \"b c\" # here\n4a\ns ./a#1\n";
    let run = play(&folder, "--moves notes", typed);
    run.prints("Left out 1 illegal move")
        .prints("Saved as freecell-8321.moves");
    assert_eq!(folder.read("notes"), "1h h1 # my notes");
    assert!(folder.read("b c").ends_with("\n1h\n") && folder.read("a#1").ends_with("\n1h 4a\n"));
}

#[test]
fn an_unfinished_game_is_kept_outside_the_folder_however_it_is_left() {
    let folder = Scratch::new();
    folder.write("board", RUNS);
    let commands = |run: Run| {
        let lines = run
            .stderr
            .lines()
            .filter_map(|it| it.strip_prefix("  freecell-hdl play "));
        Vec::from_iter(lines.map(String::from))
    };
    let kept = commands(play(&folder, "board", "1d\nn 1\n1a 2b\nrestart\n3c\nq\n"));
    let titles = [
        "the given board after 1",
        "Microsoft deal 1 after 2",
        "Microsoft deal 1 after 1",
    ];
    assert_eq!(kept.len(), titles.len());
    for (arguments, title) in kept.iter().zip(titles) {
        play(&folder, arguments, "").prints(&format!("# {title} move"));
    }
    // A game that goes on stays in its file, and the same game is kept once.
    assert_eq!(commands(play(&folder, &kept[1], "4c\n")), kept[1..2]);
    play(&folder, &kept[1], "").prints("after 3 moves");
    assert_eq!(commands(play(&folder, "1", "3c\n")), kept[2..]);
    for typed in ["q\n", "1a\nu\n", "f\n"] {
        assert_eq!(play(&folder, "1", typed).stderr, "");
    }
    assert_eq!(folder.contents().len(), 1);

    // The player's own save stays as it is, and is named if nothing has changed since.
    assert_eq!(
        commands(play(&folder, "2", "1a\ns mine\n")),
        ["--moves mine"]
    );
    assert_ne!(
        commands(play(&folder, "--moves mine", "2b\n")),
        ["--moves mine"]
    );
    assert!(folder.read("mine").ends_with("\n1a\n"));

    let nowhere = folder.path("board");
    let run = folder.run_with_variables(
        "play --moves mine --cells 3",
        &[("XDG_STATE_HOME", nowhere.to_str().unwrap())],
    );
    assert_eq!(commands(run), ["--moves freecell-2.moves"]);
}

#[test]
fn a_game_with_fewer_cells_is_played_and_saved_with_them() {
    let folder = Scratch::new();
    let run = play(&folder, "1 --cells 2", "1c\n1b\ns game\n");
    run.prints("1c refused: this game has no cell c.");
    assert_eq!(
        folder.read("game"),
        "# Microsoft deal 1 with 2 free cells, 1 move\n1b\n"
    );
    play(&folder, "--moves game", "hint\n").prints("This game is lost");
}

#[test]
fn a_lost_game_is_called_lost() {
    let run = play(&Scratch::new(), "11982", "hint\nfinish\n");
    assert_eq!(run.stdout.matches("This game is lost").count(), 2);
}

#[test]
fn a_deal_and_an_undo_beyond_the_chip_s_own_reach_work() {
    let folder = Scratch::new();
    folder.write("opening", "1a ab");
    let board = folder.run("show 6000000000").stdout;
    let board = board.split_once('\n').unwrap().1;
    let run = play(
        &folder,
        "6000000000 --moves opening",
        "bc\nu\nu\nu\n1b\nrestart\n",
    );
    assert_eq!(run.stdout.matches(board).count(), 2);
    run.prints("1b: 4C to cell b.");
}

#[cfg(unix)]
#[test]
fn a_signal_saves_a_game_that_is_waiting_for_a_line() {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    let folder = Scratch::new();
    let mut child = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"))
        .arg("play")
        .current_dir(folder.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut typed = child.stdin.take().unwrap();
    writeln!(typed, "1h").unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(shown.any(|line| line.unwrap() == "1h: AH to home."));
    folder.tool(&format!("sh -c 'kill {}'", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert!(folder.read("freecell-8321.moves").ends_with("\n1h\n"));
}

/// A tmux server of its own, with a shell in a window of 80 by 24.
struct Tmux(Scratch);

impl Tmux {
    fn tell(&self, line: &str) -> String {
        self.0
            .tool(&format!("tmux -u -f /dev/null -S socket {line}"))
            .exits(0)
            .stdout
    }

    fn enter(&self, text: &str) {
        self.tell(&format!(
            "send-keys {} Enter",
            shlex::try_quote(text).unwrap()
        ));
    }

    #[track_caller]
    fn shows(&self, text: &str) -> String {
        let gives_up = Instant::now() + Duration::from_mins(2);
        loop {
            let screen = self.tell("capture-pane -p");
            if screen.contains(text) {
                return screen;
            }
            assert!(Instant::now() < gives_up, "no {text} in\n{screen}");
            thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.0.tool("tmux -S socket kill-server");
    }
}

#[test]
#[ignore = "needs tmux"]
fn on_a_terminal_it_plays_and_gives_the_terminal_back_however_it_ends() {
    let tmux = Tmux(Scratch::new());
    tmux.tell("new-session -d -x 80 -y 24 sh");
    let program = env!("CARGO_BIN_EXE_freecell-hdl");
    let emulate = format!("'{program}' fpga emulate >port 2>/dev/null & echo $! >emulator");
    tmux.0.write(
        "start",
        format!("stty -g >before; {emulate}; until [ -s port ]; do sleep 1; done"),
    );
    tmux.0.write(
        "game",
        format!("echo $$ >pid; XDG_STATE_HOME=$PWD TERM=xterm exec '{program}' play \"$@\""),
    );
    tmux.enter(". ./start");

    for (arguments, ending) in [
        ("", "q"),
        ("", "C-c"),
        ("", "pid"),
        ("--port $(cat port)", "emulator"),
    ] {
        tmux.enter(&format!(
            "clear; sh game {arguments}; stty -g >after; echo ended $?"
        ));
        tmux.shows("Microsoft deal 8321");
        tmux.enter("1h 12");
        assert!(tmux.shows("12 refused (same_colour)").contains("1. 1h"));
        match ending {
            "q" => {
                tmux.enter("f");
                tmux.shows("says the circuit!");
                tmux.enter("q");
            }
            "C-c" => _ = tmux.tell("send-keys C-c"),
            "pid" => _ = tmux.0.tool("sh -c 'kill $(cat pid)'").exits(0),
            _ => {
                // After a gentler signal it might still answer the next move.
                tmux.0.tool("sh -c 'kill -KILL $(cat emulator)'").exits(0);
                tmux.enter("1h");
            }
        }
        assert!(!tmux.shows("ended 0").contains("History"), "{ending}");
        assert_eq!(tmux.0.read("after"), tmux.0.read("before"), "{ending}");
        assert_eq!(
            tmux.tell("display -p '#{alternate_on}#{cursor_flag}'"),
            "01\n"
        );
    }
    tmux.shows("unplugged");
    // Ctrl-C kept the first game. The signal and the lost port each saved the same game.
    assert!(
        tmux.0
            .read("freecell-hdl/freecell-8321.moves")
            .ends_with("1h\n")
    );
    assert!(tmux.0.read("freecell-8321.moves").ends_with("1h\n"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs tmux"]
fn under_a_closed_terminal_it_saves_the_game_and_ends() {
    let program = env!("CARGO_BIN_EXE_freecell-hdl");
    for terminal in ["xterm", "dumb"] {
        for hang_up in ["", "trap '' HUP;"] {
            let tmux = Tmux(Scratch::new());
            let game = format!("{hang_up} echo $$ >pid; TERM={terminal} exec '{program}' play");
            tmux.0.write("game", game);
            tmux.tell("new-session -d -x 80 -y 24 sh game");
            tmux.shows("Microsoft deal 8321");
            tmux.tell("resize-window -x 90 -y 30");
            tmux.enter("1h");
            tmux.shows("AH to home");
            tmux.tell("kill-server");

            let stat = format!("/proc/{}/stat", tmux.0.read("pid").trim());
            let gives_up = Instant::now() + Duration::from_mins(1);
            while std::fs::read_to_string(&stat).is_ok_and(|it| !it.contains(") Z ")) {
                if Instant::now() > gives_up {
                    tmux.0.tool("sh -c 'kill -9 $(cat pid)'");
                    panic!("it still runs with TERM={terminal} {hang_up}");
                }
                thread::sleep(Duration::from_millis(50));
            }
            assert!(tmux.0.read("freecell-8321.moves").ends_with("\n1h\n"));
        }
    }
}
