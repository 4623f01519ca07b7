//! A table with its record host.

use matchjit_jit::record::Program;

use super::{Emitter, Function, SelectError};
use crate::Engine;

/// Selects whole functions of instructions `I` into machine instructions `M`. `C` is a
/// [context](Function::context) for hooks.
///
/// It borrows nothing. Threads can share one, and dropping it frees its code.
pub struct Selector<I, M, C = ()> {
    pub(super) program: Program<I, M, C>,
    pub(super) engine: Engine,
    pub(super) unbound: Vec<String>,
}

impl<I, M: Copy, C> Selector<I, M, C> {
    /// Replaces the contents of `code` by the machine instructions for `function`, and returns how
    /// many virtual registers they have. A value lives in the register of its own number, and
    /// temporaries follow.
    ///
    /// An instruction without an effect is selected only if a machine instruction reads its value.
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
        match self.engine {
            Engine::Jit => self.program.select(function, code, by_hand),
            Engine::Interp => self.program.interpret(function, code, by_hand),
        }
    }

    /// What the rules need that were dropped by [`skip_unbound`](super::Builder::skip_unbound).
    pub fn unbound(&self) -> &[String] {
        &self.unbound
    }
}
