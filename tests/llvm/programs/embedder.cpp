// Embeds LLVM in the ways that leave a guest the least room.
//   stack KIB TRIPLE   compiles on a thread with so small a stack
//   throw, jump        leaves "Cannot select" by an exception or by longjmp, and compiles again
//   hook               throws from target code in the middle of a match, and compiles again

#include <llvm-c/Core.h>
#include <llvm-c/ErrorHandling.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/TargetMachine.h>

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <execinfo.h>
#include <new>
#include <pthread.h>
#include <string>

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
  LLVMTargetMachineRef machine = LLVMCreateTargetMachine(
      target, triple, "", "", LLVMCodeGenLevelNone, LLVMRelocDefault, LLVMCodeModelDefault);
  LLVMSetTargetMachineFastISel(machine, false);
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

std::jmp_buf recovery;
struct Failure {};

// Whether a backtrace from here has a function with `name` in its symbol.
bool isWithin(const char *name) {
  void *frames[256];
  Dl_info frame;
  for (int index = backtrace(frames, 256); index--;)
    if (dladdr(frames[index], &frame) && frame.dli_sname && strstr(frame.dli_sname, name))
      return true;
  return false;
}

thread_local bool runsOutOfMemory;

} // namespace

// A constant that is made during selection is a part of an address, from X86's complex pattern.
void *operator new(size_t size) {
  if (runsOutOfMemory && isWithin("SelectionDAG11getConstant") && isWithin("DoInstructionSelection")) {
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
