//! Wins that seek out the situations which other games have missed.

use std::collections::HashMap;

use fastrand::Rng;
use freecell_hdl_solver::freecell::{Location, Move, Position};
use freecell_hdl_solver::{Card, Rank, Suit};

use super::coverage::{Coverage, End, Situation, Sort};
use super::explorer::{disorder, explore};
use super::{Allowance, after, codes, free_cell};

/// How hard one pass of tours looks.
#[derive(Clone, Copy)]
struct Effort {
    /// Whether a tour leaves from where a win comes nearest to a goal, and not from the start.
    branches_off: bool,
    /// The positions that all the searches together may visit.
    positions: usize,
    positions_per_search: usize,
    /// What a move's distance from the goal costs, beside the disorder of the position.
    distance_weight: i32,
}

/// Short searches reach most situations. Longer ones then dig for the rest.
const PASSES: [Effort; 2] = [
    Effort {
        branches_off: false,
        positions: 30_000,
        positions_per_search: 60,
        distance_weight: 12,
    },
    Effort {
        branches_off: true,
        positions: 400_000,
        positions_per_search: 2000,
        distance_weight: 24,
    },
];
const MOST_STATES: u64 = 2_000_000;
const MOST_TOURS: usize = 80;
/// After so many moves, a tour heads for the win.
const LONGEST_TOUR: usize = 150;
const SEARCHES_PER_SITUATION: usize = 8;
/// Taller columns are left to their own scenario, so that a short array fails only that.
const TALLEST: usize = 12;

/// Adds tours to `wins` and to `coverage`, and gives those that have a new legal move.
/// `plan` is any win.
pub fn fill(
    coverage: &mut Coverage,
    start: &Position,
    plan: &[Move],
    wins: &mut Vec<Vec<Move>>,
) -> Vec<Vec<Move>> {
    let (mut with_new_moves, mut random) = (Vec::new(), Rng::with_seed(1));
    for effort in PASSES {
        let mut search = Search {
            failures: HashMap::new(),
            effort,
            positions_left: effort.positions,
            allowance: Allowance(MOST_STATES),
        };
        for _ in 0..MOST_TOURS {
            let goals = Situation::all(start.rules()).filter(|goal| {
                !coverage.has(goal) && search.failures(goal) < SEARCHES_PER_SITUATION
            });
            let goals = Vec::from_iter(goals);
            if goals.is_empty() || search.is_spent() {
                break;
            }
            let branch = effort
                .branches_off
                .then(|| nearest_branch(start, wins, &goals, &mut random));
            let (opening, plan) = branch.flatten().unwrap_or((&[], plan));
            let tour = search.tour(&after(start, &codes(opening)), plan, goals.clone());
            let tour = [opening, &tour].concat();
            if coverage.add_win(start, &tour) {
                with_new_moves.push(tour.clone());
            }
            if goals.iter().any(|goal| coverage.has(goal)) {
                wins.push(tour);
            }
        }
    }
    with_new_moves
}

/// One of `wins`, split about where it comes nearest to one of the goals.
fn nearest_branch<'a>(
    start: &Position,
    wins: &'a [Vec<Move>],
    goals: &[Situation],
    random: &mut Rng,
) -> Option<(&'a [Move], &'a [Move])> {
    let goal = *random.choice(goals)?;
    let branches = wins.iter().flat_map(|win| {
        let mut position = start.clone();
        (0..win.len()).map_while(move |made| {
            let distance = Map::new(&position).distance(goal)?;
            _ = position.play(win[made]);
            Some((distance, win.split_at(made)))
        })
    });
    let nearest = branches.min_by_key(|&(distance, _)| 2 * distance + usize::from(random.u8(..4)));
    nearest.map(|(_, branch)| branch)
}

struct Search {
    effort: Effort,
    failures: HashMap<Situation, usize>,
    positions_left: usize,
    allowance: Allowance,
}

impl Search {
    fn failures(&self, goal: &Situation) -> usize {
        self.failures.get(goal).copied().unwrap_or(0)
    }

    fn is_spent(&self) -> bool {
        self.positions_left == 0 || self.allowance.is_spent()
    }

    /// Goes from each goal to the nearest other, and always keeps a win in hand.
    fn tour(&mut self, start: &Position, plan: &[Move], mut goals: Vec<Situation>) -> Vec<Move> {
        const MOVES_OUT_OF_A_CORNER: usize = 6;
        let (mut position, mut tour, mut plan) = (start.clone(), Vec::new(), plan.to_vec());
        while tour.len() < LONGEST_TOUR && !self.is_spent() {
            let map = Map::new(&position);
            let mut distances = Vec::from_iter(goals.iter().filter_map(|&goal| {
                let distance = map
                    .distance(goal)
                    .filter(|&it| it > 0 || goal.is_legal(start.rules()))?;
                Some((distance + 2 * self.failures(&goal), goal))
            }));
            distances.sort_by_key(|&(distance, _)| std::cmp::Reverse(distance));
            goals = distances.into_iter().map(|(_, goal)| goal).collect();
            let Some(goal) = goals.pop() else {
                break;
            };
            let line = match self.reach(&position, goal) {
                Some((line, ending)) => {
                    plan = ending;
                    line
                }
                None => {
                    *self.failures.entry(goal).or_default() += 1;
                    let count = plan.len().min(MOVES_OUT_OF_A_CORNER);
                    plan.drain(..count).collect()
                }
            };
            line.iter().for_each(|&step| _ = position.play(step));
            tour.extend(line);
        }
        [tour, plan].concat()
    }

    /// The moves up to the goal, and through it if it is legal; and a win from there.
    fn reach(&mut self, position: &Position, goal: Situation) -> Option<(Vec<Move>, Vec<Move>)> {
        let is_allowed = |at: &Position, step: Move| !matches!(step.dest, Location::Column(column) if at.column(column).len() >= TALLEST);
        let weight = self.effort.distance_weight;
        let cost = |at: &Position| {
            disorder(at) + weight * Map::new(at).distance(goal).unwrap_or(100) as i32
        };
        explore(position, is_allowed, cost)
            .take(self.effort.positions_per_search.min(self.positions_left))
            .inspect(|_| self.positions_left -= 1)
            .filter(|node| Map::new(&node.position).distance(goal) == Some(0))
            .take(2)
            .find_map(|mut node| {
                let meets = |&step: &Move| Situation::of(&node.position, step) == Some(goal);
                let step = position.rules().moves().find(meets)?;
                node.line.extend(node.position.play(step).map(|_| step));
                Some((node.line, self.allowance.solve(&node.position)?))
            })
    }
}

/// Where each card is, so that the distance to many goals is quickly guessed.
struct Map<'a> {
    position: &'a Position,
    /// By the card's code: its sort of place, and how many cards lie on it.
    places: [Option<(Sort, usize)>; 64],
}

impl<'a> Map<'a> {
    fn new(position: &'a Position) -> Self {
        let mut places = [None; 64];
        for column in position.rules().columns() {
            for (depth, card) in position.column(column).iter().rev().enumerate() {
                places[usize::from(card.code())] = Some((Sort::Column, depth));
            }
        }
        for card in position
            .rules()
            .shown_cells()
            .filter_map(|cell| position.cell(cell))
        {
            places[usize::from(card.code())] = Some((Sort::Cell, 0));
        }
        Self { position, places }
    }

    /// Roughly the moves that it takes to reach the goal: 0 if it is here, `None` if it is past.
    fn distance(
        &self,
        Situation {
            source,
            dest,
            is_own_suit,
        }: Situation,
    ) -> Option<usize> {
        let pairs = cards(source).flat_map(|card| cards(dest).map(move |met| (card, met)));
        let rules = self.position.rules();
        let pairs = pairs.filter(|&(card, met)| {
            Situation::meets_its_suit(rules, dest.sort, card, met) == is_own_suit
        });
        let distances = pairs.filter_map(|(card, met)| {
            let to_dest = match (dest.sort, card) {
                (Sort::Home, Some(card)) => self.to_build(card.suit(), met.map(Card::rank))?,
                _ if card == met => return None,
                _ => self.to_expose(met, dest.sort)?,
            };
            Some(self.to_expose(card, source.sort)? + to_dest)
        });
        distances.min()
    }

    fn to_expose(&self, card: Option<Card>, sort: Sort) -> Option<usize> {
        match (card, sort) {
            (_, Sort::Cell) if self.position.cell_count().get() == 0 => None,
            (Some(card), _) => {
                let (is_in, depth) = self.places[usize::from(card.code())]?;
                Some(depth + usize::from(is_in != sort))
            }
            (None, Sort::Column) => self
                .position
                .rules()
                .columns()
                .map(|it| self.position.column(it).len())
                .min(),
            (None, Sort::Cell) => Some(free_cell(self.position).is_none().into()),
            (None, Sort::Home) => Some(0),
        }
    }

    fn to_build(&self, suit: Suit, top: Option<Rank>) -> Option<usize> {
        let now = self.position.home(suit);
        let to_go = Rank::all().filter(|&rank| now < Some(rank) && Some(rank) <= top);
        let places =
            to_go.filter_map(|rank| self.places[usize::from(Card::new(rank, suit).code())]);
        (now <= top).then(|| places.map(|(_, depth)| depth + 1).sum())
    }
}

/// The two cards that would do for an end, or else no card.
fn cards(end: End) -> impl Iterator<Item = Option<Card>> {
    let twins = Suit::ALL.into_iter().filter_map(move |suit| {
        let (rank, colour) = end.holds?;
        (suit.colour() == colour).then_some(Some(Card::new(rank, suit)))
    });
    twins.chain(end.holds.is_none().then_some(None))
}
