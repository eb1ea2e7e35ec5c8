//! Reads the `Freecells:` line, in which spacing can carry meaning.

use super::Fault;
use crate::freecell::Cell;
use crate::text::{is_separator, words};

/// fc-solve right-aligns each cell in a field this wide, and leaves an empty one blank.
const FIELD_WIDTH: usize = 4;

/// The word in each cell, from the text after the label.
pub fn cell_words(text: &str) -> Result<Vec<Option<&str>>, Fault> {
    let listed: Vec<&str> = words(text).collect();
    let fields = if listed.len() >= Cell::COUNT || !has_wide_gap(text) {
        listed
    } else {
        fixed_fields(text).ok_or(Fault::AmbiguousCells)?
    };
    if fields.len() > Cell::COUNT {
        return Err(Fault::TooManyCells);
    }
    let is_empty = |word: &str| word.chars().all(|letter| letter == '-');
    Ok(fields
        .into_iter()
        .map(|word| (!is_empty(word)).then_some(word))
        .collect())
}

/// Whether some word follows a gap with room for an empty cell.
fn has_wide_gap(text: &str) -> bool {
    text.trim_end_matches(is_separator)
        .split(|letter| !is_separator(letter))
        .any(|gap| gap.chars().count() > FIELD_WIDTH || gap.matches(['\t', ',', ';']).count() > 1)
}

/// The fields of a line laid out exactly as fc-solve does it.
fn fixed_fields(text: &str) -> Option<Vec<&str>> {
    let text = text.trim_end();
    (0..text.len())
        .step_by(FIELD_WIDTH)
        .map(|start| {
            let field = text.get(start..start + FIELD_WIDTH)?.strip_prefix(' ')?;
            let word = field.trim_start_matches(' ');
            (!word.contains(is_separator)).then_some(word)
        })
        .collect()
}
