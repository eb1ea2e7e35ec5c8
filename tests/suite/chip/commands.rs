//! `solve --mode chip` and `generate --solver`, as a user types them.

use std::sync::atomic::AtomicBool;

use freecell_hdl::sim::Solver;
use freecell_hdl::solver::{Limit, Limits};
use serde_json::json;

use crate::support::command::Scratch;
use crate::support::games::deal;

#[test]
fn a_win_is_the_circuit_s_and_reads_back() {
    let folder = Scratch::new();
    let search = Solver::default().solve(&deal(2)).unwrap();
    let run = folder.run("solve 2 --mode chip --json").exits(0);
    let result = run.json();
    assert_eq!(result["cycles"], search.cycles);
    assert_eq!(result["length"], search.win.unwrap().len());
    assert_eq!(result["minimal"], false);
    folder.write("win.json", run.stdout);
    let run = folder.run("solve 2 --mode chip").exits(0);
    let run = run.says(&format!("searched for {} cycles", search.cycles));
    folder.write("win.moves", run.stdout);
    for file in ["win.json", "win.moves"] {
        folder.run(&format!("simulate 2 --moves {file}")).exits(0);
    }

    let range = folder.run("solve 1..3 --mode chip --json").exits(0);
    assert_eq!(range.says("3 solved").json_lines()[1], result);
    let fewer = folder.run("solve 2 --mode chip --cells 3 --json").exits(0);
    assert_eq!(fewer.json()["cells"], 3);
}

#[test]
fn a_deal_with_no_win_is_unknown() {
    let folder = Scratch::new();
    let line = "solve 11982 --mode chip --max-cycles 5000";
    let run = folder.run(line).exits(3);
    run.prints("unknown (cycle limit reached)");
    let result = folder.run(&format!("{line} --json")).exits(3).json();
    let values = ["result", "limit", "cycles"].map(|key| result[key].clone());
    assert_eq!(values, [json!("unknown"), json!("cycle"), json!(5000)]);
    let range = folder.run("solve 11982..11982 --mode chip --timeout 10ms");
    let range = range.exits(3).prints("time limit reached");
    range.says("0 unsolvable, 1 unknown");
}

#[test]
fn an_interrupt_ends_the_simulation() {
    static HAS_COME: AtomicBool = AtomicBool::new(true);
    let solver = Solver::default().with_limits(Limits::default().interrupted_by(&HAS_COME));
    let search = solver.solve(&deal(11_982)).unwrap();
    assert_eq!(search.limit, Some(Limit::Interrupt));
}

#[test]
fn options_that_do_not_fit_are_refused() {
    for (line, message) in [
        ("solve 1 --max-cycles 9", "--max-cycles needs --mode chip"),
        ("solve 1 --mode chip --max-cycles 0", "from 1 up"),
        ("solve 1 --mode chip --max-cycles 4294967296", "too large"),
        ("solve 1 --mode chip --depth 2", "need --mode lookahead"),
        ("solve 1..2 --mode chip --format steps", "for a range"),
        ("generate --solver --name freecellSolver", "has that name"),
    ] {
        Scratch::new().run(line).exits(2).says(message);
    }
}

#[test]
fn the_solver_is_written_only_when_it_is_asked_for() {
    let folder = Scratch::new();
    folder.run("generate 2").exits(0);
    let run = folder.run("generate 2 --solver --check").exits(1);
    run.prints("missing: hdl-out/freecellSolver.v")
        .prints("missing: testbenches/tb_freecell_solver.v");
    let cycles = Solver::default().solve(&deal(2)).unwrap().cycles;
    let run = folder.run("generate 2 --solver").exits(0);
    run.prints(&format!("finds a win in {cycles} cycles"));
    folder.run("generate 2 --solver --check").exits(0);
}

#[test]
#[ignore = "needs iverilog"]
fn the_command_that_generate_prints_wins() {
    let folder = Scratch::new();
    let run = folder.run("generate 2 --solver --name judge --reset --out 'my folder'");
    let printed = run.exits(0).stdout;
    let (compile, run) = printed.lines().last().unwrap().split_once("&&").unwrap();
    folder.tool(compile).exits(0);
    folder.tool(run).exits(0).prints("PASS: found in");
}
