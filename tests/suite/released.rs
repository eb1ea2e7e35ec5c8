//! What version 0.1 wrote, in `released/`, still opens. Those files are never written again.

use crate::support::command::Scratch;
use crate::support::{CORE_PATH, TESTBENCH_PATH};
use freecell_hdl::emit::Provenance;

fn with_released_files() -> Scratch {
    let folder = Scratch::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        folder.write(&name, std::fs::read(file.path()).unwrap());
    }
    folder
}

#[test]
fn boards_moves_saved_games_and_results() {
    let folder = with_released_files();
    for (moves, cycles) in [
        ("solved.txt", 98),
        ("solved.json", 98),
        ("tb_freecell.moves", 139),
    ] {
        let played = folder.run(&format!("simulate 617 --moves {moves} --json"));
        let played = played.exits(0).json();
        assert_eq!(played["cycles"], cycles, "{moves}");
    }
    let board = folder.read("board.txt");
    let (_title, cards) = board.split_once('\n').unwrap();
    folder.run("show board.txt").exits(0).prints(cards);
    folder
        .run("show 617 --moves saved.txt")
        .exits(0)
        .prints(cards);
    let resumed = folder.run_with_input("play 617 --moves saved.txt", "undo\nquit\n");
    resumed.exits(0).prints(cards).prints("Took back 1 move");

    let deck = |line| folder.run(line).exits(0).json()["deck"].clone();
    let stored = deck("klondike show klondike.json --json");
    assert!(stored.is_string() && stored == deck("klondike show 7 --json"));
}

#[test]
fn a_title_that_could_be_a_game_is_one_only_in_a_list() {
    let folder = with_released_files();
    let board = folder.read("board.txt");
    let (_title, cards) = board.split_once('\n').unwrap();
    let long = format!("7\n{}", "# a remark\n".repeat(400));
    for (title, games) in [("20261231\n", 2), ("3\n4\n", 3), ("5 6\n", 3), (&long, 2)] {
        folder.write("titled", format!("{title}{cards}"));
        folder.run("show titled").exits(0).prints(cards);
        let played = folder.run("simulate titled --moves saved.txt");
        played.exits(1).prints(cards).prints("the given board");
        let solved = folder.run("solve titled --mode fast --json").exits(0);
        assert_eq!(solved.json_lines().len(), games);
    }
}

#[test]
fn a_board_description() {
    let board: freecell_hdl::fpga::Board = include_str!("../released/board.toml").parse().unwrap();
    let mut built_in = freecell_hdl::fpga::Board::built_in();
    assert!(built_in.any(|it| it.name() == "icestick" && it.is_wired_like(&board)));
}

#[test]
fn a_generated_file_is_known_as_ours_and_is_replaced_without_force() {
    let (folder, core) = (Scratch::new(), include_str!("../released/freecellPlayer.v"));
    assert_eq!(
        Provenance::of(core.as_bytes()).unwrap(),
        Provenance::Generated
    );
    folder.write(CORE_PATH, core);
    folder.run("generate 617").exits(0);
    assert_ne!(folder.read(CORE_PATH), core);
}

#[test]
fn a_saved_gtkwave_view_finds_its_signals() {
    let folder = Scratch::new();
    folder.run("simulate 617 --vcd game.vcd").exits(0);
    let waveform = folder.read("game.vcd");
    let header = vcd::Parser::new(waveform.as_bytes())
        .parse_header()
        .unwrap();
    let view = include_str!("../released/game.gtkw").split_whitespace();
    let signals = Vec::from_iter(view.filter(|word| word.starts_with("freecellPlayer.")));
    assert_eq!(signals.len(), 22);
    for signal in signals {
        let path = Vec::from_iter(signal.split('[').next().unwrap().split('.'));
        assert!(header.find_var(&path).is_some(), "{signal}");
    }
}

#[test]
#[ignore = "needs iverilog"]
fn its_core_wins_under_the_testbench_of_today() {
    let folder = with_released_files();
    folder.run("generate 617").exits(0);
    let sources = format!("-DPORTS_ONLY {TESTBENCH_PATH} freecellPlayer.v");
    folder
        .icarus(&sources, "+quiet")
        .exits(0)
        .prints("refused, won");
}
