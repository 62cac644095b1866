//! Exports that spread a list of tweens out in time.

use super::arguments::{Out, array, read_sized};
use super::constants::*;
use super::convert::{self, known};
use super::registry::call;
use super::status::export;
use super::types::OxtStagger;
use crate::error::Result;
use crate::{Stagger, StaggerOrigin, Tween};

unsafe fn read_stagger(stagger: *const OxtStagger) -> Result<Stagger> {
    // SAFETY: the caller vouches for the struct.
    let given = unsafe { read_sized("stagger", stagger) }?;
    let origin = match given.origin {
        OXT_STAGGER_FROM_START => StaggerOrigin::Start,
        OXT_STAGGER_FROM_CENTER => StaggerOrigin::Center,
        OXT_STAGGER_FROM_END => StaggerOrigin::End,
        OXT_STAGGER_FROM_INDEX => StaggerOrigin::Index(given.index),
        OXT_STAGGER_FROM_CELL => StaggerOrigin::Cell(given.column, given.row),
        _ => return known("the stagger's origin", None),
    };
    let ease = convert::ease(if given.ease == OXT_EASE_UNSET { OXT_EASE_LINEAR } else { given.ease })?;
    let timed = if given.is_total != 0 { Stagger::total(given.time) } else { Stagger::each(given.time) };
    Ok(timed.origin(origin).columns(given.columns).ease(ease))
}

/// Adds to the delay of each of `count` tweens, none of which may be locked. A sequence waits once, not in every loop.
/// Inserting them all in a sequence at one time afterwards keeps the stagger.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_stagger(
    engine: OxtEngine,
    tweens: *const OxtTween,
    count: u32,
    stagger: *const OxtStagger,
) -> OxtStatus {
    call("oxt_tween_stagger", engine, |session| {
        // SAFETY: the header's rule for pointers. `Tween` is a transparent handle.
        let (tweens, stagger) =
            unsafe { (array("tweens", tweens.cast::<Tween>(), count as usize)?, read_stagger(stagger)?) };
        session.stagger(tweens, stagger)
    })
}

/// Stores the seconds by which `oxt_tween_stagger` would delay each of `count` tweens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_stagger_evaluate(
    stagger: *const OxtStagger,
    count: u32,
    out_delays: *mut f32,
) -> OxtStatus {
    export("oxt_stagger_evaluate", || {
        // SAFETY: the header's rule for pointers.
        let (stagger, out) =
            unsafe { (read_stagger(stagger)?, Out::array("out_delays", out_delays, count as usize)?) };
        stagger
            .delays(count as usize)
            .map(|delays| delays.enumerate().for_each(|(index, delay)| out.set_at(index, delay)))
    })
}
