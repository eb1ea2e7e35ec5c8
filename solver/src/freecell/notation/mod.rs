//! Boards and move streams as text.

mod board;
mod cells;
mod error;
mod picture;
mod stream;

pub use error::{Fault, ParseError};
pub use stream::{format_moves, parse_moves};
