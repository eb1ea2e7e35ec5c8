//! The only blocks whose Verilog is written by hand: rust-hdl has no words for a clock edge.
//!
//! To rust-hdl, a field whose name starts with `_` is plain data and not hardware.

mod ram;
mod register;

pub use ram::Ram;
pub use register::Register;

/// The modules that [`Register`] instantiates. A design needs them once.
pub const PRIMITIVES: &str = register::MODULE;
/// Starts their names, here and where they are used, until the emitter replaces it.
pub const PRIMITIVES_PREFIX: &str = "@PREFIX@";
