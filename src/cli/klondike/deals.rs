//! The arguments that name Klondike games: their decks, rules and opening moves.

use std::fmt;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use freecell_hdl::solver::Card;
use freecell_hdl::solver::klondike::{Deck, Game, Move, Position, parse_moves};

use super::json::read_game;
use super::row;
use crate::cli::game::is_integer;
use crate::cli::input::{is_standard_input, read_text};
use crate::cli::limits::parse_count;
use crate::cli::{json, note};

/// A longer number is a deck with digits missing.
const LONGEST_SEED: usize = 10;

#[derive(Args)]
pub struct DealArguments {
    /// A deck of 156 digits or 52 names, a GreenFelt seed, seeds A..B, `random`, a file, or `-`
    #[arg(default_value = "1", allow_negative_numbers = true)]
    deal: Vec<PathBuf>,

    /// How many cards a draw turns [default: 1]
    #[arg(short = 'D', long, value_name = "N", value_parser = parse_count::<NonZero<u8>>)]
    draw: Option<NonZero<u8>>,

    /// Moves to play first, such as "IC @@AL KL"
    #[arg(short = 'M', long)]
    moves: Option<String>,

    /// How many times the stock may be gone through [default: no limit]
    #[arg(long, value_name = "N", value_parser = parse_count::<NonZero<u32>>)]
    max_rounds: Option<NonZero<u32>>,

    /// Keep cards on the foundations once they are there
    #[arg(long)]
    no_foundation_to_tableau: bool,
}

/// A game, and the seed of its deck if it came from one. It prints as a title.
#[derive(Clone)]
pub struct Deal {
    pub seed: Option<u32>,
    pub game: Game,
}

/// One or more games, each known by a number: its seed, or its place in a file.
pub struct Deals {
    source: Source,
    opening: Vec<Move>,
    options: DealArguments,
}

enum Source {
    Seeds(RangeInclusive<u32>),
    Listed(Vec<Deal>),
}

impl DealArguments {
    pub fn read(self) -> Result<Deals> {
        let opening = parse_moves(self.moves.as_deref().unwrap_or_default());
        Ok(Deals {
            opening: opening.context("--moves")?,
            source: self.source()?,
            options: self,
        })
    }

    fn source(&self) -> Result<Source> {
        // Names of cards may come as one argument or as 52.
        let text = Vec::from_iter(self.deal.iter().map(|it| it.to_string_lossy())).join(" ");
        let is_range = |ends: &(&str, &str)| is_integer(ends.0) && is_integer(ends.1);
        if let Some((first, last)) = text.split_once("..").filter(is_range) {
            let (first, last) = (parse_seed(first)?, parse_seed(last)?);
            ensure!(first <= last, "the range {text} runs backwards");
            return Ok(Source::Seeds(first..=last));
        }
        Ok(Source::Listed(match &self.deal[..] {
            _ if text == "random" => {
                let seed = fastrand::u32(1..);
                note(format_args!("drew seed {seed}"));
                vec![Deal::from(seed)]
            }
            [path] if !is_integer(&text) && (is_standard_input(path) || path.exists()) => {
                read_file(path)?
            }
            _ if could_be_a_deal(&text) => vec![parse_deal(&text)?],
            _ => bail!("{text}: no such file (a deal is a deck, a seed, `random`, a file or `-`)"),
        }))
    }
}

impl Deals {
    pub fn numbers(&self) -> RangeInclusive<u64> {
        match &self.source {
            Source::Seeds(seeds) => (*seeds.start()).into()..=(*seeds.end()).into(),
            Source::Listed(deals) => 1..=deals.len() as u64,
        }
    }

    /// Whether one game was asked for, and not a range or a list.
    pub fn is_single(&self) -> bool {
        matches!(&self.source, Source::Listed(deals) if deals.len() == 1)
    }

    /// Drops a file's moves where they win, since a search after them would prove nothing. Tells
    /// whether there were any.
    pub fn forget_wins(&mut self) -> bool {
        let Source::Listed(deals) = &mut self.source else {
            return false;
        };
        let is_won = |deal: &&mut Deal| deal.game.position().is_ok_and(|it| it.is_won());
        let won = deals.iter_mut().filter(is_won);
        won.map(|deal| deal.game.moves.clear()).count() > 0
    }

    /// The game with one of the [numbers](Self::numbers), and its position. Options overrule a file.
    pub fn get(&self, number: u64) -> Result<(Deal, Position)> {
        let mut deal = match &self.source {
            Source::Seeds(_) => Deal::from(u32::try_from(number)?),
            Source::Listed(deals) => deals[number as usize - 1].clone(),
        };
        let (rules, options) = (&mut deal.game.rules, &self.options);
        rules.draw = options.draw.unwrap_or(rules.draw);
        rules.max_rounds = options.max_rounds.or(rules.max_rounds);
        rules.foundation_to_tableau &= !options.no_foundation_to_tableau;
        deal.game.moves.extend(&self.opening);
        let position = deal.game.position().with_context(|| deal.to_string())?;
        Ok((deal, position))
    }
}

impl From<u32> for Deal {
    fn from(seed: u32) -> Self {
        Self {
            seed: Some(seed),
            game: Deck::greenfelt(seed).into(),
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seed {
            Some(seed) => write!(f, "GreenFelt seed {seed}"),
            None => write!(f, "the given deck"),
        }
    }
}

/// A file holds games that each start with `deck:`; or a deal a line; or one deal on several lines.
fn read_file(path: &Path) -> Result<Vec<Deal>> {
    read_text(path, |text| {
        let lines = Vec::from_iter(text.lines().flat_map(|line| line.split('\r')));
        let starts_a_game = |at: &usize| content(lines[*at]).to_lowercase().starts_with("deck:");
        let mut starts = Vec::from_iter((0..lines.len()).filter(starts_a_game));
        if starts.len() > 1 {
            starts[0] = 0;
            starts.push(lines.len());
            let game = |ends: &[usize]| {
                let game = parse_deal(&lines[ends[0]..ends[1]].join("\n"));
                game.with_context(|| format!("in the game that starts at line {}", ends[0] + 1))
            };
            return starts.windows(2).map(game).collect();
        }
        let said = (1..)
            .zip(lines.into_iter().map(content))
            .filter(|it| !it.1.is_empty());
        let is_a_deal = |(_, line)| starts.is_empty() && parse_deal(line).is_ok();
        if !said.clone().take(1).any(is_a_deal) {
            match parse_deal(text) {
                // It is a list after all, and its first line is at fault.
                Err(_) if said.clone().any(is_a_deal) => {}
                whole => return Ok(vec![whole?]),
            }
        }
        let deal = |(number, line)| parse_deal(line).with_context(|| format!("line {number}"));
        said.map(deal).collect()
    })
}

/// Without its comment, or a spreadsheet's empty cells.
fn content(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    line.trim_matches(|letter: char| letter.is_whitespace() || ",;".contains(letter))
}

fn parse_deal(text: &str) -> Result<Deal> {
    if is_integer(text) && text.trim_start_matches(['-', '+']).len() <= LONGEST_SEED {
        Ok(parse_seed(text)?.into())
    } else if let Some(object) = json::find(text) {
        read_game(&object)
    } else if let Some((name, lines)) = row::split(text) {
        let Deal { seed, game } = parse_deal(name)?;
        let game = format!("deck: {}\n{lines}", game.deck).parse()?;
        Ok(Deal { seed, game })
    } else {
        let game = text.parse()?;
        Ok(Deal { seed: None, game })
    }
}

fn parse_seed(word: &str) -> Result<u32> {
    let seed = word.parse().ok();
    seed.with_context(|| format!("there is no seed {word}: seeds run from 0 to {}", u32::MAX))
}

/// Otherwise it was meant as the name of a file.
fn could_be_a_deal(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_card = |word: &str| word.parse::<Card>().is_ok();
    is_integer(text) || digits > 2 * LONGEST_SEED || text.split([' ', ',']).any(is_card)
}
