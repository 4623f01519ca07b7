// The functions that stand in for LLVM's SelectionDAG executor, one for each table.

#include "dag_direct.h"
#include "dag_layout.h"
#include "dag_watch.h"
#include "dag_text.h"

#include <array>

namespace matchjit::dag {

// How LLVM's executor deals with an opcode. For the last two, it never reads the table.
enum class Route : uint8_t { Table, MarksSelected, OwnCode };

constexpr auto routes = [] {
  using namespace ISD;
  std::array<Route, BUILTIN_OP_END> routes{};
  for (NodeType opcode :
       {ANNOTATION_LABEL, ISD::BasicBlock, CopyFromReg, CopyToReg, EH_LABEL, EntryToken, HANDLENODE,
        LIFETIME_END, LIFETIME_START, ISD::MCSymbol, MDNODE_SDNODE, ISD::Register, RegisterMask,
        TargetBlockAddress, TargetConstant, TargetConstantFP, TargetConstantPool,
        TargetExternalSymbol, TargetFrameIndex, TargetGlobalAddress, TargetGlobalTLSAddress,
        TargetJumpTable, TokenFactor})
    routes[opcode] = Route::MarksSelected;
  for (NodeType opcode :
       {ARITH_FENCE, AssertAlign, AssertSext, AssertZext, CONVERGENCECTRL_ANCHOR,
        CONVERGENCECTRL_ENTRY, CONVERGENCECTRL_LOOP, FREEZE, INLINEASM, INLINEASM_BR,
        JUMP_TABLE_DEBUG_INFO, MEMBARRIER, PATCHPOINT, PSEUDO_PROBE, READ_REGISTER, STACKMAP,
        WRITE_REGISTER})
    routes[opcode] = Route::OwnCode;
  for (NodeType opcode : release::newUntabledNodes)
    routes[opcode] = Route::OwnCode;
  return routes;
}();

// A root with a higher opcode takes the slow path through the run-time library.
constexpr unsigned maxOpcodes = ISD::BUILTIN_OP_END + 1024;

void (*matchjit_dag_probe)(const Call &, Enter);

LLVM_ATTRIBUTE_ALWAYS_INLINE void serve(TableHook &hook, const Call &call, Enter enter) {
  if (LLVM_UNLIKELY(!hook.isSetUp())) {
    matchjit_dag_entries.setUp(&call);
    if (matchjit_dag_probe)
      matchjit_dag_probe(call, enter);
  }
  Route route = call.opcode < routes.size() ? routes[call.opcode] : Route::Table;
  // A complex pattern may have replaced the root by the time that a match fails.
  SDNode *root = nullptr;
  bool matched = hook.measure([&]() __attribute__((always_inline))->Served {
    if (hook.leavesAllToLlvm() || route == Route::OwnCode) {
      matchjit_dag_stock(&call);
      return {route == Route::Table ? ServedBy::Llvm : ServedBy::Untabled, true, false};
    }
    if (route == Route::MarksSelected) {
      call.root->setNodeId(-1);
      return {ServedBy::Untabled, true, false};
    }
    const Code *code = hook.find(call.opcode, nullptr, 0);
    if (LLVM_UNLIKELY(!code)) {
      Served served = matchjit_dag_entries.execute(&call);
      if (!served.isDeclined)
        return served;
      matchjit_dag_stock(&call);
      return {ServedBy::Llvm, true, false};
    }
    Runner<Call, direct::Frame, matchjit_dag_entries> runner;
    direct::begin(runner.frame, call);
    Served served = runner.run(*code, call, nullptr);
    root = direct::rootOf(runner.frame.state);
    return served;
  });
  if (!matched)
    call.selector->CannotYetSelect(root ? root : matchjit_dag_last_root());
}

} // namespace matchjit::dag

using namespace llvm;
using namespace matchjit::dag;

// The table decoder hard-codes these numbers.
MATCHJIT_EXPECT(MVT::i8, 5)
MATCHJIT_EXPECT(MVT::i16, 6)
MATCHJIT_EXPECT(MVT::i32, 7)
MATCHJIT_EXPECT(MVT::i64, 8)
MATCHJIT_EXPECT(SelectionDAGISel::OPFL_VariadicInfo, matchjit::release::variadicInfoMask)

// The linker sends the target's call of `SelectCodeCommon` to `matchjit_hook_ID`.
#define HOOK(id, name, identity, bytes)                                                            \
  extern "C" void matchjit_hook_##id(SelectionDAGISel *selector, SDNode *root,                     \
                                     const uint8_t *table, unsigned tableSize) {                   \
    static matchjit::Code codes[maxOpcodes];                                                       \
    static matchjit::TableHook hook(codes, name, identity, bytes);                                 \
    serve(hook, {{&hook, root, root->getOpcode(), table}, tableSize, selector}, matchjit_hook_##id);\
  }

#include "dag.inc"
