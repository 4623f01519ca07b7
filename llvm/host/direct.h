// Host functions that compiled code calls with nothing between. Mirrors `llvm/runtime/src/call.rs`.
//
// Each is a short cut for one of the compiler's own, which goes through the host's traits. It takes
// the frame and the same arguments, and must do the same.
#pragma once

#include "hook.h"

#include <cstddef>
#include <cstdint>

namespace matchjit {

// Ends the process.
extern "C" [[noreturn]] void matchjit_fault(const char *cause);

template <class Call, class State, class Note> struct FrameOf {
  uint64_t zero;
  const Call *call;
  const void *view;
  const Entry *entry;
  uint64_t unread[5];
  // The run-time library clears the first two when it begins a match.
  Note notes[16];
  static_assert(sizeof(Note) == 32);
  State state;
};

struct Native {
  const char *name;
  void (*function)();

  template <class Frame, class... Arguments>
  Native(const char *name, uint64_t (*function)(Frame &, Arguments...))
      : name(name), function(reinterpret_cast<void (*)()>(function)) {}
};

struct Natives {
  const Native *functions;
  size_t functionCount;
  const size_t *offsets;
  size_t offsetCount;
};

// Calls `visit` with each item of a list that `jit/src/packed.rs` has put in one word.
template <unsigned Bits, class Visit> inline void forEachPacked(uint64_t word, Visit visit) {
  unsigned count = uint8_t(word);
  for (word >>= 8; count; --count, word >>= Bits)
    visit(unsigned(word) & ((1u << Bits) - 1));
}

} // namespace matchjit
