//! Loads a bitstream with openFPGALoader.

use std::path::{self, Path};

use super::Board;
use crate::ToolError;
use crate::tools::{Job, Tool};

/// Where on a board a bitstream goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The FPGA itself, until the power is cut.
    Sram,
    /// The flash that configures it at power-on. What that held is lost.
    Flash,
}

/// Why a bitstream was not loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum UploadError {
    /// The board's description has no `[loader]`.
    #[error("the board has no [loader] section, which gives openFPGALoader's name for it")]
    NoLoader,
    /// openFPGALoader is missing, or failed.
    #[error(transparent)]
    Tool(#[from] ToolError),
}

/// An upload that is ready to start.
pub struct Upload {
    job: Job,
    target: Target,
}

impl Upload {
    /// Finds openFPGALoader. A board that can only be loaded through its flash overrules `wanted`.
    pub fn new(board: &Board, bitstream: &Path, wanted: Target) -> Result<Self, UploadError> {
        let loader = (board.description.loader.as_ref()).ok_or(UploadError::NoLoader)?;
        let mut job = Tool::OPENFPGALOADER.job()?;
        job = job.args(["-b", loader.board.as_str()]);
        let target = match (loader.always_writes_flash, wanted) {
            (true, _) => Target::Flash,
            (false, Target::Sram) => Target::Sram,
            (false, Target::Flash) => {
                job = job.arg("-f");
                Target::Flash
            }
        };
        // Absolute, so that it cannot be taken for an option.
        let failure = ToolError::doing(format!("find {}", bitstream.display()));
        let job = job.arg(path::absolute(bitstream).map_err(failure)?);
        Ok(Self { job, target })
    }

    /// What will be written.
    pub fn target(&self) -> Target {
        self.target
    }

    /// Runs it, and hands over each line that openFPGALoader prints.
    pub fn run(self, mut on_line: impl FnMut(&str)) -> Result<(), UploadError> {
        let status = self.job.stream(|line| {
            on_line(line);
            Ok::<_, ToolError>(())
        })?;
        if status.success() {
            return Ok(());
        }
        Err(UploadError::Tool(ToolError::Failed {
            tool: Tool::OPENFPGALOADER.name().into(),
            output: format!("{status}. Is the board plugged in, and may you use its USB device?"),
        }))
    }
}
