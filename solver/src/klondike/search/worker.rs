//! One thread of a beam search, which searches one part of a stage at a time by A*.

use super::bound::Bound;
use super::layout::Layout;
use super::part::{Link, Node, Part};
use super::relaxation::Relaxation;
use super::setting::Setting;
use super::step::Step;
use crate::search::{Budget, Limit, List, Meter, hash, with_best_instructions};

/// The relaxed game may search only once for so many layouts, and otherwise just recalls. What it
/// learns from a few lost layouts is enough to know most of the others.
const LAYOUTS_PER_RELAXED_SEARCH: usize = 8;
const FIRST_RELAXED_SEARCHES: usize = 1000;
const DRAWS_IN_FRONT: u32 = 2;

/// One part to search.
pub struct Task<'a, 't> {
    pub part: usize,
    /// From each worker.
    pub sent: Vec<List<'a, Node>>,
    pub nodes: usize,
    /// How many layouts it may go on from.
    pub room: usize,
    /// How it came to each of those.
    pub trail: &'t mut List<'a, Link>,
}

/// The public fields belong to the beam in hand.
#[repr(align(128))]
pub struct Worker<'a> {
    setting: &'a Setting,
    bound: &'a Bound<'a>,
    relaxation: Relaxation<'a>,
    meter: Meter<'a>,
    open: Part<'a>,
    /// How many layouts it has gone on from, in all beams.
    expanded: usize,
    /// How many each stage has.
    pub parts: usize,
    /// By part, the nodes that this worker has sent there. They may repeat a layout.
    pub sent: Vec<List<'a, Node>>,
    pub to_beat: u32,
    pub win: Option<Link>,
    pub fewest_left_out: u32,
}

/// Counted through all the stages, which have a power of two each.
#[inline(always)]
pub fn part_of(layout: &Layout, parts: usize) -> usize {
    let unmoved = layout.unmoved();
    unmoved.len() as usize * parts + (hash(unmoved.bits().into()) as usize & (parts - 1))
}

impl<'a> Worker<'a> {
    pub fn new(setting: &'a Setting, bound: &'a Bound<'a>, budget: &'a Budget) -> Self {
        let mut relaxation = Relaxation::new(setting, super::DECK, budget);
        relaxation.set_front(DRAWS_IN_FRONT);
        Self {
            setting,
            bound,
            relaxation,
            meter: budget.meter(),
            open: Part::new(setting, budget),
            expanded: 0,
            parts: 1,
            sent: Vec::new(),
            to_beat: 0,
            win: None,
            fewest_left_out: 0,
        }
    }

    pub fn search(&mut self, task: Task) -> Result<(), Limit> {
        with_best_instructions(
            #[inline(always)]
            || self.search_inline(task),
        )
    }

    #[inline(always)]
    fn search_inline(&mut self, task: Task) -> Result<(), Limit> {
        self.open.reset(task.nodes)?;
        for nodes in task.sent {
            for &node in nodes.iter() {
                self.open.push(node)?;
            }
        }
        let mut steps = Vec::with_capacity(16);
        while let Some(node) = self.open.pop(self.to_beat) {
            if task.trail.len() == task.room {
                self.fewest_left_out = self.fewest_left_out.min(node.fewest.into());
                break;
            }
            let from = node.step(self.setting);
            if self.has_a_chance(&from.layout)? {
                self.meter.count_state()?;
                self.expanded += 1;
                from.list_next(self.setting, &mut steps);
                let parent = task.trail.push(node.link)?;
                self.send(&steps, &from.layout, task.part as u16, parent)?;
            }
        }
        self.meter.flush()
    }

    #[inline(always)]
    fn has_a_chance(&mut self, layout: &Layout) -> Result<bool, Limit> {
        let allowed = FIRST_RELAXED_SEARCHES + self.expanded / LAYOUTS_PER_RELAXED_SEARCH;
        match self.relaxation.searches < allowed {
            true => self.relaxation.allows(layout),
            false => Ok(self.relaxation.may_allow(layout)),
        }
    }

    /// Sends each step that may lead to a shorter win to its part.
    #[inline(always)]
    fn send(&mut self, steps: &[Step], from: &Layout, part: u16, parent: u32) -> Result<(), Limit> {
        let blocked = self.bound.blocked_places(from);
        for (step, next) in (0..).zip(steps) {
            let (layout, link) = (&next.layout, Link { part, parent, step });
            let Some(fewest) = self.bound.below(self.to_beat, next.cost, layout, blocked) else {
                continue;
            };
            let node = Node::new(next, fewest, link);
            if layout.is_won() {
                (self.to_beat, self.win) = (next.cost, Some(link));
            } else if layout.unmoved() == from.unmoved() {
                self.open.push(node)?;
            } else {
                let sent = &mut self.sent[part_of(layout, self.parts)];
                sent.push(node)?;
                // The list's memory may last have been another core's.
                sent.prefetch_room();
            }
        }
        Ok(())
    }
}
