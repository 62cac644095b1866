//! The running hash of everything that the scene observes.

use std::cell::Cell;

/// FNV-1a over little-endian words. Shared, because callbacks add to it.
pub struct Digest(Cell<u64>);

impl Digest {
    pub fn new() -> Self {
        Self(Cell::new(0xCBF2_9CE4_8422_2325))
    }

    pub fn word(&self, word: u64) {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        self.0.set(word.to_le_bytes().into_iter().fold(self.0.get(), mix));
    }

    pub fn floats(&self, floats: &[f32]) {
        for float in floats {
            assert!(float.is_finite(), "a lost value would hide every later difference");
            self.word(float.to_bits().into());
        }
    }

    pub fn finish(&self) -> u64 {
        self.0.get()
    }
}
