//! The emitted solver and its testbench, in the outside tools.

use std::fmt::Write;
use std::num::NonZero;
use std::ops::Range;

use freecell_hdl::circuit::{CoreConfig, CoreDesign, FreecellSolver, TableSize};
use freecell_hdl::emit::{self, SOLVER_PATH};
use freecell_hdl::fpga::CoreFigures;
use freecell_hdl::sim::Solver;
use freecell_hdl::solver::freecell::{CellCount, Deal};
use rust_hdl_core::prelude::generate_verilog;

use super::bench::{Bench, INPUTS, TABLES, WATCHED, netlist};
use super::ports::trace;
use crate::oracle::Unknowns;
use crate::support::CORE_PATH;
use crate::support::command::Scratch;
use crate::support::games::{self, deal};

fn with_solver(table: TableSize) -> Scratch {
    let folder = Scratch::new();
    folder.write(SOLVER_PATH, emit::solver(table));
    folder
}

/// The edges of the first win, from deal 1 on, that takes so many `cycles` and does what is `wanted`.
fn first_win(cycles: Range<u32>, wanted: fn(&Bench) -> bool) -> Bench {
    let solver = Solver::default().with_budget(NonZero::new(cycles.end).unwrap());
    let fresh = Bench::new(TableSize::default());
    let win = (1..1000).map(deal).find_map(|start| {
        let search = solver.solve(&start).unwrap();
        let mut bench = cycles.contains(&search.cycles).then(|| fresh.clone())?;
        bench.reset();
        let answer = bench.solve(&start, cycles.end);
        assert_eq!(answer, (search.cycles, search.win));
        wanted(&bench).then_some(bench)
    });
    win.unwrap()
}

#[test]
#[ignore = "needs iverilog"]
fn the_verilog_is_the_native_run_through_a_restart_and_a_full_stack() {
    let restarts = |it: &Bench| it.history("control.dead_ends.q").any(|it| it == 1023);
    let fills_stack = |it: &Bench| it.history("trail.top.q").any(|it| it == 255);
    let mut bench = first_win(50_000..80_000, restarts);
    let sweeps = bench.history("visited.sweep.q").filter(|&it| it == 511);
    assert!(sweeps.count() > 1);
    for (inputs, _) in first_win(8000..25_000, fills_stack).edges {
        bench.clock(inputs);
    }

    let (mut script, mut expected) = (String::new(), Vec::new());
    for (inputs, shown) in &bench.edges {
        for ((_, width), value) in INPUTS.into_iter().zip(inputs.values()) {
            write!(script, "{value:0width$b}").unwrap();
        }
        script.push('\n');
        expected.push(shown.map(|it| it.to_string()).join(" "));
    }
    let folder = with_solver(TableSize::default());
    folder.write("script.txt", script);
    folder.write("bench.v", replaying_bench(expected.len()));
    let run = folder.icarus(&format!("bench.v {SOLVER_PATH}"), "");
    let printed = run.exits(0).stdout;
    assert_eq!(printed.lines().count(), expected.len());
    for (edge, (found, expected)) in printed.lines().zip(expected).enumerate() {
        assert_eq!(found, expected, "{WATCHED:?} after edge {edge}");
    }
}

/// Gives the inputs of `script.txt`, and prints what is watched after each edge.
fn replaying_bench(edges: usize) -> String {
    let verilog = netlist(TableSize::default()).verilog();
    let registers = INPUTS.map(|(name, width)| format!("reg [{}:0] {name};", width - 1));
    let ports = INPUTS.map(|(name, _)| format!(".{name}({name})"));
    let watched = WATCHED.map(|it| format!("solver.{}", verilog.path(it).unwrap()));
    format!(
        "module bench;
            reg clock = 0;
            {registers}
            reg [{width}-1:0] script [1:{edges}];
            integer i;
            freecellSolver solver(.clock(clock), {ports});
            initial begin
                $readmemb(\"script.txt\", script, 1);
                for (i = 1; i <= {edges}; i = i + 1) begin
                    {{{inputs}}} = script[i];
                    #1 clock = 1;
                    #1 clock = 0;
                    $display(\"{formats}\", {watched});
                end
            end
        endmodule\n",
        registers = registers.join(" "),
        width = INPUTS.iter().map(|it| it.1).sum::<usize>(),
        ports = ports.join(", "),
        inputs = INPUTS.map(|it| it.0).join(", "),
        formats = ["%0d"; WATCHED.len()].join(" "),
        watched = watched.join(", "),
    )
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_verilog_from_either_printer_is_its_rust() {
    // The ports alone: inside, a read that meets a write gives `x` to stages that are empty.
    let table = TableSize::OneKilobyte;
    let trace = trace(table, usize::MAX);
    trace.agrees_in_verilog(Unknowns::Inside);
    trace.agrees_with_rust_hdl_verilog(&generate_verilog(&FreecellSolver::new(table)));
}

/// A folder with the design's core, the solver and their testbench, and the names of those files.
fn with_testbench(design: &CoreDesign) -> (Scratch, String) {
    let (folder, core) = (Scratch::new(), emit::core_path(design));
    folder.write(&core, emit::core_for(design));
    for file in emit::solver_for(design) {
        folder.write(file.path.to_str().unwrap(), file.text);
    }
    let testbench = format!("testbenches/{}_solver.v", emit::testbench_name(design));
    (folder, format!("{testbench} {SOLVER_PATH} {core}"))
}

fn verdict(design: &CoreDesign) -> String {
    let search = Solver::default().solve(design.start()).unwrap();
    let (cycles, moves) = (search.cycles, search.win.unwrap().len());
    format!("PASS: found in {cycles} cycles, won in {moves} moves")
}

#[test]
#[ignore = "needs iverilog"]
fn the_core_takes_the_solver_s_win_whatever_its_options() {
    let mut config = CoreConfig::default();
    (config.name, config.cells) = ("judge".parse().unwrap(), CellCount::new(3).unwrap());
    (config.reset, config.status) = (true, true);
    let won = games::endings().pop().unwrap().start;
    for design in [
        CoreDesign::from(&Deal::Board(deal(2))),
        CoreDesign::from(&games::restless_card().start),
        CoreDesign::new(Deal::Board(deal(2)), config.clone()).unwrap(),
        CoreDesign::new(Deal::Board(won), config).unwrap(),
    ] {
        let (folder, sources) = with_testbench(&design);
        let run = folder.icarus(&sources, "");
        run.exits(0).prints(&verdict(&design));
        folder.vvp("+budget=100").exits(1).prints("gave up");
    }
}

#[test]
#[ignore = "needs iverilog"]
fn the_testbench_fails_if_the_core_does_not_take_the_win() {
    let (folder, sources) = with_testbench(&CoreDesign::from(&deal(2)));
    folder.write(CORE_PATH, emit::core_for(&(&deal(3)).into()));
    folder.icarus(&sources, "").exits(1).prints("FAIL");
}

#[test]
#[ignore = "needs verilator"]
fn verilator_takes_the_testbench_with_no_warning() {
    let (folder, sources) = with_testbench(&CoreDesign::from(&deal(1)));
    let lint = format!("verilator --lint-only --timing {sources}");
    assert_eq!(folder.tool(&lint).exits(0).stderr, "");
}

#[test]
#[ignore = "needs yosys"]
fn its_memories_are_ram_in_each_family() {
    // Synthesis stops where it would make flip-flops of what is left: only the small tables may be.
    let none_left = "select -assert-none t:$mem_v2 r:WR_PORTS>0 r:SIZE>64 %u %i";
    for (table, block_rams) in TABLES.into_iter().zip([9, 15]) {
        let folder = with_solver(table);
        let ice40_count = format!("select -assert-count {block_rams} t:SB_RAM40_4K");
        for (family, check) in [("ice40", &*ice40_count), ("ecp5", ""), ("gowin", "")] {
            let synthesis = format!("synth_{family} -top freecellSolver -run :map_ffram");
            let line = format!("yosys -q -p '{synthesis}; {none_left}; {check}' {SOLVER_PATH}");
            folder.tool(&line).exits(0);
        }
    }
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn it_keeps_to_its_budget_on_an_hx8k() {
    let verilog = emit::solver(TableSize::FourKilobytes);
    let figures = CoreFigures::measure(&verilog, "freecellSolver").unwrap();
    assert!((1..=720).contains(&figures.luts), "{figures:?}");
    assert!(
        figures.block_rams == 15 && figures.fmax_mhz >= 99.0,
        "{figures:?}"
    );
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn it_meets_37_mhz_on_a_up5k() {
    let folder = with_solver(TableSize::FourKilobytes);
    folder.write("harness.v", include_str!("harness.v"));
    let script = "synth_ice40 -top harness; delete t:$scopeinfo; write_json harness.json";
    let synthesis = format!("yosys -q -p '{script}' {SOLVER_PATH} harness.v");
    folder.tool(&synthesis).exits(0);
    let placement = "nextpnr-ice40 --up5k --package sg48 --json harness.json --freq 37 --seed 1";
    folder.tool(placement).exits(0).says("PASS at 37.00 MHz");
}
