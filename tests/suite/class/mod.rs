//! `class`, from a roster to grades.

mod games;
mod sites;

use std::io::{Cursor, Write};

use crate::designs::{PLAIN_PLAYER, cut_player, edited};
use crate::support::command::{Run, Scratch};
use serde_json::json;
use zip::write::SimpleFileOptions;

const WIN: &str = "assign win = all_home;";
const WINS_AT_ONCE: &str =
    "module freecellPlayer(input clock, input [3:0] source, dest, output win); assign win = 1;";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// One key's value in each line of JSON.
fn rows(run: &Run, key: &str) -> Vec<String> {
    let text = |row: &serde_json::Value| row[key].as_str().map_or(row[key].to_string(), Into::into);
    run.json_lines().iter().map(text).collect()
}

#[test]
#[ignore = "needs verilator"]
fn a_handout_s_testbench_is_fit_for_verilator() {
    let folder = Scratch::new();
    folder.run("class handout --out .").exits(0);
    let options = "--cc --timing -Wno-fatal --top-module tb_freecellPlayer";
    let line = format!("verilator {options} tb_freecellPlayer.v freecellPlayer.v");
    folder.tool(&line).exits(0);
}

#[test]
#[ignore = "needs iverilog"]
fn a_handout_tests_its_own_deal_and_comes_back_for_a_grade() {
    let folder = Scratch::new();
    folder.write("class.csv", "student,deal\ns01,\n../s02,8321\n");
    let run = folder.run("class handout --roster class.csv --out out");
    run.exits(0).prints("--roster out/roster.csv");
    let roster = folder.read("out/roster.csv");
    let deal: u64 = roster.lines().nth(1).unwrap()[4..].parse().unwrap();
    let starter = folder.read("out/s01/freecellPlayer.v");
    assert!(starter.contains(&format!("Microsoft deal {deal}:")));
    assert!(folder.read("out/s01/rules.txt").lines().count() < 60);

    let own = "out/s01/tb_freecellPlayer.v out/s01/freecellPlayer.v";
    folder.icarus(own, "").exits(1).prints("FAIL  plain_game");
    folder.write("wrong.v", edited(&["colours_differ && is", "is"]));
    let run = folder.icarus("out/%2E.%2Fs02/tb_freecellPlayer.v wrong.v", "");
    (run.exits(1).prints("ok    refused_cell_full")).prints("FAIL  refused_same_colour");

    // The student keeps the starter's cards, and adds the logic.
    let cards =
        &starter[starter.find("    reg [5:0] dealt").unwrap()..starter.find("    end\n").unwrap()];
    let logic = &PLAIN_PLAYER[..PLAIN_PLAYER.find("    // Card codes").unwrap()];
    let solution = format!(
        "{}\n{logic} integer i; {cards}
         for (i = 0; i < 4; i = i + 1) {{free[i], home[i]}} = 0;
         for (i = 0; i < 8; i = i + 1) height[i] = dealt_count[i];
         for (i = 0; i < 56; i = i + 1) pile[i / 7 * ROOM + i % 7] = dealt[i / 7][i % 7];
         end endmodule",
        starter.lines().next().unwrap()
    );
    folder.write("out/s01/freecellPlayer.v", &solution);
    folder.icarus(own, "").exits(0).prints("PASS");
    folder.write("out/%2E.%2Fs02/freecellPlayer.v", cut_player(4, deal, &[]));
    let is_lenient =
        "assign win = all_home; always @(posedge clock) accepted <= legal || card == 0;";
    folder.write(
        "lenient.v",
        edited(&[
            "output win",
            "output win, output reg accepted",
            WIN,
            is_lenient,
        ]),
    );
    let run = folder.icarus(
        "-DACCEPTED out/%2E.%2Fs02/tb_freecellPlayer.v lenient.v",
        "",
    );
    let run = run.exits(1).prints("FAIL  refused_source_empty: in game");
    run.prints("accepted is 1 after move")
        .prints("ok    refused_cell_full");

    // The first roster gives s01 no deal, so the starter's counts. But it holds s02 to 8321.
    let rows = folder
        .run("class grade out --roster class.csv --json")
        .exits(0)
        .json_lines();
    let summary = Vec::from_iter(
        rows.iter()
            .map(|it| json!([it["student"], it["deal"], it["score"]])),
    );
    assert_eq!(
        summary,
        [json!(["s01", deal, 100]), json!(["../s02", 8321, 0])]
    );
    assert!(
        folder
            .read("grades/%2E.%2Fs02/tb_failure.v")
            .contains("module tb_failure")
    );
}

#[test]
#[ignore = "needs iverilog"]
fn a_bad_submission_costs_only_its_own_row() {
    let folder = Scratch::new();
    let with = |body: &str| format!("{WINS_AT_ONCE} {body} endmodule");
    let hangs = with("initial forever $display(\"noise\");");
    let fills_the_disk =
        with("integer f; initial begin f = $fopen(\"f\"); forever $fwrite(f, \"%9999d\", f); end");
    let (split, broken) = (
        with("`include \"w.vh\"\n part #(`W) p(); wire tb;"),
        with("integer"),
    );
    let tidy = zipped(&[
        ("lab/player.v", split.as_bytes()),
        ("lab/include/w.vh", b"`define W 1\n"),
        ("lab/part - Copy.v", b"module part (; endmodule"),
        (
            "lab/part.v",
            b"module part #(parameter W = 0) (); endmodule",
        ),
        (
            "lab/tb.v",
            b"`include \"player.v\"\nmodule tb; this does not compile",
        ),
        ("lab/old/player.v", broken.as_bytes()),
        ("__MACOSX/lab/._player.v", b"\0"),
    ]);
    let class = zipped(&[
        ("all/s01_77_file/lab.zip", &tidy),
        ("all/s02.v", hangs.as_bytes()),
        ("all/s03/a.v", broken.as_bytes()),
        ("all/s04.v", fills_the_disk.as_bytes()),
    ]);
    folder.write("class.zip", class);
    folder.write("class.csv", "student\ns01\ns02\ns03\n");
    let run = folder.run("class grade class.zip --roster class.csv --json --timeout 3");
    let rows = run.exits(3).says("s04 is not on the roster").json_lines();
    let why = |row: usize| {
        format!(
            "{} {}",
            rows[row]["error"], rows[row]["failures"][0]["explanation"]
        )
    };
    assert_eq!(why(0), r#"null "win is 1 at power-on""#);
    assert!(why(1).contains("hangs"), "{}", why(1));
    assert!(why(2).contains("s03/a.v:1"), "{}", why(2));
    let is_stopped = why(3).contains("SIGXFSZ") || why(3).contains("hangs");
    assert!(is_stopped, "{}", why(3));
    let report = folder.read("grades/s01/report.txt");
    assert!(
        report.contains("lab/part.v") && !report.contains("tb.v"),
        "{report}"
    );
}

#[test]
fn work_that_cannot_be_unpacked_or_found_still_gets_a_row() {
    let folder = Scratch::new();
    let names = Vec::from_iter((0..5001).map(|it| it.to_string()));
    let many = Vec::from_iter(names.iter().map(|it| (it.as_str(), &[][..])));
    folder.write("in/s01.zip", zipped(&[("../../escaped.v", b"")]));
    folder.write("in/s02.zip", "not a zip");
    folder.write("in/s03.zip", zipped(&many));
    folder.write("in/s04.v", vec![b' '; 9 << 20]);
    folder.write("in/s05.pdf", "");
    folder.write("in/s06/a.v", "module freecellPlayer(a);");
    folder.write("in/s06/b.v", "module freecellPlayer(b);");
    folder.write("in/.DS_Store", "");
    folder.write("class.csv", "student\n=1+1\n");
    folder.write("grades/grades.csv", "the teacher's own");
    folder.run("class grade in --roster class.csv").exits(3);
    let table = folder.read("grades/grades.csv");
    let rows = [
        "student,score,status,deal,failed,comment",
        "'=1+1,0,missing,8321",
        "would lie outside its folder",
        "s02,,review,8321,,cannot unpack s02.zip",
        "more than 5000 files",
        "is larger than 8 MiB",
        "no Verilog file",
        "define the design",
    ];
    assert_eq!(table.lines().count(), rows.len());
    for (row, text) in table.lines().zip(rows) {
        assert!(row.contains(text), "{row}");
    }
    assert_eq!(folder.read("grades/grades.csv.1.bak"), "the teacher's own");
}

#[test]
fn work_is_found_under_the_names_that_sites_and_systems_give_it() {
    let folder = Scratch::new();
    let names = [
        "index.html",
        "course/lab/Jose\u{301}/a.pdf",
        "course/lab/Lab 2_s01_attempt_2026-01-05_a.pdf",
        "course/lab/s02 (1).pdf",
    ];
    folder.write("class.zip", zipped(&names.map(|it| (it, &[][..]))));
    folder.write("class.csv", "student\nJos\u{e9}\ns01\ns02\n");
    let run = folder.run("class grade class.zip --roster class.csv");
    run.exits(0).says("3 students").says("0 missing");
}

#[test]
fn a_missing_simulator_or_a_lost_deal_writes_nothing() {
    let folder = Scratch::new();
    folder.write("in/s01.v", PLAIN_PLAYER);
    folder.write("class.csv", "student,deal\ns01,11982\n");
    let before = folder.contents();
    let run = folder.run_with_variables("class grade in", &[("IVERILOG", "absent")]);
    run.exits(2).says("IVERILOG");
    let run = folder.run("class handout --roster class.csv --out out");
    run.exits(2).says("the deal of s01 will not do");
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_late_student_is_added_and_no_edit_is_lost() {
    let folder = Scratch::new();
    folder.write("class.csv", "student,ID,deal\ns01,71,1\n");
    folder.write("late.csv", "student,deal\ns02,1\n");
    folder.write("changed.csv", "student,deal\ns01,2\n");
    let handout = |options| folder.run(&format!("class handout --out out --roster {options}"));
    handout("class.csv --cells 3").exits(0);
    let edited = folder.read("out/s01/freecellPlayer.v") + "// mine";
    folder.write("out/s01/freecellPlayer.v", &edited);
    handout("late.csv").exits(0);
    handout("class.csv").exits(0);
    assert_eq!(
        folder.read("out/roster.csv"),
        "student,ID,deal,cells\ns01,71,1,3\ns02,,1,3\n"
    );
    assert_eq!(folder.read("out/s01/freecellPlayer.v"), edited);
    assert!(
        folder
            .read("out/s02/freecellPlayer.v")
            .contains("deal 1 with 3 free cells")
    );

    handout("changed.csv").exits(2).says("--force");
    handout("changed.csv --force").exits(0);
    assert_eq!(folder.read("out/s01/freecellPlayer.v.1.bak"), edited);
}

#[test]
#[ignore = "needs iverilog"]
fn a_right_design_is_found_among_whatever_else_was_handed_in() {
    let folder = Scratch::new();
    folder.write(
        "class.csv",
        "student,deal\ns01,8321\ns02,8321\ns03,8321\ns04,8321\n",
    );
    folder
        .run("class handout --roster class.csv --cells 3 --out out")
        .exits(0);
    let (right, starter) = (
        cut_player(3, 8321, &[]),
        folder.read("out/s01/freecellPlayer.v"),
    );
    folder.write("in/s01/freecellPlayer.v", &starter);
    folder.write("in/s01/notes.zip", "");
    folder.write("in/s01/old.zip", "damaged");
    let odd = if cfg!(windows) {
        "my work"
    } else {
        "my \"work\""
    };
    folder.write(&format!("in/s01/{odd}/mine.v"), &right);
    let split = format!(
        "`include \"room.vh\"\n{}",
        right.replace("ROOM = 19", "ROOM = `ROOM")
    );
    folder.write("in/s02_72_900_freecellPlayer-1.v", split);
    folder.write("in/s02_72_901_room-1.vh", "`define ROOM 19\n");
    folder.write("in/s03.v", PLAIN_PLAYER);
    folder.write("in/s04.v", &starter);
    let run = folder
        .run("class grade in --roster out/roster.csv --json")
        .exits(0);
    assert_eq!(rows(&run, "score"), ["100", "100", "85", "0"]);

    // A roster of the first release does not record the cells.
    let run = folder
        .run("class grade out --roster class.csv --out other --json")
        .exits(3);
    assert!(rows(&run, "error")[0].contains("its starter is for --cells 3"));
}

#[test]
#[ignore = "needs iverilog"]
fn copies_are_noted_and_the_report_s_command_runs_among_the_student_s_own_files() {
    let folder = Scratch::new();
    let on = |deal| {
        format!(
            "// Microsoft deal {deal}\n{}",
            cut_player(4, deal, &[WIN, "assign win = 1;"])
        )
    };
    folder.write("in/s01.v", on(1));
    folder.write(
        "in/s02.v",
        on(2).replace("pile", "stack").replace("\n    ", "\n\t"),
    );
    folder.write("in/s03.v", on(1).replace("ROOM = 19", "ROOM = 18"));
    folder.run("generate --status").exits(0);
    let core = folder.read("hdl-out/freecellPlayer.v");
    let code = core.lines().filter(|it| !it.trim_start().starts_with("//"));
    folder.write(
        "in/s04.v",
        Vec::from_iter(code)
            .join("\n")
            .replace("freecellPlayer_", "my")
            .replace("datapath", "d"),
    );
    let top = format!("// Microsoft deal 1\n`include \"w.vh\"\n{WINS_AT_ONCE} part p(); endmodule");
    let own = [
        ("rtl/top.v", top.as_bytes()),
        ("lib/part.v", b"module part; endmodule"),
        ("inc/w.vh", b"\n"),
    ];
    own.iter().for_each(|(path, text)| folder.write(path, text));
    folder.write("in/s05_75_900_lab.zip", zipped(&own));

    let run = folder.run("class grade in --json").exits(0);
    assert_eq!(rows(&run, "score"), ["0", "0", "0", "100", "0"]);
    let notes = rows(&run, "notes");
    let has = |words| Vec::from_iter(notes.iter().map(|it| it.contains(words)));
    assert_eq!(
        has("same design as that of s0"),
        [true, true, false, false, false]
    );
    assert_eq!(
        has("own generated core"),
        [false, false, false, true, false]
    );
    assert!(
        folder
            .read("grades/grades.csv")
            .contains("the same design as that of s02")
    );
    assert!(!folder.read("grades/s01/report.txt").contains("s02"));

    let report = folder.read("grades/s05/report.txt");
    let command = report
        .lines()
        .find(|it| it.contains("iverilog -g"))
        .unwrap();
    let (compile, simulate) = command.split_once("&&").unwrap();
    folder.write("tb_failure.v", folder.read("grades/s05/tb_failure.v"));
    folder.tool(compile).exits(0);
    folder.tool(simulate).exits(1).prints("FAIL: win is 1");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[ignore = "needs iverilog"]
fn the_autograder_runs_as_on_gradescope() {
    let folder = Scratch::new();
    folder.write(
        "roster.csv",
        "student,Email,deal,cells\nIda Oak,io@example.edu,1,3\nJo Elm,je@example.edu,2,3\n",
    );
    folder
        .run("class autograder --roster roster.csv --weights last_suit=0")
        .exits(0);
    let zip = std::fs::File::open(folder.path("autograder.zip")).unwrap();
    zip::ZipArchive::new(zip)
        .unwrap()
        .extract(folder.path("source"))
        .unwrap();
    folder.tool("bash source/setup.sh").exits(0);
    folder.tool("cp source/run_autograder .").exits(0);
    folder.write("submission/lab/player.v", cut_player(3, 1, &[]));
    let results = |email: &str| -> serde_json::Value {
        let about = json!({"users": [{"name": "A. Student", "email": email, "id": 1}]});
        folder.write("submission_metadata.json", about.to_string());
        folder.tool("sh -c ./run_autograder").exits(0);
        folder.read("results/results.json").parse().unwrap()
    };
    let own = results("IO@example.edu");
    assert_eq!(
        (&own["score"], &own["tests"][13]["max_score"]),
        (&json!(100), &json!(0.0))
    );
    assert_eq!(results("je@example.edu")["score"], 0);
    let stranger = results("nobody@example.edu");
    assert!(stranger["score"].is_null() && stranger["tests"].is_null());
}
