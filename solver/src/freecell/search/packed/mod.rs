//! The position and the move generator that every mode shares.

pub mod cards;
mod key;
mod layout;
mod steps;

pub use cards::CardSet;
pub use layout::{AT_HOME, COLUMNS, IN_CELL, Layout, Spot, Transfer, safe_cards};
pub use steps::Step;
