//! Enums whose variants fit in argument registers.
//!
//! Compiled code hands a check or an emit step to the host as a variant number, which picks the
//! function, and the fields as immediates. Listing the variants once keeps both ends in step.

/// A value that travels in one machine word.
pub trait Word: Copy {
    /// The value's bits.
    fn to_word(self) -> u64;
    /// Undoes [`Word::to_word`].
    fn from_word(word: u64) -> Self;
}

macro_rules! integer_words {
    ($($integer:ty)*) => {$(
        impl Word for $integer {
            #[inline]
            fn to_word(self) -> u64 {
                self as u64
            }
            #[inline]
            fn from_word(word: u64) -> Self {
                word as Self
            }
        }
    )*};
}
integer_words!(u8 u16 u32 u64 i64);

impl Word for bool {
    #[inline]
    fn to_word(self) -> u64 {
        self.into()
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        word != 0
    }
}

/// An enum with at most four [`Word`] fields in each variant.
pub trait Flat: Copy {
    /// The name of each variant.
    const NAMES: &'static [&'static str];
    /// The variant's number, its fields, and how many fields it has.
    fn pack(self) -> (usize, [u64; 4], usize);
    /// Undoes [`Flat::pack`]. With a constant `variant`, no dispatch is left after inlining.
    fn unpack(variant: usize, fields: [u64; 4]) -> Option<Self>;
}

/// Declares an enum and implements [`Flat`] for it.
macro_rules! flat_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($(#[$doc:meta])* $variant:ident { $($field:ident: $type:ty),* },)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each variant's text covers its fields")]
        pub enum $name {
            $($(#[$doc])* $variant { $($field: $type),* },)*
        }

        const _: () = {
            enum Number { $($variant,)* }

            impl $crate::Flat for $name {
                const NAMES: &'static [&'static str] = &[$(stringify!($variant),)*];

                fn pack(self) -> (usize, [u64; 4], usize) {
                    let (number, fields): (_, &[u64]) = match self {
                        $(Self::$variant { $($field),* } =>
                            (Number::$variant, &[$($crate::Word::to_word($field)),*]),)*
                    };
                    let mut words = [0; 4];
                    words[..fields.len()].copy_from_slice(fields);
                    (number as usize, words, fields.len())
                }

                #[inline(always)]
                fn unpack(variant: usize, fields: [u64; 4]) -> Option<Self> {
                    $(if variant == Number::$variant as usize {
                        let [$($field,)* ..] = fields;
                        return Some(Self::$variant { $($field: $crate::Word::from_word($field)),* });
                    })*
                    None
                }
            }

            impl $crate::print::Show for $name {
                fn show(
                    &self,
                    style: &$crate::print::Style<'_>,
                    f: &mut std::fmt::Formatter<'_>,
                ) -> std::fmt::Result {
                    match self {
                        $(Self::$variant { $($field),* } => {
                            f.write_str(stringify!($variant))?;
                            $(
                                f.write_str(concat!(" ", stringify!($field), "="))?;
                                let word = $crate::Word::to_word(*$field);
                                match (style.field)(stringify!($variant), stringify!($field), word) {
                                    Some(name) => f.write_str(&name)?,
                                    None => $crate::print::Show::show($field, style, f)?,
                                }
                            )*
                        })*
                    }
                    Ok(())
                }
            }
        };
    };
}
pub(crate) use flat_enum;

/// Declares an index type that prints with a prefix.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident($integer:ty), $prefix:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(transparent)]
        pub struct $name(pub $integer);

        impl $name {
            /// The number, for indexing.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl $crate::Word for $name {
            #[inline]
            fn to_word(self) -> u64 {
                self.0.into()
            }
            #[inline]
            fn from_word(word: u64) -> Self {
                Self(word as $integer)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, concat!($prefix, "{}"), self.0)
            }
        }
    };
}
pub(crate) use index_type;
