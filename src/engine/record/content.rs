//! The part of a record that only some tweens have, and sharing it with snapshots.

use super::{Record, Sequence};
use crate::error::Result;
use crate::memory::Counted;
use crate::shape::{Glide, Keys, Route};

pub(crate) enum Content {
    Route(Route),
    Sequence(Sequence),
    /// A retargeted tweener's glide, and the lap that it is in.
    Glide(u64, Glide<f32>),
}

/// The content of every tweener that plays one clip.
#[derive(Clone)]
pub(crate) struct SharedClip(Counted<Content>);

impl SharedClip {
    pub fn new(keys: Keys) -> Result<Self> {
        Counted::new(Content::Route(Route::Clip(keys))).map(Self)
    }

    pub fn keys(&self) -> &Keys {
        if let Content::Route(Route::Clip(keys)) = &*self.0 {
            keys
        } else {
            unreachable!("it was made of keys")
        }
    }

    pub fn content(&self) -> Counted<Content> {
        self.0.clone()
    }
}

impl Content {
    /// A copy that shares the large tables.
    fn share(&mut self) -> Result<Self> {
        Ok(match self {
            Self::Route(route) => Self::Route(route.share()?),
            Self::Sequence(sequence) => Self::Sequence(sequence.share()?),
            Self::Glide(lap, glide) => Self::Glide(*lap, *glide),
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
    pub fn clip(&self) -> Option<&Keys> {
        if let Route::Clip(keys) = self.route()? { Some(keys) } else { None }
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
        let is_clip = source.clip().is_some();
        let copy = source.content_mut().filter(|_| !is_clip).map(Content::share).transpose()?;
        match (copy, self.content_mut()) {
            (Some(copy), Some(old)) => *old = copy,
            (Some(copy), None) => self.content = Some(Counted::new(copy)?),
            (None, _) => self.content.clone_from(&source.content),
        }
        Ok(())
    }
}
