//! Plays a stimulus on the native circuit, and sums it up.

use std::fmt;

use anyhow::Result;
use freecell_hdl::sim::{CheckedCore, Core, Step};
use freecell_hdl::solver::freecell::MoveCode;

use super::counted;

pub struct Replay {
    pub cycles: usize,
    pub refused: Vec<Step>,
    /// The cycle after which `win` was first 1; zero if it was from power-on.
    pub won_at: Option<usize>,
}

impl Replay {
    pub fn run(
        mut core: CheckedCore,
        stimulus: &[MoveCode],
        mut on_step: impl FnMut(Step, &Core) -> Result<()>,
    ) -> Result<Self> {
        let mut refused = Vec::new();
        let mut won_at = core.win().then_some(0);
        for &code in stimulus {
            let step = core.clock(code)?;
            on_step(step, core.core())?;
            refused.extend(step.refusal.map(|_| step));
            won_at = won_at.or(core.win().then_some(step.cycle));
        }
        Ok(Self {
            cycles: stimulus.len(),
            refused,
            won_at,
        })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cycles = counted(self.cycles, "cycle");
        write!(f, "{cycles}, {} refused, ", self.refused.len())?;
        match self.won_at {
            Some(0) => write!(f, "won from the start"),
            Some(cycle) => write!(f, "won at cycle {cycle}"),
            None => write!(f, "not won"),
        }
    }
}
