// The half of the `Ir` trait that reads LLVM's DAG. A negative answer stands for none.
#pragma once

#include "dag.h"

#include "llvm/IR/Module.h"

namespace matchjit::dag {

extern "C" {

uint32_t matchjit_sd_opcode(SDNode *node) { return node->getOpcode(); }
size_t matchjit_sd_operand_count(SDNode *node) { return node->getNumOperands(); }

Value matchjit_sd_operand(SDNode *node, size_t index) {
  return index < node->getNumOperands() ? Value::of(node->getOperand(index)) : Value{};
}

int32_t matchjit_sd_value_type(Value value) {
  if (value.result >= value.node->getNumValues())
    return -1;
  return value.node->getValueType(value.result).V.SimpleTy;
}

uint32_t matchjit_sd_pointer_type(const Call *call) {
  const Module &module = *call->selector->MF->getFunction().getParent();
  return call->selector->TLI->getPointerTy(module.getDataLayout()).SimpleTy;
}

Integer matchjit_sd_integer(SDNode *node) {
  if (auto *constant = dyn_cast<ConstantSDNode>(node))
    if (auto value = constant->getAPIntValue().trySExtValue())
      return {*value, true};
  return {};
}

int32_t matchjit_sd_condition(SDNode *node) {
  auto *condition = dyn_cast<CondCodeSDNode>(node);
  return condition ? int32_t(condition->get()) : -1;
}

int32_t matchjit_sd_named_type(SDNode *node) {
  auto *type = dyn_cast<VTSDNode>(node);
  return type ? int32_t(type->getVT().V.SimpleTy) : -1;
}

bool matchjit_sd_has_mask(const Call *call, SDNode *node, bool isAnd, int64_t mask) {
  if (node->getOpcode() != (isAnd ? ISD::AND : ISD::OR))
    return false;
  auto *constant = dyn_cast<ConstantSDNode>(node->getOperand(1));
  auto agrees = isAnd ? &SelectionDAGISel::CheckAndMask : &SelectionDAGISel::CheckOrMask;
  return constant && (call->selector->*agrees)(node->getOperand(0), constant, mask);
}

bool matchjit_sd_is_splat(SDNode *node, bool ones) {
  return ones ? ISD::isConstantSplatVectorAllOnes(node) : ISD::isConstantSplatVectorAllZeros(node);
}

MachineMemOperand *matchjit_sd_access(SDNode *node) {
  auto *memory = dyn_cast<MemSDNode>(node);
  return memory ? memory->getMemOperand() : nullptr;
}

Value matchjit_sd_deactivation_symbol(SDNode *node) {
  Value last = matchjit_sd_operand(node, size_t(node->getNumOperands()) - 1);
  return release::isDeactivationSymbol(last.node) ? last : Value{};
}

bool matchjit_sd_is_shared(SDNode *node) {
  unsigned values = 0;
  for (const SDUse *use = node->UseList; use && values < 2; use = use->getNext())
    values += use->getValueType() != MVT::Other;
  return values == 2;
}

bool matchjit_sd_can_fold(const Call *call, Value value, SDNode *user, SDNode *root) {
  // Chains are left for `matchjit_sd_merge_chains` to judge.
  return call->selector->IsProfitableToFold(value, user, root) &&
         SelectionDAGISel::IsLegalToFold(value, user, root, call->selector->OptLevel,
                                         /*IgnoreChains=*/true);
}

} // extern "C"
} // namespace matchjit::dag
