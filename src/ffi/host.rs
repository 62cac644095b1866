//! Calling the host's function pointers.

use std::ffi::{CStr, c_void};
use std::mem::offset_of;

use super::constants::{OxtEngine, OxtEvents, OxtTween};
use super::types::*;
use crate::easing::Easing;
use crate::engine::{Hook, Host, Notice, Run, RunItem, Tween};
use crate::value::Raw;

/// A function pointer with the user data to pass it.
#[derive(Clone, Copy)]
pub(super) struct Registered<F> {
    function: F,
    user_data: *mut c_void,
    release: OxtReleaseFn,
}

impl<F> Registered<F> {
    /// `None` if there is no function.
    ///
    /// # Safety
    /// The function and `release` must be safe to call with `user_data` until it is released.
    pub unsafe fn new(function: Option<F>, user_data: *mut c_void, release: OxtReleaseFn) -> Option<Self> {
        function.map(|function| Self { function, user_data, release })
    }

    fn release(self) {
        if let Some(release) = self.release {
            // SAFETY: `new` vouches for it, and the engine releases each hook once.
            unsafe { release(self.user_data) }
        }
    }
}

pub(super) struct CHost {
    pub engine: OxtEngine,
}

impl Host for CHost {
    type Listener = Registered<unsafe extern "C" fn(*mut c_void, OxtEngine, OxtTween, OxtEvents, u64)>;
    type Accessor = Registered<(OxtGetterFn, unsafe extern "C" fn(*mut c_void, *const OxtValue))>;
    type Ease = Registered<unsafe extern "C" fn(*mut c_void, f32, f32, f32, f32) -> f32>;
    type Logger = Registered<unsafe extern "C" fn(*mut c_void, OxtTween, *const std::ffi::c_char)>;
    type Runner = Registered<unsafe extern "C" fn(*mut c_void, *mut OxtRun)>;

    fn notify(&self, listener: &Self::Listener, notice: Notice) {
        let Notice { tween, event, detail } = notice;
        // SAFETY: `Registered::new` vouches for it.
        unsafe { (listener.function)(listener.user_data, self.engine, tween.0, event.bit().into(), detail) }
    }

    fn get(&self, accessor: &Self::Accessor, mut held: Raw) -> Raw {
        if let Some(getter) = accessor.function.0 {
            // SAFETY: `Registered::new` vouches for it, and `Raw` is laid out as `OxtValue`.
            unsafe { getter(accessor.user_data, (&raw mut held).cast()) }
        }
        held
    }

    fn set(&self, accessor: &Self::Accessor, value: Raw) {
        // SAFETY: `Registered::new` vouches for it, and `Raw` is laid out as `OxtValue`.
        unsafe { (accessor.function.1)(accessor.user_data, (&raw const value).cast()) }
    }

    fn ease(&self, ease: &Self::Ease, time: f32, duration: f32, easing: Easing) -> f32 {
        // SAFETY: `Registered::new` vouches for it.
        unsafe { (ease.function)(ease.user_data, time, duration, easing.overshoot, easing.period) }
    }

    fn log(&self, logger: &Self::Logger, tween: Tween, message: &'static CStr) {
        // SAFETY: `Registered::new` vouches for it.
        unsafe { (logger.function)(logger.user_data, tween.0, message.as_ptr()) }
    }

    fn run(&self, runner: &Self::Runner, run: &Run) {
        // SAFETY: `Registered::new` vouches for it. `Run` is laid out as `OxtRun` and is all
        // `Cell`s, so the host may write to it.
        unsafe { (runner.function)(runner.user_data, std::ptr::from_ref(run).cast_mut().cast()) }
    }

    fn release(&self, hook: Hook<Self>) {
        match hook {
            Hook::Listener(hook) => hook.release(),
            Hook::Accessor(hook) => hook.release(),
            Hook::Ease(hook) => hook.release(),
            Hook::Logger(hook) => hook.release(),
            Hook::Runner(hook) => hook.release(),
        }
    }
}

const _: () = {
    assert!(size_of::<Raw>() == size_of::<OxtValue>() && align_of::<Raw>() >= align_of::<OxtValue>());
    assert!(size_of::<RunItem>() == size_of::<OxtRunItem>());
    assert!(offset_of!(RunItem, tag) == offset_of!(OxtRunItem, tag));
    assert!(offset_of!(RunItem, details) == offset_of!(OxtRunItem, op));
    assert!(offset_of!(Run, count) == offset_of!(OxtRun, count));
    assert!(offset_of!(Run, cursor) == offset_of!(OxtRun, cursor));
};
