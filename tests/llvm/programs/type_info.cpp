// Fails unless the library and this program share one `type_info` for a class.
#include "llvm/Support/raw_ostream.h"

#include <typeinfo>

int main() {
  llvm::raw_ostream &stream = llvm::outs();
  return &typeid(stream) != &typeid(llvm::raw_fd_ostream);
}
