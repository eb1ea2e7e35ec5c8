//! The registers against the software rules, in the netlist's simulator.

use fastrand::Rng;
use freecell_hdl::circuit::FreecellWishbone;
use freecell_hdl::netlist::{Netlist, Simulator};
use freecell_hdl::solver::freecell::{CellCount, MoveCode, Position};

use super::script::*;
use crate::support::command::Scratch;
use crate::support::games;

struct Master(Simulator);

impl Master {
    fn new(start: &Position) -> Self {
        let netlist = Netlist::lower(&FreecellWishbone::new(start), "top").unwrap();
        let mut master = Self(Simulator::new(&netlist));
        master.reset();
        master
    }

    fn poke<const N: usize>(&mut self, values: [(&str, u32); N]) {
        for (port, value) in values {
            self.0.poke(port, value).unwrap();
        }
    }

    fn clock(&mut self, cycles: usize) {
        (0..cycles).for_each(|_| self.0.clock());
    }

    fn reset(&mut self) {
        self.poke([("reset", 1)]);
        self.clock(1);
        self.poke([("reset", 0), ("wb_stb", 0), ("wb_sel", 0xf)]);
    }

    fn offer(&mut self, is_write: bool, address: u32, value: u32) {
        self.poke([("wb_cyc", 1), ("wb_stb", 1), ("wb_we", is_write.into())]);
        self.poke([("wb_adr", address), ("wb_dat_w", value)]);
    }

    /// Gives the data, and the edges up to the one that sees `wb_ack`.
    fn access(&mut self, is_write: bool, address: u32, value: u32) -> (u32, usize) {
        self.offer(is_write, address, value);
        let ack = self.0.wire("wb_ack").unwrap();
        self.0.settle();
        for edges in 1..4000 {
            if self.0.get(ack) == 1 {
                let data = self.0.peek("wb_dat_r").unwrap();
                self.clock(1);
                self.poke([("wb_stb", 0)]);
                return (data, edges);
            }
            self.clock(1);
            self.0.settle();
        }
        panic!("no answer from {address:#x}");
    }

    fn read(&mut self, address: u32) -> u32 {
        self.access(false, address, u32::MAX).0
    }

    fn run(&mut self, script: &Script) {
        for (at, step) in script.steps.iter().enumerate() {
            let (data, _) = self.access(step.is_write, step.address, step.value);
            assert!(
                step.is_write || data & !step.unspecified == step.value,
                "step {at}: {step:x?} gave {data:#x}"
            );
        }
    }
}

fn check(start: &Position, build: impl FnOnce(&mut Script)) {
    let mut script = Script::new(start);
    build(&mut script);
    script.check_table();
    Master::new(start).run(&script);
}

#[test]
fn every_register_follows_the_rules() {
    Master::new(&games::deal(8321)).run(&tour());
}

#[test]
fn a_reset_lays_out_any_board() {
    let starts = [
        games::one_column().start,
        games::deal(6_000_000_000),
        mid_game(),
    ];
    starts.iter().for_each(|start| check(start, |_| {}));
}

#[test]
fn random_moves_and_undos_follow_the_rules() {
    for seed in 0..4 {
        let (game, mut random) = (games::random(seed, 200), Rng::with_seed(seed));
        check(&game.start, |script| {
            for &step in &game.stream {
                script.play(step);
                match random.u8(..40) {
                    0 => script.check_table(),
                    1..5 => {
                        script.undo();
                        script.play(step);
                    }
                    _ => {}
                }
            }
            (0..100).for_each(|_| script.undo());
        });
    }
}

#[test]
fn a_missing_cell_is_full_and_empty_even_after_a_new_deal() {
    for cells in (0..4).filter_map(CellCount::new) {
        check(&games::deal(1).with_cells(cells).unwrap(), |script| {
            for number in [2, 3] {
                let moves = [0x08, 0x19, 0x2a, 0x3b, 0xb8, 0xac, 0x9b];
                moves.iter().for_each(|&code| script.play(MoveCode(code)));
                script.check_table();
                script.undo();
                script.deal(number);
            }
        });
    }
}

#[test]
fn generate_gives_the_peripheral_the_core_s_name_and_cells() {
    let folder = Scratch::new();
    let registers = |options: &str, name: &str| {
        let line = format!("generate --moves - --bus wishbone {options}");
        folder.run(&line).exits(0);
        let verilog = folder.read(&format!("hdl-out/{name}.v"));
        assert!(verilog.contains(&format!("module {name} (")));
        [9, 10].map(|place| verilog.contains(&format!("exposed_{place}")))
    };
    assert_eq!(registers("", "freecellWishbone"), [true, true]);
    assert_eq!(
        registers("--cells 2 --name judge", "judgeWishbone"),
        [true, false]
    );
    folder
        .run("generate --moves - --bus wishbone --check")
        .exits(0);
}

#[test]
fn the_count_outlasts_the_history() {
    check(&games::deal(1), |script| {
        let moves = [0x08].into_iter().chain([0x89, 0x98].repeat(150));
        moves.for_each(|code| script.play(MoveCode(code)));
        (0..258).for_each(|_| script.undo());
    });
}

#[test]
fn deals_match_the_software_and_other_numbers_are_ignored() {
    check(&mid_game(), |script| {
        for number in (0..31).map(|bit| 1 << bit) {
            script.deal(number);
            script.check_table();
        }
        script.play(MoveCode(0x08));
        for number in [0, 1 << 31, (1 << 31) + 1, u32::MAX] {
            script.write(DEAL, number);
        }
    });
}

#[test]
fn placing_a_card_ends_the_history_and_the_count() {
    let mut master = Master::new(&games::deal(1));
    master.access(true, MOVE, 0x08);
    master.access(true, PLACE, 0x2d09);
    assert_eq!(
        [COUNT, STATUS, EXPOSED + 4 * 9].map(|it| master.read(it)),
        [0, 0, 0x2d]
    );
    master.access(true, UNDO, 0);
    assert_eq!(master.read(STATUS), 0x70);
}

#[test]
fn bytes_that_are_not_selected_count_as_zero() {
    let mut master = Master::new(&games::deal(1));
    for (lanes, address, value) in [(0b0101, DEAL, 0xff01_ff02), (0, CLEAR, 0)] {
        master.poke([("wb_sel", lanes)]);
        master.access(true, address, value);
    }
    let mut script = Script::new(&games::deal(0x0001_0002));
    script.check_table();
    master.run(&script);
}

#[test]
fn each_access_takes_the_edges_that_the_manual_gives() {
    let mut master = Master::new(&games::deal(8321));
    assert_eq!(master.access(false, ID, 0), (ID_VALUE, 4));
    assert_eq!(master.access(false, STATUS, 0), (BUSY, 4));
    let accesses = [
        (false, COUNT, 0),
        (false, COUNT, 0),
        (true, MOVE, 0x0c),
        (true, UNDO, 0),
        (false, EXPOSED, 0),
        (true, PLACE, 0),
        (true, CLEAR, 0),
        (false, 0x20, 0),
        (true, DEAL, 1),
        (false, COUNT, 0),
    ];
    let edges =
        accesses.map(|(is_write, address, value)| master.access(is_write, address, value).1);
    assert_eq!(edges, [789, 4, 6, 8, 6, 6, 4, 485, 4, 2927]);
}

#[test]
fn a_reset_at_any_moment_brings_the_deal_back() {
    let mut opening = Script::new(&mid_game());
    opening.undo();
    opening.check_table();
    let mut master = Master::new(&mid_game());
    master.run(&opening);
    let short = [MOVE, UNDO, PLACE].map(|address| (address, 0..12));
    let cases = short.into_iter().chain([(DEAL, 0..6), (DEAL, 600..650)]);
    let step = games::solution(&mid_game())[0];
    for (address, cycles) in cases.flat_map(|(it, cycles)| cycles.map(move |n| (it, n))) {
        if address == UNDO {
            master.access(true, MOVE, MoveCode::from(step).0.into());
        }
        master.offer(true, address, 0x100 | u32::from(MoveCode::from(step).0));
        master.clock(cycles);
        master.reset();
        master.run(&opening);
    }
}

#[test]
fn an_access_that_is_given_up_does_not_answer_the_next() {
    let mut master = Master::new(&games::deal(1));
    master.read(COUNT);
    for cycles in 0..10 {
        master.offer(false, EXPOSED, 0);
        master.clock(cycles);
        master.poke([("wb_cyc", 0)]);
        master.clock(1);
        assert_eq!(master.read(ID), ID_VALUE, "after {cycles} cycles");
    }
}
