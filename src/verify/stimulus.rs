//! Turns a solution into a test: a win alone would pass on a core that accepts anything.

use freecell_hdl_solver::freecell::{Location, Move, MoveCode, Position, Refusal};

/// How many moves of the solution are played between two refused ones.
const SPACING: usize = 4;

/// The moves of `solution` with refused moves among them, and one after the last.
///
/// The reasons for refusal take turns, and each one that can arise anywhere in the game does.
/// Home takes its four codes in turn. The result depends on the arguments alone.
pub fn with_refusals(start: &Position, solution: &[Move]) -> Vec<MoveCode> {
    let mut position = start.clone();
    let mut stream = Vec::new();
    let mut times_used = Refusal::ALL.map(|reason| (0, reason));
    for played in 0..=solution.len() {
        // A reason that has not been shown yet is taken at its first chance.
        let is_due = played % SPACING == 0 || played == solution.len();
        let mut wanted = usize::from(is_due);
        times_used.sort();
        for (count, reason) in &mut times_used {
            if (wanted > 0 || *count == 0)
                && let Some(step) = refused_move(&position, *reason, played)
            {
                stream.push(step);
                *count += 1;
                wanted = 0;
            }
        }
        if let Some(&step) = solution.get(played) {
            // A refusal here is the caller's own, and is replayed like any other.
            _ = position.play(step);
            stream.push(step);
        }
    }
    vary_home_codes(stream)
}

/// One of the moves that `reason` refuses. `choice` picks which, so that they vary.
fn refused_move(position: &Position, reason: Refusal, choice: usize) -> Option<Move> {
    let refused: Vec<Move> = Move::all()
        .filter(|&step| position.check(step) == Err(reason))
        .collect();
    let near_misses: Vec<Move> = (refused.iter().copied())
        .filter(|&step| has_the_right_rank(position, step))
        .collect();
    let candidates = if near_misses.is_empty() {
        refused
    } else {
        near_misses
    };
    // A prime stride spreads the choices over sources and destinations.
    Some(candidates[(choice * 37).checked_rem(candidates.len())?])
}

/// Whether the card is one rank below the one that it would cover. If such a move is refused,
/// it is by one rule alone, so it shows that this rule is there.
fn has_the_right_rank(position: &Position, step: Move) -> bool {
    let rank = |location| position.exposed(location).map(|card| card.rank().number());
    rank(step.source).is_some_and(|source| rank(step.dest) == Some(source + 1))
}

fn vary_home_codes(stream: Vec<Move>) -> Vec<MoveCode> {
    let (mut as_source, mut as_dest) = ((0..4).cycle(), (0..4).cycle());
    let low_bits = |location, turns: &mut dyn Iterator<Item = u8>| match location {
        Location::Home => turns.next().unwrap_or(0),
        _ => 0,
    };
    let vary = |step: Move| {
        let source = low_bits(step.source, &mut as_source);
        let dest = low_bits(step.dest, &mut as_dest);
        MoveCode(MoveCode::from(step).0 | source << 4 | dest)
    };
    stream.into_iter().map(vary).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use freecell_hdl_solver::freecell::{DealNumber, Limits, Verdict, solve};

    use super::*;

    #[test]
    fn a_solution_gains_every_reason_and_every_code_for_home() {
        for number in 1..=20 {
            let mut position = Position::deal(DealNumber::new(number).unwrap());
            let Verdict::Solved(solution) = solve(&position, Limits::default()).verdict else {
                panic!("deal {number} can be won");
            };
            let (mut accepted, mut reasons, mut homes) = (vec![], BTreeSet::new(), BTreeSet::new());
            let mut after_the_win = 0;
            for code in with_refusals(&position, &solution) {
                after_the_win += usize::from(position.is_won());
                match position.play(code.into()) {
                    Ok(_) => {
                        accepted.push(Move::from(code));
                        homes.extend((code.dest() >= 0b1100).then_some(code.dest()));
                    }
                    Err(reason) => _ = reasons.insert(reason),
                }
            }
            assert_eq!(accepted, solution);
            assert_eq!(reasons, Refusal::ALL.into());
            assert_eq!((homes.len(), after_the_win), (4, 1));
        }
    }
}
