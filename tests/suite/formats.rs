//! What the commands print is read back by the commands.

use crate::support::command::Scratch;

#[test]
fn every_format_of_a_solution_reads_back_and_wins() {
    let folder = Scratch::new();
    let moves = folder.run("solve 617 --json").json()["length"].clone();
    for format in ["text", "steps", "stream", "readmemh", "json"] {
        folder.write(
            "moves",
            folder.run(&format!("solve 617 --format {format}")).stdout,
        );
        let played = folder
            .run("simulate 617 --moves moves --json")
            .exits(0)
            .json();
        assert_eq!(
            (&played["cycles"], &played["refused"][0]),
            (&moves, &().into()),
            "{format}"
        );
    }
    assert_eq!(
        folder.run("show moves").stdout,
        folder.run("show 617").stdout
    );
}

#[test]
fn a_move_file_brings_its_deal_and_another_deal_gets_a_warning() {
    let folder = Scratch::new();
    for format in ["text", "steps", "readmemh", "json"] {
        let solved = folder.run(&format!("solve 617 --mode fast --format {format}"));
        folder.write("moves", solved.stdout);
        let run = folder.run("simulate --moves moves --json").exits(0);
        assert_eq!(run.json()["deal"], 617, "{format}");
        assert_eq!(folder.run("show 617 --moves moves").stderr, "");
        let warning =
            "warning: moves is for Microsoft deal 617, but is played on Microsoft deal 8321";
        folder.run("show 8321 --moves moves").says(warning);
    }
    folder
        .run("generate --moves moves")
        .exits(0)
        .prints("Replayed Microsoft deal 617");
    folder
        .run("play --moves moves")
        .exits(0)
        .prints("# Microsoft deal 617 after");

    let win = folder.run("solve --mode fast --format stream").stdout;
    folder.write("moves", format!("# Easier than deal 2\n{win}"));
    folder
        .run("simulate --moves moves --json")
        .exits(0)
        .says("warning");
}

#[test]
fn moves_for_a_board_hold_it_or_find_it_beside_them_or_say_that_it_is_missing() {
    let folder = Scratch::new();
    folder.write("board", folder.run("show 5").stdout);
    for format in ["text", "steps", "readmemh", "json"] {
        let solved = folder.run(&format!("solve board --mode fast --format {format}"));
        folder.write("win", &solved.stdout);
        folder.run("simulate --json --moves win").exits(0);
        let again = folder.run(&format!("solve win --mode fast --format {format}"));
        assert_eq!(again.exits(0).stdout, solved.stdout);
    }
    folder.run("generate board --cells 3").exits(0);
    let replay = folder.run("simulate --moves testbenches/tb_freecell.moves");
    replay.exits(0).prints("the given board with 3 free cells");

    let moves = folder.run("solve board --mode fast --format stream").stdout;
    folder.write("win", format!("# the given board\n{moves}"));
    let run = folder.run("simulate --json --moves win");
    run.exits(2).says("give that board as DEAL");
    folder.run("simulate board --json --moves win").exits(0);
    folder.write("win.board", folder.read("board"));
    folder.run("simulate --json --moves win").exits(0);
}

#[test]
fn every_command_takes_the_same_game_from_a_move_file() {
    let folder = Scratch::new();
    let win = folder.run("solve --mode fast --format stream").stdout;
    folder.write("mistitled", format!("# Microsoft deal 617\n{win}"));
    folder.run("generate 1 --cells 3").exits(0);
    folder.write("three", folder.read("testbenches/tb_freecell.moves"));
    for (arguments, game) in [
        ("--moves mistitled", "Microsoft deal 8321"),
        ("--moves three", "Microsoft deal 1 with 3 free cells"),
        ("1 --moves three", "Microsoft deal 1 with 3 free cells"),
    ] {
        let run = |command: &str| folder.run(&format!("{command} {arguments}")).exits(0);
        for command in ["show", "play"] {
            run(command)
                .prints(&format!("# {game} after"))
                .prints("H-K D-K S-K C-K");
        }
        run("simulate").prints(&format!("{game}: "));
        run("generate")
            .prints(&format!("Replayed {game} on"))
            .prints("won at cycle");
        let solved = run("solve --json").json();
        assert_eq!(solved["moves"], solved["opening"], "{arguments}");
    }
    let overruled = folder.run("simulate --moves three --cells 4");
    overruled.exits(1).prints("Microsoft deal 1: ");

    let picture = |moves: &str, cells: u8| {
        folder.write("few", moves);
        let line = format!("fpga screenshot 1 --moves few --cells {cells} --out a.png");
        folder.run(&line).exits(0);
        std::fs::read(folder.path("a.png")).unwrap()
    };
    let with_three = picture("1a 2d", 3);
    assert!(with_three == picture("1a", 4) && with_three != picture("1a 2d", 4));
}

#[test]
fn a_board_and_a_result_record_their_rules_and_given_moves() {
    let folder = Scratch::new();
    folder.write("opening", "1a 2b");
    let position = folder.run("show 1 --cells 3 --moves opening --json").json();
    for command in [
        "show",
        "show --json",
        "solve --mode fast",
        "solve -S 1",
        "solve -S 1 --format steps",
        "solve -S 1 --json",
    ] {
        let printed = folder
            .run(&format!("{command} 1 --cells 3 --moves opening"))
            .stdout;
        folder.write("game", &printed);
        assert_eq!(folder.run("show game --json").json(), position, "{command}");
        let list = folder.run_with_input("solve - -S 1 --json", &format!("2\n{printed}{printed}3"));
        let cells = list.json_lines().into_iter().map(|it| it["cells"].clone());
        assert_eq!(Vec::from_iter(cells), [4, 3, 3, 4], "{command}");
    }
    let remark =
        folder.run_with_input("show --moves -", "# deal 1, with 2 free cells to spare\n1d");
    assert!(
        remark
            .prints("# Microsoft deal 1 after")
            .stdout
            .contains("-- -- -- 6S")
    );

    // A search lets a card leave a cell that is not allowed.
    folder.write(
        "board",
        folder.run_with_input("show 1 --moves -", "1d").stdout,
    );
    folder.write("win", folder.run("solve board --cells 3").exits(0).stdout);
    folder.run("simulate board --moves win --json").exits(0);
}

#[test]
fn a_card_beside_its_move_is_not_played() {
    let folder = Scratch::new();
    let show = |moves: &str| {
        folder
            .run_with_input("show --moves - --json", moves)
            .exits(0)
            .json()
    };
    let expected = show("1h 1h 4a");
    for sheet in [
        "1h,AH\n1h,AD\n4a,9H",
        "Move;Card\n\"1h\";\"AH\"\nh1;\n1h;AD\n4a;9H",
        "AH\t1h\nAD\t1h\n9H\t4a",
        "1. 1h AH\n2. 1h AD\n3. 4a 9H",
    ] {
        assert_eq!(show(sheet), expected, "{sheet}");
    }
    for sheet in [
        "1a,AH\n1b,AD",
        "1A,AH\n1B,AD",
        "1a,ah\n1b,ad",
        "ah 1a\nad 1b",
    ] {
        assert_eq!(show(sheet), show("1a 1b"), "{sheet}");
    }
    let mistyped = folder.run_with_input("show --moves -", "1h 1h\n4a 4s");
    mistyped.exits(2).says("unknown move '4s'");
    assert_eq!(show("1a,\nah,"), show("1h"));
    assert_eq!(show("3a,AC"), show("3a"));
    assert_eq!(show("4a,1h\n4b,1h"), show("4a 1h 4b 1h"));
}

#[test]
fn a_result_records_its_free_cells_and_is_solved_again_with_them() {
    let folder = Scratch::new();
    for format in ["text", "steps", "readmemh", "json"] {
        for (cells, code) in [(0, 1), (3, 0)] {
            let line = format!("solve 1 --mode fast --cells {cells} --format {format}");
            folder.write("result", folder.run(&line).stdout);
            let again = folder
                .run("solve result --mode fast --json")
                .exits(code)
                .json();
            assert_eq!(
                (&again["deal"], &again["cells"]),
                (&1.into(), &cells.into())
            );
            folder.run("solve result --mode fast --cells 4").exits(0);
        }
    }
    folder
        .run("solve 1..2 --cells 1")
        .prints("1: unsolvable, with 1 free cell\n");
    let run = folder.run_with_input("solve -", r#"{"deal": 1, "cells": 9}"#);
    run.exits(2).says("a number from 0 to 8");
}

#[test]
fn the_fixed_deals_of_windows_are_lost_and_read_back() {
    let folder = Scratch::new();
    for number in [-1, -2] {
        let result = folder
            .run(&format!("solve {number} --json"))
            .exits(1)
            .stdout;
        let title = format!("# Microsoft deal {number}\n");
        folder.run_with_input("show -", &result).prints(&title);
    }
    folder
        .run_with_input("play", "n -2\n1a\ns\n")
        .says("generate --moves freecell--2.moves");
}

#[test]
fn a_position_reads_back_from_json_and_bad_json_is_named() {
    let folder = Scratch::new();
    folder.write("opening", "1h 4b");
    let shown = folder.run("show --moves opening --json").stdout;
    assert_eq!(
        folder
            .run_with_input("show - --json", &shown)
            .exits(0)
            .stdout,
        shown
    );
    let pasted = format!("My game\n```json\n{shown}```\n");
    let read = folder.run_with_input("show - --json", &pasted);
    assert_eq!(read.exits(0).stdout, shown);
    let json: serde_json::Value = shown.parse().unwrap();
    let solvitaire = serde_json::json!({
        "tableau piles": json["columns"], "cells": ["", json["cells"][1], "", ""], "foundations": ["AH"],
    });
    let solvitaire = format!("{solvitaire:#}").replace("\"T", "\"10");
    assert_eq!(
        folder.run_with_input("show - --json", &solvitaire).stdout,
        shown
    );
    for (from, to, cause) in [
        ("\"8S\"", "\"8X\"", "unknown card '8X'"),
        ("\"8S\"", "\"9S\"", "9S is repeated"),
        ("\"H\":1", "\"H\":14", "expected H, D, S or C, and 0 to 13"),
        ("null,", "", "expected an array of length 4"),
        ("columns", "piles", "neither `columns` nor a `deal`"),
        ("}}", "}", "line 1"),
    ] {
        assert!(shown.contains(from), "{from}");
        folder
            .run_with_input("solve -", &shown.replacen(from, to, 1))
            .exits(2)
            .says(cause);
    }
    folder
        .run_with_input("simulate --moves -", &shown)
        .exits(2)
        .says("no `moves`");
}

#[test]
fn moves_that_win_only_in_another_notation_are_read_so_unless_they_are_legal_as_written() {
    let folder = Scratch::new();
    folder.write(
        "board",
        "Founds: H-J D-K S-J C-K\nKS QH\nKH QS\n:\n:\n:\n:\n:\n:",
    );
    folder.write("standard", "13 3h 2h 3h 2h");
    folder.write("catalogue", "");
    let run = folder.run("simulate board --moves standard");
    run.exits(0)
        .says("in standard notation")
        .prints("0 refused");
    let run = folder.run("simulate board --moves standard --notation single");
    run.exits(1).says("--notation standard");
    let run = folder.run("simulate board --moves catalogue");
    run.exits(1).says("--notation catalogue");
    for notation in ["standard", "catalogue"] {
        let line = format!("simulate board --moves {notation}");
        assert_eq!(
            folder
                .run(&format!("{line} --notation {notation}"))
                .exits(0)
                .stderr,
            ""
        );
    }
}

#[test]
fn no_text_of_a_file_or_of_its_name_reaches_what_is_generated() {
    let folder = Scratch::new();
    let name = "a\n*/ $(intruder).txt";
    let board = folder.run("show 1").stdout;
    folder.write("a\n*/x", "");
    folder.write(
        name,
        format!("intruder */ `define\n{board}# \u{2028} intruder"),
    );
    folder.write("moves", "intruder title\n1a # intruder\r2b // intruder");
    folder
        .run(&format!("generate '{name}' --moves moves --out out"))
        .exits(0);
    let generated = folder
        .contents()
        .into_iter()
        .filter(|(path, _)| path.starts_with(folder.path("out")));
    let texts = Vec::from_iter(generated.map(|(_, bytes)| String::from_utf8(bytes).unwrap()));
    assert!(texts.len() > 8 && texts.iter().all(|text| !text.contains("intruder")));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Scratch::new()
            .run(&format!("completions {shell}"))
            .exits(0)
            .prints("klondike")
            .prints("notation");
    }
}
