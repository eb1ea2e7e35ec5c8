//! A nearly shortest win: beam search. Positions are sorted into layers by the number of detours
//! that reach them, and only the most promising of each layer are played on.

use super::bound::{Bound, Tally};
use super::packed::{CardSet, Layout, Packing, Step};
use super::score::{Burdens, Dealt, StepWeights, Weights};
use super::tree::{Branch, Node, Tree};
use super::{Findings, Line};
use crate::search::{BucketQueue, Budget, Limit, Meter, Table, with_best_instructions};

/// How many positions of a layer are played on. Time and memory grow in step with it. The first
/// beam finds a win with which the second can prune.
const WIDTHS: [usize; 2] = [250, 2300];

const WEIGHTS: Weights = Weights {
    // It is the same throughout a layer.
    detour: 0,
    in_play: 22,
    over_lower: 7,
    dealt_gap: 8,
    moved_gap: 10,
    over_wanted: 9,
    column: 56,
    low_base: 4,
    cell_rank: 5,
    cell_wait: 3,
    stranded: 0,
    cramped: [95, 40, 12, 4, 0],
    step: StepWeights {
        safe_card: -15,
        playable_card: 0,
        from_cell: 0,
        parking: 0,
        clearing: 0,
        filling: 0,
    },
};
/// For each detour that the lower bound says is still to come.
const BOUND_WEIGHT: i32 = 75;
/// A beam fills up with variations of one idea. So a position is charged for each doubling of those
/// in its layer that have the same unmoved cards, and again if they also have the same cards home.
const SAME_UNMOVED: u16 = 40;
const SAME_HOME: u16 = 26;
/// So many digests tell those apart.
const KINDS: usize = 4096;
/// Keeps the scores of the last steps above zero.
const BASE_SCORE: i32 = 256;

#[derive(Clone, Copy)]
struct Notes {
    burdens: Burdens,
    tally: Tally,
}

#[derive(Clone, Copy)]
struct Candidate {
    branch: Branch,
    score: u16,
    /// The digests by which it counts as a variation of another.
    kinds: [u16; 2],
    /// What it was last charged for those. If that has risen much by its turn, it waits again.
    charge: u16,
}

struct Beam<'a, 'b, P: Packing> {
    width: usize,
    budget: &'a Budget,
    meter: Meter<'a>,
    bound: &'b mut Bound<'a>,
    dealt: Dealt,
    to_beat: u32,
    tree: Tree<'a, P, Notes>,
    seen: Table<'a, (), P::Key>,
    /// By the number of detours made.
    layers: Vec<BucketQueue<'a, Candidate>>,
}

/// Looks for a win that is shorter than the one that `findings` must have. If memory runs out it
/// tries narrower beams, and then reports that limit.
pub fn search<'a, P: Packing>(
    start: &Layout<P>,
    bound: &mut Bound<'a>,
    findings: &mut Findings,
    budget: &'a Budget,
) -> Result<(), Limit> {
    let at_start = bound.exact(start, &bound.start());
    findings.fewest_detours = findings.fewest_detours.max(at_start);
    let mut result = Ok(());
    for mut width in WIDTHS {
        while !findings.is_proved() && width > 0 {
            let beam = Beam::new(start, width, bound, findings, budget);
            match beam.and_then(|mut beam| beam.run(findings)) {
                Ok(()) => break,
                Err(Limit::Memory) => (result, width) = (Err(Limit::Memory), width / 3),
                Err(limit) => return Err(limit),
            }
        }
    }
    result
}

impl<'a, 'b, P: Packing> Beam<'a, 'b, P> {
    fn new(
        start: &Layout<P>,
        width: usize,
        bound: &'b mut Bound<'a>,
        findings: &Findings,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        let notes = Notes {
            burdens: WEIGHTS.burdens(start),
            tally: bound.start(),
        };
        let to_beat = findings.detours_to_beat();
        // A step makes a detour for each cell that it fills, and one more.
        let layers_in_use = usize::from(start.free_cells() + start.in_cells().len()) + 2;
        Ok(Self {
            width,
            budget,
            meter: budget.meter(),
            bound,
            dealt: Dealt::new(start),
            to_beat,
            tree: Tree::new(*start, notes, layers_in_use * width, budget)?,
            seen: Table::new(budget),
            layers: Vec::from_iter((0..to_beat).map(|_| BucketQueue::new(budget))),
        })
    }

    fn run(&mut self, findings: &mut Findings) -> Result<(), Limit> {
        self.expand()?;
        let mut is_complete = true;
        for detours in 0..self.to_beat {
            if let Some(steps) = self.search_layer(detours as usize)? {
                findings.win = Some(Line { steps, detours });
                break;
            }
            let layer = &mut self.layers[detours as usize];
            is_complete &= layer.pop().is_none();
            *layer = BucketQueue::new(self.budget);
        }
        // A beam that dropped nothing has tried every line that could be shorter.
        if is_complete {
            findings.fewest_detours = findings.detours_to_beat();
        }
        self.meter.flush()
    }

    /// Plays on until the beam is full or it finds a win. A step that only moves cards home stays in
    /// its layer.
    fn search_layer(&mut self, layer: usize) -> Result<Option<Vec<Step>>, Limit> {
        let (mut room, mut taken) = (self.width, [[0_u16; KINDS]; 2]);
        while room > 0
            && let Some(mut candidate) = self.layers[layer].pop()
        {
            let [kind, subkind] = candidate.kinds.map(usize::from);
            let doublings = |count: u16| (count + 1).ilog2() as u16;
            let charge =
                SAME_UNMOVED * doublings(taken[0][kind]) + SAME_HOME * doublings(taken[1][subkind]);
            if charge > candidate.charge + SAME_HOME {
                candidate.charge = charge;
                self.layers[layer].push(candidate.priority(), candidate)?;
                continue;
            }
            let node = self.tree.grow(candidate.branch, |notes, transfer| {
                WEIGHTS.follow(&mut notes.burdens, transfer);
                self.bound.follow(&mut notes.tally, transfer);
            })?;
            if node.layout.is_won() {
                return Ok(Some(self.tree.line()));
            } else if self.seen.contains(node.layout.key()) {
                self.tree.discard_newest();
                continue;
            }
            self.seen.add_uncounted(node.layout.key(), ())?;
            self.meter.count_state()?;
            taken[0][kind] += 1;
            taken[1][subkind] += 1;
            room -= 1;
            self.expand()?;
        }
        Ok(None)
    }

    fn expand(&mut self) -> Result<(), Limit> {
        with_best_instructions(
            #[inline(always)]
            || self.queue_steps_of_newest(),
        )
    }

    /// A step is played only when its turn comes, and for most it never does.
    #[inline(always)]
    fn queue_steps_of_newest(&mut self) -> Result<(), Limit> {
        let (parent, Node { layout, notes }) = self.tree.newest();
        let forecast = WEIGHTS.forecast(&self.dealt, layout, &notes.burdens);
        layout.each_step(
            #[inline(always)]
            |step, parked| {
                let to_come = self.bound.quick_through(layout, &notes.tally, step, parked);
                if layout.detours() + to_come >= self.to_beat {
                    return Ok(());
                }
                let detours = u32::from(step.detours(parked));
                let score =
                    forecast.after(step, parked) + BOUND_WEIGHT * (to_come - detours) as i32;
                let unmoved = layout.unmoved() & !(parked | CardSet::only(step.card));
                let candidate = Candidate {
                    branch: Branch { parent, step },
                    score: (BASE_SCORE + score).max(0) as u16,
                    kinds: [unmoved, unmoved | layout.home()]
                        .map(|cards| CardSet::digest(&[cards], KINDS) as u16),
                    charge: 0,
                };
                self.layers[(layout.detours() + detours) as usize]
                    .push(candidate.priority(), candidate)
            },
        )
    }
}

impl Candidate {
    fn priority(self) -> usize {
        usize::from((self.score + self.charge) / 8)
    }
}
