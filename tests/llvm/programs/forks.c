// Compiles a module, and then forks again and again while matchjit's thread is at work. Every
// process compiles the module once more, and must get the same text.

#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/TargetMachine.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *compile(const char *path) {
  LLVMMemoryBufferRef input, output;
  LLVMModuleRef module;
  LLVMTargetRef target;
  char *error;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &input, &error) ||
      LLVMParseIRInContext2(LLVMContextCreate(), input, &module, &error) ||
      LLVMGetTargetFromTriple("aarch64", &target, &error))
    abort();
  LLVMTargetMachineRef machine = LLVMCreateTargetMachine(
      target, "aarch64", "", "", LLVMCodeGenLevelNone, LLVMRelocDefault, LLVMCodeModelDefault);
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMAssemblyFile, &error, &output))
    abort();
  return strndup(LLVMGetBufferStart(output), LLVMGetBufferSize(output));
}

int main(int argc, char **argv) {
  LLVMInitializeAArch64TargetInfo();
  LLVMInitializeAArch64Target();
  LLVMInitializeAArch64TargetMC();
  LLVMInitializeAArch64AsmPrinter();
  char *first = compile(argv[1]);
  for (int child = 0; child < 8; ++child) {
    if (fork() == 0) {
      alarm(120);
      int differs = strcmp(compile(argv[1]), first) != 0;
      child % 2 ? exit(differs) : _exit(differs);
    }
    usleep(5000);
  }
  for (int status; wait(&status) > 0;)
    if (status != 0)
      return 1;
  fputs(first, stdout);
}
