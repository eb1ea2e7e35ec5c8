//! Area and clock of the core on an iCE40 HX8K. The deal changes them a little, so it takes several.

#[path = "../tests/support/mod.rs"]
mod support;

use freecell_hdl::solver::freecell::{Deal, DealNumber};
use support::ice40::measure;

fn main() {
    println!(
        "{:>6}{:>6}{:>6}{:>6}{:>8}",
        "deal", "LUT4", "FF", "BRAM", "MHz"
    );
    for number in [8321].into_iter().chain(1..=10) {
        let figures = measure(&Deal::Numbered(DealNumber::new(number).unwrap()));
        println!(
            "{number:>6}{:>6}{:>6}{:>6}{:>8.1}",
            figures.luts, figures.flip_flops, figures.block_rams, figures.mhz
        );
    }
}
