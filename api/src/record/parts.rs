//! What a complex pattern is given, and what it gives.

use matchjit_engine::record::{self, PartValues, Value};

/// An operand as a [pattern's function](super::Builder::operand_pattern) sees it: a value plus a constant.
/// An inline constant has no value, and an address with an offset has both.
///
/// The function may give it back as a part, which then is in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Argument {
    /// As a part.
    word: i64,
    value: Option<u32>,
    constant: i64,
}

impl Argument {
    /// As a part, no register.
    pub const NONE: Self = Self { word: record::Part::NONE, value: None, constant: 0 };

    /// A value by itself.
    #[inline]
    pub fn of(value: impl Value) -> Self {
        Self { word: value.index().into(), value: Some(value.index()), constant: 0 }
    }

    /// Reads what an engine gives a hook.
    #[inline]
    pub(super) fn decode(word: i64, parts: &PartValues) -> Self {
        if word & record::Part::HAS_CONSTANT == 0 {
            return Self::of(word as u32);
        }
        let value = (word & record::Part::HAS_NO_VALUE == 0).then_some(word as u32);
        Self { word: record::Part::WHOLE, value, constant: parts[0] }
    }

    /// The index of its value.
    #[inline]
    pub fn value(self) -> Option<u32> {
        self.value
    }

    /// What is added to that.
    #[inline]
    pub fn constant(self) -> i64 {
        self.constant
    }
}

/// An operand that a complex pattern gives: a `u32` is a value, an `Option<u32>` a value or no register,
/// an [`Argument`] a register too, and an `i64` an immediate. No other type can implement this.
pub trait Part: sealed::Part {}

/// What a complex pattern gives: a tuple of one to six [`Part`]s. No other type can implement this.
pub trait Parts: sealed::Parts {}

mod sealed {
    use matchjit_engine::record;

    pub trait Part {
        const KIND: record::Part;
        fn word(self) -> i64;
    }

    pub trait Parts {
        const KINDS: &[record::Part];
        fn write(self, words: &mut record::PartValues);
    }
}

macro_rules! parts {
    ($($type:ty: $kind:ident, $own:ident => $word:expr;)*) => {$(
        impl Part for $type {}

        impl sealed::Part for $type {
            const KIND: record::Part = record::Part::$kind;

            #[inline]
            fn word(self) -> i64 {
                let $own = self;
                $word
            }
        }
    )*};
}
parts! {
    u32: Value, own => own.into();
    Option<u32>: Optional, own => own.map_or(record::Part::NONE, Into::into);
    Argument: Optional, own => own.word;
    i64: Immediate, own => own;
}

macro_rules! tuples {
    ($(($($part:ident $position:tt),+))*) => {$(
        impl<$($part: Part),+> Parts for ($($part,)+) {}

        impl<$($part: Part),+> sealed::Parts for ($($part,)+) {
            const KINDS: &[record::Part] = &[$($part::KIND),+];

            #[inline]
            fn write(self, words: &mut record::PartValues) {
                $(words[$position] = self.$position.word();)+
            }
        }
    )*};
}
tuples! {
    (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
