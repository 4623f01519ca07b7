// Tries a SelectionDAG match with other features or a slightly different input, for `explain`.
#pragma once

#include "dag_text.h"
#include "subtarget.h"

namespace matchjit::dag {

// Each alteration costs a process, and no pattern looks below so many operands.
constexpr unsigned maxAlteredOperands = 8;

// Swaps two operands of `value` if it has no `user`, and otherwise removes its other uses.
struct Alteration {
  SDValue value;
  SDNode *user;
};

inline bool isCommutative(const Call &call, SDValue value) {
  return call.selector->TLI->isCommutativeBinOp(value.getOpcode());
}

inline bool canSwap(const Call &call, SDValue value) {
  // A swap changes the meaning of what is not commutative, so of those only the root is tried.
  if (value.getNumOperands() < 2 + bool(intrinsicOf(*value.getNode())) ||
      !(isCommutative(call, value) || value.getNode() == call.root))
    return false;
  SDValue left = value->ops().drop_back().back(), right = value->ops().back();
  return left != right && left.getValueType() == right.getValueType() &&
         left.getValueType() != MVT::Other && !isa<MemSDNode>(value);
}

inline void listAlterations(const Call &call, SDValue value, unsigned depth,
                            SmallVectorImpl<Alteration> &all) {
  if (canSwap(call, value))
    all.push_back({value, nullptr});
  if (depth == 0 || value.getNumOperands() > maxAlteredOperands)
    return;
  for (SDValue operand : value->ops()) {
    if (!operand.getNumOperands() || operand.getOpcode() == ISD::CopyFromReg ||
        operand.getValueType() == MVT::Other || operand.getValueType() == MVT::Glue)
      continue;
    for (const SDUse *use = operand->UseList; use; use = use->getNext())
      if (*use == operand && use->User != value.getNode()) {
        all.push_back({operand, value.getNode()});
        break;
      }
    listAlterations(call, operand, depth - 1, all);
  }
}

inline void apply(const Call &call, Alteration alteration) {
  SDValue value = alteration.value;
  if (!alteration.user) {
    SDUse *last = value->OperandList + value.getNumOperands() - 1;
    SDValue right = *last;
    last[0].set(last[-1]);
    return last[-1].set(right);
  }
  SDValue other = call.dag().getUNDEF(value.getValueType());
  for (SDUse *next = value->UseList; SDUse *use = next;) {
    next = use->getNext();
    if (*use == value && use->User != alteration.user)
      use->set(other);
  }
}

// The floating-point types of the root and its operands, each with the others of the same width.
inline SmallVector<std::pair<MVT, MVT>> listRetypings(const SDNode &root) {
  SmallVector<EVT> types(root.values());
  for (SDValue operand : root.ops())
    types.push_back(operand.getValueType());
  SmallVector<std::pair<MVT, MVT>> all;
  for (EVT type : types) {
    if (!type.isSimple() || !type.isFloatingPoint())
      continue;
    for (MVT element : {MVT::f16, MVT::bf16, MVT::i16, MVT::i32, MVT::i64}) {
      MVT other = type.isVector() ? MVT::getVectorVT(element, type.getVectorElementCount()) : element;
      std::pair pair(type.getSimpleVT(), other);
      if (other.isValid() && type != other && !is_contained(all, pair) &&
          element.getScalarSizeInBits() == type.getScalarSizeInBits())
        all.push_back(pair);
    }
  }
  return all;
}

inline void retype(SelectionDAG &dag, SDNode &node, MVT from, MVT to, unsigned depth) {
  SmallVector<EVT> types(node.values());
  std::replace(types.begin(), types.end(), EVT(from), EVT(to));
  node.ValueList = dag.getVTList(types).VTs;
  if (auto *memory = dyn_cast<MemSDNode>(&node); memory && memory->MemoryVT == from)
    memory->MemoryVT = to;
  if (depth > 0)
    for (SDValue operand : node.ops())
      retype(dag, *operand.getNode(), from, to, depth - 1);
}

extern "C" {

Altered matchjit_dag_alter(const Call *call, uint32_t index, bool applies, TextSink sink) {
  SmallVector<Alteration> all;
  listAlterations(*call, {call->root, 0}, 2, all);
  if (index >= all.size()) {
    auto retypings = listRetypings(*call->root);
    if (index - all.size() >= retypings.size())
      return Altered::Nothing;
    MVT from = retypings[index - all.size()].first, to = retypings[index - all.size()].second;
    send(sink, [&](raw_ostream &out) {
      out << "the type were " << EVT(to).getEVTString() << ", and not " << EVT(from).getEVTString();
    });
    if (applies)
      retype(call->dag(), *call->root, from, to, 2);
    return Altered::Meaning;
  }
  SDValue value = all[index].value;
  send(sink, [&](raw_ostream &out) {
    out << "the "
        << (value.getNode() == call->root ? "root" : value->getOperationName(&call->dag()))
        << (all[index].user ? " had no other use" : "'s operands were swapped");
  });
  if (applies)
    apply(*call, all[index]);
  return all[index].user || isCommutative(*call, value) ? Altered::Form : Altered::Meaning;
}

void matchjit_dag_try_features(const Call *call, Slice<uint8_t> changes, uint32_t sets,
                               TextSink sink) {
  send(sink, [&](raw_ostream &out) {
    withFeatures(*call->selector->MF, changes, out, [&](const TargetSubtargetInfo &) {
      for (uint32_t id = 0; id < sets; ++id)
        out << int(call->selector->CheckPatternPredicate(id));
    });
  });
}

} // extern "C"
} // namespace matchjit::dag
