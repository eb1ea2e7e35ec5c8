//! Area and clock of the core on an iCE40 HX8K. The deal changes them a little, so it takes several.

use freecell_hdl::fpga::measure_core;
use freecell_hdl::solver::freecell::{Deal, DealNumber};

fn main() {
    println!(
        "{:>6}{:>6}{:>6}{:>6}{:>8}",
        "deal", "LUT4", "FF", "BRAM", "MHz"
    );
    for number in [8321].into_iter().chain(1..=10) {
        let figures = measure_core(&Deal::Numbered(DealNumber::new(number).unwrap())).unwrap();
        println!(
            "{number:>6}{:>6}{:>6}{:>6}{:>8.1}",
            figures.luts, figures.flip_flops, figures.block_rams, figures.fmax_mhz
        );
    }
}
