// Hashes the nodes that result from a SelectionDAG call.
#pragma once

#include "dag.h"
#include "watch.h"

#include "llvm/CodeGen/FunctionLoweringInfo.h"

namespace matchjit::dag {

// Keeps the root, or what took its place, and the nodes that were made and are still there.
struct Survivors final : SelectionDAG::DAGUpdateListener {
  SmallVector<SDNode *, 8> nodes;

  Survivors(SelectionDAG &dag, SDNode *root) : DAGUpdateListener(dag), nodes{root} {}

  void NodeInserted(SDNode *node) override { nodes.push_back(node); }
  void NodeDeleted(SDNode *node, SDNode *with) override {
    std::replace(nodes.begin(), nodes.end(), node, with);
  }
};

inline void addHead(Digest &digest, const SDNode &node) {
  digest << node.getOpcode() << node.getIROrder();
  for (EVT type : node.values())
    digest << type.V.SimpleTy;
  if (auto *constant = dyn_cast<ConstantSDNode>(&node))
    digest << constant->getAPIntValue();
  else if (auto *reg = dyn_cast<RegisterSDNode>(&node))
    digest << reg->getReg().id();
  else if (auto *slot = dyn_cast<FrameIndexSDNode>(&node))
    digest << slot->getIndex();
}

extern "C" void matchjit_dag_watch(const Call *call, Watcher watcher) {
  std::string instruction = call->root->getOperationName(&call->dag()) + " in bb." +
                            std::to_string(call->selector->FuncInfo->MBB->getNumber());
  Survivors survivors(call->dag(), call->root);
  // LLVM's executor does not come back from a node that it cannot select.
  if (!watcher.serve(watcher.context))
    return;
  Digest digest;
  for (SDNode *node : survivors.nodes) {
    if (!node)
      continue;
    addHead(digest, *node);
    digest << node->getFlags().hasNoFPExcept();
    if (auto *machine = dyn_cast<MachineSDNode>(node))
      digest << machine->memoperands().size();
    for (SDValue operand : node->op_values())
      addHead(digest << operand.getResNo(), *operand.getNode());
  }
  report(watcher, call->dag().getMachineFunction().getFunction(), instruction, digest);
}

} // namespace matchjit::dag
