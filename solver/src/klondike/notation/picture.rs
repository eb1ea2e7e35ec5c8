//! A position, a pile a line.

use std::fmt;

use crate::Card;
use crate::klondike::{Column, Pile, Position};

/// Each pile has its top card last, but for the stock, which is in the order of drawing. A bar parts
/// a column's face-down cards from its face-up ones.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "stock:{}", names(self.stock().iter().rev()))?;
        writeln!(f, "waste (A):{}", names(self.waste()))?;
        write!(f, "home (B to E):")?;
        for pile in Pile::all().filter(|pile| matches!(pile, Pile::Foundation(_))) {
            match self.top(pile) {
                Some(card) => write!(f, " {card}")?,
                None => write!(f, " --")?,
            }
        }
        writeln!(f)?;
        for column in Column::all() {
            let [down, up] = [self.face_down(column), self.face_up(column)].map(names);
            writeln!(f, "{}:{down} |{up}", Pile::Column(column))?;
        }
        Ok(())
    }
}

fn names<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(|card| format!(" {card}")).collect()
}
