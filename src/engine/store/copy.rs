//! Copying a whole world, for snapshots.

use super::World;
use crate::error::Result;
use crate::memory::CopyFrom;

impl World {
    /// Becomes a copy of `source`, whose shapes and timelines it then shares. After a failure it is only fit
    /// to be copied into again.
    pub fn copy_from(&mut self, source: &mut Self) -> Result<()> {
        let Self {
            records,
            row_of,
            rows,
            carried,
            curves,
            ids,
            targets,
            sharing,
            bound_ends,
            groups,
            views,
            free,
            // A handle is never given out twice, not even after a restore.
            stamps: _,
            count,
            living,
            tallest_sequence,
            lanes_are_reversed,
            defaults,
            time_scale,
            unscaled_time_scale,
        } = source;
        let (copies, records) = (&mut self.records.0, &mut records.0);
        copies.set_least_capacity(records.capacity())?;
        copies.extend_to(records.len(), || records[0].without_content())?;
        copies.truncate(records.len());
        copies.iter_mut().zip(records).try_for_each(|(copy, record)| copy.copy_from(record))?;

        self.row_of.copy_from(row_of)?;
        self.rows.copy_from(rows)?;
        self.carried.copy_each_from(carried)?;
        self.curves.copy_from(curves)?;
        self.ids.copy_from(ids)?;
        self.targets.copy_from(targets)?;
        self.sharing.copy_from(sharing)?;
        self.bound_ends.copy_from(bound_ends)?;
        self.groups.copy_from(groups)?;
        self.views.copy_from(views)?;
        self.free.copy_from(free)?;
        (self.count, self.living, self.tallest_sequence) = (*count, *living, *tallest_sequence);
        (self.lanes_are_reversed, self.defaults) = (*lanes_are_reversed, *defaults);
        (self.time_scale, self.unscaled_time_scale) = (*time_scale, *unscaled_time_scale);
        Ok(())
    }

    /// Changes places with `restored`, but keeps what is the host's: its views, and its supply of handles.
    pub fn exchange(&mut self, restored: &mut Self) -> Result<()> {
        restored.take_views_from(self)?;
        std::mem::swap(self, restored);
        std::mem::swap(&mut self.stamps, &mut restored.stamps);
        Ok(())
    }
}
