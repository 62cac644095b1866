//! Building sequences.

use super::Command;
use crate::clock::Span;
use crate::engine::host::{Held, Host, Session, State};
use crate::engine::record::{BindingKind, Options, Slot, Status, Tween};
use crate::error::{Error, Result, ensure, finite, non_negative};
use crate::limits;
use crate::timeline::{At, Content};

impl<H: Host> State<H> {
    fn find_sequence(&self, sequence: Tween) -> Result<Slot> {
        let slot = self.world.find(sequence).map_err(|error| error.about("sequence"))?;
        let is_sequence = self.world.records[slot].is(Status::SEQUENCE);
        ensure(is_sequence, Error::unsupported("sequence", "is not a sequence")).map(|()| slot)
    }

    fn find_open_sequence(&self, sequence: Tween, at: At) -> Result<Slot> {
        let slot = self.find_sequence(sequence)?;
        self.world.records[slot].ensure_unlocked().map_err(|error| error.about("sequence"))?;
        if let At::Time(time) = at {
            finite("time", time)?;
        }
        Ok(slot)
    }

    pub fn add_child(&mut self, sequence: Tween, at: At, tween: Tween) -> Result<()> {
        let child = self.world.find(tween)?;
        let mut around = std::iter::successors(self.world.find(sequence).ok(), |&slot| {
            self.world.records[slot].parent.get()
        });
        ensure(
            around.all(|slot| slot != child),
            Error::invalid("tween", "would be a sequence inside itself"),
        )?;
        let slot = self.find_open_sequence(sequence, at)?;
        let record = self.world.edit(self.world.find_top_level(tween)?);
        ensure(
            !record.is_follower(),
            Error::unsupported("tween", "is a follower, which has no fixed length"),
        )?;
        let height = 1 + if record.is(Status::SEQUENCE) { record.sequence().height } else { 0 };
        ensure(height <= limits::SEQUENCE_DEPTH, Error::limit("sequences", "would be nested over 64 deep"))?;

        let nested_items =
            if record.is(Status::SEQUENCE) { record.sequence().items_at_any_depth() } else { 0 };
        let loops = if record.span.is_endless() { i32::MAX as u64 } else { record.span.loops };
        let (length, delay) = (Span { loops, ..record.span }.length(), record.delay);
        let parent = self.world.edit(slot);
        parent.edit_timeline(|timeline| timeline.add(at, Content::Child(child as u32), delay, length))?;
        let contents = parent.sequence_mut();
        contents.height = contents.height.max(height);
        contents.nested_items = contents.nested_items.saturating_add(nested_items);

        self.world.tallest_sequence = self.world.tallest_sequence.max(height);
        self.world.adopt(slot, child);
        let record = self.world.edit(child);
        if record.span.is_endless() {
            record.span.loops = loops;
            record.clock = record.span.fit(record.clock);
        }
        record.options = record.options - Options::AUTO_KILL - Options::SPEED_BASED;
        record.status |= Status::LOCKED;
        record.delay = 0.0;
        record.skip_delay();
        Ok(())
    }

    /// Without a listener the marker goes to the run host.
    pub fn add_marker(
        &mut self,
        sequence: Tween,
        at: At,
        listener: Option<H::Listener>,
        detail: u64,
    ) -> Result<()> {
        let slot = self.find_open_sequence(sequence, at)?;
        let heard = listener.is_some() || self.world.records[slot].binding == BindingKind::Run;
        ensure(heard, Error::invalid("callback", "is null, and the sequence is not bound to runs"))?;
        let place = if listener.is_some() { Some(self.hooks.reserve_marker(slot)?) } else { None };
        let marker = Content::Marker { listener: place, detail };
        self.world.edit(slot).edit_timeline(|timeline| timeline.add(at, marker, 0.0, 0.0))?;
        if let Some(listener) = listener {
            self.hooks.make_rare(slot)?.markers.push(Held::new(listener));
        }
        Ok(())
    }

    /// Without a time, it names the present end.
    pub fn add_label(&mut self, sequence: Tween, time: Option<f32>, name: &[u8]) -> Result<()> {
        let time = time.map(|time| non_negative("time", time)).transpose()?;
        let record = self.world.edit(self.find_open_sequence(sequence, At::End)?);
        record.edit_timeline(|timeline| timeline.add_label(time.unwrap_or(timeline.duration()), name))
    }

    pub fn label_time(&self, sequence: Tween, name: &[u8]) -> Result<f32> {
        self.world.records[self.find_sequence(sequence)?].sequence().timeline.label_time(name)
    }

    pub fn append_interval(&mut self, sequence: Tween, interval: f32) -> Result<()> {
        let (slot, interval) =
            (self.find_open_sequence(sequence, At::End)?, non_negative("interval", interval)?);
        self.world.edit(slot).edit_timeline(|timeline| timeline.append_interval(interval))
    }

    pub fn prepend_interval(&mut self, sequence: Tween, interval: f32) -> Result<()> {
        let (slot, interval) =
            (self.find_open_sequence(sequence, At::Start)?, non_negative("interval", interval)?);
        self.world.edit(slot).edit_timeline(|timeline| timeline.prepend_interval(interval))
    }
}

impl<H: Host> Session<'_, H> {
    /// Goes to a label in the first loop.
    pub fn goto_label(&mut self, sequence: Tween, name: &[u8], play: bool, callbacks: bool) -> Result<()> {
        let (label, record) = (self.label_time(sequence, name)?, &self.world.records[sequence.slot()]);
        let time = record.lap(0).mirror(label.min(record.span.duration), record.span.duration);
        self.command(sequence, Command::Goto { time, play, callbacks })
    }
}
