// The functions that the linker puts in the place of LLVM's GlobalISel executors.

#include "gisel_facts.h"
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

// Calls an executor, or a hook, with the arguments that `call` holds.
#define FORWARD(function, form)                                                                    \
  [](const Call *call) {                                                                           \
    [[maybe_unused]] Features features = call->features;                                           \
    [[maybe_unused]] Coverage coverage = call->coverage;                                           \
    return function(call->executor, call->target, call->state, call->info, call->builder,          \
                    call->table, call->tii, call->mri, call->tri, call->rbi ARGUMENTS_##form);     \
  }

// The arguments that are passed in registers. A function that takes only these and ends in a tail
// call leaves the others on the stack as they are. If it declared them, it would copy them.
#if defined(__x86_64__)
#define IN_REGISTERS(T) T executor, T target, T state, T info, T builder, T table
#else
#define IN_REGISTERS(T) T executor, T target, T state, T info, T builder, T table, T tii, T mri
#endif

// The linker sends the executor's call to `matchjit_hook_ID`, and names the executor itself
// `matchjit_stock_ID`. The hook has no stack frame, so an opcode without rules costs only its test.
// The assembler's aliases give each function its second signature, out of the optimiser's sight.
#define HOOK(id, name, identity, size, isCombiner, featureBits, form)                              \
  static Opcodes opcodes_##id;                                                                     \
  static matchjit::TableHook hook_##id(opcodes_##id, name, identity, size);                        \
  extern "C" bool matchjit_stock_##id(PARAMETERS(form));                                           \
  extern "C" bool matchjit_serve_##id(PARAMETERS(form));                                           \
  [[gnu::visibility("hidden")]] bool serveRest_##id(IN_REGISTERS(void *)) asm(                     \
      "matchjit_serve_alias_" #id);                                                                \
  [[gnu::visibility("hidden")]] bool enter_##id(PARAMETERS(form)) asm("matchjit_hook_alias_" #id); \
  extern "C" bool matchjit_hook_##id(IN_REGISTERS(void *)) {                                       \
    MachineInstr *root = static_cast<GIMatchTableExecutor::MatcherState *>(state)->MIs[0];         \
    if (opcodes_##id.hasNoRules(root->getOpcode()) && LLVM_LIKELY(hook_##id.isPlain()))            \
      return false;                                                                                \
    [[clang::musttail]] return serveRest_##id(IN_REGISTERS());                                     \
  }                                                                                                \
  extern "C" [[gnu::used]] bool matchjit_serve_##id(PARAMETERS(form)) {                            \
    MachineInstr *root = state->MIs[0];                                                            \
    Call call = {{&hook_##id, root, root->getOpcode(), root->getFlags(), (featureBits + 63) / 64,  \
                  features, table, mri, FORWARD(matchjit_stock_##id, form), isCombiner},           \
                 executor,                                                                         \
                 target,                                                                           \
                 state,                                                                            \
                 info,                                                                             \
                 builder,                                                                          \
                 tii,                                                                              \
                 tri,                                                                              \
                 rbi,                                                                              \
                 coverage,                                                                         \
                 {}};                                                                              \
    return serve(hook_##id, opcodes_##id, call, FORWARD(enter_##id, form));                        \
  }                                                                                                \
  asm(".set matchjit_serve_alias_" #id ", matchjit_serve_" #id "\n"                                \
      ".set matchjit_hook_alias_" #id ", matchjit_hook_" #id);

#include "gisel.inc"
