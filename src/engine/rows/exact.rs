//! The kernel's step for lanes on exact time.

use fearless_simd::Simd;

use super::kernel::{Outcome, Part, Times};
use super::lanes::{Lanes, Mask, lanes_in};
use super::traits;
use crate::clock::{Steps, exact};
use crate::simd::{Real, Vector, WIDTH};

impl Lanes {
    /// Corrects the new `times` of a block's exact lanes, and stores the residues of the `due` ones that will move.
    #[inline(always)]
    pub(super) fn pass_exact_time<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        due: Mask,
        steps: Steps,
        times: &mut Times,
    ) -> Outcome {
        let (motion, detail, mut residues) = (&self.motion[block], &self.detail[block], [0.0; WIDTH]);
        for part in Part::all(simd) {
            let flags = part.integers(&detail.traits);
            let size = steps.of(flags.has(traits::INDEPENDENT), part.floats(&detail.time_scale));
            let (old, old_residue) = (part.floats(&motion.position), part.floats(&self.residues[block]));
            let (position, residue) = exact::take(old, old_residue, size, flags.has(traits::BACKWARD));
            let (earliest, latest) = exact::clear_of_ends(part.floats(&motion.duration));
            let (is_exact, is_clear) =
                (flags.has(traits::EXACT), earliest.below(position) & position.below(latest));

            Vector::pick(is_exact, position, part.floats(&times.position))
                .store(&mut times.position, part.first_lane);
            residue.store(&mut residues, part.first_lane);
            times.within_lap &= !(is_exact.bits() << part.first_lane);
            times.within_lap |= (is_exact & is_clear).bits() << part.first_lane;
        }
        let outcome = times.split(due, self.headers[block].armed);
        match outcome.moved {
            Mask::MAX => self.residues[block] = residues,
            moved => lanes_in(moved).for_each(|lane| self.residues[block][lane] = residues[lane]),
        }
        outcome
    }
}
