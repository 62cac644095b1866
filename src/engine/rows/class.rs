//! The kinds of block that the kernel is compiled for, so that the compiler drops what cannot occur.

use super::traits;
use crate::easing::penner::{self, Mix};

/// The traits of tweens that play a power ease once, which need only a block's `Motion`.
const PLAIN: u32 = penner::OUT | penner::POWERS | traits::AXES | traits::DELIVERY;
const CARRIED: u32 = PLAIN | traits::CARRIES;
const EVERY_EASE: u32 = penner::TRAITS | traits::WRAPS | traits::YOYO;
const LOOPING: u32 = EVERY_EASE | traits::AXES | traits::DELIVERY;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Plain,
    /// Plain tweens, some of which their sequences carry.
    Carried,
    /// So many families that evaluating them all is cheaper than branching on which are there.
    ManyEases,
    Other,
}

impl Class {
    #[inline(always)]
    pub fn of(mix: Mix) -> Self {
        if mix.any & !PLAIN == 0 {
            Self::Plain
        } else if mix.any & !CARRIED == 0 {
            Self::Carried
        } else if mix.any & !LOOPING == 0 && (mix.any & penner::FAMILIES).count_ones() > 3 {
            Self::ManyEases
        } else {
            Self::Other
        }
    }

    /// A mix that covers `mix`, with as many bits as possible known at compile time.
    #[inline(always)]
    pub fn narrow(self, Mix { any, all }: Mix) -> Mix {
        match self {
            Self::Plain => Mix { any: any & PLAIN, all: all & PLAIN },
            Self::Carried => Mix { any: any & CARRIED, all: all & CARRIED },
            Self::ManyEases => Mix { any: any & traits::AXES | EVERY_EASE, all: all & traits::AXES },
            Self::Other => Mix { any, all },
        }
    }
}
