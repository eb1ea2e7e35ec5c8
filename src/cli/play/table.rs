//! The game on the circuit, and the copy of it that is drawn.

use anyhow::{Result, ensure};
use freecell_hdl::fpga::{Link, LinkError};
use freecell_hdl::solver::Card;
use freecell_hdl::solver::freecell::{Deal, Move, Position, Refusal};

/// The circuit decides. The copy follows it, and a difference between them ends the game.
pub struct Table {
    link: Link,
    deal: Deal,
    position: Position,
    turns: Vec<Turn>,
}

/// What the player moved at one go: a card, or a run in its single steps.
struct Turn {
    before: Position,
    steps: Vec<(Move, Card)>,
}

/// A move that the circuit refused.
pub struct Refused {
    pub step: Move,
    pub card: Option<Card>,
    pub reason: Refusal,
}

impl Table {
    pub fn new(link: Link, deal: Deal) -> Result<Self> {
        let mut table = Self {
            link,
            position: deal.position(),
            deal: deal.clone(),
            turns: Vec::new(),
        };
        table.start(deal)?;
        Ok(table)
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each single move that stands, with its card.
    pub fn history(&self) -> Vec<(Move, Card)> {
        self.turns.iter().flat_map(|it| it.steps.clone()).collect()
    }

    pub fn start(&mut self, deal: Deal) -> Result<()> {
        let position = deal.position();
        match deal.number().map(|number| self.link.deal(number)) {
            // The chip's dealer takes numbers of up to nine digits.
            None | Some(Err(LinkError::Rejected(_))) => self.link.load(&position)?,
            Some(dealt) => dealt?,
        }
        let shown = self.link.show()?.position;
        ensure!(
            shown == position,
            "the circuit set up another position:\n{shown}"
        );
        (self.deal, self.position, self.turns) = (deal, position, Vec::new());
        Ok(())
    }

    /// Plays one turn, as far as the circuit accepts it.
    pub fn play(&mut self, steps: &[Move]) -> Result<Option<Refused>> {
        for (nth, &step) in steps.iter().enumerate() {
            let answer = self.link.play(&[step])?[0];
            let expected = (
                self.position.exposed(step.source),
                self.position.check(step).err(),
            );
            ensure!(
                (answer.card, answer.refusal) == expected,
                "the circuit is at fault on {step}: it says `{answer}`; try `fpga test`"
            );
            if let Some(reason) = answer.refusal {
                let card = answer.card;
                return Ok(Some(Refused { step, card, reason }));
            }
            if nth == 0 {
                let (before, steps) = (self.position.clone(), Vec::new());
                self.turns.push(Turn { before, steps });
            }
            let card = self.position.play(step)?;
            if let Some(turn) = self.turns.last_mut() {
                turn.steps.push((step, card));
            }
            ensure!(
                answer.wins == self.position.is_won(),
                "the circuit's `win` is wrong"
            );
        }
        Ok(None)
    }

    /// Takes the last turn back, and gives the number of its steps.
    pub fn undo(&mut self) -> Result<Option<usize>> {
        let Some(Turn { before, steps }) = self.turns.pop() else {
            return Ok(None);
        };
        for &step in steps.iter().rev() {
            match self.link.undo()? {
                Some(undone) => ensure!(
                    (undone.step, undone.card) == step,
                    "the circuit is at fault on undo: it says `{undone}`; try `fpga test`"
                ),
                // The chip remembers 256 moves.
                None => {
                    self.link.load(&before)?;
                    break;
                }
            }
        }
        self.position = before;
        Ok(Some(steps.len()))
    }
}
