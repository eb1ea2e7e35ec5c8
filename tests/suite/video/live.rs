//! The console behind the window, with a clock on the wall that these tests move.

use std::time::Duration;

use freecell_hdl::circuit::FreecellConsole;
use freecell_hdl::emit;
use freecell_hdl::netlist::{Netlist, Simulator};
use freecell_hdl::sim::video::{Button, Button::*, LiveConsole};

use crate::support::command::Scratch;
use crate::support::games::deal;

struct Player {
    board: LiveConsole,
    milliseconds: u64,
}

impl Player {
    fn new(typed: &str) -> Self {
        let (board, milliseconds) = (LiveConsole::new(typed), 0);
        let mut player = Self {
            board,
            milliseconds,
        };
        player.wait(200);
        player
    }

    fn set(&mut self, events: &[(Button, bool)]) {
        let now = Duration::from_millis(self.milliseconds);
        (events.iter()).for_each(|&(button, is_down)| self.board.keypad.set(button, is_down, now));
    }

    /// Each goes down and up in no time at all.
    fn tap(&mut self, buttons: &[Button]) {
        buttons
            .iter()
            .for_each(|&it| self.set(&[(it, true), (it, false)]));
    }

    /// The circuit runs a hundred times too slowly. Gives what it said.
    fn wait(&mut self, milliseconds: u64) -> String {
        for _ in 0..milliseconds / 8 {
            self.milliseconds += 8;
            self.board
                .step(Duration::from_millis(self.milliseconds))
                .unwrap();
        }
        String::from_utf8(self.board.console().take_received()).unwrap()
    }
}

#[test]
fn it_is_the_console_that_a_board_gets() {
    let folder = Scratch::new();
    folder
        .run("fpga export --board ulx3s --video --out .")
        .exits(0);
    assert!(folder.read("freecellConsole.v") == emit::console_for(&LiveConsole::CONFIG));
}

#[test]
fn no_press_is_lost_however_short_or_overlapped() {
    let mut player = Player::new("deal 617\n");
    player.tap(&[Right, Right, Left, Fire1, Up, Left, Fire1, Fire2]);
    assert_eq!(
        player.wait(1000),
        "\r\nok 2a KS 1\r\n> \r\nundone 2a KS 0\r\n> "
    );
    // Each key goes down before the last is up.
    player.set(&[
        (Down, true),
        (Fire1, true),
        (Down, false),
        (Up, true),
        (Fire1, false),
    ]);
    player.set(&[(Fire1, true), (Up, false), (Fire1, false)]);
    assert!(player.wait(1000).contains("ok 1a "));
}

#[test]
fn an_arrow_repeats_with_the_keyboard_and_stops_when_it_comes_up() {
    let mut player = Player::new("deal 617\n");
    for _ in 0..3 {
        player.set(&[(Right, true); 10]);
        player.wait(100);
    }
    player.set(&[(Right, false), (Fire1, true), (Fire1, true), (Fire1, false)]);
    player.tap(&[Up, Fire1]);
    assert!(player.wait(1000).contains("ok 4d "));
}

#[test]
fn a_hold_takes_half_a_second_and_ends_with_the_window_s_focus() {
    let mut player = Player::new("deal 1\n");
    player.set(&[(Fire1, true), (Fire2, true)]);
    assert_eq!(player.wait(480), "");
    assert!(player.wait(200).contains("dealt "));

    let mut player = Player::new("deal 1\n");
    player.set(&[(Fire1, true), (Fire2, true)]);
    player.wait(400);
    (player.board.keypad).let_go(Duration::from_millis(player.milliseconds));
    assert!(player.wait(3000).starts_with("\r\nhint "));
}

#[test]
fn the_heartbeat_and_the_demo_keep_to_the_wall() {
    let mut player = Player::new("");
    let beats = (0..570).map(|_| (player.wait(104), player.board.heartbeat()).1);
    let mut beats = Vec::from_iter(beats);
    beats.dedup();
    // That was 59.3 seconds, and it changes three times in each.
    assert!((177..=180).contains(&beats.len()), "{}", beats.len());
    assert_eq!(player.board.console().position(), Ok(deal(8321)));
    player.wait(2000);
    assert_ne!(player.board.console().position(), Ok(deal(8321)));
}

/// Without this the window is too slow.
#[test]
fn most_of_the_circuit_is_skipped_while_it_waits_for_a_key() {
    for typed in ["", "deal 617\n83 8a\n", "deal 1\nhint\n", "deal 1\nsolve\n"] {
        let mut player = Player::new(typed);
        let idle_steps = (0..100)
            .filter(|_| (player.wait(8), player.board.is_idle()).1)
            .count();
        assert!(idle_steps > 90, "{typed:?}: {idle_steps}");
    }
}

#[test]
fn a_console_that_skips_idle_logic_holds_the_same_in_every_cycle() {
    let console = FreecellConsole::for_config(&LiveConsole::CONFIG);
    let netlist = Netlist::lower(&console, "console").unwrap();
    let mut pair = [(); 2].map(|()| Simulator::new(&netlist));
    let rx = pair[0].input("rx").unwrap();
    let frame =
        |byte: u8| (0..40).map(move |cycle| (0x200 | u64::from(byte) << 1) >> (cycle / 4) & 1);
    let mut idle_cycles = Vec::new();
    for line in ["", "deal 1\r", "1a 2b\r", "u\r", "hint\r", "show\r"] {
        pair.iter_mut()
            .for_each(|it| it.poke("bit_time", 4_u8).unwrap());
        let levels = line
            .bytes()
            .flat_map(frame)
            .chain(std::iter::repeat_n(1, 40_000));
        let is_idle = levels.filter(|&level| {
            for simulator in &mut pair {
                simulator.set(rx, level);
                simulator.clock();
            }
            assert!(pair[0].is_in_state_of(&pair[1]), "{line:?}");
            pair[0].is_idle()
        });
        idle_cycles.push(is_idle.count());
        if line.is_empty() {
            pair[0].compile_for_idle(420_000).unwrap();
        }
    }
    assert!(
        idle_cycles[1..4].iter().all(|&it| it > 20_000),
        "{idle_cycles:?}"
    );
}
