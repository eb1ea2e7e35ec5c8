//! The rules, stated plainly. The search is checked against them.

use std::num::NonZero;

use super::{Move, Pile, Position};
use crate::{Card, Rank};

/// The choices among the rules. By default: draw one, any number of rounds, and cards may come back
/// from the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How many cards a draw turns, if the stock has so many.
    pub draw: NonZero<u8>,
    /// How many times the stock may be gone through.
    pub max_rounds: Option<NonZero<u32>>,
    /// Whether the top card of a foundation may go back to the tableau.
    pub foundation_to_tableau: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            draw: NonZero::<u8>::MIN,
            max_rounds: None,
            foundation_to_tableau: true,
        }
    }
}

/// Why a move is refused. When several reasons apply, the first one listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A draw, with no card in the stock or the waste.
    #[error("the stock and the waste are both empty")]
    NothingToDraw,
    /// A draw that would start a round too many.
    #[error("the stock is empty, and this is the last round")]
    NoRoundLeft,
    /// The destination is the waste, or the source itself.
    #[error("no card can go from there to there")]
    NoSuchMove,
    /// The source has no card.
    #[error("there is no card in {0}")]
    SourceEmpty(Pile),
    /// The rules keep cards on the foundations.
    #[error("cards may not leave the foundations in this game")]
    StaysHome,
    /// The card is not the next one for that foundation.
    #[error("{0} is not the next card for foundation {1}")]
    NotNextHome(Card, Pile),
    /// The destination is empty, and no king can be taken from the source.
    #[error("only a king can fill an empty column")]
    NotAKing,
    /// No card that can be taken from the source is one rank below this, in the other colour.
    #[error("no card that can be taken from {0} fits on {1}")]
    DoesNotFit(Pile, Card),
}

impl Position {
    /// How many cards a move would carry or turn, or why it is refused.
    pub fn check(&self, step: Move) -> Result<usize, Refusal> {
        match step {
            Move::Draw => self.check_draw(),
            Move::Transfer { source, dest } => self.check_transfer(source, dest),
        }
    }

    /// Every move that the rules accept here.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Move::all().filter(|&step| self.check(step).is_ok())
    }

    fn check_draw(&self) -> Result<usize, Refusal> {
        let rules = self.rules();
        let is_last_round = rules
            .max_rounds
            .is_some_and(|max| self.round() >= max.get());
        let cards = match (self.stock(), self.waste()) {
            ([], []) => return Err(Refusal::NothingToDraw),
            ([], _) if is_last_round => return Err(Refusal::NoRoundLeft),
            ([], cards) | (cards, _) => cards,
        };
        Ok(cards.len().min(rules.draw.get().into()))
    }

    fn check_transfer(&self, source: Pile, dest: Pile) -> Result<usize, Refusal> {
        if dest == Pile::Waste || dest == source {
            return Err(Refusal::NoSuchMove);
        }
        let top = self.top(source).ok_or(Refusal::SourceEmpty(source))?;
        let movable = match source {
            Pile::Foundation(_) if !self.rules().foundation_to_tableau => {
                return Err(Refusal::StaysHome);
            }
            Pile::Column(column) => self.face_up(column),
            _ => &[top],
        };
        let count_down_to = |fits: &dyn Fn(&Card) -> bool| {
            let from_the_top = movable.iter().rev().position(fits);
            from_the_top.map(|above| above + 1)
        };
        match (dest, self.top(dest)) {
            (Pile::Foundation(suit), below) => {
                let next = below.map_or(0, |card| card.rank().number()) + 1;
                let is_next = top.suit() == suit && top.rank().number() == next;
                is_next.then_some(1).ok_or(Refusal::NotNextHome(top, dest))
            }
            (_, None) => count_down_to(&|card| card.rank() == Rank::KING).ok_or(Refusal::NotAKing),
            (_, Some(parent)) => count_down_to(&|card| card.fits_on(parent))
                .ok_or(Refusal::DoesNotFit(source, parent)),
        }
    }
}
