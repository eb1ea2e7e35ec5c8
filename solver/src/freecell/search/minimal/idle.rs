//! A card that moves again before its last move was of use could have stayed where it was, and gone
//! straight to its new place. That saves a move, so no shortest win does it.

use super::super::packed::cards::{CELL, HOME};
use super::super::packed::{CardSet, IN_CELL, Step, Transfer};
use crate::freecell::Column;

/// The cards on one line of play whose last move, to a column, has been of no use so far.
#[derive(Clone, Copy)]
pub struct IdleCards {
    cards: CardSet,
    /// Those of them that came from a cell. Their moves are of use once all the cells are full.
    from_cells: CardSet,
    /// By column, the card that last left it for another, or `HOME`. That move is of use once the column changes.
    left: [u8; Column::MOST],
    free_cells: u8,
}

impl IdleCards {
    pub fn new(free_cells: u8) -> Self {
        Self {
            cards: CardSet::NONE,
            from_cells: CardSet::NONE,
            left: [HOME; _],
            free_cells,
        }
    }

    #[inline(always)]
    pub fn follow(
        &mut self,
        Transfer {
            card,
            source,
            dest,
            from,
            to,
        }: Transfer,
    ) {
        self.free_cells += u8::from(from.support == CELL);
        self.free_cells -= u8::from(dest == IN_CELL);
        let mut used = self.that_left(source) | self.that_left(dest);
        used |= CardSet::only(card) | CardSet::only(to.support);
        if self.free_cells == 0 {
            used |= self.from_cells;
        }
        self.cards &= !used;
        self.from_cells &= !used;
        if dest < IN_CELL {
            self.cards |= CardSet::only(card);
            match self.left.get_mut(usize::from(source)) {
                Some(left) => *left = card,
                None => self.from_cells |= CardSet::only(card),
            }
        }
    }

    /// Whether a step moves one of them needlessly.
    #[inline(always)]
    pub fn is_moved_by(&self, step: Step, parked: CardSet) -> bool {
        // The step's own parkings may be the use.
        let is_used = match self.from_cells.has(step.card) {
            true => parked.len() == self.free_cells,
            false => self.that_left(step.dest).has(step.card) & (parked != CardSet::NONE),
        };
        parked.meets(self.cards) | self.cards.has(step.card) & !is_used
    }

    #[inline(always)]
    fn that_left(&self, place: u8) -> CardSet {
        CardSet::only(*self.left.get(usize::from(place)).unwrap_or(&HOME))
    }
}
