// Preloaded, this makes every write of a second thread wait for ever, as a lost file server would.

#include <sys/syscall.h>
#include <unistd.h>

ssize_t write(int file, const void *bytes, size_t size) {
  while (syscall(SYS_gettid) != getpid())
    pause();
  return syscall(SYS_write, file, bytes, size);
}
