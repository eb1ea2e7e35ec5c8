//! The simulators, among odd names, odd folders and designs that misbehave.
#![cfg(unix)]

use crate::support::CORE_PATH;
use crate::support::command::Scratch;
use crate::support::games;
use crate::support::tools::SOURCES;

/// A design that never wins, with `body` inside.
fn loser(body: &str) -> String {
    format!(
        "module freecellPlayer(input clock, input [3:0] source, input [3:0] dest, output win);
             assign win = 1'b0;
             {body}
         endmodule\n"
    )
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn a_bare_file_name_is_graded_with_a_temporary_folder_that_needs_quoting() {
    let folder = Scratch::new();
    folder.write("design.v", loser(""));
    folder.write("parts/design.v", "module part; endmodule\n");
    folder.write("my \"$temp\"/kept", "");
    let temporary = folder.path("my \"$temp\"");
    for simulator in ["icarus", "verilator"] {
        let line = format!("grade parts/design.v design.v --simulator {simulator}");
        let run = folder.run_with_variables(&line, &[("TMPDIR", temporary.to_str().unwrap())]);
        run.exits(1).prints("win never rose");
    }
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn a_file_is_graded_under_a_name_that_the_simulator_would_misread() {
    let folder = Scratch::new();
    for (name, simulator) in [
        ("a\"b.v", "icarus"),
        ("a\nb.v", "icarus"),
        ("$PATH.v", "verilator"),
    ] {
        folder.write(name, loser(""));
        let run = folder.run(&format!("grade '{name}' --simulator {simulator}"));
        run.exits(1).prints("win never rose");
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_temporary_folder_that_is_missing_or_has_no_room_is_named() {
    let folder = Scratch::new();
    folder.write("design.v", loser(""));
    let missing = folder.run_with_variables("grade design.v", &[("TMPDIR", "absent")]);
    missing
        .exits(2)
        .says("cannot write temporary files in absent (TMPDIR");
    // A limit on the size of files cuts the compiler's output short, as a full disk does.
    let program = env!("CARGO_BIN_EXE_freecell-hdl");
    let limited = "trap \"\" XFSZ; ulimit -f 4; exec \"$0\" grade design.v";
    let full = folder.tool(&format!("sh -c '{limited}' '{program}'"));
    full.exits(2).says("cannot write temporary files in");
}

#[test]
#[ignore = "needs iverilog"]
fn a_design_s_escape_codes_are_spelled_out() {
    let folder = Scratch::new();
    folder.write("design.v", loser("initial $fatal(1, \"%c[2J\", 27);"));
    let run = folder.run("grade design.v").exits(1).prints("\\u{1b}[2J");
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_testbench_fails_a_design_that_ends_the_simulation() {
    let folder = Scratch::with_game(&games::generated(8321));
    let sources = format!("-DPORTS_ONLY {SOURCES}");
    for ending in ["$finish", "#20 $stop", "#20 $finish"] {
        let body = format!("initial {ending};");
        folder.write(CORE_PATH, format!("`timescale 1ns / 1ps\n{}", loser(&body)));
        folder
            .icarus(&sources, "")
            .exits(1)
            .prints("ended before its verdict");
    }
    let run = folder.verilator(&sources, "");
    assert_ne!(
        run.prints("FAIL at cycle 2: the simulation was ended").code,
        Some(0)
    );
}

#[test]
#[ignore = "needs fusesoc and iverilog"]
fn fusesoc_writes_a_true_vcd_and_fails_a_design_that_ends_the_simulation() {
    let folder = Scratch::new();
    folder.run("generate").exits(0);
    folder.write("fusesoc.conf", "[main]\ncache_root = cache\n");
    let simulate = "fusesoc --config fusesoc.conf --cores-root . run --clean --work-root work \
                    --target sim freecell-hdl:cores:freecell --quiet --vcd";
    folder.tool(simulate).exits(0).prints("PASS");
    assert!(folder.read("work/tb_freecell.vcd").starts_with("$date"));

    let core = folder.read(CORE_PATH);
    folder.write(
        CORE_PATH,
        core.replacen("endmodule", "initial #20 $finish;\nendmodule", 1),
    );
    folder
        .tool(simulate)
        .exits(1)
        .prints("ended before its verdict");
}
