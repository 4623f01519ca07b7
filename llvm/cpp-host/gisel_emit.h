// Builds machine instructions. LLVM's routines serve any instruction in any state, and most of
// their time goes into finding out that a new one is plain. These have that case inline, and leave
// every other to LLVM.
#pragma once

#include "gisel.h"

#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

namespace matchjit::gisel {

// Runs `change` between the observer's `changingInstr` and `changedInstr` notifications.
template <class Change>
LLVM_ATTRIBUTE_ALWAYS_INLINE void observed(const Call &call, MachineInstr &inst, Change change) {
  GISelChangeObserver *observer = call.observer();
  if (LLVM_LIKELY(!observer))
    return change();
  observer->changingInstr(inst);
  change();
  observer->changedInstr(inst);
}

// Inserts an instruction that has only its implicit operands.
LLVM_ATTRIBUTE_ALWAYS_INLINE MachineInstr *build(const Call &call, unsigned opcode) {
  const MCInstrDesc &description = call.tii->get(opcode);
  const MachineIRBuilderState &place = call.builder->State;
  if (LLVM_UNLIKELY(description.NumImplicitDefs || description.NumImplicitUses ||
                    !description.NumOperands || place.Observer || release::hasExtraInfo(place)))
    return call.builder->buildInstr(opcode);
  // The operand descriptions are seldom in the CPU cache, and adding operands will need them.
  __builtin_prefetch(description.operands().data());
  // The only constructor is out of line, and leaves every other member zero.
  MachineFunction &function = *place.MF;
  auto *inst = function.InstructionRecycler.Allocate<MachineInstr>(function.Allocator);
  std::memset(static_cast<void *>(inst), 0, sizeof(MachineInstr));
  inst->MCID = &description;
  inst->Opcode = opcode;
  inst->CapOperands = MachineInstr::OperandCapacity::get(description.NumOperands);
  inst->Operands = function.allocateOperandArray(inst->CapOperands);
  if (place.DL)
    inst->DbgLoc = place.DL;
  place.MBB->insert(place.II, inst);
  return inst;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void append(const Call &call, MachineInstr &inst,
                                         const MachineOperand &operand) {
  const MCInstrDesc &description = inst.getDesc();
  unsigned index = inst.NumOperands;
  MachineOperand *slot = inst.Operands + index;
  // Otherwise it is tied, early-clobber or for debugging, goes before an implicit operand, or needs
  // more room.
  bool isPlain = index < description.NumOperands && !description.operands()[index].Constraints &&
                 isTargetSpecificOpcode(inst.getOpcode()) && inst.Operands &&
                 index < inst.CapOperands.getSize() &&
                 !(index && slot[-1].isReg() && slot[-1].isImplicit());
  if (LLVM_UNLIKELY(!isPlain))
    return inst.addOperand(call.function(), operand);
  new (slot) MachineOperand(operand);
  slot->ParentMI = &inst;
  inst.NumOperands = index + 1;
  if (slot->isReg()) {
    slot->TiedTo = 0;
    // An LLVM with assertions takes any other value to mean that it is in a list already.
    slot->Contents.Reg.Prev = nullptr;
    call.mri->addRegOperandToUseList(slot);
  }
}

inline bool covers(const RegisterBank &bank, const TargetRegisterClass &regClass) {
  return bank.CoveredClasses[regClass.getID() / 32] >> regClass.getID() % 32 & 1;
}

// Whether constraining leaves a register of class `own` as it is. LLVM takes the first subclass that
// the two have in common, which may be another class with the same registers as `own`.
inline bool keepsClass(const TargetRegisterClass &own, const TargetRegisterClass &wanted) {
  if (&own == &wanted)
    return true;
  for (unsigned word = 0; word <= own.getID() / 32; ++word)
    if (uint32_t common = own.getSubClassMask()[word] & wanted.getSubClassMask()[word])
      return word * 32 + countr_zero(common) == own.getID();
  return false;
}

// Gives a register the class that an operand wants, if that takes no copy.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool giveClass(MachineRegisterInfo &mri, Register reg,
                                            const TargetRegisterClass &wanted) {
  RegClassOrRegBank &given = mri.VRegInfo[reg].first;
  if (auto *own = dyn_cast_if_present<const TargetRegisterClass *>(given))
    return keepsClass(*own, wanted) || mri.constrainRegClass(reg, &wanted);
  if (auto *bank = cast_if_present<const RegisterBank *>(given); bank && !covers(*bank, wanted))
    return false;
  given = &wanted;
  return true;
}

// Constrains register classes, for as long as no copy, tied operand or observer is involved. If it
// returns false, LLVM's routine finds the earlier operands done and does the rest.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool constrainPlainly(const Call &call, MachineInstr &inst) {
  const MCInstrDesc &description = inst.getDesc();
  if (description.isVariadic() || call.function().getObserver())
    return false;
  const MCOperandInfo *infos = description.operands().data();
  for (MachineOperand &operand : MutableArrayRef(inst.Operands, description.NumOperands)) {
    if (!operand.isReg() || !operand.getReg().isVirtual())
      continue;
    unsigned index = &operand - inst.Operands;
    const TargetRegisterClass *wanted =
        release::operandClass(*call.tii, description, index, call.tri, call.function());
    if (!wanted || !wanted->isAllocatable() ||
        call.tri->getConstrainedRegClassForOperand(operand, *call.mri) ||
        (infos[index].Constraints & 1 << MCOI::TIED_TO && !operand.isTied()) ||
        !giveClass(*call.mri, operand.getReg(), *wanted))
      return false;
  }
  return true;
}

// Gives an output the flags that the root had on entry.
LLVM_ATTRIBUTE_ALWAYS_INLINE void finish(const Call &call, MachineInstr &out, uint32_t rootFlags) {
  uint32_t flags = release::addsRootFlags ? out.getFlags() | rootFlags : uint16_t(rootFlags);
  if (LLVM_UNLIKELY(out.getDesc().mayRaiseFPException()) && out.mayRaiseFPException() &&
      !call.tii->get(call.opcode).mayRaiseFPException())
    flags |= MachineInstr::NoFPExcept;
  observed(call, out, [&] { out.setFlags(flags); });
}

} // namespace matchjit::gisel
