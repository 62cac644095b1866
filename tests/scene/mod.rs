//! A scene that uses everything the engine can compute, played through the C ABI and hashed.

mod cast;
mod dampers;
mod digest;

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{null, null_mut};

use crate::support::*;
use cast::Cast;
use digest::Digest;

const FRAMES: usize = 150;
const EVERY_EVENT: OxtEvents = 2 * OXT_EVENT_MARKER - 1;

/// Hashes the events in the order that they come.
struct Observer {
    digest: Digest,
    events_seen: Cell<OxtEvents>,
}

unsafe extern "C" fn observe(data: *mut c_void, engine: OxtEngine, tween: OxtTween, event: u32, detail: u64) {
    let observer = unsafe { &*data.cast::<Observer>() };
    // Handles differ from one engine to the next; tags do not.
    let tag = state(engine, tween).map_or(0, |state| state.tag);
    for word in [tag, event.into(), detail] {
        observer.digest.word(word);
    }
    observer.events_seen.set(observer.events_seen.get() | event);
}

/// The hash of every value in every frame, and of the order of events.
pub fn play(backend: OxtBackend) -> u64 {
    let observer = Observer { digest: Digest::new(), events_seen: Cell::new(0) };
    let engine = new_engine(backend);
    let cast = Cast::create(engine, &observer);
    let mut random = Random::new(2);

    for frame in 0..FRAMES {
        direct(engine, &cast, frame, &mut random);
        update(engine, if frame % 97 == 96 { 2.5 } else { random.between(0.004, 0.04) });
        hash_tweens(engine, &cast, &observer.digest);
    }
    ok(group(engine, None, OXT_COMMAND_KILL, OXT_OPTION_COMPLETE));
    ok(oxt_engine_destroy(engine));
    assert_eq!(observer.events_seen.get(), EVERY_EVENT, "the scene should cause every kind of event");

    dampers::play(backend, &observer.digest);
    observer.digest.finish()
}

/// Now and then seeks, turns or restarts a group of tweens, and sends followers and chasers elsewhere.
fn direct(engine: OxtEngine, cast: &Cast, frame: usize, random: &mut Random) {
    if frame.is_multiple_of(8) {
        let (command, options) = random.pick(&[
            (OXT_COMMAND_FLIP, 0),
            (OXT_COMMAND_GOTO, OXT_OPTION_PLAY),
            (OXT_COMMAND_RESTART, 0),
            (OXT_COMMAND_SMOOTH_REWIND, 0),
            (OXT_COMMAND_TOGGLE_PAUSE, 0),
        ]);
        let filter = OxtFilter { kind: OXT_FILTER_ID, id: cast::random_id(random), ..sized() };
        let time = random.between(0.0, 3.0);
        ok(unsafe { oxt_group_command(engine, &filter, command, time, options, null_mut()) });
    }
    if frame.is_multiple_of(50) {
        for &follower in &cast.followers {
            let target = cast::random_value(random, OXT_VALUE_VEC4);
            ok(match frame {
                50 => unsafe {
                    oxt_follower_track(engine, follower, &target, &floats(&[0.5, -1.0, 2.0, 0.25]))
                },
                _ => unsafe { oxt_follower_set_target(engine, follower, &target) },
            });
        }
    }
    for &(chaser, value_type) in cast.chasers.iter().skip(frame % 23).step_by(23) {
        let end = cast::random_value(random, value_type);
        let status = match random.below(3) {
            0 => unsafe { oxt_tween_move_end(engine, chaser, &end) },
            1 => unsafe { oxt_tween_retarget(engine, chaser, &end, null()) },
            _ => unsafe { oxt_tween_retarget(engine, chaser, &end, &0.9) },
        };
        assert!(status == OXT_OK || status == OXT_ERROR_NO_TWEEN, "{}", last_error());
    }
    if frame == 70 {
        let mut snapshot = 0;
        ok(unsafe { oxt_engine_snapshot(engine, &mut snapshot) });
        update(engine, 1.0);
        ok(oxt_engine_restore(engine, snapshot));
        ok(oxt_group_set_time_scale(engine, 7, 0.3));
    }
}

fn hash_tweens(engine: OxtEngine, cast: &Cast, digest: &Digest) {
    for &tween in &cast.tweens {
        let Some(state) = state(engine, tween) else { continue };
        digest.floats(&[state.position, state.duration]);
        digest.word(state.completed_loops);
        if state.value_type != OXT_VALUE_NONE {
            let value = value(engine, tween).unwrap();
            if state.value_type <= OXT_VALUE_QUAT {
                digest.floats(&value);
            } else {
                digest.word(unsafe { floats(&value).as_uint64 });
            }
        }
    }
    for &path in &cast.paths {
        let mut heading = [0.0; 3];
        digest.word(unsafe { oxt_path_get_heading(engine, path, 0.01, heading.as_mut_ptr()) }.into());
        digest.floats(&heading);
    }
    for &follower in &cast.followers {
        let mut velocity = floats(&[]);
        ok(unsafe { oxt_follower_get_velocity(engine, follower, &mut velocity) });
        digest.floats(unsafe { &velocity.as_floats });
    }
}
