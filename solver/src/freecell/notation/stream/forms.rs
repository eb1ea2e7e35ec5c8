//! Finds the moves in each form of a solution.

use super::{Fault, MAX_MOVES, ParseError, Script, Written};
use crate::Card;
use crate::freecell::notation::board::is_part_of_a_board;
use crate::freecell::{Cell, Column, Location, Move, MoveCode, RunMove};
use crate::text::{all_lines, is_separator, lines, words};

/// How the lines that fc-solve prints around its moves start.
const FC_SOLVE_REMARKS: [&[&str]; 5] = [
    &["this", "game", "is"],
    &["total", "number", "of"],
    &["this", "scan", "generated"],
    &["i", "could", "not"],
    &["iterations", "count"],
];

const LAB_TASK: &str = "domove";

pub fn read(text: &str) -> Result<Script, ParseError> {
    let mut reader = Reader::default();
    if is_a_testbench(text) {
        reader.read_testbench(text)?;
        return Ok(reader.script);
    }
    for (line, content) in lines(text) {
        reader.line = line;
        (reader.read_line(content)).map_err(|fault| ParseError { line, fault })?;
    }
    match reader.title {
        // With no move after it, a title was meant as something else.
        Some(error) if reader.script.moves.is_empty() && !reader.is_titled_answer => Err(error),
        _ => Ok(reader.script),
    }
}

#[derive(Default)]
struct Reader {
    script: Script,
    line: usize,
    title: Option<ParseError>,
    /// The title says that no move is needed.
    is_titled_answer: bool,
    is_fc_solve: bool,
    /// Its moves are sentences, or follow `Move:`, so any other line may be a board's.
    has_boards: bool,
    is_readmemh: bool,
}

impl Reader {
    fn read_line(&mut self, content: &str) -> Result<(), Fault> {
        let (content, comment) = content.split_once("//").unwrap_or((content, ""));
        let Some(first) = words(content).next() else {
            return Ok(());
        };
        let is_first = self.script.moves.is_empty();
        self.is_readmemh |= is_first && is_byte_of_its_comment(content, comment);
        if self.is_readmemh {
            return words(content).try_for_each(|word| self.push(byte(word).map(Into::into), word));
        }
        if first.starts_with("-=-=") || first.starts_with("====") {
            (self.is_fc_solve, self.script.shows_runs) = (true, true);
            return Ok(());
        }
        let is = |word: &str| first.eq_ignore_ascii_case(word);
        if is("move") && words(content).any(|word| word.eq_ignore_ascii_case("from")) {
            (self.is_fc_solve, self.script.shows_runs, self.has_boards) = (true, true, true);
            return self.push(Some(sentence(content)?), first);
        }
        if self.is_fc_solve && !is("move:") {
            // A card can look like a move, but fc-solve's first line of moves never holds a colon.
            self.has_boards |= is_first && (content.contains([':', '-']));
            if is_remark(content) || (self.has_boards && is_part_of_a_board(content)) {
                return Ok(());
            }
        }
        if is_first && !self.is_fc_solve && !is("move:") && is_title(first, content) {
            let (line, fault) = (self.line, Fault::UnknownMove(first.into()));
            self.title.get_or_insert(ParseError { line, fault });
            self.is_titled_answer |= content.to_lowercase().contains(" in 0 moves");
            return Ok(());
        }
        let (label, count) = match is_numbered(first) || is("move:") {
            true if is_described(content) => (1, 1),
            true => (1, usize::MAX),
            false => (0, usize::MAX),
        };
        let mut moves = words(content).skip(label).take(count);
        moves.try_for_each(|word| self.push(word.parse().ok(), word))
    }

    /// The moves of `doMove("1h");`, outside comments.
    fn read_testbench(&mut self, text: &str) -> Result<(), ParseError> {
        let mut is_in_comment = false;
        for (line, content) in all_lines(text) {
            self.line = line;
            let code = without_comments(content, &mut is_in_comment).to_ascii_lowercase();
            for argument in lab_calls(&code) {
                let pushed = self.push(argument.parse::<Move>().ok().map(Into::into), argument);
                pushed.map_err(|fault| ParseError { line, fault })?;
            }
        }
        Ok(())
    }

    fn push(&mut self, run: Option<RunMove>, word: &str) -> Result<(), Fault> {
        let run = run.ok_or_else(|| Fault::UnknownMove(word.into()))?;
        if self.script.moves.len() == MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        self.script.shows_runs |= run.cards.is_some();
        let line = self.line.try_into().unwrap_or(u32::MAX);
        self.script.moves.push(Written { run, line });
        Ok(())
    }
}

/// It starts with a word, and may have numbers, but holds nothing that is surely a move.
fn is_title(first: &str, content: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let moves = || words(content).filter(|word| word.parse::<RunMove>().is_ok());
    let could_be_a_bad_move =
        first.starts_with(is_digit) || (first.len() < 5 && first.contains(is_digit));
    !could_be_a_bad_move
        && 2 * moves().count() <= words(content).count()
        && moves().all(|word| word.chars().all(is_digit))
}

fn is_remark(content: &str) -> bool {
    let starts = |remark: &&[&str]| {
        let mut words = words(content);
        (remark.iter()).all(|own| words.next().is_some_and(|it| it.eq_ignore_ascii_case(own)))
    };
    FC_SOLVE_REMARKS.iter().any(starts)
}

/// `7.`
fn is_numbered(word: &str) -> bool {
    word.strip_suffix('.')
        .is_some_and(|it| it.parse::<usize>().is_ok())
}

/// `7. 45 5C from column 4 ...`
fn is_described(content: &str) -> bool {
    words(content)
        .nth(3)
        .is_some_and(|it| it.eq_ignore_ascii_case("from"))
}

fn byte(word: &str) -> Option<Move> {
    let code = u8::from_str_radix(word, 16)
        .ok()
        .filter(|_| word.len() == 2)?;
    Some(MoveCode(code).into())
}

/// `4c // 5h AH`
fn is_byte_of_its_comment(content: &str, comment: &str) -> bool {
    let mut said = words(comment);
    let step = byte(content.trim_matches(is_separator));
    step.is_some()
        && said.next().and_then(|it| it.parse().ok()) == step
        && said.next().is_some_and(|it| it.parse::<Card>().is_ok())
}

/// `Move 2 cards from stack 0 to stack 3`, or `Move a card from freecell 1 to the foundations`.
fn sentence(content: &str) -> Result<RunMove, Fault> {
    let text = content.to_lowercase();
    let place = |kind: &str, number: &str| match (kind, number.parse::<usize>()) {
        ("stack", Ok(number)) => Column::all().nth(number).map(Location::Column),
        ("freecell", Ok(number)) => Cell::all().nth(number).map(Location::Cell),
        ("the", _) if number == "foundations" => Some(Location::Home),
        _ => None,
    };
    let run = || {
        let [
            _,
            count,
            "card" | "cards",
            "from",
            kind,
            number,
            "to",
            dest_kind,
            dest,
        ] = Vec::from_iter(words(&text).take(10))[..]
        else {
            return None;
        };
        let cards = if count == "a" {
            1
        } else {
            count.parse().ok().filter(|&it| it > 0)?
        };
        let (source, dest) = (place(kind, number)?, place(dest_kind, dest)?);
        Some(RunMove {
            step: Move { source, dest },
            cards: Some(cards),
        })
    };
    run().ok_or_else(|| Fault::UnknownSentence(content.trim().into()))
}

fn is_a_testbench(text: &str) -> bool {
    let calls =
        |line: &str| line.contains('(') && lab_calls(&line.to_ascii_lowercase()).next().is_some();
    all_lines(text).any(|(_, line)| !line.trim_start().starts_with("# ") && calls(line))
}

/// What stands between the quotes of each call in a line.
fn lab_calls(code: &str) -> impl Iterator<Item = &str> {
    code.split(LAB_TASK).skip(1).filter_map(|after| {
        let argument = after.trim_start().strip_prefix('(')?.trim_start();
        argument.strip_prefix('"')?.split('"').next()
    })
}

fn without_comments(mut line: &str, is_in_comment: &mut bool) -> String {
    let mut code = String::new();
    loop {
        if *is_in_comment {
            let Some((_, after)) = line.split_once("*/") else {
                return code;
            };
            (line, *is_in_comment) = (after, false);
        }
        let Some((before, after)) = line.split_once('/') else {
            return code + line;
        };
        code += before;
        match after.as_bytes().first() {
            Some(b'/') => return code,
            Some(b'*') => (line, *is_in_comment) = (&after[1..], true),
            _ => line = after,
        }
    }
}
