//! Reads a board: eight lines of columns, with fc-solve's lines for home and the free cells.

use std::collections::HashMap;
use std::str::FromStr;

use super::cells::cell_words;
use super::{Fault, ParseError};
use crate::freecell::{Cell, Column, Position};
use crate::text::{is_separator, lines, words};
use crate::{Card, Rank, Suit};

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut board = Board {
            line: 1,
            ..Board::default()
        };
        for (line, content) in lines(text) {
            board.line = line;
            board
                .read_line(content)
                .map_err(|fault| ParseError { line, fault })?;
        }
        let line = board.line;
        board.finish().map_err(|fault| ParseError { line, fault })
    }
}

/// What has been read so far.
#[derive(Default)]
struct Board {
    line: usize,
    columns: Vec<Vec<Card>>,
    cells: Option<[Option<Card>; Cell::COUNT]>,
    home: Option<[Option<Rank>; Suit::ALL.len()]>,
    line_of_card: HashMap<Card, usize>,
}

impl Board {
    fn read_line(&mut self, content: &str) -> Result<(), Fault> {
        let (label, rest) = content.split_once(':').unwrap_or(("", content));
        let label = label.trim_matches(is_separator);
        match label.to_ascii_lowercase().as_str() {
            "foundations" | "founds" if self.home.is_none() => self.read_home(rest),
            "freecells" | "fc" if self.cells.is_none() => self.read_cells(rest),
            "foundations" | "founds" | "freecells" | "fc" => {
                Err(Fault::RepeatedLabel(label.into()))
            }
            _ => self.read_column(label, rest),
        }
    }

    fn read_column(&mut self, label: &str, text: &str) -> Result<(), Fault> {
        let expected = self.columns.len() + 1;
        if !label.is_empty() {
            let number: usize = label
                .parse()
                .map_err(|_| Fault::UnknownLabel(label.into()))?;
            if number != expected && expected <= Column::COUNT {
                return Err(Fault::ColumnOutOfOrder(expected));
            }
        }
        let cards = words(text).map(|word| self.read_card(word));
        let column = cards.collect::<Result<_, _>>()?;
        if expected > Column::COUNT {
            return Err(Fault::TooManyColumns);
        }
        self.columns.push(column);
        Ok(())
    }

    fn read_cells(&mut self, text: &str) -> Result<(), Fault> {
        let mut cells = [None; Cell::COUNT];
        for (cell, word) in cells.iter_mut().zip(cell_words(text)?) {
            *cell = word.map(|word| self.read_card(word)).transpose()?;
        }
        self.cells = Some(cells);
        Ok(())
    }

    fn read_home(&mut self, text: &str) -> Result<(), Fault> {
        let mut given = [None; Suit::ALL.len()];
        for word in words(text) {
            let (suit, top) =
                foundation(word).ok_or_else(|| Fault::UnknownFoundation(word.into()))?;
            if given[suit.index()].replace(top).is_some() {
                return Err(Fault::RepeatedFoundation(suit));
            }
            for rank in Rank::all().filter(|&rank| Some(rank) <= top) {
                self.claim(Card::new(rank, suit))?;
            }
        }
        self.home = Some(given.map(Option::flatten));
        Ok(())
    }

    fn read_card(&mut self, word: &str) -> Result<Card, Fault> {
        self.claim(word.parse().map_err(|_| Fault::UnknownCard(word.into()))?)
    }

    fn claim(&mut self, card: Card) -> Result<Card, Fault> {
        match self.line_of_card.insert(card, self.line) {
            Some(first_line) => Err(Fault::RepeatedCard { card, first_line }),
            None => Ok(card),
        }
    }

    fn finish(self) -> Result<Position, Fault> {
        let found = self.columns.len();
        let columns = self.columns.try_into();
        Position::new(
            columns.map_err(|_| Fault::TooFewColumns(found))?,
            self.cells.unwrap_or_default(),
            self.home.unwrap_or_default(),
        )
        .map_err(Fault::NotOneDeck)
    }
}

/// `H-5` is hearts up to the five; `H-0` is no hearts.
fn foundation(word: &str) -> Option<(Suit, Option<Rank>)> {
    let mut letters = word.chars();
    let suit = Suit::from_letter(letters.next()?)?;
    match letters.as_str().strip_prefix('-')? {
        "0" => Some((suit, None)),
        rank => Some((suit, Some(Rank::from_name(rank)?))),
    }
}
