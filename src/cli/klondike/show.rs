//! `klondike show`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use freecell_hdl::solver::klondike::{Column, Position, format_moves};
use serde_json::{Value, json};

use super::deals::{Deal, DealArguments};
use super::json::with_game;
use crate::cli::json::{from_cards, from_home};
use crate::cli::{Answer, Stdout, counted};

/// Picture a deal, or the position after some moves
#[derive(Args)]
#[command(after_help = "Example: freecell-hdl klondike show 1 -M \"@@\"")]
pub struct Show {
    #[command(flatten)]
    deals: DealArguments,

    /// Print one JSON object a deal
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self, out: &mut Stdout) -> Result<Answer> {
        let deals = self.deals.read()?;
        for number in deals.numbers() {
            let (deal, position) = deals.get(number)?;
            if self.json {
                writeln!(out, "{}", as_json(&deal, &position))?;
            } else {
                let (moves, round) = (counted(deal.game.moves.len(), "move"), position.round());
                let won = if position.is_won() { ": won" } else { "" };
                writeln!(out, "# {deal} after {moves}, in round {round}{won}")?;
                write!(out, "{}{position}", deal.game)?;
            }
            if out.is_closed() {
                break;
            }
        }
        Ok(Answer::Yes)
    }
}

fn as_json(deal: &Deal, position: &Position) -> Value {
    let column = |it| json!({ "down": from_cards(position.face_down(it)), "up": from_cards(position.face_up(it)) });
    let object = json!({
        "deal": deal.seed,
        "stock": from_cards(position.stock().iter().rev()),
        "waste": from_cards(position.waste()),
        "home": from_home(|suit| position.home(suit)),
        "tableau": Vec::from_iter(Column::all().map(column)),
        "round": position.round(),
        "won": position.is_won(),
        "length": deal.game.moves.len(),
        "moves": format_moves(&deal.game.moves),
    });
    with_game(object, &deal.game)
}
