//! `fpga report`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use freecell_hdl::fpga::measure_core;
use serde_json::json;

use crate::cli::Answer;
use crate::cli::game::DealArgument;

/// Measure the bare core's area and clock on an iCE40 HX8K
#[derive(Args)]
#[command(after_help = "Example: freecell-hdl fpga report 617")]
pub struct Report {
    #[command(flatten)]
    deal: DealArgument,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Report {
    pub fn run(self, out: &mut impl Write) -> Result<Answer> {
        let deal = self.deal.read()?;
        let core = measure_core(&deal)?;
        if self.json {
            let object = json!({
                "luts": core.luts, "flip_flops": core.flip_flops,
                "block_rams": core.block_rams, "fmax_mhz": super::build::rounded(core.fmax_mhz),
            });
            writeln!(out, "{object}")?;
        } else {
            writeln!(out, "freecellPlayer for {deal}, on an iCE40 HX8K:")?;
            writeln!(
                out,
                "  {} LUT4, {} flip-flops, {} block RAM, {:.2} MHz",
                core.luts, core.flip_flops, core.block_rams, core.fmax_mhz
            )?;
        }
        Ok(Answer::Yes)
    }
}
