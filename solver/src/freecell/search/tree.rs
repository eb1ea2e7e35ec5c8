//! The positions that a search has played to, and the step by which it reached each.

use super::packed::{Layout, Packing, Step, Transfer};
use crate::search::{Budget, Limit, List};

/// A step from a stored position.
#[derive(Clone, Copy)]
pub struct Branch {
    pub parent: u32,
    pub step: Step,
}

#[derive(Clone, Copy)]
pub struct Node<P: Packing, T> {
    pub layout: Layout<P>,
    /// What the search keeps up to date beside the position.
    pub notes: T,
}

/// The nodes are numbered from 0, the root.
pub struct Tree<'a, P: Packing, T> {
    /// A ring of the newest.
    nodes: List<'a, Node<P, T>>,
    /// The ring's length, a power of two, less one.
    mask: usize,
    /// For each node after the root.
    arrivals: List<'a, Branch>,
}

impl<'a, P: Packing, T: Copy> Tree<'a, P, T> {
    /// A node can be grown from until more than `memory` others have followed it.
    pub fn new(
        layout: Layout<P>,
        notes: T,
        memory: usize,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        let mut nodes = List::new(budget);
        nodes.push(Node { layout, notes })?;
        Ok(Self {
            nodes,
            mask: (memory + 2).next_power_of_two() - 1,
            arrivals: List::new(budget),
        })
    }

    /// The node that was added last, and its number.
    #[inline(always)]
    pub fn newest(&self) -> (u32, &Node<P, T>) {
        let number = self.arrivals.len();
        (number as u32, &self.nodes[number & self.mask])
    }

    /// Adds the node that `branch` leads to. `follow` updates its notes for each card moved.
    #[inline(always)]
    pub fn grow(
        &mut self,
        branch: Branch,
        mut follow: impl FnMut(&mut T, Transfer),
    ) -> Result<&Node<P, T>, Limit> {
        self.arrivals.push(branch)?;
        let (from, to) = (branch.parent as usize, self.arrivals.len());
        // In two parts it is copied in line, and as a whole by a slower call.
        let Node { layout, notes } = self.nodes[from & self.mask];
        let node = self.nodes.put(to & self.mask, Node { layout, notes })?;
        (node.layout).play(branch.step, &mut |transfer| {
            follow(&mut node.notes, transfer)
        });
        Ok(node)
    }

    pub fn discard_newest(&mut self) {
        self.arrivals.pop();
    }

    /// The steps from the root to the newest node.
    pub fn line(&self) -> Vec<Step> {
        steps_to(self.arrivals.len() as u32, &self.arrivals)
    }
}

/// The steps from the root, node 0, to another. `arrivals` has the branch to each node after the root.
pub fn steps_to(node: u32, arrivals: &[Branch]) -> Vec<Step> {
    let arrival = |node: u32| Some(arrivals[node.checked_sub(1)? as usize]);
    let back = std::iter::successors(arrival(node), |branch| arrival(branch.parent));
    let mut steps: Vec<Step> = back.map(|branch| branch.step).collect();
    steps.reverse();
    steps
}
