//! A block RAM with a word for each card code, and power-on contents.

use rust_hdl::prelude::*;

use crate::circuit::CardBits;

const WORDS: usize = 1 << CardBits::BITS;

/// `read_data` answers a cycle after `read_address`.
///
/// A read of the word that is being written must not be relied on. That leaves synthesis free to
/// use a bare block RAM.
#[derive(LogicBlock)]
pub struct Ram {
    pub clock: Signal<In, Clock>,
    pub read_address: Signal<In, CardBits>,
    pub read_data: Signal<Out, CardBits>,
    pub write_enable: Signal<In, Bit>,
    pub write_address: Signal<In, CardBits>,
    pub write_data: Signal<In, CardBits>,
    _words: [CardBits; WORDS],
}

impl Ram {
    /// Takes pairs of address and word. The other words are zero.
    pub fn new(contents: impl IntoIterator<Item = (CardBits, CardBits)>) -> Self {
        let mut words = [CardBits::default(); WORDS];
        for (address, word) in contents {
            words[usize::from(address.code())] = word;
        }
        Self {
            clock: Signal::default(),
            read_address: Signal::default(),
            read_data: Signal::default(),
            write_enable: Signal::default(),
            write_address: Signal::default(),
            write_data: Signal::default(),
            _words: words,
        }
    }

    /// What a word will be after the next rising edge.
    pub fn upcoming(&self, address: CardBits) -> CardBits {
        if self.write_enable.val() && self.write_address.val() == address {
            self.write_data.val()
        } else {
            self._words[usize::from(address.code())]
        }
    }
}

impl Default for Ram {
    fn default() -> Self {
        Self::new([])
    }
}

impl Logic for Ram {
    fn update(&mut self) {
        if self.clock.pos_edge() {
            self.read_data.next = self._words[usize::from(self.read_address.val().code())];
            if self.write_enable.val() {
                self._words[usize::from(self.write_address.val().code())] = self.write_data.val();
            }
        }
    }

    fn connect(&mut self) {
        self.read_data.connect();
    }

    fn hdl(&self) -> Verilog {
        let assignments: Vec<String> = (self._words.iter().enumerate())
            .map(|(address, word)| format!("words['h{address:02x}] = 'h{:02x};", word.code()))
            .collect();
        let rows: Vec<String> = assignments.chunks(4).map(|row| row.join(" ")).collect();
        Verilog::Custom(format!(
            "(* no_rw_check *) reg [{msb}:0] words [0:{last}];
initial begin
    {rows}
end
always @(posedge clock) begin
    read_data <= words[read_address];
    if (write_enable) words[write_address] <= write_data;
end",
            msb = CardBits::BITS - 1,
            last = WORDS - 1,
            rows = rows.join("\n    "),
        ))
    }
}
