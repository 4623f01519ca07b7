//! Reads a DAG: by loads where the host has a layout, and by host calls where not.

use matchjit_engine::{Handles, dag::Layout};
use matchjit_exec::dag::calls::{CHECKS, NOTHING, Service};
use matchjit_tables::dag::{Check, ValueType};

use crate::calls::{FamilyCall, ServiceCall};
use crate::graph::{
    BinaryOp::{Below, Equal},
    Inputs, ValueId, Values,
};

/// A value of the DAG. If it may be a missing operand, its node is then 0.
#[derive(Clone, Copy)]
pub struct NodeResult {
    pub exists: ValueId,
    pub node: ValueId,
    pub result: ValueId,
}

pub struct Reads<'a> {
    pub layout: Option<&'a Layout>,
    /// Whether host calls are batched.
    pub batches: bool,
    pub values: &'a mut Values,
}

impl Reads<'_> {
    pub fn ask(&mut self, service: Service, args: &[ValueId]) -> ValueId {
        let call = service.call(args, &[], self.values);
        self.values.ask(call, Inputs::IR)
    }

    /// The host's own answer to a check.
    pub fn ask_check(&mut self, value: NodeResult, check: Check) -> ValueId {
        let call = CHECKS.call(check, &[value.node, value.result], self.values);
        self.values.ask(call, Inputs::IR)
    }

    pub fn pointer_type(&mut self) -> ValueId {
        let call = Service::PointerType.call(&[], &[], self.values);
        self.values.ask(call, Inputs::empty())
    }

    /// The opcode of a node that exists.
    pub fn opcode(&mut self, node: ValueId) -> ValueId {
        let Some(layout) = self.layout else { return self.ask(Service::OpcodeOf, &[node]) };
        let always = self.values.constant(true);
        let opcode = self.values.record_field(always, layout.nodes, node, layout.opcode);
        self.values.label("opcode", &[node], opcode)
    }

    /// An operand of `node`, which must exist. `is_there` says that an earlier test has shown that
    /// the operand exists too.
    pub fn operand(&mut self, node: ValueId, index: u8, is_there: bool) -> NodeResult {
        let (index, certain) = (self.values.constant(index), self.values.constant(true));
        let Some(layout) = self.layout else {
            let mut child = self.ask(Service::OperandNode, &[node, index]);
            let mut result = self.ask(Service::OperandResult, &[node, index]);
            if self.batches {
                // Nearly every operand is a first result, and one call then tells all about it.
                let first = self.ask(Service::FirstResultOf, &[node, index]);
                let values = &mut *self.values;
                let (nothing, zero) = (values.constant(NOTHING), values.constant(0u64));
                let is_first = values.binary(Below, first, nothing);
                child = values.either(is_first, first, child);
                child = values.label("child", &[node, index], child);
                result = values.either(is_first, zero, result);
                result = values.label("result", &[node, index], result);
            }
            let exists = if is_there { certain } else { self.values.non_zero(child) };
            return NodeResult { exists, node: child, result };
        };
        let values = &mut *self.values;
        let count = values.record_field(certain, layout.nodes, node, layout.operands.len);
        let count = values.label("operand_count", &[node], count);
        let is_inside = values.binary(Below, index, count);
        let exists = if is_there { certain } else { is_inside };
        // Compiled code keeps running after a host call panics, perhaps with this node half
        // changed. With index handles, the load therefore always keeps its bounds check.
        let can_read = if layout.nodes == Handles::Addresses { exists } else { is_inside };
        let first = values.record_field(certain, layout.nodes, node, layout.operands.start);
        let operand = values.element(first, index, layout.operands.stride);
        let child = values.field_if(can_read, operand, layout.operand_node);
        let result = values.field_if(can_read, operand, layout.operand_result);
        NodeResult {
            exists,
            node: values.label("child", &[node, index], child),
            result: values.label("result", &[node, index], result),
        }
    }

    /// A value and a constant that are equal exactly if `value` has the type `ty`.
    pub fn type_test(
        &mut self,
        value: NodeResult,
        is_named: bool,
        ty: ValueType,
    ) -> (ValueId, u64) {
        let found = self.type_of(value, is_named);
        if ty != ValueType::POINTER {
            return (found, ty.0.into());
        }
        let pointer = self.pointer_type();
        (self.values.binary(Equal, found, pointer), 1)
    }

    /// The type of `value`, or all ones if there is no such value. `is_named` says that the result
    /// number comes from the DAG, not from the table, so it may need no bounds check.
    pub fn type_of(&mut self, value: NodeResult, is_named: bool) -> ValueId {
        let NodeResult { mut exists, node, result } = value;
        let Some(layout) = self.layout else { return self.ask(Service::TypeOf, &[node, result]) };
        let values = &mut *self.values;
        let first = values.record_field(exists, layout.nodes, node, layout.results.start);
        if !(is_named && layout.results_exist && layout.nodes == Handles::Addresses) {
            let count = values.record_field(exists, layout.nodes, node, layout.results.len);
            exists = values.binary(Below, result, count);
        }
        let element = values.element(first, result, layout.results.stride);
        let ty = values.field_if(exists, element, layout.result_type);
        let ty = values.only_if(exists, ty);
        values.label("type", &[node, result], ty)
    }
}
