//! Binds Rust functions to the names in a table.

use std::ops::Range;

use matchjit_engine::record::{self, Code, Function, HookFn, Role};
use matchjit_exec::record::Thunk;
use matchjit_tables::{Hook, HookKind, Kind};

use super::{Builder, report};
use crate::{BuildError, Inc, mistakes};

impl<I, M, C> Builder<'_, I, M, C> {
    /// Binds an `ImmLeaf` or an `IntImmLeaf`, or an `FPImmLeaf`, which sees the constant's bits.
    ///
    /// A predicate whose C++ is plain integer arithmetic needs no binding, and is faster without.
    pub fn imm_predicate(
        self,
        name: &str,
        holds: impl Fn(i64) -> bool + Send + Sync + 'static,
    ) -> Self {
        let kinds =
            [HookKind::ImmPredicate, HookKind::WideImmPredicate, HookKind::FloatImmPredicate];
        self.bind(&kinds, name, &[], move |_: &Function<'_, I, C>, _, value, _: &mut _| {
            holds(value).into()
        })
    }

    /// Binds a `GICustomOperandRenderer`, which makes one immediate from another.
    pub fn imm_transform(
        self,
        name: &str,
        transform: impl Fn(i64) -> i64 + Send + Sync + 'static,
    ) -> Self {
        let hook = move |_: &Function<'_, I, C>, _, value, _: &mut _| transform(value);
        self.bind(&[HookKind::Renderer], name, &[], hook)
    }

    /// Takes the code of renderers from the SelectionDAG table of the same `.td` file, since a
    /// GlobalISel table has only their names.
    ///
    /// A renderer that is not bound runs the `SDNodeXForm` with its own name, if that is plain
    /// integer arithmetic.
    pub fn transforms_from(mut self, dag: &Inc) -> Self {
        if dag.kind() != Kind::Dag {
            self.schema.refuse("`transforms_from` needs a SelectionDAG table".into());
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
        let kinds = [HookKind::Predicate, HookKind::OperandPredicate];
        self.bind(&kinds, name, &[], move |function: &Function<'_, I, C>, _, inst, _: &mut _| {
            holds(function, inst as u32).into()
        })
    }

    /// Binds a `GIComplexOperandMatcher`. It is given the index of an instruction and the value of
    /// one of its arguments, and returns the operands for the machine instruction, such as
    /// `(base, offset)`.
    pub fn complex_pattern<P: Parts>(
        self,
        name: &str,
        matches: impl Fn(&Function<'_, I, C>, u32, u32) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        let hook = move |function: &Function<'_, I, C>,
                         user,
                         value,
                         words: &mut record::PartValues| {
            matches(function, user, value as u32).map(|parts| parts.write(words)).is_some().into()
        };
        self.bind(&[HookKind::ComplexPattern], name, P::ROLES, hook)
    }

    /// Says where blocks start, for an IR without [labels](super::Generic::label). `starts` is given
    /// the index of an instruction, and must hold wherever a branch can lead. A block also starts
    /// after each described branch, so `|_, _| false` suits an IR whose blocks all end in one.
    pub fn block_starts(
        mut self,
        starts: impl Fn(&Function<'_, I, C>, u32) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.schema.block_starts = Some(self.thunks.len());
        self.thunks.push(Thunk::new(move |function: &Function<'_, I, C>, inst, _, _: &mut _| {
            starts(function, inst).into()
        }));
        self
    }

    fn bind(
        mut self,
        kinds: &[HookKind],
        name: &str,
        parts: &[Role],
        function: impl HookFn<I, C> + 'static,
    ) -> Self {
        let inc = self.inc;
        let named = inc.hooks().filter(|(_, names)| names.iter().any(|known| known == name));
        let hooks =
            Vec::from_iter(named.map(|hook| hook.0).filter(|hook| kinds.contains(&hook.kind)));
        if hooks.is_empty() {
            self.error.get_or_insert_with(|| mistakes::unknown_binding(inc, name));
        }
        for hook in hooks {
            let sub_operands = match parts {
                [] => Ok(Vec::new()),
                _ => sub_operands(inc, hook, name, parts),
            };
            match sub_operands {
                Ok(sub_operands) => {
                    let (index, parts) = (self.thunks.len(), parts.to_vec());
                    self.schema.hooks.insert(hook, Code::Bound { index, parts, sub_operands });
                }
                Err(mistake) => _ = self.error.get_or_insert(mistake),
            }
        }
        self.thunks.push(Thunk::new(function));
        self
    }
}

/// The parts in each sub-operand of a complex pattern, if they are of the kinds that its patterns name.
fn sub_operands(
    inc: &Inc,
    hook: Hook,
    name: &str,
    parts: &[Role],
) -> Result<Vec<Range<usize>>, BuildError> {
    let ranges = mistakes::part_ranges(inc, hook, name, parts.len())?;
    for (sub_operand, range) in inc.sub_operands(hook).iter().zip(&ranges) {
        for (part, kind) in range.clone().zip(sub_operand.parts.iter().flatten()) {
            let is_immediate = parts[part] == Role::Immediate;
            if kind.refuses(is_immediate) {
                let cause = report::wrong_part(name, part, &sub_operand.name, is_immediate);
                return Err(BuildError::Description(cause));
            }
        }
    }
    Ok(ranges)
}

/// An operand that a complex pattern gives: a `u32` is a value, and an `i64` is an immediate. No
/// other type can implement this.
pub trait Part: sealed::Part {}

/// What a complex pattern gives: a tuple of one to six [`Part`]s. No other type can implement this.
pub trait Parts: sealed::Parts {}

mod sealed {
    use matchjit_engine::record::{self, Role};

    pub trait Part: Into<i64> {
        const ROLE: Role;
    }

    pub trait Parts {
        const ROLES: &[Role];
        fn write(self, words: &mut record::PartValues);
    }
}

impl Part for u32 {}
impl sealed::Part for u32 {
    const ROLE: Role = Role::Register;
}

impl Part for i64 {}
impl sealed::Part for i64 {
    const ROLE: Role = Role::Immediate;
}

macro_rules! tuples {
    ($(($($part:ident $position:tt),+))*) => {$(
        impl<$($part: Part),+> Parts for ($($part,)+) {}

        impl<$($part: Part),+> sealed::Parts for ($($part,)+) {
            const ROLES: &[Role] = &[$($part::ROLE),+];

            #[inline]
            fn write(self, words: &mut record::PartValues) {
                $(words[$position] = self.$position.into();)+
            }
        }
    )*};
}
tuples! {
    (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
