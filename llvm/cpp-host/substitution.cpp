// Makes the hooked library take the place of the stock one, and of no other.
//
// `LD_LIBRARY_PATH` matches by file name. It would replace a program's own build of LLVM that has
// the same name, and miss the stock file under another name. The hooked library corrects both cases
// while it is being relocated.

#include "bare.h"

extern "C" char **environ, *program_invocation_name;

namespace {

const char *stringOf(const link_map *object, uint64_t offset) {
  uint64_t strings = 0;
  forEachEntry(object, DT_STRTAB, [&](uint64_t address) { strings = address; });
  // The loader relocates this entry in place, unless the section is read-only.
  strings += strings < object->l_addr ? object->l_addr : 0;
  return reinterpret_cast<const char *>(strings + offset);
}

// Looks for the library `name` in a list of directories, as the loader does for `object`.
bool search(const char *list, const link_map *object, const char *name, PathBuffer &found) {
  for (const char *item = list; item && *item; item = find(item, ':'), item += *item == ':') {
    found.size = 0;
    const char *rest = after("$ORIGIN", item) ? after("$ORIGIN", item) : after("${ORIGIN}", item);
    if (rest) {
      *object->l_name ? found.add(object->l_name) : found.setToProgram();
      found.size = fileName(found.text) - found.text;
    }
    found.add(rest ? rest : item, find(item, ':')).add("/").add(name);
    if (FileId::of(found.text).exists())
      return true;
  }
  return false;
}

// A name of LLVM that a loaded object may have asked for, and the path that the loader would have
// searched after our directory.
struct Request {
  const link_map *object;
  const char *name, *laterPath;
  // Whether the object lists the name in `DT_NEEDED`. If so, the system's default library counts
  // too.
  bool isCertain;

  bool findWithoutUs(PathBuffer &found) const {
    const char *runPath = nullptr;
    forEachEntry(object, DT_RUNPATH, [&](uint64_t list) { runPath = stringOf(object, list); });
    if (search(laterPath, _r_debug.r_map, name, found) || search(runPath, object, name, found))
      return true;
    found.size = 0;
    return isCertain && FileId::of(found.add(DEFAULT_PATH).text).exists();
  }
};

// Finds the library that the program would have loaded from the directories after ours, `own`.
bool findWithoutUs(const char *own, const char *laterPath, PathBuffer &found) {
  // The first object that lists LLVM as a dependency decides. If none does, one of them called
  // `dlopen`.
  for (int pass = 0; pass < 2; ++pass)
    for (const link_map *object = _r_debug.r_map; object; object = object->l_next)
      for (const char *name = LLVM_NAMES; *name; name = find(name, 0) + 1) {
        bool isListed = false;
        forEachEntry(object, DT_NEEDED, [&](uint64_t needed) {
          const char *rest = after(name, stringOf(object, needed));
          isListed |= rest && !*rest;
        });
        bool isCandidate = !after(own, object->l_name) && (isListed || pass == 1);
        if (isCandidate && Request{object, name, laterPath, isListed}.findWithoutUs(found))
          return true;
      }
  found.size = 0;
  return FileId::of(found.add(DEFAULT_PATH).text).exists();
}

// If the program was meant to get another build of LLVM, it starts again without our directory.
void yieldToOwnLibrary(const link_map *self, bool isStarting, char **environment) {
  PathBuffer own, path;
  own.add(self->l_name, fileName(self->l_name) - 1);
  char *list = variable(environment, "LD_LIBRARY_PATH="), *item = findItem(list, own.text);
  // Without the launcher, the user chose this library explicitly, so keep it.
  if (!item || !variable(environment, LIBRARY_VARIABLE "="))
    return;
  char *later = find(item, ':');
  if (!findWithoutUs(own.text, later + (*later == ':'), path))
    return;
  FileId meant = FileId::of(path.text);
  if (meant.is(FileId::of(STOCK_PATH)) || meant.is(FileId::of(self->l_name)))
    return;
  report(environment, isStarting ? OWN_LLVM_FILE : REPLACED_LLVM_FILE, path.text);
  if (isStarting)
    restartWithout(list, item, environment);
}

// The loader identifies a loaded file by its device and inode. Writing the stock library's into our
// `link_map` makes any path to the stock file resolve to this library. A second copy of LLVM would
// construct and destroy the same global objects again.
void takeIdentityOfStock(link_map *self) {
  // The device and inode are in the private part of glibc's `link_map`, which is larger than this.
  constexpr unsigned searchedWords = 1088 / sizeof(uint64_t);
  FileId own = FileId::of(self->l_name), stock = FileId::of(STOCK_PATH);
  auto *words = reinterpret_cast<uint64_t *>(self);
  for (unsigned index = 0; stock.exists() && index + 1 < searchedWords; ++index)
    if (own.is({words[index], words[index + 1]})) {
      words[index] = stock.device, words[index + 1] = stock.inode;
      return;
    }
}

bool isAudited(char **environment) {
  for (const char *text = variable(environment, "LD_AUDIT="); text && *text; ++text)
    if (after(LOADER_FILE, text))
      return true;
  return false;
}

void nothing() {}

} // namespace

// This is the resolver of an indirect function, and so runs before the program is relocated. A
// constructor would come too late for a program that needs a symbol which only its own LLVM has.
extern "C" __attribute__((visibility("hidden"))) void (*matchjit_substitute())() {
  link_map *self = _r_debug.r_map;
  while (self && self->l_ld != _DYNAMIC)
    self = self->l_next;
  // The C library sets both as it starts.
  bool isStarting = !environ && !(program_invocation_name && *program_invocation_name);
  Strings atStart(isStarting ? "/proc/self/environ" : "");
  char **environment = isStarting ? atStart.items : environ;
  // The audit module matches by file identity rather than by name, so it needs neither correction.
  if (self && !isAudited(environment)) {
    yieldToOwnLibrary(self, isStarting, environment);
    takeIdentityOfStock(self);
  }
  return nothing;
}

extern "C" __attribute__((visibility("hidden"), ifunc("matchjit_substitute"))) void
matchjit_substituted();
__attribute__((used, retain)) static void (*const keepsResolver)() = matchjit_substituted;
