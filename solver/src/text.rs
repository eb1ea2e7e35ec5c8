//! Cuts text into lines and words, however an editor or a spreadsheet saved it.

/// Each line that says something, with its number and without its `#` comment.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let without_mark = text.trim_start_matches('\u{feff}');
    // `str::lines` knows LF and CRLF; a lone CR ends a line too.
    let lines = without_mark.lines().flat_map(|line| line.split('\r'));
    (1..)
        .zip(lines)
        .map(|(number, line)| (number, line.split_once('#').map_or(line, |(kept, _)| kept)))
        .filter(|(_, line)| words(line).next().is_some())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

/// Quotes a word from a file, which may be of any length and hold control characters.
pub fn quoted(word: &str) -> String {
    const SHOWN: usize = 24;
    let start: String = word.chars().take(SHOWN).collect();
    let more = if start.len() < word.len() { "..." } else { "" };
    format!("'{}{more}'", start.escape_debug())
}
