//! Settings of tweens and of the engine.

use crate::clock::{LoopType, Span};
use crate::easing::{Curve, Ease, Easing};
use crate::engine::host::{Held, Host, State};
use crate::engine::record::{Content, CurveId, EaseKind, Options, Record, Slot, Status, Tween};
use crate::engine::store::{Channel, Defaults};
use crate::error::{Error, ErrorKind, Result, ensure, finite, non_negative};
use crate::memory::Counted;
use crate::shape::{Route, Shape};
use crate::simd::Backend;
use crate::value::{Axes, ValueType};

/// An ease other than the built-in ones.
pub(crate) enum CustomEase<H: Host> {
    Curve(Curve),
    Host(H::Ease),
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flag {
    /// The tween is killed when it completes. Creating a follower clears it.
    AutoKill,
    /// The end is an offset from the start. On a sequence, its direct children's are.
    Relative,
    /// The duration is a speed, in units per second.
    SpeedBased,
    /// Time is mirrored, so the tween goes from its end to its start.
    Inverted,
    /// Values are rounded to whole numbers.
    Snap,
    /// The tween runs on unscaled time.
    Independent,
    /// A kill fires OnKill before it returns, even during an update, and nothing follows it.
    StrictKill,
    /// One step event per update, carrying the number of loops crossed.
    CoalesceSteps,
    /// A sequence's delay is waited once, instead of being an interval in every loop.
    DelayOnce,
    /// As it starts, the tween takes its axes from every other started tween of the same value. One that is left
    /// with none is killed, or in a sequence goes quiet. On a sequence, it applies to the children.
    Overwrite,
    /// Time adds up with no rounding, a step that all but reaches an end does reach it, and the last value is
    /// exactly the end. Started by a tween that is completing, it inherits what is left of the frame.
    ExactTime,
    /// An sRGB colour of three or four floats blends in Oklab.
    Oklab,
}

impl Flag {
    pub(crate) fn option(self) -> Options {
        match self {
            Self::AutoKill => Options::AUTO_KILL,
            Self::Relative => Options::RELATIVE,
            Self::SpeedBased => Options::SPEED_BASED,
            Self::Inverted => Options::INVERTED,
            Self::Snap => Options::SNAP,
            Self::Independent => Options::INDEPENDENT,
            Self::StrictKill => Options::STRICT_KILL,
            Self::CoalesceSteps => Options::COALESCE_STEPS,
            Self::DelayOnce => Options::DELAY_ONCE,
            Self::Overwrite => Options::OVERWRITE,
            Self::ExactTime => Options::EXACT_TIME,
            Self::Oklab => Options::OKLAB,
        }
    }
}

/// A change to one of a tween's settings.
///
/// Loops, the loop pause, the delay, and the flags for auto-kill, relative, speed-based, inverted,
/// delay-once and exact time are locked once an update has played the tween or it is in a sequence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Setting {
    /// The number of loops (0 means 1, below 0 endless) and their type.
    Loops(i32, LoopType),
    /// Seconds that a tweener rests between its loops.
    LoopPause(f32),
    /// Seconds to wait before the first loop. A negative delay makes a child overlap the item before.
    Delay(f32),
    /// A built-in ease, replacing any curve or function.
    Ease(Easing),
    /// An ease given as data.
    Curve(Curve),
    /// The components that are written.
    Axes(Axes),
    /// The tween's own speed; below 0 it plays the other way.
    TimeScale(f32),
    /// The channel whose updates play it.
    Channel(Channel),
    /// A key for group calls; 0 is none.
    Id(u64),
    /// A second key for group calls, usually the object being animated; 0 is none. Binding does not set it.
    Target(u64),
    /// A number of the host's own, shown beside the tween's value.
    Tag(u64),
    /// Turns a flag on or off.
    Flag(Flag, bool),
    /// What tells overwriting and layers that tweeners move the same value; 0 leaves that to the bound cell.
    ValueKey(u64),
}

impl Record {
    pub(super) fn ensure_unlocked(&self) -> Result<()> {
        let locked =
            Error::new(ErrorKind::Locked, "tween", "is locked: it has begun to play or is in a sequence");
        ensure(!self.is(Status::LOCKED), locked)
    }

    /// Refuses settings that make no sense together.
    #[inline(always)]
    pub(super) fn check_combination(
        &self,
        options: Options,
        span: Span,
        route: Option<&Route>,
    ) -> Result<()> {
        if self.is(Status::SEQUENCE) {
            ensure(
                span.pause == 0.0,
                Error::unsupported("loop_pause", "is for tweeners; a sequence takes an interval"),
            )?;
        }
        if let Some(Route::Follower(_)) = route {
            let plain = span.loops == 1 && !options.intersects(Options::INVERTED | Options::SPEED_BASED);
            ensure(plain, Error::unsupported("a follower", "cannot loop, be inverted or be speed-based"))?;
        }
        if options.contains(Options::OKLAB) {
            let is_colour = matches!(self.value_type, ValueType::Vec3 | ValueType::Vec4 | ValueType::Color);
            let is_direct =
                matches!(route, None | Some(Route::Clip(_))) && !options.contains(Options::ADDITIVE);
            ensure(
                is_colour && is_direct,
                Error::unsupported("Oklab", "is for a colour that has no shape and is not additive"),
            )?;
        }
        if let Some(Route::Clip(_)) = route {
            ensure(
                !options.contains(Options::SPEED_BASED),
                Error::unsupported("a clip", "cannot be speed-based"),
            )?;
        }
        let can_swap = !self.is(Status::SEQUENCE) && route.is_none_or(Route::has_destination);
        ensure(
            can_swap || !options.contains(Options::FROM),
            Error::unsupported("From", "needs a tweener with a destination"),
        )
    }

    pub(super) fn set_delay(&mut self, delay: f32) -> Result<()> {
        finite("delay", delay)?;
        if self.is(Status::SEQUENCE) && delay >= 0.0 && !self.has(Options::DELAY_ONCE) {
            return self.edit_timeline(|timeline| timeline.prepend_interval(delay));
        }
        self.delay = delay;
        self.status.set(Status::WAITING, delay > 0.0);
        Ok(())
    }

    fn set_span(&mut self, span: Span) -> Result<()> {
        self.ensure_unlocked()?;
        self.check_combination(self.options, span, self.route())?;
        self.span = span;
        self.clock = span.fit(self.clock);
        Ok(())
    }

    fn set_flag(&mut self, flag: Flag, on: bool) -> Result<()> {
        if matches!(
            flag,
            Flag::AutoKill
                | Flag::Relative
                | Flag::SpeedBased
                | Flag::Inverted
                | Flag::DelayOnce
                | Flag::ExactTime
        ) {
            self.ensure_unlocked()?;
        }
        let mut options = self.options;
        options.set(flag.option(), on);
        self.check_combination(options, self.span, self.route())?;
        if flag != Flag::Relative || !self.has(Options::FROM) {
            self.options = options;
        }
        if flag == Flag::ExactTime && !on {
            self.clock.residue = 0.0;
        }
        Ok(())
    }

    fn set_shape(&mut self, shape: &Shape<'_>) -> Result<()> {
        let open = !self.is(Status::PREPARED | Status::SEQUENCE) && !self.is_child();
        ensure(open, Error::unsupported("tween", "is a sequence, is in one, or is already prepared"))?;
        let route = Route::new(shape, self.value_type, self.span.duration)?;
        let alike = route.end_type(self.value_type) == self.end_type()
            && matches!(route, Route::Follower(_)) == self.is_follower()
            && self.clip().is_none();
        ensure(alike, Error::unsupported("shape", "would change what the tween's ends mean"))?;
        self.check_combination(self.options, self.span, Some(&route))?;
        let duration = route.own_duration().unwrap_or(self.span.duration);
        self.content = Some(Counted::new(Content::Route(route))?);
        self.span.duration = duration;
        Ok(())
    }
}

/// The part of `axes` that a value of this type has.
#[inline(always)]
pub(super) fn check_axes(axes: Axes, value_type: ValueType) -> Result<Axes> {
    let own = Axes(axes.0 & value_type.axes().0);
    let usable = own == value_type.axes() || (own.0 != 0 && value_type.is_vector());
    ensure(usable, Error::invalid("axes", "does not suit the value type")).map(|()| own)
}

impl<H: Host> State<H> {
    pub fn set(&mut self, tween: Tween, setting: Setting) -> Result<()> {
        let slot = self.world.find(tween)?;
        let row = self.world.row(slot);
        let record = self.world.edit(slot);
        match setting {
            Setting::Loops(loops, loop_type) => {
                record.set_span(Span { loops: Span::count_loops(loops), ..record.span })?;
                record.loop_type = loop_type;
            }
            Setting::LoopPause(pause) => {
                record.set_span(Span { pause: non_negative("loop_pause", pause)?, ..record.span })?
            }
            Setting::Delay(delay) => record.ensure_unlocked().and_then(|()| record.set_delay(delay))?,
            Setting::Ease(easing) => {
                easing.checked()?;
                self.set_ease(tween, easing.ease)?;
                self.set_ease_parameters(tween, easing.overshoot, easing.period)?;
            }
            Setting::Curve(curve) => self.set_custom_ease(tween, Some(CustomEase::Curve(curve)))?,
            Setting::Axes(axes) => record.axes = check_axes(axes, record.value_type)?,
            Setting::TimeScale(scale) => record.time_scale = finite("time_scale", scale)?,
            Setting::Channel(channel) => self.set_channel(slot, channel)?,
            Setting::Id(id) => self.world.ids.reserve(slot, id).map(|()| self.world.ids.set(slot, id))?,
            Setting::Target(target) => {
                self.world.targets.reserve(slot, target).map(|()| self.world.targets.set(slot, target))?
            }
            Setting::Tag(tag) => self.world.rows.tags[row] = tag,
            Setting::Flag(flag, on) => {
                if on && flag == Flag::Overwrite {
                    self.world.share_for(Options::OVERWRITE)?;
                }
                self.world.edit(slot).set_flag(flag, on)?;
                self.offer_leftover(slot);
            }
            Setting::ValueKey(key) => self.world.set_value_key(slot, key)?,
        }
        Ok(())
    }

    pub fn set_shape(&mut self, tween: Tween, shape: &Shape<'_>) -> Result<()> {
        self.world.edit(self.world.find(tween)?).set_shape(shape)
    }

    pub fn set_custom_ease(&mut self, tween: Tween, ease: Option<CustomEase<H>>) -> Result<()> {
        let slot = self.world.find(tween)?;
        if self.world.records[slot].ease_kind == EaseKind::Host {
            self.hooks.retired.try_reserve(1)?;
        }
        let (kind, curve, function) = self.take_ease(slot, ease)?;
        self.hooks.retire_ease(slot);
        self.world.drop_curve(slot);
        let record = self.world.edit(slot);
        (record.ease_kind, record.curve) = (kind, curve);
        record.note_new_ease();
        if function.is_some() {
            self.hooks.make_rare(slot)?.ease = function.map(Held::new);
        }
        Ok(())
    }

    /// Takes a curve's table, or the room for a function. Nothing that can fail may follow.
    #[inline(always)]
    pub(super) fn take_ease(
        &mut self,
        slot: Slot,
        ease: Option<CustomEase<H>>,
    ) -> Result<(EaseKind, CurveId, Option<H::Ease>)> {
        Ok(match ease {
            None => (EaseKind::BuiltIn, CurveId::default(), None),
            Some(CustomEase::Curve(curve)) => (EaseKind::Curve, self.world.curves.acquire(curve)?, None),
            Some(CustomEase::Host(function)) => {
                self.hooks.make_rare(slot)?;
                (EaseKind::Host, CurveId::default(), Some(function))
            }
        })
    }

    /// Replaces the ease, curve or function, keeping the overshoot and period.
    pub fn set_ease(&mut self, tween: Tween, ease: Ease) -> Result<()> {
        self.set_custom_ease(tween, None).map(|()| self.world.edit(tween.slot()).ease = ease)
    }

    /// Changes the overshoot and period, which a custom ease receives too.
    pub fn set_ease_parameters(&mut self, tween: Tween, overshoot: f32, period: f32) -> Result<()> {
        let record = self.world.edit(self.world.find(tween)?);
        (record.overshoot, record.period) = (finite("overshoot", overshoot)?, finite("period", period)?);
        Ok(())
    }

    fn set_channel(&mut self, slot: Slot, channel: Channel) -> Result<()> {
        let row = self.world.row(slot);
        self.world.rows.reserve_channel(channel.0, row)?;
        let old = std::mem::replace(&mut self.world.edit(slot).channel, channel.0);
        self.world.rows.set_due(row, old, false);
        self.world.refresh_due(slot);
        Ok(())
    }

    pub fn defaults(&self) -> Defaults {
        self.world.defaults
    }

    pub fn set_defaults(&mut self, defaults: Defaults) -> Result<()> {
        defaults.easing.checked().map(|_| self.world.defaults = defaults)
    }

    pub fn time_scale(&self) -> f32 {
        self.world.time_scale
    }

    pub fn set_time_scale(&mut self, scale: f32) -> Result<()> {
        let old = std::mem::replace(&mut self.world.time_scale, finite("time_scale", scale)?);
        if (old < 0.0) != (scale < 0.0) {
            // What their views say depends on the direction of time.
            self.world.disarm_all();
        }
        Ok(())
    }

    pub fn unscaled_time_scale(&self) -> f32 {
        self.world.unscaled_time_scale
    }

    pub fn set_unscaled_time_scale(&mut self, scale: f32) -> Result<()> {
        non_negative("time_scale", scale).map(|scale| self.world.unscaled_time_scale = scale)
    }

    pub fn backend(&self) -> Backend {
        self.backend
    }

    pub fn set_backend(&mut self, backend: Backend) -> Result<()> {
        (self.level, self.backend) = (backend.level()?, backend);
        // The scalar back end has no lanes.
        self.world.disarm_all();
        Ok(())
    }
}
