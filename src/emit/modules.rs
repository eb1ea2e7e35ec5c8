//! A rust-hdl block as Verilog modules.

use rust_hdl::prelude::{Block, ModuleDefines};

use super::tidy::Module;
use crate::circuit::{PRIMITIVES, PRIMITIVES_PREFIX};

/// `block` as the module `name`, and all that it needs. The primitives' names start with `prefix`,
/// so that two of our files can be in one design.
pub fn modules(block: &impl Block, name: &str, prefix: &str) -> String {
    let mut defines = ModuleDefines::default();
    block.accept(name, &mut defines);
    let mut modules = String::new();
    let verilog = defines.defines().replace(PRIMITIVES_PREFIX, prefix);
    for module in Module::parse_all(&verilog) {
        modules += &format!("// {}\n{module}\n", purpose(module.name()));
    }
    modules + &PRIMITIVES.replace(PRIMITIVES_PREFIX, prefix)
}

/// rust-hdl carries no comments over. It names a module by the path of fields that leads to it.
fn purpose(module: &str) -> &'static str {
    match module.rsplit('$').next().unwrap_or(module) {
        "freecellPlayer" => "A datapath that makes the moves which the rules allow.",
        "datapath" => {
            "The position. It knows no rules, and makes any move that it is told to commit."
        }
        "hand" => "Carries a move and its card from picking up to putting down.",
        "home" => "The top rank of each suit's pile.",
        "links" => "Which card lies beneath each card.",
        "ram" => "One word for each card code. It starts with the deal's buried cards.",
        "places" => "The exposed card of each column (0 to 7) and free cell (8 to 11).",
        "rules" => "Judges the move that is being put down.",

        "circuit" => "The blocks, and the bus on which the sequencer commands them.",
        "startup" => "Holds the program back for 4,096 cycles after power-on or a reset.",
        "receiver" => "From the rx pin to bytes.",
        "transmitter" => "From bytes to the tx pin.",
        "inbox" => "Keys that have arrived. Bit 7 says that keys before this one were lost.",
        "queue" => "The keys, as a ring.",
        "game" => "Plays, takes back, places and finds cards.",
        "referee" => "The core's datapath and rules, with a reason for each refusal.",
        "history" => "A stack of the last 256 moves.",
        "moves" => "The source, destination and card of each.",
        "dealer" => "Draws the cards of a Microsoft deal.",
        "deck" => "The cards not yet drawn.",
        "generator" => "Microsoft C's rand() % n, one bit a cycle.",
        "sequencer" => "Turns text into commands, and replies into text.",
        "code" => "The sequencer's program: {operation[3:0], reads, operand[10:0]}.",
        "memory" => "The sequencer's text, tables and variables, and the self-test's moves.",
        "returns" => "The return address of each call.",
        "commands" | "queries" => "From an operand to its name on the bus.",
        block => unreachable!("the block `{block}` needs a line here"),
    }
}
