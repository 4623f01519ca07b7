//! Collects the description of a record host.

use matchjit_engine::record::{Host, Interpreter, Reader, Visitor, Writer};
use matchjit_exec::record::{Key, Precompiled, Thunk, data::Sizes};
use matchjit_jit::record::Program;

use super::{
    Field, Generic, Integer, Llt, Machine, Selector, report,
    schema::{Schema, machine_opcodes},
    selector::Interpreting,
};
use crate::{
    BuildError, Engine, Inc,
    ir::{self, Ir},
    machine::{self, Instruction},
};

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
    visitor: Option<Visitor<I>>,
    verifies: bool,
    precompiled: Option<&'a [u8]>,
}

impl<I, M: Copy + 'static, C> Selector<I, M, C> {
    /// Starts with nothing described and every feature off.
    pub fn builder(inc: &Inc) -> Builder<'_, I, M, C> {
        Builder {
            inc,
            schema: Schema::default(),
            thunks: Vec::new(),
            // The first is kept for a derived description.
            readers: vec![|_, _| 0],
            writers: Vec::new(),
            prototypes: Vec::new(),
            visitor: None,
            verifies: cfg!(debug_assertions),
            precompiled: None,
        }
    }
}

impl<'a, I, M: Copy + 'static, C> Builder<'a, I, M, C> {
    /// Takes the description from [`#[derive(Ir)]`](crate::ir), in the place of the calls that take a [`Field`] of `I`.
    pub fn derived(mut self) -> Self
    where
        I: Ir,
    {
        (self.schema.shape, self.readers[0], self.visitor) =
            (Some(I::SHAPE), I::read, Some(ir::visit as Visitor<I>));
        self
    }

    /// Takes the machine instructions and the registers from a type that `matchjit-build` has generated.
    pub fn generated(mut self) -> Self
    where
        M: Instruction,
    {
        // Records that were given before would name prototypes that are gone.
        self.schema.machines.clear();
        M::TARGET.describe(self.inc, &mut self.schema);
        (self.prototypes, self.writers) = (M::BLANKS.to_vec(), machine::writers());
        self
    }

    /// Says which generic opcode each of yours stands for. Several can stand for the same one. This
    /// can be called again, with the same field.
    pub fn opcodes<T>(
        mut self,
        field: Field<I, T>,
        opcodes: impl IntoIterator<Item = (T, impl Into<Generic>)>,
    ) -> Self {
        let opcodes =
            opcodes.into_iter().map(|(opcode, generic)| (field.key(opcode), generic.into()));
        self.schema.fields.opcodes.extend(field.for_reading(&mut self.readers, false), opcodes);
        self
    }

    /// Gives each of your types its shape, and the names of the register classes that can hold it.
    /// The classes are what tells a float from an integer of the same width.
    pub fn types<T: Copy, N: AsRef<str>>(
        mut self,
        field: Field<I, T>,
        types: &[(T, Llt, &[N])],
    ) -> Self {
        let owned = |classes: &[N]| classes.iter().map(|class| class.as_ref().to_owned()).collect();
        let types = types.iter().map(|&(ty, llt, classes)| (field.key(ty), (llt, owned(classes))));
        self.schema.fields.types.extend(field.for_reading(&mut self.readers, false), types);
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
        self.schema
            .fields
            .conditions
            .extend(field.for_reading(&mut self.readers, false), conditions);
        self
    }

    /// Adds fields that hold arguments, which are the indices of earlier instructions.
    pub fn arguments<T: Integer>(mut self, fields: impl IntoIterator<Item = Field<I, T>>) -> Self {
        let fields = fields.into_iter().map(|field| field.for_reading(&mut self.readers, false));
        self.schema.fields.arguments.extend(fields);
        self
    }

    /// Adds fields that hold constants, blocks and other immediates. One field can be an argument
    /// of some opcodes and an immediate of others.
    pub fn immediates<T: Integer>(mut self, fields: impl IntoIterator<Item = Field<I, T>>) -> Self {
        let reading = |field: Field<I, T>| field.for_reading(&mut self.readers, T::IS_SIGNED);
        self.schema.fields.immediates.extend(fields.into_iter().map(reading));
        self
    }

    /// Gives the field that says where an instruction's further arguments start in the function's
    /// [pool](super::Function::pool). They are numbered after those in the record.
    pub fn pool<T: Integer>(mut self, start: Field<I, T>) -> Self {
        self.schema.fields.pool = Some(start.for_reading(&mut self.readers, false));
        self
    }

    /// Gives the field that counts the uses of an instruction's value, if the counts are not in
    /// [a slice](super::Function::uses).
    pub fn use_count<T: Integer>(mut self, field: Field<I, T>) -> Self {
        self.schema.uses = Some(field.for_reading(&mut self.readers, false));
        self
    }

    /// Gives the record for each of the table's machine opcodes, by its name. A copy of a sub-register is an
    /// `EXTRACT_SUBREG`, whose last operand is LLVM's number for the index.
    pub fn machines(mut self, mut machine: impl FnMut(&str) -> Option<Machine<M>>) -> Self {
        for (index, name) in machine_opcodes(self.inc) {
            if let Some(machine) = machine(name) {
                let lists = machine.add_to(&mut self.prototypes, &mut self.writers);
                self.schema.machines.insert(index, lists);
            }
        }
        self
    }

    /// Numbers the physical registers that rules name, such as a zero register. Values and
    /// temporaries count up from 0, so `build` takes only numbers from the upper half of what your
    /// register fields hold, or from 2<sup>31</sup> on. An optional operand that is left out is the
    /// register `NoRegister`.
    pub fn registers(mut self, number: impl FnMut(&str) -> Option<u32>) -> Self {
        self.schema.number_registers(self.inc, number);
        self
    }

    /// Says that loads, divisions and remainders never trap, as in LLVM's IR. They are then dropped
    /// if nothing needs them, and are folded past each other. An opcode's own
    /// [`effect`](Generic::effect) still counts.
    pub fn cannot_trap(mut self) -> Self {
        self.schema.cannot_trap = true;
        self
    }

    /// Lets rules fold an instruction without an effect from an earlier block. That keeps the
    /// function's meaning, but can move work into a loop.
    pub fn fold_across_blocks(mut self) -> Self {
        self.schema.folds_across_blocks = true;
        self
    }

    /// Whether each selection first checks all of its function against the description, and then that
    /// the closure needs or folds each described argument. The default is `true` in a debug build.
    /// What a rule relies on is checked either way.
    pub fn verify(mut self, verifies: bool) -> Self {
        self.verifies = verifies;
        self
    }

    /// Switches features on, as [`crate::Builder::features`] does.
    pub fn features(mut self, features: impl IntoIterator<Item: Into<String>>) -> Self {
        self.schema.options.features.extend(features.into_iter().map(Into::into));
        self
    }

    /// Drops the rules that need something that was not described or bound, and reports no error for
    /// them. [`Selector::unbound`] then says what they need.
    pub fn skip_unbound(mut self) -> Self {
        self.schema.options.allows_unbound = true;
        self
    }

    /// Chooses the engine that runs the table.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.schema.options.engine = Some(engine);
        self
    }

    /// Has the selector keep [counts of the rules](Selector::rule_counts) that fire. Compiled code
    /// cannot count, so this overrides [`engine`](Self::engine) with the interpreter.
    pub fn count_rules(mut self) -> Self {
        self.schema.options.counts_rules = true;
        self
    }

    /// Takes the code from [`Selector::serialize`], so that nothing has to be compiled. The default
    /// engine is then [`Engine::Jit`], even without the Cargo feature `cranelift`.
    ///
    /// `build` refuses the bytes if they are damaged, or were made by another version of matchjit,
    /// for another machine, or with another table, description or features. The bound functions and
    /// the prototypes are not in the bytes, so their contents may change.
    ///
    /// # Safety
    ///
    /// The bytes are machine code, and the checks find accidents but not forgeries. They must come
    /// from a source that you trust as you do your own executable.
    pub unsafe fn precompiled(mut self, bytes: &'a [u8]) -> Self {
        self.precompiled = Some(bytes);
        self
    }

    /// Makes the selector. Unless its code is precompiled, that is compiled when it is first needed.
    ///
    /// # Errors
    ///
    /// If the description contradicts itself, a binding does not fit the table, or precompiled code is
    /// stale. Also if a rule that could match your opcodes and types needs something that is missing,
    /// in which case the error lists all of that.
    pub fn build(self) -> Result<Selector<I, M, C>, BuildError> {
        let Self { inc, mut schema, readers, visitor, writers, prototypes, thunks, .. } = self;
        let (mut description, mut names) = schema.resolve(inc)?;
        // Compiled code cannot count.
        let engine = match schema.options.counts_rules {
            true => Engine::Interp,
            false => schema.options.engine(self.precompiled.is_some())?,
        };
        let mut table = names.table(inc)?;
        let key = Key::new(inc, &description, Sizes::of::<I, M>(thunks.len()));
        let precompiled =
            self.precompiled.map(|bytes| Precompiled::open(bytes, key)).transpose()?;
        let dropped = match &precompiled {
            Some(precompiled) => {
                precompiled.remove_unusable_rules(&mut table, &mut description);
                precompiled.dropped.clone()
            }
            None => report::explain(inc, &report::survey(&mut table, &mut description)?.problems),
        };
        schema.options.allow(&dropped[0], &dropped[1])?;
        (names.missing, names.unbound) = (dropped[0].len(), dropped.concat());
        let counters = schema.options.counters(&table)?;
        let host = Host {
            input: description.input.clone(),
            readers,
            visitor,
            hooks: thunks.iter().map(Thunk::hook).collect(),
        };
        let (interpreter, code) = (
            Interpreter::new(table, description, writers, prototypes),
            precompiled.map(|own| own.code),
        );
        // SAFETY: every field came from a `Field<I, _>` or a `Field<M, _>`, which lies within its record and is
        // always initialised, or from the `unsafe` traits `Ir` and `Instruction`. `Machine` takes only fields that
        // are `Integer`s. The table and the description have just been through `remove_unusable_rules`. The caller
        // of `Builder::precompiled` vouched that the bytes are not forged, and `open` has found them whole and
        // made for this key.
        let program = unsafe { Program::new(host, thunks, interpreter, Default::default(), code) };
        let (inc, names, interpreting) =
            (inc.clone().into(), names.into(), Some(Interpreting::ALL));
        Ok(Selector {
            program,
            engine,
            verifies: self.verifies,
            interpreting,
            inc,
            names,
            unread: None,
            key: Some(key),
            counters,
        })
    }
}
