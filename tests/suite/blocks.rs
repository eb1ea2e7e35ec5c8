//! The public blocks in rust-hdl's own simulator, the netlist's and Icarus, cycle by cycle.

use crate::oracle::{Trace, Unknowns, agree_natively};
use crate::support::games::{self, Game};
use freecell_hdl::circuit::{CoreConfig, CoreDesign, FreecellConsole, FreecellPlayer};
use freecell_hdl::prelude::*;
use freecell_hdl::solver::freecell::{CellCount, MoveCode};
use rust_hdl_widgets::prelude::*;

/// A user's block, with rust-hdl's own flip-flops on each side of a core.
#[derive(LogicBlock)]
struct Registered {
    clock: Signal<In, Clock>,
    code: Signal<In, Bits<8>>,
    win: Signal<Out, Bit>,
    held_code: DFF<Bits<8>>,
    held_win: DFF<Bit>,
    core: FreecellPlayer,
}

impl Logic for Registered {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, held_code, held_win);
        clock!(self, clock, core);
        self.held_code.d.next = self.code.val();
        self.core.source.next = self.held_code.q.val().get_bits::<4>(4);
        self.core.dest.next = self.held_code.q.val().get_bits::<4>(0);
        self.held_win.d.next = self.core.win.val();
        self.win.next = self.held_win.q.val();
    }
}

fn registered(game: &Game) -> Registered {
    let mut block = Registered {
        clock: Signal::default(),
        code: Signal::default(),
        win: Signal::default(),
        held_code: DFF::default(),
        held_win: DFF::default(),
        core: FreecellPlayer::new(&game.start),
    };
    block.connect_all();
    block
}

/// The game, and the idle cycles that bring its last move's result out.
fn core_trace(game: &Game, wins: bool) -> Trace {
    let cycles = game.stream.len() + 3;
    let drive = |block: &mut Registered, cycle| {
        let code: &MoveCode = game.stream.get(cycle).unwrap_or(&MoveCode::IDLE);
        block.code.next = code.0.to_bits();
        assert!(cycle + 1 < cycles || block.win.val() == wins);
    };
    agree_natively(registered(game), |it| &mut it.clock, (cycles, 1), drive)
}

fn core_games() -> [(Game, bool); 2] {
    [
        (games::generated(8321), true),
        (games::random(7, 300), false),
    ]
}

fn with_every_option() -> FreecellPlayer {
    let mut config = CoreConfig::default();
    (config.reset, config.status, config.cells) = (true, true, CellCount::new(2).unwrap());
    FreecellPlayer::for_design(&CoreDesign::new("1".parse().unwrap(), config).unwrap())
}

/// Random moves, with a reset at the start, in the middle of loading, and in the middle of play.
fn options_trace() -> Trace {
    let mut random = fastrand::Rng::with_seed(1);
    let drive = |core: &mut FreecellPlayer, cycle| {
        core.source.next = random.u8(..16).to_bits();
        core.dest.next = random.u8(..16).to_bits();
        core.reset.next = [0, 30, 300].contains(&cycle);
        assert!(cycle != 300 || core.ready.val());
    };
    agree_natively(with_every_option(), |it| &mut it.clock, (450, 1), drive)
}

/// The self-test, a move, an undo and a reset.
fn console_trace() -> Trace {
    const TYPING: usize = 4200;
    const RESET: usize = 19_000;
    let frames = b"1h\ru\r".map(|byte| 0x200 | u32::from(byte) << 1);
    let drive = |console: &mut FreecellConsole, cycle: usize| {
        let bit = cycle.wrapping_sub(TYPING) / 4;
        console.rx.next = (frames.get(bit / 10)).is_none_or(|frame| frame >> (bit % 10) & 1 == 1);
        console.bit_time.next = 4.into();
        console.reset.next = cycle == RESET;
        assert!(cycle != RESET || console.passed.val());
    };
    let (console, cycles) = (FreecellConsole::new(), (RESET + 10, 97));
    agree_natively(console, |it| &mut it.clock, cycles, drive)
}

#[test]
fn the_core_s_netlist_is_its_rust() {
    for (game, wins) in core_games() {
        core_trace(&game, wins);
    }
    options_trace();
}

#[test]
fn the_console_s_netlist_is_its_rust() {
    console_trace();
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_core_s_verilog_from_either_printer_is_its_rust() {
    for (game, wins) in core_games() {
        let trace = core_trace(&game, wins);
        trace.agrees_in_verilog(Unknowns::Inside);
        trace.agrees_with_rust_hdl_verilog(&generate_verilog(&registered(&game)));
    }
    // rust-hdl's printer keeps the power-on values, so there is no `x` before the first reset.
    options_trace().agrees_with_rust_hdl_verilog(&generate_verilog(&with_every_option()));
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_console_s_verilog_from_either_printer_is_its_rust() {
    let trace = console_trace();
    trace.agrees_in_verilog(Unknowns::Inside);
    trace.agrees_with_rust_hdl_verilog(&generate_verilog(&FreecellConsole::new()));
}

#[test]
fn the_walk_through_quotes_its_example() {
    let page = include_str!("../../docs/first-block.md");
    let quotations = Vec::from_iter(page.split("```").filter_map(|it| it.strip_prefix("rust")));
    let example = include_str!("../../examples/first_block.rs");
    assert!(quotations.len() == 3 && quotations.iter().all(|it| example.contains(it)));
}
