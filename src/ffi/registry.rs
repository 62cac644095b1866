//! The process-wide table that engine handles point into.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::ReentrantMutex;

use super::constants::{OxtEngine, OxtStatus, OxtTween};
use super::host::CHost;
use super::status::export;
use crate::engine::{Core, Session, Stamps, State, Tween};
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::memory::{Boxed, boxed};

/// Entries never move or go away, so a lookup needs no lock on the table.
static ENTRIES: [Entry; 1 << 14] =
    [const { Entry { handle: AtomicU64::new(FREE), engine: ReentrantMutex::new(RefCell::new(None)) } }; _];

/// An entry's `handle` while it holds no engine.
const FREE: u64 = 0;
/// And while an engine is being put in or taken out. Neither is ever a handle.
const RESERVED: u64 = 1;

/// A cache line each, so that engines on different threads do not slow one another.
#[repr(align(64))]
struct Entry {
    handle: AtomicU64,
    /// Only ever tried, never waited for. It marks the thread that is in a call, so that callbacks
    /// can call in again and other threads are refused.
    engine: ReentrantMutex<RefCell<Option<Engine>>>,
}

struct Engine(Boxed<Core<CHost>>);

// SAFETY: a core shares nothing with the thread that made it, and the entry's mutex lets one thread
// use it at a time. The header makes the host answer for its own pointers on the calling thread.
unsafe impl Send for Engine {}

pub(super) fn create() -> Result<OxtEngine> {
    let is_claimed = |entry: &Entry| {
        entry.handle.load(Ordering::Relaxed) == FREE
            && entry.handle.compare_exchange(FREE, RESERVED, Ordering::Acquire, Ordering::Relaxed).is_ok()
    };
    let index =
        ENTRIES.iter().position(is_claimed).ok_or(Error::limit("engines", "would number over 16,384"))?;
    let (entry, handle) = (&ENTRIES[index], Stamps::default().handle(index));
    let core = boxed(Core::new(CHost { engine: handle }))
        .inspect_err(|_| entry.handle.store(FREE, Ordering::Release))?;
    // A thread with a stale handle can hold this for an instant, but never across a callback.
    entry.engine.lock().replace(Some(Engine(core)));
    entry.handle.store(handle, Ordering::Release);
    Ok(handle)
}

pub(super) fn destroy(engine: OxtEngine) -> Result<()> {
    with_core(engine, |core| {
        ENTRIES[Stamps::slot(engine)].handle.store(RESERVED, Ordering::Relaxed);
        core.close()
    })
}

#[inline(always)]
pub(super) fn with_core<T>(engine: OxtEngine, body: impl FnOnce(&Core<CHost>) -> Result<T>) -> Result<T> {
    const NO_ENGINE: Error = Error::new(ErrorKind::NoEngine, "engine", "is destroyed or is not an engine");
    let is_current = |entry: &&Entry| engine > RESERVED && entry.handle.load(Ordering::Acquire) == engine;
    let entry = ENTRIES.get(Stamps::slot(engine)).filter(is_current).ok_or(NO_ENGINE)?;
    let held = entry.engine.try_lock().ok_or(Error::new(
        ErrorKind::Busy,
        "engine",
        "is in use on another thread",
    ))?;
    // Another thread may have destroyed it just before the lock was ours.
    ensure(is_current(&entry), NO_ENGINE)?;
    let (result, closed) = {
        let occupant = held.borrow();
        let core = &occupant.as_ref().ok_or(NO_ENGINE)?.0;
        (body(core), core.is_closed())
    };
    // Only the outermost call can take it, as every call under way has it borrowed.
    if closed && let Ok(mut occupant) = held.try_borrow_mut() {
        *occupant = None;
        entry.handle.store(FREE, Ordering::Release);
    }
    result
}

/// The export named `name`, which may change the engine and call back.
#[inline(always)]
pub(super) fn call(
    name: &'static str,
    engine: OxtEngine,
    body: impl FnOnce(&mut Session<'_, CHost>) -> Result<()>,
) -> OxtStatus {
    export(name, || with_core(engine, |core| core.call(body)))
}

/// The export named `name`, which only reads: about one tween, or with 0 about the whole engine.
#[inline(always)]
pub(super) fn query(
    name: &'static str,
    engine: OxtEngine,
    about: OxtTween,
    body: impl FnOnce(&State<CHost>) -> Result<()>,
) -> OxtStatus {
    export(name, || with_core(engine, |core| body(&*core.inspect((about != 0).then_some(Tween(about)))?)))
}
