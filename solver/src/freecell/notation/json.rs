//! Positions and results in JSON, written and read back.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::report::one_line;
use super::{Fault, ParseError, Report, Setup};
use crate::freecell::{Cell, CellCount, Deal, GivenRules, Move, ParseRulesError, Position, Rules};
use crate::json::{self, Home, OutcomeKeys};
use crate::{Card, Rank, Suit};

/// With the keys `columns`, `cells` and `home`, `game` unless it is FreeCell, and `cell_count`
/// unless that is the game's own.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys<'a> {
            columns: Vec<&'a [Card]>,
            cells: Vec<Option<Card>>,
            home: Home,
            #[serde(skip_serializing_if = "Option::is_none")]
            game: Option<&'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cell_count: Option<usize>,
        }
        let rules = self.rules();
        let keys = Keys {
            columns: rules.columns().map(|it| self.column(it)).collect(),
            cells: rules.shown_cells().map(|it| self.cell(it)).collect(),
            home: Home(Suit::ALL.map(|suit| self.home(suit))),
            game: (!rules.is_game_of(Rules::FREECELL)).then(|| rules.name()),
            cell_count: (rules.cells != rules.usual_cells()).then(|| rules.cells.get()),
        };
        keys.serialize(serializer)
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys {
            deal: Option<i64>,
            #[serde(flatten)]
            outcome: OutcomeKeys,
            cells: usize,
            game: &'static str,
            #[serde(skip_serializing_if = "Option::is_none")]
            board: Option<Position>,
            #[serde(skip_serializing_if = "String::is_empty")]
            opening: String,
        }
        let deal = self.setup.deal.signed_number();
        let keys = Keys {
            deal,
            outcome: OutcomeKeys::new(&self.outcome, one_line),
            cells: self.setup.rules.cells.get(),
            game: self.setup.rules.name(),
            board: deal.is_none().then(|| self.setup.deal.position()),
            opening: one_line(&self.setup.moves),
        };
        keys.serialize(serializer)
    }
}

impl Report {
    /// With the `cycles` that a circuit took. The command's own code is built for size, and there the
    /// same call would take a tenth of a quick search's time.
    #[doc(hidden)]
    pub fn json(&self, cycles: Option<u32>) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Keys<'a> {
            #[serde(flatten)]
            report: &'a Report,
            #[serde(skip_serializing_if = "Option::is_none")]
            cycles: Option<u32>,
        }
        serde_json::to_string(&Keys {
            report: self,
            cycles,
        })
    }
}

/// The keys that say what game was meant.
#[derive(Deserialize)]
pub struct Object {
    #[serde(skip)]
    line: usize,
    /// `null` says that a result is for a board.
    #[serde(default, deserialize_with = "present")]
    deal: Option<Option<i64>>,
    #[serde(alias = "tableau piles")]
    columns: Option<Vec<Vec<Card>>>,
    /// Others' files may have anything here.
    #[serde(default)]
    game: serde_json::Value,
    cells: Option<Cells>,
    cell_count: Option<Cells>,
    /// Solvitaire's list of the cards that are home.
    #[serde(default)]
    foundations: Vec<Card>,
    #[serde(default)]
    home: BTreeMap<char, u8>,
    moves: Option<String>,
    /// Where a result with no `deal` number started.
    board: Option<Box<Self>>,
    opening: Option<String>,
    /// Only Klondike has one, and its `deal` is another deal.
    deck: Option<de::IgnoredAny>,
}

fn present<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Option<i64>>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

impl Object {
    /// `None` if the text is not meant as JSON.
    pub fn read(text: &str) -> Option<Result<Self, ParseError>> {
        let read = json::read(text, |line, column, cause| ParseError {
            column: column.try_into().ok(),
            ..ParseError::new(line, Fault::Json(cause))
        });
        Some(read?.map(|(object, line)| Self { line, ..object }))
    }

    pub fn moves(&self) -> Result<&str, ParseError> {
        (self.moves.as_deref()).ok_or_else(|| self.error("the JSON has no `moves`"))
    }

    /// Whether it is a result for a deal that has no number.
    pub fn is_for_a_board(&self) -> bool {
        self.deal == Some(None)
    }

    pub fn rules(&self) -> Result<Rules, ParseError> {
        let game = match self.game.as_str().unwrap_or_default().parse() {
            Err(ParseRulesError::Unknown) => Rules::FREECELL,
            game => game.map_err(|it| self.error(it))?,
        };
        let cells = self.cell_count.or(self.cells).and_then(|it| it.count);
        Ok(game.with_cells(cells.unwrap_or(game.cells)))
    }

    pub fn setup(&self, given: GivenRules) -> Result<Setup, ParseError> {
        if self.deck.is_some() {
            return Err(self.error("the JSON has a `deck`, so it is a game of Klondike"));
        }
        let (cards, rules) = (
            self.cells.unwrap_or_default().cards,
            given.over(self.rules()?),
        );
        let deal = match (&self.columns, self.deal.flatten()) {
            (Some(columns), _) => {
                let position = Position::by(
                    rules.with_usual_cells(),
                    columns.clone(),
                    &cards,
                    self.home()?,
                );
                Deal::Board(position.map_err(|it| self.error(it))?)
            }
            (None, Some(number)) => number.to_string().parse().map_err(|it| self.error(it))?,
            (None, None) => {
                let missing = || self.error("the JSON has neither `columns` nor a `deal` number");
                let board = self.board.as_ref().ok_or_else(missing)?.setup(rules.into());
                board
                    .map_err(|it| ParseError {
                        line: self.line,
                        ..it
                    })?
                    .deal
            }
        };
        let opening = self.opening.iter().flat_map(|it| it.split_whitespace());
        let opening = opening
            .map(|it| Move::read(it, rules.with_usual_cells()))
            .collect::<Result<_, _>>();
        Ok(Setup {
            rules,
            moves: opening.map_err(|it| self.error(format_args!("`opening`: {it}")))?,
            ..deal.into()
        })
    }

    fn home(&self) -> Result<[Option<Rank>; Suit::ALL.len()], ParseError> {
        let mut home = [None; Suit::ALL.len()];
        for (name, &count) in &self.home {
            let suit = Suit::from_name(&name.to_string()).filter(|_| count <= Rank::KING.number());
            let unknown =
                format!("`home` has {name:?}: {count}: expected H, D, S or C, and 0 to 13");
            home[suit.ok_or_else(|| self.error(unknown))?.index()] = Rank::new(count);
        }
        for card in &self.foundations {
            let top = &mut home[card.suit().index()];
            *top = Some(card.rank()).max(*top);
        }
        Ok(home)
    }

    fn error(&self, cause: impl ToString) -> ParseError {
        ParseError::new(self.line, Fault::Json(cause.to_string()))
    }
}

/// A position's `cells` are its cards, and a result's are their number.
#[derive(Clone, Copy, Default)]
struct Cells {
    cards: [Option<Card>; Cell::MOST],
    count: Option<CellCount>,
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Cells {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of free cells, or a number from 0 to 8")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        let count = number.try_into().ok().and_then(CellCount::new);
        let count = count.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))?;
        Ok(Self {
            count: Some(count),
            ..self
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, list: A) -> Result<Self, A::Error> {
        // Solvitaire writes an empty cell as "", and all of them as an empty list.
        let names = Vec::<Option<String>>::deserialize(SeqAccessDeserializer::new(list))?;
        if !matches!(names.len(), 0 | Cell::COUNT..=Cell::MOST) {
            return Err(de::Error::invalid_length(
                names.len(),
                &"an array of length 4 to 8",
            ));
        }
        for (cell, name) in self.cards.iter_mut().zip(names) {
            *cell = name
                .filter(|it| !it.is_empty())
                .map(|it| json::card(&it))
                .transpose()?;
        }
        Ok(self)
    }
}
