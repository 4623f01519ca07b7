// The facts that nodes and machine instructions have in common. -1 is a fact that is not there.
#pragma once

#include "abi.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/CodeGen/MachineMemOperand.h"
#include "llvm/IR/Constants.h"

namespace matchjit {

// Either pointer may be null.
inline int64_t sharedFact(const llvm::MachineMemOperand *access, const llvm::ConstantFP *constant,
                          Fact fact, uint64_t argument) {
  using namespace llvm;
  static_assert(fcSNan == 0x1 && fcQNan == 0x2 && fcNegInf == 0x4 && fcNegZero == 0x20 &&
                fcPosZero == 0x40 && fcPosInf == 0x200);
  static_assert(int(AtomicOrdering::Acquire) == 4 && int(AtomicOrdering::LAST) == 7);
  switch (fact) {
  case Fact::MemoryBytes:
    return access && access->getSize().hasValue() && !access->getSize().isScalable()
               ? int64_t(access->getSize().getValue().getFixedValue())
               : -1;
  case Fact::Alignment:
    return access ? int64_t(access->getAlign().value()) : -1;
  case Fact::AddressSpace:
    return access ? int64_t(access->getAddrSpace()) : -1;
  case Fact::Ordering:
    return access ? int64_t(access->getMergedOrdering()) : -1;
  case Fact::IsVolatile:
    return access ? access->isVolatile() : -1;
  case Fact::IsNonTemporal:
    return access ? access->isNonTemporal() : -1;
  case Fact::IsFloat:
    return constant ? constant->getValueAPF().isExactlyValue(bit_cast<double>(argument)) : -1;
  case Fact::FloatClass:
    return constant ? int64_t(constant->getValueAPF().classify()) : -1;
  case Fact::IsNegative:
    return constant ? constant->isNegative() : -1;
  default:
    return -1;
  }
}

} // namespace matchjit
