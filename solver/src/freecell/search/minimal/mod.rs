//! A shortest win, proved: iterative deepening (IDA*) on the number of detours.
//!
//! Each pass searches, depth first, every line that could be a shortest win within its limit. A pass
//! that finds no win proves that there is none so short, and the next allows one detour more.
//! Threads have one table of positions between them, and a busy one halves its lines with an idle one.

pub(super) mod idle;
mod lines;
mod worker;

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard};

use super::packed::{Layout, Packing};
use super::{Findings, Line, short};
use crate::search::{Budget, Limit, Tasks, share_in_rounds};
use lines::Lines;
use worker::{Visits, Worker};

/// A proof that has not ended after so many states is worth a beam search. The beam's win may save
/// the last pass, and is the answer if a limit comes first.
const STATES_BEFORE_BEAM: u64 = 40_000;

enum Task<P: Packing> {
    Beam,
    Search(Lines<P>),
}

/// Raises the lower bound in `findings` until it meets a win.
pub fn search<P: Packing>(
    start: &Layout<P>,
    threads: NonZero<usize>,
    findings: &mut Findings,
    budget: &Budget,
) -> Result<(), Limit> {
    let visits = Visits::new(threads, budget);
    let workers = (0..threads.get()).map(|_| Worker::new(start, &visits, budget));
    let mut workers = workers.collect::<Result<Vec<_>, _>>()?;
    let tally = workers[0].bound.start();
    let first_limit = workers[0].bound.exact(start, &tally);
    findings.fewest_detours = first_limit;
    let (mut limits, mut wants_beam) = (first_limit.., findings.win.is_some());
    let shared = Mutex::new(&mut *findings);
    let findings_now = || shared.lock().expect("no thread panics");

    let next_pass = |_: &mut [MutexGuard<&mut _>]| {
        let (limit, mut findings) = (limits.next()?, findings_now());
        findings.fewest_detours = findings.fewest_detours.max(limit);
        // Counts are kept in a byte. No position is known to need even half of that.
        let limit = u8::try_from(limit).ok().filter(|_| !findings.is_proved())?;
        let lines = Lines::new(*start, tally, limit, limit - first_limit as u8);
        let has_beam = wants_beam && budget.states() >= STATES_BEFORE_BEAM;
        wants_beam &= !has_beam;
        let beam = has_beam.then_some(Task::Beam);
        Some(beam.into_iter().chain([Task::Search(lines)]).collect())
    };
    let result = share_in_rounds(&mut workers, next_pass, |worker, task, tasks| {
        match task {
            Task::Beam => search_beam(worker, start, &mut findings_now(), budget)?,
            Task::Search(lines) => {
                if let Some(win) = search_lines(worker, lines, tasks)? {
                    // First, since a beam holds the findings until it ends.
                    budget.interrupt();
                    findings_now().win = Some(win);
                }
            }
        }
        worker.meter.flush()
    });
    if findings.is_proved() { Ok(()) } else { result }
}

fn search_beam<'a, P: Packing>(
    worker: &mut Worker<'a, '_, P>,
    start: &Layout<P>,
    findings: &mut Findings,
    budget: &'a Budget,
) -> Result<(), Limit> {
    let result = short::search(start, &mut worker.bound, findings, budget);
    if findings.is_proved() {
        budget.interrupt();
    }
    // The beam has given its memory back, and most proofs need less.
    if result == Err(Limit::Memory) {
        Ok(())
    } else {
        result
    }
}

fn search_lines<P: Packing>(
    worker: &mut Worker<P>,
    mut lines: Lines<P>,
    tasks: &Tasks<Task<P>, Limit>,
) -> Result<Option<Line>, Limit> {
    let mut batch = Vec::new();
    while lines.take_deepest(&mut batch) {
        if let Some(won) = batch.iter().find(|node| node.layout.is_won()) {
            return Ok(Some(lines.line_to(won)));
        }
        worker.expand(&batch, &mut lines)?;
        if tasks.is_a_worker_idle() && lines.can_be_shared() {
            tasks.add([Task::Search(lines.split_off_shallower_half())]);
        }
    }
    Ok(None)
}
