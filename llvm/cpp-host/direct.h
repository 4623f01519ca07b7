// Host functions that compiled code calls directly.
//
// Each is a fast path for a generic host function that goes through the Rust host traits. It takes
// the frame and the same arguments, and must behave identically.
#pragma once

#include "hook.h"

#include <cstddef>
#include <cstdint>

namespace matchjit {

// The memory that compiled code works in.
template <class Call, class State> struct FrameOf : Header {
  State state;

  const Call *call() const {
    static_assert(sizeof(FrameOf) == sizeof(Header) + sizeof state);
    return reinterpret_cast<const Call *>(context);
  }
};

template <class Frame, class... Arguments>
Native native(const char *name, uint64_t (*function)(Frame &, Arguments...)) {
  return {name, reinterpret_cast<Shim>(reinterpret_cast<void (*)()>(function))};
}

// Calls `visit` with each item of a list that `exec/src/packed.rs` has put in one word.
template <unsigned Bits, class Visit> inline void forEachPacked(uint64_t word, Visit visit) {
  unsigned count = uint8_t(word);
  for (word >>= 8; count; --count, word >>= Bits)
    visit(unsigned(word) & ((1u << Bits) - 1));
}

} // namespace matchjit

namespace {
// Tells the launcher that the program did load us, even if it never selects an instruction.
__attribute__((constructor)) void announce() { matchjit::matchjit_loaded(); }
} // namespace
