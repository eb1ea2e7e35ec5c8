//! Hints on the screen, and the board playing by itself.

use freecell_hdl::circuit::Buttons;
use freecell_hdl::sim::video::VideoConsole;
use freecell_hdl::solver::freecell::{Move, Position};

use super::buttons::Player;
use super::reader::{look, piles};
use crate::support::games::deal;

const BEAT: u32 = VideoConsole::BEAT_CYCLES;
const MINUTE: u32 = 180 * BEAT;

fn wait(console: &mut VideoConsole, cycles: u32) {
    (0..cycles).for_each(|_| _ = console.clock());
}

/// The position, once the console is not in the middle of changing it. It must have said nothing.
fn position(console: &mut VideoConsole) -> Position {
    assert_eq!(console.exchange(""), "");
    console.console().position().unwrap()
}

fn hinted(said: &str) -> Move {
    said.split_once("\r\nhint ").unwrap().1[..2]
        .parse()
        .unwrap()
}

#[test]
fn any_set_of_buttons_gives_a_hint_that_one_press_plays() {
    for buttons in [Buttons::Two, Buttons::Three, Buttons::Six] {
        let (mut player, mut position) = (Player::with_solver(buttons), deal(8321));
        player.console.exchange("sh");
        for count in 1..4 {
            let said = player.hint();
            let step = hinted(&said);
            let card = position.play(step).unwrap();
            assert_eq!(said, format!("\r\nhint {step} {card}\r\n> SH"));
            let played = format!("\r\nok {step} {card} {count}\r\n> SH");
            assert_eq!(player.choose(), played);
        }
    }
}

#[test]
fn a_hint_is_shown_whether_it_was_typed_or_pressed() {
    let mut player = Player::with_solver(Buttons::Three);
    player.console.exchange("deal 1\r");
    for is_typed in [false, true] {
        let before = position(&mut player.console);
        let step = hinted(&match is_typed {
            true => player.console.exchange("hint\r"),
            false => player.hint(),
        });
        let seen = look(&mut player.console);
        assert_eq!(seen.piles, piles(&before));
        assert_eq!(
            (seen.picked, seen.cursor),
            (vec![step.source], vec![step.dest])
        );
        let made = u8::from(is_typed);
        assert_eq!(seen.status, format!("DEAL 1 MOVES {made} HINT"));
        player.choose();
    }
}

#[test]
fn a_search_of_a_lost_deal_is_stopped_by_a_button_or_gives_up() {
    let mut player = Player::with_solver(Buttons::Six);
    player.console.exchange("deal 11982\r");
    // The second press must not start another search.
    player.press_hint();
    wait(&mut player.console, VideoConsole::SEARCH_CYCLES / 8);
    assert_eq!(player.hint(), "\r\nerror stopped\r\n> ");

    assert_eq!(player.hint(), "\r\nerror gave_up\r\n> ");
    let seen = look(&mut player.console);
    assert_eq!(seen.status, "DEAL 11982 MOVES 0 GAVE UP");
    assert_eq!((seen.piles, seen.picked), (piles(&deal(11982)), vec![]));
}

#[test]
fn after_a_minute_it_wins_by_itself_a_move_at_a_time_until_a_key_comes() {
    let console = &mut Player::with_solver(Buttons::Two).console;
    wait(console, MINUTE - BEAT);
    assert_eq!(position(console), deal(8321));
    wait(console, 4 * BEAT);
    let mut before = position(console);
    assert_ne!(before, deal(8321));

    let mut beats = 0..1000;
    while !before.is_won() {
        assert!(beats.next().is_some(), "it has not won");
        wait(console, BEAT);
        let after = position(console);
        let leads_there = |step| {
            let mut next = before.clone();
            next.play(step).is_ok() && next == after
        };
        let is_dealt = after.legal_moves().count() > 0 && piles(&after)[8..].concat().is_empty();
        assert!(after == before || is_dealt || before.legal_moves().any(leads_there));
        before = after;
    }
    wait(console, 20 * BEAT);
    assert!(!position(console).is_won());
    assert_eq!(console.exchange("1h\r"), "1h\r\nok 1h AH 1\r\n> ");
}

#[test]
fn a_button_stops_it_and_does_no_more_than_bring_the_first_deal_back() {
    let mut player = Player::with_solver(Buttons::Three);
    wait(&mut player.console, MINUTE + 30 * BEAT);
    assert_ne!(position(&mut player.console), deal(8321));
    assert_eq!(player.choose(), "");
    assert_eq!(position(&mut player.console), deal(8321));
    assert_eq!(player.choose(), "");
    assert_eq!(player.choose(), "\r\nok 1h AH 1\r\n> ");
}

#[test]
fn it_leaves_a_deal_that_was_chosen_and_a_game_that_was_begun() {
    for typed in ["deal 8321\r", "1h\ru\r"] {
        let console = &mut Player::with_solver(Buttons::Two).console;
        console.exchange(typed);
        wait(console, MINUTE + 8 * BEAT);
        assert_eq!(position(console), deal(8321));
    }
}
