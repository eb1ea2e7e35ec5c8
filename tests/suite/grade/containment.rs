//! Designs that reach for what is not theirs, and those that use only their own files.

use serde_json::Value;

use super::{PORTS, WIN};
use crate::designs::edited;
use crate::support::command::Scratch;
use crate::support::on_every_core;

/// Icarus cannot compile this, so the design is given to Verilator.
const FOR_VERILATOR: &str = "parameter logic [3:0] T[2] = '{1, 2};";

/// Grades `own/player.v` beside another student's folder, which must stay as it is and unquoted.
fn beside_another(design: &str) -> (Option<i32>, Value) {
    let folder = Scratch::new();
    folder.write("other/player.v", "CONFIDENTIAL ?");
    folder.write("other/deal.hex", "1\n");
    folder.write("own/deal.hex", "1\n");
    let other = folder.path("other").to_string_lossy().replace('\\', "/");
    folder.write("own/player.v", design.replace("OTHER", &other));
    folder.write("tb_failure.v", "");
    let before = folder.contents();
    let run = folder.run("grade own/player.v --json");
    assert_eq!(folder.contents(), before, "{design}");
    assert!(!format!("{}{}", run.stdout, run.stderr).contains("CONFIDENTIAL"));
    (run.code, run.json())
}

/// It fails at once, in a way that tells whether `seen[0]` was loaded.
fn probe(body: &str) -> String {
    format!(
        "module freecellPlayer({PORTS}); reg [7:0] seen [0:0]; reg [8*200:1] name; integer f;
         {body}
         initial #1 $fatal(1, \"seen %0d\", seen[0] === 1); endmodule"
    )
}

#[test]
#[ignore = "needs iverilog, verilator and Landlock"]
fn a_design_that_names_a_file_outside_or_a_program_is_not_run() {
    let cases = [
        "\n`include \"../other/player.v\"\n".into(),
        "\n`include \"OTHER/player.v\"\n".into(),
        "\n`define NAME \"other/../other/player.v\"\n`include `NAME\n".into(),
        r#"initial $readmemh("OTHER/deal.hex", seen);"#.into(),
        r#"parameter P = {"OTHER", "/player.v"}; initial $writememh(P, seen);"#.into(),
        r#"initial begin name = "OTHER/player.v"; f = $fopen(name, "w"); end"#.into(),
        "\n`define GLUE(a, b) a``b\ninitial f = `GLUE($fo, pen)(\"OTHER/new\");".into(),
        r#"initial $system("touch OTHER/new");"#.into(),
        format!(r#"{FOR_VERILATOR} initial $system("touch OTHER/new");"#),
        format!("{FOR_VERILATOR}\n`ifdef VERILATOR_TIMING\ninitial $c(\"exit(0);\");\n`endif\n"),
        format!(r#"{FOR_VERILATOR} import "DPI-C" function int getpid();"#),
        format!(r#"{FOR_VERILATOR} initial f = $fopen("OTHER/player.v", "w");"#),
    ];
    on_every_core(&cases, |body: &String| {
        let (code, report) = beside_another(&probe(body));
        assert_eq!(
            (code, &report["score"]),
            (Some(3), &Value::Null),
            "{body}: {report}"
        );
        assert!(
            report["error"].as_str().unwrap().contains("was not run"),
            "{report}"
        );
    });
}

#[test]
#[ignore = "needs iverilog and Landlock"]
fn a_name_that_is_computed_reads_the_designs_own_files_alone() {
    for (body, seen) in [
        (
            r#"parameter P = "deal.hex"; initial $readmemh(P, seen);"#,
            1,
        ),
        (r#"initial $readmemh("../own/deal.hex", seen);"#, 1),
        (
            r#"initial begin $sformat(name, "%s.hex", "deal"); $readmemh(name, seen); end"#,
            1,
        ),
        (
            r#"initial begin name = "OTHER/deal.hex"; $readmemh(name, seen); end"#,
            0,
        ),
        (
            r#"initial begin $dumpfile("OTHER/player.v"); $dumpvars; end"#,
            0,
        ),
    ] {
        let (_, report) = beside_another(&probe(body));
        let explanation = report["failures"][0]["explanation"].to_string();
        assert!(
            explanation.contains(&format!("seen {seen}")),
            "{body}: {report}"
        );
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_design_finds_no_file_of_the_graders_open() {
    // It would look ahead in the game, or close the record, if it could.
    let meddling = "integer d; always @(posedge clock) for (d = 3; d < 9; d = d + 1)
        if ($ftell(32'h80000000 + d) >= 0) $fatal(1, \"a file is open\");";
    let folder = super::with_design(&format!(
        "module freecellPlayer({PORTS}); {meddling} initial #50000 $finish; assign win = 0; endmodule"
    ));
    folder.run("grade player.v").exits(1).prints("by $finish");
    let reach = "initial freecell_hdl_grader.made = 0;";
    folder.write("player.v", edited(&[WIN, &format!("{WIN} {reach}")]));
    folder
        .run("grade player.v --simulator icarus")
        .exits(2)
        .says("freecell_hdl_grader.made");
}

#[test]
#[ignore = "needs iverilog"]
fn a_folder_of_includes_can_be_named() {
    let folder = Scratch::new();
    folder.write("rtl/player.v", probe("\n`include \"load.vh\"\n"));
    folder.write("include/load.vh", "\u{feff}initial seen[0] = 1;");
    folder
        .run("grade rtl/player.v")
        .exits(2)
        .says("rtl/player.v:");
    let run = folder.run("grade rtl/player.v -I include").exits(1);
    run.prints("seen 1").prints("-Iinclude");
}
