//! Long arrays that are mostly one unused value.

use std::ops::{Index, IndexMut};

use parkforge_stream::{Codec, Record, Ref, Result, Stream};

use crate::codecs::ARRAY;

/// Far above the 256 items that the game stores.
const LONGEST: usize = 4096;

/// An array that holds the run of equal items at its end only once: a ride has 255 stations and uses one.
///
/// Indexing never panics: past the end it gives the padding, and writing there lengthens the array.
#[derive(Clone, Debug, Default)]
pub struct Padded<T> {
    items: Vec<T>,
    padding: T,
    len: usize,
}

impl<T: Clone + PartialEq> Padded<T> {
    /// `items`, then `padding` up to a length of `len`.
    pub fn new(items: Vec<T>, padding: T, len: usize) -> Self {
        Self { len: len.max(items.len()), items, padding }
    }

    /// The number of items, padding included.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items at all.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Every item, padding included.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.len).map(|index| &self[index])
    }

    /// The items that are `wanted`, with their indices. Padding that is not wanted costs nothing.
    pub fn matching(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = (usize, &T)> {
        let end = if wanted(&self.padding) { self.len } else { self.items.len() };
        self.iter().take(end).enumerate().filter(move |(_, item)| wanted(item))
    }

    /// Each value that is held, the padding once: for changing all items alike.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().chain([&mut self.padding])
    }

    /// Makes every item `value`.
    pub fn fill(&mut self, value: T) {
        self.items.clear();
        self.padding = value;
    }

    /// Cuts the array, or lengthens it with padding.
    pub fn resize(&mut self, len: usize) {
        self.items.truncate(len);
        self.len = len;
    }

    /// The same array in its one shortest form.
    fn trimmed(&self) -> Self {
        let padding = self[self.len.saturating_sub(1)].clone();
        let used = parkforge_stream::trim_end(&self.items, &padding).len();
        Self { items: self.items[..used].to_vec(), padding, len: self.len }
    }
}

impl<T> Index<usize> for Padded<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        self.items.get(index).unwrap_or(&self.padding)
    }
}

impl<T: Clone> IndexMut<usize> for Padded<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        if index >= self.items.len() {
            self.items.resize(index + 1, self.padding.clone());
            self.len = self.len.max(index + 1);
        }
        &mut self.items[index]
    }
}

impl<T: Clone + PartialEq> PartialEq for Padded<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Clone + Eq> Eq for Padded<T> {}

impl<T: Record + Default + Clone + PartialEq> Record for Padded<T> {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        let mut array;
        if S::NAMED {
            array = this.trimmed();
            let mut len = array.len as u32;
            s.record(|s| {
                s.field("items", |s| ARRAY.stream(s, Ref::local(&mut array.items)))?;
                s.field("padding", |s| T::stream(s, Ref::local(&mut array.padding)))?;
                s.field("length", |s| s.int(Ref::local(&mut len)))
            })?;
            array.len = array.items.len().max(len as usize);
        } else {
            let mut items = if this.target().is_some() { Vec::new() } else { this.iter().cloned().collect() };
            ARRAY.stream(s, Ref::local(&mut items))?;
            array = Self::new(items, T::default(), 0);
        }
        if array.len > LONGEST {
            return Err(s.error(format_args!("{} items are more than the {LONGEST} allowed", array.len)));
        }
        if let Some(target) = this.target() {
            *target = array.trimmed();
        }
        Ok(())
    }
}
