//! Giving the lanes of punches, shakes and clips the legs that they are about to be on.
//!
//! A leg is only a cache of the record, so undoing a move need not restore it.

use fearless_simd::Simd;
use glam::Vec4;

use super::kernel::{Part, Times};
use super::lanes::{Column, Lanes, Mask, lanes_in, locate};
use super::shapes::PieceSource;
use super::traits;
use crate::clock::lap::Lap;
use crate::easing::Easing;
use crate::easing::penner::{self, Form};
use crate::engine::record::{Options, Record};
use crate::shape::{Keys, Route};
use crate::simd::{Interval, WIDTH};

impl Lanes {
    /// This comes before the kernel looks at the block's traits, since each leg of a clip has its own ease.
    #[inline(always)]
    pub(super) fn fetch_legs<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        moved: Mask,
        times: &Times,
        source: &PieceSource,
    ) {
        let (mix, motion) = (self.headers[block].traits, &self.motion[block]);
        let (mut shares, mut next_shares) = ([0.0; WIDTH], [0.0; WIDTH]);
        for part in Part::all(simd) {
            let (flags, duration) =
                (part.integers(&self.detail[block].traits), part.floats(&motion.duration));
            let lap = Lap { traits: flags, is_odd: part.integers(&times.lap).has(1), mix };
            let position = part.floats(&times.position);
            let next_position = position + (position - part.floats(&motion.position));
            (lap.mirror(position, duration) / duration).store(&mut shares, part.first_lane);
            (lap.mirror(next_position, duration) / duration).store(&mut next_shares, part.first_lane);
        }
        for lane in lanes_in(self.off_their_legs(simd, block, &shares) & moved) {
            self.fetch_leg(block * WIDTH + lane, shares[lane], source.record(block * WIDTH + lane));
        }
        self.headers[block].leaving |= self.off_their_legs(simd, block, &next_shares) & moved;
    }

    /// The lanes of a block whose legs do not hold these shares.
    #[inline(always)]
    fn off_their_legs<S: Simd>(&self, simd: S, block: usize, shares: &Column) -> Mask {
        let ([from, to], mut lanes) = (&self.legs[block], 0);
        for part in Part::all(simd) {
            let (flags, share) = (part.integers(&self.detail[block].traits), part.floats(shares));
            let inside = Interval { from: part.floats(from), to: part.floats(to) }.lanes_holding(share);
            lanes |= (flags.has(traits::LEGS).bits() & !inside) << part.first_lane;
        }
        lanes
    }

    #[inline(never)]
    fn fetch_leg(&mut self, index: usize, share: f32, record: &Record) {
        let (block, lane, _) = locate(index);
        let Interval { from, to } = match record.route() {
            Some(Route::Clip(keys)) => self.load_clip_leg(index, share, keys, record),
            Some(Route::Legs(legs)) => {
                let leg =
                    legs.piece(Vec4::from(record.start.floats()), Vec4::from(record.end.floats()), share);
                self.set_line(index, self.detail[block].traits[lane], leg.start, leg.change);
                leg.interval
            }
            _ => unreachable!("no other route has legs"),
        };
        [self.legs[block][0][lane], self.legs[block][1][lane]] = [from, to];
    }

    #[inline(always)]
    fn load_clip_leg(&mut self, index: usize, share: f32, keys: &Keys, record: &Record) -> Interval<f32> {
        let ((block, lane, _), (leg, interval)) = (locate(index), keys.find(share));
        let easing = Easing { ease: keys.ease(leg), ..record.easing() };
        let form = Form::of(easing, Keys::duration(interval, record.span.duration));
        let (form, detail) = (form.expect("a clip with another ease is sampled"), &mut self.detail[block]);
        detail.traits[lane] = detail.traits[lane] & !penner::TRAITS | form.traits;
        self.headers[block].traits.include(detail.traits[lane]);
        for (column, parameter) in detail.parameters.iter_mut().zip([form.strength, form.swings, form.phase])
        {
            column[lane] = parameter;
        }
        self.load_line(index, keys.ends(leg, record.start, record.has(Options::RELATIVE)), record);
        interval
    }
}
