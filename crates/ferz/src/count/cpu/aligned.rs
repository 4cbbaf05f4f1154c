//! An array that starts on a cache line. A vector that straddles two costs up to a sixth more.

use std::ops::{Deref, DerefMut, Range};

use bytemuck::Zeroable;

use super::memory::bytes;

const CACHE_LINE: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Aligned<T> {
    items: Vec<T>,
    used: Range<usize>,
}

impl<T: Zeroable + Clone> Aligned<T> {
    pub fn zeroed(len: usize) -> Self {
        let spare = CACHE_LINE / size_of::<T>();
        let items = vec![T::zeroed(); len + spare];
        let start = items.as_ptr().align_offset(CACHE_LINE).min(spare);
        Self { items, used: start..start + len }
    }

    #[inline(always)]
    pub fn collect(values: impl ExactSizeIterator<Item = T>) -> Self {
        let mut all = Self::zeroed(values.len());
        all.iter_mut().zip(values).for_each(|(item, value)| *item = value);
        all
    }

    /// Adds zeros to the end.
    #[cold]
    pub fn extend_to(&mut self, len: usize) {
        let mut longer = Self::zeroed(len);
        longer[..self.len()].clone_from_slice(self);
        *self = longer;
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.items)
    }
}

/// A derived copy would not start on a cache line.
impl<T: Zeroable + Clone> Clone for Aligned<T> {
    fn clone(&self) -> Self {
        Self::collect(self.iter().cloned())
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[self.used.clone()]
    }
}

impl<T> DerefMut for Aligned<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.used.clone()]
    }
}
