//! Prints a position as a board that reads back.

use std::fmt;

use crate::Suit;
use crate::freecell::{Cell, Column, Location, Position};

/// Ten lines, each with its newline: home, the free cells, and the columns.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Foundations:")?;
        for suit in Suit::ALL {
            match self.home(suit) {
                Some(rank) => write!(f, " {suit}-{rank}")?,
                None => write!(f, " {suit}-0")?,
            }
        }
        write!(f, "\nFreecells:")?;
        for cell in Cell::all() {
            match self.cell(cell) {
                Some(card) => write!(f, " {card}")?,
                None => write!(f, " --")?,
            }
        }
        for column in Column::all() {
            write!(f, "\n{}:", Location::Column(column))?;
            for card in self.column(column) {
                write!(f, " {card}")?;
            }
        }
        writeln!(f)
    }
}
