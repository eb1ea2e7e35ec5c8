//! Cores with a name, a reset, status ports and fewer cells, in any mixture.

use crate::support::command::Scratch;
use crate::support::games;
use crate::support::on_every_core;
use fastrand::Rng;
use freecell_hdl::circuit::{CoreConfig, CoreDesign};
use freecell_hdl::emit::{self, core_path, testbench_path};
use freecell_hdl::fpga::measure_core_for;
use freecell_hdl::sim::{CheckedCore, Core};
use freecell_hdl::solver::freecell::{CellCount, Deal, DealNumber, MoveCode, Position, Refusal};

/// Random options, on a fresh deal or in mid-game, and random moves of which half are legal.
fn random_design(seed: u64) -> (CoreDesign, Vec<MoveCode>) {
    let mut random = Rng::with_seed(seed);
    let mut config = CoreConfig::default();
    if random.bool() {
        config.name = format!("core_{seed}").parse().unwrap();
    }
    (config.reset, config.status) = (random.bool(), random.bool());
    config.cells = CellCount::new(random.usize(0..=4)).unwrap();
    let mut deal = Deal::Numbered(DealNumber::new(random.u64(1..100_000)).unwrap());
    let mut position = deal.position().with_cells(config.cells).unwrap();
    let mut play = |position: &mut Position| {
        let legal = random.choice(Vec::from_iter(position.legal_moves()));
        let code = (legal.filter(|_| random.bool())).map_or(MoveCode(random.u8(..)), Into::into);
        _ = position.play(code.into());
        code
    };
    if seed % 2 == 1 {
        (0..60).for_each(|_| _ = play(&mut position));
        deal = Deal::Board(position.clone());
    }
    let moves = (0..200).map(|_| play(&mut position)).collect();
    (CoreDesign::new(deal, config).unwrap(), moves)
}

#[test]
fn random_cores_keep_to_the_rules_and_a_reset_brings_the_deal_back() {
    let mut missing_cells = 0;
    for seed in 0..60 {
        let (design, moves) = random_design(seed);
        let (config, mut core) = (design.config(), CheckedCore::for_design(&design));
        assert_eq!(core.core().position().as_ref(), Ok(design.start()));
        let accepted = core.core().status().map(|status| status.accepted);
        assert_eq!(accepted, config.status.then_some(false));
        for (cycle, &code) in moves.iter().enumerate() {
            let refusal = core.clock(code).unwrap().refusal;
            let is_missing = usize::from(code.dest()) >= 8 + config.cells.get();
            missing_cells += usize::from(is_missing && refusal == Some(Refusal::CellFull));
            if cycle == 50 + seed as usize {
                assert_eq!(core.reset(), config.reset);
            }
        }
    }
    assert!(missing_cells > 300, "{missing_cells}");
}

#[test]
fn ready_rises_when_the_header_says_and_within_80_edges() {
    let mut config = CoreConfig::default();
    config.reset = true;
    let design = CoreDesign::new("1".parse().unwrap(), config).unwrap();
    let mut core = Core::for_design(&design).simulator().clone();
    let ready = (0..=80).position(|edge| {
        core.poke("reset", edge == 0).unwrap();
        core.clock();
        core.peek("ready") == Ok(1)
    });
    assert!(emit::core_for(&design).contains(&format!("rises {} edges", ready.unwrap())));
}

#[test]
fn the_header_has_the_command_that_makes_the_file_again() {
    let folder = Scratch::new();
    folder
        .run("generate 1 --status --cells 3 --reset --name judge")
        .exits(0);
    let core = folder.read("hdl-out/judge.v");
    let (_, command) = core.split_once("//     freecell-hdl ").unwrap();
    let command = command.lines().next().unwrap();
    folder.run(&format!("{command} --check")).exits(0);
    folder.run("generate 1 --name judge --check").exits(1);
}

#[test]
fn a_bad_name_or_a_card_in_a_missing_cell_exits_2() {
    let folder = Scratch::new();
    for name in [
        "2cores", "my-core", "a$b", "wire", "logic", "../x", "''", "ké",
    ] {
        let run = folder.run(&format!("generate --name {name}"));
        run.exits(2).says("letters, digits and underscores");
    }
    for name in [
        "win",
        "freecellconsole",
        "freecell",
        "Freecell",
        "aWishbone",
        "a_solver",
        "tb_a",
    ] {
        let run = folder.run(&format!("simulate --name {name}"));
        run.exits(2).says("has that name");
    }
    for name in ["FreecellPlayer", "klondikePlayer"] {
        let run = folder.run(&format!("generate --name {name}"));
        run.exits(2).says("is taken by the files of");
    }
    assert!(folder.contents().is_empty());
    folder.write(
        "board",
        folder.run_with_input("show 1 --moves -", "1c").stdout,
    );
    let run = folder.run("generate board --cells 2").exits(2);
    run.says("6S is in a free cell that does not exist");
    let run = folder.run("generate 617 --cells 2").exits(1);
    run.says("no moves win Microsoft deal 617 with 2 free cells");
}

#[test]
fn a_waveform_and_its_view_have_the_name_and_the_reset() {
    let folder = Scratch::new();
    let run = folder.run("simulate 1 --name judge --reset --cells 3 --vcd game.vcd");
    run.exits(0).prints("with 3 free cells: ");
    assert!(folder.read("game.vcd").contains("$scope module judge"));
    let view = folder.read("game.gtkw");
    assert!(view.contains("judge.ready") && view.contains("cell c") && !view.contains("cell d"));
}

#[test]
#[ignore = "needs iverilog, verilator and yosys"]
fn random_cores_pass_in_icarus_in_lint_and_after_synthesis() {
    let designs = Vec::from_iter((100..110).map(random_design));
    let count =
        |has: fn(&CoreConfig) -> bool| designs.iter().filter(|it| has(it.0.config())).count();
    let counts = [
        count(|it| it.reset && it.status),
        count(|it| !it.reset),
        count(|it| !it.status),
    ];
    assert!(!counts.contains(&0), "{counts:?}");
    on_every_core(&designs, |(design, moves)| {
        let (folder, name) = (Scratch::new(), &design.config().name);
        let (core, testbench) = (core_path(design), testbench_path(design));
        folder.write(&core, emit::core_for(design));
        folder.write(&testbench, emit::testbench_for(design, moves));
        // With no `initial`, every register and word of RAM starts as `x`.
        assert_eq!(
            folder.read(&core).contains("initial"),
            !design.config().reset
        );
        let run = folder.icarus(&format!("{testbench} {core}"), "+quiet");
        run.exits(0).prints("PASS: 200 cycles");
        let lint = folder.tool(&format!("verilator --lint-only -Wall {core}"));
        assert_eq!(lint.exits(0).stderr, "");

        // This maps the RAM to flip-flops too, as a flow for an ASIC might.
        let with_power_on = if design.config().reset { "none" } else { "any" };
        let script = format!(
            "read_verilog {core}; synth -flatten -top {name}; check -assert; \
             select -assert-{with_power_on} a:init; write_verilog -noattr netlist.v"
        );
        folder.tool(&format!("yosys -q -p '{script}'")).exits(0);
        if !design.config().reset {
            let run = folder.icarus(&format!("-DPORTS_ONLY {testbench} netlist.v"), "+quiet");
            run.exits(0).prints("PASS: 200 cycles");
        }
    });
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn cores_with_different_names_share_a_folder_and_a_design() {
    let folder = Scratch::new();
    let lines = [
        "1",
        "2 --name left --reset --status",
        "3 --name right --cells 3",
    ];
    for line in lines {
        folder.run(&format!("generate {line}")).exits(0);
    }
    for line in lines {
        folder.run(&format!("generate {line} --check")).exits(0);
    }
    let cores = "hdl-out/freecellPlayer.v hdl-out/left.v hdl-out/right.v";
    for name in ["freecell", "left", "right"] {
        let sources = format!("-s tb_{name} testbenches/tb_{name}.v {cores}");
        folder.icarus(&sources, "+quiet").exits(0).prints(", won");
    }
    let simulate = format!("simulate {} --json", lines[1]);
    let verilated = folder.run(&format!("{simulate} --simulator verilator"));
    assert_eq!(verilated.exits(0).json(), folder.run(&simulate).json());
}

/// In each, the good text, the bad, what the testbench says, and the claim that the proof breaks.
const FAULTS: [[&str; 4]; 3] = [
    [
        "? VERDICT_SAME_COLOUR",
        "? VERDICT_WRONG_RANK",
        "reason and card are 0, 6",
        "status_matches fails",
    ],
    [
        "refuses_3 = 1'b1",
        "refuses_3 = 1'b0",
        "placed is 1",
        "position_matches fails",
    ],
    [
        "assign step_d = reset ? ",
        "assign step_d = reset && !is_done ? ",
        "edges after a reset",
        "ready_is_on_time fails",
    ],
];
const EVERY_OPTION: &str = "--name judge --reset --status --cells 3";

#[test]
#[ignore = "needs iverilog and yosys"]
fn a_fault_in_each_option_is_found_by_the_testbench_and_the_proof() {
    on_every_core(&FAULTS, |[good, bad, complaint, claim]| {
        let folder = Scratch::new();
        let prove = format!("prove {EVERY_OPTION} --core hdl-out/judge.v");
        folder.run(&format!("generate {EVERY_OPTION}")).exits(0);
        let core = folder.read("hdl-out/judge.v");
        assert_eq!(core.matches(good).count(), 1, "{good}");
        folder.write("hdl-out/judge.v", core.replace(good, bad));
        let run = folder.icarus("testbenches/tb_judge.v hdl-out/judge.v", "+quiet");
        run.exits(1).prints(complaint);
        folder.run(&prove).exits(1).prints(claim);
    });
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn the_options_keep_to_their_budgets() {
    let measure = |change: fn(&mut CoreConfig)| {
        let mut config = CoreConfig::default();
        change(&mut config);
        measure_core_for(&CoreDesign::new(Deal::Board(games::deal(8321)), config).unwrap()).unwrap()
    };
    let full = measure(|config| (config.reset, config.status) = (true, true));
    assert!(
        full.luts <= 290 && full.block_rams == 1 && full.fmax_mhz >= 95.0,
        "{full:?}"
    );
    let small = measure(|config| config.cells = CellCount::new(1).unwrap());
    assert!(
        small.luts <= 195 && small.flip_flops == 112 - 3 * 7,
        "{small:?}"
    );
}
