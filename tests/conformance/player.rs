//! Carries out a case's commands as a C host would.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::rc::Rc;

use oxitween::{Ease, LoopType, PathType, RotateMode};

use crate::support::*;
use crate::trace::{Case, lines_agree};

/// How values and events get from the engine to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wiring {
    Pointer,
    Accessor,
    Runs,
}

type Outcome<T = ()> = Result<T, String>;

const EVENTS: [&str; 8] = ["start", "play", "update", "rewind", "step", "complete", "pause", "kill"];

/// The commands that print no `now` line.
const SET_UP: &str = "var set to rotate punch jump path sequence append join prepend insert append_interval \
    prepend_interval append_callback join_callback prepend_callback insert_callback ease loops delay delay_once \
    auto_kill relative speed_based inverted independent time_scale global_time_scale options id listen when tolerance";
const ACTIONS: &str = "update update_one from from_value play pause toggle_pause play_forward play_backwards flip \
    smooth_rewind force_init restart rewind goto complete kill change_end change_start kill_id complete_id pause_id \
    play_id restart_id kill_all complete_all pause_all play_all";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

struct Variable {
    name: String,
    value_type: OxtValueType,
    components: usize,
    value: Cell<OxtValue>,
}

impl Variable {
    fn encode(&self, numbers: &[f32]) -> OxtValue {
        let mut value = floats(numbers);
        if self.value_type == OXT_VALUE_INT32 {
            value.as_int32 = numbers[0] as i32;
        }
        value
    }

    fn assign(&self, numbers: &[f32]) {
        self.value.set(if self.value_type == OXT_VALUE_QUAT {
            let [x, y, z] = [0, 1, 2].map(|i| numbers[i].to_radians());
            floats(
                &(glam::Quat::from_rotation_y(y)
                    * glam::Quat::from_rotation_x(x)
                    * glam::Quat::from_rotation_z(z))
                .to_array(),
            )
        } else {
            self.encode(numbers)
        });
    }

    fn show(&self) -> String {
        let numbers = match self.value_type {
            OXT_VALUE_INT32 => vec![unsafe { self.value.get().as_int32 }.to_string()],
            _ => (unsafe { self.value.get().as_floats })[..self.components]
                .iter()
                .map(f32::to_string)
                .collect(),
        };
        format!(" {}={}", self.name, numbers.join(","))
    }
}

/// A tween; its tag is its index among these.
struct Actor {
    name: String,
    handle: OxtTween,
    variable: Option<Rc<Variable>>,
    events: Cell<OxtEvents>,
    nested: Cell<bool>,
}

struct Player {
    engine: OxtEngine,
    wiring: Wiring,
    tolerance: Cell<f64>,
    variables: RefCell<Vec<Rc<Variable>>>,
    actors: RefCell<Vec<Rc<Actor>>>,
    /// The names of inserted callbacks, and the player for those that are C callbacks.
    markers: RefCell<Vec<Rc<(*const Player, String)>>>,
    reactions: RefCell<Vec<(String, String)>>,
    output: RefCell<Vec<String>>,
}

pub fn play(case: &Case, backend: OxtBackend, wiring: Wiring) -> Outcome {
    let player = Player {
        engine: new_engine(backend),
        wiring,
        tolerance: Cell::new(1e-4),
        variables: RefCell::default(),
        actors: RefCell::default(),
        markers: RefCell::default(),
        reactions: RefCell::default(),
        output: RefCell::default(),
    };
    ok(unsafe { oxt_engine_set_run_host(player.engine, Some(on_run), player.as_user_data(), None) });
    let outcome = case.steps.iter().try_for_each(|step| {
        let compared = player.step(step.command).and_then(|()| player.compare(&step.expected));
        compared.map_err(|fault| format!("line {}, `{}`: {fault}", step.line_number, step.command))
    });
    ok(oxt_engine_destroy(player.engine));
    outcome
}

unsafe extern "C" fn on_event(player: *mut c_void, _: OxtEngine, tween: OxtTween, event: OxtEvents, _: u64) {
    let player = unsafe { &*player.cast::<Player>() };
    let index = player.actors.borrow().iter().position(|actor| actor.handle == tween).unwrap();
    player.hear_event(index, event);
}

unsafe extern "C" fn on_marker(marker: *mut c_void, _: OxtEngine, _: OxtTween, _: OxtEvents, _: u64) {
    let (player, name) = unsafe { &*marker.cast::<(*const Player, String)>() };
    unsafe { &**player }.hear(name);
}

unsafe extern "C" fn get(variable: *mut c_void, value: *mut OxtValue) {
    unsafe { *value = *variable.cast() }
}

unsafe extern "C" fn set(variable: *mut c_void, value: *const OxtValue) {
    unsafe { *variable.cast() = *value }
}

unsafe extern "C" fn on_run(player: *mut c_void, run: *mut OxtRun) {
    unsafe {
        let player = &*player.cast::<Player>();
        while (*run).cursor < (*run).count {
            let item = (*run).items.add((*run).cursor as usize);
            let OxtRunItem { value, tag, op, which, .. } = *item;
            let variable = player.actors.borrow()[tag as usize].variable.clone();
            match (op, variable) {
                (OXT_RUN_READ, Some(variable)) => (*item).value = variable.value.get(),
                (OXT_RUN_SET, Some(variable)) => {
                    for axis in (0..4).filter(|axis| which >> axis & 1 != 0) {
                        (*variable.value.as_ptr()).as_floats[axis] = value.as_floats[axis];
                    }
                }
                (OXT_RUN_EVENT, _) if OxtEvents::from(which) == OXT_EVENT_MARKER => {
                    let marker = player.markers.borrow()[value.as_uint64 as usize].clone();
                    player.hear(&marker.1);
                }
                (OXT_RUN_EVENT, _) => player.hear_event(tag as usize, which.into()),
                _ => assert_eq!(op, OXT_RUN_RELEASE),
            }
            (*run).cursor += 1;
        }
    }
}

/// The words of a command.
struct Words<'a>(Vec<&'a str>);

impl Words<'_> {
    fn word(&self, index: usize) -> Outcome<&str> {
        self.0.get(index).copied().ok_or("an argument is missing".into())
    }

    fn number<T: std::str::FromStr>(&self, index: usize) -> Outcome<T> {
        self.word(index)?.parse().map_err(|_| format!("`{}` is not a number", self.0[index]))
    }

    fn numbers(&self, from: usize) -> Outcome<Vec<f32>> {
        (from..self.0.len().max(from + 1)).map(|index| self.number(index)).collect()
    }

    /// The position of a word among `names`.
    fn choice(&self, index: usize, names: &[impl std::fmt::Debug]) -> Outcome<u32> {
        let word = self.word(index)?;
        let position = names.iter().position(|name| format!("{name:?}").trim_matches('"') == word);
        position.map(|position| position as u32).ok_or(format!("`{word}` is unknown"))
    }

    fn options(&self, from: usize) -> Outcome<OxtOptions> {
        let names = ["skip_delay", "play", "callbacks", "complete", "relative", "lazy"];
        (from..self.0.len()).map(|index| self.choice(index, &names).map(|bit| 1 << bit)).sum()
    }
}

impl Player {
    fn as_user_data(&self) -> *mut c_void {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    fn values(&self) -> String {
        self.variables.borrow().iter().map(|variable| variable.show()).collect()
    }

    fn hear_event(&self, actor: usize, event: OxtEvents) {
        let name =
            format!("{}.{}", self.actors.borrow()[actor].name, EVENTS[event.trailing_zeros() as usize]);
        self.hear(&name);
    }

    fn hear(&self, event: &str) {
        self.output.borrow_mut().push(format!("{event}{}", self.values()));
        let due: Vec<_> = self.reactions.borrow_mut().extract_if(.., |(on, _)| on == event).collect();
        for (_, command) in due {
            if let Err(fault) = self.run(&command) {
                self.output.borrow_mut().push(format!("`{command}`: {fault}"));
            }
        }
    }

    fn step(&self, command: &str) -> Outcome {
        self.run(command)?;
        if !is_among(SET_UP, command.split(' ').next().unwrap_or_default()) {
            let actors = self.actors.borrow();
            let states = actors.iter().filter(|actor| !actor.nested.get()).map(|actor| self.show(actor));
            self.output.borrow_mut().push(format!("now{}{}", self.values(), states.collect::<String>()));
        }
        Ok(())
    }

    fn show(&self, actor: &Actor) -> String {
        let Some(state) = state(self.engine, actor.handle) else { return format!(" {}=dead", actor.name) };
        let flags = [(OXT_STATE_PLAYING, 'p'), (OXT_STATE_COMPLETE, 'c'), (OXT_STATE_BACKWARD, 'b')];
        let flags: String =
            flags.iter().map(|&(bit, letter)| if state.state & bit != 0 { letter } else { '-' }).collect();
        format!(" {}={}/{}/{flags}", actor.name, state.position, state.completed_loops)
    }

    fn compare(&self, expected: &[&str]) -> Outcome {
        let actual = self.output.take();
        (0..expected.len().max(actual.len())).try_for_each(|index| {
            let (expected, actual) = (expected.get(index).copied(), actual.get(index).map(String::as_str));
            let [expected, actual] = [expected, actual].map(|line| line.unwrap_or("(nothing)"));
            let agree = lines_agree(expected, actual, self.tolerance.get());
            agree.then_some(()).ok_or(format!("\n    expected {expected}\n    got      {actual}"))
        })
    }

    fn variable(&self, name: &str) -> Outcome<Rc<Variable>> {
        self.variables
            .borrow()
            .iter()
            .find(|variable| variable.name == name)
            .cloned()
            .ok_or(format!("no variable `{name}`"))
    }

    fn actor(&self, name: &str) -> Outcome<Rc<Actor>> {
        self.actors
            .borrow()
            .iter()
            .rfind(|actor| actor.name == name)
            .cloned()
            .ok_or(format!("no tween `{name}`"))
    }

    fn run(&self, command: &str) -> Outcome {
        let words = Words(command.split_whitespace().collect());
        let engine = self.engine;
        let status = match words.word(0)? {
            "var" | "set" | "tolerance" | "when" => return self.set_up_player(&words),
            "to" | "rotate" | "punch" | "jump" | "path" | "sequence" => self.create(&words)?,
            "update" => oxt_manual_update(engine, words.number(1)?, words.number(words.0.len() - 1)?),
            "global_time_scale" => oxt_engine_set_time_scale(engine, words.number(1)?),
            verb if !is_among(SET_UP, verb) && !is_among(ACTIONS, verb) => {
                return Err("unknown command".into());
            }
            verb if verb.ends_with("_all") => group(engine, None, group_command(verb), words.options(1)?),
            verb if verb.ends_with("_id") => {
                group(engine, Some(id(words.number(1)?)), group_command(verb), words.options(2)?)
            }
            verb if is_among(ACTIONS, verb) => self.act(&words)?,
            _ => self.configure(&words)?,
        };
        // These are the engine's ways of saying that, by the rules, the call does nothing.
        let harmless = [OXT_OK, OXT_ERROR_NO_TWEEN, OXT_ERROR_LOCKED, OXT_ERROR_IN_SEQUENCE];
        harmless.contains(&status).then_some(()).ok_or_else(last_error)
    }

    fn set_up_player(&self, words: &Words) -> Outcome {
        match words.word(0)? {
            "var" => {
                let kinds = [
                    (OXT_VALUE_FLOAT, 1),
                    (OXT_VALUE_INT32, 1),
                    (OXT_VALUE_VEC2, 2),
                    (OXT_VALUE_VEC3, 3),
                    (OXT_VALUE_COLOR, 4),
                    (OXT_VALUE_QUAT, 4),
                ];
                let (value_type, components) =
                    kinds[words.choice(2, &["float", "int", "vec2", "vec3", "color", "quat"])? as usize];
                let variable = Variable {
                    name: words.word(1)?.into(),
                    value_type,
                    components,
                    value: Cell::new(floats(&[])),
                };
                variable.assign(&words.numbers(3)?);
                self.variables.borrow_mut().push(Rc::new(variable));
            }
            "set" => self.variable(words.word(1)?)?.assign(&words.numbers(2)?),
            "tolerance" => self.tolerance.set(words.number(1)?),
            _ if !is_among(SET_UP, words.word(2)?) && !is_among(ACTIONS, words.word(2)?) => {
                return Err("unknown command".into());
            }
            _ => self.reactions.borrow_mut().push((words.word(1)?.into(), words.0[2..].join(" "))),
        }
        Ok(())
    }

    fn create(&self, words: &Words) -> Outcome<OxtStatus> {
        let verb = words.word(0)?;
        let variable = (verb != "sequence").then(|| self.variable(words.word(2)?)).transpose()?;
        let mut desc =
            desc(self.engine, if variable.is_some() { OXT_KIND_TWEENER } else { OXT_KIND_SEQUENCE });
        (desc.channel, desc.tag) = (OXT_CHANNEL_MANUAL, self.actors.borrow().len() as u64);
        desc.flags |= if self.wiring == Wiring::Runs { OXT_FLAG_RUNS } else { 0 };

        let (numbers, route);
        if let Some(variable) = &variable {
            numbers = words.numbers(if verb == "to" {
                4
            } else if verb == "rotate" {
                5
            } else {
                6
            })?;
            (desc.value_type, desc.duration, desc.end) =
                (variable.value_type, words.number(3)?, variable.encode(&numbers));
            route = match verb {
                "rotate" => {
                    Some(OxtShape { mode: words.choice(4, RotateMode::ALL)?, ..shape(OXT_SHAPE_ROTATION) })
                }
                "punch" => Some(OxtShape {
                    vibrato: words.number(4)?,
                    elasticity: words.number(5)?,
                    ..shape(OXT_SHAPE_PUNCH)
                }),
                "jump" => Some(OxtShape {
                    jump_power: words.number(4)?,
                    jumps: words.number(5)?,
                    ..shape(OXT_SHAPE_JUMP)
                }),
                "path" => Some(OxtShape {
                    mode: words.choice(4, PathType::ALL)?,
                    closed: words.choice(5, &["open", "closed"])?,
                    points: numbers.as_ptr(),
                    point_count: (numbers.len() / variable.components) as u32,
                    ..shape(OXT_SHAPE_PATH)
                }),
                _ => None,
            };
            desc.shape = route.as_ref().map_or(null(), std::ptr::from_ref);
            let address = variable.value.as_ptr().cast();
            match self.wiring {
                Wiring::Pointer => desc.pointer = address,
                Wiring::Accessor => {
                    (desc.getter, desc.setter, desc.accessor_data) = (Some(get as _), Some(set as _), address)
                }
                Wiring::Runs => {}
            }
        }
        let mut handle = 0;
        let status = unsafe { oxt_tween_create(self.engine, &desc, &mut handle) };
        let actor = Actor {
            name: words.word(1)?.into(),
            handle,
            variable,
            events: Cell::new(0),
            nested: Cell::new(false),
        };
        self.actors.borrow_mut().push(Rc::new(actor));
        Ok(status)
    }

    fn configure(&self, words: &Words) -> Outcome<OxtStatus> {
        let actor = self.actor(words.word(1)?)?;
        let (engine, tween) = (self.engine, actor.handle);
        let nest = |index| {
            self.actor(words.word(index)?).inspect(|child| child.nested.set(true)).map(|child| child.handle)
        };
        let flag = |flag, on: bool| oxt_tween_set_flag(engine, tween, flag, on.into());
        Ok(match words.word(0)? {
            "append" => oxt_sequence_append(engine, tween, nest(2)?),
            "join" => oxt_sequence_join(engine, tween, nest(2)?),
            "prepend" => oxt_sequence_prepend(engine, tween, nest(2)?),
            "insert" => oxt_sequence_insert(engine, tween, words.number(2)?, nest(3)?),
            "append_interval" => oxt_sequence_append_interval(engine, tween, words.number(2)?),
            "prepend_interval" => oxt_sequence_prepend_interval(engine, tween, words.number(2)?),
            "ease" => {
                let (overshoot, period) =
                    state(engine, tween).map_or((0.0, 0.0), |old| (old.overshoot, old.period));
                let given = |index, old| if index < words.0.len() { words.number(index) } else { Ok(old) };
                oxt_tween_set_ease_parameters(engine, tween, given(3, overshoot)?, given(4, period)?);
                oxt_tween_set_ease(engine, tween, words.choice(2, Ease::ALL)?)
            }
            "loops" => oxt_tween_set_loops(engine, tween, words.number(2)?, words.choice(3, LoopType::ALL)?),
            verb @ ("delay" | "delay_once") => {
                flag(OXT_FLAG_DELAY_ONCE, verb == "delay_once");
                oxt_tween_set_delay(engine, tween, words.number(2)?)
            }
            "auto_kill" => flag(OXT_FLAG_AUTO_KILL, words.choice(2, &["off", "on"])? == 1),
            "relative" => flag(OXT_FLAG_RELATIVE, true),
            "speed_based" => flag(OXT_FLAG_SPEED_BASED, true),
            "inverted" => flag(OXT_FLAG_INVERTED, true),
            "independent" => flag(OXT_FLAG_INDEPENDENT, true),
            "time_scale" => oxt_tween_set_time_scale(engine, tween, words.number(2)?),
            "options" => {
                flag(OXT_FLAG_SNAP, words.0.contains(&"snap"));
                let axes = [OXT_AXIS_ALL, OXT_AXIS_X, OXT_AXIS_Y, OXT_AXIS_Z, OXT_AXIS_W];
                oxt_tween_set_axes(
                    engine,
                    tween,
                    axes[words.choice(2, &["None", "X", "Y", "Z", "W"])? as usize],
                )
            }
            "id" => oxt_tween_set_id(engine, tween, id(words.number(2)?)),
            "listen" => self.listen(&actor, words)?,
            _ => self.insert_callback(&actor, words)?,
        })
    }

    fn listen(&self, actor: &Actor, words: &Words) -> Outcome<OxtStatus> {
        let mut events = 0;
        for index in 2..words.0.len() {
            events |= if words.0[index] == "all" { 0xFF } else { 1 << words.choice(index, &EVENTS)? };
        }
        actor.events.set(actor.events.get() | events);
        Ok(match self.wiring {
            Wiring::Runs => oxt_tween_set_run_events(self.engine, actor.handle, actor.events.get()),
            _ => unsafe {
                oxt_tween_set_callback(
                    self.engine,
                    actor.handle,
                    events,
                    Some(on_event),
                    self.as_user_data(),
                    None,
                )
            },
        })
    }

    fn insert_callback(&self, actor: &Actor, words: &Words) -> Outcome<OxtStatus> {
        let marker =
            Rc::new((std::ptr::from_ref(self), format!("{}.{}", actor.name, words.word(words.0.len() - 1)?)));
        let (callback, data): (OxtCallbackFn, _) = match self.wiring {
            Wiring::Runs => (None, null_mut::<c_void>().with_addr(self.markers.borrow().len())),
            _ => (Some(on_marker), Rc::as_ptr(&marker).cast_mut().cast()),
        };
        self.markers.borrow_mut().push(marker);
        let add = match words.word(0)? {
            "append_callback" => oxt_sequence_append_callback,
            "join_callback" => oxt_sequence_join_callback,
            "prepend_callback" => oxt_sequence_prepend_callback,
            _ => {
                return Ok(unsafe {
                    oxt_sequence_insert_callback(
                        self.engine,
                        actor.handle,
                        words.number(2)?,
                        callback,
                        data,
                        None,
                    )
                });
            }
        };
        Ok(unsafe { add(self.engine, actor.handle, callback, data, None) })
    }

    fn act(&self, words: &Words) -> Outcome<OxtStatus> {
        let actor = self.actor(words.word(1)?)?;
        let (engine, tween) = (self.engine, actor.handle);
        let value = |from| {
            Outcome::Ok(
                actor.variable.as_ref().ok_or("a sequence has no value")?.encode(&words.numbers(from)?),
            )
        };
        Ok(match words.word(0)? {
            "update_one" => oxt_tween_update(engine, tween, words.number(2)?, words.number(2)?),
            "from" => oxt_tween_from(engine, tween, words.options(2)?),
            "from_value" => unsafe { oxt_tween_from_value(engine, tween, &value(2)?, 0) },
            "play" => oxt_tween_play(engine, tween),
            "pause" => oxt_tween_pause(engine, tween),
            "toggle_pause" => oxt_tween_toggle_pause(engine, tween),
            "play_forward" => oxt_tween_play_forward(engine, tween),
            "play_backwards" => oxt_tween_play_backwards(engine, tween),
            "flip" => oxt_tween_flip(engine, tween),
            "smooth_rewind" => oxt_tween_smooth_rewind(engine, tween),
            "force_init" => oxt_tween_prepare(engine, tween),
            "restart" => oxt_tween_restart(engine, tween, words.options(2)?),
            "rewind" => oxt_tween_rewind(engine, tween, words.options(2)?),
            "goto" => oxt_tween_goto(engine, tween, words.number(2)?, words.options(3)?),
            "complete" => oxt_tween_complete(engine, tween, words.options(2)?),
            "kill" => oxt_tween_kill(engine, tween, words.options(2)?),
            "change_end" => {
                let options = words.choice(2, &["keep", "snap"])? * OXT_OPTION_REREAD_START;
                unsafe { oxt_tween_change_ends(engine, tween, null(), &value(3)?, null(), options) }
            }
            _ => unsafe { oxt_tween_change_ends(engine, tween, &value(2)?, null(), null(), 0) },
        })
    }
}

/// The engine takes 0 for no id.
fn id(number: i32) -> u64 {
    1 << 32 | u64::from(number.cast_unsigned())
}

fn group_command(verb: &str) -> OxtCommand {
    match verb.split('_').next() {
        Some("kill") => OXT_COMMAND_KILL,
        Some("complete") => OXT_COMMAND_COMPLETE,
        Some("pause") => OXT_COMMAND_PAUSE,
        Some("play") => OXT_COMMAND_PLAY,
        _ => OXT_COMMAND_RESTART,
    }
}
