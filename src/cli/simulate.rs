//! `simulate`

use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use freecell_hdl::emit::{Provenance, gtkwave_view};
use freecell_hdl::sim::{CheckedCore, Core, write_waveform};
use freecell_hdl::solver::freecell::{Deal, DealNumber, MoveCode, Position};
use serde_json::{Value, json};

use super::files::{Batch, provenance};
use super::game::GameArguments;
use super::replay::Replay;
use super::{Answer, note, shell_word};

/// Clock the circuit natively, and show its state after each move
///
/// Every cycle is checked against the software rules. Without --moves it plays what `generate`
/// puts in the testbench: the solver's win, with refused moves mixed in.
#[derive(Args)]
#[command(after_help = "Example: freecell-hdl simulate 1 --vcd game.vcd")]
pub struct Simulate {
    #[command(flatten)]
    game: GameArguments,

    /// Write a waveform, with a GTKWave save file and filters beside it
    #[arg(long, value_name = "FILE")]
    vcd: Option<PathBuf>,

    /// Let the waveform replace files that freecell-hdl did not write
    #[arg(long, requires = "vcd")]
    force: bool,

    /// Print one JSON object instead of the pictures
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn run(self, out: &mut impl Write) -> Result<Answer> {
        let (deal, stimulus) = self.game.read_stimulus()?;
        let start = deal.position();
        // First, so that there is a waveform to look at if a check fails.
        if let Some(path) = &self.vcd {
            save_waveform(path, &start, &stimulus, self.force)?;
        }
        let core = CheckedCore::new(&start);
        let replay = if self.json {
            let replay = Replay::run(core, &stimulus, |_, _| Ok(()))?;
            writeln!(out, "{}", as_json(&deal, &replay))?;
            replay
        } else {
            write_picture(out, "power-on", core.core())?;
            let replay = Replay::run(core, &stimulus, |step, core| write_picture(out, step, core))?;
            writeln!(out, "{deal}: {replay}")?;
            replay
        };
        Ok(replay.won_at.map_or(Answer::No, |_| Answer::Yes))
    }
}

fn write_picture(out: &mut impl Write, title: impl std::fmt::Display, core: &Core) -> Result<()> {
    let (position, win) = (core.position()?, u8::from(core.win()));
    Ok(writeln!(out, "{title}\n{position}win: {win}\n")?)
}

fn as_json(deal: &Deal, replay: &Replay) -> Value {
    let refused = replay.refused.iter().map(|step| {
        json!({
            "cycle": step.cycle,
            "move": step.attempt.to_string(),
            "reason": step.refusal.map(|reason| reason.to_string()),
        })
    });
    json!({
        "deal": deal.number().map(DealNumber::get),
        "won": replay.won_at.is_some(),
        "cycles": replay.cycles,
        "refused": Value::from_iter(refused),
    })
}

fn save_waveform(path: &Path, start: &Position, stimulus: &[MoveCode], force: bool) -> Result<()> {
    ensure!(
        path != Path::new("-"),
        "--vcd needs a file: a view and filters go beside it"
    );
    let absolute = path::absolute(path).with_context(|| format!("cannot write {path:?}"))?;
    let view = gtkwave_view(&absolute);
    let mut batch = Batch::new(force);
    batch.add_streamed(&absolute, |file| write_waveform(start, stimulus, file))?;
    for filter in &view.filters {
        batch.add(&filter.path, &filter.text)?;
    }
    let save_file = &view.save_file;
    let is_users_view = provenance(&save_file.path)?.is_some_and(|p| p != Provenance::Generated);
    if is_users_view && !force {
        note(format_args!("kept your {}", save_file.path.display()));
    } else {
        batch.add(&save_file.path, &save_file.text)?;
    }
    batch.commit()?;
    let view_it = format!("gtkwave {}", shell_word(&path.with_extension("gtkw")));
    note(format_args!(
        "wrote {}; view it with: {view_it}",
        path.display()
    ));
    Ok(())
}
