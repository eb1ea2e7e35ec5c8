//! Cards as numbers, and sets of them as bits.
//!
//! A card's number is `4 * rank + suit`, with ace as rank 0. The card before it in its suit is 4
//! lower, its twin of the same colour differs in bit 0, and the other colour in bit 1.

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXorAssign, Not};

use crate::Card;
use crate::freecell::Building;

pub const DECK: u8 = 52;

// What a card rests on, when that is not another card.
/// The bottom of a column.
pub const FLOOR: u8 = 52;
pub const CELL: u8 = 53;
/// A cell that may not be used again once its card has left.
pub const CLOSED_CELL: u8 = 54;
pub const HOME: u8 = 55;

pub fn number_of(card: Card) -> u8 {
    (card.rank().number() - 1) * 4 + card.suit().index() as u8
}

/// Ace 0 to king 12.
pub const fn rank(card: u8) -> u8 {
    card / 4
}

/// An index into a table of 64, in a form that needs no bounds check.
pub const fn slot(card: u8) -> usize {
    card as usize % 64
}

/// Iterating gives the lowest rank first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    BitAnd,
    BitAndAssign,
    BitOr,
    BitOrAssign,
    BitXorAssign,
    Not,
)]
pub struct CardSet(u64);

impl CardSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << DECK) - 1);
    pub const KINGS: Self = Self::rank(DECK - 1);
    const ACES: u64 = 0xf;
    const HEARTS: u64 = 0x1_1111_1111_1111;
    const FIRST_TWINS: u64 = Self::HEARTS * 0b0101;

    pub const fn only(card: u8) -> Self {
        Self(1 << slot(card))
    }

    /// The suit of `card`.
    pub const fn suit(card: u8) -> Self {
        Self(Self::HEARTS << (card % 4))
    }

    /// `card` and its twin.
    pub const fn pair(card: u8) -> Self {
        Self(0b11 << slot(card & !1))
    }

    /// The cards of lower rank than `card`.
    pub const fn lower_than(card: u8) -> Self {
        Self((1 << slot(card & !3)) - 1)
    }

    /// The cards that must go home before `card`.
    pub const fn before(card: u8) -> Self {
        Self(Self::suit(card).0 & Self::lower_than(card).0)
    }

    /// The four cards of the rank of `card`.
    pub const fn rank(card: u8) -> Self {
        Self(Self::ACES << slot(card & !3))
    }

    /// The cards on which `card` may be stacked. A king has none.
    #[inline(always)]
    pub const fn parents(card: u8, building: Building) -> Self {
        Self(Self::suits_that_fit(card, building).0 << 4 & Self::ALL.0)
    }

    /// The cards that may be stacked on `card`. An ace has none.
    #[inline(always)]
    pub const fn children(card: u8, building: Building) -> Self {
        Self(Self::suits_that_fit(card, building).0 >> 4)
    }

    /// In the rank of `card`.
    #[inline(always)]
    const fn suits_that_fit(card: u8, building: Building) -> Self {
        match building {
            Building::OtherColour => Self::pair(card ^ 2),
            Building::OwnSuit => Self::only(card),
            Building::AnySuit => Self::rank(card),
        }
    }

    pub const fn has(self, card: u8) -> bool {
        self.0 >> slot(card) & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The lowest card, or 63 if there is none.
    pub const fn lowest(self) -> u8 {
        (self.0 | 1 << 63).trailing_zeros() as u8
    }

    /// The aces, and each card whose predecessor in its suit is in the set.
    pub const fn successors(self) -> Self {
        Self((self.0 << 4 | Self::ACES) & Self::ALL.0)
    }

    /// Each card whose twin is in the set.
    pub const fn twins(self) -> Self {
        Self((self.0 & Self::FIRST_TWINS) << 1 | self.0 >> 1 & Self::FIRST_TWINS)
    }

    /// Where the set has just one of two twins, it gets the first. So swapping twins changes nothing.
    pub const fn with_first_twins(self) -> Self {
        let twins = self.twins().0;
        Self(self.0 & twins | (self.0 | twins) & Self::FIRST_TWINS)
    }

    /// The aces, and each card whose two children by colour are both in the set.
    pub const fn with_both_children(self) -> Self {
        let pairs = self.0 & self.0 >> 1;
        let (red, black) = (pairs & Self::HEARTS, pairs >> 2 & Self::HEARTS);
        Self((red << 2 | black) * 0b11).successors()
    }

    /// The aces, and each card that has a child in the set.
    #[inline(always)]
    pub const fn with_a_child(self, building: Building) -> Self {
        self.in_suits_that_fit(building).successors()
    }

    /// Each card that has a parent in the set.
    #[inline(always)]
    pub const fn with_a_parent(self, building: Building) -> Self {
        Self(self.in_suits_that_fit(building).0 >> 4)
    }

    #[inline(always)]
    const fn in_suits_that_fit(self, building: Building) -> Self {
        // A bit in the hearts' place for each rank that has a red card, and one for black.
        let pairs = self.0 | self.0 >> 1;
        let (red, black) = (pairs & Self::HEARTS, pairs >> 2 & Self::HEARTS);
        match building {
            Building::OtherColour => Self((red << 2 | black) * 0b11),
            Building::OwnSuit => self,
            Building::AnySuit => Self((red | black) * Self::ACES),
        }
    }

    /// A number below `count`, a power of two, that depends on the whole of each set.
    #[inline(always)]
    pub fn digest(sets: &[Self], count: usize) -> usize {
        (Self::stirred_into(sets, 0) >> (64 - count.ilog2())) as usize
    }

    /// A hash whose high bits depend on the whole of each set, and on `hash`.
    #[inline(always)]
    pub fn stirred_into(sets: &[Self], hash: u64) -> u64 {
        sets.iter().fold(hash, |hash, set| {
            (set.0 ^ hash.rotate_left(26)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

impl Iterator for CardSet {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let card = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(card)
    }
}
