//! Copying tables into memory that earlier copies have left.

use super::{HashTable, List};
use crate::error::{Error, Result};

/// `clone_from` that can fail. The copy gets as much room as the source has, since some tables count on theirs.
/// After a failure it is only fit to be copied into again.
pub(crate) trait CopyFrom {
    fn copy_from(&mut self, source: &Self) -> Result<()>;
}

/// Implements [`CopyFrom`] for a struct. Every field must be named, so that a new one cannot be forgotten.
macro_rules! copy_fields {
    ($name:ty { tables: [$($table:ident),*], plain: [$($plain:ident),*] $(,)? }) => {
        impl $crate::memory::CopyFrom for $name {
            fn copy_from(&mut self, source: &Self) -> $crate::error::Result<()> {
                let Self { $($table,)* $($plain,)* } = source;
                $($crate::memory::CopyFrom::copy_from(&mut self.$table, $table)?;)*
                $(self.$plain = *$plain;)*
                Ok(())
            }
        }
    };
}

pub(crate) use copy_fields;

impl<T: Copy> CopyFrom for List<T> {
    fn copy_from(&mut self, source: &Self) -> Result<()> {
        self.set_least_capacity(source.capacity())?;
        self.replace_all(source)
    }
}

impl<T: Default + CopyFrom> List<T> {
    /// [`CopyFrom`] for a list of tables. Those that it has beyond the source's are emptied, and keep their memory.
    pub fn copy_each_from(&mut self, source: &Self) -> Result<()> {
        self.extend_to(source.len(), T::default)?;
        let empty = T::default();
        let tables = source.iter().chain(std::iter::repeat(&empty));
        self.iter_mut().zip(tables).try_for_each(|(copy, table)| copy.copy_from(table))
    }
}

impl<T: Copy> CopyFrom for List<List<T>> {
    fn copy_from(&mut self, source: &Self) -> Result<()> {
        self.copy_each_from(source)
    }
}

impl<T: CopyFrom, const N: usize> CopyFrom for [T; N] {
    fn copy_from(&mut self, source: &Self) -> Result<()> {
        self.iter_mut().zip(source).try_for_each(|(copy, table)| copy.copy_from(table))
    }
}

impl<T: Copy> CopyFrom for HashTable<T> {
    fn copy_from(&mut self, source: &Self) -> Result<()> {
        // `clone_from` allocates unless the two have as many buckets. A table fills seven eighths of them.
        if self.num_buckets() != source.num_buckets() {
            *self = Self::default();
            self.try_reserve(source.num_buckets() * 7 / 8, |_| unreachable!("it is empty"))
                .map_err(|_| Error::OUT_OF_MEMORY)?;
        }
        self.clone_from(source);
        Ok(())
    }
}
