//! Reads a frame as a player would. It knows the drawings and the layout, and nothing of the circuit.

use std::ops::Range;

use freecell_hdl::sim::video::{Colour, Frame, VideoConsole};
use freecell_hdl::solver::freecell::{Cell, Column, Location, Position};
use freecell_hdl::solver::{Card, Colour as SuitColour, Rank, Suit};

const RANKS: &str = include_str!("../../../circuit/src/console/screen/art/ranks.txt");
const SUITS: &str = include_str!("../../../circuit/src/console/screen/art/suits.txt");
const PIPS: &str = include_str!("../../../circuit/src/console/screen/art/pips.txt");
const FONT: &str = include_str!("../../../circuit/src/console/screen/art/font.txt");

const BLACK: Colour = Colour([0, 0, 0]);
const RED: Colour = Colour([3, 0, 0]);
const FELT: Colour = Colour([0, 1, 0]);
pub const AMBER: Colour = Colour([3, 2, 0]);
const YELLOW: Colour = Colour([3, 3, 1]);
const GREY: Colour = Colour([2, 2, 2]);

/// All that the screen says.
#[derive(Debug, Default, PartialEq)]
pub struct Seen {
    /// The columns, the cells and the suits at home, each with its buried card first.
    pub piles: Vec<Vec<Card>>,
    pub cursor: Vec<Location>,
    pub picked: Vec<Location>,
    /// The columns that are marked as having more cards.
    pub cut: Vec<Location>,
    /// With one space between its words.
    pub status: String,
}

pub fn look(console: &mut VideoConsole) -> Seen {
    read(console.frame().unwrap().pixels())
}

/// What [`Seen::piles`] should be.
pub fn piles(position: &Position) -> Vec<Vec<Card>> {
    let last_19 = |cards: &[Card]| cards[cards.len().saturating_sub(19)..].to_vec();
    let columns = Column::all().map(|column| last_19(position.column(column)));
    let cells = Cell::all().map(|cell| position.cell(cell));
    let home = Suit::ALL.map(|suit| Some(Card::new(position.home(suit)?, suit)));
    columns
        .chain(cells.chain(home).map(Vec::from_iter))
        .collect()
}

pub fn read(pixels: &[Colour]) -> Seen {
    let mut seen = Seen::default();
    let places = Location::all().chain([Location::Home; 3]);
    for (pile, place) in places.enumerate() {
        let (left, top) = (80 * (pile % 8) + 8, if pile < 8 { 94 } else { 6 });
        let at = |x: usize, y: usize| pixels[(top + y) * Frame::WIDTH + left + x];
        let strips = (0..).map_while(|row| corner(|x, y| at(x, 16 * row + y)));
        let cards = Vec::from_iter(strips);
        let covered = 16 * cards.len().saturating_sub(1);
        let exposed = |x, y| at(x, covered + y);
        if let Some(&card) = cards.last() {
            assert_eq!(corner(|x, y| exposed(63 - x, 79 - y)), Some(card));
            let pip = shape(16..48, 24..56, |x, y| exposed(x, y) == ink(card.suit()));
            assert_eq!(name(PIPS, &pip), Some(&*card.suit().to_string()));
        }
        if pile < 8 {
            assert!((covered + 82..370).all(|y| at(32, y) == FELT), "{place}");
        }
        for (places, colour, found) in [
            (&mut seen.cursor, AMBER, exposed(65, 40)),
            (&mut seen.picked, YELLOW, exposed(5, 40)),
            (&mut seen.cut, GREY, at(50, 8)),
        ] {
            if found == colour && !places.contains(&place) {
                places.push(place);
            }
        }
        seen.piles.push(cards);
    }
    seen.status = status(&pixels[464 * Frame::WIDTH..]);
    seen
}

fn ink(suit: Suit) -> Colour {
    if suit.colour() == SuitColour::Red {
        RED
    } else {
        BLACK
    }
}

/// The card whose rank and suit are in a corner, if there is any ink where a rank would be.
fn corner(at: impl Fn(usize, usize) -> Colour) -> Option<Card> {
    let drawn = |across, ink| shape(across, 1..16, |x, y| at(x, y) == ink);
    let mut inks = [RED, BLACK].into_iter();
    let used = inks.find(|&ink| !drawn(1..16, ink).is_empty())?;
    let rank = name(RANKS, &drawn(1..16, used)).expect("it is a rank");
    let suit = name(SUITS, &drawn(16..63, used)).expect("it is a suit");
    let rank = Rank::all().find(|it| it.to_string() == rank)?;
    let suit = Suit::ALL.into_iter().find(|it| it.to_string() == suit)?;
    assert_eq!(used, ink(suit));
    Some(Card::new(rank, suit))
}

fn status(pixels: &[Colour]) -> String {
    let letters = (0..Frame::WIDTH).step_by(8).map(|left| {
        let has_ink = |x, row| pixels[(2 * row + 1) * Frame::WIDTH + left + x] != BLACK;
        match shape(0..8, 0..8, has_ink) {
            blank if blank.is_empty() => " ",
            letter => name(FONT, &letter).expect("it is a letter"),
        }
    });
    Vec::from_iter(String::from_iter(letters).split_whitespace()).join(" ")
}

/// The inked pixels of a rectangle, wherever in it they stand.
type Shape = Vec<(usize, usize)>;

fn shape(
    across: Range<usize>,
    down: Range<usize>,
    has_ink: impl Fn(usize, usize) -> bool,
) -> Shape {
    let all = down.flat_map(|y| across.clone().map(move |x| (x, y)));
    let inked = Vec::from_iter(all.filter(|&(x, y)| has_ink(x, y)));
    let left = inked.iter().map(|it| it.0).min().unwrap_or(0);
    inked
        .iter()
        .map(|(x, y)| (x - left, y - inked[0].1))
        .collect()
}

/// The name that a sheet gives the shape.
fn name(sheet: &'static str, found: &Shape) -> Option<&'static str> {
    let words = |line: &'static str| Vec::from_iter(line.split_whitespace());
    let lines = Vec::from_iter(sheet.lines().map(words));
    lines.split(Vec::is_empty).find_map(|paragraph| {
        let (names, rows) = paragraph.split_first()?;
        let is_it = |&at: &usize| {
            let has_ink = |x, y: usize| rows[y][at].as_bytes()[x] == b'#';
            shape(0..rows[0][at].len(), 0..rows.len(), has_ink) == *found
        };
        Some(names[(0..names.len()).find(is_it)?])
    })
}
