// What every hooked executor has in common. Mirrors `llvm/runtime/src/hook.rs`.
#pragma once

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Compiler.h"

#include <atomic>
#include <cstdint>
#include <iterator>
#include <utility>

namespace matchjit {

enum class Server : uint8_t { Jit, Interp, Llvm, Untabled };

struct Served {
  Server server;
  bool matched;
  // Whether the run-time library has left the call to LLVM's executor.
  bool isDeclined = false;
};

// Compiled code takes a frame, the host functions and where to start.
using Function = uint64_t (*)(void *frame, const void *functions, uint64_t start);

// The start of the run-time library's `Entry`.
struct Entry {
  uint64_t unread[2];
  const Function *parts;
};

struct Code {
  std::atomic<Function> first;
  std::atomic<const Entry *> entry;
};

struct Counters;
extern "C" uint64_t matchjit_ticks();
// GCC does not widen a one-byte enumeration in its register, as Rust would expect.
extern "C" void matchjit_count(Counters *counters, uint64_t start, size_t server);

struct alignas(64) Hook {
  // The run-time library's own data for the table. The next four fields are set before it is.
  std::atomic<void *> table{};
  std::atomic<Counters *> counters{};
  std::atomic<bool> stock{};
  std::atomic<Server> server{};
  std::atomic<uint64_t> ruleless[6]{};
  // The features that `codes` are for. These two fields are set before any code is.
  std::atomic<uint64_t> features[4]{};
  std::atomic<const void *> functions{};
  Code *codes;
  size_t codeCount;
  const char *name, *identity;
  uint64_t tableSize;
  uint32_t release = LLVM_VERSION_MAJOR;

  template <size_t Count>
  constexpr Hook(Code (&codes)[Count], const char *name, const char *identity, uint64_t tableSize)
      : codes(codes), codeCount(Count), name(name), identity(identity), tableSize(tableSize) {}

  bool isSetUp() const { return table.load(std::memory_order_acquire); }
  bool isStock() const { return stock.load(std::memory_order_relaxed); }

  bool hasNoRules(unsigned opcode) const {
    return opcode / 64 < std::size(ruleless) &&
           ruleless[opcode / 64].load(std::memory_order_relaxed) >> opcode % 64 & 1;
  }

  // The code for an opcode, if it is there and was made for these features.
  LLVM_ATTRIBUTE_ALWAYS_INLINE const Code *find(unsigned opcode, const uint64_t *wanted,
                                                unsigned words) const {
    if (words > std::size(features) || opcode >= codeCount ||
        !codes[opcode].first.load(std::memory_order_acquire))
      return nullptr;
    for (unsigned word = 0; word < words; ++word)
      if (features[word].load(std::memory_order_relaxed) != wanted[word])
        return nullptr;
    return &codes[opcode];
  }

  // Runs `serve`, which returns a `Served`. Every engine is timed here, and only here.
  template <class Serve> LLVM_ATTRIBUTE_ALWAYS_INLINE bool measure(Serve serve) const {
    Counters *totals = counters.load(std::memory_order_relaxed);
    uint64_t start = LLVM_UNLIKELY(totals) ? matchjit_ticks() : 0;
    Served served = serve();
    if (LLVM_UNLIKELY(totals))
      matchjit_count(totals, start, size_t(served.server));
    return served.matched;
  }
};

// The run-time library's functions for one format.
template <class Call, class Frame> struct Entries {
  void (*setUp)(Hook *, const Call *);
  Served (*execute)(Hook *, const Call *);
  Function (*part)(Hook *, const Entry *, uint32_t part);
  Frame *(*newFrame)();
  void (*freeFrame)(Frame *);
};

// Runs compiled code on a frame of this thread's, as `jit/src/direct.rs` describes.
template <class Call, class Frame, const Entries<Call, Frame> &entries> class Runner {
  // A library reaches its thread-local variables through a call. Most programs select on one thread,
  // so the first to come gets a plain variable, which passes to any that later has its address.
  struct alignas(16) First {
    std::atomic<void *> thread;
    Frame *spare;
  };
  static inline First first;
  static inline thread_local Frame *spare;

  struct Reaper {
    ~Reaper() {
      if (Frame *frame = std::exchange(spare, nullptr))
        entries.freeFrame(frame);
    }
  };

  LLVM_ATTRIBUTE_NOINLINE static Frame *&otherHome() {
    void *nobody = nullptr;
    if (!first.thread.load(std::memory_order_relaxed) &&
        first.thread.compare_exchange_strong(nobody, __builtin_thread_pointer()))
      return first.spare;
    if (!spare) {
      static thread_local Reaper reaper;
    }
    return spare;
  }

  Frame *&home = first.thread.load(std::memory_order_relaxed) == __builtin_thread_pointer()
                     ? first.spare
                     : otherHome();

public:
  // Target code can start another match, which then finds no spare frame and makes one.
  Frame &frame = LLVM_LIKELY(home) ? *std::exchange(home, nullptr) : *entries.newFrame();

  ~Runner() {
    if (Frame *other = std::exchange(home, &frame); LLVM_UNLIKELY(other))
      entries.freeFrame(other);
  }

  // Returns whether a rule matched. The frame's state must have begun.
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool run(const Code &code, const Call &call, const void *view) {
    const void *functions = call.hook->functions.load(std::memory_order_relaxed);
    frame.call = &call;
    frame.view = view;
    frame.entry = code.entry.load(std::memory_order_relaxed);
    uint64_t word = code.first.load(std::memory_order_relaxed)(&frame, functions, 0);
    while (uint32_t part = word >> 32) {
      const Function *parts = frame.entry->parts;
      Function next = parts ? parts[part] : entries.part(call.hook, frame.entry, part);
      word = next(&frame, functions, uint32_t(word));
    }
    return word;
  }
};

} // namespace matchjit

#define MATCHJIT_EXPECT(name, number)                                                              \
  static_assert(name == number, "this LLVM numbers " #name " differently from its release");

extern "C" void matchjit_loaded();

namespace {
// Tells the launcher that the program did load us, even if it never selects an instruction.
__attribute__((constructor)) void announce() { matchjit_loaded(); }
} // namespace
