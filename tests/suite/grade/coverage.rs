//! The claim of coverage, checked on the games of a handout by a player that shares no code with
//! the grader's.

use std::collections::HashSet;

use freecell_hdl::solver::freecell::{Column, DealNumber, Position};
use freecell_hdl::verify::Grader;

use crate::support::command::Scratch;
use crate::support::on_every_core;

/// The sort of place (column 0, cell 1, home 2), and the colour and rank of its card, or 0.
type End = (usize, u8);
type Situation = (End, End);

#[derive(Clone)]
struct Player {
    piles: [Vec<u8>; 12],
    homes: [u8; 4],
    /// Whether a card replaces the one in a full cell, and a foundation counts its cards. If not,
    /// the cell keeps both, and a foundation takes its last card's rank.
    counts: bool,
}

impl Player {
    fn top(&self, place: usize) -> u8 {
        self.piles
            .get(place)
            .and_then(|it| it.last())
            .map_or(0, |&it| it)
    }

    /// Gives the move's situation. Its verdict is wrong in `fault`.
    fn play(&mut self, code: u8, fault: Option<Situation>) -> Option<Situation> {
        let [from, to] = [code >> 4, code & 15].map(|it| usize::from(it.min(12)));
        let (card, sort) = (self.top(from), |place: usize| place.saturating_sub(4) / 4);
        let (suit, rank) = (usize::from(card >> 4), card & 15);
        let met = match self.homes[suit] {
            top @ 1.. if to == 12 && card != 0 => card & 0x30 | top,
            _ => self.top(to),
        };
        if from == to || card == 0 && met == 0 {
            return None;
        }
        let fits = match sort(to) {
            0 => met == 0 || (met ^ card) & 0x20 != 0 && met & 15 == rank + 1,
            1 => met == 0,
            _ => rank == (met & 15) + 1,
        };
        let situation = ((sort(from), card & 0x2f), (sort(to), met & 0x2f));
        if (card != 0 && fits) != (fault == Some(situation)) {
            self.piles.get_mut(from).and_then(Vec::pop);
            match sort(to) {
                2 if self.counts => self.homes[suit] += 1,
                2 => self.homes[suit] = rank,
                1 if self.counts => self.piles[to] = vec![card],
                _ => self.piles[to].push(card),
            }
        }
        Some(situation)
    }

    fn won_at(&self, moves: &[u8], fault: Option<Situation>) -> Option<usize> {
        let mut player = self.clone();
        moves.iter().position(|&code| {
            player.play(code, fault);
            player.homes == [13; 4]
        })
    }
}

/// Every game that can fail a design.
fn games_of_handout(deal: u64) -> Vec<Vec<u8>> {
    let folder = Scratch::new();
    folder
        .run(&format!("class handout --deal {deal} --out ."))
        .exits(0);
    let text = folder.read("tb_freecellPlayer.v");
    let games = text
        .split("add_game(\"")
        .skip(1)
        .filter(|it| !it.starts_with("unbidden"));
    Vec::from_iter(games.map(|game| {
        let digits = String::from_iter(
            game.split("256'h")
                .skip(1)
                .filter_map(|it| it.split(')').next()),
        );
        Vec::from_iter(
            (0..digits.len() / 2).map(|at| u8::from_str_radix(&digits[2 * at..][..2], 16).unwrap()),
        )
    }))
}

/// The number of situations in which a player that is wrong only there fails a game.
fn caught(deal: u64, games: &[Vec<u8>], counts: bool) -> usize {
    let position = Position::deal(DealNumber::new(deal).unwrap());
    let mut start = Player {
        piles: Default::default(),
        homes: [0; 4],
        counts,
    };
    for column in Column::all() {
        start.piles[column.index()].extend(position.column(column).iter().map(|it| it.code()));
    }
    let mut caught = HashSet::new();
    for game in games {
        let (mut player, mut met) = (start.clone(), HashSet::new());
        let won_at = start.won_at(game, None).unwrap();
        for (made, &code) in game[..=won_at].iter().enumerate() {
            let before = player.clone();
            if let Some(situation) = player.play(code, None)
                && !caught.contains(&situation)
                && met.insert(situation)
                && before.won_at(&game[made..], Some(situation)) != Some(won_at - made)
            {
                caught.insert(situation);
            }
        }
    }
    caught.len()
}

#[test]
fn a_player_that_is_wrong_in_any_one_situation_fails() {
    on_every_core(&[(8321, 3328), (1, 3300), (617, 3280)], |&(deal, least)| {
        let games = games_of_handout(deal);
        let counts = [false, true].map(|counts| caught(deal, &games, counts));
        assert!(
            counts.iter().all(|&it| it >= least),
            "deal {deal}: {counts:?}"
        );
        if counts[0] < 3328 {
            let suite = Grader::new(deal.to_string().parse().unwrap())
                .suite()
                .unwrap();
            assert_eq!(
                suite.coverage(),
                (counts[0].min(counts[1]), 3328),
                "deal {deal}"
            );
        }
    });
}
