// Where LLVM's machine IR keeps its fields. Mirrors `engine/src/gisel/layout.rs`.
#pragma once

#include "gisel.h"

// The vector inside an `IndexedMap`.
#if LLVM_VERSION_MAJOR >= 22
#define MATCHJIT_STORAGE Storage
#else
#define MATCHJIT_STORAGE storage_
#endif

namespace matchjit::gisel {

struct Layout {
  Handles insts;
  Field opcode, flags, operandCount, operands;
  uint32_t operandStride;
  bool operandsExist, patternsOnlyAdd;
  Field kind;
  struct {
    uint32_t reg, imm, block, intrinsic, comparison;
  } kinds;
  Field reg, intrinsic, comparison;
  uint32_t firstVirtual;
  Array types;
  Field type;
  Array regs;
  Field bank;
  struct {
    enum : uint32_t { Numbers, Tagged } kind;
    uint32_t mask, tag;
    Field number;
  } banks;
  Field def;
  struct {
    enum : uint32_t { Handles, FirstOperand } kind;
    Field isDef, parent;
  } defs;
};

extern "C" void matchjit_gisel_layout(Layout *out) {
  using RegInfo = decltype(MachineRegisterInfo::VRegInfo.MATCHJIT_STORAGE)::value_type;
  Layout &layout = *out;
  layout = {};
  layout.insts.kind = Handles::Addresses;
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
  layout.type = wholeField(0, sizeof(LLT));
  layout.regs = MATCHJIT_ARRAY(MachineRegisterInfo, VRegInfo.MATCHJIT_STORAGE);
  layout.bank = MATCHJIT_FIELD(RegInfo, first);
  auto bankTag = uint32_t(sameBits<uintptr_t>(RegClassOrRegBank((const RegisterBank *)nullptr)));
  layout.banks = {layout.banks.Tagged, alignof(RegisterBank) - 1, bankTag,
                  MATCHJIT_FIELD(RegisterBank, ID)};
  layout.def = MATCHJIT_FIELD(RegInfo, second);
  layout.defs = {layout.defs.FirstOperand, MATCHJIT_BIT_FIELD(MachineOperand, IsDef),
                 MATCHJIT_FIELD(MachineOperand, ParentMI)};
}

} // namespace matchjit::gisel
