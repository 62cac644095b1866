//! Checked access to the host's pointers.
//!
//! Every `unsafe fn` here has one requirement: a pointer that is not null points to what its type
//! and count say, for as long as the result is used.

use std::ffi::c_char;
use std::mem::{MaybeUninit, offset_of};
use std::ptr::NonNull;
use std::slice;

use super::types::*;
use crate::error::{Error, Result, ensure};
use crate::limits;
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

/// Null means that the host gives none.
pub(super) unsafe fn read_optional_value(
    name: &'static str,
    pointer: *const OxtValue,
) -> Result<Option<Raw>> {
    // SAFETY: the caller's requirement is the same.
    (!pointer.is_null()).then(|| unsafe { read_value(name, pointer) }).transpose()
}

/// The bytes of a string that ends in 0. Reads no further than the longest name.
pub(super) unsafe fn read_name<'a>(pointer: *const c_char) -> Result<&'a [u8]> {
    let first = checked("name", pointer, 1)?.cast::<u8>();
    // SAFETY: the caller vouches for every byte up to the 0, where this stops.
    unsafe {
        let length = (0..=limits::NAME_BYTES).find(|&index| first.add(index).read() == 0);
        array("name", first.as_ptr(), length.ok_or(Error::limit("name", "is over 255 bytes long"))?)
    }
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

/// A struct that begins with its size.
pub(super) trait Growing: Copy {
    /// Its size in the first release that had it.
    const FIRST_SIZE: usize = size_of::<Self>();
}

impl Growing for OxtTweenDesc {
    const FIRST_SIZE: usize = offset_of!(Self, value_key);
}
impl Growing for OxtColumns {}
impl Growing for OxtCurve {}
impl Growing for OxtDefaults {}
impl Growing for OxtEngineState {}
impl Growing for OxtFilter {}
impl Growing for OxtShape {}
impl Growing for OxtStagger {}
impl Growing for OxtTweenState {}

/// Checks the size that the host gives for a `T`. A later header's struct is longer and at least as
/// aligned, so it passes.
#[inline]
fn check_size<T: Growing>(name: &'static str, size: u32) -> Result<usize> {
    let size = size as usize;
    ensure(
        size >= T::FIRST_SIZE,
        Error::invalid(name, "has a size that is too small; set it to sizeof the struct"),
    )?;
    let plausible = size == T::FIRST_SIZE
        || ((size_of::<T>()..=LARGEST_STRUCT).contains(&size) && size.is_multiple_of(align_of::<T>()));
    ensure(plausible, Error::invalid(name, "has a size that no version of the struct has")).map(|()| size)
}

/// The size that a struct begins with.
#[inline]
pub(super) unsafe fn size_field<T: Growing>(name: &'static str, pointer: *const T) -> Result<usize> {
    // SAFETY: the caller vouches for at least the struct's first field.
    check_size::<T>(name, unsafe { checked(name, pointer, 1)?.cast::<u32>().read() })
}

/// A struct that has never grown.
#[inline]
pub(super) unsafe fn read_sized<'a, T: Growing>(name: &'static str, pointer: *const T) -> Result<&'a T> {
    const { assert!(T::FIRST_SIZE == size_of::<T>()) };
    // SAFETY: the caller vouches for as many bytes as the struct says it has, which is at least a `T`.
    unsafe { read_whole(name, pointer, size_field(name, pointer)?) }
}

/// A struct that has grown. One of an earlier release is copied to `spare`, with 0 in the fields that it lacks.
#[inline(always)]
pub(super) unsafe fn read_grown<'a, T: Growing>(
    name: &'static str,
    pointer: *const T,
    spare: &'a mut MaybeUninit<T>,
) -> Result<&'a T> {
    // SAFETY: the caller vouches for as many bytes as the struct says it has, and 0 is valid in every later field.
    unsafe {
        let size = size_field(name, pointer)?;
        if size >= size_of::<T>() {
            return read_whole(name, pointer, size);
        }
        *spare = MaybeUninit::zeroed();
        spare.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(pointer.cast(), T::FIRST_SIZE);
        Ok(spare.assume_init_ref())
    }
}

/// A struct that is longer than a `T` is accepted if the fields unknown here are 0.
#[inline(always)]
unsafe fn read_whole<'a, T>(name: &'static str, pointer: *const T, size: usize) -> Result<&'a T> {
    // SAFETY: the caller vouches for `size` bytes, which is at least a `T`.
    unsafe {
        let unused =
            array(name, pointer.add(1).cast::<u8>(), size - size_of::<T>())?.iter().all(|&byte| byte == 0);
        ensure(unused, Error::unsupported(name, "uses fields that this version of the library lacks"))
            .map(|()| &*pointer)
    }
}

/// Fills in as much of a struct as the host's has, leaving 0 in any fields unknown here.
pub(super) unsafe fn write_sized<T: Growing>(
    name: &'static str,
    pointer: *mut T,
    size: u32,
    value: T,
) -> Result<()> {
    let (pointer, size) = (checked(name, pointer, 1)?, check_size::<T>(name, size)?);
    // SAFETY: the caller vouches for `size` bytes.
    unsafe {
        if let Some(unknown) = size.checked_sub(size_of::<T>()) {
            pointer.write(value);
            pointer.add(1).cast::<u8>().write_bytes(0, unknown);
        } else {
            pointer.cast::<u8>().copy_from_nonoverlapping(NonNull::from(&value).cast(), T::FIRST_SIZE);
        }
    }
    Ok(())
}

/// `write_sized` for a struct whose size the host has set; `fill` is given that size.
pub(super) unsafe fn answer<T: Growing>(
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
