//! One thread's step of a pass: from a batch of positions to the children that the limit allows.
//!
//! A step lowers the bound by no more than its own detours. So each position of a shortest win is first
//! admitted by its shortest line, in the pass whose limit that line and the bound just meet. It has no
//! detour to spare then, and one more in each later pass. Other positions may be missed, or have
//! their spare detours underrated, which loses no shortest win.
//!
//! A position is searched with the idle cards of whichever line came first. That is sound only because
//! they drop a step for a strictly shorter line, and so never a step of a shortest win.

use std::convert::Infallible;
use std::num::NonZero;
use std::sync::{Mutex, TryLockError};
use std::thread;

use super::super::bound::{Bound, least_waste, most_waste};
use super::super::packed::{CardSet, Layout, Packing};
use super::super::tree::Branch;
use super::lines::{Lines, Node};
use crate::search::{Budget, Key, Limit, Meter, Visited, hash, with_best_instructions};

/// For each thread after the first: enough that none waits long for its part of the table.
const TABLE_PARTS: usize = 4;

#[derive(Clone, Copy)]
struct Visit {
    detours: u8,
    /// The limits of the first and the latest pass that admitted the position.
    first: u8,
    latest: u8,
}

/// A part that meets a limit as it grows is lost, and gives that limit to every thread.
#[derive(derive_more::Deref)]
#[repr(align(128))]
struct TablePart<'a, K>(Mutex<Result<Visited<'a, K, Visit>, Limit>>);

/// The positions that have been admitted. They are kept from pass to pass.
pub struct Visits<'a, K>(Vec<TablePart<'a, K>>);

/// A step from a node. Most lead to a position that the pass has seen, and are never played.
#[derive(Clone, Copy)]
struct Candidate<K> {
    key: K,
    /// Its parent is a place in the batch.
    branch: Branch,
    detours: u8,
    /// It cannot waste more than its node has to spare, so the bound need not be asked.
    is_sure: bool,
}

/// What one thread keeps.
#[repr(align(128))]
pub struct Worker<'a, 'b, P: Packing> {
    pub meter: Meter<'a>,
    pub bound: Bound<'a>,
    visits: &'b [TablePart<'a, P::Key>],
    /// By part of the table, the steps that are still to be looked up there.
    waiting: Vec<Vec<Candidate<P::Key>>>,
}

impl<'a, K: Key> Visits<'a, K> {
    pub fn new(threads: NonZero<usize>, budget: &'a Budget) -> Self {
        let parts = 0..((threads.get() - 1) * TABLE_PARTS).next_power_of_two();
        let parts = parts.map(|_| TablePart(Mutex::new(Visited::empty(budget))));
        Self(parts.collect())
    }
}

impl<'a, 'b, P: Packing> Worker<'a, 'b, P> {
    pub fn new(
        start: &Layout<P>,
        Visits(visits): &'b Visits<'a, P::Key>,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        Ok(Self {
            meter: budget.meter(),
            bound: Bound::new(start, budget)?,
            visits,
            waiting: vec![Vec::new(); visits.len()],
        })
    }

    /// Adds to `lines` the children that must be searched from. The tests come cheapest first.
    pub fn expand(&mut self, batch: &[Node<P>], lines: &mut Lines<P>) -> Result<(), Limit> {
        with_best_instructions(
            #[inline(always)]
            || self.expand_inline(batch, lines),
        )
    }

    #[inline(always)]
    fn expand_inline(&mut self, batch: &[Node<P>], lines: &mut Lines<P>) -> Result<(), Limit> {
        let mut waiting = std::mem::take(&mut self.waiting);
        // Both loops run backwards, which on one thread leaves the deepest node's first step on top of
        // the stack. The steps home are listed first, and to try them first finds a win sooner.
        for (parent, node) in (0..batch.len() as u32).zip(batch).rev() {
            self.meter.tick()?;
            self.list_steps(node, parent, lines.limit, &mut waiting);
        }
        // It comes back later to any part that another thread holds. To sleep would take longer.
        while waiting.iter().any(|candidates| !candidates.is_empty()) {
            let mut is_stuck = true;
            for (part, candidates) in self.visits.iter().zip(&mut waiting) {
                let mut held = match (!candidates.is_empty()).then(|| part.try_lock()) {
                    Some(Ok(held)) => held,
                    Some(Err(TryLockError::Poisoned(_))) => panic!("another thread has panicked"),
                    _ => continue,
                };
                is_stuck = false;
                let visits = held.as_mut().map_err(|limit| *limit)?;
                visits.prefetch(candidates.iter().map(|it| it.key));
                if self.visits.len() > 1 {
                    visits.prefetch_entries(candidates.iter().map(|it| it.key));
                }
                while let Some(candidate) = candidates.pop() {
                    if let Err(limit) = self.admit(candidate, batch, visits, lines) {
                        *held = Err(limit);
                        return Err(limit);
                    }
                }
            }
            if is_stuck {
                thread::yield_now();
            }
        }
        self.waiting = waiting;
        Ok(())
    }

    #[inline(always)]
    fn list_steps(
        &mut self,
        node: &Node<P>,
        parent: u32,
        limit: u8,
        waiting: &mut [Vec<Candidate<P::Key>>],
    ) {
        let (layout, tally, spare) = (&node.layout, &node.tally, node.spare);
        let to_come = u32::from(limit) - layout.detours();
        // From a cell to a column is always a waste.
        let settled = if spare == 0 {
            layout.in_cells()
        } else {
            CardSet::NONE
        };
        let Ok(()) = layout.each_step_but::<Infallible>(
            settled,
            #[inline(always)]
            |step, parked| {
                if node.idle.is_moved_by(step, parked) {
                    return Ok(());
                }
                let is_sure = most_waste(layout, tally, step, parked) <= spare;
                if is_sure
                    || least_waste(layout, step, parked) <= spare
                        && self.bound.quick_through(layout, tally, step, parked) <= to_come
                {
                    let key = layout.key_after(step, parked);
                    let part = (hash(key.class()) >> 32) as usize & (waiting.len() - 1);
                    waiting[part].push(Candidate {
                        key,
                        branch: Branch { parent, step },
                        detours: layout.detours() as u8 + step.detours(parked),
                        is_sure,
                    });
                }
                Ok(())
            },
        );
    }

    /// If the position after a step must be searched from, adds it to `lines` and notes the visit.
    #[inline(always)]
    fn admit(
        &mut self,
        candidate: Candidate<P::Key>,
        batch: &[Node<P>],
        visits: &mut Visited<P::Key, Visit>,
        lines: &mut Lines<P>,
    ) -> Result<(), Limit> {
        let (key, branch) = (candidate.key, candidate.branch);
        let (detours, limit) = (candidate.detours, lines.limit);
        let found = visits.find(key).map(|number| (number, visits.note(number)));
        // This pass has searched from here, or this line is too long to be part of a shortest win.
        if matches!(found, Ok((_, visit)) if visit.latest == limit || visit.detours < detours) {
            return Ok(());
        }
        // Field by field, a node is copied without a call to `memmove`, which is slower.
        let parent = &batch[branch.parent as usize];
        let child = lines.nodes.push_mut(Node {
            layout: parent.layout,
            ..*parent
        });
        (child.layout).play(branch.step, &mut |it| {
            self.bound.follow(&mut child.tally, it);
            child.idle.follow(it);
        });
        let mut allows = |detours: u8| {
            self.bound
                .allows(&child.layout, &child.tally, detours.into())
        };
        match found {
            Ok((number, mut visit)) => {
                visit.latest = limit;
                visits.set_note(number, visit);
                lines.arrive(branch.step, limit - visit.first);
            }
            Err(vacancy) if candidate.is_sure || allows(limit - detours) => {
                debug_assert!(allows(limit - detours));
                let visit = Visit {
                    detours,
                    first: limit,
                    latest: limit,
                };
                visits.fill(vacancy, key, visit)?;
                self.meter.count_state()?;
                lines.arrive(branch.step, 0);
            }
            Err(_) => _ = lines.nodes.pop(),
        }
        Ok(())
    }
}
