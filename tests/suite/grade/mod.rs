//! `grade`, on designs of our own.

mod beginners;
mod cells;
mod containment;
mod coverage;
mod sources;
mod time_limits;

use std::sync::LazyLock;

use crate::designs::{MUTANTS, Mutant, PLAIN_PLAYER, edited, machine_made};
use crate::support::command::Scratch;
use crate::support::on_every_core;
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

#[track_caller]
fn assert_matches(text: &str, pattern: &str) {
    assert!(Regex::new(pattern).unwrap().is_match(text), "{text}");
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
    on_every_core(&cases, |(edit, pattern, score)| {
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
    on_every_core(&cases, |(ports, is_active)| {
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
    let wrong = on_every_core(MUTANTS, misgraded);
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
