//! The arguments that name a game: its deal and its moves.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use freecell_hdl::solver::Verdict;
use freecell_hdl::solver::freecell::{Deal, DealNumber, Move, MoveCode, Solver};
use freecell_hdl::verify::with_refusals;

use super::input::{is_standard_input, read_deal};
use super::moves::MoveArguments;
use super::note;

/// The deals that Windows offers, so that a drawn one can be played elsewhere too.
const LAST_RANDOM_DEAL: u64 = 1_000_000;

#[derive(Args)]
pub struct DealArgument {
    /// A Microsoft deal number, `random`, a board file, or `-` for standard input
    #[arg(default_value = "8321", allow_negative_numbers = true)]
    deal: PathBuf,
}

#[derive(Args)]
pub struct GameArguments {
    #[command(flatten)]
    deal: DealArgument,

    #[command(flatten)]
    moves: MoveArguments,
}

/// The search ended without a win. That is an answer, not a fault in the input.
#[derive(Debug, thiserror::Error)]
pub enum NoWin {
    #[error("no moves win {0}: it is unsolvable.\n{MOVES_HINT}")]
    Unsolvable(Box<Deal>),
    #[error("the search ran out of memory with no verdict on {0}.\n{MOVES_HINT}")]
    Undecided(Box<Deal>),
}

const MOVES_HINT: &str = "`generate --moves FILE` can still make a testbench for it.";

impl From<PathBuf> for DealArgument {
    fn from(deal: PathBuf) -> Self {
        Self { deal }
    }
}

impl DealArgument {
    pub fn read(&self) -> Result<Deal> {
        let word = self.deal.to_str().unwrap_or_default();
        if word == "random" {
            let number = random_deal_number();
            note(format_args!("drew deal {number}"));
            Ok(Deal::Numbered(number))
        } else if is_integer(word) {
            Ok(Deal::Numbered(parse_number(word)?))
        } else {
            ensure!(
                self.range()?.is_none(),
                "only `solve` takes a range of deals"
            );
            ensure!(
                is_standard_input(&self.deal) || self.deal.try_exists().unwrap_or(true),
                "{}: no such file (DEAL is a deal number, `random`, a board file or `-`)",
                self.deal.display()
            );
            read_deal(&self.deal)
        }
    }

    /// The deal numbers, if the argument is `A..B`.
    pub fn range(&self) -> Result<Option<RangeInclusive<u64>>> {
        let word = self.deal.to_str().unwrap_or_default();
        let is_range = |&(first, last): &(&str, &str)| is_integer(first) && is_integer(last);
        let Some((first, last)) = word.split_once("..").filter(is_range) else {
            return Ok(None);
        };
        let (first, last) = (parse_number(first)?, parse_number(last)?);
        ensure!(first <= last, "the range {word} runs backwards");
        Ok(Some(first.get()..=last.get()))
    }
}

pub fn random_deal_number() -> DealNumber {
    DealNumber::new(fastrand::u64(1..=LAST_RANDOM_DEAL)).expect("each of these is a deal")
}

fn parse_number(word: &str) -> Result<DealNumber> {
    word.parse()
        .with_context(|| format!("there is no deal {word}"))
}

pub fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl GameArguments {
    pub fn move_file(&self) -> Option<&Path> {
        self.moves.path()
    }

    pub fn reads_standard_input(&self) -> bool {
        is_standard_input(&self.deal.deal) || self.move_file().is_some_and(is_standard_input)
    }

    /// The deal, and the moves if a file gives them.
    pub fn read(&self) -> Result<(Deal, Option<Vec<Move>>)> {
        let moves = self.moves.path();
        ensure!(
            !(is_standard_input(&self.deal.deal) && moves.is_some_and(is_standard_input)),
            "the board and the moves cannot both come from standard input"
        );
        let deal = self.deal.read()?;
        let moves = self.moves.read(&deal.position())?;
        Ok((deal, moves))
    }

    /// The deal, and what to put on the ports: the file's moves, or else the solver's win with
    /// refused moves mixed in.
    pub fn read_stimulus(&self) -> Result<(Deal, Vec<MoveCode>)> {
        let (deal, moves) = self.read()?;
        let stimulus = match moves {
            Some(moves) => moves.into_iter().map(MoveCode::from).collect(),
            None => with_refusals(&deal.position(), &winning_moves(&deal)?),
        };
        Ok((deal, stimulus))
    }
}

fn winning_moves(deal: &Deal) -> Result<Vec<Move>, NoWin> {
    match Solver::default().solve(&deal.position()).verdict {
        Verdict::Solved(moves) => Ok(moves),
        Verdict::Unsolvable => Err(NoWin::Unsolvable(Box::new(deal.clone()))),
        Verdict::Unknown => Err(NoWin::Undecided(Box::new(deal.clone()))),
    }
}
