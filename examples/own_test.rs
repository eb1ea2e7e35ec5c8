//! Tests of your own, on the native circuit: `cargo test --example own_test`.
//!
//! `cargo run --example own_test` prints the same game.

use std::error::Error;

use freecell_hdl::sim::CheckedCore;
use freecell_hdl::solver::freecell::{Position, parse_moves};

const ENDGAME: &str = "
    Foundations: H-J D-K S-Q C-K
    Freecells: - - - -
    1: QH KH
    2: KS
    3:
    4:
    5:
    6:
    7:
    8:";

fn main() -> Result<(), Box<dyn Error>> {
    let start: Position = ENDGAME.parse()?;
    let mut core = CheckedCore::new(&start);
    for attempt in parse_moves("1h 1a 12 2h 2h ah")? {
        let step = core.clock(attempt)?;
        println!("{step}, win = {}", core.win());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use freecell_hdl::sim::Core;
    use freecell_hdl::solver::freecell::{Move, Refusal};

    use super::*;

    /// `CheckedCore` compares the circuit with the software rules, and says why a move is refused.
    #[test]
    fn a_king_must_wait_for_its_queen() -> Result<(), Box<dyn Error>> {
        let mut core = CheckedCore::new(&ENDGAME.parse()?);
        let step = core.clock("1h".parse::<Move>()?)?;
        assert_eq!(step.card, Some("KH".parse()?));
        assert_eq!(step.refusal, Some(Refusal::NotNextHome));
        assert_eq!(core.core().position()?, ENDGAME.parse()?);
        Ok(())
    }

    /// `Core` is the circuit alone, so the checks are all yours.
    #[test]
    fn win_rises_with_the_last_card() -> Result<(), Box<dyn Error>> {
        let mut core = Core::new(&ENDGAME.parse()?);
        for attempt in parse_moves("1a 12 2h 2h ah")? {
            assert!(!core.win());
            core.clock(attempt);
            assert!(core.placed());
        }
        assert!(core.win());
        Ok(())
    }
}
