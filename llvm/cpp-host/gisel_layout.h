// Where LLVM's machine IR keeps its fields.
#pragma once

#include "gisel.h"

namespace matchjit::gisel {

extern "C" Layout matchjit_gisel_layout() {
  using RegInfo = decltype(MachineRegisterInfo::VRegInfo.MATCHJIT_STORAGE)::value_type;
  Layout layout = {};
  layout.insts.tag = Handles::Tag::Addresses;
  layout.opcode = MATCHJIT_FIELD(MachineInstr, Opcode);
  layout.flags = MATCHJIT_BIT_FIELD(MachineInstr, Flags);
  layout.operandCount = MATCHJIT_BIT_FIELD(MachineInstr, NumOperands);
  layout.operands = MATCHJIT_FIELD(MachineInstr, Operands);
  layout.operandStride = sizeof(MachineOperand);
  // LLVM's own executor reads the same operands without looking at the count.
  layout.operandsExist = true;
  // A pattern that rewrote what it examines would break the rules after it in LLVM too: TableGen
  // hoists the checks that neighbouring rules share above all of their patterns.
  layout.patternsOnlyAdd = true;
  layout.kind = MATCHJIT_BIT_FIELD(MachineOperand, OpKind);
  layout.kinds = {MachineOperand::MO_Register, MachineOperand::MO_Immediate,
                  MachineOperand::MO_MachineBasicBlock, MachineOperand::MO_IntrinsicID,
                  MachineOperand::MO_Predicate};
  layout.reg = MATCHJIT_FIELD(MachineOperand, SmallContents.RegNo);
  layout.intrinsic = MATCHJIT_FIELD(MachineOperand, Contents.IntrinsicID);
  layout.comparison = MATCHJIT_FIELD(MachineOperand, Contents.Pred);
  layout.firstVirtual = Register::index2VirtReg(0).id();
  layout.types = MATCHJIT_ARRAY(MachineRegisterInfo, VRegToType.MATCHJIT_STORAGE);
  layout.ty = wholeField(0, sizeof(LLT));
  layout.regs = MATCHJIT_ARRAY(MachineRegisterInfo, VRegInfo.MATCHJIT_STORAGE);
  layout.bank = MATCHJIT_FIELD(RegInfo, first);
  auto bankTag = uint32_t(sameBits<uintptr_t>(RegClassOrRegBank((const RegisterBank *)nullptr)));
  layout.banks.tag = Banks::Tag::Tagged;
  layout.banks.tagged = {alignof(RegisterBank) - 1, bankTag, MATCHJIT_FIELD(RegisterBank, ID)};
  layout.def = MATCHJIT_FIELD(RegInfo, second);
  layout.defs.tag = Defs::Tag::FirstOperand;
  layout.defs.first_operand = {MATCHJIT_BIT_FIELD(MachineOperand, IsDef),
                               MATCHJIT_FIELD(MachineOperand, ParentMI)};
  return layout;
}

} // namespace matchjit::gisel
