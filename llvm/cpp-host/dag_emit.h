// The half of the `Ir` trait that changes LLVM's DAG.
#pragma once

#include "dag.h"

namespace matchjit::dag {

using Nodes = SmallVector<SDNode *, 4>;

inline Nodes nodesOf(Slice<Value> values) {
  Nodes nodes;
  for (Value value : values)
    nodes.push_back(value.node);
  return nodes;
}

inline bool canJoinChain(Value matched, const SDNode *root) {
  return matched.node == root || SDValue(matched).hasOneUse();
}

// The chains that enter the matched nodes from outside the match, with token factors flattened.
// Their order becomes the order of the merged chain's operands, and so affects the output.
inline SmallVector<SDValue, 4> outsideChains(const Nodes &matched) {
  SmallPtrSet<const SDNode *, 16> seen(matched.begin(), matched.end());
  SmallVector<SDValue, 8> pending;
  for (SDNode *node : matched)
    pending.push_back(node->getOperand(0));
  SmallVector<SDValue, 4> chains;
  while (!pending.empty()) {
    SDValue chain = pending.pop_back_val();
    bool isOrdering = chain.getValueType() == MVT::Other && chain.getOpcode() != ISD::EntryToken;
    if (!isOrdering || !seen.insert(chain.getNode()).second)
      continue;
    if (chain.getOpcode() == ISD::TokenFactor)
      append_range(pending, reverse(chain->ops()));
    else
      chains.push_back(chain);
  }
  return chains;
}

// Whether one of `chains` depends on a matched node, as far as LLVM's bounded search can tell.
inline bool wouldMakeCycle(const Nodes &matched, ArrayRef<SDValue> chains) {
  constexpr unsigned maxSteps = 8192;
  SmallPtrSet<const SDNode *, 16> seen;
  SmallVector<const SDNode *, 8> frontier;
  for (SDValue chain : chains)
    frontier.push_back(chain.getNode());
  return any_of(matched, [&](SDNode *node) {
    return SDNode::hasPredecessorHelper(node, seen, frontier, maxSteps, /*TopologicalPrune=*/true);
  });
}

// The DAG interns type lists in a hash table. Reusing the root's list often avoids that look-up.
LLVM_ATTRIBUTE_ALWAYS_INLINE SDVTList typeList(const Call &call, const SDNode &root,
                                               Slice<uint32_t> types) {
  if (types.size == 1)
    return call.dag().getVTList(simpleType(types.start[0]));
  if (types.size == 2) {
    MVT first = simpleType(types.start[0]), second = simpleType(types.start[1]);
    if (root.getNumValues() == 2 && root.getValueType(0).V == first &&
        root.getValueType(1).V == second)
      return root.getVTList();
    return call.dag().getVTList(first, second);
  }
  SmallVector<EVT, 4> list;
  for (uint32_t type : types)
    list.push_back(simpleType(type));
  return call.dag().getVTList(list);
}

// Whether a new node could raise a floating-point exception, although no matched node could.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool needsNoFPExcept(const Call &call, const NodeLinks &links,
                                                  const NodeSpec &node) {
  return LLVM_UNLIKELY(call.selector->TII->get(node.opcode).mayRaiseFPException()) &&
         none_of(links.chained, [&](const Value &matched) {
           return call.selector->mayRaiseFPException(matched.node) &&
                  !matched.node->getFlags().hasNoFPExcept();
         });
}

// Sets a new node's `NoFPExcept` flag, and attaches the memory operands that its opcode allows.
LLVM_ATTRIBUTE_ALWAYS_INLINE void decorate(const Call &call, SDNode *made, const NodeSpec &node,
                                           bool cannotRaise) {
  const MCInstrDesc &description = call.selector->TII->get(node.opcode);
  if (cannotRaise) {
    SDNodeFlags flags = made->getFlags();
    flags.setNoFPExcept(true);
    made->setFlags(flags);
  }
  if (!(node.flags & SelectionDAGISel::OPFL_MemRefs))
    return;
  auto isKept = [&](const MachineMemOperand *access) {
    return access && (access->isLoad() ? description.mayLoad()
                                       : !access->isStore() || description.mayStore());
  };
  if (node.accesses.size == 1 && isKept(*node.accesses.start))
    return call.dag().setNodeMemRefs(cast<MachineSDNode>(made), *node.accesses.start);
  SmallVector<MachineMemOperand *, 4> kept(make_filter_range(node.accesses, isKept));
  call.dag().setNodeMemRefs(cast<MachineSDNode>(made), kept);
}

// Keeps `chained` up to date, since morphing deletes the operands that it leaves unused.
struct MorphListener final : SelectionDAG::DAGUpdateListener {
  Nodes &chained;

  MorphListener(SelectionDAG &dag, Nodes &chained) : DAGUpdateListener(dag), chained(chained) {}

  void NodeDeleted(SDNode *node, SDNode *) override {
    DAG.salvageDebugInfo(*node);
    erase(chained, node);
  }
};

// The result may be a node that existed already, in which case the root is gone.
inline SDNode *morph(const Call &call, const NodeLinks &links, const NodeSpec &node,
                     SDVTList types) {
  return call.selector->MorphNode(links.root, node.opcode, types, asOperands(node.operands),
                                  node.flags);
}

// Morphs a root that has other chained nodes folded into it, or whose DAG has debug values.
LLVM_ATTRIBUTE_NOINLINE inline void morphWatched(const Call &call, NodeLinks links, NodeSpec node,
                                                 SDVTList types, bool cannotRaise) {
  Nodes chained = nodesOf(links.chained);
  SDNode *made;
  {
    MorphListener listener(call.dag(), chained);
    made = morph(call, links, node, types);
  }
  decorate(call, made, node, cannotRaise);
  if (all_of(chained, [&](SDNode *matched) { return matched == made; }))
    return;
  SDValue chain = links.chain;
  unsigned glues = node.flags & SelectionDAGISel::OPFL_GlueOutput ? 1 : 0;
  if (node.flags & SelectionDAGISel::OPFL_Chain)
    chain = {made, unsigned(node.types.size) - glues - 1};
  call.selector->UpdateChains(made, chain, chained, /*isMorphNodeTo=*/true);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void morphRoot(const Call &call, const NodeLinks &links,
                                            const NodeSpec &node) {
  bool cannotRaise = needsNoFPExcept(call, links, node);
  SDVTList types = typeList(call, *links.root, node.types);
  bool isAlone = links.chained.size == 0 ||
                 (links.chained.size == 1 && links.chained.start->node == links.root);
  if (LLVM_UNLIKELY(!isAlone || call.dag().hasDebugValues()))
    return morphWatched(call, links, node, types, cannotRaise);
  decorate(call, morph(call, links, node, types), node, cannotRaise);
}

extern "C" {

Value matchjit_sd_immediate(const Call *call, SDNode *root, uint32_t type, int64_t value) {
  return Value::of(release::targetConstant(call->dag(), value, SDLoc(root), simpleType(type)));
}

Value matchjit_sd_to_immediate(const Call *call, SDNode *root, Value from) {
  SDValue value = from;
  if (value.getOpcode() == ISD::Constant)
    value = call->dag().getTargetConstant(*cast<ConstantSDNode>(value)->getConstantIntValue(),
                                          SDLoc(root), value.getValueType());
  else if (value.getOpcode() == ISD::ConstantFP)
    value = call->dag().getTargetConstantFP(*cast<ConstantFPSDNode>(value)->getConstantFPValue(),
                                            SDLoc(root), value.getValueType());
  return Value::of(value);
}

Value matchjit_sd_register(const Call *call, uint32_t type, uint32_t reg) {
  return Value::of(call->dag().getRegister(reg, simpleType(type)));
}

Value matchjit_sd_merge_chains(const Call *call, const NodeLinks *links) {
  for (Value matched : links->chained)
    if (!canJoinChain(matched, links->root))
      return {};
  if (links->chained.size == 1)
    return Value::of(links->chained.start->node->getOperand(0));

  Nodes matched = nodesOf(links->chained);
  auto chains = outsideChains(matched);
  if (chains.empty())
    return Value::of(call->dag().getEntryNode());
  // A token factor would come between the new node and one that it must be glued to.
  auto isGlued = [&](SDValue chain) {
    return release::keepsGlueAdjacent && chain.getNode() == links->glue.node &&
           chain->getValueType(chain->getNumValues() - 1) == MVT::Glue;
  };
  if ((chains.size() > 1 && any_of(chains, isGlued)) || wouldMakeCycle(matched, chains))
    return {};
  if (chains.size() == 1)
    return Value::of(chains[0]);
  return Value::of(call->dag().getNode(ISD::TokenFactor, SDLoc(matched[0]), MVT::Other, chains));
}

SDNode *matchjit_sd_copy_to_reg(const Call *call, const NodeLinks *links, uint32_t reg,
                                Value value) {
  SDValue chain = links->chain.node ? links->chain : call->dag().getEntryNode();
  return call->dag()
      .getCopyToReg(chain, SDLoc(links->root), Register(reg), value, links->glue)
      .getNode();
}

SDNode *matchjit_sd_build(const Call *call, const NodeLinks *links, const NodeSpec *node) {
  SDNode *made = call->dag().getMachineNode(node->opcode, SDLoc(links->root),
                                            typeList(*call, *links->root, node->types),
                                            asOperands(node->operands));
  decorate(*call, made, *node, needsNoFPExcept(*call, *links, *node));
  return made;
}

void matchjit_sd_morph(const Call *call, const NodeLinks *links, const NodeSpec *node) {
  morphRoot(*call, *links, *node);
}

void matchjit_sd_complete(const Call *call, const NodeLinks *links, Slice<Value> results) {
  SDNode *root = links->root;
  for (unsigned index = 0; index < results.size; ++index)
    call->selector->ReplaceUses(SDValue(root, index), results.start[index]);
  Nodes chained = nodesOf(links->chained);
  call->selector->UpdateChains(root, links->chain, chained, /*isMorphNodeTo=*/false);
  SDValue last(root, root->getNumValues() - 1);
  if (links->glue.node && last.getValueType() == MVT::Glue)
    call->selector->ReplaceUses(last, links->glue);
  call->dag().RemoveDeadNode(root);
}

} // extern "C"
} // namespace matchjit::dag
