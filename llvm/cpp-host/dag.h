// One call of the SelectionDAG executor.
#pragma once

#include "abi_dag.h"
#include "hook.h"
#include "layout.h"

#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetLowering.h"

namespace matchjit::dag {
using namespace llvm;

struct Call : Head {
  uint32_t tableSize;
  SelectionDAGISel *selector;

  SelectionDAG &dag() const { return *selector->CurDAG; }
};

inline Value Value::of(SDValue value) { return {value.getNode(), value.getResNo()}; }
inline Value::operator SDValue() const { return {node, unsigned(result)}; }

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
