//! Changing a tweener's start and end.

use super::value::ensure_type;
use super::{Engine, Value};
use crate::engine::NewEnds;
use crate::value::{Raw, ValueType};
use crate::{Result, Tween};

/// The options of [`Engine::swap_ends`] and [`Engine::start_from`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FromOptions {
    relative: bool,
    lazy: bool,
}

impl FromOptions {
    /// Absolute values, with the start written at once.
    pub const fn new() -> Self {
        Self { relative: false, lazy: false }
    }

    /// Sets whether the given start and end are offsets from the target's current value.
    #[must_use]
    pub const fn relative(self, relative: bool) -> Self {
        Self { relative, ..self }
    }

    /// Sets whether nothing is written until the tween is prepared.
    #[must_use]
    pub const fn lazy(self, lazy: bool) -> Self {
        Self { lazy, ..self }
    }
}

/// What [`Engine::change_ends`] replaces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ends {
    start: Option<(ValueType, Raw)>,
    end: Option<(ValueType, Raw)>,
    duration: Option<f32>,
    reread_start: bool,
}

impl Ends {
    /// Nothing.
    pub const fn new() -> Self {
        Self { start: None, end: None, duration: None, reread_start: false }
    }

    /// Replaces the start.
    #[must_use]
    pub fn start<T: Value>(self, start: T) -> Self {
        Self { start: Some((T::TYPE, start.to_raw())), ..self }
    }

    /// Replaces the end, which is then not relative.
    #[must_use]
    pub fn end<T: Value>(self, end: T) -> Self {
        Self { end: Some((T::TYPE, end.to_raw())), ..self }
    }

    /// Replaces the duration.
    #[must_use]
    pub const fn duration(self, duration: f32) -> Self {
        Self { duration: Some(duration), ..self }
    }

    /// Sets whether the target's current value becomes the start, if none is given.
    #[must_use]
    pub const fn reread_start(self, reread_start: bool) -> Self {
        Self { reread_start, ..self }
    }
}

impl Engine {
    /// DOTween's From: the end becomes the start, and the target's current value the end.
    pub fn swap_ends(&self, tween: Tween, options: FromOptions) -> Result<()> {
        self.core.call(|session| session.swap_ends(tween, options.relative, options.lazy))
    }

    /// DOTween's From with a value: sets the start.
    pub fn start_from<T: Value>(&self, tween: Tween, start: T, options: FromOptions) -> Result<()> {
        self.with_ends::<T>(tween, |session| {
            session.start_from(tween, start.to_raw(), options.relative, options.lazy)
        })
    }

    /// Replaces what `ends` gives, and goes back to the start without OnUpdate.
    pub fn change_ends(&self, tween: Tween, ends: Ends) -> Result<()> {
        self.core.call(|session| {
            let (_, end_type) = session.types(tween)?;
            let typed = |given: Option<(ValueType, Raw)>| {
                given.map(|(value_type, raw)| ensure_type(value_type, end_type).map(|()| raw)).transpose()
            };
            let Ends { start, end, duration, reread_start } = ends;
            session.change_ends(
                tween,
                NewEnds { start: typed(start)?, end: typed(end)?, duration, reread_start },
            )
        })
    }
}
