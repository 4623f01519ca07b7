// Stands in for LLVM's header of this name, and sends each generated selector and combiner that
// follows it to matchjit. It is found through `-iquote`, ahead of LLVM's.
#pragma once

// Angle brackets skip this file and find LLVM's header. LLVM's executor serves calls until there is
// compiled code.
#include <llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h>
#include <llvm/Support/TypeName.h>
#include <matchjit.h>

#include <type_traits>

namespace llvm {
class InstructionSelector;
}

namespace matchjit {

template <class Stock, class Target, class State, class Info, class Features>
bool execute(Stock stock, const Target &target, State &state, const Info &info,
             llvm::MachineIRBuilder &builder, const uint8_t *bytes,
             const llvm::TargetInstrInfo &tii, llvm::MachineRegisterInfo &mri,
             const llvm::TargetRegisterInfo &tri, const llvm::RegisterBankInfo &rbi,
             const Features &features, llvm::CodeGenCoverage *coverage) {
  static matchjit_table *const table = [bytes] {
    llvm::StringRef name = llvm::getTypeName<Target>();
    return matchjit_gisel_open(bytes, name.data(), name.size(),
                               !std::is_base_of_v<llvm::InstructionSelector, Target>,
                               sizeof(Features) / sizeof(uint64_t));
  }();
  const matchjit_gisel_call call = {
      static_cast<const llvm::GIMatchTableExecutor *>(&target),
      &target,
      &state,
      &info,
      &builder,
      &tii,
      &mri,
      &tri,
      &rbi,
      reinterpret_cast<const uint64_t *>(&features),
      coverage,
      [](void *context) -> bool { return (*static_cast<Stock *>(context))(); },
      &stock};
  return matchjit_gisel_execute(table, &call);
}

} // namespace matchjit

// LLVM's executor is a protected member, so only the generated code can call it: here, in a lambda.
#define executeMatchTable(...)                                                                     \
  ::matchjit::execute([&] { return executeMatchTable(__VA_ARGS__); }, __VA_ARGS__)
