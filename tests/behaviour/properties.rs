//! What holds for any tree of tweens.

use std::cell::Cell;
use std::rc::Rc;

use oxitween::{
    At, Command, Complete, Ease, Engine, Event, Filter, Flag, Goto, Kill, LoopType, Restart, Setting, Tween,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::stage::*;

/// Times are whole ticks, so that sums of them are exact.
const TICK: f32 = 0.125;

fn seconds(ticks: u8) -> f32 {
    f32::from(ticks) * TICK
}

#[derive(Clone, Debug)]
struct Plan {
    loops: i32,
    loop_type: LoopType,
    delay: u8,
    inverted: bool,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    Tweener {
        duration: u8,
        pause: u8,
        ease: Ease,
    },
    /// Each item is a child or a callback, inserted at a time or appended.
    Sequence(Vec<(Option<u8>, Option<Plan>)>),
}

fn planned(body: impl Strategy<Value = Body>) -> impl Strategy<Value = Plan> {
    let loop_types = &[LoopType::Restart, LoopType::Yoyo, LoopType::Incremental, LoopType::PingPong];
    (1..4, select(loop_types), 0..3_u8, prop::bool::weighted(0.2), body).prop_map(
        |(loops, loop_type, delay, inverted, body)| Plan { loops, loop_type, delay, inverted, body },
    )
}

fn plans() -> impl Strategy<Value = Plan> {
    let eases = select(&[Ease::Linear, Ease::OutQuad, Ease::InOutBack, Ease::OutBounce]);
    let tweener = (0..6_u8, select(&[0, 0, 2]), eases).prop_map(|(duration, pause, ease)| Body::Tweener {
        duration,
        pause,
        ease,
    });
    planned(tweener).prop_recursive(3, 12, 3, |child| {
        planned(
            vec((prop::option::of(0..8_u8), prop::option::weighted(0.7, child)), 1..4)
                .prop_map(Body::Sequence),
        )
    })
}

#[derive(Clone, Debug, PartialEq)]
enum Entry {
    Event(Event),
    Inserted(usize),
}

/// A plan made real. Every tween has its own value and log.
struct Scene {
    engine: Engine,
    heard: &'static [Event],
    values: Vec<Rc<Cell<f32>>>,
    logs: Vec<Log<Entry>>,
}

impl Scene {
    fn new(heard: &'static [Event]) -> Self {
        Self { engine: Engine::new(), heard, values: Vec::new(), logs: Vec::new() }
    }

    fn build(&mut self, plan: &Plan) -> Tween {
        let log = Log::new();
        self.logs.push(log.clone());
        let tween = match &plan.body {
            &Body::Tweener { duration, pause, ease } => {
                let value = cell(1.0);
                self.values.push(value.clone());
                let tweener = self.engine.tween(9.0, seconds(duration)).bind(&value).ease(ease);
                let tweener = tweener.loop_pause(seconds(pause)).delay(seconds(plan.delay));
                tweener.loops(plan.loops, plan.loop_type).flag(Flag::Inverted, plan.inverted).spawn().unwrap()
            }
            Body::Sequence(items) => {
                let sequence = self.engine.sequence().delay(seconds(plan.delay));
                let sequence = sequence
                    .loops(plan.loops, plan.loop_type)
                    .flag(Flag::Inverted, plan.inverted)
                    .spawn()
                    .unwrap();
                for (index, (time, child)) in items.iter().enumerate() {
                    let at = time.map_or(At::End, |time| At::Time(seconds(time)));
                    match child.as_ref().map(|child| self.build(child)) {
                        Some(child) => self.engine.add_child(sequence, at, child).unwrap(),
                        None => {
                            self.engine.add_callback(sequence, at, log.note(Entry::Inserted(index))).unwrap()
                        }
                    }
                }
                sequence
            }
        };
        for &event in self.heard {
            self.engine.on(tween, event, log.note(Entry::Event(event))).unwrap();
        }
        tween
    }
}

/// A tween's own events, and its inserted callbacks.
type Heard = (Vec<Entry>, Vec<Entry>);

/// The values and callbacks after playing
/// forward and then backward, each in the frames that `cut` makes of the given ones.
fn outcome(plan: &Plan, trips: &[Vec<u8>; 2], cut: impl Fn(&[u8]) -> Vec<f32>) -> (Vec<f32>, Vec<Heard>) {
    let mut scene = Scene::new(&[Event::Step, Event::Complete]);
    let root = scene.build(plan);
    scene.engine.set(root, Setting::Flag(Flag::AutoKill, false)).unwrap();
    for (frames, turn) in trips.iter().zip([Command::PlayForward, Command::PlayBackwards]) {
        scene.engine.command(root, turn).unwrap();
        cut(frames).into_iter().for_each(|frame| scene.engine.advance(frame));
    }
    let split = |log: &Log<Entry>| log.take().into_iter().partition(|entry| matches!(entry, Entry::Event(_)));
    (scene.values.iter().map(|value| value.get()).collect(), scene.logs.iter().map(split).collect())
}

fn commands() -> impl Strategy<Value = Command> {
    select(vec![
        Command::TogglePause,
        Command::PlayBackwards,
        Command::SmoothRewind,
        Command::FinishLoop,
        Restart::new().skip_delay(true).into(),
        Goto::new(0.5).play(true).callbacks(true).into(),
        Complete::new().callbacks(true).into(),
        Kill::new().complete(true).into(),
        Kill::new().into(),
    ])
}

const TRIGGERS: &[Event] = &[
    Event::Start,
    Event::Play,
    Event::Update,
    Event::Rewind,
    Event::Step,
    Event::Complete,
    Event::Pause,
    Event::Kill,
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn frame_cuts_change_neither_values_nor_callbacks(
        plan in plans(),
        trips in (vec(1..12_u8, 1..16), prop_oneof![Just(Vec::new()), vec(1..12_u8, 1..8)]),
    ) {
        let (trips, ticks) = (trips.into(), |frames: &[u8]| frames.iter().sum::<u8>());
        let fine = outcome(&plan, &trips, |frames| vec![TICK / 2.0; 2 * usize::from(ticks(frames))]);
        prop_assert_eq!(&fine, &outcome(&plan, &trips, |frames| frames.iter().copied().map(seconds).collect()));
        prop_assert_eq!(&fine, &outcome(&plan, &trips, |frames| vec![seconds(ticks(frames))]));
    }

    #[test]
    fn on_kill_comes_once_and_last(
        plans in vec(plans(), 1..4),
        meddling in vec((0..3_usize, select(TRIGGERS), 0..3_usize, commands()), 0..6),
        strict in any::<bool>(),
        frames in vec(1..12_u8, 0..8),
    ) {
        let mut scene = Scene::new(TRIGGERS);
        let roots: Vec<_> = plans.iter().map(|plan| (scene.logs.len(), scene.build(plan))).collect();
        for (source, event, victim, command) in meddling {
            let ((log, source), (_, victim)) = (roots[source % roots.len()], roots[victim % roots.len()]);
            let (note, armed) = (scene.logs[log].note(Entry::Event(event)), Cell::new(true));
            scene.engine.set(victim, Setting::Flag(Flag::StrictKill, strict)).unwrap();
            let meddle = move |engine: &Engine, notice| {
                note(engine, notice);
                if armed.replace(false) && engine.is_alive(victim) {
                    engine.command(victim, command).unwrap();
                }
            };
            scene.engine.on(source, event, meddle).unwrap();
        }
        frames.iter().for_each(|&frame| scene.engine.advance(seconds(frame)));
        scene.engine.command_group(Filter::All, Kill::new()).unwrap();
        scene.engine.advance(TICK);

        prop_assert_eq!(scene.engine.tween_count().unwrap(), 0);
        for log in scene.logs.iter().map(Log::take) {
            let kill = log.iter().position(|entry| *entry == Entry::Event(Event::Kill));
            prop_assert_eq!(kill.map(|index| index + 1), Some(log.len()), "{:?}", log);
        }
    }
}
