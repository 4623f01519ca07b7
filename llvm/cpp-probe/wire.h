// Reads and writes the messages of `check --in-llvm`. They are Rust structs, encoded by `postcard`.
#pragma once

#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <string>
#include <vector>

namespace matchjit::probe {
using namespace llvm;

// A struct lists its members, in the order of its Rust twin.
#define MATCHJIT_FIELDS(...)                                                                       \
  template <class Visit> void fields(Visit &visit) { visit(__VA_ARGS__); }

class Reader {
  const uint8_t *next;

  void read(uint64_t &number) {
    unsigned size;
    number = decodeULEB128(next, &size);
    next += size;
  }
  void read(uint32_t &number) { number = get<uint64_t>(); }
  void read(bool &flag) { flag = get<uint64_t>(); }
  // The sign is in the lowest bit.
  void read(int64_t &number) {
    auto word = get<uint64_t>();
    number = word >> 1 ^ -(word & 1);
  }
  void read(StringRef &bytes) {
    auto size = get<uint64_t>();
    bytes = {reinterpret_cast<const char *>(next), size};
    next += size;
  }
  template <class T> void read(std::optional<T> &item) {
    if (get<bool>())
      item = get<T>();
  }
  template <class T> void read(std::vector<T> &items) {
    items.resize(get<uint64_t>());
    for (T &item : items)
      read(item);
  }
  template <class T> void read(T &item) {
    if constexpr (std::is_enum_v<T>)
      item = T(get<uint32_t>());
    else
      item.fields(*this);
  }

public:
  explicit Reader(StringRef bytes) : next(bytes.bytes_begin()) {}

  template <class... T> void operator()(T &...items) { (read(items), ...); }

  template <class T> T get() {
    T item{};
    read(item);
    return item;
  }
};

class Writer {
  std::string bytes;
  raw_string_ostream out{bytes};

  void write(StringRef text) {
    write(text.size());
    out << text;
  }
  template <class T> void write(std::optional<T> item) {
    write(item.has_value());
    if (item)
      write(*item);
  }
  template <class T> void write(std::vector<T> items) {
    write(items.size());
    for (T &item : items)
      write(item);
  }
  template <class T> void write(T item) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
      encodeULEB128(uint64_t(item), out);
    else
      item.fields(*this);
  }

public:
  template <class... T> void operator()(T... items) { (write(items), ...); }

  template <class... T> static std::string encode(T... items) {
    Writer writer;
    writer(items...);
    return std::move(writer.bytes);
  }
};

} // namespace matchjit::probe
