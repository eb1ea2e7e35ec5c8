//! Finds the moves in each form of a solution.

use super::{Fault, MAX_MOVES, ParseError, Script, Written};
use crate::Card;
use crate::freecell::notation::board::is_part_of_a_board;
use crate::freecell::{Cell, Column, Location, Move, MoveCode, RunMove};
use crate::text::{all_lines, has_prose, is_separator, lines, words};

/// How the lines that fc-solve prints around its moves start.
const FC_SOLVE_REMARKS: [&[&str]; 5] = [
    &["this", "game", "is"],
    &["total", "number", "of"],
    &["this", "scan", "generated"],
    &["iterations", "count"],
    FC_SOLVE_GIVES_UP,
];
const FC_SOLVE_GIVES_UP: &[&str] = &["i", "could", "not", "solve"];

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
    if reader.is_fc_solve && reader.script.moves.is_empty() {
        let (line, fault) = (reader.line, Fault::NoMovesFromFcSolve);
        return Err(ParseError { line, fault });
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
        if first.starts_with("-=-=") || (self.is_fc_solve && first.starts_with("====")) {
            (self.is_fc_solve, self.script.shows_runs) = (true, true);
            return Ok(());
        }
        let is = |word: &str| first.eq_ignore_ascii_case(word);
        let is_count = |word: &str| word.eq_ignore_ascii_case("a") || word.parse::<u8>().is_ok();
        if is("move") && words(content).nth(1).is_some_and(is_count) {
            (self.is_fc_solve, self.script.shows_runs, self.has_boards) = (true, true, true);
            return self.push(Some(sentence(content)?), first);
        }
        self.is_fc_solve |= is_first && starts_with(content, FC_SOLVE_GIVES_UP);
        if self.is_fc_solve && !is("move:") {
            // A card can look like a move, but fc-solve's first line of moves never holds a colon.
            self.has_boards |= is_first && (content.contains([':', '-']));
            let is_remark = FC_SOLVE_REMARKS.iter().any(|it| starts_with(content, it));
            if is_remark || (self.has_boards && is_part_of_a_board(content)) {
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
            let code = without_comments(content, &mut is_in_comment);
            for call in lab_calls(&code) {
                let step = quoted_argument(call).and_then(|it| it.parse::<Move>().ok());
                let pushed = self.push(step.map(Into::into), quoted_argument(call).unwrap_or(call));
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

/// A rule, or prose that may have numbers but holds nothing that is surely a move.
fn is_title(first: &str, content: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let moves = || words(content).filter(|word| word.parse::<RunMove>().is_ok());
    let could_be_a_move = first.len() < 3 && first.contains(is_digit);
    let is_prose = has_prose(content)
        && !could_be_a_move
        && !is_numbered(first)
        && 2 * moves().count() <= words(content).count()
        && moves().all(|word| word.chars().all(is_digit));
    is_prose || !content.contains(char::is_alphanumeric)
}

fn starts_with(content: &str, start: &[&str]) -> bool {
    let mut words = words(content);
    (start.iter()).all(|own| words.next().is_some_and(|it| it.eq_ignore_ascii_case(own)))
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
    let mut rest = words(&text).skip(1);
    let cards = take(&mut rest, |word| match word {
        "a" => Some(1),
        _ => word.parse().ok().filter(|&cards| cards > 0),
    })?;
    take_one_of(&mut rest, &["card", "cards"])?;
    take_one_of(&mut rest, &["from"])?;
    let source = take_place(&mut rest)?;
    take_one_of(&mut rest, &["to"])?;
    let dest = take_place(&mut rest)?;
    match rest.next() {
        Some(extra) => Err(Fault::WordInSentence(extra.into())),
        None => Ok(RunMove {
            step: Move { source, dest },
            cards: Some(cards),
        }),
    }
}

fn take_place<'a>(rest: &mut impl Iterator<Item = &'a str>) -> Result<Location, Fault> {
    let kind = take_one_of(rest, &["stack", "freecell", "the"])?;
    take(rest, |word| match kind {
        "stack" => Column::all().nth(word.parse().ok()?).map(Location::Column),
        "freecell" => Cell::all().nth(word.parse().ok()?).map(Location::Cell),
        _ => (word == "foundations").then_some(Location::Home),
    })
}

fn take_one_of<'a>(
    rest: &mut impl Iterator<Item = &'a str>,
    choices: &[&str],
) -> Result<&'a str, Fault> {
    take(rest, |word| choices.contains(&word).then_some(word))
}

fn take<'a, T>(
    rest: &mut impl Iterator<Item = &'a str>,
    read: impl FnOnce(&'a str) -> Option<T>,
) -> Result<T, Fault> {
    let word = rest.next().ok_or(Fault::SentenceCutShort)?;
    read(word).ok_or_else(|| Fault::WordInSentence(word.into()))
}

fn is_a_testbench(text: &str) -> bool {
    let mut is_in_comment = false;
    text.contains('(')
        && all_lines(text).any(|(_, line)| {
            let code = without_comments(line, &mut is_in_comment);
            lab_calls(&code).any(|call| quoted_argument(call).is_some())
        })
}

/// What follows the name in each call of the lab's task, from its bracket on.
fn lab_calls(code: &str) -> impl Iterator<Item = &str> {
    let mut pieces = code.split(LAB_TASK);
    let mut before = pieces.next().unwrap_or_default();
    let calls = pieces.map_while(move |after| {
        let before = std::mem::replace(&mut before, after);
        // A delay is like `#10`; any other `#` starts a comment.
        let is_delay = |rest: &str| {
            rest.starts_with(|it: char| !it.is_whitespace()) || rest.trim().parse::<f64>().is_ok()
        };
        let is_code = before.split('#').skip(1).all(is_delay);
        let is_declared = words(before.rsplit(';').next()?).any(|word| word == "task");
        is_code.then(|| Some(after.trim()).filter(|it| it.starts_with('(') && !is_declared))
    });
    calls.flatten()
}

fn quoted_argument(call: &str) -> Option<&str> {
    let argument = call.strip_prefix('(')?.trim_start().strip_prefix('"')?;
    Some(argument.split_once('"')?.0)
}

/// In lower case.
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
            return code + &line.to_ascii_lowercase();
        };
        code += &before.to_ascii_lowercase();
        match after.as_bytes().first() {
            Some(b'/') => return code,
            Some(b'*') => (line, *is_in_comment) = (&after[1..], true),
            _ => line = after,
        }
    }
}
