//! What it takes to find a fault in a `freecellPlayer`.

mod stimulus;

pub use stimulus::with_refusals;
