// Tries a GlobalISel match with other features or a slightly different input, for `explain`.
#pragma once

#include "gisel_target.h"
#include "subtarget.h"

#include "llvm/CodeGen/GlobalISel/InstructionSelector.h"

#include <unistd.h>

namespace matchjit::gisel {

// Each alteration costs a process, and no pattern looks below so many operands.
constexpr unsigned maxAlteredOperands = 8;

// Swaps two operands of `inst` if it has no `user`, and otherwise removes its other uses.
struct Alteration {
  MachineInstr *inst, *user;
};

inline std::array<MachineOperand *, 2> lastOperands(MachineInstr &inst) {
  unsigned count = inst.getNumExplicitOperands();
  return {&inst.getOperand(count - 2), &inst.getOperand(count - 1)};
}

inline bool canSwap(const Call &call, MachineInstr &inst) {
  // A swap changes the meaning of what is not commutative, so of those only the root is tried.
  bool isWanted = inst.isCommutable() || (&inst == call.root && !call.isCombiner);
  if (!isWanted || inst.getNumExplicitOperands() < inst.getNumExplicitDefs() + 2)
    return false;
  auto [left, right] = lastOperands(inst);
  return left->isReg() && right->isReg() && left->getReg() != right->getReg() &&
         call.mri->getType(left->getReg()) == call.mri->getType(right->getReg());
}

inline void listAlterations(const Call &call, MachineInstr &inst, unsigned depth,
                            SmallVectorImpl<Alteration> &all) {
  if (canSwap(call, inst))
    all.push_back({&inst, nullptr});
  if (depth == 0 || inst.getNumOperands() > maxAlteredOperands)
    return;
  for (MachineOperand &operand : inst.explicit_uses()) {
    if (!operand.isReg() || !operand.getReg().isVirtual())
      continue;
    MachineInstr *def = call.mri->getVRegDef(operand.getReg());
    if (!def || def->isCopy() || def->isPHI() || def->getNumExplicitDefs() != 1)
      continue;
    if (!call.mri->hasOneNonDBGUser(operand.getReg()))
      all.push_back({def, &inst});
    listAlterations(call, *def, depth - 1, all);
  }
}

inline void apply(const Call &call, Alteration alteration) {
  if (!alteration.user) {
    auto [left, right] = lastOperands(*alteration.inst);
    Register first = left->getReg();
    left->setReg(right->getReg());
    return right->setReg(first);
  }
  Register reg = alteration.inst->getOperand(0).getReg();
  Register other = call.mri->cloneVirtualRegister(reg);
  for (MachineOperand &use : make_early_inc_range(call.mri->use_operands(reg)))
    if (use.getParent() != alteration.user)
      use.setReg(other);
}

// TableGen declares a selector's module features, its function features and its matcher's state in
// that order. `selector` is of the class that has made `call`.
inline SmallVector<uint64_t> featuresOf(const GIMatchTableExecutor *selector, const Call &call) {
  uintptr_t state = uintptr_t(selector) + (uintptr_t(call.state) - uintptr_t(call.executor));
  const uint64_t *words = reinterpret_cast<const uint64_t *>(state) - 2 * call.featureWords;
  SmallVector<uint64_t> features;
  for (unsigned word = 0; word < call.featureWords; ++word)
    features.push_back(words[word] | words[call.featureWords + word]);
  return features;
}

extern "C" {

// LLVM's own handling would delete the parent process's output files.
void matchjit_exit_on_fatal_error() {
  remove_fatal_error_handler();
  install_fatal_error_handler([](void *, const char *, bool) { _exit(1); });
}

Altered matchjit_gisel_alter(const Call *call, uint32_t index, bool applies, TextSink sink) {
  SmallVector<Alteration> all;
  listAlterations(*call, *call->root, 2, all);
  if (index >= all.size())
    return Altered::Nothing;
  auto [inst, user] = all[index];
  send(sink, [&, inst = inst, user = user](raw_ostream &out) {
    StringRef name = inst == call->root ? "root" : call->tii->getName(inst->getOpcode());
    out << "the " << name << (user ? " had no other use" : "'s operands were swapped");
  });
  if (applies)
    apply(*call, all[index]);
  return user || inst->isCommutable() ? Altered::Form : Altered::Meaning;
}

// Writes nothing for a combiner, which cannot be made anew, or for a class of another layout.
void matchjit_gisel_try_features(const Call *call, Slice<uint8_t> changes, uint32_t sets,
                                 TextSink sink) {
  MachineFunction &function = call->function();
  if (call->executor != function.getSubtarget().getInstructionSelector() ||
      !equal(featuresOf(call->executor, *call), ArrayRef(call->features, call->featureWords)))
    return;
  send(sink, [&](raw_ostream &out) {
    withFeatures(function, changes, out, [&](const TargetSubtargetInfo &subtarget) {
      InstructionSelector *selector = subtarget.getInstructionSelector();
      selector->MF = &function;
      selector->setupGeneratedPerFunctionState(function);
      SmallVector<uint64_t> features = featuresOf(selector, *call);
      for (uint32_t set = 0; set < sets; ++set)
        out << int(hasFeatures(*call, set, features.data()));
    });
  });
}

} // extern "C"
} // namespace matchjit::gisel
