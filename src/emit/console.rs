//! The board-independent design as one Verilog-2005 file.

use super::modules::modules;
use super::stamp;
use crate::circuit::{FreecellConsole, SelfTest};

/// `freecellConsole`, which plays FreeCell over a serial line.
pub fn console() -> String {
    let circuit = FreecellConsole::new(&SelfTest::default());
    let modules = modules(&circuit, "freecellConsole$circuit", "freecellConsole");
    let text = include_str!("templates/console.v").replace("@MODULES@", &modules);
    stamp("//", &text)
}
