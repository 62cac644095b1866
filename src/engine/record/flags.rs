//! What the user chose for a tween, and what has happened to it, as bits.

use bitflags::bitflags;

bitflags! {
    /// What the user chose. The bits are the ABI's flags.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Options: u32 {
        const AUTO_KILL = 1 << 0;
        const PAUSED = 1 << 1;
        const RELATIVE = 1 << 2;
        const FROM = 1 << 3;
        const HAS_START = 1 << 4;
        const SPEED_BASED = 1 << 5;
        const INVERTED = 1 << 6;
        const SNAP = 1 << 7;
        const INDEPENDENT = 1 << 8;
        const ADDITIVE = 1 << 9;
        const STRICT_KILL = 1 << 10;
        const COALESCE_STEPS = 1 << 11;
        const DELAY_ONCE = 1 << 12;
        const DOTWEEN = 1 << 14;
        const RECT = 1 << 16;
        const OVERWRITE = 1 << 17;
        const EXACT_TIME = 1 << 18;
        const OKLAB = 1 << 19;
        /// Always together with `ADDITIVE`.
        const BLENDABLE = 1 << 20;
    }
}

impl Options {
    /// Whether the tweener rides on top of the others of its value.
    #[inline(always)]
    pub fn is_layer(self) -> bool {
        self & (Self::ADDITIVE | Self::BLENDABLE) == Self::ADDITIVE
    }
}

bitflags! {
    /// What has happened to the tween.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Status: u32 {
        const SEQUENCE = 1 << 0;
        const BACKWARD = 1 << 1;
        const PREPARED = 1 << 2;
        /// OnStart has had its turn.
        const STARTED = 1 << 3;
        const LOCKED = 1 << 4;
        /// The delay is pending.
        const WAITING = 1 << 5;
        /// A lazy From has yet to swap the ends.
        const SWAP_PENDING = 1 << 6;
        const DEAD = 1 << 7;
        /// OnKill has begun, so the host hears nothing more of it.
        const REMOVED = 1 << 8;
        /// An update removed it, so its row shows its last value until the next one.
        const LINGERS = 1 << 9;
        /// The kernel has it. Its row, or its top-level sequence's, holds its time, so `clock` and
        /// `waited` are still those that it was armed with.
        const ARMED = 1 << 10;
        /// The host has a view of its state.
        const VIEWED = 1 << 11;
        /// Nothing has edited it since that view was last written.
        const VIEW_CURRENT = 1 << 12;
        /// The placing under way has stopped it at its end, and OnComplete has yet to say so.
        const COMPLETING = 1 << 13;
        /// The host has updated it by itself, and so may never update its channel.
        const UPDATED_ALONE = 1 << 14;
        /// It has overwritten the others of its value since it last set out.
        const HAS_TAKEN_AXES = 1 << 15;
        /// Another has taken all its axes. It writes nothing, and its only event is OnKill.
        const OVERWRITTEN = 1 << 16;
        /// It adds the offsets of layers to what it writes.
        const LIFTED = 1 << 17;
        /// Some of those layers have ended.
        const KEEPS_OFFSET = 1 << 18;
        /// Its end has been replaced as it played, so it lands there exactly.
        const END_MOVED = 1 << 19;
        /// Its end is read from the host's memory.
        const END_BOUND = 1 << 20;
        /// It has been retargeted, and its content is a glide.
        const GLIDES = 1 << 21;
        /// A follower's target was given for the end of its next step.
        const AIMS_AHEAD = 1 << 22;
    }
}

bitflags! {
    /// How a tween stands, as the host sees it. The bits are the ABI's.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[repr(transparent)]
    pub(crate) struct StateBits: u32 {
        const PLAYING = 1 << 0;
        const COMPLETE = 1 << 1;
        const BACKWARD = 1 << 2;
        const PREPARED = 1 << 3;
        const STARTED = 1 << 4;
        const LOCKED = 1 << 5;
        /// Only in views.
        const REWINDS_QUIETLY = 1 << 6;
    }
}
