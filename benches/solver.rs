//! Each mode of `solve` beside fc-solve, and of `klondike solve`, on one core, and then the gain
//! from a second core.
//!
//! Times are also given relative to a baseline, so that they carry over between machines: the user
//! time that fc-solve's fast preset takes for deals 1 to 32,000, in the same run.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use freecell_hdl::solver::klondike::Deck;
use serde_json::Value;
use wait4::{ResourceUsage, Wait4};

const FC_SOLVE: &str = "freecell-solver-range-parallel-solve";
/// For the baseline and our own rows. The slow rows of fc-solve run once.
const ROUNDS: usize = 3;

fn main() -> Result<()> {
    let baseline = fc_solve("1 32000 8000 -l lg", ROUNDS)?;
    let mut rows = vec![(
        "fc-solve -l lg, 1..32000".to_owned(),
        baseline,
        String::new(),
    )];
    rows.push((
        "fc-solve -l mfi, 1..100".into(),
        fc_solve("1 100 100 -l mfi", 1)?,
        String::new(),
    ));
    // Its range solver deals only FreeCell's layout. Quicker flags than these miss some wins.
    let bakers = fc_solve(
        "1 1000 1000 -g bakers_game -l as -ni -to 01ABCDE -sp r:tf",
        1,
    )?;
    rows.push((
        "fc-solve -g bakers_game, 1..1000".into(),
        bakers,
        String::new(),
    ));
    let folder = tempfile::tempdir()?;
    write_klondike_list(folder.path())?;
    for work in [
        "solve --mode fast 1..32000",
        "solve --mode short 1..100",
        "solve --mode minimal 1..10",
        "solve --mode fast 94717719",
        "solve --mode fast --game bakers-game 1..1000",
        "solve --mode fast --game seahaven 1..1000",
        "solve --mode fast --game forecell 1..1000",
        "solve --mode fast --game eight-off 1..1000",
        "klondike solve --mode fast -D 3 1..300",
        "klondike solve --mode fast 1..1000",
        "klondike solve --mode minimal proved-38",
    ] {
        let (usage, output) = median_run(ours(work, "1").current_dir(&folder), ROUNDS)?;
        rows.push((work.into(), usage, summary(output)?));
    }
    println!(
        "{:45} {:>6} {:>7} {:>10} {:>5}",
        "", "user s", "system", "relative", "MB"
    );
    for (name, usage, summary) in rows {
        let (user, system) = (usage.utime.as_secs_f64(), usage.stime.as_secs_f64());
        let ratio = usage.utime.div_duration_f64(baseline.utime);
        let megabytes = usage.maxrss / 1_000_000;
        println!("{name:45} {user:6.2} {system:7.2} {ratio:10.2} {megabytes:5}  {summary}");
    }
    compare_cores()
}

/// Every game of a range whose proof takes one core from 0.1 to 1 second, by the clock on the wall.
fn compare_cores() -> Result<()> {
    println!(
        "\nTwo cores against one {:23} games  total median  least   most",
        ""
    );
    for (command, last) in [
        ("solve --mode minimal", 60),
        ("klondike solve", 60),
        ("klondike solve -D 3", 200),
    ] {
        let mut times = Vec::new();
        for game in 1..=last {
            let work = format!("{command} {game} --timeout 1.5");
            if (0.1..1.0).contains(&seconds(&work, "1")?) {
                times.push(median_pair(&work)?);
            }
        }
        let sum = |jobs: usize| times.iter().map(|pair| pair[jobs - 1]).sum::<f64>();
        let mut gains = Vec::from_iter(times.iter().map(|[one, two]| one / two));
        gains.sort_by(f64::total_cmp);
        let (work, games) = (format!("{command} 1..{last}"), gains.len());
        ensure!(games > 0, "no game of `{work}` takes so long");
        let figures = [
            sum(1) / sum(2),
            gains[games / 2],
            gains[0],
            gains[games - 1],
        ];
        let figures = String::from_iter(figures.map(|it| format!("{it:7.2}")));
        println!("{work:45} {games:5}{figures}");
    }
    Ok(())
}

/// The seconds with one job and with two, from the round in which two gained the median.
fn median_pair(work: &str) -> Result<[f64; 2]> {
    let pairs = (0..ROUNDS).map(|_| Ok([seconds(work, "1")?, seconds(work, "2")?]));
    let mut pairs = pairs.collect::<Result<Vec<_>>>()?;
    pairs.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    Ok(pairs[ROUNDS / 2])
}

/// A game may be lost, or meet its limit, but an error is no time.
fn seconds(work: &str, jobs: &str) -> Result<f64> {
    let started = Instant::now();
    let status = ours(work, jobs).output()?.status;
    ensure!(matches!(status.code(), Some(0 | 1 | 3)), "{work}: {status}");
    Ok(started.elapsed().as_secs_f64())
}

fn ours(work: &str, jobs: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_freecell-hdl"));
    command
        .args(work.split(' '))
        .args(["--jobs", jobs, "--json"]);
    command
}

/// GreenFelt seeds 1 to 30 with draw 1 and draw 3, if MinimalKlondike calls them minimal
/// within five million states.
fn write_klondike_list(folder: &Path) -> Result<()> {
    const LEFT_OUT_WITH_DRAW_1: [u32; 7] = [4, 8, 9, 17, 19, 20, 22];
    const LEFT_OUT_WITH_DRAW_3: [u32; 15] =
        [1, 4, 8, 9, 12, 14, 15, 16, 17, 18, 20, 22, 23, 24, 28];
    let mut proved = String::new();
    for (draw, left_out) in [(1, &LEFT_OUT_WITH_DRAW_1[..]), (3, &LEFT_OUT_WITH_DRAW_3)] {
        for seed in (1..=30).filter(|seed| !left_out.contains(seed)) {
            proved += &format!("deck: {}\ndraw: {draw}\n", Deck::greenfelt(seed));
        }
    }
    Ok(fs::write(folder.join("proved-38"), proved)?)
}

fn fc_solve(arguments: &str, rounds: usize) -> Result<ResourceUsage> {
    let run = median_run(Command::new(FC_SOLVE).args(arguments.split(' ')), rounds);
    Ok(run
        .context("fc-solve is Debian's package freecell-solver-bin")?
        .0)
}

/// The usage of the run with the median user time, and what it printed.
fn median_run(command: &mut Command, rounds: usize) -> Result<(ResourceUsage, File)> {
    let mut runs = Vec::new();
    for _ in 0..rounds {
        let mut output = tempfile::tempfile()?;
        let child = command.stdout(output.try_clone()?).spawn();
        let ended = child
            .with_context(|| format!("cannot run {command:?}"))?
            .wait4()?;
        ensure!(ended.status.success(), "{command:?}: {}", ended.status);
        output.rewind()?;
        runs.push((ended.rusage, output));
    }
    runs.sort_by_key(|(usage, _)| usage.utime);
    Ok(runs.swap_remove(rounds / 2))
}

/// It holds one line at a time, since a child's peak memory is never less than this program's.
fn summary(output: File) -> Result<String> {
    let (mut games, mut solved, mut moves, mut states) = (0, 0, 0, 0);
    for line in BufReader::new(output).lines() {
        let row: Value = line?.parse()?;
        games += 1;
        solved += u64::from(row["result"] == "solved");
        moves += row["length"].as_u64().unwrap_or(0);
        states += row["states"].as_u64().unwrap_or(0);
    }
    let (length, states) = (moves as f64 / solved as f64, states / games);
    Ok(format!(
        "{solved} solved, mean length {length:.2}, mean states {states}"
    ))
}
