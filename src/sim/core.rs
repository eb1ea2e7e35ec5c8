//! Clocks the circuit, and reads its state.

use freecell_hdl_solver::Card;
use freecell_hdl_solver::freecell::{MoveCode, Position};
use rust_hdl::prelude::ToBits;

use super::settle;
use crate::circuit::{CorruptState, FreecellPlayer};

/// A simulated `freecellPlayer`. All that it reports is read from the circuit.
pub struct Core {
    pub(super) player: Box<FreecellPlayer>,
}

impl Core {
    /// Powers on a core that holds `start`.
    pub fn new(start: &Position) -> Self {
        let mut core = Self {
            player: Box::new(FreecellPlayer::new(start)),
        };
        settle(&mut *core.player);
        core
    }

    /// Puts a move on the ports and gives one rising edge.
    pub fn clock(&mut self, step: impl Into<MoveCode>) {
        self.fall(step.into());
        self.rise();
    }

    /// The `win` port.
    pub fn win(&self) -> bool {
        self.player.win.val()
    }

    /// The card that the last move picked up, if its source had one.
    pub fn card(&self) -> Option<Card> {
        self.player.datapath.card_in_hand().ok().flatten()
    }

    /// Whether the last move was accepted.
    pub fn placed(&self) -> bool {
        self.player.rules.legal.val()
    }

    /// Where the cards are after the last move.
    pub fn position(&self) -> Result<Position, CorruptState> {
        self.player.datapath.upcoming_position()
    }

    pub(super) fn fall(&mut self, step: MoveCode) {
        self.player.clock.next = false.into();
        self.player.source.next = step.source().to_bits();
        self.player.dest.next = step.dest().to_bits();
        settle(&mut *self.player);
    }

    pub(super) fn rise(&mut self) {
        self.player.clock.next = true.into();
        settle(&mut *self.player);
    }
}
