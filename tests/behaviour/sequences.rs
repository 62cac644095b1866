//! Sequences beyond the recorded cases: inverted, very long, or delayed by nothing.

use oxitween::{At, Command, Engine, Event, Flag, LoopType, Setting};

use crate::stage::*;

#[test]
fn an_inverted_sequence_plays_its_timeline_from_the_end() {
    on_every_backend(|engine| {
        let (value, log) = (cell(0.0), Log::new());
        let sequence =
            engine.sequence().flag(Flag::Inverted, true).loops(2, LoopType::Restart).spawn().unwrap();
        engine.add_callback(sequence, At::End, log.note("start")).unwrap();
        for (end, name) in [(4.0, "middle"), (12.0, "end")] {
            engine
                .add_child(sequence, At::End, linear(engine, end, 1.0).bind(&value).spawn().unwrap())
                .unwrap();
            engine.add_callback(sequence, At::End, log.note(name)).unwrap();
        }
        assert_eq!(engine.film(8, 0.5, || value.get()), [8.0, 4.0, 2.0, 0.0].repeat(2));
        assert_eq!(log.take(), ["end", "middle", "start"].repeat(2));
        assert!(!engine.is_alive(sequence));
    });
}

#[test]
fn an_inverted_sequence_can_be_nested_and_sought() {
    let (engine, value) = (Engine::new(), cell(0.0));
    let outer = engine.sequence().spawn().unwrap();
    let inner = engine.sequence().flag(Flag::Inverted, true).spawn().unwrap();
    for end in [4.0, 12.0] {
        engine.add_child(inner, At::End, linear(&engine, end, 1.0).bind(&value).spawn().unwrap()).unwrap();
    }
    engine.add_child(outer, At::Time(1.0), inner).unwrap();
    for (time, expected) in [(0.5, 0.0), (1.5, 8.0), (2.5, 2.0), (1.0, 12.0), (3.0, 0.0)] {
        engine.goto(outer, time);
        assert_eq!(value.get(), expected, "at {time}");
    }
}

#[test]
fn ten_thousand_items_play_once_and_in_order_both_ways() {
    const PAIRS: usize = 5_000;
    for prepend in [false, true] {
        let (engine, log, completed) = (Engine::new(), Log::new(), Log::new());
        let sequence = engine.sequence().flag(Flag::AutoKill, false).spawn().unwrap();
        let values: Vec<_> = (0..PAIRS).map(|_| cell(-1.0)).collect();
        for added in 0..PAIRS {
            let (index, at) = if prepend { (PAIRS - 1 - added, At::Start) } else { (added, At::End) };
            let child = linear(&engine, index as f32, 0.013).bind(&values[index]);
            engine
                .add_child(sequence, at, child.on(Event::Complete, completed.note(index)).spawn().unwrap())
                .unwrap();
            engine.add_callback(sequence, at, log.note(index)).unwrap();
        }
        let in_order: Vec<_> = (0..PAIRS).collect();

        engine.frames(700, 0.1);
        assert!(log.take() == in_order && completed.take() == in_order, "forward, prepend: {prepend}");
        assert!(values.iter().enumerate().all(|(index, value)| value.get() == index as f32));

        engine.command(sequence, Command::PlayBackwards).unwrap();
        engine.frames(700, 0.1);
        assert!(log.take().iter().eq(in_order.iter().rev()), "backward, prepend: {prepend}");
        assert!(values.iter().all(|value| value.get() == -1.0));
    }
}

#[test]
fn a_delay_of_zero_is_still_a_prepended_interval() {
    let engine = Engine::new();
    let sequence = engine.sequence().spawn().unwrap();
    let add = |at| engine.add_child(sequence, at, engine.timer(2.0).spawn().unwrap()).unwrap();
    add(At::End);
    add(At::End);
    engine.set(sequence, Setting::Delay(0.0)).unwrap();
    engine.add_child(sequence, At::LastItem, engine.timer(3.0).spawn().unwrap()).unwrap();
    assert_eq!(engine.state(sequence).unwrap().duration, 4.0, "the join starts at 0");
}

#[test]
fn labels_name_times_and_move_with_what_is_prepended() {
    for items in [1, 600] {
        let (engine, x) = (Engine::new(), cell(0.0));
        let sequence = engine.sequence().spawn().unwrap();
        (0..items).for_each(|_| engine.add_callback(sequence, At::End, |_, _| {}).unwrap());
        engine.append_interval(sequence, 1.0).unwrap();
        engine.add_label(sequence, None, "rise").unwrap();
        engine.add_child(sequence, At::End, linear(&engine, 4.0, 4.0).bind(&x).spawn().unwrap()).unwrap();
        engine.prepend_interval(sequence, 2.0).unwrap();
        engine.add_label(sequence, Some(4.0), "größer").unwrap();
        engine.prepend_interval(sequence, 0.5).unwrap();
        engine.goto(sequence, engine.label_time(sequence, "größer").unwrap());
        assert_eq!((engine.label_time(sequence, "rise"), x.get()), (Ok(3.5), 1.0));
        assert!(
            engine.label_time(sequence, "ris").is_err() && engine.add_label(sequence, None, "rise").is_err()
        );
    }
}
