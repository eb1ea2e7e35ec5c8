//! Where a card can be, and the letter and four-bit code of each place.

use std::fmt;

/// One of the eight columns, written `1` to `8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// How many columns there are.
    pub const COUNT: usize = 8;

    /// Every column, from the left.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// 0 to 7, from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the four free cells, written `a` to `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// How many free cells there are.
    pub const COUNT: usize = 4;

    /// Every free cell, from the left.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// 0 to 3, from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How many of the free cells a player may put a card in, counted from the left. All, by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellCount(u8);

impl CellCount {
    /// The usual game.
    pub const ALL: Self = Self(Cell::COUNT as u8);

    /// This many cells, if it is from 0 to 4.
    pub const fn new(count: usize) -> Option<Self> {
        if count <= Cell::COUNT {
            Some(Self(count as u8))
        } else {
            None
        }
    }

    /// 0 to 4.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Whether a card may be put in `cell`.
    pub(crate) const fn allows(self, cell: Cell) -> bool {
        cell.0 < self.0
    }
}

impl Default for CellCount {
    fn default() -> Self {
        Self::ALL
    }
}

/// One end of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Location {
    /// The exposed end of a column.
    Column(Column),
    /// A free cell.
    Cell(Cell),
    /// The foundations, written `h`. The card's suit picks the pile.
    Home,
}

impl Location {
    /// All thirteen, in the order of [`Location::code`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::Home.code()).map(Self::from_nibble)
    }

    /// `0xxx` for a column, `10xx` for a free cell, `1100` for home.
    pub const fn code(self) -> u8 {
        match self {
            Self::Column(Column(index)) => index,
            Self::Cell(Cell(index)) => 0b1000 | index,
            Self::Home => 0b1100,
        }
    }

    /// Decodes the low four bits. Every `11xx` is home.
    pub(super) const fn from_nibble(code: u8) -> Self {
        match code & 0b1100 {
            0b1100 => Self::Home,
            0b1000 => Self::Cell(Cell(code & 0b11)),
            _ => Self::Column(Column(code & 0b111)),
        }
    }

    pub(super) const fn letter(self) -> char {
        b"12345678abcdh"[self.code() as usize] as char
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::all().find(|location| location.letter() == letter)
    }
}

/// Its letter; or with `{:#}`, in words: `column 3`, `cell a`, `home`.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if !f.alternate() => self.letter().fmt(f),
            Self::Column(_) => write!(f, "column {}", self.letter()),
            Self::Cell(_) => write!(f, "cell {}", self.letter()),
            Self::Home => f.write_str("home"),
        }
    }
}
