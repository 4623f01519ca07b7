// What every hooked executor has in common.
#pragma once

#include "abi.h"
#include "release.h"

#include "llvm/Support/Compiler.h"

#include <iterator>
#include <utility>

namespace matchjit {

// What is known about each of a table's first opcodes. A root with a higher one takes the slow path
// through the run-time library. This starts as zeros, and so costs no page until it is used.
template <size_t Count> struct ByOpcode {
  static_assert(Count % 64 == 0);
  AtomicU64 ruleless[Count / 64];
  Code codes[Count];

  bool hasNoRules(unsigned opcode) const {
    return opcode < Count &&
           ruleless[opcode / 64].load(std::memory_order_relaxed) >> opcode % 64 & 1;
  }
};

struct alignas(64) TableHook : HookState {
  template <size_t Count>
  constexpr TableHook(ByOpcode<Count> &byOpcode, const char *name, const char *identity,
                      size_t tableSize)
      : HookState{} {
    codes = byOpcode.codes, ruleless = byOpcode.ruleless, opcodeCount = Count;
    this->name = name, this->identity = identity, this->tableSize = tableSize;
    this->release = release::number;
  }

  // How the last call went, if calls are counted. Only `check --in-llvm` reads this.
  mutable std::atomic<Served> lastServed{};

  // Whether the table is set up, is ours to run, and is not counted.
  bool isPlain() const { return hasPlainCalls.load(std::memory_order_acquire); }

  void finishSetUp() {
    bool isCounted = counters.load(std::memory_order_relaxed);
    hasPlainCalls.store(!isCounted && !leavesAllToLlvm(), std::memory_order_release);
  }

  bool isSetUp() const { return table.load(std::memory_order_acquire); }
  bool leavesAllToLlvm() const { return isStock.load(std::memory_order_relaxed); }

  // The code for an opcode, if it is there and was made for these features. `own` is what the hook
  // was made with, whose address is a constant.
  template <size_t Count>
  LLVM_ATTRIBUTE_ALWAYS_INLINE const Code *find(const ByOpcode<Count> &own, unsigned opcode,
                                                const uint64_t *wanted, unsigned words) const {
    if (words > std::size(features) || opcode >= Count ||
        !own.codes[opcode].first.load(std::memory_order_acquire))
      return nullptr;
    for (unsigned word = 0; word < words; ++word)
      if (features[word].load(std::memory_order_relaxed) != wanted[word])
        return nullptr;
    return &own.codes[opcode];
  }

  // Runs `serve`, which returns a `Served`. Every engine is timed here, and only here.
  template <class Serve> LLVM_ATTRIBUTE_ALWAYS_INLINE bool measure(Serve serve) const {
    Counters *totals = counters.load(std::memory_order_relaxed);
    uint64_t start = LLVM_UNLIKELY(totals) ? matchjit_ticks() : 0;
    Served served = serve();
    if (LLVM_UNLIKELY(totals)) {
      matchjit_count(totals, start, size_t(served.by));
      lastServed.store(served, std::memory_order_relaxed);
    }
    return served.matched;
  }
};

// `word` is what `Runner::run` has returned.
inline Served servedByCode(uint32_t word) { return {ServedBy::Jit, word != 0, false, word - 1}; }

// Runs compiled code on a frame of this thread's, as `llvm/runtime/src/code/direct.rs` describes.
template <class Call, class Frame, const Entries<const Call *> &entries> class Runner {
  // Thread-local access from a shared library costs a call. Most programs select on one thread, so
  // the first thread keeps its spare frame in this plain static. A later thread with the same
  // thread pointer inherits it.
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

  LLVM_ATTRIBUTE_NOINLINE static uint32_t runRest(Frame &frame, const Code &code, uint64_t word) {
    const Shim *functions = frame.call()->hook->functions.load(std::memory_order_relaxed);
    while (uint32_t part = word >> 32) {
      const Function *parts = code.parts.load(std::memory_order_relaxed);
      Function next =
          parts ? parts[part]
                : entries.part(frame.call(), code.entry.load(std::memory_order_relaxed), part);
      word = next(&frame, functions, uint32_t(word));
    }
    return word;
  }

  Frame *&home = first.thread.load(std::memory_order_relaxed) == __builtin_thread_pointer()
                     ? first.spare
                     : otherHome();

public:
  // Target code can start another match, which then finds no spare frame and makes one.
  Frame &frame =
      LLVM_LIKELY(home) ? *std::exchange(home, nullptr) : static_cast<Frame &>(*entries.newFrame());

  ~Runner() {
    if (Frame *other = std::exchange(home, &frame); LLVM_UNLIKELY(other))
      entries.freeFrame(other);
  }

  // Returns one more than the offset of the rule that fired, or 0. The caller must have initialised
  // the frame's state.
  LLVM_ATTRIBUTE_ALWAYS_INLINE uint32_t run(const TableHook &hook, const Code &code,
                                            const Call &call, const void *view) {
    const Shim *functions = hook.functions.load(std::memory_order_relaxed);
    const EntryPoint *entry = code.entry.load(std::memory_order_relaxed);
    frame.context = uintptr_t(&call);
    frame.view = uintptr_t(view);
    frame.lists = uintptr_t(entry);
    uint64_t word = Function(code.first.load(std::memory_order_relaxed))(&frame, functions, 0);
    return LLVM_UNLIKELY(word >> 32) ? runRest(frame, code, word) : word;
  }
};

} // namespace matchjit

#define MATCHJIT_EXPECT(name, number)                                                              \
  static_assert(name == number, "this LLVM numbers " #name " differently from its release");
