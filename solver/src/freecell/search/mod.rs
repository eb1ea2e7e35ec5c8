//! Best-first search for a win.

mod layout;
mod score;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use super::{Move, Position};
use layout::{Layout, Placement};

/// How much work a search may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions to store before giving up.
    pub max_states: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_states: 3_000_000,
        }
    }
}

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These single-card moves win. They have been replayed on the rules.
    Solved(Vec<Move>),
    /// A complete search found no win.
    Unsolvable,
    /// A limit was reached first.
    Unknown,
}

/// The result of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What was found.
    pub verdict: Verdict,
    /// Whether the win is proved to be a shortest one.
    pub minimal: bool,
    /// How many positions were stored.
    pub states: usize,
}

/// Looks for a win. The same position and limits give the same outcome on any machine.
pub fn solve(start: &Position, limits: Limits) -> Outcome {
    let mut search = Search::default();
    let root = Layout::of(start);
    let verdict = search.run(root, start, limits);
    // Each card needs a move home, so a win of only those moves cannot be beaten.
    let minimal = matches!(&verdict, Verdict::Solved(moves) if moves.len() == root.cards_in_play());
    Outcome {
        verdict,
        minimal,
        states: search.seen.len(),
    }
}

/// How a stored layout was first reached.
#[derive(Clone, Copy)]
struct Arrival {
    parent: usize,
    placement: Placement,
    depth: u32,
}

#[derive(Default)]
struct Search {
    /// Whole layouts are the keys, so running out of them proves that there is no win.
    seen: IndexMap<Layout, Option<Arrival>, FxBuildHasher>,
    /// Indices into `seen`: the lowest cost first, and of those the newest.
    open: BinaryHeap<(Reverse<u32>, usize)>,
}

impl Search {
    fn run(&mut self, root: Layout, start: &Position, limits: Limits) -> Verdict {
        self.seen.insert(root, None);
        self.open.push((Reverse(0), 0));
        let mut placements = Vec::new();
        while let Some((_, parent)) = self.open.pop() {
            let (&layout, arrival) = self
                .seen
                .get_index(parent)
                .expect("open layouts are stored");
            if layout.cards_in_play() == 0 {
                return Verdict::Solved(self.line_to(parent, start));
            }
            let depth = arrival.map_or(0, |arrival| arrival.depth) + 1;
            layout.list_placements(&mut placements);
            for &placement in &placements {
                let child = layout.after(placement);
                let Entry::Vacant(slot) = self.seen.entry(child) else {
                    continue;
                };
                if slot.index() >= limits.max_states {
                    return Verdict::Unknown;
                }
                let cost = score::cost(&child, depth);
                self.open.push((Reverse(cost), slot.index()));
                slot.insert(Some(Arrival {
                    parent,
                    placement,
                    depth,
                }));
            }
        }
        Verdict::Unsolvable
    }

    /// The moves that reach a won layout, each one checked by the plain rules.
    fn line_to(&self, won: usize, start: &Position) -> Vec<Move> {
        let arrivals: Vec<Arrival> =
            std::iter::successors(self.seen[won], |arrival| self.seen[arrival.parent]).collect();
        let mut position = start.clone();
        let mut moves = Vec::new();
        for arrival in arrivals.iter().rev() {
            let step = arrival.placement.as_move(&position);
            position.play(step).expect("the search keeps to the rules");
            moves.push(step);
        }
        assert!(position.is_won(), "the search ends on a win");
        moves
    }
}
