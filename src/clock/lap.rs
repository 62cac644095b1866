//! What each loop type makes of a lap.

use crate::easing::penner;
use crate::numbered::numbered_enum;
use crate::simd::{Mix, Real};

numbered_enum! {
    /// What a tween does when a loop ends and another follows.
    pub enum LoopType {
        /// Jumps back to the start.
        Restart = 0,
        /// Plays every other loop backwards, ease included.
        Yoyo = 1,
        /// Carries on from where the last loop ended.
        Incremental = 2,
        /// Goes back and forth like Yoyo, but plays the ease forward on the way back.
        PingPong = 3,
    }
}

// A word of traits has these bits above those of its ease.
pub(crate) const ALTERNATES: u32 = penner::TRAITS + 1;
pub(crate) const PING_PONG: u32 = ALTERNATES << 1;
pub(crate) const INCREMENTAL: u32 = ALTERNATES << 2;
pub(crate) const INVERTED: u32 = ALTERNATES << 3;

impl LoopType {
    #[inline(always)]
    pub(crate) fn traits(self) -> u32 {
        match self {
            Self::Restart => 0,
            Self::Yoyo => ALTERNATES,
            Self::Incremental => INCREMENTAL,
            Self::PingPong => ALTERNATES | PING_PONG,
        }
    }

    pub(crate) fn alternates(self) -> bool {
        self.traits() & ALTERNATES != 0
    }
}

/// The lap that each lane is in. `mix` covers their `traits`.
#[derive(Clone, Copy)]
pub(crate) struct Lap<R: Real> {
    pub traits: R::Flags,
    pub is_odd: R::Truth,
    pub mix: Mix,
}

impl Lap<f32> {
    #[inline(always)]
    pub fn new(loop_type: LoopType, inverted: bool, index: u64) -> Self {
        let traits = loop_type.traits() | if inverted { INVERTED } else { 0 };
        Self { traits, is_odd: index % 2 == 1, mix: Mix::only(traits) }
    }
}

impl<R: Real> Lap<R> {
    /// Whether it is the way back of a Yoyo or a PingPong.
    #[inline(always)]
    pub fn is_return(self) -> R::Truth {
        self.is_odd & R::has(self.traits, ALTERNATES)
    }

    /// Whether time runs from the end value toward the start.
    #[inline(always)]
    pub fn is_mirrored(self) -> R::Truth {
        if self.mix.has(INVERTED) {
            self.is_return() ^ R::has(self.traits, INVERTED)
        } else {
            self.is_return()
        }
    }

    /// `time`, counted from the other end if the lap is mirrored.
    #[inline(always)]
    pub fn mirror(self, time: R, duration: R) -> R {
        if self.mix.has(ALTERNATES | INVERTED) { mirror(time, duration, self.is_mirrored()) } else { time }
    }

    /// On a PingPong's way back the ease is turned end for end: both its input and its output go through this.
    #[inline(always)]
    pub fn turn(self, share: R) -> R {
        if !self.mix.has(PING_PONG) {
            return share;
        }
        R::pick(self.is_odd & R::has(self.traits, PING_PONG), share.taken_from(1.0), share)
    }
}

#[inline(always)]
pub(crate) fn mirror<R: Real>(time: R, duration: R, is_mirrored: R::Truth) -> R {
    R::pick(is_mirrored, duration - time, time)
}

/// The share of the change after `shift` whole ones, as Incremental loops add. Keeps the sign of a zero.
#[inline(always)]
pub(crate) fn shifted<R: Real>(shift: R, eased: R) -> R {
    R::pick(shift.like(0.0).below(shift), shift + eased, eased)
}
