//! The order of drawing within a column.
//!
//! Boxes that overlap have no true order, and object authors have tuned their art to the one the game arrives at. So
//! this gives that same order: boxes fall into buckets by their distance from the viewer, and each is compared only
//! with those of the next bucket.

use crate::Rotation;

/// More boxes than this in two neighbouring buckets of one column are left in bucket order, to bound the time.
const CROWD: usize = 4096;

/// A box in view coordinates, where x and y grow towards the viewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub corner: [i32; 3],
    pub size: [i32; 3],
}

impl Bounds {
    pub const fn new(corner: [i32; 3], size: [i32; 3]) -> Self {
        Self { corner, size }
    }

    /// The same box with x and y exchanged, if `swap`.
    pub fn swapped(self, swap: bool) -> Self {
        let flip = |[x, y, z]: [i32; 3]| if swap { [y, x, z] } else { [x, y, z] };
        Self::new(flip(self.corner), flip(self.size))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    near: [i32; 3],
    far: [i32; 3],
    /// `far`, as the test for overlap sees it.
    reach: [i32; 3],
    bucket: i32,
    item: u32,
    /// It has yet to be compared with those after it, in this pass.
    waiting: bool,
    /// Others may pull it before themselves, in this pass.
    movable: bool,
}

impl Entry {
    /// Whether `other` must be drawn before this one.
    #[inline]
    fn covers(&self, other: &Self) -> bool {
        let all = |test: &dyn Fn(usize) -> bool| test(0) & test(1) & test(2);
        all(&|axis| self.far[axis] >= other.near[axis]) & !all(&|axis| self.near[axis] < other.reach[axis])
    }
}

/// Sorts one column after another, reusing its memory.
#[derive(Default)]
pub(crate) struct Sorter {
    entries: Vec<Entry>,
}

impl Sorter {
    /// The numbers of `items` from back to front. They must come in the order in which they were made.
    pub fn sort<'b>(
        &mut self,
        rotation: Rotation,
        items: impl DoubleEndedIterator<Item = (u32, &'b Bounds)>,
    ) -> impl Iterator<Item = u32> {
        // The game compares in map coordinates, so an axis that the rotation reverses has its ends rounded otherwise.
        let slack = [[0, 0], [0, 2], [2, 2], [2, 0]][rotation.index()];
        self.entries.clear();
        self.entries.extend(items.rev().map(|(item, &Bounds { corner: near, size })| {
            let far = [near[0] + size[0] - 1, near[1] + size[1] - 1, near[2] + size[2]];
            let reach = [far[0] + slack[0], far[1] + slack[1], far[2]];
            Entry { near, far, reach, bucket: (near[0] + near[1]) >> 5, item, waiting: false, movable: false }
        }));
        self.entries.sort_by_key(|entry| entry.bucket);
        if let (Some(first), Some(last)) = (self.entries.first(), self.entries.last()) {
            let (back, front) = (first.bucket, last.bucket);
            let mut rest = &mut self.entries[..];
            for bucket in back..front.max(back + 1) {
                let done = rest.iter().position(|entry| entry.bucket >= bucket).unwrap_or(rest.len());
                rest = &mut rest[done..];
                let end = rest.iter().position(|entry| entry.bucket > bucket + 1).unwrap_or(rest.len());
                if (2..CROWD).contains(&end) {
                    settle(&mut rest[..end], bucket, bucket == back);
                }
            }
        }
        self.entries.iter().map(|entry| entry.item)
    }
}

/// One pass over the entries of `bucket` and the next.
fn settle(entries: &mut [Entry], bucket: i32, is_first: bool) {
    for entry in entries.iter_mut().filter(|entry| entry.bucket >= bucket) {
        (entry.waiting, entry.movable) = (true, is_first || entry.bucket > bucket);
    }
    let mut at = 0;
    while at < entries.len() {
        if !entries[at].waiting {
            at += 1;
            continue;
        }
        entries[at].waiting = false;
        let current = entries[at];
        for later in at + 1..entries.len() {
            if entries[later].movable & current.covers(&entries[later]) {
                let pulled = entries[later];
                entries.copy_within(at..later, at + 1);
                entries[at] = pulled;
            }
        }
    }
}
