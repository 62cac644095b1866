//! Arming sequences. One is quiet until an item of it, or of a sequence inside it, begins or ends.

use fearless_simd::Simd;

use super::World;
use crate::clock::{Clock, Steps, exact, lap, step};
use crate::engine::record::{Curves, Link, Options, Record, Slot, Status};
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Carried, Columns, Driver, Lane, Mask, Offset, Rider, TimeSource, lanes_in};
use crate::simd::WIDTH;
use crate::timeline::{Content, Item, Markers, Sweep};

/// The drivers and riders of the sequence that is being armed.
struct Chains {
    channel: usize,
    root_row: usize,
    last_driver: Link,
    last_rider: Link,
    riders: usize,
    /// What the riders need of the host.
    outputs: u32,
}

/// The kernel cannot take the sequence as it is now, or there is no memory for it.
struct Refused;

impl From<crate::Error> for Refused {
    fn from(_: crate::Error) -> Self {
        Self
    }
}

impl World {
    #[inline(never)]
    pub(super) fn arm_sequence(&mut self, slot: Slot) -> bool {
        let (record, row) = (&self.records[slot], self.row(slot));
        let Some(mut lane) = self.top_level_lane(slot) else { return false };
        let (channel, runs_backward) =
            (usize::from(record.channel), record.runs_backward(self.lanes_are_reversed));
        let room = self
            .carried
            .extend_to(channel + 1, Carried::default)
            .and(self.rows.lanes.reserve(0, Columns::for_motion(&lane)));
        if room.and_then(|()| self.rows.first_riders.extend_to(row + 1, || Link::NONE)).is_err() {
            return false;
        }
        let next_item = next_item_after_interval(record).filter(|_| !runs_backward);
        lane.duration = next_item.map_or(lane.duration, |start| start.min(lane.duration));
        let (position, time_scale, is_independent) =
            (lane.position, lane.time_scale, record.has(Options::INDEPENDENT));
        let residue = record.has(Options::EXACT_TIME).then_some(record.clock.residue);
        let source = TimeSource::Steps { position, residue, time_scale, is_independent, runs_backward };

        // Armed from here on, so that giving up is an ordinary disarming.
        self.rows.first_riders[row] = Link::NONE;
        self.rows.lanes.arm(row, &lane, record);
        self.records.0[slot].status |= Status::ARMED;
        if next_item.is_some() {
            return true;
        }
        let none = Link::NONE;
        let mut chains =
            Chains { channel, root_row: row, last_driver: none, last_rider: none, riders: 0, outputs: 0 };
        let Ok(driver) = self.add_driver(slot, source, runs_backward, &mut chains) else {
            self.disarm(slot);
            return false;
        };
        self.carried[channel].straighten(driver);
        if chains.riders > 0 {
            let calls = if chains.outputs & outputs::CALLS != 0 { outputs::CALLING_RIDERS } else { 0 };
            let unusual = if chains.outputs & outputs::NOT_FLOATS != 0 { outputs::UNUSUAL_RIDERS } else { 0 };
            self.rows
                .lanes
                .add_outputs(row, outputs::CARRIES | calls | (chains.outputs & outputs::DIRECT) | unusual);
            let most = &mut self.carried[channel].most_riders;
            *most = chains.riders.max(*most);
        }
        true
    }

    /// Adds a sequence whose clock runs `backward` or forward, and the children that it is playing.
    #[inline(always)]
    fn add_driver(
        &mut self,
        slot: Slot,
        source: TimeSource,
        backward: bool,
        chains: &mut Chains,
    ) -> Result<usize, Refused> {
        let record = &self.records[slot];
        let (lap, timeline) = (record.lap_index(), &record.sequence().timeline);
        let time = record.timeline_time_at(record.clock, &self.curves);
        let sweeps_backward = backward != record.lap(lap).is_mirrored();
        if !record.sequence().is_settled() || record.clock.position <= 0.0 {
            return Err(Refused);
        }
        let limit = match sweeps_backward {
            true => timeline.last_end(time).unwrap_or(f32::NEG_INFINITY),
            false => timeline.next_start(time).unwrap_or(f32::INFINITY),
        };
        let driver = Driver {
            slot: slot as u32,
            next: Link::NONE,
            source,
            is_mirrored: record.lap(lap).is_mirrored(),
            duration: record.span.duration,
            is_linear: record.is_linear(),
            sweeps_backward,
            limit,
        };
        let carried = &mut self.carried[chains.channel];
        let index = carried.add_driver(driver, time)?;
        match std::mem::replace(&mut chains.last_driver, Link::to(index)).get() {
            Some(last) => carried.drivers[last].next = Link::to(index),
            None => self.records.0[slot].sequence_mut().driver = Link::to(index),
        }
        self.records.0[slot].status |= Status::ARMED;
        self.add_children(index, chains).map(|()| index)
    }

    /// Adds the children that a driver is playing, and brings its limit in to where the first of them leaves its lap.
    #[inline(never)]
    fn add_children(&mut self, index: usize, chains: &mut Chains) -> Result<(), Refused> {
        let carried = &self.carried[chains.channel];
        let (driver, time) = (&carried.drivers[index], carried.times[index]);
        let (slot, sweeps_backward, mut limit) = (driver.slot as Slot, driver.sweeps_backward, driver.limit);
        let is_exact = matches!(driver.source, TimeSource::Steps { residue: Some(_), .. });

        // The shortest sweep in that direction finds the items that the next one will.
        let to = if sweeps_backward { time.next_down() } else { time };
        let mut sweep = Sweep { markers: Markers::Touched, ..Sweep::seeking(time, to) };
        while let Some(item) = self.records[slot].sequence().timeline.next_visit(&mut sweep) {
            let (earliest, latest) = self.add_child(index, &item, chains)?;
            limit = if sweeps_backward { limit.max(earliest) } else { limit.min(latest) };
        }
        if is_exact && !sweeps_backward {
            limit = exact::clear_of_ends(limit).1;
        }
        self.carried[chains.channel].drivers[index].limit = limit;
        Ok(())
    }

    /// Returns the timeline times between which the child is sure to stay inside its lap.
    fn add_child(&mut self, driver: usize, item: &Item, chains: &mut Chains) -> Result<(f32, f32), Refused> {
        let Content::Child(slot) = item.content else { return Err(Refused) };
        let (slot, carried) = (slot as Slot, &self.carried[chains.channel]);
        let (time, sweeps_backward) = (carried.times[driver], carried.drivers[driver].sweeps_backward);
        let record = &self.records[slot];
        let is_in_step = record.clock == record.span.seek(time - item.start) && record.clock.position > 0.0;
        if !is_in_step || record.is(Status::BACKWARD) != sweeps_backward {
            return Err(Refused);
        }
        let lane = Lane::child(record, self.sequence_laps(slot)).ok_or(Refused)?;
        let offset = Offset::new(item.start, record.clock.completed, record.span.cycle());
        let times = times_inside_lap(record, item, offset);
        self.records.0[slot].start_in_parent = item.start;
        if self.records[slot].is(Status::SEQUENCE) {
            self.add_driver(
                slot,
                TimeSource::Parent { driver: driver as u32, offset },
                sweeps_backward,
                chains,
            )?;
            if lane.outputs & outputs::UPDATES == 0 {
                return Ok(times);
            }
        }

        let (tween, row, carried) = (self.handle(slot), self.row(slot), &mut self.carried[chains.channel]);
        let rider = Rider {
            next: Link::NONE,
            row: row as u32,
            outputs: lane.outputs,
            pointer: self.rows.targets.pointer(row),
        };
        let added = Link::to(carried.add_rider(rider, tween, &lane, &self.records[slot], driver, offset)?);
        match std::mem::replace(&mut chains.last_rider, added).get() {
            Some(last) => carried.riders[last].next = added,
            None => self.rows.first_riders[chains.root_row] = added,
        }
        chains.riders += 1;
        chains.outputs |= lane.outputs;
        self.records.0[slot].status |= Status::ARMED;
        Ok(times)
    }

    pub(super) fn disarm_children(&mut self, slot: Slot) {
        let record = &mut self.records.0[slot];
        let Some(driver) = std::mem::replace(&mut record.sequence_mut().driver, Link::NONE).get() else {
            return;
        };
        let channel = usize::from(record.channel);
        let mut next = Link::to(driver);
        while let Some(driver) = next.get() {
            self.take_time(self.carried[channel].drivers[driver].slot as Slot);
            next = self.carried[channel].drivers[driver].next;
            self.carried[channel].remove_driver(driver);
        }
        let mut next = self.rows.first_riders[self.row(slot)];
        while let Some(rider) = next.get() {
            self.take_time(self.carried[channel].tweens[rider].slot());
            next = self.carried[channel].riders[rider].next;
            self.carried[channel].remove_rider(rider);
        }
    }

    /// An armed child's clock, worked out from its top-level sequence's.
    #[inline(always)]
    pub(super) fn clock_of_carried(&self, slot: Slot) -> Clock {
        let record = &self.records[slot];
        let Some(parent) = record.parent.get() else { return record.clock };
        record.span.seek(self.timeline_time_of(parent) - record.start_in_parent)
    }

    #[inline(never)]
    fn timeline_time_of(&self, sequence: Slot) -> f32 {
        self.records[sequence].timeline_time_at(self.time_of(sequence).0, &self.curves)
    }

    /// Works out what the children of a channel's armed sequences will show after `steps`. Leaves to the general
    /// path the sequences to which anything else would happen.
    #[inline(always)]
    pub fn look_ahead<S: Simd>(&mut self, simd: S, channel: u8, steps: Steps) {
        let channel = usize::from(channel);
        let Some(carried) = self.carried.get(channel).filter(|carried| carried.driver_count() > 0) else {
            return;
        };
        if carried.is_sparse() {
            return self.drop_carried(channel);
        }
        let step = if step::is_too_small(steps.scaled) { 0.0 } else { steps.scaled };
        for block in 0..carried.drivers.len().div_ceil(WIDTH) {
            let others = self.carried[channel].drive_straight(simd, block, step);
            if others != 0 {
                self.drive_others(channel, block, others, steps);
            }
        }
        self.carried[channel].show(simd, &self.records, &self.curves);
    }

    #[inline(never)]
    fn drive_others(&mut self, channel: usize, block: usize, others: Mask, steps: Steps) {
        for index in lanes_in(others).map(|lane| block * WIDTH + lane) {
            let Carried { drivers, times, .. } = &mut self.carried[channel];
            let Some(&Driver { slot, source, .. }) = drivers.get(index) else { return };
            match source {
                // Its visit disarms it, which saves loading its records twice.
                TimeSource::Straight => self.rows.lanes.cut_short(self.row(slot as Slot)),
                TimeSource::Steps { .. }
                    if !drive(drivers, times, index, steps, &self.records, &self.curves) =>
                {
                    self.edit(slot as Slot);
                }
                _ => {}
            }
        }
    }

    /// Disarms a channel's sequences, so that they fill a new table.
    #[cold]
    fn drop_carried(&mut self, channel: usize) {
        for index in 0..self.carried[channel].drivers.len() {
            let Driver { slot, source, .. } = self.carried[channel].drivers[index];
            if !matches!(source, TimeSource::None) {
                self.edit(slot as Slot);
            }
        }
        self.carried[channel] = Carried::default();
    }
}

/// Takes the drivers of a top-level sequence one step on. Returns whether that step is quiet.
#[inline(always)]
fn drive(
    drivers: &mut [Driver],
    times: &mut [f32],
    mut index: usize,
    steps: Steps,
    records: &[Record],
    curves: &Curves,
) -> bool {
    loop {
        let driver = &mut drivers[index];
        let position = match &mut driver.source {
            TimeSource::Steps { position, residue, time_scale, is_independent, runs_backward } => {
                let size = steps.of(*is_independent, *time_scale);
                if step::is_too_small(size) {
                    return true;
                }
                match residue {
                    Some(residue) => {
                        (*position, *residue) = exact::take(*position, *residue, size, *runs_backward)
                    }
                    None => *position = step::take(*position, size, *runs_backward),
                }
                *position
            }
            TimeSource::Parent { driver, offset } => offset.position(times[*driver as usize]),
            TimeSource::Straight | TimeSource::None => unreachable!("neither is part of a chain"),
        };
        let time = if driver.is_linear {
            lap::mirror(position, driver.duration, driver.is_mirrored)
        } else {
            let record = &records[driver.slot as Slot];
            record.timeline_time_at(Clock { position, ..record.clock }, curves)
        };
        let last_time = std::mem::replace(&mut times[index], time);
        let is_quiet = match driver.sweeps_backward {
            true => driver.limit < time && time < last_time,
            false => last_time <= time && time < driver.limit,
        };
        if !is_quiet || position <= 0.0 || position >= driver.duration {
            return false;
        }
        let Some(next) = driver.next.get() else { return true };
        index = next;
    }
}

/// If a sequence's time runs straight and it is in an interval, as a delayed call always is, the time at
/// which that ends. Its row alone can take it there.
#[inline]
fn next_item_after_interval(record: &Record) -> Option<f32> {
    let (sequence, time) = (record.sequence(), record.clock.position);
    if !record.is_linear()
        || record.lap(record.lap_index()).is_mirrored()
        || !sequence.is_settled()
        || time <= 0.0
    {
        return None;
    }
    let mut here = Sweep { markers: Markers::Touched, ..Sweep::seeking(time, time) };
    let is_idle = sequence.timeline.next_visit(&mut here).is_none();
    is_idle.then(|| sequence.timeline.next_start(time).unwrap_or(f32::INFINITY))
}

fn times_inside_lap(child: &Record, item: &Item, offset: Offset<f32>) -> (f32, f32) {
    let lap_start = item.start + offset.earlier_laps[0];
    let lap_end = (lap_start + child.span.duration).min(item.end);
    // A first lap needs no margin, which saves a stop: fixed steps often land just short of a round duration.
    if child.clock.completed == 0 && offset.position(lap_end.next_down()) < child.span.duration {
        return (lap_start, lap_end);
    }
    // Several times the rounding of any of the sums that lead to the child's time.
    let margin = (item.start.abs() + offset.earlier_laps[0] + child.span.duration) * (4.0 * f32::EPSILON);
    (lap_start + margin, lap_end - margin)
}
