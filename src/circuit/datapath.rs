//! The position, and the means to move a card.

use freecell_hdl_solver::freecell::Position;
use rust_hdl::prelude::*;

use super::CardBits;
use super::hand::Hand;
use super::home::{Home, SUITS};
use super::links::Links;
use super::places::Places;

/// Moves any card anywhere. It knows no rules: it shows what a move involves, and makes the move
/// if told to `commit`.
///
/// A parent that commits without asking the rules can also take a move back, or place a card of
/// its own choosing through `offered`. That is enough to load, clear and undo.
#[derive(LogicBlock, Default)]
pub struct Datapath {
    pub clock: Signal<In, Clock>,

    // Pick up.
    pub source: Signal<In, Bits<4>>,
    pub dest: Signal<In, Bits<4>>,
    /// The card that is picked up when the source is `11xx`. It is taken from nowhere.
    pub offered: Signal<In, CardBits>,

    // Put down.
    pub card: Signal<Out, CardBits>,
    /// What lies beneath `card`, if that is in a column.
    pub beneath: Signal<Out, CardBits>,
    pub to_column: Signal<Out, Bit>,
    pub to_home: Signal<Out, Bit>,
    pub target: Signal<Out, CardBits>,
    pub cell_full: Signal<Out, Bit>,
    pub home_ranks: [Signal<Out, Bits<4>>; SUITS],
    pub commit: Signal<In, Bit>,

    hand: Hand,
    pub places: Places,
    pub links: Links,
    pub home: Home,
}

impl Datapath {
    pub fn new(start: &Position) -> Self {
        Self {
            places: Places::new(start),
            links: Links::new(start),
            home: Home::new(start),
            ..Self::default()
        }
    }
}

impl Logic for Datapath {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, hand, places, links, home);

        // Pick up: find the source's card, and ask the RAM what lies beneath it.
        self.places.next_source.next = self.source.val();
        self.places.next_dest.next = self.dest.val();
        self.places.offered.next = self.offered.val();
        self.hand.next_source.next = self.source.val();
        self.hand.next_dest.next = self.dest.val();
        self.hand.picked.next = self.places.picked.val();
        self.links.picked.next = self.places.picked.val();
        self.links.other_card.next = self.hand.other_card.val();

        // Put down: show the card and where it would go.
        self.places.source.next = self.hand.source.val();
        self.places.dest.next = self.hand.dest.val();
        self.card.next = self.hand.card.val();
        self.beneath.next = self.links.beneath.val();
        self.to_column.next = self.hand.to_column.val();
        self.to_home.next = self.hand.to_home.val();
        self.target.next = self.places.target.val();
        self.cell_full.next = self.places.cell_full.val();
        for i in 0..SUITS {
            self.home_ranks[i].next = self.home.ranks[i].val();
        }

        // Put down: store it there.
        self.hand.commit.next = self.commit.val();
        self.places.commit.next = self.commit.val();
        self.places.card.next = self.hand.card.val();
        self.places.beneath.next = self.links.beneath.val();
        self.links.put.next = self.commit.val();
        self.links.card.next = self.hand.card.val();
        self.links.target.next = self.places.target.val();
        self.home.put.next = self.commit.val() && self.hand.to_home.val();
        self.home.card.next = self.hand.card.val();
    }
}

#[cfg(test)]
mod tests {
    use freecell_hdl_solver::Card;
    use freecell_hdl_solver::freecell::{DealNumber, Location, Mode, Move, PositionError, Solver};

    use super::*;
    use crate::circuit::CorruptState;

    fn deal(number: u64) -> Position {
        Position::deal(DealNumber::new(number).unwrap())
    }

    /// A datapath whose parent commits every move, one a clock.
    fn unruled(start: &Position) -> Datapath {
        let mut datapath = Datapath::new(start);
        datapath.connect_all();
        datapath
    }

    fn force(datapath: &mut Datapath, source: Location, dest: Location, offered: CardBits) {
        datapath.source.next = source.code().to_bits();
        datapath.dest.next = dest.code().to_bits();
        datapath.offered.next = offered;
        for level in [false, true] {
            datapath.clock.next = level.into();
            assert!(simulate(datapath, 100));
        }
        datapath.commit.next = true;
        assert!(simulate(datapath, 100));
    }

    fn offer(datapath: &mut Datapath, card: CardBits, dest: Location) {
        force(datapath, Location::Home, dest, card);
    }

    fn bits(card: Card) -> CardBits {
        Some(card).into()
    }

    #[test]
    fn offered_cards_clear_a_game_and_load_another() {
        let mut midgame = deal(2);
        for step in ["1a", "2b"] {
            midgame.play(step.parse().unwrap()).unwrap();
        }
        let mut datapath = unruled(&midgame);
        for place in Location::all().filter(|&place| place != Location::Home) {
            offer(&mut datapath, CardBits::default(), place);
        }
        let wanted = deal(1);
        for place in Location::all() {
            if let Location::Column(column) = place {
                for &card in wanted.column(column) {
                    offer(&mut datapath, bits(card), place);
                }
            }
        }
        assert_eq!(datapath.upcoming_position(), Ok(wanted));
    }

    #[test]
    fn a_column_that_loops_or_holds_no_card_reads_as_corrupt() {
        let column_1 = Location::all().next().unwrap();
        let buried: Card = "KD".parse().unwrap();
        for (offered, corruption) in [
            (bits(buried), PositionError::Repeated(buried).into()),
            (0x2f.into(), CorruptState::UnknownCode(0x2f)),
        ] {
            let mut datapath = unruled(&deal(1));
            offer(&mut datapath, offered, column_1);
            assert_eq!(datapath.upcoming_position(), Err(corruption));
        }
    }

    #[test]
    fn unchecked_moves_take_a_whole_game_back() {
        let mut position = deal(1);
        let outcome = Solver::new(Mode::Fast).solve(&position);
        let history: Vec<(Position, Move, Card)> = (outcome.win().unwrap().iter())
            .map(|&step| (position.clone(), step, position.play(step).unwrap()))
            .collect();
        let mut datapath = unruled(&position);
        for (before, step, card) in history.into_iter().rev() {
            force(&mut datapath, step.dest, step.source, bits(card));
            if step.dest == Location::Home {
                let one_lower = LiteralType::from(card.code() - 1);
                offer(&mut datapath, one_lower.into(), Location::Home);
            }
            assert_eq!(datapath.upcoming_position(), Ok(before), "{step}");
        }
    }
}
