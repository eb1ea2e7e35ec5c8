//! What the easier game has lately been asked. Many positions differ only in cards that it ignores,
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

/// What is known of how many parkings a position needs.
#[derive(Clone, Copy, Default)]
struct Answer {
    key: Key,
    least: u8,
    most: u8,
}

/// A cache, in which a new position takes the slot of an old one.
pub struct Answers<'a>(List<'a, Answer>);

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

impl<'a> Answers<'a> {
    pub fn new(wanted: usize, budget: &'a Budget) -> Result<Self, Limit> {
        let mut slots = List::new(budget);
        slots.pad(wanted.min(MOST).next_power_of_two(), Default::default())?;
        Ok(Self(slots))
    }

    /// Whether so many parkings are enough, if that is known. The position must have a card that has moved.
    #[inline(always)]
    pub fn recall(&self, key: Key, parkings: u8) -> Option<bool> {
        let known = &self.0[self.slot(key)];
        let is_enough = parkings >= known.most;
        (known.key == key && (parkings < known.least || is_enough)).then_some(is_enough)
    }

    #[inline(always)]
    pub fn note(&mut self, key: Key, parkings: u8, is_enough: bool) {
        let slot = self.slot(key);
        let known = &mut self.0[slot];
        if known.key != key {
            let (least, most) = (0, u8::MAX);
            *known = Answer { key, least, most };
        }
        match is_enough {
            true => known.most = parkings,
            false => known.least = parkings + 1,
        }
    }

    #[inline(always)]
    fn slot(&self, Key { moved, unmoved }: Key) -> usize {
        let hash = CardSet::stirred_into(&moved, unmoved.into());
        (hash >> 40) as usize & (self.0.len() - 1)
    }
}
