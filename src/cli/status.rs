//! The one place that decides the exit status.

use std::process::ExitCode;

use freecell_hdl::sim::{CorruptState, Mismatch};

use super::game::NoWin;
use super::note;

/// What a command found, when it could do its job.
#[derive(Clone, Copy)]
pub enum Answer {
    Yes = 0,
    No = 1,
    Undecided = 3,
}

const BAD_INPUT: u8 = 2;

pub fn exit_code(result: anyhow::Result<Answer>) -> ExitCode {
    ExitCode::from(result.map_or_else(report, |answer| answer as u8))
}

fn report(error: anyhow::Error) -> u8 {
    if let Some(no_win) = error.downcast_ref::<NoWin>() {
        note(no_win);
        return match no_win {
            NoWin::Unsolvable(_) => Answer::No,
            NoWin::Undecided(_) => Answer::Undecided,
        } as u8;
    }
    note(format_args!("error: {error:#}"));
    if error.is::<Mismatch>() || error.is::<CorruptState>() {
        Answer::No as u8
    } else {
        BAD_INPUT
    }
}
