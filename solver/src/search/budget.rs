//! Keeps count of what one search has used.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};
use std::time::Instant;

use super::{Limit, Limits};

/// Reading the clock costs as much as a step of a search, so it is read only this often.
const TICKS_PER_LOOK_AT_THE_CLOCK: u32 = 1024;

/// Shared by a search and all of its storage. While several threads search, each counts through a
/// [`Meter`].
pub struct Budget {
    limits: Limits,
    max_states: u64,
    deadline: Option<Instant>,
    states: AtomicU64,
    ticks: AtomicU32,
    bytes_left: AtomicUsize,
    is_interrupted: AtomicBool,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            max_states: limits.max_states.unwrap_or(u64::MAX),
            deadline: (limits.timeout).and_then(|timeout| Instant::now().checked_add(timeout)),
            states: 0.into(),
            ticks: 0.into(),
            bytes_left: limits.max_memory.into(),
            is_interrupted: false.into(),
        }
    }

    pub fn states(&self) -> u64 {
        self.states.load(Relaxed)
    }

    /// Counts one more position stored.
    #[inline]
    pub fn count_state(&self) -> Result<(), Limit> {
        if self.states() == self.max_states {
            return Err(Limit::States);
        }
        self.states.store(self.states() + 1, Relaxed);
        self.tick()
    }

    /// Marks a step of work that stores nothing, so that time is still watched.
    #[inline]
    pub fn tick(&self) -> Result<(), Limit> {
        let ticks = self.ticks.load(Relaxed);
        self.ticks.store(ticks.wrapping_add(1), Relaxed);
        if ticks.is_multiple_of(TICKS_PER_LOOK_AT_THE_CLOCK) {
            return self.check_time_and_interrupt();
        }
        Ok(())
    }

    /// Soon stops every thread of this search, as when one has the answer.
    pub fn interrupt(&self) {
        self.is_interrupted.store(true, Relaxed);
    }

    #[cold]
    fn check_time_and_interrupt(&self) -> Result<(), Limit> {
        match self.deadline {
            _ if self.is_interrupted.load(Relaxed) || self.limits.is_interrupted() => {
                Err(Limit::Interrupt)
            }
            Some(end) if Instant::now() >= end => Err(Limit::Time),
            _ => Ok(()),
        }
    }

    pub fn meter(&self) -> Meter<'_> {
        Meter {
            budget: self,
            states: 0,
            ticks: 0,
        }
    }

    /// An empty claim on memory.
    pub(super) fn claim(&self) -> Claim<'_> {
        Claim {
            budget: self,
            bytes: 0,
        }
    }
}

/// Counts for one thread, and tells the budget only now and then.
pub struct Meter<'a> {
    budget: &'a Budget,
    states: u64,
    ticks: u32,
}

impl Meter<'_> {
    #[inline]
    pub fn count_state(&mut self) -> Result<(), Limit> {
        self.states += 1;
        self.tick()
    }

    #[inline]
    pub fn tick(&mut self) -> Result<(), Limit> {
        self.ticks += 1;
        if self.ticks == TICKS_PER_LOOK_AT_THE_CLOCK {
            return self.flush();
        }
        Ok(())
    }

    /// Tells the budget now.
    #[cold]
    pub fn flush(&mut self) -> Result<(), Limit> {
        let (budget, states) = (self.budget, std::mem::take(&mut self.states));
        self.ticks = 0;
        if budget.states.fetch_add(states, Relaxed) + states > budget.max_states {
            budget.states.fetch_min(budget.max_states, Relaxed);
            return Err(Limit::States);
        }
        budget.check_time_and_interrupt()
    }
}

/// The memory that one allocation holds. Dropping it gives the memory back.
pub(super) struct Claim<'a> {
    pub budget: &'a Budget,
    bytes: usize,
}

impl Claim<'_> {
    /// Moves to an allocation of `bytes`. The old one lives until it is copied, so both must fit.
    pub fn grow_to<E>(
        &mut self,
        bytes: usize,
        allocate: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), Limit> {
        let left = &self.budget.bytes_left;
        let take = |left: usize| left.checked_sub(bytes);
        (left.try_update(Relaxed, Relaxed, take)).map_err(|_| Limit::Memory)?;
        if allocate().is_err() {
            left.fetch_add(bytes, Relaxed);
            return Err(Limit::Memory);
        }
        left.fetch_add(std::mem::replace(&mut self.bytes, bytes), Relaxed);
        Ok(())
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.budget.bytes_left.fetch_add(self.bytes, Relaxed);
    }
}
