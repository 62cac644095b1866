//! The kinds of block that the kernel is compiled for, so that the compiler drops what cannot occur.

use super::traits;
use crate::easing::penner;
use crate::simd::Mix;

/// The traits of tweens that play a power ease once, which need only a block's `Motion`.
const POWERS: u32 = penner::OUT | penner::POWERS | traits::AXES;
const EVERY_EASE: u32 = penner::TRAITS | traits::WRAPS | traits::ALTERNATES;
const LINES: u32 = !(traits::SHAPED | traits::LEGS | traits::CURVE);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Class {
    Powers,
    /// So many families that evaluating them all is cheaper than branching on which are there.
    ManyEases,
    /// Anything without a curve, legs or a shape.
    Lines,
    Any,
}

impl Class {
    #[inline(always)]
    pub fn of(mix: Mix) -> Self {
        if mix.any & !POWERS == 0 {
            Self::Powers
        } else if mix.any & !(EVERY_EASE | traits::AXES) == 0 && (mix.any & penner::FAMILIES).count_ones() > 3
        {
            Self::ManyEases
        } else if mix.any & !LINES == 0 {
            Self::Lines
        } else {
            Self::Any
        }
    }

    /// A mix that covers `mix`, with as many bits as possible known at compile time.
    #[inline(always)]
    pub fn narrow(self, Mix { any, all }: Mix) -> Mix {
        match self {
            Self::Powers => Mix { any: any & POWERS, all: all & POWERS },
            Self::ManyEases => Mix { any: any & traits::AXES | EVERY_EASE, all: all & traits::AXES },
            Self::Lines => Mix { any: any & LINES, all: all & LINES },
            Self::Any => Mix { any, all },
        }
    }
}
