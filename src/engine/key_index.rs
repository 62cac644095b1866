//! Finds the tweens with a given id or target without looking at any other.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::record::{Link, Slot};
use crate::error::Result;
use crate::memory;

/// One doubly linked list of slots per key. Key 0 means none and is not listed.
#[derive(Default)]
pub(super) struct KeyIndex {
    heads: HashMap<u64, Link, FixedState>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    key: u64,
    previous: Link,
    next: Link,
}

impl Node {
    const UNLISTED: Self = Self { key: 0, previous: Link::NONE, next: Link::NONE };
}

impl KeyIndex {
    #[inline]
    pub fn key(&self, slot: Slot) -> u64 {
        self.nodes.get(slot).map_or(0, |node| node.key)
    }

    /// Takes the memory that giving `slot` this key will need.
    #[inline(always)]
    pub fn reserve(&mut self, slot: Slot, key: u64) -> Result<()> {
        if key != 0 {
            self.heads.try_reserve(1)?;
            memory::extend_to(&mut self.nodes, slot + 1, || Node::UNLISTED)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, key: u64) {
        if self.key(slot) != key {
            self.relink(slot, key);
        }
    }

    fn relink(&mut self, slot: Slot, key: u64) {
        let old = std::mem::replace(&mut self.nodes[slot], Node::UNLISTED);
        if let Some(next) = old.next.get() {
            self.nodes[next].previous = old.previous;
        }
        if let Some(previous) = old.previous.get() {
            self.nodes[previous].next = old.next;
        } else if old.next == Link::NONE {
            self.heads.remove(&old.key);
        } else if let Some(head) = self.heads.get_mut(&old.key) {
            *head = old.next;
        }

        if key != 0 {
            let next = self.heads.insert(key, Link::to(slot)).unwrap_or(Link::NONE);
            self.nodes[slot] = Node { key, previous: Link::NONE, next };
            if let Some(next) = next.get() {
                self.nodes[next].previous = Link::to(slot);
            }
        }
    }

    pub fn slots(&self, key: u64) -> impl Iterator<Item = Slot> {
        std::iter::successors(self.heads.get(&key).and_then(|head| head.get()), |&slot| {
            self.nodes[slot].next.get()
        })
    }
}
