//! A Rust function for a name in a table.

use std::ops::Range;

use matchjit_engine::record::{Code, Function, HookFn, Part, PartValues};
use matchjit_exec::record::Thunk;
use matchjit_tables::{Hook, HookKind};

use super::{Argument, Parts, report, schema::Schema};
use crate::{BuildError, Inc, mistakes};

/// What kind of function a hook is.
#[derive(Clone, Debug, PartialEq)]
pub enum Signature {
    /// It tests a constant.
    ImmPredicate,
    /// It makes one immediate from another.
    Transform,
    /// It tests an instruction.
    Predicate,
    /// It is a complex pattern with these parts.
    Pattern(Vec<Part>),
    /// It says where blocks start. No table names it.
    BlockStarts,
}

impl Signature {
    /// The kinds of hook that it can serve.
    pub fn kinds(&self) -> &'static [HookKind] {
        match self {
            Self::ImmPredicate => {
                &[HookKind::ImmPredicate, HookKind::WideImmPredicate, HookKind::FloatImmPredicate]
            }
            Self::Transform => &[HookKind::Renderer],
            Self::Predicate => &[HookKind::Predicate, HookKind::OperandPredicate],
            Self::Pattern(_) => &[HookKind::ComplexPattern],
            Self::BlockStarts => &[],
        }
    }
}

/// A function, as the engines call it. Its constructors are the [`Builder`](super::Builder)'s methods.
pub struct Binding<I, C> {
    pub(crate) signature: Signature,
    pub(crate) thunk: Thunk<I, C>,
}

#[allow(missing_docs, reason = "the builder's methods of the same names have them")]
impl<I, C> Binding<I, C> {
    fn new(signature: Signature, hook: impl HookFn<I, C> + 'static) -> Self {
        Self { signature, thunk: Thunk::new(hook) }
    }

    pub fn imm_predicate(holds: impl Fn(i64) -> bool + Send + Sync + 'static) -> Self {
        Self::new(Signature::ImmPredicate, move |_: &Function<'_, I, C>, _, value, _: &mut _| {
            holds(value).into()
        })
    }

    pub fn imm_transform(transform: impl Fn(i64) -> i64 + Send + Sync + 'static) -> Self {
        Self::new(Signature::Transform, move |_: &Function<'_, I, C>, _, value, _: &mut _| {
            transform(value)
        })
    }

    pub fn predicate(
        holds: impl Fn(&Function<'_, I, C>, u32) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(Signature::Predicate, move |function: &Function<'_, I, C>, _, inst, _: &mut _| {
            holds(function, inst as u32).into()
        })
    }

    pub fn operand_pattern<P: Parts>(
        matches: impl Fn(&Function<'_, I, C>, u32, Argument) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        let hook = move |function: &Function<'_, I, C>, user, word, words: &mut PartValues| {
            matches(function, user, Argument::decode(word, words))
                .map(|parts| parts.write(words))
                .is_some()
                .into()
        };
        Self::new(Signature::Pattern(P::KINDS.to_vec()), hook)
    }

    pub fn complex_pattern<P: Parts>(
        matches: impl Fn(&Function<'_, I, C>, u32, u32) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        let hook = move |function: &Function<'_, I, C>, user, word: i64, words: &mut PartValues| {
            let parts = u32::try_from(word).ok().and_then(|value| matches(function, user, value));
            parts.map(|parts| parts.write(words)).is_some().into()
        };
        Self::new(Signature::Pattern(P::KINDS.to_vec()), hook)
    }

    pub fn block_starts(
        starts: impl Fn(&Function<'_, I, C>, u32) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(
            Signature::BlockStarts,
            move |function: &Function<'_, I, C>, inst, _, _: &mut _| starts(function, inst).into(),
        )
    }
}

impl Schema {
    /// Binds the next of the host's functions to the hooks with this name.
    pub fn bind(&mut self, inc: &Inc, name: &str, signature: &Signature) {
        let index = self.functions;
        self.functions += 1;
        let parts = match signature {
            Signature::BlockStarts => return self.block_starts = Some(index),
            Signature::Pattern(parts) => &parts[..],
            _ => &[],
        };
        let named = inc.hooks().filter(|(_, names)| names.iter().any(|known| known == name));
        let hooks = Vec::from_iter(
            named.map(|hook| hook.0).filter(|hook| signature.kinds().contains(&hook.kind)),
        );
        if hooks.is_empty() {
            self.error.get_or_insert_with(|| mistakes::unknown_binding(inc, name));
        }
        for hook in hooks {
            match if parts.is_empty() {
                Ok(Vec::new())
            } else {
                sub_operands(inc, hook, name, parts)
            } {
                Ok(sub_operands) => {
                    _ = self
                        .hooks
                        .insert(hook, Code::Bound { index, parts: parts.to_vec(), sub_operands })
                }
                Err(mistake) => _ = self.error.get_or_insert(mistake),
            }
        }
    }
}

/// The parts in each sub-operand of a complex pattern, if they are of the kinds that its patterns name.
fn sub_operands(
    inc: &Inc,
    hook: Hook,
    name: &str,
    parts: &[Part],
) -> Result<Vec<Range<usize>>, BuildError> {
    let ranges = mistakes::part_ranges(inc, hook, name, parts.len())?;
    for (sub_operand, range) in inc.sub_operands(hook).iter().zip(&ranges) {
        for (part, kind) in range.clone().zip(sub_operand.parts.iter().flatten()) {
            let is_immediate = parts[part] == Part::Immediate;
            if kind.refuses(is_immediate) {
                let cause = report::wrong_part(name, part, &sub_operand.name, is_immediate);
                return Err(BuildError::Description(cause));
            }
        }
    }
    Ok(ranges)
}
