//! What the talon costs, besides its cards' moves home: draws, and moves to the tableau.
//!
//! In an easier game of the talon alone, a card on top of the waste goes for nothing if no lower card
//! of its suit is left in the talon. Any other vanishes for one move.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::cards::Cards;
use super::setting::Setting;
use super::talon::{Draw, Talon};
use crate::search::hash;

/// A larger talon takes long to solve, and few layouts have one.
const MOST_CARDS: u32 = 18;

pub struct TalonGame {
    draw: Draw,
    /// For each place, the places with a lower card of its suit.
    lower: [u32; 24],
    /// For each byte of a set of places, the later places with a higher card of one of their suits.
    blocking: [[u32; 256]; 3],
    /// What all threads have found out. An entry is a talon and then a byte each for the least and
    /// the most that it may cost. It is lost when another talon takes its slot.
    cache: Vec<AtomicU64>,
}

impl TalonGame {
    pub fn new(setting: &Setting) -> Self {
        let places = |cards: Cards| cards.map(|it| setting.talon_place[it.index()]).sum::<u32>();
        let mut blocking = [[0; 256]; 3];
        for place in 0..24 {
            let blocked = places(setting.talon_order[place].higher_in_suit()) >> place << place;
            let (sets, bit) = (&mut blocking[place / 8], 1 << (place % 8));
            (0..bit).for_each(|set| sets[bit + set] = sets[set] | blocked);
        }
        // With single draws, the quick bound is nearly as good. A few cards make few talons.
        let slots = match setting.draw.count {
            1 => 0,
            _ => 1 << (setting.talon_cards.len() + 1).min(17),
        };
        Self {
            draw: setting.draw,
            lower: std::array::from_fn(|it| places(setting.talon_order[it].lower_in_suit())),
            blocking,
            cache: Vec::from_iter((0..slots).map(|_| AtomicU64::new(0))),
        }
    }

    /// The places whose card comes after a lower one of its suit. They serve for the waste after the
    /// next card is taken too, since that takes none from beneath the waste that it leaves.
    #[inline(always)]
    pub fn blocked_places(&self, talon: Talon) -> u32 {
        let bytes = self.blocking.iter().zip(talon.places().to_le_bytes());
        bytes.fold(0, |all, (sets, byte)| all | sets[usize::from(byte)])
    }

    /// The stock must be drawn. A blocked card of the waste goes to the tableau, or else it is drawn
    /// again, and so is the lower one.
    #[inline(always)]
    pub fn quick_bound(&self, talon: Talon, blocked_places: u32) -> u32 {
        let blocked = (blocked_places & talon.waste).count_ones();
        let for_the_waste = match talon.turns {
            0 => blocked,
            _ => blocked.min(self.draw.needed_for(blocked + 1)),
        };
        self.draw.needed_for(talon.stock.count_ones()) + for_the_waste
    }

    /// False only if the easier game takes more than so many moves.
    #[inline(always)]
    pub fn may_be_cleared_in(&self, talon: Talon, moves: u32) -> bool {
        if self.cache.is_empty() || !(1..=MOST_CARDS).contains(&talon.places().count_ones()) {
            return true;
        }
        let moves = moves.min(u8::MAX as u32 - 1);
        let key = u64::from(talon.places() | talon.drawn() << 24) << 8 | u64::from(talon.turns);
        let slot = &self.cache[hash(key.into()) as usize & (self.cache.len() - 1)];
        let entry = slot.load(Relaxed);
        let (mut least, mut most) = match entry >> 16 == key {
            true => ((entry >> 8) as u8, entry as u8),
            false => (0, u8::MAX),
        };
        if moves < least.into() || moves >= most.into() {
            return moves >= most.into();
        }
        let is_cleared = self.search(talon, moves);
        match is_cleared {
            true => most = moves as u8,
            false => least = moves as u8 + 1,
        }
        slot.store(key << 16 | u64::from(least) << 8 | u64::from(most), Relaxed);
        is_cleared
    }

    /// Tries each card that comes up in this round or the next.
    fn search(&self, talon: Talon, moves: u32) -> bool {
        let (blocked, mut ahead) = (self.blocked_places(talon), talon);
        for draws in 0..=moves {
            if let place @ 1.. = ahead.top() {
                let vanishes = self.lower[place.trailing_zeros() as usize] & talon.places() != 0;
                let (rest, cost) = (ahead.without(place, false), draws + u32::from(vanishes));
                if cost + self.quick_bound(rest, blocked) <= moves
                    && self.may_be_cleared_in(rest, moves - cost)
                {
                    return true;
                }
            }
            if ahead.stock == 0 {
                if ahead.turns == 0 || ahead.turns < talon.turns {
                    break;
                }
                ahead = Talon::new(talon.places(), 0, talon.turns - 1);
            }
            ahead = ahead.drawing(&self.draw);
        }
        false
    }
}
