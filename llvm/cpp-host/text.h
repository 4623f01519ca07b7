// Text for the run-time library.
#pragma once

#include "abi.h"

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Intrinsics.h"

namespace matchjit {

// Writes a line for each number from `first` up to `end`. `space` names a `Space` of
// `inspect/src/names.rs`.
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

// Writes the function's name to `sink`, or what `root` or `names` prints.
template <class Root, class Names>
void describe(const llvm::MachineFunction &function, Topic topic, TextSink sink, Root root,
              Names names) {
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
  matchjit_append_text(sink, text.data(), text.size());
}

} // namespace matchjit
