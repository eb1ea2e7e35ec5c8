//! Any win, as soon as possible: a best-first search that keeps whole positions, and plays a step only
//! when its turn comes. It cuts corners and takes much memory, so it gives up on the hardest deals.

use std::num::NonZero;
use std::ops::ControlFlow::{self, Break, Continue};

use super::Line;
use super::packed::cards::slot;
use super::packed::{CardSet, IN_CELL, Layout, Packing, Step};
use super::score::{Dealt, StepWeights, Weights};
use super::tree::{Branch, Tree};
use crate::search::{BucketQueue, Budget, Key, Limit, List, hash, with_best_instructions};

pub const WEIGHTS: Weights = Weights {
    detour: -10,
    in_play: 74,
    over_lower: 33,
    dealt_gap: 12,
    moved_gap: 18,
    over_wanted: 20,
    column: 50,
    low_base: 6,
    cell_rank: 11,
    cell_wait: 0,
    stranded: 53,
    cramped: [136, 41, -27, -25, 0],
    step: StepWeights {
        safe_card: -60,
        playable_card: -65,
        from_cell: -82,
        parking: -42,
        clearing: 127,
        filling: -68,
    },
};

/// How many states each attempt may take. Most deals need only the first.
const STATES_PER_ATTEMPT: [usize; 6] = [175, 350, 700, 1400, 2800, 5600];

/// Neighbouring scores share a bucket, so that the queue has fewer to scan.
const SCORES_PER_BUCKET: usize = 16;

/// A win, if it soon finds one. It leaves out steps and positions, so finding none proves nothing.
pub fn search<P: Packing>(start: &Layout<P>, budget: &Budget) -> Result<Option<Line>, Limit> {
    // A restart, which still charges for the same moves, often wins at once where the last was stuck.
    let mut repeats = Repeats::new();
    for states in STATES_PER_ATTEMPT {
        let end = with_best_instructions(
            #[inline(always)]
            || attempt(start, states, &mut repeats, budget),
        );
        if let Break(win) = end? {
            return Ok(win);
        }
    }
    Ok(None)
}

/// It breaks with a win, or with none if it runs out of steps.
#[inline(always)]
fn attempt<P: Packing>(
    start: &Layout<P>,
    states: usize,
    repeats: &mut Repeats,
    budget: &Budget,
) -> Result<ControlFlow<Option<Line>>, Limit> {
    let dealt = Dealt::new(start);
    let mut tree = Tree::new(*start, WEIGHTS.burdens(start), states, budget)?;
    let mut seen = Seen::new(states, budget)?;
    let mut open = BucketQueue::new(budget);
    let mut last = LastStep::NONE;
    seen.insert(start.key());
    for _ in 0..states {
        budget.count_state()?;
        let (parent, node) = tree.newest();
        let forecast = WEIGHTS.forecast(&dealt, &node.layout, &node.notes);
        let unmoved = node.layout.unmoved();
        node.layout.each_likely_step(
            last.card,
            #[inline(always)]
            |step, parked| {
                let unmoved = unmoved & !(parked | CardSet::only(step.card));
                let score =
                    forecast.after(step, parked) + repeats.with(step, unmoved) + last.then(step);
                open.push(priority(score), Branch { parent, step })
            },
        )?;
        loop {
            let Some(branch) = open.pop() else {
                return Ok(Break(None));
            };
            let node = tree.grow(branch, |burdens, transfer| {
                WEIGHTS.follow(burdens, transfer)
            })?;
            if node.layout.is_won() {
                let (detours, steps) = (node.layout.detours(), tree.line());
                return Ok(Break(Some(Line { steps, detours })));
            }
            if seen.insert(node.layout.key()) {
                repeats.note_play(branch.step);
                repeats.note_visit(node.layout.unmoved());
                last = LastStep::new(branch.step);
                break;
            }
            tree.discard_newest();
        }
    }
    Ok(Continue(()))
}

#[inline(always)]
pub fn priority(score: i32) -> usize {
    score.max(0) as usize / SCORES_PER_BUCKET
}

/// A good step tends to carry on where the last one left off.
struct LastStep {
    card: CardSet,
    /// Columns, or `NO_COLUMN`.
    source: u8,
    dest: u8,
}

impl LastStep {
    const NO_COLUMN: u8 = u8::MAX;
    const NONE: Self = Self {
        card: CardSet::NONE,
        source: Self::NO_COLUMN,
        dest: Self::NO_COLUMN,
    };
    const DIGS_ON: i32 = -107;
    const BUILDS_ON: i32 = -49;
    const TAKES_DOWN: i32 = 88;

    #[inline(always)]
    fn new(step: Step) -> Self {
        let column = |place| {
            if place < IN_CELL {
                place
            } else {
                Self::NO_COLUMN
            }
        };
        Self {
            card: CardSet::only(step.card),
            source: column(step.source),
            dest: column(step.dest),
        }
    }

    /// What it adds to the score of the next.
    #[inline(always)]
    fn then(&self, next: Step) -> i32 {
        Self::DIGS_ON * i32::from(next.source == self.source)
            + Self::BUILDS_ON * i32::from(next.dest == self.dest)
            + Self::TAKES_DOWN * i32::from(next.source == self.dest)
    }
}

/// A bit for each position's hash. It takes at most one new position in 128 for an old one.
struct Seen<'a>(List<'a, u64>);

impl<'a> Seen<'a> {
    fn new(states: usize, budget: &'a Budget) -> Result<Self, Limit> {
        let mut words = List::new(budget);
        words.pad((2 * states).next_power_of_two(), 0)?;
        Ok(Self(words))
    }

    /// Whether it was new.
    #[inline(always)]
    fn insert(&mut self, key: impl Key) -> bool {
        let hash = hash(key.class()) as usize;
        let (word, bit) = ((hash / 64) & (self.0.len() - 1), 1 << (hash % 64));
        let was_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        was_new
    }
}

/// A search that trusts its score can spend most of its time shuffling the loose cards of one
/// hopeless position. So whatever it has tried often is made to look worse.
struct Repeats {
    /// By a digest of the unmoved cards, the charge for the positions that had them.
    visits: [u16; Self::DIGESTS],
    /// By card and the low bits of its new support, how often that move led somewhere new, plus 1.
    plays: [[NonZero<u32>; 4]; 64],
}

impl Repeats {
    const DIGESTS: usize = 1024;
    const FIRST_VISIT: i32 = 77;
    const EACH_VISIT: i32 = 32;
    /// The charge levels off, to keep the queue's buckets few.
    const MOST_FOR_VISITS: u16 = 8000;
    const DOUBLING_OF_PLAYS: i32 = 53;

    fn new() -> Self {
        Self {
            visits: [0; _],
            plays: [[NonZero::<u32>::MIN; 4]; 64],
        }
    }

    #[inline(always)]
    fn note_play(&mut self, step: Step) {
        let plays = &mut self.plays[slot(step.card)][usize::from(step.support % 4)];
        *plays = plays.saturating_add(1);
    }

    #[inline(always)]
    fn note_visit(&mut self, unmoved: CardSet) {
        let charge = &mut self.visits[CardSet::digest(&[unmoved], Self::DIGESTS)];
        let more = Self::EACH_VISIT + Self::FIRST_VISIT * i32::from(*charge == 0);
        *charge = (*charge + more as u16).min(Self::MOST_FOR_VISITS);
    }

    #[inline(always)]
    fn with(&self, step: Step, unmoved: CardSet) -> i32 {
        let plays = self.plays[slot(step.card)][usize::from(step.support % 4)];
        i32::from(self.visits[CardSet::digest(&[unmoved], Self::DIGESTS)])
            + Self::DOUBLING_OF_PLAYS * plays.ilog2() as i32
    }
}
