//! The emitted Verilog in other people's tools. rust-hdl's simulation does not vouch for it.

use crate::support::command::{Run, Scratch};
use crate::support::games::{self, Game};
use crate::support::tools::SOURCES;
use crate::support::{CONSOLE_PATH, CORE_PATH, TESTBENCH_PATH, is_long_run, on_every_core};
use freecell_hdl::emit;
use freecell_hdl::fpga::measure_core_for;
use freecell_hdl::sim::{CheckedCore, Core};
use freecell_hdl::solver::freecell::{Deal, DealNumber};

/// All three agree: the native circuit and the Verilog are each checked against the rules, and
/// what the testbench read from the Verilog is what the native circuit holds, at every cycle.
fn assert_three_way(game: &Game, simulate: fn(&Scratch, &str, &str) -> Run) {
    let picture =
        |core: &Core| format!("{}win: {}", core.position().unwrap(), u8::from(core.win()));
    let run = simulate(&Scratch::with_game(game), SOURCES, "").exits(0);
    let mut printed = run.stdout.split("\n\n");
    let mut core = CheckedCore::new(&game.start);
    assert_eq!(
        printed.next().unwrap(),
        format!("power-on\n{}", picture(core.core()))
    );
    for &code in &game.stream {
        let step = core.clock(code).unwrap();
        assert_eq!(
            printed.next().unwrap(),
            format!("{step}\n{}", picture(core.core()))
        );
    }
    assert!(printed.next().unwrap().starts_with("PASS"));
}

fn assert_three_way_in_icarus(games: &[Game]) {
    on_every_core(games, |game| assert_three_way(game, Scratch::icarus));
}

#[test]
#[ignore = "needs iverilog"]
fn random_games_in_icarus() {
    let games: Vec<Game> = (1000..1040).map(|seed| games::random(seed, 300)).collect();
    assert_three_way_in_icarus(&games);
}

#[test]
#[ignore = "needs iverilog"]
fn all_256_pairs_at_each_step_of_a_game_in_icarus() {
    // A refused pair leaves the game to go on. Each legal one needs a run of its own, so the suite
    // takes every sixth.
    let legal = games::branches(8321, |position, code| position.check(code.into()).is_ok());
    let stride = if is_long_run() { 1 } else { 6 };
    let mut games = Vec::from_iter(legal.into_iter().step_by(stride));
    games.push(games::every_refusal_at_every_step(8321));
    assert_three_way_in_icarus(&games);
}

#[test]
#[ignore = "needs iverilog"]
fn corner_cases_in_icarus() {
    assert_three_way_in_icarus(&games::corner_cases());
}

#[test]
#[ignore = "needs verilator"]
fn games_in_verilator() {
    for game in [
        games::generated(8321),
        games::nineteen_card_column(),
        games::random(2000, 1000),
    ] {
        assert_three_way(&game, Scratch::verilator);
    }
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn simulate_gives_the_same_answer_in_each_simulator() {
    let folder = Scratch::new();
    let native = folder.run("simulate 617 --json").exits(0).json();
    for simulator in ["icarus", "verilator"] {
        let line = format!("simulate 617 --json --simulator {simulator} --vcd game.vcd");
        assert_eq!(folder.run(&line).exits(0).json(), native);
        assert!(folder.read("game.vcd").contains("$scope module dut"));
    }
    let run = folder.run_with_input("simulate --simulator icarus --moves -", "1h hh");
    run.exits(1)
        .prints("cycle 1: 1h AH placed")
        .prints("PASS: 2 cycles, 1 refused, not won");
}

#[test]
#[ignore = "needs iverilog"]
fn the_command_that_generate_prints_passes() {
    let folder = Scratch::new();
    let report = folder.run("generate 617 --out 'my build'").exits(0).stdout;
    let command = report.lines().last().unwrap();
    let [compile, simulate] = command.split(" && ").collect::<Vec<_>>()[..] else {
        panic!("{command}");
    };
    folder.tool(compile).exits(0);
    let verdict = folder.tool(simulate).exits(0).stdout;
    let native = folder.run("simulate 617").exits(0).stdout;
    let (pictures, _) = native.trim_end().rsplit_once('\n').unwrap();
    assert!(
        verdict
            .strip_prefix(pictures)
            .unwrap()
            .starts_with("\nPASS")
    );
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_testbench_fails_on_the_core_of_another_deal() {
    let folder = Scratch::with_game(&games::generated(8321));
    folder.write(CORE_PATH, emit::core_for(&(&games::deal(1)).into()));
    let wrong_card = "FAIL at power-on: column 1 has 6S at depth 0, expected AH";
    folder.icarus(SOURCES, "+quiet").exits(1).prints(wrong_card);
    let ports_only = folder.icarus(&format!("-DPORTS_ONLY {SOURCES}"), "+quiet");
    ports_only.exits(1).prints("win is 0, expected 1");

    // With the core first, it has no timescale to inherit.
    let run = folder.verilator(&format!("{CORE_PATH} {TESTBENCH_PATH}"), "+quiet");
    assert_ne!(run.prints(wrong_card).code, Some(0));
}

#[test]
#[ignore = "needs iverilog"]
fn the_testbench_finds_faults_planted_in_the_core() {
    const WRONGLY_PLACED: &str = "placed is 1, expected 0";
    let folder = Scratch::with_game(&games::generated(8321));
    let core = folder.read(CORE_PATH);
    for (good, bad, complaint) in [
        ("fits = colours_differ", "fits = 1'b1", WRONGLY_PLACED),
        (
            "lower ? column_empty",
            "lower ? column_empty || suit_fits",
            WRONGLY_PLACED,
        ),
        ("? is_next_home", "? has_card", WRONGLY_PLACED),
        (
            "? is_next_home",
            "? is_next_home || !has_card",
            WRONGLY_PLACED,
        ),
        ("to_column ? has_card", "to_column ? 1'b1", WRONGLY_PLACED),
        (" && !cell_full", "", WRONGLY_PLACED),
        ("(has_card && !cell_full)", "!cell_full", WRONGLY_PLACED),
        (
            "== rank_above",
            "== rank_above || to_column && target[3:0] + 1 == rank",
            WRONGLY_PLACED,
        ),
        (
            "== rank_above",
            "== rank_above || target[3:0] == rank + 2",
            WRONGLY_PLACED,
        ),
        (
            "== rank_above",
            "== rank_above || target[3:0] == rank",
            WRONGLY_PLACED,
        ),
        (
            "assign is_next_home = ",
            "assign is_next_home = home_rank + 2 == rank || ",
            WRONGLY_PLACED,
        ),
        ("? column_empty", "? !to_column", "placed is 0, expected 1"),
        (
            ".offered(6'd0)",
            ".offered(6'd1)",
            "picked up AH, expected --",
        ),
        (
            ".target(places_target)\n    );\n\n    freecellPlayer_home",
            ".target(6'd0)\n    );\n\n    freecellPlayer_home",
            "has -- at depth 1",
        ),
        ("4'd9) ? 6'd0", "4'd9) ? card", "cell b has"),
        ("piles_2_d = card[3:0]", "piles_2_d = 'bx", "home has S-?"),
        (
            "win = rules_win",
            "win = rules_win ? 1 : 'bz",
            "power-on: win is z",
        ),
        (
            "win = rules_win",
            "win = rules_win & ~rules_legal",
            "win is 0",
        ),
        (
            "win = rules_win",
            "win = rules_win & rules_legal",
            "win is 0",
        ),
    ] {
        assert_eq!(core.matches(good).count(), 1, "{good}");
        folder.write(CORE_PATH, core.replace(good, bad));
        let run = folder.icarus(SOURCES, "+quiet").exits(1).prints(complaint);
        assert!(run.stdout.starts_with("FAIL at") && !run.stdout.contains("PASS"));
    }
}

#[test]
#[ignore = "needs iverilog"]
fn quiet_prints_only_the_verdict_and_vcd_writes_a_waveform() {
    let folder = Scratch::new();
    folder.write("moves", "1h hh");
    folder.run("generate --moves moves").exits(0);
    let verdict = folder.icarus(SOURCES, "+quiet").exits(0).stdout;
    assert_eq!(verdict, "PASS: 2 cycles, 1 refused, not won\n");
    assert!(!folder.path("tb_freecell.vcd").exists());
    folder.icarus(SOURCES, "+vcd").exits(0);
    assert!(folder.read("tb_freecell.vcd").contains("$scope module dut"));

    folder.write("moves", "");
    folder.run("generate --moves moves").exits(0);
    folder.icarus(SOURCES, "").exits(0).prints("PASS: 0 cycles");
}

#[test]
#[ignore = "needs iverilog"]
fn the_low_bits_of_home_may_be_unknown_and_win_never_glitches() {
    const WATCHER: &str = "
        module watcher;
            always @(tb_freecell.win) $display(\"win became %b\", tb_freecell.win);
        endmodule";
    let ports = "dut(clock, source, dest, win)";
    let blur = |port| format!("{port} >= 12 ? 4'b11xx : {port}");
    let blurred = format!("dut(clock, {}, {}, win)", blur("source"), blur("dest"));
    for game in (1..=20)
        .map(games::generated)
        .chain([games::restless_card()])
    {
        let folder = Scratch::with_game(&game);
        let testbench = folder.read(TESTBENCH_PATH);
        assert!(testbench.contains(ports));
        folder.write(TESTBENCH_PATH, testbench.replace(ports, &blurred) + WATCHER);
        let run = folder.icarus(SOURCES, "+quiet").exits(0);
        assert!(
            run.stdout.starts_with("win became 0\nwin became 1\nPASS"),
            "{}",
            run.stdout
        );
    }
}

#[test]
#[ignore = "needs iverilog"]
fn edges_before_the_ports_are_driven_change_nothing() {
    let folder = Scratch::with_game(&games::restless_card());
    let (testbench, idle) = (folder.read(TESTBENCH_PATH), "{source, dest} = 8'hcc;");
    assert!(testbench.contains(idle));
    folder.write(
        TESTBENCH_PATH,
        testbench.replace(idle, "repeat (6) #5 clock = !clock;"),
    );
    folder
        .icarus(SOURCES, "+quiet")
        .exits(0)
        .prints("refused, won");
}

#[test]
#[ignore = "needs verilator"]
fn the_core_is_clean_under_lint_and_its_waivers_end_with_it() {
    let folder = Scratch::with_game(&games::generated(8321));
    let lint = |files| folder.tool(&format!("verilator --lint-only -Wall {files}"));
    assert_eq!(lint(CORE_PATH).exits(0).stderr, "");

    let core = folder.read(CORE_PATH);
    let waivers: Vec<&str> = core
        .lines()
        .filter(|line| line.contains("lint_off"))
        .collect();
    let allowed =
        ["DECLFILENAME", "TIMESCALEMOD"].map(|rule| format!("/* verilator lint_off {rule} */"));
    assert_eq!(waivers, allowed);
    let misplaced = "module other(input a, output b); assign b = a; endmodule\n";
    folder.write("mine.v", format!("`include \"{CORE_PATH}\"\n{misplaced}"));
    lint("--top-module other mine.v")
        .exits(1)
        .says("%Warning-DECLFILENAME");
}

#[test]
#[ignore = "needs verilator"]
fn the_core_is_clean_beside_a_file_with_or_without_a_timescale_in_either_order() {
    const MINE: &str = "module mine(input clock, input [3:0] source, dest, output win);
        freecellPlayer core(.clock(clock), .source(source), .dest(dest), .win(win));\nendmodule\n";
    let folder = Scratch::with_game(&games::generated(8321));
    for timescale in ["", "`timescale 1ns / 1ps\n"] {
        folder.write("mine.v", [timescale, MINE].concat());
        for files in [format!("{CORE_PATH} mine.v"), format!("mine.v {CORE_PATH}")] {
            let run = folder.tool(&format!("verilator --lint-only -Wall {files}"));
            assert_eq!(run.exits(0).stderr, "");
        }
    }
}

#[test]
#[ignore = "needs pyslang, in python3 or in the Python that PYTHON3 names"]
fn slang_takes_the_core_and_its_testbench_as_separate_units() {
    let folder = Scratch::new();
    folder.run("generate").exits(0);
    folder.write("lint.py", include_str!("../designs/slang_lint.py"));
    let lint = |files: &str| folder.tool(&format!("python3 lint.py {files}"));
    for files in [
        SOURCES,
        &format!("{CORE_PATH} {TESTBENCH_PATH}"),
        CONSOLE_PATH,
    ] {
        assert_eq!(lint(files).exits(0).stderr, "");
    }
    lint(TESTBENCH_PATH).exits(1).says("unknown module");
}

#[test]
#[ignore = "needs yosys and iverilog"]
fn yosys_finds_no_latch_and_no_fault_and_its_netlist_wins() {
    let folder = Scratch::with_game(&games::generated(8321));
    let run = folder.synthesised(TESTBENCH_PATH, "freecellPlayer");
    run.exits(0).prints("refused, won");
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn the_core_keeps_to_its_budget() {
    for number in [8321, 1] {
        let deal = Deal::Numbered(DealNumber::new(number).unwrap());
        let figures = measure_core_for(&(&deal).into()).unwrap();
        assert!((1..=210).contains(&figures.luts), "{figures:?}");
        assert!((1..=112).contains(&figures.flip_flops), "{figures:?}");
        assert!(
            figures.block_rams == 1 && figures.fmax_mhz >= 100.0,
            "{figures:?}"
        );
    }
}

#[test]
#[ignore = "needs fusesoc, verilator and iverilog"]
fn fusesoc_lints_and_simulates_and_fails_on_a_wrong_core() {
    let folder = Scratch::new();
    folder.run("generate 617").exits(0);
    let run = |target| folder.fusesoc(target, "freecell");
    run("lint").exits(0);
    run("lint_console").exits(0);
    run("sim").exits(0).prints("PASS");
    folder.write(
        CORE_PATH,
        emit::core_for(&(&games::generated(1).deal()).into())
            .replace("endmodule", "wire idle;\nendmodule"),
    );
    assert!(run("sim").code != Some(0) && run("lint").code != Some(0));
}
