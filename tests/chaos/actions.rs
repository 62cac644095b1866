//! The random calls that a scene makes.

use std::cell::Cell;
use std::ptr::{null, null_mut};
use std::rc::Rc;

use crate::stage::{Actor, Stage, Wiring, ease, get, on_event, release, set};
use crate::support::*;

const EXTREMES: [f32; 12] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e9, 5e4, -1.0, 0.0, -0.0, 1e-7, 1e-40];

impl Stage<'_> {
    fn goes_wild(&self) -> bool {
        self.script.wild && self.dice.one_in(48)
    }

    pub fn number(&self, low: f32, high: f32) -> f32 {
        if self.goes_wild() { self.dice.pick(&EXTREMES) } else { self.dice.between(low, high) }
    }

    /// An enum's number, below `count` unless the scene is wild.
    pub fn choice(&self, count: usize) -> u32 {
        if self.goes_wild() {
            self.dice.pick(&[count as u32, 255, 256, u32::MAX])
        } else {
            self.dice.below(count) as u32
        }
    }

    pub fn any_value(&self, value_type: OxtValueType) -> OxtValue {
        let components = [0, 1, 2, 3, 4, 4, 4].get(value_type as usize).copied().unwrap_or(0);
        let mut value = floats(&[(); 4].map(|()| self.number(-32.0, 32.0))[..components]);
        let number = self.number(-1000.0, 1000.0);
        match value_type {
            OXT_VALUE_DOUBLE => value.as_double = number.into(),
            OXT_VALUE_INT32 | OXT_VALUE_UINT32 => value.as_int32 = number as i32,
            OXT_VALUE_INT64 | OXT_VALUE_UINT64 => value.as_int64 = (number * 1e13) as i64,
            _ => {}
        }
        value
    }

    fn loops(&self) -> i32 {
        if self.goes_wild() { i32::MAX } else { self.dice.pick(&[1, 1, 2, 3, 5, -1, -1]) }
    }

    pub fn populate(&self) {
        // Stretches of plain tweens fill whole blocks, which have a path of their own.
        let mut plainness = 0;
        while self.count() < self.script.cast {
            if self.count().is_multiple_of(40) {
                plainness = self.dice.below(4);
            }
            if self.script.ensembles && !self.dice.one_in(4) {
                self.create_ensemble(0)
            } else if plainness == 1 && self.dice.one_in(3) {
                self.create_relay()
            } else if plainness == 0 && self.dice.one_in(6) {
                self.create_sequence(0)
            } else {
                self.create_tweener(plainness)
            };
        }
    }

    pub fn update(&self) {
        let delta = if self.dice.one_in(16) {
            self.number(0.0, 4.0)
        } else {
            self.dice.pick(&[0.016, 0.031_25, 0.05, 0.125])
        };
        let channel = if self.dice.one_in(8) { self.choice(2) } else { 0 };
        self.note_status(oxt_update(self.engine, channel, delta, self.number(0.0, 0.125)));
    }

    fn common_settings(&self, kind: OxtKind, plainness: usize) -> OxtTweenDesc {
        let mut desc = OxtTweenDesc {
            kind,
            time_scale: 1.0,
            overshoot: 1.70158,
            axes: OXT_AXIS_ALL,
            flags: OXT_FLAG_AUTO_KILL,
            ..sized()
        };
        desc.duration = if self.dice.one_in(24) { 0.0 } else { self.number(0.0, 2.0) + plainness as f32 };
        if plainness == 3 {
            return desc;
        }
        (desc.loops, desc.loop_type) = (self.loops(), self.choice(if plainness == 2 { 2 } else { 4 }));
        desc.ease = if kind == OXT_KIND_SEQUENCE && !self.dice.one_in(4) {
            1
        } else {
            self.choice(if plainness > 0 { 32 } else { 36 })
        };
        desc.flags |= if self.dice.one_in(3) { OXT_FLAG_DOTWEEN } else { 0 };
        if plainness == 2 {
            return desc;
        }
        (desc.id, desc.target, desc.channel) =
            (self.dice.below(60) as u64, self.dice.below(60) as u64, self.dice.one_in(12).into());
        let rare = [
            OXT_FLAG_AUTO_KILL,
            OXT_FLAG_RELATIVE,
            OXT_FLAG_INVERTED,
            OXT_FLAG_SNAP,
            OXT_FLAG_INDEPENDENT,
            OXT_FLAG_STRICT_KILL,
        ];
        let rarer = [
            OXT_FLAG_PAUSED,
            OXT_FLAG_FROM,
            OXT_FLAG_SPEED_BASED,
            OXT_FLAG_COALESCE_STEPS,
            OXT_FLAG_DELAY_ONCE,
        ];
        desc.flags ^= (0..3)
            .map(|_| self.dice.below(24))
            .filter_map(|bit| rare.iter().chain(&rarer).nth(bit))
            .fold(0, |all, flag| all | flag);
        match self.dice.below(12) {
            0 | 1 => desc.delay = self.number(-0.25, 0.75),
            2 => desc.time_scale = self.number(-0.5, 3.5),
            3 if kind == OXT_KIND_TWEENER => desc.loop_pause = self.number(0.0, 0.5),
            4 => (desc.overshoot, desc.period) = (self.number(0.0, 8.0), self.number(-1.0, 1.0)),
            _ => {}
        }
        desc
    }

    fn any_shape(&self, points: &[f32; 24], durations: &[f32; 6]) -> (OxtValueType, OxtShape) {
        let kind = self.dice.below(11) as u32;
        let shape = OxtShape {
            mode: self.choice(if kind == OXT_SHAPE_PATH { 3 } else { 4 }),
            seed: self.dice.below(256) as u64,
            vibrato: self.number(0.0, 16.0),
            closed: self.choice(2),
            jumps: self.choice(4),
            frequency: self.number(0.25, 4.25),
            damping_ratio: self.dice.pick(&[0.2, 1.0, 1.0001, 2.5]),
            tolerance: self.number(0.01, 0.5),
            points: points.as_ptr(),
            durations: durations.as_ptr(),
            point_count: self.dice.pick(&[1, 3, 6]),
            ..shape(kind)
        };
        (
            if kind == OXT_SHAPE_ROTATION {
                OXT_VALUE_QUAT
            } else {
                self.dice.pick(&[OXT_VALUE_VEC2, OXT_VALUE_VEC3])
            },
            shape,
        )
    }

    /// The plainer, the fewer of its settings are drawn.
    fn create_tweener(&self, plainness: usize) -> OxtTween {
        let mut desc = self.common_settings(OXT_KIND_TWEENER, plainness);
        desc.value_type = [self.dice.below(12) as u32, 1 + self.dice.below(5) as u32, 1, 1][plainness];
        let (points, durations, shape);
        if plainness == 0 && self.dice.one_in(3) {
            (points, durations) =
                ([(); 24].map(|()| self.dice.between(-8.0, 8.0)), [(); 6].map(|()| self.number(0.0, 0.5)));
            (desc.value_type, shape) = self.any_shape(&points, &durations);
            desc.shape = &shape;
            let follows = matches!(shape.kind, OXT_SHAPE_DAMPED_FOLLOWER | OXT_SHAPE_SPRING_FOLLOWER);
            desc.loops = if follows { 1 } else { desc.loops };
            if follows && self.script.meddles && self.dice.one_in(3) {
                desc.value_type = OXT_VALUE_QUAT;
            }
        } else {
            desc.flags |= if self.dice.one_in(6) { OXT_FLAG_HAS_START } else { 0 };
        }
        if plainness < 2 && self.dice.one_in(6) {
            desc.axes = self.choice(16);
        }
        if self.dice.one_in(6) && plainness == 0 && self.script.additive {
            desc.flags |= OXT_FLAG_ADDITIVE;
        }
        (desc.start, desc.end) = (self.any_value(desc.value_type), self.any_value(desc.value_type));
        let is_rotation = desc.value_type == OXT_VALUE_QUAT && !desc.shape.is_null();
        let first_value = if is_rotation { floats(&[0.0, 0.0, 0.0, 1.0]) } else { desc.start };
        if is_rotation {
            desc.start = floats(&[]);
        }
        self.create(desc, first_value, plainness < 2)
    }

    fn create_sequence(&self, depth: usize) -> OxtTween {
        let index = self.count();
        let sequence = self.create(self.common_settings(OXT_KIND_SEQUENCE, 0), floats(&[]), true);
        for _ in 0..self.dice.pick(&[0, 2, 3, 5, 5, 20 / (1 + 4 * depth)]) {
            let child = match self.dice.below(8) {
                0 if depth < 3 => Some(self.create_sequence(depth + 1)),
                1 | 2 => None,
                other => Some(self.create_tweener(other % 3)),
            };
            self.add(index, sequence, child);
        }
        sequence
    }

    /// A sequence whose children play together for long enough that the kernel takes it.
    fn create_ensemble(&self, depth: usize) -> OxtTween {
        let sequence = self.create(self.common_settings(OXT_KIND_SEQUENCE, 0), floats(&[]), true);
        for _ in 0..1 + self.dice.below(3) {
            let nests = depth < 2 && self.dice.one_in(4);
            let child =
                if nests { self.create_ensemble(depth + 1) } else { self.create_tweener(self.dice.below(3)) };
            if self.dice.one_in(4) {
                self.set_curve(self.count() - 1, self.actor(self.count() - 1).handle.get());
            }
            oxt_tween_set_loops(self.engine, child, self.dice.pick(&[1, 1, 2, 3]), self.choice(4));
            oxt_sequence_insert(self.engine, sequence, self.dice.pick(&[0.0, 0.0, 0.0, 0.3]), child);
        }
        if depth == 0 && self.dice.one_in(3) {
            oxt_tween_goto(self.engine, sequence, 9.0, OXT_OPTION_CALLBACKS);
            oxt_tween_play_backwards(self.engine, sequence);
        }
        sequence
    }

    /// A sequence that plays one tween at a time.
    fn create_relay(&self) -> OxtTween {
        let desc = OxtTweenDesc { ease: OXT_EASE_LINEAR, ..self.common_settings(OXT_KIND_SEQUENCE, 1) };
        let sequence = self.create(desc, floats(&[]), true);
        for _ in 0..3 {
            let child = self.create_tweener(self.dice.below(3));
            oxt_tween_set_loops(self.engine, child, 1, OXT_LOOP_RESTART);
            oxt_sequence_append(self.engine, sequence, child);
            oxt_sequence_append_interval(self.engine, sequence, self.dice.pick(&[0.0, 0.3]));
        }
        sequence
    }

    fn add(&self, index: usize, sequence: OxtTween, child: Option<OxtTween>) {
        let (engine, time) = (self.engine, self.number(0.0, 2.0));
        self.note_status(match (self.dice.below(4), child) {
            (0, Some(child)) => oxt_sequence_append(engine, sequence, child),
            (1, Some(child)) => oxt_sequence_join(engine, sequence, child),
            (2, Some(child)) => oxt_sequence_prepend(engine, sequence, child),
            (_, Some(child)) => oxt_sequence_insert(engine, sequence, time, child),
            (0, None) => oxt_sequence_append_interval(engine, sequence, time),
            (1, None) => oxt_sequence_prepend_interval(engine, sequence, time),
            _ if self.actor(index).wiring == Wiring::Runs => unsafe {
                oxt_sequence_insert_callback(engine, sequence, time, None, null_mut(), None)
            },
            _ => self.lend(index, |data| unsafe {
                oxt_sequence_insert_callback(engine, sequence, time, Some(on_event), data, Some(release))
            }),
        });
    }

    fn create(&self, mut desc: OxtTweenDesc, first_value: OxtValue, listens: bool) -> OxtTween {
        let index = self.count();
        let clip = if self.script.meddles { self.meddle_with(&mut desc) } else { 0 };
        let rival = self.rival(&desc);
        let wiring = match self.wiring {
            Wiring::Mixed => [Wiring::Runs, Wiring::Pointer, Wiring::Accessor]
                [(index / 24 + usize::from(index.is_multiple_of(50))) % 3],
            wiring => wiring,
        };
        let (handle, events, killed, released) = Default::default();
        let actor = Rc::new(Actor {
            handle,
            value_type: desc.value_type,
            wiring,
            value: rival
                .as_ref()
                .map_or_else(|| Rc::new(Cell::new(first_value)), |rival| rival.value.clone()),
            value_key: rival.map_or(index as u64 + 1, |rival| rival.value_key),
            events,
            killed,
            released,
            view: (index % 11 == 3).then(|| Cell::new(unsafe { std::mem::zeroed() })),
        });
        self.actors.borrow_mut().push(actor.clone());
        desc.tag = index as u64;
        desc.value_key = if self.wiring == Wiring::Pointer { 0 } else { actor.value_key };
        let create =
            |desc: &OxtTweenDesc| unsafe { oxt_tween_create(self.engine, desc, actor.handle.as_ptr()) };
        self.note_status(match wiring {
            Wiring::Runs => create(&OxtTweenDesc { flags: desc.flags | OXT_FLAG_RUNS, ..desc }),
            Wiring::Pointer if desc.value_type != OXT_VALUE_NONE => {
                create(&OxtTweenDesc { pointer: actor.value.as_ptr().cast(), ..desc })
            }
            Wiring::Accessor if desc.value_type != OXT_VALUE_NONE => self.lend(index, |accessor_data| {
                create(&OxtTweenDesc {
                    getter: Some(get),
                    setter: Some(set),
                    accessor_data,
                    accessor_release: Some(release),
                    ..desc
                })
            }),
            _ => create(&desc),
        });
        if clip != 0 {
            self.note_status(oxt_clip_destroy(self.engine, clip));
        }
        if let Some(view) = &actor.view {
            unsafe { oxt_tween_bind_view(self.engine, actor.handle.get(), view.as_ptr()) };
        }
        // Every actor hears its OnKill, which is the last chance to read its value.
        let others = if listens {
            self.dice.below(256) as u32 & self.dice.pick(&[0, 0x24, 0xFF]) | OXT_EVENT_WAYPOINT
        } else {
            0
        };
        let visits = if listens && index % 13 == 5 { OXT_EVENT_VISIT } else { 0 };
        self.listen(index, OXT_EVENT_KILL | others | visits, true);
        actor.handle.get()
    }

    fn listen(&self, index: usize, events: OxtEvents, on: bool) {
        let actor = self.actor(index);
        let (tween, old) = (actor.handle.get(), actor.events.get());
        let new = if on { old | events } else { old & !events };
        let status = match actor.wiring {
            Wiring::Runs => oxt_tween_set_run_events(self.engine, tween, new),
            _ if !on => unsafe { oxt_tween_set_callback(self.engine, tween, events, None, null_mut(), None) },
            _ => self.lend(index, |data| unsafe {
                oxt_tween_set_callback(self.engine, tween, events, Some(on_event), data, Some(release))
            }),
        };
        actor.events.set(if status == OXT_OK { new } else { old });
        self.note_status(status);
    }

    /// Does something to the actor at `near`, or to a neighbour.
    pub fn act(&self, near: usize) {
        if self.count() == 0 {
            self.create_tweener(0);
            return;
        }
        let index =
            (near + 3 * self.count() + self.dice.pick(&[3, 3, 3, 4, 4, 5, 2, 0, 19, 40]) - 3) % self.count();
        let handle = self.actor(index).handle.get();
        let tween = if self.goes_wild() {
            self.dice.pick(&[0, 1, u64::MAX, self.engine, handle ^ 1 << 63, handle ^ 0xFF_0000])
        } else {
            handle
        };
        if self.script.meddles && self.dice.one_in(3) {
            return self.note_status(self.meddle(index, tween));
        }
        let status = match self.dice.below(16) {
            0..=5 => self.command(tween),
            6..=8 => self.change(index, tween),
            9 | 10 => return self.inspect(index),
            11 => {
                return self.listen(
                    index,
                    self.dice.pick(&[0x04, 0x04, 0x10, 0x20, 0x7F]),
                    self.dice.below(3) > 0,
                );
            }
            12 => oxt_tween_is_alive(self.engine, self.create_tweener(self.dice.below(3))),
            13 if self.dice.one_in(3) => oxt_tween_is_alive(self.engine, self.create_sequence(1)),
            13 => {
                return self.add(
                    index,
                    handle,
                    Some(self.actor(self.dice.below(256) % self.count()).handle.get()),
                );
            }
            14 => self.command_group(tween),
            _ => self.disturb_engine(),
        };
        self.note_status(status);
    }

    fn command(&self, tween: OxtTween) -> OxtStatus {
        let (engine, option) = (self.engine, |option| if self.dice.one_in(2) { option } else { 0 });
        match self.dice.below(16) {
            0 => oxt_tween_play(engine, tween),
            1 => oxt_tween_pause(engine, tween),
            2 => oxt_tween_toggle_pause(engine, tween),
            3 => oxt_tween_flip(engine, tween),
            4 => oxt_tween_play_forward(engine, tween),
            5 => oxt_tween_play_backwards(engine, tween),
            6 => oxt_tween_restart(engine, tween, option(OXT_OPTION_SKIP_DELAY)),
            7 => oxt_tween_restart_with_delay(engine, tween, self.number(0.0, 0.5), 0),
            8 => oxt_tween_rewind(engine, tween, option(OXT_OPTION_SKIP_DELAY)),
            9 => oxt_tween_smooth_rewind(engine, tween),
            10 | 11 => oxt_tween_goto(
                engine,
                tween,
                self.number(0.0, 4.0),
                option(OXT_OPTION_PLAY) | option(OXT_OPTION_CALLBACKS),
            ),
            12 => oxt_tween_complete(engine, tween, option(OXT_OPTION_CALLBACKS)),
            13 => oxt_tween_kill(engine, tween, option(OXT_OPTION_COMPLETE)),
            14 => oxt_tween_update(engine, tween, self.number(0.0, 0.5), 0.125),
            _ if self.dice.one_in(2) => oxt_tween_finish_loop(engine, tween),
            _ => oxt_tween_prepare(engine, tween),
        }
    }

    fn change(&self, index: usize, tween: OxtTween) -> OxtStatus {
        let (engine, value) = (self.engine, self.any_value(self.actor(index).value_type));
        let mut point = [0.0; 4];
        unsafe {
            match self.dice.below(18) {
                0 => oxt_tween_set_ease(engine, tween, self.choice(36)),
                1 => oxt_tween_set_time_scale(engine, tween, self.number(-1.0, 3.0)),
                2 => oxt_tween_set_channel(engine, tween, self.choice(2)),
                3 => oxt_tween_set_loops(engine, tween, self.loops(), self.choice(4)),
                4 => oxt_tween_set_delay(engine, tween, self.number(0.0, 0.5)),
                5 => oxt_tween_set_id(engine, tween, self.dice.below(60) as u64),
                6 => oxt_tween_set_axes(engine, tween, self.choice(16)),
                7 => oxt_tween_set_flag(engine, tween, 1 << self.dice.below(14), self.choice(2)),
                8 => oxt_tween_from(engine, tween, self.choice(4) << 4),
                9 => oxt_tween_from_value(engine, tween, &value, self.choice(2) << 4),
                10 => oxt_tween_change_ends(engine, tween, null(), &value, null(), self.choice(2) << 6),
                11 => oxt_tween_change_ends(engine, tween, &value, null(), &self.number(0.0, 2.0), 0),
                12 => oxt_follower_set_target(engine, tween, &value),
                13 => oxt_follower_set_velocity(engine, tween, &value),
                14 if self.dice.one_in(2) => {
                    oxt_path_get_heading(engine, tween, self.number(0.0, 1.0), point.as_mut_ptr())
                }
                14 => oxt_path_goto_waypoint(engine, tween, self.choice(8), OXT_OPTION_PLAY),
                15 if self.script.wild => oxt_tween_set_shape(
                    engine,
                    tween,
                    &self.any_shape(&[self.number(0.0, 4.0); 24], &[0.25; 6]).1,
                ),
                17 => {
                    let start = self.any_value(self.actor(index).value_type);
                    oxt_tween_change_ends_many(engine, &OxtNewEnds { tween, start, end: value }, 1)
                }
                _ => self.set_curve(index, tween),
            }
        }
    }

    fn set_curve(&self, index: usize, tween: OxtTween) -> OxtStatus {
        let key = |time| {
            let [value, in_tangent, out_tangent, in_weight, out_weight] =
                [(); 5].map(|()| self.number(0.0, 1.0));
            OxtKeyframe {
                time,
                value,
                in_tangent,
                out_tangent,
                in_weight,
                out_weight,
                weighted: self.choice(4),
            }
        };
        let keys = [key(0.0), key(self.number(0.0, 1.0)), key(1.0)];
        let control_points = [(); 4].map(|()| self.number(0.0, 1.0));
        let curve =
            OxtCurve { kind: self.choice(5), control_points, count: 3, keys: keys.as_ptr(), ..sized() };
        let set = |curve: &OxtCurve| unsafe { oxt_tween_set_curve(self.engine, tween, curve) };
        // A made-up handle may be another actor's, whose calls would then be logged under this one.
        if curve.kind != OXT_CURVE_FUNCTION || tween != self.actor(index).handle.get() {
            return set(&curve);
        }
        self.lend(index, |user_data| {
            set(&OxtCurve { function: Some(ease), user_data, release: Some(release), ..curve })
        })
    }

    fn command_group(&self, tween: OxtTween) -> OxtStatus {
        let kind = if self.script.wild { self.choice(7) } else { 1 + self.choice(5) };
        let (id, target) = (self.dice.below(60) as u64, self.dice.below(60) as u64);
        let filter = OxtFilter { kind, id, target, count: 1, tweens: &tween, ..sized() };
        let options = if self.script.wild && self.dice.one_in(3) { 1 << self.dice.below(4) } else { 0 };
        let mut count = 0;
        let status = unsafe {
            oxt_group_command(
                self.engine,
                &filter,
                self.choice(15),
                self.number(0.0, 2.0),
                options,
                &mut count,
            )
        };
        self.note("count", 0, count.into());
        status
    }

    fn disturb_engine(&self) -> OxtStatus {
        match self.dice.below(8) {
            0 if self.script.wild && self.dice.one_in(4) => self.destroy(),
            1 => {
                return oxt_engine_set_time_scale(
                    self.engine,
                    if self.dice.one_in(4) { self.number(-1.0, 3.0) } else { 1.0 },
                );
            }
            2 if self.script.wild => self.update(),
            // Enough holes for the table to be compacted, perhaps in the middle of an update.
            3 => {
                let desc = OxtTweenDesc { axes: OXT_AXIS_ALL, flags: OXT_FLAG_STRICT_KILL, ..sized() };
                for _ in 0..self.dice.below(128) {
                    let mut tween = 0;
                    unsafe { oxt_tween_create(self.engine, &desc, &mut tween) };
                    oxt_tween_kill(self.engine, tween, 0);
                }
            }
            _ => {}
        }
        OXT_OK
    }
}
