// What the predicates of added rules ask about a node.
#pragma once

#include "dag.h"
#include "facts.h"

namespace matchjit::dag {

static_assert(ISD::NON_EXTLOAD == 0 && ISD::EXTLOAD == 1 && ISD::SEXTLOAD == 2 &&
              ISD::ZEXTLOAD == 3);
static_assert(ISD::UNINDEXED == 0 && ISD::PRE_INC == 1 && ISD::PRE_DEC == 2 && ISD::POST_INC == 3 &&
              ISD::POST_DEC == 4);

// Asks the first of these classes that the node belongs to.
template <class... Classes, class Ask> int64_t askAs(SDNode *node, Ask ask) {
  int64_t answer = -1;
  (void)(... || (isa<Classes>(node) && (answer = ask(cast<Classes>(node)), true)));
  return answer;
}

extern "C" int64_t matchjit_sd_fact(SDNode *node, Fact fact, uint64_t argument) {
  auto uses = [&](bool countsAll) {
    unsigned count = 0;
    for (const SDUse *use = node->UseList; use && count < 2; use = use->getNext())
      count += countsAll || use->getResNo() == 0;
    return count;
  };
  SDNodeFlags flags = node->getFlags();
  switch (fact) {
  case Fact::HasOneUse:
  case Fact::HasOneUseInAll:
    return uses(fact == Fact::HasOneUseInAll) == 1;
  case Fact::HasNoUse:
    return uses(false) == 0;
  case Fact::Flag:
    return std::array{flags.hasNoUnsignedWrap(), flags.hasNoSignedWrap(), flags.hasExact(),
                      flags.hasDisjoint(), flags.hasNonNeg(), flags.hasNoNaNs(), flags.hasNoInfs(),
                      flags.hasNoSignedZeros(), flags.hasAllowReciprocal(),
                      flags.hasAllowContract(), flags.hasApproximateFuncs(),
                      flags.hasAllowReassociation()}[argument];
  case Fact::IndexedMode:
    return askAs<LSBaseSDNode, MaskedLoadStoreSDNode>(
        node, [](auto *own) { return own->getAddressingMode(); });
  case Fact::Extension:
    return askAs<LoadSDNode, MaskedLoadSDNode, MaskedGatherSDNode, AtomicSDNode>(
        node, [](auto *own) { return own->getExtensionType(); });
  case Fact::IsTruncating:
    return askAs<StoreSDNode, MaskedStoreSDNode, MaskedScatterSDNode>(
        node, [](auto *own) { return own->isTruncatingStore(); });
  case Fact::MemoryType:
    return askAs<MemSDNode>(node, [](auto *own) { return own->getMemoryVT().V.SimpleTy; });
  case Fact::MemoryScalarType:
    return askAs<MemSDNode>(
        node, [](auto *own) { return own->getMemoryVT().getScalarType().V.SimpleTy; });
  case Fact::NamesInteger:
    return askAs<VTSDNode>(node, [](auto *own) { return own->getVT().isInteger(); });
  case Fact::NamesFloat:
    return askAs<VTSDNode>(node, [](auto *own) { return own->getVT().isFloatingPoint(); });
  default:
    auto *memory = dyn_cast<MemSDNode>(node);
    auto *constant = dyn_cast<ConstantFPSDNode>(node);
    return sharedFact(memory ? memory->getMemOperand() : nullptr,
                      constant ? constant->getConstantFPValue() : nullptr, fact, argument);
  }
}

} // namespace matchjit::dag
