//! A thin, panicking layer over the C ABI, shared by the tests.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::ffi::CStr;
use std::mem::{size_of, zeroed};

pub use oxitween::ffi::*;

pub fn last_error() -> String {
    unsafe { CStr::from_ptr(oxt_last_error()) }.to_string_lossy().into_owned()
}

#[track_caller]
pub fn ok(status: OxtStatus) {
    assert_eq!(status, OXT_OK, "{}", last_error());
}

/// The back ends that this CPU has, the scalar reference first.
pub fn backends() -> Vec<OxtBackend> {
    (OXT_BACKEND_SCALAR..=OXT_BACKEND_WASM_SIMD128)
        .filter(|&backend| oxt_backend_is_supported(backend) != 0)
        .collect()
}

pub fn backend_name(backend: OxtBackend) -> &'static str {
    unsafe { CStr::from_ptr(oxt_backend_name(backend)) }.to_str().unwrap()
}

pub fn floats(components: &[f32]) -> OxtValue {
    OxtValue { as_floats: std::array::from_fn(|i| components.get(i).copied().unwrap_or(0.0)) }
}

/// A zeroed struct whose first field is its size.
pub fn sized<T>() -> T {
    unsafe {
        let mut value = zeroed::<T>();
        (&raw mut value).cast::<u32>().write(size_of::<T>() as u32);
        value
    }
}

pub fn shape(kind: OxtShapeKind) -> OxtShape {
    let mut shape = sized::<OxtShape>();
    ok(unsafe { oxt_shape_init(kind, &mut shape, shape.size) });
    shape
}

pub fn new_engine(backend: OxtBackend) -> OxtEngine {
    let mut engine = 0;
    ok(unsafe { oxt_engine_create(&mut engine) });
    ok(oxt_engine_set_backend(engine, backend));
    engine
}

pub fn desc(engine: OxtEngine, kind: OxtKind) -> OxtTweenDesc {
    let mut desc = sized::<OxtTweenDesc>();
    ok(unsafe { oxt_tween_desc_init(engine, kind, &mut desc, desc.size) });
    desc
}

/// A float tweener to `end`, with no target.
pub fn float_desc(engine: OxtEngine, end: f32, duration: f32) -> OxtTweenDesc {
    OxtTweenDesc { end: floats(&[end]), duration, ..desc(engine, OXT_KIND_TWEENER) }
}

#[track_caller]
pub fn create(engine: OxtEngine, desc: &OxtTweenDesc) -> OxtTween {
    let mut tween = 0;
    ok(unsafe { oxt_tween_create(engine, desc, &mut tween) });
    tween
}

#[track_caller]
pub fn update(engine: OxtEngine, delta_time: f32) {
    ok(oxt_update(engine, OXT_CHANNEL_NORMAL, delta_time, delta_time));
}

pub fn state(engine: OxtEngine, tween: OxtTween) -> Option<OxtTweenState> {
    let mut state = sized();
    (unsafe { oxt_tween_get_state(engine, tween, &mut state) } == OXT_OK).then_some(state)
}

pub fn value(engine: OxtEngine, tween: OxtTween) -> Option<[f32; 4]> {
    let mut value = floats(&[]);
    unsafe { (oxt_tween_get_value(engine, tween, &mut value) == OXT_OK).then_some(value.as_floats) }
}

/// Gives a command to the tweens with an id, or to all.
pub fn group(engine: OxtEngine, id: Option<u64>, command: OxtCommand, options: OxtOptions) -> OxtStatus {
    let filter = OxtFilter {
        kind: if id.is_some() { OXT_FILTER_ID } else { OXT_FILTER_ALL },
        id: id.unwrap_or(0),
        ..sized()
    };
    unsafe { oxt_group_command(engine, &filter, command, 0.0, options, std::ptr::null_mut()) }
}

/// A seeded generator (xorshift64*).
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        ((self.0.wrapping_mul(0x2545_F491_4F6C_DD1D) >> 33) % bound as u64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 20) as f32 / (1 << 20) as f32
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
