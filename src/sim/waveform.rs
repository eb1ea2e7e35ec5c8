//! Writes every signal of a simulation as a VCD file.
//!
//! rust-hdl's own writer splits a card into two wires and panics when a write fails.

use std::io::{self, Write};

use freecell_hdl_solver::freecell::{MoveCode, Position};
use rust_hdl::core::synth::VCDValue;
use rust_hdl::prelude::{Atom, Block, Probe};
use vcd::{IdCode, TimescaleUnit, Value, Writer};

use super::Core;
use crate::{SIGNATURE, VERSION};

/// The same clock as the testbench's.
const HALF_PERIOD_NS: u64 = 5;

/// The first line of a waveform, by which it is known as ours.
pub(crate) fn waveform_stamp() -> String {
    format!("$version {SIGNATURE} {VERSION} $end\n")
}

/// Plays `moves` on a core that holds `start`, and writes the waveform as it goes.
///
/// The top scope is `freecellPlayer`. A move is put on the ports every 10 ns, and the clock
/// rises 5 ns later.
pub fn write_waveform(start: &Position, moves: &[MoveCode], mut out: impl Write) -> io::Result<()> {
    let mut core = Core::new(start);
    out.write_all(waveform_stamp().as_bytes())?;
    let mut waveform = Waveform::new(out, &core)?;
    // The registers take a move's result an edge later, so one idle cycle shows the last.
    for &step in moves.iter().chain([&MoveCode::IDLE]) {
        core.fall(step);
        waveform.sample(&core)?;
        core.rise();
        waveform.sample(&core)?;
    }
    waveform.writer.timestamp(waveform.time_ns)
}

struct Waveform<W: Write> {
    writer: Writer<W>,
    /// Each wire and the value last written for it, in the order that a visit meets them.
    wires: Vec<(IdCode, Vec<Value>)>,
    time_ns: u64,
}

impl<W: Write> Waveform<W> {
    fn new(out: W, core: &Core) -> io::Result<Self> {
        let mut writer = Writer::new(out);
        let mut wires = Vec::new();
        writer.timescale(1, TimescaleUnit::NS)?;
        visit(core, |node| match node {
            Node::Enter(name) => writer.add_module(name),
            Node::Leave => writer.upscope(),
            Node::Wire(name, signal) => {
                wires.push((writer.add_wire(signal.bits() as u32, name)?, Vec::new()));
                Ok(())
            }
        })?;
        writer.enddefinitions()?;
        Ok(Self {
            writer,
            wires,
            time_ns: 0,
        })
    }

    /// Writes what has changed, and moves on half a period.
    fn sample(&mut self, core: &Core) -> io::Result<()> {
        self.writer.timestamp(self.time_ns)?;
        self.time_ns += HALF_PERIOD_NS;
        let mut wires = self.wires.iter_mut();
        visit(core, |node| {
            let Node::Wire(_, signal) = node else {
                return Ok(());
            };
            let (id, written) = wires.next().expect("every visit meets the same wires");
            let value = bits(signal.vcd());
            if value == *written {
                return Ok(());
            }
            *written = value;
            match written[..] {
                [bit] => self.writer.change_scalar(*id, bit),
                _ => self.writer.change_vector(*id, written),
            }
        })
    }
}

/// The top bit first. A struct lists its low field first.
fn bits(value: VCDValue) -> Vec<Value> {
    match value {
        VCDValue::Single(bit) => vec![bit],
        VCDValue::Vector(bits) => bits,
        VCDValue::Composite(fields) => fields.into_iter().rev().flat_map(|f| bits(*f)).collect(),
        VCDValue::String(_) => unreachable!("the core has no signal of an enum type"),
    }
}

enum Node<'a> {
    Enter(&'a str),
    Wire(&'a str, &'a dyn Atom),
    Leave,
}

/// Walks the circuit's hierarchy, up to the first error.
fn visit(core: &Core, on_node: impl FnMut(Node) -> io::Result<()>) -> io::Result<()> {
    let mut visitor = Visitor {
        on_node,
        result: Ok(()),
    };
    core.player.accept("freecellPlayer", &mut visitor);
    visitor.result
}

struct Visitor<F> {
    on_node: F,
    result: io::Result<()>,
}

impl<F: FnMut(Node) -> io::Result<()>> Visitor<F> {
    fn meet(&mut self, node: Node) {
        if self.result.is_ok() {
            self.result = (self.on_node)(node);
        }
    }
}

impl<F: FnMut(Node) -> io::Result<()>> Probe for Visitor<F> {
    fn visit_start_scope(&mut self, name: &str, _: &dyn Block) {
        self.meet(Node::Enter(name));
    }

    fn visit_atom(&mut self, name: &str, signal: &dyn Atom) {
        self.meet(Node::Wire(name, signal));
    }

    fn visit_end_scope(&mut self, _: &str, _: &dyn Block) {
        self.meet(Node::Leave);
    }
}
