//! `klondike generate` and `klondike simulate`, as a user runs them.

use serde_json::json;

use crate::support::command::Scratch;

#[test]
fn generate_writes_its_files_and_checks_them() {
    let folder = Scratch::new();
    folder
        .run("klondike generate --check")
        .exits(1)
        .prints("missing: klondike.core");
    folder
        .run("klondike generate")
        .exits(0)
        .prints("won at cycle");
    folder.run("klondike generate --check").exits(0);
    let other_draw = folder.run("klondike generate -D 3 -M @ --check").exits(1);
    other_draw.prints("stale: hdl-out/klondikePlayer.v");
    assert!(
        folder
            .read("testbenches/tb_klondike.v")
            .contains("module tb_klondike;")
    );
    assert!(
        folder
            .read("testbenches/tb_klondike.do")
            .contains("klondikePlayer.v")
    );
    assert!(!folder.read("klondike.core").contains("console"));
}

#[test]
fn a_core_names_the_command_that_makes_it_again() {
    let folder = Scratch::new();
    let deck = folder.run("klondike show 7 --json").json()["deck"].clone();
    let options = "-D 3 --name judge --reset --status -M @";
    folder
        .run(&format!("klondike generate {deck} {options}"))
        .exits(0)
        .prints("tb_judge.v");
    let core = folder.read("hdl-out/judge.v");
    let command = core
        .lines()
        .find_map(|it| it.strip_prefix("//     freecell-hdl "));
    folder
        .run(&format!("{} -M @ --check", command.unwrap()))
        .exits(0);
    let run = folder.run("generate --name judge --moves -");
    run.exits(2).says("another game's core");
    assert_eq!(folder.read("hdl-out/judge.v"), core);
    assert!(core.contains("module judge (") && !core.contains("initial"));
}

#[test]
fn moves_are_replayed_as_written_from_an_argument_a_file_or_standard_input() {
    let folder = Scratch::new();
    let expected = json!({"deal": 1, "won": false, "cycles": 4, "refused": [
        {"cycle": 1, "move": "AF", "reason": "source_empty"},
        {"cycle": 3, "move": "IE", "reason": "not_next_home"},
    ]});
    folder.write(
        "moves.txt",
        "\u{feff}# mine: two are refused\r\naf, @\r\nIE ID\r\n",
    );
    for moves in ["'AF @IE ID'", "moves.txt", "-"] {
        let line = format!("klondike simulate --json -M {moves}");
        assert_eq!(
            folder.run_with_input(&line, "AF@IEID").exits(1).json(),
            expected
        );
    }
    let run = folder
        .run("klondike simulate -D 3 -M @ --vcd game.vcd")
        .exits(1);
    run.prints("cycle 1: @ KH placed")
        .prints("waste (A): QD AC KH");
    assert!(
        folder
            .read("game.vcd")
            .contains("$scope module klondikePlayer")
    );
    assert!(
        folder
            .read("game.gtkw")
            .contains("klondikePlayer.talon.top.q[5:0]")
    );
}

#[test]
fn a_solved_game_can_be_the_deal_or_the_moves_and_win_can_fall() {
    let folder = Scratch::new();
    folder.write(
        "win.txt",
        folder.run("klondike solve -D 3 --mode fast").stdout,
    );
    folder.run("klondike simulate win.txt --json").exits(0);
    let run = folder
        .run("klondike simulate -D 3 -M win.txt --json")
        .exits(0);
    assert_eq!(run.json()["refused"], json!([]));
    for game in ["", "1", "win.txt"] {
        let run = |command| folder.run(&format!("klondike {command} {game} -M win.txt --json"));
        assert_eq!(run("simulate").exits(0).json()["refused"], json!([]));
        assert_eq!(run("show").exits(0).json()["won"], true);
        assert_eq!(run("solve").exits(0).json()["draw"], 3);
    }
    let run = folder.run("klondike simulate 2 -M win.txt --json");
    run.exits(1).says("but is played on GreenFelt seed 2");
    folder
        .run("klondike simulate win.txt -M BF")
        .exits(1)
        .prints("0 refused, not won");
    folder.run("klondike simulate win.txt -M BFFB").exits(0);
    folder.run("klondike generate win.txt -M BF").exits(0);
    assert!(
        folder
            .read("testbenches/tb_klondike.v")
            .contains("and fall at cycle")
    );
}

#[test]
fn what_the_core_cannot_play_gets_a_clear_message() {
    let folder = Scratch::new();
    for (arguments, message) in [
        ("-D 2", "draws 1 card or 3, not 2"),
        ("--max-rounds 3", "counts no rounds"),
        ("--no-foundation-to-tableau", "lets cards come down"),
        ("1..3", "one deal"),
        ("-M moves.txt", "neither a file nor moves"),
        ("- -M -", "cannot both"),
        (
            "--name freecellPlayer",
            "taken by the files of freecellPlayer",
        ),
        ("--cells 2", "unexpected argument"),
    ] {
        folder
            .run(&format!("klondike generate {arguments}"))
            .exits(2)
            .says(message);
    }
    folder
        .run("generate --name klondike")
        .exits(2)
        .says("has that name");
    folder
        .run("klondike generate 4 -D 3")
        .exits(1)
        .says("it is unsolvable");
    assert!(folder.contents().is_empty());
    folder
        .run("klondike generate 4 -D 3 -M @")
        .exits(0)
        .prints("do not win");
}
