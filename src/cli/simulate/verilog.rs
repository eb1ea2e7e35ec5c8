//! `simulate` in a Verilog simulator. All that it reports is read from what the testbench prints.

use std::io::Write;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use freecell_hdl::verify::Testbench;
use regex::Regex;

use super::{Played, Refused};
use crate::cli::note;

static REFUSAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^cycle (\d+): (..) .. refused \((\w+)\)$").expect("valid"));
static PASS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^PASS: (\d+) cycles, \d+ refused, (won|not won)$").expect("valid")
});

/// Copies the simulation's output to `out`. Gives `None` if the testbench finds a fault.
pub fn run(testbench: &Testbench, out: &mut impl Write) -> Result<Option<Played>> {
    let (mut refused, mut passed, mut fault, mut last) = (Vec::new(), None, None, String::new());
    let is_clean = testbench.run(|line| {
        if let Some((_, [cycle, step, reason])) = REFUSAL.captures(line).map(|it| it.extract()) {
            let (cycle, step, reason) = (cycle.parse()?, step.into(), reason.into());
            refused.push(Refused {
                cycle,
                step,
                reason,
            });
        } else if let Some((_, [cycles, end])) = PASS.captures(line).map(|it| it.extract()) {
            passed = Some((cycles.parse()?, end == "won"));
        } else if line.starts_with("FAIL") {
            fault = Some(line.to_owned());
        }
        line.clone_into(&mut last);
        anyhow::Ok(writeln!(out, "{line}")?)
    })?;
    match (passed, fault) {
        (_, Some(fault)) => {
            note(fault);
            Ok(None)
        }
        (Some((cycles, won)), None) if is_clean => Ok(Some(Played {
            cycles,
            won,
            refused,
        })),
        _ => bail!("the simulator ended without a verdict; its last line was: {last}"),
    }
}
