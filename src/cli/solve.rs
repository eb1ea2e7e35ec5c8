//! `solve`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use clap::builder::RangedU64ValueParser;
use freecell_hdl::solver::freecell::{
    Deal, DealNumber, Limits, Move, Outcome, Verdict, format_moves, solve,
};
use serde_json::{Value, json};

use super::game::{DealArgument, winning_moves};
use super::{Answer, counted};

/// Find moves that win a deal
#[derive(Args)]
#[command(after_help = "Example: freecell-hdl solve 617 > 617.moves")]
pub struct Solve {
    #[command(flatten)]
    deal: DealArgument,

    /// Give up after storing this many positions
    #[arg(
        long,
        value_name = "N",
        default_value_t = Limits::default().max_states,
        value_parser = RangedU64ValueParser::<usize>::new().range(1..)
    )]
    max_states: usize,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<Answer> {
        let deal = self.deal.read()?;
        let mut limits = Limits::default();
        limits.max_states = self.max_states;
        let outcome = solve(&deal.position(), limits);
        if self.json {
            writeln!(out, "{}", as_json(&deal, &outcome))?;
        } else if let Verdict::Solved(moves) = &outcome.verdict {
            // The title is a comment, so that the output reads back as a move file.
            writeln!(out, "# {deal}: solved in {}", counted(moves.len(), "move"))?;
            write!(out, "{}", format_moves(moves))?;
        } else {
            writeln!(out, "# {deal}: {}", result_name(&outcome.verdict))?;
        }
        winning_moves(&deal, outcome)?;
        Ok(Answer::Yes)
    }
}

fn result_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unknown => "unknown",
    }
}

fn as_json(deal: &Deal, outcome: &Outcome) -> Value {
    let names: Option<Vec<String>> = match &outcome.verdict {
        Verdict::Solved(moves) => Some(moves.iter().map(Move::to_string).collect()),
        Verdict::Unsolvable | Verdict::Unknown => None,
    };
    json!({
        "deal": deal.number().map(DealNumber::get),
        "result": result_name(&outcome.verdict),
        "minimal": outcome.minimal,
        "length": names.as_ref().map(Vec::len),
        "moves": names.map(|names| names.join(" ")),
        "states": outcome.states,
    })
}
