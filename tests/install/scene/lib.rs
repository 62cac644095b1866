//! The determinism scene without the engine, so that `main.c` can play it on a packaged library.

#![allow(dead_code, reason = "the scene uses only a part of the C ABI")]

// The scene finds the C ABI at `oxitween::ffi`.
extern crate self as oxitween;

#[cfg(target_family = "wasm")]
#[path = "../../../src/c_allocator.rs"]
mod c_allocator;
#[path = "../../../src/ffi/constants.rs"]
mod constants;
#[path = "../../scene/mod.rs"]
mod scene;
#[path = "../../support/mod.rs"]
mod support;
#[path = "../../../src/ffi/types.rs"]
mod types;

mod ffi {
    use std::ffi::{c_char, c_void};

    pub use crate::constants::*;
    pub use crate::types::*;

    include!(concat!(env!("OUT_DIR"), "/imports.rs"));

    /// C cannot choose the back end of a batch, so here each one stands for the best.
    pub unsafe fn smooth_damp_batch_on(
        _: OxtBackend,
        kind: OxtDampKind,
        values: *mut f32,
        targets: *const f32,
        velocities: *mut f32,
        count: u32,
        [smooth_time, max_speed, delta_time]: [f32; 3],
    ) -> OxtStatus {
        // SAFETY: the caller follows the header's rule for pointers.
        unsafe {
            oxt_smooth_damp_batch(
                kind,
                values,
                targets,
                velocities,
                count,
                smooth_time,
                max_speed,
                delta_time,
            )
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn scene_play(backend: ffi::OxtBackend) -> u64 {
    scene::play(backend)
}

/// No input makes the engine panic, so the unwinder that it is linked with is tried on this instead.
#[cfg(panic = "unwind")]
#[unsafe(no_mangle)]
extern "C" fn scene_catches_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).is_err()
}
