//! Keys that have arrived and are not yet read.

use rust_hdl::prelude::*;

use crate::circuit::console::bus::Word;
use crate::circuit::storage::{Ram, Register};

/// What a break reads as: Ctrl-C. Any other bad frame, and any byte that is not ASCII, reads as NUL.
pub const BREAK: u8 = 3;
/// Added to a key if the inbox was full, and keys before this one were dropped.
pub const LOST_BEFORE: u8 = 0x80;
/// What an empty inbox reads as.
pub const NO_KEY: u16 = 0x100;

/// A queue of 1,023 keys. The newest key waits outside until there is room, so there is always a
/// key to carry the news of a loss.
#[derive(LogicBlock)]
pub struct Inbox {
    pub clock: Signal<In, Clock>,
    pub arrived: Signal<In, Bit>,
    pub data: Signal<In, Bits<8>>,
    pub framed: Signal<In, Bit>,
    pub key: Signal<Out, Word>,
    /// Drops `key`, if there is one.
    pub take: Signal<In, Bit>,

    newest: Register<Bits<8>>,
    newest_waits: Register<Bit>,
    queue: Ram<Bits<10>, Bits<8>>,
    head: Register<Bits<10>>,
    tail: Register<Bits<10>>,
    /// Lags `head` and `tail` by a cycle, as the RAM's answer does.
    head_is_read: Register<Bit>,
    after_tail: Signal<Local, Bits<10>>,
    enqueue: Signal<Local, Bit>,
    dequeue: Signal<Local, Bit>,
    ascii: Signal<Local, Bits<8>>,
    break_key: Constant<Bits<8>>,
    lost_before: Constant<Bits<8>>,
    no_key: Constant<Word>,
}

impl Default for Inbox {
    fn default() -> Self {
        Self {
            clock: Signal::default(),
            arrived: Signal::default(),
            data: Signal::default(),
            framed: Signal::default(),
            key: Signal::default(),
            take: Signal::default(),
            newest: Register::default(),
            newest_waits: Register::default(),
            queue: Ram::default(),
            head: Register::default(),
            tail: Register::default(),
            head_is_read: Register::default(),
            after_tail: Signal::default(),
            enqueue: Signal::default(),
            dequeue: Signal::default(),
            ascii: Signal::default(),
            break_key: Constant::new(BREAK.to_bits()),
            lost_before: Constant::new(LOST_BEFORE.to_bits()),
            no_key: Constant::new(NO_KEY.to_bits()),
        }
    }
}

impl Logic for Inbox {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self,
            clock,
            newest,
            newest_waits,
            queue,
            head,
            tail,
            head_is_read
        );
        self.after_tail.next = self.tail.q.val() + 1;
        self.enqueue.next =
            self.newest_waits.q.val() && (self.after_tail.val() != self.head.q.val());
        self.queue.write_enable.next = self.enqueue.val();
        self.queue.write_address.next = self.tail.q.val();
        self.queue.write_data.next = self.newest.q.val();
        self.tail.enable.next = self.enqueue.val();
        self.tail.d.next = self.after_tail.val();

        if self.framed.val() && !self.data.val().get_bit(7) {
            self.ascii.next = self.data.val();
        } else if self.data.val() == 0 {
            self.ascii.next = self.break_key.val();
        } else {
            self.ascii.next = 0.into();
        }
        self.newest.enable.next = self.arrived.val();
        if self.newest_waits.q.val() && !self.enqueue.val() {
            self.newest.d.next = self.ascii.val() | self.lost_before.val();
        } else {
            self.newest.d.next = self.ascii.val();
        }
        self.newest_waits.enable.next = self.arrived.val() || self.enqueue.val();
        self.newest_waits.d.next = self.arrived.val();

        self.queue.read_address.next = self.head.q.val();
        self.dequeue.next = self.take.val() && self.head_is_read.q.val();
        self.head.enable.next = self.dequeue.val();
        self.head.d.next = self.head.q.val() + 1;
        self.head_is_read.enable.next = true;
        self.head_is_read.d.next = (self.head.q.val() != self.tail.q.val()) && !self.dequeue.val();
        if self.head_is_read.q.val() {
            self.key.next = bit_cast::<11, 8>(self.queue.read_data.val());
        } else {
            self.key.next = self.no_key.val();
        }
    }
}
