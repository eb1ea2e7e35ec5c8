//! `sim::Solver`, which replays each win on the rules.

use std::num::NonZero;
use std::time::Duration;

use freecell_hdl::sim::{Search, Solver};
use freecell_hdl::solver::freecell::{CellCount, Location, Position, parse_moves};
use freecell_hdl::solver::{Limit, Limits};

use super::bench::TABLES;
use crate::support::games::{self, deal};
use crate::support::on_every_core;

fn within(budget: u32) -> Solver {
    Solver::default().with_budget(NonZero::new(budget).unwrap())
}

/// The first deal that has no legal move once four cards are in the cells.
pub fn dead_end() -> Position {
    let fill_cells = |number| {
        let mut position = deal(number);
        for step in parse_moves("1a 2b 3c 4d").unwrap() {
            position.play(step).unwrap();
        }
        position
    };
    let is_dead = |it: &Position| it.legal_moves().next().is_none();
    (1..).map(fill_cells).find(is_dead).unwrap()
}

#[test]
fn either_table_wins_the_first_deals() {
    for solver in TABLES.map(Solver::new) {
        for number in 1..=5 {
            assert!(solver.solve(&deal(number)).unwrap().win.is_some());
        }
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn a_thousand_deals_are_won_soon_and_shortly() {
    let (numbers, solver) = (Vec::from_iter(1..=1000), Solver::default());
    let mut searches = on_every_core(&numbers, |&it| solver.solve(&deal(it)).unwrap());
    searches.sort_by_key(|it| it.cycles);
    assert!(searches[500].cycles <= 11_000);
    searches.retain(|it| it.win.is_some());
    let mean = |of: fn(&Search) -> usize| searches.iter().map(of).sum::<usize>() / searches.len();
    assert!(searches.len() >= 997);
    assert!(mean(|it| it.cycles as usize) <= 100_000);
    assert!(mean(|it| it.win.as_ref().unwrap().len()) <= 140);
}

#[test]
fn it_wins_from_the_middle_of_a_game_and_from_odd_boards() {
    let mut starts = Vec::from_iter(games::corner_cases().into_iter().map(|it| it.start));
    for game in [games::nineteen_card_column(), games::generated(2)] {
        let mut position = game.start;
        for (number, code) in game.stream.into_iter().enumerate() {
            if position.play(code.into()).is_ok() && number % 4 == 3 {
                starts.push(position.clone());
            }
        }
    }
    for start in starts {
        let win = Solver::default().solve(&start).unwrap().win;
        assert_eq!(win.map(|it| it.is_empty()), Some(start.is_won()), "{start}");
    }
}

#[test]
fn it_gives_up_when_its_budget_is_spent_and_no_sooner() {
    for (start, budget) in [(dead_end(), 3000), (deal(11_982), 100_000), (deal(1), 1)] {
        let search = within(budget).solve(&start).unwrap();
        assert_eq!((search.win, search.cycles), (None, budget));
        assert_eq!(search.limit, None);
    }
    let won = Solver::default().solve(&deal(2)).unwrap();
    assert_eq!(within(won.cycles).solve(&deal(2)).unwrap(), won);
    assert_eq!(within(won.cycles - 1).solve(&deal(2)).unwrap().win, None);
}

#[test]
fn it_fills_only_the_cells_that_it_may() {
    let start: Position = "
        Foundations: H-T D-9 S-9 C-K
        : JH QH\n: KH\n: TD KD\n: JD QD\n: TS KS\n: JS QS\n:\n:"
        .parse()
        .unwrap();
    for count in 0..=4 {
        let cells = CellCount::new(count).unwrap();
        let fewer = start.clone().with_cells(cells).unwrap();
        let search = within(50_000).solve(&fewer).unwrap();
        assert!(search.win.is_some() && search.cells == cells);
        assert_eq!(within(50_000).with_cells(cells).solve(&start), Ok(search));
    }
    let three = Solver::default().with_cells(CellCount::new(3).unwrap());
    let win = three.solve(&deal(2)).unwrap().win.unwrap();
    let cells = win.iter().filter_map(|step| match step.dest {
        Location::Cell(cell) => Some(cell.index()),
        _ => None,
    });
    assert_eq!(cells.max(), Some(2));
}

#[test]
fn a_limit_ends_the_simulation() {
    let [mut time, mut states] = [Limits::default(); 2];
    (time.timeout, states.max_states) = (Some(Duration::from_millis(1)), Some(100));
    for (limits, limit) in [(time, Limit::Time), (states, Limit::States)] {
        let solver = within(u32::MAX).with_limits(limits);
        let search = solver.solve(&deal(11_982)).unwrap();
        assert_eq!((search.win, search.limit), (None, Some(limit)));
        assert!(limit != Limit::States || search.states == 100);
    }
}
