// Turns a process of `llc` into a server that runs inputs against one table.
//
// Each message is a length of eight bytes and then that many bytes, on the standard input or
// output. The first says how the table uses its hooks, and is answered with facts about the target.
// Each later one is a batch of inputs, and is answered with their outcomes. `check/src/in_llvm` has
// the Rust side.
#pragma once

#include "hook.h"
#include "wire.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/xxhash.h"

#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace matchjit::probe {

struct Outcome {
  bool hasCrashed;
  // Who served the call, and which rule fired. LLVM's executor does not name its rule.
  std::optional<ServedBy> by;
  std::optional<uint32_t> rule;
  // The effectful calls and the IR afterwards, or the cause of the crash.
  StringRef text;
  MATCHJIT_FIELDS(hasCrashed, by, rule, text)
};

// A call of target code that returns true. `subject` is a position in the input, or an integer.
template <class Kind> struct Query {
  Kind kind;
  uint32_t id;
  int64_t subject;
  uint32_t operand;
  MATCHJIT_FIELDS(kind, id, subject, operand)
};

template <class Kind> struct Answers {
  std::vector<Query<Kind>> accepted;
  // Unless this is 0, it seeds the flipping of one answer in four.
  uint64_t noise;
  MATCHJIT_FIELDS(accepted, noise)

  // Pure calls are not logged, since compiled code may drop them. `seen` is all else that the call
  // was given. Under noise the answer depends on it, so a wrong argument changes the match.
  bool accepts(Query<Kind> asked, StringRef seen = {}) const {
    bool isListed = any_of(accepted, [&](const Query<Kind> &own) {
      return std::tie(own.kind, own.id, own.subject, own.operand) ==
             std::tie(asked.kind, asked.id, asked.subject, asked.operand);
    });
    if (!noise)
      return isListed;
    return isListed != (xxh3_64bits(Writer::encode(noise, asked, seen)) % 4 == 0);
  }
};

// LLVM does not return from a fatal error or a failed assertion, and a new process for each would
// take too long. The jump leaks what the frames in between own, until the batch ends.
class Escape {
  static inline std::jmp_buf point;
  static inline std::string cause;

public:
  [[noreturn]] static void with(const char *message) {
    cause = message;
    std::longjmp(point, 1);
  }

  // Returns the message with which `work` was left, if it was.
  static std::optional<StringRef> from(function_ref<void()> work) {
    if (setjmp(point))
      return cause;
    work();
    return std::nullopt;
  }
};

// Runs one input, and describes what happened. It returns false if LLVM's executor refused it.
using Trial = function_ref<bool(StringRef input, raw_ostream &text)>;

class Session {
  // What a child has done. It is shared with the parent, and so outlives a crash.
  struct Progress {
    volatile size_t done, size;
    char outcomes[size_t(1) << 30];

    void add(Outcome outcome) {
      std::string bytes = Writer::encode(outcome);
      if (size + bytes.size() > sizeof outcomes)
        fail("the outcomes of a batch are too large");
      std::memcpy(outcomes + size, bytes.data(), bytes.size());
      size = size + bytes.size(), done = done + 1;
    }
  };
  static inline Progress *progress;

  TableHook &hook;
  // A child's standard error.
  int complaints = memfd_create("complaints", 0);

  [[noreturn]] static void fail(const char *cause) {
    std::perror(cause);
    _exit(2);
  }

  // An input counts as a crash once it has taken this much processor time, or up to twice that.
  static void watchForHangs(int maxSeconds) {
    std::signal(SIGPROF, [](int) {
      static size_t before = -1;
      if (std::exchange(before, size_t(progress->done)) == progress->done)
        raise(SIGXCPU);
    });
    itimerval period = {{maxSeconds, 0}, {maxSeconds, 0}};
    setitimer(ITIMER_PROF, &period, nullptr);
  }

  void runOne(StringRef input, Trial trial) const {
    SmallString<2048> text, plainText;
    raw_svector_ostream out(text), plainOut(plainText);
    // Only a call that is counted tells who served it.
    hook.hasPlainCalls = false;
    hook.lastServed = {ServedBy::Llvm, false, false, 0};
    bool isDone = trial(input, out);
    Served served = hook.lastServed;
    if (isDone && (served.by == ServedBy::Jit || served.by == ServedBy::Untabled) &&
        !hook.leavesAllToLlvm()) {
      // Without `--stats`, a call takes a shorter way to the same code.
      hook.hasPlainCalls = true;
      isDone = trial(input, plainOut);
      if (plainText != text)
        out << "--- when it is not counted\n" << plainText;
    }
    bool isOurs = served.by == ServedBy::Jit || served.by == ServedBy::Interp;
    auto rule = isOurs && served.matched ? std::optional(served.rule) : std::nullopt;
    progress->add({!isDone, served.by, rule, text});
  }

  [[noreturn]] void runChild(ArrayRef<StringRef> inputs, Trial trial) const {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(complaints, STDERR_FILENO);
    // Our engines may have to decode and compile a large root first.
    watchForHangs(hook.leavesAllToLlvm() ? 1 : 120);
    for (StringRef input : inputs) {
      runOne(input, trial);
    }
    _exit(0);
  }

  std::string causeOfDeath(int status) const {
    char text[256];
    ssize_t size = pread(complaints, text, sizeof text, 0);
    StringRef said = StringRef(text, std::max<ssize_t>(size, 0)).trim();
    return WIFSIGNALED(status)
               ? (strsignal(WTERMSIG(status)) + (said.empty() ? "" : ": " + said)).str()
               : said.str();
  }

  // Each batch starts from the state of this process, in which the table has not run yet.
  std::string run(ArrayRef<StringRef> inputs, Trial trial) const {
    progress->done = progress->size = 0;
    while (progress->done < inputs.size()) {
      if (ftruncate(complaints, 0) || lseek(complaints, 0, SEEK_SET))
        fail("cannot keep a child's messages");
      pid_t child = fork();
      if (child == 0)
        runChild(inputs.drop_front(progress->done), trial);
      int status;
      if (child < 0 || waitpid(child, &status, 0) < 0)
        fail("cannot run a child");
      // A fault that hangs one of our engines would hang many inputs, each for minutes.
      bool isStuck = WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU && !hook.leavesAllToLlvm();
      size_t end = isStuck ? inputs.size() : std::min(progress->done + 1, inputs.size());
      while (progress->done < end)
        progress->add({true, std::nullopt, std::nullopt, causeOfDeath(status)});
    }
    return Writer::encode(inputs.size()).append(progress->outcomes, progress->size);
  }

public:
  explicit Session(const HookState &state)
      : hook(static_cast<TableHook &>(const_cast<HookState &>(state))) {
    void *shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (shared == MAP_FAILED || complaints < 0)
      fail("cannot share memory with a child");
    progress = static_cast<Progress *>(shared);
    // A crash is expected, and needs neither a backtrace nor a core file.
    sys::unregisterHandlers();
    prctl(PR_SET_DUMPABLE, 0);
    install_fatal_error_handler([](void *, const char *cause, bool) { Escape::with(cause); });
  }

  // The next message. The process ends when there is none.
  static std::string receive() {
    uint64_t size;
    if (std::fread(&size, sizeof size, 1, stdin) != 1)
      _exit(0);
    std::string message(size, 0);
    if (std::fread(message.data(), 1, size, stdin) != size)
      fail("a message is cut short");
    return message;
  }

  static void send(StringRef message) {
    uint64_t size = message.size();
    std::fwrite(&size, sizeof size, 1, stdout);
    std::fwrite(message.data(), 1, size, stdout);
    std::fflush(stdout);
  }

  [[noreturn]] void serve(Trial trial) const {
    for (;;) {
      std::string batch = receive();
      send(run(Reader(batch).get<std::vector<StringRef>>(), trial));
    }
  }
};

// Whether this is the table that the command asked for.
inline bool isWanted(const HookState &hook) {
  const char *wanted = std::getenv("MATCHJIT_PROBED_TABLE");
  return wanted && StringRef(wanted) == hook.name;
}

} // namespace matchjit::probe
