//! The core as one Verilog-2005 file.

use freecell_hdl_solver::freecell::Deal;
use rust_hdl::prelude::{Block, ModuleDefines};

use super::tidy::Module;
use super::{picture, stamp};
use crate::circuit::{FreecellPlayer, PRIMITIVES};

/// `freecellPlayer`, holding `deal` at power-on.
pub fn core(deal: &Deal) -> String {
    let mut defines = ModuleDefines::default();
    FreecellPlayer::new(&deal.position()).accept("freecellPlayer", &mut defines);
    let mut modules = String::new();
    for module in Module::parse_all(&defines.defines()) {
        modules += &format!("// {}\n{module}\n", purpose(module.name()));
    }
    modules += PRIMITIVES;
    let text = include_str!("templates/core.v")
        .replace("@DEAL@", &deal.to_string())
        .replace("@PICTURE@", &picture(deal))
        .replace("@MODULES@", &modules);
    stamp("//", &text)
}

/// rust-hdl carries no comments over. It names a module by the path of fields that leads to it.
fn purpose(module: &str) -> &'static str {
    match module.rsplit('$').next().unwrap_or(module) {
        "freecellPlayer" => "A datapath that makes the moves which the rules allow.",
        "datapath" => {
            "The position. It knows no rules, and makes any move that it is told to commit."
        }
        "hand" => "Carries a move and its card from picking up to putting down.",
        "home" => "The top rank of each suit's pile.",
        "links" => "Which card lies beneath each card.",
        "ram" => "One word for each card code. It starts with the deal's buried cards.",
        "places" => "The exposed card of each column (0 to 7) and free cell (8 to 11).",
        "rules" => "Judges the move that is being put down.",
        block => unreachable!("the block `{block}` needs a line here"),
    }
}
