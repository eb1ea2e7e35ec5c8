//! Cards, rules, notations, deals and search for FreeCell. Nothing here knows of hardware.
//!
//! ```
//! use freecell_hdl_solver::freecell::{DealNumber, Limits, Position, Verdict, solve};
//!
//! let mut position = Position::deal(DealNumber::new(1)?);
//! let Verdict::Solved(moves) = solve(&position, Limits::default()).verdict else {
//!     panic!("deal 1 can be won");
//! };
//! for step in moves {
//!     position.play(step)?;
//! }
//! assert!(position.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
pub mod freecell;

pub use card::{Card, Colour, ParseCardError, Rank, Suit};
