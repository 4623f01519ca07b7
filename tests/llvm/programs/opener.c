// Takes each argument as a step, and says after each `dlopen` which file LLVM's code came from.
//   title   overwrites the memory of the environment, as servers do to set their process title
//   drop    loses the right to read matchjit's cache
//   NAME    opens that library

#define _GNU_SOURCE 1
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void move_environment(void) {
  for (char **entry = environ; *entry; ++entry) {
    char *original = *entry;
    *entry = strdup(original);
    memset(original, 'x', strlen(original));
  }
}

static int drop_rights(void) {
  return chmod(getenv("MATCHJIT_CACHE_DIR"), 0) || (getuid() == 0 && setuid(65534));
}

static int open_library(const char *name) {
  void *library = dlopen(name, RTLD_NOW);
  Dl_info found;
  if (!library || !dladdr(dlsym(library, "LLVMContextCreate"), &found))
    return puts(dlerror()), 1;
  // The loader's name for a library is the one that was asked for, and so the kernel is asked.
  FILE *maps = fopen("/proc/self/maps", "r");
  for (char line[5000]; fgets(line, sizeof line, maps);)
    if (strtoull(line, NULL, 16) == (size_t)found.dli_fbase)
      fputs(line, stdout);
  return fclose(maps);
}

int main(int count, char **arguments) {
  for (char **step = arguments + 1; *step; ++step)
    if (!strcmp(*step, "title"))
      move_environment();
    else if (!strcmp(*step, "drop") ? drop_rights() : open_library(*step))
      return 1;
}
