//! The monitor itself, and DVI's words.

use freecell_hdl::circuit::Buttons;
use freecell_hdl::sim::video::{Colour, Monitor, Signals, VideoConsole};

/// By the rules of DVI 1.0.
#[derive(Debug, PartialEq)]
enum Word {
    /// Its two bits, with C0 lowest.
    Control(usize),
    Data(u8),
}

fn decode(word: u16) -> Word {
    let controls = [
        0b11_0101_0100,
        0b00_1010_1011,
        0b01_0101_0100,
        0b10_1010_1011,
    ];
    if let Some(bits) = controls.iter().position(|&it| it == word) {
        return Word::Control(bits);
    }
    let (is_inverted, uses_xor) = (word >> 9 & 1 == 1, word >> 8 & 1 == 1);
    let chained = if is_inverted { !word as u8 } else { word as u8 };
    let byte = chained ^ chained << 1 ^ if uses_xor { 0 } else { 0xfe };
    // An encoder has no choice of chain, nor of inversion while its count is zero.
    let many_ones = byte.count_ones() > 4 || byte.count_ones() == 4 && byte & 1 == 0;
    assert!(
        uses_xor != many_ones && is_inverted != uses_xor,
        "{word:010b}"
    );
    Word::Data(byte)
}

#[test]
fn the_tmds_words_give_the_same_frame_and_stay_balanced() {
    const LEVELS: [u8; 4] = [16, 85, 170, 239];
    let (mut console, mut monitor) = (VideoConsole::new(Buttons::Two), Monitor::default());
    console.clock();
    let mut frames = (0..2 * Monitor::FRAME_CYCLES).filter_map(|_| {
        let words = console.tmds();
        let level = |byte| LEVELS.iter().position(|&it| it == byte).unwrap() as u8;
        let (colour, syncs, de) = match words.map(decode) {
            [Word::Control(syncs), Word::Control(0), Word::Control(0)] => ([0; 3], syncs, false),
            [Word::Data(blue), Word::Data(green), Word::Data(red)] => {
                assert_eq!(words.map(u16::count_ones), [5; 3]);
                ([level(red), level(green), level(blue)], 0b11, true)
            }
            mixed => panic!("{mixed:?}"),
        };
        let (colour, hsync, vsync) = (Colour(colour), syncs & 1 == 1, syncs & 2 == 2);
        let decoded = Signals {
            colour,
            hsync,
            vsync,
            de,
        };
        assert_eq!(decoded, console.signals());
        console.clock();
        monitor.sample(decoded).unwrap()
    });
    let frame = frames.next().unwrap();
    for level in 0..4 {
        assert!(frame.pixels().iter().any(|it| it.0.contains(&level)));
    }
}

#[test]
fn the_monitor_finds_one_wrong_cycle_at_the_end_of_any_interval() {
    let mut console = VideoConsole::new(Buttons::Two);
    let mut monitor = Monitor::default();
    let (mut last, mut faults) = (console.signals(), 0);
    for _ in 0..40 * 800 + 12_000 {
        console.clock();
        let now = console.signals();
        let is_locked = faults > 0 || !last.vsync;
        let colour = Colour([0, 1, 0]);
        for (signal, late, applies) in [
            (
                "hsync",
                Signals {
                    hsync: last.hsync,
                    ..now
                },
                now.hsync != last.hsync,
            ),
            (
                "vsync",
                Signals {
                    vsync: last.vsync,
                    ..now
                },
                now.vsync != last.vsync,
            ),
            ("de", Signals { de: last.de, ..now }, now.de != last.de),
            ("colour", Signals { colour, ..now }, last.de && !now.de),
        ] {
            if applies && is_locked {
                assert_eq!(monitor.clone().sample(late).unwrap_err().signal, signal);
                faults += 1;
            }
        }
        monitor.sample(now).unwrap();
        last = now;
    }
    assert!(faults > 100, "{faults}");
}
