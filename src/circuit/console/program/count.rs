//! The number of moves, kept in decimal so that it prints without a division.

use super::assembler::{Array, Assembler, Test::*, Variable};
use super::print;
use crate::circuit::console::bus::Command;

const LENGTH: u16 = 9;
/// As letters, the units last.
const DIGITS: Array = Array("count", LENGTH);
const AT: Variable = Variable("count's digit");

pub fn clear(asm: &mut Assembler) {
    let digits = asm.array(DIGITS);
    asm.for_each(AT, (0, LENGTH), |asm| {
        asm.load('0');
        asm.store_item(digits, AT);
    });
}

pub fn up(asm: &mut Assembler) {
    step(asm, '9', '0', |asm| asm.add(1));
}

pub fn down(asm: &mut Assembler) {
    step(asm, '0', '9', |asm| asm.subtract(1));
}

/// From the units up, each digit that is `last` becomes `first`. The next one changes by one.
fn step(asm: &mut Assembler, last: char, first: char, change: fn(&mut Assembler)) {
    let digits = asm.array(DIGITS);
    asm.set(AT, LENGTH);
    asm.repeat(|asm, done| {
        asm.decrement(AT);
        asm.load_item(digits, AT);
        asm.when(IsNot, last, |asm| {
            change(asm);
            asm.store_item(digits, AT);
            asm.jump(done);
        });
        asm.load(first);
        asm.store_item(digits, AT);
        asm.load(AT);
        asm.jump_if(Is, 0, done);
    });
}

/// Prints a space and the count, and ends the line.
pub fn print(asm: &mut Assembler) {
    let digits = asm.array(DIGITS);
    print::text(asm, " ");
    asm.set(AT, 0);
    asm.repeat(|asm, found| {
        asm.load_item(digits, AT);
        asm.jump_if(IsNot, '0', found);
        asm.increment(AT);
        asm.jump_if(Is, LENGTH - 1, found);
    });
    let next_digit = asm.here();
    asm.load_item(digits, AT);
    asm.tell(Command::Send);
    asm.increment(AT);
    asm.jump_if(Below, LENGTH, next_digit);
    asm.go_to(print::end_line);
}
