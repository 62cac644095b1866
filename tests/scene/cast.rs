//! The scene's tweens: every ease, loop type, value type, curve, shape and follower, clips, layers and sequences.

use std::array;
use std::ffi::c_void;
use std::ptr::from_ref;

use super::{EVERY_EVENT, Observer, observe};
use crate::support::*;

const LOOP_TYPES: [OxtLoopType; 4] =
    [OXT_LOOP_RESTART, OXT_LOOP_YOYO, OXT_LOOP_INCREMENTAL, OXT_LOOP_PING_PONG];

#[derive(Default)]
pub struct Cast {
    pub tweens: Vec<OxtTween>,
    pub paths: Vec<OxtTween>,
    pub followers: Vec<OxtTween>,
    /// Those that are given new ends, with their types.
    pub chasers: Vec<(OxtTween, OxtValueType)>,
}

impl Cast {
    pub fn create(engine: OxtEngine, observer: &Observer) -> Self {
        let observer = from_ref(observer).cast_mut().cast();
        let mut maker = Maker { engine, observer, random: Random::new(1), cast: Self::default() };
        maker.eases();
        maker.values();
        maker.curves();
        for loop_type in LOOP_TYPES {
            maker.rotations(loop_type);
            maker.shapes(loop_type);
            maker.paths(loop_type);
            maker.followers();
            maker.clips(loop_type);
            maker.rivals(loop_type);
            maker.sequence(loop_type, 2);
        }
        maker.cast
    }
}

pub fn random_id(random: &mut Random) -> u64 {
    1 + random.below(40) as u64
}

pub fn random_value(random: &mut Random, value_type: OxtValueType) -> OxtValue {
    let components: [f32; 4] = array::from_fn(|_| random.between(-200.0, 200.0));
    let number = f64::from(components[0]) / 3.0;
    let mut value = floats(&[]);
    match value_type {
        OXT_VALUE_QUAT => {
            let length = components.iter().map(|part| part * part).sum::<f32>().sqrt();
            value.as_floats = components.map(|part| part / length);
        }
        OXT_VALUE_DOUBLE => value.as_double = number,
        OXT_VALUE_INT32 => value.as_int32 = (number * 1e5) as i32,
        OXT_VALUE_INT64 => value.as_int64 = (number * 1e14) as i64,
        OXT_VALUE_UINT32 => value.as_uint32 = (number.abs() * 1e5) as u32,
        OXT_VALUE_UINT64 => value.as_uint64 = (number.abs() * 1e14) as u64,
        _ => value.as_floats = components,
    }
    value
}

extern "C" fn smooth_step(_: *mut c_void, time: f32, duration: f32, _: f32, _: f32) -> f32 {
    let share = time / duration;
    share * share * (3.0 - 2.0 * share)
}

struct Maker {
    engine: OxtEngine,
    observer: *mut c_void,
    random: Random,
    cast: Cast,
}

impl Maker {
    /// Most tweens are quiet in most frames, which keeps them in the vector kernel.
    fn describe(&mut self, kind: OxtKind, loop_type: OxtLoopType) -> OxtTweenDesc {
        let (random, all) = (&mut self.random, EVERY_EVENT & !OXT_EVENT_MARKER);
        let events = random.pick(&[0, 0, OXT_EVENT_COMPLETE, all & !OXT_EVENT_UPDATE, all]);
        OxtTweenDesc {
            loop_type,
            loops: random.pick(&[OXT_ENDLESS, OXT_ENDLESS, 2, 5]),
            ease: random.below(OXT_EASE_IN_OUT_FLASH as usize + 1) as OxtEase,
            delay: random.pick(&[0.0, 0.0, 0.13, 0.7]),
            time_scale: random.pick(&[1.0, 1.0, 0.6, 1.7]),
            id: random_id(random),
            tag: self.cast.tweens.len() as u64 + 1,
            events,
            callback: (events != 0).then_some(observe),
            callback_data: self.observer,
            ..desc(self.engine, kind)
        }
    }

    fn tweener(&mut self, value_type: OxtValueType, loop_type: OxtLoopType) -> OxtTweenDesc {
        let common = self.describe(OXT_KIND_TWEENER, loop_type);
        let random = &mut self.random;
        OxtTweenDesc {
            value_type,
            start: random_value(random, value_type),
            end: random_value(random, value_type),
            duration: random.between(0.3, 2.0),
            loop_pause: random.pick(&[0.0, 0.0, 0.0, 0.21]),
            ..common
        }
    }

    fn add(&mut self, desc: &OxtTweenDesc) -> OxtTween {
        let tween = create(self.engine, desc);
        self.cast.tweens.push(tween);
        tween
    }

    fn add_shaped(&mut self, value_type: OxtValueType, loop_type: OxtLoopType, shape: &OxtShape) -> OxtTween {
        let desc = OxtTweenDesc { shape, ..self.tweener(value_type, loop_type) };
        self.add(&desc)
    }

    /// Each ease fills whole vector blocks, and is then mixed with the others.
    fn eases(&mut self) {
        let eases = OXT_EASE_LINEAR..=OXT_EASE_IN_OUT_FLASH;
        let alike = eases.clone().flat_map(|ease| [ease; 16]);
        let mixed = eases.cycle().take(4 * OXT_EASE_IN_OUT_FLASH as usize);
        for (index, ease) in alike.chain(mixed).enumerate() {
            let mut desc = OxtTweenDesc { ease, ..self.tweener(OXT_VALUE_FLOAT, LOOP_TYPES[index % 4]) };
            if index.is_multiple_of(3) {
                (desc.overshoot, desc.period) =
                    (self.random.between(0.5, 6.0), self.random.between(0.1, 0.9));
            }
            self.add(&desc);
        }
    }

    fn values(&mut self) {
        for value_type in OXT_VALUE_NONE..=OXT_VALUE_UINT64 {
            for loop_type in LOOP_TYPES {
                for flags in [
                    0,
                    OXT_FLAG_RELATIVE,
                    OXT_FLAG_FROM,
                    OXT_FLAG_INVERTED,
                    OXT_FLAG_SNAP,
                    OXT_FLAG_EXACT_TIME,
                ] {
                    let desc = OxtTweenDesc { flags, ..self.tweener(value_type, loop_type) };
                    self.add(&desc);
                }
                let desc = self.tweener(value_type, loop_type);
                self.add(&OxtTweenDesc { flags: OXT_FLAG_ADDITIVE, ..desc });
                self.add(&OxtTweenDesc { flags: OXT_FLAG_SPEED_BASED, duration: 150.0, ..desc });
            }
        }
    }

    fn curves(&mut self) {
        // One key for each way of being weighted, then a step.
        let keys: [OxtKeyframe; 6] = array::from_fn(|index| OxtKeyframe {
            time: index as f32 * 0.3,
            value: self.random.between(0.0, 1.0),
            in_tangent: self.random.between(-2.0, 2.0),
            out_tangent: if index == 4 { f32::INFINITY } else { self.random.between(-2.0, 2.0) },
            in_weight: self.random.between(0.1, 0.9),
            out_weight: self.random.between(0.1, 0.9),
            weighted: index as u32 % 4,
        });
        for kind in OXT_CURVE_KEYFRAMES..=OXT_CURVE_FUNCTION {
            let curve = OxtCurve {
                kind,
                control_points: [0.68, -0.55, 0.27, 1.55],
                count: keys.len() as u32,
                keys: keys.as_ptr(),
                function: Some(smooth_step),
                ..sized()
            };
            for loop_type in LOOP_TYPES {
                let desc = OxtTweenDesc { curve: &curve, ..self.tweener(OXT_VALUE_VEC2, loop_type) };
                self.add(&desc);
            }
        }
    }

    fn rotations(&mut self, loop_type: OxtLoopType) {
        for mode in OXT_ROTATE_FAST..=OXT_ROTATE_LOCAL_AXIS_ADD {
            let rotation = OxtShape { mode, ..shape(OXT_SHAPE_ROTATION) };
            let desc = self.tweener(OXT_VALUE_VEC3, loop_type);
            self.add(&OxtTweenDesc { value_type: OXT_VALUE_QUAT, shape: &rotation, ..desc });
        }
    }

    fn shapes(&mut self, loop_type: OxtLoopType) {
        let points: [f32; 12] = array::from_fn(|_| self.random.between(-9.0, 9.0));
        let durations = [0.2, 0.45, 0.1, 0.6];
        for kind in OXT_SHAPE_PUNCH..=OXT_SHAPE_CIRCLE {
            for (value_type, on) in [(OXT_VALUE_VEC2, 0), (OXT_VALUE_VEC3, 0), (OXT_VALUE_VEC3, 1)] {
                let shape = OxtShape {
                    seed: self.cast.tweens.len() as u64,
                    vibrato: self.random.between(5.0, 20.0),
                    elasticity: self.random.between(0.0, 1.0),
                    fade_out: on,
                    harmonic: on,
                    jumps: 3,
                    center: [points[0], points[1]],
                    relative_center: on,
                    point_count: durations.len() as u32,
                    points: points.as_ptr(),
                    durations: durations.as_ptr(),
                    ..shape(kind)
                };
                self.add_shaped(value_type, loop_type, &shape);
            }
        }
    }

    fn paths(&mut self, loop_type: OxtLoopType) {
        let points: [f32; 18] = array::from_fn(|_| self.random.between(-200.0, 200.0));
        for mode in OXT_PATH_LINEAR..=OXT_PATH_CUBIC_BEZIER {
            for (value_type, closed) in [(OXT_VALUE_VEC2, 0), (OXT_VALUE_VEC3, 0), (OXT_VALUE_VEC3, 1)] {
                let points = points.as_ptr();
                let path = OxtShape { mode, closed, points, point_count: 6, ..shape(OXT_SHAPE_PATH) };
                let tween = self.add_shaped(value_type, loop_type, &path);
                self.cast.paths.push(tween);
            }
        }
    }

    fn followers(&mut self) {
        let spring = |damping_ratio| OxtShape { damping_ratio, ..shape(OXT_SHAPE_SPRING_FOLLOWER) };
        for kind in [shape(OXT_SHAPE_DAMPED_FOLLOWER), spring(0.3), spring(1.0), spring(2.5)] {
            for value_type in OXT_VALUE_FLOAT..=OXT_VALUE_QUAT {
                let (smooth_time, frequency) =
                    (self.random.between(0.05, 0.5), self.random.between(1.0, 6.0));
                let shape = &OxtShape { smooth_time, frequency, ..kind };
                let desc = self.tweener(value_type, OXT_LOOP_RESTART);
                let follower = self.add(&OxtTweenDesc { shape, loops: 1, loop_pause: 0.0, ..desc });
                self.cast.followers.push(follower);
            }
        }
    }

    fn clips(&mut self, loop_type: OxtLoopType) {
        for value_type in OXT_VALUE_FLOAT..=OXT_VALUE_UINT64 {
            let keys: [OxtClipKey; 5] = array::from_fn(|index| OxtClipKey {
                time: 0.1 + 0.3 * index as f32,
                ease: self.random.below(OXT_EASE_FLASH as usize + 1) as OxtEase,
                value: random_value(&mut self.random, value_type),
            });
            let mut desc = self.tweener(value_type, loop_type);
            ok(unsafe { oxt_clip_create(self.engine, value_type, keys.as_ptr(), 5, &mut desc.clip) });
            self.add(&desc);
            self.add(&OxtTweenDesc {
                flags: if value_type == OXT_VALUE_COLOR { OXT_FLAG_OKLAB } else { OXT_FLAG_RELATIVE },
                ..desc
            });
        }
    }

    /// For each type, a tween that is sent elsewhere, a layer on it, and one that overwrites it later.
    fn rivals(&mut self, loop_type: OxtLoopType) {
        for value_type in OXT_VALUE_FLOAT..=OXT_VALUE_UINT64 {
            let value_key = self.cast.tweens.len() as u64;
            let blend = if value_type == OXT_VALUE_COLOR { OXT_FLAG_OKLAB } else { 0 };
            for (flags, delay) in [(blend, 0.0), (OXT_FLAG_ADDITIVE, 0.4), (OXT_FLAG_OVERWRITE | blend, 2.0)]
            {
                let desc = OxtTweenDesc { flags, delay, value_key, ..self.tweener(value_type, loop_type) };
                let tween = self.add(&desc);
                self.cast.chasers.push((tween, value_type));
            }
        }
    }

    fn sequence(&mut self, loop_type: OxtLoopType, depth: usize) -> OxtTween {
        let desc = OxtTweenDesc {
            loops: 3,
            flags: self.random.pick(&[OXT_FLAG_AUTO_KILL, OXT_FLAG_EXACT_TIME]),
            ..self.describe(OXT_KIND_SEQUENCE, loop_type)
        };
        let (engine, sequence) = (self.engine, self.add(&desc));
        for (index, child_loop_type) in LOOP_TYPES.into_iter().enumerate() {
            let child = if depth > 0 && index.is_multiple_of(2) {
                self.sequence(child_loop_type, depth - 1)
            } else {
                let (loops, duration) = (2, self.random.between(0.02, 0.1));
                let desc = self.tweener(OXT_VALUE_VEC3, child_loop_type);
                self.add(&OxtTweenDesc { loops, duration, delay: 0.0, ..desc })
            };
            let time = self.random.between(0.0, 0.5);
            ok(match index {
                0 => oxt_sequence_append(engine, sequence, child),
                1 => oxt_sequence_prepend(engine, sequence, child),
                2 => oxt_sequence_join(engine, sequence, child),
                _ => oxt_sequence_insert(engine, sequence, time, child),
            });
            ok(unsafe {
                oxt_sequence_insert_callback(engine, sequence, time, Some(observe), self.observer, None)
            });
        }
        ok(oxt_sequence_append_interval(engine, sequence, 0.05));
        sequence
    }
}
