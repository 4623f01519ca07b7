//! A target's SelectionDAG selector, as the code that a changed table refers to.

use matchjit_abi::dag::{matchjit_dag_has_feature, matchjit_sd_fact};
use matchjit_engine::{
    Fault,
    dag::{Found, Ir, Target, Value, constant_passes, transform_constant},
};
use matchjit_protocol::changes::Condition;
use matchjit_tables::{HookKind::*, dag::ValueType};

use super::host::{Graph, Selector};
use crate::rebinding::Rebinding;

pub struct Rebound {
    pub installed: Selector,
    pub graph: Graph,
    pub hooks: &'static Rebinding,
}

fn has_type(graph: &Graph, path: &[usize], wanted: ValueType) -> bool {
    let [chain, _] = graph.link_types();
    let below = |Value { node, .. }: Value, &index: &usize| {
        let has_chain = graph.value_type(graph.operand(node, 0)?) == Some(chain);
        graph.operand(node, index + usize::from(has_chain))
    };
    let value = path.iter().try_fold(graph.call.root.result(0), below);
    let wanted = if wanted == ValueType::POINTER { graph.pointer_type() } else { wanted };
    value.and_then(|value| graph.value_type(value)) == Some(wanted)
}

impl Target<Graph> for Rebound {
    fn pattern_predicate(&mut self, id: u16) -> bool {
        let Some(sets) = &self.hooks.features else { return self.installed.pattern_predicate(id) };
        sets[usize::from(id)].iter().all(|condition| match *condition {
            Condition::Feature(number, is_on) => {
                llvm!(matchjit_dag_has_feature(self.installed.0, number)) == is_on
            }
            Condition::Predicate(id) => self.installed.pattern_predicate(id),
            Condition::Type(ref path, ty) => has_type(&self.graph, path, ValueType(ty)),
            Condition::Bit(_) => unreachable!("only GlobalISel has these"),
        })
    }

    fn predicate(&mut self, ir: &Graph, id: u16, value: Value) -> bool {
        if let Some(test) = self.hooks.test(Predicate, id) {
            return test
                .holds(&|fact, argument| llvm!(matchjit_sd_fact(value.node, fact, argument)));
        }
        match self.hooks.expressions.predicate(id) {
            Some(expr) => constant_passes(expr, &self.hooks.expressions, value, ir),
            None => self.installed.predicate(ir, self.hooks.id(Predicate, id), value),
        }
    }

    fn operands_predicate(
        &mut self,
        ir: &Graph,
        id: u16,
        value: Value,
        operands: &[Value],
    ) -> bool {
        self.installed.operands_predicate(ir, self.hooks.id(OperandPredicate, id), value, operands)
    }

    fn complex_pattern(
        &mut self,
        ir: &mut Graph,
        id: u16,
        value: Value,
        found: &mut Found<'_>,
    ) -> bool {
        self.installed.complex_pattern(ir, self.hooks.id(ComplexPattern, id), value, found)
    }

    fn transform(&mut self, ir: &mut Graph, id: u16, value: Value) -> Result<Value, Fault> {
        match self.hooks.expressions.transform(id) {
            Some(transform) => transform_constant(transform, &self.hooks.expressions, value, ir)
                .ok_or_else(|| Fault::new("a transform was given no integer constant")),
            None => self.installed.transform(ir, self.hooks.id(Renderer, id), value),
        }
    }
}
