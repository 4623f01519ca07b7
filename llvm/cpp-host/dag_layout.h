// Where LLVM's DAG keeps its fields.
#pragma once

#include "dag.h"

namespace matchjit::dag {

extern "C" Layout matchjit_dag_layout() {
  Layout layout = {};
  layout.nodes.tag = Handles::Tag::Addresses;
  layout.opcode = MATCHJIT_FIELD(SDNode, NodeType);
  layout.operands = {MATCHJIT_FIELD(SDNode, OperandList), MATCHJIT_FIELD(SDNode, NumOperands),
                     sizeof(SDUse)};
  layout.operandNode = MATCHJIT_FIELD(SDUse, Val.Node);
  layout.operandResult = MATCHJIT_FIELD(SDUse, Val.ResNo);
  layout.results = {MATCHJIT_FIELD(SDNode, ValueList), MATCHJIT_FIELD(SDNode, NumValues),
                    sizeof(EVT)};
  layout.resultType = MATCHJIT_FIELD(EVT, V.SimpleTy);
  layout.resultsExist = true;
  return layout;
}

extern "C" void matchjit_dag_link_types(ValueType *chain, ValueType *glue) {
  *chain = MVT::Other;
  *glue = MVT::Glue;
}

} // namespace matchjit::dag
