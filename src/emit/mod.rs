//! A deal and its moves in, text out: the core, its testbench and their companions.
//!
//! Nothing here touches a file, and the same arguments always give the same bytes.

mod core;
mod gtkwave;
mod stamp;
mod testbench;
mod tidy;

use std::path::PathBuf;

use freecell_hdl_solver::freecell::{Deal, Move, MoveCode, format_moves};

pub use self::core::core;
pub use gtkwave::{GtkwaveView, gtkwave_view};
pub use stamp::Provenance;
use stamp::stamp;
pub use testbench::testbench;

/// Where [`design`] puts the core.
pub const CORE_PATH: &str = "hdl-out/freecellPlayer.v";
/// Where [`design`] puts the testbench.
pub const TESTBENCH_PATH: &str = "testbenches/tb_freecell.v";

/// A file to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Where it belongs.
    pub path: PathBuf,
    /// All that it holds.
    pub text: String,
}

/// The core, its testbench, the moves as text and a ModelSim/Questa script, with relative paths.
pub fn design(deal: &Deal, moves: &[MoveCode]) -> Vec<File> {
    let names: Vec<Move> = moves.iter().map(|&code| code.into()).collect();
    let move_file = format!(
        "# What tb_freecell.v plays on {deal}, refused moves and all.\n{}",
        format_moves(&names)
    );
    let questa_script = include_str!("templates/questa.do");
    [
        (CORE_PATH, core(deal)),
        (TESTBENCH_PATH, testbench(deal, moves)),
        ("testbenches/tb_freecell.moves", stamp("#", &move_file)),
        ("testbenches/tb_freecell.do", stamp("#", questa_script)),
    ]
    .map(|(path, text)| File {
        path: path.into(),
        text,
    })
    .into()
}

/// The deal's board, as lines of a Verilog comment.
fn picture(deal: &Deal) -> String {
    let board = textwrap::indent(&deal.position().to_string(), "//     ");
    board.trim_end().into()
}
