//! The cores of the games other than FreeCell.

use std::collections::BTreeSet;

use crate::support::command::Scratch;
use crate::support::on_every_core;
use fastrand::Rng;
use freecell_hdl::circuit::{CoreConfig, CoreDesign, Family, PortCode};
use freecell_hdl::sim::CheckedCore;
use freecell_hdl::solver::freecell::{
    Building, CellCount, Deal, DealNumber, Filling, MoveCode, Position, Refusal, Rules,
    WideMoveCode,
};
use freecell_hdl::solver::{Card, Rank};
use freecell_hdl::verify::{Simulator, Testbench, TestbenchVerdict};

/// Each with a deal that it wins, and its core's name without `Player`.
const GAMES: [(&str, u32, &str); 6] = [
    ("bakers-game", 2, "bakersGame"),
    ("forecell", 2, "forecell"),
    ("eight-off", 1, "eightOff"),
    ("seahaven", 2, "seahaven"),
    ("beleaguered-castle", 2, "beleagueredCastle"),
    ("streets-and-alleys", 8, "streetsAndAlleys"),
];

/// Any six seeds in a row have each way to build with each way to fill.
fn random_rules(seed: u64, random: &mut Rng) -> Rules {
    let building = [Building::OtherColour, Building::OwnSuit, Building::AnySuit][seed as usize % 3];
    let filling = [Filling::AnyCard, Filling::King][seed as usize % 2];
    let cells = CellCount::new(random.usize(0..=8)).unwrap();
    Rules::custom(random.choice([8, 8, 10]).unwrap(), cells, building, filling)
}

/// Few cards, so that columns fall empty and many moves are legal.
fn endgame(rules: Rules, random: &mut Rng) -> Position {
    let home = [(); 4].map(|()| Rank::new(random.u8(5..=10)));
    let mut cards =
        Vec::from_iter(Card::all().filter(|it| Some(it.rank()) > home[it.suit().index()]));
    random.shuffle(&mut cards);
    let mut columns = vec![Vec::new(); rules.column_count()];
    for card in cards {
        columns[random.usize(..rules.column_count())].push(card);
    }
    Position::by(rules, columns, &[], home).unwrap()
}

/// Random options, and moves of which half are legal. Many of the others follow on from the last.
fn random_design<C: PortCode>(rules: Rules, random: &mut Rng) -> (CoreDesign<Family<C>>, Vec<C>) {
    let mut config = CoreConfig::for_rules(rules);
    (config.reset, config.status) = (random.bool(), random.bool());
    let deal = match random.u8(..4) {
        0 => Deal::Numbered(DealNumber::new(random.u64(1..100_000)).unwrap()),
        _ => Deal::Board(endgame(rules, random)),
    };
    let design = CoreDesign::with_ports(deal, config).unwrap();
    let (mut position, mut last): (Position, _) = (Clone::clone(design.start()), 0);
    let mut play = |_| {
        let (size, legal) = (1 << C::BITS, Vec::from_iter(position.legal_moves()));
        let sources = [last / size, last % size, random.u16(..size)];
        let source = random.choice(sources);
        let any = C::from_ports(source.unwrap() * size + random.u16(..size));
        let code = (random.choice(legal).filter(|_| random.bool())).map_or(any, C::from);
        (last, _) = (code.ports(), position.play(code.into()));
        code
    };
    let moves = (0..400).map(&mut play).collect();
    (design, moves)
}

/// Gives the refusals that it met. The core is compared with the rules after every edge.
fn run_natively<C: PortCode>(rules: Rules, random: &mut Rng) -> BTreeSet<Refusal> {
    let (design, moves) = random_design::<C>(rules, random);
    let mut core = CheckedCore::for_design(&design);
    assert_eq!(core.core().position().as_ref(), Ok(design.start()));
    let mut refusal = |&code| {
        core.clock(code)
            .unwrap_or_else(|it| panic!("{rules:?}: {it}"))
            .refusal
    };
    let refusals = moves.iter().filter_map(&mut refusal).collect();
    assert_eq!(core.reset(), design.config().reset);
    core.clock(moves[0]).unwrap();
    refusals
}

#[test]
fn cores_of_random_rules_keep_to_them() {
    let mut met = [BTreeSet::new(), BTreeSet::new()];
    for seed in 0..48 {
        let mut random = Rng::with_seed(seed);
        let rules = random_rules(seed, &mut random);
        met[usize::from(rules.is_wide())].extend(match rules.is_wide() {
            false => run_natively::<MoveCode>(rules, &mut random),
            true => run_natively::<WideMoveCode>(rules, &mut random),
        });
    }
    assert_eq!(met.map(|it| it.len()), [Refusal::ALL.len(); 2]);
}

#[test]
#[ignore = "needs iverilog"]
fn cores_of_random_rules_pass_in_icarus() {
    fn passes<C: PortCode>(rules: Rules, random: &mut Rng) {
        let (design, moves) = random_design::<C>(rules, random);
        let testbench = Testbench::compile_for(Simulator::Icarus, &design, &moves, false).unwrap();
        let verdict = testbench.verdict(|_| anyhow::Ok(())).unwrap();
        let TestbenchVerdict::Pass { refused, .. } = verdict else {
            panic!("{rules:?}: {verdict:?}");
        };
        let mut position = design.start().clone();
        let is_refused = |&&code: &&C| position.play(code.into()).is_err();
        assert_eq!(refused.len(), moves.iter().filter(is_refused).count());
    }
    for seed in 100..112 {
        let mut random = Rng::with_seed(seed);
        match random_rules(seed, &mut random) {
            rules if rules.is_wide() => passes::<WideMoveCode>(rules, &mut random),
            rules => passes::<MoveCode>(rules, &mut random),
        }
    }
}

#[test]
fn each_game_has_files_of_its_own_which_its_header_and_its_moves_make_again() {
    let folder = Scratch::new();
    for (game, deal, stem) in GAMES {
        let run = folder.run(&format!("generate {deal} --game {game}"));
        assert!(
            !run.exits(0)
                .prints("won at cycle")
                .stdout
                .contains("freecell")
        );
        let core = folder.read(&format!("hdl-out/{stem}Player.v"));
        assert!(core.contains(&format!("module {stem}Player (")));
        let (_, command) = core.split_once("//     freecell-hdl ").unwrap();
        folder
            .run(&format!("{} --check", command.lines().next().unwrap()))
            .exits(0);
        let replay = folder.run(&format!(
            "simulate --moves testbenches/tb_{stem}.moves --json"
        ));
        assert_eq!(replay.exits(0).json()["game"], game);
    }
    for name in ["seahaven", "seahavenPlayer"] {
        folder.run(&format!("generate --name {name}")).exits(2);
    }
}

#[test]
fn a_peripheral_is_made_only_for_a_game_that_it_can_deal() {
    let folder = Scratch::new();
    for game in [
        "forecell",
        "seahaven",
        "beleaguered-castle",
        "bakers-game --cells 5",
    ] {
        for command in ["generate", "prove"] {
            let run = folder.run(&format!("{command} 2 --bus wishbone --game {game}"));
            run.exits(2).says("dealt as FreeCell is");
        }
    }
    assert!(folder.contents().is_empty());
    folder
        .run("generate 2 --bus wishbone --game bakers-game")
        .exits(0);
    assert!(
        folder
            .read("hdl-out/bakersGameWishbone.v")
            .contains("suits_match")
    );
}

#[test]
fn a_game_is_played_on_its_own_core_with_undo_saves_and_hints() {
    let folder = Scratch::new();
    let typed = "10a\n19\n9d\nundo\nn -1\nsave mine\nquit\n";
    (folder
        .run_with_input("play 1 --game seahaven", typed)
        .exits(0))
    .prints("10a: 9C to cell a.")
    .prints("6D goes only on its own suit")
    .prints("Took back 1 move")
    .prints("That deal does not fit");
    let saved = folder.run("show --moves mine").exits(0);
    saved
        .prints("in Seahaven after 1 move")
        .prints("9C 2H 6H --");
    for (game, deal, _) in [GAMES[1], GAMES[2]] {
        let run = folder.run_with_input(&format!("play {deal} --game {game}"), "hint\nfinish\n");
        run.exits(0).prints("Hint: ").prints("says the circuit!");
    }
}

#[test]
#[ignore = "needs yosys"]
fn each_game_s_core_is_proved() {
    let options = [
        "--status",
        "--status",
        "--reset",
        "--reset --status --netlist",
        "",
        "--status",
    ];
    for ((game, deal, _), options) in GAMES.into_iter().zip(options) {
        let run = Scratch::new().run(&format!("prove {deal} --game {game} {options}"));
        run.exits(0).prints("Proved for").prints("reaches a win");
    }
}

#[test]
#[ignore = "needs yosys"]
fn a_core_with_another_game_s_rule_is_not_proved() {
    let folder = Scratch::new();
    folder
        .run("generate 2 --game bakers-game --name judge")
        .exits(0);
    let run = folder.run("prove 2 --name judge --core hdl-out/judge.v");
    run.exits(1).prints("Not proved");
}

#[test]
fn the_library_plays_no_other_game_as_freecell() {
    use freecell_hdl::{emit, fpga, play, sim};
    let start = "2"
        .parse::<Deal>()
        .unwrap()
        .start("forecell".parse().unwrap())
        .unwrap();
    let link = fpga::Link::over(sim::Console::new()).unwrap();
    let errors = [
        emit::peripheral(emit::Bus::Wishbone, &(&start).into())
            .unwrap_err()
            .to_string(),
        sim::Solver::default()
            .solve(&start)
            .unwrap_err()
            .to_string(),
        play::Table::new(link, Deal::Board(start).into())
            .err()
            .unwrap()
            .to_string(),
    ];
    assert!(
        errors.iter().all(|it| it.ends_with("a game in Forecell")),
        "{errors:?}"
    );
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn each_game_s_core_keeps_to_its_budget() {
    on_every_core(&GAMES, |(game, ..)| {
        let is_wide = game.parse::<Rules>().unwrap().is_wide();
        let (luts, mhz) = if is_wide {
            (290.0, 85.0)
        } else {
            (220.0, 93.0)
        };
        let report = Scratch::new().run(&format!("fpga report --game {game} --json"));
        let figures = report.exits(0).json();
        let figure = |key: &str| figures[key].as_f64().unwrap();
        assert!(
            figure("luts") <= luts && figure("block_rams") == 1.0 && figure("fmax_mhz") >= mhz,
            "{game}: {figures}"
        );
    });
}
