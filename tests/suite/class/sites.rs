//! Whose work is whose. No file here has the top module, so no simulator is needed: each has one
//! module, which its row's comment names.

use std::io::Write;

use super::{rows, zipped};
use crate::support::command::Scratch;

fn module(name: &str) -> Vec<u8> {
    format!("module {name}; endmodule").into()
}

/// Grades files, which hold modules `a`, `b` and so on, from a folder and from a zip. Gives each
/// student with the modules that were found, or else with the status.
fn found(roster: &str, paths: &[&str], code: i32) -> String {
    let texts = Vec::from_iter(('a'..='z').map(|it| module(&it.to_string())));
    found_in(
        roster,
        &Vec::from_iter(paths.iter().zip(&texts).map(|(path, it)| (*path, &it[..]))),
        code,
    )
}

#[track_caller]
fn found_in(roster: &str, files: &[(&str, &[u8])], code: i32) -> String {
    let folder = Scratch::new();
    files
        .iter()
        .for_each(|(path, it)| folder.write(&format!("in/{path}"), it));
    folder.write("in.zip", zipped(files));
    folder.write("class.csv", roster);
    let option = if roster.is_empty() {
        ""
    } else {
        "--roster class.csv"
    };
    let [from_folder, from_zip] = ["in", "in.zip"].map(|class| {
        let run = folder.run(&format!(
            "class grade {class} {option} --json --out {class}-grades"
        ));
        let summary = run.exits(code).json_lines().into_iter().map(|row| {
            let text = |key: &str| row[key].as_str().unwrap().to_owned();
            let modules = text("error")
                .split_once("the files have ")
                .map(|it| it.1.to_owned());
            assert_eq!(row["score"].is_null(), row["status"] == "review");
            format!("{}={}", text("student"), modules.unwrap_or(text("status")))
        });
        Vec::from_iter(summary).join("|")
    });
    assert_eq!(from_folder, from_zip);
    from_folder
}

#[test]
fn each_site_s_names_are_read_with_a_roster_and_without() {
    let roster =
        "student,ID,Email\n\"Oak, Ida\",71,io1@example.edu\nJos\u{e9} van Elm,72,j_e@example.edu\n";
    for (paths, without_roster) in [
        (
            ["oakida_71_9001_lab.v", "vanelmjose_LATE_72_9002_lab-1.v"],
            "oakida=a|vanelmjose=b",
        ),
        (
            [
                "Lab_3_io1_attempt_2026-03-01-09-00-00_a.v",
                "Lab_3_j_e_attempt_2026-03-01-09-00-00_a.v",
            ],
            "io1=a|j_e=b",
        ),
        (
            [
                "Ida Oak_72_assignsubmission_file/a.v",
                "Jose\u{301} van Elm_5_assignsubmission_file_a.v",
            ],
            "Ida Oak=a|Jos\u{e9} van Elm=b",
        ),
        (
            [
                "31-44 - Ida Oak - Mar 1, 2026 915 PM - a.v",
                "32-44 - Jos\u{e9} van Elm - Mar 1, 2026 1002 AM/a.v",
            ],
            "Ida Oak=a|Jos\u{e9} van Elm=b",
        ),
        (
            ["cards-2026-io1/a.v", "cards-2026-j_e/src/a.v"],
            "cards-2026-io1=a|cards-2026-j_e=b",
        ),
        (["71_lab.v", "lab3_j_e.v"], "71_lab=a|lab3_j_e=b"),
    ] {
        let wrapped = paths.map(|it| format!("all/{it}"));
        for paths in [
            &[paths[0], paths[1], "index.html"],
            &[&wrapped[0], &wrapped[1], "README.md"],
        ] {
            assert_eq!(
                found(roster, paths, 0),
                "Oak, Ida=a|Jos\u{e9} van Elm=b",
                "{paths:?}"
            );
            assert_eq!(found("", paths, 0), without_roster);
        }
    }
}

#[test]
fn gradescope_s_export_names_each_author() {
    let index = "---\nsubmission_1:\n  :submitters:\n  - :name: I. Oak\n    :sid: 71\n  - :name: \"Jos\\xE9 Elm\"\n    :sid:\n  \
                 :history:\n  - :submitters:\n    - :name: Al Fir\nsubmission_2:\n  :submitters:\n  - :name: Al Fir\n";
    let (a, b) = (module("a"), module("b"));
    let files = [
        ("x/submission_metadata.yml", index.as_bytes()),
        ("x/submission_1/a.v", &a),
        ("x/submission_2/a.v", &b),
    ];
    let roster = "student,SID\nIda Oak,71\nJos\u{e9} Elm,72\nAl Fir,73\n";
    assert_eq!(
        found_in(roster, &files, 0),
        "Ida Oak=a|Jos\u{e9} Elm=a|Al Fir=b"
    );
}

#[test]
fn the_latest_attempt_is_graded_whole() {
    let paths = [
        "L_s01_attempt_2026-03-01-17-00-00_a.v",
        "L_s01_attempt_2026-03-02-09-00-00_b.v",
        "L_s01_attempt_2026-03-02-09-00-00_c.v",
        "s02.v",
        "s02 (10).v",
        "s02 (9).v",
        "1-2 - s03 - Mar 1, 2026 915 PM - a.v",
        "1-2 - s03 - Mar 1, 2026 1015 AM - a.v",
    ];
    assert_eq!(
        found("student\ns01\ns02\ns03", &paths, 0),
        "s01=b, c|s02=e|s03=g"
    );
}

#[test]
fn nobody_is_graded_on_work_that_may_be_another_s() {
    let twins = "student,ID\nLi Wei,71\nLi Wei,72\n";
    for (roster, paths, code, expected) in [
        ("student\nli", &["li.v", "li_wei.v"][..], 3, "li=a|li_wei=b"),
        (
            "student\nli\nbo",
            &["li_wei.v"],
            3,
            "li=review|bo=missing|li_wei=a",
        ),
        (
            "student\nli\nbo",
            &["lab-wei-li/a.v", "lab-bo/a.v"],
            3,
            "li=review|bo=b|lab-wei-li=a",
        ),
        ("student\ns1\ns11", &["s1_1.v"], 0, "s1=a|s11=missing"),
        (
            twins,
            &["weili_72_900_a.v", "weili_71_901_a.v"],
            0,
            "Li Wei_71=b|Li Wei_72=a",
        ),
        (
            twins,
            &["Li Wei_72/a.v"],
            0,
            "Li Wei_71=missing|Li Wei_72=a",
        ),
        (
            twins,
            &["Li Wei.v"],
            3,
            "Li Wei_71=review|Li Wei_72=review|Li Wei_2=a",
        ),
        (
            "student\nLi Wei",
            &["weili_71_900_a.v", "weili_72_901_a.v"],
            3,
            "Li Wei=review|weili=a|weili_72=b",
        ),
        (
            "student,ID\nLi Wei,71\nBo,73",
            &["weili_72_900_a.v", "bo_73_901_a.v"],
            3,
            "Li Wei=review|Bo=b|weili=a",
        ),
    ] {
        assert_eq!(found(roster, paths, code), expected);
    }
}

#[test]
fn a_tarball_is_unpacked_under_the_name_that_canvas_gives_it() {
    let (mut tar, mut header, text) = (
        tar::Builder::new(Vec::new()),
        tar::Header::new_ustar(),
        module("a"),
    );
    header.set_size(text.len() as u64);
    tar.append_data(&mut header, "./lab/a.v", &text[..])
        .unwrap();
    let tar = tar.into_inner().unwrap();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packed.write_all(&tar).unwrap();
    let files = [
        ("s01_71_900_lab.tar-1.gz", &packed.finish().unwrap()[..]),
        ("s02.tar", &tar),
    ];
    assert_eq!(found_in("student\ns01\ns02", &files, 0), "s01=a|s02=a");
}

#[test]
fn the_grades_keep_the_roster_s_columns_and_late_work_only_adds() {
    let folder = Scratch::new();
    let roster = "Student,ID,Section,Lab (1)\n,,,Manual Posting\nPoints Possible,,,9\n\"Oak, Zo\u{eb}\",71,a;=1+1,\nElm,72,,\nFir,73,,\n";
    folder.write("class.csv", roster);
    folder.write("first/x_71_900_a.v", module("a"));
    folder.write("first/x_73_901_a.v.txt", module("c"));
    folder.write("late/x_72_902_a.v", module("b"));
    folder.run("class grade first --roster class.csv").exits(3);
    let (table, report) = (
        folder.read("grades/grades.csv"),
        folder.read("grades/Oak, Zo\u{eb}/report.txt"),
    );
    let start = "\u{feff}Student,ID,Section,Lab (1),score,status,deal,failed,comment\n\"Oak, Zo\u{eb}\",71,a;'=1+1,,0,error,";
    assert!(table.starts_with(start), "{table}");

    // The teacher settles the review.
    folder.write(
        "grades/grades.csv",
        table.replace(",,review", ",87.5,review"),
    );
    let run = folder
        .run("class grade late --roster class.csv --json")
        .exits(0);
    assert_eq!(rows(&run, "score"), ["0", "0", "87.5"]);
    assert_eq!(rows(&run, "status"), ["error", "error", "review"]);
    assert!(folder.read("grades/grades.csv").starts_with(start));
    assert_eq!(folder.read("grades/Oak, Zo\u{eb}/report.txt"), report);
}

#[test]
fn a_roster_and_grades_of_the_first_release_still_open() {
    let folder = Scratch::new();
    folder.write("roster.csv", "student,deal\n'=s01,617\ns02,8321\n");
    let old = "student,score,status,deal,failed,comment\n'=s01,90,failed,617,plain_game,\"move 77, `4h`: late\"\n\
               s02,0,missing,8321,,missing: nothing was handed in\ns03,,error,11982,,no win was found\n";
    folder.write("grades/grades.csv", old);
    folder.write("late/s02.v", module("a"));
    folder.run("class grade late --roster roster.csv").exits(0);
    let new = folder.read("grades/grades.csv");
    let same = Vec::from_iter(new.lines().zip(old.lines()).map(|(new, old)| new == old));
    assert_eq!(same, [true, true, false, true], "{new}");
}

#[test]
#[cfg(unix)]
fn two_thousand_students_need_few_open_files() {
    let folder = Scratch::new();
    let names = Vec::from_iter((0..2000).map(|it| format!("s{it}.v")));
    folder.write(
        "in.zip",
        zipped(&Vec::from_iter(
            names.iter().map(|it| (it.as_str(), &b"module a;"[..])),
        )),
    );
    folder.write(
        "class.csv",
        format!("student\n{}", names.join("\n").replace(".v", "")),
    );
    let program = env!("CARGO_BIN_EXE_freecell-hdl");
    let run = folder.tool(&format!(
        "sh -c 'ulimit -n 256; exec \"$0\" class grade in.zip --roster class.csv' '{program}'"
    ));
    run.exits(0).says("2000 students").says("2000 error");
}
