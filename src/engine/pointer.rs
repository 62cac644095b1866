//! Host memory that a tween is bound to. This is the only place where the engine touches it.

use std::ptr::NonNull;

use crate::value::{Raw, ValueType, Write};

/// The address of a bound value, or nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointer(Option<NonNull<u8>>);

impl Pointer {
    /// # Safety
    /// From now until its tween is removed or bound elsewhere, `address` must be valid for reading
    /// and writing a value of the tween's type whenever the engine is called, with no live
    /// reference to it other than through a `Cell`. It need not be aligned.
    pub unsafe fn new(address: NonNull<u8>) -> Self {
        Self(Some(address))
    }

    /// `value_type` is that of the tween that holds this pointer.
    #[inline(always)]
    pub(super) fn read(self, value_type: ValueType) -> Raw {
        match value_type.size() {
            0 => Raw::ZERO,
            4 => Raw::from_bytes(&self.load::<4>()),
            8 => Raw::from_bytes(&self.load::<8>()),
            12 => Raw::from_bytes(&self.load::<12>()),
            _ => Raw(self.load()),
        }
    }

    #[inline(always)]
    pub(super) fn apply(self, write: &Write) {
        let value = if write.needs_current() { write.onto(self.read(write.value_type)) } else { write.value };
        self.set(write.value_type, value);
    }

    #[inline(always)]
    pub(super) fn set(self, value_type: ValueType, value: Raw) {
        match value_type.size() {
            0 => {}
            4 => self.store(0, value.head::<4>()),
            8 => self.store(0, value.head::<8>()),
            12 => self.store(0, value.head::<12>()),
            _ => self.store(0, value.0),
        }
    }

    /// Writes some of the floats that the tween's value is made of, from component `first` on.
    #[inline(always)]
    pub(super) fn set_floats<const N: usize>(self, first: usize, floats: [f32; N]) {
        self.store(first * size_of::<f32>(), floats);
    }

    #[inline(always)]
    fn load<const N: usize>(self) -> [u8; N] {
        // SAFETY: `new` vouches for a whole value, and the callers above read exactly its size.
        self.0.map_or([0; N], |address| unsafe { address.cast().read_unaligned() })
    }

    #[inline(always)]
    fn store<T: Copy>(self, offset: usize, data: T) {
        if let Some(address) = self.0 {
            // SAFETY: `new` vouches for a whole value, and the callers above stay within its size.
            unsafe { address.add(offset).cast().write_unaligned(data) }
        }
    }
}
