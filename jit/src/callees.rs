//! Numbers a format's host functions, so that the code and the host agree on them.

use std::marker::PhantomData;

use matchjit_tables::Flat;

use crate::{
    graph::{Callee, HostCall, ValueId, Values},
    request::Arguments,
};

/// Consecutive host functions, one for each variant of `T`.
pub struct Family<T> {
    first: usize,
    /// How many arguments come before the fields of the variant.
    leading: usize,
    variants: PhantomData<T>,
}

impl<T: Flat> Family<T> {
    pub const fn new(first: usize, leading: usize) -> Self {
        Self { first, leading, variants: PhantomData }
    }

    pub const fn end(&self) -> usize {
        self.first + T::NAMES.len()
    }

    /// The call that passes `leading` and then the variant's fields.
    pub fn call(&self, variant: T, leading: &[ValueId], values: &mut Values) -> HostCall {
        debug_assert_eq!(leading.len(), self.leading);
        let (number, fields, len) = variant.pack();
        let callee = Callee { index: (self.first + number) as u32, name: T::NAMES[number] };
        values.host_call(callee, leading, &fields[..len])
    }

    /// The index of the variant with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        Some(self.first + T::NAMES.iter().position(|&known| known == name)?)
    }

    /// The variant that `callee` stands for, if it is in this family.
    #[inline(always)]
    pub fn unpack(&self, callee: usize, arguments: Arguments) -> Option<T> {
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

            /// The call that passes `computed` and then `words`.
            pub fn call(
                self,
                computed: &[$crate::graph::ValueId],
                words: &[u64],
                values: &mut $crate::graph::Values,
            ) -> $crate::graph::HostCall {
                let name = match self { $(Self::$variant => stringify!($variant),)* };
                values.host_call($crate::graph::Callee { index: self as u32, name }, computed, words)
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
        pub const $family: $crate::callees::Family<$type> =
            $crate::callees::Family::new($first, $leading);
        $crate::callees::callees!(@after $family.end(); $($rest)*);
    };
    (@after $end:expr;) => {
        const _: () = assert!($end <= $crate::shim::CALLEES);
    };
}
pub(crate) use callees;
