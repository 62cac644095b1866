//! The limits past which a request is refused or cut short.

/// Tweens in one engine. A handle has 24 bits for the slot.
pub(crate) const TWEENS: usize = 1 << 24;
/// Snapshots of one engine.
pub(crate) const SNAPSHOTS: usize = 1 << 16;
/// Clips of one engine.
pub(crate) const CLIPS: usize = 1 << 20;
/// Groups of one engine that have a time scale or a pause.
pub(crate) const GROUPS: usize = 1 << 16;
/// Labels of one sequence, and the bytes in the name of a label or an ease.
pub(crate) const LABELS: usize = 1 << 12;
pub(crate) const NAME_BYTES: usize = 255;
/// Sequences inside one another.
pub(crate) const SEQUENCE_DEPTH: u8 = 64;
/// Callbacks inside one another.
pub(crate) const CALLBACK_DEPTH: u32 = 256;
/// Kills or completions of groups, each made by a callback of the last, whose OnKill callbacks nest. Deeper ones mark
/// their tweens dead and leave OnKill to the last of these, so a chain of any length needs no more stack.
pub(crate) const NESTED_GROUP_KILLS: u32 = 8;
/// Sequences being moved at once across nested callbacks, which bounds the stack.
pub(crate) const MOVING_SEQUENCES: u32 = 256;
/// Bytes of stack that the engine's own frames may take, as far as it can measure them. The rest of 256 KB
/// is for the error in that, and for the host's frames. Windows' calling convention makes frames larger, so
/// there it is the rest of 384 KB.
pub(crate) const STACK: usize = if cfg!(windows) { 304 * 1024 } else { 216 * 1024 };
/// What the measure of those frames misses for each callback: about one export's frame.
pub(crate) const UNSEEN_STACK_PER_CALLBACK: usize = 288;
/// What a call may still take for each level of sequences, once it has been let in.
pub(crate) const STACK_PER_SEQUENCE: usize = 768;
/// Points of a path or chain, legs of a punch or shake, keys of a curve or a clip.
pub(crate) const POINTS: usize = 1 << 20;
/// Entries in the length table of a curved path.
pub(crate) const PATH_STEPS: usize = 1 << 24;
/// Step callbacks, and swept laps, for one tween in one outermost call.
pub(crate) const LAPS_PER_CALL: u32 = 1 << 16;
/// Those of them that a tween gets even when the call has run out of work.
pub(crate) const FREE_LAPS: u32 = 64;
/// The work that one outermost call may do on all other laps, and as much again in callbacks of callbacks.
pub(crate) const WORK_PER_CALL: u32 = 1 << 22;
/// More of it for each tween, so that a large scene is never short.
pub(crate) const WORK_PER_TWEEN: u32 = 64;
/// What a call from a callback of a callback counts as, besides the tweens that it visits.
pub(crate) const WORK_OF_NESTED_CALL: usize = 16;
/// What it counts as if it is too deep. That is a sure sign of a runaway, and the host may be slow to report it.
pub(crate) const WORK_OF_TOO_DEEP_CALL: usize = 1 << 16;
