// An `LD_AUDIT` module that answers the dynamic loader's search for LLVM with the hooked library.
//
// `LD_LIBRARY_PATH` loses to `DT_RPATH`, and `LD_PRELOAD` would load LLVM into every shell and
// `make` on the way. This is linked without a C library, so that it costs next to nothing.

#include <link.h>

namespace {
const char *hookedLibrary;

// What follows `prefix` in `text`, or null if it does not start so.
const char *after(const char *prefix, const char *text) {
  while (*prefix)
    if (*prefix++ != *text++)
      return nullptr;
  return text;
}

const char *fileName(const char *path) {
  const char *name = path;
  for (; *path; ++path)
    if (*path == '/')
      name = path + 1;
  return name;
}

__attribute__((constructor)) void readEnvironment(int, char **, char **environment) {
  for (; *environment && !hookedLibrary; ++environment)
    hookedLibrary = after(LIBRARY_VARIABLE "=", *environment);
}
} // namespace

unsigned la_version(unsigned version) { return version; }

char *la_objsearch(const char *name, uintptr_t *, unsigned) {
  const char *rest = hookedLibrary ? after(fileName(hookedLibrary), fileName(name)) : nullptr;
  return const_cast<char *>(rest && !*rest ? hookedLibrary : name);
}
