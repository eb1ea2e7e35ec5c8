//! Takes one design through the scenarios, and decides which of them can tell anything about it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::mem::discriminant;

use freecell_hdl_exam::{self as games, Code, Game};
use freecell_hdl_solver::freecell::{Building, Location, Move, Position, Refusal};

use super::ScenarioResult::{self, Failed, NotApplicable, Passed, Skipped};
use super::bench::{Bench, Fault};
use super::{Failure, GradeError, Scenario, diagnosis};

pub struct Exam<'a, 'b> {
    bench: &'a mut Bench<'b>,
    title: &'a str,
    results: Vec<(Scenario, ScenarioResult)>,
    /// The scenario in which the design hung. Every further hang would cost as much time again.
    hang: Option<Scenario>,
    /// For a design that cannot win: the longest starts of wins that it judges rightly.
    openings: Option<Vec<Vec<Move>>>,
}

impl<'a, 'b> Exam<'a, 'b> {
    pub fn new(bench: &'a mut Bench<'b>, title: &'a str) -> Self {
        Self {
            bench,
            title,
            results: Vec::new(),
            hang: None,
            openings: None,
        }
    }

    /// `seed` chooses the unseen games.
    pub fn play(mut self, seed: u64) -> Result<Vec<(Scenario, ScenarioResult)>, GradeError> {
        for scenario in Scenario::all() {
            self.bench.allow_for(scenario);
            let result = match self.obstacle(scenario) {
                _ if self.cannot_arise(scenario) => NotApplicable,
                Some(reason) => Skipped(format!("not played, since {reason}")),
                None if self.bench.can_win() => {
                    self.judge(scenario, self.bench.games.of(scenario))?
                }
                None => self.judge_without_a_win(scenario)?,
            };
            self.results.push((scenario, result));
        }
        if self.hang.is_none() && self.bench.can_win() && self.has_passed(Scenario::LegalMoves) {
            self.play_unseen(seed)?;
        }
        Ok(self.results)
    }

    fn cannot_arise(&self, scenario: Scenario) -> bool {
        scenario == Scenario::Refused(Refusal::SameColour)
            && self.bench.start.rules().building() == Building::AnySuit
    }

    fn has_passed(&self, scenario: Scenario) -> bool {
        (self.results.iter()).any(|(it, result)| *it == scenario && result.has_passed())
    }

    fn failed(&self) -> impl Iterator<Item = Scenario> {
        let failures = self.results.iter().filter(|it| matches!(it.1, Failed(_)));
        failures.map(|&(scenario, _)| scenario)
    }

    /// Why the scenario would only fail again for a cause that is known, or could pass by default.
    fn obstacle(&self, scenario: Scenario) -> Option<String> {
        use Scenario::*;
        if let Some(hang) = self.hang {
            return Some(format!("the design hangs in {hang}"));
        }
        if let Some(cause) = self.failed().find(|&other| scenario.builds_on(other)) {
            return Some(format!("it would fail for the same cause as {cause}"));
        }
        let home = Refused(Refusal::NotNextHome);
        match scenario {
            _ if self.bench.can_win() || scenario == PlainGame => None,
            _ if !self.bench.has_accepted => {
                Some("it needs a win of plain_game, or the port accepted".into())
            }
            Autoplay | AfterTheWin | LastSuit => Some("it needs a win of plain_game".into()),
            Refused(_) => None,
            // A design that accepts everything has not judged a legal move.
            _ => (!self.has_passed(home))
                .then(|| format!("it needs a win of plain_game, or a pass in {home}")),
        }
    }

    /// Stops at the first failure.
    fn judge(
        &mut self,
        scenario: Scenario,
        games: Vec<Game>,
    ) -> Result<ScenarioResult, GradeError> {
        let bench = &*self.bench;
        if games.is_empty() && games::is_harder(bench.start) {
            return Ok(NotApplicable);
        }
        for game in &games {
            let Some(symptom) = bench.play(game)? else {
                continue;
            };
            if symptom.fault == Fault::Hangs {
                self.hang = Some(scenario);
            } else if scenario == Scenario::Autoplay {
                // Any other fault that these games meet is left for its own scenario.
                match diagnosis::autoplay(bench, game.clone())? {
                    Some(failure) => return Ok(Failed(failure)),
                    None => continue,
                }
            }
            return diagnosis::diagnose(bench, self.title, game.clone(), symptom).map(Failed);
        }
        let (games, moves) = (games.len(), games.iter().map(Vec::len).sum());
        Ok(Passed { games, moves })
    }

    /// By `accepted` alone. Refusals and codes are tried only as far as the design can follow a game.
    fn judge_without_a_win(&mut self, scenario: Scenario) -> Result<ScenarioResult, GradeError> {
        if !matches!(scenario, Scenario::Refused(_) | Scenario::HomeCodes) {
            return self.judge(scenario, self.bench.games.of(scenario));
        }
        let openings = match self.openings.take() {
            Some(openings) => openings,
            None => self.find_openings()?,
        };
        let start = self.bench.start;
        // The position after an opening's last move counts too, so an idle cycle follows it.
        let lines = (openings.iter()).map(|it| [it, &[Code::IDLE.into()][..]].concat());
        let games = lines.flat_map(|line| games::variations(scenario, start, &line));
        let result = self.judge(scenario, games.collect())?;
        let (kind, is_of_kind) = legal_counterpart(scenario);
        let has_kind = |opening: &Vec<Move>| {
            let mut position = start.clone();
            (opening.iter()).any(|&step| is_of_kind(&position, step) & position.play(step).is_ok())
        };
        let has_accepted_one = openings.iter().any(has_kind);
        self.openings = Some(openings);
        Ok(match result {
            Failed(_) => result,
            // A design that refuses everything has not judged an illegal move.
            _ if !has_accepted_one => {
                Skipped(format!("not counted until the design accepts {kind}"))
            }
            Passed { games: 1.., .. } => result,
            _ => Skipped("not played, since the design goes wrong before any such move".into()),
        })
    }

    fn find_openings(&self) -> Result<Vec<Vec<Move>>, GradeError> {
        let (games, mut openings) = (self.bench.games, Vec::new());
        for win in [Scenario::PlainGame, Scenario::LegalMoves]
            .into_iter()
            .flat_map(|it| games.of(it))
        {
            let symptom = self.bench.play(&win)?;
            let length = symptom.map_or(win.len(), |it| it.cycle.saturating_sub(1));
            openings.push(Vec::from_iter(
                win[..length].iter().map(|&it| Move::from(it)),
            ));
            if symptom.is_none_or(|it| it.fault == Fault::Hangs) {
                break;
            }
        }
        openings.sort_by_key(|it| Reverse(it.len()));
        openings.dedup();
        // The longest are together about as long as the plain game. Another is kept if it has a new
        // sort of move, since a fault may show only after one, as when a card has left a cell.
        let (mut moves, mut sorts) = (0, HashSet::new());
        openings.retain(|opening| {
            let (has_room, known) = (moves < games.win.len(), sorts.len());
            moves += opening.len();
            sorts.extend((opening.iter()).map(|it| [&it.source, &it.dest].map(discriminant)));
            has_room || sorts.len() > known
        });
        Ok(openings)
    }

    /// These games differ from one design to the next. So that two designs with one fault get one
    /// score, they fail only a design that would otherwise pass, or that gets none of them right.
    fn play_unseen(&mut self, seed: u64) -> Result<(), GradeError> {
        for (scenario, games) in self.bench.games.unseen(seed) {
            if !self.has_passed(scenario) {
                break;
            }
            self.bench.allow_for(scenario);
            let mut lost = Vec::new();
            for game in &games {
                match self.bench.play(game)? {
                    Some(symptom) if symptom.fault == Fault::Hangs => {
                        lost = vec![game.clone()];
                        break;
                    }
                    symptom => lost.extend(symptom.map(|_| game.clone())),
                }
            }
            if lost.len() == games::UNSEEN_GAMES {
                self.fail_as_memorised(scenario, lost.swap_remove(0));
            } else if !lost.is_empty() && self.failed().next().is_none() {
                let result = self.judge(scenario, lost)?;
                *self.result(scenario) = result;
            } else if let Passed {
                games: count,
                moves,
            } = self.result(scenario)
            {
                *count += games.len();
                *moves += games.iter().map(Vec::len).sum::<usize>();
            }
        }
        Ok(())
    }

    fn result(&mut self, scenario: Scenario) -> &mut ScenarioResult {
        let found = self.results.iter_mut().find(|(it, _)| *it == scenario);
        &mut found.expect("every scenario has a result").1
    }

    fn fail_as_memorised(&mut self, scenario: Scenario, game: Game) {
        let reason = "not counted, since the design knows only the handout's games";
        (self.results.iter_mut()).for_each(|(_, result)| *result = Skipped(reason.into()));
        let cause = format!(
            "the design gets every game of {scenario} right that a handout holds, but none of {} others",
            games::UNSEEN_GAMES
        );
        *self.result(Scenario::PlainGame) = Failed(Failure::new(game, None, cause));
    }
}

/// The legal moves that a design must tell from those of the scenario.
fn legal_counterpart(scenario: Scenario) -> (&'static str, fn(&Position, Move) -> bool) {
    match scenario {
        Scenario::Refused(Refusal::SourceIsHome | Refusal::SourceEmpty) => {
            ("a legal move", |_, _| true)
        }
        Scenario::Refused(Refusal::CellFull) => ("a move to a free cell", |at, step| {
            matches!(step.dest, Location::Cell(_)) || at.cell_count().get() == 0
        }),
        Scenario::Refused(Refusal::SameColour | Refusal::WrongRank) => {
            ("a move onto a card", |at, step| {
                at.exposed(step.dest).is_some()
            })
        }
        _ => ("a move home", |_, step| step.dest == Location::Home),
    }
}
