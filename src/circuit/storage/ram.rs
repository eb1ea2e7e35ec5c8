//! A block RAM, with power-on contents.

use rust_hdl::prelude::*;

use crate::circuit::CardBits;

/// A signal that can pick a word of a [`Ram`].
pub trait Address: Synth {
    fn offset(self) -> usize;
}

impl<const N: usize> Address for Bits<N> {
    fn offset(self) -> usize {
        self.index()
    }
}

impl Address for CardBits {
    fn offset(self) -> usize {
        self.code().into()
    }
}

/// `read_data` answers a cycle after `read_address`.
///
/// A read of the word that is being written must not be relied on. That leaves synthesis free to
/// use a bare block RAM.
#[derive(LogicBlock)]
pub struct Ram<A: Address, W: Synth> {
    pub clock: Signal<In, Clock>,
    pub read_address: Signal<In, A>,
    pub read_data: Signal<Out, W>,
    pub write_enable: Signal<In, Bit>,
    pub write_address: Signal<In, A>,
    pub write_data: Signal<In, W>,
    /// `None` has had no value yet: it is `x` in Verilog, and reads as zero natively.
    _words: Vec<Option<W>>,
}

impl<A: Address, W: Synth> Ram<A, W> {
    /// Takes the first words at power-on.
    pub fn new(contents: impl IntoIterator<Item = Option<W>>) -> Self {
        let mut words = Vec::from_iter(contents);
        assert!(words.len() <= 1 << A::BITS, "the contents outgrow the RAM");
        words.resize(1 << A::BITS, None);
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
    pub fn upcoming(&self, address: A) -> W {
        if self.write_enable.val() && self.write_address.val() == address {
            self.write_data.val()
        } else {
            self._words[address.offset()].unwrap_or_default()
        }
    }
}

impl<A: Address, W: Synth> Default for Ram<A, W> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<A: Address, W: Synth> Logic for Ram<A, W> {
    fn update(&mut self) {
        if self.clock.pos_edge() {
            self.read_data.next = self._words[self.read_address.val().offset()].unwrap_or_default();
            if self.write_enable.val() {
                self._words[self.write_address.val().offset()] = Some(self.write_data.val());
            }
        }
    }

    fn connect(&mut self) {
        self.read_data.connect();
    }

    fn hdl(&self) -> Verilog {
        let (address_digits, word_digits) = (A::BITS.div_ceil(4), W::BITS.div_ceil(4));
        let assignment = |(address, word): (usize, &Option<W>)| {
            let literal = format!("{:x}", (*word)?.verilog());
            let (_width, word) = literal.split_once('h')?;
            Some(format!(
                "words['h{address:0address_digits$x}] = 'h{word:0>word_digits$};"
            ))
        };
        let assignments = Vec::from_iter(self._words.iter().enumerate().filter_map(assignment));
        let row = |row: &[String]| format!("    {}\n", row.join(" "));
        let rows: String = assignments.chunks(4).map(row).collect();
        let power_on = if rows.is_empty() {
            rows
        } else {
            format!("initial begin\n{rows}end\n")
        };
        Verilog::Custom(format!(
            "(* no_rw_check *) reg [{msb}:0] words [0:{last}];
{power_on}always @(posedge clock) begin
    read_data <= words[read_address];
    if (write_enable) words[write_address] <= write_data;
end",
            msb = W::BITS - 1,
            last = self._words.len() - 1,
        ))
    }
}
