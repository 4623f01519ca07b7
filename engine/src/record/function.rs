//! The borrowed input of one selection.

/// A function to select: its instructions `I`, and a context `C` for hooks.
///
/// A value is the index of the instruction that defines it.
#[derive(Debug)]
pub struct Function<'a, I, C = ()> {
    /// The instructions, each after its arguments.
    pub insts: &'a [I],
    /// Whatever else hooks need.
    pub context: &'a C,
    pub(super) uses: Uses<'a>,
    pub(super) pool: &'a [u32],
    pub(super) live: &'a [u32],
}

impl<'a, I> Function<'a, I> {
    /// A function with these instructions, and nothing else.
    #[inline]
    pub fn new(insts: &'a [I]) -> Self {
        Self { insts, context: &(), uses: Uses::U32(&[]), pool: &[], live: &[] }
    }
}

impl<'a, I, C> Function<'a, I, C> {
    /// Says how many operands read each value, for rules with `HasOneUse` or `HasNoUse`. Without
    /// this, a selector for a derived description counts them itself.
    #[inline]
    #[must_use]
    pub fn uses(self, counts: &'a [impl UseCount]) -> Self {
        Self { uses: UseCount::erase(counts), ..self }
    }

    /// Gives the arguments that do not fit in their instructions' records.
    #[inline]
    #[must_use]
    pub fn pool(self, pool: &'a [u32]) -> Self {
        Self { pool, ..self }
    }

    /// Lists values that must be computed although no later instruction reads them, such as those
    /// that a loop's phis take from the end of its body.
    #[inline]
    #[must_use]
    pub fn live(self, live: &'a [u32]) -> Self {
        Self { live, ..self }
    }

    /// Gives hooks something more to look at.
    #[inline]
    pub fn context<D>(self, context: &'a D) -> Function<'a, I, D> {
        let Self { insts, uses, pool, live, .. } = self;
        Function { insts, context, uses, pool, live }
    }

    /// What was given to [`Function::pool`].
    #[doc(hidden)]
    #[inline]
    pub fn pooled(&self) -> &'a [u32] {
        self.pool
    }
}

/// An integer that can count uses: `u8`, `u16`, `u32` or `usize`.
pub trait UseCount: Sized {
    /// Other crates cannot name the result, and so cannot implement this.
    #[doc(hidden)]
    fn erase(counts: &[Self]) -> Uses<'_>;
}

macro_rules! uses {
    ($($variant:ident: $type:ty),*) => {
        /// Use counts of any width.
        #[derive(Clone, Copy, Debug)]
        pub enum Uses<'a> {
            $(#[doc = stringify!($type)] $variant(&'a [$type]),)*
        }

        impl Uses<'_> {
            /// The count of one value.
            #[inline]
            pub fn get(self, value: usize) -> Option<u64> {
                match self { $(Self::$variant(counts) => Some(*counts.get(value)? as u64),)* }
            }

            #[inline]
            pub(super) fn len(self) -> usize {
                match self { $(Self::$variant(counts) => counts.len(),)* }
            }

            /// The first `len` counts, as far as rules tell them apart.
            pub(super) fn to_u32(self, len: usize) -> Vec<u32> {
                match self {
                    $(Self::$variant(counts) => counts[..len].iter().map(|&count| count.min(2) as u32).collect(),)*
                }
            }
        }

        $(impl UseCount for $type {
            #[inline]
            fn erase(counts: &[Self]) -> Uses<'_> {
                Uses::$variant(counts)
            }
        })*
    };
}
uses!(U8: u8, U16: u16, U32: u32, Usize: usize);
