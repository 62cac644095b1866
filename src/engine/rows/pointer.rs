//! The address of host memory that a tween is bound to.

use std::ptr::NonNull;

use crate::value::{Axes, Raw, ValueType};

/// A range of the host's memory, and where its contents are now, if anywhere.
#[derive(Clone, Copy)]
pub(crate) struct Relocation {
    from: usize,
    size: usize,
    to: Option<NonNull<u8>>,
}

impl Relocation {
    /// # Safety
    /// Whatever the host has promised of an address in the range must hold of the same offset from `to`.
    pub unsafe fn new(from: usize, size: usize, to: Option<NonNull<u8>>) -> Self {
        Self { from, size, to }
    }

    /// What becomes of an address, if it is in the range.
    pub fn apply<T>(self, address: NonNull<T>) -> Option<Option<NonNull<T>>> {
        let offset = address.addr().get().wrapping_sub(self.from);
        (offset < self.size).then(|| NonNull::new(self.to?.as_ptr().wrapping_add(offset).cast()))
    }
}

/// The address of a bound value, or nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointer(Option<NonNull<u8>>);

impl Pointer {
    /// # Safety
    /// From now until its tween is removed or bound elsewhere, `address` must be valid for reading
    /// a value of the tween's type whenever the engine is called, and for writing unless it is an end, with no live
    /// reference to it other than through a `Cell`. It need not be aligned.
    pub unsafe fn new(address: NonNull<u8>) -> Self {
        Self(Some(address))
    }

    /// 0 for nothing.
    #[inline]
    pub fn address(self) -> usize {
        self.0.map_or(0, |address| address.addr().get())
    }

    /// The pointer that takes its place, if it is in the range.
    pub fn relocated(self, relocation: Relocation) -> Option<Self> {
        relocation.apply(self.0?).map(Self)
    }

    /// # Safety
    /// The value must be of this type.
    #[inline(always)]
    pub unsafe fn read(self, value_type: ValueType) -> Raw {
        // SAFETY: each arm reads the size of that type.
        unsafe {
            match value_type.size() {
                0 => Raw::ZERO,
                4 => Raw::from_bytes(&self.load::<4>()),
                8 => Raw::from_bytes(&self.load::<8>()),
                12 => Raw::from_bytes(&self.load::<12>()),
                _ => Raw(self.load()),
            }
        }
    }

    /// Writes some of a value's floats, and leaves the rest untouched.
    ///
    /// # Safety
    /// The value must have those floats.
    #[inline(always)]
    pub(crate) unsafe fn set_axes(self, axes: Axes, floats: [f32; 4]) {
        for (component, float) in floats.into_iter().enumerate() {
            if axes.contains(component) {
                // SAFETY: the caller vouches for the size.
                unsafe { self.store(component * size_of::<f32>(), float) }
            }
        }
    }

    /// # Safety
    /// The value must be at least `N` bytes long.
    #[inline(always)]
    unsafe fn load<const N: usize>(self) -> [u8; N] {
        // SAFETY: `new` vouches for the whole value, and the caller stays within it.
        self.0.map_or([0; N], |address| unsafe { address.cast().read_unaligned() })
    }

    /// # Safety
    /// The value must have room for `data` at `offset`.
    #[inline(always)]
    pub(super) unsafe fn store<T: Copy>(self, offset: usize, data: T) {
        if let Some(address) = self.0 {
            // SAFETY: `new` vouches for the whole value, and the caller stays within it.
            unsafe { address.add(offset).cast().write_unaligned(data) }
        }
    }
}
