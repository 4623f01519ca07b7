//! Selectors from SelectionDAG tables, over a graph of values.

use std::sync::Arc;

pub use matchjit_engine::dag::{Access, Found, Ir, Layout, Links, NewNode, Node, Value};
use matchjit_engine::{
    builtin::dag::Graph,
    dag::{Target, interpret},
};
use matchjit_jit::Scratch;
pub use matchjit_tables::dag::{ValueType, node_flags};
use matchjit_tables::{HookKind, dag::Dag};

use crate::{BuildError, Engine, Error, Fault, Inc, Rule, builder::Functions};

/// A selector over the DAG `I`.
pub type Selector<I> = crate::Selector<Hooks<I>>;
/// Binds the names in a SelectionDAG table.
pub type Builder<'a, I> = crate::Builder<'a, Hooks<I>>;

type PredicateFn<I> = dyn Fn(&I, Value, &[Value]) -> bool + Send + Sync;
type PatternFn<I> = dyn Fn(&mut I, Value, &mut Found<'_>) -> bool + Send + Sync;
type TransformFn<I> = dyn Fn(&mut I, Value) -> Option<Value> + Send + Sync;

/// The functions that are bound to a SelectionDAG table.
pub struct Hooks<I> {
    predicates: Functions<PredicateFn<I>>,
    operands_predicates: Functions<PredicateFn<I>>,
    patterns: Functions<PatternFn<I>>,
    transforms: Functions<TransformFn<I>>,
}

impl<I: Ir> Builder<'_, I> {
    /// Binds the code of a `PatFrag`. The slice has its operands if it sets
    /// `PredicateCodeUsesOperands`, and is empty otherwise.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(&I, Value, &[Value]) -> bool + Send + Sync + 'static,
    ) -> Self {
        let holds = Arc::new(holds);
        let [plain, with_operands] =
            [HookKind::Predicate, HookKind::OperandPredicate].map(|kind| self.claim(&[kind], name));
        self.hooks.predicates.bind(plain, holds.clone());
        self.hooks.operands_predicates.bind(with_operands, holds);
        self
    }

    /// Binds an `ImmLeaf` or an `IntImmLeaf`.
    pub fn imm_predicate(
        self,
        name: &str,
        holds: impl Fn(i64) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.predicate(name, move |ir, value, _| ir.integer(value.node).is_some_and(&holds))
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

    /// Binds an `SDNodeXForm`, by its name or by that of the function that its code calls. `None`
    /// abandons the match with an error.
    pub fn transform(
        mut self,
        name: &str,
        make: impl Fn(&mut I, Value) -> Option<Value> + Send + Sync + 'static,
    ) -> Self {
        let hooks = self.claim(&[HookKind::Renderer], name);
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

impl Builder<'_, Graph> {
    /// Lets compiled code load fields of the built-in DAG directly.
    pub fn builtin_layout(self) -> Self {
        // SAFETY: the layout describes every `Graph`, and this selector takes no other IR.
        unsafe { self.layout(Graph::LAYOUT) }
    }
}

impl<I: Ir> crate::Hooks for Hooks<I> {
    type Format = Dag;
    type Ir = I;
    type Item = Node;

    fn new(_: &Inc) -> Self {
        Self {
            predicates: Functions::default(),
            operands_predicates: Functions::default(),
            patterns: Functions::default(),
            transforms: Functions::default(),
        }
    }

    fn select(selector: &Selector<I>, ir: &mut I, node: Node) -> Result<Option<Rule>, Error> {
        let target = &mut Match(selector);
        Scratch::with(|scratch| match selector.engine {
            Engine::Jit => selector.matcher.select(node, ir, target, scratch),
            Engine::Interp => {
                let table = selector.matcher.table();
                Ok(interpret(
                    table.root(table.root_id(ir.opcode(node)))?,
                    node,
                    ir,
                    target,
                    scratch.state(),
                )?)
            }
        })
    }
}

/// One match in progress.
struct Match<'a, I: Ir>(&'a Selector<I>);

impl<I: Ir> Target<I> for Match<'_, I> {
    fn pattern_predicate(&mut self, id: u16) -> bool {
        self.0.feature_sets[usize::from(id)]
    }

    fn predicate(&mut self, ir: &I, id: u16, value: Value) -> bool {
        self.0.hooks.predicates.get(id)(ir, value, &[])
    }

    fn operands_predicate(&mut self, ir: &I, id: u16, value: Value, operands: &[Value]) -> bool {
        self.0.hooks.operands_predicates.get(id)(ir, value, operands)
    }

    fn complex_pattern(
        &mut self,
        ir: &mut I,
        id: u16,
        value: Value,
        found: &mut Found<'_>,
    ) -> bool {
        self.0.hooks.patterns.get(id)(ir, value, found)
    }

    fn transform(&mut self, ir: &mut I, id: u16, value: Value) -> Result<Value, Fault> {
        self.0.hooks.transforms.get(id)(ir, value)
            .ok_or_else(|| Fault::new("a transform gave no value"))
    }
}
