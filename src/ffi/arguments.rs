//! Checked access to the host's pointers.
//!
//! Every `unsafe fn` here has one requirement: a pointer that is not null points to what its type
//! and count say, for as long as the result is used.

use std::ptr::NonNull;
use std::slice;

use super::types::OxtValue;
use crate::error::{Error, Result, ensure};
use crate::value::Raw;

/// A `size` above this is taken for garbage rather than for a struct from a later header.
const LARGEST_STRUCT: usize = 4096;

#[inline]
fn checked<T>(name: &'static str, pointer: *const T, count: usize) -> Result<NonNull<T>> {
    ensure(pointer.is_aligned(), Error::invalid(name, "is misaligned"))?;
    ensure(count <= isize::MAX as usize / size_of::<T>(), Error::limit(name, "is longer than memory"))?;
    NonNull::new(pointer.cast_mut()).ok_or(Error::invalid(name, "is null"))
}

#[inline]
pub(super) unsafe fn read<T: Copy>(name: &'static str, pointer: *const T) -> Result<T> {
    // SAFETY: not null and aligned; the caller vouches for the rest.
    checked(name, pointer, 1).map(|pointer| unsafe { pointer.read() })
}

pub(super) unsafe fn read_value(name: &'static str, pointer: *const OxtValue) -> Result<Raw> {
    // SAFETY: the caller vouches for an `OxtValue`, which is sixteen bytes.
    unsafe { read(name, pointer.cast()) }.map(Raw)
}

pub(super) unsafe fn array<'a, T>(name: &'static str, pointer: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: not null, aligned and short enough; the caller vouches for the rest.
    checked(name, pointer, count).map(|pointer| unsafe { slice::from_raw_parts(pointer.as_ptr(), count) })
}

/// The two arrays that a damping step changes and the one that it reads, which must not overlap.
pub(super) unsafe fn damping_arrays<'a>(
    values: *mut f32,
    velocities: *mut f32,
    targets: *const f32,
    count: usize,
) -> Result<(&'a mut [f32], &'a mut [f32], &'a [f32])> {
    if count == 0 {
        return Ok((&mut [], &mut [], &[]));
    }
    checked("values", values, count)?;
    checked("velocities", velocities, count)?;
    ensure_apart(values, velocities, count)?;
    ensure_apart(values, targets, count)?;
    ensure_apart(velocities, targets, count)?;
    // SAFETY: not null, aligned, short enough and apart; the caller vouches for the rest.
    unsafe {
        Ok((
            slice::from_raw_parts_mut(values, count),
            slice::from_raw_parts_mut(velocities, count),
            array("targets", targets, count)?,
        ))
    }
}

pub(super) fn ensure_apart(a: *const f32, b: *const f32, count: usize) -> Result<()> {
    let apart = a.is_null() || b.is_null() || a.addr().abs_diff(b.addr()) / size_of::<f32>() >= count;
    ensure(apart, Error::invalid("the arrays", "overlap"))
}

/// Somewhere to store results. Checked up front, so that a call cannot fail after it has acted.
pub(super) struct Out<T> {
    pointer: NonNull<T>,
    count: usize,
}

impl<T> Out<T> {
    #[inline]
    pub unsafe fn new(name: &'static str, pointer: *mut T) -> Result<Self> {
        // SAFETY: the caller's requirement is the same.
        unsafe { Self::array(name, pointer, 1) }
    }

    #[inline]
    pub unsafe fn array(name: &'static str, pointer: *mut T, count: usize) -> Result<Self> {
        let pointer = if count == 0 { NonNull::dangling() } else { checked(name, pointer, count)? };
        Ok(Self { pointer, count })
    }

    /// Null means that the host does not want the results.
    #[inline]
    pub unsafe fn optional(name: &'static str, pointer: *mut T, count: usize) -> Result<Self> {
        // SAFETY: the caller's requirement is the same.
        unsafe { Self::array(name, pointer, if pointer.is_null() { 0 } else { count }) }
    }

    #[inline]
    pub fn set(&self, value: T) {
        self.set_at(0, value);
    }

    /// Does nothing past the end.
    #[inline]
    pub fn set_at(&self, index: usize, value: T) {
        if index < self.count {
            // SAFETY: within the array that the constructor's caller vouched for.
            unsafe { self.pointer.add(index).write(value) }
        }
    }
}

/// Checks the size that the host gives for a `T`. A later header's struct is longer and at least as
/// aligned, so it passes. Once a `T` has grown, its earlier sizes and alignment must be let in too.
#[inline]
fn check_size<T>(name: &'static str, size: u32) -> Result<usize> {
    let size = size as usize;
    ensure(
        size >= size_of::<T>(),
        Error::invalid(name, "has a size that is too small; set it to sizeof the struct"),
    )?;
    let plausible = size <= LARGEST_STRUCT && size.is_multiple_of(align_of::<T>());
    ensure(plausible, Error::invalid(name, "has a size that no version of the struct has")).map(|()| size)
}

/// The size that a struct begins with.
#[inline]
pub(super) unsafe fn size_field<T>(name: &'static str, pointer: *const T) -> Result<usize> {
    // SAFETY: the caller vouches for at least the struct's first field.
    check_size::<T>(name, unsafe { checked(name, pointer, 1)?.cast::<u32>().read() })
}

/// A struct that begins with its size. A longer one is accepted if the fields unknown here are 0.
#[inline]
pub(super) unsafe fn read_sized<'a, T>(name: &'static str, pointer: *const T) -> Result<&'a T> {
    // SAFETY: the caller vouches for as many bytes as the struct says it has, which is at least a `T`.
    unsafe {
        let unknown = size_field(name, pointer)? - size_of::<T>();
        let unused = array(name, pointer.add(1).cast::<u8>(), unknown)?.iter().all(|&byte| byte == 0);
        ensure(unused, Error::unsupported(name, "uses fields that this version of the library lacks"))
            .map(|()| &*pointer)
    }
}

/// Fills in a struct that begins with its size, leaving 0 in any fields unknown here.
pub(super) unsafe fn write_sized<T>(name: &'static str, pointer: *mut T, size: u32, value: T) -> Result<()> {
    let (pointer, unknown) = (checked(name, pointer, 1)?, check_size::<T>(name, size)? - size_of::<T>());
    // SAFETY: the caller vouches for `size` bytes, which is at least a `T`.
    unsafe {
        pointer.write(value);
        pointer.add(1).cast::<u8>().write_bytes(0, unknown);
    }
    Ok(())
}

/// `write_sized` for a struct whose size the host has set; `fill` is given that size.
pub(super) unsafe fn answer<T>(
    name: &'static str,
    pointer: *mut T,
    fill: impl FnOnce(u32) -> Result<T>,
) -> Result<()> {
    // SAFETY: the caller's requirement is the same.
    unsafe {
        let size = size_field(name, pointer)? as u32;
        write_sized(name, pointer, size, fill(size)?)
    }
}
