//! The playback calls that have options. Their fields are private, so that they can gain more.

use crate::Command;

/// The options of [`Command::Restart`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restart {
    skip_delay: bool,
    new_delay: Option<f32>,
}

impl Restart {
    /// With the delay pending again.
    pub const fn new() -> Self {
        Self { skip_delay: false, new_delay: None }
    }

    /// Sets whether the delay counts as waited.
    #[must_use]
    pub const fn skip_delay(self, skip_delay: bool) -> Self {
        Self { skip_delay, ..self }
    }

    /// Gives a tweener a new delay, even a locked one.
    #[must_use]
    pub const fn new_delay(self, new_delay: f32) -> Self {
        Self { new_delay: Some(new_delay), ..self }
    }
}

impl From<Restart> for Command {
    fn from(Restart { skip_delay, new_delay }: Restart) -> Self {
        Self::Restart { skip_delay, new_delay }
    }
}

/// The options of [`Command::Rewind`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rewind {
    skip_delay: bool,
}

impl Rewind {
    /// With the delay pending again.
    pub const fn new() -> Self {
        Self { skip_delay: false }
    }

    /// Sets whether the delay counts as waited.
    #[must_use]
    pub const fn skip_delay(self, skip_delay: bool) -> Self {
        Self { skip_delay }
    }
}

impl From<Rewind> for Command {
    fn from(Rewind { skip_delay }: Rewind) -> Self {
        Self::Rewind { skip_delay }
    }
}

/// The options of [`Command::Goto`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goto {
    time: f32,
    play: bool,
    callbacks: bool,
}

impl Goto {
    /// To `time` seconds from the start, loops included, and pausing there.
    pub const fn new(time: f32) -> Self {
        Self { time, play: false, callbacks: false }
    }

    /// Sets whether it plays on from there.
    #[must_use]
    pub const fn play(self, play: bool) -> Self {
        Self { play, ..self }
    }

    /// Sets whether start, step and inserted callbacks on the way fire.
    #[must_use]
    pub const fn callbacks(self, callbacks: bool) -> Self {
        Self { callbacks, ..self }
    }
}

impl From<Goto> for Command {
    fn from(Goto { time, play, callbacks }: Goto) -> Self {
        Self::Goto { time, play, callbacks }
    }
}

/// The options of [`Command::Complete`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Complete {
    callbacks: bool,
}

impl Complete {
    /// Without the callbacks on the way.
    pub const fn new() -> Self {
        Self { callbacks: false }
    }

    /// Sets whether start, step and inserted callbacks on the way fire.
    #[must_use]
    pub const fn callbacks(self, callbacks: bool) -> Self {
        Self { callbacks }
    }
}

impl From<Complete> for Command {
    fn from(Complete { callbacks }: Complete) -> Self {
        Self::Complete { callbacks }
    }
}

/// The options of [`Command::Kill`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Kill {
    complete: bool,
}

impl Kill {
    /// Where it stands.
    pub const fn new() -> Self {
        Self { complete: false }
    }

    /// Sets whether it is completed first.
    #[must_use]
    pub const fn complete(self, complete: bool) -> Self {
        Self { complete }
    }
}

impl From<Kill> for Command {
    fn from(Kill { complete }: Kill) -> Self {
        Self::Kill { complete }
    }
}
