//! A shortest win, proved: iterative deepening (IDA*) on the number of detours.
//!
//! Each pass searches, depth first, every line that the lower bound allows within its limit. A pass
//! that finds no win proves that there is none so short, and the next allows one detour more.

use super::bound::{Bound, Tally};
use super::packed::{Layout, Step};
use super::{Findings, Line};
use crate::search::{Budget, Limit, Table};

/// The latest time that a position was searched from.
#[derive(Clone, Copy, PartialEq)]
struct Visit {
    detours: u8,
    limit: u8,
}

enum Stop {
    /// The steps from here to a win, last first.
    Won(Vec<Step>),
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

struct Pass<'a, 'b> {
    budget: &'a Budget,
    bound: &'b mut Bound<'a>,
    /// Kept from pass to pass. Each old position is then known by its shortest line, and is
    /// searched only once more.
    visits: Table<'a, Visit>,
    limit: u8,
}

/// Raises the lower bound in `findings` until it meets a win.
pub fn search<'a>(
    start: &Layout,
    bound: &mut Bound<'a>,
    findings: &mut Findings,
    budget: &'a Budget,
) -> Result<(), Limit> {
    let tally = bound.start();
    let mut pass = Pass {
        budget,
        bound,
        visits: Table::new(budget),
        limit: 0,
    };
    // Counts are kept in a byte. No position is known to need even half of that.
    while findings.fewest_detours < findings.detours_to_beat()
        && let Ok(limit) = u8::try_from(findings.fewest_detours)
    {
        pass.limit = limit;
        match pass.search_from(start, &tally) {
            Ok(()) => findings.fewest_detours += 1,
            Err(Stop::Won(mut steps)) => {
                steps.reverse();
                let detours = findings.fewest_detours;
                findings.win = Some(Line { steps, detours });
            }
            Err(Stop::Limit(limit)) => return Err(limit),
        }
    }
    Ok(())
}

impl Pass<'_, '_> {
    fn search_from(&mut self, layout: &Layout, tally: &Tally) -> Result<(), Stop> {
        if layout.is_won() {
            return Err(Stop::Won(Vec::new()));
        }
        self.budget.tick()?;
        layout.each_step(|step, _| {
            let (mut child, mut tally) = (*layout, *tally);
            child.play(step, &mut |transfer| {
                self.bound.follow(&mut tally, transfer)
            });
            if !self.admit(&child, &tally)? {
                return Ok(());
            }
            let mut result = self.search_from(&child, &tally);
            if let Err(Stop::Won(steps)) = &mut result {
                steps.push(step);
            }
            result
        })
    }

    /// Whether a position must be searched from, and if so notes the visit. The tests come
    /// cheapest first.
    #[inline(always)]
    fn admit(&mut self, layout: &Layout, tally: &Tally) -> Result<bool, Limit> {
        let limit = u32::from(self.limit);
        if layout.detours() + self.bound.quick(tally) > limit {
            return Ok(false);
        }
        let visit = Visit {
            detours: layout.detours() as u8,
            limit: self.limit,
        };
        match self.visits.get_mut(layout.key()) {
            // This pass has searched from here with as many detours to spare, or it will when it
            // comes to the shorter line that an earlier pass took.
            Some(last) if *last == visit || last.detours < visit.detours => return Ok(false),
            // The bound allowed it then, with no more to spare than now.
            Some(last) => *last = visit,
            None if !self.bound.allows(layout, tally, limit - layout.detours()) => {
                return Ok(false);
            }
            None => self.visits.add(layout.key(), visit)?,
        }
        Ok(true)
    }
}
