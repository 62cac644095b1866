//! The host of a random scene: it logs all that the engine does, and checks the ABI's promises.

use std::cell::{Cell, RefCell};
use std::ffi::{c_char, c_void};
use std::rc::Rc;

use glam::Quat;

use crate::dice::Dice;
use crate::support::*;

/// How a tween's values, and with runs its events, reach the host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wiring {
    Read,
    Pointer,
    Accessor,
    Runs,
    /// The last three, in stretches.
    Mixed,
}

#[derive(Clone, Copy)]
pub struct Script {
    /// The tweens created at first.
    pub cast: usize,
    pub frames: usize,
    /// One callback in this many does something.
    pub calm: usize,
    pub setters_react: bool,
    pub additive: bool,
    /// Whether most of the cast is long sequences, whose children play together.
    pub ensembles: bool,
    /// Whether tweens share values and clips, overwrite, have moving ends and exact time, and are rolled back.
    pub meddles: bool,
    /// Whether bad input, huge times, reacting getters and destroying the engine are allowed.
    pub wild: bool,
}

/// What happened, to which actor, and some bits that go with it.
pub type Entry = (&'static str, usize, u64);

/// The log's length at which the engine is destroyed, since a scene can ask for any amount of work.
const LONGEST_WILD_LOG: usize = 20_000;

/// A tween, whose tag is its index.
pub struct Actor {
    pub handle: Cell<OxtTween>,
    pub value_type: OxtValueType,
    pub wiring: Wiring,
    /// Actors with the same key share it.
    pub value: Rc<Cell<OxtValue>>,
    pub value_key: u64,
    pub events: Cell<OxtEvents>,
    pub killed: Cell<bool>,
    pub released: Cell<bool>,
    /// Bound for some actors.
    pub view: Option<Cell<OxtTweenView>>,
}

/// A piece of user data.
pub struct Ticket {
    stage: *const c_void,
    actor: usize,
    /// Whether the engine has it, or may be about to take it.
    lent: Cell<bool>,
}

pub struct Stage<'a> {
    pub engine: OxtEngine,
    pub dice: Dice<'a>,
    pub script: Script,
    pub wiring: Wiring,
    pub actors: RefCell<Vec<Rc<Actor>>>,
    pub destroyed: Cell<bool>,
    tickets: RefCell<Vec<Rc<Ticket>>>,
    pub log: RefCell<Vec<Entry>>,
    /// While it is, releasing user data does nothing more.
    pub is_restoring: Cell<bool>,
    pub has_snapshot: Cell<bool>,
    /// Calls back in progress; none may be under way when user data is released.
    callbacks: Cell<usize>,
}

pub fn perform(dice: Dice, script: Script, backend: OxtBackend, wiring: Wiring) -> Vec<Entry> {
    let (actors, tickets, log, destroyed, callbacks, is_restoring, has_snapshot) = Default::default();
    let stage = Stage {
        engine: new_engine(backend),
        dice,
        script,
        wiring,
        actors,
        tickets,
        log,
        destroyed,
        callbacks,
        is_restoring,
        has_snapshot,
    };
    stage.lend(0, |data| unsafe { oxt_engine_set_run_host(stage.engine, Some(on_run), data, Some(release)) });
    stage.lend(0, |data| unsafe { oxt_engine_set_log(stage.engine, Some(on_log), data, Some(release)) });
    stage.populate();
    for frame in 0..script.frames {
        if script.meddles && frame % 12 == 5 {
            stage.play_twice(|| (0..2).for_each(|_| stage.frame()))
        } else {
            stage.frame()
        }
    }
    stage.finish();
    stage.log.take()
}

pub fn assert_same(reference: &[Entry], log: &[Entry], scene: &str) {
    if let Some(index) =
        (0..reference.len().max(log.len())).find(|&index| reference.get(index) != log.get(index))
    {
        let around = |log: &[Entry]| {
            format!("{:x?}", log.iter().skip(index.saturating_sub(6)).take(9).collect::<Vec<_>>())
        };
        panic!("{scene} differs at entry {index}:\n{}\n{}", around(reference), around(log));
    }
}

/// Plays whatever calls `bytes` spell, on the scalar back end and on the fastest.
pub fn fuzz(bytes: &[u8]) {
    let play = |backend| {
        let dice = Dice::new(bytes);
        let script = Script {
            cast: dice.below(40),
            frames: 24,
            calm: 2 + dice.below(12),
            setters_react: true,
            additive: true,
            ensembles: false,
            meddles: bytes.first().is_some_and(|&byte| byte >= 64),
            wild: true,
        };
        let wiring = dice.pick(&[Wiring::Mixed, Wiring::Runs, Wiring::Pointer, Wiring::Accessor]);
        perform(dice, script, backend, wiring)
    };
    assert_same(&play(OXT_BACKEND_SCALAR), &play(OXT_BACKEND_AUTO), "the input");
}

impl Stage<'_> {
    fn frame(&self) {
        self.update();
        self.audit();
        while self.dice.one_in(2) {
            self.act(self.dice.below(256) * 2);
            self.audit();
        }
        (0..self.count()).for_each(|actor| self.inspect(actor));
    }

    pub fn count(&self) -> usize {
        self.actors.borrow().len()
    }

    pub fn actor(&self, index: usize) -> Rc<Actor> {
        self.actors.borrow()[index].clone()
    }

    pub fn note(&self, what: &'static str, actor: usize, bits: u64) {
        self.log.borrow_mut().push((what, actor, bits));
    }

    pub fn note_status(&self, status: OxtStatus) {
        assert_ne!(status, OXT_ERROR_FAILED, "{}", last_error());
        self.note("status", 0, status.into());
    }

    /// Makes a call that hands over one piece of user data.
    pub fn lend(&self, actor: usize, call: impl FnOnce(*mut c_void) -> OxtStatus) -> OxtStatus {
        let ticket = Rc::new(Ticket { stage: std::ptr::from_ref(self).cast(), actor, lent: Cell::new(true) });
        self.tickets.borrow_mut().push(ticket.clone());
        let status = call(Rc::as_ptr(&ticket).cast_mut().cast());
        if status != OXT_OK {
            assert!(ticket.lent.replace(false), "refused user data was released");
        }
        status
    }

    /// Checks that the engine's records, rows and masks agree.
    pub fn audit(&self) {
        assert_eq!(diagnostics::audit(self.engine).is_ok(), !self.destroyed.get());
    }

    pub fn destroy(&self) {
        let was_destroyed = self.destroyed.replace(true);
        assert_eq!(oxt_engine_destroy(self.engine), if was_destroyed { OXT_ERROR_NO_ENGINE } else { OXT_OK });
    }

    fn bits(actor: &Actor, value: OxtValue) -> u64 {
        // NaNs differ in their bits between CPUs and instructions.
        let is_float = actor.value_type <= OXT_VALUE_QUAT;
        let word = |float: f32| if is_float && float.is_nan() { 1 } else { u64::from(float.to_bits()) };
        if actor.value_type == OXT_VALUE_DOUBLE && unsafe { value.as_double }.is_nan() {
            return 1;
        }
        unsafe { value.as_floats }.iter().fold(0, |hash: u64, &float| hash.rotate_left(23) ^ word(float))
    }

    /// Logs an actor's target. It calls the engine only if the value is nowhere else.
    fn glance(&self, index: usize) {
        let actor = self.actor(index % self.count());
        if actor.wiring == Wiring::Read && !actor.killed.get() {
            value(self.engine, actor.handle.get()).inspect(|value| actor.value.set(floats(value)));
        }
        self.note("value", index, Self::bits(&actor, actor.value.get()));
    }

    /// Logs and checks what the engine says of an actor.
    pub fn inspect(&self, index: usize) {
        self.glance(index);
        let state = state(self.engine, self.actor(index).handle.get());
        self.check_view(index, state);
        let Some(state) = state else { return };
        assert!(!self.actor(index).killed.get() && !self.destroyed.get());
        assert!(state.position >= 0.0 && state.position <= state.duration && state.duration.is_finite());
        assert!(state.loops < 0 || state.completed_loops <= state.loops as u64 || state.loops == i64::MAX);
        assert!(state.elapsed_delay.is_finite());
        self.note(
            "time",
            index,
            u64::from(state.position.to_bits()) << 32 | u64::from(state.elapsed_delay.to_bits()),
        );
        self.note("state", index, state.completed_loops << 8 | u64::from(state.state));
    }

    fn check_view(&self, index: usize, state: Option<OxtTweenState>) {
        let Some(view) = self.actor(index).view.as_ref().map(Cell::get).filter(|_| !self.destroyed.get())
        else {
            return;
        };
        let (times, loops) =
            ([view.position, view.elapsed, view.duration, view.total_duration], view.completed_loops);
        let expected = state.map_or((0, 0, [0.0; 4], 0), |state| {
            (
                1,
                state.state,
                [state.position, state.elapsed, state.duration, state.total_duration],
                state.completed_loops,
            )
        });
        let bits = view.state & !OXT_STATE_REWINDS_QUIETLY;
        assert_eq!((view.is_alive, bits, times, loops), expected, "the view of actor {index}");
    }

    /// Logs what a view promises in every callback, without calling the engine.
    fn glance_at_view(&self, index: usize, with_time: bool) {
        if let Some(view) = self.actor(index % self.count()).view.as_ref().map(Cell::get) {
            let position = if with_time { view.position.to_bits() } else { 0 };
            let bits = view.state & !OXT_STATE_REWINDS_QUIETLY;
            self.note("view", index, u64::from(position) << 32 | u64::from(bits << 1 | view.is_alive));
        }
    }

    fn called(&self, what: &'static str, index: usize, bits: u64, reacts: bool) {
        assert!(!self.destroyed.get(), "{what} came after the engine was destroyed");
        assert!(!self.actor(index).killed.get(), "{what} came after OnKill");
        self.callbacks.set(self.callbacks.get() + 1);
        if reacts {
            self.note(what, index, bits);
            [0, 1, 17].iter().for_each(|ahead| self.glance(index + ahead));
            self.glance_at_view(index, what != "event" || bits as u32 & 0xFFFF != OXT_EVENT_VISIT);
            self.glance_at_view(index + 1, false);
            self.actor(index).killed.set(what == "event" && bits as u16 == OXT_EVENT_KILL as u16);
            while self.dice.one_in(self.script.calm) {
                self.act(index);
                // Often enough to catch a fault, and seldom enough to stay quick.
                if self.log.borrow().len().is_multiple_of(32) {
                    self.audit();
                }
            }
        }
        if self.script.wild && self.log.borrow().len() > LONGEST_WILD_LOG {
            self.destroy();
        }
        self.callbacks.set(self.callbacks.get() - 1);
    }

    fn hear(&self, index: usize, event: OxtEvents, detail: u64) {
        self.called("event", index, detail << 16 | u64::from(event), true);
    }

    fn finish(&self) {
        while !self.dice.is_spent() {
            self.dice.below(1);
        }
        if !self.destroyed.get() {
            ok(group(self.engine, None, OXT_COMMAND_KILL, 0));
        }
        if !self.destroyed.get() {
            let mut engine = sized::<OxtEngineState>();
            ok(unsafe { oxt_engine_get_state(self.engine, &mut engine) });
            assert_eq!(engine.tween_count, 0);
            for actor in self.actors.borrow().iter().filter(|actor| actor.handle.get() != 0) {
                assert!(actor.killed.get() || actor.events.get() & OXT_EVENT_KILL == 0, "OnKill never came");
                assert_eq!(actor.released.get(), actor.wiring == Wiring::Runs);
            }
        }
        self.destroy();
        assert!(
            self.tickets.borrow().iter().all(|ticket| !ticket.lent.get()),
            "user data was never released"
        );
    }
}

unsafe fn redeem<'a>(data: *mut c_void) -> (&'a Stage<'a>, usize) {
    let ticket = unsafe { &*data.cast::<Ticket>() };
    assert!(ticket.lent.get(), "user data was used after its release");
    (unsafe { &*ticket.stage.cast() }, ticket.actor)
}

pub unsafe extern "C" fn release(data: *mut c_void) {
    let (stage, actor) = unsafe { redeem(data) };
    unsafe { &*data.cast::<Ticket>() }.lent.set(false);
    assert_eq!(stage.callbacks.get(), 0, "user data was released under a callback");
    if stage.script.wild && !stage.is_restoring.get() && stage.count() > 0 && stage.dice.one_in(8) {
        stage.act(actor);
    }
}

pub unsafe extern "C" fn on_event(
    data: *mut c_void,
    _: OxtEngine,
    _: OxtTween,
    event: OxtEvents,
    detail: u64,
) {
    let (stage, actor) = unsafe { redeem(data) };
    stage.hear(actor, event, detail);
}

pub unsafe extern "C" fn get(data: *mut c_void, value: *mut OxtValue) {
    let (stage, actor) = unsafe { redeem(data) };
    unsafe { *value = stage.actor(actor).value.get() };
    stage.called("get", actor, 0, stage.script.wild);
}

pub unsafe extern "C" fn set(data: *mut c_void, value: *const OxtValue) {
    let (stage, actor) = unsafe { redeem(data) };
    stage.actor(actor).value.set(unsafe { *value });
    stage.called("set", actor, 0, stage.script.setters_react);
}

pub unsafe extern "C" fn ease(data: *mut c_void, time: f32, duration: f32, overshoot: f32, _: f32) -> f32 {
    let (stage, actor) = unsafe { redeem(data) };
    stage.called("ease", actor, time.to_bits().into(), true);
    if stage.script.wild && stage.dice.one_in(8) {
        stage.number(0.0, 1.0)
    } else {
        (time / duration).powi(2) * overshoot
    }
}

unsafe extern "C" fn on_log(data: *mut c_void, _: OxtTween, _: *const c_char) {
    unsafe { redeem(data) }.0.note("log", 0, 0);
}

unsafe extern "C" fn on_run(data: *mut c_void, run: *mut OxtRun) {
    unsafe {
        let (stage, _) = redeem(data);
        while (*run).cursor < (*run).count {
            let item = (*run).items.add((*run).cursor as usize);
            let (index, actor) = ((*item).tag as usize, stage.actor((*item).tag as usize));
            assert!(!actor.released.get(), "a tag was sent after its release");
            match (*item).op {
                OXT_RUN_RELEASE => actor.released.set(true),
                OXT_RUN_EVENT => stage.hear(index, (*item).which.into(), (*item).value.as_uint64),
                OXT_RUN_READ => {
                    (*item).value = actor.value.get();
                    stage.called("get", index, 0, stage.script.wild);
                }
                _ => {
                    assert_eq!(u32::from((*item).value_type), actor.value_type);
                    actor.value.set(apply(&*item, actor.value.get()));
                    stage.called("set", index, 0, stage.script.setters_react);
                }
            }
            (*run).cursor += 1;
        }
    }
}

/// A run's write, as the header describes it.
unsafe fn apply(item: &OxtRunItem, mut target: OxtValue) -> OxtValue {
    let (given, adds) = (item.value, item.op == OXT_RUN_ADD);
    unsafe {
        let (turn, rotation) = (Quat::from_array(given.as_floats), Quat::from_array(target.as_floats));
        match (item.op, u32::from(item.value_type)) {
            (OXT_RUN_ROTATE_WORLD, _) => target.as_floats = (turn * rotation).to_array(),
            (OXT_RUN_ROTATE_LOCAL, _) => target.as_floats = (rotation * turn).to_array(),
            (_, OXT_VALUE_DOUBLE) if adds => target.as_double += given.as_double,
            (_, OXT_VALUE_INT32 | OXT_VALUE_UINT32) if adds => {
                target.as_uint32 = target.as_uint32.wrapping_add(given.as_uint32)
            }
            (_, OXT_VALUE_INT64 | OXT_VALUE_UINT64) if adds => {
                target.as_uint64 = target.as_uint64.wrapping_add(given.as_uint64)
            }
            (_, OXT_VALUE_DOUBLE..) => target = given,
            _ => {
                for axis in (0..4).filter(|axis| item.which >> axis & 1 != 0) {
                    target.as_floats[axis] = if adds {
                        target.as_floats[axis] + given.as_floats[axis]
                    } else {
                        given.as_floats[axis]
                    };
                }
            }
        }
    }
    target
}
