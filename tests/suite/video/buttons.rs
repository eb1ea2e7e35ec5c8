//! Games through the buttons' pins, which bounce.

use fastrand::Rng;
use freecell_hdl::circuit::Buttons;
use freecell_hdl::sim::video::VideoConsole;
use freecell_hdl::solver::freecell::{Location, Move, Solver};

use super::reader::{look, piles};
use crate::support::games::deal;

const TICK: u32 = VideoConsole::TICK_CYCLES;

/// The buttons that go down, and for how many ticks.
type Press = (u8, u32);

const fn short(buttons: u8) -> Press {
    (buttons, 4)
}

/// Long enough to be taken for two long presses.
const fn long(buttons: u8) -> Press {
    (buttons, 130)
}

/// The table in `docs/video.md`.
struct Manual {
    next: Press,
    previous: Press,
    choose: Press,
    back: Press,
    new_deal: Press,
}

pub struct Player {
    pub console: VideoConsole,
    buttons: Buttons,
    manual: Manual,
    random: Rng,
    /// The code of the place where the cursor should be.
    cursor: u8,
}

impl Player {
    pub fn new(buttons: Buttons) -> Self {
        Self::at(VideoConsole::new(buttons), buttons)
    }

    pub fn with_solver(buttons: Buttons) -> Self {
        Self::at(VideoConsole::with_solver(buttons), buttons)
    }

    fn at(mut console: VideoConsole, buttons: Buttons) -> Self {
        let [next, previous, choose, back, new_deal] = match buttons {
            Buttons::Two => [short(1), long(1), short(2), long(2), long(3)],
            Buttons::Three => [short(4), short(1), short(2), long(2), long(5)],
            _ => [short(2), short(1), short(16), short(32), long(48)],
        };
        console.exchange("");
        Self {
            console,
            buttons,
            manual: Manual {
                next,
                previous,
                choose,
                back,
                new_deal,
            },
            random: Rng::with_seed(1),
            cursor: 0,
        }
    }

    fn hold(&mut self, buttons: u8, cycles: u32) {
        self.console.set_buttons(buttons);
        (0..cycles).for_each(|_| _ = self.console.clock());
    }

    /// Each button bounces by itself, for nearly three ticks each way.
    fn push(&mut self, (buttons, ticks): Press) {
        for (settled, ticks) in [(buttons, ticks), (0, self.random.u32(5..9))] {
            for _ in 1..3 * TICK {
                let bouncing = self.random.u8(..) & buttons;
                self.hold(bouncing, 1);
            }
            self.hold(settled, ticks * TICK);
        }
    }

    /// Gives what the console says.
    fn press(&mut self, press: Press) -> String {
        self.push(press);
        self.console.exchange("")
    }

    /// It does not wait for the answer.
    pub fn press_hint(&mut self) {
        self.push(short(self.manual.new_deal.0));
    }

    pub fn hint(&mut self) -> String {
        self.press_hint();
        self.console.exchange("")
    }

    pub fn choose(&mut self) -> String {
        self.press(self.manual.choose)
    }

    fn go_to(&mut self, place: Location) {
        let goal = place.code();
        if self.buttons == Buttons::Six && (self.cursor < 8) != (goal < 8) {
            let up_or_down = if goal < 8 { 8 } else { 4 };
            self.press(short(up_or_down));
            self.cursor = (self.cursor ^ 8).min(12);
        }
        while self.cursor != goal {
            let (press, step) = match (goal + 13 - self.cursor) % 13 {
                ..7 => (self.manual.next, 1),
                _ => (self.manual.previous, 12),
            };
            assert_eq!(self.press(press), "");
            self.cursor = (self.cursor + step) % 13;
        }
    }

    /// A card goes home by either of the two ways.
    fn play(&mut self, step: Move) -> String {
        self.go_to(step.source);
        assert_eq!(self.choose(), "");
        if step.dest != Location::Home || self.random.u8(..4) == 0 {
            self.go_to(step.dest);
        }
        self.choose()
    }
}

fn step(text: &str) -> Move {
    text.parse().unwrap()
}

fn wins_with(buttons: Buttons) {
    let (mut player, mut position) = (Player::new(buttons), deal(8321));
    let outcome = Solver::default().solve(&position);
    let moves = outcome.win().unwrap();
    for (count, &step) in (1..).zip(moves) {
        let card = position.play(step).unwrap();
        let said = player.play(step);
        assert!(
            said.starts_with(&format!("\r\nok {step} {card} {count}\r\n")),
            "{said}"
        );
    }
    assert!(player.console.console().lamps().won);
    let seen = look(&mut player.console);
    assert_eq!(seen.piles, piles(&position));
    assert_eq!(
        seen.status,
        format!("DEAL 8321 MOVES {} YOU WIN", moves.len())
    );
}

#[test]
fn a_game_is_won_with_two_buttons() {
    wins_with(Buttons::Two);
}

#[test]
fn a_game_is_won_with_three_buttons() {
    wins_with(Buttons::Three);
}

#[test]
fn a_game_is_won_with_six_buttons() {
    wins_with(Buttons::Six);
}

#[test]
fn any_set_of_buttons_lets_go_undoes_and_deals() {
    for buttons in [Buttons::Two, Buttons::Three, Buttons::Six] {
        let mut player = Player::new(buttons);
        let Manual { back, new_deal, .. } = player.manual;
        assert_eq!(player.press(back), "");
        assert_eq!(player.play(step("1a")), "\r\nok 1a AH 1\r\n> ");
        player.choose();
        assert_eq!(player.press(back), "");
        assert_eq!(player.press(back), "\r\nundone 1a AH 0\r\n> ");
        assert_eq!(player.hint(), "", "it has no solver");
        assert_eq!(player.console.console().position(), Ok(deal(8321)));

        let said = player.press(new_deal);
        let number = said.strip_prefix("\r\ndealt ").unwrap();
        let number = number.strip_suffix("\r\n> ").unwrap().parse().unwrap();
        assert_eq!(player.console.console().position(), Ok(deal(number)));
    }
}

#[test]
fn the_screen_shows_the_cursor_the_picked_card_and_a_refusal() {
    let (mut player, Move { source, dest }) = (Player::new(Buttons::Three), step("2c"));
    player.go_to(source);
    player.choose();
    player.go_to(dest);
    let seen = look(&mut player.console);
    assert_eq!((seen.picked, seen.cursor), (vec![source], vec![dest]));

    player.go_to(step("23").dest);
    assert_eq!(player.choose(), "\r\nrefused 23 2H wrong_rank\r\n> ");
    let seen = look(&mut player.console);
    assert_eq!((seen.picked, seen.piles), (vec![], piles(&deal(8321))));
    assert_eq!(seen.status, "DEAL 8321 MOVES 0 WRONG RANK");
}

#[test]
fn nothing_is_picked_up_from_home_or_an_empty_place() {
    let mut player = Player::new(Buttons::Six);
    player.play(step("1h"));
    for (tried, reason) in [("hh", "source_is_home"), ("ah", "source_empty")] {
        player.go_to(step(tried).source);
        assert_eq!(
            player.choose(),
            format!("\r\nrefused {tried} -- {reason}\r\n> ")
        );
    }
}

#[test]
fn a_glitch_is_no_press() {
    let mut player = Player::new(Buttons::Two);
    for gap in 0..TICK {
        player.hold(0b10, TICK - 1);
        player.hold(0, 6 * TICK + gap);
        assert_eq!(player.console.exchange(""), "");
    }
    assert_eq!(player.play(step("1a")), "\r\nok 1a AH 1\r\n> ");
}

#[test]
fn buttons_and_the_serial_line_share_a_game() {
    let mut player = Player::new(Buttons::Three);
    player.console.exchange("4");
    assert_eq!(player.play(step("1a")), "\r\nok 1a AH 1\r\n> 4");
    player.choose();
    assert_eq!(player.console.exchange("b\r"), "b\r\nok 4b 8S 2\r\n> ");
    // The typed move has let go of the card, so this takes that move back.
    assert_eq!(player.press(player.manual.back), "\r\nundone 4b 8S 1\r\n> ");
}
