//! Paths through waypoints, travelled at constant speed.

use std::ops::Range;

use glam::Vec3;

use super::{Path, Rules, check_point_count};
use crate::error::{Error, Result, all_finite, ensure};
use crate::limits;
use crate::memory::{List, Shareable, prefetch_slice};
use crate::numbered::numbered_enum;
use crate::simd::{Interval, Real};
use crate::value::Axes;

numbered_enum! {
    /// How a path joins its points.
    pub enum PathType {
        /// Straight lines.
        Linear = 0,
        /// A uniform Catmull-Rom spline.
        CatmullRom = 1,
        /// Cubic Béziers; the points are triples of end point, first control and second control.
        CubicBezier = 2,
    }
}

pub(crate) struct Track {
    path_type: PathType,
    closed: bool,
    resolution: usize,
    given: Shareable<List<Vec3>>,
    /// What the given points are measured from.
    origin: Vec3,
    /// 1 on each axis that the given points move along, and 0 on those that keep the start's value.
    freedom: Vec3,
    /// How many given waypoints were dropped for being the start.
    skipped: usize,
    /// The start, the given waypoints, and a closed path's return.
    waypoints: Shareable<List<Vec3>>,
    /// The length so far at equal steps of the curve's parameter, from 0.
    lengths: Shareable<List<f32>>,
    /// The share of the length at which the tween was last placed.
    pub progress: f32,
    /// Under DOTween's rules, the waypoint that was last announced.
    pub announced: Option<usize>,
}

/// A stretch of a path on which the curve is one cubic, and its parameter is linear in the distance.
#[derive(Clone, Copy)]
pub(crate) struct PathPiece<R> {
    /// Distances along the path.
    pub interval: Interval<R>,
    /// The parameter at the start of the interval, and its change per unit of distance.
    pub parameter: R,
    pub rate: R,
    /// The coefficients of the powers of the parameter, lowest first.
    pub cubic: [[R; 3]; 4],
}

impl<R: Real> PathPiece<R> {
    /// The distance at `share` of a path's `length`.
    #[inline(always)]
    pub fn distance(share: R, length: R) -> R {
        share.within_0_and_1() * length
    }

    #[inline(always)]
    pub fn at(&self, distance: R) -> [R; 3] {
        evaluate(&self.cubic, self.parameter + (distance - self.interval.from) * self.rate)
    }
}

#[inline(always)]
fn evaluate<R: Real>([a, b, c, d]: &[[R; 3]; 4], t: R) -> [R; 3] {
    let mut point = *a;
    for (i, component) in point.iter_mut().enumerate() {
        *component = *component + t * (b[i] + t * (c[i] + t * d[i]));
    }
    point
}

impl Track {
    /// Takes all the memory now, so that `connect` cannot fail in the middle of an update.
    pub fn new(points: &[f32], path: Path, components: usize) -> Result<Self> {
        let count = points.len() / components;
        let stride = if path.path_type == PathType::CubicBezier { 3 } else { 1 };
        check_point_count(count)?;
        ensure(
            points.len().is_multiple_of(components),
            Error::invalid("points", "does not hold whole points"),
        )?;
        let not_triples =
            Error::invalid("points", "is not in triples: a Bézier leg's end, then its two controls");
        ensure(count.is_multiple_of(stride), not_triples)?;
        all_finite("points", points)?;
        ensure(path.resolution > 0, Error::invalid("resolution", "is 0"))?;

        let resolution = if path.path_type == PathType::Linear { 1 } else { path.resolution as usize };
        let waypoints = count / stride + 2;
        let steps = waypoints.saturating_mul(resolution);
        ensure(steps <= limits::PATH_STEPS, Error::limit("resolution times points", "is over 16,777,216"))?;
        let point = |point: &[f32]| Vec3::new(point[0], point[1], point.get(2).copied().unwrap_or(0.0));
        Ok(Self {
            path_type: path.path_type,
            closed: path.closed,
            resolution,
            given: Shareable::Own(List::collect(points.chunks_exact(components).map(point))?),
            origin: Vec3::ZERO,
            freedom: Vec3::ONE,
            skipped: 0,
            waypoints: Shareable::Own(List::with_capacity(waypoints)?),
            lengths: Shareable::Own(List::with_capacity(steps + 1)?),
            progress: 0.0,
            announced: None,
        })
    }

    pub fn share(&mut self) -> Result<Self> {
        let (given, waypoints, lengths) =
            (self.given.share()?, self.waypoints.share()?, self.lengths.share()?);
        Ok(Self { given, waypoints, lengths, ..*self })
    }

    pub fn unshare(&mut self) -> Result<()> {
        self.waypoints.unshare().and(self.lengths.unshare())
    }

    /// Flattens the path onto its start on the other axes, so that they add nothing to its length.
    pub fn confine(&mut self, axes: Axes) {
        self.freedom *= Vec3::from_array(std::array::from_fn(|axis| f32::from(axes.contains(axis))));
    }

    /// Where a given point lies, once the start is the first waypoint.
    fn locate(&self, given: Vec3) -> Vec3 {
        Vec3::select(self.freedom.cmpeq(Vec3::ZERO), self.waypoints[0], given + self.origin)
    }

    pub fn connect(&mut self, start: Vec3, relative: bool) {
        let is_start = |point: Vec3| point.distance_squared(start) < 1e-10;
        let bezier = self.path_type == PathType::CubicBezier;
        self.origin = if relative { start } else { Vec3::ZERO };
        self.skipped = usize::from(!bezier && self.given.len() > 1 && is_start(self.given[0] + self.origin));

        self.waypoints.clear();
        self.waypoints.push(start);
        let stride = if bezier { 3 } else { 1 };
        for index in (self.skipped..self.given.len()).step_by(stride) {
            let waypoint = self.locate(self.given[index]);
            self.waypoints.push(waypoint);
        }
        if self.closed && !is_start(self.given[self.given.len() - stride] + self.origin) {
            self.waypoints.push(start);
        }

        let steps = match self.path_type {
            PathType::Linear => self.segments(),
            _ => self.waypoints.len() * self.resolution,
        };
        self.lengths.clear();
        let (mut last, mut length) = (start, 0.0);
        for step in 0..=steps {
            let point = self.curve(step as f64 * self.segments() as f64 / steps as f64);
            length += f64::from(point.distance(last));
            self.lengths.push(length as f32);
            last = point;
        }
    }

    fn segments(&self) -> usize {
        self.waypoints.len() - 1
    }

    fn steps(&self) -> usize {
        self.lengths.len() - 1
    }

    pub fn length(&self) -> f32 {
        self.lengths[self.steps()]
    }

    pub fn waypoint_count(&self) -> usize {
        self.waypoints.len()
    }

    /// The point at `parameter`, which counts segments.
    fn curve(&self, parameter: f64) -> Vec3 {
        let segment = parameter as usize;
        if segment >= self.segments() {
            return self.waypoints[self.segments()];
        }
        evaluate(&self.cubic(segment), (parameter - segment as f64) as f32).into()
    }

    /// A segment as the coefficients of a cubic.
    fn cubic(&self, segment: usize) -> [[f32; 3]; 4] {
        let (last, points) = (self.segments(), &self.waypoints);
        let (from, to) = (points[segment], points[segment + 1]);
        // The velocities at both ends.
        let (leave, arrive) = match (self.path_type, self.given.get(3 * segment + 1..3 * segment + 3)) {
            (PathType::CatmullRom, _) => {
                let before = segment.checked_sub(1).unwrap_or(if self.closed { last - 1 } else { 1 });
                let beyond_end = if self.closed { points[1] } else { to + (to - from) };
                let after = points.get(segment + 2).copied().unwrap_or(beyond_end);
                ((to - points[before]) * 0.5, (after - from) * 0.5)
            }
            (PathType::CubicBezier, Some(controls)) => {
                ((self.locate(controls[0]) - from) * 3.0, (to - self.locate(controls[1])) * 3.0)
            }
            // A closed Bézier path has no controls for its return, which is straight.
            _ => return [from, to - from, Vec3::ZERO, Vec3::ZERO].map(Vec3::into),
        };
        let chord = to - from;
        [from, leave, chord * 3.0 - leave * 2.0 - arrive, leave + arrive - chord * 2.0].map(Vec3::into)
    }

    /// Starts loading what `piece` reads.
    pub fn prefetch(&self) {
        prefetch_slice(&self.lengths);
        prefetch_slice(&self.waypoints);
    }

    /// The piece that holds `distance`: a step of the table, or its part on one side of a waypoint.
    pub fn piece(&self, distance: f32) -> PathPiece<f32> {
        let at_rest = |from, to, point: Vec3| PathPiece {
            interval: Interval { from, to },
            parameter: 0.0,
            rate: 0.0,
            cubic: [point.into(), [0.0; 3], [0.0; 3], [0.0; 3]],
        };
        let Some(step) = self.lengths.partition_point(|&length| length <= distance).checked_sub(1) else {
            return at_rest(0.0, 0.0, self.waypoints[0]);
        };
        let (from, Some(&to)) = (self.lengths[step], self.lengths.get(step + 1)) else {
            return at_rest(self.length(), f32::INFINITY, self.waypoints[self.segments()]);
        };
        // In units that make both a step and a segment whole.
        let (step_size, segment_size) = (self.segments() as u64, self.steps() as u64);
        let (segment, into_segment) =
            (step as u64 * step_size / segment_size, step as u64 * step_size % segment_size);
        let left_of_segment = segment_size - into_segment;
        let waypoint = match left_of_segment < step_size {
            true => (from + (to - from) * (left_of_segment as f32 / step_size as f32)).min(to),
            false => to,
        };
        let rate = (step_size as f32 / segment_size as f32 / (to - from)).min(f32::MAX);
        let (interval, segment, parameter) = match distance < waypoint {
            true => (Interval { from, to: waypoint }, segment, into_segment as f32 / segment_size as f32),
            false => (Interval { from: waypoint, to }, segment + 1, 0.0),
        };
        PathPiece {
            interval,
            parameter,
            rate,
            cubic: self.cubic((segment as usize).min(self.segments() - 1)),
        }
    }

    /// The point at `share` of the length.
    pub fn point(&self, share: f32) -> Vec3 {
        let distance = PathPiece::distance(share, self.length());
        self.piece(distance).at(distance).into()
    }

    /// The point at `share` of the length, after `shift` whole trips.
    pub fn point_after(&self, shift: u64, share: f32) -> Vec3 {
        let point = self.point(share);
        if shift == 0 {
            point
        } else {
            point + (self.waypoints[self.segments()] - self.waypoints[0]) * shift as f32
        }
    }

    /// The unit vector from the point at `progress` to the one `look_ahead` of the length further on.
    /// Under DOTween's rules a curve gives the whole offset, from which DOTween aims.
    pub fn heading(&self, progress: f32, look_ahead: f32, rules: Rules) -> Vec3 {
        let reach = look_ahead.clamp(1e-4, 1.0);
        if rules == Rules::DOTween && self.path_type != PathType::Linear {
            return self.offset_by_parameter(progress, reach);
        }
        let (from, to) = match progress + reach {
            ahead if ahead <= 1.0 => (progress, ahead),
            ahead if self.closed => (progress, ahead - 1.0),
            _ => (progress.min(1.0 - reach.min(1e-3)), 1.0),
        };
        (self.point(to) - self.point(from)).normalize_or_zero()
    }

    /// DOTween looks ahead by a share of the curve's parameter, not of its length.
    fn offset_by_parameter(&self, progress: f32, reach: f32) -> Vec3 {
        /// How far past its end an open curve is followed, so that there is still a heading there.
        const OVERRUN: f32 = 1.00001 - 1.0;
        let (here, end) = (self.parameter(progress), self.segments() as f64);
        let ahead = here + f64::from(reach) * end;
        if ahead <= end || self.closed {
            return self.curve(if ahead <= end { ahead } else { ahead - end }) - self.curve(here);
        }
        let [_, b, c, d] = self.cubic(self.segments() - 1).map(Vec3::from);
        let last_velocity = b + c * 2.0 + d * 3.0;
        self.curve(end) - self.curve(here) + last_velocity * (OVERRUN * end as f32)
    }

    /// The parameter at `share` of the length.
    fn parameter(&self, share: f32) -> f64 {
        let distance = PathPiece::distance(share, self.length());
        let step = self.lengths.partition_point(|&length| length <= distance).saturating_sub(1);
        let from = self.lengths[step];
        let within = self.lengths.get(step + 1).map_or(0.0, |&to| (distance - from) / (to - from));
        (step as f64 + f64::from(within)) * self.segments() as f64 / self.steps() as f64
    }

    /// The share of the length at which a waypoint lies.
    pub fn waypoint_share(&self, waypoint: usize) -> f32 {
        if waypoint == 0 || waypoint >= self.segments() || self.length() <= 0.0 {
            return f32::from(waypoint > 0);
        }
        let scaled = waypoint as u64 * self.steps() as u64;
        let segments = self.segments() as u64;
        let (step, within) = ((scaled / segments) as usize, (scaled % segments) as f32 / segments as f32);
        (self.lengths[step] + (self.lengths[step + 1] - self.lengths[step]) * within) / self.length()
    }

    /// The waypoints between two shares, `from` excluded and `to` included, in rising order.
    pub fn waypoints_between(&self, from: f32, to: f32) -> Range<usize> {
        let count = |is_passed: &dyn Fn(f32) -> bool| {
            let (mut low, mut high) = (0, self.waypoints.len());
            while low < high {
                let middle = low.midpoint(high);
                if is_passed(self.waypoint_share(middle)) { low = middle + 1 } else { high = middle }
            }
            low
        };
        // A waypoint's share, turned into a time and back, is off by up to this much.
        const ROUNDING: f32 = 2.0 * f32::EPSILON;
        if to < from {
            count(&|share| share < to - ROUNDING)..count(&|share| share < from - ROUNDING)
        } else {
            count(&|share| share <= from + ROUNDING)..count(&|share| share <= to + ROUNDING)
        }
    }
}
