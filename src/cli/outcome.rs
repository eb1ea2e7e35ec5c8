//! A search's outcome in words, in JSON and as an exit status.

use freecell_hdl::solver::{Outcome, Verdict};
use serde_json::{Value, json};

use super::{Answer, counted};

pub fn answer<M>(outcome: &Outcome<M>, needs_proof: bool) -> Answer {
    match outcome.verdict {
        Verdict::Solved(_) if outcome.minimal || !needs_proof => Answer::Yes,
        Verdict::Unsolvable => Answer::No,
        Verdict::Solved(_) | Verdict::Unknown => Answer::Undecided,
    }
}

/// `solved in 77 moves (minimal)`, `unknown (time limit reached)`.
pub fn in_words<M>(outcome: &Outcome<M>) -> String {
    let result = match &outcome.verdict {
        Verdict::Solved(moves) => format!("solved in {}", counted(moves.len(), "move")),
        verdict => result_name(verdict).into(),
    };
    match (&outcome.verdict, outcome.limit) {
        _ if outcome.minimal => format!("{result} (minimal)"),
        (Verdict::Solved(_), Some(limit)) => {
            let fewest = outcome.lower_bound;
            format!("{result} ({limit} limit reached; no win has fewer than {fewest})")
        }
        (_, Some(limit)) => format!("{result} ({limit} limit reached)"),
        (Verdict::Unknown, None) => format!("{result} (stuck)"),
        (_, None) => result,
    }
}

/// `moves` is the win as text.
pub fn as_json<M>(deal: Option<u64>, outcome: &Outcome<M>, moves: Option<String>) -> Value {
    let may_be_won = !matches!(outcome.verdict, Verdict::Unsolvable);
    json!({
        "deal": deal,
        "result": result_name(&outcome.verdict),
        "minimal": outcome.minimal,
        "length": outcome.win().map(<[M]>::len),
        "moves": moves,
        "states": outcome.states,
        "lower_bound": may_be_won.then_some(outcome.lower_bound),
        "limit": outcome.limit.map(|limit| limit.to_string()),
    })
}

fn result_name<M>(verdict: &Verdict<M>) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unknown => "unknown",
    }
}
