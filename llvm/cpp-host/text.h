// Text for the run-time library.
#pragma once

#include "abi.h"
#include "release.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"

namespace matchjit {

// Writes a line for each number from `first` up to `end`. `space` names a `Space` of
// `inspect/src/names.rs`.
template <class Name>
void listNames(llvm::raw_ostream &out, const char *space, unsigned first, unsigned end, Name name) {
  for (unsigned number = first; number < end; ++number)
    out << space << '\t' << number << '\t' << name(number) << '\n';
}

// What an operand takes, as `Slot` in `llvm/rules/src/changes/symbols.rs` reads it.
inline std::string slot(const llvm::MCInstrDesc &inst, const llvm::MCOperandInfo &operand) {
  using namespace llvm;
  unsigned type = operand.OperandType;
  if (operand.RegClass >= 0) {
    int id = release::classId(operand);
    // A target's own kind of operand may take an immediate too, as AMDGPU's do.
    bool isOwn = type >= MCOI::OPERAND_FIRST_TARGET;
    return id < 0 ? (isOwn ? "?" : "r") : (isOwn ? 'e' : 'r') + utostr(id);
  }
  if (operand.isGenericType() || type == MCOI::OPERAND_REGISTER)
    return "r";
  return type == MCOI::OPERAND_UNKNOWN && inst.isPseudo() ? "?" : "i";
}

// The types of a class, and after a `;` its registers unless they are many.
inline std::string contents(const llvm::TargetRegisterInfo &tri,
                            const llvm::TargetRegisterClass &regClass) {
  std::string text;
  for (auto type = tri.legalclasstypes_begin(regClass); *type != llvm::MVT::Other; ++type)
    text += llvm::utostr(*type) + ' ';
  text += ';';
  if (regClass.getNumRegs() <= 256)
    for (unsigned reg : regClass)
      text += ' ' + llvm::utostr(reg);
  return text;
}

// What TableGen must know of an instruction, as `llvm/rules/src/changes/td/layout.rs` reads it.
inline std::string effects(const llvm::MCInstrDesc &inst, const llvm::MachineFunction &function) {
  std::string text;
  for (auto [isSet, field] : {std::pair(inst.mayLoad(), "mayLoad "),
                              {inst.mayStore(), "mayStore "},
                              {inst.hasUnmodeledSideEffects(), "hasSideEffects "},
                              {inst.mayRaiseFPException(), "mayRaiseFPException "}})
    text += isSet ? field : "";
  for (auto registers : {inst.implicit_defs(), inst.implicit_uses()}) {
    text += ';';
    for (unsigned reg : registers)
      text += ' ' + llvm::utostr(reg);
  }
  text += ';';
  for (const llvm::MCOperandInfo &operand : inst.operands())
    text += ' ' + llvm::itostr(release::classId(operand, function));
  return text;
}

// The rest of what the declarations for a `.td` file of patterns are made from.
inline void listLayout(llvm::raw_ostream &out, const llvm::MachineFunction &function) {
  using namespace llvm;
  const TargetInstrInfo &tii = *function.getSubtarget().getInstrInfo();
  const TargetRegisterInfo &tri = *function.getSubtarget().getRegisterInfo();
  out << "Pointer\t" << function.getDataLayout().getPointerSizeInBits() << "\t\n";
  listNames(out, "Effects", TargetOpcode::GENERIC_OP_END + 1, tii.getNumOpcodes(),
            [&](unsigned n) { return effects(tii.get(n), function); });
  listNames(out, "Size", 0, tri.getNumRegClasses(), [&](unsigned n) {
    const TargetRegisterClass &own = *tri.getRegClass(n);
    return utostr(tri.getRegSizeInBits(own).getKnownMinValue()) + ';' + utostr(own.isAllocatable());
  });
  // The widest tuples of some GPUs have hundreds of parts, and get none.
  for (unsigned reg = 1; reg < tri.getNumRegs(); ++reg) {
    std::string text;
    unsigned count = 0;
    for (MCSubRegIndexIterator part(reg, &tri); part.isValid() && ++count <= 64; ++part)
      text += ' ' + utostr(part.getSubRegIndex()) + ' ' + utostr(MCRegister(part.getSubReg()).id());
    if (count <= 64)
      out << "Parts\t" << reg << '\t' << text << '\n';
  }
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
  // Only `llvm/rules/src/changes` reads the rest.
  listNames(out, "Operands", 0, tii.getNumOpcodes(), [&](unsigned n) {
    const MCInstrDesc &inst = tii.get(n);
    std::string text = utostr(inst.getNumDefs()) + ' ' +
                       utostr(inst.NumImplicitDefs + inst.NumImplicitUses) + ' ' +
                       utostr(inst.isVariadic());
    for (const MCOperandInfo &operand : inst.operands())
      text += ' ' + slot(inst, operand);
    return text;
  });
  listNames(out, "Contents", 0, tri.getNumRegClasses(),
            [&](unsigned n) { return contents(tri, *tri.getRegClass(n)); });
  for (const SubtargetFeatureKV &feature : subtarget.ProcFeatures)
    out << "Feature\t" << feature.Value << '\t' << feature.Key << '\n';
}

// Sends what `write` prints to `sink`.
template <class Write> void send(TextSink sink, Write write) {
  std::string text;
  llvm::raw_string_ostream out(text);
  write(out);
  matchjit_append_text(sink, text.data(), text.size());
}

// Writes the part of a topic that is the same for both formats.
inline void describe(llvm::raw_ostream &out, const llvm::MachineFunction &function, Topic topic) {
  const llvm::TargetSubtargetInfo &subtarget = function.getSubtarget();
  if (topic == Topic::Function)
    out << function.getName();
  else if (topic == Topic::Source)
    out << function.getFunction().getParent()->getSourceFileName();
  else if (topic == Topic::PointerBits)
    out << function.getDataLayout().getPointerSizeInBits();
  else if (topic == Topic::Names) {
    listTargetNames(out, subtarget);
    listLayout(out, function);
  } else if (topic == Topic::Processors)
    for (const llvm::SubtargetSubTypeKV &processor : subtarget.ProcDesc)
      out << processor.Key << '\n';
  else if (topic == Topic::Features)
    for (const llvm::SubtargetFeatureKV &feature : subtarget.ProcFeatures)
      out << (subtarget.hasFeature(feature.Value) ? '+' : '-') << feature.Key << '\n';
}

} // namespace matchjit
