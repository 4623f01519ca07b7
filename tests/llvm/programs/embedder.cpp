// Embeds LLVM in the ways that leave a guest the least room.
//   stack KIB TRIPLE   compiles on a thread with so small a stack
//   fiber              compiles on a small stack that lies outside its thread's
//   throw, jump        leaves "Cannot select" by an exception or by longjmp, and compiles again
//   fork               forks while another thread is in the middle of opening the code cache
//   hook               throws from target code in the middle of a match, and compiles again

#include <llvm-c/Core.h>
#include <llvm-c/ErrorHandling.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/TargetMachine.h>

#include <atomic>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <new>
#include <pthread.h>
#include <string>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <thread>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

namespace {

const char *const ordinary = R"(
  define i64 @element(ptr %base, i64 %index) {
    %address = getelementptr [4321 x i64], ptr %base, i64 1, i64 %index
    %value = load i64, ptr %address
    %sum = add i64 %value, 77
    ret i64 %sum
  })";
const char *const unselectable = R"(
  define i32 @checksum(i32 %sum, i32 %word) {
    %next = call i32 @llvm.x86.sse42.crc32.32.32(i32 %sum, i32 %word)
    ret i32 %next
  })";

void compile(const char *source, const char *triple) {
  LLVMMemoryBufferRef input = LLVMCreateMemoryBufferWithMemoryRangeCopy(source, strlen(source), "");
  LLVMMemoryBufferRef output;
  LLVMModuleRef module;
  LLVMTargetRef target;
  char *error;
  if (LLVMParseIRInContext2(LLVMContextCreate(), input, &module, &error) ||
      LLVMGetTargetFromTriple(triple, &target, &error))
    abort();
  // AArch64 uses GlobalISel when it does not optimise, and X86 uses SelectionDAG when it does.
  auto level = strcmp(triple, "aarch64") ? LLVMCodeGenLevelDefault : LLVMCodeGenLevelNone;
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachine(target, triple, "", "", level, LLVMRelocDefault, LLVMCodeModelDefault);
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMAssemblyFile, &error, &output))
    abort();
  fwrite(LLVMGetBufferStart(output), 1, LLVMGetBufferSize(output), stdout);
}

void compileOnStack(size_t bytes, char *triple) {
  pthread_attr_t attributes;
  pthread_t thread;
  auto work = [](void *triple) -> void * {
    return compile(ordinary, static_cast<char *>(triple)), nullptr;
  };
  if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, bytes) ||
      pthread_create(&thread, &attributes, work, triple) || pthread_join(thread, nullptr))
    abort();
}

// The main thread's stack lies above every other thread's, so the fiber seems to have much room.
void compileOnFiber() {
  char stack[64 << 10];
  std::thread([&] {
    ucontext_t thread, fiber;
    getcontext(&fiber);
    fiber.uc_stack = {stack, 0, sizeof stack}, fiber.uc_link = &thread;
    mprotect(reinterpret_cast<void *>((uintptr_t(stack) + 4095) & -4096), 4096, PROT_NONE);
    makecontext(&fiber, [] { compile(ordinary, "x86_64"); }, 0);
    swapcontext(&thread, &fiber);
    exit(0);
  }).join();
}

std::jmp_buf recovery;
struct Failure {};

// Whether a backtrace from here has the function with this symbol.
bool isWithin(const char *symbol) {
  void *frames[256], *function = dlsym(RTLD_DEFAULT, symbol);
  for (int index = backtrace(frames, 256); index--;)
    if (_Unwind_FindEnclosingFunction(frames[index]) == function)
      return true;
  return false;
}

thread_local bool runsOutOfMemory;

std::atomic<bool> forksOnce;

// The child has only the new thread, and none of what the caller had begun is ever finished there.
void forkFromAnotherThread() {
  if (!forksOnce.exchange(false))
    return;
  std::thread([] {
    if (fork() == 0) {
      alarm(60);
      compile(ordinary, "x86_64");
      fflush(stdout);
      _exit(0);
    }
    if (int status; wait(&status) < 0 || status != 0)
      abort();
  }).join();
}

} // namespace

extern "C" int mkdir(const char *path, mode_t mode) {
  forkFromAnotherThread();
  return syscall(SYS_mkdirat, AT_FDCWD, path, mode);
}

// A constant that is made during selection is a part of an address, from X86's complex pattern.
void *operator new(size_t size) {
  if (runsOutOfMemory && isWithin("_ZN4llvm11ConstantInt3getERNS_11LLVMContextERKNS_5APIntE") &&
      isWithin("_ZN4llvm16SelectionDAGISel22DoInstructionSelectionEv")) {
    runsOutOfMemory = false;
    throw Failure();
  }
  return malloc(size);
}

int main(int, char **arguments) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  std::string mode = arguments[1];
  if (mode == "stack")
    return compileOnStack(atoi(arguments[2]) << 10, arguments[3]), 0;
  if (mode == "fiber")
    compileOnFiber();
  if (mode == "fork") {
    forksOnce = true;
    compile(ordinary, "x86_64");
    fflush(stdout);
    return forkFromAnotherThread(), 0;
  }
  if (mode == "jump")
    LLVMInstallFatalErrorHandler([](const char *) { std::longjmp(recovery, 1); });
  else
    LLVMInstallFatalErrorHandler([](const char *) { throw Failure(); });
  runsOutOfMemory = mode == "hook";
  try {
    if (setjmp(recovery))
      puts("recovered");
    else
      compile(runsOutOfMemory ? ordinary : unselectable, "x86_64");
  } catch (Failure) {
    puts("recovered");
  }
  compile(ordinary, "x86_64");
}
