//! `freecellConsole`: the datapath and rules of the core, played over a serial line.
//!
//! The game, its history and the dealer are blocks of their own. Reading and writing text would
//! take more logic than all of them, so a small sequencer does that, from the ROM in `program/`.

mod bus;
mod dealer;
mod game;
mod program;
mod sequencer;
mod serial;
mod startup;

use rust_hdl::prelude::*;

use super::storage::Register;
use bus::{Command, Query};
use dealer::Dealer;
use game::Game;
pub use program::SelfTest;
use sequencer::Sequencer;
use serial::{BitTime, Inbox, NO_KEY, Receiver, Transmitter};
pub use startup::STARTUP_CYCLES;
use startup::Startup;

/// All of the design that does not depend on a board.
#[derive(LogicBlock, Default)]
pub struct FreecellConsole {
    pub clock: Signal<In, Clock>,
    /// Starts again from the self-test. It may come straight from a button.
    pub reset: Signal<In, Bit>,
    pub bit_time: Signal<In, BitTime>,
    pub rx: Signal<In, Bit>,
    pub tx: Signal<Out, Bit>,
    pub passed: Signal<Out, Bit>,
    pub failed: Signal<Out, Bit>,
    pub won: Signal<Out, Bit>,
    pub heartbeat: Signal<Out, Bit>,

    startup: Startup,
    receiver: Receiver,
    inbox: Inbox,
    transmitter: Transmitter,
    sequencer: Sequencer,
    pub game: Game,
    dealer: Dealer,
    lamps: Register<Bits<2>>,
}

impl FreecellConsole {
    pub fn new(self_test: &SelfTest) -> Self {
        let mut console = Self {
            sequencer: Sequencer::new(program::assemble(self_test)),
            ..Self::default()
        };
        console.connect_all();
        console
    }

    /// Whether the program is asking for a key, and there is none. This is not hardware.
    pub fn lacks_a_key(&self) -> bool {
        self.startup.run.val() && self.inbox.take.val() && self.inbox.key.val().to_u16() == NO_KEY
    }
}

impl Logic for FreecellConsole {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, startup, receiver, inbox, transmitter);
        clock!(self, clock, sequencer, game, dealer, lamps);
        self.startup.reset.next = self.reset.val();
        self.sequencer.run.next = self.startup.run.val();
        self.heartbeat.next = self.startup.heartbeat.val();

        self.receiver.bit_time.next = self.bit_time.val();
        self.receiver.rx.next = self.rx.val();
        self.inbox.arrived.next = self.receiver.arrived.val();
        self.inbox.data.next = self.receiver.data.val();
        self.inbox.framed.next = self.receiver.framed.val();
        // Keys from before a reset were meant for another game. The wait outlasts a full inbox.
        self.inbox.take.next = !self.startup.run.val()
            || (self.sequencer.asking.val() && (self.sequencer.query.val() == Query::Key));

        self.transmitter.bit_time.next = self.bit_time.val();
        self.transmitter.data.next = bit_cast::<8, 11>(self.sequencer.word.val());
        self.transmitter.send.next = self.sequencer.command.val() == Command::Send;
        self.tx.next = self.transmitter.tx.val();

        self.game.command.next = self.sequencer.command.val();
        self.game.word.next = self.sequencer.word.val();
        self.won.next = self.game.won.val();
        self.dealer.command.next = self.sequencer.command.val();
        self.dealer.word.next = self.sequencer.word.val();

        if self.startup.run.val() {
            self.lamps.enable.next = self.sequencer.command.val() == Command::Lamps;
            self.lamps.d.next = bit_cast::<2, 11>(self.sequencer.word.val());
        } else {
            self.lamps.enable.next = true;
            self.lamps.d.next = 0.into();
        }
        self.passed.next = self.lamps.q.val().get_bit(0);
        self.failed.next = self.lamps.q.val().get_bit(1);

        self.sequencer.blocks_busy.next = self.game.busy.val() || self.dealer.busy.val();
        self.sequencer.line_busy.next = self.transmitter.busy.val();
        match self.sequencer.query.val() {
            Query::Key => self.sequencer.reply.next = self.inbox.key.val(),
            Query::Source => self.sequencer.reply.next = bit_cast::<11, 4>(self.game.source.val()),
            Query::Dest => self.sequencer.reply.next = bit_cast::<11, 4>(self.game.dest.val()),
            Query::Card => {
                self.sequencer.reply.next = bit_cast::<11, 6>(self.game.card.val().into())
            }
            Query::Verdict => {
                self.sequencer.reply.next = bit_cast::<11, 3>(self.game.verdict.val().into());
            }
            Query::Won => self.sequencer.reply.next = bit_cast::<11, 1>(self.game.won.val().into()),
            Query::Drawn => {
                self.sequencer.reply.next = bit_cast::<11, 6>(self.dealer.drawn.val().into());
            }
            Query::Rolled => {
                self.sequencer.reply.next = bit_cast::<11, 6>(self.dealer.rolled.val())
            }
        }
    }
}
