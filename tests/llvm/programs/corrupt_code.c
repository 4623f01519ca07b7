// Preloaded, this fills memory with illegal instructions just as it becomes executable.

#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

int mprotect(void *start, size_t size, int protection) {
#ifdef __x86_64__
  const int illegal = 0x06;
#else
  const int illegal = 0;
#endif
  if (protection & PROT_EXEC)
    memset(start, illegal, size);
  return syscall(SYS_mprotect, start, size, protection);
}
