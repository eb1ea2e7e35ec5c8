//! Shares lists of tasks among threads.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::thread;

/// The tasks of a round that are not yet begun.
#[repr(align(128))]
pub struct Tasks<T, E> {
    list: Mutex<Result<VecDeque<T>, E>>,
    has_run_out: AtomicBool,
}

impl<T, E> Tasks<T, E> {
    pub fn is_a_worker_idle(&self) -> bool {
        self.has_run_out.load(Relaxed)
    }

    pub fn add(&self, tasks: impl IntoIterator<Item = T>) {
        if let Some(Ok(list)) = spin_for(&self.list).as_deref_mut() {
            list.extend(tasks);
            self.has_run_out.store(false, Relaxed);
        }
    }

    fn next(&self) -> Option<T> {
        let mut list = spin_for(&self.list)?;
        let task = list.as_mut().ok().and_then(VecDeque::pop_front);
        self.has_run_out.store(task.is_none(), Relaxed);
        task
    }
}

/// Each worker takes the next task whenever it is free, the first on this thread and the others on
/// their own. When all are done, `plan` makes the next round. After an error no more tasks are begun.
///
/// A round may be shorter than it takes to start or wake a thread, so they wait by yielding.
pub fn share_in_rounds<W: Send, T: Send, E: Send>(
    workers: &mut [W],
    mut plan: impl FnMut(&mut [MutexGuard<&mut W>]) -> Option<Vec<T>>,
    work: impl Fn(&mut W, T, &Tasks<T, E>) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let workers = Vec::from_iter(workers.iter_mut().map(Mutex::new));
    let tasks = Tasks {
        list: Mutex::new(Ok(VecDeque::new())),
        has_run_out: AtomicBool::new(true),
    };
    // A worker stays locked until it finds no task. So the round is over when none is locked.
    let take_turn = |worker: &Mutex<&mut W>| {
        if tasks.is_a_worker_idle() {
            thread::yield_now();
        } else if let Some(mut worker) = spin_for(worker) {
            while let Some(task) = tasks.next() {
                if let Err(error) = work(&mut worker, task, &tasks) {
                    *spin_for(&tasks.list)? = Err(error);
                }
            }
        }
        Some(())
    };
    thread::scope(|scope| -> Option<()> {
        // The other threads end when this is dropped, as it is by a panic too.
        let planning = Arc::new(());
        for worker in &workers[1..] {
            let (planning, take_turn) = (Arc::downgrade(&planning), &take_turn);
            // If the system gives fewer threads, they do all the tasks.
            drop(thread::Builder::new().spawn_scoped(scope, move || {
                while planning.strong_count() > 0 && take_turn(worker).is_some() {}
            }));
        }
        loop {
            let idle: Result<Vec<_>, _> = workers.iter().map(Mutex::try_lock).collect();
            match idle {
                Ok(mut idle) => {
                    spin_for(&tasks.list)?.as_ref().ok()?;
                    tasks.add(plan(&mut idle)?);
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Poisoned(_)) => return None,
            }
            take_turn(&workers[0])?;
        }
    });
    let list = tasks.list.into_inner();
    list.expect("the scope passes a panic on").map(drop)
}

/// `None` if a thread has panicked with the lock.
fn spin_for<T>(lock: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    loop {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => thread::yield_now(),
            result => return result.ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic;

    use super::*;

    /// Three workers add up rounds of the numbers below 100. Gives the total before each round.
    fn totals(work: impl Fn(u32) -> Result<(), u32> + Sync) -> (Vec<u32>, Result<(), u32>) {
        let mut totals = Vec::new();
        let plan = |sums: &mut [MutexGuard<&mut u32>]| {
            totals.push(sums.iter().map(|sum| ***sum).sum());
            (totals.len() < 4).then(|| Vec::from_iter(0..100))
        };
        let add = |sum: &mut u32, number, _: &_| work(number).map(|()| *sum += number);
        let result = share_in_rounds(&mut [0; 3], plan, add);
        (totals, result)
    }

    #[test]
    fn a_round_is_planned_when_the_last_is_done() {
        let work = |_| {
            thread::yield_now();
            Ok(())
        };
        assert_eq!(totals(work), (vec![0, 4950, 9900, 14850], Ok(())));
    }

    /// The first task ends only when another thread has done the one that it gave away.
    #[test]
    fn an_idle_worker_takes_a_task_that_a_busy_one_adds() {
        for _ in 0..20 {
            let (mut rounds, is_done) = ([vec![true]].into_iter(), AtomicBool::new(false));
            let mut counts = [0; 2];
            let plan = |_: &mut [MutexGuard<&mut _>]| rounds.next();
            let result = share_in_rounds(&mut counts, plan, |count, is_first, tasks| {
                *count += 1;
                if is_first {
                    while !tasks.is_a_worker_idle() {
                        thread::yield_now();
                    }
                    tasks.add([false]);
                    while !is_done.load(Relaxed) {
                        thread::yield_now();
                    }
                }
                is_done.store(true, Relaxed);
                Ok::<_, ()>(())
            });
            assert_eq!((counts, result), ([1, 1], Ok(())));
        }
    }

    #[test]
    fn an_error_or_a_panic_ends_all_threads() {
        let (totals_until_then, result) = totals(|it| if it == 50 { Err(it) } else { Ok(()) });
        assert_eq!((totals_until_then, result), (vec![0], Err(50)));
        assert!(panic::catch_unwind(|| totals(|_| panic!("at work"))).is_err());
    }
}
