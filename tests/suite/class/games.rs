//! Classes that play the other games. The designs are starters that have been filled in, and share
//! no code with the grader.

use regex::Regex;
use serde_json::json;

use crate::support::command::Scratch;
use crate::support::on_every_core;

/// The manual's table of games, in Verilog.
struct Game {
    name: &'static str,
    module: &'static str,
    columns: u8,
    cells: u8,
    suits_fit: &'static str,
    fills: &'static str,
}

const OWN_SUIT: &str = "card[5:4] == covered[5:4]";
const OTHER_COLOUR: &str = "card[5] != covered[5]";
const KING: &str = "rank == 13";
const AUTOPLAY: &str = "integer i, c; reg [5:0] t;
    always @(negedge clock) if ($time > 0) for (c = 0; c < 8; c = c + 1) begin
        t = pile[c * ROOM + height[c] - 1];
        if (height[c] > 0 && t[3:0] == home[t[5:4]] + 1 && t[3:0] < 3) begin
            home[t[5:4]] <= t[3:0];
            height[c] <= height[c] - 1;
        end
    end";

#[rustfmt::skip]
const GAMES: [Game; 6] = [
    Game { name: "bakers-game", module: "bakersGamePlayer", columns: 8, cells: 4, suits_fit: OWN_SUIT, fills: "1" },
    Game { name: "forecell", module: "forecellPlayer", columns: 8, cells: 4, suits_fit: OTHER_COLOUR, fills: KING },
    Game { name: "eight-off", module: "eightOffPlayer", columns: 8, cells: 8, suits_fit: OWN_SUIT, fills: KING },
    Game { name: "seahaven", module: "seahavenPlayer", columns: 10, cells: 4, suits_fit: OWN_SUIT, fills: KING },
    Game { name: "beleaguered-castle", module: "beleagueredCastlePlayer", columns: 8, cells: 0, suits_fit: "1", fills: "1" },
    Game { name: "streets-and-alleys", module: "streetsAndAlleysPlayer", columns: 8, cells: 0, suits_fit: "1", fills: "1" },
];

impl Game {
    fn filled_in(&self, starter: &str) -> String {
        let is_wide = self.columns > 8 || self.cells > 4;
        let in_cell = match starter.contains("dealt_cell") {
            true => "dealt_cell[i] === 6'bx ? 0 : dealt_cell[i]",
            false => "0",
        };
        let macros = [
            ("BITS", (4 + u8::from(is_wide)).to_string()),
            ("COLUMNS", self.columns.to_string()),
            ("CELLS", self.cells.to_string()),
            ("SUITS_FIT", self.suits_fit.into()),
            ("FILLS", self.fills.into()),
            (
                "ACES_HOME",
                u8::from(starter.contains("aces start at home")).to_string(),
            ),
            ("IN_CELL", in_cell.into()),
        ];
        let logic = include_str!("../../designs/family_logic.v").to_owned();
        let logic = (macros.iter()).fold(logic, |text, (name, it)| {
            text.replace(&format!("`{name}"), &format!("({it})"))
        });
        let dealt = starter.replace("\n    end\n", "\n        deal;\n    end\n");
        dealt.replace("    assign win = 1'b0;\n", &logic)
    }

    /// A right design for the default deal, and the folder of its handout.
    fn design(&self) -> (Scratch, String) {
        let folder = Scratch::new();
        let handout = folder.run(&format!("class handout --game {} --out .", self.name));
        handout
            .exits(0)
            .prints(&format!("--deal 8321 --game {}", self.name));
        let design = self.filled_in(&folder.read(&format!("{}.v", self.module)));
        (folder, design)
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_class_with_a_game_for_each_student_is_graded_by_the_roster() {
    let folder = Scratch::new();
    let rows = GAMES
        .iter()
        .map(|it| format!("{},{}\n", it.module, it.name));
    folder.write(
        "class.csv",
        format!("student,game\n{}", String::from_iter(rows)),
    );
    folder
        .run("class handout --roster class.csv --out handouts")
        .exits(0);
    for game @ Game { module, .. } in &GAMES {
        let design = game.filled_in(&folder.read(&format!("handouts/{module}/{module}.v")));
        // Neither the starter's first line nor the module's name is needed.
        let design = design
            .split_once('\n')
            .unwrap()
            .1
            .replace(module, "freecellPlayer");
        folder.write(&format!("work/{module}/design.v"), design);
    }
    let graded = folder
        .run("class grade work --roster handouts/roster.csv --json")
        .exits(0);
    assert_eq!(graded.json_lines().len(), GAMES.len());
    for (row, game) in graded.json_lines().iter().zip(&GAMES) {
        assert!(row["score"] == 100 && row["game"] == game.name, "{row}");
        let has_no_wrong_suit = row["scenarios_not_applicable"] == json!(["refused_same_colour"]);
        assert_eq!(has_no_wrong_suit, game.suits_fit == "1", "{row}");
    }
}

#[test]
#[ignore = "needs iverilog"]
fn a_fault_in_a_rule_that_freecell_lacks_is_explained() {
    #[rustfmt::skip]
    let faults = [
        (0, OWN_SUIT, "card[5] == covered[5]", "refused_same_colour", r"was accepted on .., but their suits differ$"),
        (1, KING, "1", "refused_wrong_rank", r"only a king may fill an empty column"),
        (2, "to_slot < (8)", "to_slot < 7", "plain_game|legal_moves", r"to cell k is legal, but it was refused"),
        (3, "to < (10)", "1", "refused_cell_full", r"column 1[1-6] does not exist in a game with 10 columns"),
        (3, "dest[(5)-1 -: 2] == 2'b11", "dest[4:2] == 3'b110", "home_codes", r"\(dest 11100\) is legal, but it fails where dest 11000 works"),
        (4, "to_slot < (0)", "1", "refused_cell_full", r"cell . does not exist in a game with 0 free cells"),
        (5, "integer i;", AUTOPLAY, "unbidden_moves", r"had gone home by itself"),
    ];
    on_every_core(&faults, |&(game, right, wrong, scenario, explanation)| {
        let (folder, design) = GAMES[game].design();
        assert_eq!(design.matches(right).count(), 1, "{right}");
        folder.write("right.v", &design);
        folder.write("wrong.v", design.replace(right, wrong));
        let report = folder.run("grade wrong.v --json").exits(1).json();
        let fits = |pattern, key: &str| {
            Regex::new(pattern)
                .unwrap()
                .is_match(report["failures"][0][key].as_str().unwrap())
        };
        assert!(
            fits(scenario, "scenario") && fits(explanation, "explanation"),
            "{report}"
        );
        for testbench in ["tb_failure", &format!("tb_{}", GAMES[game].module)] {
            for (design, status) in [("right.v", 0), ("wrong.v", 1)] {
                let arguments = format!("-g2012 -s {testbench} {testbench}.v {design}");
                folder.icarus(&arguments, "").exits(status);
            }
        }
    });
}

#[test]
#[ignore = "needs iverilog"]
fn a_module_s_name_tells_its_game() {
    let folder = Scratch::new();
    folder
        .run("generate 24 --game eight-off --cells 7 --status")
        .exits(0);
    let graded = folder
        .run("grade hdl-out/eightOffPlayer.v --deal 24 --cells 7")
        .exits(0);
    graded.prints("PASS: eightOffPlayer on Microsoft deal 24 in Eight Off with 7 free cells");
}

#[test]
fn a_handout_tells_its_own_game_s_rules() {
    let (folder, _) = GAMES[3].design();
    let rules = folder.read("rules.txt");
    for words in [
        "Write seahavenPlayer, a circuit that referees a game of Seahaven.",
        "source[4:0]",
        "10xxx   Free cell xxx",
        "takes only a king.",
        "and of its own suit.",
        "can grow to 17 cards",
        "has 10 columns",
        "has 4 free cells",
    ] {
        assert!(rules.contains(words), "{words}");
    }
}

#[test]
fn work_for_a_game_that_the_roster_does_not_record_needs_review() {
    let folder = Scratch::new();
    folder.write("class.csv", "student,deal\nida,2\n");
    folder.write(
        "work/ida.v",
        "module seahavenPlayer(clock, source, dest, win); endmodule",
    );
    folder.run("class grade work --roster class.csv").exits(3);
    assert!(
        folder
            .read("grades/grades.csv")
            .contains("its starter is for --game seahaven")
    );
}
