//! Positions in JSON, and what `--json` printed read back.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail};
use freecell_hdl::solver::freecell::{Cell, Column, Deal, DealNumber, Position};
use freecell_hdl::solver::{Card, Rank, Suit};
use regex::Regex;
use serde::Deserialize;
use serde_json::{Map, Value, json};

pub fn from_position(position: &Position) -> Value {
    let columns = Column::all().map(|column| from_cards(position.column(column)));
    let cells = Cell::all().map(|cell| position.cell(cell).map(|card| card.to_string()));
    json!({
        "columns": Value::from_iter(columns),
        "cells": Value::from_iter(cells),
        "home": from_home(|suit| position.home(suit)),
    })
}

pub fn from_cards<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Value {
    cards.into_iter().map(Card::to_string).collect()
}

pub fn from_home(top: impl Fn(Suit) -> Option<Rank>) -> Value {
    let entry = |suit: Suit| (suit.to_string(), top(suit).map_or(0, Rank::number).into());
    Map::from_iter(Suit::ALL.map(entry)).into()
}

/// The keys that say what game was meant.
#[derive(Deserialize)]
pub struct Printed {
    deal: Option<u64>,
    columns: Option<[Vec<String>; Column::COUNT]>,
    cells: Option<[Option<String>; Cell::COUNT]>,
    #[serde(default)]
    home: BTreeMap<String, u8>,
    moves: Option<String>,
}

/// The JSON of a text that holds some, with blank lines in place of a title or Markdown's fences.
pub fn find(text: &str) -> Option<String> {
    static START: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?m)^[^\S\n]*\{\s*""#).expect("valid"));
    let (title, json) = text.split_at(START.find(text)?.start());
    let json = json.trim_end().trim_end_matches('`').replace('\u{a0}', " ");
    Some("\n".repeat(title.matches('\n').count()) + &json)
}

/// `None` if the text is not meant as JSON.
pub fn object(text: &str) -> Option<Result<Printed>> {
    find(text).map(|json| Ok(serde_json::from_str(&json)?))
}

pub fn moves(printed: &Printed) -> Result<&str> {
    (printed.moves.as_deref()).context("the JSON has no `moves`")
}

pub fn deal(printed: Printed) -> Result<Deal> {
    let names = match (printed.columns, printed.deal) {
        (Some(columns), _) => columns,
        (None, Some(number)) => return Ok(Deal::Numbered(DealNumber::new(number)?)),
        (None, None) => bail!("the JSON has neither `columns` nor a `deal` number"),
    };
    let card = |name: &String| {
        name.parse::<Card>()
            .with_context(|| format!("unknown card {name:.24?}"))
    };
    let mut columns: [Vec<Card>; Column::COUNT] = Default::default();
    for (column, names) in columns.iter_mut().zip(&names) {
        *column = names.iter().map(card).collect::<Result<_>>()?;
    }
    let mut cells = [None; Cell::COUNT];
    for (cell, name) in cells.iter_mut().zip(printed.cells.iter().flatten()) {
        *cell = name.as_ref().map(card).transpose()?;
    }
    let mut home = [None; Suit::ALL.len()];
    for (name, &count) in &printed.home {
        let suit = Suit::ALL
            .into_iter()
            .find(|it| it.to_string().eq_ignore_ascii_case(name));
        let suit = suit.filter(|_| count <= Rank::KING.number());
        let unknown =
            || anyhow!("`home` has {name:.24?}: {count}: expected H, D, S or C, and 0 to 13");
        home[suit.ok_or_else(unknown)?.index()] = Rank::new(count);
    }
    Ok(Deal::Board(Position::new(columns, cells, home)?))
}
