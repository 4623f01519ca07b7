//! A table with its record host.

use matchjit_engine::{
    gisel::Bank,
    record::{Match, Opcode},
};
use matchjit_exec::record::Key;
use matchjit_inspect::{Names, Space};
use matchjit_jit::record::Program;

use super::{Emitter, Function, SelectError};
use crate::{Engine, Error, Inc, RuleCount, counts::Counters, describe};

/// Selects whole functions of instructions `I` into machine instructions `M`. `C` is a
/// [context](Function::context) for hooks.
///
/// It borrows nothing. Threads can share one, and dropping it frees its code.
pub struct Selector<I, M, C = ()> {
    pub(super) program: Program<I, M, C>,
    pub(super) engine: Engine,
    pub(super) verifies: bool,
    pub(super) inc: Inc,
    pub(super) key: Key,
    /// The names that are not bound, and then the other reasons for which rules were dropped.
    pub(super) unbound: Vec<String>,
    /// How many of `unbound` are names.
    pub(super) missing_names: usize,
    pub(super) bank_names: Vec<(Bank, String)>,
    pub(super) counters: Option<Counters>,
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
        if self.program.runs_code(self.engine, function) {
            return self.program.select(function, code, self.verifies, by_hand);
        }
        let count =
            |Match { rule, .. }| self.counters.iter().for_each(|counters| counters.add(rule));
        self.program.interpret(function, code, self.verifies, by_hand, count)
    }

    /// Compiles all the code now, so that no later selection waits or is interpreted.
    ///
    /// # Errors
    ///
    /// If there is no compiler, or executable memory is refused.
    pub fn compile_now(&self) -> Result<(), Error> {
        self.program.compile_all()
    }

    /// Whether native code would select `function` at once. Code is compiled for each type of
    /// [use count](Function::uses).
    pub fn is_compiled(&self, function: &Function<'_, I, C>) -> bool {
        self.engine != Engine::Interp && self.program.is_compiled(function)
    }

    /// Compiles the selector for this kind of machine, and returns its code as bytes for
    /// [`Builder::precompiled`](super::Builder::precompiled). It needs no executable memory.
    ///
    /// # Errors
    ///
    /// If there is no compiler.
    pub fn serialize(&self) -> Result<Vec<u8>, Error> {
        let (names, others) = self.unbound.split_at(self.missing_names);
        self.program.serialize(self.key, [names.to_vec(), others.to_vec()])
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
        let table = self.program.table();
        let attempt = self.program.predict(function, index)?;
        if attempt.opcode == Opcode::UNKNOWN.generic {
            return Ok(
                "  no rule matched: its opcode is not described, or no pattern has it\n".into()
            );
        }
        let mut names = Names::of_inc(&self.inc);
        names.insert(Space::Instruction, Opcode::UNKNOWN.generic, "an opcode that no pattern has");
        names.insert(
            Space::Condition,
            u32::MAX,
            "a condition that is not described, or that no pattern has",
        );
        self.bank_names.iter().for_each(|(bank, name)| names.insert(Space::Bank, bank.0, name));
        Ok(describe::attempt(table, &names, &attempt, &self.unbound)?)
    }

    /// How often each rule has fired, the most frequent first. It is empty without
    /// [`count_rules`](super::Builder::count_rules).
    pub fn rule_counts(&self) -> Vec<RuleCount> {
        self.counters.as_ref().map(|counters| counters.read(&self.inc)).unwrap_or_default()
    }

    /// What the rules need that were dropped by [`skip_unbound`](super::Builder::skip_unbound).
    pub fn unbound(&self) -> &[String] {
        &self.unbound
    }
}
