//! Skipping the work that no lane of a vector needs.

use super::Real;

/// Which bits some lanes' words have, and which all of them have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mix {
    pub any: u32,
    pub all: u32,
}

impl Mix {
    pub const EMPTY: Self = Self { any: 0, all: u32::MAX };

    pub const fn only(word: u32) -> Self {
        Self { any: word, all: word }
    }

    #[inline(always)]
    pub fn include(&mut self, word: u32) {
        self.any |= word;
        self.all &= word;
    }

    #[inline(always)]
    pub fn has(self, bits: u32) -> bool {
        self.any & bits != 0
    }

    /// Whether the lanes agree on each of `bits`.
    #[inline(always)]
    pub fn is_uniform(self, bits: u32) -> bool {
        (self.any ^ self.all) & bits == 0
    }

    /// `with` in the lanes that have the one bit in `flag`, and `without` in the rest.
    #[inline(always)]
    pub fn choose<R: Real>(self, flags: R::Flags, flag: u32, with: R, without: R) -> R {
        if self.all & flag != 0 {
            with
        } else if self.has(flag) {
            R::pick(R::has(flags, flag), with, without)
        } else {
            without
        }
    }
}
