//! Prefetching for the paths that are about to need another piece.

use super::lanes::{Lanes, lanes_in};
use super::shapes::PieceSource;
use crate::memory::prefetch;
use crate::simd::WIDTH;

/// A search ends once it has found so many paths, or has looked through so many blocks.
const BATCH: usize = 16;
const MOST_BLOCKS: usize = 32;

impl Lanes {
    /// A record leads to a track, and that to its tables. Taking each of those steps for the paths of
    /// several blocks at once lets their waits overlap.
    #[inline(never)]
    pub(super) fn prefetch_paths(&mut self, first_block: usize, source: &PieceSource) {
        let (mut found, mut count) = ([0; BATCH + WIDTH], 0);
        for (block, header) in self.headers.iter_mut().enumerate().skip(first_block).take(MOST_BLOCKS) {
            for lane in lanes_in(std::mem::take(&mut header.leaving) & header.armed) {
                found[count] = (block * WIDTH + lane) as u32;
                count += 1;
            }
            if count >= BATCH {
                break;
            }
        }
        let records = found[..count].iter().map(|&index| source.record(index as usize));
        records.clone().for_each(|record| prefetch(Some(&record.content)));
        records.clone().for_each(|record| prefetch(record.content.as_deref()));
        records.filter_map(|record| record.track()).for_each(|track| track.prefetch());
    }
}
