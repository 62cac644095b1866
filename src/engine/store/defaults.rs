//! What new tweens start with.

use crate::clock::LoopType;
use crate::easing::{Ease, Easing};
use crate::engine::record::Options;

/// A set of tweens that are updated together. Numbers from 4 up are the host's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel(pub u8);

impl Channel {
    /// The default: once a frame.
    pub const NORMAL: Self = Self(0);
    /// Once a frame, after game logic.
    pub const LATE: Self = Self(1);
    /// Once a physics step.
    pub const FIXED: Self = Self(2);
    /// Whenever the user says.
    pub const MANUAL: Self = Self(3);
}

/// What new tweens start with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Defaults {
    /// A tweener's ease. Sequences take its parameters, but are Linear.
    pub easing: Easing,
    /// The loop type.
    pub loop_type: LoopType,
    /// The update channel.
    pub channel: Channel,
    /// See [`Flag::AutoKill`](crate::Flag::AutoKill).
    pub auto_kill: bool,
    /// Whether tweens wait for a Play.
    pub paused: bool,
    /// See [`Flag::Independent`](crate::Flag::Independent).
    pub independent: bool,
    /// See [`Flag::StrictKill`](crate::Flag::StrictKill).
    pub strict_kill: bool,
    /// See [`Flag::CoalesceSteps`](crate::Flag::CoalesceSteps).
    pub coalesce_steps: bool,
    /// See [`Flag::Overwrite`](crate::Flag::Overwrite).
    pub overwrite: bool,
    /// See [`Flag::ExactTime`](crate::Flag::ExactTime).
    pub exact_time: bool,
}

impl Default for Defaults {
    fn default() -> Self {
        Self {
            easing: Easing::new(Ease::OutQuad),
            loop_type: LoopType::Restart,
            channel: Channel::NORMAL,
            auto_kill: true,
            paused: false,
            independent: false,
            strict_kill: false,
            coalesce_steps: false,
            overwrite: false,
            exact_time: false,
        }
    }
}

impl Defaults {
    pub(crate) fn flags_mut(&mut self) -> [(Options, &mut bool); 7] {
        [
            (Options::AUTO_KILL, &mut self.auto_kill),
            (Options::PAUSED, &mut self.paused),
            (Options::INDEPENDENT, &mut self.independent),
            (Options::STRICT_KILL, &mut self.strict_kill),
            (Options::COALESCE_STEPS, &mut self.coalesce_steps),
            (Options::OVERWRITE, &mut self.overwrite),
            (Options::EXACT_TIME, &mut self.exact_time),
        ]
    }

    pub(crate) fn options(mut self) -> Options {
        self.flags_mut().into_iter().filter(|(_, on)| **on).map(|(option, _)| option).collect()
    }
}
