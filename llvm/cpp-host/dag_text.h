// A SelectionDAG call, and the numbers in its table, as text.
#pragma once

#include "dag.h"
#include "text.h"

#include "llvm/ADT/StringExtras.h"

namespace matchjit::dag {

// LLVM names nodes rather than opcodes, so this makes a dummy node. For the opcodes in the switch,
// LLVM would read more of the node than its opcode.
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
  listNames(out, "Condition", 0, ISD::SETCC_INVALID,
            [&](unsigned n) { return CondCodeSDNode(ISD::CondCode(n)).getOperationName(&dag); });
}

// The intrinsic that a node calls, or 0.
inline unsigned intrinsicOf(const SDNode &node) {
  if (node.getOpcode() == ISD::INTRINSIC_WO_CHAIN)
    return node.getConstantOperandVal(0);
  bool isChained = is_contained({ISD::INTRINSIC_W_CHAIN, ISD::INTRINSIC_VOID}, node.getOpcode());
  return isChained ? node.getConstantOperandVal(1) : 0;
}

// How a load or a store differs from a plain one, in angle brackets.
inline void printAccess(raw_ostream &out, const LSBaseSDNode &access) {
  const char *modes[] = {"", "pre-indexed", "pre-indexed down", "post-indexed", "post-indexed down"};
  const char *extensions[] = {"", "anyext from ", "sext from ", "zext from "};
  SmallVector<std::string> words;
  if (access.isIndexed())
    words.push_back(modes[access.getAddressingMode()]);
  auto *load = dyn_cast<LoadSDNode>(&access);
  if (load ? load->getExtensionType() : cast<StoreSDNode>(access).isTruncatingStore())
    words.push_back((load ? extensions[load->getExtensionType()] : "trunc to ") +
                    access.getMemoryVT().getEVTString());
  if (!words.empty())
    out << '<' << join(words, ", ") << '>';
}

// LLVM's own printer names nodes by their addresses in a release build. `seen` has the nodes with
// several results that are printed already.
inline void printNode(raw_ostream &out, SDValue value, const SelectionDAG &dag, unsigned depth,
                      SmallPtrSetImpl<SDNode *> &seen, bool isRoot = false) {
  if (auto *constant = dyn_cast<ConstantSDNode>(value)) {
    out << constant->getAPIntValue();
    return;
  }
  auto isValue = [](EVT type) { return type != MVT::Other && type != MVT::Glue; };
  bool hasSeveral = !isRoot && count_if(value->values(), isValue) > 1;
  bool isSeen = hasSeveral && !seen.insert(value.getNode()).second;
  if (hasSeveral)
    out << "result " << value.getResNo() << (isSeen ? " of the same " : " of ");
  out << value->getOperationName(&dag);
  if (auto *access = dyn_cast<LSBaseSDNode>(value); access && !isSeen)
    printAccess(out, *access);
  if (value.getValueType() != MVT::Other)
    out << ':' << value.getValueType().getEVTString();
  auto isShown = [](SDValue operand) {
    bool isChain = operand.getValueType() == MVT::Other && operand->getNumOperands() > 0;
    return !isChain && operand.getOpcode() != ISD::EntryToken && !operand.isUndef();
  };
  SmallVector<SDValue> operands;
  for (SDValue operand : value->ops())
    if (isShown(operand))
      operands.push_back(operand);
  if (depth == 0 || isSeen || operands.empty() || value.getOpcode() == ISD::CopyFromReg)
    return;
  // An intrinsic is named already, by its first operand.
  bool isIntrinsic = intrinsicOf(*value.getNode());
  out << '(';
  interleaveComma(drop_begin(operands, isIntrinsic), out,
                  [&](SDValue operand) { printNode(out, operand, dag, depth - 1, seen); });
  out << ')';
}

// The opcode must be one that the target has, or LLVM reads past the end of its names.
extern "C" void matchjit_dag_name_opcode(const Call *call, uint32_t opcode, TextSink sink) {
  send(sink, [&](raw_ostream &out) { out << opcodeName(call->dag(), opcode); });
}

extern "C" void matchjit_dag_describe(const Call *call, Topic topic, TextSink sink) {
  const SelectionDAG &dag = call->dag();
  send(sink, [&](raw_ostream &out) {
    describe(out, dag.getMachineFunction(), topic);
    if (SmallPtrSet<SDNode *, 4> seen; topic == Topic::Root)
      printNode(out, {call->root, 0}, dag, 2, seen, true);
    else if (topic == Topic::Names)
      listOwnNames(out, dag);
    else if (topic == Topic::Intrinsic && intrinsicOf(*call->root))
      out << intrinsicOf(*call->root);
  });
}

} // namespace matchjit::dag
