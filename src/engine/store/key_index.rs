//! Finds the tweens with a given id or target without looking at any other.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::engine::record::{Link, Slot};
use crate::error::{Error, Result};
use crate::memory::{HashTable, List, copy_fields};

/// One doubly linked list of slots per key. Key 0 means none and is not listed.
#[derive(Default)]
pub(crate) struct KeyIndex {
    /// The first slot of each list. Its node has the key, which keeps the table small enough to stay cached.
    heads: HashTable<u32>,
    nodes: List<Node>,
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

copy_fields!(KeyIndex { tables: [heads, nodes], plain: [] });

impl KeyIndex {
    #[inline]
    pub fn key(&self, slot: Slot) -> u64 {
        self.nodes.get(slot).map_or(0, |node| node.key)
    }

    /// Takes the memory that giving `slot` this key will need.
    #[inline(always)]
    pub fn reserve(&mut self, slot: Slot, key: u64) -> Result<()> {
        if key != 0 {
            self.reserve_keys(1)?;
            self.nodes.extend_to(slot + 1, || Node::UNLISTED)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn reserve_keys(&mut self, additional: usize) -> Result<()> {
        let reserved = self.heads.try_reserve(additional, |&head| hash(self.nodes[head as Slot].key));
        reserved.map_err(|_| Error::OUT_OF_MEMORY)
    }

    /// Takes the memory for so many slots, each with a key of its own.
    pub fn reserve_capacity(&mut self, slots: usize) -> Result<()> {
        self.nodes.reserve_total(slots)?;
        // A table that is at most half full clears out removed keys without moving.
        let buckets = if slots == 0 { 0 } else { (2 * slots + 2) * 8 / 7 };
        if self.heads.num_buckets() >= buckets { Ok(()) } else { self.reserve_keys(2 * slots + 2) }
    }

    /// No slot past these may have a key.
    pub fn trim_to(&mut self, slots: usize) {
        self.nodes.trim_to(slots);
        let (mut smaller, hasher) = (HashTable::default(), |&head: &u32| hash(self.nodes[head as Slot].key));
        if smaller.try_reserve(self.heads.len(), hasher).is_ok() {
            for head in &self.heads {
                smaller.insert_unique(hasher(head), *head, hasher);
            }
            self.heads = smaller;
        }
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
        } else if old.key != 0
            && let Ok(mut head) = self.heads.find_entry(hash(old.key), |&head| head as Slot == slot)
        {
            match old.next.get() {
                Some(next) => *head.get_mut() = next as u32,
                None => drop(head.remove()),
            }
        }
        if key != 0 {
            self.link(slot, key);
        }
    }

    fn link(&mut self, slot: Slot, key: u64) {
        let nodes = &mut self.nodes;
        nodes[slot].key = key;
        if let Some(head) = self.heads.find_mut(hash(key), |&head| nodes[head as Slot].key == key) {
            let next = std::mem::replace(head, slot as u32) as Slot;
            (nodes[slot].next, nodes[next].previous) = (Link::to(next), Link::to(slot));
        } else {
            self.heads.insert_unique(hash(key), slot as u32, |&head| hash(nodes[head as Slot].key));
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.heads.is_empty()
    }

    /// The slot that was given `key` last.
    #[inline]
    pub fn first(&self, key: u64) -> Option<Slot> {
        self.heads.find(hash(key), |&head| self.nodes[head as Slot].key == key).map(|&head| head as Slot)
    }

    pub fn is_first(&self, slot: Slot) -> bool {
        self.key(slot) != 0 && self.nodes[slot].previous == Link::NONE
    }

    #[inline]
    pub fn after(&self, slot: Slot) -> Option<Slot> {
        self.nodes[slot].next.get()
    }

    #[inline]
    pub fn slots(&self, key: u64) -> impl Iterator<Item = Slot> {
        std::iter::successors(self.first(key), |&slot| self.after(slot))
    }
}

pub(super) fn hash(key: u64) -> u64 {
    FixedState::default().hash_one(key)
}
