// Shows a target's predicates another set of features, for `explain`.
//
// A selector keeps pointers to its subtarget in members that only its own source knows. So the
// subtarget is overwritten where it lies with one that the target has built for the other features.
// This must run in a child process: a target ends the process if it dislikes a set of features.
#pragma once

#include "release.h"
#include "text.h"

#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

#include <malloc.h>

namespace matchjit {

// The bytes from a subtarget to the end of its allocation. Some targets have only one, which is a
// member of their machine.
inline llvm::MutableArrayRef<char> bytesOf(const llvm::TargetSubtargetInfo &subtarget,
                                           const llvm::TargetMachine &machine) {
  auto allocation = [](const void *object) {
    auto *start = static_cast<char *>(const_cast<void *>(object));
    return llvm::MutableArrayRef(start, malloc_usable_size(start));
  };
  llvm::MutableArrayRef<char> whole = allocation(&machine);
  size_t offset = uintptr_t(&subtarget) - uintptr_t(&machine);
  return offset < whole.size() ? whole.drop_front(offset) : allocation(&subtarget);
}

// Adds `changes`, such as `+a,-b`, to the function's features as `-mattr` would. `@name` chooses
// another processor instead. Then calls `ask` with the new subtarget, and writes a `0` or a `1` for
// each of the target's features.
template <class Ask>
void withFeatures(llvm::MachineFunction &function, Slice<uint8_t> changes, llvm::raw_ostream &out,
                  Ask ask) {
  using namespace llvm;
  auto [added, processor] =
      StringRef(reinterpret_cast<const char *>(changes.start), changes.size).split('@');
  auto changed = [added = added](StringRef features) {
    return (features + (features.empty() || added.empty() ? "" : ",") + added).str();
  };
  const TargetMachine &own = function.getTarget();
  std::unique_ptr<TargetMachine> machine(own.getTarget().createTargetMachine(
      release::tripleArgument(own.getTargetTriple()),
      processor.empty() ? own.getTargetCPU() : processor, changed(own.getTargetFeatureString()),
      own.Options, own.getRelocationModel(), own.getCodeModel(), own.getOptLevel()));
  llvm::Function &source = function.getFunction();
  AttributeList attributes = source.getAttributes();
  if (Attribute features = source.getFnAttribute("target-features"); features.isValid())
    source.addFnAttr("target-features", changed(features.getValueAsString()));
  if (!processor.empty())
    source.addFnAttr("target-cpu", processor);
  const TargetSubtargetInfo &subtarget = *machine->getSubtargetImpl(source);
  source.setAttributes(attributes);

  MutableArrayRef<char> real = bytesOf(function.getSubtarget(), own);
  ArrayRef<char> other = bytesOf(subtarget, *machine).take_front(real.size());
  std::vector<char> saved = real.vec();
  copy(other, real.begin());
  ask(subtarget);
  copy(saved, real.begin());
  for (const SubtargetFeatureKV &feature : subtarget.ProcFeatures)
    out << int(subtarget.hasFeature(feature.Value));
}

} // namespace matchjit
