// An `LD_AUDIT` module that gives the dynamic loader the hooked library wherever it would open the
// stock one. It is for programs with a `DT_RPATH`, which takes precedence over `LD_LIBRARY_PATH`.

#include "bare.h"

namespace {
// The loader sets aside room for initial-exec TLS before it loads an audit module, and so before it
// knows how much a program's libraries need. This much is sure to fit.
constexpr uint64_t maxStaticTls = 1024;

// A copy, since a program that sets its process title overwrites its environment.
char hookedLibrary[sizeof(PathBuffer::text)];
// This is null once the program has started.
char **startEnvironment;
uint64_t staticTls;

__attribute__((constructor)) void readEnvironment(int, char **, char **environment) {
  startEnvironment = environment;
  const char *path = variable(environment, LIBRARY_VARIABLE "=");
  for (unsigned index = 0; path && path[index] && index + 1 < sizeof hookedLibrary; ++index)
    hookedLibrary[index] = path[index];
}

uint64_t staticTlsOf(const link_map *library) {
  bool isStatic = false;
  forEachEntry(library, DT_FLAGS, [&](uint64_t flags) { isStatic = flags & DF_STATIC_TLS; });
  // Skip the program, whose TLS the loader has counted. A library's ELF header is at its load
  // address.
  if (!isStatic || !*library->l_name || !library->l_addr)
    return 0;
  auto *header = reinterpret_cast<const ElfW(Ehdr) *>(library->l_addr);
  auto *segments = reinterpret_cast<const ElfW(Phdr) *>(library->l_addr + header->e_phoff);
  for (unsigned index = 0; index < header->e_phnum; ++index)
    if (segments[index].p_type == PT_TLS)
      return segments[index].p_memsz;
  return 0;
}
} // namespace

unsigned la_version(unsigned version) { return version; }

void la_activity(uintptr_t *, unsigned activity) {
  if (activity == LA_ACT_CONSISTENT)
    startEnvironment = nullptr;
}

// If the libraries need too much static TLS for `LD_AUDIT`, restart the program without this
// module.
unsigned la_objopen(link_map *library, Lmid_t, uintptr_t *) {
  if (startEnvironment && (staticTls += staticTlsOf(library)) > maxStaticTls) {
    PathBuffer module;
    module.add(hookedLibrary, fileName(hookedLibrary)).add(LOADER_FILE);
    char *modules = variable(startEnvironment, "LD_AUDIT=");
    if (char *own = findItem(modules, module.text)) {
      report(startEnvironment, STATIC_TLS_FILE, library->l_name);
      restartWithout(modules, own, startEnvironment);
    }
  }
  return 0;
}

// The loader asks about each path that it tries, so any name of the stock library is caught, and no
// other library is. A process that cannot read the hooked one keeps the stock one.
char *la_objsearch(const char *name, uintptr_t *, unsigned) {
  bool isStock = fileName(name) != name && after("libLLVM", fileName(name)) &&
                 FileId::of(name).is(FileId::of(STOCK_PATH));
  return isStock && FileId::of(hookedLibrary).exists() ? hookedLibrary : const_cast<char *>(name);
}
