//! Each pruning rule against a search that has none, on positions small enough for that.

mod idle;
mod unpruned;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::LazyLock;
use std::thread;

use fastrand::Rng;

use super::packed::cards::number_of;
use super::packed::{CardSet, Step};
use super::*;
use crate::freecell::{Building, Cell, Column, Deal, DealNumber, Filling};
use crate::{Card, Rank};
use unpruned::{Unordered, fewest_detours};

/// A position, and the fewest detours that win it.
struct Case {
    position: Position,
    cells: CellCount,
    detours: Option<u32>,
}

/// Suits that are uneven at home, and little room, since that is where rules go wrong. Some cells
/// that are not allowed hold a card.
fn cramped_position(random: &mut Rng, rules: Rules) -> Position {
    let level = random.u8(2..=8);
    let home = std::array::from_fn(|_| Rank::new(level + random.u8(0..=4) - 2));
    let is_in_play = |card: &Card| Some(card.rank()) > home[card.suit().index()];
    let mut cards: Vec<Card> = Card::all().filter(is_in_play).collect();
    random.shuffle(&mut cards);
    let in_cell = |_| (random.u8(0..3) == 0).then(|| cards.pop()).flatten();
    let cells = Vec::from_iter(rules.shown_cells().map(in_cell));
    let mut columns = vec![Vec::new(); rules.column_count()];
    for (dealt, card) in cards.into_iter().enumerate() {
        let column = if dealt < columns.len() {
            dealt
        } else {
            random.usize(..columns.len())
        };
        columns[column].push(card);
    }
    Position::by(rules, columns, &cells, home).unwrap()
}

/// Often with eight columns, which the twin-blind search needs.
fn random_rules(random: &mut Rng) -> Rules {
    let buildings = [Building::OtherColour, Building::OwnSuit, Building::AnySuit];
    Rules::custom(
        random
            .choice([4, 5, 6, 7, 8, 8, 8, 9, 10, Column::MOST])
            .unwrap(),
        CellCount::new(random.choice([4, 4, 4, 6, Cell::MOST]).unwrap()).unwrap(),
        random.choice(buildings).unwrap(),
        random.choice([Filling::AnyCard, Filling::King]).unwrap(),
    )
}

/// Random positions almost never need these, so a rule that lost them would go unnoticed.
fn rare_positions() -> [(Position, usize); 2] {
    [
        // 8H must wait to carry 7S, although both its children could go home.
        ("H-7 D-3 S-6 C-6/5D 4D 6D 7S/TH 8H/KC JS TS 9S/\
             KD QD QC 9D/JC JD 8C 7D/8S 8D 7C QS/KH TD 9H 9C/QH KS TC JH", 0),
        // KS must be parked only so that its column is empty.
        ("H-7 D-7 S-7 C-7/KS/8C 8S 8D 8H JH QS/QH TC TH/TS 9D 9H/KH JD 9C/QD JC 9S/KD TD KC/QC JS", 1),
    ]
    .map(|(board, cells)| (format!("Founds: {}", board.replace('/', "\n")).parse().unwrap(), cells))
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut random = Rng::with_seed(1);
    let drawn = (0..6000).map(|nth| {
        let rules = if nth < 3000 {
            Rules::FREECELL
        } else {
            random_rules(&mut random)
        };
        let (position, most) = (cramped_position(&mut random, rules), rules.cells.get());
        let cells = CellCount::new(random.usize(0..=most).min(random.usize(0..=most))).unwrap();
        (position, cells)
    });
    let solved = |(position, cells): &(Position, CellCount)| {
        Some(Case {
            detours: fewest_detours(position, *cells)?,
            position: position.clone(),
            cells: *cells,
        })
    };
    // Most tests wait for this, so it takes more than one core.
    let drawn = Vec::from_iter(drawn);
    let mut cases: Vec<Case> = thread::scope(|scope| {
        let solve = |part: &[_]| Vec::from_iter(part.iter().filter_map(solved));
        let threads = Vec::from_iter(
            drawn
                .chunks(1000)
                .map(|part| scope.spawn(move || solve(part))),
        );
        threads
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    });
    for (position, cells) in rare_positions() {
        let cells = CellCount::new(cells).unwrap();
        let detours = fewest_detours(&position, cells).expect("it is small enough");
        cases.push(Case {
            position,
            cells,
            detours,
        });
    }
    let mut kinds = HashMap::<_, [u32; 2]>::new();
    for Case {
        position, detours, ..
    } in &cases
    {
        let [lost, hard] = kinds
            .entry((position.rules().building(), position.rules().filling()))
            .or_default();
        *lost += u32::from(detours.is_none());
        *hard += u32::from(*detours >= Some(5));
    }
    let usual = kinds[&(Building::OtherColour, Filling::AnyCard)];
    let has_each_kind = kinds.len() == 6 && kinds.values().flatten().all(|&count| count >= 20);
    assert!(
        has_each_kind && usual.iter().all(|&count| count >= 200),
        "{kinds:?}"
    );
    cases
});

impl Case {
    /// FreeCell's own packing is tried through [`Solver`], and by the tests of whole deals.
    fn start(&self) -> Layout<Rules> {
        let mut layout = Layout::new(self.position.rules(), &self.position, self.cells);
        layout.play_safe_cards(&mut |_| ());
        layout
    }

    fn replay(&self, steps: &[Step]) -> Vec<Move> {
        let dealt = Layout::new(self.position.rules(), &self.position, self.cells);
        replay::winning_moves(&self.position, self.cells, dealt, steps)
    }

    #[track_caller]
    fn check(&self, found: Option<u32>) {
        assert_eq!(
            found,
            self.detours,
            "{:?} with {:?}\n{}",
            self.position.rules(),
            self.cells,
            self.position
        );
    }
}

fn steps(layout: &Layout<impl Packing>) -> Vec<(Step, CardSet)> {
    let mut steps = Vec::new();
    let Ok(()) = layout.each_step(|step, parked| {
        steps.push((step, parked));
        Ok::<_, Infallible>(())
    });
    steps
}

/// The same plain search, over steps in place of moves.
#[test]
fn steps_and_safe_cards_keep_a_shortest_win() {
    for case in &*CASES {
        let children = |layout: &Layout<Rules>| {
            let play = |(step, _)| {
                let mut child = *layout;
                child.play(step, &mut |_| ());
                let price = child.detours() - layout.detours() + blocked(&child) - blocked(layout);
                (child, price)
            };
            steps(layout).into_iter().map(play).collect()
        };
        let start = case.start();
        let cost = unpruned::cheapest(start, Layout::key, Layout::is_won, children, usize::MAX);
        case.check(cost.unwrap().map(|cost| cost + blocked(&start)));
    }
}

#[test]
fn a_parked_card_may_return_to_its_own_column() {
    let board = format!(
        "Founds: H-9 D-K S-9 C-K\nTH QH KH JS\nTS JH KS QS{}",
        "\n:".repeat(6)
    );
    let layout = Layout::new(Usual, &board.parse().unwrap(), CellCount::new(2).unwrap());
    let [jack, queen, king] = ["JS", "QH", "KH"].map(|name| number_of(name.parse().unwrap()));
    let step = Step {
        card: jack,
        source: 0,
        dest: 0,
        support: queen,
    };
    assert!(steps(&layout).contains(&(step, CardSet::only(jack) | CardSet::only(king))));
}

fn blocked(layout: &Layout<Rules>) -> u32 {
    let cards = layout.columns().flat_map(|column| layout.column(column));
    cards
        .filter(|(card, spot)| spot.beneath.meets(CardSet::before(*card)))
        .count() as u32
}

#[test]
fn the_bound_never_exceeds_a_win_and_often_meets_it() {
    let (mut met, mut beats_quick) = (0, 0);
    for case in &*CASES {
        let (start, budget) = (case.start(), Budget::new(Limits::default()));
        let mut bound = Bound::new(&start, &budget).unwrap();
        let exact = bound.exact(&start, &bound.start());
        assert!(
            exact <= case.detours.unwrap_or(u32::MAX),
            "{}",
            case.position
        );
        met += usize::from(Some(exact) == case.detours);
        // After any step, the tally that was kept up to date must agree with a fresh start.
        for (step, _) in steps(&start) {
            let (mut child, mut tally) = (start, bound.start());
            child.play(step, &mut |transfer| bound.follow(&mut tally, transfer));
            let exact = bound.exact(&child, &tally);
            assert_eq!(exact, unpruned::fewest_with_endless_cells(&child));
            beats_quick += usize::from(exact > bound.quick(&tally));
        }
    }
    assert!(
        met >= 200 && beats_quick >= 50,
        "{met} met, {beats_quick} beat the quick bound"
    );
}

/// A bound that starts afresh has no card that has moved, and so uses only its look-up.
#[test]
fn the_bound_keeps_up_through_whole_deals_and_rises_by_each_waste() {
    let (mut random, mut wastes) = (fastrand::Rng::with_seed(1), [0; 3]);
    for (number, rules) in (1..=21).zip(Rules::named().collect::<Vec<_>>().repeat(3)) {
        let position = Deal::Numbered(DealNumber::new(number).unwrap())
            .start(rules)
            .unwrap();
        let mut layout = Layout::new(rules, &position, rules.cells);
        layout.play_safe_cards(&mut |_| ());
        let budget = Budget::new(Limits::default());
        let mut bound = Bound::new(&layout, &budget).unwrap();
        let mut tally = bound.start();
        for _ in 0..25 {
            let before = layout.detours() + bound.exact(&layout, &tally);
            let children = steps(&layout).into_iter().map(|(step, parked)| {
                let foreseen = bound.quick_through(&layout, &tally, step, parked);
                let most_waste = bound::most_waste(&layout, &tally, step, parked);
                let (mut child, mut tally) = (layout, tally);
                child.play(step, &mut |transfer| bound.follow(&mut tally, transfer));
                let (exact, waste) = (
                    bound.exact(&child, &tally),
                    bound::least_waste(&layout, step, parked),
                );
                let mut fresh = Bound::new(&child, &budget).unwrap();
                assert_eq!(exact, fresh.exact(&child, &fresh.start()), "deal {number}");
                assert!(child.detours() + exact >= before + u32::from(waste));
                assert!(child.detours() + exact <= before + u32::from(most_waste));
                assert_eq!(
                    layout.detours() + foreseen,
                    child.detours() + bound.quick(&tally)
                );
                wastes[usize::from(waste).min(2)] += 1;
                (child, tally)
            });
            (layout, tally) = random
                .choice(Vec::from_iter(children))
                .unwrap_or((layout, tally));
        }
    }
    assert!(wastes.iter().all(|&count| count >= 20), "{wastes:?}");
}

#[test]
fn the_twin_blind_game_is_lost_only_if_the_real_one_is() {
    let (mut won, mut lost) = (0, 0);
    for case in &*CASES {
        match twin_blind::can_win(&case.start(), 20_000, &Budget::new(Limits::default())) {
            Ok(Some(false)) => {
                case.check(None);
                lost += 1;
            }
            verdict => won += usize::from(verdict == Ok(Some(true))),
        }
    }
    assert!(won >= 500 && lost >= 200, "{won} won, {lost} lost");
}

/// On so small a position the beam would leave it nothing to do, so it runs alone.
#[test]
fn iterative_deepening_finds_a_shortest_win() {
    let won = CASES.iter().filter(|case| case.detours.is_some());
    for (case, threads) in won.zip([1, 1, 1, 2].into_iter().cycle()) {
        let (start, budget) = (case.start(), Budget::new(Limits::default()));
        let mut findings = Findings::default();
        minimal::search(&start, threads.try_into().unwrap(), &mut findings, &budget).unwrap();
        let moves = case.replay(&findings.win.unwrap().steps);
        case.check(Some(unpruned::detours(&moves)));
        case.check(Some(findings.fewest_detours));
    }
}

/// Large enough that the threads are left lines to share. The lengths are Sukegawa and Hoki's.
#[test]
fn threads_find_and_prove_the_same_length() {
    for (number, length) in [(11, 79), (13, 77)] {
        let position = Position::deal(DealNumber::new(number).unwrap());
        let dealt = Layout::new(Usual, &position, CellCount::ALL);
        let mut start = dealt;
        start.play_safe_cards(&mut |_| ());
        let (mut findings, budget) = (Findings::default(), Budget::new(Limits::default()));
        minimal::search(&start, 2.try_into().unwrap(), &mut findings, &budget).unwrap();
        let moves = replay::winning_moves(
            &position,
            CellCount::ALL,
            dealt,
            &findings.win.unwrap().steps,
        );
        assert_eq!(moves.len(), length);
        // With a win to beat, one of the threads also runs the beam.
        let solver = Solver::new(Mode::Minimal).with_threads(3.try_into().unwrap());
        let outcome = solver.solve(&position);
        assert_eq!((outcome.lower_bound, outcome.minimal), (length, true));
    }
}

/// The quick search would leave it nothing to do, so it runs alone.
#[test]
fn the_search_on_keys_alone_finds_a_win_just_when_there_is_one() {
    for case in CASES.iter().filter(|case| !case.start().is_won()) {
        let line = thorough::search(&case.start(), &Budget::new(Limits::default())).unwrap();
        assert_eq!(line.is_some(), case.detours.is_some(), "{}", case.position);
        if let Some(line) = line {
            case.replay(&line.steps);
        }
    }
}

#[test]
fn each_mode_claims_only_what_is_true() {
    let lookahead = Mode::Lookahead(Lookahead {
        depth: 3,
        ..Lookahead::default()
    });
    for case in &*CASES {
        for mode in [Mode::Fast, Mode::Short, Mode::Minimal, lookahead] {
            let outcome = Solver::new(mode)
                .with_cells(case.cells)
                .solve(&case.position);
            match &outcome.verdict {
                Verdict::Solved(moves) => {
                    let detours = unpruned::detours(moves);
                    let excess = detours - case.detours.unwrap();
                    assert!(outcome.lower_bound <= moves.len() - excess as usize);
                    assert!(outcome.minimal || mode != Mode::Minimal);
                    assert!(excess == 0 || !outcome.minimal);
                }
                Verdict::Unsolvable if mode != lookahead => case.check(None),
                verdict => assert_eq!((verdict, mode), (&Verdict::Unknown, lookahead)),
            }
        }
    }
}

/// Walks at random from real deals, where runs are built, moved and put back.
#[test]
fn keys_match_just_when_positions_do_and_steps_park_what_they_say() {
    walk_with_keys(Usual);
    Rules::named().for_each(walk_with_keys);
}

fn walk_with_keys<P: Packing<Key: std::hash::Hash>>(packing: P) {
    let rules = packing.rules();
    let mut random = Rng::with_seed(2);
    let (mut distinct, mut repeats) = (0, 0);
    for number in 1..=40 {
        let position = Deal::Numbered(DealNumber::new(number).unwrap())
            .start(rules)
            .unwrap();
        let mut start = Layout::new(packing, &position, rules.cells);
        start.play_safe_cards(&mut |_| ());
        let (mut by_key, mut by_position) = (HashMap::new(), HashMap::new());
        let mut reached = vec![start];
        for _ in 0..5000 {
            let mut layout = reached[random.usize(reached.len() * 3 / 4..reached.len())];
            let Some((step, parked)) = random.choice(steps(&layout)) else {
                continue;
            };
            let (mut to_cells, before) = (CardSet::NONE, layout);
            layout.play(step, &mut |transfer| {
                if transfer.dest == packed::IN_CELL {
                    to_cells |= CardSet::only(transfer.card);
                }
            });
            assert_eq!(to_cells, parked);
            assert_eq!(before.key_after(step, parked), layout.key());
            assert_eq!(
                before.detours() + u32::from(step.detours(parked)),
                layout.detours()
            );
            assert_eq!(
                usize::from(layout.in_cells().len() + layout.free_cells()),
                rules.cells.get()
            );
            let (key, whole) = (layout.key(), Unordered::of_layout(&layout));
            assert_eq!(Unordered::of_layout(&start.with_key(key)), whole);
            assert_eq!(*by_position.entry(whole.clone()).or_insert(key), key);
            assert_eq!(*by_key.entry(key).or_insert(whole.clone()), whole);
            reached.push(layout);
        }
        distinct += by_key.len();
        repeats += reached.len() - by_key.len();
    }
    let least = if rules == Rules::FREECELL { 5000 } else { 200 };
    assert!(
        distinct > least && repeats > least,
        "{rules:?}: {distinct}, {repeats}"
    );
}
