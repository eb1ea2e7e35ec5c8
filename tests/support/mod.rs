//! What the test targets and the benchmarks share.

#![allow(dead_code, reason = "each target uses its own part")]

pub mod command;
pub mod games;
pub mod ice40;
pub mod tools;
