//! The address of host memory that a tween is bound to.

use std::ptr::NonNull;

use crate::value::Axes;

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
    pub(super) unsafe fn load<const N: usize>(self) -> [u8; N] {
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
