//! Reads the text of a board, a move file or an FPGA board's description.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use freecell_hdl::fpga::Board;
use freecell_hdl::solver::freecell::Deal;

use super::json;

const KIB: u64 = 1024;
const MAX_BOARD_BYTES: u64 = 64 * KIB;
/// Room for ten million moves on a line each, in UTF-16.
const MAX_MOVES_BYTES: u64 = 128 * KIB * KIB;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read_deal(path: &Path) -> Result<Deal> {
    read(path, MAX_BOARD_BYTES, |text| match json::object(text) {
        Some(object) => json::deal(object?),
        None => Ok(Deal::Board(text.parse()?)),
    })
}

pub fn read_description(path: &Path) -> Result<Board> {
    read(path, MAX_BOARD_BYTES, |text| Ok(text.parse()?))
}

/// For a file that may be long. An error names it.
pub fn read_text<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    read(path, MAX_MOVES_BYTES, parse)
}

fn read<T>(path: &Path, max_bytes: u64, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let name = if is_standard_input(path) {
        "standard input".into()
    } else {
        path.display().to_string()
    };
    let bytes = read_bytes(path, max_bytes + 1).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= max_bytes,
        "{name}: larger than the limit of {:.0}",
        ByteSize(max_bytes)
    );
    ensure!(
        !bytes.iter().take(2).any(|&byte| byte == 0),
        "{name}: this is no text, or is UTF-16 with no byte-order mark: save it as UTF-8"
    );
    parse(&decode(&bytes)).context(name)
}

fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte-order mark. Anything else is read as Windows-1252.
fn decode(bytes: &[u8]) -> String {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
    } else {
        text.into_owned()
    }
}
