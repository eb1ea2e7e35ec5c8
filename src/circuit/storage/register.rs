//! A register with a power-on value.

use rust_hdl::prelude::*;

/// One module serves every register; rust-hdl would write one for each.
pub const MODULE: &str = "\
// A register with a power-on value.
module @PREFIX@$register #(parameter WIDTH = 1, parameter POWER_ON = 0)
    (input wire clock, input wire enable, input wire [WIDTH-1:0] d, output reg [WIDTH-1:0] q);
    initial q = POWER_ON;
    always @(posedge clock) if (enable) q <= d;
endmodule
";

/// Takes `d` at each rising edge at which `enable` is set.
pub struct Register<T: Synth> {
    pub clock: Signal<In, Clock>,
    pub enable: Signal<In, Bit>,
    pub d: Signal<In, T>,
    pub q: Signal<Out, T>,
    _power_on: T,
}

impl<T: Synth> Register<T> {
    pub fn new(power_on: T) -> Self {
        Self {
            clock: Signal::default(),
            enable: Signal::default(),
            d: Signal::default(),
            q: Signal::new_with_default(power_on),
            _power_on: power_on,
        }
    }

    /// What `q` will be after the next rising edge.
    pub fn upcoming(&self) -> T {
        if self.enable.val() {
            self.d.val()
        } else {
            self.q.val()
        }
    }
}

impl<T: Synth> Default for Register<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Synth> Logic for Register<T> {
    fn update(&mut self) {
        if self.clock.pos_edge() {
            self.q.next = self.upcoming();
        }
    }

    fn connect(&mut self) {
        self.q.connect();
    }

    fn hdl(&self) -> Verilog {
        let power_on = self._power_on.verilog();
        Verilog::Blackbox(BlackBox {
            name: format!("@PREFIX@$register #({}, {power_on:x})", T::BITS),
            code: String::new(),
        })
    }
}

/// `#[derive(LogicBlock)]` would do, but the core then simulates about a tenth slower.
impl<T: Synth> Block for Register<T> {
    fn connect_all(&mut self) {
        self.connect();
    }

    /// The clock comes first, so that an edge acts in the pass in which it arrives. No other
    /// register's new value can have reached `d` by then.
    fn update_all(&mut self) {
        self.clock.update_all();
        self.update();
        self.q.update_all();
        self.enable.update_all();
        self.d.update_all();
    }

    /// Until the next edge, nothing depends on the inputs.
    fn has_changed(&self) -> bool {
        self.q.has_changed()
    }

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        probe.visit_start_scope(name, self);
        self.clock.accept("clock", probe);
        self.enable.accept("enable", probe);
        self.d.accept("d", probe);
        self.q.accept("q", probe);
        probe.visit_end_scope(name, self);
    }
}
