//! What the kernel is told about one tween.

use super::{Header, Mask, Rows, lanes, locate};
use crate::easing::penner::Mix;
use crate::simd::WIDTH;

/// The bits of a lane's word of traits, above those of its ease.
pub(in crate::engine) mod traits {
    use crate::easing::penner;
    use crate::value::Axes;

    const FIRST: u32 = penner::TRAITS + 1;
    /// A follower: the parameters are a spring's.
    pub const SPRING: u32 = FIRST;
    pub const YOYO: u32 = FIRST << 1;
    pub const PING_PONG: u32 = FIRST << 2;
    pub const INCREMENTAL: u32 = FIRST << 3;
    pub const INVERTED: u32 = FIRST << 4;
    /// It may begin another lap without leaving the kernel.
    pub const WRAPS: u32 = FIRST << 5;
    /// Its step is not the update's own.
    pub const SCALED: u32 = FIRST << 6;
    pub const INDEPENDENT: u32 = FIRST << 7;
    pub const SNAP: u32 = FIRST << 8;
    /// Its value is written through a pointer.
    pub const BOUND: u32 = FIRST << 9;
    /// Its value goes to an accessor or the run host.
    pub const SETTER: u32 = FIRST << 10;
    /// Something listens to OnUpdate.
    pub const UPDATES: u32 = FIRST << 11;
    /// Its value or its OnUpdate goes somewhere other than the run host.
    pub const DIRECT_CALLS: u32 = FIRST << 12;
    /// Its value has several components, however many of them it moves.
    pub const VECTOR: u32 = FIRST << 13;
    pub const DELIVERY: u32 = BOUND | SETTER | UPDATES | DIRECT_CALLS | VECTOR;
    /// A sequence whose ease, value and delivery are those of the child that it carries.
    pub const CARRIES: u32 = FIRST << 14;
    /// It moves its first component. The next three bits are for the others.
    pub const X: u32 = FIRST << 15;
    pub const YZW: u32 = X * 0b1110;
    pub const AXES: u32 = X | YZW;

    pub fn of_axes(axes: Axes) -> u32 {
        u32::from(axes.0) * X
    }

    #[inline(always)]
    pub fn axes(traits: u32) -> Axes {
        Axes(((traits & AXES) / X) as u8)
    }
}

/// A tween, or a delay, that runs until `position` reaches `duration` in `last_lap`.
pub(in crate::engine) struct Lane {
    pub traits: u32,
    pub position: f32,
    pub duration: f32,
    pub lap: u32,
    pub last_lap: u32,
    pub scale: f32,
    pub parameters: [f32; 3],
    pub start: [f32; 4],
    pub change: [f32; 4],
    pub kick: [f32; 4],
}

/// The one child that a sequence is playing, until the next of its items begins or ends.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Window {
    /// The sequence's position at which the child starts.
    pub offset: f32,
    pub duration: f32,
    pub row: usize,
}

impl Lane {
    pub const IDLE: Self = Self {
        traits: 0,
        position: 0.0,
        duration: 0.0,
        lap: 0,
        last_lap: 0,
        scale: 1.0,
        parameters: [0.0; 3],
        start: [0.0; 4],
        change: [0.0; 4],
        kick: [0.0; 4],
    };

    #[inline(always)]
    pub fn flag(&mut self, flag: u32, on: bool) {
        self.traits |= if on { flag } else { 0 };
    }
}

impl Header {
    #[inline]
    pub(super) fn arm(&mut self, bit: Mask, lane_traits: u32) {
        let bit_if = |flags: u32| if lane_traits & flags != 0 { bit } else { 0 };
        if self.armed == 0 {
            self.mix = Mix::EMPTY;
        }
        self.mix.include(lane_traits);
        self.armed |= bit;
        self.carrying |= bit_if(traits::CARRIES);
        self.bound |= bit_if(traits::BOUND);
        self.calling |= bit_if(traits::SETTER | traits::UPDATES);
    }
}

impl Rows {
    #[inline(always)]
    pub fn arm(&mut self, row: usize, new: &Lane) {
        let (block, lane, bit) = locate(row);
        self.headers[block].arm(bit, new.traits);
        let (motion, detail) = (&mut self.motion[block], &mut self.detail[block]);
        (motion.position[lane], motion.duration[lane]) = (new.position, new.duration);
        (motion.x.start[lane], motion.x.change[lane]) = (new.start[0], new.change[0]);
        (detail.traits[lane], detail.scale[lane]) = (new.traits, new.scale);
        (detail.lap[lane], detail.last_lap[lane]) = (new.lap, new.last_lap);
        for (column, parameter) in detail.parameters.iter_mut().zip(new.parameters) {
            column[lane] = parameter;
        }
        if new.traits & traits::YZW != 0 {
            for (i, line) in self.yzw[block].iter_mut().enumerate() {
                (line.start[lane], line.change[lane]) = (new.start[i + 1], new.change[i + 1]);
            }
        }
        if new.traits & traits::SPRING != 0 {
            for (column, kick) in self.kicks[block].iter_mut().zip(new.kick) {
                column[lane] = kick;
            }
        }
    }

    #[inline]
    pub fn disarm(&mut self, row: usize) {
        let (block, _, bit) = locate(row);
        let header = &mut self.headers[block];
        header.armed &= !bit;
        header.bound &= !bit;
        header.calling &= !bit;
        header.carrying &= !bit;
    }

    pub fn set_window(&mut self, row: usize, window: Window) {
        let (block, lane, _) = locate(row);
        let windows = &mut self.windows[block];
        (windows.offset[lane], windows.duration[lane], windows.row[lane]) =
            (window.offset, window.duration, window.row as u32);
    }

    /// The child that an armed sequence carries.
    #[inline]
    pub fn window(&self, row: usize) -> Option<Window> {
        let (block, lane, bit) = locate(row);
        let windows = self.windows.get(block).filter(|_| self.headers[block].carrying & bit != 0)?;
        Some(Window {
            offset: windows.offset[lane],
            duration: windows.duration[lane],
            row: windows.row[lane] as usize,
        })
    }

    /// The first row from `row`'s block on that carries a child.
    pub fn next_carrying(&self, row: usize) -> Option<usize> {
        let mut blocks = self.headers[..self.windows.len().min(self.len.div_ceil(WIDTH))]
            .iter()
            .enumerate()
            .skip(row / WIDTH);
        blocks.find_map(|(block, header)| Some(block * WIDTH + lanes(header.carrying).next()?))
    }

    #[inline]
    pub fn is_armed(&self, row: usize) -> bool {
        let (block, _, bit) = locate(row);
        self.headers[block].armed & bit != 0
    }

    #[inline]
    pub fn position(&self, row: usize) -> f32 {
        let (block, lane, _) = locate(row);
        self.motion[block].position[lane]
    }

    #[inline]
    pub fn lap(&self, row: usize) -> u32 {
        let (block, lane, _) = locate(row);
        self.detail[block].lap[lane]
    }
}
