//! The core as one Verilog-2005 file.

use freecell_hdl_solver::freecell::Deal;

use super::modules::modules;
use super::{picture, stamp};
use crate::circuit::FreecellPlayer;

/// `freecellPlayer`, holding `deal` at power-on.
pub fn core(deal: &Deal) -> String {
    let circuit = FreecellPlayer::new(&deal.position());
    let modules = modules(&circuit, "freecellPlayer", "freecellPlayer");
    let text = include_str!("templates/core.v")
        .replace("@DEAL@", &deal.to_string())
        .replace("@PICTURE@", &picture(deal))
        .replace("@MODULES@", &modules);
    stamp("//", &text)
}
