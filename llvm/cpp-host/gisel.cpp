// The functions that the linker puts in the place of LLVM's GlobalISel executors.

#include "gisel_serve.h"

using namespace llvm;
using namespace matchjit::gisel;
using Features = const uint64_t *;
using Coverage = CodeGenCoverage *;

void (*matchjit::gisel::matchjit_gisel_probe)(const Call &, Enter);

// Defaults for hooks whose form lacks the `features` or `coverage` parameter.
[[maybe_unused]] static const uint64_t features[1] = {};
[[maybe_unused]] static const Coverage coverage = nullptr;

// The compiler that built LLVM drops the arguments that an executor never reads, so each executor
// has one of four signatures. A hook must not touch stack arguments that its caller did not pass.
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

#define ARGUMENTS(form) executor, target, state, info, builder, table, tii, mri, tri, rbi ARGUMENTS_##form

// Calls an executor, or a hook, with the arguments that `call` holds.
#define FORWARD(function, form)                                                                    \
  [](const Call *call) {                                                                           \
    [[maybe_unused]] Features features = call->features;                                           \
    [[maybe_unused]] Coverage coverage = call->coverage;                                           \
    return function(call->executor, call->target, call->state, call->info, call->builder,          \
                    call->table, call->tii, call->mri, call->tri, call->rbi ARGUMENTS_##form);     \
  }

// The linker sends the executor's call to `matchjit_hook_ID`, and names the executor itself
// `matchjit_stock_ID`. The hook needs no stack frame, so an opcode without rules costs only its test.
#define HOOK(id, name, identity, size, isCombiner, featureBits, form)                              \
  extern "C" bool matchjit_stock_##id(PARAMETERS(form));                                           \
  extern "C" bool matchjit_hook_##id(PARAMETERS(form));                                            \
  static matchjit::Code codes_##id[maxOpcodes];                                                    \
  static matchjit::TableHook hook_##id(codes_##id, name, identity, size);                          \
  template <bool IsPlain> [[gnu::noinline]] static bool serve_##id(PARAMETERS(form)) {             \
    MachineInstr *root = state->MIs[0];                                                            \
    auto makeCall = [&]() __attribute__((always_inline))->Call {                                   \
      return {{&hook_##id, root, root->getOpcode(), root->getFlags(), (featureBits + 63) / 64,     \
               features, table, mri, FORWARD(matchjit_stock_##id, form), isCombiner},              \
              executor, target, state, info, builder, tii, tri, rbi, coverage, {}};                \
    };                                                                                             \
    auto stock = [&]() __attribute__((always_inline)) {                                            \
      return matchjit_stock_##id(ARGUMENTS(form));                                                 \
    };                                                                                             \
    if constexpr (IsPlain)                                                                         \
      return match(hook_##id, makeCall()).matched;                                                 \
    else                                                                                           \
      return serve(hook_##id, *root, makeCall, stock, FORWARD(matchjit_hook_##id, form));          \
  }                                                                                                \
  extern "C" bool matchjit_hook_##id(PARAMETERS(form)) {                                           \
    if (LLVM_UNLIKELY(!hook_##id.isPlain()))                                                       \
      [[clang::musttail]] return serve_##id<false>(ARGUMENTS(form));                               \
    if (hook_##id.hasNoRules(state->MIs[0]->getOpcode()))                                          \
      return false;                                                                                \
    [[clang::musttail]] return serve_##id<true>(ARGUMENTS(form));                                  \
  }

#include "gisel.inc"
