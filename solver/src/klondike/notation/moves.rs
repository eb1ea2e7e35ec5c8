//! Move strings: `IC @@AL KL`.

use crate::klondike::{Move, Pile};
use crate::text::{lines, quoted, words};

/// A word that is not made of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {line}: unknown move {}: expected @ for a draw, or two piles from A to L, such as @@AL",
    quoted(word)
)]
#[non_exhaustive]
pub struct ParseMovesError {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// The word.
    pub word: String,
}

/// Reads a move string. It needs no position, so an illegal move is no error here.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseMovesError> {
    let mut moves = Vec::new();
    for (line, content) in lines(text) {
        read_words(line, content, &mut moves)?;
    }
    Ok(moves)
}

pub fn read_words(line: usize, text: &str, moves: &mut Vec<Move>) -> Result<(), ParseMovesError> {
    words(text).try_for_each(|word| {
        read_word(word, moves).ok_or_else(|| ParseMovesError {
            line,
            word: word.into(),
        })
    })
}

/// Moves need no spaces between them.
fn read_word(word: &str, moves: &mut Vec<Move>) -> Option<()> {
    let mut letters = word.chars();
    while let Some(first) = letters.next() {
        moves.push(match first {
            '@' => Move::Draw,
            _ => Move::Transfer {
                source: Pile::from_letter(first)?,
                dest: Pile::from_letter(letters.next()?)?,
            },
        });
    }
    Some(())
}

/// Writes a move string on one line. Draws join the move that follows them.
pub fn format_moves(moves: &[Move]) -> String {
    let words = moves.split_inclusive(|&step| step != Move::Draw);
    let words = words.map(|word| word.iter().map(Move::to_string).collect::<String>());
    Vec::from_iter(words).join(" ")
}
