//! `solve`, as a user types it.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use crate::support::command::{Run, Scratch};
use serde_json::{Value, json};

const ENDGAME: &str = "Founds: H-T D-K S-Q C-K\nJH KH\nQH KS\n:\n:\n:\n:\n:\n:\n";

#[test]
fn what_each_mode_prints_wins_in_simulate() {
    let folder = Scratch::new();
    for mode in ["short", "fast", "minimal", "lookahead --depth 7"] {
        let solve = |options| {
            folder
                .run(&format!("solve 8 --mode {mode} {options}"))
                .exits(0)
        };
        let solved = solve("--json").json();
        assert_eq!(
            (&solved["deal"], &solved["result"]),
            (&json!(8), &json!("solved"))
        );
        assert_eq!(solved["minimal"], mode == "minimal");
        let expected = json!({"deal": 8, "game": "freecell", "won": true, "cycles": solved["length"], "refused": []});
        let in_json = solved["moves"].as_str().unwrap().to_owned();
        for moves in [in_json, solve("").stdout, solve("--format stream").stdout] {
            let run = folder.run_with_input("simulate 8 --moves - --json", &moves);
            assert_eq!(run.exits(0).json(), expected);
        }
    }
}

#[test]
fn each_format_shows_the_same_win() {
    let print = |format| {
        let line = format!("solve - --format {format}");
        Scratch::new()
            .run_with_input(&line, ENDGAME)
            .exits(0)
            .stdout
    };
    let title = "the given board: solved in 5 moves (minimal)";
    let board = "board: Foundations: H-T D-K S-Q C-K | Freecells: -- -- -- -- | 1: JH KH | 2: QH KS | 3: | 4: | 5: | 6: | 7: | 8:";
    assert_eq!(
        print("text"),
        format!("# {title}\n# {board}\n13 1h 2h 2h 3h\n")
    );
    assert_eq!(print("stream"), "13 1h 2h 2h 3h\n");
    let steps = "  1. 13  KH from column 1 to column 3\n  2. 1h  JH from column 1 to home\n";
    assert!(print("steps").starts_with(&format!("{title}\n# {board}\n{steps}")));
    let bytes = "02 // 13 KH\n0c // 1h JH\n1c // 2h KS\n1c // 2h QH\n2c // 3h KH\n";
    assert_eq!(
        print("readmemh"),
        format!("// {title}\n// {board}\n{bytes}")
    );
}

#[test]
fn steps_name_the_card_that_is_covered() {
    // With no room, this game cannot be won without stacking.
    let board =
        "Founds: H-7 D-T S-9 C-9\n8H 9H\nTC KD TS\nTH KS\nJH KC\nQH KH\nJD QD\nJS QS\nJC QC";
    let run = Scratch::new().run_with_input("solve - --cells 0 --format steps", board);
    run.exits(0)
        .prints("2. 64  QD from column 6 to column 4, on KC\n");
}

#[test]
fn unsolvable_is_told_from_undecided() {
    let folder = Scratch::new();
    let lost = folder.run("solve 11982 --json").exits(1).json();
    assert_eq!(
        (&lost["result"], &lost["lower_bound"]),
        (&json!("unsolvable"), &Value::Null)
    );
    let expected = json!({
        "deal": 11982, "result": "unknown", "minimal": false, "length": null, "moves": null,
        "states": 50, "lower_bound": 52, "limit": "state", "cells": 4, "game": "freecell",
    });
    assert_eq!(
        folder
            .run("solve 11982 --json --max-states 50")
            .exits(3)
            .json(),
        expected
    );
    folder
        .run("solve 1 --cells 2")
        .exits(1)
        .prints("deal 1: unsolvable");
    folder
        .run("solve 1 --cells 2 --format stream")
        .exits(1)
        .says("unsolvable");
    folder
        .run("solve 11982 --mode lookahead --depth 3")
        .exits(3)
        .prints("unknown (stuck)");
}

#[test]
fn a_limit_leaves_the_best_win_and_fails_only_a_proof() {
    let folder = Scratch::new();
    for (option, limit) in [
        ("--max-memory 2MB", "memory"),
        ("--max-states 5000", "state"),
    ] {
        folder
            .run(&format!("solve 1 {option}"))
            .exits(0)
            .prints("limit reached; no win has fewer");
        let found = folder
            .run(&format!("solve 1 --mode minimal --json {option}"))
            .exits(3)
            .json();
        assert_eq!(
            (&found["result"], &found["limit"]),
            (&json!("solved"), &json!(limit))
        );
        assert_eq!(found["minimal"], false);
        assert!(found["lower_bound"].as_u64() < found["length"].as_u64());
    }
    let run = folder.run("solve 70 --mode minimal --timeout 0.05");
    run.exits(3).prints("time limit reached");
}

#[test]
fn a_range_is_in_order_and_the_same_for_any_number_of_jobs() {
    let folder = Scratch::new();
    let solve = |options: &str| folder.run(&format!("solve 11001..12000 --mode fast {options}"));
    let alone = solve("--json --jobs 1")
        .exits(0)
        .says("1000 deals: 999 solved, 1 unsolvable");
    assert_eq!(solve("--json --jobs 5").exits(0).stdout, alone.stdout);
    let rows = alone.json_lines();
    assert!(
        rows.iter()
            .map(|row| row["deal"].as_u64().unwrap())
            .eq(11001..=12000)
    );
    assert_eq!(
        rows[500],
        folder.run("solve 11501 --mode fast --json").json()
    );

    solve("")
        .exits(0)
        .prints("\n11982: unsolvable\n11983: solved in ");
    assert_eq!(solve("--format stream").stdout.lines().nth(981), Some(""));
    solve("--max-states 200")
        .exits(3)
        .prints("11982: unknown (state limit reached)");
}

#[test]
fn a_range_that_lacks_a_proof_is_undecided() {
    let folder = Scratch::new();
    folder
        .run("solve 2..3 --mode minimal")
        .exits(0)
        .says("mean length 74.00");
    let run = folder.run("solve 1..3 --mode minimal --max-states 300000");
    run.exits(3).says("3 solved (1 not proved minimal)");
    folder
        .run("solve 8589934591..8589934591")
        .exits(0)
        .says("1 deal: 1 solved");
}

#[test]
fn a_list_may_mix_every_form_of_a_game() {
    let folder = Scratch::new();
    let print = |line: &str| folder.run(line).stdout;
    let pretty = format!("{:#}\n", folder.run("solve 5 --mode fast --json").json());
    let list = [
        "# a list\nDeal\n1\n\n2, # quoted next\n\"3\"\n".into(),
        print("solve 4 --mode fast --json"),
        pretty,
        print("solve 6 --mode fast"),
        print("solve 7..8 --mode fast"),
        print("show 9"),
        print("show 10"),
        print("show 11 --json"),
        "12 13\n".into(),
    ];
    let streams = print("solve 1..14 --mode fast --format stream");
    let in_utf16 = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        list.concat().into_bytes(),
        list.concat().replace('\n', "\r").into_bytes(),
        in_utf16(format!("\u{feff}{}", list.concat().replace('\n', "\r\n"))),
    ] {
        folder.write("list", bytes);
        let run = folder.run("solve list 14 --mode fast --format stream");
        assert_eq!(run.exits(0).says("14 deals").stdout, streams);
    }
}

#[test]
fn no_game_of_a_list_passes_for_a_title_or_a_move() {
    let folder = Scratch::new();
    let print = |line: &str| folder.run(line).stdout;
    let board = print("show 7");
    let rows = folder.run("show 7 --json").json()["columns"].clone();
    let flat = (0..52).map(|at| rows[at % 8][at / 8].as_str().unwrap().to_owned() + " ");
    let forms = [
        "12\n".into(),
        "Game of mine\n".to_owned() + &board,
        String::from_iter(flat) + "\n",
        format!("-=-=-=-\n{board}====\nMove: 1a\nThis scan generated 1 states.\n"),
        format!("{:#}\n", folder.run("show 8 --json").json()),
        print("solve 9 --mode fast"),
        print("solve 10 -S 1"),
        print("solve 11..11 --mode fast"),
        folder
            .run_with_input("solve - -S 1", &print("show 13"))
            .stdout,
    ];
    let solve = |list: &str| {
        folder
            .run_with_input("solve - --mode fast --format stream", list)
            .exits(0)
            .stdout
    };
    let alone = forms.each_ref().map(|form| solve(form));
    let pairs = || (0..forms.len()).flat_map(|a| (0..forms.len()).map(move |b| [a, b]));
    for pair in pairs() {
        let list = pair.map(|at| &*forms[at]).concat();
        assert_eq!(solve(&list), pair.map(|at| &*alone[at]).concat(), "{list}");
    }
    assert_eq!(solve(&format!("7\n{board}")), alone[1]);
    let long = format!("-=-=-=-\n{}", format!("{board}====\n").repeat(150));
    assert_eq!(solve(&format!("{long}12")), alone[1].clone() + &alone[0]);
    let run = folder.run_with_input("show -", &format!("{board}12\n"));
    run.exits(2).says("takes one deal");
    let win = print("solve 9 --mode fast")
        .replace(' ', "\n")
        .replacen('\n', " ", 7);
    assert_eq!(solve(&format!("{win}12\n")), alone[5].clone() + &alone[0]);
}

#[test]
fn a_fault_in_a_list_is_named_by_its_line_after_the_results_before_it() {
    let solve = |list: &str| Scratch::new().run_with_input("solve - -S 1", list).exits(2);
    assert_eq!(
        solve("1\n\n0\n")
            .says("line 3: there is no such deal")
            .stdout,
        ""
    );
    solve("1\n2\n{\"deal\": x}\n3\n").says("line 3");
    solve("").says("standard input is empty");
    solve(&"7 ".repeat(40_000)).says("larger than the limit of 64 KiB");
    solve("1\n2 3 0 4\n").says("line 2: there is no such deal");
    solve("1\n7: unknown, with 3 moves given\n").says("given moves, which it does not hold");
    solve("Microsoft deal 7: unknown, with 1 move given\n")
        .says("given moves, which it does not hold");
    solve(r#"{"deal": 1, "deck": ""}"#).says("a game of Klondike");
    solve("1\n{\"deal\": 2, \"opening\": \"a1\"}").says("deal 2: move 1");
    let late = solve(&("7\n".repeat(1500) + "-7\n8\n")).says("line 1501");
    assert_eq!(late.stdout.lines().count(), 1500);
}

#[test]
fn unknown_lines_can_be_fed_to_the_next_run() {
    let folder = Scratch::new();
    folder.write("board", folder.run("show 3").stdout);
    folder.write("moves", "1a\n");
    let solve = |deals: &str, limit: &str| {
        let line = format!("solve {deals} --cells 3 --mode fast --json {limit}");
        folder.run(&line).stdout
    };
    let both = |limit| solve("1 board", limit) + &solve("2 --moves moves", limit);
    let first = both("-S 2");
    assert_eq!(first.matches("unknown").count(), 3);
    let second = folder.run_with_input("solve - --mode fast --json", &first);
    assert_eq!(second.exits(0).stdout, both(""));
    folder.write("result", first.lines().last().unwrap());
    let further = folder.run_with_input("solve result --moves - -S 2 --json", "2b");
    assert_eq!(further.json()["opening"], "1a 2b");
}

#[test]
fn given_moves_are_part_of_the_win() {
    let folder = Scratch::new();
    folder.write("board", ENDGAME);
    let solve = |options: &str, moves| {
        folder.run_with_input(&format!("solve board --moves - {options}"), moves)
    };
    solve("", "2b 1h bc")
        .exits(0)
        .prints("in 7 moves (only the finish is shortest), with 2 moves given\n")
        .prints("\n2b bc ")
        .says("left out 1 refused move");
    solve("--cells 1", "2b")
        .exits(0)
        .says("left out 1 refused move");
    solve("7", "2b").exits(2).says("--moves is for one deal");
    let named = folder.run_with_input("solve --moves - --mode fast", "# deal 7\n1a");
    named.exits(0).prints("deal 7: solved");
}

#[test]
fn a_summary_has_the_share_the_spread_and_the_hardest() {
    let folder = Scratch::new();
    let run = folder.run("solve 11981..11990 --mode fast --json").exits(0);
    let rows = run.json_lines();
    let mut lengths = Vec::from_iter(rows.iter().filter_map(|row| row["length"].as_u64()));
    lengths.sort();
    let [least, low, median, high, most] = [0, 2, 4, 6, 8].map(|it| lengths[it]);
    run.says("won: 90.00% (95% interval 59.58% to 98.21%)")
        .says(&format!(
            "{least} to {most}, median {median}, middle half {low} to {high}"
        ))
        .says(&format!("hardest: 11982 ({} states), ", rows[1]["states"]));
    let run = folder.run("solve 1..4 -S 1").exits(3);
    run.says("won: 0.00% to 100.00% (95% interval 0.00% to 100.00%)");
}

#[test]
fn bad_options_are_named() {
    for (line, cause) in [
        ("solve 9..1", "runs backwards"),
        ("solve 0..5", "there is no deal 0"),
        ("solve 1..8589934592", "there is no deal 8589934592"),
        ("solve 1..", "no such file"),
        ("show 1..5", "only `solve` takes a range"),
        ("solve 1..5 --format readmemh", "text, stream and json"),
        ("solve --cells 9", "from 0 to 8"),
        ("solve --jobs 0", "--jobs"),
        ("solve --max-memory 500", "such as 500MB"),
        ("solve --timeout=-1", "above zero"),
        ("solve --timeout nan", "above zero"),
        ("solve --depth 9", "need --mode lookahead"),
        ("solve --depth 4", "need --mode lookahead"),
        ("solve --json --format steps", "cannot be used with"),
    ] {
        assert_eq!(Scratch::new().run(line).exits(2).says(cause).stdout, "");
    }
}

/// A range that would take days, once it has printed something.
fn endless_range() -> (Child, BufReader<impl Read>) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"))
        .args(["solve", "1..8589934591", "--mode", "fast", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    assert!(!output.fill_buf().unwrap().is_empty());
    (child, output)
}

#[test]
fn a_closed_pipe_ends_a_range_quietly() {
    let (child, output) = endless_range();
    drop(output);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_whole_lines_and_says_where_to_go_on() {
    use std::os::unix::process::ExitStatusExt;

    for signal in [2, 15] {
        let (child, output) = endless_range();
        let kill = format!("kill -{signal} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        let text = std::io::read_to_string(output).unwrap();
        assert!(text.ends_with('\n'));
        for (number, line) in (1..).zip(text.lines()) {
            assert_eq!(line.parse::<Value>().unwrap()["deal"], number);
        }
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.signal(), Some(signal));
        let rest = format!("{}..8589934591 is still to do", text.lines().count() + 1);
        Run::from(ended).says(&rest);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_leaves_the_best_win_and_the_bound() {
    use std::os::unix::process::ExitStatusExt;

    for line in ["solve 70", "klondike solve 1001 --jobs 1"] {
        let child = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"))
            .args(format!("{line} --mode minimal --json").split(' '))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // Only the search for a shorter win needs so much memory.
        let kilobytes = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
            let resident = status.split_once("RssAnon:")?.1.split_whitespace().next()?;
            resident.parse::<u32>().ok()
        };
        while kilobytes().expect("it still runs") < 12_000 {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Scratch::new().tool(&format!("sh -c 'kill -2 {}'", child.id()));
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.signal(), Some(2));
        let found = Run::from(ended).json();
        assert_eq!(found["limit"], "interrupt", "{found}");
        let [bound, length] = ["lower_bound", "length"].map(|key| found[key].as_u64().unwrap());
        assert!(52 < bound && bound < length, "{found}");
    }
}
