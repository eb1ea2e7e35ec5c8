//! Files as students hand them in, and those that cannot be run.

use serde_json::json;

use super::{PORTS, SUITE, WIN, with_design};
use crate::designs::{PLAIN_PLAYER, edited};
use crate::support::command::Scratch;

#[test]
#[ignore = "needs iverilog and verilator"]
fn what_icarus_cannot_compile_is_told_once_and_given_to_verilator() {
    let table = "localparam logic [3:0] A = 1;\nparameter logic [3:0] T[2] = '{1, 2};";
    let folder = with_design(&format!(
        "module freecellPlayer({PORTS});\n{table}\nassign win = T[0] == A;\nendmodule"
    ));
    let run = folder.run("grade player.v --simulator icarus").exits(2);
    assert!(!run.says("player.v:3").stderr.contains("player.v:2"));
    let run = folder
        .run("grade player.v")
        .exits(1)
        .says("so Verilator ran it");
    run.prints("win is 1 at power-on")
        .prints("  verilator --binary");

    let run = folder.run_with_variables("grade player.v", &[("VERILATOR", "absent")]);
    run.exits(3).says("may use SystemVerilog");

    let part = "module part(q); output q; reg [5:0] q; endmodule";
    folder.write("player.v", edited(&[WIN, "part a(), b(), c();"]) + part);
    let run = folder.run_with_variables("grade player.v", &[("VERILATOR", "absent")]);
    let run = run.exits(2).says("Scalar port");
    assert_eq!(run.stderr.matches("player.v:").count(), 1, "{}", run.stderr);
}

/// SystemVerilog in a `.v` file, in several files with an include, under other names, with more
/// ports, a timescale and delays, a data file, much printing, and its logic on the falling edge.
fn untidy_design(fault: &[&str]) -> Scratch {
    let edits = [
        "module freecellPlayer(input clock, input [3:0] source, input [3:0] dest, output win);",
        "`timescale 1us / 1ns\n`default_nettype none\n`include \"room.vh\"\n\
         module Game #(parameter int A = 1, B = 2) (input logic clk, input logic [3:0] s, d, /* , */\n\
         output logic won, output logic [5:0] shown, output logic ok);\n\
         logic [3:0] source, dest; logic win; assign {source, dest, won, ok} = {s, d, win, 1'b1};\n\
         echo #(6) show(card, shown);\n\
         always @(posedge clk) repeat (20) $display(\"PASS FAIL 0101. %b %b\", card, covered);",
        "ROOM = 19",
        "ROOM = `ROOM",
        "always @(posedge clock)",
        "always @(negedge clk)",
        "assign win",
        "assign #1 win",
        "{free[i], home[i]} = 0;",
        "free[i] = 0; $readmemh(\"sim/game.hex\", home); $dumpfile(\"all.vcd\"); $dumpvars;",
    ];
    let folder = Scratch::new();
    folder.write("my work/game.v", edited(&[&edits, fault].concat()));
    folder.write("my work/room.vh", "`define ROOM 19\n");
    folder.write("my work/sim/game.hex", "0 0 0 0\n");
    folder.write("-echo.v", "module echo #(parameter W = 1) (input wire [W-1:0] a, output wire [W-1:0] b); assign b = a; endmodule");
    folder
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn an_untidy_design_is_graded_in_both_simulators() {
    for simulator in ["icarus", "verilator"] {
        let line = format!("grade --top Game --simulator {simulator} 'my work/game.v' -- -echo.v");
        let run = untidy_design(&[]).run(&line).exits(0);
        assert!(run.stdout.len() < 2000 && run.stderr.is_empty());

        let folder = untidy_design(&["colours_differ && is", "is"]);
        let run = folder
            .run(&line)
            .exits(1)
            .prints("but they are the same colour");
        let command = run.stdout.lines().last().unwrap();
        let (compile, simulate) = command.split_once(" && ").unwrap();
        folder.write("sim/game.hex", "0 0 0 0\n");
        folder.tool(compile).exits(0);
        folder
            .tool(simulate)
            .exits(1)
            .prints("FAIL: win is 0 after move");
        assert_eq!(folder.read("tb_failure.v").matches("LOOK HERE").count(), 1);
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_delay_in_a_long_time_unit_has_time_to_pass() {
    for directive in ["`resetall", "`timescale 10 ms / 1us"] {
        let design = format!("{directive}\n{}", edited(&["assign win", "assign #2 win"]));
        assert!(
            SUITE
                .passes(&[with_design(&design).path("player.v")])
                .unwrap()
        );
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_narrow_port_is_pointed_out() {
    let design = edited(&["input [3:0] dest", "input [2:0] dest"]);
    let run = with_design(&design).run("grade player.v").exits(1);
    run.says("(dest) of freecellPlayer expects 3 bits, got 4");
}

#[test]
#[ignore = "needs iverilog"]
fn a_name_that_is_a_keyword_of_systemverilog_is_allowed() {
    let design = edited(&[
        "integer i;",
        "integer i, bit, logic, final;",
        "win = all_home",
        "win = 1'bx",
    ]);
    let folder = with_design(&design);
    let run = folder.run("grade player.v").prints("win is x at power-on");
    let command = run.stdout.lines().last().unwrap();
    let (compile, simulate) = command.split_once("&&").unwrap();
    folder.tool(compile.trim()).exits(0);
    folder.tool(simulate.trim()).exits(1).prints("FAIL");
}

#[test]
#[ignore = "needs iverilog"]
fn a_byte_order_mark_changes_nothing() {
    let folder = Scratch::new();
    for (edit, words) in [
        ("win = 1'bx", "win is x at power-on"),
        ("win = = 1", "player.v:"),
    ] {
        let plain = edited(&["win = all_home", edit]);
        let marked = format!("\u{feff}{plain}");
        let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        let [plain, marked, wide] = [plain.into(), marked.into(), wide].map(|bytes: Vec<u8>| {
            folder.write("player.v", bytes);
            let run = folder.run("grade player.v --simulator icarus --json");
            run.prints(words).stdout
        });
        assert_eq!([&marked, &wide], [&plain; 2]);
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_design_that_cannot_be_run_is_bad_input() {
    for (edit, message) in [
        (["integer i;", "integer i"], "player.v:"),
        (["output win);", "output win)"], "player.v:"),
        (
            ["integer i;", "integer i; absent part();"],
            "Unknown module type: absent",
        ),
        (["integer i;", "integer i; initial $absent;"], "$absent"),
        (
            ["// A freecellPlayer", "`include \"absent.vh\"\n//"],
            "absent.vh",
        ),
        (
            ["module freecellPlayer", "module player"],
            "the files have player. --top NAME",
        ),
        ([", output win", ""], "has 3 ports"),
    ] {
        let run = with_design(&edited(&edit)).run("grade player.v --json");
        let report = run.exits(2).says(message).json();
        assert_eq!(
            (&report["error_kind"], &report["score"]),
            (&json!("design"), &json!(0))
        );
        assert!(report["error"].as_str().is_some_and(|it| it.len() > 20));
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_file_of_the_users_is_never_replaced_by_the_testbench() {
    let design = edited(&["win = all_home", "win = 1"]);
    let folder = with_design(&design);
    let run = folder
        .run("grade player.v --testbench player.v --json")
        .exits(1);
    assert!(run.says("--testbench names another file").json()["testbench"].is_null());
    assert_eq!(folder.read("player.v"), design);
}

#[test]
fn a_missing_file_or_tool_is_named() {
    let folder = with_design(PLAIN_PLAYER);
    folder
        .run("grade absent.v")
        .exits(2)
        .says("cannot read absent.v");
    let report = folder.run("grade absent.v --format gradescope").exits(2);
    assert_eq!(report.prints("cannot read absent.v").json()["score"], 0);
    folder.run("grade .").exits(2).says("not a regular file");
    let no_tool = |line| {
        folder
            .run_with_variables(line, &[("IVERILOG", "absent")])
            .exits(2)
    };
    let report = no_tool("grade player.v --json").json();
    assert_eq!(
        (&report["error_kind"], &report["score"]),
        (&json!("tool"), &json!(null))
    );
    assert_eq!(no_tool("grade player.v --format gradescope").stdout, "");
    for (line, tool, variable) in [
        ("grade player.v", "iverilog", "IVERILOG"),
        (
            "grade player.v --simulator verilator",
            "verilator",
            "VERILATOR",
        ),
        ("simulate --simulator icarus", "iverilog", "IVERILOG"),
        ("prove", "yosys", "YOSYS"),
    ] {
        let missing = folder
            .run_with_variables(line, &[("PATH", ""), (variable, "")])
            .exits(2);
        missing
            .says(&format!("cannot find {tool}"))
            .says(&format!("apt install {tool}"))
            .says(&format!("set {variable}"));
        let misnamed = folder
            .run_with_variables(line, &[(variable, "absent")])
            .exits(2);
        misnamed.says(&format!("{variable} is set to \"absent\""));
    }
}
