//! `klondike solve`

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};
use freecell_hdl::solver::klondike::{Mode, Move, Position, Progress, Solver, format_moves};
use freecell_hdl::solver::{Outcome, Verdict};

use super::deals::{Deal, DealArguments};
use super::json::with_game;
use crate::cli::limits::LimitArguments;
use crate::cli::outcome::{answer, as_json, in_words};
use crate::cli::range::Range;
use crate::cli::{Answer, Stdout, note};

/// Find a shortest win, or prove that there is none
#[derive(Args)]
#[command(after_help = "Examples:
  freecell-hdl klondike solve -D 3 7
  freecell-hdl klondike solve 1..1000 --mode fast --json")]
pub struct Solve {
    #[command(flatten)]
    deals: DealArguments,

    /// What to look for
    #[arg(long, value_enum, default_value = "minimal")]
    mode: ModeName,

    /// Print one JSON object a deal
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ModeName {
    /// A shortest win, proved
    Minimal,
    /// Any win
    Fast,
}

impl Solve {
    pub fn run(self, out: &mut Stdout) -> Result<Answer> {
        let (deals, json) = (self.deals.read()?, self.json);
        let needs_proof = self.mode == ModeName::Minimal;
        let numbers = deals.numbers();
        let jobs = self.limits.jobs(numbers.end() - numbers.start() + 1);
        let mode = if needs_proof {
            Mode::Minimal
        } else {
            Mode::Fast
        };
        let solver = Solver::new(mode).with_limits(self.limits.shared_by(jobs));

        if deals.is_single() {
            let (mut deal, position) = deals.get(*numbers.start())?;
            let outcome = solve(solver, &deal, &position, io::stderr().is_terminal());
            if json {
                writeln!(out, "{}", json_line(&deal, &outcome))?;
            } else {
                deal.game.moves = outcome.win().map_or(deal.game.moves, Vec::from);
                write!(out, "# {deal}: {}\n{}", in_words(&outcome), deal.game)?;
            }
            return Ok(answer(&outcome, needs_proof));
        }
        let range = Range {
            numbers,
            jobs,
            is_quick: false,
            needs_proof,
        };
        range.run(out, move |number| {
            let (deal, position) = deals.get(number)?;
            let outcome = solve(solver, &deal, &position, false);
            let label = deal
                .seed
                .map_or(format!("deal {number}"), |it| it.to_string());
            let line = match outcome.win() {
                _ if json => json_line(&deal, &outcome),
                Some(moves) => format!("{label}: {}: {}", in_words(&outcome), format_moves(moves)),
                None => format!("{label}: {}", in_words(&outcome)),
            };
            Ok((outcome, line))
        })
    }
}

/// The opening moves are part of the win, and count toward its length.
fn solve(solver: Solver, deal: &Deal, position: &Position, is_watched: bool) -> Outcome<Move> {
    let (opening, mut shown) = (&deal.game.moves, None);
    let mut outcome = solver.solve_reporting(position, |progress: Progress| {
        if is_watched && shown.is_none() {
            note("It can be won. Looking for a shortest win...");
        }
        let bounds = [progress.lower_bound, progress.best].map(|it| it + opening.len());
        if is_watched && shown.replace(bounds) != Some(bounds) {
            note(format_args!(
                "  at least {}, at most {}",
                bounds[0], bounds[1]
            ));
        }
    });
    if let Verdict::Solved(moves) = &mut outcome.verdict {
        moves.splice(..0, opening.iter().copied());
    }
    outcome.lower_bound += opening.len();
    outcome
}

fn json_line(deal: &Deal, outcome: &Outcome<Move>) -> String {
    let object = as_json(
        deal.seed.map(u64::from),
        outcome,
        outcome.win().map(format_moves),
    );
    with_game(object, &deal.game).to_string()
}
