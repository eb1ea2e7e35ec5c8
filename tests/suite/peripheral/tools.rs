//! What `generate --bus` writes, in cocotb, FuseSoC, a C compiler, a LiteX SoC and the iCE40 flow.

use std::path::PathBuf;

use freecell_hdl::fpga::CoreFigures;
use freecell_hdl::solver::freecell::MoveCode;
use serde_json::{Value, json};

use super::script::{Script, tour};
use crate::support::command::Scratch;
use crate::support::games;

const HEADER: &str = "hdl-out/freecell_regs.h";
const BUSES: [(&str, &str); 2] = [
    ("wishbone", "freecellWishbone"),
    ("axi-lite", "freecellAxiLite"),
];

fn generated(bus: &str) -> Scratch {
    let folder = Scratch::new();
    let run = folder.run(&format!("generate --bus {bus}"));
    run.exits(0).prints("freecell_regs.h");
    folder
}

#[test]
fn generate_checks_the_peripheral_and_knows_its_buses() {
    let folder = generated("wishbone");
    folder.run("generate --bus wishbone --check").exits(0);
    let other = folder.run("generate --bus axi-lite --check");
    other.exits(1).prints("freecellAxiLite.v");
    folder
        .run("generate --bus apb")
        .exits(2)
        .says("wishbone, axi-lite");
}

#[test]
fn the_commands_in_the_peripheral_and_its_header_make_them_again() {
    let folder = Scratch::new();
    let options = "--game bakers-game --name judge --status --cells 3 --bus axi-lite";
    folder.write("opening", "1a");
    let run = folder.run(&format!("generate 2 {options} --moves opening"));
    run.exits(0);
    for (path, count) in [("hdl-out/judgeAxiLite.v", 1), (HEADER, 2)] {
        let text = folder.read(path);
        let command = |line| str::strip_prefix(line, "//     freecell-hdl ");
        let commands = Vec::from_iter(text.lines().filter_map(command));
        assert_eq!(commands.len(), count, "{path}");
        for command in commands {
            let again = Scratch::new();
            again.write("opening", "1a");
            again.run(&format!("{command} --moves opening")).exits(0);
            assert_eq!(again.read(path), text, "{command}");
        }
    }
}

#[test]
fn the_fusesoc_core_lists_the_peripherals_that_are_there() {
    let folder = generated("wishbone");
    let lists = |path| folder.read("freecell.core").contains(path);
    assert!(lists("hdl-out/freecellWishbone.v") && lists(HEADER) && !lists("AxiLite"));
    folder.run("generate --bus axi-lite").exits(0);
    assert!(lists("hdl-out/freecellWishbone.v") && lists("hdl-out/freecellAxiLite.v"));
    folder.run("generate --bus wishbone --check").exits(0);
    folder.run("generate --cells 5").exits(0);
    assert!(lists("hdl-out/freecellWishbone.v"));

    std::fs::remove_file(folder.path("hdl-out/freecellWishbone.v")).unwrap();
    folder.write("hdl-out/freecellAxiLite.v", "// The user's own.");
    folder.run("generate").exits(0);
    assert!(!lists("Wishbone") && !lists("AxiLite") && !lists(HEADER));
}

#[test]
#[ignore = "needs fusesoc and verilator"]
fn each_bus_is_clean_in_lint_and_serves_a_core_that_depends_on_it() {
    let folder = generated("wishbone");
    folder.run("generate --bus axi-lite").exits(0);
    for target in ["lint_wishbone", "lint_axi_lite"] {
        folder.fusesoc(target, "freecell").exits(0);
    }
    let user = "CAPI=2:
name: freecell-hdl:cores:user:1
filesets: {all: {depend: ['freecell-hdl:cores:freecell']}}
targets:
  lint: {filesets: [all], toplevel: freecellWishbone, flow: lint, flow_options: {tool: verilator}}
";
    folder.write("user.core", user);
    folder.fusesoc("lint", "user").exits(0);
    let is_exported =
        |path: &PathBuf| path.starts_with(folder.path("build")) && path.ends_with(HEADER);
    assert!(folder.contents().keys().any(is_exported));
}

#[test]
#[ignore = "needs iverilog, and cocotb with its bus masters in the Python that PYTHON3 names"]
fn each_bus_serves_a_master_that_others_wrote() {
    let scripts = json!({"tour": tour().steps, "opening": opening().steps});
    // One of the tests is for AXI's separate channels.
    for ((bus, top), passes) in BUSES.into_iter().zip([3, 4]) {
        let folder = generated(bus);
        folder.write("scripts.json", scripts.to_string());
        folder.write("masters.py", include_str!("masters.py"));
        let run = folder.tool(&format!("python3 masters.py {top}"));
        run.exits(0).prints(&format!("PASS={passes} FAIL=0"));
    }
}

fn opening() -> Script {
    let mut script = Script::new(&games::deal(8321));
    script.play(MoveCode(0x0c));
    script
}

#[test]
#[ignore = "needs iverilog, and cocotb with cocotbext-axi in the Python that PYTHON3 names"]
fn the_cocotb_example_wins() {
    let folder = generated("axi-lite");
    folder.write(
        "example.py",
        include_str!("../../../examples/cocotb/test_freecell.py"),
    );
    let run = folder.tool("python3 example.py .");
    run.exits(0).prints("TESTS=2 PASS=2");
}

#[test]
#[ignore = "needs cc and g++"]
fn the_header_is_clean_c_and_c_plus_plus() {
    let folder = generated("wishbone");
    folder.write("header.c", include_str!("header.c"));
    let warnings = "-Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -pedantic -Werror";
    for compiler in [
        "cc -std=c99",
        "g++ -std=c++11",
        "g++ -std=c++20 -Wold-style-cast",
    ] {
        let compile = format!("{compiler} {warnings} -O2 -Ihdl-out -o header header.c");
        folder.tool(&compile).exits(0);
        folder.tool("env ./header").exits(0);
    }
}

#[test]
#[ignore = "needs iverilog, riscv64-unknown-elf-gcc, and LiteX in the Python that PYTHON3 names"]
fn the_litex_example_deals_and_wins_and_fails_without_a_win() {
    let folder = generated("wishbone");
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/litex/soc.py");
    let play = |win: &Value| {
        folder.write("win.json", win.to_string());
        folder.tool(&format!("python3 {} .", shlex::try_quote(example).unwrap()))
    };
    let mut win = folder.run("solve 617 --json").exits(0).json();
    let board = folder.run("show 617").exits(0).stdout;
    let columns = &board[board.find("1: ").unwrap()..];
    play(&win).exits(0).prints(&format!("{columns}Won.\n"));

    let moves = win["moves"].as_str().unwrap().to_owned();
    for (moves, fault) in [
        (moves.rsplit_once(' ').unwrap().0, "The moves do not win"),
        ("1h", "A move was refused"),
    ] {
        win["moves"] = moves.into();
        play(&win).exits(1).prints(fault);
    }
}

#[test]
#[ignore = "needs yosys and nextpnr-ice40"]
fn each_bus_fits_700_luts_at_82_mhz() {
    for (bus, top) in BUSES {
        let verilog = generated(bus).read(&format!("hdl-out/{top}.v"));
        let figures = CoreFigures::measure(&verilog, top).unwrap();
        println!("{top}: {figures:?}");
        assert!(figures.luts <= 700 && figures.fmax_mhz >= 82.0);
        // The links, the history and the deck. A fourth would be a ROM, with power-on contents.
        assert_eq!(figures.block_rams, 3);
    }
}
