//! The emitted Verilog in other people's tools.

use fastrand::Rng;
use freecell_hdl::circuit::{Klondike, KlondikeCode, KlondikePlayer};
use freecell_hdl::emit;
use freecell_hdl::fpga::measure_core_for;
use freecell_hdl::sim::{CheckedCore, Core};
use rust_hdl_core::prelude::generate_verilog;

use super::games::{self, Coverage, DRAWS, Game};
use super::native;
use crate::oracle::Unknowns;
use crate::support::command::Scratch;
use crate::support::{is_long_run, on_every_core};

const CORE: &str = "hdl-out/klondikePlayer.v";
const TESTBENCH: &str = "testbenches/tb_klondike.v";
const SOURCES: &str = "testbenches/tb_klondike.v hdl-out/klondikePlayer.v";

fn folder_with(game: &Game) -> Scratch {
    let folder = Scratch::new();
    folder.write(CORE, emit::core_for(&game.design));
    folder.write(TESTBENCH, emit::testbench_for(&game.design, &game.stream));
    folder
}

/// The native circuit and the Verilog are each checked on the whole position at every cycle.
fn assert_agree(game: &Game) {
    let refused = native::play(game).refused.len();
    let verdict = format!("PASS: {} cycles, {refused} refused", game.stream.len());
    folder_with(game)
        .icarus(SOURCES, "+quiet")
        .exits(0)
        .prints(&verdict);
}

#[test]
#[ignore = "needs iverilog"]
fn icarus_prints_the_native_position_at_every_cycle() {
    let picture = |core: &Core<Klondike>| {
        format!(
            "{}win: {}\n\n",
            core.position().unwrap(),
            u8::from(core.win())
        )
    };
    let wins = DRAWS.into_iter().flat_map(|draw| games::wins(draw).take(2));
    for game in wins.chain([games::random(0, 500), games::random(7, 500)]) {
        let mut core = CheckedCore::for_design(&game.design);
        let mut expected = format!("power-on\n{}", picture(core.core()));
        for &code in &game.stream {
            expected += &format!("{}\n", core.clock(code).unwrap());
            expected += &picture(core.core());
        }
        let printed = folder_with(&game).icarus(SOURCES, "").exits(0).stdout;
        assert!(printed.starts_with(&(expected + "PASS")), "{printed}");
    }
}

#[test]
#[ignore = "needs iverilog"]
fn random_games_in_icarus() {
    const LENGTH: usize = 1500;
    let moves = if is_long_run() {
        1_000_000
    } else {
        16 * LENGTH
    };
    let seeds = Vec::from_iter(0..moves.div_ceil(LENGTH) as u64);
    let mut coverage = Coverage::default();
    let played = on_every_core(&seeds, |&seed| {
        let game = games::random(seed, LENGTH);
        assert_agree(&game);
        game
    });
    played.iter().for_each(|game| coverage.add(game));
    coverage.assert_reaches_each();
}

#[test]
#[ignore = "needs iverilog"]
fn all_256_pairs_at_each_step_of_a_win_in_icarus() {
    // A refused pair leaves the game to go on. Each other legal one needs a run of its own.
    let mut win = games::generated(3, false);
    let (mut position, mut branches) = (win.design.start().clone(), Vec::new());
    let (mut random, moves) = (Rng::with_seed(1), std::mem::take(&mut win.stream));
    for code in moves.into_iter().chain([KlondikeCode::IDLE]) {
        if code.refusal(&position).is_some() && code != KlondikeCode::IDLE {
            continue;
        }
        for other in KlondikeCode::all().filter(|&it| it != code && it.refusal(&position).is_none())
        {
            let (mut branch, mut after) = (win.clone(), position.clone());
            games::play(&mut after, other);
            branch
                .stream
                .extend([other, games::random_move(&mut random, &after, Some(&other))]);
            branches.push(branch);
        }
        games::play(&mut position, code);
        win.stream.push(code);
    }
    assert!(position.is_won());
    let stride = if is_long_run() { 1 } else { 23 };
    let mut branches = Vec::from_iter(branches.into_iter().step_by(stride));
    branches.push(games::with_every_refusal(&win));
    on_every_core(&branches, assert_agree);
}

#[test]
#[ignore = "needs iverilog"]
fn the_testbench_finds_faults_planted_in_the_core() {
    const WRONGLY_PLACED: &str = "placed is 1, expected 0";
    const WRONGLY_REFUSED: &str = "placed is 0, expected 1";
    let plant = |games: &[Game], faults: &[(&str, &str, &str)]| {
        let folders = Vec::from_iter(
            games
                .iter()
                .map(|it| (folder_with(it), emit::core_for(&it.design))),
        );
        for (good, bad, complaint) in faults {
            let mut runs = folders.iter().map(|(folder, core)| {
                assert_eq!(core.matches(good).count(), 1, "{good}");
                folder.write(CORE, core.replace(good, bad));
                folder.icarus(SOURCES, "+quiet")
            });
            let run = runs.find(|run| run.code != Some(0));
            let run = run.unwrap_or_else(|| panic!("no test finds {bad}"));
            assert!(run.exits(1).prints(complaint).stdout.starts_with("FAIL at"));
        }
    };
    // Any win and its refusals find these.
    plant(
        &[games::generated(3, false)],
        &[
            ("(top[5:4] == suit)", "1", WRONGLY_PLACED),
            ("(card[3:0] == KING)", "(card[3:0] != 0)", WRONGLY_PLACED),
            ("(card[5:4] ^ target[5:4])", "2'b10", WRONGLY_PLACED),
            ("(!stock_is_empty || (top[3:0] != 4'd0))", "1", "(@)"),
            (
                "assign whole_run_fits = ",
                "assign whole_run_fits = 0 && ",
                "FAIL",
            ),
            (".put(home_put)", ".put(1'b0)", "home has"),
            (
                "assign win = rules_win",
                "assign win = rules_win & rules_legal",
                "win is 0",
            ),
        ],
    );
    // These need corners that a win may miss.
    plant(
        &Vec::from_iter((0..8).map(|it| games::random(2 * it + 1, 1500))),
        &[
            (
                "assign part_fits = ",
                "assign part_fits = 0 && ",
                WRONGLY_REFUSED,
            ),
            (
                "assign comes_down = ",
                "assign comes_down = 0 && ",
                WRONGLY_REFUSED,
            ),
            (
                "assign is_in_step = ",
                "assign is_in_step = 1 || ",
                WRONGLY_PLACED,
            ),
            (".is_part(twins_is_part)", ".is_part(1'b0)", "pile "),
            (
                ".wants_written(banks_1_wants_written)",
                ".wants_written(1'b0)",
                "FAIL",
            ),
            ("turn_up && (column_d == column)", "0", "FAIL"),
        ],
    );
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn simulate_gives_the_same_answer_in_each_simulator() {
    let folder = Scratch::new();
    let line = "klondike simulate -D 3 --reset --status --json";
    let native = folder.run(line).exits(0).json();
    for simulator in ["icarus", "verilator"] {
        let run = folder.run(&format!("{line} --simulator {simulator} --vcd game.vcd"));
        assert_eq!(run.exits(0).json(), native);
        assert!(folder.read("game.vcd").contains("$scope module dut"));
    }
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_verilog_from_either_printer_is_the_rust_and_ours_is_clean_under_lint() {
    for draw in DRAWS {
        native::trace(draw, false).agrees_in_verilog(Unknowns::Inside);
        let design = games::design(1, draw, true);
        let theirs = generate_verilog(&KlondikePlayer::for_design(&design));
        native::trace(draw, true).agrees_with_rust_hdl_verilog(&theirs);
        let folder = Scratch::new();
        folder.write(CORE, emit::core_for(&design));
        let lint = folder.tool(&format!("verilator --lint-only -Wall {CORE}"));
        assert_eq!(lint.exits(0).stderr, "");
    }
}

#[test]
#[ignore = "needs yosys and iverilog"]
fn yosys_finds_no_latch_and_no_fault_and_its_netlist_wins() {
    for (draw, has_options) in [(1, false), (3, true)] {
        let run = folder_with(&games::generated(draw, has_options))
            .synthesised(TESTBENCH, "klondikePlayer");
        run.exits(0).prints("refused, won");
    }
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn the_core_keeps_to_its_budget() {
    for (draw, luts, block_rams, mhz) in [(1, 400, 2, 80.0), (3, 465, 4, 76.0)] {
        let figures = measure_core_for(&games::design(1, draw, false)).unwrap();
        assert!((1..=luts).contains(&figures.luts), "{figures:?}");
        assert!(
            figures.block_rams == block_rams && figures.fmax_mhz >= mhz,
            "{figures:?}"
        );
    }
}

#[test]
#[ignore = "needs fusesoc, verilator and iverilog"]
fn fusesoc_lints_and_simulates() {
    let folder = Scratch::new();
    folder.run("klondike generate -M @@").exits(0);
    folder.fusesoc("lint", "klondike").exits(0);
    folder.fusesoc("sim", "klondike").exits(0).prints("PASS");
}
