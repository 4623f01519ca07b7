//! Selectors for an IR that borrows.

use std::marker::PhantomData;

use crate::{Hooks, Selector};

/// Names an IR that has a lifetime, for a [`BorrowingSelector`].
pub trait Borrowing {
    /// [`gisel::Hooks`](crate::gisel::Hooks) or [`dag::Hooks`](crate::dag::Hooks) of that IR.
    type Hooks<'a>: Hooks;
}

/// A selector for an IR such as `Lower<'a>`, which has no lifetime itself. It can be stored, and
/// keeps its compiled code from one borrow to the next.
///
/// ```
/// # use matchjit::{Borrowing, BorrowingSelector, BuildError, Inc, Selector};
/// fn keep<B: Borrowing>(table: &Inc) -> Result<BorrowingSelector<B>, BuildError> {
///     BorrowingSelector::new(|_| Selector::builder(table).build())
/// }
/// ```
///
/// The bound functions must suit every lifetime, so that none can keep a borrow. A selector that was
/// built for only one is refused:
///
/// ```compile_fail
/// # use matchjit::{Borrowing, BorrowingSelector, Selector};
/// fn keep<B: Borrowing>(built: Selector<B::Hooks<'static>>) -> Result<BorrowingSelector<B>, ()> {
///     BorrowingSelector::new(|_| Ok(built))
/// }
/// ```
pub struct BorrowingSelector<B: Borrowing>(Selector<B::Hooks<'static>>);

impl<B: Borrowing> BorrowingSelector<B> {
    /// Keeps the selector that `build` makes. Its argument only names the lifetime.
    ///
    /// # Errors
    ///
    /// If `build` fails.
    pub fn new<E>(
        build: impl for<'a> FnOnce(PhantomData<&'a ()>) -> Result<Selector<B::Hooks<'a>>, E>,
    ) -> Result<Self, E> {
        build(PhantomData).map(Self)
    }

    /// The selector, for a borrow of any length.
    #[inline]
    pub fn get<'a>(&self) -> &Selector<B::Hooks<'a>> {
        // SAFETY: the two types differ only in a lifetime, so they have the same layout. `build` was
        // checked for every lifetime and cannot tell them apart, so it would have made this very
        // value for `'a`. Nothing of one borrow can stay for the next: a selector keeps no part of
        // an IR, and all that its bound functions capture is `'static` whatever `'a` is.
        unsafe { &*std::ptr::from_ref(&self.0).cast() }
    }
}
