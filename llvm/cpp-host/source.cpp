// The functions of `matchjit.h`, for a back end that is built with the CMake package.

#include "gisel_facts.h"
#include "gisel_serve.h"

// The run-time library refers to the other format's host too.
#include "dag_direct.h"
#include "dag_facts.h"
#include "dag_layout.h"
#include "dag_text.h"
#include "dag_trials.h"
#include "dag_watch.h"

#include "source.inc"

#include <matchjit.h>

namespace matchjit::gisel {

// No probe is ever given a table that was built in.
void (*matchjit_gisel_probe)(const Call &, Enter);

struct SourceCall : Call {
  const matchjit_gisel_call *arguments;

  static bool runStock(const Call *call) {
    const matchjit_gisel_call &arguments = *static_cast<const SourceCall *>(call)->arguments;
    return arguments.stock(arguments.context);
  }
};

} // namespace matchjit::gisel

using namespace llvm;
using namespace matchjit::gisel;

struct matchjit_table {
  const uint8_t *bytes;
  bool isCombiner;
  uint32_t featureWords;
  Opcodes opcodes{};
  matchjit::TableHook hook;

  matchjit_table(const uint8_t *bytes, bool isCombiner, uint32_t featureWords, Identified table)
      : bytes(bytes), isCombiner(isCombiner), featureWords(featureWords),
        hook(opcodes, table.name, table.identity, table.size) {}
};

matchjit_table *matchjit_gisel_open(const uint8_t *bytes, const char *className,
                                    size_t classNameSize, bool isCombiner, uint32_t featureWords) {
  Identified table = matchjit_gisel_identify(bytes, matchjit::release::number,
                                             MATCHJIT_BUILD " " LLVM_VERSION_STRING, className,
                                             classNameSize, isCombiner);
  return new matchjit_table(bytes, isCombiner, featureWords, table);
}

bool matchjit_gisel_execute(matchjit_table *table, const matchjit_gisel_call *arguments) {
  auto *state = static_cast<GIMatchTableExecutor::MatcherState *>(arguments->state);
  MachineInstr *root = state->MIs[0];
  if (table->hook.isPlain() && table->opcodes.hasNoRules(root->getOpcode()))
    return false;
  SourceCall call = {
      {{&table->hook, root, root->getOpcode(), root->getFlags(), table->featureWords,
        arguments->features, table->bytes, static_cast<MachineRegisterInfo *>(arguments->registers),
        SourceCall::runStock, table->isCombiner},
       static_cast<const GIMatchTableExecutor *>(arguments->executor),
       static_cast<TargetExecutor *>(const_cast<void *>(arguments->target)),
       state,
       static_cast<const ExecInfo *>(arguments->exec_info),
       static_cast<MachineIRBuilder *>(arguments->builder),
       static_cast<const TargetInstrInfo *>(arguments->instr_info),
       static_cast<const TargetRegisterInfo *>(arguments->reg_info),
       static_cast<const RegisterBankInfo *>(arguments->bank_info),
       static_cast<CodeGenCoverage *>(arguments->coverage),
       {}},
      arguments};
  return serve(table->hook, table->opcodes, call, nullptr);
}
