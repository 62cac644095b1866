//! Exports for playback, of one tween or of a group.

use super::arguments::Out;
use super::constants::*;
use super::convert;
use super::registry::{call, query};
use super::types::OxtFilter;
use crate::Tween;

fn obey(
    name: &'static str,
    engine: OxtEngine,
    tween: OxtTween,
    command: OxtCommand,
    options: OxtOptions,
    time: f32,
) -> OxtStatus {
    call(name, engine, |session| session.command(Tween(tween), convert::command(command, options, time)?))
}

/// Plays, unless the tween is at the end that it faces.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_play(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_play", engine, tween, OXT_COMMAND_PLAY, 0, 0.0)
}

/// Stops playing.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_pause(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_pause", engine, tween, OXT_COMMAND_PAUSE, 0, 0.0)
}

/// Pauses if playing, and otherwise plays.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_toggle_pause(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_toggle_pause", engine, tween, OXT_COMMAND_TOGGLE_PAUSE, 0, 0.0)
}

/// Turns the tween round, and nothing else.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_flip(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_flip", engine, tween, OXT_COMMAND_FLIP, 0, 0.0)
}

/// Faces forward and plays; at the end already, stops without OnPause.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_play_forward(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_play_forward", engine, tween, OXT_COMMAND_PLAY_FORWARD, 0, 0.0)
}

/// Faces backward and plays; at the start already, stops without OnPause.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_play_backwards(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_play_backwards", engine, tween, OXT_COMMAND_PLAY_BACKWARDS, 0, 0.0)
}

/// Faces forward, rewinds and plays. Takes `OXT_OPTION_SKIP_DELAY`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_restart(engine: OxtEngine, tween: OxtTween, options: OxtOptions) -> OxtStatus {
    obey("oxt_tween_restart", engine, tween, OXT_COMMAND_RESTART, options, 0.0)
}

/// `oxt_tween_restart` with a new delay for a tweener, even a locked one.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_restart_with_delay(
    engine: OxtEngine,
    tween: OxtTween,
    delay: f32,
    options: OxtOptions,
) -> OxtStatus {
    obey("oxt_tween_restart_with_delay", engine, tween, OXT_COMMAND_RESTART_WITH_DELAY, options, delay)
}

/// Stops playing and goes to the start, with the delay pending again. Takes `OXT_OPTION_SKIP_DELAY`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_rewind(engine: OxtEngine, tween: OxtTween, options: OxtOptions) -> OxtStatus {
    obey("oxt_tween_rewind", engine, tween, OXT_COMMAND_REWIND, options, 0.0)
}

/// Plays back to the start from where the tween is in its loop, leaving out earlier loops.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_smooth_rewind(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_smooth_rewind", engine, tween, OXT_COMMAND_SMOOTH_REWIND, 0, 0.0)
}

/// Jumps to `time` seconds from the start, loops included, and pauses. It never kills.
/// Takes `OXT_OPTION_PLAY` and `OXT_OPTION_CALLBACKS`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_goto(
    engine: OxtEngine,
    tween: OxtTween,
    time: f32,
    options: OxtOptions,
) -> OxtStatus {
    obey("oxt_tween_goto", engine, tween, OXT_COMMAND_GOTO, options, time)
}

/// Jumps to the end, unless the tween is endless, and kills it if auto-kill is on.
/// Takes `OXT_OPTION_CALLBACKS`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_complete(engine: OxtEngine, tween: OxtTween, options: OxtOptions) -> OxtStatus {
    obey("oxt_tween_complete", engine, tween, OXT_COMMAND_COMPLETE, options, 0.0)
}

/// Kills the tween, and a sequence's children with it. Takes `OXT_OPTION_COMPLETE`.
///
/// Outside an update OnKill fires at once. During one it waits until an update of the tween's channel
/// next reaches it, and a visit to the tween or a child that is already under way may still write and
/// call back. If a target is about to be freed, first unbind it or set `OXT_FLAG_STRICT_KILL`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_kill(engine: OxtEngine, tween: OxtTween, options: OxtOptions) -> OxtStatus {
    obey("oxt_tween_kill", engine, tween, OXT_COMMAND_KILL, options, 0.0)
}

/// Reads the start value now, instead of when the tween first moves.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_prepare(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_prepare", engine, tween, OXT_COMMAND_PREPARE, 0, 0.0)
}

/// Makes the current loop the last one, so that even an endless tween completes.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_finish_loop(engine: OxtEngine, tween: OxtTween) -> OxtStatus {
    obey("oxt_tween_finish_loop", engine, tween, OXT_COMMAND_FINISH_LOOP, 0, 0.0)
}

/// Plays this tween alone, whatever its channel. Allowed inside an update.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_update(
    engine: OxtEngine,
    tween: OxtTween,
    delta_time: f32,
    unscaled_delta_time: f32,
) -> OxtStatus {
    call("oxt_tween_update", engine, |session| {
        session.update_one(Tween(tween), delta_time, unscaled_delta_time)
    })
}

/// Gives a command to the live top-level tweens that match `filter` (null is all), newest first.
/// Killing all outside an update goes oldest first. A call by id or target costs nothing for the
/// tweens that do not match.
///
/// `time` is read by the Goto and RestartWithDelay commands. `out_count`, if not null, receives the
/// number of tweens for which the command had anything to do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_group_command(
    engine: OxtEngine,
    filter: *const OxtFilter,
    command: OxtCommand,
    time: f32,
    options: OxtOptions,
    out_count: *mut u32,
) -> OxtStatus {
    call("oxt_group_command", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let (filter, out) = unsafe { (convert::filter(filter)?, Out::optional("out_count", out_count, 1)?) };
        session
            .command_group(filter, convert::command(command, options, time)?)
            .map(|count| out.set(count as u32))
    })
}

/// Counts the live top-level tweens that match `filter` (null is all), and stores the handles and tags
/// of the first `capacity`, oldest first. Either array may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_group_list(
    engine: OxtEngine,
    filter: *const OxtFilter,
    playing_only: OxtBool,
    out_tweens: *mut OxtTween,
    out_tags: *mut u64,
    capacity: u32,
    out_count: *mut u32,
) -> OxtStatus {
    call("oxt_group_list", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let (filter, tweens, tags, out) = unsafe {
            (
                convert::filter(filter)?,
                Out::optional("out_tweens", out_tweens, capacity as usize)?,
                Out::optional("out_tags", out_tags, capacity as usize)?,
                Out::new("out_count", out_count)?,
            )
        };
        let mut count = 0;
        session.list(filter, playing_only != 0, |tween, tag| {
            tweens.set_at(count, tween.0);
            tags.set_at(count, tag);
            count += 1;
        })?;
        out.set(count as u32);
        Ok(())
    })
}

/// Scales the time of the top-level tweens that have this id, now or later, on top of their own time scales. It is 0
/// or more, and at first 1. An id of 0 stands for the tweens that have none.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_group_set_time_scale(engine: OxtEngine, id: u64, time_scale: f32) -> OxtStatus {
    call("oxt_group_set_time_scale", engine, |session| session.set_group_time_scale(id, time_scale))
}

/// Holds the same tweens still, or lets them go. This fires no event and leaves each one's own playing or paused state
/// alone, so one that was paused stays paused, and a follower that is given a target waits. Calls such as
/// `oxt_tween_goto` still move them.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_group_set_paused(engine: OxtEngine, id: u64, paused: OxtBool) -> OxtStatus {
    call("oxt_group_set_paused", engine, |session| session.set_group_paused(id, paused != 0))
}

/// What `oxt_group_set_time_scale` and `oxt_group_set_paused` have set. Either result may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_group_get_pace(
    engine: OxtEngine,
    id: u64,
    out_time_scale: *mut f32,
    out_paused: *mut OxtBool,
) -> OxtStatus {
    query("oxt_group_get_pace", engine, 0, |state| {
        // SAFETY: the header's rule for pointers.
        let (time_scale, paused) = unsafe {
            (Out::optional("out_time_scale", out_time_scale, 1)?, Out::optional("out_paused", out_paused, 1)?)
        };
        time_scale.set(state.group_time_scale(id));
        paused.set(state.is_group_paused(id).into());
        Ok(())
    })
}
