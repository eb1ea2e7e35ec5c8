//! The self-checking testbench. Its fixed part is `templates/testbench.v`.

use freecell_hdl_solver::freecell::{Deal, Location, Move, MoveCode, Position};
use freecell_hdl_solver::{Card, Suit};

use super::{picture, stamp};

/// `tb_freecell`, which plays `moves` on `deal` and expects what the software rules give.
pub fn testbench(deal: &Deal, moves: &[MoveCode]) -> String {
    let mut position = deal.position();
    let mut set_up = lay_out(&position) + "\n";
    let mut winning_cycle = position.is_won().then_some(0);
    for (cycle, &code) in (1_usize..).zip(moves) {
        set_up += &script_line(cycle, code, &mut position);
        winning_cycle = winning_cycle.or(position.is_won().then_some(cycle));
    }
    let outlook = match winning_cycle {
        Some(0) => "That game is already won, so `win` must be 1 throughout.".into(),
        Some(cycle) => format!("`win` must rise at cycle {cycle}."),
        None => "These moves do not win, so `win` must stay 0.".into(),
    };
    let text = include_str!("templates/testbench.v")
        .replace("@CYCLES@", &moves.len().to_string())
        .replace("@DEAL@", &deal.to_string())
        .replace("@PICTURE@", &picture(deal))
        .replace("@OUTLOOK@", &outlook)
        .replace(
            "@SET_UP@",
            textwrap::indent(set_up.trim_end(), INDENT).as_str(),
        );
    stamp("//", &text)
}

const INDENT: &str = "            ";

/// The statements that give the testbench's own piles their first cards.
fn lay_out(start: &Position) -> String {
    let mut statements = String::new();
    for suit in Suit::ALL {
        let rank = start.cards_home(suit);
        statements += &format!("home[{}] = {rank};\n", suit.index());
    }
    for location in Location::all() {
        let cards: Vec<Card> = match location {
            Location::Column(column) => start.column(column).into(),
            _ => start.exposed(location).into_iter().collect(),
        };
        if !cards.is_empty() {
            let codes: Vec<String> = cards.iter().map(|c| format!("{:02x}", c.code())).collect();
            let (place, width) = (location.code(), 8 * cards.len());
            statements += &format!("lay({place}, {width}'h{});\n", codes.join("_"));
        }
    }
    statements
}

/// Plays one move, and gives the statement that scripts it.
fn script_line(cycle: usize, code: MoveCode, position: &mut Position) -> String {
    let step = Move::from(code);
    let card = position.exposed(step.source);
    let verdict = match position.play(step) {
        Ok(_) => "PLACED".into(),
        Err(reason) => reason.to_string().to_uppercase(),
    };
    let statement = format!("script[{cycle}] = {{8'h{:02x}, {verdict}}};", code.0);
    match card {
        Some(card) => format!("{statement:<42}// {step} {card}\n"),
        None => format!("{statement:<42}// {step}\n"),
    }
}
