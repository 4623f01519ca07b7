// One call of a GlobalISel executor.
#pragma once

#include "abi_gisel.h"
#include "hook.h"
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

// The results of complex patterns. Each is constructed in place, so it is neither copied nor moved,
// and a pattern that fails costs nothing.
class Renderers {
  using Result = GIMatchTableExecutor::ComplexRendererFns;
  static constexpr unsigned inPlace = 8;

  unsigned live = 0;
  union {
    Result results[inPlace];
  };

public:
  Renderers() {}
  ~Renderers() { clear(); }

  LLVM_ATTRIBUTE_ALWAYS_INLINE void clear() {
    if (live)
      destroy();
  }

  // Stores the result of `match`, and returns whether it matched. Slots from `inPlace` up are
  // stored in LLVM's `MatcherState`.
  template <class Match>
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool keep(unsigned slot, GIMatchTableExecutor::MatcherState *state,
                                         MachineOperand *operand, Match match) {
    if (LLVM_UNLIKELY(slot >= inPlace || live >> slot & 1))
      return keepInUse(slot, state, operand, match);
    if (!(new (&results[slot]) Result(match(operand)))->has_value())
      return false;
    live |= 1u << slot;
    return true;
  }

  ArrayRef<Result::value_type::value_type>
  parts(unsigned slot, const GIMatchTableExecutor::MatcherState &state) const {
    if (LLVM_UNLIKELY(slot >= inPlace))
      return state.Renderers[slot];
    return *results[slot];
  }

private:
  LLVM_ATTRIBUTE_NOINLINE void destroy() {
    unsigned rest = std::exchange(live, 0);
    do
      std::destroy_at(&*results[countr_zero(rest)]);
    while (rest &= rest - 1);
  }

  // For a slot that has a result already, or is LLVM's.
  template <class Match>
  LLVM_ATTRIBUTE_NOINLINE bool keepInUse(unsigned slot, GIMatchTableExecutor::MatcherState *state,
                                         MachineOperand *operand, Match match) {
    Result result = match(operand);
    if (!result)
      return false;
    if (slot < inPlace) {
      results[slot] = std::move(result);
      return true;
    }
    if (slot >= state->Renderers.size())
      state->Renderers.resize(slot + 1);
    state->Renderers[slot] = std::move(*result);
    return true;
  }
};

struct Call : Head {
  const GIMatchTableExecutor *executor;
  TargetExecutor *target;
  GIMatchTableExecutor::MatcherState *state;
  const ExecInfo *info;
  MachineIRBuilder *builder;
  const TargetInstrInfo *tii;
  const TargetRegisterInfo *tri;
  const RegisterBankInfo *rbi;
  CodeGenCoverage *coverage;
  mutable Renderers renderers;

  MachineFunction &function() const { return *mri->MF; }
  GISelChangeObserver *observer() const { return builder->getObserver(); }
  MachineInstrBuilder extend(MachineInstr *out) const { return {function(), out}; }
};

// A target's own generic opcodes lie among its instructions.
using Opcodes = ByOpcode<8192>;

inline ArrayRef<LLT> typesOf(const Call &call) {
  // `TypeIDMap` has the last index of each distinct type, so its maximum is the last index of all.
  size_t count = 0;
  for (const auto &entry : call.info->TypeIDMap)
    count = std::max<size_t>(count, entry.second + 1);
  return {call.info->TypeObjects, count};
}

// Calls a table's hook, as its target does.
using Enter = bool (*)(const Call *);
// `llvm/cpp-probe` sets this, to be given each table's first call.
extern "C" [[gnu::visibility("default")]] void (*matchjit_gisel_probe)(const Call &, Enter);

} // namespace matchjit::gisel
