// Preloaded, this refuses to make memory executable, as a hardened kernel would.

#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

int mprotect(void *start, size_t size, int protection) {
  if (protection & PROT_EXEC) {
    errno = EACCES;
    return -1;
  }
  return syscall(SYS_mprotect, start, size, protection);
}
