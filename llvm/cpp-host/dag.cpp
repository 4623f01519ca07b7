// The functions that stand in for LLVM's SelectionDAG executor, one for each table.

#include "dag_direct.h"
#include "dag_facts.h"
#include "dag_layout.h"
#include "dag_text.h"
#include "dag_trials.h"
#include "dag_watch.h"

#include <array>

namespace matchjit::dag {

// How LLVM's executor deals with an opcode. For the last two, it never reads the table.
enum class Route : uint8_t { Table, MarksSelected, OwnCode };

constexpr auto routes = [] {
  using namespace ISD;
  std::array<Route, BUILTIN_OP_END> routes{};
  for (NodeType opcode : {ANNOTATION_LABEL,
                          ISD::BasicBlock,
                          CopyFromReg,
                          CopyToReg,
                          EH_LABEL,
                          EntryToken,
                          HANDLENODE,
                          LIFETIME_END,
                          LIFETIME_START,
                          ISD::MCSymbol,
                          MDNODE_SDNODE,
                          ISD::Register,
                          RegisterMask,
                          TargetBlockAddress,
                          TargetConstant,
                          TargetConstantFP,
                          TargetConstantPool,
                          TargetExternalSymbol,
                          TargetFrameIndex,
                          TargetGlobalAddress,
                          TargetGlobalTLSAddress,
                          TargetJumpTable,
                          TokenFactor})
    routes[opcode] = Route::MarksSelected;
  for (NodeType opcode : {ARITH_FENCE, AssertAlign, AssertSext, AssertZext, CONVERGENCECTRL_ANCHOR,
                          CONVERGENCECTRL_ENTRY, CONVERGENCECTRL_LOOP, FREEZE, INLINEASM,
                          INLINEASM_BR, JUMP_TABLE_DEBUG_INFO, MEMBARRIER, PATCHPOINT, PSEUDO_PROBE,
                          READ_REGISTER, STACKMAP, WRITE_REGISTER})
    routes[opcode] = Route::OwnCode;
  for (NodeType opcode : release::newUntabledNodes)
    routes[opcode] = Route::OwnCode;
  return routes;
}();

// A target's own nodes follow the common ones.
using Opcodes = ByOpcode<2048>;

void (*matchjit_dag_probe)(const Call &, Enter);

inline Route routeOf(unsigned opcode) {
  return opcode < routes.size() ? routes[opcode] : Route::Table;
}

// Returns one more than the offset of the rule that fired, or 0. `root` is then the node to report,
// which a complex pattern may have replaced.
LLVM_ATTRIBUTE_ALWAYS_INLINE uint32_t runCode(const TableHook &hook, const Code &code,
                                              const Call &call, SDNode *&root) {
  Runner<Call, direct::Frame, matchjit_dag_entries> runner;
  direct::begin(runner.frame, call);
  uint32_t word = runner.run(hook, code, call, nullptr);
  root = direct::rootOf(runner.frame.state);
  return word;
}

// The first four arguments are the executor's.
LLVM_ATTRIBUTE_NOINLINE static void servePlainly(SelectionDAGISel *selector, SDNode *root,
                                                 const uint8_t *table, unsigned tableSize,
                                                 const TableHook &hook, const Code &code) {
  if (!runCode(hook, code, {{&hook, root, root->getOpcode(), table}, tableSize, selector}, root))
    selector->CannotYetSelect(root);
}

// Serves any call: also a table's first, one that is counted, and one without code at hand.
LLVM_ATTRIBUTE_NOINLINE static void serveAny(SelectionDAGISel *selector, SDNode *root,
                                             const uint8_t *table, unsigned tableSize,
                                             TableHook &hook, const Opcodes &opcodes, Enter enter) {
  Call call = {{&hook, root, root->getOpcode(), table}, tableSize, selector};
  if (LLVM_UNLIKELY(!hook.isSetUp())) {
    matchjit_dag_entries.setUp(&call);
    hook.finishSetUp();
    if (matchjit_dag_probe)
      matchjit_dag_probe(call, enter);
  }
  Route route = routeOf(call.opcode);
  bool matched = hook.measure([&]() __attribute__((always_inline)) -> Served {
    if (!hook.leavesAllToLlvm() && route == Route::MarksSelected) {
      root->setNodeId(-1);
      return {ServedBy::Untabled, true, false, 0};
    }
    if (!hook.leavesAllToLlvm() && route == Route::Table) {
      if (const Code *code = hook.find(opcodes, call.opcode, nullptr, 0))
        return servedByCode(runCode(hook, *code, call, root));
      if (Served served = matchjit_dag_entries.execute(&call); !served.isDeclined) {
        root = served.matched ? nullptr : matchjit_dag_last_root();
        return served;
      }
    }
    matchjit_dag_stock(&call);
    return {route == Route::Table ? ServedBy::Llvm : ServedBy::Untabled, true, false, 0};
  });
  if (!matched)
    selector->CannotYetSelect(root);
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

// The linker sends the target's call of `SelectCodeCommon` to `matchjit_hook_ID`. Most nodes need
// no table, and for those the hook needs no stack frame.
#define HOOK(id, name, identity, bytes)                                                            \
  extern "C" void matchjit_hook_##id(SelectionDAGISel *selector, SDNode *root,                     \
                                     const uint8_t *table, unsigned tableSize) {                   \
    static Opcodes opcodes;                                                                        \
    static matchjit::TableHook hook(opcodes, name, identity, bytes);                               \
    if (LLVM_LIKELY(hook.isPlain())) {                                                             \
      if (routeOf(root->getOpcode()) == Route::MarksSelected)                                      \
        return root->setNodeId(-1);                                                                \
      if (const matchjit::Code *code = hook.find(opcodes, root->getOpcode(), nullptr, 0))          \
        return servePlainly(selector, root, table, tableSize, hook, *code);                        \
    }                                                                                              \
    serveAny(selector, root, table, tableSize, hook, opcodes, matchjit_hook_##id);                 \
  }

#include "dag.inc"
