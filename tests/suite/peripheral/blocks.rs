//! Each top block in rust-hdl's own simulator, the netlist's and Icarus, under random traffic.

use fastrand::Rng;
use freecell_hdl::circuit::{FreecellAxiLite, FreecellWishbone};
use freecell_hdl::netlist::Netlist;
use rust_hdl_core::prelude::*;

use super::script::*;
use crate::oracle::{Trace, agree_natively};

/// Time for the opening, some play, a deal, more play and a reset.
const CYCLES: (usize, usize) = (5000, 31);
const DEALING: std::ops::Range<usize> = 1400..1440;

fn is_reset(cycle: usize) -> bool {
    cycle == 0 || cycle == CYCLES.0 - 50
}

fn address(random: &mut Rng, cycle: usize) -> Bits<9> {
    let [exposed, beneath] = [EXPOSED + random.u32(..0x40), BENEATH + random.u32(..0x100)];
    let choices = [
        ID, STATUS, STATUS, MOVE, MOVE, MOVE, UNDO, COUNT, PLACE, exposed, beneath,
    ];
    let chosen = random.choice(choices).unwrap();
    (if DEALING.contains(&cycle) {
        DEAL
    } else {
        chosen
    })
    .to_bits()
}

fn wishbone() -> Trace {
    let (mut random, mut was_answered) = (Rng::with_seed(1), true);
    let drive = |block: &mut FreecellWishbone, cycle| {
        block.reset.next = is_reset(cycle);
        block.wb_cyc.next = random.u8(..50) != 0;
        if was_answered {
            block.wb_stb.next = true;
            block.wb_we.next = random.bool() || DEALING.contains(&cycle);
            block.wb_adr.next = address(&mut random, cycle);
            block.wb_sel.next = (random.u8(..16) | 1).to_bits();
            block.wb_dat_w.next = random.u32(..1 << 31).to_bits();
        }
        was_answered = block.wb_ack.val();
    };
    agree_natively(
        FreecellWishbone::new(&mid_game()),
        |it| &mut it.clock,
        CYCLES,
        drive,
    )
}

fn axi_lite() -> Trace {
    let mut random = Rng::with_seed(2);
    let drive = |block: &mut FreecellAxiLite, cycle| {
        block.reset.next = is_reset(cycle);
        block.s_axi_awvalid.next = random.u8(..8) != 0;
        block.s_axi_awaddr.next = address(&mut random, cycle);
        block.s_axi_wvalid.next = random.u8(..8) != 0;
        block.s_axi_wstrb.next = random.u8(..16).to_bits();
        block.s_axi_wdata.next = random.u32(..1 << 31).to_bits();
        block.s_axi_bready.next = random.bool();
        block.s_axi_arvalid.next = random.bool();
        block.s_axi_araddr.next = address(&mut random, cycle);
        block.s_axi_rready.next = random.bool();
    };
    agree_natively(
        FreecellAxiLite::new(&mid_game()),
        |it| &mut it.clock,
        CYCLES,
        drive,
    )
}

#[test]
fn the_wishbone_netlist_is_its_rust() {
    wishbone();
}

#[test]
fn the_axi_lite_netlist_is_its_rust() {
    axi_lite();
}

/// Our Verilog starts from all `x`, so only its ports can be compared, and only after the reset.
fn agrees_on_its_ports(trace: Trace, block: &impl Block) {
    let trace = trace.without_first_outputs();
    let ours = Netlist::lower(block, "top").unwrap().verilog().to_string();
    assert!(!ours.contains("initial"));
    trace.agrees_with_rust_hdl_verilog(&ours);
    trace.agrees_with_rust_hdl_verilog(&generate_verilog(block));
}

#[test]
#[ignore = "needs iverilog"]
fn the_verilog_from_either_printer_is_its_rust() {
    agrees_on_its_ports(wishbone(), &FreecellWishbone::new(&mid_game()));
    agrees_on_its_ports(axi_lite(), &FreecellAxiLite::new(&mid_game()));
}
