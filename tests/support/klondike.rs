//! Checks what `klondike solve --json` prints.

use freecell_hdl::solver::klondike::{Deck, Game, parse_moves};
use serde_json::{Value, from_value};

/// Its moves are legal by its rules, win, and are as many as it says.
#[track_caller]
pub fn assert_wins(row: &Value) {
    let mut game = Game::from(row["deck"].as_str().unwrap().parse::<Deck>().unwrap());
    game.rules.draw = from_value(row["draw"].clone()).unwrap();
    game.rules.max_rounds = from_value(row["max_rounds"].clone()).unwrap();
    game.rules.foundation_to_tableau = row["foundation_to_tableau"] == true;
    game.moves = parse_moves(row["moves"].as_str().expect("there is a win")).unwrap();
    assert!(game.position().unwrap().is_won(), "{row}");
    assert_eq!(row["length"], game.moves.len());
}
