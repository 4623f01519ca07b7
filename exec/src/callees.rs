//! Numbers a format's host functions, so that the code and the host agree on them.

use std::marker::PhantomData;

use matchjit_tables::Flat;

use crate::request::Arguments;

/// An entry in the table of host functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Callee {
    /// Its position.
    pub index: u32,
    /// Its name, for dumps.
    pub name: &'static str,
}

/// Consecutive host functions, one for each variant of `T`.
pub struct Family<T> {
    first: usize,
    /// How many arguments come before the fields of the variant.
    pub leading: usize,
    variants: PhantomData<T>,
}

impl<T: Flat> Family<T> {
    pub(crate) const fn new(first: usize, leading: usize) -> Self {
        Self { first, leading, variants: PhantomData }
    }

    pub(crate) const fn end(&self) -> usize {
        self.first + T::NAMES.len()
    }

    /// The function for the variant with this number.
    pub fn callee(&self, number: usize) -> Callee {
        Callee { index: (self.first + number) as u32, name: T::NAMES[number] }
    }

    /// The index of the variant with this name.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        Some(self.first + T::NAMES.iter().position(|&known| known == name)?)
    }

    /// The variant that `callee` stands for, if it is in this family.
    #[inline(always)]
    pub(crate) fn unpack(&self, callee: usize, arguments: Arguments) -> Option<T> {
        let fields =
            std::array::from_fn(|index| *arguments.get(self.leading + index).unwrap_or(&0));
        T::unpack(callee.checked_sub(self.first)?, fields)
    }
}

/// Declares an enum of host functions, and the families that are numbered after it, each with its
/// number of leading arguments. `Call` is any one of them.
macro_rules! callees {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }
        then $($family:ident: $type:ident after $leading:literal),*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The index of a function of this enum or of a family, named as in `Enum::Variant`.
            pub fn find(name: &str) -> Option<usize> {
                match name.split_once("::")? {
                    $((stringify!($name), stringify!($variant)) => Some(Self::$variant as usize),)*
                    $((stringify!($type), variant) => $family.find(variant),)*
                    _ => None,
                }
            }
        }

        impl From<$name> for $crate::callees::Callee {
            fn from(function: $name) -> Self {
                let name = match function { $($name::$variant => stringify!($variant),)* };
                Self { index: function as u32, name }
            }
        }

        enum Call { $name($name), $($type($type),)* }

        impl Call {
            /// With a constant `callee`, no dispatch is left after inlining.
            #[inline(always)]
            fn decode(callee: usize, arguments: Arguments) -> Result<Self, Fault> {
                let call = $name::ALL.get(callee).copied().map(Self::$name);
                $(let call = match call {
                    None => $family.unpack(callee, arguments).map(Self::$type),
                    found => found,
                };)*
                call.ok_or_else(|| Fault::new("compiled code called a function that does not exist"))
            }
        }

        $crate::callees::callees!(@after $name::ALL.len(); $($family: $type, $leading;)*);
    };
    (@after $first:expr; $family:ident: $type:ty, $leading:literal; $($rest:tt)*) => {
        /// One host function for each variant.
        pub const $family: $crate::callees::Family<$type> =
            $crate::callees::Family::new($first, $leading);
        $crate::callees::callees!(@after $family.end(); $($rest)*);
    };
    (@after $end:expr;) => {
        const _: () = assert!($end <= $crate::shim::CALLEES);
    };
}
pub(crate) use callees;
