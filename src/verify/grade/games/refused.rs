//! Wins with refused moves among their own. If one changes anything, the rest is unlikely to win.

use std::collections::HashSet;

use freecell_hdl_solver::freecell::{Location, Move, MoveCode, Position, Refusal};

use super::Game;

/// Keeps each game well inside the time limit, even for a slow design.
const REFUSALS_PER_GAME: usize = 1000;

/// Every pair of codes that is refused for `reason`, before each move of `win`.
pub fn at_every_step(start: &Position, win: &[Move], reason: Refusal) -> Vec<Game> {
    mixed_in(start, win, |position, code| {
        position.check(code.into()) == Err(reason)
    })
}

/// From `others`, each refusal whose cards or places have not been seen in `win` or before.
pub fn rare(start: &Position, win: &[Move], others: &[Vec<Move>]) -> Vec<Game> {
    let (mut seen_cards, mut seen_places) = (HashSet::new(), HashSet::new());
    let mut is_new = |position: &Position, code: MoveCode| {
        let step = Move::from(code);
        let Err(reason) = position.check(step) else {
            return false;
        };
        let card = position.exposed(step.source);
        let met = match (step.dest, position.exposed(step.dest)) {
            (Location::Home, _) => card
                .and_then(|card| position.home(card.suit()))
                .map(|rank| (rank, None)),
            (_, covered) => covered.map(|covered| (covered.rank(), Some(covered.colour()))),
        };
        let own = card.map(|card| (card.rank(), card.colour()));
        seen_cards.insert((reason, own, met)) | seen_places.insert((reason, step, met.is_some()))
    };
    mixed_in(start, win, &mut is_new);
    others
        .iter()
        .flat_map(|game| mixed_in(start, game, &mut is_new))
        .collect()
}

/// Games that are `win` with the chosen refusals in it; none if none is chosen.
fn mixed_in(
    start: &Position,
    win: &[Move],
    mut is_chosen: impl FnMut(&Position, MoveCode) -> bool,
) -> Vec<Game> {
    let (mut position, mut random) = (start.clone(), fastrand::Rng::with_seed(1));
    let mut refusals: Vec<(usize, MoveCode)> = Vec::new();
    for (made, &step) in win.iter().enumerate() {
        let mut chosen: Game = MoveCode::all()
            .filter(|&code| is_chosen(&position, code))
            .collect();
        // In a fixed order, one wrong move could always be undone by the next.
        random.shuffle(&mut chosen);
        refusals.extend(chosen.into_iter().map(|code| (made, code)));
        _ = position.play(step);
    }
    let with = |refusals: &[(usize, MoveCode)]| {
        let legal = win.iter().map(|&step| step.into()).enumerate();
        let mut game: Vec<_> = refusals.iter().copied().chain(legal).collect();
        game.sort_by_key(|&(made, _)| made);
        game.into_iter().map(|(_, code)| code).collect()
    };
    refusals.chunks(REFUSALS_PER_GAME).map(with).collect()
}
