// A GlobalISel call, and the numbers in its table, as text.
#pragma once

#include "gisel_target.h"
#include "text.h"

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

extern "C" void matchjit_gisel_describe(const Call *call, Topic topic, TextSink sink) {
  auto root = [&](raw_ostream &out) {
    call->root->print(out, /*IsStandalone=*/true, /*SkipOpers=*/false, /*SkipDebugLoc=*/true,
                      /*AddNewLine=*/false);
  };
  describe(call->function(), topic, sink, root,
           [&](raw_ostream &out) { listOwnNames(out, *call); });
}

} // namespace matchjit::gisel
