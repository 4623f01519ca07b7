// One call of the SelectionDAG executor. Mirrors `llvm/runtime/src/dag/ffi.rs`.
#pragma once

#include "hook.h"
#include "layout.h"

#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetLowering.h"

namespace matchjit::dag {
using namespace llvm;

struct Call {
  Hook *hook;
  SDNode *root;
  uint32_t opcode;
  const uint8_t *table;
  uint32_t tableSize;
  SelectionDAGISel *selector;

  SelectionDAG &dag() const { return *selector->CurDAG; }
};

// An `SDValue` without padding. Its node may be null.
struct Value {
  SDNode *node;
  uint64_t result;

  static Value of(SDValue value) { return {value.getNode(), value.getResNo()}; }
  operator SDValue() const { return {node, unsigned(result)}; }
};

template <class T> struct Slice {
  const T *start;
  size_t size;

  const T *begin() const { return start; }
  const T *end() const { return start + size; }
};

// LLVM can read an array of our values in place.
inline ArrayRef<SDValue> asOperands(Slice<Value> values) {
  static_assert(sizeof(SDValue) == sizeof(Value) && endianness::native == endianness::little &&
                offsetof(SDValue, Node) == offsetof(Value, node) &&
                offsetof(SDValue, ResNo) == offsetof(Value, result));
  return {reinterpret_cast<const SDValue *>(values.start), values.size};
}

// `ValueType::POINTER`, which the decoder puts in the place of each release's `iPTR`.
constexpr unsigned anyPointer = 267;

inline MVT simpleType(uint32_t type) { return MVT::SimpleValueType(type); }

} // namespace matchjit::dag
