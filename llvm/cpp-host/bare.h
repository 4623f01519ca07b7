// System calls and strings for code that runs inside the dynamic loader.
//
// Such code cannot call the C library: a function of it may belong to a sanitizer in the program,
// which has not been relocated yet.
#pragma once

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>

// The names of variables and files, and the paths of this LLVM.
#include "bare.inc"

namespace {

template <class... Arguments> long systemCall(long number, Arguments... given) {
  const long arguments[6] = {long(given)...};
#if defined(__x86_64__)
  register long r10 asm("r10") = arguments[3], r8 asm("r8") = arguments[4],
                    r9 asm("r9") = arguments[5];
  asm volatile("syscall"
               : "+a"(number)
               : "D"(arguments[0]), "S"(arguments[1]), "d"(arguments[2]), "r"(r10), "r"(r8), "r"(r9)
               : "rcx", "r11", "memory");
  return number;
#elif defined(__aarch64__)
  register long x8 asm("x8") = number, x0 asm("x0") = arguments[0], x1 asm("x1") = arguments[1],
                   x2 asm("x2") = arguments[2], x3 asm("x3") = arguments[3],
                   x4 asm("x4") = arguments[4], x5 asm("x5") = arguments[5];
  asm volatile("svc 0" : "+r"(x0)
               : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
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

// A path in a fixed buffer. A path that is too long is truncated, and so names no file of ours.
struct PathBuffer {
  char text[4096];
  unsigned size = 0;

  PathBuffer() { text[0] = 0; }

  PathBuffer &add(const char *start, const char *end) {
    while (start < end && size + 1 < sizeof text)
      text[size++] = *start++;
    text[size] = 0;
    return *this;
  }

  PathBuffer &add(const char *string) { return add(string, find(string, 0)); }

  PathBuffer &setToProgram() {
    long length = systemCall(SYS_readlinkat, AT_FDCWD, "/proc/self/exe", text, sizeof text - 1);
    size = length > 0 ? length : 0;
    return add("");
  }
};

// The device and inode, by which the loader identifies a file. Both are 0 if it does not exist.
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

// The item that equals `path` in a colon-separated list, or null.
char *findItem(char *list, const char *path) {
  for (char *item = list; item && *item; item = find(item, ':'), item += *item == ':')
    if (char *rest = after(path, item); rest && (!*rest || *rest == ':'))
      return item;
  return nullptr;
}

// The strings in `/proc/self/cmdline` or `environ`, as `execve` takes them, or null.
struct Strings {
  // The kernel passes at most 6 MiB, pointers included. Pages that are not touched cost nothing.
  static constexpr long capacity = 8 << 20;
  long memory = systemCall(SYS_mmap, 0, capacity, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  char **items = nullptr;

  explicit Strings(const char *file) {
    long descriptor =
        memory < 0 ? -1 : systemCall(SYS_openat, AT_FDCWD, file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
      return;
    char *text = reinterpret_cast<char *>(memory);
    long size = 0;
    for (long count; (count = systemCall(SYS_read, descriptor, text + size, capacity - size)) > 0;)
      size += count;
    systemCall(SYS_close, descriptor);
    char **item = items = reinterpret_cast<char **>(text) + size / sizeof(char *) + 1;
    for (char *string = text; string < text + size; string = find(string, 0) + 1)
      *item++ = string;
  }

  ~Strings() { systemCall(SYS_munmap, memory, capacity); }
};

// Starts this program again, without one `item` of a variable's `list`. The process must not have
// run any code of the program yet. This returns only if it fails.
void restartWithout(char *list, char *item, char **environment) {
  char *rest = find(item, ':');
  if (*rest)
    ++rest;
  else if (item != list)
    --item;
  while ((*item++ = *rest++)) {
  }
  // If the program was started through `ld.so`, only the kernel still has all of the arguments.
  if (Strings arguments("/proc/self/cmdline"); arguments.items)
    systemCall(SYS_execve, PathBuffer().setToProgram().text, arguments.items, environment);
}

// Writes a file in the report directory, which the launcher turns into a message for the user.
void report(char **environment, const char *file, const char *contents) {
  const char *directory = variable(environment, REPORT_VARIABLE "=");
  if (!directory)
    return;
  long descriptor =
      systemCall(SYS_openat, AT_FDCWD, PathBuffer().add(directory).add("/").add(file).text,
                 O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor >= 0) {
    systemCall(SYS_write, descriptor, contents, find(contents, 0) - contents);
    systemCall(SYS_close, descriptor);
  }
}

} // namespace
