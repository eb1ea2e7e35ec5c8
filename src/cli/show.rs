//! `show`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use freecell_hdl::fpga::load_line;
use freecell_hdl::solver::freecell::{Cell, Column, Position};
use freecell_hdl::solver::{Card, Rank, Suit};
use serde_json::{Map, Value, json};

use super::game::GameArguments;
use super::{Answer, counted, note};

/// Print a deal, or the position after some moves
#[derive(Args)]
#[command(after_help = "Example: freecell-hdl show 1 --moves opening.txt > midgame.txt")]
pub struct Show {
    #[command(flatten)]
    game: GameArguments,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Print the line that loads it into a board's serial console
    #[arg(long, conflicts_with = "json")]
    console: bool,
}

impl Show {
    pub fn run(self, out: &mut impl Write) -> Result<Answer> {
        let (deal, moves) = self.game.read()?;
        let mut position = deal.position();
        for (number, &step) in (1_usize..).zip(moves.iter().flatten()) {
            if let Err(reason) = position.play(step) {
                note(format_args!("move {number}, {step}, is refused ({reason})"));
            }
        }
        if self.json {
            writeln!(out, "{}", as_json(&position))?;
        } else if self.console {
            writeln!(out, "{}", load_line(&position))?;
        } else {
            // The title is a comment, so that the output reads back as a board.
            match moves {
                Some(moves) => writeln!(out, "# {deal} after {}", counted(moves.len(), "move"))?,
                None => writeln!(out, "# {deal}")?,
            }
            write!(out, "{position}")?;
        }
        Ok(Answer::Yes)
    }
}

fn as_json(position: &Position) -> Value {
    let columns: Vec<Vec<String>> = Column::all()
        .map(|column| {
            position
                .column(column)
                .iter()
                .map(Card::to_string)
                .collect()
        })
        .collect();
    let cells: Vec<Option<String>> = Cell::all()
        .map(|cell| position.cell(cell).as_ref().map(Card::to_string))
        .collect();
    let home = home_as_json(|suit| position.home(suit));
    json!({ "columns": columns, "cells": cells, "home": home })
}

pub fn home_as_json(top: impl Fn(Suit) -> Option<Rank>) -> Value {
    let entry = |suit: Suit| (suit.to_string(), top(suit).map_or(0, Rank::number).into());
    Map::from_iter(Suit::ALL.map(entry)).into()
}
