// Runs the inputs of `check --in-llvm` against a SelectionDAG table. The reference is the library's
// own `SelectCodeCommon`.

// `SelectionDAG` has other members if assertions are on.
#define NDEBUG

#include "dag_print.h"
#include "dag_script.h"

namespace matchjit::probe {
namespace {

void probe(const dag::Call &real, dag::Enter enter) {
  if (!isWanted(*real.hook))
    return;
  Session session(*real.hook);
  // It is never destroyed, since that would delete the real selector's DAG.
  auto &script =
      *new Script(*real.selector, Reader(Session::receive()).get<std::vector<uint32_t>>());
  // The `Numbers` of `check/src/in_llvm/dag.rs`.
  Session::send(Writer::encode(script.TLI->getPointerTy(real.dag().getDataLayout()).SimpleTy,
                               MVT::Other, MVT::Glue, MVT::i64, ISD::AND, ISD::OR, ISD::TokenFactor,
                               ISD::EntryToken));
  session.serve([&](StringRef bytes, raw_ostream &text) {
    auto input = Reader(bytes).get<GraphSpec>();
    auto error = Escape::from([&] {
      script.run(input, text,
                 [&](SDNode *root) { enter(&script, root, real.table, real.tableSize); });
    });
    // The rest of the message has addresses in it.
    bool isUnmatched = error && error->starts_with("Cannot select");
    if (error && !isUnmatched) {
      text << *error << '\n';
      return false;
    }
    text << (isUnmatched ? "no match\n" : "matched\n");
    print(text, real.dag(), *script.TII);
    return true;
  });
}

__attribute__((constructor)) void attach() { dag::matchjit_dag_probe = probe; }

} // namespace
} // namespace matchjit::probe
