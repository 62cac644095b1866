//! Draws the eases, loop types, dampers, retargeting, layers and stagger from the engine's own output.
//!
//! `cargo run --example gallery > docs/images/gallery.svg`

use std::cell::Cell;
use std::rc::Rc;

use oxitween::Ease::*;
use oxitween::{
    Channel, Ease, Easing, Engine, Flag, Follow, Kill, LoopType, Punch, Result, SmoothDamp, Spring, Stagger,
    StaggerOrigin, Tween, TweenBuilder,
};

/// Frames per curve. Every loop, pause and change of target below falls on one.
const FRAMES: usize = 192;
/// The seconds of a frame, in the curves that last two seconds.
const FRAME: f32 = 2.0 / FRAMES as f32;

const WIDTH: f32 = 960.0;
const MARGIN: f32 = 24.0;
const GAP: f32 = 12.0;
const PANEL_HEIGHT: f32 = 140.0;

const BLUE: &str = "#58a6ff";
const ORANGE: &str = "#ffa657";
const GREEN: &str = "#56d364";
const PINK: &str = "#f778ba";
const GREY: &str = "#9aa7b4";

/// A value at the start and after each frame.
struct Trace {
    label: &'static str,
    colour: &'static str,
    values: Vec<f32>,
}

struct Panel {
    title: &'static str,
    traces: Vec<Trace>,
}

struct Section {
    heading: &'static str,
    columns: usize,
    /// The values at the bottom and the top of each panel.
    range: [f32; 2],
    panels: Vec<Panel>,
}

fn trace(label: &'static str, colour: &'static str, next: impl FnMut(usize) -> Result<f32>) -> Result<Trace> {
    let values = std::iter::once(Ok(0.0)).chain((0..FRAMES).map(next)).collect::<Result<_>>()?;
    Ok(Trace { label, colour, values })
}

/// Plays a one-second tween from 0 to 1 for `seconds`.
fn played(
    colour: &'static str,
    seconds: f32,
    set_up: impl FnOnce(TweenBuilder<'_, f32>) -> TweenBuilder<'_, f32>,
) -> Result<Trace> {
    let (engine, frame) = (Engine::new(), seconds / FRAMES as f32);
    let tween = set_up(engine.tween(1.0, 1.0).flag(Flag::AutoKill, false)).spawn()?;
    trace("", colour, |_| engine.update(Channel::NORMAL, frame, frame).and_then(|()| engine.value(tween)))
}

fn eases() -> Result<Section> {
    let families: [(_, &[Ease]); 12] = [
        ("Linear", &[Linear]),
        ("Sine", &[InSine, OutSine, InOutSine]),
        ("Quad", &[InQuad, OutQuad, InOutQuad]),
        ("Cubic", &[InCubic, OutCubic, InOutCubic]),
        ("Quart", &[InQuart, OutQuart, InOutQuart]),
        ("Quint", &[InQuint, OutQuint, InOutQuint]),
        ("Expo", &[InExpo, OutExpo, InOutExpo]),
        ("Circ", &[InCirc, OutCirc, InOutCirc]),
        ("Elastic, amplitude 1", &[InElastic, OutElastic, InOutElastic]),
        ("Back", &[InBack, OutBack, InOutBack]),
        ("Bounce", &[InBounce, OutBounce, InOutBounce]),
        ("Flash, 3 strokes", &[Flash, InFlash, OutFlash, InOutFlash]),
    ];
    let panel = |(title, family): (_, &[Ease])| {
        let styles = [("Plain", PINK), ("In", BLUE), ("Out", ORANGE), ("InOut", GREEN)];
        let traces =
            family.iter().zip(&styles[usize::from(family.len() == 3)..]).map(|(&ease, &(label, colour))| {
                let easing = match family[0] {
                    Flash => Easing::new(ease).with_overshoot(3.0),
                    InElastic => Easing::new(ease).with_overshoot(1.0),
                    _ => ease.into(),
                };
                Ok(Trace { label, ..played(colour, 1.0, |tween| tween.ease(easing))? })
            });
        Ok(Panel { title, traces: traces.collect::<Result<_>>()? })
    };
    let panels = families.into_iter().map(panel).collect::<Result<_>>()?;
    Ok(Section { heading: "Eases", columns: 6, range: [-0.4, 1.4], panels })
}

fn loops() -> Result<Section> {
    let panel = |(title, loop_type, pause): (_, _, f32)| {
        let mut trace =
            played(ORANGE, 3.0 + 2.0 * pause, |tween| tween.loops(3, loop_type).loop_pause(pause))?;
        let end = trace.values[FRAMES];
        trace.values.iter_mut().for_each(|value| *value /= end);
        Ok(Panel { title, traces: vec![trace] })
    };
    let kinds = [
        ("Restart", LoopType::Restart, 0.0),
        ("Yoyo", LoopType::Yoyo, 0.0),
        ("PingPong", LoopType::PingPong, 0.0),
        ("Incremental, 0 to 3", LoopType::Incremental, 0.0),
        ("Restart, loop pause", LoopType::Restart, 0.5),
        ("Yoyo, loop pause", LoopType::Yoyo, 0.5),
    ];
    let panels = kinds.into_iter().map(panel).collect::<Result<_>>()?;
    Ok(Section { heading: "Three loops of OutQuad", columns: 6, range: [-0.1, 1.1], panels })
}

fn dampers() -> Result<Section> {
    let damped = |label, colour, smooth_time, max_speed| {
        let (step, mut value, mut velocity) = (SmoothDamp::new(smooth_time, max_speed, FRAME)?, 0.0, 0.0);
        trace(label, colour, |_| step.float(value, 1.0, &mut velocity).inspect(|&new| value = new))
    };
    let sprung = |label, colour, damping_ratio| {
        let (spring, mut value, mut velocity) = (Spring::new(1.5, damping_ratio)?, [0.0], [0.0]);
        trace(label, colour, |_| {
            spring.step(&mut value, &[1.0], &mut velocity, None, FRAME).map(|()| value[0])
        })
    };
    let target = |frame: usize| [1.0, 0.3, 0.8_f32][frame * 3 / FRAMES];
    let following = |label, colour, spring| {
        let engine = Engine::new();
        let follower = engine.follow(0.0, Follow::new(spring)).spawn()?;
        trace(label, colour, |frame| {
            engine.set_follower_target(follower, target(frame))?;
            engine.update(Channel::NORMAL, FRAME, FRAME)?;
            engine.value(follower)
        })
    };
    let smooth_damp = vec![
        damped("0.15 s", BLUE, 0.15, f32::INFINITY)?,
        damped("0.5 s", ORANGE, 0.5, f32::INFINITY)?,
        damped("max speed", GREEN, 0.15, 0.7)?,
    ];
    let springs = vec![sprung("0.25", BLUE, 0.25)?, sprung("1", ORANGE, 1.0)?, sprung("2.5", GREEN, 2.5)?];
    let followers = vec![
        trace("target", GREY, |frame| Ok(target(frame)))?,
        following("sprung", BLUE, Spring::new(2.5, 0.35)?)?,
        following("critical", ORANGE, Spring::critical(0.2)?)?,
    ];
    let panels =
        [("SmoothDamp", smooth_damp), ("Spring, by damping ratio", springs), ("Followers", followers)];
    let panels = panels.map(|(title, traces)| Panel { title, traces }).into();
    Ok(Section { heading: "Two seconds of damping", columns: 3, range: [-0.05, 1.5], panels })
}

type Variable = Rc<Cell<f32>>;

/// Two seconds of a variable. `script` runs before each frame, and keeps a handle from one frame to the next.
fn scripted(
    label: &'static str,
    colour: &'static str,
    script: impl Fn(&Engine, &Variable, usize, &mut Option<Tween>) -> Result<()>,
) -> Result<Trace> {
    let (engine, variable, mut kept) = (Engine::new(), Variable::default(), None);
    trace(label, colour, |frame| {
        script(&engine, &variable, frame, &mut kept)?;
        engine.update(Channel::NORMAL, FRAME, FRAME).map(|()| variable.get())
    })
}

fn glide(engine: &Engine, variable: &Variable, end: f32, duration: f32) -> Result<Tween> {
    engine.tween(end, duration).ease(InOutSine).flag(Flag::Overwrite, true).bind(variable).spawn()
}

/// A glide to 1 that takes two seconds, and what `interrupt` does to it before each frame.
fn interrupted(
    label: &'static str,
    colour: &'static str,
    interrupt: impl Fn(&Engine, &Variable, usize, Tween) -> Result<()>,
) -> Result<Trace> {
    scripted(label, colour, |engine, variable, frame, kept| match *kept {
        None => glide(engine, variable, 1.0, 2.0).map(|tween| *kept = Some(tween)),
        Some(tween) => interrupt(engine, variable, frame, tween),
    })
}

fn interruptions() -> Result<Section> {
    let turned =
        |label, colour, turn: fn(&Engine, &Variable, Tween) -> Result<()>| {
            interrupted(label, colour, |engine, variable, frame, tween| {
                if frame == FRAMES / 2 { turn(engine, variable, tween) } else { Ok(()) }
            })
        };
    let new_ends = vec![
        turned("kept", GREY, |_, _, _| Ok(()))?,
        turned("replaced", BLUE, |engine, variable, _| glide(engine, variable, 0.2, 1.0).map(drop))?,
        turned("retargeted", ORANGE, |engine, _, tween| engine.retarget(tween, 0.2_f32, None))?,
    ];

    let target = |frame: usize| 0.85 + 0.25 * ((frame + 1) as f32 * FRAME * 5.0).cos();
    let mut wandering = trace("target", GREY, |frame| Ok(target(frame)))?;
    wandering.values[0] = wandering.values[1];
    let arriving =
        interrupted("tween", ORANGE, |engine, _, frame, tween| engine.move_end(tween, target(frame)))?;

    let punched = |label, colour, last_frame| {
        scripted(label, colour, |engine, variable, frame, punch| {
            if frame == 0 {
                glide(engine, variable, 1.0, 2.0)?;
                let layer = engine.punch(0.2_f32, 1.25, Punch::default()).additive().bind(variable);
                *punch = Some(layer.delay(0.5).spawn()?);
            }
            punch.filter(|_| frame == last_frame).map_or(Ok(()), |punch| engine.command(punch, Kill::new()))
        })
    };
    let layers = vec![punched("whole", BLUE, FRAMES)?, punched("killed", ORANGE, FRAMES * 3 / 8)?];

    let panels = [
        ("A new end", new_ends),
        ("A moving end", vec![wandering, arriving]),
        ("A punch as a layer", layers),
    ];
    let panels = panels.map(|(title, traces)| Panel { title, traces }).into();
    Ok(Section { heading: "Changing a tween as it plays", columns: 3, range: [-0.05, 1.2], panels })
}

fn staggers() -> Result<Section> {
    const COLOURS: [&str; 5] = [BLUE, GREEN, GREY, ORANGE, PINK];
    // Each tween has a band of its own, so that those which go together do not hide each other.
    let band = 1.0 / (COLOURS.len() as f32 - 0.25);
    let panel = |(title, stagger): (_, Stagger)| {
        let traces = COLOURS.iter().enumerate().map(|(index, colour)| {
            let engine = Engine::new();
            let rise = |_| engine.tween(0.75_f32, 0.5).flag(Flag::AutoKill, false).spawn();
            let tweens = COLOURS.iter().map(rise).collect::<Result<Vec<_>>>()?;
            engine.stagger(&tweens, stagger)?;
            let mut trace = trace("", colour, |_| {
                engine.update(Channel::NORMAL, FRAME, FRAME).and_then(|()| engine.value(tweens[index]))
            })?;
            trace.values.iter_mut().for_each(|value| *value = (*value + index as f32) * band);
            Ok(trace)
        });
        Ok(Panel { title, traces: traces.collect::<Result<_>>()? })
    };
    let kinds = [
        ("From the start", Stagger::each(0.3)),
        ("From the centre", Stagger::each(0.3).origin(StaggerOrigin::Center)),
        ("From index 3", Stagger::each(0.3).origin(StaggerOrigin::Index(3))),
        ("Eased by InQuad", Stagger::total(1.2).ease(InQuad)),
    ];
    let panels = kinds.into_iter().map(panel).collect::<Result<_>>()?;
    Ok(Section { heading: "Five staggered tweens, the first lowest", columns: 4, range: [-0.1, 1.1], panels })
}

fn draw_legend(traces: &[Trace], right: f32, y: f32) -> String {
    let entry =
        |Trace { label, colour, .. }: &Trace| format!(r#"<tspan dx="10" fill="{colour}">{label}</tspan>"#);
    // Renderers disagree on whether an anchored text's width counts the gaps, so it starts at an estimate.
    let width: f32 = traces.iter().map(|trace| 10.0 + 7.0 * trace.label.len() as f32).sum();
    format!(
        r#"<text x="{:.0}" y="{y}">{}</text>"#,
        right - width,
        traces.iter().map(entry).collect::<String>()
    )
}

fn draw_panel(panel: &Panel, [x, y]: [f32; 2], width: f32, [low, high]: [f32; 2]) -> Vec<String> {
    let (left, span) = (x + 10.0, width - 20.0);
    let height_of = |value: f32| y + 26.0 + (high - value) / (high - low) * (PANEL_HEIGHT - 32.0);
    let [zero, one] = [0.0, 1.0].map(height_of);
    let mut elements = vec![
        format!(r##"<rect x="{x}" y="{y}" width="{width}" height="{PANEL_HEIGHT}" rx="6" fill="#232b36"/>"##),
        format!(r#"<text x="{left}" y="{}">{}</text>"#, y + 19.0, panel.title),
        format!(r##"<path d="M{left} {zero:.1}h{span}M{left} {one:.1}h{span}" stroke="#46515f"/>"##),
    ];
    for Trace { colour, values, .. } in &panel.traces {
        let point = |(frame, &value)| {
            format!("{:.1},{:.1}", left + span * frame as f32 / FRAMES as f32, height_of(value))
        };
        let points = values.iter().enumerate().map(point).collect::<Vec<_>>().join(" ");
        elements.push(format!(
            r#"<polyline fill="none" stroke="{colour}" stroke-width="1.8" points="{points}"/>"#
        ));
    }
    elements
}

fn main() -> Result<()> {
    let (mut elements, mut y) = (Vec::new(), MARGIN);
    for Section { heading, columns, range, panels } in
        [eases()?, loops()?, dampers()?, interruptions()?, staggers()?]
    {
        elements.push(format!(
            r#"<text x="{MARGIN}" y="{}" font-size="16" font-weight="bold">{heading}</text>"#,
            y + 14.0
        ));
        // Narrow panels have no room for a legend, and share one beside the heading.
        let shares_legend = columns > 3;
        if let Some(last) = panels.last().filter(|last| shares_legend && !last.traces[0].label.is_empty()) {
            elements.push(draw_legend(&last.traces, WIDTH - MARGIN, y + 14.0));
        }
        y += 26.0;
        let width = (WIDTH - 2.0 * MARGIN + GAP) / columns as f32 - GAP;
        for row in panels.chunks(columns) {
            for (column, panel) in row.iter().enumerate() {
                let x = MARGIN + column as f32 * (width + GAP);
                elements.extend(draw_panel(panel, [x, y], width, range));
                elements
                    .extend((!shares_legend).then(|| draw_legend(&panel.traces, x + width - 10.0, y + 19.0)));
            }
            y += PANEL_HEIGHT + GAP;
        }
        y += GAP;
    }
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" viewBox="0 0 {WIDTH} {y}">"#
    );
    println!("<title>Oxitween's eases, loop types, dampers, retargeting, layers and stagger</title>");
    // Its own background keeps it legible on light and dark pages.
    println!(r##"<rect width="{WIDTH}" height="{y}" rx="10" fill="#161b22"/>"##);
    println!(
        r##"<g font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#e6edf3" stroke-linejoin="round">"##
    );
    println!("{}\n</g>\n</svg>", elements.join("\n"));
    Ok(())
}
