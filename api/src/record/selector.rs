//! A table with its record host.

use std::sync::OnceLock;

use matchjit_engine::record::{Folds, Match, Opcode, Unmatched, ValueType, operand_types};
use matchjit_exec::record::{Key, Precompiled};
use matchjit_inspect::Space;
use matchjit_jit::record::Program;

use super::{Emitter, Function, SelectError, schema::Names};
use crate::{Engine, Error, Fault, Inc, RuleCount, counts::Counters, describe, link::Unread};

const LINKED: &str = "only a linked selector starts without it";
const NO_PATTERN: &str = "  no rule matched: its opcode is not described, or no pattern has it\n";

/// What selection reaches of the interpreter. It goes through these pointers, so that a program whose selectors have
/// none is linked without the interpreter, which is larger than most selectors.
pub(crate) struct Interpreting<I, M, C> {
    select: Select<I, M, C>,
    nearest_miss: NearestMiss<I, M, C>,
}

type ByHand<'a, M> = &'a mut dyn FnMut(u32, &mut Emitter<'_, M>) -> bool;
type Select<I, M, C> = fn(
    &Selector<I, M, C>,
    &Function<'_, I, C>,
    &mut Vec<M>,
    ByHand<'_, M>,
) -> Result<u32, SelectError>;
type NearestMiss<I, M, C> =
    fn(&Selector<I, M, C>, &Function<'_, I, C>, &Unmatched) -> Option<String>;

impl<I, M: Copy, C> Interpreting<I, M, C> {
    pub const ALL: Self = Self {
        select: |selector, function, code, by_hand| {
            let count = |Match { rule, .. }| {
                selector.counters.iter().for_each(|counters| counters.add(rule))
            };
            selector.program.interpret(function, code, selector.verifies, by_hand, count)
        },
        nearest_miss: |selector, function, unmatched| {
            selector.explain_node(function, unmatched.index, unmatched.inner, 1).ok()
        },
    };
}

/// Selects whole functions of instructions `I` into machine instructions `M`. `C` is a
/// [context](Function::context) for hooks.
///
/// It borrows nothing. Threads can share one, and dropping it frees its code.
pub struct Selector<I, M, C = ()> {
    pub(crate) program: Program<I, M, C>,
    pub(crate) engine: Engine,
    pub(crate) verifies: bool,
    pub(crate) interpreting: Option<Interpreting<I, M, C>>,
    /// A linked selector fills these from `unread` when it first needs them.
    pub(crate) inc: OnceLock<Inc>,
    pub(crate) names: OnceLock<Names>,
    pub(crate) unread: Option<Unread<M>>,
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
        mut by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<u32, SelectError> {
        let result = match &self.interpreting {
            Some(interpreting) if !self.program.runs_code(self.engine) => {
                (interpreting.select)(self, function, code, &mut by_hand)
            }
            _ => self.program.select(function, code, self.verifies, by_hand),
        };
        result.map_err(|error| self.with_details(function, error))
    }

    fn names(&self) -> &Names {
        self.names.get_or_init(|| self.unread.as_ref().expect(LINKED).names())
    }

    /// The table's file. After this the program has its interpreter.
    pub(crate) fn inc(&self) -> &Inc {
        self.inc.get_or_init(|| {
            let unread = self.unread.as_ref().expect(LINKED);
            let inc = unread.inc();
            self.program.load_interpreter(|| unread.interpreter(&inc));
            inc
        })
    }

    /// Adds to [`SelectError::NoRule`] the opcode, the types and the nearest miss.
    #[cold]
    pub(crate) fn with_details(
        &self,
        function: &Function<'_, I, C>,
        error: SelectError,
    ) -> SelectError {
        let SelectError::NoRule(unmatched @ Unmatched { index, inner, .. }) = &error else {
            return error;
        };
        let (host, names) = (self.program.host(), self.names());
        let key = host.key(&function.insts[*index as usize]);
        let part = inner
            .map(|key| format!(", in its {}", names.opcodes[key as usize]))
            .unwrap_or_default();
        let type_name = |ty: Option<ValueType>| match ty
            .map(|ty| (ty.llt, &*names.banks[ty.bank.0 as usize]))
        {
            Some((llt, "")) => format!("{llt} of no class"),
            Some((llt, classes)) => format!("{llt} of {classes}"),
            None => "no type".into(),
        };
        let types = Vec::from_iter(
            operand_types(host, function, *index, *inner).into_iter().map(type_name),
        )
        .join(", ");
        let types = if types.is_empty() { types } else { format!(" ({types})") };
        let generic = host.input.opcode(inner.unwrap_or(key)).generic;
        let simplest = names
            .simplest_rules
            .iter()
            .find(|rules| rules.0 == generic)
            .map_or(NO_PATTERN, |rules| &rules.1);
        let miss = self
            .interpreting
            .as_ref()
            .and_then(|own| (own.nearest_miss)(self, function, unmatched));
        let details = format!(
            ": {}{part}{types}\n{}",
            names.opcodes[key as usize],
            miss.as_deref().unwrap_or(simplest).trim_end()
        );
        SelectError::NoRule(Unmatched { details, ..*unmatched })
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
        let (names, others) = self.unbound().split_at(self.names().missing);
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
        self.explain_node(function, index, None, describe::MISSES)
    }

    fn explain_node(
        &self,
        function: &Function<'_, I, C>,
        index: u32,
        inner: Option<u32>,
        misses: usize,
    ) -> Result<String, SelectError> {
        let (inc, own, folds) =
            (self.inc(), self.names(), Folds::new(self.program.host(), function));
        let attempt = self.program.interpreter().predict(&folds, index, inner)?;
        if attempt.opcode == Opcode::NO_GENERIC {
            return Ok(NO_PATTERN.into());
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
        Ok(describe::attempt(
            &self.program.interpreter().table,
            &names,
            &attempt,
            misses,
            &own.unbound,
        )?)
    }

    /// How often each rule has fired, the most frequent first. It is empty without
    /// [`count_rules`](super::Builder::count_rules).
    pub fn rule_counts(&self) -> Vec<RuleCount> {
        self.counters.as_ref().map(|counters| counters.read(self.inc())).unwrap_or_default()
    }

    /// What the rules need that were dropped by [`skip_unbound`](super::Builder::skip_unbound).
    pub fn unbound(&self) -> &[String] {
        &self.names().unbound
    }
}
