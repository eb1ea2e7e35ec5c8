//! Cards, rules, notations, deals and search for FreeCell and [Klondike](klondike). Nothing here knows of hardware.
//!
//! ```
//! use freecell_hdl_solver::freecell::{DealNumber, Mode, Position, Solver};
//!
//! let mut position = Position::deal(DealNumber::new(2)?);
//! let outcome = Solver::new(Mode::Minimal).solve(&position);
//! let moves = outcome.win().expect("deal 2 can be won");
//! assert_eq!((moves.len(), outcome.minimal), (75, true));
//! for &step in moves {
//!     position.play(step)?;
//! }
//! assert!(position.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
pub mod freecell;
pub mod klondike;
mod search;
mod text;

pub use card::{Card, Colour, ParseCardError, Rank, Suit};
pub use search::{Limit, Limits, Outcome, Verdict};
