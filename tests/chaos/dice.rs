//! Choices drawn from a string of bytes, so that a fuzzer can steer them.

use std::cell::Cell;

pub struct Dice<'a> {
    bytes: &'a [u8],
    used: Cell<usize>,
}

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, used: Cell::new(0) }
    }

    /// A way to draw the same choices again.
    pub fn bookmark(&self) -> impl Fn() {
        let used = self.used.get();
        move || self.used.set(used)
    }

    pub fn is_spent(&self) -> bool {
        self.used.get() >= self.bytes.len()
    }

    /// `bound` is at most 256.
    pub fn below(&self, bound: usize) -> usize {
        self.bytes
            .get(self.used.replace(self.used.get() + 1))
            .map_or(bound - 1, |&byte| usize::from(byte) % bound)
    }

    /// Never true once the bytes are spent, unless `count` is 1.
    pub fn one_in(&self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// In steps of 1/256 of the range, so that times often fall exactly on boundaries.
    pub fn between(&self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(256) as f32 / 256.0
    }
}
