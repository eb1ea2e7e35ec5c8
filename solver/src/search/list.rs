//! A vector that keeps to a budget.

use derive_more::{Deref, DerefMut};

use super::budget::Claim;
use super::cpu::prefetch;
use super::{Budget, Limit};

/// Enough that most quick searches never have to move the list.
const FIRST_CAPACITY: usize = 256;

/// It holds fewer than `u32::MAX` items, so that an index takes four bytes.
#[derive(Deref, DerefMut)]
pub struct List<'a, T> {
    #[deref(forward)]
    #[deref_mut(forward)]
    items: Vec<T>,
    claim: Claim<'a>,
}

impl<'a, T> List<'a, T> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            items: Vec::new(),
            claim: budget.claim(),
        }
    }

    /// Returns the item's index.
    #[inline]
    pub fn push(&mut self, item: T) -> Result<u32, Limit> {
        self.make_room()?;
        self.items.push(item);
        Ok(self.items.len() as u32 - 1)
    }

    /// Starts to fetch the place that will be filled a few pushes from now.
    #[inline(always)]
    pub fn prefetch_room(&mut self)
    where
        T: Copy,
    {
        if let Some(place) = self.items.spare_capacity_mut().get(4) {
            prefetch(place);
        }
    }

    /// Replaces the item at `index`, or pushes one if that is just past the end.
    #[inline(always)]
    pub fn put(&mut self, index: usize, item: T) -> Result<&mut T, Limit> {
        if index == self.items.len() {
            self.make_room()?;
            return Ok(self.items.push_mut(item));
        }
        self.items[index] = item;
        Ok(&mut self.items[index])
    }

    /// Lengthens the list to `length` with copies of `item`, if it is shorter.
    #[cold]
    pub fn pad(&mut self, length: usize, item: T) -> Result<(), Limit>
    where
        T: Clone,
    {
        if length > self.items.capacity() {
            self.reserve(length.max(2 * self.items.capacity()))?;
        }
        self.items.resize(length.max(self.items.len()), item);
        Ok(())
    }

    /// Leaves an empty list in its place.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.claim.budget))
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn truncate(&mut self, length: usize) {
        self.items.truncate(length);
    }

    #[inline]
    fn make_room(&mut self) -> Result<(), Limit> {
        if self.items.len() < self.items.capacity() {
            return Ok(());
        }
        self.reserve(FIRST_CAPACITY.max(2 * self.items.len()))
    }

    #[cold]
    fn reserve(&mut self, capacity: usize) -> Result<(), Limit> {
        if capacity >= u32::MAX as usize {
            return Err(Limit::Memory);
        }
        let items = &mut self.items;
        let bytes = capacity.saturating_mul(size_of::<T>());
        (self.claim).grow_to(bytes, || items.try_reserve_exact(capacity - items.len()))
    }
}
