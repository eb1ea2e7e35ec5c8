//! What takes control of the pins or of the ROM. `tests/suite/console.rs` has the protocol.

use freecell_hdl_solver::freecell::DealNumber;

use super::*;
use crate::circuit::console::SelfTest;

/// As on a board with a 12 MHz clock.
const REAL_BIT_TIME: u16 = 104;

fn started(bit_time: u16) -> Console {
    let mut console = Console::new();
    console.exchange("");
    console.bit_time = bit_time.into();
    console.simulator.poke("bit_time", bit_time).unwrap();
    console
}

fn first_deal() -> Position {
    Position::deal(DealNumber::new(8321).unwrap())
}

#[test]
fn a_sender_may_be_four_in_a_hundred_fast_or_slow() {
    let mut console = started(REAL_BIT_TIME);
    for cycles in [100, 102, 106, 108] {
        let levels = b"h1 #~U\r".iter().flat_map(|&byte| frame_levels(byte));
        console.to_send.extend(levels.map(|level| (level, cycles)));
        let reply = "h1 #~U\r\nrefused h1 -- source_is_home\r\n> ";
        assert_eq!(console.exchange(""), reply, "{cycles} cycles a bit");
    }
}

#[test]
fn a_break_or_a_bad_frame_costs_one_line_and_a_glitch_nothing() {
    let mut console = started(16);
    let idle = (true, 32);
    let bad_frame = frame_levels(b'h').take(9).chain([false]);
    let bad_frame = Vec::from_iter(bad_frame.map(|level| (level, 16)));
    for (disturbance, reply) in [
        (vec![(false, 5000)], "1h\r\nerror break\r\n> \r\n> "),
        (bad_frame, "1h\r\nerror noise\r\n> "),
    ] {
        console.send(b"1h");
        console
            .to_send
            .extend(disturbance.into_iter().chain([idle]));
        assert_eq!(console.exchange("\r"), reply);
        assert_eq!(console.position(), Ok(first_deal()));
    }
    console.to_send.extend([(false, 5), idle]);
    assert_eq!(console.exchange("1h\r"), "1h\r\nok 1h AH 1\r\n> ");
}

#[test]
fn the_self_test_fails_on_any_kind_of_wrong_answer() {
    let good = SelfTest::default().steps;
    let accepted = good.iter().position(|&(_, answer)| answer == 0).unwrap();
    let refused = good.iter().position(|&(_, answer)| answer == 5).unwrap();
    for (step, answer) in [(accepted, 6), (refused, 6), (good.len() - 2, 0)] {
        let mut steps = good.clone();
        steps[step].1 = answer;
        let circuit = FreecellConsole::with(&ConsoleConfig::default(), &SelfTest { steps });
        let mut console = Console::on(simulator_of(&circuit));
        assert!(console.exchange("").contains("self-test FAILED"));
        assert!(console.lamps().failed && !console.lamps().passed);
    }
}

#[test]
fn a_reset_starts_again_from_any_point() {
    let mut console = started(SHORT_BIT_TIME);
    // While it deals, while it answers, and when it has done; at first with a move still queued.
    for cycles in [1500, 4200, 9000] {
        console.send(b"deal 617\r1a\r");
        (0..cycles).for_each(|_| console.clock());
        for reset in [true, false] {
            console.simulator.poke("reset", reset).unwrap();
            (0..5).for_each(|_| console.clock());
        }
        assert!(!console.lamps().passed);
        console.expect_work();
        assert!(console.exchange("").ends_with("passed\r\ndealt 8321\r\n> "));
        assert_eq!(console.position(), Ok(first_deal()));
    }
}
