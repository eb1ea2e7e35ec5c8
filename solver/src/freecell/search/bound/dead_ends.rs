//! Where the easier game has lately been stuck. Many positions differ only in cards that it ignores,
//! and more become alike once it has dug out a few suits.

use super::Contested;
use crate::freecell::search::packed::{CardSet, Layout, Packing};
use crate::search::{Budget, Limit, List};

/// So many stay in the processor's cache while a search goes through its large table of positions.
/// More would save a few searches, but make every look-up wait for memory.
const MOST: usize = 1 << 13;

/// For each bit of a column's number, counted from 1, the cards of the columns that have it.
#[derive(Clone, Copy)]
pub struct Whereabouts([CardSet; 4]);

/// A whole position of the easier game. The cards that have moved lie on top of their columns in
/// order of rank, so their whereabouts say all.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key {
    moved: [CardSet; 4],
    unmoved: u32,
}

/// Positions, each with a number of parkings that is too few. A new one replaces an old one.
pub struct DeadEnds<'a>(List<'a, (Key, u8)>);

impl Whereabouts {
    #[inline(always)]
    pub fn new<P: Packing>(layout: &Layout<P>) -> Self {
        Self([1, 2, 4, 8].map(|bit| {
            let columns = layout.columns().filter(|column| (column + 1) & bit != 0);
            columns.fold(CardSet::NONE, |cards, column| cards | layout.pile(column))
        }))
    }

    #[inline(always)]
    pub fn column_of(self, card: u8) -> u8 {
        (self.0.iter()).rfold(0, |column, cards| 2 * column + u8::from(cards.has(card))) - 1
    }

    #[inline(always)]
    pub(super) fn key(self, rest: Contested) -> Key {
        let moved = rest.cards & !rest.unmoved;
        Key {
            moved: self.0.map(|cards| cards & moved),
            unmoved: rest.index,
        }
    }
}

impl<'a> DeadEnds<'a> {
    pub fn new(wanted: usize, budget: &'a Budget) -> Result<Self, Limit> {
        let mut slots = List::new(budget);
        slots.pad(wanted.min(MOST).next_power_of_two(), Default::default())?;
        Ok(Self(slots))
    }

    /// The position must have a card that has moved.
    #[inline(always)]
    pub fn has(&self, key: Key, parkings: u8) -> bool {
        let (known, too_few) = &self.0[self.slot(key)];
        *known == key && parkings <= *too_few
    }

    #[inline(always)]
    pub fn add(&mut self, key: Key, too_few: u8) {
        let slot = self.slot(key);
        self.0[slot] = (key, too_few);
    }

    #[inline(always)]
    fn slot(&self, Key { moved, unmoved }: Key) -> usize {
        let hash = (moved.iter()).fold(unmoved.into(), |hash, cards| cards.stirred_into(hash));
        (hash >> 40) as usize & (self.0.len() - 1)
    }
}
