//! The console with video, in other simulators than ours.

use freecell_hdl::circuit::{Buttons, ConsoleConfig, FreecellConsole, TableSize};
use freecell_hdl::emit;
use freecell_hdl::sim::video::{Monitor, VideoConsole};
use rust_hdl_core::prelude::*;

use super::buttons::Player;
use crate::oracle::agree_natively;
use crate::support::command::Scratch;

fn config(buttons: Buttons) -> ConsoleConfig {
    let mut config = ConsoleConfig::default();
    config.video = Some(buttons);
    config.solver = Some(TableSize::OneKilobyte);
    config
}

/// As `frame_bench.v` prints them.
fn pins(console: &VideoConsole) -> String {
    let (signals, [lane_0, lane_1, lane_2]) = (console.signals(), console.tmds());
    let [red, green, blue] = signals.colour.0;
    let [hsync, vsync, de] = [signals.hsync, signals.vsync, signals.de].map(u8::from);
    format!("{red}{green}{blue} {hsync}{vsync}{de} {lane_0:03x} {lane_1:03x} {lane_2:03x}")
}

#[test]
#[ignore = "needs verilator"]
fn a_frame_in_verilator_is_the_native_one() {
    let folder = Scratch::new();
    folder.write("console.v", emit::console_for(&config(Buttons::Three)));
    folder.write("bench.v", include_str!("frame_bench.v"));
    let options =
        "--binary -o sim --top-module frame_bench -MAKEFLAGS 'OPT_FAST=-O1 OPT_GLOBAL=-O0'";
    folder
        .tool(&format!("verilator {options} bench.v console.v"))
        .exits(0);
    let program = folder.path("obj_dir/sim").display().to_string();
    let printed = folder
        .tool(&shlex::try_quote(&program).unwrap())
        .exits(0)
        .stdout;
    let lines = Vec::from_iter(printed.lines().take(Monitor::FRAME_CYCLES));

    let mut player = Player::new(Buttons::Three);
    player.choose();
    player.console.frame().unwrap();
    // The monitor gives a frame as the next one's sync starts.
    let sync = lines.iter().position(|line| &line[5..6] == "0").unwrap();
    for cycle in 0..Monitor::FRAME_CYCLES {
        let line = lines[(sync + cycle) % Monitor::FRAME_CYCLES];
        assert_eq!(line, pins(&player.console), "cycle {cycle}");
        player.console.clock();
    }
}

#[test]
#[ignore = "needs verilator"]
fn the_verilog_is_clean_under_lint_with_any_parts() {
    let folder = Scratch::new();
    let mut configs = Buttons::ALL.map(config).to_vec();
    configs.extend([config(Buttons::Two); 2]);
    (configs[4].solver, configs[5].video) = (None, None);
    configs[5].solver = Some(TableSize::FourKilobytes);
    for config in configs {
        folder.write("console.v", emit::console_for(&config));
        let lint = folder.tool("verilator --lint-only -Wall console.v");
        assert_eq!(lint.exits(0).stderr, "");
    }
}

/// Until the self-test is under way. The picture is too far off for rust-hdl's simulator, so the
/// screen and the controls have tests of their own.
#[test]
#[ignore = "needs iverilog"]
fn rust_hdl_s_own_simulator_and_printer_agree() {
    let circuit = || FreecellConsole::for_config(&config(Buttons::Six));
    let drive = |console: &mut FreecellConsole, _| {
        console.rx.next = true;
        console.bit_time.next = 4.into();
    };
    let trace = agree_natively(circuit(), |it| &mut it.clock, (4400, 97), drive);
    trace.agrees_with_rust_hdl_verilog(&generate_verilog(&circuit()));
}
