//! The solver. Each mode has a file, and all of them search the positions and steps of `packed`.
//!
//! Every card goes home once, so wins differ in length only by their *detours*: the moves that do
//! not go home. The searches count those.

mod bound;
mod fast;
mod lookahead;
mod lookalikes;
mod minimal;
mod packed;
mod replay;
mod score;
mod short;
#[cfg(test)]
mod tests;
mod thorough;
mod tree;
mod twin_blind;

use std::num::NonZero;

use super::{CellCount, Move, Position, Rules};
use crate::search::{Budget, Limit, Limits, Outcome, Verdict};
use bound::Bound;
pub use lookahead::Lookahead;
use packed::{Layout, Packing, Step, Usual};

/// What a [`Solver`] looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Any win, or a proof that there is none.
    Fast,
    /// A nearly shortest win, or a proof that there is none.
    #[default]
    Short,
    /// A shortest win, proved, or a proof that there is none.
    Minimal,
    /// Whatever the classic method finds. It may get stuck, and never says unsolvable.
    Lookahead(Lookahead),
}

/// Finds wins. On one thread, and unless a limit is reached, a position always gets the same
/// moves, on any machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver {
    mode: Mode,
    cells: Option<CellCount>,
    limits: Limits,
    threads: Option<NonZero<usize>>,
}

impl Solver {
    /// A solver with the default limits. It plays by the rules of the position that it is given.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    /// Allows only these cells. A card that starts in another may leave it, but none may enter.
    pub fn with_cells(self, cells: CellCount) -> Self {
        let cells = Some(cells);
        Self { cells, ..self }
    }

    /// Sets the limits of each search. At a limit, the outcome has the best win found until then.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Lets [`Mode::Minimal`] search on so many threads. The win is as short as with one, but it may
    /// be another each time.
    pub fn with_threads(self, threads: NonZero<usize>) -> Self {
        let threads = Some(threads);
        Self { threads, ..self }
    }

    /// Searches from any position, dealt or in mid-game.
    pub fn solve(&self, start: &Position) -> Outcome<Move> {
        match start.rules() {
            rules if rules.is_game_of(Rules::FREECELL) => self.solve_as(Usual, start),
            rules => self.solve_as(rules, start),
        }
    }

    fn solve_as(&self, packing: impl Packing, start: &Position) -> Outcome<Move> {
        let budget = Budget::new(self.limits);
        let cells = start
            .cell_count()
            .min(self.cells.unwrap_or(start.cell_count()));
        let dealt = Layout::new(packing, start, cells);
        let mut layout = dealt;
        let cards_in_play = usize::from(packed::cards::DECK - layout.home().len());
        layout.play_safe_cards(&mut |_| ());
        let mut findings = Findings::default();
        let limit = self.search(&layout, &mut findings, &budget).err();
        let verdict = match findings.win {
            Some(line) => Verdict::Solved(replay::winning_moves(start, cells, dealt, &line.steps)),
            None if findings.is_unsolvable => Verdict::Unsolvable,
            None => Verdict::Unknown,
        };
        let lower_bound = cards_in_play + findings.fewest_detours as usize;
        Outcome::new(verdict, lower_bound, budget.states(), limit)
    }

    /// The other modes go on from the fast one, so a search that is cut short still has a win.
    fn search(
        &self,
        start: &Layout<impl Packing>,
        findings: &mut Findings,
        budget: &Budget,
    ) -> Result<(), Limit> {
        if start.is_won() {
            findings.win = Some(Line::default());
        } else if let Mode::Lookahead(settings) = self.mode {
            findings.win = lookahead::search(start, settings, budget)?;
        } else {
            findings.win = match fast::search(start, budget)? {
                None => thorough::search(start, budget)?,
                win => win,
            };
            findings.is_unsolvable = findings.win.is_none();
        }
        match self.mode {
            Mode::Short if findings.win.is_some() => {
                short::search(start, &mut Bound::new(start, budget)?, findings, budget)
            }
            Mode::Minimal if findings.win.is_some() => {
                let threads = self.threads.unwrap_or(NonZero::<usize>::MIN);
                minimal::search(start, threads, findings, budget)
            }
            _ => Ok(()),
        }
    }
}

/// A win.
#[derive(Default)]
struct Line {
    steps: Vec<Step>,
    detours: u32,
}

/// What the searches have found out so far.
#[derive(Default)]
struct Findings {
    win: Option<Line>,
    is_unsolvable: bool,
    /// It is proved that no win has fewer.
    fewest_detours: u32,
}

impl Findings {
    fn detours_to_beat(&self) -> u32 {
        self.win.as_ref().map_or(u32::MAX, |line| line.detours)
    }

    fn is_proved(&self) -> bool {
        self.fewest_detours >= self.detours_to_beat()
    }
}
