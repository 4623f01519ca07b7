// Prints all that a match can change in a function. LLVM's own printer is slower, leaves out the
// order of uses, and crashes on some of these inputs.
#pragma once

#include "gisel.h"

#include "llvm/IR/Constants.h"

namespace matchjit::probe {
using namespace llvm;

inline void print(raw_ostream &out, const MachineOperand &operand, const TargetRegisterInfo &tri) {
  if (operand.isReg()) {
    out << printReg(operand.getReg(), &tri);
    if (operand.getSubReg())
      out << '.' << operand.getSubReg();
    for (auto [name, isSet] : {std::pair(":def", operand.isDef()),
                               {":implicit", operand.isImplicit()},
                               {":dead", operand.isDead()},
                               {":kill", operand.isKill()},
                               {":undef", operand.isUndef()},
                               {":early", operand.isEarlyClobber()},
                               {":debug", operand.isDebug()},
                               {":internal", operand.isInternalRead()}})
      if (isSet)
        out << name;
    if (operand.isTied())
      out << ":tied" << unsigned(operand.TiedTo);
  } else if (operand.isImm())
    out << operand.getImm();
  else if (operand.isCImm())
    out << 'i' << operand.getCImm()->getBitWidth() << ' ' << operand.getCImm()->getValue();
  else if (operand.isFPImm())
    out << "float " << int64_t(operand.getFPImm()->getValueAPF().convertToDouble());
  else if (operand.isIntrinsicID())
    out << "intrinsic " << operand.getIntrinsicID();
  else if (operand.isPredicate())
    out << "predicate " << operand.getPredicate();
  else
    out << "kind " << unsigned(operand.getType());
}

inline void print(raw_ostream &out, const MachineInstr &inst, const gisel::Call &call) {
  out << call.tii->getName(inst.getOpcode());
  for (const MachineOperand &operand : inst.operands()) {
    print(out << ' ', operand, *call.tri);
    if (operand.getParent() != &inst)
      out << ":orphan";
  }
  for (const MachineMemOperand *access : inst.memoperands())
    out << " (" << access->getMemoryType() << " align " << access->getAlign().value() << " space "
        << access->getAddrSpace() << " ordering " << unsigned(access->getMergedOrdering()) << ')';
  if (inst.getFlags())
    out << " flags " << inst.getFlags();
  if (inst.getPCSections())
    out << " sections";
  if (inst.getDebugLoc())
    out << " line " << inst.getDebugLoc().getLine();
  out << '\n';
}

inline void print(raw_ostream &out, const MachineFunction &function, const gisel::Call &call) {
  SmallDenseMap<const MachineInstr *, unsigned, 32> lines;
  for (const MachineInstr &inst : function.front()) {
    out << lines.try_emplace(&inst, lines.size()).first->second << ": ";
    print(out, inst, call);
  }
  const MachineRegisterInfo &mri = function.getRegInfo();
  for (unsigned index = 0; index < mri.getNumVirtRegs(); ++index) {
    Register reg = Register::index2VirtReg(index);
    if (mri.reg_empty(reg))
      continue;
    out << '%' << index << ": " << mri.getType(reg) << ' ';
    if (const TargetRegisterClass *regClass = mri.getRegClassOrNull(reg))
      out << call.tri->getRegClassName(regClass);
    else if (const RegisterBank *bank = mri.getRegBankOrNull(reg))
      out << "bank " << bank->getName();
    for (const MachineOperand &operand : mri.reg_operands(reg))
      out << ' ' << lines.lookup(operand.getParent()) << '.' << operand.getOperandNo();
    out << '\n';
  }
  out << mri.getNumVirtRegs() << " registers\n";
}

} // namespace matchjit::probe
