//! The solver on whole deals. The tests of its pruning rules stand beside the search.

use std::time::Duration;

use freecell_hdl_solver::freecell::{
    CellCount, DealNumber, Location, Lookahead, Mode, Move, Position, Solver,
};
use freecell_hdl_solver::{Card, Limit, Limits, Outcome, Verdict};

fn deal(number: u64) -> Position {
    Position::deal(DealNumber::new(number).unwrap())
}

fn lookahead(depth: u8) -> Mode {
    let mut settings = Lookahead::default();
    settings.depth = depth;
    Mode::Lookahead(settings)
}

/// The length of the outcome's win, once it has won on the plain rules.
#[track_caller]
fn replayed_length(mut position: Position, outcome: &Outcome<Move>) -> usize {
    let moves = outcome.win().expect("a win");
    for &step in moves {
        position.play(step).unwrap();
    }
    assert!(position.is_won());
    moves.len()
}

fn length(mode: Mode, number: u64) -> usize {
    replayed_length(deal(number), &Solver::new(mode).solve(&deal(number)))
}

fn within(mode: Mode, number: u64, set: impl FnOnce(&mut Limits)) -> Outcome<Move> {
    let mut limits = Limits::default();
    set(&mut limits);
    Solver::new(mode).with_limits(limits).solve(&deal(number))
}

#[test]
fn fast_wins_average_at_most_125_moves() {
    let numbers = (1..2000).chain([DealNumber::MAX.get()]);
    let total: usize = numbers.map(|number| length(Mode::Fast, number)).sum();
    assert!(total <= 125 * 2000, "{total}");
}

#[test]
fn short_wins_are_within_three_moves_of_the_shortest() {
    // The shortest lengths are Sukegawa and Hoki's.
    for (number, fewest) in [(2, 75), (3, 73), (6, 79), (7, 76), (8, 75), (8321, 77)] {
        assert!(length(Mode::Short, number) <= fewest + 3, "deal {number}");
        let outcome = Solver::new(Mode::Minimal).solve(&deal(number));
        assert_eq!(replayed_length(deal(number), &outcome), fewest);
        assert_eq!((outcome.minimal, outcome.lower_bound), (true, fewest));
    }
}

#[test]
fn the_eight_lost_deals_of_the_first_million_are_unsolvable() {
    // Shlomi Fish's list.
    for number in [
        11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948,
    ] {
        for mode in [Mode::Fast, Mode::Short, Mode::Minimal] {
            let outcome = Solver::new(mode).solve(&deal(number));
            assert_eq!(outcome.verdict, Verdict::Unsolvable, "deal {number}");
        }
    }
}

#[test]
fn fewer_cells_win_fewer_deals_and_the_other_cells_stay_empty() {
    // From Theodore Pringle's table.
    for (number, fewest_cells) in [(1, 3), (2, 1), (3, 2), (164, 0)] {
        for count in 0..=4 {
            let cells = CellCount::new(count).unwrap();
            let outcome = Solver::default().with_cells(cells).solve(&deal(number));
            assert_eq!(outcome.verdict == Verdict::Unsolvable, count < fewest_cells);
            for step in outcome.win().unwrap_or_default() {
                assert!(!matches!(step.dest, Location::Cell(cell) if cell.index() >= count));
            }
        }
    }
}

fn fast_within(states: u64, number: u64, cells: usize) -> Outcome<Move> {
    let mut limits = Limits::default();
    limits.max_states = Some(states);
    let solver = Solver::new(Mode::Fast).with_limits(limits);
    let cells = CellCount::new(cells).unwrap();
    solver.with_cells(cells).solve(&deal(number))
}

#[test]
fn a_lost_game_with_countless_ways_to_stack_its_twins_is_decided() {
    assert_eq!(fast_within(1_000_000, 3628, 1).verdict, Verdict::Unsolvable);
}

/// Without the charge for swaps of twins, each takes over five million states.
#[test]
fn a_win_is_found_past_countless_ways_to_stack_twins() {
    for (number, cells) in [(1724, 1), (2969, 1), (9499, 1), (4085, 2)] {
        let outcome = fast_within(1_000_000, number, cells);
        assert!(outcome.win().is_some(), "{number}: {outcome}");
    }
}

/// Without the turns that ignore that charge, it takes over four million.
#[test]
fn a_win_that_needs_many_swaps_of_twins_is_found() {
    assert!(fast_within(2_000_000, 94_717_719, 4).win().is_some());
}

#[test]
fn every_position_of_a_shortest_win_is_one_move_nearer() {
    let solver = Solver::new(Mode::Minimal);
    let mut position = deal(3);
    let outcome = solver.solve(&position);
    for (left, &step) in (0..73).rev().zip(outcome.win().unwrap()) {
        position.play(step).unwrap();
        let rest = solver.solve(&position);
        assert_eq!(
            (replayed_length(position.clone(), &rest), rest.minimal),
            (left, true)
        );
    }
}

#[test]
fn a_whole_deck_in_one_column_is_searched() {
    let mut deck: Vec<Card> = Card::all().collect();
    deck.reverse();
    deck.swap(50, 51);
    let mut columns: [Vec<Card>; 8] = Default::default();
    columns[4] = deck;
    let position = Position::new(columns, Default::default(), Default::default()).unwrap();
    for mode in [Mode::Fast, Mode::Short, Mode::Minimal, lookahead(2)] {
        let outcome = Solver::new(mode).solve(&position);
        let length = replayed_length(position.clone(), &outcome);
        assert!(length == 53 || !matches!(mode, Mode::Short | Mode::Minimal));
    }
}

#[test]
fn lookahead_wins_more_as_it_looks_further_and_never_says_unsolvable() {
    let wins = |depth| {
        let outcomes = (1..=10).map(|number| Solver::new(lookahead(depth)).solve(&deal(number)));
        outcomes.filter(|outcome| outcome.win().is_some()).count()
    };
    assert_eq!(wins(0), 0);
    assert!(wins(2) < wins(6));
    let lost = Solver::new(lookahead(6)).solve(&deal(11982));
    assert_eq!((lost.verdict, lost.limit), (Verdict::Unknown, None));
}

#[test]
fn a_search_that_is_cut_short_before_a_win_claims_nothing() {
    for mode in [Mode::Fast, Mode::Short, Mode::Minimal, lookahead(6)] {
        let by_states = within(mode, 11982, |limits| limits.max_states = Some(1000));
        assert_eq!(by_states.states, 1000);
        for (outcome, limit) in [
            (by_states, Limit::States),
            (
                within(mode, 11982, |limits| limits.max_memory = 20_000),
                Limit::Memory,
            ),
            (
                within(mode, 11982, |limits| limits.timeout = Some(Duration::ZERO)),
                Limit::Time,
            ),
        ] {
            assert_eq!(
                (outcome.verdict, outcome.limit),
                (Verdict::Unknown, Some(limit))
            );
        }
    }
}

#[test]
fn a_proof_that_is_cut_short_keeps_its_win_and_its_bound() {
    const FEWEST: usize = 87;
    let mut last_bound = 0;
    for states in [5_000, 400_000] {
        let outcome = within(Mode::Minimal, 1, |limits| limits.max_states = Some(states));
        assert!(replayed_length(deal(1), &outcome) >= FEWEST);
        assert_eq!(
            (outcome.minimal, outcome.limit),
            (false, Some(Limit::States))
        );
        assert!((last_bound + 1..FEWEST).contains(&outcome.lower_bound));
        last_bound = outcome.lower_bound;
    }
}

#[test]
fn too_little_memory_for_the_beam_still_gives_a_short_win_and_a_proof() {
    let [short, minimal] = [Mode::Short, Mode::Minimal]
        .map(|mode| within(mode, 2, |limits| limits.max_memory = 4 << 20));
    assert_eq!(short.limit, Some(Limit::Memory));
    assert!(replayed_length(deal(2), &short) <= 80);
    assert_eq!(
        (replayed_length(deal(2), &minimal), minimal.minimal),
        (75, true)
    );
}

#[test]
fn a_limit_that_is_not_reached_changes_nothing() {
    let unlimited = within(Mode::Minimal, 2, |_| ());
    let limited = within(Mode::Minimal, 2, |limits| {
        limits.max_states = Some(unlimited.states);
        limits.max_memory = 100 << 20;
        limits.timeout = Some(Duration::MAX);
    });
    assert_eq!(limited, unlimited);
}
