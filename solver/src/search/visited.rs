//! Every position of a long search, in about 30 bytes each.

use super::cpu::prefetch;
use super::{Budget, Limit, List};

/// Entries come in pages of this many, so that growing never copies more than one.
const PAGE: usize = 1 << 14;
const FIRST_SLOTS: usize = 512;

/// A whole position, from which a search can set it up again.
pub trait Key: Copy {
    /// The same for two keys of which one covers the other.
    fn class(self) -> u128;

    /// Whether a search from here makes one from `other` needless.
    fn covers(self, other: Self) -> bool {
        self.class() == other.class()
    }
}

impl Key for u128 {
    fn class(self) -> u128 {
        self
    }
}

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Entry<K, N> {
    key: K,
    note: N,
}

/// Numbers the positions from 0, and keeps a note on each: by default, the number of the one that
/// it was reached from. Keys are compared whole.
pub struct Visited<'a, K, N = u32> {
    budget: &'a Budget,
    pages: Vec<List<'a, Entry<K, N>>>,
    count: u32,
    /// An open hash table, whose size is a power of two. The low bits of a slot are one more than a
    /// position's number, and the rest are part of its hash, which saves most looks at a wrong key.
    slots: List<'a, u32>,
}

#[inline(always)]
pub fn hash(key: u128) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let low = fold(key as u64, 0x9e37_79b9_7f4a_7c15);
    fold(low ^ (key >> 64) as u64, 0xd6e8_feb8_6659_fd93)
}

impl<'a, K: Key> Visited<'a, K> {
    pub fn new(start: K, budget: &'a Budget) -> Result<Self, Limit> {
        let mut visited = Self::empty(budget)?;
        visited.add(start, 0)?;
        Ok(visited)
    }

    /// The keys on the way to a position, its own included and the start's left out.
    pub fn path_to(&self, mut number: u32) -> Vec<K> {
        let mut path = Vec::new();
        while number != 0 {
            path.push(self.key(number));
            number = self.note(number);
        }
        path.reverse();
        path
    }

    /// The position's number, or `None` if one that covers it is here. It counts as a state.
    #[inline(always)]
    pub fn add(&mut self, key: K, parent: u32) -> Result<Option<u32>, Limit> {
        let Err(vacancy) = self.find(key) else {
            return Ok(None);
        };
        self.budget.count_state()?;
        self.fill(vacancy, key, parent).map(Some)
    }
}

/// Where a key belongs, until the next one is added.
pub struct Vacancy {
    place: usize,
    tag: u32,
}

impl<'a, K: Key, N: Copy> Visited<'a, K, N> {
    pub fn empty(budget: &'a Budget) -> Result<Self, Limit> {
        let mut visited = Self {
            budget,
            pages: Vec::new(),
            count: 0,
            slots: List::new(budget),
        };
        visited.grow()?;
        Ok(visited)
    }

    pub fn key(&self, number: u32) -> K {
        self.entry(number).key
    }

    pub fn note(&self, number: u32) -> N {
        self.entry(number).note
    }

    pub fn set_note(&mut self, number: u32, note: N) {
        self.pages[number as usize / PAGE][number as usize % PAGE].note = note;
    }

    /// Starts to fetch the slots for these keys, so that their waits for memory overlap.
    #[inline(always)]
    pub fn prefetch(&self, keys: impl Iterator<Item = K>) {
        keys.for_each(|key| prefetch(&self.slots[self.place_and_tag(key).0]));
    }

    /// The same for their likely entries, once the slots are on their way. It pays only where another
    /// core may have written them.
    #[inline(always)]
    pub fn prefetch_entries(&self, keys: impl Iterator<Item = K>) {
        for key in keys {
            let ((place, tag), mask) = (self.place_and_tag(key), self.slots.len() - 1);
            // A slot with another tag gives a number past the last. This takes no branch on a slot.
            let numbers = [0, 1, 2].map(|next| self.slots[(place + next) & mask] ^ tag);
            let number = numbers.into_iter().fold(self.count, u32::min) as usize;
            if let Some(page) = self.pages.get(number.saturating_sub(1) / PAGE) {
                prefetch(&page[number.saturating_sub(1) % PAGE]);
            }
        }
    }

    /// The number of a position that covers this one.
    #[inline(always)]
    pub fn find(&self, key: K) -> Result<u32, Vacancy> {
        self.probe(key, |number| self.key(number).covers(key))
    }

    /// Gives the position's number, and leaves it to the caller to count the state.
    #[inline(always)]
    pub fn fill(&mut self, vacancy: Vacancy, key: K, note: N) -> Result<u32, Limit> {
        let page = self.count as usize / PAGE;
        if page == self.pages.len() {
            self.pages.push(List::new(self.budget));
        }
        self.pages[page].push(Entry { key, note })?;
        self.count += 1;
        self.slots[vacancy.place] = vacancy.tag | self.count;
        if self.count as usize >= self.slots.len() / 4 * 3 {
            self.grow()?;
        }
        Ok(self.count - 1)
    }

    #[inline(always)]
    fn entry(&self, number: u32) -> Entry<K, N> {
        self.pages[number as usize / PAGE][number as usize % PAGE]
    }

    #[inline(always)]
    fn place_and_tag(&self, key: K) -> (usize, u32) {
        let (hash, mask) = (hash(key.class()), self.slots.len() - 1);
        (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32))
    }

    #[inline(always)]
    fn probe(&self, key: K, is_match: impl Fn(u32) -> bool) -> Result<u32, Vacancy> {
        let ((mut place, tag), mask) = (self.place_and_tag(key), self.slots.len() - 1);
        while let slot @ 1.. = self.slots[place] {
            if (slot ^ tag) as usize <= mask && is_match((slot ^ tag) - 1) {
                return Ok((slot ^ tag) - 1);
            }
            place = (place + 1) & mask;
        }
        Err(Vacancy { place, tag })
    }

    /// The slots are made anew from the keys, so the old ones can go first. After an error the
    /// table must not be used again.
    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let size = FIRST_SLOTS.max(2 * self.slots.len());
        self.slots = List::new(self.budget);
        self.slots.pad(size, 0)?;
        for number in 0..self.count {
            self.budget.tick()?;
            if let Err(Vacancy { place, tag }) = self.probe(self.key(number), |_| false) {
                self.slots[place] = tag | (number + 1);
            }
        }
        Ok(())
    }
}
