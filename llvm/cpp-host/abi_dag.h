// Generated from Rust by `llvm/abi/tests/headers.rs`. Do not edit.

#pragma once

#include "abi.h"
#include "abi_prelude.h"

namespace matchjit::dag {

constexpr static const size_t TABLE_BYTES = (64 << 20);

constexpr static const size_t TEXT_BYTES = (1 << 30);

constexpr static const size_t NESTING = 128;

constexpr static const size_t ROOT_OPCODES = (1 << 16);

constexpr static const size_t INSTS = 256;

constexpr static const size_t NAMED_OPERANDS = 3;

constexpr static const size_t RECORDED_TYPES = 128;

constexpr static const size_t RENDERERS = 128;

constexpr static const size_t OUTPUTS = 4096;

constexpr static const size_t TEMPS = 4096;

constexpr static const size_t RECORDS = 4096;

constexpr static const size_t MOVES = 1024;

constexpr static const size_t VISITED = (MOVES + 1);

constexpr static const size_t PATTERNS = 128;

constexpr static const size_t CHAINED = 255;

constexpr static const size_t ACCESSES = 128;

constexpr static const size_t TOKENS = 4096;

constexpr static const size_t CODE_NESTING = 64;

constexpr static const size_t LOCALS = 32;

constexpr static const size_t TERMS = 256;

struct Found;

struct Layout {
  Handles nodes;
  Field opcode;
  Array operands;
  Field operandNode;
  Field operandResult;
  Array results;
  Field resultType;
  bool resultsExist;
};

struct Value {
  Node node;
  size_t result;
  static Value of(llvm::SDValue value);
  operator llvm::SDValue() const;
};

struct Integer {
  int64_t value;
  bool exists;
};

struct NodeLinks {
  Node root;
  MaybeValue chain;
  MaybeValue glue;
  Slice<Value> chained;
};

struct NodeSpec {
  uint32_t opcode;
  uint8_t flags;
  Slice<ValueType> types;
  Slice<Value> operands;
  Slice<Option<Access>> accesses;
};

struct PatternResult {
  Option<Node> node;
  uint32_t result;
  Option<Node> parent;
};

struct Head {
  const HookState *hook;
  Node root;
  uint32_t opcode;
  const uint8_t *table;
};

struct State {
  size_t count;
  uint64_t pathCounts;
  MaybeValue chain;
  MaybeValue symbol;
  size_t chainedCount;
  MaybeValue visited[VISITED];
  MaybeValue records[RECORDS];
  Option<Node> parents[RECORDS];
  size_t counts[PATTERNS];
  Option<Access> accesses[ACCESSES];
  Value chained[CHAINED];
  uint16_t above[MOVES];
};

extern "C" {

extern const Entries<CallHandle> matchjit_dag_entries;

extern void matchjit_dag_describe(CallHandle call, Topic topic, TextSink sink);

extern void matchjit_dag_name_opcode(CallHandle call, uint32_t opcode, TextSink sink);

extern Altered matchjit_dag_alter(CallHandle call, uint32_t index, bool applies, TextSink sink);

extern void matchjit_dag_try_features(CallHandle call,
                                      Slice<uint8_t> changes,
                                      uint32_t sets,
                                      TextSink sink);

extern void matchjit_dag_watch(CallHandle call, Watcher watcher);

extern Layout matchjit_dag_layout();

extern void matchjit_dag_link_types(ValueType *chain, ValueType *glue);

extern bool matchjit_dag_has_feature(CallHandle call, uint32_t feature);

extern int64_t matchjit_sd_fact(Node node, Fact fact, uint64_t argument);

extern void matchjit_dag_stock(CallHandle call);

extern Slice<Native> matchjit_dag_natives();

extern uint32_t matchjit_sd_opcode(Node node);

extern size_t matchjit_sd_operand_count(Node node);

extern MaybeValue matchjit_sd_operand(Node node, size_t index);

extern int32_t matchjit_sd_value_type(Value value);

extern ValueType matchjit_sd_pointer_type(CallHandle call);

extern Integer matchjit_sd_integer(Node node);

extern int32_t matchjit_sd_condition(Node node);

extern int32_t matchjit_sd_named_type(Node node);

extern bool matchjit_sd_has_mask(CallHandle call, Node node, bool isAnd, int64_t mask);

extern bool matchjit_sd_is_splat(Node node, bool ones);

extern Option<Access> matchjit_sd_access(Node node);

extern MaybeValue matchjit_sd_deactivation_symbol(Node node);

extern bool matchjit_sd_is_shared(Node node);

extern bool matchjit_sd_can_fold(CallHandle call, Value value, Node user, Node root);

extern Value matchjit_sd_immediate(CallHandle call, Node root, ValueType ty, int64_t value);

extern Value matchjit_sd_to_immediate(CallHandle call, Node root, Value value);

extern Value matchjit_sd_register(CallHandle call, ValueType ty, uint32_t reg);

extern MaybeValue matchjit_sd_merge_chains(CallHandle call, const NodeLinks *links);

extern Node matchjit_sd_copy_to_reg(CallHandle call,
                                    const NodeLinks *links,
                                    uint32_t reg,
                                    Value value);

extern Node matchjit_sd_build(CallHandle call, const NodeLinks *links, const NodeSpec *node);

extern void matchjit_sd_morph(CallHandle call, const NodeLinks *links, const NodeSpec *node);

extern void matchjit_sd_complete(CallHandle call, const NodeLinks *links, Slice<Value> results);

extern bool matchjit_dag_pattern_predicate(CallHandle call, uint32_t id);

extern bool matchjit_dag_predicate(CallHandle call, uint32_t id, Value value);

extern bool matchjit_dag_operands_predicate(CallHandle call,
                                            uint32_t id,
                                            Value value,
                                            Slice<Value> operands);

extern bool matchjit_dag_complex_pattern(CallHandle call,
                                         uint32_t id,
                                         Value value,
                                         Node root,
                                         Option<Node> parent,
                                         Found *found);

extern MaybeValue matchjit_dag_transform(CallHandle call, uint32_t id, Value value);

extern void matchjit_dag_cover(CallHandle call, uint32_t pattern);

Node matchjit_dag_last_root();

void matchjit_dag_replaced(Found *found, Node old, Node new_);

void matchjit_dag_found(Found *found, Slice<PatternResult> results);

}  // extern "C"

}  // namespace matchjit::dag

MATCHJIT_LAYOUT(matchjit::dag::Head, 32, 8)
MATCHJIT_LAYOUT(matchjit::dag::Integer, 16, 8)
MATCHJIT_LAYOUT(matchjit::dag::Layout, 100, 4)
MATCHJIT_LAYOUT(matchjit::dag::MaybeValue, 16, 8)
MATCHJIT_LAYOUT(matchjit::dag::NodeLinks, 56, 8)
MATCHJIT_LAYOUT(matchjit::dag::NodeSpec, 56, 8)
MATCHJIT_LAYOUT(matchjit::dag::PatternResult, 24, 8)
MATCHJIT_LAYOUT(matchjit::dag::State, 122936, 8)
MATCHJIT_LAYOUT(matchjit::dag::Value, 16, 8)
