//! `--cells`: a player must have just so many.

use super::{assert_matches, with_design};
use crate::designs::{PLAIN_PLAYER, cut_player};

/// A player that must fail on deal 8321 with so many cells. Gives its first scenario and explanation.
fn first_failure(cells: usize, player: &str) -> String {
    let folder = with_design(player);
    let run = folder.run(&format!("grade player.v --json --cells {cells}"));
    let first = &run.exits(1).json()["failures"][0];
    let testbench = folder.read("tb_failure.v");
    assert!(testbench.contains(&format!("from Microsoft deal 8321 with {cells} free cell")));
    folder
        .icarus("tb_failure.v player.v", "")
        .exits(1)
        .prints("FAIL: ");
    folder.write("player.v", cut_player(cells, 8321, &[]));
    folder
        .icarus("tb_failure.v player.v", "")
        .exits(0)
        .prints("PASS");
    let text = |key: &str| first[key].as_str().unwrap();
    format!("{}: {}", text("scenario"), text("explanation"))
}

/// Three tests for a count, so that each has one design to grade.
macro_rules! only_its_own_count_passes {
    ($name:ident, $cells:literal, $with_one_fewer:literal) => {
        mod $name {
            use super::*;

            #[test]
            #[ignore = "needs iverilog"]
            fn a_player_with_as_many_passes() {
                let folder = with_design(&cut_player($cells, 8321, &[]));
                let run = folder.run(concat!("grade player.v --json --cells ", $cells));
                let report = run.exits(0).json();
                assert_eq!(report["cells"], $cells);
                assert_eq!(report["scenarios_passed"].as_array().unwrap().len(), 14);
            }

            #[test]
            #[ignore = "needs iverilog"]
            fn a_player_with_one_more_fails() {
                let extra = ["cell a", "cell b", "cell c", "cell d"][$cells];
                assert_matches(
                    &first_failure($cells, &cut_player($cells + 1, 8321, &[])),
                    &format!(
                        "^refused_cell_full: .* accepted in {extra}, but {extra} does not exist"
                    ),
                );
            }

            #[test]
            #[ignore = "needs iverilog"]
            fn a_player_with_one_fewer_fails() {
                let player = cut_player($cells - 1, 8321, &[]);
                assert_matches(&first_failure($cells, &player), $with_one_fewer);
            }
        }
    };
}

// The deal cannot be won with no cell, so the ports show nothing more.
only_its_own_count_passes!(one_cell, 1, "win never rose.* 8321 with 1 free cell,");
only_its_own_count_passes!(two_cells, 2, "to cell b is legal, but it was refused");

#[test]
#[ignore = "needs iverilog"]
fn a_missing_cell_may_not_stand_for_another() {
    let player = cut_player(2, 8321, &["? free[source[1:0]]", "? free[source[0]]"]);
    assert_matches(
        &first_failure(2, &player),
        "^refused_source_empty: .* since cell [cd] does not exist",
    );
}

#[test]
#[ignore = "needs iverilog"]
fn with_no_cells_a_card_is_parked_in_a_column_and_a_result_gives_the_count() {
    let folder = with_design(&cut_player(0, 1081, &[]));
    folder.write("result", folder.run("solve 1081 --cells 0").exits(0).stdout);
    let grade = |options| folder.run(&format!("grade player.v --deal result {options}"));
    grade("")
        .exits(0)
        .prints("ok    unbidden_moves")
        .prints("Score: 100 of 100")
        .prints("PASS: freecellPlayer on Microsoft deal 1081 with 0 free cells");
    let report = grade("--json").exits(0).json();
    assert_eq!(report["scenarios_passed"].as_array().unwrap().len(), 14);
}

#[test]
#[ignore = "needs iverilog"]
fn a_deal_that_needs_more_cells_is_bad_input_whatever_a_result_records() {
    let folder = with_design(PLAIN_PLAYER);
    let result = r#"{"deal": 1, "cells": 3}"#;
    let run = folder.run_with_input("grade player.v --deal - --cells 2", result);
    run.exits(2)
        .says("the deal cannot be won with 2 free cells");
}

#[test]
fn a_card_in_a_missing_cell_or_a_ninth_cell_is_bad_input() {
    let folder = with_design(PLAIN_PLAYER);
    let board = "Foundations: H-K D-K S-Q C-K\nFreecells: - - KS -\n".to_owned() + &":\n".repeat(8);
    let run = folder.run_with_input("grade player.v --deal - --cells 2", &board);
    run.exits(2)
        .says("KS is in a free cell that does not exist");
    let run = folder.run("grade player.v --cells 9");
    run.exits(2).says("from 0 to 8");
}
