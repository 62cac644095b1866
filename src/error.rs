//! Why a call was refused.

use std::collections::TryReserveError;
use std::fmt;

/// The result of a call that can be refused. A refused call changes nothing.
pub type Result<T> = std::result::Result<T, Error>;

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is out of range, not finite or malformed.
    InvalidArgument,
    /// The engine is destroyed or never existed. Only in C.
    NoEngine,
    /// The tween is dead, belongs to another engine or never existed.
    NoTween,
    /// The setting can no longer change, because the tween has begun to play or is in a sequence.
    Locked,
    /// The tween is inside a sequence, which alone controls its playback.
    InSequence,
    /// The call does not apply to this kind of tween, or not yet.
    Unsupported,
    /// An update was started from inside an update.
    NestedUpdate,
    /// One of the documented limits would be passed.
    Limit,
    /// Memory could not be allocated.
    OutOfMemory,
    /// A change was asked for while a [`Columns`](crate::Columns) view exists. In C, another thread is
    /// using the engine.
    Busy,
    /// A panic went through the engine, which refuses all further work.
    Failed,
}

/// A refused call: its class, and a message that names the argument at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    subject: &'static str,
    problem: &'static str,
}

impl Error {
    pub(crate) const OUT_OF_MEMORY: Self =
        Self::new(ErrorKind::OutOfMemory, "memory", "could not be allocated");

    pub(crate) const fn new(kind: ErrorKind, subject: &'static str, problem: &'static str) -> Self {
        Self { kind, subject, problem }
    }

    pub(crate) const fn invalid(subject: &'static str, problem: &'static str) -> Self {
        Self::new(ErrorKind::InvalidArgument, subject, problem)
    }

    pub(crate) const fn unsupported(subject: &'static str, problem: &'static str) -> Self {
        Self::new(ErrorKind::Unsupported, subject, problem)
    }

    pub(crate) const fn limit(subject: &'static str, problem: &'static str) -> Self {
        Self::new(ErrorKind::Limit, subject, problem)
    }

    /// The same fault, in an argument of another name.
    pub(crate) const fn about(self, subject: &'static str) -> Self {
        Self { subject, ..self }
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.subject, self.problem)
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OUT_OF_MEMORY
    }
}

/// Fails with `error` unless `condition` holds.
#[inline]
pub(crate) fn ensure(condition: bool, error: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(error) }
}

#[inline]
pub(crate) fn finite(name: &'static str, value: f32) -> Result<f32> {
    all_finite(name, &[value]).map(|()| value)
}

#[inline]
pub(crate) fn all_finite(name: &'static str, values: &[f32]) -> Result<()> {
    // No early exit, so that long slices are checked with vector instructions.
    let finite = values.iter().fold(true, |all, value| all & value.is_finite());
    ensure(finite, Error::invalid(name, "is NaN or infinite"))
}

#[inline]
pub(crate) fn non_negative(name: &'static str, value: f32) -> Result<f32> {
    ensure(finite(name, value)? >= 0.0, Error::invalid(name, "is negative")).map(|()| value)
}

#[inline]
pub(crate) fn positive(name: &'static str, value: f32) -> Result<f32> {
    ensure(finite(name, value)? > 0.0, Error::invalid(name, "is not above 0")).map(|()| value)
}
