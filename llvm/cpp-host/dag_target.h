// The `Target` trait over the code that TableGen generated for a SelectionDAG selector.
#pragma once

#include "dag.h"

#include "llvm/Support/Debug.h"

#include <optional>

namespace matchjit::dag {

// The run-time library reads the results of a complex pattern where LLVM has put them.
using Result = std::pair<SDValue, SDNode *>;
static_assert(sizeof(Result) == sizeof(PatternResult) &&
              offsetof(Result, first.ResNo) == offsetof(PatternResult, result));

// X86 rewrites addresses while matching them, which can CSE a recorded node into an identical one.
template <class Replace> struct ReplacementListener final : SelectionDAG::DAGUpdateListener {
  Replace replace;

  ReplacementListener(SelectionDAG &dag, Replace replace)
      : DAGUpdateListener(dag), replace(replace) {}

  void NodeDeleted(SDNode *old, SDNode *with) override {
    if (with && !with->isMachineOpcode())
      replace(old, with);
  }
};

using PatternResults = SmallVector<Result, 8>;

template <class Replace>
inline bool tryPattern(const Call &call, uint32_t id, Value value, SDNode *root, SDNode *parent,
                       PatternResults &results, Replace replace) {
  std::optional<ReplacementListener<Replace>> listener;
  if (call.selector->ComplexPatternFuncMutatesDAG())
    listener.emplace(call.dag(), replace);
  return call.selector->CheckComplexPattern(root, parent, value, id, results);
}

extern "C" {

bool matchjit_dag_pattern_predicate(const Call *call, uint32_t id) {
  return call->selector->CheckPatternPredicate(id);
}

bool matchjit_dag_has_feature(const Call *call, uint32_t feature) {
  return call->dag().getSubtarget().hasFeature(feature);
}

bool matchjit_dag_predicate(const Call *call, uint32_t id, Value value) {
  return release::nodePredicate(*call->selector, value, id);
}

bool matchjit_dag_operands_predicate(const Call *call, uint32_t id, Value value,
                                     Slice<Value> operands) {
  return release::nodePredicate(*call->selector, value, id, asOperands(operands));
}

bool matchjit_dag_complex_pattern(const Call *call, uint32_t id, Value value, SDNode *root,
                                  SDNode *parent, Found *found) {
  PatternResults results;
  auto replace = [found](SDNode *old, SDNode *with) { matchjit_dag_replaced(found, old, with); };
  if (!tryPattern(*call, id, value, root, parent, results, replace))
    return false;
  matchjit_dag_found(found, {reinterpret_cast<PatternResult *>(results.data()), results.size()});
  return true;
}

Value matchjit_dag_transform(const Call *call, uint32_t id, Value value) {
  return Value::of(call->selector->RunSDNodeXForm(value, id));
}

// LLVM's coverage scripts read these two lines.
void matchjit_dag_cover(const Call *call, uint32_t pattern) {
  dbgs() << "COVERED: " << call->selector->getPatternForIndex(pattern)
         << "\nINCLUDED: " << call->selector->getIncludePathForIndex(pattern) << '\n';
}

void matchjit_dag_stock(const Call *call) {
  call->selector->SelectCodeCommon(call->root, call->table, call->tableSize);
}

} // extern "C"
} // namespace matchjit::dag
