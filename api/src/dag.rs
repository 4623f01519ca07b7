//! Selectors from SelectionDAG tables, over a graph of values.

use std::sync::Arc;

pub use matchjit_engine::dag::{Access, Found, Ir, Layout, Links, NewNode, Node, Value};
use matchjit_engine::{
    dag::{Target, constant_passes, transform_constant},
    observe::Attempt,
};
use matchjit_exec::DagRequest;
pub use matchjit_tables::dag::{ValueType, node_flags};
use matchjit_tables::{Expressions, Hook, HookKind, dag::Dag};

use crate::{
    BuildError, Error, Fault, Inc,
    aliases::{Aliases, ImmFn, disagreement},
    builder::Functions,
    selector::Task,
};

/// A selector over the DAG `I`.
pub type Selector<I> = crate::Selector<Hooks<I>>;
/// Binds the names in a SelectionDAG table.
pub type Builder<'a, I> = crate::Builder<'a, Hooks<I>>;

type PredicateFn<I> = dyn Fn(&I, Value, &[Value]) -> bool + Send + Sync;
type PatternFn<I> = dyn Fn(&mut I, Value, &mut Found<'_>) -> bool + Send + Sync;
type TransformFn<I> = dyn Fn(&mut I, Value) -> Option<Value> + Send + Sync;

const PREDICATES: [HookKind; 2] = [HookKind::Predicate, HookKind::OperandPredicate];

/// The functions that are bound to a SelectionDAG table.
pub struct Hooks<I> {
    predicates: Aliases<PredicateFn<I>>,
    /// The predicates that test only a constant, so that `build` can compare their aliases.
    imm_predicates: Aliases<ImmFn>,
    patterns: Functions<PatternFn<I>>,
    transforms: Functions<TransformFn<I>>,
}

impl<I: Ir> Builder<'_, I> {
    /// Binds the code of a `PatFrag`. The slice has its operands if it sets
    /// `PredicateCodeUsesOperands`, and is empty otherwise.
    ///
    /// TableGen merges all predicates that have the same code. If several names of a merged
    /// predicate are bound, each test runs, and a match in which they disagree ends in an error.
    /// The disagreement counts as a failed predicate, so a later rule may have selected the node by
    /// then.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(&I, Value, &[Value]) -> bool + Send + Sync + 'static,
    ) -> Self {
        let holds = Arc::new(holds);
        for hook in self.claim(&PREDICATES, name) {
            self.hooks.imm_predicates.unbind(hook, name);
            self.hooks.predicates.bind(hook, name, holds.clone());
        }
        self
    }

    /// Binds an `ImmLeaf` or an `IntImmLeaf`. If another name that has the same code is bound too,
    /// [`build`](crate::Builder::build) tries both tests on some hundred values.
    pub fn imm_predicate(
        self,
        name: &str,
        holds: impl Fn(i64) -> bool + Send + Sync + 'static,
    ) -> Self {
        let holds = Arc::new(holds);
        let on_integer = Arc::clone(&holds);
        let mut builder = self
            .predicate(name, move |ir, value, _| ir.integer(value.node).is_some_and(&*on_integer));
        for hook in builder.claim(&PREDICATES, name) {
            builder.hooks.imm_predicates.bind(hook, name, holds.clone());
        }
        builder
    }

    /// Binds a `ComplexPattern`, by the name of its function. [`Found`] has the root and the
    /// value's parent.
    pub fn complex_pattern<const N: usize>(
        mut self,
        name: &str,
        matches: impl Fn(&mut I, Value, &mut Found<'_>) -> Option<[Value; N]> + Send + Sync + 'static,
    ) -> Self {
        let hooks = self.claim(&[HookKind::ComplexPattern], name);
        let mut counts =
            hooks.iter().map(|hook| self.inc.result_counts()[usize::from(hook.id)].into());
        if let Some(expected) = counts.find(|&count| count != N) {
            self.error =
                Some(BuildError::ResultCount { name: name.to_owned(), expected, found: N });
        }
        let record = move |ir: &mut I, value, found: &mut Found<'_>| {
            matches(ir, value, found)
                .map(|results| results.map(|result| found.push(result)))
                .is_some()
        };
        self.hooks.patterns.bind(hooks, Arc::new(record));
        self
    }

    /// Binds an `SDNodeXForm`, by its name or by that of a function that only its code calls. `None`
    /// abandons the match with an error.
    pub fn transform(
        mut self,
        name: &str,
        make: impl Fn(&mut I, Value) -> Option<Value> + Send + Sync + 'static,
    ) -> Self {
        let hooks = self.claim(&[HookKind::Renderer], name);
        if hooks.len() > 1 {
            let all = self.inc.hooks().filter(|(hook, _)| hooks.contains(hook));
            let transforms = all.map(|(_, names)| names[0].clone()).collect();
            self.error = Some(BuildError::SharedFunction { name: name.to_owned(), transforms });
        }
        self.hooks.transforms.bind(hooks, Arc::new(make));
        self
    }

    /// Binds a transform that makes one immediate from another.
    pub fn imm_transform(
        self,
        name: &str,
        transform: impl Fn(i64) -> i64 + Send + Sync + 'static,
    ) -> Self {
        self.transform(name, move |ir, value| {
            let (integer, ty) = (ir.integer(value.node)?, ir.value_type(value)?);
            Some(ir.immediate(value.node, ty, transform(integer)))
        })
    }
}

impl<I> crate::selector::Sealed for Hooks<I> {}

impl<I: Ir> crate::Hooks for Hooks<I> {
    type Format = Dag;
    type Ir = I;
    type Item = Node;

    fn new(_: &Inc) -> Self {
        Self {
            predicates: Aliases::default(),
            imm_predicates: Aliases::default(),
            patterns: Functions::default(),
            transforms: Functions::default(),
        }
    }

    fn evaluate(&mut self, hooks: &[Hook], expressions: &Expressions) {
        let expressions = Arc::new(expressions.clone());
        for &hook in hooks {
            let (all, id) = (Arc::clone(&expressions), hook.id);
            if hook.kind == HookKind::Renderer {
                let make = move |ir: &mut I, value| {
                    transform_constant(all.transform(id)?, &all, value, ir)
                };
                self.transforms.bind([hook], Arc::new(make));
            } else {
                let holds = move |ir: &I, value, _: &[Value]| {
                    all.predicate(id).is_some_and(|expr| constant_passes(expr, &all, value, ir))
                };
                // A name serves only to tell several bindings apart.
                self.predicates.bind(hook, "", Arc::new(holds));
            }
        }
    }

    fn validate(&self) -> Result<(), BuildError> {
        let conflict = self.imm_predicates.conflict();
        conflict.map_or(Ok(()), |(names, value)| Err(BuildError::MergedPredicates { names, value }))
    }

    fn describe(selector: &Selector<I>, attempt: &Attempt) -> Result<String, Error> {
        crate::explain::words(selector, attempt)
    }

    #[inline(always)]
    fn serve<T: Task<Self>>(
        selector: &Selector<I>,
        ir: &mut I,
        node: Option<Node>,
        task: T,
    ) -> Result<T::Output, Error> {
        let target = &mut Match { selector, conflict: None };
        let request = &mut match node {
            Some(node) => DagRequest::new(node, ir, target),
            None => DagRequest { node: Node::from_index(0), opcode: 0, ir, target },
        };
        let result = task.run(selector, request);
        target.conflict.take().map_or(result, |fault| Err(fault.into()))
    }
}

/// One match in progress.
struct Match<'a, I: Ir> {
    selector: &'a Selector<I>,
    /// Set if two tests of one predicate disagreed.
    conflict: Option<Fault>,
}

impl<I: Ir> Match<'_, I> {
    #[inline(always)]
    fn holds(&mut self, hook: Hook, ir: &I, value: Value, operands: &[Value]) -> bool {
        match self.selector.hooks.predicates.get(hook) {
            (only, []) => only.1(ir, value, operands),
            _ => self.all_hold(hook, ir, value, operands),
        }
    }

    #[inline(never)]
    fn all_hold(&mut self, hook: Hook, ir: &I, value: Value, operands: &[Value]) -> bool {
        let (first, others) = self.selector.hooks.predicates.get(hook);
        let answer = first.1(ir, value, operands);
        let Some(other) = others.iter().find(|other| other.1(ir, value, operands) != answer) else {
            return answer;
        };
        self.conflict = Some(Fault::new(disagreement(&first.0, &other.0)));
        false
    }
}

impl<I: Ir> Target<I> for Match<'_, I> {
    fn pattern_predicate(&mut self, id: u16) -> bool {
        self.selector.feature_sets[usize::from(id)]
    }

    #[inline]
    fn predicate(&mut self, ir: &I, id: u16, value: Value) -> bool {
        self.holds(Hook { kind: HookKind::Predicate, id }, ir, value, &[])
    }

    fn operands_predicate(&mut self, ir: &I, id: u16, value: Value, operands: &[Value]) -> bool {
        self.holds(Hook { kind: HookKind::OperandPredicate, id }, ir, value, operands)
    }

    fn complex_pattern(
        &mut self,
        ir: &mut I,
        id: u16,
        value: Value,
        found: &mut Found<'_>,
    ) -> bool {
        self.selector.hooks.patterns.get(id)(ir, value, found)
    }

    fn transform(&mut self, ir: &mut I, id: u16, value: Value) -> Result<Value, Fault> {
        self.selector.hooks.transforms.get(id)(ir, value)
            .ok_or_else(|| Fault::new("a transform gave no value"))
    }
}
