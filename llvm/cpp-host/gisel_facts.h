// What the predicates of added rules ask about an instruction.
#pragma once

#include "facts.h"
#include "gisel.h"

namespace matchjit::gisel {

extern "C" int64_t matchjit_mir_fact(MachineInstr *inst, Fact fact, uint64_t argument) {
  using MI = MachineInstr;
  constexpr MI::MIFlag flags[] = {MI::NoUWrap, MI::NoSWrap,    MI::IsExact, MI::Disjoint,
                                  MI::NonNeg,  MI::FmNoNans,   MI::FmNoInfs, MI::FmNsz,
                                  MI::FmArcp,  MI::FmContract, MI::FmAfn,   MI::FmReassoc};
  const MachineRegisterInfo &registers = inst->getMF()->getRegInfo();
  bool hasResult = inst->getNumExplicitDefs() > 0;
  switch (fact) {
  case Fact::HasOneUse:
  case Fact::HasOneUseInAll:
    return hasResult ? registers.hasOneNonDBGUse(inst->getOperand(0).getReg()) : -1;
  case Fact::HasNoUse:
    return hasResult ? registers.use_nodbg_empty(inst->getOperand(0).getReg()) : -1;
  case Fact::Flag:
    return inst->getFlag(flags[argument]);
  default:
    bool isFloat = inst->getOpcode() == TargetOpcode::G_FCONSTANT;
    return sharedFact(inst->hasOneMemOperand() ? *inst->memoperands_begin() : nullptr,
                      isFloat ? inst->getOperand(1).getFPImm() : nullptr, fact, argument);
  }
}

} // namespace matchjit::gisel
