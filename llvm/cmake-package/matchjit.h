/* The C interface through which a GlobalISel selector or combiner calls matchjit.
 *
 * The header that stands in for GIMatchTableExecutorImpl.h makes these calls, so a back end seldom
 * needs to. Pointers to LLVM's objects must come from the LLVM that matchjit was compiled against.
 */
#ifndef MATCHJIT_H
#define MATCHJIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One match table with its code. It lasts as long as the process, and threads can share it. */
typedef struct matchjit_table matchjit_table;

/* The arguments of one call of GIMatchTableExecutor::executeMatchTable. */
typedef struct matchjit_gisel_call {
  const void *executor;     /* the GIMatchTableExecutor */
  const void *target;       /* the selector or combiner that derives from it */
  void *state;              /* its MatcherState, with the root in MIs[0] */
  const void *exec_info;    /* its ExecInfoTy */
  void *builder;            /* MachineIRBuilder */
  const void *instr_info;   /* TargetInstrInfo */
  void *registers;          /* MachineRegisterInfo */
  const void *reg_info;     /* TargetRegisterInfo */
  const void *bank_info;    /* RegisterBankInfo */
  const uint64_t *features; /* the words of the available features */
  void *coverage;           /* CodeGenCoverage, or null */
  /* Makes the same call of LLVM's executor, for the engines `llvm` and `auto`. */
  bool (*stock)(void *context);
  void *context;
} matchjit_gisel_call;

/* Prepares the table at `bytes`, which TableGen wrote and which must never change or be freed.
 * `class_name` is its owner's, and needs no terminator. `feature_words` is the length of a feature
 * set. If the table is malformed, this or a later call ends the process with a message. */
matchjit_table *matchjit_gisel_open(const uint8_t *bytes, const char *class_name,
                                    size_t class_name_size, bool is_combiner,
                                    uint32_t feature_words);

/* Does what LLVM's executor would, and returns whether a rule matched. */
bool matchjit_gisel_execute(matchjit_table *table, const matchjit_gisel_call *call);

#ifdef __cplusplus
}
#endif

#endif
