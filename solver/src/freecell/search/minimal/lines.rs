//! The positions that a depth-first search has still to go on from, and how it came to each.

use super::super::Line;
use super::super::bound::Tally;
use super::super::packed::{Layout, Packing, Step};
use super::super::tree::{Branch, steps_to};
use super::idle::IdleCards;

/// So many positions are expanded together, so that their children's waits for memory overlap, and
/// so that the table is seldom locked.
const BATCH: usize = 64;
/// A trail is cleared of its dead ends when it has doubled, and grown by this much more.
const TRAIL_SLACK: usize = 1 << 15;

#[derive(Clone, Copy)]
pub struct Node<P: Packing> {
    pub layout: Layout<P>,
    pub tally: Tally,
    pub idle: IdleCards,
    /// Its detours and its bound fall short of the limit by at least this, and on a shortest win by just this.
    pub spare: u8,
    /// The number of its last step in the trail, from 1. The root has 0.
    pub arrival: u32,
}

pub struct Lines<P: Packing> {
    /// The most detours that a line may have.
    pub limit: u8,
    /// The deepest are last.
    pub nodes: Vec<Node<P>>,
    trail: Vec<Branch>,
    longest_trail: usize,
}

impl<P: Packing> Lines<P> {
    pub fn new(layout: Layout<P>, tally: Tally, limit: u8, spare: u8) -> Self {
        let root = Node {
            layout,
            tally,
            idle: IdleCards::new(layout.free_cells()),
            spare,
            arrival: 0,
        };
        Self {
            limit,
            nodes: vec![root],
            trail: Vec::new(),
            longest_trail: TRAIL_SLACK,
        }
    }

    /// Puts the next nodes to expand in `batch`, and says whether there are any.
    pub fn take_deepest(&mut self, batch: &mut Vec<Node<P>>) -> bool {
        if self.trail.len() > self.longest_trail {
            let nodes = std::mem::take(&mut self.nodes);
            *self = self.with_only(nodes);
        }
        batch.clear();
        batch.extend(self.nodes.drain(self.nodes.len().saturating_sub(BATCH)..));
        !batch.is_empty()
    }

    /// Completes the last node, which is a copy of its parent on which `step` has been played.
    #[inline(always)]
    pub fn arrive(&mut self, step: Step, spare: u8) {
        if let Some(node) = self.nodes.last_mut() {
            let parent = node.arrival;
            self.trail.push(Branch { parent, step });
            (node.arrival, node.spare) = (self.trail.len() as u32, spare);
        }
    }

    pub fn can_be_shared(&self) -> bool {
        self.nodes.len() > 1
    }

    pub fn split_off_shallower_half(&mut self) -> Self {
        let half = Vec::from_iter(self.nodes.drain(..self.nodes.len() / 2));
        self.with_only(half)
    }

    pub fn line_to(&self, node: &Node<P>) -> Line {
        let steps = steps_to(node.arrival, &self.trail);
        let detours = node.layout.detours();
        Line { steps, detours }
    }

    /// Some of its nodes, with a trail that has just the steps to them.
    fn with_only(&self, mut nodes: Vec<Node<P>>) -> Self {
        let mut trail = Vec::new();
        for node in &mut nodes {
            let steps = steps_to(node.arrival, &self.trail);
            node.arrival = steps.into_iter().fold(0, |parent, step| {
                trail.push(Branch { parent, step });
                trail.len() as u32
            });
        }
        Self {
            limit: self.limit,
            nodes,
            longest_trail: 2 * trail.len() + TRAIL_SLACK,
            trail,
        }
    }
}
