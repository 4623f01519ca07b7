// Serves one call of a GlobalISel executor, from a linker hook or from the CMake package.
#pragma once

#include "gisel_direct.h"
#include "gisel_layout.h"
#include "gisel_text.h"
#include "gisel_watch.h"

namespace matchjit::gisel {

// Runs the table for an opcode that has rules.
LLVM_ATTRIBUTE_ALWAYS_INLINE Served match(const TableHook &hook, const Call &call) {
  const Code *code = hook.find(call.opcode, call.features, call.featureWords);
  if (LLVM_UNLIKELY(!code)) {
    Served served = matchjit_gisel_entries.execute(&call);
    return served.isDeclined ? Served{ServedBy::Llvm, call.stock(&call), false, 0} : served;
  }
  Runner<Call, direct::Frame, matchjit_gisel_entries> runner;
  direct::beginMatch(runner.frame.state, call);
  return runner.run(*code, call, call.mri);
}

// Serves any call, also a table's first and one that is counted. `makeCall` is lazy, since most of a
// combiner's calls return before a `Call` is needed.
template <class MakeCall, class Stock>
LLVM_ATTRIBUTE_ALWAYS_INLINE bool serve(TableHook &hook, const MachineInstr &root,
                                        MakeCall makeCall, Stock stock, Enter enter = nullptr) {
  if (LLVM_UNLIKELY(!hook.isSetUp())) {
    auto call = makeCall();
    matchjit_gisel_entries.setUp(&call);
    hook.finishSetUp();
    if (enter && matchjit_gisel_probe)
      matchjit_gisel_probe(call, enter);
  }
  return hook.measure([&]() __attribute__((always_inline))->Served {
    if (hook.leavesAllToLlvm())
      return {ServedBy::Llvm, stock(), false, 0};
    if (hook.hasNoRules(root.getOpcode()))
      return {ServedBy(hook.servedBy.load(std::memory_order_relaxed)), false, false, 0};
    return match(hook, makeCall());
  });
}

// Checks that the executor's arguments are in the expected order. This runs once, before they are
// used.
extern "C" bool matchjit_gisel_arguments_agree(const Call *call) {
  MachineFunction &function = *call->root->getMF();
  const TargetSubtargetInfo &subtarget = function.getSubtarget();
  return call->mri == &function.getRegInfo() && call->tii == subtarget.getInstrInfo() &&
         call->tri == subtarget.getRegisterInfo() && call->rbi == subtarget.getRegBankInfo() &&
         call->table == call->executor->getMatchTable();
}

} // namespace matchjit::gisel
