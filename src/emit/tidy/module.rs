//! Takes one of rust-hdl's modules apart, and prints it again more compactly.

use std::fmt;

use textwrap::{Options, WordSplitter};

use super::LINE_WIDTH;
use super::statements::shorten;

#[derive(Default)]
pub struct Module {
    name: String,
    ports: Vec<String>,
    /// The name and the value of each.
    constants: Vec<(String, String)>,
    declarations: Vec<Declaration>,
    instances: Vec<Instance>,
    /// The `always` block or the hand-written body, by line.
    body: Vec<String>,
}

/// `output reg [5:0]` and `card`.
struct Declaration {
    kind: String,
    name: String,
}

struct Instance {
    /// All that stands before the connections.
    head: String,
    /// Each port, and what it is wired to.
    connections: Vec<(String, String)>,
}

impl Module {
    pub fn parse_all(verilog: &str) -> Vec<Self> {
        let verilog = shorten(verilog);
        let modules = verilog.split("\nmodule ").skip(1);
        modules.map(Self::parse).collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn parse(text: &str) -> Self {
        let mut module = Self::default();
        // rust-hdl opens each part of a module with a comment.
        let mut part = "header";
        for line in text
            .lines()
            .take_while(|line| !line.starts_with("endmodule"))
        {
            match (part, line.trim()) {
                (_, "") => {}
                (_, comment) if comment.starts_with("// ") => part = &comment[3..],
                ("header", header) => module.read_header(header),
                ("Module arguments" | "Stub signals" | "Local signals", declaration) => {
                    module.read_declaration(declaration);
                }
                ("Constant declarations" | "Enums", constant) => module.read_constant(constant),
                ("Sub module instances", wiring) => module.read_wiring(wiring),
                ("Update code" | "Update code (custom)", _) => module.body.push(line.into()),
                _ => unreachable!("rust-hdl wrote a part that is not known here: {part}"),
            }
        }
        module.drop_unused_constants();
        module.wire_copies_directly();
        module
    }

    fn read_header(&mut self, line: &str) {
        let (name, ports) = split(line.trim_end_matches(");"), '(');
        self.name = name;
        self.ports = ports.split(',').map(String::from).collect();
    }

    fn read_declaration(&mut self, line: &str) {
        let (kind, name) = split(&line.trim_end_matches(';').replace("  ", " "), ' ');
        self.declarations.push(Declaration { kind, name });
    }

    fn read_constant(&mut self, line: &str) {
        let (name, value) = split(line.trim_end_matches(';'), '=');
        let (_keyword, name) = split(name.trim_end(), ' ');
        self.constants.push((name, value.trim().into()));
    }

    /// rust-hdl declares every variant of every enum that passes through a module.
    fn drop_unused_constants(&mut self) {
        let is_used = |name: &str| self.body.iter().any(|line| mentions(line, name));
        self.constants.retain(|(name, _)| is_used(name));
    }

    fn read_wiring(&mut self, line: &str) {
        if let Some(head) = line.strip_suffix('(') {
            self.instances.push(Instance {
                head: head.into(),
                connections: Vec::new(),
            });
        } else if let (Some(connection), Some(instance)) =
            (line.strip_prefix('.'), self.instances.last_mut())
        {
            let connection = connection.trim_end_matches([')', ',']);
            instance.connections.push(split(connection, '('));
        }
    }

    /// rust-hdl drives each input of a child through a `reg` of its own. Where that only copies
    /// another signal, the signal can go straight to the port. This also keeps the clock a wire.
    fn wire_copies_directly(&mut self) {
        let connections = self.instances.iter_mut().flat_map(|i| &mut i.connections);
        for (_, signal) in connections {
            let Some((line, original)) = sole_copy(&self.body, signal) else {
                continue;
            };
            let declaration = self.declarations.iter().position(|d| d.name == *signal);
            let stub = (self.declarations).remove(declaration.expect("stubs are declared"));
            // An unsized literal at a port draws a warning.
            *signal = match original.parse::<u32>() {
                Ok(value) => format!("{}'d{value}", stub.width()),
                Err(_) => original,
            };
            self.body.remove(line);
        }
    }
}

impl Declaration {
    fn width(&self) -> usize {
        let top_bit = self.kind.split(['[', ':']).nth(1);
        top_bit.and_then(|bit| bit.parse().ok()).unwrap_or(0_usize) + 1
    }
}

/// The line and right-hand side of `stub = name;`, if that is unconditional and nothing else in
/// the body speaks of `stub`.
fn sole_copy(body: &[String], stub: &str) -> Option<(usize, String)> {
    const UNCONDITIONAL: &str = "        ";
    let mut lines = (body.iter().enumerate()).filter(|(_, line)| mentions(line, stub));
    let (Some((index, line)), None) = (lines.next(), lines.next()) else {
        return None;
    };
    let original = (line.strip_prefix(UNCONDITIONAL)?.strip_prefix(stub)?)
        .strip_prefix(" = ")?
        .strip_suffix(';')?;
    (original.chars().all(is_in_word)).then(|| (index, original.into()))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_$'".contains(letter)
}

fn mentions(line: &str, name: &str) -> bool {
    line.split(|c| !is_in_word(c)).any(|word| word == name)
}

/// What stands before and after the last `separator`.
fn split(text: &str, separator: char) -> (String, String) {
    let (before, after) = text
        .rsplit_once(separator)
        .expect("rust-hdl's layout is fixed");
    (before.into(), after.into())
}

fn wrapped(indent: &str, statement: &str) -> String {
    let deeper = format!("{indent}    ");
    let options = Options::new(LINE_WIDTH)
        .initial_indent(indent)
        .subsequent_indent(&deeper)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(statement, options) + "\n"
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const INDENT: &str = "    ";
        let header = format!("module {}({});", self.name, self.ports.join(", "));
        f.write_str(&wrapped("", &header))?;

        if !self.constants.is_empty() {
            let constants = self.constants.iter().map(|(a, b)| format!("{a}={b}"));
            let constants = Vec::from_iter(constants).join(", ");
            f.write_str(&wrapped(INDENT, &format!("localparam {constants};")))?;
        }

        let mut kinds: Vec<&str> = Vec::new();
        for Declaration { kind, .. } in &self.declarations {
            if !kinds.contains(&kind.as_str()) {
                kinds.push(kind);
            }
        }
        for kind in kinds {
            let of_kind = self.declarations.iter().filter(|d| d.kind == kind);
            let names: Vec<&str> = of_kind.map(|d| d.name.as_str()).collect();
            f.write_str(&wrapped(INDENT, &format!("{kind} {};", names.join(", "))))?;
        }

        if !self.instances.is_empty() {
            writeln!(f)?;
        }
        for Instance { head, connections } in &self.instances {
            let wiring: Vec<String> = (connections.iter())
                .map(|(port, signal)| format!(".{port}({signal})"))
                .collect();
            f.write_str(&wrapped(INDENT, &format!("{head}({});", wiring.join(", "))))?;
        }

        writeln!(f)?;
        for line in &self.body {
            let statement = line.trim_start();
            f.write_str(&wrapped(&line[..line.len() - statement.len()], statement))?;
        }
        writeln!(f, "endmodule")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_copy_is_wired_directly() {
        let body = [
            "        a$d = x;",
            "        b$d = x && y;",
            "        c$d = x;",
            "        if (y) c$d = z;",
            "        if (y) begin",
            "            d$d = x;",
            "        end",
            "        e$d = x;",
            "        z = e$d;",
        ]
        .map(String::from);
        assert_eq!(sole_copy(&body, "a$d"), Some((0, "x".into())));
        for stub in ["b$d", "c$d", "d$d", "e$d"] {
            assert_eq!(sole_copy(&body, stub), None, "{stub}");
        }
    }
}
