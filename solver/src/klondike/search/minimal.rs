//! Toward a shortest win: one sweep of a given width.
//!
//! No move puts a card back where it started, so the number of unmoved cards parts the layouts into
//! *stages* that are passed in order. A sweep searches each stage by A*, and then forgets it. If it
//! had room for every layout that might lead to a shorter win, it is a proof.

use super::bound::Bound;
use super::layout::Layout;
use super::setting::Setting;
use super::step::Step;
use super::trail::{Line, Link, Trail};
use crate::search::{BucketQueue, Budget, Limit, Table};

#[derive(Clone, Copy)]
struct Node {
    layout: Layout,
    /// The moves made to get here.
    cost: u16,
    link: Link,
}

struct Stage<'a> {
    cheapest: Table<'a, u16>,
    /// By the fewest moves that a win through each could have.
    open: BucketQueue<'a, Node>,
}

pub struct Sweep<'a> {
    setting: &'a Setting,
    bound: &'a Bound<'a>,
    budget: &'a Budget,
    to_beat: u32,
    /// The best win of this sweep. It stands even if the sweep meets a limit.
    pub win: Option<Line>,
}

impl<'a> Sweep<'a> {
    /// A search for a win of fewer than `to_beat` moves.
    pub fn new(setting: &'a Setting, bound: &'a Bound, to_beat: u32, budget: &'a Budget) -> Self {
        Self {
            setting,
            bound,
            budget,
            to_beat,
            win: None,
        }
    }

    /// Goes on from the best `width` layouts of each stage. No win is shorter than what it returns.
    pub fn run(&mut self, width: usize) -> Result<u32, Limit> {
        let start = Step::opening(self.setting, ());
        if start.layout.is_won() {
            self.win = Some(Line::new());
            return Ok(start.cost);
        }
        let new_stage = |_| Stage {
            cheapest: Table::new(self.budget),
            open: BucketQueue::new(self.budget),
        };
        let mut stages = Vec::from_iter((0..=stage_of(&start.layout)).map(new_stage));
        let mut trail = Trail::new(self.budget)?;
        self.expand(&start, Trail::START, &mut stages, &trail)?;

        let (mut room, mut fewest_left_out) = (width, u32::MAX);
        while let Some(stage) = stages.last_mut() {
            match stage.pop() {
                Some(node) if room > 0 => {
                    room -= 1;
                    let from = Step::at(node.layout, node.cost.into());
                    self.expand(&from, trail.add(node.link)?, &mut stages, &trail)?;
                }
                left_out => {
                    let fewest = |node: Node| u32::from(node.cost) + self.bound.of(&node.layout);
                    fewest_left_out = fewest_left_out.min(left_out.map_or(u32::MAX, fewest));
                    stages.pop();
                    room = width;
                }
            }
        }
        Ok(fewest_left_out.min(self.to_beat))
    }

    fn expand(
        &mut self,
        from: &Step<()>,
        index: u32,
        stages: &mut [Stage],
        trail: &Trail,
    ) -> Result<(), Limit> {
        self.budget.tick()?;
        let mut link = Link::first_from(index);
        from.each_next(self.setting, |&Step { layout, cost, .. }| {
            let (link, fewest) = (link.advance(), cost + self.bound.of(&layout));
            if fewest >= self.to_beat {
                Ok(())
            } else if layout.is_won() {
                (self.to_beat, self.win) = (cost, Some(trail.line_through(link)));
                Ok(())
            } else {
                let cost = cost as u16;
                stages[stage_of(&layout)].offer(Node { layout, cost, link }, fewest)
            }
        })
    }
}

impl Stage<'_> {
    #[inline(always)]
    fn offer(&mut self, node: Node, fewest: u32) -> Result<(), Limit> {
        let key = node.layout.key();
        match self.cheapest.get_mut(key) {
            Some(&mut known) if known <= node.cost => return Ok(()),
            Some(known) => *known = node.cost,
            None => self.cheapest.add(key, node.cost)?,
        }
        self.open.push(fewest as usize, node)
    }

    /// Passes over a node if its layout has since been reached in fewer moves.
    fn pop(&mut self) -> Option<Node> {
        loop {
            let node = self.open.pop()?;
            if self.cheapest.get_mut(node.layout.key()).copied() == Some(node.cost) {
                return Some(node);
            }
        }
    }
}

fn stage_of(layout: &Layout) -> usize {
    layout.unmoved().len() as usize
}
