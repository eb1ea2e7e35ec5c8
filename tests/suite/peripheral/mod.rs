//! The memory-mapped peripheral, on each bus.

mod blocks;
mod native;
mod script;
mod tools;
