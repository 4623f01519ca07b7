// Prints all that a match can change in a DAG. The order of nodes and of uses is part of that,
// since it decides the schedule.
#pragma once

#include "dag.h"

#include "llvm/ADT/StringExtras.h"

namespace matchjit::probe {
using namespace llvm;

inline void printHead(raw_ostream &out, const SDNode &node, const TargetInstrInfo &tii) {
  if (node.isMachineOpcode())
    out << tii.getName(node.getMachineOpcode());
  else
    out << '#' << node.getOpcode();
  for (EVT type : node.values())
    out << ':' << unsigned(type.V.SimpleTy);
  if (auto *constant = dyn_cast<ConstantSDNode>(&node))
    out << ' ' << constant->getAPIntValue();
  else if (auto *constant = dyn_cast<ConstantFPSDNode>(&node))
    out << " float " << int64_t(constant->getValueAPF().convertToDouble());
  else if (auto *reg = dyn_cast<RegisterSDNode>(&node))
    out << " register " << reg->getReg().id();
  else if (auto *machine = dyn_cast<MachineSDNode>(&node))
    for (const MachineMemOperand *access : machine->memoperands())
      out << " access " << access->getOffset();
  out << " order " << node.getIROrder() << " id " << node.getNodeId();
  if (node.getFlags().hasNoFPExcept())
    out << " nofpexcept";
  if (node.getDebugLoc())
    out << " line " << node.getDebugLoc().getLine();
  if (node.isDivergent())
    out << " divergent";
}

// Whether LLVM's own look-up finds a machine node, as it must when a later node is equal to it.
inline bool isFound(SelectionDAG &dag, SDNode &node) {
  SmallVector<SDValue, 8> operands(node.ops());
  return dag.doesNodeExist(node.getOpcode(), node.getVTList(), operands);
}

inline void print(raw_ostream &out, SelectionDAG &dag, const TargetInstrInfo &tii) {
  // A node that has been deleted gets the line 0.
  SmallDenseMap<const SDNode *, unsigned, 64> lines;
  for (const SDNode &node : dag.allnodes())
    lines.try_emplace(&node, lines.size() + 1);
  for (SDNode &node : dag.allnodes()) {
    printHead(out << 't' << lines.lookup(&node) << ": ", node, tii);
    for (const SDUse &operand : node.ops())
      out << " t" << lines.lookup(operand.getNode()) << '.' << operand.getResNo();
    if (node.isMachineOpcode() && isFound(dag, node))
      out << " shared";
    if (size_t count = dag.GetDbgValues(&node).size())
      out << " debug values " << count;
    out << " used by";
    for (SDUse *use = node.UseList; use; use = use->getNext())
      out << " t" << lines.lookup(use->getUser());
    out << '\n';
  }
}

} // namespace matchjit::probe
