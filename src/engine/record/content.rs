//! The part of a record that only some tweens have, and sharing it with snapshots.

use super::{Record, Sequence};
use crate::error::Result;
use crate::memory::Counted;
use crate::shape::Route;

pub(crate) enum Content {
    Route(Route),
    Sequence(Sequence),
}

impl Content {
    /// A copy that shares the large tables.
    fn share(&mut self) -> Result<Self> {
        Ok(match self {
            Self::Route(route) => Self::Route(route.share()?),
            Self::Sequence(sequence) => Self::Sequence(sequence.share()?),
        })
    }
}

impl Record {
    #[inline(always)]
    pub fn route(&self) -> Option<&Route> {
        if let Content::Route(route) = self.content.as_deref()? { Some(route) } else { None }
    }

    #[inline(always)]
    pub fn route_mut(&mut self) -> Option<&mut Route> {
        if let Content::Route(route) = self.content_mut()? { Some(route) } else { None }
    }

    #[inline(always)]
    pub(super) fn content_mut(&mut self) -> Option<&mut Content> {
        self.content.as_mut()?.get_mut()
    }

    /// Must come before a shape is connected to its ends, as a snapshot may share its tables.
    #[inline(always)]
    pub fn unshare_route(&mut self) -> Result<()> {
        self.route_mut().map_or(Ok(()), Route::unshare)
    }

    /// A copy with no content.
    #[inline(always)]
    pub fn without_content(&self) -> Self {
        Self { content: None, ..*self }
    }

    /// Becomes a copy of `source`, in the memory of its old content if it can.
    #[inline(always)]
    pub fn copy_from(&mut self, source: &mut Self) -> Result<()> {
        if self.content.is_some() || source.content.is_some() {
            self.copy_content_from(source)?;
        }
        *self = Self { content: self.content.take(), ..*source };
        Ok(())
    }

    #[inline(never)]
    fn copy_content_from(&mut self, source: &mut Self) -> Result<()> {
        match (source.content_mut().map(Content::share).transpose()?, self.content_mut()) {
            (Some(copy), Some(old)) => *old = copy,
            (Some(copy), None) => self.content = Some(Counted::new(copy)?),
            (None, _) => self.content.clone_from(&source.content),
        }
        Ok(())
    }
}
