// Hashes the instructions that result from a GlobalISel call.
#pragma once

#include "gisel.h"
#include "watch.h"

#include "llvm/IR/Constants.h"

namespace matchjit::gisel {

inline void add(Digest &digest, const MachineOperand &operand, const MachineRegisterInfo &mri) {
  digest << operand.getType() << operand.getTargetFlags();
  if (operand.isReg()) {
    Register reg = operand.getReg();
    digest << reg.id() << operand.getSubReg() << getRegState(operand) << operand.isTied();
    if (auto *regClass = reg.isVirtual() ? mri.getRegClassOrNull(reg) : nullptr)
      digest << regClass->getID();
  } else if (operand.isImm())
    digest << operand.getImm();
  else if (operand.isCImm())
    digest << operand.getCImm()->getValue();
  else if (operand.isFPImm())
    digest << operand.getFPImm()->getValueAPF().bitcastToAPInt();
  else if (operand.isMBB())
    digest << operand.getMBB()->getNumber();
  else if (operand.isFI() || operand.isCPI() || operand.isJTI())
    digest << operand.getIndex();
  else if (operand.isGlobal())
    digest << operand.getGlobal()->getName() << operand.getOffset();
  else if (operand.isIntrinsicID())
    digest << operand.getIntrinsicID();
  else if (operand.isPredicate())
    digest << operand.getPredicate();
}

// A selector changes only what lies between the root's neighbours, so only that range is hashed. A
// combine may erase the neighbours too, so after a combine the whole block is hashed.
extern "C" void matchjit_gisel_watch(const Call *call, Watcher watcher) {
  MachineBasicBlock &block = *call->root->getParent();
  MachineInstr *before = call->root->getPrevNode(), *after = call->root->getNextNode();
  std::string instruction = call->tii->getName(call->opcode).str();
  if (call->root->getNumDefs() > 0 && call->root->getOperand(0).isReg())
    raw_string_ostream(instruction) << " of " << printReg(call->root->getOperand(0).getReg());
  instruction += " in bb." + std::to_string(block.getNumber());

  bool matched = watcher.serve(watcher.context);
  // LLVM queues the users of a changed register in the order of their addresses, so the attempts
  // to combine differ from run to run. Only those that succeed are compared.
  if (call->isCombiner && !matched)
    return;
  if (call->isCombiner)
    before = after = nullptr;
  Digest digest;
  digest << matched;
  for (MachineInstr &inst : make_range(before ? ++before->getIterator() : block.instr_begin(),
                                       after ? after->getIterator() : block.instr_end())) {
    digest << inst.getOpcode() << inst.getFlags() << inst.getNumMemOperands();
    for (const MachineOperand &operand : inst.operands())
      add(digest, operand, *call->mri);
  }
  report(watcher, call->function().getFunction(), instruction, digest);
}

} // namespace matchjit::gisel
