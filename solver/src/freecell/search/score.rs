//! The order in which layouts are tried. It decides how soon a win is found, never whether.

use super::layout::Layout;

// In moves. Chosen on deals 100,001 to 100,300, for few states and short wins.
const PER_CARD_IN_PLAY: usize = 2;
const PER_BLOCKER: usize = 2;
const PER_PLACE_USED: usize = 1;

/// Lower is more promising.
pub fn cost(layout: &Layout, moves_made: u32) -> u32 {
    let blockers: usize = layout.piles().map(blockers).sum();
    let moves_to_come = PER_CARD_IN_PLAY * layout.cards_in_play()
        + PER_BLOCKER * blockers
        + PER_PLACE_USED * (layout.cells_used() + layout.columns_used());
    moves_made + moves_to_come as u32
}

/// How many cards of a pile lie somewhere over a lower rank. The ranks come exposed card first.
fn blockers(pile: impl Iterator<Item = u8>) -> usize {
    // By rank, the cards passed that have not yet been seen to lie over a lower one.
    let mut passed = [0_u8; 13];
    let mut blockers = 0;
    for rank in pile.map(usize::from) {
        for count in &mut passed[rank + 1..] {
            blockers += usize::from(std::mem::take(count));
        }
        passed[rank] += 1;
    }
    blockers
}
