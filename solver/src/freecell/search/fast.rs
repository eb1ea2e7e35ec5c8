//! Any win, or a proof that there is none: best-first search that ends only when every position
//! has been tried.

use super::packed::cards::slot;
use super::packed::{CardSet, Layout, Step};
use super::score::{Dealt, Weights};
use super::tree::{Branch, Tree};
use super::{Line, twin_blind};
use crate::search::{BucketQueue, Budget, Limit, Table};

const WEIGHTS: Weights = Weights {
    detour: 7,
    in_play: 17,
    last_suit: 28,
    over_lower: 16,
    rank_gap: 7,
    over_wanted: 10,
    column: 45,
    low_base: 4,
    cell_rank: 5,
    stranded: 33,
    cramped: [78, 37, 0, 0],
    safe_card: 34,
};

/// After this many states the search tries the quicker proof that there is no win, for as many
/// again. If that settles nothing, it tries at four times as many, and so on.
const FIRST_DOUBT: u64 = 50_000;

/// A win; `None` if there is none.
pub fn search(start: &Layout, budget: &Budget) -> Result<Option<Line>, Limit> {
    let dealt = Dealt::new(start);
    let mut tree = Tree::new(*start, WEIGHTS.burdens(start), budget)?;
    let mut seen = Table::new(budget);
    let mut open = BucketQueue::new(budget);
    let mut boredom = Boredom::new();
    let mut next_doubt = FIRST_DOUBT;
    loop {
        if budget.states() >= next_doubt {
            next_doubt = match twin_blind::can_win(start, next_doubt, budget)? {
                Some(false) => return Ok(None),
                Some(true) => u64::MAX,
                None => 4 * next_doubt,
            };
        }
        let (parent, node) = tree.newest();
        seen.add(node.layout.key(), ())?;
        let forecast = WEIGHTS.forecast(&dealt, &node.layout, &node.notes);
        let unmoved = node.layout.unmoved();
        node.layout.each_step(
            #[inline(always)]
            |step, parked| {
                let unmoved = unmoved & !(parked | CardSet::only(step.card));
                let score = forecast.after(step, parked) + boredom.with(step, unmoved);
                // Neighbouring scores share a bucket, which halves the queue's scanning.
                open.push(score.max(0) as usize / 2, Branch { parent, step })
            },
        )?;
        loop {
            let Some(branch) = open.pop() else {
                return Ok(None);
            };
            let node = tree.grow(branch, |burdens, transfer| {
                WEIGHTS.follow(burdens, transfer)
            })?;
            if node.layout.is_won() {
                let detours = node.layout.detours();
                let steps = tree.line(branch);
                return Ok(Some(Line { steps, detours }));
            }
            if !seen.contains(node.layout.key()) {
                boredom.note(branch.step, node.layout.unmoved());
                break;
            }
            tree.discard_newest();
            budget.tick()?;
        }
    }
}

/// A search that trusts its score can spend most of its time shuffling the loose cards of one
/// hopeless position. So whatever it has tried often is made to look worse.
struct Boredom {
    /// By a digest of the unmoved cards, how many positions had them.
    visits: [u32; 1024],
    /// By card and the low bits of its new support, how often that move led somewhere new.
    plays: [[u32; 4]; 64],
}

impl Boredom {
    const FIRST_VISIT: i32 = 22;
    const EACH_VISIT: i32 = 8;
    const DOUBLING_OF_PLAYS: i32 = 32;

    fn new() -> Self {
        Self {
            visits: [0; 1024],
            plays: [[0; 4]; 64],
        }
    }

    #[inline(always)]
    fn note(&mut self, step: Step, unmoved: CardSet) {
        let plays = &mut self.plays[slot(step.card)][usize::from(step.support % 4)];
        for count in [&mut self.visits[unmoved.digest()], plays] {
            *count += 1;
        }
    }

    #[inline(always)]
    fn with(&self, step: Step, unmoved: CardSet) -> i32 {
        // The charge levels off, to keep the queue's buckets few.
        let visits = match self.visits[unmoved.digest()] {
            few @ ..256 => few as i32,
            many => 64 * (many.ilog2() as i32 - 4),
        };
        let plays = self.plays[slot(step.card)][usize::from(step.support % 4)];
        Self::FIRST_VISIT * i32::from(visits > 0)
            + Self::EACH_VISIT * visits
            + Self::DOUBLING_OF_PLAYS * (plays + 1).ilog2() as i32
    }
}
