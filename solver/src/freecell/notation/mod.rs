//! Boards and move streams as text.

mod board;
mod error;
mod picture;
mod stream;

pub use error::{Fault, ParseError};
pub use stream::{Notation, Script, format_moves, parse_moves};
