// Text for the run-time library. Mirrors `llvm/runtime/src/words.rs`.
#pragma once

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Intrinsics.h"

namespace matchjit {

enum class Topic : uint32_t { Function, Root, Names };

extern "C" void matchjit_say(void *answer, const char *start, size_t size);

// Writes a line for each number from `first` up to `end`. `inspect/src/names.rs` has the spaces.
template <class Name>
void listNames(llvm::raw_ostream &out, const char *space, unsigned first, unsigned end, Name name) {
  for (unsigned number = first; number < end; ++number)
    out << space << '\t' << number << '\t' << name(number) << '\n';
}

// The names that both formats use.
inline void listTargetNames(llvm::raw_ostream &out, const llvm::TargetSubtargetInfo &subtarget) {
  using namespace llvm;
  const TargetInstrInfo &tii = *subtarget.getInstrInfo();
  const TargetRegisterInfo &tri = *subtarget.getRegisterInfo();
  listNames(out, "Instruction", 0, tii.getNumOpcodes(), [&](unsigned n) { return tii.getName(n); });
  listNames(out, "Register", 1, tri.getNumRegs(), [&](unsigned n) { return tri.getName(n); });
  listNames(out, "SubRegister", 1, tri.getNumSubRegIndices(),
            [&](unsigned n) { return tri.getSubRegIndexName(n); });
  listNames(out, "Class", 0, tri.getNumRegClasses(),
            [&](unsigned n) { return tri.getRegClassName(tri.getRegClass(n)); });
  listNames(out, "Intrinsic", 1, Intrinsic::num_intrinsics, Intrinsic::getBaseName);
}

// Answers with the function's name, or with what one of the two writes.
template <class Root, class Names>
void say(const llvm::MachineFunction &function, Topic topic, void *answer, Root root, Names names) {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (topic == Topic::Function)
    out << function.getName();
  else if (topic == Topic::Root)
    root(out);
  else {
    listTargetNames(out, function.getSubtarget());
    names(out);
  }
  matchjit_say(answer, text.data(), text.size());
}

} // namespace matchjit
