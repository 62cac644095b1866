//! Describing a tween before it exists.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use super::closures::{Closures, bind_cell};
use super::{Engine, Value};
use crate::engine::{Binding, Body, CustomEase, Options, Spec};
use crate::shape::Shape;
use crate::value::{Raw, ValueType};
use crate::{Axes, Channel, Curve, Easing, Event, Flag, LoopType, Notice, Result, Tween};

/// A tween to be: its value is a `T`, and its start is given as a `Start`.
#[must_use = "nothing is created until `spawn`"]
pub struct TweenBuilder<'a, T, Start = T> {
    engine: &'a Engine,
    spec: Spec<'a, Closures>,
    types: PhantomData<(T, Start)>,
}

impl Engine {
    pub(super) fn builder<'a, T, Start>(&'a self, body: Body<'a>) -> TweenBuilder<'a, T, Start> {
        // An engine that cannot say its defaults will refuse `spawn` for the same reason.
        TweenBuilder {
            engine: self,
            spec: Spec::new(body, self.defaults().unwrap_or_default()),
            types: PhantomData,
        }
    }

    pub(super) fn tweener<'a, T, Start>(
        &'a self,
        value_type: ValueType,
        end: Raw,
        duration: f32,
        shape: Option<Shape<'a>>,
    ) -> TweenBuilder<'a, T, Start> {
        // A rotation's start is angles, not a quaternion.
        let start = if let Some(Shape::Rotation(_)) = shape { Raw::ZERO } else { value_type.zero() };
        self.builder(Body::Tweener { value_type, start, end, duration, shape })
    }

    /// A tweener that takes its target to `end` in `duration` seconds.
    ///
    /// `end` fixes the tween's type, and a bare `1.0` is an `f64`: write `1.0_f32` for a float tween.
    pub fn tween<T: Value>(&self, end: T, duration: f32) -> TweenBuilder<'_, T> {
        self.tweener(T::TYPE, end.to_raw(), duration, None)
    }

    /// A tween with no value, which only calls back.
    pub fn timer(&self, duration: f32) -> TweenBuilder<'_, ()> {
        self.tweener(ValueType::None, Raw::ZERO, duration, None)
    }

    /// An empty sequence, to be filled with [`add_child`](Self::add_child) before its channel's next update.
    pub fn sequence(&self) -> TweenBuilder<'_, ()> {
        self.builder(Body::Sequence)
    }
}

impl<'a, T, Start> TweenBuilder<'a, T, Start> {
    fn with(mut self, change: impl FnOnce(&mut Spec<'a, Closures>)) -> Self {
        change(&mut self.spec);
        self
    }

    /// Sets a built-in ease.
    pub fn ease(self, easing: impl Into<Easing>) -> Self {
        self.with(|spec| (spec.easing, spec.custom_ease) = (easing.into(), None))
    }

    /// Sets an ease given as data.
    pub fn curve(self, curve: Curve) -> Self {
        self.with(|spec| spec.custom_ease = Some(CustomEase::Curve(curve)))
    }

    /// Sets an ease that maps the share of time, from 0 to 1, to the share of the change.
    pub fn ease_with(self, ease: impl Fn(f32) -> f32 + 'static) -> Self {
        self.with(|spec| spec.custom_ease = Some(CustomEase::Host(Rc::new(ease) as _)))
    }

    /// Sets the number of loops (0 means 1, below 0 endless) and their type.
    pub fn loops(self, loops: i32, loop_type: LoopType) -> Self {
        self.with(|spec| (spec.loops, spec.loop_type) = (loops, loop_type))
    }

    /// Sets the seconds that a tweener rests between its loops.
    pub fn loop_pause(self, loop_pause: f32) -> Self {
        self.with(|spec| spec.loop_pause = loop_pause)
    }

    /// Sets the seconds to wait before the first loop.
    pub fn delay(self, delay: f32) -> Self {
        self.with(|spec| spec.delay = delay)
    }

    /// Sets the tween's own speed.
    pub fn time_scale(self, time_scale: f32) -> Self {
        self.with(|spec| spec.time_scale = time_scale)
    }

    /// Sets the channel whose updates play it.
    pub fn channel(self, channel: Channel) -> Self {
        self.with(|spec| spec.channel = channel)
    }

    /// Sets a key for group calls.
    pub fn id(self, id: u64) -> Self {
        self.with(|spec| spec.id = id)
    }

    /// Sets a second key for group calls. Binding does not set it.
    pub fn target(self, target: u64) -> Self {
        self.with(|spec| spec.target = target)
    }

    /// Sets the number shown beside the tween's value in [`Columns`](crate::Columns).
    pub fn tag(self, tag: u64) -> Self {
        self.with(|spec| spec.tag = tag)
    }

    /// Turns a flag on or off. A follower is created with auto-kill off whatever is given here.
    pub fn flag(self, flag: Flag, on: bool) -> Self {
        self.with(|spec| spec.options.set(flag.option(), on))
    }

    /// Makes it wait for a Play.
    pub fn paused(self) -> Self {
        self.with(|spec| spec.options |= Options::PAUSED)
    }

    /// Sends `event` to `callback`, in place of any callback given for it before.
    pub fn on(self, event: Event, callback: impl Fn(&Engine, Notice) + 'static) -> Self {
        self.with(|spec| {
            spec.events |= event.bit();
            spec.listener = Some(match spec.listener.take() {
                None => Rc::new(callback),
                Some(earlier) => Rc::new(move |engine: &Engine, notice: Notice| {
                    if notice.event == event { callback(engine, notice) } else { earlier(engine, notice) }
                }),
            });
        })
    }

    /// Creates the tween. It first moves in its channel's next update.
    pub fn spawn(self) -> Result<Tween> {
        // Should the tween be refused, these keep its closures from being dropped inside the engine.
        let Spec { listener, binding, custom_ease, .. } = &self.spec;
        let accessor = if let Binding::Memory(_, Some(hook)) | Binding::Accessor(hook) = binding {
            Some(hook)
        } else {
            None
        };
        let ease = if let Some(CustomEase::Host(ease)) = custom_ease { Some(ease) } else { None };
        let _closures = (listener.clone(), accessor.cloned(), ease.cloned());
        self.engine.core.call(|session| session.create(self.spec))
    }
}

impl<'a, T: Value, Start: Value> TweenBuilder<'a, T, Start> {
    /// Sets the start, instead of reading it from the target. Without either it is zero.
    pub fn start(self, value: Start) -> Self {
        self.with(|spec| {
            spec.options |= Options::HAS_START;
            if let Body::Tweener { start, .. } | Body::Clip { start, .. } = &mut spec.body {
                *start = value.to_raw();
            }
        })
    }

    /// Makes `cell` the target, which is as fast as a pointer in C.
    pub fn bind(self, cell: &Rc<Cell<T>>) -> Self {
        self.with(|spec| spec.binding = bind_cell(cell))
    }

    /// Makes a getter and a setter the target.
    pub fn bind_with(self, getter: impl Fn() -> T + 'static, setter: impl Fn(T) + 'static) -> Self {
        self.with(|spec| spec.binding = Binding::Accessor(Rc::new((getter, setter)) as _))
    }

    /// Sets the components that are written.
    pub fn axes(self, axes: Axes) -> Self {
        self.with(|spec| spec.axes = axes)
    }

    /// Names the value that it moves, for [`Flag::Overwrite`] and layers. Without a key, that is its bound cell.
    pub fn value_key(self, key: u64) -> Self {
        self.with(|spec| spec.value_key = key)
    }

    /// Makes it a layer: it moves an offset from zero to the end, on top of whatever else moves the same value.
    /// Killed before it completes, it takes its offset back.
    pub fn additive(self) -> Self {
        self.with(|spec| spec.options |= Options::ADDITIVE)
    }
}
