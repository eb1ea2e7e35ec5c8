//! The solver that is a circuit: its searches, its ports and its Verilog.

mod bench;
mod commands;
mod ports;
mod searches;
mod verilog;
