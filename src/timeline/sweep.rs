//! One pass over a timeline, and the rules for which items it visits.

use super::{Content, Item};

/// Whether a placing counts as playing through the time between, or as jumping over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Seek,
}

/// Which inserted callbacks a sweep fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markers {
    None,
    /// Those after `from`, up to and including `to`.
    Crossed,
    /// Those too that sit at `from`.
    Touched,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub from: f32,
    pub to: f32,
    pub lap: u64,
    pub mode: Mode,
    pub markers: Markers,
    /// A sweep owed after a pause visits only the items that it passes entirely.
    pub owed: bool,
    /// How many items, in this sweep's order, are behind it.
    pub passed: usize,
}

impl Sweep {
    /// A sweep in the first lap that fires no inserted callback.
    pub fn seeking(from: f32, to: f32) -> Self {
        Self { from, to, lap: 0, mode: Mode::Seek, markers: Markers::None, owed: false, passed: 0 }
    }

    pub fn is_backward(&self) -> bool {
        self.to < self.from
    }

    /// Whether an item that overlaps the sweep is visited.
    #[inline]
    pub(super) fn visits(&self, item: &Item) -> bool {
        match item.content {
            Content::Marker { .. } => match self.markers {
                Markers::None => false,
                Markers::Crossed => item.start != self.from,
                Markers::Touched => true,
            },
            Content::Child(_) if self.is_backward() => !self.owed || item.start >= self.to,
            Content::Child(_) => {
                (item.end > self.from || item.start <= 0.0) && (!self.owed || item.end <= self.to)
            }
        }
    }

    /// The time that a visited child of this full `length` goes to.
    #[inline]
    pub fn child_time(&self, item: &Item, length: f32) -> f32 {
        let time = (self.to - item.start).max(0.0);
        if !self.is_backward() && self.to >= item.end { time.max(length) } else { time }
    }
}
