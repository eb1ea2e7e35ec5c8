//! `klondike show` and `klondike solve`.

use crate::support::command::Scratch;
use crate::support::klondike::assert_wins;
use freecell_hdl::solver::klondike::{Deck, Game, Mode, Position, Rules, Solver, parse_moves};
use serde_json::{Value, json};

/// MinimalKlondike's own example.
const EXAMPLE: &str = "072103023042094134111092051034044074114052123011083122012131091082124064014093\
                       033112071104132053133102084041013073063031061043081054113062024021101022032121";
const EXAMPLE_OPENING: &str = "IC @@AL KL @@AK @@@@@AE LJ AK LK";

fn solved(arguments: &str) -> Value {
    let run = Scratch::new().run(&format!("klondike solve --json {arguments}"));
    let row = run.exits(0).json();
    assert_wins(&row);
    row
}

fn names(list: &Value) -> String {
    let names = list
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_str().unwrap());
    Vec::from_iter(names).join(" ")
}

#[test]
fn seeds_shuffle_as_greenfelt_does() {
    for (seed, start, end) in [
        (1, "064093062022074073", "012044121092072"),
        (123, "123033021092044061", "111133051074114"),
        (1_492_773_577, "081083101084094113", "034042092122073"),
    ] {
        let deck = Deck::greenfelt(seed);
        let digits = deck.to_string();
        assert!(
            digits.starts_with(start) && digits.ends_with(end),
            "{digits}"
        );
        assert_eq!(digits.parse(), Ok(deck));
    }
}

#[test]
fn the_example_s_opening_leaves_its_position() {
    let run = Scratch::new().run(&format!(
        "klondike show {EXAMPLE} -M '{EXAMPLE_OPENING} ' --json"
    ));
    let shown = run.exits(0).json();
    assert_eq!(
        (&shown["length"], &shown["deck"]),
        (&json!(17), &json!(EXAMPLE))
    );
    assert_eq!(names(&shown["waste"]), "7C KD KH TD 8S");
    assert_eq!(
        names(&shown["stock"]),
        "7H 6H 3C 6C 4H 8C 5S JH 6D 2S 2C TC 2D 3D QC"
    );
    assert_eq!(shown["home"], json!({"H": 1, "D": 1, "S": 0, "C": 0}));
    let columns = shown["tableau"].as_array().unwrap().iter();
    let columns = columns.map(|it| format!("{}|{}", names(&it["down"]), names(&it["up"])));
    assert_eq!(
        Vec::from_iter(columns).join(", "),
        "|7D, TH|9D, 2H 5C|5D, 4D 3S|QH, 9S 4S AC KC|QS JD TS 9H, KS 7S 8H 9C|6S 5H 4C 3H, JC JS QD 8D|AS"
    );
}

#[test]
fn shortest_wins_have_their_known_lengths() {
    for (arguments, length) in [
        (format!("-D 1 {EXAMPLE}"), 106),
        (format!("-D 3 {EXAMPLE}"), 94),
        // MinimalKlondike calls 108 minimal: it never plays the last card of a short draw.
        ("-D 3 7".into(), 106),
        ("26".into(), 111),
        ("26 --no-foundation-to-tableau".into(), 114),
    ] {
        let row = solved(&arguments);
        assert_eq!(
            (&row["length"], &row["minimal"]),
            (&json!(length), &json!(true)),
            "{arguments}"
        );
    }
}

#[test]
fn opening_moves_are_kept_and_counted() {
    let whole = solved("-D 3 13");
    let moves = whole["moves"].as_str().unwrap();
    for opening in [
        &moves[..moves.find('A').unwrap()],
        &moves[..moves.rfind(' ').unwrap()],
        moves,
    ] {
        let row = solved(&format!("-D 3 -M '{}' 13", opening.to_lowercase()));
        assert!(row["moves"].as_str().unwrap().starts_with(opening));
        assert_eq!(
            (&row["length"], &row["minimal"]),
            (&whole["length"], &json!(true))
        );
    }
}

#[test]
fn a_deck_of_names_goes_by_column_and_has_its_next_card_last() {
    let folder = Scratch::new();
    let shown = folder.run("klondike show 5 --json").json();
    let columns = shown["tableau"].as_array().unwrap().iter();
    let mut words = Vec::from_iter(columns.flat_map(|it| [names(&it["down"]), names(&it["up"])]));
    words.extend(names(&shown["stock"]).split(' ').rev().map(String::from));
    let text = words.join(" ").trim().to_lowercase();
    folder.write("deck.txt", text.replace("s ", "s\r\n"));
    for argument in [&format!("'{text}'"), &text, "deck.txt"] {
        let run = folder.run(&format!("klondike show --json {argument}"));
        assert_eq!(run.exits(0).json()["deck"], shown["deck"]);
    }
}

#[test]
fn the_forms_of_other_programs_give_the_same_deck() {
    let folder = Scratch::new();
    let shown = folder.run("klondike show 7 --json").json();
    let (deck, stock) = (shown["deck"].as_str().unwrap(), names(&shown["stock"]));
    let columns = shown["tableau"].as_array().unwrap().iter();
    let columns = Vec::from_iter(columns.map(|it| (names(&it["down"]), names(&it["up"]))));

    let mut pysol = format!("Talon: {stock}\n");
    let mut piles = Vec::new();
    for (down, up) in &columns {
        pysol.extend(down.split_whitespace().map(|name| format!("<{name}> ")));
        pysol += &format!("{up}\n");
        let pile = format!("{} {up}", down.to_lowercase());
        piles.push(Vec::from_iter(pile.split_whitespace().map(String::from)));
    }
    let stock = Vec::from_iter(
        stock
            .rsplit(' ')
            .map(|it| it.replace('T', "10").replace('K', "13")),
    );
    let lonelybot = json!({"tableau piles": piles, "stock": stock, "foundation": [[], [], [], []]});
    piles.reverse();
    let solvitaire = json!({"tableau piles": piles, "stock": stock, "waste": ""});
    let printout = format!("Deal: {deck}\n\n  A        B  C  D  E\n+3D\nMoves: @AL\nDone 00:01\n");
    let decks = |text: &str| {
        let rows = folder
            .run_with_input("klondike show - --json", text)
            .exits(0)
            .json_lines();
        assert!(rows.iter().all(|row| row["deck"] == deck), "{text}");
        rows.len()
    };
    for text in [
        &pysol,
        &printout,
        &format!("Deal: {deck}\n"),
        &format!("{lonelybot}\n"),
    ] {
        assert_eq!((decks(text), decks(&text.repeat(20))), (1, 20));
    }
    assert_eq!(decks(&format!("{solvitaire:#}")), 1);

    let arrows = pysol
        .replacen(": ", ": ==> ", 1)
        .replacen('\n', " <==\n", 1);
    let forms = [
        format!("Foundations: H-0 C-0 D-0 S-0\n{arrows}"),
        format!("My game\n{pysol}"),
        format!("{shown:#}\n"),
        format!("{solvitaire:#}\n"),
        format!("deck: {deck}\ndraw: 1\n"),
        format!("# alone\n{deck}\n"),
        "7\n".into(),
    ];
    for first in &forms {
        assert_eq!(decks(first), 1);
        let seconds = forms
            .iter()
            .filter(|it| !(first.starts_with("deck") && it.starts_with("My")));
        seconds.for_each(|second| assert_eq!(decks(&format!("{first}{second}")), 2));
    }
    let draws = |text: String| {
        let rows = folder
            .run_with_input("klondike show - --json", &text)
            .exits(0)
            .json_lines();
        Vec::from_iter(rows.iter().map(|row| row["draw"].clone()))
    };
    for form in [&pysol, &printout, &forms[3]] {
        assert_eq!(draws(format!("draw: 3\n{form}")), [3]);
        assert_eq!(
            draws(format!("draw: 3\n{form}draw: 2\n{form}7")),
            [3, 2, 1],
            "{form}"
        );
    }
    assert_eq!(draws(format!("{pysol}draw: 3")), [3]);
    for draw in [1, 3] {
        let win = solved(&format!("7 -D {draw} --mode fast"))["moves"].clone();
        assert_eq!(
            draws(printout.replace("@AL", win.as_str().unwrap())),
            [draw]
        );
    }

    let refuse = |text: &str| folder.run_with_input("klondike show -", text).exits(2);
    refuse(&format!("Klondike, draw three\n{pysol}")).says("line 1: expected a rule such as");
    refuse(&format!("{}\n{pysol}", &deck[1..])).says("line 1: the deck has 155 digits");
    refuse("draw: 3\n7\n8").says("line 1: expected `deck:`");
    refuse(&pysol.replacen("> ", ">\n", 1)).says("line 3: expected 2 cards, as in a fresh deal");
    refuse(&json!({"tableau piles": piles, "stock": stock[1..]}).to_string()).says("a fresh deal");
    refuse(&format!("deck: {deck}\nmoves: {}", "@".repeat(1 << 20))).says("the limit of 1 MiB");
}

#[test]
fn what_is_printed_reads_back() {
    let folder = Scratch::new();
    let game = "13 -D 3 --max-rounds 9 --no-foundation-to-tableau -M @@@";
    let mut expected = folder.run(&format!("klondike show {game} --json")).json();
    let read_back = |command: &str| {
        let printed = folder
            .run(&format!("klondike {command} {game}"))
            .exits(0)
            .stdout;
        let mut shown = folder
            .run_with_input("klondike show - --json", &printed)
            .exits(0)
            .json();
        shown["deal"].take();
        shown
    };
    expected["deal"].take();
    assert_eq!(read_back("show"), expected);
    assert_eq!(read_back("show --json"), expected);
    assert_eq!(read_back("solve")["won"], true);
    // Several threads may find another win each time, which may end in another round.
    let [from_json, from_text] = ["solve --jobs 1 --json", "solve --jobs 1"].map(read_back);
    assert_eq!(from_json, from_text);

    for command in [
        "show 1..3",
        "show 1..3 --json",
        "solve 1..3 --mode fast --json",
    ] {
        folder.write("list", folder.run(&format!("klondike {command}")).stdout);
        assert_eq!(
            folder
                .run("klondike show list --json")
                .exits(0)
                .json_lines()
                .len(),
            3
        );
    }
    let edited = folder
        .run("klondike show 1")
        .stdout
        .replace("F: | 6S", "F: | 6H");
    folder
        .run_with_input("klondike solve -", &edited)
        .exits(2)
        .says("expected the picture");
}

#[test]
fn bad_input_is_named_and_nothing_else_is_solved() {
    let folder = Scratch::new();
    folder.write("list", format!("7\n{}\n", &EXAMPLE[3..]));
    for (arguments, cause) in [
        (EXAMPLE[..153].into(), "the deck has 153 digits, not 156"),
        (EXAMPLE[..11].into(), "the deck has 11 digits, not 156"),
        (
            EXAMPLE.replacen("072", "103", 1),
            "TH is repeated in the deck, and 7D is missing",
        ),
        (
            EXAMPLE.replacen("103", "145", 1),
            "card 2 of the deck, '145', is no card",
        ),
        (
            EXAMPLE.replacen("103", "1O3", 1),
            "card 2 of the deck, '1O3', is no card",
        ),
        ("'AC 2C 3C'".into(), "the deck has 3 cards, not 52"),
        ("'AC 2X'".into(), "card 2 of the deck, '2X', is no card"),
        ("4294967296".into(), "seeds run from 0 to 4294967295"),
        ("-1".into(), "there is no seed -1"),
        ("9..3".into(), "runs backwards"),
        ("deck.txt".into(), "deck.txt: no such file"),
        ("list".into(), "list: line 2: the deck has 153 digits"),
        (format!("{EXAMPLE} -M 'IC @@AZ'"), "unknown move '@@AZ'"),
        (
            format!("{EXAMPLE} -M 'IC @@AB'"),
            "move 4, AB, is illegal: TS is not the next card for foundation B",
        ),
        (
            format!("{EXAMPLE} -M 'FG'"),
            "move 1, FG, is illegal: no card that can be taken from F fits on 9D",
        ),
        (format!("{EXAMPLE} -M 'AF'"), "there is no card in A"),
        (
            format!("{EXAMPLE} -M 'IC CF' --no-foundation-to-tableau"),
            "may not leave the foundations",
        ),
        (
            "1 -D 3 --max-rounds 1 -M @@@@@@@@@".into(),
            "move 9, @, is illegal: the stock is empty",
        ),
        ("1 -D 0".into(), "--draw"),
    ] {
        let run = folder.run(&format!("klondike solve {arguments}"));
        assert_eq!(run.exits(2).says(cause).stdout, "");
    }
}

#[test]
fn each_limit_leaves_the_best_win_and_a_true_bound() {
    let folder = Scratch::new();
    for (limit, name) in [("-S 50000", "state"), ("--max-memory 2MB", "memory")] {
        let row = folder
            .run(&format!("klondike solve 21 --json {limit}"))
            .exits(3)
            .json();
        assert_wins(&row);
        assert_eq!(
            (&row["minimal"], &row["limit"]),
            (&json!(false), &json!(name))
        );
        let [bound, length] = ["lower_bound", "length"].map(|key| row[key].as_u64().unwrap());
        assert!(
            80 < bound && bound <= 111 && (111..130).contains(&length),
            "{row}"
        );
    }
    folder
        .run("klondike solve 7 -S 10")
        .exits(3)
        .prints("unknown (state limit");
    folder
        .run("klondike solve 9 --timeout 1ns")
        .exits(3)
        .prints("time limit");
    folder
        .run("klondike solve 8")
        .exits(1)
        .prints("GreenFelt seed 8: unsolvable");
}

#[test]
fn a_result_that_is_read_back_is_the_same_game() {
    let folder = Scratch::new();
    let solve = |options: &str, input: &str| {
        folder
            .run_with_input(&format!("klondike solve {options}"), input)
            .stdout
    };
    let lost = format!("1 --max-rounds 2 --mode fast -M {} --json", "@".repeat(25));
    let lost = solve(&lost, "");
    assert!(lost.contains("unsolvable") && solve("- --mode fast --json", &lost) == lost);

    let rows = solve("3..5 -D 3 --max-rounds 9 --mode fast", "");
    assert!(rows.contains("solved in") && solve("- --mode fast", &rows) == rows);

    let long_win = solve("7 -D 3 --mode fast", "");
    assert!(solve("-", &long_win).contains("solved in 106 moves (minimal)\n"));
    assert!(
        solve("7 -D 3 -M @", "").contains("(only the finish is shortest), with 1 move given\n")
    );

    let list = format!("{}\n{EXAMPLE}\n", &EXAMPLE[1..]);
    let run = folder.run_with_input("klondike show -", &list);
    run.exits(2).says("line 1: the deck has 155 digits");
}

#[test]
fn a_range_gives_each_seed_s_verdict_in_order() {
    let rows = Scratch::new().run("klondike solve 0..8 -D 3 --mode fast --json");
    for (seed, row) in rows
        .exits(0)
        .says("9 deals")
        .json_lines()
        .iter()
        .enumerate()
        .skip(1)
    {
        assert_eq!(row["deal"], seed);
        match seed {
            4 | 8 => assert_eq!(row["result"], "unsolvable"),
            _ => assert_wins(row),
        }
    }
}

#[test]
fn several_deals_and_their_unknown_lines_are_lists() {
    let folder = Scratch::new();
    let solve = |limit| {
        folder.run(&format!(
            "klondike solve 7 2..3 {EXAMPLE} -D 3 --mode fast --json {limit}"
        ))
    };
    let first = solve("-S 2").exits(3).says("4 unknown");
    let second = folder.run_with_input("klondike solve - --mode fast --json", &first.stdout);
    assert_eq!(second.exits(0).stdout, solve("").says("game 4").stdout);
}

#[test]
fn the_best_line_of_a_lost_game_reads_back_and_says_if_it_is_proved() {
    let folder = Scratch::new();
    let row = folder.run("klondike solve 8 --best --json").exits(1).json();
    let text = folder.run("klondike solve 8 --best").exits(1);
    let home = row["best"]["home"].as_u64().unwrap();
    let text = text.prints(&format!(
        "unsolvable; the best line takes {home} cards home (proved)"
    ));
    let end = folder
        .run_with_input("klondike show - --json", &text.stdout)
        .json();
    let suits = end["home"].as_object().unwrap().values();
    assert_eq!(suits.filter_map(|it| it.as_u64()).sum::<u64>(), home);
    assert_eq!(end["moves"], row["best"]["moves"]);
    let limit = row["states"].as_u64().unwrap() - 1;
    let cut_short = folder.run(&format!("klondike solve 8 --best -S {limit}"));
    cut_short
        .exits(1)
        .prints("(not proved; state limit reached)");
}

#[test]
fn a_best_line_is_searched_again_from_the_moves_that_were_given() {
    let folder = Scratch::new();
    for game in ["8", "8 -M @@", "8 8 -M @", "8 -M @@ --json"] {
        let first = folder.run(&format!("klondike solve {game} --best")).stdout;
        let json = if game.ends_with("json") { "--json" } else { "" };
        let second = folder.run_with_input(&format!("klondike solve - --best {json}"), &first);
        // A game in text has its deck, and no seed.
        let result = |text: &str| text.split_once(':').unwrap().1.to_owned();
        assert_eq!(result(&second.stdout), result(&first));
    }
}

#[test]
fn steps_name_the_cards() {
    let line = format!("klondike solve {EXAMPLE} -M 'IC @@AL KL' --mode fast --format steps");
    let run = Scratch::new().run(&line).exits(0);
    run.prints("  1. IC  AD from column I to home; turn up QH\n  2. @   draw 1 card, to show ")
        .prints("  4. AL  TS from the waste to column L, on JD\n");
}

#[test]
fn the_bounds_close_from_both_sides() {
    let (position, mut reports) = (
        Position::deal(&Deck::greenfelt(15), Rules::default()),
        vec![],
    );
    Solver::new(Mode::Minimal)
        .solve_reporting(&position, |it| reports.push((it.lower_bound, it.best)));
    assert!(reports.len() > 2 && reports.last() == Some(&(111, 111)));
    assert!(
        reports.is_sorted_by(|a, b| a.0 <= b.0 && a.1 >= b.1),
        "{reports:?}"
    );
}

#[test]
fn a_game_survives_printing_and_no_text_makes_a_reader_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let mut game = Game::from(Deck::greenfelt(random.u32(..)));
        game.rules.draw = random.u8(1..5).try_into().unwrap();
        game.rules.max_rounds = random.u32(..4).try_into().ok();
        game.rules.foundation_to_tableau = random.bool();
        for _ in 0..random.usize(..60) {
            let moves = Vec::from_iter(game.position().unwrap().legal_moves());
            game.moves.extend(random.choice(moves));
        }
        let text = format!("{game}{}", game.position().unwrap());
        assert_eq!(text.parse(), Ok(game));

        let mut letters = Vec::from_iter(text.chars());
        let at = random.usize(..letters.len());
        letters[at] = random
            .choice(['\n', ':', '9', '@', 'é', '♥', ' ', '+'])
            .unwrap();
        let text = String::from_iter(letters);
        assert!(text.parse::<Game>().is_err() || parse_moves(&text).is_err());
    }
}
