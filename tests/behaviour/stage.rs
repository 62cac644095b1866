//! Short ways to set up, play and watch tweens.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use oxitween::{Backend, Channel, Ease, Engine, Event, Goto, Notice, Tween, TweenBuilder};
use proptest::test_runner::{Config, RngSeed};

pub fn on_every_backend(test: impl Fn(&Engine)) {
    for backend in Backend::supported() {
        println!("on {}", backend.name());
        let engine = Engine::new();
        engine.set_backend(backend).unwrap();
        test(&engine);
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn cell<T>(value: T) -> Rc<Cell<T>> {
    Rc::new(Cell::new(value))
}

pub fn linear(engine: &Engine, end: f32, duration: f32) -> TweenBuilder<'_, f32> {
    engine.tween(end, duration).ease(Ease::Linear)
}

pub trait Playing {
    fn advance(&self, delta_time: f32);
    fn goto(&self, tween: Tween, time: f32);
    fn float(&self, tween: Tween) -> f32;

    /// What `read` gives after each of `count` frames.
    fn film<T>(&self, count: usize, delta_time: f32, read: impl Fn() -> T) -> Vec<T> {
        let frame = |_| {
            self.advance(delta_time);
            read()
        };
        (0..count).map(frame).collect()
    }

    fn frames(&self, count: usize, delta_time: f32) {
        self.film(count, delta_time, || ());
    }
}

impl Playing for Engine {
    fn advance(&self, delta_time: f32) {
        self.update(Channel::NORMAL, delta_time, delta_time).unwrap();
    }

    fn goto(&self, tween: Tween, time: f32) {
        self.command(tween, Goto::new(time)).unwrap();
    }

    fn float(&self, tween: Tween) -> f32 {
        self.value(tween).unwrap()
    }
}

/// What callbacks have written down.
#[derive(Clone)]
pub struct Log<T>(Rc<RefCell<Vec<T>>>);

impl<T: Clone + 'static> Log<T> {
    pub fn new() -> Self {
        Self(Rc::default())
    }

    pub fn push(&self, entry: T) {
        self.0.borrow_mut().push(entry);
    }

    pub fn take(&self) -> Vec<T> {
        self.0.take()
    }

    /// A callback that writes `entry`.
    pub fn note(&self, entry: T) -> impl Fn(&Engine, Notice) + use<T> {
        let log = self.clone();
        move |_, _| log.push(entry.clone())
    }
}

pub fn events(engine: &Engine, tween: Tween, events: &[Event]) -> Log<Event> {
    let log = Log::new();
    events.iter().for_each(|&event| engine.on(tween, event, log.note(event)).unwrap());
    log
}

pub fn details(engine: &Engine, tween: Tween, event: Event) -> Log<u64> {
    let log = Log::new();
    let writer = log.clone();
    engine.on(tween, event, move |_, notice| writer.push(notice.detail)).unwrap();
    log
}

pub fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

#[track_caller]
pub fn assert_near<const N: usize>(actual: [f32; N], expected: [f32; N], tolerance: f32) {
    assert!(distance(actual, expected) <= tolerance, "{actual:?} is not within {tolerance} of {expected:?}");
}
