//! The ABI's structs and function pointers.

use std::ffi::{c_char, c_void};

use super::constants::*;

/// A value of any `OxtValueType`. Only the member for the type at hand is read.
#[derive(Clone, Copy)]
#[repr(C)]
pub union OxtValue {
    pub as_floats: [f32; 4],
    pub as_float: f32,
    pub as_double: f64,
    pub as_int32: i32,
    pub as_int64: i64,
    pub as_uint32: u32,
    pub as_uint64: u64,
}

/// Tells you that the engine will not use `user_data` again.
pub type OxtReleaseFn = Option<unsafe extern "C" fn(user_data: *mut c_void)>;

/// Receives one `OXT_EVENT_`. `detail` is 0 unless that event says otherwise.
pub type OxtCallbackFn = Option<
    unsafe extern "C" fn(
        user_data: *mut c_void,
        engine: OxtEngine,
        tween: OxtTween,
        event: OxtEvents,
        detail: u64,
    ),
>;

/// Stores the target's current value in `value`.
pub type OxtGetterFn = Option<unsafe extern "C" fn(user_data: *mut c_void, value: *mut OxtValue)>;

/// Gives the target a new value.
pub type OxtSetterFn = Option<unsafe extern "C" fn(user_data: *mut c_void, value: *const OxtValue)>;

/// Returns the share of the change, normally from 0 to 1, at `time` seconds into `duration`.
pub type OxtEaseFn = Option<
    unsafe extern "C" fn(
        user_data: *mut c_void,
        time: f32,
        duration: f32,
        overshoot: f32,
        period: f32,
    ) -> f32,
>;

/// Receives a warning about a tween. `message` is a constant string.
pub type OxtLogFn =
    Option<unsafe extern "C" fn(user_data: *mut c_void, tween: OxtTween, message: *const c_char)>;

/// Returns `size` bytes, never 0, at a multiple of `alignment`, which is a power of two up to 64; or null.
pub type OxtAllocateFn =
    Option<unsafe extern "C" fn(user_data: *mut c_void, size: u64, alignment: u64) -> *mut c_void>;

/// Frees a block, and is given the size and the alignment that it was allocated with.
pub type OxtFreeFn =
    Option<unsafe extern "C" fn(user_data: *mut c_void, block: *mut c_void, size: u64, alignment: u64)>;

/// Handles a run; see `OxtRun`.
pub type OxtRunFn = Option<unsafe extern "C" fn(user_data: *mut c_void, run: *mut OxtRun)>;

/// One thing for the run host to do.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtRunItem {
    pub value: OxtValue,
    /// The tween's tag.
    pub tag: u64,
    /// An `OXT_RUN_`. Skip any that you do not know.
    pub op: u8,
    /// The `OXT_VALUE_` type of a write or a read.
    pub value_type: u8,
    /// Axes or an event, as `op` says.
    pub which: u16,
    /// The engine's own: ignore it and never change it.
    pub engine_data: u32,
}

/// Work for the tweens created with `OXT_FLAG_RUNS`, a few hundred items to a call. It is for hosts
/// that pay for every call from native code, such as C#. Handle it with exactly this loop:
///
/// `for (; run->cursor < run->count; run->cursor++) handle(&run->items[run->cursor]);`
///
/// `handle` may call the engine in any way. The engine then reads `cursor`, lowers `count` so that
/// the loop ends after this item, and looks as if the later tweens had not moved yet; they come in
/// another run. So `cursor` must be stored before each item, and `count` read again after it.
/// Write to an item only to answer `OXT_RUN_READ`.
#[repr(C)]
pub struct OxtRun {
    pub items: *mut OxtRunItem,
    pub count: u32,
    pub cursor: u32,
}

/// A key of a curve, as in Unity's AnimationCurve.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtKeyframe {
    pub time: f32,
    pub value: f32,
    /// The slopes into and out of the key. An infinite one makes its segment a step.
    pub in_tangent: f32,
    pub out_tangent: f32,
    /// How far each tangent reaches, from 0 to 1 of its segment.
    pub in_weight: f32,
    pub out_weight: f32,
    /// `OXT_WEIGHTED_` bits.
    pub weighted: u32,
}

/// An ease of your own. Zero it, then set `size`, `kind` and the fields that the kind reads.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtCurve {
    pub size: u32,
    pub kind: OxtCurveKind,
    /// x1, y1, x2, y2, with each x from 0 to 1.
    pub control_points: [f32; 4],
    /// The number of keys or steps.
    pub count: u32,
    /// Must be 0.
    pub reserved: u32,
    /// In order of time.
    pub keys: *const OxtKeyframe,
    pub function: OxtEaseFn,
    pub user_data: *mut c_void,
    pub release: OxtReleaseFn,
}

/// A route other than the straight line. Fill it with `oxt_shape_init`, then change the fields that
/// its kind reads.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtShape {
    pub size: u32,
    pub kind: OxtShapeKind,
    /// One seed always gives one shake.
    pub seed: u64,
    /// An `OXT_ROTATE_` or an `OXT_PATH_`. Default 0.
    pub mode: u32,
    /// Legs per second. Default 10.
    pub vibrato: f32,
    /// How far a punch swings the opposite way, from 0 to 1. Default 1.
    pub elasticity: f32,
    /// How many degrees a shake's leg may stray from the opposite of the last. Default 90.
    pub randomness: f32,
    /// Whether a shake weakens and slows toward its end. Default true.
    pub fade_out: OxtBool,
    /// Whether a shake's legs stray one way only.
    pub harmonic: OxtBool,
    /// The height of a hop. Default 1.
    pub jump_power: f32,
    /// The number of hops. Default 1.
    pub jumps: u32,
    pub center: [f32; 2],
    /// Whether `center` is an offset from the start.
    pub relative_center: OxtBool,
    /// Whether a path returns to its start.
    pub closed: OxtBool,
    /// The steps per point in which a curved path's length is measured. Default 10.
    pub resolution: u32,
    /// Roughly the seconds that a damped follower takes to arrive. Default 0.3.
    pub smooth_time: f32,
    /// A spring's swings per second, if it were undamped. Default 2.
    pub frequency: f32,
    /// Above 0. Below 1 a spring overshoots; above 1 it creeps. Default 0.5.
    pub damping_ratio: f32,
    /// A follower has settled once it can no longer be this far from its target. Default 0.001.
    pub tolerance: f32,
    pub point_count: u32,
    /// `point_count` packed values of the tween's type.
    pub points: *const f32,
    /// The seconds that a chain takes to reach each point.
    pub durations: *const f32,
}

/// A whole tween. Fill it with `oxt_tween_desc_init`, then change what you need.
///
/// A tweener's target is one of: `pointer`; `getter` and `setter`; the run host, with
/// `OXT_FLAG_RUNS`; or, with none of those, only the engine's own copy of the value.
/// A sequence ignores the fields for values, the duration and the shape.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtTweenDesc {
    pub size: u32,
    pub kind: OxtKind,
    /// Default `OXT_VALUE_FLOAT`.
    pub value_type: OxtValueType,
    pub flags: OxtFlags,
    /// The start is normally read from the target when the tween is prepared, after its delay. This
    /// is used if there is nothing to read from, or with `OXT_FLAG_HAS_START`.
    pub start: OxtValue,
    pub end: OxtValue,
    /// The seconds of one loop.
    pub duration: f32,
    /// See `oxt_tween_set_delay`.
    pub delay: f32,
    /// 0 means 1.
    pub loops: i32,
    pub loop_type: OxtLoopType,
    /// The seconds that a tweener rests between its loops.
    pub loop_pause: f32,
    pub ease: OxtEase,
    pub overshoot: f32,
    pub period: f32,
    pub time_scale: f32,
    pub channel: OxtChannel,
    pub axes: OxtAxes,
    /// The events that go to `callback` or, if that is null, to the run host.
    pub events: OxtEvents,
    /// Two keys of your choice for group calls; 0 is none. Binding a pointer does not set `target`.
    pub id: u64,
    pub target: u64,
    /// A number of your own, which comes back in runs and in `OxtColumns`.
    pub tag: u64,
    /// Optional; copied.
    pub shape: *const OxtShape,
    /// Optional; copied. Replaces `ease`.
    pub curve: *const OxtCurve,
    /// See `oxt_tween_bind_pointer`.
    pub pointer: *mut c_void,
    /// See `oxt_tween_bind_accessor`.
    pub getter: OxtGetterFn,
    pub setter: OxtSetterFn,
    pub accessor_data: *mut c_void,
    pub accessor_release: OxtReleaseFn,
    /// See `oxt_tween_set_callback`.
    pub callback: OxtCallbackFn,
    pub callback_data: *mut c_void,
    pub callback_release: OxtReleaseFn,
    /// See `oxt_tween_set_value_key`.
    pub value_key: u64,
    /// Optional. The tweener plays its keys in place of `end` and the ease, and takes its value type. A `duration`
    /// of 0 then stands for the clip's length, and any other stretches it. Not with a shape.
    pub clip: OxtClip,
}

/// A value that a clip reaches.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtClipKey {
    /// The seconds from the clip's start. Two keys at one time make a jump.
    pub time: f32,
    /// The ease on the way to this key.
    pub ease: OxtEase,
    pub value: OxtValue,
}

/// How to delay each of a list of tweens by its distance from one of them. Zero it, then set `size`, `time` and what
/// else you need.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtStagger {
    pub size: u32,
    /// The seconds between neighbours or, if `is_total`, from the first to go until the last.
    pub time: f32,
    pub is_total: OxtBool,
    pub origin: OxtStaggerOrigin,
    pub index: u32,
    pub column: u32,
    pub row: u32,
    /// Takes the list as rows of so many columns, and measures distances in straight lines. 0 is no grid.
    pub columns: u32,
    /// Turns the share of the distance into the share of the whole delay. Here `OXT_EASE_UNSET` is Linear.
    pub ease: OxtEase,
}

/// What `oxt_tween_desc_init` fills in.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtDefaults {
    pub size: u32,
    /// Any of auto-kill, paused, independent, strict kill, coalesce steps, overwrite and exact time. At first, auto-kill.
    pub flags: OxtFlags,
    /// For tweeners; at first OutQuad. Sequences are Linear.
    pub ease: OxtEase,
    /// At first 1.70158.
    pub overshoot: f32,
    pub period: f32,
    pub loop_type: OxtLoopType,
    pub channel: OxtChannel,
}

/// How an engine stands.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtEngineState {
    pub size: u32,
    /// The back end in use; never `OXT_BACKEND_AUTO`.
    pub backend: OxtBackend,
    /// The tweens whose OnKill has not begun, nested ones included.
    pub tween_count: u32,
    pub time_scale: f32,
    pub unscaled_time_scale: f32,
}

/// How a tween stands, and its settings.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtTweenState {
    pub size: u32,
    pub kind: OxtKind,
    pub state: OxtStateBits,
    /// As they now stand: joining a sequence clears auto-kill and speed-based, a From or a new end clears
    /// relative, and a relative sequence sets it. Paused, From, has-start and runs are never reported.
    pub flags: OxtFlags,
    /// The seconds into the current loop. The moment between two loops is the end of the earlier one.
    pub position: f32,
    /// The seconds of one loop; a speed-based tween's speed until it is prepared.
    pub duration: f32,
    /// The seconds from the start, earlier loops included.
    pub elapsed: f32,
    /// The seconds from start to end; infinite if endless.
    pub total_duration: f32,
    pub completed_loops: u64,
    /// The index of the loop being shown.
    pub lap: u64,
    /// `OXT_ENDLESS` if endless.
    pub loops: i64,
    pub loop_type: OxtLoopType,
    pub loop_pause: f32,
    pub delay: f32,
    pub elapsed_delay: f32,
    pub time_scale: f32,
    pub ease: OxtEase,
    pub overshoot: f32,
    pub period: f32,
    pub channel: OxtChannel,
    pub value_type: OxtValueType,
    pub id: u64,
    pub target: u64,
    pub tag: u64,
    /// The sequence that it is in, or 0.
    pub parent: OxtTween,
    /// As given until the tween is prepared; then as played.
    pub start: OxtValue,
    pub end: OxtValue,
}

/// The fields of `OxtTweenState` that are asked for on every frame; see `oxt_tween_bind_view`. It never
/// gains fields, and is all zero once the tween is dead.
///
/// It is exact whenever your code runs, with one exception. In a setter, an OnUpdate or an
/// `OXT_EVENT_VISIT`, the `position`, `elapsed` and `completed_loops` of a tween that the update has yet to
/// write may already be those that it will have.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtTweenView {
    pub is_alive: OxtBool,
    pub state: OxtStateBits,
    pub position: f32,
    pub elapsed: f32,
    pub duration: f32,
    pub total_duration: f32,
    pub completed_loops: u64,
}

/// One change for `oxt_tween_change_ends_many`. It never gains fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtNewEnds {
    pub tween: OxtTween,
    pub start: OxtValue,
    pub end: OxtValue,
}

/// Every tween's value, as the engine's own columns: `count` rows in creation order.
///
/// The pointers hold until your next call on the engine that is not a query, which is a function with
/// `_get_` or `_is_` in its name. The row of a dead tween is a hole until the engine closes it, which
/// moves later rows up, so find rows by tag or handle unless no tween ever dies. A tween that an update
/// removed keeps its row, with its last value, until the next update begins.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtColumns {
    pub size: u32,
    pub count: u32,
    /// 0 for a hole.
    pub tweens: *const OxtTween,
    pub tags: *const u64,
    /// The first component. Doubles and integers show as the nearest float.
    pub x: *const f32,
    /// These three are null until the engine has had a vector tween.
    pub y: *const f32,
    pub z: *const f32,
    pub w: *const f32,
}

/// Which top-level tweens a group call is about. Zero it, then set `size`, `kind` and what that needs.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct OxtFilter {
    pub size: u32,
    pub kind: OxtFilterKind,
    /// A key of 0 matches no tween.
    pub id: u64,
    pub target: u64,
    pub count: u32,
    /// Must be 0.
    pub reserved: u32,
    /// `count` handles, which must not change during the call.
    pub tweens: *const OxtTween,
}
