// A GlobalISel call, and the numbers in its table, as text.
#pragma once

#include "gisel_target.h"
#include "text.h"

#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/IR/InstrTypes.h"

namespace matchjit::gisel {

inline void listOwnNames(raw_ostream &out, const Call &call) {
  listNames(out, "Type", 0, matchjit_gisel_types(&call).size,
            [&](unsigned n) { return call.info->TypeObjects[n]; });
  listNames(out, "Bank", 0, call.rbi->getNumRegBanks(),
            [&](unsigned n) { return call.rbi->getRegBank(n).getName(); });
  auto condition = [](unsigned n) { return CmpInst::getPredicateName(CmpInst::Predicate(n)); };
  listNames(out, "Condition", CmpInst::FIRST_FCMP_PREDICATE, CmpInst::LAST_FCMP_PREDICATE + 1,
            condition);
  listNames(out, "Condition", CmpInst::FIRST_ICMP_PREDICATE, CmpInst::LAST_ICMP_PREDICATE + 1,
            condition);
}

inline void listClassBanks(raw_ostream &out, const Call &call) {
  for (const TargetRegisterClass *regClass : call.tri->regclasses()) {
    SmallVector<StringRef> banks;
    for (unsigned bank = 0; bank < call.rbi->getNumRegBanks(); ++bank)
      if (call.rbi->getRegBank(bank).covers(*regClass))
        banks.push_back(call.rbi->getRegBank(bank).getName());
    if (banks.size() == 1)
      out << "ClassBank\t" << regClass->getID() << '\t' << banks[0] << '\n';
  }
}

inline void printTypes(raw_ostream &out, const Call &call) {
  for (const MachineOperand &operand : call.root->explicit_operands()) {
    LLT type = operand.isReg() ? call.mri->getType(operand.getReg()) : LLT();
    if (type.isVector())
      out << (type.isScalable() ? "nxv" : "v") << type.getElementCount().getKnownMinValue();
    if (type.isValid())
      out << 'i' << type.getScalarSizeInBits() << ' ';
  }
}

// Why LLVM has refused to move `inst` down to `root`.
inline void printObstacle(raw_ostream &out, const MachineInstr &inst, const MachineInstr &root) {
  bool isNear = inst.getParent() == root.getParent();
  if (inst.isConvergent() && !isNear)
    out << "it is convergent, and in another block";
  else if (inst.mayStore() || inst.isCall() || inst.hasUnmodeledSideEffects())
    out << "it has side effects, and is not right before the root";
  else if (inst.mayLoad() && !isNear)
    out << "it is a load in another block";
  else if (inst.mayLoad() && !release::movesLoads)
    out << "this LLVM folds a load only if it is right before the root";
  else if (inst.mayLoad()) {
    auto between = make_range(inst.getIterator(), root.getIterator());
    auto barrier = find_if(between, std::mem_fn(&MachineInstr::isLoadFoldBarrier));
    if (inst.memoperands_empty() || inst.memoperands()[0]->isAtomic() ||
        inst.memoperands()[0]->isVolatile())
      out << "the load may be atomic or volatile";
    else if (barrier != between.end())
      out << inst.getMF()->getSubtarget().getInstrInfo()->getName(barrier->getOpcode())
          << " lies between, and may change memory";
    else
      out << "too many instructions lie between";
  } else if (inst.mayRaiseFPException())
    out << "it may raise a floating-point exception, and is not right before "
           "the root";
  else
    out << "it has implicit operands, and is not right before the root";
}

extern "C" {

void matchjit_gisel_describe(const Call *call, Topic topic, TextSink sink) {
  send(sink, [&](raw_ostream &out) {
    describe(out, call->function(), topic);
    if (topic == Topic::Root)
      call->root->print(out, /*IsStandalone=*/true, /*SkipOpers=*/false,
                        /*SkipDebugLoc=*/true,
                        /*AddNewLine=*/false);
    else if (topic == Topic::Names)
      listOwnNames(out, *call), listClassBanks(out, *call);
    else if (topic == Topic::Types)
      printTypes(out, *call);
    else if (auto *intrinsic = dyn_cast<GIntrinsic>(call->root);
             intrinsic && topic == Topic::Intrinsic)
      out << intrinsic->getIntrinsicID();
  });
}

void matchjit_mir_fold_obstacle(MachineInstr *inst, MachineInstr *root, TextSink sink) {
  send(sink, [&](raw_ostream &out) { printObstacle(out, *inst, *root); });
}

void matchjit_mir_type_name(uint64_t type, TextSink sink) {
  send(sink, [&](raw_ostream &out) { out << sameBits<LLT>(type); });
}

} // extern "C"
} // namespace matchjit::gisel
