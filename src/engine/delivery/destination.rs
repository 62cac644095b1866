//! Where a moved lane's write and events go.

use super::buffer::Buffer;
use crate::engine::host::RunItem;
use crate::engine::record::Event;
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Pointer, Targets};
use crate::value::{Raw, Write};

/// The `show` methods pass on the value of a `row` with this `word` of outputs, and then its OnUpdate.
pub(super) trait Destination {
    const CAN_BE_INTERRUPTED: bool;

    fn show_floats(&mut self, pointer: Pointer, tags: &[u64], row: usize, word: u32, floats: [f32; 4]);
    fn show_number(&mut self, targets: &Targets, tags: &[u64], row: usize, word: u32, number: u64);
    fn show_write(&mut self, targets: &Targets, tags: &[u64], row: usize, word: u32, write: Write);
    fn event(&mut self, tags: &[u64], row: usize, event: Event);
}

/// For lanes that call nothing, while nothing is queued ahead of them.
pub(super) struct Memory;

impl Destination for Memory {
    const CAN_BE_INTERRUPTED: bool = false;

    #[inline(always)]
    fn show_floats(&mut self, pointer: Pointer, _: &[u64], _: usize, word: u32, floats: [f32; 4]) {
        if word & outputs::BOUND != 0 {
            // SAFETY: the pointer and the word are one tween's, and a tween only has its type's axes.
            unsafe { pointer.set_axes(outputs::axes(word), floats) }
        }
    }

    #[inline(always)]
    fn show_number(&mut self, targets: &Targets, _: &[u64], row: usize, word: u32, number: u64) {
        if word & outputs::BOUND != 0 {
            targets.set(row, Raw::from_word(number));
        }
    }

    #[inline(always)]
    fn show_write(&mut self, targets: &Targets, _: &[u64], row: usize, word: u32, write: Write) {
        if word & outputs::BOUND != 0 {
            targets.apply(row, &write);
        }
    }

    fn event(&mut self, _: &[u64], _: usize, _: Event) {
        unreachable!("a lane with events is queued")
    }
}

pub(super) type Items = Buffer<RunItem>;

impl Items {
    #[inline(always)]
    fn show(&mut self, write: RunItem, word: u32) {
        if word & outputs::HAS_TARGET != 0 {
            self.push(write);
        }
        if word & outputs::UPDATES != 0 {
            self.push(RunItem::event(Event::Update, 0, write.tag, write.row()));
        }
    }
}

impl Destination for Items {
    const CAN_BE_INTERRUPTED: bool = true;

    #[inline(always)]
    fn show_floats(&mut self, _: Pointer, tags: &[u64], row: usize, word: u32, floats: [f32; 4]) {
        self.show(RunItem::set(Raw::from_floats(floats), word, tags[row], row), word);
    }

    #[inline(always)]
    fn show_number(&mut self, _: &Targets, tags: &[u64], row: usize, word: u32, number: u64) {
        self.show(RunItem::set(Raw::from_word(number), word, tags[row], row), word);
    }

    #[inline(always)]
    fn show_write(&mut self, _: &Targets, tags: &[u64], row: usize, word: u32, write: Write) {
        self.show(RunItem::write(write, tags[row], row), word);
    }

    #[inline(always)]
    fn event(&mut self, tags: &[u64], row: usize, event: Event) {
        self.push(RunItem::event(event, 0, tags[row], row));
    }
}
