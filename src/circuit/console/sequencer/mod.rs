//! A small accumulator machine, which turns text into commands and replies into text.

mod instruction;

use rust_hdl::prelude::*;

use super::bus::{Command, Query, Word};
use crate::circuit::storage::{Ram, Register};
pub use instruction::{Image, Instruction, Operation};

type CodeAddress = Bits<10>;

/// An instruction takes one cycle, or two if it reads a RAM. One that uses the bus first waits until
/// the blocks are free, so the program never polls them.
#[derive(LogicBlock)]
pub struct Sequencer {
    pub clock: Signal<In, Clock>,
    /// While this is clear, nothing is done or written, and the program goes back to its start.
    pub run: Signal<In, Bit>,
    pub blocks_busy: Signal<In, Bit>,
    /// Holds up [`Command::Send`] alone.
    pub line_busy: Signal<In, Bit>,
    pub command: Signal<Out, Command>,
    pub word: Signal<Out, Word>,
    pub query: Signal<Out, Query>,
    /// Set in the cycle in which `reply` is taken.
    pub asking: Signal<Out, Bit>,
    pub reply: Signal<In, Word>,

    code: Ram<CodeAddress, Instruction>,
    memory: Ram<Word, Word>,
    /// A ring, so the program may leave any depth of calls by a jump.
    returns: Ram<Bits<3>, CodeAddress>,
    // rust-hdl has no cast from a number to an enum.
    commands: ROM<Command, 4>,
    queries: ROM<Query, 3>,
    counter: Register<CodeAddress>,
    depth: Register<Bits<3>>,
    accumulator: Register<Word>,
    index: Register<Word>,
    equal: Register<Bit>,
    less: Register<Bit>,
    second_cycle: Register<Bit>,
    operation: Signal<Local, Operation>,
    operand: Signal<Local, Word>,
    address: Signal<Local, Word>,
    value: Signal<Local, Word>,
    done: Signal<Local, Bit>,
    jumps: Signal<Local, Bit>,
    following: Signal<Local, CodeAddress>,
    next_counter: Signal<Local, CodeAddress>,
    next_depth: Signal<Local, Bits<3>>,
}

impl Sequencer {
    pub fn new(image: Image) -> Self {
        Self {
            code: Ram::new(image.instructions.into_iter().map(Some)),
            memory: Ram::new(image.memory),
            ..Self::default()
        }
    }
}

impl Default for Sequencer {
    fn default() -> Self {
        Self {
            clock: Signal::default(),
            run: Signal::default(),
            blocks_busy: Signal::default(),
            line_busy: Signal::default(),
            command: Signal::default(),
            word: Signal::default(),
            query: Signal::default(),
            asking: Signal::default(),
            reply: Signal::default(),
            code: Ram::default(),
            memory: Ram::default(),
            returns: Ram::default(),
            commands: Command::ALL.into_iter().into(),
            queries: Query::ALL.into_iter().into(),
            counter: Register::default(),
            depth: Register::default(),
            accumulator: Register::default(),
            index: Register::default(),
            equal: Register::default(),
            less: Register::default(),
            second_cycle: Register::default(),
            operation: Signal::default(),
            operand: Signal::default(),
            address: Signal::default(),
            value: Signal::default(),
            done: Signal::default(),
            jumps: Signal::default(),
            following: Signal::default(),
            next_counter: Signal::default(),
            next_depth: Signal::default(),
        }
    }
}

impl Logic for Sequencer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, code, memory, returns, counter, depth);
        clock!(self, clock, accumulator, index, equal, less, second_cycle);

        // Decode. The code's RAM is given the next address, so it answers with this instruction.
        self.operation.next = self.code.read_data.val().operation;
        self.operand.next = self.code.read_data.val().operand;
        self.commands.address.next = bit_cast::<4, 11>(self.code.read_data.val().operand);
        self.queries.address.next = bit_cast::<3, 11>(self.code.read_data.val().operand);
        if !self.run.val() {
            self.done.next = false;
        } else if self.operation.val() == Operation::Tell {
            self.done.next = !self.blocks_busy.val()
                && (!self.line_busy.val() || (self.commands.data.val() != Command::Send));
        } else if self.operation.val() == Operation::Ask {
            self.done.next = !self.blocks_busy.val();
        } else {
            self.done.next = !self.code.read_data.val().reads || self.second_cycle.q.val();
        }
        self.second_cycle.enable.next = true;
        self.second_cycle.d.next = self.run.val() && !self.done.val();

        // Memory.
        if (self.operation.val() == Operation::LoadIndexed)
            || (self.operation.val() == Operation::StoreIndexed)
        {
            self.address.next = self.operand.val() + self.index.q.val();
        } else {
            self.address.next = self.operand.val();
        }
        self.memory.read_address.next = self.address.val();
        self.memory.write_address.next = self.address.val();
        self.memory.write_data.next = self.accumulator.q.val();
        self.memory.write_enable.next = self.run.val()
            && ((self.operation.val() == Operation::Store)
                || (self.operation.val() == Operation::StoreIndexed));
        if self.code.read_data.val().reads {
            self.value.next = self.memory.read_data.val();
        } else {
            self.value.next = self.operand.val();
        }

        // Registers.
        self.accumulator.enable.next = self.done.val()
            && ((self.operation.val() == Operation::Load)
                || (self.operation.val() == Operation::LoadIndexed)
                || (self.operation.val() == Operation::Add)
                || (self.operation.val() == Operation::Ask));
        if self.operation.val() == Operation::Ask {
            self.accumulator.d.next = self.reply.val();
        } else if self.operation.val() == Operation::Add {
            self.accumulator.d.next = self.accumulator.q.val() + self.value.val();
        } else {
            self.accumulator.d.next = self.value.val();
        }
        self.index.enable.next = self.done.val() && (self.operation.val() == Operation::Index);
        self.index.d.next = self.value.val();
        self.equal.enable.next = self.done.val() && (self.operation.val() == Operation::Compare);
        self.equal.d.next = self.accumulator.q.val() == self.value.val();
        self.less.enable.next = self.done.val() && (self.operation.val() == Operation::Compare);
        self.less.d.next = self.accumulator.q.val() < self.value.val();

        // The bus.
        if self.done.val() && (self.operation.val() == Operation::Tell) {
            self.command.next = self.commands.data.val();
        } else {
            self.command.next = Command::Nothing;
        }
        self.word.next = self.accumulator.q.val();
        self.query.next = self.queries.data.val();
        self.asking.next = self.done.val() && (self.operation.val() == Operation::Ask);

        // Where to go next.
        match self.operation.val() {
            Operation::Jump => self.jumps.next = true,
            Operation::Call => self.jumps.next = true,
            Operation::JumpIfEqual => self.jumps.next = self.equal.q.val(),
            Operation::JumpIfUnequal => self.jumps.next = !self.equal.q.val(),
            Operation::JumpIfLess => self.jumps.next = self.less.q.val(),
            Operation::JumpUnlessLess => self.jumps.next = !self.less.q.val(),
            _ => self.jumps.next = false,
        }
        self.following.next = self.counter.q.val() + 1;
        if !self.run.val() {
            self.next_counter.next = 0.into();
        } else if !self.done.val() {
            self.next_counter.next = self.counter.q.val();
        } else if self.operation.val() == Operation::Return {
            self.next_counter.next = self.returns.read_data.val();
        } else if self.jumps.val() {
            self.next_counter.next = bit_cast::<10, 11>(self.operand.val());
        } else {
            self.next_counter.next = self.following.val();
        }
        self.counter.enable.next = true;
        self.counter.d.next = self.next_counter.val();
        self.code.read_address.next = self.next_counter.val();
        self.code.write_enable.next = false;
        self.code.write_address.next = 0.into();
        self.code.write_data.next = self.code.read_data.val();

        if self.operation.val() == Operation::Call {
            self.next_depth.next = self.depth.q.val() + 1;
        } else {
            self.next_depth.next = self.depth.q.val() - 1;
        }
        self.depth.enable.next = self.done.val()
            && ((self.operation.val() == Operation::Call)
                || (self.operation.val() == Operation::Return));
        self.depth.d.next = self.next_depth.val();
        self.returns.write_enable.next =
            self.run.val() && (self.operation.val() == Operation::Call);
        self.returns.write_address.next = self.next_depth.val();
        self.returns.write_data.next = self.following.val();
        self.returns.read_address.next = self.depth.q.val();
    }
}
