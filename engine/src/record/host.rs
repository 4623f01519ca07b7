//! A description, with the Rust code that goes with it.

use std::sync::Arc;

use super::{
    description::MAX_PARTS,
    field::Field,
    function::Function,
    input::{Decode, Input, NO_TYPE},
    opcode::{Lookup, Opcode, Source, Typing},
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

/// Reads the field with a [path](Field::path).
pub type Reader<I> = fn(&I, usize) -> i64;
/// Writes a field.
pub type Writer<M> = Box<dyn Fn(&mut M, i64) + Send + Sync>;

/// Something that an instruction names or is. They come in the order of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    /// A value in a field of its own.
    Value(u32),
    /// A value in a list.
    Listed(u32),
    /// A block.
    Block(u32),
    /// It is a label.
    Label,
    /// It is a parameter of its block.
    Parameter,
}

/// Shows all that an instruction mentions, given the function's pool.
pub type Visitor<I> = fn(&I, &[u32], &mut dyn FnMut(Mention));

/// A host with instructions `I` and a context `C`.
pub struct Host<I, C> {
    /// What its instructions mean.
    pub input: Input,
    /// The accessors of the fields of `I`.
    pub readers: Vec<Reader<I>>,
    /// A derived description has this, and so can find every use of a value.
    pub visitor: Option<Visitor<I>>,
    /// The functions that are bound to the table.
    pub hooks: Vec<Arc<dyn HookFn<I, C>>>,
}

impl<I, C> Host<I, C> {
    /// An immediate.
    #[inline]
    pub(super) fn read(&self, inst: &I, field: Field) -> i64 {
        self.readers[field.accessor as usize](inst, field.path)
    }

    /// A field that is not an immediate, and so has no sign.
    #[inline]
    pub(super) fn unsigned(&self, inst: &I, field: Field) -> u64 {
        field.truncate(self.read(inst, field))
    }

    /// The key of an instruction's opcode.
    #[inline]
    pub fn key(&self, inst: &I) -> u32 {
        let mut switch = &self.input.decode;
        loop {
            match switch.case(self.unsigned(inst, switch.field)) {
                Decode::Opcode(key) => return *key,
                Decode::Switch(next) => switch = next,
            }
        }
    }

    #[inline]
    pub(super) fn opcode(&self, inst: &I) -> &Opcode {
        self.input.opcode(self.key(inst))
    }

    /// The index that an argument holds, which may be anything. `None` past the end of the pool, and
    /// for an inner node.
    #[inline]
    pub(super) fn argument(&self, inst: &I, source: Source, pool: &[u32]) -> Option<u64> {
        match source {
            Source::Field(field) => Some(self.unsigned(inst, field)),
            Source::Pool { start, index } => {
                let position = self.unsigned(inst, start).wrapping_add(index.into());
                Some((*pool.get(position as usize)?).into())
            }
            Source::Inner(_) => None,
        }
    }

    #[inline]
    pub(super) fn position(&self, inst: &I, lookup: Lookup) -> Option<u32> {
        match lookup {
            Lookup::Fixed(position) => Some(position),
            Lookup::Field { field, first, count } => {
                let value = self.unsigned(inst, field);
                (value < count.into()).then(|| first + value as u32)
            }
        }
    }

    /// The position of a type that `inst` names. `earlier` has those of the instructions before it.
    #[inline]
    pub(super) fn type_position(&self, inst: &I, ty: Typing, pool: &[u32], earlier: &[u16]) -> u16 {
        let position = match ty {
            Typing::None => None,
            Typing::Listed(lookup) => self.position(inst, lookup).map(|position| position as u16),
            Typing::Like(source) => self
                .argument(inst, source, pool)
                .and_then(|value| earlier.get(value as usize).copied()),
        };
        position.unwrap_or(NO_TYPE)
    }

    /// The position of each instruction's type.
    pub fn types(&self, function: &Function<'_, I, C>) -> Vec<u16> {
        let mut types = Vec::with_capacity(function.insts.len());
        for inst in function.insts {
            types.push(self.type_position(inst, self.opcode(inst).ty, function.pool, &types));
        }
        types
    }

    /// Shows the values in an instruction's lists. An opcode that hides its arguments shows all that
    /// could be one.
    #[inline]
    pub(super) fn unlisted(
        &self,
        inst: &I,
        opcode: &Opcode,
        pool: &[u32],
        mut visit: impl FnMut(u64),
    ) {
        match self.visitor {
            _ if !opcode.hides_arguments && !opcode.has_lists => {}
            Some(visitor) => visitor(inst, pool, &mut |mention| match mention {
                Mention::Value(value) if opcode.hides_arguments => visit(value.into()),
                Mention::Listed(value) => visit(value.into()),
                _ => {}
            }),
            None => {
                self.input
                    .argument_fields
                    .iter()
                    .for_each(|&field| visit(self.unsigned(inst, field)));
            }
        }
    }

    /// Shows each value that an instruction may read.
    pub(super) fn each_argument(&self, inst: &I, pool: &[u32], mut visit: impl FnMut(u64)) {
        let opcode = self.opcode(inst);
        let values =
            opcode.arguments.iter().filter_map(|&source| self.argument(inst, source, pool));
        values.for_each(&mut visit);
        self.unlisted(inst, opcode, pool, visit);
    }

    /// The use count of a value, if the function has counts.
    #[inline]
    pub(super) fn use_count(&self, function: &Function<'_, I, C>, value: u32) -> Option<u64> {
        match self.input.uses {
            Some(field) => Some(self.unsigned(&function.insts[value as usize], field)),
            None => function.uses.get(value as usize),
        }
    }
}
