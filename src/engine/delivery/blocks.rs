//! Passing on a block that the kernel has just moved.

use std::array::from_fn;
use std::cell::Cell;

use super::destination::{Destination, Items, Memory};
use super::journal::MOST_ITEMS_PER_BLOCK;
use crate::engine::host::RunItem;
use crate::engine::record::{Event, Slot};
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Column, Header, Lanes, Mask, Rider, Rows, lanes_in};
use crate::engine::store::World;
use crate::memory::List;
use crate::simd::{Mix, WIDTH};
use crate::value::{Axes, Raw, ValueType, Write};

/// The outputs that the loops for plain floats do not know.
const UNUSUAL: u32 = outputs::VISITS | outputs::VIEWED | outputs::NOT_FLOATS | outputs::UNUSUAL_RIDERS;

const X: u32 = outputs::of_value(ValueType::None, Axes::X);
const XYZ: u32 = X * 0b111;

impl World {
    /// Writes the `moved` lanes of a block, none of which calls the host.
    #[inline(always)]
    pub fn write_block(&mut self, channel: u8, block: usize, moved: Mask) {
        let header = &self.rows.lanes.headers[block];
        let (mix, moved) = (header.outputs, moved & header.delivering);
        if moved == 0 {
            return;
        }
        let (targets, column) =
            (&self.rows.targets, |component: usize| &self.rows.lanes.values[component][block]);
        let axes = outputs::axes(mix.any).0;
        let is_alike = !mix.has(UNUSUAL | outputs::CARRIES) && (axes == 1 || mix.is_uniform(outputs::AXES));
        // SAFETY: every bound lane of the block moves these axes, and a tween only has its type's.
        unsafe {
            match axes {
                0b0001 if is_alike => targets.set_floats::<1>(block, moved, from_fn(column)),
                0b0011 if is_alike => targets.set_floats::<2>(block, moved, from_fn(column)),
                0b0111 if is_alike => targets.set_floats::<3>(block, moved, from_fn(column)),
                0b1111 if is_alike => targets.set_floats::<4>(block, moved, from_fn(column)),
                _ => self.deliver_lanes(channel, block, moved, moved, &mut Memory),
            }
        }
    }

    /// Queues the items of a block's lanes, which have `passed` and perhaps `moved`. There must be room.
    #[inline(always)]
    pub fn enqueue_block(&mut self, channel: u8, block: usize, passed: Mask, moved: Mask, items: &mut Items) {
        let Header { outputs: mix, delivering, .. } = self.rows.lanes.headers[block];
        let (passed, moved) = (passed & delivering, moved & delivering);
        if mix.has(outputs::NOT_FLOATS | outputs::CARRIES) {
            return self.deliver_lanes(channel, block, passed, moved, items);
        }
        if mix.has(outputs::VIEWED) {
            self.publish_times(block, moved);
        }
        let lanes = &self.rows.lanes;
        // The components that a type lacks are 0 in every row.
        let [x, y, z, w] = from_fn(|component| lanes.values[component].get(block).unwrap_or(&[0.0; WIDTH]));
        let (words, tags) = (&lanes.detail[block].outputs, &self.rows.tags.as_chunks::<WIDTH>().0[block]);
        let write = |lane: usize| {
            RunItem::set(
                Raw::from_floats([x[lane], y[lane], z[lane], w[lane]]),
                words[lane],
                tags[lane],
                block * WIDTH + lane,
            )
        };
        let (first, mut count) = (items.len(), 0);
        if !mix.has(outputs::UPDATES | outputs::VISITS | outputs::VIEWED) {
            // Then every lane that delivers has one item.
            let mut left = moved;
            for item in items.append(moved.count_ones() as usize) {
                *item = write(left.trailing_zeros() as usize % WIDTH);
                left &= left.wrapping_sub(1);
            }
            return;
        }
        let room = items.append(MOST_ITEMS_PER_BLOCK);
        for lane in lanes_in(passed) {
            let (word, row) = (words[lane], block * WIDTH + lane);
            if word & outputs::VISITS != 0 {
                room[count] = RunItem::event(Event::Visit, 0, tags[lane], row);
                count += 1;
            }
            let word = if moved & (1 << lane) != 0 { word } else { 0 };
            if word & outputs::HAS_TARGET != 0 {
                room[count] = write(lane);
                count += 1;
            }
            if word & outputs::UPDATES != 0 {
                room[count] = RunItem::event(Event::Update, 0, tags[lane], row);
                count += 1;
            }
        }
        items.truncate(first + count);
    }

    #[inline(always)]
    fn deliver_lanes(
        &mut self,
        channel: u8,
        block: usize,
        passed: Mask,
        moved: Mask,
        to: &mut impl Destination,
    ) {
        let mix = self.rows.lanes.headers[block].outputs;
        if mix.has(outputs::CARRIES) && !mix.has(UNUSUAL) && usize::from(channel) < self.carried.len() {
            self.deliver_floats(channel.into(), block, passed & moved, to)
        } else {
            self.deliver_anything(channel.into(), block, passed, moved, to)
        }
    }

    /// For floats, and for sequences that carry floats.
    #[inline(never)]
    fn deliver_floats<D: Destination>(&mut self, channel: usize, block: usize, moved: Mask, to: &mut D) {
        let Rows { lanes: Lanes { headers, detail, values, .. }, tags, targets, first_riders, .. } =
            &mut self.rows;
        let (carried, words) = (&mut self.carried[channel], &detail[block].outputs);
        // With one length for all that an index is used for, it is checked once.
        let (riders, tags) = (&carried.riders[..carried.lanes.capacity()], &tags[..headers.len() * WIDTH]);
        let (staged, shown) = (cells(&mut carried.lanes.values, riders.len()), cells(values, tags.len()));
        let hand_over = HandOver { staged, shown, tags };
        // In a block of sequences alone, the words need not be loaded.
        let has_own_outputs = headers[block].outputs.has(outputs::HAS_TARGET | outputs::UPDATES);
        let words = if has_own_outputs { words } else { &[outputs::CARRIES; WIDTH] };
        for lane in lanes_in(moved) {
            let (row, word) = (block * WIDTH + lane, words[lane]);
            if word & outputs::CARRIES != 0 {
                let mut next = first_riders[row];
                while let Some(index) = next.get() {
                    let rider @ Rider { outputs: word, .. } = riders[index];
                    // The commonest axes get a copy of the code with no branches on them.
                    match word & outputs::AXES {
                        XYZ => hand_over.rider(index, rider, word & !outputs::AXES | XYZ, to),
                        X => hand_over.rider(index, rider, word & !outputs::AXES | X, to),
                        _ => hand_over.rider(index, rider, word, to),
                    }
                    next = rider.next;
                }
            }
            if word & (outputs::HAS_TARGET | outputs::UPDATES) != 0 {
                let floats =
                    from_fn(|i| if outputs::axes(word).contains(i) { shown[i][row].get() } else { 0.0 });
                to.show_floats(targets.pointer(row), tags, row, word, floats);
            }
        }
    }

    #[inline(never)]
    fn deliver_anything(
        &mut self,
        channel: usize,
        block: usize,
        passed: Mask,
        moved: Mask,
        to: &mut impl Destination,
    ) {
        if self.rows.lanes.headers[block].outputs.has(outputs::VIEWED) {
            self.publish_times(block, passed & moved);
        }
        for lane in lanes_in(passed) {
            let row = block * WIDTH + lane;
            let word = self.rows.lanes.outputs(row);
            if word & outputs::VISITS != 0 {
                to.event(&self.rows.tags, row, Event::Visit);
            }
            if moved & (1 << lane) == 0 {
                continue;
            }
            if word & outputs::CARRIES != 0 {
                self.deliver_riders(channel, row, to);
            }
            self.deliver_row(row, word, to);
        }
    }

    #[inline(never)]
    fn deliver_riders(&mut self, channel: usize, root_row: usize, to: &mut impl Destination) {
        let mut next = self.rows.first_riders[root_row];
        while let Some(index) = next.get() {
            let carried = &mut self.carried[channel];
            let rider = carried.riders[index];
            if rider.outputs & outputs::SAMPLED == 0 {
                carried.swap_value(index, &mut self.rows.lanes);
            } else {
                // The rider's own value is only for undoing.
                let value_type = outputs::value_type(rider.outputs);
                carried.lanes.set_value(
                    index,
                    value_type,
                    self.rows.lanes.value(rider.row as usize, value_type),
                );
            }
            self.deliver_row(rider.row as usize, rider.outputs, to);
            next = rider.next;
        }
    }

    #[inline(always)]
    fn deliver_row(&mut self, row: usize, word: u32, to: &mut impl Destination) {
        if word & outputs::SAMPLED != 0 {
            let write = self.sample_armed(self.slot_in(row));
            return to.show_write(&self.rows.targets, &self.rows.tags, row, word, write);
        }
        let Rows { lanes, targets, tags, .. } = &self.rows;
        if word & outputs::NUMBER != 0 {
            return to.show_number(targets, tags, row, word, lanes.numbers[row / WIDTH].values[row % WIDTH]);
        }
        let floats =
            from_fn(
                |i| if outputs::axes(word).contains(i) { lanes.values[i].as_flattened()[row] } else { 0.0 },
            );
        to.show_floats(targets.pointer(row), tags, row, word, floats);
    }

    /// Works out the value of a tween whose time alone the kernel has moved.
    #[inline(never)]
    fn sample_armed(&mut self, slot: Slot) -> Write {
        let record = &self.records[slot];
        let phase = record.phase(self.time_of(slot).0);
        let ease = record.ease_at(phase.place, &self.curves).expect("the host's eases are never armed");
        self.sample(slot, phase, ease, self.sequence_laps(slot))
    }
}

/// The first `len` floats of each column. The first column stands in for those that no tween has needed.
#[inline(always)]
fn cells(values: &mut [List<Column>; 4], len: usize) -> [&[Cell<f32>]; 4] {
    let [x, y, z, w] = values;
    let all = |column| Cell::from_mut(<[Column]>::as_flattened_mut(column)).as_slice_of_cells();
    let (x, y, z, w) = (all(x), all(y), all(z), all(w));
    let (y, z, w) = if w.len() < len { (x, x, x) } else { (y, z, w) };
    [&x[..len], &y[..len], &z[..len], &w[..len]]
}

/// The columns through which riders' floats reach their rows and their targets.
struct HandOver<'a> {
    staged: [&'a [Cell<f32>]; 4],
    shown: [&'a [Cell<f32>]; 4],
    tags: &'a [u64],
}

impl HandOver<'_> {
    /// If the move may have to be undone, the rider keeps the row's old floats.
    #[inline(always)]
    fn rider<D: Destination>(&self, index: usize, rider: Rider, word: u32, to: &mut D) {
        let (row, mut floats) = (rider.row as usize, [0.0; 4]);
        for (component, float) in floats.iter_mut().enumerate() {
            if outputs::axes(word).contains(component) {
                *float = self.staged[component][index].get();
                let old = self.shown[component][row].replace(*float);
                if D::CAN_BE_INTERRUPTED {
                    self.staged[component][index].set(old);
                }
            }
        }
        to.show_floats(rider.pointer, self.tags, row, word, floats);
    }
}

/// Queues a whole block of floats with setters, whose lanes all have the outputs in `mix`.
#[inline(always)]
pub(crate) fn enqueue_floats(block: usize, mix: Mix, xs: &Column, tags: &Column<u64>, items: &mut Items) {
    let first_row = block * WIDTH;
    let set = |lane: usize| {
        RunItem::set(Raw::from_word(xs[lane].to_bits().into()), mix.all, tags[lane], first_row + lane)
    };
    if mix.has(outputs::UPDATES) {
        for (lane, pair) in items.append(2 * WIDTH).as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [set(lane), RunItem::event(Event::Update, 0, tags[lane], first_row + lane)];
        }
    } else {
        for (lane, item) in items.append(WIDTH).iter_mut().enumerate() {
            *item = set(lane);
        }
    }
}
