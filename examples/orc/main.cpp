// An ORC JIT that compiles on several threads. Nothing in it knows about matchjit: it gets the
// compiled tables by being linked against the archives from `matchjit link --static`.
//
//     orc [THREADS [MODULES]]

#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/TargetSelect.h"

#include <cstdlib>

using namespace llvm;
using namespace llvm::orc;

namespace {

constexpr uint64_t multiplier = 0x9e3779b97f4a7c15;

std::string nameOf(unsigned index) { return "mix" + std::to_string(index); }
unsigned roundsOf(unsigned index) { return 4 + index % 13; }

// What function `index` computes.
uint64_t expected(unsigned index, const uint64_t *table, uint64_t state) {
  for (unsigned round = 0; round < roundsOf(index); ++round) {
    uint64_t mixed = (state ^ table[state % 8]) * multiplier + index;
    state = mixed < state ? mixed >> (round + 1) : mixed - state;
  }
  return state;
}

ThreadSafeModule build(unsigned index) {
  auto context = std::make_unique<LLVMContext>();
  auto module = std::make_unique<Module>(nameOf(index), *context);
  IRBuilder<> ir(*context);
  Type *word = ir.getInt64Ty();
  auto *type = FunctionType::get(word, {ir.getPtrTy(), word}, /*isVarArg=*/false);
  auto *function = Function::Create(type, Function::ExternalLinkage, nameOf(index), *module);
  ir.SetInsertPoint(BasicBlock::Create(*context, "", function));

  Value *table = function->getArg(0), *state = function->getArg(1);
  for (unsigned round = 0; round < roundsOf(index); ++round) {
    Value *entry = ir.CreateLoad(word, ir.CreateGEP(word, table, ir.CreateAnd(state, 7)));
    Value *product = ir.CreateMul(ir.CreateXor(state, entry), ir.getInt64(multiplier));
    Value *mixed = ir.CreateAdd(product, ir.getInt64(index));
    Value *isLess = ir.CreateICmpULT(mixed, state), *shifted = ir.CreateLShr(mixed, round + 1);
    state = ir.CreateSelect(isLess, shifted, ir.CreateSub(mixed, state));
  }
  ir.CreateRet(state);
  return {std::move(module), std::move(context)};
}

} // namespace

int main(int argc, char **argv) {
  unsigned threads = argc > 1 ? std::atoi(argv[1]) : 8, modules = argc > 2 ? std::atoi(argv[2]) : 200;
  ExitOnError require("orc: ");
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();

  // With compile threads, ORC makes a new TargetMachine for each module.
  auto jit = require(LLJITBuilder().setNumCompileThreads(threads).create());
  SymbolLookupSet names;
  for (unsigned index = 0; index < modules; ++index) {
    require(jit->addIRModule(build(index)));
    names.add(jit->mangleAndIntern(nameOf(index)));
  }
  // Asking for all of them at once sets every thread to work.
  auto order = makeJITDylibSearchOrder(&jit->getMainJITDylib());
  SymbolMap symbols = require(jit->getExecutionSession().lookup(order, std::move(names)));

  const uint64_t table[8] = {2, 3, 5, 7, 11, 13, 17, 19};
  for (unsigned index = 0; index < modules; ++index) {
    auto *mix = symbols[jit->mangleAndIntern(nameOf(index))].toPtr<uint64_t(const uint64_t *, uint64_t)>();
    if (mix(table, index) != expected(index, table, index)) {
      errs() << nameOf(index) << " is wrong\n";
      return 1;
    }
  }
  outs() << modules << " functions are right\n";
}
