//! Reads the cards out of the storage, for the simulator. None of this is hardware.

use freecell_hdl_solver::freecell::{Cell, Column, Location, Position, PositionError};
use freecell_hdl_solver::{Card, Rank, Suit};

use super::CardBits;
use super::datapath::Datapath;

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

impl Datapath {
    pub fn card_in_hand(&self) -> Result<Option<Card>, CorruptState> {
        decode(self.card.val())
    }

    /// Where the cards are once the move in hand has been put down.
    pub fn upcoming_position(&self) -> Result<Position, CorruptState> {
        let mut columns: [Vec<Card>; Column::COUNT] = Default::default();
        for column in Column::all() {
            columns[column.index()] = self.upcoming_column(column)?;
        }
        let mut cells = [None; Cell::COUNT];
        for cell in Cell::all() {
            cells[cell.index()] = decode(self.places.upcoming(Location::Cell(cell)))?;
        }
        let mut home = [None; Suit::ALL.len()];
        for suit in Suit::ALL {
            home[suit.index()] = match self.home.upcoming(suit).to_u8() {
                0 => None,
                code => Some(Rank::new(code).ok_or(CorruptState::UnknownCode(code))?),
            };
        }
        Ok(Position::new(columns, cells, home)?)
    }

    /// Follows the links down from a column's exposed card.
    fn upcoming_column(&self, column: Column) -> Result<Vec<Card>, CorruptState> {
        let mut cards = Vec::new();
        let mut code = self.places.upcoming(Location::Column(column));
        while let Some(card) = decode(code)? {
            if cards.contains(&card) {
                return Err(PositionError::Repeated(card).into());
            }
            cards.push(card);
            code = self.links.upcoming(code);
        }
        cards.reverse();
        Ok(cards)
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
