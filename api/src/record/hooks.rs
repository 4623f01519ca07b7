//! Binds Rust functions to the names in a table.

use matchjit_engine::record::{Code, Function};
use matchjit_tables::{HookKind, Kind};

use super::{Argument, Builder, Parts, binding::Binding};
use crate::Inc;

impl<I, M, C> Builder<'_, I, M, C> {
    /// Binds an `ImmLeaf` or an `IntImmLeaf`, or an `FPImmLeaf`, which sees the constant's bits.
    ///
    /// A predicate whose C++ is plain integer arithmetic needs no binding, and is faster without.
    pub fn imm_predicate(
        self,
        name: &str,
        holds: impl Fn(i64) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.bind(name, Binding::imm_predicate(holds))
    }

    /// Binds a `GICustomOperandRenderer`, which makes one immediate from another.
    pub fn imm_transform(
        self,
        name: &str,
        transform: impl Fn(i64) -> i64 + Send + Sync + 'static,
    ) -> Self {
        self.bind(name, Binding::imm_transform(transform))
    }

    /// Takes the code of renderers from the SelectionDAG table of the same `.td` file, since a
    /// GlobalISel table has only their names.
    ///
    /// A table from `matchjit-build` has that code already. A renderer that is not bound runs the `SDNodeXForm` with its own name, if that is plain
    /// integer arithmetic.
    pub fn transforms_from(mut self, dag: &Inc) -> Self {
        if dag.kind() != Kind::Dag {
            self.schema.refuse("`transforms_from` needs a SelectionDAG table");
        }
        let renderers = self.inc.hooks().filter(|(hook, _)| hook.kind == HookKind::Renderer);
        for (renderer, names) in renderers {
            let mut same = dag.hooks().filter(|(hook, others)| {
                hook.kind == HookKind::Renderer && others.iter().any(|other| names.contains(other))
            });
            if let Some(code) = same.find_map(|(hook, _)| dag.expression(hook)) {
                self.schema.hooks.entry(renderer).or_insert_with(|| Code::Inline(code.clone()));
            }
        }
        self
    }

    /// Binds the `GISelPredicateCode` of a `PatFrag`, or a leaf predicate. It is given the index of
    /// the instruction.
    pub fn predicate(
        self,
        name: &str,
        holds: impl Fn(&Function<'_, I, C>, u32) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.bind(name, Binding::predicate(holds))
    }

    /// Binds a `GIComplexOperandMatcher`. It is given the index of an instruction and the value of
    /// one of its arguments, and returns the operands for the machine instruction, such as
    /// `(base, offset)`.
    pub fn complex_pattern<P: Parts>(
        self,
        name: &str,
        matches: impl Fn(&Function<'_, I, C>, u32, u32) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        self.bind(name, Binding::complex_pattern(matches))
    }

    /// Like [`complex_pattern`](Self::complex_pattern), which matches no inline constant and no address
    /// with an offset. This function is given those too.
    pub fn operand_pattern<P: Parts>(
        self,
        name: &str,
        matches: impl Fn(&Function<'_, I, C>, u32, Argument) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        self.bind(name, Binding::operand_pattern(matches))
    }

    /// Says where blocks start, for an IR without [labels](super::Generic::label). `starts` is given
    /// the index of an instruction, and must hold wherever a branch can lead. A block also starts
    /// after each described branch, so `|_, _| false` suits an IR whose blocks all end in one.
    pub fn block_starts(
        self,
        starts: impl Fn(&Function<'_, I, C>, u32) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.bind("", Binding::block_starts(starts))
    }

    /// Binds a function of any kind.
    #[doc(hidden)]
    pub fn bind(mut self, name: &str, binding: Binding<I, C>) -> Self {
        self.schema.bind(self.inc, name, &binding.signature);
        self.thunks.push(binding.thunk);
        self
    }
}
