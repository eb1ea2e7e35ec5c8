//! The top of the core.

use freecell_hdl_solver::freecell::Position;
use rust_hdl::prelude::*;

use super::CardBits;
use super::datapath::Datapath;
use super::home::SUITS;
use super::rules::Rules;

/// `freecellPlayer`: a datapath that makes the moves which the rules allow.
#[derive(LogicBlock, Default)]
pub struct FreecellPlayer {
    // The ports, in the order of the contract.
    pub clock: Signal<In, Clock>,
    pub source: Signal<In, Bits<4>>,
    pub dest: Signal<In, Bits<4>>,
    pub win: Signal<Out, Bit>,

    pub datapath: Datapath,
    pub rules: Rules,
    /// Linters pass over a signal with such a name.
    unused_beneath: Signal<Local, CardBits>,
}

impl FreecellPlayer {
    /// A core that holds `start` at power-on.
    pub fn new(start: &Position) -> Self {
        let mut player = Self {
            datapath: Datapath::new(start),
            ..Self::default()
        };
        player.connect_all();
        player
    }
}

impl Logic for FreecellPlayer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, datapath);
        self.datapath.source.next = self.source.val();
        self.datapath.dest.next = self.dest.val();
        // Home offers no card, so the rules refuse every move from it.
        self.datapath.offered.next = 0.into();

        self.rules.card.next = self.datapath.card.val();
        self.rules.to_column.next = self.datapath.to_column.val();
        self.rules.to_home.next = self.datapath.to_home.val();
        self.rules.target.next = self.datapath.target.val();
        self.rules.cell_full.next = self.datapath.cell_full.val();
        for i in 0..SUITS {
            self.rules.home_ranks[i].next = self.datapath.home_ranks[i].val();
        }

        self.unused_beneath.next = self.datapath.beneath.val();
        self.datapath.commit.next = self.rules.legal.val();
        self.win.next = self.rules.win.val();
    }
}
