// Sums up what one call did to the IR, for `matchjit diff`.
#pragma once

#include "abi.h"

#include <string>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Module.h"

namespace matchjit {

// FNV-1a over words. It takes in no address, so it is the same in every process.
struct Digest {
  uint64_t value = 0xcbf29ce484222325;

  Digest &operator<<(uint64_t word) {
    value = (value ^ word) * 0x100000001b3;
    value ^= value >> 32;
    return *this;
  }

  Digest &operator<<(const llvm::APInt &number) {
    for (unsigned word = 0; word < number.getNumWords(); ++word)
      *this << number.getRawData()[word];
    return *this << number.getBitWidth();
  }

  Digest &operator<<(llvm::StringRef text) {
    for (unsigned char byte : text)
      *this << uint64_t(byte);
    return *this;
  }
};

inline void report(Watcher watcher, const llvm::Function &function, const std::string &instruction,
                   Digest digest) {
  watcher.report(watcher.context, function.getParent()->getSourceFileName().c_str(),
                 function.getName().str().c_str(), instruction.c_str(), digest.value);
}

} // namespace matchjit
