//! The one place that decides the exit status.

use std::io::{self, ErrorKind};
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

/// Takes what the command returned, and the result of flushing what it printed.
pub fn exit_code(result: anyhow::Result<Answer>, flushed: io::Result<()>) -> ExitCode {
    let result = match flushed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("cannot write to standard output"))
        }
        _ => result,
    };
    ExitCode::from(result.map_or_else(report, |answer| answer as u8))
}

fn report(error: anyhow::Error) -> u8 {
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        // The reader has seen all that it wants.
        return Answer::Yes as u8;
    }
    if let Some(no_win) = error.downcast_ref::<NoWin>() {
        note(no_win);
        return match no_win {
            NoWin::Unsolvable(_) => Answer::No,
            NoWin::Undecided(..) => Answer::Undecided,
        } as u8;
    }
    note(format_args!("error: {error:#}"));
    if error.is::<Mismatch>() || error.is::<CorruptState>() {
        Answer::No as u8
    } else {
        BAD_INPUT
    }
}
