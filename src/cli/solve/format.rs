//! The forms in which `solve` prints.

use std::fmt::Write;

use anyhow::Result;
use clap::ValueEnum;
use freecell_hdl::solver::freecell::{Location, Report, WideMoveCode, format_moves};

use crate::cli::{counted, note};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// A move file with a title; for a range, a line for each deal
    Text,
    /// Numbered steps that name the card
    Steps,
    /// The moves alone, on one line
    Stream,
    /// A file for Verilog's $readmemh: {source, dest} for each move
    Readmemh,
    /// One JSON object on one line
    Json,
}

impl Format {
    /// One deal's result. Only the circuit counts `cycles`.
    pub fn text(self, report: &Report, cycles: Option<u32>, is_alone: bool) -> Result<String> {
        let (outcome, moves) = (&report.outcome, report.outcome.win().unwrap_or_default());
        // The bare stream has no room for bad news.
        if is_alone && self == Self::Stream && (outcome.win().is_none() || outcome.limit.is_some())
        {
            note(report);
        }
        if let Some(cycles) = cycles.filter(|_| is_alone && self != Self::Json) {
            note(format_args!(
                "The circuit searched for {}.",
                counted(cycles, "cycle")
            ));
        }
        Ok(match self {
            Self::Json => report.json(cycles)? + "\n",
            Self::Stream => report.stream() + "\n",
            Self::Text if is_alone => report.heading("#") + &format_moves(moves),
            Self::Text => report.row() + "\n",
            Self::Steps => steps(report)?,
            Self::Readmemh => readmemh(report)?,
        })
    }
}

fn steps(report: &Report) -> Result<String> {
    let mut out = report.heading("#").replacen("# ", "", 1);
    let mut position = report.setup.nearest_start();
    for (number, &step) in (1..).zip(report.outcome.win().unwrap_or_default()) {
        let (card, from, to) = (position.play(step)?, step.source, step.dest);
        write!(out, "{number:3}. {step}  {card} from {from:#} to {to:#}")?;
        match step.dest {
            Location::Column(column) if let [.., beneath, _] = position.column(column) => {
                writeln!(out, ", on {beneath}")?;
            }
            _ => writeln!(out)?,
        }
    }
    Ok(out)
}

fn readmemh(report: &Report) -> Result<String> {
    let (mut out, mut position) = (report.heading("//"), report.setup.nearest_start());
    for &step in report.outcome.win().unwrap_or_default() {
        let (code, card) = (WideMoveCode::from(step), position.play(step)?);
        writeln!(out, "{} // {step} {card}", code.hex(position.rules()))?;
    }
    Ok(out)
}
