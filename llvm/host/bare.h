// System calls and strings for code that runs inside the dynamic loader.
//
// Such code cannot call the C library: a function of it may belong to a sanitizer in the program,
// which has not been relocated yet.
#pragma once

#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <sys/syscall.h>

// The names of variables and files, and the paths of this LLVM.
#include "bare.inc"

namespace {

template <class A, class B, class C = long, class D = long>
long systemCall(long number, A a, B b, C c = 0, D d = 0) {
#if defined(__x86_64__)
  register long fourth asm("r10") = long(d);
  asm volatile("syscall"
               : "+a"(number)
               : "D"(long(a)), "S"(long(b)), "d"(long(c)), "r"(fourth)
               : "rcx", "r11", "memory");
  return number;
#elif defined(__aarch64__)
  register long x8 asm("x8") = number, x0 asm("x0") = long(a), x1 asm("x1") = long(b),
                   x2 asm("x2") = long(c), x3 asm("x3") = long(d);
  asm volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3) : "memory");
  return x0;
#else
#error "matchjit runs inside LLVM on x86-64 and AArch64"
#endif
}

// What follows `prefix` in `text`, or null if it does not start so.
template <class Char> Char *after(const char *prefix, Char *text) {
  while (*prefix)
    if (*prefix++ != *text++)
      return nullptr;
  return text;
}

// The first `stop` in `text`, or else its end.
template <class Char> Char *find(Char *text, char stop) {
  while (*text && *text != stop)
    ++text;
  return text;
}

// What follows the last `/`.
const char *fileName(const char *path) {
  const char *name = path;
  for (; *path; ++path)
    if (*path == '/')
      name = path + 1;
  return name;
}

// The value of a variable, whose `name` ends in `=`, or null.
char *variable(char **environment, const char *name) {
  for (; environment && *environment; ++environment)
    if (char *value = after(name, *environment))
      return value;
  return nullptr;
}

// A path that is built up in place. What does not fit is cut off, and so names no file of ours.
struct Path {
  char text[4096];
  unsigned size = 0;

  Path() { text[0] = 0; }

  Path &add(const char *start, const char *end) {
    while (start < end && size + 1 < sizeof text)
      text[size++] = *start++;
    text[size] = 0;
    return *this;
  }

  Path &add(const char *string) { return add(string, find(string, 0)); }

  Path &setToProgram() {
    long length = systemCall(SYS_readlinkat, AT_FDCWD, "/proc/self/exe", text, sizeof text - 1);
    size = length > 0 ? length : 0;
    return add("");
  }
};

// What the loader tells files apart by. Both numbers are 0 if there is no such file.
struct FileId {
  uint64_t device, inode;

  static FileId of(const char *path) {
    struct stat about;
    if (systemCall(SYS_newfstatat, AT_FDCWD, path, &about) < 0)
      return {0, 0};
    return {about.st_dev, about.st_ino};
  }

  bool exists() const { return inode; }
  bool is(FileId other) const { return exists() && device == other.device && inode == other.inode; }
};

// Calls `visit` with the value of each entry of a loaded object's dynamic section that has `tag`.
template <class Visit> void forEachEntry(const link_map *object, long tag, Visit visit) {
  for (const ElfW(Dyn) *entry = object->l_ld; entry && entry->d_tag != DT_NULL; ++entry)
    if (entry->d_tag == tag)
      visit(entry->d_un.d_val);
}

// The item of a list with colons that is `path`, or null.
char *findItem(char *list, const char *path) {
  for (char *item = list; item && *item; item = find(item, ':'), item += *item == ':')
    if (char *rest = after(path, item); rest && (!*rest || *rest == ':'))
      return item;
  return nullptr;
}

// Starts this program again, without one `item` of a variable's `list`. The process must not have
// run any code of the program yet. This returns only if it fails.
void restartWithout(char *list, char *item, char **arguments, char **environment) {
  char *rest = find(item, ':');
  if (*rest)
    ++rest;
  else if (item != list)
    --item;
  while ((*item++ = *rest++)) {
  }
  systemCall(SYS_execve, Path().setToProgram().text, arguments, environment);
}

// Leaves a file in the report directory, for the launcher to speak of.
void report(char **environment, const char *file, const char *contents) {
  const char *directory = variable(environment, REPORT_VARIABLE "=");
  if (!directory)
    return;
  long descriptor = systemCall(SYS_openat, AT_FDCWD, Path().add(directory).add("/").add(file).text,
                               O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor >= 0) {
    systemCall(SYS_write, descriptor, contents, find(contents, 0) - contents);
    systemCall(SYS_close, descriptor, 0);
  }
}

} // namespace
