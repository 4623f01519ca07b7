// The host functions that compiled SelectionDAG code calls most. `jit/src/dag/calls.rs` has their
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

// Memoised results of predicates. Distant rules call the same predicates, and the optimiser loses
// track of the results where their paths join. Only ids below 128 are memoised, since TableGen
// gives the lowest ids to the most used predicates.
struct Answers {
  uint64_t known[2], accepted[2];

  template <class Ask> LLVM_ATTRIBUTE_ALWAYS_INLINE bool get(uint64_t id, Ask ask) {
    uint64_t word = id / 64, bit = uint64_t(1) << id % 64;
    if (LLVM_UNLIKELY(word >= std::size(known)))
      return ask();
    if (known[word] & bit)
      return accepted[word] & bit;
    bool answer = ask();
    known[word] |= bit;
    accepted[word] |= answer ? bit : 0;
    return answer;
  }
};
enum { AboutRoot, AboutTarget };
using Frame = FrameOf<Call, State, Answers>;

inline void begin(Frame &frame, const Call &call) {
  frame.memoAt(AboutRoot) = frame.memoAt(AboutTarget) = {};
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
  auto ask = [&] { return node && matchjit_dag_predicate(frame.call(), id, {node, result}); };
  return node == rootOf(frame.state) && result == 0 ? frame.memoAt(AboutRoot).get(id, ask) : ask();
}

inline uint64_t patternPredicate(Frame &frame, uint64_t id) {
  auto ask = [&] { return matchjit_dag_pattern_predicate(frame.call(), id); };
  return frame.memoAt(AboutTarget).get(id, ask);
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
  frame.memoAt(AboutRoot) = {};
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

[[gnu::flatten]] inline uint64_t shortMorph(Frame &frame, uint64_t opcode, uint64_t flags,
                                            uint64_t packedTypes, uint64_t packedOperands) {
  const State &state = frame.state;
  // Room for a full list, and for all that the flags can add.
  uint32_t types[3 + 2], *type = types;
  Value operands[7 + 3], *operand = operands;
  auto append = [&](Value value) {
    if (!value.node)
      matchjit_fault("an operand of the new node was never set");
    *operand++ = value;
  };
  forEachPacked<16>(packedTypes, [&](unsigned listed) {
    *type++ = listed == anyPointer ? matchjit_sd_pointer_type(frame.call()) : listed;
  });
  forEachPacked<8>(packedOperands,
                   [&](unsigned index) { append(recordOf(state, index, state.count)); });
  Value chain = wordByWord(state.chain);
  Value glue = glueIndex(state) ? wordByWord(state.visited[glueIndex(state)]) : Value{};
  if (flags & SelectionDAGISel::OPFL_Chain) {
    *type++ = MVT::Other;
    append(chain);
  }
  if (state.symbol.node)
    append(wordByWord(state.symbol));
  if (flags & SelectionDAGISel::OPFL_GlueInput && glue.node)
    append(glue);
  if (flags & SelectionDAGISel::OPFL_GlueOutput)
    *type++ = MVT::Glue;
  NodeLinks links = {rootOf(state), chain, glue, {state.chained, state.chainedCount}};
  NodeSpec node = {uint32_t(opcode),
                  uint8_t(flags),
                  {types, size_t(type - types)},
                  {operands, size_t(operand - operands)},
                  {state.accesses, accessCount(state)}};
  matchjit_sd_morph(frame.call(), &links, &node);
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
  Value from = recordOf(frame.state, index, frame.state.count);
  if (!from.node)
    matchjit_fault("a constant was never set");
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
      native("Service::PatternPredicate", patternPredicate),
      native("Service::ComplexPattern", complexPattern),
      native("Service::MergeChain", mergeChain),
      native("Service::ShortMorph", shortMorph),
      native("Check::Predicate", predicate),
      native("Action::Integer", integer),
      native("Action::ToImmediate", toImmediate),
  };
  return {functions, std::size(functions)};
}

} // namespace matchjit::dag::direct
