// The functions that stand in for LLVM's GlobalISel executors.

#include "gisel_direct.h"
#include "gisel_layout.h"
#include "gisel_watch.h"
#include "gisel_words.h"

namespace matchjit::gisel {

extern "C" const Entries<Call, direct::Frame> matchjit_gisel_entries;

// Most of a combiner's calls end here, before a `Call` has been made.
template <unsigned FeatureWords, class MakeCall, class Stock>
LLVM_ATTRIBUTE_ALWAYS_INLINE bool serve(Hook &hook, const MachineInstr &root, MakeCall makeCall,
                                        Stock stock) {
  if (LLVM_UNLIKELY(!hook.isSetUp())) {
    Call call = makeCall();
    matchjit_gisel_entries.setUp(&hook, &call);
  }
  return hook.measure([&]() __attribute__((always_inline))->Served {
    if (hook.isStock())
      return {Server::Llvm, stock()};
    if (hook.hasNoRules(root.getOpcode()))
      return {hook.server.load(std::memory_order_relaxed), false};
    Call call = makeCall();
    const Code *code = hook.find<FeatureWords>(call.opcode, call.features);
    if (LLVM_UNLIKELY(!code))
      return matchjit_gisel_entries.execute(&hook, &call);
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

using namespace llvm;
using namespace matchjit::gisel;
using Features = const uint64_t *;
using Coverage = CodeGenCoverage *;

// What a hook sees in place of a parameter that it does not have.
[[maybe_unused]] static const uint64_t features[1] = {};
[[maybe_unused]] static const Coverage coverage = nullptr;

#define OPCODE(name, number) MATCHJIT_EXPECT(name, number)

// The compiler that built LLVM drops the arguments that an executor never reads, so each has one
// of four forms. A hook must not touch the stack where its caller put nothing.
#define PARAMETERS_Both , Features features, Coverage coverage
#define PARAMETERS_Features , Features features
#define PARAMETERS_Coverage , Coverage coverage
#define PARAMETERS_Neither
#define ARGUMENTS_Both , features, coverage
#define ARGUMENTS_Features , features
#define ARGUMENTS_Coverage , coverage
#define ARGUMENTS_Neither

#define PARAMETERS(form)                                                                           \
  const GIMatchTableExecutor *executor, TargetExecutor *target,                                    \
      GIMatchTableExecutor::MatcherState *state, const ExecInfo *info, MachineIRBuilder *builder,  \
      const uint8_t *table, const TargetInstrInfo *tii, MachineRegisterInfo *mri,                  \
      const TargetRegisterInfo *tri, const RegisterBankInfo *rbi PARAMETERS_##form

// The relinker sends the executor's call to `matchjit_hook_ID`, and names the executor itself
// `matchjit_stock_ID`.
#define HOOK(id, name, identity, size, isCombiner, featureBits, form)                              \
  extern "C" bool matchjit_stock_##id(PARAMETERS(form));                                           \
  extern "C" bool matchjit_hook_##id(PARAMETERS(form)) {                                           \
    static matchjit::Code codes[TargetOpcode::GENERIC_OP_END + 1];                                 \
    static matchjit::Hook hook(codes, name, identity, size);                                       \
    auto stock = [](const Call &call) {                                                            \
      [[maybe_unused]] Features features = call.features;                                          \
      [[maybe_unused]] Coverage coverage = call.coverage;                                          \
      return matchjit_stock_##id(call.executor, call.target, call.state, call.info, call.builder,  \
                                 call.table, call.tii, call.mri, call.tri,                         \
                                 call.rbi ARGUMENTS_##form);                                       \
    };                                                                                             \
    constexpr unsigned words = (featureBits + 63) / 64;                                            \
    MachineInstr *root = state->MIs[0];                                                            \
    auto makeCall = [&]() __attribute__((always_inline))->Call {                                   \
      return {&hook, root, root->getOpcode(), root->getFlags(), words, features, table,            \
              mri, stock, isCombiner, executor, target, state, info, builder, tii, tri, rbi,       \
              coverage, {}};                                                                       \
    };                                                                                             \
    return serve<words>(hook, *root, makeCall, [&]() __attribute__((always_inline)) {              \
      return matchjit_stock_##id(executor, target, state, info, builder, table, tii, mri, tri,     \
                                 rbi ARGUMENTS_##form);                                            \
    });                                                                                            \
  }

#include "gisel.inc"
