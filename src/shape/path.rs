//! Paths through waypoints, travelled at constant speed.

use std::ops::Range;

use glam::Vec3;

use super::{Path, check_point_count};
use crate::error::{Error, Result, all_finite, ensure};
use crate::numbered::numbered_enum;
use crate::{limits, memory};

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
    given: Vec<Vec3>,
    /// What the given points are measured from.
    origin: Vec3,
    /// How many given waypoints were dropped for being the start.
    skipped: usize,
    /// The start, the given waypoints, and a closed path's return.
    waypoints: Vec<Vec3>,
    /// The length so far at equal steps of the curve's parameter, from 0.
    lengths: Vec<f32>,
    /// The share of the length at which the tween was last placed.
    pub progress: f32,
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
            given: memory::collect(points.chunks_exact(components).map(point))?,
            origin: Vec3::ZERO,
            skipped: 0,
            waypoints: memory::with_capacity(waypoints)?,
            lengths: memory::with_capacity(steps + 1)?,
            progress: 0.0,
        })
    }

    pub fn connect(&mut self, start: Vec3, relative: bool) {
        let is_start = |point: Vec3| point.distance_squared(start) < 1e-10;
        let bezier = self.path_type == PathType::CubicBezier;
        self.origin = if relative { start } else { Vec3::ZERO };
        self.skipped = usize::from(!bezier && self.given.len() > 1 && is_start(self.given[0] + self.origin));

        self.waypoints.clear();
        self.waypoints.push(start);
        let given = self.given[self.skipped..].iter().step_by(if bezier { 3 } else { 1 });
        self.waypoints.extend(given.map(|&point| point + self.origin));
        if self.closed && !is_start(self.waypoints[self.segments()]) {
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
        let (last, points) = (self.segments(), &self.waypoints);
        let segment = parameter as usize;
        if segment >= last {
            return points[last];
        }
        let t = (parameter - segment as f64) as f32;
        let (from, to) = (points[segment], points[segment + 1]);
        let (leave, arrive) = match (self.path_type, self.given.get(3 * segment + 1..3 * segment + 3)) {
            (PathType::CatmullRom, _) => {
                let before = segment.checked_sub(1).unwrap_or(if self.closed { last - 1 } else { 1 });
                let beyond_end = if self.closed { points[1] } else { to + (to - from) };
                let after = points.get(segment + 2).copied().unwrap_or(beyond_end);
                (from + (to - points[before]) / 6.0, to - (after - from) / 6.0)
            }
            (PathType::CubicBezier, Some(controls)) => (controls[0] + self.origin, controls[1] + self.origin),
            // A closed Bézier path has no controls for its return, which is straight.
            _ => return from + (to - from) * t,
        };
        let s = 1.0 - t;
        (from * s + leave * (3.0 * t)) * (s * s) + (arrive * (3.0 * s) + to * t) * (t * t)
    }

    /// The point at `share` of the length.
    pub fn point(&self, share: f32) -> Vec3 {
        if share <= 0.0 {
            return self.waypoints[0];
        }
        let distance = share * self.length();
        let next = self.lengths.partition_point(|&length| length <= distance);
        let (Some(step), Some(&further)) = (next.checked_sub(1), self.lengths.get(next)) else {
            return self.waypoints[self.segments()];
        };
        let within = (distance - self.lengths[step]) / (further - self.lengths[step]);
        self.curve((step as f64 + f64::from(within)) * self.segments() as f64 / self.steps() as f64)
    }

    /// Moves to `share` of the length, after `shift` whole trips.
    pub fn travel(&mut self, shift: u64, share: f32) -> Vec3 {
        self.progress = share.clamp(0.0, 1.0);
        let point = self.point(self.progress);
        if shift == 0 {
            point
        } else {
            point + (self.waypoints[self.segments()] - self.waypoints[0]) * shift as f32
        }
    }

    /// The unit vector from the current point to the one `look_ahead` of the length further on.
    pub fn heading(&self, look_ahead: f32) -> Vec3 {
        let reach = look_ahead.clamp(1e-4, 1.0);
        let (from, to) = match self.progress + reach {
            ahead if ahead <= 1.0 => (self.progress, ahead),
            ahead if self.closed => (self.progress, ahead - 1.0),
            _ => (self.progress.min(1.0 - reach.min(1e-3)), 1.0),
        };
        (self.point(to) - self.point(from)).normalize_or_zero()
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
