//! The one place that finds and runs outside programs.

mod job;
mod scratch;

use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::time::Duration;
use std::{env, io};

pub(crate) use job::Job;
pub(crate) use scratch::Scratch;

/// Why an outside program did not do its work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ToolError {
    /// The program is not installed.
    #[error("cannot find {tool}; install it ({install}) or set {variable} to its path")]
    Missing {
        /// Its usual name.
        tool: &'static str,
        /// How to get it.
        install: &'static str,
        /// The variable that overrides it.
        variable: String,
    },
    /// The variable that overrides a program names none.
    #[error(
        "{variable} is set to {value:?}, which is not a program; mend it, or unset it and install {tool} ({install})"
    )]
    Misnamed {
        /// Its usual name.
        tool: &'static str,
        /// How to get it.
        install: &'static str,
        /// The variable.
        variable: String,
        /// What it holds.
        value: OsString,
    },
    /// The program reported a failure.
    #[error("{tool} failed:\n{}", output.trim_end())]
    Failed {
        /// Its name.
        tool: String,
        /// What it printed, less the middle if that was long.
        output: String,
    },
    /// The program was killed for taking too long.
    #[error("{tool} did not finish within {} s", limit.as_secs())]
    TimedOut {
        /// Its name.
        tool: String,
        /// The time that it had.
        limit: Duration,
    },
    /// The program could not be started, or its files could not be written or read.
    #[error("cannot {action}")]
    Io {
        /// What was being done.
        action: String,
        /// What went wrong.
        source: io::Error,
    },
}

impl ToolError {
    fn doing(action: String) -> impl FnOnce(io::Error) -> Self {
        |source| Self::Io { action, source }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Tool {
    name: &'static str,
    install: &'static str,
}

impl Tool {
    pub const IVERILOG: Self = Self::new("iverilog", "on Debian: apt install iverilog");
    pub const VVP: Self = Self::new("vvp", Self::IVERILOG.install);
    pub const VERILATOR: Self = Self::new("verilator", "on Debian: apt install verilator g++ make");
    pub const YOSYS: Self = Self::new("yosys", "on Debian: apt install yosys");

    const fn new(name: &'static str, install: &'static str) -> Self {
        Self { name, install }
    }

    /// A run of the program, yet to be given its arguments.
    pub fn job(self) -> Result<Job, ToolError> {
        Ok(Job::new(self.name, self.find()?))
    }

    /// By its variable, such as `IVERILOG`, or else on `PATH`.
    fn find(self) -> Result<PathBuf, ToolError> {
        let Self {
            name: tool,
            install,
        } = self;
        let variable = tool.to_uppercase().replace('-', "_");
        // Absolute, since a job may run in another folder.
        let locate = |name: &OsString| path::absolute(which::which(name).ok()?).ok();
        match env::var_os(&variable).filter(|value| !value.is_empty()) {
            Some(value) => locate(&value).ok_or(ToolError::Misnamed {
                tool,
                install,
                variable,
                value,
            }),
            None => locate(&tool.into()).ok_or(ToolError::Missing {
                tool,
                install,
                variable,
            }),
        }
    }
}
