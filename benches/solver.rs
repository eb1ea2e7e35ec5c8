//! Each mode of `solve` beside fc-solve, on one core.
//!
//! Times are also given in yardsticks, which carry over between machines: one yardstick is the user
//! time that fc-solve's fast preset takes for deals 1 to 32,000, in the same run.

use std::io::{BufRead, BufReader, Seek};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::{ResourceUsage, Wait4};

const FC_SOLVE: &str = "freecell-solver-range-parallel-solve";
const ROUNDS: usize = 3;

fn main() -> Result<()> {
    let yardstick = fc_solve("1 32000 8000 -l lg")?;
    let mut rows = vec![(
        "fc-solve -l lg, 1..32000".to_owned(),
        yardstick,
        String::new(),
    )];
    rows.push((
        "fc-solve -l mfi, 1..100".into(),
        fc_solve("1 100 100 -l mfi")?,
        String::new(),
    ));
    for work in [
        "--mode fast 1..32000",
        "--mode short 1..100",
        "--mode minimal 1..10",
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"));
        command
            .args(["solve", "--jobs", "1", "--json"])
            .args(work.split(' '));
        let (usage, lines) = median_run(&mut command)?;
        rows.push((work.into(), usage, summary(&lines)?));
    }
    println!(
        "{:26} {:>6} {:>7} {:>10} {:>5}",
        "", "user s", "system", "yardsticks", "MB"
    );
    for (name, usage, summary) in rows {
        let (user, system) = (usage.utime.as_secs_f64(), usage.stime.as_secs_f64());
        let ratio = usage.utime.div_duration_f64(yardstick.utime);
        let megabytes = usage.maxrss / 1_000_000;
        println!("{name:26} {user:6.2} {system:7.2} {ratio:10.2} {megabytes:5}  {summary}");
    }
    Ok(())
}

fn fc_solve(arguments: &str) -> Result<ResourceUsage> {
    let run = median_run(Command::new(FC_SOLVE).args(arguments.split(' ')));
    Ok(run
        .context("fc-solve is Debian's package freecell-solver-bin")?
        .0)
}

/// The usage of the run with the median user time, and the lines that were printed.
fn median_run(command: &mut Command) -> Result<(ResourceUsage, Vec<String>)> {
    let (mut usages, mut lines) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let mut output = tempfile::tempfile()?;
        let child = command.stdout(output.try_clone()?).spawn();
        let ended = child
            .with_context(|| format!("cannot run {command:?}"))?
            .wait4()?;
        ensure!(ended.status.success(), "{command:?}: {}", ended.status);
        usages.push(ended.rusage);
        output.rewind()?;
        lines = BufReader::new(output).lines().collect::<Result<_, _>>()?;
    }
    usages.sort_by_key(|usage| usage.utime);
    Ok((usages[ROUNDS / 2], lines))
}

fn summary(lines: &[String]) -> Result<String> {
    let (mut solved, mut moves, mut states) = (0, 0, 0);
    for line in lines {
        let row: Value = line.parse()?;
        solved += u64::from(row["result"] == "solved");
        moves += row["length"].as_u64().unwrap_or(0);
        states += row["states"].as_u64().unwrap_or(0);
    }
    let (length, states) = (moves as f64 / solved as f64, states / lines.len() as u64);
    Ok(format!(
        "{solved} solved, mean length {length:.2}, mean states {states}"
    ))
}
