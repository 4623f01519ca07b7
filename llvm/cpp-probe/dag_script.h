// Plays a SelectionDAG target: answers its hooks from the input, and logs all that has an effect.
#pragma once

#include "dag_input.h"

namespace matchjit::probe {

// One serves all inputs, since LLVM's executor keeps an index of the table in it.
class Script final : public SelectionDAGISel {
  // How many results each complex pattern has.
  std::vector<uint32_t> resultCounts;
  const GraphSpec *input = nullptr;
  raw_ostream *log = nullptr;
  std::optional<NodeBuilder> builder;
  // A deleted node becomes null, since its address is used again.
  std::vector<SDNode *> nodes;
  unsigned replacements = 0;

  struct Deletions final : SelectionDAG::DAGUpdateListener {
    std::vector<SDNode *> &nodes;

    Deletions(SelectionDAG &dag, std::vector<SDNode *> &nodes)
        : DAGUpdateListener(dag), nodes(nodes) {}

    void NodeDeleted(SDNode *node, SDNode *with) override {
      std::replace(nodes.begin(), nodes.end(), node, with);
      // A rule may replace fewer results than the input's root has. No use may be left dangling.
      while (!with && node->UseList)
        node->UseList->set(DAG.getEntryNode());
    }
  };

  int64_t position(const SDNode *node) const {
    auto found = find(nodes, node);
    return !node || found == nodes.end() ? -1 : found - nodes.begin();
  }

  std::string name(SDValue value) const {
    return 'n' + std::to_string(position(value.getNode())) + '.' + std::to_string(value.getResNo());
  }

  // Puts an equal node in the place of `old`, as X86's patterns do when they rewrite an address.
  SDNode *replace(SDNode *old) {
    int64_t index = position(old);
    if (index < 0 || ++replacements > 4)
      return old;
    SmallVector<SDValue, 4> operands(old->ops());
    SDNode *twin = builder->build(input->nodes[index], operands);
    if (twin == old)
      return old;
    twin->setNodeId(old->getNodeId());
    CurDAG->ReplaceAllUsesWith(old, twin);
    for (auto *listener = CurDAG->UpdateListeners; listener; listener = listener->Next)
      listener->NodeDeleted(old, twin);
    return twin;
  }

  void Select(SDNode *) override {}

  bool IsProfitableToFold(SDValue value, SDNode *user, SDNode *root) const override {
    int64_t index = position(value.getNode());
    return index >= 0 && !input->nodes[index].isPinned &&
           SelectionDAGISel::IsProfitableToFold(value, user, root) && value->isOperandOf(user);
  }

  bool CheckPatternPredicate(unsigned id) const override {
    return input->answers.accepts({Hook::Simple, id, 0, 0});
  }

  bool ask(Hook hook, unsigned id, SDValue value, ArrayRef<SDValue> operands = {}) const {
    std::string seen;
    if (input->answers.noise)
      for (SDValue each : concat<const SDValue>(ArrayRef(value), operands))
        seen += name(each);
    return input->answers.accepts({hook, id, position(value.getNode()), 0}, seen);
  }

#if LLVM_VERSION_MAJOR >= 21
  bool CheckNodePredicate(SDValue value, unsigned id) const override {
    return ask(Hook::Node, id, value);
  }

  bool CheckNodePredicateWithOperands(SDValue value, unsigned id,
                                      ArrayRef<SDValue> operands) const override {
    return ask(Hook::Operands, id, value, operands);
  }
#else
  bool CheckNodePredicate(SDNode *node, unsigned id) const override {
    return ask(Hook::Node, id, {node, 0});
  }

  bool CheckNodePredicateWithOperands(SDNode *node, unsigned id,
                                      const SmallVectorImpl<SDValue> &operands) const override {
    return ask(Hook::Operands, id, {node, 0}, operands);
  }
#endif

  bool ComplexPatternFuncMutatesDAG() const override { return input->replacesNodes; }

  bool CheckComplexPattern(SDNode *root, SDNode *parent, SDValue value, unsigned id,
                           SmallVectorImpl<std::pair<SDValue, SDNode *>> &results) override {
    *log << "pattern " << id << " on " << name(value) << " of n" << position(parent) << " under n"
         << position(root) << '\n';
    bool isAccepted = ask(Hook::Pattern, id, value);
    // The generated code makes room for the results first, even if the pattern then fails.
    size_t first = results.size();
    results.resize(first + resultCounts[id]);
    if (input->replacesNodes && isAccepted)
      replace(id % 2 ? root : value.getNode());
    if (isAccepted)
      for (unsigned part = 0; part < resultCounts[id]; ++part)
        results[first + part].first = marker(id * 100 + part, value);
    return isAccepted;
  }

  SDValue RunSDNodeXForm(SDValue value, unsigned id) override {
    *log << "transform " << id << " of " << name(value) << '\n';
    return marker(id, value);
  }

  // A constant that shows which hook made it, and from what.
  SDValue marker(unsigned number, SDValue from) {
    int64_t value = number * 1000 + std::max<int64_t>(position(from.getNode()), 0);
    return CurDAG->getTargetConstant(value, SDLoc(), MVT::i32);
  }

public:
  Script(const SelectionDAGISel &real, std::vector<uint32_t> resultCounts)
      : SelectionDAGISel(real.TM, CodeGenOptLevel::Default), resultCounts(std::move(resultCounts)) {
    MF = real.MF, RegInfo = real.RegInfo, CurDAG = real.CurDAG, TII = real.TII, TLI = real.TLI;
  }

  // Builds the input in place of the DAG's nodes, and gives each root to `select`.
  void run(const GraphSpec &spec, raw_ostream &out, function_ref<void(SDNode *)> select) {
    input = &spec, log = &out, replacements = 0;
    CurDAG->UpdateListeners = nullptr;
    CurDAG->clear();
    builder.emplace(*CurDAG, spec.hasLines);
    nodes.clear();
    for (const NodeSpec &node : spec.nodes) {
      SmallVector<SDValue, 8> operands;
      for (auto [index, result] : node.operands)
        operands.emplace_back(nodes[index], std::min(result, nodes[index]->getNumValues() - 1));
      nodes.push_back(builder->build(node, operands));
    }
    // LLVM would delete the entry token along with its last user.
    builder->build({std::nullopt, {std::nullopt}}, CurDAG->getEntryNode());
    Deletions deletions(*CurDAG, nodes);
    for (uint32_t root : spec.roots)
      if (nodes[root] && !nodes[root]->isMachineOpcode())
        select(nodes[root]);
  }
};

} // namespace matchjit::probe
