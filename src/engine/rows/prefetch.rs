//! Prefetching for the lanes that are about to need another leg, or another piece of a path.

use super::lanes::{Lanes, lanes_in};
use super::shapes::PieceSource;
use crate::memory::prefetch;
use crate::shape::Route;
use crate::simd::WIDTH;

/// A search ends once it has found so many lanes, or has looked through so many blocks.
const BATCH: usize = 16;
const MOST_BLOCKS: usize = 32;

impl Lanes {
    /// A record leads to a route, and that to its tables. Taking each of those steps for the lanes of
    /// several blocks at once lets their waits overlap.
    #[inline(never)]
    pub(super) fn prefetch_pieces(&mut self, first_block: usize, source: &PieceSource) {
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
        let indices = found[..count].iter().map(|&index| index as usize);
        indices.clone().for_each(|index| prefetch(Some(source.record(index))));
        indices.clone().for_each(|index| prefetch(source.record(index).content.as_deref()));
        for index in indices {
            // The lane may have gone to another tween since it gave the hint.
            match (source.record(index).route(), self.legs.get(index / WIDTH)) {
                (Some(Route::Path(track)), _) => track.prefetch(),
                (Some(Route::Legs(legs)), Some([_, ends])) => legs.prefetch(ends[index % WIDTH]),
                _ => {}
            }
        }
    }
}
