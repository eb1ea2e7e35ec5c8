//! The console's screen and buttons, through its pins.

mod buttons;
mod live;
mod picture;
mod reader;
mod screenshot;
mod signals;
mod solver;
mod verilog;
#[cfg(target_os = "linux")]
mod window;
