// The host functions that compiled GlobalISel code calls most. `exec/src/gisel/calls.rs` has their
// arguments.
#pragma once

#include "direct.h"
#include "gisel_ir.h"
#include "gisel_target.h"

namespace matchjit::gisel::direct {

inline void beginMatch(State &state, const Call &call) {
  state.rootFlags = call.rootFlags;
  state.outCount = 0;
  state.insts[0] = call.root;
}

inline void setOut(State &state, uint64_t slot, MachineInstr *inst) {
  state.outs[slot] = inst;
  state.outCount = std::max<size_t>(state.outCount, slot + 1);
}

// Memoises the bank of a class and a type. The addresses are safe as keys: classes and entry points
// are never freed, and an entry point belongs to one table and one feature set.
struct BankMemo {
  uintptr_t entry;
  uint64_t regClass, type, bank;
};

struct Frame : FrameOf<Call, State> {
  BankMemo &memoAt(size_t index) {
    static_assert(sizeof(BankMemo) == sizeof memo[0]);
    return *reinterpret_cast<BankMemo *>(memo[index]);
  }
};

// The low byte of `live` is the last instruction slot, and each bit above it a named operand.
LLVM_ATTRIBUTE_NOINLINE inline void publishLive(Frame &frame, uint64_t live) {
  Recorded recorded = {frame.state.insts, uint8_t(live) + 1u, {}};
  for (size_t slot = 0; slot < std::size(recorded.named); ++slot)
    if (live >> (8 + slot) & 1)
      recorded.named[slot] = {frame.state.named[slot].inst, frame.state.named[slot].index};
  publish(*frame.call(), recorded);
}

inline uint64_t def(Frame &frame, MachineInstr *inst, uint64_t index, uint64_t throughCopies) {
  const MachineOperand *operand = operandOf(inst, index);
  if (!operand || !operand->isReg())
    return 0;
  uint32_t reg = operand->getReg().id();
  return uintptr_t(throughCopies ? matchjit_mir_source(frame.call(), reg).def
                                 : matchjit_mir_def(frame.call(), reg));
}

inline uint64_t bankOf(Frame &frame, MachineInstr *inst, uint64_t index) {
  return matchjit_mir_operand_bank(frame.call(), inst, index);
}

LLVM_ATTRIBUTE_NOINLINE inline uint64_t memoiseBank(Frame &frame, MachineInstr *inst,
                                                    uint64_t index, uint64_t regClass,
                                                    uint64_t type, BankMemo &memo) {
  uint64_t bank = bankOf(frame, inst, index);
  // A physical register has neither, and its bank depends on which it is.
  if (regClass)
    memo = {frame.lists, regClass, type, bank};
  return bank;
}

// Selection runs bottom-up, so most results have a class by now. Finding a class's bank is slow.
inline uint64_t bankOfClass(Frame &frame, MachineInstr *inst, uint64_t index, uint64_t regClass,
                            uint64_t type) {
  constexpr uint32_t goldenRatio = 0x9e3779b9;
  BankMemo &memo = frame.memoAt(uint32_t(frame.lists + regClass) * goldenRatio >> 28);
  if (LLVM_LIKELY(memo.entry == frame.lists && memo.regClass == regClass && memo.type == type))
    return memo.bank;
  return memoiseBank(frame, inst, index, regClass, type, memo);
}

inline uint64_t pointerType(Frame &frame) {
  return matchjit_mir_pointer_type(pointerBits(*frame.call(), LLT::pointer(0, 64)));
}

[[gnu::flatten]] inline uint64_t plainAccess(Frame &, MachineInstr *inst) {
  return matchjit_mir_plain_access_bits(inst);
}

[[gnu::flatten]] inline uint64_t immPredicate(Frame &frame, MachineInstr *inst, uint64_t index,
                                              uint64_t id) {
  OperandInfo operand = matchjit_mir_operand(inst, index);
  return (operand.kind == OperandKind::Imm || operand.kind == OperandKind::Constant) &&
         matchjit_gisel_imm_predicate(frame.call(), id, operand.value);
}

inline uint64_t isUnsafeToFold(Frame &frame, MachineInstr *inst, MachineInstr *root) {
  return !matchjit_mir_is_safe_to_fold(frame.call(), inst, root);
}

inline uint64_t simplePredicate(Frame &frame, uint64_t id) {
  return matchjit_gisel_simple_predicate(frame.call(), id);
}

// With `live` 0 there is nothing to publish, since LLVM's state already holds the root.
inline uint64_t instPredicate(Frame &frame, MachineInstr *inst, uint64_t id, uint64_t live) {
  if (live)
    publishLive(frame, live);
  return frame.call()->executor->testMIPredicate_MI(id, *inst, *frame.call()->state);
}

inline uint64_t customAction(Frame &frame, uint64_t id, uint64_t live) {
  if (LLVM_UNLIKELY(live))
    publishLive(frame, live);
  return runCustomAction(*frame.call(), id);
}

[[gnu::flatten]] inline uint64_t guardedAction(Frame &frame, uint64_t predicate, uint64_t action,
                                               uint64_t live) {
  return simplePredicate(frame, predicate) && customAction(frame, action, live);
}

[[gnu::flatten]] inline uint64_t complexPattern(Frame &frame, MachineInstr *inst, uint64_t index,
                                                uint64_t id, uint64_t slot) {
  return matchjit_gisel_complex_pattern(frame.call(), id, inst, index, slot);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void copyOperand(Frame &frame, MachineInstr *out, unsigned inst,
                                              unsigned index) {
  const MachineOperand *operand = operandOf(frame.state.insts[inst], index);
  if (!operand)
    matchjit_fault("an operand to copy is missing");
  out->addOperand(frame.call()->function(), *operand);
}

[[gnu::flatten]] inline uint64_t buildAndCopy(Frame &frame, uint64_t slot, uint64_t opcode,
                                              uint64_t copies) {
  MachineInstr *out = matchjit_mir_build(frame.call(), opcode);
  setOut(frame.state, slot, out);
  forEachPacked<8>(copies, [&](unsigned from) { copyOperand(frame, out, from >> 4, from & 15); });
  return 0;
}

inline uint64_t mutate(Frame &frame, uint64_t slot, uint64_t inst, uint64_t opcode) {
  matchjit_mir_set_opcode(frame.call(), frame.state.insts[inst], opcode);
  setOut(frame.state, slot, frame.state.insts[inst]);
  return 0;
}

[[gnu::flatten]] inline uint64_t copy(Frame &frame, uint64_t slot, uint64_t from) {
  copyOperand(frame, frame.state.outs[slot], uint8_t(from), from >> 8);
  return 0;
}

inline uint64_t copyOrZero(Frame &frame, uint64_t slot, uint64_t from, uint64_t zero) {
  MachineInstr *inst = frame.state.insts[uint8_t(from)];
  if (!matchjit_mir_holds_constant(frame.call(), inst, from >> 8, 0, /*splat=*/false))
    return copy(frame, slot, from);
  matchjit_mir_add_reg(frame.call(), frame.state.outs[slot], zero, 0, 0);
  return 0;
}

inline uint64_t addImm(Frame &frame, uint64_t slot, uint64_t value) {
  matchjit_mir_add_imm(frame.call(), frame.state.outs[slot], value);
  return 0;
}

inline uint64_t addReg(Frame &frame, uint64_t slot, uint64_t reg, uint64_t flags) {
  matchjit_mir_add_reg(frame.call(), frame.state.outs[slot], reg, flags, 0);
  return 0;
}

[[gnu::flatten]] inline uint64_t copyConstant(Frame &frame, uint64_t slot, uint64_t inst) {
  OperandInfo operand = matchjit_mir_operand(frame.state.insts[inst], 1);
  if (operand.kind == OperandKind::Constant)
    matchjit_mir_add_imm(frame.call(), frame.state.outs[slot], operand.value);
  else if (operand.kind == OperandKind::Imm)
    copyOperand(frame, frame.state.outs[slot], inst, 1);
  else
    matchjit_fault("a constant's operand is not an integer");
  return 0;
}

inline uint64_t render(Frame &frame, uint64_t slot, uint64_t renderer) {
  return matchjit_gisel_render(frame.call(), frame.state.outs[slot], renderer, -1);
}

inline uint64_t renderParts(Frame &frame, uint64_t slot, uint64_t renderer, uint64_t first,
                            uint64_t count) {
  ArrayRef parts = frame.call()->renderers.parts(renderer, *frame.call()->state);
  if (first + count > parts.size())
    matchjit_fault("a complex pattern has fewer parts than the rule renders");
  MachineInstrBuilder builder = frame.call()->extend(frame.state.outs[slot]);
  for (const auto &part : parts.slice(first, count))
    part(builder);
  return 0;
}

// The last argument, how to treat the root's flags, is unused: `finish` already follows this
// release.
[[gnu::flatten]] inline uint64_t finishMatch(Frame &frame, uint64_t slot, uint64_t accesses,
                                             uint64_t constrains, uint64_t erasesRoot, uint64_t) {
  const Call *call = frame.call();
  MachineInstr *out = frame.state.outs[slot];
  forEachPacked<8>(accesses, [&](unsigned from) {
    matchjit_mir_copy_accesses(call, out, frame.state.insts[from]);
  });
  if (constrains)
    matchjit_mir_constrain(call, out);
  if (erasesRoot)
    matchjit_mir_erase(call, call->root);
  matchjit_mir_finish(call, frame.state.outs, frame.state.outCount, call->rootFlags);
  return 0;
}

extern "C" Slice<Native> matchjit_gisel_natives() {
  static const Native functions[] = {
      native("Service::Def", def),
      native("Service::BankOf", bankOf),
      native("Service::BankOfClass", bankOfClass),
      native("Service::PointerType", pointerType),
      native("Service::PlainAccess", plainAccess),
      native("Service::UnsafeToFold", isUnsafeToFold),
      native("Service::SimplePredicate", simplePredicate),
      native("Service::InstPredicate", instPredicate),
      native("Service::ComplexPattern", complexPattern),
      native("Service::CustomAction", customAction),
      native("Service::GuardedAction", guardedAction),
      native("Service::BuildAndCopy", buildAndCopy),
      native("Service::RenderParts", renderParts),
      native("Service::Finish", finishMatch),
      native("Check::ImmPredicate", immPredicate),
      native("Action::Mutate", mutate),
      native("Action::Copy", copy),
      native("Action::CopyOrZero", copyOrZero),
      native("Action::AddImm", addImm),
      native("Action::AddReg", addReg),
      native("Action::CopyConstant", copyConstant),
      native("Action::Render", render),
  };
  return {functions, std::size(functions)};
}

} // namespace matchjit::gisel::direct
