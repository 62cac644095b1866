//! The ABI's numbers. Enums cross as plain integers, since a wrong one must be an error and not
//! undefined behaviour.

/// Raised only if a release ever breaks programs built against an earlier one. `oxt_abi_version()`
/// must equal it.
pub const OXT_ABI_VERSION: u32 = 1;
/// This header's release, as major * 1000000 + minor * 1000 + patch. A library whose
/// `oxt_version_number()` is lower may lack some of what is declared here.
pub const OXT_VERSION_NUMBER: u32 = 1001000;

/// A handle to an engine; 0 is none.
pub type OxtEngine = u64;
/// A handle to a tweener, a sequence or a follower; 0 is none.
pub type OxtTween = u64;
/// A handle to a saved state of one engine; 0 is none.
pub type OxtSnapshot = u64;
/// A handle to a list of keys that tweens of one engine share; 0 is none.
pub type OxtClip = u64;
/// 0 for false, anything else for true.
pub type OxtBool = u32;

/// `OXT_OK`, or the `OXT_ERROR_` reason why a call was refused and changed nothing.
pub type OxtStatus = u32;
pub const OXT_OK: OxtStatus = 0;
/// A null pointer, a number that is not finite or is out of range, an unknown enum, a short struct.
pub const OXT_ERROR_INVALID_ARGUMENT: OxtStatus = 1;
/// The engine is destroyed or never existed.
pub const OXT_ERROR_NO_ENGINE: OxtStatus = 2;
/// The tween is dead, belongs to another engine or never existed. Harmless, and safe to ignore.
pub const OXT_ERROR_NO_TWEEN: OxtStatus = 3;
/// The setting is locked: an update has played the tween, or it is in a sequence.
pub const OXT_ERROR_LOCKED: OxtStatus = 4;
/// A playback call was made on a tween inside a sequence.
pub const OXT_ERROR_IN_SEQUENCE: OxtStatus = 5;
/// The call does not apply to this kind of tween, or not yet, or not on this CPU.
pub const OXT_ERROR_UNSUPPORTED: OxtStatus = 6;
/// An update was started from inside an update.
pub const OXT_ERROR_NESTED_UPDATE: OxtStatus = 7;
/// One of the limits listed at the top would be passed.
pub const OXT_ERROR_LIMIT: OxtStatus = 8;
/// Memory could not be allocated.
pub const OXT_ERROR_OUT_OF_MEMORY: OxtStatus = 9;
/// Another thread is in a call on this engine.
pub const OXT_ERROR_BUSY: OxtStatus = 10;
/// The library caught a fault of its own. The engine can now only be destroyed.
pub const OXT_ERROR_FAILED: OxtStatus = 11;

/// `OXT_BACKEND_`: a way of running the update. All of them give the same bits.
pub type OxtBackend = u32;
/// The fastest that this CPU has.
pub const OXT_BACKEND_AUTO: OxtBackend = 0;
/// No vector kernel: one tween at a time, and runs of one. The reference for the rest.
pub const OXT_BACKEND_SCALAR: OxtBackend = 1;
/// The kernel without vector instructions, only on CPUs with none of the sets below.
pub const OXT_BACKEND_PORTABLE: OxtBackend = 2;
pub const OXT_BACKEND_SSE2: OxtBackend = 3;
pub const OXT_BACKEND_SSE4_2: OxtBackend = 4;
pub const OXT_BACKEND_AVX2: OxtBackend = 5;
pub const OXT_BACKEND_AVX512: OxtBackend = 6;
pub const OXT_BACKEND_NEON: OxtBackend = 7;
pub const OXT_BACKEND_WASM_SIMD128: OxtBackend = 8;

/// A set of tweens that are updated together: an `OXT_CHANNEL_`, or a number of your own from 4 to 255.
pub type OxtChannel = u32;
/// The default channel. The four names are conventions: a channel moves when you update it.
pub const OXT_CHANNEL_NORMAL: OxtChannel = 0;
pub const OXT_CHANNEL_LATE: OxtChannel = 1;
pub const OXT_CHANNEL_FIXED: OxtChannel = 2;
pub const OXT_CHANNEL_MANUAL: OxtChannel = 3;

/// `OXT_KIND_`: what a descriptor describes.
pub type OxtKind = u32;
/// A tween that moves one value.
pub const OXT_KIND_TWEENER: OxtKind = 0;
/// A timeline of other tweens and callbacks.
pub const OXT_KIND_SEQUENCE: OxtKind = 1;

/// `OXT_VALUE_`: the type of a tweener's value.
pub type OxtValueType = u32;
/// No value: a timer that only calls back.
pub const OXT_VALUE_NONE: OxtValueType = 0;
pub const OXT_VALUE_FLOAT: OxtValueType = 1;
/// Two, three or four packed floats.
pub const OXT_VALUE_VEC2: OxtValueType = 2;
pub const OXT_VALUE_VEC3: OxtValueType = 3;
pub const OXT_VALUE_VEC4: OxtValueType = 4;
/// Four floats: red, green, blue, alpha.
pub const OXT_VALUE_COLOR: OxtValueType = 5;
/// Four floats: x, y, z, w. Without a shape it turns by the shortest arc.
pub const OXT_VALUE_QUAT: OxtValueType = 6;
/// Doubles and integers are interpolated in double precision and end exactly. Integers round half
/// to even, and stop at the ends of their range.
pub const OXT_VALUE_DOUBLE: OxtValueType = 7;
pub const OXT_VALUE_INT32: OxtValueType = 8;
pub const OXT_VALUE_INT64: OxtValueType = 9;
pub const OXT_VALUE_UINT32: OxtValueType = 10;
pub const OXT_VALUE_UINT64: OxtValueType = 11;

/// `OXT_AXIS_` bits: the components that a tweener writes. The others stay as the target has them.
pub type OxtAxes = u32;
pub const OXT_AXIS_X: OxtAxes = 1;
pub const OXT_AXIS_Y: OxtAxes = 2;
pub const OXT_AXIS_Z: OxtAxes = 4;
pub const OXT_AXIS_W: OxtAxes = 8;
pub const OXT_AXIS_ALL: OxtAxes = 15;

/// `OXT_LOOP_`: what happens when a loop ends and another follows.
pub type OxtLoopType = u32;
/// Jumps back to the start.
pub const OXT_LOOP_RESTART: OxtLoopType = 0;
/// Plays every other loop backwards, ease included.
pub const OXT_LOOP_YOYO: OxtLoopType = 1;
/// Carries on from where the last loop ended.
pub const OXT_LOOP_INCREMENTAL: OxtLoopType = 2;
/// Like Yoyo, but plays the ease forward on the way back. For a sequence it is Yoyo.
pub const OXT_LOOP_PING_PONG: OxtLoopType = 3;
/// A loop count that never ends. Any negative count means the same.
pub const OXT_ENDLESS: i32 = -1;

/// `OXT_EASE_`: the Penner eases and Flash, with DOTween's numbers.
///
/// Back reads the overshoot. Elastic reads it as its amplitude, and the period in seconds (0 picks
/// one from the duration). Flash makes as many strokes as the overshoot's whole part, and fades out
/// with a period up to 1 or in with one down to -1.
///
/// 36 and 37 are reserved, and refused: C# has DOTween's `INTERNAL_Zero` and `INTERNAL_Custom` there.
pub type OxtEase = u32;
/// Plays as `OXT_EASE_OUT_QUAD`.
pub const OXT_EASE_UNSET: OxtEase = 0;
pub const OXT_EASE_LINEAR: OxtEase = 1;
pub const OXT_EASE_IN_SINE: OxtEase = 2;
pub const OXT_EASE_OUT_SINE: OxtEase = 3;
pub const OXT_EASE_IN_OUT_SINE: OxtEase = 4;
pub const OXT_EASE_IN_QUAD: OxtEase = 5;
pub const OXT_EASE_OUT_QUAD: OxtEase = 6;
pub const OXT_EASE_IN_OUT_QUAD: OxtEase = 7;
pub const OXT_EASE_IN_CUBIC: OxtEase = 8;
pub const OXT_EASE_OUT_CUBIC: OxtEase = 9;
pub const OXT_EASE_IN_OUT_CUBIC: OxtEase = 10;
pub const OXT_EASE_IN_QUART: OxtEase = 11;
pub const OXT_EASE_OUT_QUART: OxtEase = 12;
pub const OXT_EASE_IN_OUT_QUART: OxtEase = 13;
pub const OXT_EASE_IN_QUINT: OxtEase = 14;
pub const OXT_EASE_OUT_QUINT: OxtEase = 15;
pub const OXT_EASE_IN_OUT_QUINT: OxtEase = 16;
pub const OXT_EASE_IN_EXPO: OxtEase = 17;
pub const OXT_EASE_OUT_EXPO: OxtEase = 18;
pub const OXT_EASE_IN_OUT_EXPO: OxtEase = 19;
pub const OXT_EASE_IN_CIRC: OxtEase = 20;
pub const OXT_EASE_OUT_CIRC: OxtEase = 21;
pub const OXT_EASE_IN_OUT_CIRC: OxtEase = 22;
pub const OXT_EASE_IN_ELASTIC: OxtEase = 23;
pub const OXT_EASE_OUT_ELASTIC: OxtEase = 24;
pub const OXT_EASE_IN_OUT_ELASTIC: OxtEase = 25;
pub const OXT_EASE_IN_BACK: OxtEase = 26;
pub const OXT_EASE_OUT_BACK: OxtEase = 27;
pub const OXT_EASE_IN_OUT_BACK: OxtEase = 28;
pub const OXT_EASE_IN_BOUNCE: OxtEase = 29;
pub const OXT_EASE_OUT_BOUNCE: OxtEase = 30;
pub const OXT_EASE_IN_OUT_BOUNCE: OxtEase = 31;
pub const OXT_EASE_FLASH: OxtEase = 32;
pub const OXT_EASE_IN_FLASH: OxtEase = 33;
pub const OXT_EASE_OUT_FLASH: OxtEase = 34;
pub const OXT_EASE_IN_OUT_FLASH: OxtEase = 35;

/// `OXT_FLAG_` bits: a tween's on-or-off settings.
///
/// "Locks" means that it cannot change once an update has played the tween or it is in a sequence.
/// "At creation" means that only a descriptor can set it.
pub type OxtFlags = u32;
/// Kill the tween when it completes. On by default. Locks. Creating a follower clears it, so turn it on
/// afterwards for one that should die when it settles.
pub const OXT_FLAG_AUTO_KILL: OxtFlags = 0x1;
/// Wait for `oxt_tween_play`. At creation.
pub const OXT_FLAG_PAUSED: OxtFlags = 0x2;
/// The end, or a path's or chain's points, are offsets from the start. On a sequence, its direct
/// children's are. Ignored after a From. Locks.
pub const OXT_FLAG_RELATIVE: OxtFlags = 0x4;
/// When the tween is prepared, swap its ends: a lazy `oxt_tween_from`. At creation.
pub const OXT_FLAG_FROM: OxtFlags = 0x8;
/// Use the descriptor's `start` instead of reading the target. At creation.
pub const OXT_FLAG_HAS_START: OxtFlags = 0x10;
/// The duration is a speed in units per second. Dropped inside a sequence. Locks.
pub const OXT_FLAG_SPEED_BASED: OxtFlags = 0x20;
/// Mirror time, so that the tween goes from its end to its start. Locks.
pub const OXT_FLAG_INVERTED: OxtFlags = 0x40;
/// Round values to whole numbers, halves to even.
pub const OXT_FLAG_SNAP: OxtFlags = 0x80;
/// Run on the unscaled time of an update.
pub const OXT_FLAG_INDEPENDENT: OxtFlags = 0x100;
/// Make the tweener a layer: it moves an offset from zero to the end, on top of whatever else moves the same value
/// (see `oxt_tween_set_value_key`). Killed before it completes, it takes its offset back, which writes the target
/// once more. The value that the engine reports is the offset. At creation.
pub const OXT_FLAG_ADDITIVE: OxtFlags = 0x200;
/// A kill fires OnKill before it returns, even during an update, and no OnComplete follows.
pub const OXT_FLAG_STRICT_KILL: OxtFlags = 0x400;
/// One step event per update, whose detail is the number of loops crossed.
pub const OXT_FLAG_COALESCE_STEPS: OxtFlags = 0x800;
/// A delay given to a sequence from now on is waited once, not added to every loop. Locks.
pub const OXT_FLAG_DELAY_ONCE: OxtFlags = 0x1000;
/// The engine's run host reads and writes the value; see `OxtRun`. At creation.
pub const OXT_FLAG_RUNS: OxtFlags = 0x2000;
/// Keep DOTween's oddities in rotations, paths, circles, chains and speeds, as the Unity package does. The manual's
/// page on playback lists them. At creation.
pub const OXT_FLAG_DOTWEEN: OxtFlags = 0x4000;
/// A vec4 is a rectangle's x, y, width and height, and a speed applies to its size alone. At creation.
pub const OXT_FLAG_RECT: OxtFlags = 0x10000;
/// As it starts or restarts, the tweener takes its axes from every other started tweener of the same value (see
/// `oxt_tween_set_value_key`). One that is left with none is killed with no OnComplete; inside a sequence it goes
/// quiet for good. Layers, and tweeners under the same sequence, are left alone. A sequence passes the flag to its
/// children when it is prepared.
pub const OXT_FLAG_OVERWRITE: OxtFlags = 0x20000;
/// Add up time with no rounding, so that a timer of n/60 s ends on tick n and one of a week ends at all, and make the
/// last value exactly the end. Created, played or restarted by a callback of a tween that an update is completing,
/// the tween also inherits what is left of that frame. A sequence passes the flag to its children. Locks.
pub const OXT_FLAG_EXACT_TIME: OxtFlags = 0x40000;
/// Blend an sRGB colour (a color, vec3 or vec4) in Oklab, where equal steps look equal. Not with a shape or a layer.
pub const OXT_FLAG_OKLAB: OxtFlags = 0x80000;
/// DOTween's blendable tween: additive, but no layer. It sums only with other additive tweens, and a kill leaves its
/// offset. At creation.
pub const OXT_FLAG_BLENDABLE: OxtFlags = 0x100000;

/// `OXT_EVENT_` bits: things that happen to a tween. One placing fires them in the order start,
/// play, (the value is written), waypoint, update, rewind, step, complete, pause.
pub type OxtEvents = u32;
/// It is played for the first time, after its delay.
pub const OXT_EVENT_START: OxtEvents = 0x1;
/// It begins or resumes playing.
pub const OXT_EVENT_PLAY: OxtEvents = 0x2;
/// Its value has been written.
pub const OXT_EVENT_UPDATE: OxtEvents = 0x4;
/// It has come back to its start.
pub const OXT_EVENT_REWIND: OxtEvents = 0x8;
/// A loop has ended. The detail is the number of loops: 1, unless steps are coalesced.
pub const OXT_EVENT_STEP: OxtEvents = 0x10;
/// Its last loop has ended, or a follower has settled.
pub const OXT_EVENT_COMPLETE: OxtEvents = 0x20;
/// It has stopped playing.
pub const OXT_EVENT_PAUSE: OxtEvents = 0x40;
/// It is dead. This comes exactly once, last, unless the engine is destroyed first.
pub const OXT_EVENT_KILL: OxtEvents = 0x80;
/// A path has reached the waypoint whose index is the detail; the start is waypoint 0.
pub const OXT_EVENT_WAYPOINT: OxtEvents = 0x100;
/// A sequence has crossed an inserted callback. It goes to that callback, and cannot be subscribed to.
pub const OXT_EVENT_MARKER: OxtEvents = 0x200;
/// An update of its channel has reached it and not yet moved it: the moment to check on what it animates.
/// This comes even while it is paused or waits for its delay, but never inside a sequence.
pub const OXT_EVENT_VISIT: OxtEvents = 0x400;

/// `OXT_STATE_` bits: how a tween stands.
pub type OxtStateBits = u32;
/// Updates move it. Never set inside a sequence.
pub const OXT_STATE_PLAYING: OxtStateBits = 0x1;
pub const OXT_STATE_COMPLETE: OxtStateBits = 0x2;
/// It faces backward.
pub const OXT_STATE_BACKWARD: OxtStateBits = 0x4;
/// Its start value has been fixed.
pub const OXT_STATE_PREPARED: OxtStateBits = 0x8;
/// It has been played at least once.
pub const OXT_STATE_STARTED: OxtStateBits = 0x10;
pub const OXT_STATE_LOCKED: OxtStateBits = 0x20;
/// Only in a view, and only outside callbacks. It is playing, and a restart or a change of its ends would
/// write exactly its start value, fire nothing and leave its state bits as they are.
pub const OXT_STATE_REWINDS_QUIETLY: OxtStateBits = 0x40;

/// `OXT_OPTION_` bits for playback calls. Each call names those it takes; 0 is always valid.
pub type OxtOptions = u32;
/// The delay counts as waited.
pub const OXT_OPTION_SKIP_DELAY: OxtOptions = 0x1;
/// Play on from there, instead of pausing.
pub const OXT_OPTION_PLAY: OxtOptions = 0x2;
/// Fire the start, step and inserted callbacks on the way.
pub const OXT_OPTION_CALLBACKS: OxtOptions = 0x4;
/// Complete the tween first.
pub const OXT_OPTION_COMPLETE: OxtOptions = 0x8;
/// The value is an offset from the target's current one.
pub const OXT_OPTION_RELATIVE: OxtOptions = 0x10;
/// Write nothing until the tween is prepared.
pub const OXT_OPTION_LAZY: OxtOptions = 0x20;
/// Read the start value from the target again.
pub const OXT_OPTION_REREAD_START: OxtOptions = 0x40;
/// A follower keeps its velocity, instead of coming to rest.
pub const OXT_OPTION_KEEP_VELOCITY: OxtOptions = 0x80;

/// `OXT_COMMAND_`: a playback call for a group. Each does what the `oxt_tween_` function of the
/// same name does.
pub type OxtCommand = u32;
pub const OXT_COMMAND_PLAY: OxtCommand = 0;
pub const OXT_COMMAND_PAUSE: OxtCommand = 1;
pub const OXT_COMMAND_TOGGLE_PAUSE: OxtCommand = 2;
pub const OXT_COMMAND_FLIP: OxtCommand = 3;
pub const OXT_COMMAND_PLAY_FORWARD: OxtCommand = 4;
pub const OXT_COMMAND_PLAY_BACKWARDS: OxtCommand = 5;
pub const OXT_COMMAND_RESTART: OxtCommand = 6;
pub const OXT_COMMAND_RESTART_WITH_DELAY: OxtCommand = 7;
pub const OXT_COMMAND_REWIND: OxtCommand = 8;
pub const OXT_COMMAND_SMOOTH_REWIND: OxtCommand = 9;
pub const OXT_COMMAND_GOTO: OxtCommand = 10;
pub const OXT_COMMAND_COMPLETE: OxtCommand = 11;
pub const OXT_COMMAND_KILL: OxtCommand = 12;
pub const OXT_COMMAND_PREPARE: OxtCommand = 13;
pub const OXT_COMMAND_FINISH_LOOP: OxtCommand = 14;

/// `OXT_FILTER_`: which tweens a group call is about.
pub type OxtFilterKind = u32;
pub const OXT_FILTER_ALL: OxtFilterKind = 0;
pub const OXT_FILTER_ID: OxtFilterKind = 1;
pub const OXT_FILTER_TARGET: OxtFilterKind = 2;
pub const OXT_FILTER_ID_OR_TARGET: OxtFilterKind = 3;
pub const OXT_FILTER_ID_AND_TARGET: OxtFilterKind = 4;
/// The listed tweens, leaving out the dead and the nested.
pub const OXT_FILTER_ONLY: OxtFilterKind = 5;
/// All but the listed tweens.
pub const OXT_FILTER_ALL_EXCEPT: OxtFilterKind = 6;

/// `OXT_SHAPE_`: the route of a value. Each names the `OxtShape` fields that it reads.
pub type OxtShapeKind = u32;
/// A quaternion turned through Euler angles: `start` and `end` are three floats, in degrees about
/// X, Y and Z, applied Z first, then X, then Y. Reads `mode`, an `OXT_ROTATE_`.
pub const OXT_SHAPE_ROTATION: OxtShapeKind = 0;
/// Swings out by `end` and back, ever less, and ends where it began. Ignores the ease.
/// Reads `vibrato` and `elasticity`.
pub const OXT_SHAPE_PUNCH: OxtShapeKind = 1;
/// Jitters X, Y and Z by up to `end` on each (0 keeps one still), and ends where it began. Ignores
/// the ease. Reads `vibrato`, `randomness`, `seed`, `fade_out` and `harmonic`.
pub const OXT_SHAPE_SHAKE: OxtShapeKind = 2;
/// A vec2 or vec3 goes to `end` in hops along Y. Reads `jump_power` and `jumps`.
pub const OXT_SHAPE_JUMP: OxtShapeKind = 3;
/// Visits values in turn, easing each leg; the durations add up to the tween's.
/// Reads `points`, `durations` and `point_count`.
pub const OXT_SHAPE_CHAIN: OxtShapeKind = 4;
/// A vec2 or vec3 circles in the XY plane to the angle in `end`: one float, in degrees clockwise
/// from +Y. The descriptor's `start` is a point; later starts are angles.
/// Reads `center` and `relative_center`.
pub const OXT_SHAPE_CIRCLE: OxtShapeKind = 5;
/// A vec2 or vec3 follows a path from its start value, at constant speed. Reads `mode`, an
/// `OXT_PATH_`, and `points`, `point_count`, `closed` and `resolution`.
pub const OXT_SHAPE_PATH: OxtShapeKind = 6;
/// A follower: a float, vector or quaternion that chases `end`, critically damped. It completes when it has
/// settled, and is not killed then. `oxt_follower_set_target` sends it on at any time. It ignores
/// the duration and the ease, and cannot loop or join a sequence. Reads `smooth_time` and `tolerance`.
pub const OXT_SHAPE_DAMPED_FOLLOWER: OxtShapeKind = 7;
/// A follower on a spring. Reads `frequency`, `damping_ratio` and `tolerance`.
pub const OXT_SHAPE_SPRING_FOLLOWER: OxtShapeKind = 8;
/// A shake that stays in the XY plane, and favours no direction in it.
pub const OXT_SHAPE_FLAT_SHAKE: OxtShapeKind = 9;
/// DOTween's shake with a vector for its strength. Each jolt is as long as `end`, whose components only weight
/// the directions, so it can go further than one of them.
pub const OXT_SHAPE_WEIGHTED_SHAKE: OxtShapeKind = 10;

/// The angles are a destination, reached by the shorter way on each axis.
pub const OXT_ROTATE_FAST: u32 = 0;
/// The angles are a destination, with whole turns kept.
pub const OXT_ROTATE_FAST_BEYOND_360: u32 = 1;
/// The angles are a turn about the world's axes.
pub const OXT_ROTATE_WORLD_AXIS_ADD: u32 = 2;
/// The angles are a turn about the target's own axes.
pub const OXT_ROTATE_LOCAL_AXIS_ADD: u32 = 3;

pub const OXT_PATH_LINEAR: u32 = 0;
pub const OXT_PATH_CATMULL_ROM: u32 = 1;
/// The points are triples: end point, first control, second control.
pub const OXT_PATH_CUBIC_BEZIER: u32 = 2;

/// `OXT_CURVE_`: an ease of your own. Each names the `OxtCurve` fields that it reads.
pub type OxtCurveKind = u32;
/// Unity's AnimationCurve, stretched from time 0 to its last key. Reads `keys` and `count`.
pub const OXT_CURVE_KEYFRAMES: OxtCurveKind = 0;
/// CSS's cubic-bezier(x1, y1, x2, y2). Reads `control_points`.
pub const OXT_CURVE_CUBIC_BEZIER: OxtCurveKind = 1;
/// CSS's steps(count, jump-end). Reads `count`.
pub const OXT_CURVE_STEPS: OxtCurveKind = 2;
/// CSS's steps(count, jump-start). Reads `count`.
pub const OXT_CURVE_STEPS_AT_START: OxtCurveKind = 3;
/// Reads `function`, `user_data` and `release`.
pub const OXT_CURVE_FUNCTION: OxtCurveKind = 4;

/// A key's `in_weight` counts.
pub const OXT_WEIGHTED_IN: u32 = 1;
/// A key's `out_weight` counts.
pub const OXT_WEIGHTED_OUT: u32 = 2;

/// `OXT_STAGGER_FROM_`: which tween of a staggered list goes first.
pub type OxtStaggerOrigin = u32;
pub const OXT_STAGGER_FROM_START: OxtStaggerOrigin = 0;
/// Those in the middle of the list, or of the grid.
pub const OXT_STAGGER_FROM_CENTER: OxtStaggerOrigin = 1;
pub const OXT_STAGGER_FROM_END: OxtStaggerOrigin = 2;
/// Reads `index`.
pub const OXT_STAGGER_FROM_INDEX: OxtStaggerOrigin = 3;
/// Reads `column` and `row`.
pub const OXT_STAGGER_FROM_CELL: OxtStaggerOrigin = 4;

/// Set the components in `which` (`OXT_AXIS_` bits) to the item's value.
pub const OXT_RUN_SET: u8 = 0;
/// Add the item's value to the components in `which`. Integers wrap.
pub const OXT_RUN_ADD: u8 = 1;
/// target = value * target, as quaternions.
pub const OXT_RUN_ROTATE_WORLD: u8 = 2;
/// target = target * value, as quaternions.
pub const OXT_RUN_ROTATE_LOCAL: u8 = 3;
/// Store the target's value in the item. It comes filled with the engine's own copy.
pub const OXT_RUN_READ: u8 = 4;
/// The `OXT_EVENT_` in `which` has happened; its detail is the value's `as_uint64`.
pub const OXT_RUN_EVENT: u8 = 5;
/// The tween is gone and its tag will not be sent again. `which` is `OXT_EVENT_COMPLETE` if it was
/// complete, otherwise `OXT_EVENT_KILL`.
pub const OXT_RUN_RELEASE: u8 = 6;

/// `OXT_DAMP_`: what the floats of a SmoothDamp batch are.
pub type OxtDampKind = u32;
pub const OXT_DAMP_FLOAT: OxtDampKind = 0;
pub const OXT_DAMP_ANGLE: OxtDampKind = 1;
pub const OXT_DAMP_VEC2: OxtDampKind = 2;
pub const OXT_DAMP_VEC3: OxtDampKind = 3;
