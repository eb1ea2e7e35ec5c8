//! The arguments that name a move file, and how to read it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use freecell_hdl::solver::freecell::{Move, Notation, ParseError, Position, Script};

use super::input::read_text;
use super::{json, note};

#[derive(Args)]
pub struct MoveArguments {
    /// Play these moves as written, refused ones too (`-` for standard input)
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,

    /// What its moves mean [default: what the file shows, or else single]
    #[arg(long, value_enum, requires = "moves")]
    notation: Option<NotationName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum NotationName {
    /// One card a move, and every move home is written
    Single,
    /// A move between columns may carry a run
    Standard,
    /// As standard, but safe moves home are left out
    Catalogue,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Self {
        match name {
            NotationName::Single => Self::Single,
            NotationName::Standard => Self::Standard,
            NotationName::Catalogue => Self::Catalogue,
        }
    }
}

impl MoveArguments {
    pub fn path(&self) -> Option<&Path> {
        self.moves.as_deref()
    }

    /// The single-card moves that the file stands for, if there is a file.
    pub fn read(&self, start: &Position) -> Result<Option<Vec<Move>>> {
        let read = |text: &str| {
            let script: Script = match json::object(text) {
                Some(object) => json::moves(&object?)?.parse().context("in `moves`")?,
                None => text.parse()?,
            };
            let notation = self.notation.map_or(script.notation(), Notation::from);
            let moves = script.single_moves(start, notation);
            if !wins(start, &moves) {
                suggest_another(&script, start, notation);
            }
            Ok(moves?)
        };
        self.path().map(|path| read_text(path, read)).transpose()
    }
}

fn suggest_another(script: &Script, start: &Position, tried: Notation) {
    let mut others = NotationName::value_variants()
        .iter()
        .map(|&it| Notation::from(it));
    let winning =
        others.find(|&other| other != tried && wins(start, &script.single_moves(start, other)));
    if let Some(other) = winning {
        note(format_args!(
            "These moves do not win in {tried} notation, but they do with --notation {other}"
        ));
    }
}

fn wins(start: &Position, moves: &Result<Vec<Move>, ParseError>) -> bool {
    let mut position = start.clone();
    for &step in moves.iter().flatten() {
        _ = position.play(step);
    }
    moves.is_ok() && position.is_won()
}
