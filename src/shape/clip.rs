//! Clips: keys that many tweeners play, and none changes.

use super::Place;
use crate::easing::Ease;
use crate::easing::penner::Form;
use crate::error::{Error, Result, ensure, non_negative};
use crate::limits;
use crate::memory::List;
use crate::simd::Interval;
use crate::value::{Blend, Raw, ValueType};

#[derive(Clone, Copy)]
pub(crate) struct ClipKey {
    /// Seconds as the host gives it; in [`Keys`], a share of the clip's length.
    pub time: f32,
    pub value: Raw,
    /// Of the leg that ends at this key.
    pub ease: Ease,
}

/// Leg `n` leads to key `n`, and the first comes from the tween's start. One more leg stays at the last key, so that
/// the clip ends there exactly.
pub(crate) struct Keys {
    keys: List<ClipKey>,
    pub value_type: ValueType,
    /// The time of the last key.
    pub length: f32,
    pub has_only_penner_eases: bool,
}

impl Keys {
    pub fn new(value_type: ValueType, given: impl ExactSizeIterator<Item = Result<ClipKey>>) -> Result<Self> {
        ensure(value_type != ValueType::None, Error::invalid("value_type", "is none"))?;
        ensure(given.len() > 0, Error::invalid("keys", "is empty"))?;
        ensure(given.len() <= limits::POINTS, Error::limit("keys", "holds over 1,048,576 keys"))?;
        let (mut keys, mut length) = (List::with_capacity(given.len())?, 0.0);
        for key in given {
            let key = key?;
            ensure(
                non_negative("a key's time", key.time)? >= length,
                Error::invalid("keys", "is not in order of time"),
            )?;
            keys.push(ClipKey { value: value_type.checked("a key's value", key.value)?, ..key });
            length = key.time;
        }
        keys.iter_mut().for_each(|key| key.time = if length > 0.0 { key.time / length } else { 0.0 });
        let has_only_penner_eases = keys.iter().all(|key| Form::of(key.ease.into(), 1.0).is_some());
        Ok(Self { keys, value_type, length, has_only_penner_eases })
    }

    /// The leg that holds `share`.
    #[inline]
    pub fn find(&self, share: f32) -> (usize, Interval<f32>) {
        let leg = self.keys.partition_point(|key| key.time <= share);
        let from = leg.checked_sub(1).map_or(0.0, |before| self.keys[before].time);
        (leg, Interval { from, to: self.keys.get(leg).map_or(2.0, |key| key.time) })
    }

    #[inline]
    pub fn locate(&self, whole: Place) -> Place {
        let (leg, interval) = self.find(whole.share);
        Place { leg, share: interval.share(whole.share), duration: Self::duration(interval, whole.duration) }
    }

    /// The seconds that a leg lasts, in a tween of this duration.
    #[inline]
    pub fn duration(leg: Interval<f32>, whole: f32) -> f32 {
        (whole * (leg.to - leg.from)).max(whole.min(f32::MIN_POSITIVE))
    }

    #[inline]
    pub fn ease(&self, leg: usize) -> Ease {
        self.keys.get(leg).map_or(Ease::Linear, |key| key.ease)
    }

    pub fn last(&self) -> Raw {
        self.keys[self.keys.len() - 1].value
    }

    /// `value`, moved on by `shift` times the change from the clip's beginning to its last key.
    pub fn shift(&self, value: Raw, start: Raw, relative: bool, shift: u64) -> Raw {
        let [first, _] = self.ends(self.find(0.0).0, start, relative);
        let ([_, last], value_type) = (self.ends(self.keys.len(), start, relative), self.value_type);
        if value_type.is_number() {
            let moved = value_type.interpolate(first, last, shift, 0.0);
            return value_type.add(moved, value_type.difference(value, first, Blend::Add));
        }
        value_type.moved(value, value_type.offset(first, last) * shift as f32)
    }

    /// The values at which a leg begins and ends. If `relative`, the keys are offsets from `start`.
    #[inline]
    pub fn ends(&self, leg: usize, start: Raw, relative: bool) -> [Raw; 2] {
        let key = |index: usize| {
            let value = self.keys[index.min(self.keys.len() - 1)].value;
            if relative { self.value_type.add(start, value) } else { value }
        };
        [leg.checked_sub(1).map_or(start, key), key(leg)]
    }
}
