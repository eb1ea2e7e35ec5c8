//! How a search came to each layout, in six bytes.

use crate::search::{Budget, Limit, List};

/// A way from the start: at each layout, which of its steps to take.
pub type Line = Vec<u16>;

/// A layout of the trail, and one of its steps.
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
pub struct Link {
    parent: u32,
    step: u16,
}

impl Link {
    pub fn first_from(parent: u32) -> Self {
        Self { parent, step: 0 }
    }

    /// Gives this link, and moves on to the parent's next step.
    pub fn advance(&mut self) -> Self {
        let this = *self;
        self.step += 1;
        this
    }
}

pub struct Trail<'a>(List<'a, Link>);

impl<'a> Trail<'a> {
    /// The index of the layout that the search starts from.
    pub const START: u32 = 0;

    pub fn new(budget: &'a Budget) -> Result<Self, Limit> {
        let mut links = List::new(budget);
        links.push(Link::first_from(Self::START))?;
        Ok(Self(links))
    }

    /// Gives the index of the layout that the link leads to.
    pub fn add(&mut self, link: Link) -> Result<u32, Limit> {
        self.0.push(link)
    }

    pub fn line_through(&self, link: Link) -> Line {
        [self.line_to(link.parent), vec![link.step]].concat()
    }

    pub fn line_to(&self, mut index: u32) -> Line {
        let mut line = Line::new();
        while index != Self::START {
            let link = self.0[index as usize];
            line.push(link.step);
            index = link.parent;
        }
        line.reverse();
        line
    }
}
