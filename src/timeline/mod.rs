//! A sequence's items: laying them out in time, and finding those that a sweep visits.

mod index;
mod itinerary;
mod labels;
mod sweep;

pub(crate) use itinerary::{Itinerary, Stretch};
pub(crate) use sweep::{Markers, Mode, Sweep};

use crate::error::{Error, Result, ensure};
use crate::memory::{List, copy_fields};
use index::ReachIndex;
use labels::Labels;

/// Up to this many items, prepending moves each in `f32` and so rounds as DOTween does. Past it
/// the moves are summed and applied once, so that building stays linear.
const MOVED_ONE_BY_ONE: usize = 512;

/// Most sequences have no more items than this, and so allocate once.
const FIRST_CAPACITY: usize = 6;

/// Where in a sequence an item goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum At {
    /// After everything so far: Append.
    End,
    /// At the start of the item added last: Join.
    LastItem,
    /// At the start, moving everything else later by a tween's length: Prepend.
    Start,
    /// At this many seconds: Insert.
    Time(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// A tween, by its slot.
    Child(u32),
    /// An inserted callback: its place among the sequence's listeners, unless it goes to the run host, and its detail.
    Marker { listener: Option<u32>, detail: u64 },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    pub start: f32,
    pub end: f32,
    pub content: Content,
    /// How many items were added before it.
    order: u32,
    /// Where the item is whose `order` is this one's index.
    index_by_order: u32,
    /// How much of the timeline's pending move came before this item.
    moved_before: f64,
}

#[derive(Default)]
pub(crate) struct Timeline {
    items: List<Item>,
    /// The last end, and how much of the pending move came before it.
    end: (f32, f64),
    last_start: f32,
    /// The sum of the moves not yet applied to the items.
    pending_move: f64,
    index: ReachIndex,
    labels: Labels,
    sealed: bool,
}

copy_fields!(Timeline { tables: [items, index, labels], plain: [end, last_start, pending_move, sealed] });

impl Timeline {
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn is_sealed(&self) -> bool {
        self.sealed
    }

    pub fn duration(&self) -> f32 {
        self.moved(self.end.0, self.end.1)
    }

    fn moved(&self, time: f32, moved_before: f64) -> f32 {
        (f64::from(time) + (self.pending_move - moved_before)) as f32
    }

    fn ensure_finite(end: f32) -> Result<()> {
        ensure(end.is_finite(), Error::limit("the sequence", "would last longer than a float can hold"))
    }

    /// Adds an item that lasts `length` and starts `delay` after `at`.
    pub fn add(&mut self, at: At, content: Content, delay: f32, length: f32) -> Result<()> {
        let (time, room) = match at {
            At::End => (self.duration(), 0.0),
            At::LastItem => (self.last_start, 0.0),
            At::Start => (0.0, delay + length),
            At::Time(time) => (time, 0.0),
        };
        let start = time + delay;
        let end = start + length;
        Self::ensure_finite(end)?;
        Self::ensure_finite(self.duration() + room)?;
        let order = u32::try_from(self.items.len())
            .map_err(|_| Error::limit("the sequence", "has too many items"))?;
        self.items.try_reserve(if self.items.is_empty() { FIRST_CAPACITY } else { 1 })?;
        self.index.reserve(self.items.len() + 1)?;

        self.move_later(room);
        self.items.push(Item {
            start,
            end,
            content,
            order,
            index_by_order: order,
            moved_before: self.pending_move,
        });
        self.last_start = start;
        if end > self.duration() {
            self.end = (end, self.pending_move);
        }
        self.sealed = false;
        Ok(())
    }

    pub fn append_interval(&mut self, interval: f32) -> Result<()> {
        let start = self.duration();
        Self::ensure_finite(start + interval)?;
        self.last_start = start;
        self.end = (start + interval, self.pending_move);
        Ok(())
    }

    pub fn prepend_interval(&mut self, interval: f32) -> Result<()> {
        Self::ensure_finite(self.duration() + interval)?;
        self.move_later(interval);
        self.last_start = 0.0;
        Ok(())
    }

    fn move_later(&mut self, time: f32) {
        if time == 0.0 {
            return;
        }
        self.sealed = false;
        if self.items.len() > MOVED_ONE_BY_ONE {
            self.pending_move += f64::from(time);
            return;
        }
        // A child's negative delay can move things earlier.
        self.end.0 = (self.end.0 + time).max(0.0);
        for item in &mut self.items {
            item.start += time;
            item.end += time;
        }
        self.labels.all.iter_mut().for_each(|label| label.time += time);
    }

    /// Makes the items ready for sweeps: in their final places, sorted by start and indexed.
    pub fn seal(&mut self) {
        let duration = self.duration().max(0.0);
        for i in 0..self.items.len() {
            let item = self.items[i];
            let [start, end] =
                [item.start, item.end].map(|time| self.moved(time, item.moved_before).min(duration));
            self.items[i] = Item { start, end, moved_before: 0.0, ..item };
        }
        for i in 0..self.labels.all.len() {
            let time = self.moved(self.labels.all[i].time, self.labels.all[i].moved_before);
            (self.labels.all[i].time, self.labels.all[i].moved_before) = (time, 0.0);
        }
        (self.end, self.pending_move) = ((duration, 0.0), 0.0);
        // Adding 0 makes -0 sort with 0.
        self.items
            .sort_unstable_by(|a, b| (a.start + 0.0).total_cmp(&(b.start + 0.0)).then(a.order.cmp(&b.order)));
        for index in 0..self.items.len() {
            let order = self.items[index].order as usize;
            self.items[order].index_by_order = index as u32;
        }
        self.index.build(&self.items);
        self.sealed = true;
    }

    /// What was added after so many other items.
    pub fn added(&self, order: usize) -> Content {
        self.items[self.items[order].index_by_order as usize].content
    }

    /// The start of the first item after `time`.
    #[inline]
    pub fn next_start(&self, time: f32) -> Option<f32> {
        self.items.get(self.items.partition_point(|item| item.start <= time)).map(|item| item.start)
    }

    /// The first time after `time` at which an item starts or ends.
    pub fn next_boundary(&self, time: f32) -> Option<f32> {
        let mut here = Sweep::seeking(time, time);
        let ends = std::iter::from_fn(|| self.next_visit(&mut here)).map(|item| item.end);
        ends.filter(|&end| end > time).chain(self.next_start(time)).reduce(f32::min)
    }

    /// The end of the last item that ends before `time`.
    pub fn last_end(&self, time: f32) -> Option<f32> {
        self.index.last_end(&self.items, time)
    }

    /// The next item that `sweep` visits, which the sweep then has passed.
    #[inline]
    pub fn next_visit(&self, sweep: &mut Sweep) -> Option<Item> {
        let count = self.items.len();
        while sweep.passed < count {
            let found = if sweep.is_backward() {
                let started = self.items.partition_point(|item| item.start <= sweep.from);
                let before = started.min(count - sweep.passed);
                self.index.last_reaching(&self.items, before, sweep.to).map(|index| (index, count - index))
            } else {
                let index = self.index.first_reaching(&self.items, sweep.passed, sweep.from);
                index.filter(|&index| self.items[index].start <= sweep.to).map(|index| (index, index + 1))
            };
            let Some((index, passed)) = found else { break };
            sweep.passed = passed;
            if sweep.visits(&self.items[index]) {
                return Some(self.items[index]);
            }
        }
        sweep.passed = count;
        None
    }
}
