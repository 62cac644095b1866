//! Finds the items that last until a given time without looking at those that ended before it.

use super::Item;
use crate::error::Result;
use crate::memory::{List, copy_fields};

/// Up to this many items, a scan is quicker than a tree.
const SCANNED: usize = 16;

/// A binary tree in an array, in which each node holds the latest end of the items under it.
#[derive(Default)]
pub(super) struct ReachIndex {
    nodes: List<f32>,
    /// The items' ends in rising order. Empty when the tree is.
    ends: List<f32>,
}

copy_fields!(ReachIndex { tables: [nodes, ends], plain: [] });

impl ReachIndex {
    fn nodes_for(items: usize) -> usize {
        if items > SCANNED { 2 * items.next_power_of_two() } else { 0 }
    }

    /// Takes the memory that `build` will need for this many items.
    #[inline]
    pub fn reserve(&mut self, items: usize) -> Result<()> {
        let nodes = Self::nodes_for(items);
        if nodes == 0 {
            return Ok(());
        }
        self.nodes.set_least_capacity(nodes)?;
        self.ends.set_least_capacity(nodes / 2)
    }

    pub fn build(&mut self, items: &[Item]) {
        if items.len() <= SCANNED {
            return;
        }
        self.nodes.clear();
        self.nodes.resize(Self::nodes_for(items.len()), f32::NEG_INFINITY);
        let leaves = self.nodes.len() / 2;
        for (leaf, item) in self.nodes[leaves..].iter_mut().zip(items) {
            *leaf = item.end;
        }
        for node in (1..leaves).rev() {
            self.nodes[node] = self.nodes[2 * node].max(self.nodes[2 * node + 1]);
        }
        self.ends.clear();
        self.ends.extend(items.iter().take(leaves).map(|item| item.end));
        self.ends.sort_unstable_by(f32::total_cmp);
    }

    /// The latest end before `time`.
    pub fn last_end(&self, items: &[Item], time: f32) -> Option<f32> {
        if self.ends.is_empty() {
            items.iter().map(|item| item.end).filter(|&end| end < time).reduce(f32::max)
        } else {
            self.ends[..self.ends.partition_point(|&end| end < time)].last().copied()
        }
    }

    /// The first item from index `from` on that ends at or after `time`.
    #[inline]
    pub fn first_reaching(&self, items: &[Item], from: usize, time: f32) -> Option<usize> {
        if self.nodes.is_empty() {
            (from..items.len()).find(|&i| items[i].end >= time)
        } else {
            self.search(from, time, false)
        }
    }

    /// The last item before index `before` that ends at or after `time`.
    pub fn last_reaching(&self, items: &[Item], before: usize, time: f32) -> Option<usize> {
        if self.nodes.is_empty() {
            (0..before).rfind(|&i| items[i].end >= time)
        } else {
            self.search(before.checked_sub(1)?, time, true)
        }
    }

    fn search(&self, from: usize, time: f32, leftward: bool) -> Option<usize> {
        let leaves = self.nodes.len() / 2;
        let near_child = usize::from(leftward);
        let mut node = leaves + from;
        while self.nodes[node] < time {
            while node & 1 != near_child {
                node /= 2;
                if node == 1 {
                    return None;
                }
            }
            node ^= 1;
        }
        while node < leaves {
            node = 2 * node + near_child;
            node ^= usize::from(self.nodes[node] < time);
        }
        Some(node - leaves)
    }
}
