// Runs the inputs of `check --in-llvm` against a GlobalISel table.
//
// The reference is the executor in LLVM's installed header, compiled here with its assertions. An
// input on which its behaviour is undefined then ends in a failed assertion, not in a wrong answer.

#include "gisel_script.h"

#include "llvm/ADT/Bitset.h"
#include "llvm/Support/Debug.h"

// A release build of LLVM lacks some of what the executor's debugging output needs.
#undef DEBUG_WITH_TYPE
#define DEBUG_WITH_TYPE(...)
#pragma GCC diagnostic ignored "-Wunused"
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h"

// This takes the place of the C library's function, in this file alone.
#pragma GCC diagnostic ignored "-Wignored-attributes"
asm(".hidden __assert_fail");
extern "C" void __assert_fail(const char *condition, const char *, unsigned,
                              const char *) noexcept {
  matchjit::probe::Escape::with(condition);
}

namespace matchjit::probe {
namespace {

// Wide enough for any target's features.
using Features = Bitset<512>;
template <class Word> using Info = Script::ExecInfoTy<Word, Script::Pattern, Script::Renderer>;

Features widened(ArrayRef<uint64_t> words) {
  Features features;
  for (unsigned bit = 0; bit < words.size() * 64; ++bit)
    if (words[bit / 64] >> bit % 64 & 1)
      features.set(bit);
  return features;
}

class Prober {
  const gisel::Call &real;
  gisel::Enter enter;
  MachineFunction &function = real.function();
  HookUses uses = Reader(Session::receive()).get<HookUses>();
  Banks banks{*real.rbi};
  ArrayRef<LLT> types = gisel::typesOf(real);
  std::vector<std::vector<uint64_t>> sets = featureSets();
  std::vector<Features> wideSets = {map_iterator(sets.begin(), widened),
                                    map_iterator(sets.end(), widened)};
  // Target code is the script's, and all else the real table's.
  Info<uint64_t> info{types.data(), types.size(), real.info->FeatureBitsets,
                      Script::AllHooks::patterns, Script::AllHooks::renderers};
  Info<Features> wideInfo{types.data(), types.size(), wideSets.data(), Script::AllHooks::patterns,
                          Script::AllHooks::renderers};

  std::vector<std::vector<uint64_t>> featureSets() const {
    std::vector<std::vector<uint64_t>> all;
    for (unsigned set = 0; set < uses.featureSets; ++set) {
      const uint64_t *words = real.info->FeatureBitsets + set * real.featureWords;
      all.emplace_back(words, words + real.featureWords);
    }
    return all;
  }

  bool isReference() const { return real.hook->isStock; }

  bool match(Script &script, GIMatchTableExecutor::MatcherState &state, MachineIRBuilder &builder,
             std::vector<uint64_t> features) const {
    MachineRegisterInfo &mri = function.getRegInfo();
    if (isReference())
      return script.executeMatchTable(script, state, wideInfo, builder, real.table, *real.tii, mri,
                                      *real.tri, banks, widened(features), nullptr);
    features.resize(real.featureWords + 1);
    gisel::Head head = real;
    head.features = features.data(), head.mri = &mri;
    gisel::Call call = {head,
                        &script,
                        reinterpret_cast<gisel::TargetExecutor *>(&script),
                        &state,
                        reinterpret_cast<const gisel::ExecInfo *>(&info),
                        &builder,
                        real.tii,
                        real.tri,
                        &banks,
                        nullptr,
                        {}};
    return enter(&call);
  }

public:
  Prober(const gisel::Call &real, gisel::Enter enter) : real(real), enter(enter) {
    uses.countParts(*real.tii);
  }

  // The `RealTarget` of `check/src/gisel/real_target.rs`.
  std::string machine() const {
    std::vector<TypeSpec> specs(map_iterator(types.begin(), TypeSpec::of),
                                map_iterator(types.end(), TypeSpec::of));
    std::vector<uint32_t> classBanks;
    if (banks.getNumRegBanks())
      for (const TargetRegisterClass *regClass : real.tri->regclasses())
        classBanks.push_back(banks.getRegBankFromRegClass(*regClass, LLT()).getID());
    using namespace TargetOpcode;
    return Writer::encode(specs, classBanks, sets, function.getDataLayout().getPointerSizeInBits(0),
                          COPY, G_CONSTANT, std::vector{G_BUILD_VECTOR, G_BUILD_VECTOR_TRUNC});
  }

  bool operator()(StringRef bytes, raw_ostream &text) const {
    auto input = Reader(bytes).get<FunctionSpec>();
    auto refusal = Escape::from([&] {
      FunctionBuilder built(real, function, input);
      MachineInstr &root = *built.instructions[input.root];
      MachineIRBuilder builder(root);
      Script script(real, uses, input, builder, std::move(built.instructions), text);
      GIMatchTableExecutor::MatcherState state(gisel::RENDERERS);
      state.MIs.push_back(&root);
      bool matched = match(script, state, builder, input.features);
      // Some of LLVM's rules leave operands out. Constraining then reads what is not there.
      for (const MachineInstr &inst : function.front())
        if (inst.getNumOperands() < inst.getDesc().getNumOperands() &&
            isTargetSpecificOpcode(inst.getOpcode()) && isReference())
          Escape::with("the new instruction lacks operands");
      text << (matched ? "matched\n" : "no match\n");
      print(text, function, real);
    });
    if (refusal)
      text << *refusal << '\n';
    return !refusal;
  }
};

void probe(const gisel::Call &real, gisel::Enter enter) {
  if (!isWanted(*real.hook))
    return;
  Session session(*real.hook);
  Prober prober(real, enter);
  Session::send(prober.machine());
  session.serve(prober);
}

__attribute__((constructor)) void attach() { gisel::matchjit_gisel_probe = probe; }

} // namespace
} // namespace matchjit::probe
