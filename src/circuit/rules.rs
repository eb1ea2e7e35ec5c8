//! The rules of the game.

use rust_hdl::prelude::*;

use super::CardBits;
use super::home::SUITS;

/// Judges the move that is being put down. It holds no state.
#[derive(LogicBlock, Default)]
pub struct Rules {
    /// The card in hand. There is none if the source was empty or was home.
    pub card: Signal<In, CardBits>,
    pub to_column: Signal<In, Bit>,
    pub to_home: Signal<In, Bit>,
    /// The destination's exposed card, if it is a column.
    pub target: Signal<In, CardBits>,
    /// Whether the destination holds a card, if it is a free cell.
    pub cell_full: Signal<In, Bit>,
    pub home_ranks: [Signal<In, Bits<4>>; SUITS],
    pub legal: Signal<Out, Bit>,
    /// Whether every card is home, counting this move.
    pub win: Signal<Out, Bit>,

    rank_above: Signal<Local, Bits<4>>,
    rank_below: Signal<Local, Bits<4>>,
    home_rank: Signal<Local, Bits<4>>,
    has_card: Signal<Local, Bit>,
    column_empty: Signal<Local, Bit>,
    colours_differ: Signal<Local, Bit>,
    rank_is_one_lower: Signal<Local, Bit>,
    is_next_home: Signal<Local, Bit>,
    fits: Signal<Local, Bit>,
    goes_home: Signal<Local, Bit>,
    suit_is_home: [Signal<Local, Bit>; SUITS],
}

impl Logic for Rules {
    #[hdl_gen]
    fn update(&mut self) {
        self.rank_above.next = self.card.val().rank + 1;
        self.rank_below.next = self.card.val().rank - 1;
        self.home_rank.next = 0.into();
        for i in 0..SUITS {
            if self.card.val().suit.index() == i {
                self.home_rank.next = self.home_ranks[i].val();
            }
        }

        self.has_card.next = self.card.val().rank != 0;
        self.column_empty.next = self.target.val().rank == 0;
        self.colours_differ.next = ((self.card.val().suit ^ self.target.val().suit) & 0b10) != 0;
        self.rank_is_one_lower.next = self.target.val().rank == self.rank_above.val();
        self.is_next_home.next = self.home_rank.val() == self.rank_below.val();

        if self.to_column.val() {
            self.fits.next = self.column_empty.val()
                || (self.colours_differ.val() && self.rank_is_one_lower.val());
        } else if self.to_home.val() {
            self.fits.next = self.is_next_home.val();
        } else {
            self.fits.next = !self.cell_full.val();
        }
        self.legal.next = self.has_card.val() && self.fits.val();

        // Only queens (12) and kings (13) have both high bits set; the low bit tells them apart.
        self.goes_home.next = self.to_home.val() && self.is_next_home.val();
        for i in 0..SUITS {
            self.suit_is_home[i].next = ((self.home_ranks[i].val() & 0b1100) == 0b1100)
                && (self.home_ranks[i].val().get_bit(0)
                    || (self.goes_home.val() && (self.card.val().suit.index() == i)));
        }
        self.win.next = self.suit_is_home[0].val()
            && self.suit_is_home[1].val()
            && self.suit_is_home[2].val()
            && self.suit_is_home[3].val();
    }
}
