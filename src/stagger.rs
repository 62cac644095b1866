//! Delays that spread a list of tweens out in time.

use crate::easing::{Ease, Easing};
use crate::error::{Error, Result, ensure, finite, non_negative};
use crate::limits;

/// Which tween of a staggered list goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StaggerOrigin {
    /// The first in the list.
    Start,
    /// Those in the middle of the list, or of the grid.
    Center,
    /// The last in the list.
    End,
    /// The one at this index.
    Index(u32),
    /// The one in this column and row of the grid.
    Cell(u32, u32),
}

/// How to delay each of a list of tweens by its distance from one of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stagger {
    time: f32,
    is_total: bool,
    origin: StaggerOrigin,
    columns: u32,
    easing: Easing,
}

impl Stagger {
    /// Neighbours are `time` seconds apart.
    pub const fn each(time: f32) -> Self {
        Self {
            time,
            is_total: false,
            origin: StaggerOrigin::Start,
            columns: 0,
            easing: Easing::new(Ease::Linear),
        }
    }

    /// The last to go is `time` seconds behind the first.
    pub const fn total(time: f32) -> Self {
        Self { is_total: true, ..Self::each(time) }
    }

    /// Sets which goes first.
    #[must_use]
    pub const fn origin(self, origin: StaggerOrigin) -> Self {
        Self { origin, ..self }
    }

    /// Takes the list as rows of so many columns, and measures distances in straight lines. 0 is no grid.
    #[must_use]
    pub const fn columns(self, columns: u32) -> Self {
        Self { columns, ..self }
    }

    /// Sets the ease that turns the share of the distance into the share of the whole delay.
    #[must_use]
    pub fn ease(self, easing: impl Into<Easing>) -> Self {
        Self { easing: easing.into(), ..self }
    }

    /// The delay of each of `count` tweens, in seconds.
    pub fn delays(self, count: usize) -> Result<impl ExactSizeIterator<Item = f32> + Clone> {
        non_negative("the stagger's time", self.time)?;
        self.easing.checked()?;
        ensure(count <= limits::TWEENS, Error::limit("count", "is over 16,777,216"))?;
        let columns = if self.columns == 0 { count } else { self.columns as usize }.max(1);
        let place = move |index: usize| [(index % columns) as f64, (index / columns) as f64];
        let last = count.saturating_sub(1);
        let inside = |is_inside| {
            ensure(is_inside || count == 0, Error::invalid("the stagger's origin", "is outside the list"))
        };
        let [x, y] = match self.origin {
            StaggerOrigin::Start => place(0),
            StaggerOrigin::Center => [last.min(columns - 1) as f64 / 2.0, place(last)[1] / 2.0],
            StaggerOrigin::End => place(last),
            StaggerOrigin::Index(index) => {
                inside((index as usize) < count).map(|()| place(index as usize))?
            }
            StaggerOrigin::Cell(column, row) => {
                inside((column as usize) < columns && row as usize <= last / columns)?;
                [column.into(), row.into()]
            }
        };

        let distances = (0..count)
            .map(place)
            .map(move |[column, row]| ((column - x) * (column - x) + (row - y) * (row - y)).sqrt());
        let (nearest, furthest) = distances
            .clone()
            .fold((f64::MAX, 0.0_f64), |(least, most), distance| (least.min(distance), most.max(distance)));
        let reach = (furthest - nearest).max(0.0);
        let total = finite(
            "the stagger's whole time",
            (f64::from(self.time) * if self.is_total { 1.0 } else { reach }) as f32,
        )?;
        Ok(distances.map(move |distance| match self.easing.ease {
            _ if reach == 0.0 || total == 0.0 => 0.0,
            // Kept exact, so that equal steps stay equal.
            Ease::Linear => ((distance - nearest) * f64::from(total) / reach) as f32,
            _ => (self.easing.at(((distance - nearest) / reach) as f32, total) * total).clamp(0.0, f32::MAX),
        }))
    }
}
