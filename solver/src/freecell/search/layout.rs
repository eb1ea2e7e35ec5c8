//! The search's view of a position: what each card rests on.
//!
//! It does not say which column or cell holds a card, so positions that differ only in the
//! order of their columns or cells are one layout.

use crate::Card;
use crate::freecell::{Cell, Column, Location, Move, Position};

const DECK: usize = 52;

// What a card rests on, when that is not another card's index.
const IN_COLUMN: u8 = 52;
const IN_CELL: u8 = 53;
const AT_HOME: u8 = 54;

/// Cards are indexed rank by rank, so the card before one in its suit is four below it.
fn index_of(card: Card) -> u8 {
    (card.rank().number() - 1) * 4 + card.suit().index() as u8
}

/// The two cards of the other colour that have the rank of `card`.
fn opposites(card: u8) -> [u8; 2] {
    [card ^ 2, card ^ 3]
}

/// The members of a set of cards, lowest first.
fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let card = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(card)
    })
}

/// A move as the search sees it: a card, and what it comes to rest on.
#[derive(Clone, Copy)]
pub struct Placement {
    card: u8,
    support: u8,
}

impl Placement {
    /// The same move by column and cell, taking the leftmost of the empty ones.
    pub fn as_move(self, position: &Position) -> Move {
        let showing = |card: Option<u8>, wanted: fn(&Location) -> bool| {
            Location::all()
                .filter(wanted)
                .find(|&location| position.exposed(location).map(index_of) == card)
                .expect("the layout matches the position")
        };
        Move {
            source: showing(Some(self.card), |_| true),
            dest: match self.support {
                AT_HOME => Location::Home,
                IN_CELL => showing(None, |place| matches!(place, Location::Cell(_))),
                IN_COLUMN => showing(None, |place| matches!(place, Location::Column(_))),
                covered => showing(Some(covered), |_| true),
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    support: [u8; DECK],
}

impl Layout {
    pub fn of(position: &Position) -> Self {
        let mut support = [AT_HOME; DECK];
        for column in Column::all() {
            let mut beneath = IN_COLUMN;
            for &card in position.column(column) {
                support[usize::from(index_of(card))] = beneath;
                beneath = index_of(card);
            }
        }
        for card in Cell::all().filter_map(|cell| position.cell(cell)) {
            support[usize::from(index_of(card))] = IN_CELL;
        }
        Self { support }
    }

    pub fn after(mut self, placement: Placement) -> Self {
        self.support[usize::from(placement.card)] = placement.support;
        self
    }

    pub fn cards_in_play(&self) -> usize {
        DECK - self.count(AT_HOME)
    }

    pub fn cells_used(&self) -> usize {
        self.count(IN_CELL)
    }

    pub fn columns_used(&self) -> usize {
        self.count(IN_COLUMN)
    }

    /// The ranks (ace 0) in each column or cell that holds a card, exposed card first.
    pub fn piles(&self) -> impl Iterator<Item = impl Iterator<Item = u8>> {
        members(self.exposed()).map(|top| {
            let beneath = |&card: &u8| Some(self.support_of(card)).filter(|&on| on < IN_COLUMN);
            std::iter::successors(Some(top), beneath).map(|card| card / 4)
        })
    }

    /// Replaces the list with the moves worth trying. If any move wins, one of these does.
    pub fn list_placements(&self, list: &mut Vec<Placement>) {
        list.clear();
        let exposed = self.exposed();
        let mut offer = |card, support| list.push(Placement { card, support });
        if let Some(card) = members(exposed).find(|&card| self.is_safe_home(card)) {
            return offer(card, AT_HOME);
        }
        let cell_is_free = self.cells_used() < Cell::COUNT;
        let column_is_free = self.columns_used() < Column::COUNT;
        for card in members(exposed) {
            if self.is_next_home(card) {
                offer(card, AT_HOME);
            }
            for covered in opposites(card + 4) {
                if exposed >> covered & 1 == 1 && self.support_of(covered) != IN_CELL {
                    offer(card, covered);
                }
            }
            if cell_is_free {
                offer(card, IN_CELL);
            }
            if column_is_free {
                offer(card, IN_COLUMN);
            }
        }
    }

    fn support_of(&self, card: u8) -> u8 {
        self.support[usize::from(card)]
    }

    fn count(&self, support: u8) -> usize {
        self.support.iter().filter(|&&on| on == support).count()
    }

    /// The set of cards that are in play and under no other.
    fn exposed(&self) -> u64 {
        let (mut in_play, mut covered) = (0, 0);
        for (card, &support) in self.support.iter().enumerate() {
            in_play |= u64::from(support != AT_HOME) << card;
            covered |= 1 << support;
        }
        in_play & !covered
    }

    fn is_next_home(&self, card: u8) -> bool {
        card < 4 || self.support_of(card - 4) == AT_HOME
    }

    /// In play, a card is of use only as a place to put the two cards that fit on it. It is of
    /// no use once they are home, or if they are aces, which can go home instead.
    fn is_safe_home(&self, card: u8) -> bool {
        let is_home = |card| self.support_of(card) == AT_HOME;
        self.is_next_home(card) && (card < 8 || opposites(card - 4).into_iter().all(is_home))
    }
}
