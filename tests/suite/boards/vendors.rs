//! The boards that Vivado and Quartus build, as far as they can be checked without those.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::tops::{BASYS3_INPUTS, TANG_NANO_9K_INPUTS, with_a_stand_in, with_video};
use super::{PowerOn, built_in, planned, yosys_models};
use crate::support::command::Scratch;

const BASYS3: &[&str] = &[
    "xc7a35tcpg236-1 10.000\n",
    "\nclock W5 LVCMOS33\n",
    "\nrx B18 LVCMOS33 rx PULLUP\n",
];
const DE10_LITE: &[&str] = &[
    "10M50DAF484C7G 20.000\n",
    "\nclock PIN_P11 {3.3-V LVTTL}\n",
    "\nrx PIN_W10 {3.3-V LVTTL} rx ON\n",
    " PIN_B8 {3.3 V SCHMITT TRIGGER}\n",
];

#[test]
#[ignore = "needs tclsh"]
fn the_scripts_constrain_every_port_and_leave_no_bitstream_that_missed_timing() {
    let folder = Scratch::new();
    let script = include_str!("vendor_tools.tcl");
    folder.write("tool", format!("#!/usr/bin/env tclsh\n{script}"));
    let tool = folder.path("tool");
    fs::set_permissions(&tool, Permissions::from_mode(0o755)).unwrap();
    let tool = tool.to_str().unwrap();
    for (board, bitstream, lines) in [
        ("basys3", "a b/freecell.bit", BASYS3),
        ("basys3 --video", "a b/freecell.bit", BASYS3),
        ("de10-lite", "a b/freecell.sof", DE10_LITE),
        ("de10-lite --video", "a b/freecell.sof", DE10_LITE),
    ] {
        let build = |slack| {
            let variables = [("VIVADO", tool), ("QUARTUS_SH", tool), ("SLACK", slack)];
            let line = format!("fpga build --json --out 'a b' --board {board}");
            folder.run_with_variables(&line, &variables)
        };
        let built = build("0.2").exits(0).json();
        assert!(built["bitstream"] == bitstream && built["luts"].is_null());
        let pins = folder.read(bitstream);
        assert!(lines.iter().all(|line| pins.contains(line)), "{pins}");
        assert_eq!(pins.contains("video_vsync"), board.contains("--video"));

        // By hand, from another folder, and over an earlier bitstream.
        let by_hand = |slack| folder.tool(&format!("env SLACK={slack} ./tool 'a b/build.tcl'"));
        by_hand("0.2").exits(0);
        by_hand("-0.2").exits(1).says("missed timing");
        assert!(!folder.path(bitstream).exists());
        let variables = "SLACK=0.2 VIVADO=../tool QUARTUS_SH=../tool";
        folder
            .tool(&format!("env {variables} sh 'a b/build.sh'"))
            .exits(0);
        assert_eq!(folder.read(bitstream), pins);
        build("-0.2").exits(2).says("missed timing");
        assert!(!folder.path(bitstream).exists());
    }
}

#[test]
#[ignore = "needs yosys and iverilog"]
fn each_exported_design_passes_its_self_test() {
    for (board, inputs) in [
        (built_in("basys3"), ", .reset(pressed[0])"),
        (with_video("basys3", "vga"), BASYS3_INPUTS),
        (built_in("de10-lite"), ", .reset(!pressed[0])"),
        (with_video("de10-lite", "vga"), TANG_NANO_9K_INPUTS),
    ] {
        let folder = planned(&board);
        let design = yosys_models(&folder, "yosys", "xilinx", ["BUFG"])
            + &folder.read("freecell_top.v")
            + &folder.read("freecellConsole.v");
        let bench = PowerOn {
            board,
            inputs,
            lamps_are_active_low: false,
        };
        bench.passes(&folder, &design);
    }
}

#[test]
#[ignore = "needs yosys"]
fn the_plls_have_the_ports_and_parameters_of_the_vendors_libraries() {
    for (board, library) in [
        ("basys3", "+/xilinx/cells_sim.v +/xilinx/cells_xtra.v"),
        ("de10-lite", "-DNO_CLEARBOX +/intel/common/altpll_bb.v"),
    ] {
        let folder = with_a_stand_in(&with_video(board, "vga"));
        let script = format!(
            "read_verilog -lib {library}; read_verilog freecell_top.v freecellConsole.v; \
             hierarchy -check -top freecell_top"
        );
        folder.tool(&format!("yosys -q -p '{script}'")).exits(0);
    }
}

#[test]
#[ignore = "needs yosys and iverilog"]
fn the_cores_xilinx_netlist_passes_its_testbench() {
    let folder = Scratch::new();
    folder.run("generate").exits(0);
    let script = "read_verilog hdl-out/freecellPlayer.v; \
                  synth_xilinx -top freecellPlayer -flatten -noiopad -noclkbuf; \
                  write_verilog -noattr netlist.v; write_file cells.v +/xilinx/cells_sim.v";
    folder.tool(&format!("yosys -q -p '{script}'")).exits(0);
    let sources = "-DPORTS_ONLY -s tb_freecell testbenches/tb_freecell.v netlist.v cells.v";
    folder
        .tool(&format!("iverilog -o sim.vvp {sources}"))
        .exits(0);
    folder.vvp("+quiet").exits(0).prints("refused, won");
}
