//! Reads the free cells, where spacing can carry meaning.

use super::Fault;
use crate::freecell::Cell;
use crate::text::{is_field_separator, is_separator, words};

/// fc-solve gives each cell a field this wide, and leaves an empty one blank.
const FIELD_WIDTH: usize = 4;

/// The word in each cell, from the text after the label.
pub fn cell_words(text: &str) -> Result<Vec<Option<String>>, Fault> {
    let listed = Vec::from_iter(words(text).map(String::from));
    let fields = if listed.len() >= Cell::COUNT || !has_wide_gap(text) {
        listed
    } else {
        fixed_fields(text).ok_or(Fault::AmbiguousCells)?
    };
    if fields.len() > Cell::COUNT {
        return Err(Fault::TooManyCells);
    }
    let is_card = |word: &String| word.chars().any(|letter| letter != '-');
    Ok(Vec::from_iter(
        fields.into_iter().map(|word| Some(word).filter(is_card)),
    ))
}

/// fc-solve's display has the cells and home on one line, with no labels. Gives the word in each
/// cell, and the text for home.
pub fn displayed_cell_words(line: &str) -> Result<(Vec<Option<String>>, &str), Fault> {
    let first_dash = line.find('-').unwrap_or_default();
    let cells = line[..first_dash].trim_end_matches(|letter| !is_separator(letter));
    let fields = match words(cells).count() {
        0 | Cell::COUNT.. => cell_words(cells.trim_matches(is_separator))?,
        // Its fields end in a space, where the labelled line's start with one.
        _ => cell_words(&format!(" {cells}"))?,
    };
    Ok((fields, &line[cells.len()..]))
}

/// Whether some word follows a gap with room for an empty cell.
fn has_wide_gap(text: &str) -> bool {
    let is_wide = |gap: &str| {
        let fields = gap.matches(is_field_separator).count();
        fields > 1 || (fields == 0 && gap.chars().count() > FIELD_WIDTH)
    };
    let text = text.trim_end_matches(is_separator);
    text.split(|letter| !is_separator(letter)).any(is_wide)
}

/// The fields of a line laid out exactly as fc-solve does it: each word ends its field.
fn fixed_fields(text: &str) -> Option<Vec<String>> {
    let is_space = |&letter: &char| is_separator(letter) && !is_field_separator(letter);
    let letters = Vec::from_iter(text.trim_end_matches(is_separator).chars());
    let field = |field: &[char]| {
        let word = String::from_iter(field.iter().skip_while(|it| is_space(it)));
        let is_exact = field.len() == FIELD_WIDTH && is_space(&field[0]);
        (is_exact && !word.contains(is_separator)).then_some(word)
    };
    letters.chunks(FIELD_WIDTH).map(field).collect()
}
