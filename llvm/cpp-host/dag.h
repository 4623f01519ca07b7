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

// A table's hook, as its target calls it.
using Enter = void (*)(SelectionDAGISel *, SDNode *root, const uint8_t *table, unsigned tableSize);
// `llvm/cpp-probe` sets this, to be given each table's first call.
extern "C" [[gnu::visibility("default")]] void (*matchjit_dag_probe)(const Call &, Enter);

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
