//! The commands, as a user types them.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::command::{Run, Scratch};
use crate::support::{CORE_PATH, TESTBENCH_PATH};
use serde_json::json;

const ENDGAME: &str = "\
Foundations: H-J D-K S-Q C-Q
Freecells: -- KC -- --
1: QH KS
2: KH
3:
4:
5:
6:
7:
8:
";

fn with_endgame() -> Scratch {
    let folder = Scratch::new();
    folder.write("board.txt", ENDGAME);
    folder
}

#[test]
fn show_prints_a_board_that_reads_back() {
    let folder = Scratch::new();
    let default = folder
        .run("show")
        .exits(0)
        .prints("# Microsoft deal 8321\n");
    let again = folder
        .run_with_input("show - --json", &default.stdout)
        .exits(0);
    assert_eq!(again.json(), folder.run("show 8321 --json").json());
}

#[test]
fn show_plays_moves_and_reports_those_refused() {
    let run = with_endgame().run_with_input("show board.txt --moves - --json", "1h 2b 1a");
    let expected = json!({
        "columns": [[], ["KH"], [], [], [], [], [], []],
        "cells": ["QH", "KC", null, null],
        "home": {"H": 11, "D": 13, "S": 13, "C": 12},
    });
    assert_eq!(
        run.exits(0)
            .says("move 2, 2b, is refused (cell_full)")
            .json(),
        expected
    );
}

#[test]
fn a_random_deal_gives_its_number() {
    let folder = Scratch::new();
    let drawn = folder.run("show random --json").exits(0);
    let number = drawn.stderr.trim().strip_prefix("drew deal ").unwrap();
    assert_eq!(
        folder.run(&format!("show {number} --json")).json(),
        drawn.json()
    );
}

#[test]
fn simulate_pictures_each_cycle_and_exits_1_without_a_win() {
    let folder = with_endgame();
    let run = folder
        .run_with_input("simulate board.txt --moves -", "2h 1h")
        .exits(1);
    let after = ENDGAME.replace("S-Q", "S-K").replace(" KS", "");
    let expected = format!(
        "power-on\n{ENDGAME}win: 0\n\n\
         cycle 1: 2h KH refused (not_next_home)\n{ENDGAME}win: 0\n\n\
         cycle 2: 1h KS placed\n{after}win: 0\n\n\
         the given board: 2 cycles, 1 refused, not won\n"
    );
    assert_eq!(run.stdout, expected);
    let run = folder.run_with_input("simulate board.txt --moves - --json", "2h 1h");
    let refused = json!([{"cycle": 1, "move": "2h", "reason": "not_next_home"}]);
    assert_eq!(run.exits(1).json()["refused"], refused);
}

#[test]
fn a_waveform_comes_with_a_view_that_names_its_signals() {
    let folder = with_endgame();
    folder
        .run("simulate board.txt --vcd waves/game.vcd")
        .exits(0)
        .says("gtkwave waves/game.gtkw");
    assert!(folder.read("waves/game.cards.filter").contains("\n0C QH\n"));
    let waveform = folder.read("waves/game.vcd");
    let header = vcd::Parser::new(waveform.as_bytes())
        .parse_header()
        .unwrap();
    let view = folder.read("waves/game.gtkw");
    let signals: Vec<&str> = view
        .split_whitespace()
        .filter(|w| w.starts_with("freecellPlayer."))
        .collect();
    assert_eq!(signals.len(), 4 + 2 + 12 + 4);
    for signal in signals {
        // GTKWave wants a vector's range in its name.
        let (name, range) = signal.split_at(signal.find('[').unwrap_or(signal.len()));
        let path: Vec<&str> = name.split('.').collect();
        match header.find_var(&path).unwrap().size {
            1 => assert_eq!(range, ""),
            width => assert_eq!(range, format!("[{}:0]", width - 1)),
        }
    }
}

#[test]
fn a_waveform_spares_the_files_and_the_view_of_the_user() {
    let folder = with_endgame();
    folder
        .run("simulate board.txt --vcd board.txt")
        .exits(2)
        .says("--force");
    folder
        .run("simulate board.txt --vcd game.gtkw")
        .exits(2)
        .says("would both be");
    folder
        .run("simulate board.txt --vcd -")
        .exits(2)
        .says("needs a file");
    assert_eq!(
        (folder.read("board.txt").as_str(), folder.contents().len()),
        (ENDGAME, 1)
    );
    folder.write("game.gtkw", "[*] my own view\n");
    for _ in 0..2 {
        folder
            .run("simulate board.txt --vcd game.vcd")
            .exits(0)
            .says("kept your");
    }
    assert_eq!(folder.read("game.gtkw"), "[*] my own view\n");
}

#[test]
fn generate_writes_a_stream_that_wins_with_every_kind_of_refusal() {
    let folder = Scratch::new();
    folder
        .run("generate 1")
        .exits(0)
        .prints("wrote hdl-out/freecellPlayer.v")
        .prints("iverilog -o");
    assert!(
        folder
            .read(CORE_PATH)
            .contains("//     1: JD KD 2S 4C 3S 6D 6S\n")
    );
    let replay = folder
        .run("simulate 1 --moves testbenches/tb_freecell.moves")
        .exits(0);
    for reason in freecell_hdl::solver::freecell::Refusal::ALL {
        assert!(
            replay.stdout.contains(&format!("refused ({reason})")),
            "{reason}"
        );
    }
}

#[test]
fn check_finds_missing_and_stale_files_and_writes_nothing() {
    let folder = with_endgame();
    folder
        .run("generate board.txt --check")
        .exits(1)
        .prints("missing: hdl-out");
    folder.run("generate board.txt").exits(0);
    let generated = folder.contents();
    folder
        .run_with_input("generate - --check", ENDGAME)
        .exits(0);
    folder
        .run("generate 2 --check")
        .exits(1)
        .prints("stale: testbenches/tb_freecell.v");
    assert_eq!(folder.contents(), generated);
    folder.run("generate 2").exits(0);
    folder.run("generate 2 --check").exits(0);
    assert_eq!(folder.contents().len(), generated.len());
}

#[test]
fn an_unsolvable_deal_gets_a_testbench_only_from_given_moves() {
    let folder = Scratch::new();
    folder
        .run("generate 11982")
        .exits(1)
        .says("unsolvable")
        .says("--moves FILE");
    assert!(folder.contents().is_empty());
    folder
        .run_with_input("generate 11982 --moves -", "1a 1a")
        .exits(0)
        .prints("do not win");
    assert!(
        folder
            .read(TESTBENCH_PATH)
            .contains("script[2] = {8'h08, CELL_FULL};")
    );
}

#[test]
fn a_file_of_the_user_is_replaced_only_by_force() {
    let folder = Scratch::new();
    folder.write(TESTBENCH_PATH, "module mine; endmodule\n");
    let before = folder.contents();
    folder
        .run("generate")
        .exits(2)
        .says(TESTBENCH_PATH)
        .says("--force");
    assert_eq!(folder.contents(), before);
    folder.run("generate --force").exits(0);
    folder.run("generate --check").exits(0);
}

#[test]
fn edits_to_a_generated_file_are_kept_beside_the_new_one() {
    let folder = Scratch::new();
    folder.run("generate").exits(0);
    for number in 1..=2 {
        let edited = folder.read(CORE_PATH) + &format!("// Idea {number}.\n");
        folder.write(CORE_PATH, &edited);
        folder.run("generate --check").exits(1);
        folder
            .run("generate")
            .exits(0)
            .says(&format!("freecellPlayer.v.{number}.bak"));
        assert_eq!(folder.read(&format!("{CORE_PATH}.{number}.bak")), edited);
    }
    folder.run("generate --check").exits(0);
}

#[test]
fn a_failed_run_leaves_earlier_files_as_they_were() {
    let folder = Scratch::new();
    folder.run("generate 1").exits(0);
    std::fs::remove_file(folder.path("testbenches/tb_freecell.do")).unwrap();
    folder.write("testbenches/tb_freecell.do/in the way", "");
    let before = folder.contents();
    folder
        .run("generate 2 --force")
        .exits(2)
        .says("tb_freecell.do is not a regular file");
    folder
        .run_with_input("generate 2 --moves -", "1h 3z")
        .exits(2);
    assert_eq!(folder.contents(), before);
}

#[test]
#[cfg(unix)]
fn links_and_permissions_outlast_a_new_version() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Scratch::new();
    let (link, real) = (folder.path(CORE_PATH), folder.path("real.v"));
    fs::create_dir(folder.path("hdl-out")).unwrap();
    symlink(&real, &link).unwrap();
    folder.run("generate").exits(2).says("is a broken link");

    folder.write("real.v", "");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    folder.run("generate --force").exits(0);
    assert!(link.is_symlink() && folder.read("real.v").contains("module freecellPlayer"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    folder
        .run("generate")
        .exits(0)
        .prints("up to date: hdl-out/freecellPlayer.v");
}

#[test]
fn bad_input_exits_2_with_the_file_the_line_and_the_cause() {
    let folder = with_endgame();
    folder.write("twice.txt", ENDGAME.replace("2: KH", "2: KH QH"));
    folder.write("short.txt", ENDGAME.replace("2: KH", "2:"));
    folder.write("odd.txt", ENDGAME.replace("2: KH", "2: KX"));
    folder.write("moves.txt", "1h\n1h 3z\n");
    folder.write("huge.txt", "\n".repeat(70_000));
    let before = folder.contents();
    for command in ["generate", "simulate", "show"] {
        for (arguments, message) in [
            (
                "twice.txt",
                "twice.txt: line 4: QH is repeated: line 3 has it",
            ),
            (
                "short.txt",
                "short.txt: line 10: the board ends here, missing KH",
            ),
            ("odd.txt", "odd.txt: line 4: unknown card 'KX'"),
            (
                "1 --moves moves.txt",
                "moves.txt: line 2: unknown move '3z'",
            ),
            ("1 --moves absent.txt", "cannot read absent.txt"),
            ("absent.txt", "absent.txt: no such file"),
            ("huge.txt", "huge.txt: larger than the limit of 64 KiB"),
            (".", "cannot read ."),
            ("-", "standard input is empty"),
            ("- --moves -", "cannot both come from standard input"),
            (
                "0",
                "there is no deal 0: deal numbers run from 1 to 8589934591",
            ),
            ("-3", "there is no deal -3"),
            ("8589934592", "there is no deal 8589934592"),
        ] {
            let run = folder
                .run(&format!("{command} {arguments}"))
                .exits(2)
                .says(message);
            assert_eq!(run.stdout, "");
        }
    }
    assert_eq!(folder.contents(), before);
}

#[test]
fn an_error_shows_the_line_and_underlines_the_word() {
    let folder = with_endgame();
    folder.write(
        "odd.txt",
        ENDGAME.replace("2: KH", "2: KH QH").replace('\n', "\r\n"),
    );
    let run = folder.run("show odd.txt").exits(2);
    run.says("4 | 2: KH QH\n  |       ^^\n");
    let run = folder
        .run_with_input("klondike show -", "7\n\nAC 2X\n")
        .exits(2);
    run.says("3 | AC 2X\n  |    ^^\n");
    let run = folder.run_with_input("show -", r#" {"deal": 1, "cells": 1.5, "x": 1}"#);
    run.exits(2).says(&format!("  | {}^^^\n", " ".repeat(22)));
    let long = format!("{0}3z {0}", "1h\u{a0}".repeat(100_000));
    let run = folder.run_with_input("show --moves -", &long).exits(2);
    assert!(run.says(" ^^\n").stderr.len() < 1000);
}

#[test]
fn no_escape_code_reaches_the_terminal() {
    let folder = Scratch::new();
    let code = "\u{1b}[2J\u{9b}\u{7}";
    folder.write("moves", format!("1h {code}"));
    for line in [
        format!("show '{code}'"),
        format!("show 1 '{code}'"),
        format!("generate --check --out 'a{code}'"),
        "show --moves moves".into(),
    ] {
        let run = folder.run(&line);
        let shown = run.stdout + &run.stderr;
        let is_raw = shown.contains(|it: char| it.is_control() && it != '\n');
        assert!(!shown.is_empty() && !is_raw, "{shown:?}");
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_meets_a_limit() {
    for (command, limit) in [
        ("show", "64 KiB"),
        ("prove --core", "16 MiB"),
        ("show --moves", "128 MiB"),
        ("klondike show", "1 MiB"),
    ] {
        let run = Scratch::new().run(&format!("{command} /dev/zero"));
        run.exits(2)
            .says(&format!("larger than the limit of {limit}"));
    }
}

#[test]
fn a_board_reads_the_same_in_the_encodings_of_windows() {
    let folder = with_endgame();
    let units = || "\u{feff}".encode_utf16().chain(ENDGAME.encode_utf16());
    folder.write(
        "little.txt",
        units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    folder.write(
        "big.txt",
        units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
    );
    folder.write(
        "ansi.txt",
        [b"# caf\xe9\n\xa0", ENDGAME.as_bytes()].concat(),
    );
    for name in ["little.txt", "big.txt", "ansi.txt"] {
        folder.run(&format!("show {name}")).exits(0).prints(ENDGAME);
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_does_not_change_the_answer() {
    let folder = Scratch::new();
    folder.write("moves.txt", "1a ".repeat(5000));
    let mut child = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"))
        .args(["simulate", "--moves"])
        .arg(folder.path("moves.txt"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 8])
        .unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!(run.exits(1).stderr, "");
}

/// Cleaning up is for the whole process, and no other test here tracks anything in it.
#[test]
fn an_interrupted_batch_leaves_no_partial_file_and_no_new_folder() {
    let folder = Scratch::new();
    folder.write("old", "before");
    let before = folder.contents();
    let mut batch = freecell_hdl::files::Batch::new(true);
    for name in ["old", "new/deeper/file"] {
        batch.add(&folder.path(name), "after").unwrap();
    }
    assert_ne!(folder.contents(), before);
    assert_eq!(
        freecell_hdl::interruption::clean_up(|| folder.contents()),
        before
    );
}
