// What every hooked executor has in common. Mirrors `llvm/runtime/src/hook.rs`.
#pragma once

#include <cstdint>

namespace matchjit {

struct Hook {
  const char *name;
  uint64_t tableSize;
  // The run-time library's own data for the table.
  void *table = nullptr;
};

} // namespace matchjit

#define MATCHJIT_EXPECT(name, number)                                                              \
  static_assert(name == number, "this LLVM numbers " #name " differently from LLVM 22");

extern "C" void matchjit_loaded();

namespace {
// Tells the launcher that the program did load us, even if it never selects an instruction.
__attribute__((constructor)) void announce() { matchjit_loaded(); }
} // namespace
