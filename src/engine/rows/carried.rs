//! The lanes of the children that armed sequences are playing.
//!
//! A child's time is a function of its top-level sequence's, so these lanes keep none. As an update
//! begins, each sequence's [`Driver`] looks one step ahead, and the kernel works out what every
//! [`Rider`] would then show. Nothing can see those values until the update reaches the sequence's
//! row, which hands them to the children's rows. If something disarms it first, they are dropped.

use fearless_simd::Simd;

use super::kernel::Part;
use super::lane::Lane;
use super::lanes::{Column, Columns, Lanes, Mask, lanes_in};
use super::pointer::Pointer;
use super::shapes::PieceSource;
use super::traits::outputs;
use crate::engine::record::{Curves, Link, Record, Tween};
use crate::error::Result;
use crate::memory::{List, copy_fields, prefetch};
use crate::simd::{Real, Vector, WIDTH};
use crate::value::{Blend, Write};

/// How a child's position follows from its sequence's timeline time, while it stays in one lap.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offset<R> {
    pub start: R,
    /// The length of its earlier laps: rounded, and what that left over. Taking off one and then the
    /// other gives the exact remainder, as seeking does.
    pub earlier_laps: [R; 2],
}

impl Offset<f32> {
    pub fn new(start: f32, laps: u64, cycle: f32) -> Self {
        let exact = laps as f64 * f64::from(cycle);
        Self { start, earlier_laps: [exact as f32, (exact - f64::from(exact as f32)) as f32] }
    }
}

impl<R: Real> Offset<R> {
    #[inline(always)]
    pub fn position(self, timeline_time: R) -> R {
        timeline_time - self.start - self.earlier_laps[0] - self.earlier_laps[1]
    }
}

/// An armed sequence, top-level or nested.
#[derive(Clone, Copy, Default)]
pub(crate) struct Driver {
    pub slot: u32,
    /// The next nested sequence under the same top-level one. Parents come before their children.
    pub next: Link,
    pub source: TimeSource,
    pub duration: f32,
    pub is_mirrored: bool,
    pub is_linear: bool,
    pub sweeps_backward: bool,
    /// The timeline time, in the direction of the sweep, from which an item may begin or end.
    pub limit: f32,
}

/// Where a driver's position comes from.
#[derive(Clone, Copy, Default)]
pub(crate) enum TimeSource {
    /// A top-level sequence takes the same steps as its row.
    Steps {
        position: f32,
        /// Only on exact time.
        residue: Option<f32>,
        time_scale: f32,
        is_independent: bool,
        runs_backward: bool,
    },
    /// As most do, it takes the update's own step, straight along its timeline, and has no sequence playing inside it.
    Straight,
    Parent {
        driver: u32,
        offset: Offset<f32>,
    },
    /// The driver is free.
    #[default]
    None,
}

/// A playing child, in the order of delivery. A nested sequence is one only if it has an OnUpdate.
#[derive(Clone, Copy)]
pub(crate) struct Rider {
    pub next: Link,
    pub row: u32,
    pub outputs: u32,
    /// Its row's, kept here as well because waiting to load it was most of the cost of a write.
    pub pointer: Pointer,
}

/// Where a block of riders get their positions.
#[derive(Clone, Copy, Default)]
struct RiderTimes {
    driver: Column<u32>,
    offset: Offset<Column>,
}

/// One channel's. There are never more drivers or riders than tweens, so their limit covers these.
#[derive(Default)]
pub(crate) struct Carried {
    pub drivers: List<Driver>,
    /// Each driver's timeline time: as it stands between updates, and one step ahead during one.
    pub times: List<f32>,
    /// The time at which a straight driver stops being quiet. It is below every time for the other drivers,
    /// and above every time where there is none. Both lists are whole blocks.
    stops: List<f32>,
    free_drivers: List<u32>,

    pub lanes: Lanes,
    rider_times: List<RiderTimes>,
    // By lane.
    pub riders: List<Rider>,
    pub tweens: List<Tween>,
    free_riders: List<u32>,
    /// No sequence here has more riders than this.
    pub most_riders: usize,
}

copy_fields!(Carried {
    tables: [drivers, times, stops, free_drivers, lanes, rider_times, riders, tweens, free_riders],
    plain: [most_riders],
});

impl Carried {
    #[inline(always)]
    pub fn add_driver(&mut self, driver: Driver, time: f32) -> Result<usize> {
        if self.free_drivers.is_empty() {
            self.add_free_driver()?;
        }
        let index = self.free_drivers.pop().unwrap_or_default() as usize;
        (self.drivers[index], self.times[index], self.stops[index]) = (driver, time, f32::NEG_INFINITY);
        Ok(index)
    }

    #[cold]
    fn add_free_driver(&mut self) -> Result<()> {
        let count = self.drivers.len() + 1;
        self.free_drivers.reserve_total(count)?;
        self.stops.extend_to(count.next_multiple_of(WIDTH), || f32::INFINITY)?;
        self.times.extend_to(count.next_multiple_of(WIDTH), || 0.0)?;
        self.drivers.extend_to(count, Driver::default)?;
        self.free_drivers.push(count as u32 - 1);
        Ok(())
    }

    pub fn remove_driver(&mut self, index: usize) {
        (self.drivers[index].source, self.stops[index]) = (TimeSource::None, f32::INFINITY);
        self.free_drivers.push(index as u32);
    }

    /// Makes a top-level sequence's driver a straight one, if it can be.
    #[inline]
    pub fn straighten(&mut self, index: usize) {
        let driver = &mut self.drivers[index];
        let takes_whole_steps = matches!(
            driver.source,
            TimeSource::Steps {
                residue: None,
                time_scale: 1.0,
                is_independent: false,
                runs_backward: false,
                ..
            }
        );
        if takes_whole_steps && driver.is_linear && !driver.is_mirrored && driver.next == Link::NONE {
            (driver.source, self.stops[index]) = (TimeSource::Straight, driver.limit.min(driver.duration));
        }
    }

    /// Takes a block's straight drivers one `step` on. Returns those for which that is not quiet, and all the others.
    #[inline(always)]
    pub fn drive_straight<S: Simd>(&mut self, simd: S, block: usize, step: f32) -> Mask {
        let (times, stops) = (&mut self.times.as_chunks_mut().0[block], &self.stops.as_chunks().0[block]);
        let mut quiet = 0;
        for part in Part::all(simd) {
            let (old, new) = (part.floats(times), part.floats(times) + step);
            let is_quiet = new.below(part.floats(stops));
            Vector::pick(is_quiet, new, old).store(times, part.first_lane);
            quiet |= is_quiet.bits() << part.first_lane;
        }
        !quiet
    }

    #[inline]
    pub fn driver_count(&self) -> usize {
        self.drivers.len() - self.free_drivers.len()
    }

    /// Whether most of a large table is unused, so that looking through it costs more than filling it again.
    #[inline]
    pub fn is_sparse(&self) -> bool {
        self.drivers.len() + self.lanes.capacity() > 1024 + 16 * (self.driver_count() + self.rider_count())
    }

    #[inline(always)]
    pub fn add_rider(
        &mut self,
        rider: Rider,
        tween: Tween,
        lane: &Lane,
        record: &Record,
        driver: usize,
        offset: Offset<f32>,
    ) -> Result<usize> {
        let columns = Columns::for_values(outputs::value_type(lane.outputs)) | Columns::for_motion(lane);
        self.lanes.reserve(0, columns)?;
        if self.free_riders.is_empty() {
            self.add_block(rider)?;
        }
        let index = self.free_riders.pop().unwrap_or_default() as usize;
        (self.riders[index], self.tweens[index]) = (rider, tween);
        self.lanes.arm(index, lane, record);
        let (RiderTimes { driver: drivers, offset: offsets }, lane) =
            (&mut self.rider_times[index / WIDTH], index % WIDTH);
        (drivers[lane], offsets.start[lane]) = (driver as u32, offset.start);
        [offsets.earlier_laps[0][lane], offsets.earlier_laps[1][lane]] = offset.earlier_laps;
        Ok(index)
    }

    #[cold]
    fn add_block(&mut self, filler: Rider) -> Result<()> {
        let (first, count) = (self.lanes.capacity(), self.lanes.capacity() + WIDTH);
        self.free_riders.reserve_total(count)?;
        self.riders.extend_to(count, || filler)?;
        self.tweens.extend_to(count, || Tween::NONE)?;
        self.rider_times.extend_to(count / WIDTH, RiderTimes::default)?;
        self.lanes.reserve(count, Columns::empty())?;
        self.free_riders.extend((first as u32..count as u32).rev());
        Ok(())
    }

    #[inline]
    pub fn remove_rider(&mut self, index: usize) {
        self.lanes.disarm(index);
        self.free_riders.push(index as u32);
    }

    #[inline]
    pub fn rider_count(&self) -> usize {
        self.lanes.capacity() - self.free_riders.len()
    }

    /// A bound on the riders of any sixteen sequences.
    #[inline]
    pub fn most_riders_per_block(&self) -> usize {
        self.rider_count().min(self.most_riders.saturating_mul(WIDTH))
    }

    /// Starts loading a driver and a rider.
    #[inline(always)]
    pub fn prefetch(&self, driver: Link, rider: Link) {
        prefetch(driver.get().and_then(|driver| self.drivers.get(driver)));
        if let Some(rider) = rider.get() {
            prefetch(self.riders.get(rider));
            prefetch(self.tweens.get(rider));
        }
    }

    /// The riders from `first` on.
    #[inline]
    pub fn chain(&self, first: Link) -> impl Iterator<Item = usize> {
        std::iter::successors(first.get(), |&index| self.riders[index].next.get())
    }

    /// Works out every rider's value at its driver's time.
    #[inline(always)]
    pub fn show<S: Simd>(&mut self, simd: S, records: &[Record], curves: &Curves) {
        let source = PieceSource { tweens: &self.tweens, records, curves };
        for (block, RiderTimes { driver, offset }) in
            self.rider_times[..self.lanes.headers.len()].iter().enumerate()
        {
            if self.lanes.headers[block].armed == 0 {
                continue;
            }
            // A free lane's driver is a stale one, which does no harm.
            let mut positions = [0.0; WIDTH];
            for (position, &driver) in positions.iter_mut().zip(driver) {
                *position = self.times[driver as usize];
            }
            for part in Part::all(simd) {
                let [rounded, left_over] = &offset.earlier_laps;
                let offset = Offset {
                    start: part.floats(&offset.start),
                    earlier_laps: [part.floats(rounded), part.floats(left_over)],
                };
                offset.position(part.floats(&positions)).store(&mut positions, part.first_lane);
            }
            self.lanes.show(simd, block, positions, &source);
        }
    }

    /// Swaps a rider's value with that of its tween's row in `rows`, so that doing it again undoes it.
    pub fn swap_value(&mut self, index: usize, rows: &mut Lanes) {
        let Rider { row, outputs: word, .. } = self.riders[index];
        let (row, value_type) = (row as usize, outputs::value_type(word));
        let (own, shown) = (self.lanes.value(index, value_type), rows.value(row, value_type));
        self.lanes.set_value(index, value_type, shown);
        rows.set_value(
            row,
            value_type,
            Write { value: own, value_type, blend: Blend::Set, axes: outputs::axes(word) }.onto(shown),
        );
    }

    /// Follows the rows to where compacting them has put them.
    pub fn find_rows(&mut self, row_of_slot: &[u32]) {
        for (block, header) in self.lanes.headers.iter().enumerate() {
            for index in lanes_in(header.armed).map(|lane| block * WIDTH + lane) {
                self.riders[index].row = row_of_slot[self.tweens[index].slot()];
            }
        }
    }
}
