//! Makes a long search try one position of each kind before a second of any.
//!
//! Twins, such as the red fives, can swap places in millions of ways, and the score hardly tells
//! those apart. A search that trusts it tries them all in a hopeless position that looks good.

use super::packed::{CardSet, Layout, Packing};
use crate::search::{Budget, Limit, List};

/// By the hash of a kind of position, how many there have been. Two kinds may share a count, and
/// some games have no twins, but this only orders a search.
pub struct Lookalikes<'a>(List<'a, u8>);

impl<'a> Lookalikes<'a> {
    const COUNTS: usize = 1 << 20;
    /// The charge for each doubling of the positions that differ only by swaps of twins...
    const SAME_BUT_FOR_TWINS: i32 = 2000;
    /// ...and of those that have the same unmoved cards.
    const SAME_UNMOVED: i32 = 100;

    pub fn new(budget: &'a Budget) -> Result<Self, Limit> {
        let mut counts = List::new(budget);
        counts.pad(Self::COUNTS, 0)?;
        Ok(Self(counts))
    }

    /// Counts a new position, and gives what to add to its score.
    pub fn charge<P: Packing>(&mut self, layout: &Layout<P>) -> i32 {
        let (unmoved, exposed) = (layout.unmoved(), layout.exposed());
        // But for swaps of twins, these sets tell what every card rests on.
        let kind = [
            unmoved,
            layout.home(),
            exposed & unmoved,
            exposed.with_first_twins(),
            layout.in_cells().with_first_twins(),
        ];
        Self::SAME_BUT_FOR_TWINS * self.doublings(&kind)
            + Self::SAME_UNMOVED * self.doublings(&[unmoved])
    }

    fn doublings(&mut self, kind: &[CardSet]) -> i32 {
        let count = &mut self.0[CardSet::digest(kind, Self::COUNTS)];
        *count = count.saturating_add(1);
        count.ilog2() as i32
    }
}
