// Runs the cases that the test appends on each `width value` line of the input. It prints one
// line for each case, with `?` where C++ is undefined or an assertion fails.

#define LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING 1
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace llvm;

static sigjmp_buf Undefined;
static void leave(int) { siglongjmp(Undefined, 1); }
extern "C" void __assert_fail(const char *, const char *, unsigned, const char *) noexcept {
  siglongjmp(Undefined, 1);
}
#undef llvm_unreachable
#define llvm_unreachable(Why) abort()

// Stand-ins for SelectionDAG's classes. A value type is its width.
struct MVT {
  enum Simple { i1 = 1, i2 = 2, i4 = 4, i8 = 8, i16 = 16, i32 = 32, i64 = 64 };
  MVT(unsigned Bits) : Bits(Bits) {}
  unsigned Bits;
};
using EVT = MVT;
struct SDNode {
  unsigned Width;
  int64_t Value;
  int64_t getSExtValue() const { return Value; }
  uint64_t getZExtValue() const { return Value & maskTrailingOnes<uint64_t>(Width); }
  uint64_t getAsZExtVal() const { return getZExtValue(); }
  MVT getValueType(unsigned) const { return Width; }
  MVT getSimpleValueType(unsigned) const { return Width; }
};
using ConstantSDNode = SDNode;
struct SDValue {
  SDNode *Node;
  SDNode *getNode() const { return Node; }
  SDNode *operator->() const { return Node; }
  operator SDNode *() const { return Node; }
};
template <class T> T *cast(SDNode *Node) { return Node; }
struct SDLoc {
  SDLoc(const SDNode *) {}
};
struct Dag {
  int64_t getTargetConstant(uint64_t X, SDLoc, MVT Ty) { return SignExtend64(X, Ty.Bits); }
  int64_t getSignedTargetConstant(int64_t X, SDLoc, MVT Ty) { return SignExtend64(X, Ty.Bits); }
} TheDag, *CurDAG = &TheDag;

static std::vector<int64_t (*)(SDNode *)> Cases;
#define CASE(Number, Result)                                                                       \
  static Result case##Number(int64_t Imm, SDNode *Node, SDValue Op, SDValue V);                    \
  static int Added##Number = (Cases.push_back([](SDNode *N) -> int64_t {                           \
    return case##Number(N->Value, N, {N}, {N});                                                    \
  }), 0);                                                                                          \
  static Result case##Number(int64_t Imm, SDNode *Node, SDValue Op, SDValue V)

int main() {
  struct sigaction Action = {};
  Action.sa_handler = leave;
  Action.sa_flags = SA_NODEFER;
  for (int Signal : {SIGILL, SIGTRAP, SIGFPE})
    sigaction(Signal, &Action, nullptr);
  std::vector<SDNode> Inputs;
  for (SDNode N; scanf("%u %ld", &N.Width, &N.Value) == 2;)
    Inputs.push_back(N);
  for (auto Case : Cases) {
    for (SDNode &N : Inputs)
      if (sigsetjmp(Undefined, 0))
        printf("? ");
      else
        printf("%ld ", Case(&N));
    puts("");
  }
}
