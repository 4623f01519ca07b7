//! Typed descriptions of the fields of a record.

use matchjit_engine::record::{self, Reader, Writer};

/// A field of type `T` in the record `R`. [`field!`](super::field) makes one.
#[derive(Debug)]
pub struct Field<R, T> {
    offset: usize,
    /// Which element it is, if it is in an array.
    index: usize,
    read: fn(&R, usize) -> i64,
    write: fn(&mut R, usize, T),
    as_integer: fn(T) -> i64,
}

/// Describes a field of a struct: an integer, a `bool`, or an enum without data.
///
/// ```
/// # use matchjit::record::field;
/// #[derive(Clone, Copy)]
/// struct Value(u16);
/// struct Ins { op: u8, imms: [i32; 2], condition: Value, args: [Value; 3] }
///
/// let op = field!(Ins.op);
/// let inside_another_struct = field!(Ins.condition.0);
/// let [first, second] = field!(Ins.imms[_]);
/// let inside_each_element = field!(Ins.args[_]: Value.0);
/// ```
///
/// Any other type is refused by the compiler.
///
/// ```compile_fail
/// struct Ins { name: String }
/// matchjit::record::field!(Ins.name);
/// ```
///
/// ```compile_fail
/// struct Ins { weight: f32 }
/// matchjit::record::field!(Ins.weight);
/// ```
///
/// So is a member of a union, which might not be initialised.
///
/// ```compile_fail
/// union Ins { small: u8, large: u64 }
/// matchjit::record::field!(Ins.large);
/// ```
///
/// Compiled code loads the whole field. If `repr(align)` pads an enum, which the compiler cannot
/// be asked about, that code may take it for another value. It still stays within bounds.
#[doc(hidden)]
#[macro_export]
macro_rules! record_field {
    ($($record:ident)::+ . $($path:tt).+ [_] $(: $($element:ident)::+ . $($inner:tt).+)?) => {{
        type MatchjitRecord = $($record)::+;
        // These closures are outside the `unsafe` block, so that none can read a union.
        let array = |record: &MatchjitRecord| record.$($path).+;
        let inner = |element $(: $($element)::+)?| element $(.$($inner).+)?;
        let read = |record: &MatchjitRecord, at: usize| record.$($path).+[at]$(.$($inner).+)? as i64;
        let offset = ::core::mem::offset_of!(MatchjitRecord, $($path).+)
            $(+ ::core::mem::offset_of!($($element)::+, $($inner).+))?;
        let accessors = $crate::record::Field::element_accessors(
            (array, inner),
            |record, at, value| record.$($path).+[at]$(.$($inner).+)? = value,
            |value| value as i64,
        );
        // SAFETY: the offset is that of the place that the closures name, at index 0. The casts
        // compile only for a number, or an enum without data.
        unsafe { $crate::record::Field::elements(offset, array, read, accessors) }
    }};
    ($($record:ident)::+ . $($path:tt).+) => {{
        type MatchjitRecord = $($record)::+;
        // These closures are outside the `unsafe` block, so that none can read a union.
        let read = |record: &MatchjitRecord, _: usize| record.$($path).+ as i64;
        let offset = ::core::mem::offset_of!(MatchjitRecord, $($path).+);
        let accessors = $crate::record::Field::accessors(
            |record: &MatchjitRecord| record.$($path).+,
            |record, _, value| record.$($path).+ = value,
            |value| value as i64,
        );
        // SAFETY: the offset is that of the place that the closures name. The casts compile only
        // for a number, or an enum without data.
        unsafe { $crate::record::Field::new(offset, read, accessors) }
    }};
}

/// Writes a field, and turns a value of its type into a number.
type Accessors<R, T> = (fn(&mut R, usize, T), fn(T) -> i64);

/// A float can be cast to an integer, but its bits are another number. It has two impls, so that
/// the compiler cannot infer `Impl` and refuses it.
pub trait NotFloat<Impl> {}
impl<T> NotFloat<()> for T {}
impl NotFloat<f32> for f32 {}
impl NotFloat<f64> for f64 {}

/// What the macro expands to.
#[doc(hidden)]
impl<R, T> Field<R, T> {
    /// The first argument only tells the compiler the types of the others.
    pub fn accessors<Impl>(
        _: fn(&R) -> T,
        write: fn(&mut R, usize, T),
        as_integer: fn(T) -> i64,
    ) -> Accessors<R, T>
    where
        T: NotFloat<Impl>,
    {
        (write, as_integer)
    }

    /// The first argument only tells the compiler the types of the others, and checks that the
    /// array's elements have the type that was named.
    #[expect(clippy::type_complexity)]
    pub fn element_accessors<Impl, E, const N: usize>(
        _: (fn(&R) -> [E; N], fn(E) -> T),
        write: fn(&mut R, usize, T),
        as_integer: fn(T) -> i64,
    ) -> Accessors<R, T>
    where
        T: NotFloat<Impl>,
    {
        (write, as_integer)
    }

    /// # Safety
    ///
    /// Every `R` must hold a `T` at `offset`, which is a number or an enum without data.
    pub unsafe fn new(
        offset: usize,
        read: fn(&R, usize) -> i64,
        (write, as_integer): Accessors<R, T>,
    ) -> Self {
        const {
            assert!(matches!(size_of::<T>(), 1 | 2 | 4 | 8), "a field has 1, 2, 4 or 8 bytes");
        }
        Self { offset, index: 0, read, write, as_integer }
    }

    /// # Safety
    ///
    /// As for [`Field::new`], at `offset` and at the same place in each later element `E`.
    pub unsafe fn elements<E, const N: usize>(
        offset: usize,
        _: fn(&R) -> [E; N],
        read: fn(&R, usize) -> i64,
        accessors: Accessors<R, T>,
    ) -> [Self; N] {
        std::array::from_fn(|index| {
            // SAFETY: the caller guarantees a `T` at this place in each of the `N` elements.
            let field = unsafe { Self::new(offset + index * size_of::<E>(), read, accessors) };
            Self { index, ..field }
        })
    }
}

impl<R, T> Field<R, T> {
    fn untyped(self, accessor: usize, is_signed: bool) -> record::Field {
        let (offset, bytes) = (self.offset as u32, size_of::<T>() as u8);
        record::Field {
            accessor: accessor as u32,
            path: self.index,
            offset,
            bytes,
            is_signed,
            count: 0,
        }
    }

    /// Adds the field to those that the interpreter can read.
    pub(super) fn for_reading(
        self,
        readers: &mut Vec<Reader<R>>,
        is_signed: bool,
    ) -> record::Field {
        readers.push(self.read);
        self.untyped(readers.len() - 1, is_signed)
    }

    /// The bits that the field has when it holds `value`.
    pub(super) fn key(self, value: T) -> u64 {
        self.untyped(0, false).truncate((self.as_integer)(value))
    }
}

impl<R: 'static, T: Integer> Field<R, T> {
    /// Adds the field to those that the interpreter can write.
    pub(super) fn for_writing(self, writers: &mut Vec<Writer<R>>) -> record::Field {
        let Self { write, index, .. } = self;
        writers.push(Box::new(move |record, word| write(record, index, T::truncating(word))));
        self.untyped(writers.len() - 1, T::IS_SIGNED)
    }
}

impl<R, T> Clone for Field<R, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, T> Copy for Field<R, T> {}

/// One field can be given where a list is expected.
impl<R, T> IntoIterator for Field<R, T> {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}

/// A primitive integer of up to 64 bits. Compiled code writes only to such fields, since any bits
/// are valid in them. No other type can implement this.
pub trait Integer: sealed::Integer + 'static {}

pub(super) mod sealed {
    pub trait Integer {
        const IS_SIGNED: bool;
        fn truncating(word: i64) -> Self;
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Integer for $type {}

        impl sealed::Integer for $type {
            const IS_SIGNED: bool = <$type>::MIN != 0;

            fn truncating(word: i64) -> Self {
                word as Self
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
