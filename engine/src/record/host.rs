//! A description, with the Rust code that goes with it.

use std::sync::Arc;

use super::{
    description::{Description, MAX_PARTS, Opcode, Source, ValueType},
    field::Field,
    function::Function,
};

/// What a complex pattern gives.
pub type PartValues = [i64; MAX_PARTS];

/// A hook of any kind. It is given an instruction, and the value or the immediate that the rule
/// asks about. A predicate or a complex pattern returns 0 or 1.
pub trait HookFn<I, C>:
    Fn(&Function<'_, I, C>, u32, i64, &mut PartValues) -> i64 + Send + Sync
{
}

impl<I, C, F> HookFn<I, C> for F where
    F: Fn(&Function<'_, I, C>, u32, i64, &mut PartValues) -> i64 + Send + Sync
{
}

/// Reads an element of an array field, with the index to pass. Other fields ignore the index.
pub type Reader<I> = (fn(&I, usize) -> i64, usize);
/// Writes a field.
pub type Writer<M> = Box<dyn Fn(&mut M, i64) + Send + Sync>;

/// A host with instructions `I`, machine instructions `M` and a context `C`.
pub struct Host<I, M, C> {
    /// What its records mean.
    pub description: Description,
    /// The accessors of the fields of `I`.
    pub readers: Vec<Reader<I>>,
    /// The accessors of the fields of `M`.
    pub writers: Vec<Writer<M>>,
    /// Each machine opcode's record, before its operands are filled in.
    pub prototypes: Vec<M>,
    /// The functions that are bound to the table.
    pub hooks: Vec<Arc<dyn HookFn<I, C>>>,
}

impl<I, M, C> Host<I, M, C> {
    /// An immediate.
    #[inline]
    pub(super) fn read(&self, inst: &I, field: Field) -> i64 {
        let (read, index) = self.readers[field.accessor];
        read(inst, index)
    }

    /// A field that is not an immediate, and so has no sign.
    #[inline]
    pub(super) fn key(&self, inst: &I, field: Field) -> u64 {
        field.truncate(self.read(inst, field))
    }

    #[inline]
    pub(super) fn opcode(&self, inst: &I) -> &Opcode {
        self.description.opcode(self.key(inst, self.description.opcode))
    }

    /// The index that an argument holds, which may be anything. `None` past the end of the pool.
    #[inline]
    pub(super) fn argument(&self, inst: &I, source: Source, pool: &[u32]) -> Option<u64> {
        match source {
            Source::Field(field) => Some(self.key(inst, field)),
            Source::Pool { start, index } => {
                let position = self.key(inst, start).wrapping_add(index.into());
                Some((*pool.get(position as usize)?).into())
            }
        }
    }

    #[inline]
    pub(super) fn value_type(&self, inst: &I) -> Option<ValueType> {
        self.description.value_type(self.key(inst, self.description.ty))
    }

    /// Whether one of the fields for arguments holds `value`, whatever the instruction's opcode.
    pub(super) fn names(&self, inst: &I, value: u32) -> bool {
        self.description.argument_fields.iter().any(|&field| self.key(inst, field) == value.into())
    }

    /// The use count of a value, if the function has counts.
    #[inline]
    pub(super) fn use_count(&self, function: &Function<'_, I, C>, value: u32) -> Option<u64> {
        match self.description.uses {
            Some(field) => Some(self.key(&function.insts[value as usize], field)),
            None => function.uses.get(value as usize),
        }
    }
}
