//! Every test that needs no reference data. One program builds far sooner than one for each file,
//! and keeps every core busy to the end. `cargo test --test suite grade::` runs one module.

#[path = "../designs/mod.rs"]
mod designs;
#[path = "../../netlist/tests/netlist/oracle.rs"]
mod oracle;
#[path = "../support/mod.rs"]
mod support;

mod blocks;
mod boards;
mod chip;
mod class;
mod cli;
mod console;
mod formats;
mod fpga;
mod game_cores;
mod games;
mod generated;
mod grade;
mod interruption;
mod klondike;
mod klondike_core;
mod native;
mod options;
mod peripheral;
mod play;
mod proof;
mod released;
mod simulators;
mod solve;
mod surroundings;
mod verilog;
mod video;
