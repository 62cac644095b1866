//! SmoothDamp over arrays, a register at a time.

use fearless_simd::{Simd, dispatch};

use super::smooth_damp::{SmoothDamp, check};
use crate::error::{Error, Result, ensure};
use crate::simd::{Backend, Real, Vector, WIDTH};

/// What the floats of a batch are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Float,
    Angle,
    Vec2,
    Vec3,
}

impl Layout {
    pub fn components(self) -> usize {
        match self {
            Self::Float | Self::Angle => 1,
            Self::Vec2 => 2,
            Self::Vec3 => 3,
        }
    }
}

pub(crate) fn smooth_damp_batch(
    step: &SmoothDamp,
    backend: Backend,
    layout: Layout,
    values: &mut [f32],
    targets: &[f32],
    velocities: &mut [f32],
) -> Result<()> {
    let same_length = targets.len() == values.len() && velocities.len() == values.len();
    ensure(same_length, Error::invalid("values, targets and velocities", "differ in length"))?;
    let batch = Batch { step, layout, vectorised: backend != Backend::Scalar };
    dispatch!(backend.level()?, simd => batch.run(simd, values, targets, velocities))
}

struct Batch<'a> {
    step: &'a SmoothDamp,
    layout: Layout,
    vectorised: bool,
}

impl Batch<'_> {
    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        values: &mut [f32],
        targets: &[f32],
        velocities: &mut [f32],
    ) -> Result<()> {
        check(values, targets, velocities)?;
        match self.layout {
            Layout::Float | Layout::Angle => self.run_packed::<S, 1>(simd, values, targets, velocities),
            Layout::Vec2 => self.run_packed::<S, 2>(simd, values, targets, velocities),
            Layout::Vec3 => self.run_packed::<S, 3>(simd, values, targets, velocities),
        }
        Ok(())
    }

    #[inline(always)]
    fn run_packed<S: Simd, const N: usize>(
        &self,
        simd: S,
        values: &mut [f32],
        targets: &[f32],
        velocities: &mut [f32],
    ) {
        let (values, velocities) = (values.as_chunks_mut::<N>().0, velocities.as_chunks_mut::<N>().0);
        let targets = targets.as_chunks::<N>().0;
        let lanes = Vector::<S>::LANES;
        let in_blocks = if self.vectorised { values.len() / lanes * lanes } else { 0 };

        let blocks = values[..in_blocks].chunks_exact_mut(lanes).zip(targets.chunks_exact(lanes));
        for ((values, targets), velocities) in blocks.zip(velocities.chunks_exact_mut(lanes)) {
            let mut velocity = unpack(simd, velocities);
            pack(self.step(unpack(simd, values), unpack(simd, targets), &mut velocity), values);
            pack(velocity, velocities);
        }
        for i in in_blocks..values.len() {
            values[i] = self.step(values[i], targets[i], &mut velocities[i]);
        }
    }

    #[inline(always)]
    fn step<R: Real, const N: usize>(
        &self,
        current: [R; N],
        target: [R; N],
        velocity: &mut [R; N],
    ) -> [R; N] {
        if N > 1 {
            self.step.step_vector(current, target, velocity)
        } else if self.layout == Layout::Angle {
            [self.step.step_angle(current[0], target[0], &mut velocity[0]); N]
        } else {
            [self.step.step_float(current[0], target[0], &mut velocity[0]); N]
        }
    }
}

/// One vector per component.
#[inline(always)]
fn unpack<S: Simd, const N: usize>(simd: S, values: &[[f32; N]]) -> [Vector<S>; N] {
    let mut components = [Vector::splat(simd, 0.0); N];
    for (axis, component) in components.iter_mut().enumerate() {
        let mut column = [0.0; WIDTH];
        for lane in 0..Vector::<S>::LANES {
            column[lane] = values[lane][axis];
        }
        *component = Vector::load(simd, &column, 0);
    }
    components
}

#[inline(always)]
fn pack<S: Simd, const N: usize>(components: [Vector<S>; N], values: &mut [[f32; N]]) {
    for (axis, component) in components.iter().enumerate() {
        let mut column = [0.0; WIDTH];
        component.store(&mut column, 0);
        for lane in 0..Vector::<S>::LANES {
            values[lane][axis] = column[lane];
        }
    }
}
