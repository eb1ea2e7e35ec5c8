//! Shortens expressions and the statements of an `always` block.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::LINE_WIDTH;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are valid")
}

/// `card[(64'h4)+:(2)]`
static FIELD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[\(64'h([0-9a-f])\)\+:\((\d+)\)\]"));
/// `32'h7` or `32'hc`. An unsized literal has 32 bits too.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b32'h([0-9a-f]+)"));
/// `begin`, one assignment, `end`. With no `if` inside, no `else` can change its partner.
static LONE_ASSIGNMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s+begin\n\s*([\w$]+ = .*;)\n\s*end\b"));
/// A one-line `if`, and its `else` on the next line.
static TWO_WAY_CHOICE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^( *if .*;)\n *(else [\w$]+ = .*;)$"));

pub fn shorten(verilog: &str) -> String {
    let text = FIELD.replace_all(verilog, |field: &Captures| {
        let number =
            |group: usize, radix| u8::from_str_radix(&field[group], radix).expect("it matched");
        let (low, width) = (number(1, 16), number(2, 10));
        format!("[{}:{low}]", low + width - 1)
    });
    let text = LITERAL.replace_all(&text, |literal: &Captures| match &literal[1].as_bytes() {
        [b'0'..=b'9'] => literal[1].to_string(),
        _ => format!("'h{}", &literal[1]),
    });
    let text = LONE_ASSIGNMENT.replace_all(&text, " $1");
    let text = TWO_WAY_CHOICE.replace_all(&text, |choice: &Captures| {
        let joined = format!("{} {}", &choice[1], &choice[2]);
        if joined.len() <= LINE_WIDTH {
            joined
        } else {
            choice[0].into()
        }
    });
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_and_literals_keep_their_values() {
        let long = "x = (card[(64'h4)+:(2)] == 32'h2) && (y[32'h0] & 32'hc) == 32'h10;";
        assert_eq!(
            shorten(long),
            "x = (card[5:4] == 2) && (y[0] & 'hc) == 'h10;"
        );
    }

    #[test]
    fn an_else_stays_with_its_own_if() {
        let nested = "if (a) begin\n if (b) begin\n  x = 1;\n end\nend\nelse begin\n x = 2;\nend";
        assert_eq!(
            shorten(nested),
            "if (a) begin\n if (b) x = 1;\nend\nelse x = 2;"
        );
    }
}
