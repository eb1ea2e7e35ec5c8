//! The serial protocol, through the pins of the natively simulated console.

use std::collections::HashSet;

use crate::support::games::{deal, one_column};
use freecell_hdl::fpga::{Link, NoWin, load_line};
use freecell_hdl::sim::Console;
use freecell_hdl::solver::freecell::{Location, Move, Position, Solver, format_moves};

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

/// The one Microsoft deal below 32,000 that has no win.
const LOST_DEAL: &str = "deal 11982";

fn with_solver() -> Console {
    let mut console = Console::with_solver();
    console.exchange("");
    console
}

/// Plays the moves of `ok` lines on the rules, and gives how many there were.
fn replay(position: &mut Position, made_before: usize, said: &str) -> usize {
    let lines = said.strip_suffix("\nwon").unwrap().lines();
    for (count, line) in (made_before + 1..).zip(lines.clone()) {
        let step: Move = line[3..5].parse().unwrap();
        let card = position.play(step).unwrap();
        assert_eq!(line, format!("ok {step} {card} {count}"));
    }
    assert!(position.is_won());
    lines.count()
}

#[test]
fn hints_change_nothing_and_keep_to_the_win_that_solve_plays() {
    let (mut console, mut position) = (with_solver(), deal(8321));
    let mut followed = Vec::new();
    while !position.is_won() {
        let hint = reply(&mut console, "hint");
        let step: Move = hint[5..7].parse().unwrap();
        if followed.len() % 16 == 0 {
            assert!(reply(&mut console, "h1").starts_with("refused"));
            assert_eq!(reply(&mut console, "HI"), hint);
        }
        assert_eq!(console.position().as_ref(), Ok(&position));
        let card = position.play(step).unwrap();
        assert_eq!(hint, format!("hint {step} {card}"));
        followed.push(reply(&mut console, step.to_string()));
        assert!(followed.len() < 256);
    }
    reply(&mut console, "deal 8321");
    assert_eq!(reply(&mut console, "so"), followed.join("\n"));
}

#[test]
fn solve_wins_from_the_position_as_it_stands_and_can_be_undone() {
    let (mut console, mut position) = (with_solver(), deal(8321));
    // Each of these ends the win that the hint before it has found.
    for line in ["deal 1", &load_line(&position), "1h 4a 1d 2b", "undo"] {
        reply(&mut console, "hint");
        reply(&mut console, line);
        let mut fresh = with_solver();
        reply(&mut fresh, load_line(&console.position().unwrap()));
        assert_eq!(reply(&mut console, "hint"), reply(&mut fresh, "hint"));
    }
    for step in ["1h", "4a", "1d"] {
        position.play(step.parse().unwrap()).unwrap();
    }
    let before = position.clone();
    let length = replay(&mut position, 3, &reply(&mut console, "solve"));
    assert!(console.lamps().won);
    for line in ["hint", "solve"] {
        assert_eq!(reply(&mut console, line), "error already_won");
    }
    (0..length).for_each(|_| assert!(reply(&mut console, "u").starts_with("undone")));
    assert_eq!(console.position(), Ok(before));
}

#[test]
fn the_solver_gets_every_card_of_a_loaded_position_and_none_of_a_refused_one() {
    let mut console = with_solver();
    let ending =
        "Foundations: H-K C-9 D-K S-Q\nFreecells: - QC - KS\n: TC KC JC\n:\n:\n:\n:\n:\n:\n:";
    for mut position in [ending.parse().unwrap(), one_column().start] {
        reply(&mut console, load_line(&position));
        assert_eq!(reply(&mut console, "load 1: AH"), "error missing 2H");
        replay(&mut position, 0, &reply(&mut console, "solve"));
    }
}

#[test]
fn a_key_stops_a_long_search_and_is_not_lost() {
    let mut console = with_solver();
    let said = console.exchange("hint\r\n1h\r\n");
    assert!(said.starts_with("hint\r\nhint "), "{said}");
    assert!(said.ends_with("\r\n> 1h\r\nok 1h AH 1\r\n> "), "{said}");

    reply(&mut console, LOST_DEAL);
    let said = console.exchange("solve\r\n1a\r\n");
    assert_eq!(said, "solve\r\nerror stopped\r\n> 1a\r\nok 1a KC 1\r\n> ");
}

#[test]
fn the_end_of_its_own_line_does_not_stop_a_search() {
    let mut console = with_solver();
    reply(&mut console, LOST_DEAL);
    console.send(b"hint\r\n");
    (0..300_000).for_each(|_| console.clock());
    assert_eq!(console.take_received(), b"hint\r\n");
    assert_eq!(console.exchange("\n"), "error stopped\r\n> \r\n> ");
}

#[test]
fn the_new_commands_take_no_old_line_and_need_a_solver() {
    let mut without = started();
    let mut with = with_solver();
    for line in ["s", "sh", "h1", "hint 1h", "solve 617"] {
        assert_eq!(reply(&mut with, line), reply(&mut without, line));
    }
    let help = reply(&mut without, "h") + "\nhint names a move, solve plays a win";
    assert_eq!(reply(&mut with, "h"), help);
    for line in ["hint", "solve"] {
        assert_eq!(reply(&mut without, line), "error syntax (try help)");
    }
}

#[test]
fn a_link_gives_hints_and_wins_or_says_why_not() {
    let (mut link, mut position) = (Link::over(Console::with_solver()).unwrap(), deal(8321));
    let hint = link.hint().unwrap().unwrap();
    let played = link.solve().unwrap().unwrap();
    assert_eq!(
        (played[0].0, played[0].1.card),
        (hint.step, Some(hint.card))
    );
    for (step, answer) in played {
        assert_eq!(position.play(step).ok(), answer.card);
        assert_eq!(position.is_won(), answer.wins);
    }
    assert_eq!(link.hint().unwrap(), Err(NoWin::AlreadyWon));

    let mut link = Link::over(Console::new()).unwrap();
    assert_eq!(link.solve().unwrap(), Err(NoWin::NoSolver));
}
