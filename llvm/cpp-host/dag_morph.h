// Turns a root into a machine node. LLVM's routine serves any node: it builds a generic key to look
// for an equal node, builds one more for each node that it compares, and asks the target about
// divergence. This has the usual case inline, and leaves every other to LLVM.
#pragma once

#include "dag.h"

namespace matchjit::dag {

// Beyond this many operands, LLVM deletes the unused ones in the order of their addresses.
constexpr unsigned maxPlainOperands = 16;

// The bucket of the DAG's hash table in which a node belongs, or null if it may have a twin there.
LLVM_ATTRIBUTE_ALWAYS_INLINE void **vacantBucket(SelectionDAG &dag, int32_t opcode, SDVTList types,
                                                 ArrayRef<SDValue> operands) {
  // The key is the opcode, the list of types, and each operand's node and result.
  unsigned key[3 * (1 + maxPlainOperands)], *end = key + 3;
  key[0] = opcode;
  std::memcpy(key + 1, &types.VTs, sizeof types.VTs);
  for (const SDValue &operand : operands) {
    std::memcpy(end, &operand.Node, sizeof operand.Node);
    end[2] = operand.ResNo;
    end += 3;
  }
  unsigned hash = FoldingSetNodeIDRef(key, end - key).ComputeHash();
  void **bucket = dag.CSEMap.Buckets + (hash & (dag.CSEMap.NumBuckets - 1));
  // A chain ends with the address of its bucket, plus 1.
  for (void *link = *bucket; link && !(uintptr_t(link) & 1);) {
    auto *other = static_cast<SDNode *>(static_cast<FoldingSetNode *>(link));
    if (other->NodeType == opcode && other->ValueList == types.VTs && equal(other->ops(), operands))
      return nullptr;
    link = other->getNextInBucket();
  }
  return bucket;
}

// Gives a node other operands, and deletes the old ones that this leaves unused.
LLVM_ATTRIBUTE_ALWAYS_INLINE void replaceOperands(SelectionDAG &dag, SDNode &node,
                                                  ArrayRef<SDValue> operands) {
  SDNode *orphans[maxPlainOperands], **end = orphans;
  for (SDUse &use : MutableArrayRef(node.OperandList, node.NumOperands)) {
    use.removeFromList();
    if (use.getNode()->use_empty())
      *end++ = use.getNode();
  }
  auto capacity = ArrayRecycler<SDUse>::Capacity::get(operands.size());
  dag.removeOperands(&node);
  SDUse *use = node.OperandList = dag.OperandRecycler.allocate(capacity, dag.OperandAllocator);
  node.NumOperands = operands.size();
  for (const SDValue &operand : operands) {
    use->setUser(&node);
    use++->setInitial(operand);
  }
  SmallVector<SDNode *, maxPlainOperands> dead;
  for (SDNode *orphan : ArrayRef(orphans, end))
    if (orphan->use_empty())
      dead.push_back(orphan);
  if (!dead.empty())
    dag.RemoveDeadNodes(dead);
}

// The position of a list's chain or glue, which come last in that order, or -1.
struct LinkResults {
  int chain, glue;

  explicit LinkResults(const SDNode &node) {
    int last = node.NumValues - 1;
    glue = node.ValueList[last].V == MVT::Glue ? last-- : -1;
    chain = last >= 0 && node.ValueList[last].V == MVT::Other ? last : -1;
  }
};

// The result may be a node that existed already, in which case the root is gone.
LLVM_ATTRIBUTE_ALWAYS_INLINE SDNode *morph(const Call &call, SDNode &root, unsigned opcode,
                                           SDVTList types, ArrayRef<SDValue> operands,
                                           unsigned flags) {
  SelectionDAG &dag = call.dag();
  // Only a target with a uniformity analysis has divergent nodes.
  bool isPlain = !dag.UA && std::max<size_t>(root.NumOperands, operands.size()) <= maxPlainOperands;
  // A node that makes glue is never shared.
  bool isShared = types.VTs[types.NumVTs - 1].V != MVT::Glue;
  void **bucket = nullptr;
  if (LLVM_UNLIKELY(!isPlain ||
                    (isShared && !(bucket = vacantBucket(dag, ~opcode, types, operands)))))
    return call.selector->MorphNode(&root, opcode, types, operands, flags);

  LinkResults old(root);
  bool wasShared = dag.RemoveNodeFromCSEMaps(&root);
  root.NodeType = ~opcode, root.ValueList = types.VTs, root.NumValues = types.NumVTs;
  // The memory operands lie where the root's old class had its own fields.
  static_cast<MachineSDNode &>(root).clearMemRefs();
  replaceOperands(dag, root, operands);
  if (bucket && wasShared)
    dag.CSEMap.InsertNode(&root, bucket);
  root.setNodeId(-1);

  int last = types.NumVTs - 1;
  auto moveUses = [&](int from, int to) {
    if (from >= 0 && from != to)
      call.selector->ReplaceUses({&root, unsigned(from)}, {&root, unsigned(to)});
  };
  if (flags & SelectionDAGISel::OPFL_GlueOutput)
    moveUses(old.glue, last--);
  if (flags & SelectionDAGISel::OPFL_Chain)
    moveUses(old.chain, last);
  // Selection runs bottom-up, so a user is seldom still to be selected.
  for (const SDUse *use = root.UseList; use; use = use->getNext())
    if (LLVM_UNLIKELY(use->User->getNodeId() > 0)) {
      SelectionDAGISel::EnforceNodeIdInvariant(&root);
      break;
    }
  return &root;
}

} // namespace matchjit::dag
