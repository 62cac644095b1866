//! Names for times on a timeline.

use super::Timeline;
use crate::error::{Error, Result, ensure};
use crate::limits;
use crate::memory::{List, copy_fields};

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub time: f32,
    /// How much of the timeline's pending move came before it.
    pub moved_before: f64,
    /// Where its name ends among the names.
    name_end: u32,
}

#[derive(Default)]
pub(super) struct Labels {
    pub all: List<Label>,
    /// End to end.
    names: List<u8>,
}

copy_fields!(Labels { tables: [all, names], plain: [] });

impl Labels {
    fn find(&self, name: &[u8]) -> Option<&Label> {
        let mut start = 0;
        self.all
            .iter()
            .find(|label| &self.names[std::mem::replace(&mut start, label.name_end as usize)..start] == name)
    }
}

impl Timeline {
    /// Names a time, which then moves with the items when something is prepended.
    pub fn add_label(&mut self, time: f32, name: &[u8]) -> Result<()> {
        let labels = &mut self.labels;
        ensure(!name.is_empty(), Error::invalid("name", "is empty"))?;
        ensure(name.len() <= limits::NAME_BYTES, Error::limit("name", "is over 255 bytes long"))?;
        ensure(
            labels.all.len() < limits::LABELS,
            Error::limit("the sequence", "would have over 4,096 labels"),
        )?;
        ensure(labels.find(name).is_none(), Error::invalid("name", "is a label of the sequence already"))?;
        labels.all.try_reserve(1)?;
        labels.names.try_reserve(name.len())?;
        labels.names.extend_from_slice(name);
        labels.all.push(Label { time, moved_before: self.pending_move, name_end: labels.names.len() as u32 });
        Ok(())
    }

    pub fn label_time(&self, name: &[u8]) -> Result<f32> {
        let label = self.labels.find(name).ok_or(Error::invalid("name", "is not a label of the sequence"))?;
        Ok(self.moved(label.time, label.moved_before))
    }
}
