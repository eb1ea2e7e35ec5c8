//! Single-card notation: `1h 4a 47`, with every move home written out.

use super::{Fault, ParseError};
use crate::freecell::Move;
use crate::text::{lines, words};

const MOVES_PER_LINE: usize = 20;

/// Reads a move stream. It needs no board, so an illegal move is no error here.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseError> {
    lines(text)
        .flat_map(|(line, content)| {
            words(content).map(move |word| {
                word.parse().map_err(|_| ParseError {
                    line,
                    fault: Fault::UnknownMove(word.into()),
                })
            })
        })
        .collect()
}

/// Writes a move stream, twenty moves a line.
pub fn format_moves(moves: &[Move]) -> String {
    moves
        .chunks(MOVES_PER_LINE)
        .map(|line| {
            let names: Vec<String> = line.iter().map(Move::to_string).collect();
            names.join(" ") + "\n"
        })
        .collect()
}
