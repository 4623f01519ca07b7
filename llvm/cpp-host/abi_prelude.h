// What the Rust names in the generated `abi*.h` stand for in C++.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

// Some functions return a `Slice<T>`, which is a plain struct although it is a template.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#endif

namespace llvm {
class MachineInstr;
class MachineMemOperand;
class MachineRegisterInfo;
class SDNode;
class SDValue;
} // namespace llvm

namespace matchjit {

// Rust uses these two only with pointers, and `None` is null.
template <class T> using Option = T;
template <class T> using Box = T *;

template <class T> using AtomicPtr = std::atomic<T *>;
using AtomicBool = std::atomic<bool>;
using AtomicU8 = std::atomic<uint8_t>;
using AtomicU64 = std::atomic<uint64_t>;

// The C++ side only passes these back.
struct EntryPoint;

namespace gisel {
using CallHandle = const struct Call *;
using Inst = llvm::MachineInstr *;
using RegisterInfo = llvm::MachineRegisterInfo *;
} // namespace gisel

namespace dag {
using CallHandle = const struct Call *;
using Node = llvm::SDNode *;
using Access = llvm::MachineMemOperand *;
using ValueType = uint32_t;
// A `Value` whose node may be null.
using MaybeValue = struct Value;
} // namespace dag

} // namespace matchjit

#define MATCHJIT_LAYOUT(Type, size, alignment)                                                     \
  static_assert(sizeof(Type) == size && alignof(Type) == alignment,                                \
                "Rust lays out " #Type " differently");
