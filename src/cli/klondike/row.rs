//! A game and its result on one line: `7: solved in 106 moves | draw: 3 | moves: @@@@AJ ...`.

use freecell_hdl::solver::klondike::Game;

const SEPARATOR: &str = " | ";

/// The seed, or else the deck, stands in place of the game's first line.
pub fn write(seed: Option<u32>, result: &str, game: &Game) -> String {
    let name = seed.map_or_else(|| game.deck.to_string(), |seed| seed.to_string());
    let text = game.to_string();
    let rest = Vec::from_iter(text.lines().skip(1)).join(SEPARATOR);
    format!("{name}: {result}{SEPARATOR}{rest}")
}

/// The seed or the deck, and the game's other lines.
pub fn split(row: &str) -> Option<(&str, String)> {
    let (name, rest) = row.split_once(':')?;
    let (_result, lines) = rest.split_once(SEPARATOR.trim())?;
    let is_row = !row.contains('\n') && name.starts_with(|it: char| it.is_ascii_digit());
    is_row.then(|| (name, lines.replace(SEPARATOR.trim(), "\n")))
}
