//! The forms in which `solve` prints.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;
use freecell_hdl::solver::Outcome;
use freecell_hdl::solver::freecell::{Deal, DealNumber, Location, Move, MoveCode, format_moves};

use crate::cli::note;
use crate::cli::outcome::{as_json, in_words};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// A move file with a title; for a range, a line for each deal
    Text,
    /// Numbered steps that name the card
    Steps,
    /// The moves alone, on one line
    Stream,
    /// A file for Verilog's $readmemh: a byte a move, the source in its high half
    Readmemh,
    /// One JSON object on one line
    Json,
}

impl Format {
    pub fn suits_a_range(self) -> bool {
        !matches!(self, Self::Steps | Self::Readmemh)
    }

    /// One deal's result on one line, in a form that suits a range.
    pub fn line(self, number: Option<DealNumber>, outcome: &Outcome<Move>) -> String {
        let stream = outcome.win().map(as_stream);
        match (self, number, stream) {
            (Self::Json, _, stream) => {
                as_json(number.map(DealNumber::get), outcome, stream).to_string()
            }
            (Self::Text, Some(number), Some(stream)) => {
                format!("{number}: {}: {stream}", in_words(outcome))
            }
            (Self::Text, Some(number), None) => format!("{number}: {}", in_words(outcome)),
            (_, _, stream) => stream.unwrap_or_default(),
        }
    }

    /// The result when there is only one deal.
    pub fn write(self, out: &mut impl Write, deal: &Deal, outcome: &Outcome<Move>) -> Result<()> {
        let title = format!("{deal}: {}", in_words(outcome));
        let moves = outcome.win().unwrap_or_default();
        let mut position = deal.position();
        match self {
            // The title is a comment, so that the output reads back as a move file.
            Self::Text => write!(out, "# {title}\n{}", format_moves(moves))?,
            Self::Steps => {
                writeln!(out, "{title}")?;
                for (number, &step) in (1..).zip(moves) {
                    let (card, from, to) = (position.play(step)?, step.source, step.dest);
                    write!(out, "{number:3}. {step}  {card} from {from:#} to {to:#}")?;
                    match step.dest {
                        Location::Column(column)
                            if let [.., beneath, _] = position.column(column) =>
                        {
                            writeln!(out, ", on {beneath}")?;
                        }
                        _ => writeln!(out)?,
                    }
                }
            }
            Self::Readmemh => {
                writeln!(out, "// {title}")?;
                for &step in moves {
                    let (MoveCode(code), card) = (step.into(), position.play(step)?);
                    writeln!(out, "{code:02x} // {step} {card}")?;
                }
            }
            Self::Stream | Self::Json => writeln!(out, "{}", self.line(deal.number(), outcome))?,
        }
        // The bare stream has no room for bad news.
        if self == Self::Stream && (outcome.win().is_none() || outcome.limit.is_some()) {
            note(title);
        }
        Ok(())
    }
}

fn as_stream(moves: &[Move]) -> String {
    use std::fmt::Write;
    let mut stream = String::with_capacity(3 * moves.len());
    for step in moves {
        _ = write!(stream, "{step} ");
    }
    stream.pop();
    stream
}
