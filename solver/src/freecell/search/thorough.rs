//! For the deals on which the quick search gives up: a best-first search that keeps only keys, and
//! ends only when every position has been tried.

use std::convert::Infallible;

use super::fast::{WEIGHTS, priority};
use super::lookalikes::Lookalikes;
use super::packed::{Layout, Packing};
use super::score::Dealt;
use super::{Line, twin_blind};
use crate::search::{BucketQueue, Budget, Limit, List, Visited};

/// The quicker proof that there is no win is first given this many states. If that settles nothing,
/// it is tried again whenever the search has grown fourfold.
const FIRST_PROOF_STATES: u64 = 50_000;

/// One turn in so many ignores the charge for lookalikes, since a few wins need many swaps of twins.
const TURNS: u8 = 8;

/// The queue for those turns is emptied after so many positions, to keep it small.
const MOST_GREEDY: u32 = 1 << 16;

/// A win; `None` if there is none.
pub fn search<P: Packing>(start: &Layout<P>, budget: &Budget) -> Result<Option<Line>, Limit> {
    let dealt = Dealt::new(start);
    let mut visited = Visited::new(start.key(), budget)?;
    // Every position waits in `open`, by its score and charge, and in `greedy` by its score alone.
    let (mut open, mut greedy) = (BucketQueue::new(budget), BucketQueue::new(budget));
    let (mut turn, mut is_done) = (0, List::new(budget));
    let mut lookalikes = Lookalikes::new(budget)?;
    let (mut proof_states, mut children) = (FIRST_PROOF_STATES, Vec::new());
    open.push(0, is_done.push(false)?)?;
    loop {
        let greediest = if turn == 0 { greedy.pop() } else { None };
        let Some(parent) = greediest.or_else(|| open.pop()) else {
            return Ok(None);
        };
        if std::mem::replace(&mut is_done[parent as usize], true) {
            continue;
        }
        turn = (turn + 1) % TURNS;
        if budget.states() >= proof_states {
            proof_states = match twin_blind::can_win(start, proof_states, budget)? {
                Some(false) => return Ok(None),
                Some(true) => u64::MAX,
                None => 4 * proof_states,
            };
        }
        budget.tick()?;
        let layout = start.with_key(visited.key(parent));
        children.clear();
        let Ok(()) = layout.each_step::<Infallible>(|step, parked| {
            children.push((layout.key_after(step, parked), step, parked));
            Ok(())
        });
        visited.prefetch(children.iter().map(|child| child.0));
        let mut burdens = None;
        for &(key, step, parked) in &children {
            let Some(number) = visited.add(key, parent)? else {
                continue;
            };
            if key == P::Key::default() {
                return Ok(Some(line_along(*start, &visited.path_to(number))));
            }
            let burdens = burdens.get_or_insert_with(|| WEIGHTS.burdens(&layout));
            let score = (WEIGHTS.forecast(&dealt, &layout, burdens)).after(step, parked);
            let mut child = layout;
            child.play(step, &mut |_| ());
            is_done.push(false)?;
            open.push(priority(score + lookalikes.charge(&child)), number)?;
            if number % MOST_GREEDY == 0 {
                greedy = BucketQueue::new(budget);
            }
            greedy.push(priority(score), number)?;
        }
    }
}

/// From each position it takes the step that leads furthest along the path.
fn line_along<P: Packing>(mut layout: Layout<P>, mut path: &[P::Key]) -> Line {
    let mut steps = Vec::new();
    while !path.is_empty() {
        let mut onward = Vec::new();
        let Ok(()) = layout.each_step::<Infallible>(|step, _| {
            let mut child = layout;
            child.play(step, &mut |_| ());
            let place = path.iter().position(|&key| key == child.key());
            onward.extend(place.map(|place| (place, step, child)));
            Ok(())
        });
        let furthest = onward.into_iter().max_by_key(|&(place, ..)| place);
        let (place, step, child) = furthest.expect("the search took a step from here");
        steps.push(step);
        (layout, path) = (child, &path[place + 1..]);
    }
    let detours = layout.detours();
    Line { steps, detours }
}
