//! A vector that a layout can describe.

use std::{
    mem::offset_of,
    ops::{Deref, DerefMut},
};

use crate::{Array, Field};

/// A growable array whose start and length lie at known offsets, which a `Vec` does not promise.
#[derive(Debug)]
#[repr(C)]
pub struct Records<T> {
    start: usize,
    len: usize,
    items: Vec<T>,
}

impl<T> Records<T> {
    /// Describes a `Records<T>` that lies at `offset` in another record.
    pub const fn array(offset: usize) -> Array {
        Array {
            start: Field::of::<usize>(offset + offset_of!(Self, start)),
            len: Field::of::<usize>(offset + offset_of!(Self, len)),
            stride: size_of::<T>() as u32,
        }
    }

    /// Appends an item, and returns its index.
    #[inline]
    pub fn push(&mut self, item: T) -> usize {
        self.items.push(item);
        (self.start, self.len) = (self.items.as_ptr().expose_provenance(), self.items.len());
        self.len - 1
    }

    /// How many items it can hold before it moves.
    #[inline]
    #[doc(hidden)]
    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    /// Changes the items in any way.
    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Vec<T>) -> R) -> R {
        // If `change` panics, the array is left empty and never describes freed memory.
        let mut items = std::mem::take(self).items;
        let result = change(&mut items);
        *self = items.into();
        result
    }
}

impl<T> From<Vec<T>> for Records<T> {
    #[inline]
    fn from(items: Vec<T>) -> Self {
        Self { start: items.as_ptr().expose_provenance(), len: items.len(), items }
    }
}

impl<T> FromIterator<T> for Records<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<T> Default for Records<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T: Clone> Clone for Records<T> {
    /// The copy has as much room to grow.
    fn clone(&self) -> Self {
        let mut items = Vec::with_capacity(self.items.capacity());
        items.extend_from_slice(&self.items);
        items.into()
    }
}

impl<T: PartialEq> PartialEq for Records<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T> Deref for Records<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Records<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
