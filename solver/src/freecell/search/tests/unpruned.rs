//! Searches that are too plain to be wrong.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use rustc_hash::FxHashSet;

use crate::Rank;
use crate::freecell::search::packed::cards::number_of;
use crate::freecell::search::packed::{CardSet, Layout, Packing};
use crate::freecell::{CellCount, Location, Move, Position};

/// A position, but for the order of its columns and of its cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unordered {
    columns: Vec<Vec<u8>>,
    in_cells: Vec<u8>,
}

impl Unordered {
    fn new(columns: impl Iterator<Item = Vec<u8>>, in_cells: impl Iterator<Item = u8>) -> Self {
        let (mut columns, mut in_cells) = (Vec::from_iter(columns), Vec::from_iter(in_cells));
        columns.sort();
        in_cells.sort();
        Self { columns, in_cells }
    }

    pub fn of_layout(layout: &Layout<impl Packing>) -> Self {
        let cards = |column| layout.column(column).map(|(card, _)| card).collect();
        Self::new(layout.columns().map(cards), layout.in_cells())
    }

    pub fn of_position(position: &Position) -> Self {
        let cards = |column| {
            position
                .column(column)
                .iter()
                .rev()
                .copied()
                .map(number_of)
                .collect()
        };
        let in_cells = position
            .rules()
            .shown_cells()
            .filter_map(|cell| position.cell(cell));
        Self::new(
            position.rules().columns().map(cards),
            in_cells.map(number_of),
        )
    }
}

/// Dijkstra's search. The outer `None` is for too many positions, and the inner for no win.
pub fn cheapest<P, K: Hash + Eq>(
    start: P,
    key: impl Fn(&P) -> K,
    is_won: impl Fn(&P) -> bool,
    children: impl Fn(&P) -> Vec<(P, u32)>,
    most_positions: usize,
) -> Option<Option<u32>> {
    let mut reached = vec![start];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    let mut done = FxHashSet::default();
    while let Some((Reverse(cost), index)) = open.pop() {
        if is_won(&reached[index]) {
            return Some(Some(cost));
        } else if done.len() > most_positions {
            return None;
        } else if done.insert(key(&reached[index])) {
            for (child, price) in children(&reached[index]) {
                open.push((Reverse(cost + price), reached.len()));
                reached.push(child);
            }
        }
    }
    Some(None)
}

pub fn detours(moves: &[Move]) -> u32 {
    moves
        .iter()
        .filter(|step| step.dest != Location::Home)
        .count() as u32
}

/// Tries every move that the plain rules accept, and forces none.
pub fn fewest_detours(start: &Position, cells: CellCount) -> Option<Option<u32>> {
    const MOST_POSITIONS: usize = 1000;
    let key = |position: &Position| {
        let closed = start
            .rules()
            .shown_cells()
            .filter(|&cell| !cells.allows(cell));
        let closed: Vec<_> = closed.map(|cell| position.cell(cell)).collect();
        (Unordered::of_position(position), closed)
    };
    // A blocked card must make a detour. Paying for it in advance changes no win's total, and
    // brings the search to a win sooner.
    let children = |position: &Position| {
        let is_allowed = |step: &Move| !matches!(step.dest, Location::Cell(c) if !cells.allows(c));
        let play = |step: Move| {
            let mut child = position.clone();
            child.play(step).unwrap();
            let price = detours(&[step]) + blocked(&child) - blocked(position);
            (child, price)
        };
        let moves = position.legal_moves().filter(is_allowed);
        moves.map(play).collect()
    };
    let cost = cheapest(
        start.clone(),
        key,
        Position::is_won,
        children,
        MOST_POSITIONS,
    )?;
    Some(cost.map(|cost| cost + blocked(start)))
}

/// How many cards lie over a lower one of their own suit.
fn blocked(position: &Position) -> u32 {
    let mut count = 0;
    for column in position.rules().columns() {
        let mut lowest = [Rank::KING; 4];
        for card in position.column(column) {
            let lowest = &mut lowest[card.suit().index()];
            count += u32::from(card.rank() > *lowest);
            *lowest = card.rank().min(*lowest);
        }
    }
    count
}

/// The easier game of the bound: every order of the suits, paying for each card in the way.
pub fn fewest_with_endless_cells(layout: &Layout<impl Packing>) -> u32 {
    let mut beneath = [CardSet::NONE; 256];
    for (card, spot) in layout.columns().flat_map(|column| layout.column(column)) {
        beneath[usize::from(card)] = spot.beneath;
    }
    // By the cards that are home, the fewest parked on the way there.
    let mut layer = rustc_hash::FxHashMap::from_iter([(layout.home(), 0)]);
    for _ in !layout.home() & CardSet::ALL {
        for (home, parked) in std::mem::take(&mut layer) {
            for next in home.successors() & !home {
                let was_parked = beneath[usize::from(next)].meets(home);
                let fewest = layer.entry(home | CardSet::only(next)).or_insert(u32::MAX);
                *fewest = (*fewest).min(parked + u32::from(was_parked));
            }
        }
    }
    layer[&CardSet::ALL]
}
