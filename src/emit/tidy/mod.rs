//! Lays rust-hdl's Verilog out for a reader, in under half the lines. No logic changes.
//!
//! This reads only what the pinned rust-hdl writes. It is no Verilog parser.

mod module;
mod statements;

pub use module::Module;

const LINE_WIDTH: usize = 100;
