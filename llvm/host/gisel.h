// One call of a GlobalISel executor. Mirrors `llvm/runtime/src/gisel/ffi.rs`.
#pragma once

#include "layout.h"

#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutor.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/RegisterBankInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace matchjit::gisel {
using namespace llvm;

// Stands for the target's own selector or combiner class. Member pointers carry their own
// adjustment, so the real class is not needed to call through them.
struct TargetExecutor {};
using ComplexPattern =
    GIMatchTableExecutor::ComplexRendererFns (TargetExecutor::*)(MachineOperand &) const;
using CustomRenderer = void (TargetExecutor::*)(MachineInstrBuilder &, const MachineInstr &,
                                                int) const;
// A feature set is an array of words, whose length differs between targets.
using ExecInfo = GIMatchTableExecutor::ExecInfoTy<uint64_t, ComplexPattern, CustomRenderer>;

struct Call {
  // The run-time library reads these.
  MachineInstr *root;
  uint32_t opcode;
  uint32_t rootFlags;
  uint32_t featureWords;
  const uint64_t *features;
  const uint8_t *table;
  MachineRegisterInfo *mri;
  bool (*stock)(const Call &);
  bool isCombiner;

  const GIMatchTableExecutor *executor;
  TargetExecutor *target;
  GIMatchTableExecutor::MatcherState *state;
  const ExecInfo *info;
  MachineIRBuilder *builder;
  const TargetInstrInfo *tii;
  const TargetRegisterInfo *tri;
  const RegisterBankInfo *rbi;
  CodeGenCoverage *coverage;

  MachineFunction &function() const { return *mri->MF; }
  GISelChangeObserver *observer() const { return builder->getObserver(); }
  MachineInstrBuilder extend(MachineInstr *out) const { return {function(), out}; }
};

// Gives the outputs the flags that the root had on entry.
void finish(const Call &call, ArrayRef<MachineInstr *> outs, uint32_t rootFlags);

} // namespace matchjit::gisel
