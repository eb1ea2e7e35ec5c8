//! What the ports promise.

use std::collections::HashMap;

use freecell_hdl::circuit::{FreecellSolver, TableSize};
use freecell_hdl::sim::Solver;
use rust_hdl_core::prelude::*;

use super::bench::{Bench, TABLES};
use super::searches::dead_end;
use crate::oracle::{Trace, agree_natively};
use crate::support::games::{self, deal};

const AMPLE: u32 = 1_000_000;

#[test]
fn neither_the_order_of_loading_nor_stray_strobes_change_a_search() {
    for table in TABLES {
        let (solver, mut bench) = (Solver::new(table), Bench::new(table));
        let won = games::endings().pop().unwrap().start;
        for start in [deal(2), games::restless_card().start, won, deal(3)] {
            let search = solver.solve(&start).unwrap();
            assert_eq!(bench.solve(&start, AMPLE), (search.cycles, search.win));
            bench.reset();
        }
    }
}

#[test]
fn a_reset_at_any_moment_leaves_no_trace() {
    let fresh = Bench::new(TableSize::OneKilobyte);
    let mut start = deal(2);
    let win = games::solution(&start);
    for &step in &win[..win.len() * 2 / 3] {
        start.play(step).unwrap();
    }
    let search_of = |bench: &mut Bench| {
        bench.load(&start);
        let cycles = bench.search(AMPLE) as usize;
        let course = Vec::from_iter(bench.edges.iter().rev().take(cycles).map(|it| it.1));
        (course, bench.answer())
    };
    let expected = search_of(&mut fresh.clone());

    // A search that retreats, one that wins, and one that gives up.
    let mut earlier = fresh.clone();
    for (position, budget) in [(deal(11_982), 4000), (deal(2), AMPLE), (dead_end(), 600)] {
        earlier.solve(&position, budget);
        earlier.reset();
    }
    let (mut bench, mut tries) = (fresh, HashMap::new());
    for (inputs, _) in earlier.edges {
        bench.clock(inputs);
        bench.edges.clear();
        // Each state is tried often enough to catch every stage of a move and of a scan.
        let state = ["control.phase.q", "ready", "move_valid", "gave_up"].map(|it| bench.get(it));
        let ends_sweep = bench.get("visited.sweep.q") >= 510;
        let tried = tries.entry((state, ends_sweep)).or_insert(0);
        *tried += 1;
        if *tried <= 20 {
            let mut stopped = bench.clone();
            stopped.reset();
            assert!(search_of(&mut stopped) == expected, "from {state:?}");
        }
    }
    assert!((0..6).all(|phase| tries.keys().any(|it| it.0[0] == phase)));
}

/// A search with dead ends that is cut short, and then a win, in rust-hdl's simulator and ours.
pub fn trace(table: TableSize, stride: usize) -> Trace {
    let mut bench = Bench::new(table);
    bench.solve(&deal(11_982), 1500);
    assert!(bench.history("control.dead_ends.q").any(|it| it > 0));
    bench.reset();
    let (_, win) = bench.solve(&games::restless_card().start, AMPLE);
    assert!(win.is_some());
    let drive = |solver: &mut FreecellSolver, cycle: usize| {
        let inputs = bench.edges[cycle].0;
        solver.reset.next = inputs.reset;
        solver.load.next = inputs.load;
        solver.card.next = inputs.card.to_bits();
        solver.place.next = inputs.place.to_bits();
        solver.start.next = inputs.start;
        solver.cells.next = inputs.cells.to_bits();
        solver.budget.next = inputs.budget.to_bits();
        solver.move_ready.next = inputs.move_ready;
    };
    let cycles = (bench.edges.len(), stride);
    agree_natively(
        FreecellSolver::new(table),
        |it| &mut it.clock,
        cycles,
        drive,
    )
}

#[test]
fn the_netlist_is_its_rust() {
    trace(TableSize::FourKilobytes, 97);
}
