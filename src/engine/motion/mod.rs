//! The general path: the playback rules, one tween at a time, calling the host as they go.

mod contest;
mod leftover;
mod place;
mod prepare;
mod release;
mod remove;
mod show;
mod steer;
mod sweep;

pub(crate) use place::{Before, PlaceOptions};
