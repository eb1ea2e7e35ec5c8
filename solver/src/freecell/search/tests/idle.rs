//! Each step that is dropped for moving an idle card, against the plain rules.

use super::super::minimal::idle::IdleCards;
use super::super::packed::{AT_HOME, IN_CELL, Transfer};
use super::*;
use crate::freecell::Location;

/// Takes each card to its destination from wherever it is, unless it is there already.
fn played<'a>(start: &Position, line: impl Iterator<Item = &'a Transfer>) -> Option<Unordered> {
    let (mut position, rules) = (start.clone(), start.rules());
    let cells = Vec::from_iter(
        rules
            .shown_cells()
            .take(rules.cells.get())
            .map(Location::Cell),
    );
    let columns = Vec::from_iter(rules.columns().map(Location::Column));
    for &Transfer { card, dest, .. } in line {
        let holds = |it: Location, card| position.exposed(it).map(number_of) == card;
        let source = *columns
            .iter()
            .chain(&cells)
            .find(|&&it| holds(it, Some(card)))?;
        let dest = match dest {
            AT_HOME => Location::Home,
            IN_CELL if cells.contains(&source) => source,
            IN_CELL => *cells.iter().find(|&&it| holds(it, None))?,
            column => columns[usize::from(column)],
        };
        if source != dest {
            position.play(Move { source, dest }).ok()?;
        }
    }
    Some(Unordered::of_position(&position))
}

#[test]
fn a_line_that_moves_an_idle_card_has_a_move_that_can_be_left_out() {
    let (mut random, mut dropped) = (Rng::with_seed(3), 0);
    for (number, rules) in (1..=700).zip(Vec::from_iter(Rules::named()).into_iter().cycle()) {
        let deal = Deal::Numbered(DealNumber::new(number).unwrap());
        let start = deal.start(rules).unwrap();
        let (mut layout, mut line) = (Layout::new(rules, &start, rules.cells), Vec::new());
        layout.play_safe_cards(&mut |it| line.push(it));
        let mut idle = IdleCards::new(layout.free_cells());
        for _ in 0..30 {
            let is_dropped = |&(step, parked): &_| idle.is_moved_by(step, parked);
            let (needless, others): (Vec<_>, Vec<_>) =
                steps(&layout).into_iter().partition(is_dropped);
            for (step, _) in needless {
                let (mut end, mut last) = (layout, Vec::new());
                end.play(step, &mut |it| last.push(it));
                let without = |at: usize| {
                    // If the card is parked, that must now come before its column is cleared.
                    let mut last = last.clone();
                    last.sort_by_key(|it| (it.card, it.dest) != (line[at].card, IN_CELL));
                    played(
                        &start,
                        line[..at].iter().chain(&line[at + 1..]).chain(&last),
                    )
                };
                let end = Some(Unordered::of_layout(&end));
                assert!(
                    (0..line.len()).rev().any(|at| without(at) == end),
                    "deal {number}"
                );
                dropped += 1;
            }
            // A walk that parks little lasts longer.
            let choices = [(); 2].map(|()| random.choice(&others));
            let Some(&(step, _)) = choices.into_iter().flatten().min_by_key(|it| it.1.len()) else {
                break;
            };
            layout.play(step, &mut |it| {
                line.push(it);
                idle.follow(it);
            });
        }
    }
    assert!(dropped >= 5000, "{dropped}");
}
