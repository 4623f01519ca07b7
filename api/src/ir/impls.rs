//! Describes the standard types that instructions are made of.

use std::{mem::offset_of, num::NonZero, rc::Rc, sync::Arc};

use smallvec::SmallVec;

use super::{
    Ir,
    shape::{Context, Form, Member, Mention, Place, STEPS, Shape, Variant},
};

macro_rules! scalars {
    ($($type:ty: $form:expr, $own:ident => $word:expr, $make:expr;)*) => {$(
        // SAFETY: it is one number of that size.
        unsafe impl Ir for $type {
            const SHAPE: &'static Shape = &Shape::new(stringify!($type), size_of::<$type>(), $form);

            #[inline]
            fn read(&self, _: usize) -> i64 {
                let $own = *self;
                $word as i64
            }

            #[inline]
            fn visit(&self, context: Context<'_>, visit: &mut impl FnMut(Mention)) {
                context.visit_integer(self.read(0), visit);
            }

            fn make(at: Place<'_>) -> Option<Self> {
                let $own = at.number();
                $make
            }
        }
    )*};
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        scalars! {
            $type: Form::Integer { is_signed: <$type>::MIN != 0 }, own => own, Some(own.unwrap_or(0) as $type);
            NonZero<$type>: Form::Integer { is_signed: <$type>::MIN != 0 }, own => own.get(), NonZero::new(own.unwrap_or(1) as $type);
        }
    )*};
}

integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
scalars! {
    bool: Form::Integer { is_signed: false }, own => own, Some(own.unwrap_or(0) != 0);
    f32: Form::Float, own => own.to_bits(), Some(f32::from_bits(own.unwrap_or(0) as u32));
    f64: Form::Float, own => own.to_bits(), Some(f64::from_bits(own.unwrap_or(0) as u64));
}

// SAFETY: its elements follow each other.
unsafe impl<T: Ir, const N: usize> Ir for [T; N] {
    const SHAPE: &'static Shape = {
        assert!(N < STEPS, "an array in an instruction has at most 63 elements");
        &Shape::new("an array", size_of::<Self>(), Form::Array(T::SHAPE, N))
    };

    #[inline]
    fn read(&self, path: usize) -> i64 {
        self[path % STEPS - 1].read(path / STEPS)
    }

    #[inline]
    fn visit(&self, context: Context<'_>, visit: &mut impl FnMut(Mention)) {
        self.iter().for_each(|element| element.visit(context, visit));
    }

    fn make(at: Place<'_>) -> Option<Self> {
        (1..=N).map(|step| T::make(at.member(step))).collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}

// SAFETY: the offsets are the compiler's.
unsafe impl<A: Ir, B: Ir> Ir for (A, B) {
    const SHAPE: &'static Shape = &Shape::new(
        "a pair",
        size_of::<Self>(),
        Form::Variants {
            tag_bytes: 0,
            words: &[],
            variants: &[Variant {
                name: "",
                file: "",
                line: 0,
                tag: 0,
                words: &[],
                members: &[
                    Member { name: "0", offset: offset_of!(Self, 0), words: &[], shape: A::SHAPE },
                    Member { name: "1", offset: offset_of!(Self, 1), words: &[], shape: B::SHAPE },
                ],
            }],
        },
    );

    #[inline]
    fn read(&self, path: usize) -> i64 {
        if path % STEPS == 1 { self.0.read(path / STEPS) } else { self.1.read(path / STEPS) }
    }

    #[inline]
    fn visit(&self, context: Context<'_>, visit: &mut impl FnMut(Mention)) {
        self.0.visit(context, visit);
        self.1.visit(context, visit);
    }

    fn make(at: Place<'_>) -> Option<Self> {
        A::make(at.member(1)).zip(B::make(at.member(2)))
    }
}

macro_rules! lists {
    ($([$($parameters:tt)*] $type:ty, $own:ident => $elements:expr, $empty:expr;)*) => {$(
        // SAFETY: compiled code does not look inside a list.
        unsafe impl<T: Ir, $($parameters)*> Ir for $type {
            const SHAPE: &'static Shape = &Shape::new("a list", size_of::<Self>(), Form::List(Some(T::SHAPE)));

            fn read(&self, _: usize) -> i64 {
                0
            }

            #[inline]
            fn visit(&self, context: Context<'_>, visit: &mut impl FnMut(Mention)) {
                let $own = self;
                $elements.iter().for_each(|element: &T| element.visit(context.in_list(), visit));
            }

            fn make(_: Place<'_>) -> Option<Self> {
                $empty
            }
        }
    )*};
}

lists! {
    [] Vec<T>, own => own, Some(Self::default());
    [] &[T], own => own, Some(Self::default());
    [] Box<[T]>, own => own, Some(Self::default());
    [] Rc<[T]>, own => own, Some(Self::default());
    [] Arc<[T]>, own => own, Some(Self::default());
    [] Option<T>, own => own, Some(Self::default());
    [] Box<T>, own => std::slice::from_ref(&**own), None;
    [A: smallvec::Array<Item = T>] SmallVec<A>, own => own, Some(Self::default());
}
