//! Decks, moves, games and positions as text.

mod deck;
mod game;
mod moves;
mod picture;

pub use game::ParseGameError;
pub use moves::{ParseMovesError, format_moves, parse_moves};
