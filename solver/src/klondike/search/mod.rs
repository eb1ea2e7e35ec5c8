//! The solver. `docs/klondike.md` tells how it works, and why its proofs hold.

mod bound;
mod cards;
mod choices;
mod fast;
mod layout;
mod minimal;
mod replay;
mod setting;
mod step;
#[cfg(test)]
mod tests;
mod trail;

use super::{Move, Position};
use crate::search::{Budget, Limit, Limits, Outcome, Verdict};
use bound::Bound;
use minimal::Sweep;
use setting::Setting;
use step::Step;

/// Each sweep finds a better win for the next to beat, at a small part of the next one's cost.
const FIRST_WIDTH: usize = 64;
const WIDENING: usize = 6;

/// What a [`Solver`] looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// A shortest win, proved, or a proof that there is none.
    #[default]
    Minimal,
    /// Any win, or a proof that there is none.
    Fast,
}

/// How far the search for a shortest win has come. The first report means that there is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The length of the best win so far.
    pub best: usize,
    /// No win has fewer moves than this.
    pub lower_bound: usize,
}

/// Finds wins. Unless a limit is reached, a position always gets the same moves, on any machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solver {
    mode: Mode,
    limits: Limits,
}

#[derive(Default)]
struct Findings {
    win: Option<Vec<Move>>,
    lower_bound: usize,
}

impl Solver {
    /// A solver with the default limits.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    /// Sets the limits of each search. At a limit, the outcome has the best win found until then.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Searches from any position, by that position's rules.
    pub fn solve(&self, start: &Position) -> Outcome<Move> {
        self.solve_reporting(start, |_| {})
    }

    /// The same, and in [`Mode::Minimal`] tells `report` how the bounds close.
    pub fn solve_reporting(&self, start: &Position, report: impl FnMut(Progress)) -> Outcome<Move> {
        let budget = Budget::new(self.limits);
        let mut findings = Findings::default();
        let limit = self.search(start, &mut findings, &budget, report).err();
        let verdict = match (findings.win, limit) {
            (Some(moves), _) => Verdict::Solved(moves),
            (None, None) => Verdict::Unsolvable,
            (None, Some(_)) => Verdict::Unknown,
        };
        Outcome::new(verdict, findings.lower_bound, budget.states(), limit)
    }

    fn search(
        &self,
        start: &Position,
        findings: &mut Findings,
        budget: &Budget,
        mut report: impl FnMut(Progress),
    ) -> Result<(), Limit> {
        let setting = Setting::new(start);
        let opening = Step::opening(&setting, ());
        findings.lower_bound = (opening.cost + (!opening.layout.home).len()) as usize;
        let Some(win) = any_win(start, &setting, budget)? else {
            return Ok(());
        };
        let win = findings.win.insert(win);
        if self.mode == Mode::Fast {
            return Ok(());
        }

        let bound = Bound::new(&setting, start.rules().draw.get());
        findings.lower_bound = (opening.cost + bound.of(&opening.layout)) as usize;
        let mut width = FIRST_WIDTH;
        loop {
            report(Progress {
                best: win.len(),
                lower_bound: findings.lower_bound,
            });
            if findings.lower_bound == win.len() {
                return Ok(());
            }
            let mut sweep = Sweep::new(&setting, &bound, win.len() as u32, budget);
            let lower_bound = sweep.run(width);
            if let Some(line) = sweep.win {
                *win = replay::winning_moves(start, &setting, &line);
            }
            findings.lower_bound = findings.lower_bound.max(lower_bound? as usize);
            width = width.saturating_mul(WIDENING);
        }
    }
}

/// The game with a free talon is far smaller, and most lost deals are lost even there.
fn any_win(
    start: &Position,
    setting: &Setting,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    let free = setting.with_free_talon();
    let found = match fast::search(&free, budget)? {
        Some(_) if !setting.talon_is_as_good_as_free() => (fast::search(setting, budget)?, setting),
        found => (found, &free),
    };
    let (line, setting) = found;
    Ok(line.map(|line| replay::winning_moves(start, setting, &line)))
}
