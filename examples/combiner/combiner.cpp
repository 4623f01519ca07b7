// The pass `toy-combiner`, which applies the rules in combines.td. Nothing here knows of matchjit.

#include "llvm/CodeGen/GlobalISel/Combiner.h"
#include "llvm/CodeGen/GlobalISel/CombinerHelper.h"
#include "llvm/CodeGen/GlobalISel/CombinerInfo.h"
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"

#define GET_GICOMBINER_DEPS
#include "ToyGenCombiner.inc"
#undef GET_GICOMBINER_DEPS

using namespace llvm;

namespace {

// The rules are for generic instructions, and so for any target.
using ToySubtarget = TargetSubtargetInfo;

#define GET_GICOMBINER_TYPES
#include "ToyGenCombiner.inc"
#undef GET_GICOMBINER_TYPES

class ToyCombiner : public Combiner {
  // The generated code uses these names.
  ToyCombinerRuleConfig RuleConfig;
  const ToySubtarget &STI;
  mutable CombinerHelper Helper;

#define GET_GICOMBINER_CLASS_MEMBERS
#include "ToyGenCombiner.inc"
#undef GET_GICOMBINER_CLASS_MEMBERS

public:
  ToyCombiner(MachineFunction &function, CombinerInfo &info, const TargetPassConfig &config);

  static const char *getName() { return "toy-combiner"; }
  bool tryCombineAll(MachineInstr &inst) const override;

private:
  // A shift by nothing becomes a copy.
  bool wanted(const MachineInstr &shift) const {
    return isOperandImmEqual(shift.getOperand(2), 0, MRI);
  }

  void rewrite(MachineInstr &shift) const {
    B.buildCopy(shift.getOperand(0).getReg(), shift.getOperand(1).getReg());
    shift.eraseFromParent();
  }
};

#define GET_GICOMBINER_IMPL
#include "ToyGenCombiner.inc"
#undef GET_GICOMBINER_IMPL

ToyCombiner::ToyCombiner(MachineFunction &function, CombinerInfo &info,
                         const TargetPassConfig &config)
    : Combiner(function, info, &config, nullptr, nullptr), STI(function.getSubtarget()),
      Helper(Observer, B, /*IsPreLegalize=*/true),
#define GET_GICOMBINER_CONSTRUCTOR_INITS
#include "ToyGenCombiner.inc"
#undef GET_GICOMBINER_CONSTRUCTOR_INITS
{
}

struct ToyPass : MachineFunctionPass {
  static inline char ID;

  ToyPass() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &usage) const override {
    usage.addRequired<TargetPassConfig>();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(MachineFunction &function) override {
    CombinerInfo info(/*AllowIllegalOps=*/true, /*ShouldLegalizeIllegal=*/false, nullptr,
                      /*OptEnabled=*/true, /*OptSize=*/false, /*MinSize=*/false);
    return ToyCombiner(function, info, getAnalysis<TargetPassConfig>()).combineMachineInstrs();
  }
};

RegisterPass<ToyPass> registration("toy-combiner", "Four small combines");

} // namespace
