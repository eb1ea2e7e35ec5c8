//! Saves a game as a move file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use freecell_hdl::solver::freecell::{Deal, Move, format_moves};

use crate::cli::{counted, shell_word};

/// A game's files. No file is ever replaced, but by a later save of the same game.
pub struct Saved {
    pub moves: PathBuf,
    /// What names the deal on a command line: its number, or a board file beside the moves.
    deal: String,
}

impl Saved {
    /// With no name, it takes the game's earlier one, or else one that is free.
    pub fn write(
        deal: &Deal,
        moves: &[Move],
        name: Option<PathBuf>,
        earlier: Option<&Self>,
    ) -> Result<Self> {
        let text = format!(
            "# {deal}, {}\n{}",
            counted(moves.len(), "move"),
            format_moves(moves)
        );
        if let Some(earlier) =
            earlier.filter(|it| name.as_ref().is_none_or(|name| *name == it.moves))
        {
            replace(&earlier.moves, &text).with_context(|| cannot_write(&earlier.moves))?;
            let (moves, deal) = (earlier.moves.clone(), earlier.deal.clone());
            return Ok(Self { moves, deal });
        }
        let path = name.unwrap_or_else(|| free_name(deal));
        create(&path, &text)?;
        let deal = match deal {
            Deal::Numbered(number) => number.to_string(),
            Deal::Board(position) => {
                let board = path.with_added_extension("board");
                create(&board, &position.to_string())
                    .inspect_err(|_| _ = fs::remove_file(&path))?;
                shell_word(&board)
            }
        };
        Ok(Self { moves: path, deal })
    }

    pub fn replay_command(&self) -> String {
        format!(
            "freecell-hdl generate {} --moves {}",
            self.deal,
            shell_word(&self.moves)
        )
    }
}

fn free_name(deal: &Deal) -> PathBuf {
    let stem = deal.number().map_or("game".into(), |it| it.to_string());
    let name = |nth: u32| match nth {
        1 => PathBuf::from(format!("freecell-{stem}.moves")),
        _ => PathBuf::from(format!("freecell-{stem}-{nth}.moves")),
    };
    let free = (1..)
        .map(name)
        .find(|name| name.symlink_metadata().is_err());
    free.unwrap_or_default()
}

fn create(path: &Path, text: &str) -> Result<()> {
    match File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} is already there; give another name", path.display())
        }
        written => written.with_context(|| cannot_write(path)),
    }
}

/// The earlier save stays whole until the new one is.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(text.as_bytes())?;
    file.persist(&path).map(drop).map_err(|it| it.error)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
