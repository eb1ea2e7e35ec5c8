//! Runs the emitted core and its testbench in a Verilog simulator.

use std::fs::File;
use std::io::{self, Read};

use freecell_hdl_solver::freecell::{Deal, MoveCode};

use super::Simulator;
use super::simulator::{Language, Program, Sources};
use crate::emit;
use crate::sim::waveform_stamp;
use crate::tools::ToolError;

/// `tb_freecell` and the core, compiled.
pub struct Testbench {
    program: Program,
    has_waveform: bool,
}

impl Testbench {
    /// Compiles what `generate` would write for `moves` on `deal`.
    pub fn compile(
        simulator: Simulator,
        deal: &Deal,
        moves: &[MoveCode],
        has_waveform: bool,
    ) -> Result<Self, ToolError> {
        let program = Program::new(simulator)?;
        let files = [
            program
                .scratch
                .write("tb_freecell.v", emit::testbench(deal, moves))?,
            program
                .scratch
                .write("freecellPlayer.v", emit::core(deal))?,
        ];
        let sources = Sources {
            files: &files,
            include_folders: &[],
            language: Language::SystemVerilog,
        };
        program.compile(&sources, "tb_freecell", has_waveform)?;
        Ok(Self {
            program,
            has_waveform,
        })
    }

    /// Hands over each line that the simulation prints, and tells whether it ended without a fault.
    pub fn run<E: From<ToolError>>(
        &self,
        on_line: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<bool, E> {
        let job = self.program.job(self.has_waveform)?;
        Ok(job
            .args(self.has_waveform.then_some("+vcd"))
            .stream(on_line)?
            .success())
    }

    /// The VCD file of the last run, if it was compiled to make one.
    pub fn waveform(&self) -> io::Result<impl Read> {
        let file = File::open(self.program.scratch.path("tb_freecell.vcd"))?;
        Ok(io::Cursor::new(waveform_stamp()).chain(file))
    }
}
