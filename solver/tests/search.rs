//! The search, checked against the plain rules.

use std::collections::{BinaryHeap, HashSet};

use freecell_hdl_solver::freecell::{Cell, Column, DealNumber, Limits, Position, Verdict, solve};
use freecell_hdl_solver::{Card, Rank, Suit};

fn deal(number: u64) -> Position {
    Position::deal(DealNumber::new(number).unwrap())
}

#[test]
fn ordinary_deals_are_won() {
    for number in (1..=40).chain([8321, DealNumber::MAX.get()]) {
        let mut position = deal(number);
        let Verdict::Solved(moves) = solve(&position, Limits::default()).verdict else {
            panic!("deal {number} was not solved");
        };
        for step in moves {
            position.play(step).unwrap();
        }
        assert!(position.is_won(), "deal {number}");
    }
}

#[test]
fn the_eight_lost_deals_of_the_first_million_are_unsolvable() {
    // Shlomi Fish's list.
    for number in [
        11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948,
    ] {
        let outcome = solve(&deal(number), Limits::default());
        assert_eq!(outcome.verdict, Verdict::Unsolvable, "deal {number}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let mut limits = Limits::default();
    limits.max_states = 1000;
    let outcome = solve(&deal(11982), limits);
    assert_eq!((outcome.verdict, outcome.states), (Verdict::Unknown, 1000));
}

#[test]
fn only_a_win_of_nothing_but_moves_home_is_called_minimal() {
    for (column, length, minimal) in [("", 0, true), ("KH QH", 2, true), ("QH KH", 3, false)] {
        let hearts = if column.is_empty() { 'K' } else { 'J' };
        let board = format!(
            "Founds: H-{hearts} D-K S-K C-K\n:{column}{}",
            "\n:".repeat(7)
        );
        let outcome = solve(&board.parse().unwrap(), Limits::default());
        assert!(matches!(outcome.verdict, Verdict::Solved(moves) if moves.len() == length));
        assert_eq!(outcome.minimal, minimal, "{column}");
    }
}

/// Tries every legal move, forcing none. `None` if there are too many positions.
fn can_be_won(start: &Position) -> Option<bool> {
    let unordered = |position: &Position| {
        let mut columns: Vec<_> = Column::all().map(|c| position.column(c).to_vec()).collect();
        let mut cells: Vec<_> = Cell::all().map(|cell| position.cell(cell)).collect();
        columns.sort();
        cells.sort();
        (columns, cells)
    };
    let mut seen = HashSet::from([unordered(start)]);
    let mut reached = vec![start.clone()];
    let mut open = BinaryHeap::from([(0, 0)]);
    while let Some((_, index)) = open.pop() {
        let position = reached[index].clone();
        if position.is_won() {
            return Some(true);
        }
        for step in position.legal_moves() {
            let mut next = position.clone();
            next.play(step).unwrap();
            if seen.insert(unordered(&next)) {
                let tops = Suit::ALL.into_iter().filter_map(|suit| next.home(suit));
                open.push((tops.map(Rank::number).sum::<u8>(), reached.len()));
                reached.push(next);
            }
        }
        if seen.len() > 2_000 {
            return None;
        }
    }
    Some(false)
}

/// The cards above one rank, shuffled, with every free cell filled.
fn cramped_position(random: &mut fastrand::Rng) -> Position {
    let home = Rank::new(random.u8(0..8));
    let mut cards: Vec<Card> = Card::all().filter(|c| Some(c.rank()) > home).collect();
    random.shuffle(&mut cards);
    let cells = std::array::from_fn(|_| cards.pop());
    let columns = std::array::from_fn(|at| cards.iter().skip(at).step_by(8).copied().collect());
    Position::new(columns, cells, [home; 4]).unwrap()
}

#[test]
fn verdicts_agree_with_an_unpruned_search() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut won, mut lost) = (0, 0);
    for _ in 0..1000 {
        let position = cramped_position(&mut random);
        let Some(winnable) = can_be_won(&position) else {
            continue;
        };
        match solve(&position, Limits::default()).verdict {
            Verdict::Solved(_) if winnable => won += 1,
            Verdict::Unsolvable if !winnable => lost += 1,
            verdict => panic!("{verdict:?} for\n{position}"),
        }
    }
    assert!(won >= 100 && lost >= 20, "{won} won, {lost} lost");
}
