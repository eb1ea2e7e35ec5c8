//! `klondike solve`

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};
use freecell_hdl::solver::klondike::{Game, Mode, Move, Position, Progress, Solver, format_moves};
use freecell_hdl::solver::{Outcome, Verdict};

use super::deals::{Deal, DealArguments};
use super::json::with_game;
use super::row;
use crate::cli::limits::LimitArguments;
use crate::cli::outcome::{answer, as_json, in_words};
use crate::cli::range::Range;
use crate::cli::{Answer, Stdout, counted, note};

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
        let (mut deals, json) = (self.deals.read()?, self.json);
        if deals.forget_wins() {
            note("A game in the file is already won, so it is solved again from its deal.");
        }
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
            let (deal, position) = deals.get(*numbers.start())?;
            let outcome = solve(solver, &deal, &position, io::stderr().is_terminal());
            if json {
                writeln!(out, "{}", json_line(&deal, &outcome))?;
            } else {
                let (result, game) = (result(&deal, &outcome), played_out(&deal, &outcome));
                write!(out, "# {deal}: {result}\n{game}")?;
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
            let line = match json {
                true => json_line(&deal, &outcome),
                false => row::write(
                    deal.seed,
                    &result(&deal, &outcome),
                    &played_out(&deal, &outcome),
                ),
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

fn result(deal: &Deal, outcome: &Outcome<Move>) -> String {
    match deal.game.moves.len() {
        0 => in_words(outcome),
        given => format!(
            "{}, with {} given",
            in_words(outcome),
            counted(given, "move")
        ),
    }
}

fn played_out(deal: &Deal, outcome: &Outcome<Move>) -> Game {
    let mut game = deal.game.clone();
    game.moves = outcome.win().map_or(game.moves, Vec::from);
    game
}

fn json_line(deal: &Deal, outcome: &Outcome<Move>) -> String {
    let object = as_json(
        deal.seed.map(u64::from),
        outcome,
        outcome.win().map(format_moves),
    );
    let mut object = with_game(object, &deal.game);
    object["opening"] = format_moves(&deal.game.moves).into();
    object.to_string()
}
