//! A tween engine that plays tweens by DOTween's rules, on a vector update loop.
//!
//! ```
//! use std::{cell::Cell, rc::Rc};
//! use oxitween::{Channel, Ease, Engine, Event, LoopType};
//!
//! let engine = Engine::new();
//! let x = Rc::new(Cell::new(0.0_f32));
//! engine
//!     .tween(10.0, 1.0)
//!     .bind(&x)
//!     .ease(Ease::Linear)
//!     .loops(2, LoopType::Yoyo)
//!     .on(Event::Complete, |_, _| println!("back again"))
//!     .spawn()?;
//!
//! engine.update(Channel::NORMAL, 1.25, 1.25)?;
//! assert_eq!(x.get(), 7.5);
//! # Ok::<(), oxitween::Error>(())
//! ```
//!
//! Start at [`Engine`]. [`SmoothDamp`] and [`Spring`] need no engine.

mod api;
#[cfg(feature = "c-allocator")]
mod c_allocator;
mod clock;
mod damping;
mod easing;
mod engine;
mod error;
#[doc(hidden)]
pub mod ffi;
mod limits;
mod memory;
mod numbered;
mod shape;
mod simd;
mod stagger;
mod timeline;
mod value;

pub use api::{
    Clip, Columns, Complete, Ends, Engine, FromOptions, Goto, Kill, Restart, Rewind, TweenBuilder,
};
pub use api::{Point, Quaternion, Value, Vector};
pub use clock::LoopType;
pub use damping::{SmoothDamp, Spring};
pub use easing::{Curve, Ease, Easing, Keyframe};
pub use engine::{
    Channel, Command, Defaults, Event, Filter, Flag, Notice, Setting, Snapshot, Tween, TweenState,
};
pub use error::{Error, ErrorKind, Result};
pub use memory::{bytes_in_use, set_allocator};
pub use shape::{Circle, Follow, Jump, Path, PathType, Punch, RotateMode, Shake};
pub use simd::Backend;
pub use stagger::{Stagger, StaggerOrigin};
pub use timeline::At;
pub use value::Axes;

#[cfg(doctest)]
#[doc = include_str!("../docs/playback.md")]
struct PlaybackPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/damping.md")]
struct DampingPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/beyond-dotween.md")]
struct BeyondDotweenPage;
