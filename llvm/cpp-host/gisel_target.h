// The `Target` trait over the code that TableGen generated for a selector or a combiner.
#pragma once

#include "direct.h"
#include "gisel_ir.h"

#include "llvm/IR/Constants.h"
#include "llvm/Support/CodeGenCoverage.h"

namespace matchjit::gisel {

// Puts what a rule has recorded where target code looks for it.
inline const GIMatchTableExecutor::MatcherState &publish(const Call &call,
                                                         const Recorded &recorded) {
  auto &state = *call.state;
  static_assert(sizeof state.RecordedOperands == std::size(Recorded{}.named) * sizeof(void *));
  state.MIs.resize_for_overwrite(recorded.instCount);
  for (size_t slot = 1; slot < recorded.instCount; ++slot)
    state.MIs[slot] = recorded.insts[slot];
  for (size_t slot = 0; slot < std::size(recorded.named); ++slot)
    if (auto [inst, index] = recorded.named[slot]; inst)
      state.RecordedOperands[slot] = &inst->getOperand(index);
  return state;
}

LLVM_ATTRIBUTE_NOINLINE inline void finishAll(const Call &call,
                                              const GIMatchTableExecutor::NewMIVector &outs) {
  for (MachineInstr *out : outs)
    finish(call, *out, call.rootFlags);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool runCustomAction(const Call &call, uint32_t id) {
  GIMatchTableExecutor::NewMIVector outs;
  if (LLVM_LIKELY(!call.executor->runCustomAction(id, *call.state, outs)))
    return false;
  finishAll(call, outs);
  return true;
}

inline bool hasFeatures(const Call &call, uint32_t set, const uint64_t *features) {
  const uint64_t *wanted = call.info->FeatureBitsets + size_t(set) * call.featureWords;
  for (uint32_t word = 0; word < call.featureWords; ++word)
    if (wanted[word] & ~features[word])
      return false;
  return true;
}

extern "C" {

Slice<Type> matchjit_gisel_types(const Call *call) {
  ArrayRef<LLT> types = typesOf(*call);
  static_assert(sizeof(LLT) == sizeof(Type));
  return {reinterpret_cast<const Type *>(types.data()), types.size()};
}

bool matchjit_gisel_has_features(const Call *call, uint32_t set) {
  return hasFeatures(*call, set, call->features);
}

bool matchjit_gisel_has_feature(const Call *call, uint32_t feature) {
  return call->function().getSubtarget().hasFeature(feature);
}

bool matchjit_gisel_simple_predicate(const Call *call, uint32_t id) {
  return call->executor->testSimplePredicate(id);
}

bool matchjit_gisel_imm_predicate(const Call *call, uint32_t id, int64_t value) {
  return call->executor->testImmPredicate_I64(id, value);
}

bool matchjit_gisel_wide_imm_predicate(const Call *call, uint32_t id, MachineInstr *inst) {
  return call->executor->testImmPredicate_APInt(id, inst->getOperand(1).getCImm()->getValue());
}

bool matchjit_gisel_float_imm_predicate(const Call *call, uint32_t id, MachineInstr *inst) {
  return call->executor->testImmPredicate_APFloat(id,
                                                  inst->getOperand(1).getFPImm()->getValueAPF());
}

bool matchjit_gisel_operand_predicate(const Call *call, uint32_t id, MachineInstr *inst,
                                      uint32_t index, const Recorded *recorded) {
  return release::operandPredicate(*call->executor, id, inst->getOperand(index),
                                   publish(*call, *recorded));
}

bool matchjit_gisel_inst_predicate(const Call *call, uint32_t id, MachineInstr *inst,
                                   const Recorded *recorded) {
  return call->executor->testMIPredicate_MI(id, *inst, publish(*call, *recorded));
}

bool matchjit_gisel_complex_pattern(const Call *call, uint32_t id, MachineInstr *inst,
                                    uint32_t index, uint32_t slot) {
  MachineOperand *operand = &inst->getOperand(index);
  auto match = [=](MachineOperand *of) {
    return (call->target->*call->info->ComplexPredicates[id])(*of);
  };
  return call->renderers.keep(slot, call->state, operand, match);
}

bool matchjit_gisel_custom_action(const Call *call, uint32_t id, const Recorded *recorded) {
  publish(*call, *recorded);
  return runCustomAction(*call, id);
}

// A negative `part` asks for all parts.
bool matchjit_gisel_render(const Call *call, MachineInstr *out, uint32_t slot, int32_t part) {
  ArrayRef parts = call->renderers.parts(slot, *call->state);
  if (part >= int32_t(parts.size()))
    return false;
  MachineInstrBuilder builder = call->extend(out);
  for (const auto &render : part < 0 ? parts : parts.slice(part, 1))
    render(builder);
  return true;
}

// A negative `operand` asks for the whole instruction.
void matchjit_gisel_render_custom(const Call *call, MachineInstr *out, uint32_t id,
                                  MachineInstr *from, int32_t operand) {
  MachineInstrBuilder builder = call->extend(out);
  (call->target->*call->info->CustomRenderers[id])(builder, *from, operand);
}

void matchjit_gisel_cover(const Call *call, uint32_t rule) {
  if (call->coverage)
    call->coverage->setCovered(rule);
}

} // extern "C"
} // namespace matchjit::gisel
