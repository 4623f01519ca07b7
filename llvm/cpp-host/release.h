// Everything that differs between LLVM releases. `tables/src/release.rs` has the table encodings.
#pragma once

#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutor.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/Config/llvm-config.h"

// The vector inside an `IndexedMap`.
#if LLVM_VERSION_MAJOR >= 22
#define MATCHJIT_STORAGE Storage
#else
#define MATCHJIT_STORAGE storage_
#endif

namespace matchjit::release {

using namespace llvm;

constexpr unsigned number = LLVM_VERSION_MAJOR;

// Before LLVM 20, each target listed its register classes by hand, and aborts on a missing one.
constexpr bool knowsEveryClassBank = number >= 20;
// Before LLVM 20, GlobalISel moved no load past another instruction.
constexpr bool movesLoads = number >= 20;
// Before LLVM 21, only the root's low 16 flag bits were kept, and they replaced the output's flags.
constexpr bool addsRootFlags = number >= 21;
// Before LLVM 22, a token factor could come between a new node and the node that it is glued to.
constexpr bool keepsGlueAdjacent = number >= 22;
constexpr unsigned variadicInfoMask = number >= 21 ? 0xf0 : 0x70;

// More nodes that LLVM selects without the table. The first only keeps the array non-empty.
constexpr ISD::NodeType newUntabledNodes[] = {
    ISD::UNDEF,
#if LLVM_VERSION_MAJOR >= 20
    ISD::FAKE_USE,
#endif
#if LLVM_VERSION_MAJOR >= 21
    ISD::AssertNoFPClass,
    ISD::POISON,
#endif
#if LLVM_VERSION_MAJOR >= 22
    ISD::DEACTIVATION_SYMBOL,
    ISD::RELOC_NONE,
#endif
};

// The class of an operand that has one, or -1 if that depends on the subtarget.
inline int classId(const MCOperandInfo &operand) {
#if LLVM_VERSION_MAJOR >= 22
  return operand.isLookupRegClassByHwMode() ? -1 : operand.RegClass;
#else
  return operand.isLookupPtrRegClass() ? -1 : operand.RegClass;
#endif
}

// The same in the hardware mode of a function.
inline int classId(const MCOperandInfo &operand, const MachineFunction &function) {
#if LLVM_VERSION_MAJOR >= 22
  return function.getSubtarget().getInstrInfo()->getOpRegClassID(operand);
#else
  if (!operand.isLookupPtrRegClass())
    return operand.RegClass;
  const TargetRegisterInfo &registers = *function.getSubtarget().getRegisterInfo();
  return registers.getPointerRegClass(function, operand.RegClass)->getID();
#endif
}

inline bool isDeactivationSymbol(const SDNode *node) {
#if LLVM_VERSION_MAJOR >= 22
  return node && node->getOpcode() == ISD::DEACTIVATION_SYMBOL;
#else
  return false;
#endif
}

inline SDValue targetConstant(SelectionDAG &dag, int64_t value, const SDLoc &place, MVT type) {
#if LLVM_VERSION_MAJOR >= 20
  return dag.getSignedConstant(value, place, type, /*isTarget=*/true);
#else
  // This fills a type that is wider than 64 bits with zeros, not with the sign.
  return dag.getTargetConstant(value, place, type);
#endif
}

inline bool nodePredicate(const SelectionDAGISel &selector, SDValue value, unsigned id) {
#if LLVM_VERSION_MAJOR >= 21
  return selector.CheckNodePredicate(value, id);
#else
  return selector.CheckNodePredicate(value.getNode(), id);
#endif
}

inline bool nodePredicate(const SelectionDAGISel &selector, SDValue value, unsigned id,
                          ArrayRef<SDValue> operands) {
#if LLVM_VERSION_MAJOR >= 21
  return selector.CheckNodePredicateWithOperands(value, id, operands);
#else
  return selector.CheckNodePredicateWithOperands(value.getNode(), id,
                                                 SmallVector<SDValue, 8>(operands));
#endif
}

inline bool operandPredicate(const GIMatchTableExecutor &executor, unsigned id,
                             const MachineOperand &operand,
                             const GIMatchTableExecutor::MatcherState &state) {
#if LLVM_VERSION_MAJOR >= 21
  return executor.testMOPredicate_MO(id, operand, state);
#else
  llvm_unreachable("this release has no opcode for an operand predicate");
#endif
}

// A triple in the form that `createTargetMachine` takes.
inline auto tripleArgument(const Triple &triple) {
#if LLVM_VERSION_MAJOR >= 21
  return triple;
#else
  return triple.str();
#endif
}

} // namespace matchjit::release
