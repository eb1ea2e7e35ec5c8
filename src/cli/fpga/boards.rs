//! `fpga boards`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use freecell_hdl::fpga::Board;
use serde_json::json;

use crate::cli::Answer;
use crate::cli::input::read_description;

/// List the boards, or print one's description to start your own from
#[derive(Args)]
#[command(after_help = "Example: freecell-hdl fpga boards icestick > my_board.toml")]
pub struct Boards {
    /// A board's name, or a file that describes one
    #[arg(value_name = "NAME")]
    board: Option<PathBuf>,

    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
}

impl Boards {
    pub fn run(self, out: &mut impl Write) -> Result<Answer> {
        let boards = match &self.board {
            Some(name) => vec![find_board(name)?],
            None => Board::built_in().collect(),
        };
        for board in boards {
            let (name, title, family) = (board.name(), board.title(), board.family());
            let (mhz, devices) = (board.clock_mhz(), Vec::from_iter(board.devices()));
            if self.json {
                let object = json!({
                    "board": name, "title": title, "family": family,
                    "devices": devices, "clock_mhz": mhz,
                });
                writeln!(out, "{object}")?;
            } else if self.board.is_some() {
                write!(out, "{}", board.text())?;
            } else {
                let devices = devices.join(", ");
                writeln!(out, "{name:<12}{title:<14}{mhz} MHz  {family:<7}{devices}")?;
            }
        }
        Ok(Answer::Yes)
    }
}

/// A built-in board's name comes before a file's.
pub fn find_board(name: &Path) -> Result<Board> {
    let is_named = |board: &Board| name.as_os_str().eq_ignore_ascii_case(board.name());
    if let Some(board) = Board::built_in().find(is_named) {
        return Ok(board);
    }
    ensure!(
        name.try_exists().unwrap_or(true),
        "there is no board {}: give one of {}, or a file that describes yours",
        name.display(),
        Vec::from_iter(Board::built_in().map(|board| board.name().to_string())).join(", ")
    );
    read_description(name)
}
