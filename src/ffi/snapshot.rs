//! Exports for snapshots.

use super::arguments::Out;
use super::constants::*;
use super::registry::call;
use crate::Snapshot;

/// Saves how the engine stands: every tween with its settings, callbacks and bindings, the defaults and the time
/// scales. Your own variables are not saved. Refused inside a callback.
///
/// A snapshot keeps its tweens' user data from being released, and their pointers must stay valid for as long as
/// you may restore it. It lasts until `oxt_snapshot_destroy`, or until its engine is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_snapshot(engine: OxtEngine, out_snapshot: *mut OxtSnapshot) -> OxtStatus {
    call("oxt_engine_snapshot", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_snapshot", out_snapshot) }?;
        session.snapshot().map(|snapshot| out.set(snapshot.0))
    })
}

/// Goes back to a snapshot, after which the same calls give the same bits and callbacks as they did then. Tweens
/// that have died since are alive under their old handles. Those made since are gone, with no OnKill, and making
/// them again gives new handles. Refused inside a callback.
///
/// It writes no target and fires no event, but it releases the user data that nothing needs any more. The snapshot,
/// and any later one, can be restored again. The back end, the log and the run host stay as they are. So do views:
/// that of a tween which is gone says so, and a tween which comes back has none.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_restore(engine: OxtEngine, snapshot: OxtSnapshot) -> OxtStatus {
    call("oxt_engine_restore", engine, |session| session.restore(Snapshot(snapshot)))
}

/// Destroys a snapshot. Its memory serves the next one, until `oxt_engine_trim`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_snapshot_destroy(engine: OxtEngine, snapshot: OxtSnapshot) -> OxtStatus {
    call("oxt_snapshot_destroy", engine, |session| session.destroy_snapshot(Snapshot(snapshot)))
}
