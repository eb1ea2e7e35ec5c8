//! The rust-hdl circuit against the software rules, cycle by cycle.

use std::collections::BTreeSet;

use fastrand::Rng;
use freecell_hdl::circuit::{Klondike, KlondikeCode, KlondikePlayer, KlondikeReason};
use freecell_hdl::sim::{CheckedCore, Replay};
use rust_hdl_core::prelude::*;

use super::games::{self, Coverage, DRAWS, Game};
use crate::oracle::{Trace, agree_natively};

#[track_caller]
pub fn play(game: &Game) -> Replay<Klondike> {
    let core = CheckedCore::for_design(&game.design);
    assert_eq!(core.core().position().as_ref(), Ok(game.design.start()));
    let replay = Replay::run(core, &game.stream, |_, _| {
        Ok::<_, Box<dyn std::error::Error>>(())
    });
    replay.unwrap_or_else(|error| panic!("{}: {error}", game.design))
}

#[test]
fn wins_of_both_draws() {
    for game in DRAWS.into_iter().flat_map(|draw| games::wins(draw).take(4)) {
        assert_eq!(play(&game).won_at, Some(game.stream.len()));
    }
}

#[test]
fn the_default_stream_wins_and_has_every_reason() {
    let replay = play(&games::generated(1, true));
    let reasons = BTreeSet::from_iter(replay.refused.iter().filter_map(|it| it.refusal));
    assert_eq!(reasons, KlondikeReason::ALL.into());
    assert!(replay.won_at.is_some() && replay.cycles - replay.refused.len() < 120);
}

#[test]
fn random_games() {
    let mut coverage = Coverage::default();
    for game in (0..16).map(|seed| games::random(seed, 1500)) {
        play(&game);
        coverage.add(&game);
    }
    coverage.assert_reaches_each();
}

/// Each pair follows the win's last move at once. A legal one is followed by two more moves.
#[test]
fn all_256_pairs_at_each_step_of_a_win() {
    let mut random = Rng::with_seed(1);
    let game = games::wins(3).next().unwrap();
    let mut core = CheckedCore::for_design(&game.design);
    for &next in game.stream.iter().chain([&KlondikeCode::IDLE]) {
        for code in KlondikeCode::all() {
            let mut branch = core.clone();
            let is_legal = branch.clock(code).unwrap().refusal.is_none();
            for _ in 0..2 * usize::from(is_legal) {
                let position = branch.core().position().unwrap();
                (branch.clock(games::random_move(&mut random, &position, Some(&code)))).unwrap();
            }
        }
        core.clock(next).unwrap();
    }
    assert!(core.win());
}

#[test]
fn a_reset_brings_the_deal_back_from_any_step() {
    for draw in DRAWS {
        let game = games::wins(draw)
            .find(|it| it.design.config().reset)
            .unwrap();
        let mut core = CheckedCore::for_design(&game.design);
        for length in (0..=game.stream.len()).rev().step_by(17) {
            for &code in &game.stream[..length] {
                assert_eq!(core.clock(code).unwrap().refusal, None);
            }
            assert!(core.reset() && !core.win());
            assert_eq!(core.core().position().as_ref(), Ok(game.design.start()));
        }
    }
}

/// With the options, there is a reset at the start, in the middle of loading, and in the middle of play.
pub fn trace(draw: u8, has_options: bool) -> Trace {
    let design = games::design(1, draw, has_options);
    let (mut random, mut position) = (Rng::with_seed(1), design.start().clone());
    let drive = |core: &mut KlondikePlayer, cycle| {
        let code = games::random_move(&mut random, &position, None);
        core.source.next = (code.0 >> 4).to_bits();
        core.dest.next = (code.0 & 15).to_bits();
        core.reset.next = [0, 5, 150].contains(&cycle);
        if !has_options || core.ready.val() {
            games::play(&mut position, code);
        }
    };
    agree_natively(
        KlondikePlayer::for_design(&design),
        |it| &mut it.clock,
        (200, 7),
        drive,
    )
}

#[test]
fn the_netlist_is_its_rust() {
    trace(1, true);
    trace(3, false);
}
