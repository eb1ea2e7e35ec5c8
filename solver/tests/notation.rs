//! Boards and move streams, read as users write them.

use freecell_hdl_solver::freecell::{Cell, DealNumber, Move, Position, format_moves, parse_moves};

const ENDGAME: &str = "\
Foundations: H-9 D-T S-T C-J
Freecells: -- KC -- KS
1: KH QS
2: JH
3: KD JS
4: QH TH
5:
6: QC QD
7: JD
8:
";

fn error(board: &str) -> String {
    board.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn every_position_of_a_game_reads_back_from_its_picture() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let mut position = Position::deal(DealNumber::new(random.u64(1..1 << 33)).unwrap());
        for _ in 0..60 {
            assert_eq!(position.to_string().parse(), Ok(position.clone()));
            let legal: Vec<Move> = position.legal_moves().collect();
            if let Some(step) = random.choice(legal) {
                position.play(step).unwrap();
            }
        }
    }
}

#[test]
fn the_spelling_of_a_board_does_not_matter() {
    let unnumbered = (1..=8).fold(ENDGAME.to_string(), |board, column| {
        board.replace(&format!("\n{column}:"), "\n:")
    });
    for board in [
        unnumbered,
        ENDGAME.to_lowercase(),
        ENDGAME.replace("TH", "10H").replace("-T", "-10"),
        ENDGAME.replace("Foundations", "Founds"),
        ENDGAME.replace("Freecells", "FC").replace("--", "-"),
        ENDGAME.replace('\n', "\r\n"),
        ENDGAME.replace('\n', "\r"),
        ENDGAME.replace('\n', " # a remark\n\n"),
        ENDGAME.replace(' ', "\t"),
        ENDGAME.replace(' ', "\u{a0}"),
        ENDGAME.replace(' ', ","),
        format!("\u{feff}{}", ENDGAME.trim_end()),
    ] {
        assert_eq!(board.parse::<Position>().unwrap().to_string(), ENDGAME);
    }
}

#[test]
fn a_blank_field_is_an_empty_cell() {
    let board = ENDGAME.replace(" -- KC -- KS", "      KC      KS");
    let position: Position = board.parse().unwrap();
    let filled: Vec<bool> = Cell::all().map(|c| position.cell(c).is_some()).collect();
    assert_eq!(filled, [false, true, false, true]);
}

#[test]
fn a_bad_board_names_the_line_and_the_cause() {
    for (from, to, message) in [
        ("7: JD", "7: JH", "line 9: JH is repeated: line 4 has it"),
        ("7: JD", "7: JD 9H", "line 9: 9H is repeated: line 1 has it"),
        ("7: JD", "7:", "line 10: the board ends here, missing JD"),
        ("7: JD", "7: JX", "line 9: unknown card 'JX'"),
        ("7: JD", "8: JD", "line 9: expected column 7 here"),
        ("8:\n", "", "line 9: the board ends after 7 of its 8"),
        ("8:\n", "8:\n:\n", "line 11: a ninth column"),
        ("8:\n", "8:\nFC:\n", "line 11: a second 'FC' line"),
        ("Freecells", "Cells", "line 2: unknown label 'Cells'"),
        ("H-9", "H9", "line 1: unknown foundation 'H9'"),
        ("C-J", "C-J H-0", "line 1: the foundation of suit H is"),
        ("-- KS", "-- KS --", "line 2: more than four free cells"),
        ("-- KC -- KS", "KC      KS", "line 2: cannot tell which"),
    ] {
        let error = error(&ENDGAME.replace(from, to));
        assert!(error.starts_with(message), "{error}");
    }
    assert!(error("").starts_with("line 1: the board ends after 0"));
}

#[test]
fn a_message_shows_a_bad_word_briefly_and_without_control_characters() {
    let message = error(&format!("\u{1b}[2J{}", "x".repeat(10_000)));
    assert!(message.len() < 200, "{message}");
    assert!(!message.contains('\u{1b}'), "{message}");
}

#[test]
fn a_stream_reads_back_and_a_bad_move_names_its_line() {
    let moves: Vec<Move> = Move::all().collect();
    assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
    assert_eq!(parse_moves("# nothing yet\n"), Ok(vec![]));
    let error = parse_moves("1h 2a # fine\n\n4b 3z")
        .unwrap_err()
        .to_string();
    assert!(error.starts_with("line 3: unknown move '3z'"), "{error}");
}

#[test]
fn a_damaged_board_is_refused_or_holds_one_deck() {
    let mut random = fastrand::Rng::with_seed(2);
    let alphabet: Vec<char> = "AT1029KHDSC:-# \t\r\n,é\u{feff}♥".chars().collect();
    let mut refused = 0;
    for _ in 0..20_000 {
        let mut letters: Vec<char> = ENDGAME.chars().collect();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..letters.len());
            let end = (start + random.usize(..3)).min(letters.len());
            letters.splice(start..end, random.choice(&alphabet).copied());
        }
        match String::from_iter(letters).parse::<Position>() {
            Ok(position) => assert_eq!(position.to_string().parse(), Ok(position)),
            Err(_) => refused += 1,
        }
    }
    assert!((10_000..20_000).contains(&refused), "{refused}");
}
