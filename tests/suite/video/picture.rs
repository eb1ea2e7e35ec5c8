//! What the screen shows of a game that is played over the serial line.

use freecell_hdl::circuit::Buttons;
use freecell_hdl::fpga::load_line;
use freecell_hdl::sim::Console;
use freecell_hdl::sim::video::{Frame, VideoConsole};
use freecell_hdl::solver::freecell::{Location, Move, Position, format_moves};

use super::reader::{AMBER, Seen, look, piles};
use crate::support::games::{self, deal};

fn shows(console: &mut VideoConsole, typed: &str, position: &Position, status: &str) -> Seen {
    console.exchange(format!("{}\r", typed.trim_end()));
    let seen = look(console);
    assert_eq!(seen.piles, piles(position), "{typed}");
    assert_eq!(seen.status, status);
    seen
}

#[test]
fn it_follows_deals_moves_and_undos() {
    let console = &mut VideoConsole::new(Buttons::Three);
    shows(
        console,
        "undo",
        &deal(8321),
        "DEAL 8321 MOVES 0 NOTHING TO UNDO",
    );
    let mut position = deal(987_654_320);
    shows(
        console,
        "deal 987654320",
        &position,
        "DEAL 987654320 MOVES 0",
    );

    let moves = games::solution(&position);
    let first_home = moves.iter().position(|it| it.dest == Location::Home);
    let (opening, rest) = moves.split_at(first_home.unwrap());
    let status = |moves: usize| format!("DEAL 987654320 MOVES {moves}");
    opening
        .iter()
        .for_each(|&step| _ = position.play(step).unwrap());
    let undone = format!("{}{}\rundo", format_moves(opening), rest[0]);
    let seen = shows(console, &undone, &position, &status(opening.len()));
    assert_eq!(seen.cursor, [Location::Home]);

    let (middle, end) = rest.split_at(rest.len() / 2);
    middle
        .iter()
        .for_each(|&step| _ = position.play(step).unwrap());
    let refused = format!("{}h1", format_moves(middle));
    let reason = status(moves.len() - end.len()) + " SOURCE IS HOME";
    shows(console, &refused, &position, &reason);

    end.iter()
        .for_each(|&step| _ = position.play(step).unwrap());
    let won = status(moves.len()) + " YOU WIN";
    shows(console, &format_moves(end), &position, &won);
}

#[test]
fn a_column_of_nineteen_is_whole_and_a_taller_one_is_marked() {
    let console = &mut VideoConsole::new(Buttons::Two);
    let game = games::nineteen_card_column();
    let moves = Vec::from_iter(game.stream[..12].iter().map(|&code| Move::from(code)));
    let mut position = game.start.clone();
    moves
        .iter()
        .for_each(|&step| _ = position.play(step).unwrap());
    // An accepted move wipes out the reason for the refusal before it.
    let typed = format!("{}\rh1 {}", load_line(&game.start), format_moves(&moves));
    let seen = shows(console, &typed, &position, "DEAL LOADED MOVES 12");
    assert_eq!((seen.piles[0].len(), seen.cut), (19, vec![]));

    let tall = games::one_column().start;
    let seen = shows(console, &load_line(&tall), &tall, "DEAL LOADED MOVES 0");
    assert_eq!(seen.cut, ["88".parse::<Move>().unwrap().source]);
}

/// It looks only as far as the first column's exposed card.
#[test]
fn with_no_buttons_there_is_no_cursor() {
    let top_of_picture = |buttons| {
        let mut console = VideoConsole::new(buttons);
        console.exchange("l 1: KC h: KH KD KS QC\r");
        let signals = std::iter::repeat_with(|| {
            console.clock();
            console.signals()
        });
        Vec::from_iter(
            signals
                .filter(|it| it.de)
                .map(|it| it.colour)
                .take(100 * Frame::WIDTH),
        )
    };
    let [none, two] = [Buttons::None, Buttons::Two].map(top_of_picture);
    assert!(two.contains(&AMBER) && !none.contains(&AMBER));
    assert!(
        none.iter()
            .zip(&two)
            .all(|(none, two)| none == two || *two == AMBER)
    );
}

#[test]
fn the_serial_line_says_what_it_does_without_video() {
    let (mut plain, mut with_video) = (Console::new(), VideoConsole::new(Buttons::Six));
    for typed in [
        "",
        "1h 4a 12\r",
        "u\ru\ru\r",
        "de 7\rs\r",
        "x\r?\r",
        "l h:kh kd ks kc\rte\r",
    ] {
        assert_eq!(with_video.exchange(typed), plain.exchange(typed));
    }
}
