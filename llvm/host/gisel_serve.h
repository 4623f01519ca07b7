// Serves one call of a GlobalISel executor, however it came here.
#pragma once

#include "gisel_direct.h"
#include "gisel_layout.h"
#include "gisel_watch.h"
#include "gisel_words.h"

namespace matchjit::gisel {

extern "C" const Entries<Call, direct::Frame> matchjit_gisel_entries;

// Most of a combiner's calls end here, before a `Call` has been made.
template <class MakeCall, class Stock>
LLVM_ATTRIBUTE_ALWAYS_INLINE bool serve(Hook &hook, const MachineInstr &root, MakeCall makeCall,
                                        Stock stock) {
  if (LLVM_UNLIKELY(!hook.isSetUp())) {
    auto call = makeCall();
    matchjit_gisel_entries.setUp(&hook, &call);
  }
  return hook.measure([&]() __attribute__((always_inline)) -> Served {
    if (hook.isStock())
      return {Server::Llvm, stock()};
    if (hook.hasNoRules(root.getOpcode()))
      return {hook.server.load(std::memory_order_relaxed), false};
    auto call = makeCall();
    const Code *code = hook.find(call.opcode, call.features, call.featureWords);
    if (LLVM_UNLIKELY(!code)) {
      Served served = matchjit_gisel_entries.execute(&hook, &call);
      return served.isDeclined ? Served{Server::Llvm, call.stock(call)} : served;
    }
    Runner<Call, direct::Frame, matchjit_gisel_entries> runner;
    runner.frame.state.begin(call);
    return {Server::Jit, runner.run(*code, call, call.mri)};
  });
}

// Whether each argument is what its position says. It is asked once, before any is trusted.
extern "C" bool matchjit_gisel_arguments_agree(const Call *call) {
  MachineFunction &function = *call->root->getMF();
  const TargetSubtargetInfo &subtarget = function.getSubtarget();
  return call->mri == &function.getRegInfo() && call->tii == subtarget.getInstrInfo() &&
         call->tri == subtarget.getRegisterInfo() && call->rbi == subtarget.getRegBankInfo() &&
         call->table == call->executor->getMatchTable();
}

} // namespace matchjit::gisel
