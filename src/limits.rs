//! The limits past which a request is refused or cut short.

/// Tweens in one engine. A handle has 24 bits for the slot.
pub(crate) const TWEENS: usize = 1 << 24;
/// Sequences inside one another.
pub(crate) const SEQUENCE_DEPTH: u8 = 64;
/// Callbacks inside one another.
pub(crate) const CALLBACK_DEPTH: u32 = 256;
/// Kills of groups, each made by a callback of the last, whose OnKill callbacks nest. Deeper ones mark
/// their tweens dead and leave OnKill to the last of these, so a chain of any length needs no more stack.
pub(crate) const NESTED_GROUP_KILLS: u32 = 8;
/// Sequences being moved at once across nested callbacks, which bounds the stack.
pub(crate) const MOVING_SEQUENCES: u32 = 256;
/// Points of a path or chain, legs of a punch or shake, keys of a curve.
pub(crate) const POINTS: usize = 1 << 20;
/// Entries in the length table of a curved path.
pub(crate) const PATH_STEPS: usize = 1 << 24;
/// Step callbacks, and swept laps, for one tween in one outermost call.
pub(crate) const LAPS_PER_CALL: u32 = 1 << 16;
