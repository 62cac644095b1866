//! What can happen to a tween.

use super::Tween;

/// Something that happens to a tween.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// It is played for the first time, after its delay.
    Start,
    /// It begins or resumes playing.
    Play,
    /// Its value has been written.
    Update,
    /// It has come back to its start.
    Rewind,
    /// A loop has ended. The detail is the number of loops: 1, unless steps are coalesced.
    Step,
    /// Its last loop has ended, or a follower has settled.
    Complete,
    /// It has stopped playing.
    Pause,
    /// It is dead. This is its last event.
    Kill,
    /// A path has reached the waypoint whose index is the detail; the start is 0.
    Waypoint,
    /// A sequence has crossed an inserted callback.
    Marker,
    /// An update of its channel has reached it and not yet moved it. This comes even while it is paused.
    Visit,
}

/// A set of events, one bit each.
pub(crate) type Events = u16;

impl Event {
    /// The events that a listener can ask for. A marker has a listener of its own.
    pub(crate) const LISTENABLE: Events = (Self::Marker.bit() - 1) | Self::Visit.bit();

    /// The variants are in the order of the ABI's bits.
    pub(crate) const fn bit(self) -> Events {
        1 << self as u8
    }
}

/// An event, as a callback receives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The tween that it happened to.
    pub tween: Tween,
    /// What happened.
    pub event: Event,
    /// See [`Event`]; 0 where it says nothing.
    pub detail: u64,
}
