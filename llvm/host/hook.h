// What every hooked executor has in common. Mirrors `llvm/runtime/src/hook.rs`.
#pragma once

#include "llvm/Support/Compiler.h"

#include <atomic>
#include <cstdint>
#include <iterator>

namespace matchjit {

enum class Server : uint8_t { Jit, Interp, Llvm, Untabled };

struct Served {
  Server server;
  bool matched;
};

struct Counters;
extern "C" uint64_t matchjit_ticks();
extern "C" void matchjit_count(Counters *counters, uint64_t start, Server server);

// All that most calls read lies in one cache line.
struct alignas(64) Hook {
  // The run-time library's own data for the table. The next four fields are set before it is.
  std::atomic<void *> table{};
  std::atomic<Counters *> counters{};
  std::atomic<bool> stock{};
  std::atomic<Server> server{};
  std::atomic<uint64_t> ruleless[6]{};
  const char *name, *identity;
  uint64_t tableSize;

  constexpr Hook(const char *name, const char *identity, uint64_t tableSize)
      : name(name), identity(identity), tableSize(tableSize) {}

  bool isSetUp() const { return table.load(std::memory_order_acquire); }
  bool isStock() const { return stock.load(std::memory_order_relaxed); }

  bool hasNoRules(unsigned opcode) const {
    return opcode / 64 < std::size(ruleless) &&
           ruleless[opcode / 64].load(std::memory_order_relaxed) >> opcode % 64 & 1;
  }

  // Runs `serve`, which returns a `Served`. Every engine is timed here, and only here.
  template <class Serve> LLVM_ATTRIBUTE_ALWAYS_INLINE bool measure(Serve serve) const {
    Counters *totals = counters.load(std::memory_order_relaxed);
    uint64_t start = LLVM_UNLIKELY(totals) ? matchjit_ticks() : 0;
    Served served = serve();
    if (LLVM_UNLIKELY(totals))
      matchjit_count(totals, start, served.server);
    return served.matched;
  }
};

} // namespace matchjit

#define MATCHJIT_EXPECT(name, number)                                                              \
  static_assert(name == number, "this LLVM numbers " #name " differently from LLVM 22");

extern "C" void matchjit_loaded();

namespace {
// Tells the launcher that the program did load us, even if it never selects an instruction.
__attribute__((constructor)) void announce() { matchjit_loaded(); }
} // namespace
