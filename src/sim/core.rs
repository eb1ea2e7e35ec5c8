//! Clocks the circuit, and reads its state.

use freecell_hdl_solver::freecell::{Cell, Column, Location, MoveCode, Position, PositionError};
use freecell_hdl_solver::{Card, Rank, Suit};
use rust_hdl::prelude::{ToBits, simulate};

use crate::circuit::{CardBits, FreecellPlayer};

/// A signal crosses one block boundary in each pass. The longest path takes about a dozen.
const MAX_PASSES: usize = 100;

/// A simulated `freecellPlayer`. All that it reports is read from the circuit.
pub struct Core {
    player: Box<FreecellPlayer>,
}

/// The circuit's registers and RAM describe no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CorruptState {
    /// This code is stored where a card or a rank belongs, and is none.
    #[error("the circuit holds the code {0:#04x}, which is no card")]
    UnknownCode(u8),
    /// A card is lost, or is in two places.
    #[error("the circuit does not hold one deck: {0}")]
    NotOneDeck(#[from] PositionError),
}

impl Core {
    /// Powers on a core that holds `start`.
    pub fn new(start: &Position) -> Self {
        let mut core = Self {
            player: Box::new(FreecellPlayer::new(start)),
        };
        core.settle();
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
        Card::from_code(self.player.datapath.card.val().code())
    }

    /// Whether the last move was accepted.
    pub fn placed(&self) -> bool {
        self.player.rules.legal.val()
    }

    /// Where the cards are after the last move.
    pub fn position(&self) -> Result<Position, CorruptState> {
        let datapath = &self.player.datapath;
        let mut columns: [Vec<Card>; Column::COUNT] = Default::default();
        for column in Column::all() {
            columns[column.index()] = self.column(column)?;
        }
        let mut cells = [None; Cell::COUNT];
        for cell in Cell::all() {
            cells[cell.index()] = decode(datapath.places.upcoming(Location::Cell(cell)))?;
        }
        let mut home = [None; Suit::ALL.len()];
        for suit in Suit::ALL {
            home[suit.index()] = match datapath.home.upcoming(suit).to_u8() {
                0 => None,
                code => Some(Rank::new(code).ok_or(CorruptState::UnknownCode(code))?),
            };
        }
        Ok(Position::new(columns, cells, home)?)
    }

    /// Follows the links down from a column's exposed card.
    fn column(&self, column: Column) -> Result<Vec<Card>, CorruptState> {
        let datapath = &self.player.datapath;
        let mut cards = Vec::new();
        let mut code = datapath.places.upcoming(Location::Column(column));
        while let Some(card) = decode(code)? {
            if cards.contains(&card) {
                return Err(PositionError::Repeated(card).into());
            }
            cards.push(card);
            code = datapath.links.upcoming(code);
        }
        cards.reverse();
        Ok(cards)
    }

    pub(super) fn player(&self) -> &FreecellPlayer {
        &self.player
    }

    pub(super) fn fall(&mut self, step: MoveCode) {
        self.player.clock.next = false.into();
        self.player.source.next = step.source().to_bits();
        self.player.dest.next = step.dest().to_bits();
        self.settle();
    }

    pub(super) fn rise(&mut self) {
        self.player.clock.next = true.into();
        self.settle();
    }

    fn settle(&mut self) {
        let settled = simulate(&mut *self.player, MAX_PASSES);
        assert!(settled, "the circuit has a combinational loop");
    }
}

fn decode(bits: CardBits) -> Result<Option<Card>, CorruptState> {
    match bits.code() {
        0 => Ok(None),
        code => Card::from_code(code)
            .map(Some)
            .ok_or(CorruptState::UnknownCode(code)),
    }
}
