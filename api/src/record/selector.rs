//! A table with its record host.

use matchjit_engine::record::{Folds, Match, Opcode, Prediction, Unmatched, ValueType};
use matchjit_exec::record::{Key, Precompiled};
use matchjit_inspect::Space;
use matchjit_jit::record::{Lazy, Program};

use super::{Emitter, Function, SelectError, schema::Names};
use crate::{Engine, Error, Fault, Inc, RuleCount, counts::Counters, describe};

/// Selects whole functions of instructions `I` into machine instructions `M`. `C` is a
/// [context](Function::context) for hooks.
///
/// It borrows nothing. Threads can share one, and dropping it frees its code.
pub struct Selector<I, M, C = ()> {
    pub(crate) program: Program<I, M, C>,
    pub(crate) engine: Engine,
    pub(crate) verifies: bool,
    pub(crate) details: Lazy<(Inc, Names)>,
    /// A selector that is linked into its program has none.
    pub(crate) key: Option<Key>,
    pub(crate) counters: Option<Counters>,
}

impl<I, M: Copy, C> Selector<I, M, C> {
    /// Replaces the contents of `code` by the machine instructions for `function`, and returns how
    /// many virtual registers they have. A value lives in the register of its own number, and
    /// temporaries follow.
    ///
    /// An instruction that has no effect and cannot trap is selected only if a machine instruction reads
    /// its value.
    ///
    /// # Errors
    ///
    /// If no rule matches an instruction, or the function is malformed. `code` is then empty.
    ///
    /// # Panics
    ///
    /// If a bound function panics, with the same payload. The selector stays usable.
    #[inline]
    pub fn select(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
    ) -> Result<u32, SelectError> {
        self.select_or(function, code, |_, _| false)
    }

    /// Like [`Selector::select`], but passes the index of each instruction that no rule matches to
    /// `by_hand`, which returns whether it has selected it.
    ///
    /// # Errors
    ///
    /// As for [`Selector::select`].
    #[inline]
    pub fn select_or(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<u32, SelectError> {
        let result = if self.program.runs_code(self.engine) {
            self.program.select(function, code, self.verifies, by_hand)
        } else {
            let count =
                |Match { rule, .. }| self.counters.iter().for_each(|counters| counters.add(rule));
            self.program.interpret(function, code, self.verifies, by_hand, count)
        };
        result.map_err(|error| self.with_details(function, error))
    }

    /// Adds to [`SelectError::NoRule`] the opcode, the types and the nearest miss.
    #[cold]
    pub(crate) fn with_details(
        &self,
        function: &Function<'_, I, C>,
        error: SelectError,
    ) -> SelectError {
        let SelectError::NoRule(Unmatched { index, inner, .. }) = error else { return error };
        let Ok(prediction) = self.predict(function, index, inner) else { return error };
        let names = &self.details.1;
        let own = &names.opcodes[self.program.host().key(&function.insts[index as usize]) as usize];
        let part = inner
            .map(|key| format!(", in its {}", names.opcodes[key as usize]))
            .unwrap_or_default();
        let type_name = |ty: &Option<ValueType>| match ty {
            Some(ty) if names.banks[ty.bank.0 as usize].is_empty() => {
                format!("{} of no class", ty.llt)
            }
            Some(ty) => format!("{} of {}", ty.llt, names.banks[ty.bank.0 as usize]),
            None => "no type".into(),
        };
        let types = Vec::from_iter(prediction.types.iter().map(type_name)).join(", ");
        let types = if types.is_empty() { types } else { format!(" ({types})") };
        let misses = self.explain_attempt(&prediction, 1).unwrap_or_default();
        SelectError::NoRule(Unmatched {
            index,
            inner,
            details: format!(": {own}{part}{types}\n{}", misses.trim_end()),
        })
    }

    /// Compiles all the code now, so that no later selection waits or is interpreted.
    ///
    /// # Errors
    ///
    /// If there is no compiler, or executable memory is refused.
    pub fn compile_now(&self) -> Result<(), Error> {
        self.program.installed().map(drop)
    }

    /// Whether native code would select a function at once.
    pub fn is_compiled(&self, _function: &Function<'_, I, C>) -> bool {
        self.engine != Engine::Interp && self.program.is_compiled()
    }

    /// Compiles the selector for this kind of machine, and returns its code as bytes for
    /// [`Builder::precompiled`](super::Builder::precompiled). It needs no executable memory.
    ///
    /// # Errors
    ///
    /// If there is no compiler, or the selector is linked into the program.
    pub fn serialize(&self) -> Result<Vec<u8>, Error> {
        let key = self.key.ok_or_else(|| {
            Error::Compile(Fault::new("its code is a part of the program already"))
        })?;
        let (names, others) = self.unbound().split_at(self.details.1.missing);
        let (excluded, input) =
            (self.program.interpreter().table.excluded(), self.program.host().input.clone());
        let (code, dropped) = (self.program.code()?.clone(), [names.to_vec(), others.to_vec()]);
        Ok(Precompiled { excluded, input, code, dropped }.seal(key))
    }

    /// Says which rule would select the instruction at `index`, and which came nearest without
    /// matching, each with the check that fails, what that expects and what it finds. The words are
    /// for people, and may change.
    ///
    /// # Errors
    ///
    /// If there is no such instruction, or one of its arguments is no earlier instruction.
    pub fn explain(
        &self,
        function: &Function<'_, I, C>,
        index: u32,
    ) -> Result<String, SelectError> {
        Ok(self.explain_attempt(&self.predict(function, index, None)?, describe::MISSES)?)
    }

    fn predict(
        &self,
        function: &Function<'_, I, C>,
        index: u32,
        inner: Option<u32>,
    ) -> Result<Prediction, SelectError> {
        self.program.interpreter().predict(&Folds::new(self.program.host(), function), index, inner)
    }

    fn explain_attempt(
        &self,
        Prediction { attempt, .. }: &Prediction,
        misses: usize,
    ) -> Result<String, Error> {
        let (inc, own) = &*self.details;
        if attempt.opcode == Opcode::NO_GENERIC {
            return Ok(
                "  no rule matched: its opcode is not described, or no pattern has it\n".into()
            );
        }
        let mut names = matchjit_inspect::Names::of_inc(inc);
        names.insert(Space::Instruction, Opcode::NO_GENERIC, "an opcode that no pattern has");
        names.insert(
            Space::Condition,
            u32::MAX,
            "a condition that is not described, or that no pattern has",
        );
        (0..)
            .zip(&own.banks)
            .for_each(|(bank, name)| names.insert(Space::Bank, bank, &format!("of {name}")));
        describe::attempt(&self.program.interpreter().table, &names, attempt, misses, &own.unbound)
    }

    /// How often each rule has fired, the most frequent first. It is empty without
    /// [`count_rules`](super::Builder::count_rules).
    pub fn rule_counts(&self) -> Vec<RuleCount> {
        self.counters.as_ref().map(|counters| counters.read(&self.details.0)).unwrap_or_default()
    }

    /// What the rules need that were dropped by [`skip_unbound`](super::Builder::skip_unbound).
    pub fn unbound(&self) -> &[String] {
        &self.details.1.unbound
    }
}
