//! Toward a shortest win: beam searches of given widths.
//!
//! No move puts a card back where it started, so the number of unmoved cards parts the layouts into
//! *stages* that are passed in order. A beam searches each stage by A*, and then forgets it. If it
//! had room for every layout that might lead to a shorter win, it is a proof.
//!
//! A step that stays in its stage keeps the very same unmoved cards. So those cut a stage into
//! *parts* that can be searched apart: each with a table that fits the processor's cache, and on any
//! thread.

use std::num::NonZero;
use std::sync::MutexGuard;

use super::bound::Bound;
use super::part::{Link, Node};
use super::replay::Path;
use super::setting::Setting;
use super::step::Step;
use super::worker::{Task, Worker, part_of};
use crate::search::{Budget, Limit, List, share_in_rounds};

const WIDTH_OF_A_PART: usize = 2048;
const MOST_PARTS: usize = 128;
/// A narrow beam is cut up too if there are threads to share it, but into no narrower parts.
const LEAST_WIDTH_OF_A_PART: usize = 32;
const PARTS_PER_FURTHER_THREAD: usize = 8;

/// The start's own.
const NO_LINK: Link = Link {
    part: u16::MAX,
    parent: 0,
    step: 0,
};

/// Searches one game with one beam after another.
pub struct Beams<'a> {
    setting: &'a Setting,
    budget: &'a Budget,
    workers: Vec<Worker<'a>>,
}

impl<'a> Beams<'a> {
    pub fn new(
        setting: &'a Setting,
        bound: &'a Bound<'a>,
        budget: &'a Budget,
        threads: NonZero<usize>,
    ) -> Self {
        let threads = 0..threads.get().min(MOST_PARTS);
        Self {
            setting,
            budget,
            workers: Vec::from_iter(threads.map(|_| Worker::new(setting, bound, budget))),
        }
    }

    /// Looks for a win of fewer than `to_beat` moves, going on from `width` layouts of each stage.
    /// No win is shorter than what it returns. It puts its best in `win`, even if it meets a limit.
    pub fn run(
        &mut self,
        width: usize,
        to_beat: u32,
        win: &mut Option<Path>,
    ) -> Result<u32, Limit> {
        let start = Step::opening(self.setting, ());
        if start.layout.is_won() {
            *win = Some(Vec::new());
            return Ok(start.cost);
        }
        let parts = self.parts(width);
        let first = part_of(&start.layout, parts);
        let mut trails = lists((first / parts + 1) * parts, self.budget);
        let threads = self.workers.len().min(parts);
        let workers = &mut self.workers[..threads];
        for worker in &mut *workers {
            (worker.parts, worker.sent) = (parts, lists(trails.len(), self.budget));
            (worker.to_beat, worker.win, worker.fewest_left_out) = (to_beat, None, u32::MAX);
        }
        workers[0].sent[first].push(Node::new(&start, 0, NO_LINK))?;

        let mut stages = trails.chunks_mut(parts).enumerate().rev();
        let next_stage = |workers: &mut [MutexGuard<&mut _>]| {
            let (stage, trails) = stages.next()?;
            Some(tasks(stage, trails, width, workers))
        };
        let result = share_in_rounds(workers, next_stage, |worker, task, _| worker.search(task));

        let wins = workers.iter().filter_map(|it| Some((it.to_beat, it.win?)));
        if let Some((_, link)) = wins.min_by_key(|&(length, _)| length) {
            *win = Some(path_through(link, &trails));
        }
        let bounds = workers.iter().map(|it| it.fewest_left_out.min(it.to_beat));
        result.map(|()| bounds.fold(to_beat, u32::min))
    }

    /// How many each stage has: a power of two.
    fn parts(&self, width: usize) -> usize {
        let to_share = PARTS_PER_FURTHER_THREAD * (self.workers.len() - 1);
        let parts = (width / WIDTH_OF_A_PART).max(to_share.min(width / LEAST_WIDTH_OF_A_PART));
        1 << parts.clamp(1, MOST_PARTS).ilog2()
    }
}

/// The parts of one stage. They share the width by how many nodes they were sent.
fn tasks<'a, 't>(
    stage: usize,
    trails: &'t mut [List<'a, Link>],
    width: usize,
    workers: &mut [MutexGuard<&mut Worker<'a>>],
) -> Vec<Task<'a, 't>> {
    let mut tasks = Vec::new();
    for (part, trail) in (stage * trails.len()..).zip(trails) {
        let nodes = workers.iter().map(|it| it.sent[part].len()).sum();
        if nodes > 0 {
            tasks.push(Task {
                part,
                sent: Vec::from_iter(workers.iter_mut().map(|it| it.sent[part].take())),
                nodes,
                room: 0,
                trail,
            });
        }
    }
    let total: usize = tasks.iter().map(|task| task.nodes).sum();
    for task in &mut tasks {
        task.room = width.saturating_mul(task.nodes).div_ceil(total);
    }
    // With the largest first, the threads end together.
    tasks.sort_by_key(|task| std::cmp::Reverse(task.nodes));
    tasks
}

fn lists<T>(count: usize, budget: &Budget) -> Vec<List<'_, T>> {
    Vec::from_iter((0..count).map(|_| List::new(budget)))
}

fn path_through(mut link: Link, trails: &[List<Link>]) -> Path {
    let mut path = Vec::new();
    while link.part != NO_LINK.part {
        path.push(link.step.into());
        link = trails[usize::from(link.part)][link.parent as usize];
    }
    path.reverse();
    path
}
