// Generated from Rust by `llvm/abi/tests/headers.rs`. Do not edit.

#pragma once

#include "abi_prelude.h"

namespace matchjit {

enum class Altered : uint32_t {
  Nothing,
  Form,
  Meaning,
};

enum class ServedBy : uint8_t {
  Jit,
  Interp,
  Llvm,
  Untabled,
};

enum class Fact : uint32_t {
  HasOneUse,
  HasNoUse,
  HasOneUseInAll,
  Flag,
  IndexedMode,
  Extension,
  IsTruncating,
  MemoryType,
  MemoryScalarType,
  MemoryBytes,
  Alignment,
  AddressSpace,
  Ordering,
  IsVolatile,
  IsNonTemporal,
  NamesInteger,
  NamesFloat,
  IsFloat,
  FloatClass,
  IsNegative,
};

enum class Topic : uint32_t {
  Function,
  Source,
  Root,
  Names,
  Intrinsic,
  Types,
  Features,
  Processors,
  PointerBits,
};

struct Abandoned;

struct Counters {
  AtomicU64 calls[4];
  AtomicU64 ticks;
  AtomicU64 compileNs;
};

using TextSink = void*;

struct Served {
  ServedBy by;
  bool matched;
  bool isDeclined;
  uint32_t rule;
};

struct Header {
  uint64_t zero;
  size_t context;
  uint64_t view;
  size_t lists;
  uint64_t outcome;
  uint64_t hoisted[2];
  size_t request;
  Option<Box<Abandoned>> abandoned;
  uint64_t compileNs;
  uint64_t memo[16][4];
};

using Shim = uint64_t(*)(Header*, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);

using Function = uint64_t(*)(Header*, const Shim*, uint64_t);

template<typename C>
struct Entries {
  void (*setUp)(C);
  Served (*execute)(C);
  Function (*part)(C, const EntryPoint*, uint32_t);
  Header *(*newFrame)();
  void (*freeFrame)(Header*);
};

struct Field {
  uint32_t offset;
  uint8_t bytes;
  uint8_t shift;
  uint8_t bits;
};

struct Array {
  Field start;
  Field len;
  uint32_t stride;
};

struct Handles {
  enum class Tag : uint32_t {
    Addresses,
    Indices,
  };

  struct Indices_Body {
    Array array;
  };

  Tag tag;
  union {
    Indices_Body indices;
  };
};

struct Code {
  AtomicPtr<void> first;
  AtomicPtr<EntryPoint> entry;
  AtomicPtr<Function> parts;
};

struct HookState {
  AtomicPtr<void> table;
  AtomicPtr<Counters> counters;
  AtomicBool isStock;
  AtomicU8 servedBy;
  AtomicBool hasPlainCalls;
  AtomicU64 features[4];
  AtomicPtr<Shim> functions;
  const Code *codes;
  const AtomicU64 *ruleless;
  size_t opcodeCount;
  const char *name;
  const char *identity;
  size_t tableSize;
  uint32_t release;
};

struct Native {
  const char *name;
  Shim function;
};

template<typename T>
struct Slice {
  const T *start;
  size_t size;
  const T *begin() const { return start; }
  const T *end() const { return start + size; }
};

struct Watcher {
  bool (*serve)(void *context);
  void (*report)(void *context,
                 const char *source,
                 const char *function,
                 const char *instruction,
                 uint64_t digest);
  void *context;
};

extern "C" {

uint64_t matchjit_ticks();

void matchjit_count(const Counters *counters, uint64_t start, size_t servedBy);

void matchjit_fault(const char *cause) __attribute__((noreturn));

void matchjit_loaded();

void matchjit_append_text(TextSink sink, const char *start, size_t len);

}  // extern "C"

}  // namespace matchjit

MATCHJIT_LAYOUT(matchjit::Array, 20, 4)
MATCHJIT_LAYOUT(matchjit::Code, 24, 8)
MATCHJIT_LAYOUT(matchjit::Counters, 48, 8)
MATCHJIT_LAYOUT(matchjit::Entries<void *>, 40, 8)
MATCHJIT_LAYOUT(matchjit::Field, 8, 4)
MATCHJIT_LAYOUT(matchjit::Handles, 24, 4)
MATCHJIT_LAYOUT(matchjit::Header, 592, 8)
MATCHJIT_LAYOUT(matchjit::HookState, 120, 8)
MATCHJIT_LAYOUT(matchjit::Native, 16, 8)
MATCHJIT_LAYOUT(matchjit::Served, 8, 4)
MATCHJIT_LAYOUT(matchjit::Slice<char>, 16, 8)
MATCHJIT_LAYOUT(matchjit::Watcher, 24, 8)
