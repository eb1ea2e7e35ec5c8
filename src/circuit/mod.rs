//! The circuit, in rust-hdl. Start with `player.rs`; `console/` builds a board's design on it.
//!
//! A move takes two cycles, and a new one starts in each:
//!
//! - **Pick up**: the move is on the ports, and the source's card is looked up.
//! - **Put down**: the rules judge that card, and the edge that ends the cycle stores the result.
//!
//! So the position after a move is what the storage is about to hold. The methods named
//! `upcoming` read that for the simulator; they are not hardware.
//!
//! rust-hdl has traps that shape these blocks; `docs/architecture.md` lists them.

mod card;
mod console;
mod datapath;
mod hand;
mod home;
mod inspect;
mod links;
mod places;
mod player;
mod rules;
mod storage;

pub use card::CardBits;
pub use console::{FreecellConsole, STARTUP_CYCLES, SelfTest};
pub use inspect::CorruptState;
pub use player::FreecellPlayer;
pub use storage::{PRIMITIVES, PRIMITIVES_PREFIX};
