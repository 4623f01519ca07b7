// Serves one call of a GlobalISel executor, from a linker hook or from the CMake package.
#pragma once

#include "gisel_direct.h"
#include "gisel_layout.h"
#include "gisel_text.h"
#include "gisel_trials.h"
#include "gisel_watch.h"

namespace matchjit::gisel {

// Returns one more than the offset of the rule that fired, or 0.
LLVM_ATTRIBUTE_ALWAYS_INLINE uint32_t runCode(const TableHook &hook, const Code &code,
                                              const Call &call) {
  Runner<Call, direct::Frame, matchjit_gisel_entries> runner;
  direct::beginMatch(runner.frame.state, call);
  return runner.run(hook, code, call, call.mri);
}

// Serves any call: also a table's first, one that is counted, and one without code at hand.
LLVM_ATTRIBUTE_NOINLINE inline bool serveAny(TableHook &hook, const Opcodes &opcodes,
                                             const Call &call, Enter enter) {
  if (LLVM_UNLIKELY(!hook.isSetUp())) {
    matchjit_gisel_entries.setUp(&call);
    hook.finishSetUp();
    if (enter && matchjit_gisel_probe)
      matchjit_gisel_probe(call, enter);
  }
  return hook.measure([&]() __attribute__((always_inline)) -> Served {
    if (!hook.leavesAllToLlvm()) {
      // This is part of what our engines cost.
      struct Clear {
        Renderers &renderers;
        ~Clear() { renderers.clear(); }
      } clear{call.renderers};
      if (opcodes.hasNoRules(call.opcode))
        return {ServedBy(hook.servedBy.load(std::memory_order_relaxed)), false, false, 0};
      if (const Code *code = hook.find(opcodes, call.opcode, call.features, call.featureWords))
        return servedByCode(runCode(hook, *code, call));
      if (Served served = matchjit_gisel_entries.execute(&call); !served.isDeclined)
        return served;
    }
    return {ServedBy::Llvm, call.stock(&call), false, 0};
  });
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool serve(TableHook &hook, const Opcodes &opcodes, const Call &call,
                                        Enter enter) {
  const Code *code = hook.find(opcodes, call.opcode, call.features, call.featureWords);
  if (LLVM_LIKELY(code && hook.isPlain()))
    return runCode(hook, *code, call);
  return serveAny(hook, opcodes, call, enter);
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
