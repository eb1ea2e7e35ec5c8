//! Designs that drive `accepted`, most of which cannot yet win.

use freecell_hdl::verify::Weights;

use super::{WIN, assert_matches, failures, graded, with_design};
use crate::designs::edited;
use crate::support::on_every_core;

fn with_accepted(edits: &[&str]) -> String {
    let port = [
        "output win);",
        "output win, output reg accepted);",
        "    always @(posedge clock)\n",
        "    always @(posedge clock) accepted <= legal;\n    always @(posedge clock)\n",
    ];
    edited(&[&port, edits].concat())
}

#[test]
#[ignore = "needs iverilog"]
fn the_first_wrong_verdict_is_named_and_what_is_right_earns_its_weight() {
    const STACKING: &str = r"^plain_game: move \d+, .* onto .* is legal, but it was refused$";
    let cases: [(&[&str], &str, &str, u8); 7] = [
        (
            &["rank + 1 == covered[3:0]", "rank == covered[3:0] + 1"],
            STACKING,
            "refused_cell_full",
            33,
        ),
        (
            &["card[5] != covered[5]", "card[4] != covered[4]"],
            STACKING,
            "refused_wrong_rank",
            40,
        ),
        (
            &["if (from_cell) free[source[1:0]] <= 0;", ""],
            r"^plain_game: .* to cell . is legal, but it was refused$",
            "refused_same_colour",
            40,
        ),
        (
            &["reg [4:0] height", "reg [2:0] height"],
            r"^plain_game: .* is legal, but it was refused$",
            "home_codes",
            47,
        ),
        (
            &["accepted <= legal", "accepted <= !legal"],
            "^plain_game: move 1, .* yet the design wins",
            "last_suit",
            90,
        ),
        (
            &["colours_differ && is", "is"],
            "^refused_same_colour: .* they are the same colour$",
            "legal_moves",
            85,
        ),
        (
            &["accepted <= legal", "accepted <= 0", WIN, "assign win = 0;"],
            "^plain_game: move 1, ",
            "",
            0,
        ),
    ];
    on_every_core(&cases, |&(edits, pattern, earned, score)| {
        let folder = with_design(&with_accepted(edits));
        let report = graded(&folder);
        assert_matches(&failures(&report)[0], pattern);
        let failure = report.failures().next().unwrap().1;
        assert!(failure.board.is_some() && failure.cycle == Some(failure.game.len()));
        let mut passed = report.results.iter().filter(|it| it.1.has_passed());
        assert!(
            earned.is_empty() || passed.any(|it| it.0.to_string() == earned),
            "{edits:?}"
        );
        assert_eq!(Weights::default().score(&report), score, "{edits:?}");

        folder.write("tb_failure.v", report.testbench.unwrap());
        folder
            .icarus("tb_failure.v player.v", "")
            .exits(1)
            .prints("FAIL: accepted is");
        folder.write("player.v", with_accepted(&[]));
        folder
            .icarus("tb_failure.v player.v", "")
            .exits(0)
            .prints("PASS");
    });
}

#[test]
#[ignore = "needs iverilog"]
fn the_rules_earn_their_weight_without_win_but_accepting_everything_earns_nothing() {
    let no_win = [WIN, "assign win = 0;"];
    let lenient = [WIN, "assign win = 0;", "accepted <= legal", "accepted <= 1"];
    on_every_core(&[(&no_win[..], 76), (&lenient, 0)], |&(edits, score)| {
        let report = graded(&with_design(&with_accepted(edits)));
        assert_eq!(Weights::default().score(&report), score);
    });
}

#[test]
#[ignore = "needs iverilog"]
fn the_report_shows_the_board_or_else_suggests_the_port() {
    let folder = with_design(&with_accepted(&["legal = card != 0", "legal = 0"]));
    let run = folder.run("grade player.v").exits(1);
    let run = run
        .prints("The board before that move:")
        .prints("1: 4S JD TD 6D 3S AD AH");
    let run = run.prints(
        "skip  refused_cell_full       not counted until the design accepts a move to a free cell",
    );
    assert!(!run.stdout.contains("Hint"));

    folder
        .run("class handout --deal 1 --cells 3 --out .")
        .exits(0);
    let run = folder.run("grade freecellPlayer.v").exits(1);
    let run = run
        .prints("port `output accepted`")
        .prints("not played, since it needs a win");
    run.prints("FAIL: freecellPlayer on Microsoft deal 1 with 3 free cells");
}
