// The `Ir` trait over LLVM's machine IR.
#pragma once

#include "gisel.h"

#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

namespace matchjit::gisel {

static_assert(RegState::Define == 0x2 && RegState::Implicit == 0x4 && RegState::Kill == 0x8 &&
              RegState::Dead == 0x10 && RegState::Undef == 0x20);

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

// Gives an output the flags that the root had on entry.
LLVM_ATTRIBUTE_ALWAYS_INLINE void finish(const Call &call, MachineInstr &out, uint32_t rootFlags) {
  uint32_t flags = release::addsRootFlags ? out.getFlags() | rootFlags : uint16_t(rootFlags);
  if (LLVM_UNLIKELY(out.getDesc().mayRaiseFPException()) && out.mayRaiseFPException() &&
      !call.tii->get(call.opcode).mayRaiseFPException())
    flags |= MachineInstr::NoFPExcept;
  observed(call, out, [&] { out.setFlags(flags); });
}

inline MachineOperand *operandOf(MachineInstr *inst, unsigned index) {
  return index < inst->getNumOperands() ? &inst->getOperand(index) : nullptr;
}

inline uint32_t bankWord(const RegisterBank *bank) { return bank ? bank->getID() + 1 : 0; }

inline unsigned pointerBits(const Call &call, LLT pointer) {
  const Module &module = *call.function().getFunction().getParent();
  return module.getDataLayout().getPointerSizeInBits(pointer.getAddressSpace());
}

extern "C" {

uint32_t matchjit_mir_opcode(MachineInstr *inst) { return inst->getOpcode(); }
uint32_t matchjit_mir_flags(MachineInstr *inst) { return inst->getFlags(); }
uint32_t matchjit_mir_operand_count(MachineInstr *inst) { return inst->getNumOperands(); }
uint32_t matchjit_mir_access_count(MachineInstr *inst) { return inst->getNumMemOperands(); }

OperandInfo matchjit_mir_operand(MachineInstr *inst, uint32_t index) {
  const MachineOperand *operand = operandOf(inst, index);
  if (!operand)
    return {OperandKind::Missing, 0, 0};
  if (operand->isReg())
    return {OperandKind::Reg, 0, operand->getReg().id()};
  switch (operand->getType()) {
  case MachineOperand::MO_Immediate:
    return {OperandKind::Imm, 0, operand->getImm()};
  case MachineOperand::MO_CImmediate: {
    const APInt &value = operand->getCImm()->getValue();
    if (value.isSingleWord())
      return {OperandKind::Constant, value.getBitWidth(), value.getSExtValue()};
    return {OperandKind::Constant, value.getActiveBits() <= 64 ? value.getBitWidth() : 0,
            value.sextOrTrunc(64).getSExtValue()};
  }
  case MachineOperand::MO_FPImmediate:
    return {OperandKind::Float, 0, 0};
  case MachineOperand::MO_MachineBasicBlock:
    return {OperandKind::Block, 0, 0};
  case MachineOperand::MO_IntrinsicID:
    return {OperandKind::Intrinsic, 0, operand->getIntrinsicID()};
  case MachineOperand::MO_Predicate:
    return {OperandKind::Comparison, 0, operand->getPredicate()};
  default:
    return {OperandKind::Other, 0, 0};
  }
}

OperandType matchjit_mir_operand_type(const Call *call, MachineInstr *inst, uint32_t index) {
  const MachineOperand *operand = operandOf(inst, index);
  if (!operand || !operand->isReg())
    return {};
  return {sameBits<uint64_t>(call->mri->getType(operand->getReg())), true};
}

Access matchjit_mir_access(MachineInstr *inst, uint32_t index) {
  ArrayRef<MachineMemOperand *> accesses = inst->memoperands();
  if (index >= accesses.size())
    return {};
  const MachineMemOperand &access = *accesses[index];
  LLT type = access.getMemoryType();
  TypeSize size = type.isValid() ? type.getSizeInBits() : TypeSize::getFixed(UINT64_MAX);
  Align align = commonAlignment(access.getBaseAlign(), access.getOffset());
  return {size.getKnownMinValue(), access.getAddrSpace(),
          uint8_t(Log2(align)),    uint8_t(access.getMergedOrdering()),
          size.isScalable(),       true};
}

uint64_t matchjit_mir_reg_type(const Call *call, uint32_t reg) {
  return sameBits<uint64_t>(call->mri->getType(reg));
}

uint32_t matchjit_mir_reg_bank(const Call *call, uint32_t reg) {
  return reg ? bankWord(call->rbi->getRegBank(reg, *call->mri, *call->tri)) : 0;
}

uint32_t matchjit_mir_operand_bank(const Call *call, MachineInstr *inst, uint32_t index) {
  const MachineOperand *operand = operandOf(inst, index);
  if (!operand || !operand->isReg())
    return 0;
  Register reg = operand->getReg();
  if (reg.isVirtual())
    if (const TargetRegisterClass *regClass = call->mri->getRegClassOrNull(reg))
      return bankWord(&call->rbi->getRegBankFromRegClass(*regClass, call->mri->getType(reg)));
  return matchjit_mir_reg_bank(call, reg.id());
}

uint64_t matchjit_mir_plain_access_bits(MachineInstr *inst) {
  ArrayRef<MachineMemOperand *> accesses = inst->memoperands();
  if (accesses.size() != 1 || accesses[0]->isAtomic() || !accesses[0]->getMemoryType().isValid())
    return 0;
  TypeSize size = accesses[0]->getMemoryType().getSizeInBits();
  return size.isScalable() ? 0 : size.getFixedValue();
}

uint64_t matchjit_mir_pointer_type(uint32_t bits) {
  return sameBits<uint64_t>(LLT::pointer(0, bits));
}

// A negative `space` makes a scalar, and 0 `lanes` no vector.
uint64_t matchjit_mir_make_type(uint32_t bits, int32_t space, uint32_t lanes, bool isScalable) {
  LLT element = space < 0 ? LLT::scalar(bits) : LLT::pointer(space, bits);
  return sameBits<uint64_t>(lanes ? LLT::vector(ElementCount::get(lanes, isScalable), element)
                                  : element);
}

MachineInstr *matchjit_mir_def(const Call *call, uint32_t reg) {
  return Register(reg).isVirtual() ? call->mri->getVRegDef(reg) : nullptr;
}

Source matchjit_mir_source(const Call *call, uint32_t reg) {
  if (matchjit_mir_def(call, reg))
    if (auto source = getDefSrcRegIgnoringCopies(reg, *call->mri))
      return {source->MI, source->Reg.id()};
  return {nullptr, 0};
}

uint32_t matchjit_mir_use_count(const Call *call, uint32_t reg) {
  auto use = call->mri->use_nodbg_begin(reg), end = call->mri->use_nodbg_end();
  return use == end ? 0 : ++use == end ? 1 : 2;
}

Shape matchjit_mir_shape(const Call *call, uint64_t bits) {
  auto type = sameBits<LLT>(bits);
  if (!type.isValid())
    return {};
  TypeSize size = type.getSizeInBits();
  uint16_t usualBits = type.isPointer() ? pointerBits(*call, type) : 0;
  return {size.getKnownMinValue(), type.getScalarSizeInBits(), usualBits, size.isScalable()};
}

uint32_t matchjit_mir_class_bank(const Call *call, uint32_t regClass, uint64_t type) {
  if (regClass >= call->tri->getNumRegClasses())
    return 0;
  return bankWord(
      &call->rbi->getRegBankFromRegClass(*call->tri->getRegClass(regClass), sameBits<LLT>(type)));
}

// Whether a class's bank can be queried ahead of time. LLVM aborts for a class that is in no bank,
// or in several if the target does not handle that case.
bool matchjit_mir_can_foresee_bank(const Call *call, uint32_t regClass) {
  if (!release::knowsEveryClassBank || regClass >= call->tri->getNumRegClasses())
    return false;
  unsigned banks = 0;
  for (unsigned bank = 0; bank < call->rbi->getNumRegBanks(); ++bank)
    banks += call->rbi->getRegBank(bank).covers(*call->tri->getRegClass(regClass));
  return banks == 1;
}

bool matchjit_mir_banks_are_disjoint(const Call *call) {
  for (unsigned word = 0; word < divideCeil(call->tri->getNumRegClasses(), 32); ++word) {
    uint32_t seen = 0;
    for (unsigned bank = 0; bank < call->rbi->getNumRegBanks(); ++bank) {
      uint32_t covered = call->rbi->getRegBank(bank).CoveredClasses[word];
      if (seen & covered)
        return false;
      seen |= covered;
    }
  }
  return true;
}

bool matchjit_mir_holds_constant(const Call *call, MachineInstr *inst, uint32_t index,
                                 int64_t value, bool splat) {
  const MachineOperand *operand = operandOf(inst, index);
  return operand && call->executor->isOperandImmEqual(*operand, value, *call->mri, splat);
}

bool matchjit_mir_is_splat(const Call *call, MachineInstr *inst, bool ones) {
  return ones ? isBuildVectorAllOnes(*inst, *call->mri) : isBuildVectorAllZeros(*inst, *call->mri);
}

bool matchjit_mir_identical(MachineInstr *first, uint32_t firstIndex, MachineInstr *second,
                            uint32_t secondIndex) {
  const MachineOperand *a = operandOf(first, firstIndex), *b = operandOf(second, secondIndex);
  return a && b && a->isIdenticalTo(*b);
}

bool matchjit_mir_can_replace(const Call *call, uint32_t old, uint32_t with) {
  return canReplaceReg(old, with, *call->mri);
}

bool matchjit_mir_is_safe_to_fold(const Call *call, MachineInstr *inst, MachineInstr *root) {
  return call->executor->isObviouslySafeToFold(*inst, *root);
}

MachineInstr *matchjit_mir_build(const Call *call, uint32_t opcode) {
  return call->builder->buildInstr(opcode);
}

void matchjit_mir_build_constant(const Call *call, uint32_t reg, int64_t value) {
  call->builder->buildConstant(Register(reg), value);
}

uint32_t matchjit_mir_new_reg(const Call *call, uint64_t type) {
  return call->mri->createGenericVirtualRegister(sameBits<LLT>(type)).id();
}

void matchjit_mir_set_opcode(const Call *call, MachineInstr *inst, uint32_t opcode) {
  observed(*call, *inst, [&] { inst->setDesc(call->tii->get(opcode)); });
}

void matchjit_mir_set_flags(MachineInstr *inst, uint32_t flags) { inst->setFlags(flags); }

void matchjit_mir_add_reg(const Call *call, MachineInstr *out, uint32_t reg, uint32_t flags,
                          uint32_t subReg) {
  call->extend(out).addReg(reg, flags, subReg);
}

void matchjit_mir_add_imm(const Call *call, MachineInstr *out, int64_t value) {
  out->addOperand(call->function(), MachineOperand::CreateImm(value));
}

void matchjit_mir_add_constant(const Call *call, MachineInstr *out, uint32_t bits, int64_t value) {
  auto *type = IntegerType::get(call->function().getFunction().getContext(), bits);
  call->extend(out).addCImm(ConstantInt::get(type, value, /*IsSigned=*/true));
}

void matchjit_mir_add_intrinsic(const Call *call, MachineInstr *out, uint32_t intrinsic) {
  call->extend(out).addIntrinsicID(intrinsic);
}

bool matchjit_mir_copy(const Call *call, MachineInstr *out, MachineInstr *from, uint32_t index) {
  const MachineOperand *operand = operandOf(from, index);
  if (operand)
    out->addOperand(call->function(), *operand);
  return operand;
}

bool matchjit_mir_set_last_sub_reg(MachineInstr *out, uint32_t subReg) {
  MachineOperand *last = operandOf(out, out->getNumOperands() - 1);
  if (!last || !last->isReg())
    return false;
  last->setSubReg(subReg);
  return true;
}

bool matchjit_mir_mark_dead(MachineInstr *out, uint32_t implicit) {
  MachineOperand *operand = operandOf(out, out->getNumExplicitOperands() + implicit);
  if (!operand || !operand->isReg())
    return false;
  operand->setIsDead();
  return true;
}

void matchjit_mir_copy_accesses(const Call *call, MachineInstr *out, MachineInstr *from) {
  // A single memory operand is stored inline in `Info`, so copying that word is enough.
  if (!out->Info && from->Info.is<MachineInstr::EIIK_MMO>()) {
    out->Info = from->Info;
    return;
  }
  for (MachineMemOperand *access : from->memoperands())
    call->extend(out).addMemOperand(access);
}

bool matchjit_mir_constrain_operand(const Call *call, MachineInstr *out, uint32_t index,
                                    uint32_t regClass) {
  MachineOperand *operand = operandOf(out, index);
  if (!operand || !operand->isReg() || regClass >= call->tri->getNumRegClasses())
    return false;
  constrainOperandRegClass(call->function(), *call->tri, *call->mri, *call->tii, *call->rbi, *out,
                           *call->tri->getRegClass(regClass), *operand);
  return true;
}

void matchjit_mir_constrain(const Call *call, MachineInstr *out) {
  constrainSelectedInstRegOperands(*out, *call->tii, *call->tri, *call->rbi);
}

void matchjit_mir_replace_reg(const Call *call, uint32_t old, uint32_t with) {
  if (auto *observer = call->observer())
    observer->changingAllUsesOfReg(*call->mri, old);
  call->mri->replaceRegWith(old, with);
  if (auto *observer = call->observer())
    observer->finishedChangingAllUsesOfReg();
}

void matchjit_mir_erase(const Call *call, MachineInstr *inst) {
  // The builder must not be left pointing at what is erased.
  if (call->builder->getInsertPt() == inst)
    call->builder->setInsertPt(*inst->getParent(), std::next(inst->getIterator()));
  if (auto *observer = call->observer())
    observer->erasingInstr(*inst);
  if (LLVM_UNLIKELY(inst->isBundled()))
    return inst->eraseFromParent();
  inst->getParent()->Insts.erase(inst->getIterator());
}

void matchjit_mir_finish(const Call *call, MachineInstr *const *outs, size_t count,
                         uint32_t rootFlags) {
  for (MachineInstr *out : ArrayRef(outs, count))
    finish(*call, *out, rootFlags);
}

} // extern "C"
} // namespace matchjit::gisel
