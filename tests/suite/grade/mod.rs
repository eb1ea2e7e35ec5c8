//! `grade`, on designs of our own.

mod beginners;
mod containment;
mod coverage;

use std::sync::LazyLock;

use crate::designs::{MUTANTS, Mutant, PLAIN_PLAYER, cut_player, edited, machine_made};
use crate::support::command::Scratch;
use freecell_hdl::verify::{Grader, Report, Suite, Weights};
use regex::Regex;
use serde_json::json;

static GRADER: LazyLock<Grader> = LazyLock::new(|| Grader::new("8321".parse().unwrap()));
/// The tests share its games.
static SUITE: LazyLock<Suite> = LazyLock::new(|| GRADER.suite().unwrap());

const WIN: &str = "assign win = all_home;";
const PORTS: &str = "input clock, input [3:0] source, input [3:0] dest, output win";

fn with_design(text: &str) -> Scratch {
    let folder = Scratch::new();
    folder.write("player.v", text);
    folder
}

fn graded(folder: &Scratch) -> Report {
    SUITE.grade(&[folder.path("player.v")]).unwrap()
}

fn failures(report: &Report) -> Vec<String> {
    let failures = report.failures();
    Vec::from_iter(failures.map(|(scenario, failure)| format!("{scenario}: {failure}")))
}

/// What is wrong with the grader's answer, if anything is.
fn misgraded(mutant: &Mutant) -> Option<String> {
    let folder = with_design(&mutant.text());
    let report = graded(&folder);
    let first = report.failures().next();
    let (scenario, explanation) = first
        .map(|(it, why)| (it.to_string(), why.to_string()))
        .unwrap_or_default();
    if scenario != mutant.scenario
        || !Regex::new(mutant.explanation)
            .unwrap()
            .is_match(&explanation)
    {
        return Some(format!("{}: {scenario} {explanation}", mutant.name));
    }
    // The testbench that it wrote must tell this design from the clean one.
    folder.write("tb_failure.v", report.testbench.unwrap());
    if !explanation.contains("hangs") {
        let failing = folder.icarus("tb_failure.v player.v", "");
        failing.exits(1).prints("FAIL: ");
    }
    folder.write("player.v", PLAIN_PLAYER);
    folder
        .icarus("tb_failure.v player.v", "")
        .exits(0)
        .prints("PASS");
    None
}

#[test]
#[ignore = "needs iverilog and yosys"]
fn a_sample_of_machine_made_faults_all_fail() {
    let tally = machine_made::measure(&SUITE, &GRADER.deal.position(), 15, 3000, 2);
    assert!(tally.faulty >= 15 && tally.missed.is_empty(), "{tally:#?}");
}

#[test]
#[ignore = "needs iverilog"]
fn a_nearly_right_design_fails_one_scenario() {
    let late = "reg late = 0; always @(posedge clock) late <= all_home; assign win = late;";
    let ends = "assign win = all_home; always @(posedge win) $finish;";
    let short = "to_column && height[to] < 13 && column_takes";
    let cases = [
        ([WIN, late], "^plain_game: .* one cycle late", 90),
        (
            [WIN, "assign win = all_home ? 1 : 1'bx;"],
            "^plain_game: win is x",
            90,
        ),
        ([WIN, ends], "^after_the_win: .* ended the simulation", 95),
        (
            ["to_column && column_takes", short],
            "^tall_column: .* card 14 of .* it was refused; [^;]*$",
            93,
        ),
    ];
    crate::support::on_every_core(&cases, |(edit, pattern, score)| {
        let report = graded(&with_design(&edited(edit)));
        assert_eq!(failures(&report).len(), 1, "{:#?}", failures(&report));
        assert_matches(&failures(&report)[0], pattern);
        assert_eq!(Weights::default().score(&report), *score);
    });
}

#[test]
#[ignore = "needs iverilog"]
fn ports_are_found_by_name_and_a_reset_of_either_polarity_is_driven() {
    // Each fails one late scenario, so its testbench must drive the ports in the same way.
    let cases = [
        (
            "output win, input enable, input [3:0] dest, source, input clock, rst_n",
            "!rst_n",
        ),
        (
            "input clock, reset, input [3:0] source, dest, output win, input enable",
            "!reset",
        ),
    ];
    crate::support::on_every_core(&cases, |(ports, is_active)| {
        let on_reset = format!("always @(posedge clock) if ({is_active}) begin");
        let edits = [PORTS, ports, "initial begin", &on_reset];
        let folder = with_design(&edited(&[&edits[..], &[" && home[2] == 13", ""]].concat()));
        let report = graded(&folder);
        assert_matches(&failures(&report)[0], "win rose too early");
        assert_eq!(report.undriven_inputs, ["enable"]);
        folder.write("tb_failure.v", report.testbench.unwrap());
        folder.write("player.v", edited(&edits));
        folder.icarus("tb_failure.v player.v", "").exits(0);
    });
}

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

#[test]
#[ignore = "needs iverilog"]
fn a_fatal_design_fails_in_each_format() {
    let folder = with_design(&edited(&[WIN, "initial $fatal(1, \"<&>\");"]));
    let grade = |format| {
        folder
            .run(&format!(
                "grade player.v --weights plain_game=110 --format {format}"
            ))
            .exits(1)
    };
    assert_eq!(
        grade("json").prints("at power-on, by $fatal").json()["score"],
        0
    );
    let results = grade("gradescope").json();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!((&results["score"], tests.len()), (&json!(0), 14));
    assert_eq!(
        (&tests[0]["max_score"], &tests[0]["status"]),
        (&json!(55.0), &json!("failed"))
    );
    grade("junit")
        .prints(r#"tests="14" failures="1" errors="0" skipped="13""#)
        .prints("&lt;&amp;&gt;</failure>");
}

#[test]
#[ignore = "needs iverilog"]
fn the_whole_run_has_a_time_limit() {
    let folder = with_design(&edited(&[
        WIN,
        "assign win = 0; initial #9000 forever i = i + 1;",
    ]));
    let run = folder.run("grade player.v --timeout 1h --time-limit 3");
    run.exits(3).says("the whole run's limit of 3 s ran out");
}

#[test]
#[ignore = "needs iverilog"]
fn a_slow_design_is_not_taken_to_hang() {
    let slow = "assign win = all_home; always @(posedge clock) repeat (200000) i = i + 1;";
    let run = with_design(&edited(&[WIN, slow])).run("grade player.v --timeout 1 --json");
    assert!(run.exits(3).says("the design is slow").json()["score"].is_null());
}

#[test]
#[cfg(unix)]
#[ignore = "needs iverilog"]
fn time_in_which_the_simulator_does_not_run_is_not_counted() {
    let folder = with_design(&edited(&[WIN, "assign win = 1;"]));
    folder.write("held-up", "#!/bin/sh\nsleep 2\nexec vvp \"$@\"\n");
    folder.tool("chmod +x held-up").exits(0);
    let run = folder.run_with_variables(
        "grade player.v --timeout 1 --time-limit 3",
        &[("VVP", "./held-up")],
    );
    run.exits(1).prints("win is 1 at power-on");
}

#[test]
#[ignore = "needs iverilog"]
fn a_design_that_has_learnt_the_handout_s_games_earns_nothing() {
    let folder = Scratch::new();
    folder.run("class handout --out .").exits(0);
    let testbench = folder.read("tb_freecellPlayer.v");
    let hashes = testbench.split("add_game(\"").skip(1).map(|game| {
        let won_at: usize = game.split([' ', ')']).nth(1).unwrap().parse().unwrap();
        let digits = String::from_iter(
            game.split("256'h")
                .skip(1)
                .filter_map(|it| it.split(')').next()),
        );
        let codes = (0..won_at).map(|at| u32::from_str_radix(&digits[2 * at..][..2], 16).unwrap());
        let hash = codes.fold(1, |hash: u32, code| {
            hash.wrapping_mul(257).wrapping_add(code)
        });
        format!("32'd{hash}")
    });
    folder.write("player.v", format!(
        "module freecellPlayer({PORTS}); reg [31:0] hash = 1; reg won = 0; assign win = won;
         always @(posedge clock) begin hash = hash * 257 + {{source, dest}}; case (hash) {}: won = 1; endcase end endmodule",
        Vec::from_iter(hashes).join(", ")
    ));
    folder
        .icarus("tb_freecellPlayer.v player.v", "")
        .exits(0)
        .prints("PASS");
    let [first, second] = [(); 2].map(|()| graded(&folder));
    assert_matches(
        &failures(&first)[0],
        "^plain_game: .* but none of 6 others$",
    );
    assert_eq!(
        (Weights::default().score(&first), first.testbench),
        (0, second.testbench)
    );
}

#[test]
#[ignore = "needs iverilog and yosys"]
fn what_does_not_synthesise_is_noted() {
    for (body, note) in [
        (
            "assign win = 1; always @(posedge clock) $display(\"a;\");",
            None,
        ),
        (
            "reg held = 1; always @* if (source == 1) held = dest[0]; assign win = held;",
            Some("it has latches: held"),
        ),
        (
            "reg r = 1; always @(posedge clock) r <= 1; always @(negedge clock) r <= dest[0]; assign win = r;",
            Some("more than one driver"),
        ),
        (
            "reg r = 1; always @(posedge clock) wait (dest) r = 0; assign win = r;",
            Some("Yosys cannot synthesise it"),
        ),
    ] {
        let report = graded(&with_design(&format!(
            "module freecellPlayer({PORTS}); {body} endmodule"
        )));
        assert_eq!(
            report.synthesis.is_some(),
            note.is_some(),
            "{body}: {:?}",
            report.synthesis
        );
        assert_matches(
            &report.synthesis.unwrap_or_default(),
            note.unwrap_or_default(),
        );
    }
}

#[test]
#[ignore = "needs iverilog"]
fn each_planted_fault_is_caught_and_rightly_explained() {
    let wrong = crate::support::on_every_core(MUTANTS, misgraded);
    let wrong: Vec<String> = wrong.into_iter().flatten().collect();
    assert!(MUTANTS.len() >= 25 && wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs iverilog"]
fn the_clean_player_and_our_own_core_pass() {
    let folder = with_design(PLAIN_PLAYER);
    let before = folder.contents();
    let report = folder.run("grade player.v --json").exits(0).json();
    assert_eq!(
        (&report["passed"], &report["failures"]),
        (&true.into(), &json!([]))
    );
    assert_eq!(report["score"], 100);
    assert_eq!(report["situations_not_covered"], json!([]));
    assert_eq!(report["scenarios_passed"].as_array().unwrap().len(), 14);
    assert_eq!(folder.contents(), before);

    folder.run("generate 617 --reset").exits(0);
    let grade = |options| folder.run(&format!("grade hdl-out/freecellPlayer.v {options}"));
    grade("--deal 617")
        .exits(0)
        .prints("PASS: freecellPlayer on Microsoft deal 617");
    grade("")
        .exits(1)
        .prints("Check first that the design holds Microsoft deal 8321");
    grade("--deal 11982").exits(2).says("no win was found");
}

/// A player that must fail on deal 8321 with so many cells. Gives its first scenario and explanation.
fn first_failure(cells: usize, player: &str) -> String {
    let folder = with_design(player);
    let run = folder.run(&format!("grade player.v --json --cells {cells}"));
    let first = &run.exits(1).json()["failures"][0];
    let testbench = folder.read("tb_failure.v");
    assert!(testbench.contains(&format!("from Microsoft deal 8321 with {cells} free cell")));
    folder
        .icarus("tb_failure.v player.v", "")
        .exits(1)
        .prints("FAIL: ");
    folder.write("player.v", cut_player(cells, 8321, &[]));
    folder
        .icarus("tb_failure.v player.v", "")
        .exits(0)
        .prints("PASS");
    let text = |key: &str| first[key].as_str().unwrap();
    format!("{}: {}", text("scenario"), text("explanation"))
}

#[track_caller]
fn assert_matches(text: &str, pattern: &str) {
    assert!(Regex::new(pattern).unwrap().is_match(text), "{text}");
}

/// Three tests for a count, so that each has one design to grade.
macro_rules! only_its_own_count_passes {
    ($name:ident, $cells:literal, $with_one_fewer:literal) => {
        mod $name {
            use super::*;

            #[test]
            #[ignore = "needs iverilog"]
            fn a_player_with_as_many_passes() {
                let folder = with_design(&cut_player($cells, 8321, &[]));
                let run = folder.run(concat!("grade player.v --json --cells ", $cells));
                let report = run.exits(0).json();
                assert_eq!(report["cells"], $cells);
                assert_eq!(report["scenarios_passed"].as_array().unwrap().len(), 14);
            }

            #[test]
            #[ignore = "needs iverilog"]
            fn a_player_with_one_more_fails() {
                let extra = ["cell a", "cell b", "cell c", "cell d"][$cells];
                assert_matches(
                    &first_failure($cells, &cut_player($cells + 1, 8321, &[])),
                    &format!(
                        "^refused_cell_full: .* accepted in {extra}, but {extra} does not exist"
                    ),
                );
            }

            #[test]
            #[ignore = "needs iverilog"]
            fn a_player_with_one_fewer_fails() {
                let player = cut_player($cells - 1, 8321, &[]);
                assert_matches(&first_failure($cells, &player), $with_one_fewer);
            }
        }
    };
}

// The deal cannot be won with no cell, so the ports show nothing more.
only_its_own_count_passes!(one_cell, 1, "win never rose.* 8321 with 1 free cell,");
only_its_own_count_passes!(two_cells, 2, "to cell b is legal, but it was refused");

#[test]
#[ignore = "needs iverilog"]
fn a_missing_cell_may_not_stand_for_another() {
    let player = cut_player(2, 8321, &["? free[source[1:0]]", "? free[source[0]]"]);
    assert_matches(
        &first_failure(2, &player),
        "^refused_source_empty: .* since cell [cd] does not exist",
    );
}

#[test]
#[ignore = "needs iverilog"]
fn with_no_cells_a_card_is_parked_in_a_column_and_a_result_gives_the_count() {
    let folder = with_design(&cut_player(0, 1081, &[]));
    folder.write("result", folder.run("solve 1081 --cells 0").exits(0).stdout);
    let grade = |options| folder.run(&format!("grade player.v --deal result {options}"));
    grade("")
        .exits(0)
        .prints("ok    unbidden_moves")
        .prints("Score: 100 of 100")
        .prints("PASS: freecellPlayer on Microsoft deal 1081 with 0 free cells");
    let report = grade("--json").exits(0).json();
    assert_eq!(report["scenarios_passed"].as_array().unwrap().len(), 14);
}

#[test]
#[ignore = "needs iverilog"]
fn a_deal_that_needs_more_cells_is_bad_input_whatever_a_result_records() {
    let folder = with_design(PLAIN_PLAYER);
    let result = r#"{"deal": 1, "cells": 3}"#;
    let run = folder.run_with_input("grade player.v --deal - --cells 2", result);
    run.exits(2)
        .says("the deal cannot be won with 2 free cells");
}

#[test]
fn a_card_in_a_missing_cell_or_a_ninth_cell_is_bad_input() {
    let folder = with_design(PLAIN_PLAYER);
    let board = "Foundations: H-K D-K S-Q C-K\nFreecells: - - KS -\n".to_owned() + &":\n".repeat(8);
    let run = folder.run_with_input("grade player.v --deal - --cells 2", &board);
    run.exits(2)
        .says("KS is in a free cell that does not exist");
    let run = folder.run("grade player.v --cells 9");
    run.exits(2).says("from 0 to 8");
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
