//! What a search reports.

use super::Limit;

/// What a search found out, in a game whose moves are `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    /// These moves win. They have been replayed on the rules.
    Solved(Vec<M>),
    /// A complete search found no win.
    Unsolvable,
    /// The search ended with neither a win nor a proof that there is none.
    Unknown,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<M> {
    /// What was found.
    pub verdict: Verdict<M>,
    /// Whether the win is proved to be a shortest one.
    pub minimal: bool,
    /// No win has fewer moves than this.
    pub lower_bound: usize,
    /// How many positions were stored, over all the passes of the search.
    pub states: u64,
    /// The limit that the search met, if it met one.
    pub limit: Option<Limit>,
}

impl<M> Outcome<M> {
    /// A win is minimal only when it meets the lower bound.
    pub(crate) fn new(
        verdict: Verdict<M>,
        lower_bound: usize,
        states: u64,
        limit: Option<Limit>,
    ) -> Self {
        Self {
            minimal: matches!(&verdict, Verdict::Solved(moves) if moves.len() == lower_bound),
            verdict,
            lower_bound,
            states,
            limit,
        }
    }

    /// The winning moves, if the search found any.
    pub fn win(&self) -> Option<&[M]> {
        match &self.verdict {
            Verdict::Solved(moves) => Some(moves),
            Verdict::Unsolvable | Verdict::Unknown => None,
        }
    }
}
