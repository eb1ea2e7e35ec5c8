//! The serial protocol, through the pins of the natively simulated console.

mod support;

use std::collections::HashSet;

use freecell_hdl::fpga::{Link, load_line};
use freecell_hdl::sim::Console;
use freecell_hdl::solver::freecell::{Location, Move, Position, Solver, format_moves};
use support::games::deal;

fn started() -> Console {
    let mut console = Console::new();
    console.exchange("");
    console
}

/// What stands between the echo and the prompt.
fn reply(console: &mut Console, line: impl AsRef<[u8]>) -> String {
    let text = console.exchange([line.as_ref(), b"\r"].concat());
    let (_echo, reply) = text.split_once("\r\n").unwrap();
    let reply = reply.strip_suffix("> ").unwrap();
    reply.replace("\r\n", "\n").trim_end().into()
}

#[test]
fn it_tests_itself_and_deals_with_no_host() {
    let mut console = Console::new();
    assert!(!console.lamps().passed);
    let banner = "\r\nfreecell-hdl console 1\r\nself-test passed\r\ndealt 8321\r\n> ";
    assert_eq!(console.exchange(""), banner);
    let lamps = console.lamps();
    assert!(lamps.passed && !lamps.failed && !lamps.won);
    assert_eq!(console.position(), Ok(deal(8321)));
    assert_eq!(reply(&mut console, "undo"), "error nothing_to_undo");
    assert_eq!(
        reply(&mut console, "show"),
        format!("{}# moves 0", deal(8321))
    );
}

#[test]
fn a_person_may_type_as_terminals_and_people_do() {
    let mut console = started();
    for (typed, shown) in [
        ("1H\n", "1H\r\nok 1h AH 1\r\n> "),
        ("U\r\n", "U\r\nundone 1h AH 0\r\n> "),
        ("\r\r\n\n", "\r\n> \r\n> \r\n> "),
        ("\x7f1x\x08h\r", "1x\x08 \x08h\r\nok 1h AH 1\r\n> "),
        (
            " 4a,\tAb; # 2h\r",
            " 4a, Ab; # 2h\r\nok 4a 8S 2\r\nok ab 8S 3\r\n> ",
        ),
        ("De  007 \r", "De  007 \r\ndealt 7\r\n> "),
    ] {
        assert_eq!(console.exchange(typed), shown);
    }
    assert!(reply(&mut console, "?").contains("undo"));
    assert_eq!(reply(&mut console, "HELP"), reply(&mut console, "h"));
}

#[test]
fn a_bad_line_gets_its_error_and_changes_nothing() {
    let mut console = started();
    reply(&mut console, "1h");
    let position = console.position();
    let whole = load_line(&deal(1));
    let endgame = "load h: KH KD KS JC";
    for (line, error) in [
        ("4a 4z", "syntax (try help)"),
        ("4a4b", "syntax (try help)"),
        ("4a 4", "syntax (try help)"),
        ("undo 2", "syntax (try help)"),
        ("undone", "syntax (try help)"),
        ("d 1", "syntax (try help)"),
        ("r", "syntax (try help)"),
        ("t", "syntax (try help)"),
        ("deal", "bad_number"),
        ("deal 0", "bad_number"),
        ("deal 12x", "bad_number"),
        ("deal 1 2", "bad_number"),
        ("deal 1000000000", "bad_number"),
        ("4a\0", "noise"),
        ("4\u{e9}a", "noise"),
        ("\x1b[A4a", "noise"),
        (&format!("{:512}", "4a"), "too_long"),
        ("load", "missing AH"),
        (&whole[..whole.len() - 3], "missing TC"),
        (&whole[..whole.len() - 1], "syntax (try help)"),
        (&whole.replace("KS", "KD"), "repeated KD"),
        (&format!("{whole} h: AS"), "repeated AS"),
        (&format!("{endgame} 1: KC h: QC"), "repeated JC"),
        (&format!("{endgame} a: KC QC"), "cell_full"),
        (&format!("{endgame} 9: KC QC"), "syntax (try help)"),
        (&format!("{endgame} 1: KC QC 0C"), "syntax (try help)"),
        ("load KC", "syntax (try help)"),
    ] {
        assert_eq!(
            reply(&mut console, line),
            format!("error {error}"),
            "{line}"
        );
        assert_eq!(console.position(), position, "{line}");
    }
    assert_eq!(
        reply(&mut console, format!("{:511}", "u")),
        "undone 1h AH 0"
    );
}

#[test]
fn the_line_after_any_noise_works() {
    let (mut console, mut random) = (started(), fastrand::Rng::with_seed(1));
    for _ in 0..40 {
        let noise = Vec::from_iter((0..random.usize(1..40)).map(|_| random.u8(..)));
        console.exchange([&noise[..], b"\r"].concat());
        assert_eq!(reply(&mut console, "h1"), "refused h1 -- source_is_home");
        assert!(console.position().is_ok());
    }
}

#[test]
fn the_tallest_column_and_a_won_game_load_and_show() {
    let mut console = started();
    let cards = Vec::from_iter(freecell_hdl::solver::Card::all().map(|card| card.to_string()));
    let tallest: Position = format!("{}\n{}", cards.join(" "), ":\n".repeat(7))
        .parse()
        .unwrap();
    assert_eq!(
        reply(&mut console, load_line(&tallest).replace('T', "10")),
        "loaded"
    );
    assert_eq!(reply(&mut console, "s"), format!("{tallest}# moves 0"));

    assert_eq!(reply(&mut console, "l h:kh kd ks kc"), "loaded\nwon");
    assert_eq!(reply(&mut console, "l h:kh kd ks qc d:kc"), "loaded");
    for (line, answer, won) in [
        ("dh", "ok dh KC 1\nwon", true),
        ("u", "undone dh KC 0", false),
    ] {
        assert_eq!(reply(&mut console, line), answer);
        assert_eq!(console.lamps().won, won);
    }
}

#[test]
fn random_deals_differ_and_are_the_ones_reported() {
    let (mut console, mut numbers) = (started(), HashSet::new());
    for _ in 0..10 {
        reply(&mut console, "deal 1");
        let answer = reply(&mut console, "random");
        let number = answer.strip_prefix("dealt ").unwrap().parse().unwrap();
        assert_eq!(console.position(), Ok(deal(number)));
        assert!(number < 1_000_000 && numbers.insert(number));
    }
}

#[test]
fn a_solution_pasted_at_full_rate_is_played_whole() {
    let outcome = Solver::default().solve(&deal(8321));
    let moves = outcome.win().unwrap();
    let one_a_line: String = moves.iter().map(|step| format!("{step}\r\n")).collect();
    let one_line = format_moves(moves).replace('\n', " ") + "\r";
    for paste in [format_moves(moves), one_a_line, one_line] {
        let mut console = started();
        let said = console.exchange(paste);
        assert_eq!(said.matches("\nok ").count(), moves.len());
        assert!(console.lamps().won && !said.contains("error"));
    }
}

#[test]
fn a_paste_too_long_for_the_inbox_loses_no_move_silently() {
    let mut console = started();
    // Each line is numbered, so that a gap shows.
    let paste: String = (0..150).map(|n| format!("h1 h2 h3 #{n}\r\n")).collect();
    let said = console.exchange(paste);
    assert!(said.contains("error overrun"));
    let (mut next, mut was_told) = (0, false);
    for exchange in said.split("> ").filter(|text| !text.is_empty()) {
        let (echo, answer) = exchange.split_once("\r\n").unwrap();
        if answer == "error overrun\r\n" {
            was_told = true;
        } else if !echo.is_empty() {
            let number: usize = echo.strip_prefix("h1 h2 h3 #").unwrap().parse().unwrap();
            assert_eq!(answer.matches("refused").count(), 3);
            assert!(
                number == next || was_told,
                "{number} follows {next} silently"
            );
            (next, was_told) = (number + 1, false);
        }
    }
    assert!(next == 150 || was_told);
    assert_eq!(reply(&mut console, "1h"), "ok 1h AH 1");
}

#[test]
fn random_play_is_undone_through_each_earlier_position() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut console, mut position) = (started(), deal(8321));
    let outcome = Solver::default().solve(&position);
    // The start of a win makes room, so that the game goes on and reaches every kind of move.
    let mut opening = outcome.win().unwrap()[..40].iter().copied();
    let mut earlier = Vec::new();
    while earlier.len() < 270 {
        let is_home = |step: &Move| step.dest == Location::Home;
        let goes_home = random.usize(..12) == 0;
        let moves = position
            .legal_moves()
            .filter(|it| goes_home || !is_home(it));
        let step =
            (opening.next()).unwrap_or_else(|| random.choice(Vec::from_iter(moves)).unwrap());
        earlier.push((position.clone(), step));
        let card = position.play(step).unwrap();
        let expected = format!("ok {step} {card} {}", earlier.len());
        assert_eq!(reply(&mut console, step.to_string()), expected);
    }
    let undone = &earlier[earlier.len() - 256..];
    assert!(
        undone
            .iter()
            .filter(|(_, it)| it.dest == Location::Home)
            .count()
            > 8
    );
    for (before, step) in undone.iter().rev() {
        assert!(reply(&mut console, "u").starts_with(&format!("undone {step}")));
        assert_eq!(console.position().as_ref(), Ok(before));
    }
    assert_eq!(reply(&mut console, "u"), "error nothing_to_undo");
    assert!(reply(&mut console, "s").ends_with("# moves 14"));
}

#[test]
fn every_pair_of_places_gets_the_rules_answer() {
    let mut position = deal(1);
    let outcome = Solver::default().solve(&position);
    for &step in &outcome.win().unwrap()[..45] {
        position.play(step).unwrap();
    }
    let mut link = Link::over(Console::new()).unwrap();
    link.load(&position).unwrap();
    let moves = Vec::from_iter(Move::all());
    for (&step, answer) in moves.iter().zip(link.play(&moves).unwrap()) {
        assert_eq!(answer.card, position.exposed(step.source), "{step}");
        assert_eq!(answer.refusal, position.play(step).err(), "{step}");
    }
    assert_eq!(link.show().unwrap().position, position);
}
