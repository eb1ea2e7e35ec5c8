//! A Klondike game in JSON, written and read back.

use std::num::NonZero;

use anyhow::{Context, Result};
use freecell_hdl::solver::klondike::{Deck, Game, parse_moves};
use serde::Deserialize;
use serde_json::{Value, json};

use super::deals::Deal;

/// Adds the keys that, with `moves`, set the game up again.
pub fn with_game(mut object: Value, game: &Game) -> Value {
    object["deck"] = json!(game.deck.to_string());
    object["draw"] = json!(game.rules.draw);
    object["max_rounds"] = json!(game.rules.max_rounds);
    object["foundation_to_tableau"] = json!(game.rules.foundation_to_tableau);
    object
}

#[derive(Deserialize)]
struct Written {
    deal: Option<u32>,
    deck: String,
    draw: Option<NonZero<u8>>,
    max_rounds: Option<NonZero<u32>>,
    foundation_to_tableau: Option<bool>,
    moves: Option<String>,
    opening: Option<String>,
}

pub fn read_game(text: &str) -> Result<Deal> {
    let written: Written = serde_json::from_str(text)?;
    let mut game = Game::from(written.deck.parse::<Deck>()?);
    game.rules.draw = written.draw.unwrap_or(game.rules.draw);
    game.rules.max_rounds = written.max_rounds;
    game.rules.foundation_to_tableau = written.foundation_to_tableau.unwrap_or(true);
    let moves = written.moves.or(written.opening).unwrap_or_default();
    game.moves = parse_moves(&moves).context("moves")?;
    let seed = (written.deal).filter(|&seed| Deck::greenfelt(seed) == game.deck);
    Ok(Deal { seed, game })
}
