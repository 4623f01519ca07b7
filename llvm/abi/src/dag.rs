//! The C++ side of the SelectionDAG host, in `llvm/cpp-host/dag*`.

use matchjit_engine::dag::{self, Access, Found, Layout, MaybeValue, Node, Value};
use matchjit_protocol::facts::Fact;
use matchjit_tables::dag::ValueType;

use crate::{Altered, Handle, HookState, Native, Slice, TextSink, Topic, Watcher};

/// The base class of the C++ `Call`.
#[repr(C)]
pub struct Head {
    pub hook: &'static HookState,
    pub root: Node,
    pub opcode: u32,
    pub table: *const u8,
}

pub type CallHandle = Handle<Head>;

#[repr(C)]
pub struct Integer {
    pub value: i64,
    pub exists: bool,
}

#[repr(C)]
pub struct NodeLinks<'a> {
    root: Node,
    chain: MaybeValue,
    glue: MaybeValue,
    chained: Slice<'a, Value>,
}

impl<'a> From<dag::Links<'a>> for NodeLinks<'a> {
    #[inline]
    fn from(dag::Links { root, chain, glue, chained }: dag::Links<'a>) -> Self {
        Self { root, chain: chain.into(), glue: glue.into(), chained: chained.into() }
    }
}

#[repr(C)]
pub struct NodeSpec<'a> {
    opcode: u32,
    flags: u8,
    types: Slice<'a, ValueType>,
    operands: Slice<'a, Value>,
    accesses: Slice<'a, Option<Access>>,
}

impl<'a> From<dag::NewNode<'a>> for NodeSpec<'a> {
    #[inline]
    fn from(dag::NewNode { opcode, flags, types, operands, accesses }: dag::NewNode<'a>) -> Self {
        let accesses = accesses.unwrap_or_default().into();
        Self { opcode, flags, types: types.into(), operands: operands.into(), accesses }
    }
}

/// One of a complex pattern's results, as LLVM holds it.
#[repr(C)]
pub struct PatternResult {
    pub node: Option<Node>,
    pub result: u32,
    pub parent: Option<Node>,
}

// The contract of all these functions: every instruction, node and register is one that LLVM gave out
// during the same call, and every number is from LLVM's own table.
//
// Target code and fatal-error handlers can throw, and LLVM lets their exceptions pass.
unsafe extern "C-unwind" {
    pub fn matchjit_dag_describe(call: CallHandle, topic: Topic, sink: TextSink);
    pub fn matchjit_dag_name_opcode(call: CallHandle, opcode: u32, sink: TextSink);
    pub fn matchjit_dag_alter(
        call: CallHandle,
        index: u32,
        applies: bool,
        sink: TextSink,
    ) -> Altered;
    pub fn matchjit_dag_try_features(
        call: CallHandle,
        changes: Slice<'_, u8>,
        sets: u32,
        sink: TextSink,
    );
    pub fn matchjit_dag_watch(call: CallHandle, watcher: Watcher);
    pub fn matchjit_dag_layout() -> Layout;
    pub fn matchjit_dag_link_types(chain: &mut ValueType, glue: &mut ValueType);
    pub fn matchjit_dag_has_feature(call: CallHandle, feature: u32) -> bool;
    pub fn matchjit_sd_fact(node: Node, fact: Fact, argument: u64) -> i64;
    pub fn matchjit_dag_stock(call: CallHandle);
    pub fn matchjit_dag_natives() -> Slice<'static, Native>;

    pub fn matchjit_sd_opcode(node: Node) -> u32;
    pub fn matchjit_sd_operand_count(node: Node) -> usize;
    pub fn matchjit_sd_operand(node: Node, index: usize) -> MaybeValue;
    pub fn matchjit_sd_value_type(value: Value) -> i32;
    pub fn matchjit_sd_pointer_type(call: CallHandle) -> ValueType;
    pub fn matchjit_sd_integer(node: Node) -> Integer;
    pub fn matchjit_sd_condition(node: Node) -> i32;
    pub fn matchjit_sd_named_type(node: Node) -> i32;
    pub fn matchjit_sd_has_mask(call: CallHandle, node: Node, is_and: bool, mask: i64) -> bool;
    pub fn matchjit_sd_is_splat(node: Node, ones: bool) -> bool;
    pub fn matchjit_sd_access(node: Node) -> Option<Access>;
    pub fn matchjit_sd_deactivation_symbol(node: Node) -> MaybeValue;
    pub fn matchjit_sd_is_shared(node: Node) -> bool;
    pub fn matchjit_sd_can_fold(call: CallHandle, value: Value, user: Node, root: Node) -> bool;

    pub fn matchjit_sd_immediate(call: CallHandle, root: Node, ty: ValueType, value: i64) -> Value;
    pub fn matchjit_sd_to_immediate(call: CallHandle, root: Node, value: Value) -> Value;
    pub fn matchjit_sd_register(call: CallHandle, ty: ValueType, reg: u32) -> Value;
    pub fn matchjit_sd_merge_chains(call: CallHandle, links: &NodeLinks<'_>) -> MaybeValue;
    pub fn matchjit_sd_copy_to_reg(
        call: CallHandle,
        links: &NodeLinks<'_>,
        reg: u32,
        value: Value,
    ) -> Node;
    pub fn matchjit_sd_build(call: CallHandle, links: &NodeLinks<'_>, node: &NodeSpec<'_>) -> Node;
    pub fn matchjit_sd_morph(call: CallHandle, links: &NodeLinks<'_>, node: &NodeSpec<'_>);
    pub fn matchjit_sd_complete(call: CallHandle, links: &NodeLinks<'_>, results: Slice<'_, Value>);

    pub fn matchjit_dag_pattern_predicate(call: CallHandle, id: u32) -> bool;
    pub fn matchjit_dag_predicate(call: CallHandle, id: u32, value: Value) -> bool;
    pub fn matchjit_dag_operands_predicate(
        call: CallHandle,
        id: u32,
        value: Value,
        operands: Slice<'_, Value>,
    ) -> bool;
    pub fn matchjit_dag_complex_pattern(
        call: CallHandle,
        id: u32,
        value: Value,
        root: Node,
        parent: Option<Node>,
        found: &mut Found<'_>,
    ) -> bool;
    pub fn matchjit_dag_transform(call: CallHandle, id: u32, value: Value) -> MaybeValue;
    pub fn matchjit_dag_cover(call: CallHandle, pattern: u32);
}
