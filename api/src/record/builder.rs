//! Collects the description of a record host.

use matchjit_engine::record::{Host, Reader, Writer};
use matchjit_jit::{
    Options,
    record::{Program, Thunk, remove_unusable_rules},
};
use matchjit_tables::{Kind, gisel::Gisel};

use super::{Field, Generic, Integer, Llt, Machine, Selector, report, schema::Schema};
use crate::{BuildError, Engine, Inc, SymbolKind, builder::feature_sets};

/// Describes your instructions `I` and machine instructions `M`, and binds the names in a GlobalISel
/// table to them. `C` is a [context](super::Function::context) for hooks.
#[must_use]
pub struct Builder<'a, I, M, C = ()> {
    pub(super) inc: &'a Inc,
    pub(super) schema: Schema,
    pub(super) thunks: Vec<Thunk<I, C>>,
    readers: Vec<Reader<I>>,
    writers: Vec<Writer<M>>,
    prototypes: Vec<M>,
    features: Vec<String>,
    allows_unbound: bool,
    engine: Engine,
}

impl<I, M: Copy + 'static, C> Selector<I, M, C> {
    /// Starts with nothing described and every feature off.
    pub fn builder(inc: &Inc) -> Builder<'_, I, M, C> {
        Builder {
            inc,
            schema: Schema::default(),
            thunks: Vec::new(),
            readers: Vec::new(),
            writers: Vec::new(),
            prototypes: Vec::new(),
            features: Vec::new(),
            allows_unbound: false,
            engine: Engine::default(),
        }
    }
}

impl<I, M: Copy + 'static, C> Builder<'_, I, M, C> {
    /// Says which generic opcode each of yours stands for. Several can stand for the same one. This
    /// can be called again, with the same field.
    pub fn opcodes<T>(
        mut self,
        field: Field<I, T>,
        opcodes: impl IntoIterator<Item = (T, impl Into<Generic>)>,
    ) -> Self {
        let opcodes =
            opcodes.into_iter().map(|(opcode, generic)| (field.key(opcode), generic.into()));
        self.schema.opcodes.extend(field.for_reading(&mut self.readers, false), opcodes);
        self
    }

    /// Gives each of your types its shape, and the names of the register classes that can hold it.
    /// The classes are what tells a float from an integer of the same width.
    pub fn types<T: Copy>(mut self, field: Field<I, T>, types: &[(T, Llt, &[&str])]) -> Self {
        let owned = |classes: &[&str]| classes.iter().map(|&class| class.to_owned()).collect();
        let types = types.iter().map(|&(ty, llt, classes)| (field.key(ty), (llt, owned(classes))));
        self.schema.types.extend(field.for_reading(&mut self.readers, false), types);
        self
    }

    /// Names the conditions of your comparisons as LLVM does, such as `ICMP_SLT` or `FCMP_OEQ`. If
    /// each condition is an opcode of its own, the field is the opcode's.
    pub fn conditions<'n, T>(
        mut self,
        field: Field<I, T>,
        conditions: impl IntoIterator<Item = (T, &'n str)>,
    ) -> Self {
        let conditions =
            conditions.into_iter().map(|(key, name)| (field.key(key), name.to_owned()));
        self.schema.conditions.extend(field.for_reading(&mut self.readers, false), conditions);
        self
    }

    /// Adds fields that hold arguments, which are the indices of earlier instructions.
    pub fn arguments<T: Integer>(mut self, fields: impl IntoIterator<Item = Field<I, T>>) -> Self {
        let fields = fields.into_iter().map(|field| field.for_reading(&mut self.readers, false));
        self.schema.arguments.extend(fields);
        self
    }

    /// Adds fields that hold constants, blocks and other immediates. One field can be an argument
    /// of some opcodes and an immediate of others.
    pub fn immediates<T: Integer>(mut self, fields: impl IntoIterator<Item = Field<I, T>>) -> Self {
        let reading = |field: Field<I, T>| field.for_reading(&mut self.readers, T::IS_SIGNED);
        self.schema.immediates.extend(fields.into_iter().map(reading));
        self
    }

    /// Gives the field that says where an instruction's further arguments start in the function's
    /// [pool](super::Function::pool). They are numbered after those in the record.
    pub fn pool<T: Integer>(mut self, start: Field<I, T>) -> Self {
        self.schema.pool = Some(start.for_reading(&mut self.readers, false));
        self
    }

    /// Gives the field that counts the uses of an instruction's value, if the counts are not in
    /// [a slice](super::Function::uses).
    pub fn use_count<T: Integer>(mut self, field: Field<I, T>) -> Self {
        self.schema.uses = Some(field.for_reading(&mut self.readers, false));
        self
    }

    /// Gives the record for each of the table's machine opcodes, by its name.
    pub fn machines(mut self, mut machine: impl FnMut(&str) -> Option<Machine<M>>) -> Self {
        for (index, symbol) in self.inc.symbols().iter().enumerate() {
            let is_generic = symbol.scope == "TargetOpcode" && symbol.name.starts_with("G_");
            if symbol.kind == SymbolKind::Opcode
                && !is_generic
                && let Some(machine) = machine(&symbol.name)
            {
                let lists = machine.add_to(&mut self.prototypes, &mut self.writers);
                self.schema.machines.insert(index, lists);
            }
        }
        self
    }

    /// Numbers the physical registers that rules name, such as a zero register. Values and
    /// temporaries count up from 0, so choose numbers that those do not reach.
    pub fn registers(mut self, mut number: impl FnMut(&str) -> Option<u32>) -> Self {
        let registers =
            (0..).zip(self.inc.symbols()).filter(|(_, of)| of.kind == SymbolKind::Register);
        let numbered = registers.filter_map(|(index, of)| Some((index, number(&of.name)?)));
        self.schema.registers.extend(numbered);
        self
    }

    /// Switches features on, as [`crate::Builder::features`] does.
    pub fn features(mut self, features: impl IntoIterator<Item: Into<String>>) -> Self {
        self.features.extend(features.into_iter().map(Into::into));
        self
    }

    /// Drops the rules that need something that was not described or bound, and reports no error for
    /// them. [`Selector::unbound`] then says what they need.
    pub fn skip_unbound(mut self) -> Self {
        self.allows_unbound = true;
        self
    }

    /// Chooses the engine that runs the table.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.engine = engine;
        self
    }

    /// Makes the selector. Its code is compiled when it first selects.
    ///
    /// # Errors
    ///
    /// If the description contradicts itself, or if a rule that could match your opcodes and types
    /// needs something that is missing. The error then lists all of that.
    pub fn build(self) -> Result<Selector<I, M, C>, BuildError> {
        let Self { inc, readers, writers, prototypes, thunks, .. } = self;
        if inc.kind() != Kind::Gisel {
            let cause = "records need a selector's table from `llvm-tblgen -gen-global-isel`";
            return Err(BuildError::Description(cause.into()));
        }
        let mut table = inc.table::<Gisel>()?;
        let description = self.schema.resolve(inc, feature_sets(inc, &self.features)?);
        let mut description = description.map_err(BuildError::Description)?;
        let problems = remove_unusable_rules(&mut table, &mut description);
        let problems = problems.map_err(|limit| BuildError::Description(limit.to_string()))?;
        let (unbound, unusable) = report::explain(inc, &problems);
        if !self.allows_unbound && !unbound.is_empty() {
            return Err(BuildError::Unbound(unbound));
        }
        if !self.allows_unbound && !unusable.is_empty() {
            return Err(BuildError::Unusable(unusable));
        }
        let hooks = thunks.iter().map(Thunk::hook).collect();
        let host = Host { description, readers, writers, prototypes, hooks };
        // SAFETY: every field came from a `Field<I, _>` or a `Field<M, _>`, which lies within its
        // record and is always initialised. `Machine` takes only fields that are `Integer`s. The
        // table and the description have just been through `remove_unusable_rules`.
        let program = unsafe { Program::new(table, host, thunks, Options::default()) };
        Ok(Selector { program, engine: self.engine, unbound: [unbound, unusable].concat() })
    }
}
