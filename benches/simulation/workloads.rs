//! Each circuit that we ship, and some of users', with inputs that keep it at work.

use std::iter::{once, repeat, repeat_n, repeat_with};

use fastrand::Rng;
use freecell_hdl::circuit::*;
use freecell_hdl::netlist::{Netlist, Simulator};
use freecell_hdl::solver::freecell::{Column, Deal, DealNumber, Move, MoveCode, Position};
use freecell_hdl::solver::klondike;
use rust_hdl_core::prelude::Block;

use super::designs::{Cores, Datapath, Machine, Queue};
use crate::support::games::{self, Game};

/// The edges that a core is given to load its deal after a reset.
pub const LOADING: usize = 80;

pub struct Workload {
    pub netlist: Netlist,
    /// The inputs that are driven. The others stay zero.
    pub ports: &'static [&'static str],
    /// The value of each of those inputs, cycle after cycle.
    pub inputs: Vec<u32>,
    /// It is read after every edge.
    pub output: &'static str,
}

/// Makes a workload of about so many cycles.
type Make = fn(usize) -> Workload;

pub const WORKLOADS: [(&str, Make); 18] = [
    ("The core", core),
    ("With reset and status", core_with_options),
    ("Baker's Game", |cycles| {
        family("bakers-game", FreecellPlayer::for_design, cycles)
    }),
    ("Seahaven", |cycles| {
        family("seahaven", FreecellPlayer::wide, cycles)
    }),
    ("Klondike, draw 1", |cycles| klondike(1, false, cycles)),
    ("Draw 3, reset and status", |cycles| {
        klondike(3, true, cycles)
    }),
    ("Wishbone", wishbone),
    ("AXI4-Lite", axi_lite),
    ("The solver", |cycles| solver(TableSize::default(), cycles)),
    ("With the smaller table", |cycles| {
        solver(TableSize::OneKilobyte, cycles)
    }),
    ("The console", |cycles| console(None, None, cycles)),
    ("With the solver", |cycles| {
        console(None, Some(TableSize::OneKilobyte), cycles)
    }),
    ("With video", |cycles| {
        console(Some(Buttons::Six), None, cycles)
    }),
    ("With both", |cycles| {
        console(Some(Buttons::Two), Some(TableSize::OneKilobyte), cycles)
    }),
    ("A machine of 64 states", |cycles| {
        random_bytes(&Machine::default(), cycles)
    }),
    ("A 512-bit datapath", |cycles| {
        random_bytes(&Datapath::default(), cycles)
    }),
    ("A FIFO", |cycles| random_bytes(&Queue::default(), cycles)),
    ("16 cores", cores),
];

impl Workload {
    fn new<const N: usize>(
        block: &impl Block,
        ports: &'static [&'static str; N],
        inputs: impl IntoIterator<Item = [u32; N]>,
        output: &'static str,
    ) -> Self {
        Self {
            netlist: Netlist::lower(block, "top").unwrap(),
            ports,
            inputs: inputs.into_iter().flatten().collect(),
            output,
        }
    }

    /// `drive` sees the circuit before each edge, as a bus master does.
    fn reacting<const N: usize>(
        block: &impl Block,
        ports: &'static [&'static str; N],
        (cycles, output): (usize, &'static str),
        mut drive: impl FnMut(usize, &dyn Fn(&str) -> bool) -> [u32; N],
    ) -> Self {
        let mut workload = Self::new(block, ports, [], output);
        let mut circuit = Simulator::new(&workload.netlist);
        let ports = ports.map(|port| circuit.input(port).unwrap());
        for cycle in 0..cycles {
            let values = drive(cycle, &|path| circuit.get(circuit.wire(path).unwrap()) == 1);
            (ports.iter().zip(values)).for_each(|(&port, value)| circuit.set(port, value.into()));
            circuit.clock();
            workload.inputs.extend(values);
        }
        workload
    }
}

/// Half of a win, then random moves of which two in five are legal, and then the rest of a win.
/// Each legal one can be taken back, so the game never comes to a stand.
fn lively_moves<C: PortCode>(start: &Position, cycles: usize) -> Vec<C> {
    let mut random = Rng::with_seed(1);
    let (mut moves, mut position) = (games::solution(start), start.clone());
    let can_be_taken_back = |position: &Position, step: Move| {
        let (mut after, mut back) = (position.clone(), step);
        (back.source, back.dest) = (step.dest, step.source);
        after.play(step).is_ok() && after.check(back).is_ok()
    };
    let (half, mut made) = (moves.len() / 2, 0);
    while made < half || !(position.legal_moves()).any(|it| can_be_taken_back(&position, it)) {
        _ = position.play(moves[made]);
        made += 1;
    }
    moves.truncate(made);
    for _ in 0..cycles {
        let is_legal = random.u8(..5) < 2;
        let is_wanted = |&step: &Move| match is_legal {
            true => can_be_taken_back(&position, step),
            false => position.check(step).is_err(),
        };
        let mut drawn =
            repeat_with(|| C::from_ports(random.u16(..1 << (2 * C::BITS))).into()).take(1_000_000);
        let step = drawn
            .find(is_wanted)
            .expect("the position has room to move");
        _ = position.play(step);
        moves.push(step);
    }
    moves.extend(games::solution(&position));
    moves.into_iter().map(C::from).collect()
}

pub fn lively_game(cycles: usize) -> Game {
    let start = games::deal(8321);
    let stream = lively_moves(&start, cycles);
    Game { start, stream }
}

fn halves(code: u8) -> [u32; 2] {
    [code >> 4, code & 15].map(u32::from)
}

fn after_reset(codes: impl Iterator<Item = u8>) -> impl Iterator<Item = [u32; 3]> {
    let moves = repeat_n(0xff, LOADING).chain(codes).map(halves);
    once([1, 15, 15]).chain(moves.map(|[source, dest]| [0, source, dest]))
}

fn core(cycles: usize) -> Workload {
    let game = lively_game(cycles);
    let inputs = game.stream.iter().map(|code| halves(code.0));
    Workload::new(
        &FreecellPlayer::new(&game.start),
        &["source", "dest"],
        inputs,
        "win",
    )
}

fn core_with_options(cycles: usize) -> Workload {
    let (game, mut config) = (lively_game(cycles), CoreConfig::default());
    (config.reset, config.status) = (true, true);
    let core = FreecellPlayer::for_design(&CoreDesign::new(game.deal(), config).unwrap());
    let inputs = after_reset(game.stream.iter().map(|code| code.0));
    Workload::new(&core, &["reset", "source", "dest"], inputs, "reason")
}

fn family<C: PortCode, B: Block>(
    game: &str,
    core: fn(&CoreDesign<Family<C>>) -> B,
    cycles: usize,
) -> Workload {
    let deal = Deal::Numbered(DealNumber::new(2).unwrap());
    let design =
        CoreDesign::with_ports(deal, CoreConfig::for_rules(game.parse().unwrap())).unwrap();
    let ports = |code: C| [code.ports() >> C::BITS, code.ports() % (1 << C::BITS)].map(u32::from);
    let inputs = lively_moves(design.start(), cycles).into_iter().map(ports);
    Workload::new(&core(&design), &["source", "dest"], inputs, "win")
}

/// The start of a win, then draws round and round the talon, and then the rest of a win. Three moves
/// in five are random ones that are refused.
fn klondike(draw: u8, has_options: bool, cycles: usize) -> Workload {
    let (mut deal, mut config) = (klondike::Deal::from(1), KlondikeConfig::default());
    deal.game.rules.draw = draw.try_into().unwrap();
    (config.reset, config.status) = (has_options, has_options);
    let design = CoreDesign::klondike(deal, config).unwrap();
    let (mut random, mut position) = (Rng::with_seed(1), design.start().clone());
    let solve = |from: &_| klondike::Solver::new(klondike::Mode::Fast).solve(from);
    let (win, mut codes) = (solve(&position).win().unwrap().to_vec(), Vec::new());
    let draws = repeat_n(klondike::Move::Draw, 2 * cycles / 5);
    for step in win[..win.len() / 4].iter().copied().chain(draws) {
        while random.u8(..5) >= 2 {
            let mut drawn = repeat_with(|| KlondikeCode(random.u8(..)));
            codes.extend(drawn.find(|code| code.refusal(&position).is_some()));
        }
        position.play(step).unwrap();
        codes.push(step.into());
    }
    codes.extend(
        solve(&position)
            .win()
            .unwrap()
            .iter()
            .map(|&it| KlondikeCode::from(it)),
    );
    let (core, codes) = (
        KlondikePlayer::for_design(&design),
        codes.iter().map(|code| code.0),
    );
    match has_options {
        true => Workload::new(
            &core,
            &["reset", "source", "dest"],
            after_reset(codes),
            "reason",
        ),
        false => Workload::new(&core, &["source", "dest"], codes.map(halves), "win"),
    }
}

/// Each move is written to `MOVE`, and `STATUS` is read. After every eighth, `UNDO` is written.
fn accesses(game: &Game) -> impl Iterator<Item = (u32, Option<u32>)> {
    game.stream.iter().enumerate().flat_map(|(number, code)| {
        let undo = number.is_multiple_of(8).then_some((0x0c, Some(0)));
        [(0x08, Some(code.0.into())), (0x04, None)]
            .into_iter()
            .chain(undo)
    })
}

fn wishbone(cycles: usize) -> Workload {
    const PORTS: &[&str; 7] = &[
        "reset", "wb_cyc", "wb_stb", "wb_sel", "wb_we", "wb_adr", "wb_dat_w",
    ];
    let game = lively_game(cycles / 8);
    let mut accesses = accesses(&game).peekable();
    let block = FreecellWishbone::new(&game.start);
    Workload::reacting(&block, PORTS, (cycles, "wb_dat_r"), |cycle, is_high| {
        let (address, data) = accesses.peek().copied().unwrap_or_default();
        accesses.next_if(|_| is_high("wb_ack"));
        [
            (cycle == 0).into(),
            1,
            1,
            15,
            data.is_some().into(),
            address,
            data.unwrap_or(0),
        ]
    })
}

fn axi_lite(cycles: usize) -> Workload {
    const PORTS: &[&str; 10] = &[
        "reset",
        "s_axi_bready",
        "s_axi_rready",
        "s_axi_wstrb",
        "s_axi_awvalid",
        "s_axi_wvalid",
        "s_axi_arvalid",
        "s_axi_awaddr",
        "s_axi_araddr",
        "s_axi_wdata",
    ];
    let game = lively_game(cycles / 8);
    let (mut accesses, mut is_taken) = (accesses(&game).peekable(), false);
    let block = FreecellAxiLite::new(&game.start);
    Workload::reacting(&block, PORTS, (cycles, "s_axi_rdata"), |cycle, is_high| {
        let (address, data) = accesses.peek().copied().unwrap_or_default();
        let [writes, reads] = [data.is_some(), data.is_none()].map(|it| u32::from(it && !is_taken));
        is_taken |= is_high("s_axi_awready") || is_high("s_axi_arready");
        if is_high("s_axi_bvalid") || is_high("s_axi_rvalid") {
            (_, is_taken) = (accesses.next(), false);
        }
        [
            (cycle == 0).into(),
            1,
            1,
            15,
            writes,
            writes,
            reads,
            address,
            address,
            data.unwrap_or(0),
        ]
    })
}

/// It searches deal after deal, and gives out each win.
fn solver(table: TableSize, cycles: usize) -> Workload {
    const PORTS: &[&str; 7] = &[
        "move_ready",
        "cells",
        "budget",
        "start",
        "load",
        "card",
        "place",
    ];
    let mut orders = (1..).map(games::deal).flat_map(|deal| {
        let cards = Column::all().flat_map(|column| {
            let load = move |card: &freecell_hdl::solver::Card| {
                [0, 1, card.code().into(), column.index() as u32]
            };
            deal.column(column).iter().map(load)
        });
        Vec::from_iter(cards.chain([[1, 0, 0, 0]]))
    });
    let block = FreecellSolver::new(table);
    Workload::reacting(&block, PORTS, (cycles, "searching"), |_, is_high| {
        let order = (is_high("ready") && !is_high("move_valid")).then(|| orders.next());
        let [start, load, card, place] = order.flatten().unwrap_or_default();
        [1, 4, 100_000, start, load, card, place]
    })
}

/// It deals, plays, shows and tests itself, and asks any solver for a hint. A bit takes four cycles.
fn console(video: Option<Buttons>, solver: Option<TableSize>, cycles: usize) -> Workload {
    let mut config = ConsoleConfig::default();
    (config.video, config.solver) = (video, solver);
    let typed =
        "deal 617\r83 8a 83 81 8b 8h b8 2b 2c 28 78 c8\ru\ru\rshow\rtest\r".repeat(4) + "hint\r";
    let frame =
        |byte: u8| (0..40).map(move |cycle| (0x200 | u32::from(byte) << 1) >> (cycle / 4) & 1);
    let levels = repeat_n(1, 4096)
        .chain(typed.bytes().flat_map(frame))
        .chain(repeat(1));
    // It says nothing until its self-test is over.
    let inputs = levels.take(cycles.max(15_000)).map(|level| [4, level]);
    let output = video.map_or("tx", |_| "tmds_blue");
    Workload::new(
        &FreecellConsole::for_config(&config),
        &["bit_time", "rx"],
        inputs,
        output,
    )
}

fn random_bytes(block: &impl Block, cycles: usize) -> Workload {
    let mut random = Rng::with_seed(1);
    Workload::new(
        block,
        &["data"],
        repeat_with(|| [random.u32(..256)]).take(cycles),
        "result",
    )
}

fn cores(cycles: usize) -> Workload {
    let game = lively_game(cycles / 16);
    let codes = game.stream.iter().chain(repeat_n(&MoveCode::IDLE, 20));
    let block = Cores::new(|| FreecellPlayer::new(&game.start));
    Workload::new(
        &block,
        &["data"],
        codes.map(|code| [code.0.into()]),
        "result",
    )
}
