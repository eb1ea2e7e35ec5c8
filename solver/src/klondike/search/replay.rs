//! From a search's line to moves, each of them checked by the rules.

use super::cards::Cards;
use super::setting::{Setting, Talon};
use super::step::{Dest, Step, Transfer};
use crate::Card;
use crate::klondike::{Column, Move, Pile, Position};

/// # Panics
///
/// If the line does not win by the rules. That is a fault in the search, and no input can cause it.
pub fn winning_moves(start: &Position, setting: &Setting, line: &[u16]) -> Vec<Move> {
    let mut step = Step::opening(setting, Vec::new());
    for &choice in line {
        let mut to_pass = choice;
        let chosen = step.each_next(setting, |next| {
            to_pass = to_pass.checked_sub(1).ok_or_else(|| next.clone())?;
            Ok(())
        });
        step = chosen.expect_err("the search took this step");
    }
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for transfer in step.trace {
        let mut next = Move::Draw;
        while next == Move::Draw {
            next = next_move(&position, transfer);
            position.play(next).expect("the search keeps to the rules");
            moves.push(next);
        }
    }
    assert!(position.is_won());
    assert!(setting.talon == Talon::Free || moves.len() == step.cost as usize);
    moves
}

/// The transfer as a move; or a draw, if its card is not yet in reach.
fn next_move(position: &Position, Transfer { card, dest }: Transfer) -> Move {
    let card = Card::all().find(|&it| Cards::from(it) == card);
    let holds_card = |&pile: &Pile| match pile {
        Pile::Column(column) => card.is_some_and(|it| position.face_up(column).contains(&it)),
        _ => position.top(pile) == card,
    };
    let dest = match dest {
        Dest::Home => card.map(|card| Pile::Foundation(card.suit())),
        Dest::On(parent) => (Column::all().map(Pile::Column))
            .find(|&pile| Cards::from_iter(position.top(pile)) == parent),
    };
    let dest = dest.expect("the search's destination is there");
    (Pile::all().find(holds_card)).map_or(Move::Draw, |source| Move::Transfer { source, dest })
}
