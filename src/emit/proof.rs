//! The specification of the core, and what Yosys needs to prove that the two are equal.

use freecell_hdl_solver::freecell::{Deal, Location, MoveCode};
use freecell_hdl_solver::{Card, Suit};

use super::{File, picture, stamp};

pub(crate) const SCRIPT_PATH: &str = "testbenches/freecell_proof.ys";
const HARNESS: &str = include_str!("templates/proof.v");

/// The specification for `deal`, the harness and the script.
pub(crate) fn proof_files(deal: &Deal) -> [File; 3] {
    [
        File::new(
            "testbenches/freecell_spec.v",
            stamp("//", &specification(deal)),
        ),
        File::new("testbenches/freecell_proof.v", stamp("//", HARNESS)),
        File::new(SCRIPT_PATH, stamp("#", &script())),
    ]
}

/// A module that plays `win` through the harness.
pub(crate) fn replay(win: &[MoveCode]) -> String {
    let moves: String = win
        .iter()
        .rev()
        .map(|code| format!(", 8'h{:02x}", code.0))
        .collect();
    include_str!("templates/replay.v")
        .replace("@COUNT@", &win.len().to_string())
        .replace("@MOVES@", &moves)
}

fn specification(deal: &Deal) -> String {
    let start = deal.position();
    let code = |card: Option<Card>| format!("'h{:02x}", card.map_or(0, Card::code));
    let mut lines = Vec::new();
    for place in Location::all().filter(|&place| place != Location::Home) {
        let mut statements = vec![format!(
            "exposed[{}] = {};",
            place.code(),
            code(start.exposed(place))
        )];
        if let Location::Column(column) = place {
            let link = |pair: &[Card]| {
                format!(
                    "beneath[{}] = {};",
                    code(Some(pair[1])),
                    code(Some(pair[0]))
                )
            };
            statements.extend(start.column(column).windows(2).rev().map(link));
        }
        lines.extend(statements.chunks(4).map(|line| line.join(" ")));
    }
    let top = |suit| start.cards_home(suit);
    lines.push(
        Suit::ALL
            .map(|suit| format!("home[{}] = {};", suit.index(), top(suit)))
            .join(" "),
    );
    include_str!("templates/spec.v")
        .replace("@DEAL@", &deal.to_string())
        .replace("@PICTURE@", &picture(deal))
        .replace(
            "@LAY_OUT@",
            &textwrap::indent(&lines.join("\n"), "        "),
        )
}

/// Each wire of the harness, the signal that drives it, and how many of those there are.
const CONNECTIONS: [(&str, &str, usize); 18] = [
    ("spec_card", "spec.card", 1),
    ("spec_target", "spec.target", 1),
    ("spec_legal", "spec.legal", 1),
    ("spec_exposed", "spec.exposed[#]", 12),
    ("spec_beneath", "spec.beneath[#]", 64),
    ("spec_home", "spec.home[#]", 4),
    ("held_source", "core.datapath.hand.source", 1),
    ("held_dest", "core.datapath.hand.dest", 1),
    (
        "exposed_enable",
        "core.datapath.places.exposed$#.enable",
        12,
    ),
    ("exposed_d", "core.datapath.places.exposed$#.d", 12),
    ("exposed_q", "core.datapath.places.exposed$#.q", 12),
    ("home_enable", "core.datapath.home.piles$#.enable", 4),
    ("home_d", "core.datapath.home.piles$#.d", 4),
    ("home_q", "core.datapath.home.piles$#.q", 4),
    ("write_enable", "core.datapath.links.ram.write_enable", 1),
    ("write_address", "core.datapath.links.ram.write_address", 1),
    ("write_data", "core.datapath.links.ram.write_data", 1),
    ("words", "core.datapath.links.ram.words[#]", 64),
];

fn script() -> String {
    let connections = CONNECTIONS.map(|(wire, signal, count)| {
        let parts = (0..count)
            .rev()
            .map(|index| signal.replace('#', &index.to_string()));
        format!(
            "connect -nounset -set {wire} {}",
            Vec::from_iter(parts).join(",")
        )
    });
    let claim = |line: &str| {
        let name = line.strip_prefix("    wire claim_")?.split(' ').next()?;
        Some(format!("-prove claim_{name} 1 -show claim_{name}"))
    };
    let each_rank = (0..16).map(|rank| {
        let case = format!("-set any_card[3:0] {rank}");
        format!("sat -verify -tempinduct -maxsteps 1 {case} -prove lemma_card_has_one_holder 1")
    });
    include_str!("templates/proof.ys")
        .replace("@CONNECTIONS@", &connections.join("\n"))
        .replace(
            "@CLAIMS@",
            &Vec::from_iter(HARNESS.lines().filter_map(claim)).join(" "),
        )
        .replace("@EACH_RANK@", &Vec::from_iter(each_rank).join("\n"))
}
