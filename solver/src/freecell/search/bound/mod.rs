//! A lower bound on the detours that a position still needs, after Paul and Helmert (2016).
//!
//! It is the answer to an easier game, which has as many free cells as cards. There a card is
//! parked only when it lies over one that must go home before it, and never moves twice. Every
//! real win is a win of that game too, with no more detours.
//!
//! A card over a lower one of its own suit is *blocked*: it will be parked whatever happens, so it
//! is counted and then ignored. The other cards in columns are *contested*: which of them are
//! parked depends on the order in which the suits go home.

mod answers;

use std::hint::select_unpredictable;

use super::packed::cards::{DECK, FLOOR, HOME, slot};
use super::packed::{CardSet, Layout, Packing, Step, Transfer};
use crate::search::{Budget, Limit, List};
use answers::{Answers, Whereabouts};

const UNKNOWN: u8 = u8::MAX;

/// By card, the cards above it.
type Above = [CardSet; 64];

/// What the bound needs to know of one position. It is kept up to date move by move.
#[derive(Clone, Copy)]
pub struct Tally {
    blocked: u8,
    contested: Contested,
}

#[derive(Clone, Copy)]
struct Contested {
    cards: CardSet,
    /// Those that have not moved since the start.
    unmoved: CardSet,
    /// `unmoved` as a number, with a digit for each column: how many of them it still has.
    index: u32,
}

pub struct Bound<'a> {
    start: Tally,
    /// By card, what it adds to `Contested::index` while it is unmoved.
    strides: [u32; 64],
    above_at_start: Above,
    column_at_start: [u8; 64],
    /// By index, how many must be parked if the unmoved cards are alone. Filled in as needed.
    parkings: List<'a, u8>,
    answers: Answers<'a>,
}

/// The least by which a step raises the sum of the detours made and the bound. The easier game
/// gains nothing from the move of a card that covers none, and must park again one that lands blocked.
#[inline(always)]
pub fn least_waste<P: Packing>(layout: &Layout<P>, step: Step, parked: CardSet) -> u8 {
    let covers_none =
        (layout.in_cells() | parked).has(step.card) | (layout.support(step.card) == FLOOR);
    let parks_a_bottom = step.support == FLOOR && layout.top(step.dest) != FLOOR;
    u8::from(step.support != HOME)
        * (u8::from(covers_none) + u8::from(lands_blocked(layout, step, parked)))
        + u8::from(parks_a_bottom)
}

/// The most. Only a blocked card's move is sure to be a gain, and a card that lands on another may
/// have to be parked again.
#[inline(always)]
pub fn most_waste<P: Packing>(
    layout: &Layout<P>,
    tally: &Tally,
    step: Step,
    parked: CardSet,
) -> u8 {
    let is_unblocked = (tally.contested.cards | layout.in_cells() | parked).has(step.card);
    (parked & tally.contested.cards).len()
        + u8::from(step.support != HOME)
            * (u8::from(is_unblocked) + u8::from(step.support != FLOOR))
}

#[inline(always)]
fn lands_blocked<P: Packing>(layout: &Layout<P>, step: Step, parked: CardSet) -> bool {
    (layout.pile(step.dest) & !parked).meets(CardSet::before(step.card))
}

impl<'a> Bound<'a> {
    /// The bound for `start` and the positions that follow it.
    pub fn new<P: Packing>(start: &Layout<P>, budget: &'a Budget) -> Result<Self, Limit> {
        let (mut blocked, mut cards) = (0, CardSet::NONE);
        let (mut strides, mut size) = ([0; 64], 1);
        let (mut above_at_start, mut column_at_start) = ([CardSet::NONE; 64], [0; 64]);
        for column in start.columns() {
            let stride = size;
            for (card, spot) in start.column(column) {
                above_at_start[slot(card)] =
                    start.pile(column) & !(spot.beneath | CardSet::only(card));
                column_at_start[slot(card)] = column;
                if spot.beneath.meets(CardSet::before(card)) {
                    blocked += 1;
                } else {
                    cards |= CardSet::only(card);
                    strides[slot(card)] = stride;
                    size += stride;
                }
            }
        }
        let mut parkings = List::new(budget);
        parkings.pad(size as usize, UNKNOWN)?;
        parkings[0] = 0;
        let contested = Contested {
            cards,
            unmoved: cards,
            index: size - 1,
        };
        Ok(Self {
            start: Tally { blocked, contested },
            strides,
            above_at_start,
            column_at_start,
            parkings,
            answers: Answers::new(size as usize, budget)?,
        })
    }

    pub fn start(&self) -> Tally {
        self.start
    }

    #[inline(always)]
    pub fn follow(&self, tally: &mut Tally, Transfer { card, from, to, .. }: Transfer) {
        tally.blocked -= u8::from(from.beneath.meets(CardSet::before(card)));
        self.remove(&mut tally.contested, card);
        if to.beneath.meets(CardSet::before(card)) {
            tally.blocked += 1;
        } else if to.support <= FLOOR {
            tally.contested.cards |= CardSet::only(card);
        }
    }

    /// A weaker bound that costs one look-up. It leaves out the contested cards that have moved.
    #[inline]
    pub fn quick(&mut self, tally: &Tally) -> u32 {
        u32::from(tally.blocked + self.unmoved_parkings(tally.contested))
    }

    /// The detours of a step and [`Bound::quick`] after it, without playing it. The safe cards that
    /// follow it home change neither.
    #[inline(always)]
    pub fn quick_through<P: Packing>(
        &mut self,
        layout: &Layout<P>,
        tally: &Tally,
        step: Step,
        parked: CardSet,
    ) -> u32 {
        let (mut rest, mut count) = (tally.contested, tally.blocked);
        // To park a blocked card is a detour that the bound has counted already.
        for card in parked & rest.cards {
            self.remove(&mut rest, card);
            count += 1;
        }
        if step.support != HOME {
            let is_counted = !(tally.contested.cards | layout.in_cells() | parked).has(step.card);
            count += u8::from(!is_counted) + u8::from(lands_blocked(layout, step, parked));
        }
        self.remove(&mut rest, step.card);
        u32::from(count + self.unmoved_parkings(rest))
    }

    /// Whether the easier game can be won within `detours`. If not, nor can the real one.
    #[inline(always)]
    pub fn allows<P: Packing>(&mut self, layout: &Layout<P>, tally: &Tally, detours: u32) -> bool {
        let Some(spare) = detours.checked_sub(tally.blocked.into()) else {
            return false;
        };
        let unmoved = tally.contested.unmoved;
        let mut columns = ([CardSet::NONE; 64], Whereabouts::new(layout));
        // The cards that have moved lie on top of the others, in order of rank.
        for card in unmoved {
            let above = self.above_at_start[slot(card)] | !unmoved;
            columns.0[slot(card)] = layout.pile(self.column_at_start[slot(card)]) & above;
        }
        // One that is alone in its column, or a king, holds up nothing. Without those, more of the
        // positions are alike.
        let mut rest = tally.contested;
        rest.cards &= unmoved | !CardSet::KINGS;
        for card in rest.cards & !unmoved {
            let (pile, only) = (layout.pile(columns.1.column_of(card)), CardSet::only(card));
            columns.0[slot(card)] = pile & CardSet::lower_than(card) & !unmoved;
            rest.cards ^= select_unpredictable(pile == only, only, CardSet::NONE);
        }
        self.can_clear(rest, &columns, spare.min(DECK.into()) as u8, CardSet::NONE)
    }

    /// The least `detours` that [`Bound::allows`].
    pub fn exact<P: Packing>(&mut self, layout: &Layout<P>, tally: &Tally) -> u32 {
        let mut detours = self.quick(tally);
        while !self.allows(layout, tally, detours) {
            detours += 1;
        }
        detours
    }

    /// Tries each suit as the next to be dug out, as long as the look-up leaves it a chance. It is known
    /// that no way to do so parks a card of `kept`, which saves trying the same cards in another order.
    fn can_clear(
        &mut self,
        mut rest: Contested,
        columns: &(Above, Whereabouts),
        spare: u8,
        mut kept: CardSet,
    ) -> bool {
        let (above, whereabouts) = columns;
        self.send_home(&mut rest, above);
        if rest.cards == rest.unmoved {
            return self.unmoved_parkings(rest) <= spare;
        }
        let key = whereabouts.key(rest);
        if let Some(is_enough) = self.answers.recall(key, spare) {
            return is_enough;
        }
        for card in next_of_each_suit(rest.cards) {
            if above[slot(card)].meets(rest.cards & kept) {
                continue;
            }
            let (parked, after) = self.dig_out(card, rest, above);
            if parked + self.unmoved_parkings(after) <= spare
                && self.can_clear(after, columns, spare - parked, kept)
            {
                self.answers.note(key, spare, true);
                return true;
            } else if parked == 1 {
                kept |= rest.cards & !after.cards;
            }
        }
        self.answers.note(key, spare, false);
        false
    }

    #[inline]
    fn unmoved_parkings(&mut self, contested: Contested) -> u8 {
        match self.parkings[contested.index as usize] {
            UNKNOWN => self.fill_in(contested),
            known => known,
        }
    }

    fn fill_in(&mut self, contested: Contested) -> u8 {
        let mut rest = Contested {
            cards: contested.unmoved,
            ..contested
        };
        self.send_home(&mut rest, &self.above_at_start);
        let mut fewest = self.parkings[rest.index as usize];
        if fewest == UNKNOWN {
            for card in next_of_each_suit(rest.cards) {
                let (parked, rest) = self.dig_out(card, rest, &self.above_at_start);
                fewest = fewest.min(parked + self.unmoved_parkings(rest));
            }
        }
        self.parkings[rest.index as usize] = fewest;
        self.parkings[contested.index as usize] = fewest;
        fewest
    }

    /// Takes out every card that can go home with nothing parked, which never makes things worse.
    #[inline]
    fn send_home(&self, rest: &mut Contested, above: &Above) {
        loop {
            let before = rest.cards;
            for suit in 0..4 {
                let card = (rest.cards & CardSet::suit(suit)).lowest();
                if !above[slot(card)].meets(rest.cards) {
                    self.remove(rest, card);
                }
            }
            if rest.cards == before {
                return;
            }
        }
    }

    /// Parks the cards above `card`. Gives their number, and what is left.
    #[inline]
    fn dig_out(&self, card: u8, mut rest: Contested, above: &Above) -> (u8, Contested) {
        let mut parked = 0;
        for card in above[slot(card)] & rest.cards {
            self.remove(&mut rest, card);
            parked += 1;
        }
        (parked, rest)
    }

    #[inline(always)]
    fn remove(&self, contested: &mut Contested, card: u8) {
        contested.index -=
            select_unpredictable(contested.unmoved.has(card), self.strides[slot(card)], 0);
        contested.unmoved &= !CardSet::only(card);
        contested.cards &= !CardSet::only(card);
    }
}

fn next_of_each_suit(cards: CardSet) -> impl Iterator<Item = u8> {
    (0..4).filter_map(move |suit| (cards & CardSet::suit(suit)).next())
}
