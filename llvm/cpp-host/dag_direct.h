// The host functions that compiled SelectionDAG code calls most. `exec/src/dag/calls.rs` has their
// arguments. A node that is read may be null.
#pragma once

#include "dag_emit.h"
#include "dag_reads.h"
#include "dag_target.h"
#include "direct.h"

namespace matchjit::dag::direct {

// Loads a value one word at a time. Compiled code has just stored the words separately, so a single
// wide load would stall store forwarding.
inline Value wordByWord(const volatile Value &value) { return {value.node, value.result}; }

inline SDNode *rootOf(const State &state) { return state.visited[0].node; }

// One of the first `count` records.
inline Value recordOf(const State &state, size_t index, size_t count) {
  return index < count ? wordByWord(state.records[index]) : Value{};
}

// The two halves of a `PathCounts`, from `engine/src/dag/state.rs`.
inline uint16_t accessCount(const State &state) { return state.pathCounts; }
inline uint16_t glueIndex(const State &state) { return state.pathCounts >> 16; }

using Frame = FrameOf<Call, State>;

inline void begin(Frame &frame, const Call &call) {
  frame.state.visited[0] = {call.root, 0};
  frame.state.chain = frame.state.symbol = {};
  frame.state.chainedCount = 0;
}

[[gnu::flatten]] inline uint64_t integerOf(Frame &, SDNode *node) {
  Integer integer = node ? matchjit_sd_integer(node) : Integer{};
  return integer.exists ? integer.value : INT64_MIN;
}

inline uint64_t conditionOf(Frame &, SDNode *node) {
  return node ? matchjit_sd_condition(node) : -1;
}

inline uint64_t accessOf(Frame &, SDNode *node) {
  return node ? uintptr_t(matchjit_sd_access(node)) : 0;
}

inline uint64_t pointerType(Frame &frame) { return matchjit_sd_pointer_type(frame.call()); }

inline uint64_t captureSymbol(Frame &frame, SDNode *node) {
  if (Value symbol = node ? matchjit_sd_deactivation_symbol(node) : Value{}; symbol.node)
    frame.state.symbol = symbol;
  return 0;
}

inline Value glueOf(SDNode *node) {
  Value last = node ? matchjit_sd_operand(node, size_t(node->getNumOperands()) - 1) : Value{};
  return last.node && SDValue(last).getValueType() == MVT::Glue ? last : Value{};
}

inline uint64_t glueNode(Frame &, SDNode *node) { return uintptr_t(glueOf(node).node); }
inline uint64_t glueResult(Frame &, SDNode *node) { return glueOf(node).result; }

inline uint64_t predicate(Frame &frame, SDNode *node, uint64_t result, uint64_t id) {
  return node && matchjit_dag_predicate(frame.call(), id, {node, result});
}

inline uint64_t patternPredicate(Frame &frame, uint64_t id) {
  return matchjit_dag_pattern_predicate(frame.call(), id);
}

inline uint64_t isShared(Frame &, SDNode *node) { return node && matchjit_sd_is_shared(node); }

inline uint64_t canFold(Frame &frame, SDNode *node, uint64_t result, SDNode *user, SDNode *root) {
  return node && user && root && matchjit_sd_can_fold(frame.call(), {node, result}, user, root);
}

inline uint64_t hasMask(Frame &frame, SDNode *node, uint64_t, uint64_t isAnd, uint64_t mask) {
  return node && matchjit_sd_has_mask(frame.call(), node, isAnd, mask);
}

[[gnu::flatten]] inline uint64_t complexPattern(Frame &frame, uint64_t count, uint64_t id,
                                                uint64_t of, uint64_t position) {
  State &state = frame.state;
  auto replace = [&state](SDNode *old, SDNode *with) {
    for (MutableArrayRef<Value> slots :
         {MutableArrayRef(state.visited), MutableArrayRef(state.records)})
      for (Value &slot : slots)
        slot.node = slot.node == old ? with : slot.node;
  };
  Value value = recordOf(state, of, count);
  PatternResults results;
  if (!value.node ||
      !tryPattern(*frame.call(), id, value, rootOf(state), state.parents[of], results, replace) ||
      count + results.size() >= std::size(state.records))
    return false;
  for (const auto &result : results) {
    state.parents[count] = nullptr;
    state.records[count++] = Value::of(result.first);
  }
  state.counts[position] = count;
  return true;
}

inline uint64_t mergeChain(Frame &frame, uint64_t index) {
  State &state = frame.state;
  Value matched = recordOf(state, index, state.count);
  if (!matched.node || !canJoinChain(matched, rootOf(state)))
    return false;
  state.chain = Value::of(matched.node->getOperand(0));
  state.chained[0] = matched;
  state.chainedCount = 1;
  return true;
}

// A record of the rule that is emitting.
inline Value operandOf(const State &state, size_t index) {
  Value value = recordOf(state, index, state.count);
  if (LLVM_UNLIKELY(!value.node))
    matchjit_fault("the rule uses a value that was never set");
  return value;
}

inline NodeLinks linksOf(const State &state) {
  Value glue = glueIndex(state) ? wordByWord(state.visited[glueIndex(state)]) : Value{};
  return {rootOf(state), wordByWord(state.chain), glue, {state.chained, state.chainedCount}};
}

// `operands` has room for all that the lists and the flags ask for.
LLVM_ATTRIBUTE_ALWAYS_INLINE void morphWith(Frame &frame, uint32_t opcode, uint8_t flags,
                                            uint64_t packedTypes, uint64_t packedOperands,
                                            Value *operands, ArrayRef<SDUse> variadic) {
  const State &state = frame.state;
  uint32_t types[3 + 2], *type = types;
  Value *operand = operands;
  forEachPacked<16>(packedTypes, [&](unsigned listed) {
    *type++ = LLVM_UNLIKELY(listed == anyPointer) ? matchjit_sd_pointer_type(frame.call()) : listed;
  });
  forEachPacked<8>(packedOperands, [&](unsigned index) { *operand++ = operandOf(state, index); });
  for (SDValue value : variadic) {
    if (value.getValueType() == MVT::Glue)
      break;
    *operand++ = Value::of(value);
  }
  NodeLinks links = linksOf(state);
  if (flags & SelectionDAGISel::OPFL_Chain) {
    if (!links.chain.node)
      matchjit_fault("there is no chain");
    *type++ = MVT::Other;
    *operand++ = links.chain;
  }
  if (LLVM_UNLIKELY(state.symbol.node))
    *operand++ = wordByWord(state.symbol);
  if (flags & SelectionDAGISel::OPFL_GlueInput && links.glue.node)
    *operand++ = links.glue;
  if (flags & SelectionDAGISel::OPFL_GlueOutput)
    *type++ = MVT::Glue;
  morphRoot(*frame.call(), links,
            {opcode,
             flags,
             {types, size_t(type - types)},
             {operands, size_t(operand - operands)},
             {state.accesses, accessCount(state)}});
}

// Room for a full list of operands, and for a chain, a symbol and glue.
constexpr size_t shortOperands = 7 + 3;

LLVM_ATTRIBUTE_NOINLINE inline uint64_t variadicMorph(Frame &frame, uint64_t opcode, uint64_t flags,
                                                      uint64_t types, uint64_t listed) {
  ArrayRef<SDUse> all = rootOf(frame.state)->ops();
  size_t fixed = SelectionDAGISel::getNumFixedFromVariadicInfo(flags) +
                 bool(flags & SelectionDAGISel::OPFL_Chain);
  SmallVector<Value, 32> operands;
  operands.resize_for_overwrite(shortOperands + all.size());
  morphWith(frame, opcode, flags, types, listed, operands.data(),
            all.drop_front(std::min(fixed, all.size())));
  return 0;
}

[[gnu::flatten]] inline uint64_t shortMorph(Frame &frame, uint64_t opcode, uint64_t flags,
                                            uint64_t types, uint64_t listed) {
  if (flags & SelectionDAGISel::OPFL_VariadicInfo)
    return variadicMorph(frame, opcode, flags, types, listed);
  Value operands[shortOperands];
  morphWith(frame, opcode, flags, types, listed, operands, {});
  return 0;
}

inline uint64_t copyToReg(Frame &frame, uint64_t index, uint64_t reg) {
  State &state = frame.state;
  NodeLinks links = linksOf(state);
  SDNode *copy = matchjit_sd_copy_to_reg(frame.call(), &links, reg, operandOf(state, index));
  state.chain = {copy, 0};
  state.visited[MOVES] = {copy, 1};
  state.pathCounts = MOVES << 16 | accessCount(state);
  return 0;
}

inline void append(State &state, Value value) {
  if (state.count == std::size(state.records))
    matchjit_fault("the rule records too many values");
  state.records[state.count++] = value;
}

inline uint64_t integer(Frame &frame, uint64_t type, uint64_t value) {
  append(frame.state, matchjit_sd_immediate(frame.call(), rootOf(frame.state), type, value));
  return 0;
}

inline uint64_t toImmediate(Frame &frame, uint64_t index) {
  Value from = operandOf(frame.state, index);
  append(frame.state, matchjit_sd_to_immediate(frame.call(), rootOf(frame.state), from));
  return 0;
}

extern "C" Slice<Native> matchjit_dag_natives() {
  static const Native functions[] = {
      native("Service::IntegerOf", integerOf),
      native("Service::ConditionOf", conditionOf),
      native("Service::AccessOf", accessOf),
      native("Service::PointerType", pointerType),
      native("Service::CaptureSymbol", captureSymbol),
      native("Service::GlueNode", glueNode),
      native("Service::GlueResult", glueResult),
      native("Service::IsShared", isShared),
      native("Service::CanFold", canFold),
      native("Service::PatternPredicate", patternPredicate),
      native("Service::ComplexPattern", complexPattern),
      native("Service::MergeChain", mergeChain),
      native("Service::ShortMorph", shortMorph),
      native("Check::Predicate", predicate),
      native("Check::Mask", hasMask),
      native("Action::CopyToReg", copyToReg),
      native("Action::Integer", integer),
      native("Action::ToImmediate", toImmediate),
  };
  return {functions, std::size(functions)};
}

} // namespace matchjit::dag::direct
