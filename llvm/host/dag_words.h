// A SelectionDAG call, and the numbers in its table, as text.
#pragma once

#include "dag.h"
#include "words.h"

namespace matchjit::dag {

// No target has more opcodes of its own. A root with a higher one takes the longer way through the
// run-time library, and has no name.
constexpr unsigned mostOpcodes = ISD::BUILTIN_OP_END + 1024;

// LLVM names only nodes, so one is made up. For a few it would look further than the opcode.
inline std::string opcodeName(const SelectionDAG &dag, unsigned opcode) {
  switch (opcode) {
  case ISD::INTRINSIC_WO_CHAIN:
    return "intrinsic_wo_chain";
  case ISD::INTRINSIC_W_CHAIN:
    return "intrinsic_w_chain";
  case ISD::INTRINSIC_VOID:
    return "intrinsic_void";
  case ISD::CONDCODE:
    return "condcode";
  }
  EVT type = MVT::Other;
  return SDNode(opcode, 0, DebugLoc(), {&type, 1}).getOperationName(&dag);
}

inline void listOwnNames(raw_ostream &out, const SelectionDAG &dag) {
  for (unsigned opcode = ISD::EntryToken; opcode < mostOpcodes; ++opcode)
    if (std::string name = opcodeName(dag, opcode); !StringRef(name).starts_with("<<"))
      listNames(out, "Node", opcode, opcode + 1, [&](unsigned) { return name; });
  listNames(out, "Condition", 0, ISD::SETCC_INVALID,
            [&](unsigned n) { return CondCodeSDNode(ISD::CondCode(n)).getOperationName(&dag); });
}

// LLVM's own printer names nodes by their addresses in a release build.
inline void printNode(raw_ostream &out, SDValue value, const SelectionDAG &dag, unsigned depth) {
  if (auto *constant = dyn_cast<ConstantSDNode>(value)) {
    out << constant->getAPIntValue();
    return;
  }
  out << value->getOperationName(&dag);
  if (value.getValueType() != MVT::Other)
    out << ':' << value.getValueType().getEVTString();
  auto isShown = [](SDValue operand) {
    bool isChain = operand.getValueType() == MVT::Other && operand->getNumOperands() > 0;
    return !isChain && operand.getOpcode() != ISD::EntryToken && !operand.isUndef();
  };
  auto operands = make_filter_range(value->op_values(), isShown);
  if (depth == 0 || operands.empty() || value.getOpcode() == ISD::CopyFromReg)
    return;
  // An intrinsic is named already, by its first operand.
  bool isIntrinsic = is_contained({ISD::INTRINSIC_WO_CHAIN, ISD::INTRINSIC_W_CHAIN, ISD::INTRINSIC_VOID},
                                  value.getOpcode());
  out << '(';
  interleaveComma(drop_begin(operands, isIntrinsic), out,
                  [&](SDValue operand) { printNode(out, operand, dag, depth - 1); });
  out << ')';
}

extern "C" void matchjit_dag_say(const Call *call, Topic topic, void *answer) {
  const SelectionDAG &dag = call->dag();
  say(
      dag.getMachineFunction(), topic, answer,
      [&](raw_ostream &out) { printNode(out, {call->root, 0}, dag, 2); },
      [&](raw_ostream &out) { listOwnNames(out, dag); });
}

} // namespace matchjit::dag
