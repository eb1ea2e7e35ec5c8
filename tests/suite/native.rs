//! The rust-hdl circuit against the software rules, cycle by cycle.

use std::collections::{BTreeSet, HashMap};

use crate::support::games::{self, Game};
use crate::support::{is_long_run, on_every_core};
use freecell_hdl::sim::{CheckedCore, Step, write_waveform};
use freecell_hdl::solver::freecell::{Move, MoveCode, Refusal};

fn play(game: &Game) -> (Vec<Step>, CheckedCore) {
    let mut core = CheckedCore::new(&game.start);
    assert_eq!(core.core().position().as_ref(), Ok(&game.start));
    assert_eq!(core.win(), game.start.is_won());
    let clock = |&code| {
        let step = core.clock(code);
        let step = step.unwrap_or_else(|e| panic!("{e}\nfrom\n{}", game.start));
        assert_eq!(core.core().card(), step.card);
        step
    };
    (game.stream.iter().map(clock).collect(), core)
}

#[test]
fn random_games() {
    let (mut reasons, mut same_card, mut same_source) = (BTreeSet::new(), 0, 0);
    for seed in 0..150 {
        let (steps, _) = play(&games::random(seed, 400));
        reasons.extend(steps.iter().filter_map(|step| step.refusal));
        for pair in steps
            .windows(2)
            .filter(|pair| pair.iter().all(|s| s.refusal.is_none()))
        {
            same_card += usize::from(pair[0].card == pair[1].card);
            same_source += usize::from(pair[0].attempt.source == pair[1].attempt.source);
        }
    }
    assert_eq!(reasons, Refusal::ALL.into());
    assert!(
        same_card > 1000 && same_source > 1000,
        "{same_card} {same_source}"
    );
}

#[test]
fn all_256_pairs_at_each_step_of_a_game() {
    let branches = games::branches(8321, |_, _| true);
    let steps = games::solution(&games::deal(8321)).len() + 1;
    assert_eq!(branches.len(), 256 * steps);
    // A stride that is prime to 256 still gives each pair at a fifth of the steps.
    let stride = if is_long_run() { 1 } else { 5 };
    let sample = Vec::from_iter(branches.iter().step_by(stride));
    on_every_core(&sample, |game| _ = play(game));
}

#[test]
fn a_game_survives_every_refusal_at_every_step() {
    assert!(play(&games::every_refusal_at_every_step(1)).1.win());
}

#[test]
fn tall_columns_restless_cards_and_moves_after_the_win() {
    for game in games::corner_cases() {
        assert!(play(&game).1.win());
    }
}

#[test]
fn a_waveform_holds_each_move_and_its_card() {
    let moves = ["1h", "2a", "2a"].map(|name| MoveCode::from(name.parse::<Move>().unwrap()));
    let mut file = Vec::new();
    write_waveform(&(&games::deal(8321)).into(), &moves, &mut file).unwrap();

    let mut parser = vcd::Parser::new(&file[..]);
    let header = parser.parse_header().unwrap();
    let (mut time, mut changes) = (0, HashMap::<_, Vec<(u64, u8)>>::new());
    for command in parser {
        let (id, bits) = match command.unwrap() {
            vcd::Command::ChangeScalar(id, bit) => (id, vec![bit]),
            vcd::Command::ChangeVector(id, bits) => (id, bits),
            vcd::Command::Timestamp(now) => {
                time = now;
                continue;
            }
            _ => continue,
        };
        let value = bits
            .iter()
            .fold(0, |high, &bit| high << 1 | u8::from(bit == vcd::Value::V1));
        changes.entry(id).or_default().push((time, value));
    }
    let of = |path: &str| {
        let path: Vec<&str> = ["freecellPlayer"]
            .into_iter()
            .chain(path.split('.'))
            .collect();
        &changes[&header.find_var(&path).unwrap().code]
    };
    assert_eq!(of("dest"), &[(0, 0xc), (10, 0x8), (30, 0xc)]);
    assert_eq!(
        of("rules.card"),
        &[(0, 0), (5, 0x01), (15, 0x02), (25, 0x0d), (35, 0)]
    );
    assert_eq!(of("rules.legal"), &[(0, 0), (5, 1), (25, 0)]);
    assert_eq!(of("datapath.places.exposed$0.q"), &[(0, 0x01), (15, 0x11)]);
}
