//! Where the types and operands of a new node are gathered.

use matchjit_tables::dag::ValueType;
use smallvec::{Array, SmallVec};

use super::{Node, Value};

/// A list that only grows.
pub trait Buffer<T>: Default {
    fn push(&mut self, item: T);
    fn items(&self) -> &[T];
}

impl<A: Array> Buffer<A::Item> for SmallVec<A> {
    #[inline(always)]
    fn push(&mut self, item: A::Item) {
        self.push(item);
    }

    #[inline(always)]
    fn items(&self) -> &[A::Item] {
        self
    }
}

/// A list that is known to stay short. It never moves to the heap, so its length stays in a
/// register.
pub struct Short<T, const N: usize> {
    items: [T; N],
    len: usize,
}

/// What the unused elements of a [`Short`] hold.
pub trait Filler: Copy {
    const FILLER: Self;
}

impl Filler for ValueType {
    const FILLER: Self = Self(0);
}

impl Filler for Value {
    const FILLER: Self = Node::from_index(0).result(0);
}

impl<T: Filler, const N: usize> Default for Short<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self { items: [T::FILLER; N], len: 0 }
    }
}

impl<T: Filler, const N: usize> Buffer<T> for Short<T, N> {
    #[inline(always)]
    fn push(&mut self, item: T) {
        self.items[self.len] = item;
        self.len += 1;
    }

    #[inline(always)]
    fn items(&self) -> &[T] {
        &self.items[..self.len]
    }
}
