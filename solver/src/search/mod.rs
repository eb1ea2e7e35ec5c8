//! What a search needs whatever its game: limits, a result, and storage that keeps to the limits.

mod budget;
mod cpu;
mod limits;
mod list;
mod memory;
mod outcome;
mod queue;
mod table;
mod threads;
mod visited;

pub(crate) use budget::{Budget, Meter};
pub(crate) use cpu::with_best_instructions;
pub use limits::{Limit, Limits};
pub(crate) use list::List;
pub use outcome::{Outcome, Verdict};
pub(crate) use queue::BucketQueue;
pub(crate) use table::Table;
pub(crate) use threads::{Tasks, share_in_rounds};
pub(crate) use visited::{Key, Visited, hash};
