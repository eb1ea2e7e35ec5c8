//! Works the solver's ports as a user's design would, and keeps what went in and came out.

use fastrand::Rng;
use freecell_hdl::circuit::{FreecellSolver, TableSize};
use freecell_hdl::netlist::{Input, Netlist, Simulator, Wire};
use freecell_hdl::solver::Suit;
use freecell_hdl::solver::freecell::{Cell, Column, Move, MoveCode, Position};

pub const TABLES: [TableSize; 2] = [TableSize::OneKilobyte, TableSize::FourKilobytes];

/// In the order of the fields of [`Inputs`], with their widths.
pub const INPUTS: [(&str, usize); 8] = [
    ("reset", 1),
    ("load", 1),
    ("card", 6),
    ("place", 4),
    ("start", 1),
    ("cells", 3),
    ("budget", 32),
    ("move_ready", 1),
];

/// The outputs, and the registers that show where the search is. None is wider than 16 bits.
pub const WATCHED: [&str; 13] = [
    "ready",
    "searching",
    "found",
    "gave_up",
    "move_valid",
    "source",
    "dest",
    "last",
    "control.phase.q",
    "control.dead_ends.q",
    "trail.top.q",
    "visited.hash.q",
    "visited.sweep.q",
];

#[derive(Clone, Copy, Default)]
pub struct Inputs {
    pub reset: bool,
    pub load: bool,
    pub card: u8,
    pub place: u8,
    pub start: bool,
    pub cells: u8,
    pub budget: u32,
    pub move_ready: bool,
}

impl Inputs {
    pub fn values(self) -> [u64; INPUTS.len()] {
        [
            self.reset.into(),
            self.load.into(),
            self.card.into(),
            self.place.into(),
            self.start.into(),
            self.cells.into(),
            self.budget.into(),
            self.move_ready.into(),
        ]
    }
}

#[derive(Clone)]
pub struct Bench {
    simulator: Simulator,
    inputs: [Input; INPUTS.len()],
    watched: [Wire; WATCHED.len()],
    /// The inputs at each edge, and what was watched after it.
    pub edges: Vec<(Inputs, [u64; WATCHED.len()])>,
    random: Rng,
}

pub fn netlist(table: TableSize) -> Netlist {
    Netlist::lower(&FreecellSolver::new(table), "freecellSolver").unwrap()
}

impl Bench {
    pub fn new(table: TableSize) -> Self {
        let simulator = Simulator::new(&netlist(table));
        Self {
            inputs: INPUTS.map(|(name, _)| simulator.input(name).unwrap()),
            watched: WATCHED.map(|name| simulator.wire(name).unwrap()),
            simulator,
            edges: Vec::new(),
            random: Rng::with_seed(1),
        }
    }

    /// What a signal was after each edge.
    pub fn history(&self, name: &str) -> impl Iterator<Item = u64> {
        let at = index(name);
        self.edges.iter().map(move |edge| edge.1[at])
    }

    pub fn get(&self, name: &str) -> u64 {
        self.simulator.get(self.watched[index(name)])
    }

    pub fn clock(&mut self, inputs: Inputs) {
        for (input, value) in self.inputs.into_iter().zip(inputs.values()) {
            self.simulator.set(input, value);
        }
        self.simulator.clock();
        let shown = self.watched.map(|wire| self.simulator.get(wire));
        self.edges.push((inputs, shown));
    }

    /// Inputs that must make no difference while `ready` is low.
    fn noise(&mut self) -> Inputs {
        Inputs {
            load: self.random.bool(),
            card: self.random.u8(..64),
            place: self.random.u8(..16),
            start: self.random.bool(),
            move_ready: self.random.bool(),
            ..Inputs::default()
        }
    }

    pub fn reset(&mut self) {
        let mut inputs = self.noise();
        inputs.reset = true;
        self.clock(inputs);
    }

    fn when_ready(&mut self, order: Inputs) {
        for waited in 0.. {
            if self.get("ready") == 1 {
                break;
            }
            assert!(waited < 16);
            let inputs = self.noise();
            self.clock(inputs);
        }
        self.clock(order);
    }

    /// Home comes first, and the columns row by row. An empty place is given as a card of rank 0.
    pub fn load(&mut self, position: &Position) {
        let top = |suit: Suit| (suit.index() as u8) << 4 | position.cards_home(suit);
        let mut cards = Vec::from(Suit::ALL.map(|suit| (top(suit), self.random.u8(12..16))));
        for (cell, place) in Cell::all().zip(8..) {
            cards.push((position.cell(cell).map_or(0, |it| it.code()), place));
        }
        let height = Column::all().map(|it| position.column(it).len()).max();
        for row in 0..height.unwrap() {
            for (column, place) in Column::all().zip(0..) {
                let card = position.column(column).get(row);
                cards.push((card.map_or(0, |it| it.code()), place));
            }
        }
        for (card, place) in cards {
            self.when_ready(Inputs {
                load: true,
                card,
                place,
                ..Inputs::default()
            });
        }
    }

    /// Gives the cycles for which `searching` was high.
    pub fn search(&mut self, budget: u32) -> u32 {
        let held = |inputs| Inputs {
            cells: 4,
            budget,
            ..inputs
        };
        let start = Inputs {
            start: true,
            ..Inputs::default()
        };
        self.when_ready(held(start));
        let mut cycles = 0;
        while self.get("searching") == 1 {
            let others = ["ready", "found", "gave_up", "move_valid"];
            assert_eq!(others.map(|it| self.get(it)), [0; 4]);
            let inputs = self.noise();
            self.clock(held(inputs));
            cycles += 1;
        }
        assert_eq!(self.get("found") + self.get("gave_up"), 1);
        cycles
    }

    /// Takes the moves with pauses, and then sees that nothing more happens.
    pub fn answer(&mut self) -> Option<Vec<Move>> {
        let status = |bench: &Self| ["found", "gave_up", "ready"].map(|it| bench.get(it));
        let (before, mut moves) = (status(self), Vec::new());
        while self.get("move_valid") == 1 {
            let offer = |bench: &Self| ["source", "dest", "last"].map(|it| bench.get(it) as u8);
            let (inputs, [source, dest, last]) = (self.noise(), offer(self));
            self.clock(inputs);
            if inputs.move_ready {
                let code = MoveCode(source << 4 | dest);
                assert_eq!(MoveCode::from(Move::from(code)), code);
                assert_eq!(self.get("move_valid") == 0, last == 1);
                moves.push(code.into());
            } else {
                assert_eq!(offer(self), [source, dest, last]);
            }
        }
        for _ in 0..50 {
            let idle = ["searching", "move_valid", "last", "source"].map(|it| self.get(it));
            assert_eq!((idle, status(self)), ([0, 0, 0, 0b1100], before));
            let inputs = self.noise();
            self.clock(inputs);
        }
        (self.get("found") == 1).then_some(moves)
    }

    /// The cycles and the win.
    pub fn solve(&mut self, position: &Position, budget: u32) -> (u32, Option<Vec<Move>>) {
        self.load(position);
        (self.search(budget), self.answer())
    }
}

fn index(name: &str) -> usize {
    WATCHED.iter().position(|&it| it == name).unwrap()
}
