// Describes LLVM's records to compiled code.
#pragma once

#include "abi.h"

#include <cstring>

// LLVM's classes are not standard-layout, but have no virtual bases, so their offsets are fixed.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace matchjit {

constexpr Field wholeField(size_t offset, size_t bytes) {
  return {uint32_t(offset), uint8_t(bytes), 0, uint8_t(bytes * 8)};
}

// The field made of the bits that are set in a little-endian record.
inline Field fieldOfSetBits(const unsigned char *record, size_t size) {
  size_t first = size * 8, last = 0;
  for (size_t bit = 0; bit < size * 8; ++bit)
    if (record[bit / 8] >> bit % 8 & 1) {
      first = bit < first ? bit : first;
      last = bit;
    }
  size_t bytes = 1;
  while (first / (bytes * 8) != last / (bytes * 8))
    bytes *= 2;
  size_t offset = first / (bytes * 8) * bytes;
  return {uint32_t(offset), uint8_t(bytes), uint8_t(first - offset * 8), uint8_t(last - first + 1)};
}

template <class To, class From> To sameBits(const From &from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

} // namespace matchjit

#define MATCHJIT_FIELD(Record, member)                                                             \
  matchjit::wholeField(offsetof(Record, member), sizeof(std::declval<Record &>().member))

// `offsetof` cannot name a bit-field, so decrement it in a zeroed record and see which bits are
// set.
#define MATCHJIT_BIT_FIELD(Record, member)                                                         \
  [] {                                                                                             \
    alignas(Record) unsigned char bytes[sizeof(Record)] = {};                                      \
    --reinterpret_cast<Record *>(bytes)->member;                                                   \
    return matchjit::fieldOfSetBits(bytes, sizeof bytes);                                          \
  }()

// An `llvm::SmallVector` inside `Record`.
#define MATCHJIT_ARRAY(Record, vector)                                                             \
  matchjit::Array {                                                                                \
    MATCHJIT_FIELD(Record, vector.BeginX), MATCHJIT_FIELD(Record, vector.Size),                    \
        sizeof(std::declval<Record &>().vector[0])                                                 \
  }
