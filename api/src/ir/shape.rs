//! What the derive expands to.

#![allow(missing_docs, reason = "only generated code names these")]

use std::{alloc::Layout, marker::PhantomData};

pub use matchjit_engine::record::Mention;

/// A path to a field is a number in this base. Its lowest digit is the first step, and 0 is the tag.
pub const STEPS: usize = 64;
/// A container of values whose type is not described.
pub const LIST: &Shape = &Shape::new("a list", 0, Form::List(None));

#[derive(Debug)]
pub struct Shape {
    pub name: &'static str,
    pub size: usize,
    pub form: Form,
    /// A hash of all that a selector depends on.
    pub fingerprint: u64,
}

#[derive(Debug)]
pub enum Form {
    Integer {
        is_signed: bool,
    },
    Float,
    Array(&'static Shape, usize),
    /// Any number of elements, which only [`Ir::visit`](super::Ir::visit) can find.
    List(Option<&'static Shape>),
    /// A struct is one variant without a tag.
    Variants {
        tag_bytes: usize,
        words: &'static [Word],
        variants: &'static [Variant],
    },
}

#[derive(Debug)]
pub struct Variant {
    pub name: &'static str,
    pub file: &'static str,
    pub line: u32,
    pub tag: i64,
    pub words: &'static [Word],
    pub members: &'static [Member],
}

#[derive(Debug)]
pub struct Member {
    pub name: &'static str,
    pub offset: usize,
    pub words: &'static [Word],
    pub shape: &'static Shape,
}

/// One item of `#[ir(...)]`.
#[derive(Debug)]
pub struct Word {
    pub key: &'static str,
    pub values: &'static [&'static str],
}

/// FNV-1a over words, since a hasher cannot run at compile time.
#[derive(Clone, Copy)]
pub struct Hash(pub u64);

/// A `for` loop that can run at compile time.
macro_rules! each {
    ($item:ident in $items:expr => $body:expr) => {{
        let mut rest = $items;
        while let [$item, others @ ..] = rest {
            $body;
            rest = others;
        }
    }};
}

impl Hash {
    pub const START: Self = Self(0xcbf2_9ce4_8422_2325);

    const fn number(self, number: usize) -> Self {
        Self((self.0 ^ number as u64).wrapping_mul(0x100_0000_01b3).rotate_left(23))
    }

    pub const fn text(mut self, text: &str) -> Self {
        each!(byte in text.as_bytes() => self = self.number(*byte as usize));
        self.number(text.len())
    }

    const fn words(mut self, words: &[Word]) -> Self {
        each!(word in words => {
            self = self.text(word.key);
            each!(value in word.values => self = self.text(value));
        });
        self.number(words.len())
    }

    const fn variant(mut self, variant: &Variant) -> Self {
        each!(member in variant.members => {
            self = self.text(member.name).number(member.offset).words(member.words);
            self = self.number(member.shape.fingerprint as usize);
        });
        self.text(variant.name).number(variant.tag as usize).words(variant.words)
    }
}

impl Shape {
    pub const fn new(name: &'static str, size: usize, form: Form) -> Self {
        let mut hash = Hash::START.number(size);
        match form {
            Form::Integer { is_signed } => hash = hash.number(is_signed as usize),
            Form::Float => hash = hash.text("float"),
            Form::List(None) => hash = hash.text("list"),
            Form::List(Some(element)) => {
                hash = hash.text("list").number(element.fingerprint as usize)
            }
            Form::Array(element, count) => {
                hash = hash.number(count).number(element.fingerprint as usize)
            }
            Form::Variants { tag_bytes, words, variants } => {
                hash = hash.number(tag_bytes).words(words);
                each!(variant in variants => {
                    hash = hash.variant(variant);
                    each!(member in variant.members => assert!(member.offset + member.shape.size <= size));
                });
            }
        }
        Self { name, size, form, fingerprint: hash.0 }
    }
}

/// The offset of the last of some fields that follow `start` as in a C struct.
pub const fn last_offset(start: usize, fields: &[Layout]) -> usize {
    let (mut offset, mut end) = (start, start);
    each!(field in fields => {
        offset = end.next_multiple_of(field.align());
        end = offset + field.size();
    });
    offset
}

/// An integer as an index. No function has the one that stands for those out of range.
#[inline]
pub fn index(word: i64) -> u32 {
    word.try_into().unwrap_or(u32::MAX)
}

/// What the types around a part say of its integers.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pool: &'a [u32],
    are_values: bool,
    are_blocks: bool,
    is_listed: bool,
}

impl<'a> Context<'a> {
    #[inline]
    pub fn new(pool: &'a [u32]) -> Self {
        Self { pool, are_values: false, are_blocks: false, is_listed: false }
    }

    #[inline]
    pub fn as_values(self) -> Self {
        Self { are_values: true, ..self }
    }

    #[inline]
    pub fn as_blocks(self) -> Self {
        Self { are_blocks: true, ..self }
    }

    #[inline]
    pub fn in_list(self) -> Self {
        Self { is_listed: true, ..self }
    }

    #[inline]
    pub(super) fn visit_integer(self, word: i64, visit: &mut impl FnMut(Mention)) {
        match self {
            Self { are_values: true, is_listed: true, .. } => visit(Mention::Listed(index(word))),
            Self { are_values: true, .. } => visit(Mention::Value(index(word))),
            Self { are_blocks: true, .. } => visit(Mention::Block(index(word))),
            _ => {}
        }
    }

    /// A range that is not in the pool shows as one value out of range.
    #[inline]
    pub fn visit_pool(self, start: i64, len: i64, visit: &mut impl FnMut(Mention)) {
        let values = self.pool.get(start as usize..).and_then(|rest| rest.get(..len as usize));
        let values = if len == 0 { &[] } else { values.unwrap_or(&[u32::MAX]) };
        values.iter().for_each(|&value| visit(Mention::Listed(value)));
    }
}

/// A part of an instruction that is being made, with the number for each path that has one.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    path: usize,
    scale: usize,
    numbers: &'a dyn Fn(usize) -> Option<i64>,
}

impl<'a> Place<'a> {
    pub fn root(numbers: &'a dyn Fn(usize) -> Option<i64>) -> Self {
        Self { path: 0, scale: 1, numbers }
    }

    /// The place of its field with this step, counted from 1.
    pub fn member(self, step: usize) -> Self {
        let path = self.path.saturating_add(step.saturating_mul(self.scale));
        Self { path, scale: self.scale.saturating_mul(STEPS), ..self }
    }

    pub(super) fn number(self) -> Option<i64> {
        (self.numbers)(self.path)
    }

    /// Whether the enum `T` may have this tag here. A negative one may be given as its bits.
    pub fn has_tag<T: super::Ir>(self, tag: i64) -> bool {
        let Form::Variants { tag_bytes, .. } = T::SHAPE.form else { return true };
        let differs = |own: i64| (own ^ tag).unbounded_shl(64 - 8 * tag_bytes as u32) != 0;
        !self.number().is_some_and(differs)
    }
}

/// A field that is not described gets its default. Method calls find this trait before [`WithoutDefault`].
pub trait WithDefault<T> {
    fn default_if_any(&self) -> Option<T>;
}

impl<T: Default> WithDefault<T> for PhantomData<T> {
    fn default_if_any(&self) -> Option<T> {
        Some(T::default())
    }
}

pub trait WithoutDefault<T> {
    fn default_if_any(&self) -> Option<T> {
        None
    }
}

impl<T> WithoutDefault<T> for &PhantomData<T> {}
