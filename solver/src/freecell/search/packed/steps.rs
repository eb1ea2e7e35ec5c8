//! The move generator.
//!
//! A search does not try a move to a free cell on its own. Such a move can always be put off until
//! the next move that touches its column: meanwhile the cell stays free, which harms nothing. (If
//! the card leaves the cell sooner than that, one direct move would have done for both.) So any win
//! can be rearranged, at no cost in length, into *steps*: park the cards that are in the way of one
//! move, then make that move.

use super::cards::{CELL, CardSet, FLOOR, HOME, slot};
use super::key::PositionKey;
use super::layout::{AT_HOME, IN_CELL, Layout, Transfer};
use super::packing::Packing;
use crate::freecell::{Cell, Filling};

/// Uncovers `support` and then `card`, moves one onto the other, and sends the safe cards home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: u8,
    pub source: u8,
    pub dest: u8,
    pub support: u8,
}

impl Step {
    /// How many of its moves do not go home.
    #[inline(always)]
    pub fn detours(self, parked: CardSet) -> u8 {
        parked.len() + u8::from(self.support != HOME)
    }
}

impl<P: Packing> Layout<P> {
    /// Visits each step worth trying, with the cards that it parks, until `visit` fails. If the
    /// position can be won, a shortest win starts with one of them.
    #[inline(always)]
    pub fn each_step<E>(&self, visit: impl FnMut(Step, CardSet) -> Result<(), E>) -> Result<(), E> {
        self.each_step_but(CardSet::NONE, visit)
    }

    /// The same, without the steps that take a card of `settled` anywhere but home.
    #[inline(always)]
    pub fn each_step_but<E>(
        &self,
        settled: CardSet,
        visit: impl FnMut(Step, CardSet) -> Result<(), E>,
    ) -> Result<(), E> {
        Reach::new(self, self.free_cells(), settled).each_step(true, visit)
    }

    /// Also without the steps that park cards from their destination, which few wins need.
    #[inline(always)]
    pub fn each_likely_step<E>(
        &self,
        settled: CardSet,
        visit: impl FnMut(Step, CardSet) -> Result<(), E>,
    ) -> Result<(), E> {
        Reach::new(self, self.free_cells(), settled).each_step(false, visit)
    }

    /// The moves of one card: the steps that park nothing, and parking itself.
    pub fn each_single_move<E>(
        &self,
        mut visit: impl FnMut(Step) -> Result<(), E>,
    ) -> Result<(), E> {
        Reach::new(self, 0, CardSet::NONE).each_step(false, |step, _| visit(step))?;
        let can_park = |&column: &u8| self.free_cells() > 0 && self.top(column) != FLOOR;
        self.columns().filter(can_park).try_for_each(|source| {
            visit(Step {
                card: self.top(source),
                source,
                dest: IN_CELL,
                support: CELL,
            })
        })
    }

    /// Plays a step, and shows each move of a card to `watch`.
    #[inline(always)]
    pub fn play(&mut self, step: Step, watch: &mut impl FnMut(Transfer)) {
        let mut source = step.source;
        if step.dest < IN_CELL {
            self.uncover(step.dest, step.support, watch);
            if source == step.dest {
                source = IN_CELL;
            }
        }
        if source < IN_CELL {
            self.uncover(source, step.card, watch);
        }
        watch(self.transfer(step.card, source, step.dest));
        self.play_safe_cards(watch);
    }

    /// The key after a step. Unless a card goes home, that takes no playing.
    #[inline(always)]
    pub fn key_after(&self, step: Step, parked: CardSet) -> P::Key {
        if step.support == HOME || self.safe().has(self.support(step.card)) {
            return self.key_after_playing(step);
        }
        let shift = |key, card, support| {
            key - P::Key::term(card, self.support(card)) + P::Key::term(card, support)
        };
        let parked = parked & !CardSet::only(step.card);
        let key = parked.fold(self.key(), |key, card| shift(key, card, CELL));
        shift(key, step.card, step.support)
    }

    #[inline(never)]
    fn key_after_playing(mut self, step: Step) -> P::Key {
        self.play(step, &mut |_| ());
        self.key()
    }

    /// A search calls this on its start. After that, no position has a safe card exposed.
    #[inline(always)]
    pub fn play_safe_cards(&mut self, watch: &mut impl FnMut(Transfer)) {
        while let Some(card) = (self.exposed() & self.safe()).next() {
            watch(self.transfer(card, self.place_of(card), AT_HOME));
        }
    }

    #[inline(always)]
    fn uncover(&mut self, column: u8, support: u8, watch: &mut impl FnMut(Transfer)) {
        while self.top(column) != support {
            watch(self.transfer(self.top(column), column, IN_CELL));
        }
    }
}

/// The cards that parking can uncover.
struct Reach<'a, P: Packing> {
    layout: &'a Layout<P>,
    parkings: u8,
    /// The cards that may only go home. A safe card does so as soon as it is uncovered.
    fixed: CardSet,
    /// By `n`, the cards in columns that have fewer than `n` above them.
    shallow: [CardSet; Cell::MOST + 2],
    /// By card in reach: its place, and how many cards are above it.
    whereabouts: [(u8, u8); 64],
}

impl<'a, P: Packing> Reach<'a, P> {
    #[inline(always)]
    fn new(layout: &'a Layout<P>, parkings: u8, settled: CardSet) -> Self {
        let mut reach = Self {
            layout,
            parkings,
            fixed: settled | layout.safe(),
            shallow: Default::default(),
            whereabouts: [(IN_CELL, 0); 64],
        };
        let mut cards = layout.tops();
        let mut found = CardSet::NONE;
        for depth in 0.. {
            for (column, &card) in layout.columns().zip(cards.as_ref()) {
                found |= CardSet::only(card);
                reach.whereabouts[slot(card)] = (column, depth);
            }
            reach.shallow[usize::from(depth) + 1] = found & CardSet::ALL;
            if depth == parkings {
                break;
            }
            // Digging stops at a safe card, which would go home and not to a cell. Below it, as
            // below the floor, the walk stays on `HOME`.
            for card in cards.as_mut() {
                let below = layout.support(*card);
                *card = if layout.safe().has(*card) {
                    HOME
                } else {
                    below
                };
            }
        }
        reach
    }

    #[inline(always)]
    fn each_step<E>(
        &self,
        may_clear: bool,
        mut visit: impl FnMut(Step, CardSet) -> Result<(), E>,
    ) -> Result<(), E> {
        let (layout, building) = (self.layout, self.layout.building());
        let in_columns = self.shallow(self.parkings + 1);
        let in_reach = in_columns | layout.in_cells();
        for card in in_reach & layout.wanted() {
            let (step, parked) = self.step(card, AT_HOME, HOME);
            visit(step, parked)?;
        }
        let movable = in_reach & !self.fixed;
        let parents = if may_clear {
            in_columns
        } else {
            self.shallow(1)
        };
        for parent in parents & !layout.safe() & movable.with_a_child(building) {
            let (dest, depth) = self.whereabouts[slot(parent)];
            let depth = if may_clear { depth } else { 0 };
            self.each_step_onto(
                parent,
                dest,
                depth,
                CardSet::children(parent, building),
                &mut visit,
            )?;
        }
        let fillers = match layout.rules().filling() {
            Filling::AnyCard => CardSet::ALL,
            Filling::King if movable.meets(CardSet::KINGS) => CardSet::KINGS,
            Filling::King => return Ok(()),
        };
        // Empty columns are all alike, so one is enough; and while there is one, clearing another
        // can wait.
        let first_empty = layout.place_of(FLOOR);
        if first_empty < IN_CELL {
            return self.each_step_onto(FLOOR, first_empty, 0, fillers, &mut visit);
        }
        let parkable = self.shallow(self.parkings) & !layout.safe();
        for dest in layout.columns().filter(|_| may_clear) {
            let pile = layout.pile(dest);
            if !pile.meets(!parkable) {
                self.each_step_onto(FLOOR, dest, pile.len(), fillers, &mut visit)?;
            }
        }
        Ok(())
    }

    /// The steps that put one of `fitting` on `support`, which has `depth` cards above it.
    #[inline(always)]
    fn each_step_onto<E>(
        &self,
        support: u8,
        dest: u8,
        depth: u8,
        fitting: CardSet,
        visit: &mut impl FnMut(Step, CardSet) -> Result<(), E>,
    ) -> Result<(), E> {
        let (layout, pile) = (self.layout, self.layout.pile(dest));
        let cleared = self.shallow(depth) & pile;
        let elsewhere = self.shallow(self.parkings - depth + 1) & !pile;
        // To put a card back, or to move it from one floor to another, changes nothing.
        let returning = cleared & self.shallow(depth.saturating_sub(1));
        for card in (layout.in_cells() | returning | elsewhere) & fitting & !self.fixed {
            if support != FLOOR || layout.support(card) != FLOOR {
                let (step, parked) = self.step(card, dest, support);
                visit(step, parked | cleared)?;
            }
        }
        Ok(())
    }

    /// The step, and the cards above `card`.
    #[inline(always)]
    fn step(&self, card: u8, dest: u8, support: u8) -> (Step, CardSet) {
        let (source, depth) = self.whereabouts[slot(card)];
        let step = Step {
            card,
            source,
            dest,
            support,
        };
        (step, self.shallow(depth) & self.layout.pile(source))
    }

    fn shallow(&self, depth: u8) -> CardSet {
        self.shallow[usize::from(depth)]
    }
}
