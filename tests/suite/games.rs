//! The games other than FreeCell, through the command.

use crate::support::command::Scratch;

/// Each with a deal that it wins, its title, and the start of its deal 1.
const GAMES: [(&str, u32, &str, &str); 6] = [
    (
        "bakers-game",
        2,
        "Baker's Game",
        "-- -- -- --\n1: JD KD 2S 4C 3S 6D 6S\n",
    ),
    (
        "forecell",
        2,
        "Forecell",
        "6S 9C 2H 6H\n1: JD KD 2S 4C 3S 6D\n",
    ),
    (
        "eight-off",
        1,
        "Eight Off",
        "6S -- 9C -- 2H -- 6H --\n1: JD KD 2S 4C 3S 6D\n",
    ),
    (
        "seahaven",
        24,
        "Seahaven",
        "-- 2H 6H --\n1: JD 9S JS 4D 6D\n",
    ),
    (
        "beleaguered-castle",
        2,
        "Beleaguered Castle",
        "C-A\nFreecells: -- -- -- --\n1: JD KD ",
    ),
    (
        "streets-and-alleys",
        8,
        "Streets and Alleys",
        "C-0\nFreecells: -- -- -- --\n1: JD KD 2S",
    ),
];
const WON: &str = "H-K D-K S-K C-K";

#[test]
fn every_file_that_we_write_names_its_game_and_reads_back_without_a_flag() {
    let folder = Scratch::new();
    for (game, deal, title, start) in GAMES {
        let run = |line: String| folder.run(&line).exits(0);
        let titled = format!("# Microsoft deal 1 in {title}\n");
        run(format!("show 1 --game {game}"))
            .prints(&titled)
            .prints(start);
        let position = run(format!("show {deal} --game {game} --json")).json();
        assert_eq!(position["game"], game);
        for form in ["", "--json"] {
            folder.write(
                "board",
                run(format!("show {deal} --game {game} {form}")).stdout,
            );
            assert_eq!(run("show board --json".into()).json(), position);
        }
        for start in [format!("{deal} --game {game}"), "board".into()] {
            for format in ["text", "steps", "readmemh", "json"] {
                let result = run(format!("solve {start} --mode fast --format {format}"));
                folder.write("result", result.stdout);
                assert_eq!(
                    run("show result --json".into()).json(),
                    position,
                    "{format}"
                );
                let played = run("show --moves result".into()).prints(WON);
                assert!(!played.stderr.contains("refused"), "{}", played.stderr);
            }
        }
        let stream = run("solve board --mode fast --format stream".into()).stdout;
        folder.write("stream", &stream);
        run("show board --moves stream".into()).prints(WON);
        folder.write(
            "opening",
            Vec::from_iter(stream.split(' ').take(30)).join(" "),
        );
        let after = run("show board --moves opening --json".into()).json();
        for form in ["", "--json"] {
            let result = run(format!("solve board --moves opening --mode fast {form}"));
            folder.write("result", result.stdout);
            assert_eq!(run("show result --json".into()).json(), after);
        }
    }
}

#[test]
fn a_list_keeps_each_row_s_game_and_cells_unless_a_flag_overrules_them() {
    let folder = Scratch::new();
    let rows = [
        "3..4 --game seahaven",
        "3..3",
        "3..3 --game bakers_game --cells 6",
    ]
    .map(|it| {
        folder
            .run(&format!("solve {it} --mode fast"))
            .exits(0)
            .stdout
    });
    folder.write("list", rows.concat());
    let games = |flags: &str| {
        let run = folder.run(&format!("solve list --mode fast --json {flags}"));
        let rows = run.exits(0).json_lines().into_iter();
        Vec::from_iter(rows.map(|it| format!("{} {}", it["game"].as_str().unwrap(), it["cells"])))
    };
    assert_eq!(
        games(""),
        ["seahaven 4", "seahaven 4", "freecell 4", "bakers-game 6"]
    );
    assert_eq!(games("--game eight-off"), ["eight-off 8"; 4]);
    assert_eq!(
        games("--game bakers-game")[2..],
        ["bakers-game 4", "bakers-game 6"]
    );
}

#[test]
fn a_board_of_another_shape_is_refused_with_the_games_that_it_fits() {
    let folder = Scratch::new();
    for (dealt, given, fits) in [
        ("seahaven", "freecell", "would fit --game seahaven\n"),
        ("eight-off", "freecell", "would fit --game eight-off\n"),
        (
            "freecell",
            "seahaven",
            "would fit --game freecell, bakers-game, forecell, eight-off, str",
        ),
        (
            "forecell",
            "streets-and-alleys",
            "would fit --game freecell, bakers-game, forecell, eight-off\n",
        ),
        ("freecell", "beleaguered-castle", "the aces start at home"),
    ] {
        let board = folder.run(&format!("show 1 --game {dealt}")).stdout;
        folder.write("board", board.split_once('\n').unwrap().1);
        for command in ["show", "solve"] {
            folder
                .run(&format!("{command} board --game {given}"))
                .exits(2)
                .says(fits);
        }
        folder.run(&format!("show board --game {dealt}")).exits(0);
    }
}

#[test]
fn the_layouts_and_the_moves_of_fc_solve_are_read_by_the_game() {
    let folder = Scratch::new();
    let board = folder.run("show 1 --game eight-off").stdout;
    let cells = "6S -- 9C -- 2H -- 6H --";
    let columns = Vec::from_iter(
        board
            .lines()
            .skip(3)
            .map(|it| Vec::from_iter(it.split(' '))),
    );
    let row =
        |at: usize| String::from_iter(columns.iter().map(|it| format!(" {} ", it[at]))) + "\n";
    let display = format!(
        " 6S      9C             H-0 C-0 D-0 S-0\n{0}\n 2H      6H\n{0}\n\n{1}\n{2}",
        "--- ".repeat(4),
        " -- ".repeat(8),
        String::from_iter((1..7).map(row))
    );
    for text in [
        board.replace(cells, " 6S      9C      2H      6H    "),
        display,
    ] {
        let shown = folder.run_with_input("show - --game eight-off", &text);
        shown.exits(0).prints(board.split_once('\n').unwrap().1);
    }
    for (game, moves, expected) in [
        ("eight-off", "1k", "2H -- 6H 6D\n"),
        (
            "eight-off",
            "Move a card from stack 0 to freecell 7",
            "2H -- 6H 6D\n",
        ),
        ("seahaven", "10a", "9C 2H 6H --\n"),
        ("seahaven", "10a10d", "9C 2H 6H 7D\n"),
        (
            "seahaven",
            "Move a card from stack 9 to freecell 3",
            "-- 2H 6H 9C\n",
        ),
    ] {
        let run = |game| folder.run_with_input(&format!("show 1 --game {game} --moves -"), moves);
        run(game).exits(0).prints(expected);
        run("freecell").exits(2);
    }
    let first = folder.run_with_input("show 1 --game seahaven --moves -", "510 108");
    first.exits(0).says("move 1, 510, is").prints(
        " 2C TC 9C
",
    );
}

#[test]
fn a_game_that_cannot_be_played_is_refused_by_name() {
    for (name, reason) in [
        ("relaxed_freecell", "a run that has no room"),
        ("simple-simon", "whole suits"),
        ("bakers_dozen", "more than ten columns"),
        ("spider", "one of freecell, bakers-game"),
    ] {
        let run = Scratch::new().run(&format!("solve 1 --game {name}"));
        run.exits(2).says(reason);
    }
}

#[test]
fn a_part_that_knows_only_freecell_refuses_another_game_s_file() {
    let folder = Scratch::new();
    for (game, clause) in [
        ("--game bakers-game", "in Baker's Game"),
        ("--cells 5", "with 5 free"),
    ] {
        folder.write("game", folder.run(&format!("show 2 {game}")).stdout);
        let before = folder.contents();
        for line in [
            "generate game --solver",
            "play game --port none",
            "show game --console",
            "solve game --mode chip",
            "fpga screenshot game --out a.png",
        ] {
            folder
                .run(line)
                .exits(2)
                .says("knows only FreeCell")
                .says(clause);
        }
        assert_eq!(folder.contents(), before);
    }
}
