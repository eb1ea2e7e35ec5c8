//! Designs that are slow or never end.

use super::{WIN, with_design};
use crate::designs::edited;

#[test]
#[ignore = "needs iverilog"]
fn the_whole_run_has_a_time_limit() {
    let folder = with_design(&edited(&[
        WIN,
        "assign win = 0; initial #9000 forever i = i + 1;",
    ]));
    let run = folder.run("grade player.v --timeout 1h --time-limit 3");
    run.exits(3).says("the whole run's limit of 3 s ran out");
}

#[test]
#[ignore = "needs iverilog"]
fn a_slow_design_is_not_taken_to_hang() {
    let slow = "assign win = all_home; always @(posedge clock) repeat (200000) i = i + 1;";
    let run = with_design(&edited(&[WIN, slow])).run("grade player.v --timeout 1 --json");
    assert!(run.exits(3).says("the design is slow").json()["score"].is_null());
}

#[test]
#[cfg(unix)]
#[ignore = "needs iverilog"]
fn time_in_which_the_simulator_does_not_run_is_not_counted() {
    let folder = with_design(&edited(&[WIN, "assign win = 1;"]));
    folder.write("held-up", "#!/bin/sh\nsleep 2\nexec vvp \"$@\"\n");
    folder.tool("chmod +x held-up").exits(0);
    let run = folder.run_with_variables(
        "grade player.v --timeout 1 --time-limit 3",
        &[("VVP", "./held-up")],
    );
    run.exits(1).prints("win is 1 at power-on");
}
