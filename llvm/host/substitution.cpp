// Makes the hooked library take the place of the stock one, and of no other.
//
// `LD_LIBRARY_PATH` goes by names. It would replace a program's own build of LLVM that has the same
// name, and miss the stock file under another. The library mends both as it is relocated.

#include "bare.h"

extern "C" char **environ, *program_invocation_name;
extern "C" void *__libc_stack_end;

namespace {

const char *stringOf(const link_map *object, uint64_t offset) {
  uint64_t strings = 0;
  forEachEntry(object, DT_STRTAB, [&](uint64_t address) { strings = address; });
  // The loader relocates this entry in place, unless the section is read-only.
  strings += strings < object->l_addr ? object->l_addr : 0;
  return reinterpret_cast<const char *>(strings + offset);
}

// The first object that lists LLVM as a dependency, or else the program, which called `dlopen`.
const link_map *requester() {
  for (const link_map *object = _r_debug.r_map; object; object = object->l_next) {
    bool isIt = false;
    forEachEntry(object, DT_NEEDED, [&](uint64_t name) {
      const char *rest = after(SONAME, stringOf(object, name));
      isIt |= rest && !*rest;
    });
    if (isIt)
      return object;
  }
  return _r_debug.r_map;
}

// Looks for LLVM in a list of directories, as the loader does for `object`.
bool search(const char *list, const link_map *object, Path &found) {
  for (const char *item = list; item && *item; item = find(item, ':'), item += *item == ':') {
    found.size = 0;
    const char *rest = after("$ORIGIN", item) ? after("$ORIGIN", item) : after("${ORIGIN}", item);
    if (rest) {
      *object->l_name ? found.add(object->l_name) : found.setToProgram();
      found.size = fileName(found.text) - found.text;
    }
    found.add(rest ? rest : item, find(item, ':')).add("/" SONAME);
    if (FileId::of(found.text).exists())
      return true;
  }
  return false;
}

// Finds the library that the loader would have taken after the directories of `laterPath`.
void searchAsWithoutUs(const char *laterPath, Path &found) {
  const link_map *object = requester();
  const char *runPath = nullptr;
  forEachEntry(object, DT_RUNPATH, [&](uint64_t list) { runPath = stringOf(object, list); });
  if (!search(laterPath, _r_debug.r_map, found) && !search(runPath, object, found)) {
    found.size = 0;
    found.add(DEFAULT_PATH);
  }
}

// If the program was meant to get another build of LLVM, it starts again without our directory.
void yieldToOwnLibrary(const link_map *self, char **arguments, char **environment) {
  Path path;
  path.add(self->l_name, fileName(self->l_name) - 1);
  char *list = variable(environment, "LD_LIBRARY_PATH="), *item = findItem(list, path.text);
  // Without the launcher, the user has named this library, and gets it.
  if (!item || !variable(environment, LIBRARY_VARIABLE "="))
    return;
  char *later = find(item, ':');
  searchAsWithoutUs(later + (*later == ':'), path);
  FileId meant = FileId::of(path.text);
  if (!meant.exists() || meant.is(FileId::of(STOCK_PATH)) || meant.is(FileId::of(self->l_name)))
    return;
  report(environment, arguments ? OWN_LLVM_FILE : REPLACED_LLVM_FILE, path.text);
  if (arguments)
    restartWithout(list, item, arguments, environment);
}

// The loader knows a file that it has loaded by its device and inode. With those of the stock library
// in our record, opening that by any path gives this one. A second copy of LLVM would construct and
// destroy the same global objects again.
void takeIdentityOfStock(link_map *self) {
  // The two numbers lie in the private part of glibc's record, which is larger than this.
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
  // The C library sets both as it starts. Until then the kernel's vectors are as it left them.
  bool isStarting = !environ && !(program_invocation_name && *program_invocation_name);
  auto *count = static_cast<long *>(__libc_stack_end);
  char **arguments = isStarting ? reinterpret_cast<char **>(count + 1) : nullptr;
  char **environment = isStarting ? arguments + *count + 1 : environ;
  // The audit module goes by files, and so needs neither.
  if (self && !isAudited(environment)) {
    yieldToOwnLibrary(self, arguments, environment);
    takeIdentityOfStock(self);
  }
  return nothing;
}

extern "C" __attribute__((visibility("hidden"), ifunc("matchjit_substitute"))) void
matchjit_substituted();
__attribute__((used, retain)) static void (*const keepsResolver)() = matchjit_substituted;
