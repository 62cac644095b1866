//! Doubles and integers, which move in `f64` and end exactly.

use super::{Raw, ValueType};

/// Adding this pushes the fraction out of a number below 2^51, rounding half to even.
const ROUNDER: f64 = 6_755_399_441_055_744.0;

impl ValueType {
    /// Whether the value is a double or an integer.
    #[inline(always)]
    pub fn is_number(self) -> bool {
        self as u8 >= Self::Double as u8
    }

    pub(super) fn integer(self, raw: Raw) -> i128 {
        match self {
            Self::Int32 => i32::from_ne_bytes(raw.head()).into(),
            Self::UInt32 => u32::from_ne_bytes(raw.head()).into(),
            Self::Int64 => i64::from_ne_bytes(raw.head()).into(),
            _ => u64::from_ne_bytes(raw.head()).into(),
        }
    }

    /// The integer of this type that is nearest to `integer`.
    pub(super) fn saturate(self, integer: i128) -> Raw {
        self.wrap(match self {
            Self::Int32 => integer.clamp(i32::MIN.into(), i32::MAX.into()),
            Self::UInt32 => integer.clamp(0, u32::MAX.into()),
            Self::Int64 => integer.clamp(i64::MIN.into(), i64::MAX.into()),
            _ => integer.clamp(0, u64::MAX.into()),
        })
    }

    pub(super) fn wrap(self, integer: i128) -> Raw {
        Raw::from_word(if self.size() == 4 { u64::from(integer as u32) } else { integer as u64 })
    }

    /// The number as the nearest `f32`.
    #[inline(always)]
    pub fn approximate(self, word: u64) -> f32 {
        match self {
            Self::Double => f64::from_bits(word) as f32,
            Self::Int32 => word as i32 as f32,
            Self::UInt64 => word as f32,
            _ => word as i64 as f32,
        }
    }

    /// `start + (end - start) * (shift + eased)`, for numbers given by their bits.
    #[inline(always)]
    pub fn interpolate_number(self, start: u64, end: u64, shift: u64, eased: f32) -> u64 {
        match self {
            Self::Double => {
                interpolate_double(f64::from_bits(start), f64::from_bits(end), shift, eased).to_bits()
            }
            Self::Int32 if shift == 0 => {
                interpolate_short([start as i32, end as i32], start as u32, eased, [i32::MIN, i32::MAX])
            }
            Self::UInt32 if shift == 0 => {
                interpolate_short([start as u32, end as u32], start as u32, eased, [0, u32::MAX])
            }
            _ => self.interpolate_long(Raw::from_word(start), Raw::from_word(end), shift, eased).word(),
        }
    }

    fn interpolate_long(self, start: Raw, end: Raw, shift: u64, eased: f32) -> Raw {
        // Only the part of a loop goes through `f64`, so every loop ends on a whole change.
        let (laps, part) = if eased == 1.0 { (i128::from(shift) + 1, 0.0) } else { (shift.into(), eased) };
        let change = self.integer(end) - self.integer(start);
        let base = change.saturating_mul(laps).saturating_add(self.integer(start));
        // Halves go to an even result, so the offset is rounded from an even base.
        let odd = base & 1;
        let offset = (odd as f64 + change as f64 * f64::from(part)).round_ties_even() as i128;
        self.saturate((base - odd).saturating_add(offset))
    }
}

#[inline(always)]
fn interpolate_double(start: f64, end: f64, shift: u64, eased: f32) -> f64 {
    match shift as f64 + f64::from(eased) {
        0.0 => start,
        1.0 => end,
        share => start + (end - start) * share,
    }
}

/// What `interpolate_long` gives for 32-bit ends in the first lap. An `f64` holds each step exactly, and
/// without 128-bit arithmetic or branches a loop over this can be vectorised.
#[inline(always)]
fn interpolate_short<T: Into<f64>>(ends: [T; 2], start_bits: u32, eased: f32, range: [T; 2]) -> u64 {
    let ([start, end], [least, most]) = (ends, range);
    let (start, odd) = (start.into(), f64::from(start_bits as i32 & 1));
    let offset = odd + (end.into() - start) * f64::from(eased);
    let rounded = if offset.is_nan() { 0.0 } else { (offset + ROUNDER) - ROUNDER };
    let exact = (start - odd + rounded).clamp(least.into(), most.into());
    // The sum's lowest bits are the integer's, in two's complement.
    u64::from((exact + ROUNDER).to_bits() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_integers_take_the_values_of_long_arithmetic() {
        let ends = [0, 1, 2, 7, 100_001, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFE, 0xFFFF_FFFF];
        for value_type in [ValueType::Int32, ValueType::UInt32] {
            for (start, end) in ends.into_iter().flat_map(|start| ends.map(|end| (start, end))) {
                for eased in [0.0, 1.0, 0.5, 0.25, 0.123_456, -0.1, 1.7, 1e30, -1e30, f32::INFINITY, f32::NAN]
                {
                    let long =
                        value_type.interpolate_long(Raw::from_word(start), Raw::from_word(end), 0, eased);
                    assert_eq!(value_type.interpolate_number(start, end, 0, eased), long.word());
                }
            }
        }
    }
}
