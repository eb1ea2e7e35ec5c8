//! Accesses, and what the software rules say that each read gives. The addresses and fields are
//! written out again here, since users rely on them.

use fastrand::Rng;
use freecell_hdl::solver::freecell::{Column, Location, Move, MoveCode, Position, Refusal};
use freecell_hdl::solver::{Card, Suit};
use serde::Serialize;

use crate::support::games;

pub const ID: u32 = 0x00;
pub const STATUS: u32 = 0x04;
pub const MOVE: u32 = 0x08;
pub const UNDO: u32 = 0x0c;
pub const DEAL: u32 = 0x10;
pub const COUNT: u32 = 0x14;
pub const CLEAR: u32 = 0x18;
pub const PLACE: u32 = 0x1c;
pub const EXPOSED: u32 = 0x40;
pub const BENEATH: u32 = 0x100;

pub const ID_VALUE: u32 = 0x4643_0001;
pub const BUSY: u32 = 0x04;
const ACCEPTED: u32 = 0x02;
const NOTHING_TO_UNDO: u32 = 0x70;
const UNDO_DEPTH: usize = 256;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Step {
    pub is_write: bool,
    pub address: u32,
    pub value: u32,
    /// The bits of a read that mean nothing.
    pub unspecified: u32,
}

pub struct Script {
    pub steps: Vec<Step>,
    position: Position,
    /// The position before each move that can be undone, and its card.
    history: Vec<(Position, Card)>,
    count: u32,
    outcome: u32,
}

fn code(card: Option<Card>) -> u32 {
    card.map_or(0, Card::code).into()
}

impl Script {
    /// For a peripheral that has just been reset.
    pub fn new(start: &Position) -> Self {
        let mut script = Self {
            steps: Vec::new(),
            position: start.clone(),
            history: Vec::new(),
            count: 0,
            outcome: 0,
        };
        script.check_score();
        script
    }

    fn push(&mut self, is_write: bool, address: u32, value: Option<u32>) {
        self.steps.push(Step {
            is_write,
            address,
            value: value.unwrap_or(0),
            unspecified: value.map_or(0x3f, |_| 0),
        });
    }

    pub fn write(&mut self, address: u32, value: u32) {
        self.push(true, address, Some(value));
    }

    fn read(&mut self, address: u32) {
        self.push(false, address, self.expected(address));
    }

    /// What lies beneath a card that is in no column means nothing.
    fn expected(&self, address: u32) -> Option<u32> {
        let (position, index) = (&self.position, (address / 4 % 64) as u8);
        Some(match address {
            ID => ID_VALUE,
            STATUS => self.outcome | u32::from(position.is_won()),
            COUNT => self.count,
            EXPOSED..0x70 => code(position.exposed(Location::all().nth((index % 16).into())?)),
            0x70..0x80 => position
                .cards_home(Suit::ALL[usize::from(index % 4)])
                .into(),
            BENEATH.. => Column::all().find_map(|column| {
                let cards = position.column(column);
                let at = cards.iter().position(|card| card.code() == index)?;
                Some(code(cards[..at].last().copied()))
            })?,
            _ => 0,
        })
    }

    /// `COUNT` comes first, since it waits while the peripheral is busy.
    fn check_score(&mut self) {
        self.read(COUNT);
        self.read(STATUS);
    }

    pub fn check_table(&mut self) {
        let addresses = (EXPOSED..0x80).chain(BENEATH..0x200).step_by(4);
        addresses.for_each(|address| self.read(address));
        self.check_score();
    }

    pub fn play(&mut self, step: MoveCode) {
        self.write(MOVE, step.0.into());
        let before = self.position.clone();
        let card = before.exposed(Move::from(step).source);
        self.outcome = code(card) << 8;
        match self.position.play(step.into()) {
            Ok(card) => {
                self.history.push((before, card));
                (self.history).drain(..self.history.len().saturating_sub(UNDO_DEPTH));
                self.count += 1;
                self.outcome |= ACCEPTED;
            }
            Err(refusal) => {
                let reason = Refusal::ALL.iter().position(|&it| it == refusal).unwrap();
                self.outcome |= (reason as u32 + 1) << 4;
            }
        }
        self.check_score();
    }

    pub fn undo(&mut self) {
        self.write(UNDO, 0);
        self.outcome = NOTHING_TO_UNDO;
        if let Some((before, card)) = self.history.pop() {
            self.position = before;
            self.count -= 1;
            self.outcome = code(Some(card)) << 8 | ACCEPTED;
        }
        self.check_score();
    }

    pub fn deal(&mut self, number: u32) {
        self.write(DEAL, number);
        let cells = self.position.cell_count();
        self.restart(&games::deal(number.into()).with_cells(cells).unwrap());
    }

    pub fn load(&mut self, position: &Position) {
        self.write(CLEAR, 0);
        for address in (EXPOSED..0x80).step_by(4) {
            self.push(false, address, Some(0));
        }
        for place in Location::all() {
            let top = |suit| position.home(suit).map(|rank| Card::new(rank, suit));
            let cards = match place {
                Location::Column(column) => position.column(column).to_vec(),
                Location::Cell(cell) => Vec::from_iter(position.cell(cell)),
                Location::Home => Suit::ALL.into_iter().filter_map(top).collect(),
            };
            for card in cards {
                self.write(PLACE, code(Some(card)) << 8 | u32::from(place.code()));
            }
        }
        self.restart(position);
    }

    fn restart(&mut self, position: &Position) {
        let mut fresh = Self::new(position);
        fresh.steps.splice(..0, self.steps.drain(..));
        *self = fresh;
    }

    /// Writes every address that is not a command, and reads every address.
    pub fn touch_every_address(&mut self, random: &mut Rng) {
        for address in (0..0x200).step_by(4) {
            if ![MOVE, UNDO, DEAL, CLEAR, PLACE].contains(&address) {
                self.write(address, random.u32(..));
            }
        }
        (0..0x200).step_by(4).for_each(|address| self.read(address));
    }
}

/// A position with cards in cells and at home.
pub fn mid_game() -> Position {
    let mut position = games::deal(617);
    for step in games::solution(&position) {
        position.play(step).unwrap();
        let in_cell =
            |place| matches!(place, Location::Cell(_)) && position.exposed(place).is_some();
        if position.cards_home(Suit::Hearts) > 2 && Location::all().any(in_cell) {
            break;
        }
    }
    assert!(!position.is_won());
    position
}

/// Every register, from deal 8321 to a win on another board.
pub fn tour() -> Script {
    let mut script = Script::new(&games::deal(8321));
    script.undo();
    let opening = games::generated(8321).stream;
    opening[..20].iter().for_each(|&step| script.play(step));
    script.undo();
    script.touch_every_address(&mut Rng::with_seed(1));
    script.deal(0x7fff_ffff);
    script.check_table();
    script.load(&mid_game());
    for step in games::solution(&mid_game()) {
        script.play(step.into());
    }
    script.undo();
    script.check_table();
    script
}
