// Generated from Rust by `llvm/abi/tests/headers.rs`. Do not edit.

#pragma once

#include "abi.h"
#include "abi_prelude.h"

namespace matchjit::gisel {

constexpr static const size_t TABLE_BYTES = (64 << 20);

constexpr static const size_t TEXT_BYTES = (1 << 30);

constexpr static const size_t NESTING = 128;

constexpr static const size_t ROOT_OPCODES = (1 << 16);

constexpr static const size_t INSTS = 256;

constexpr static const size_t NAMED_OPERANDS = 3;

constexpr static const size_t RECORDED_TYPES = 128;

constexpr static const size_t RENDERERS = 128;

constexpr static const size_t OUTPUTS = 4096;

constexpr static const size_t TEMPS = 4096;

constexpr static const size_t RECORDS = 4096;

constexpr static const size_t MOVES = 1024;

constexpr static const size_t VISITED = (MOVES + 1);

constexpr static const size_t PATTERNS = 128;

constexpr static const size_t CHAINED = 255;

constexpr static const size_t ACCESSES = 128;

constexpr static const size_t TOKENS = 4096;

constexpr static const size_t CODE_NESTING = 64;

constexpr static const size_t LOCALS = 32;

constexpr static const size_t TERMS = 256;

enum class OperandKind : uint32_t {
  Missing,
  Reg,
  Imm,
  Constant,
  Float,
  Block,
  Intrinsic,
  Comparison,
  Other,
};

struct OperandKinds {
  uint32_t reg;
  uint32_t imm;
  uint32_t block;
  uint32_t intrinsic;
  uint32_t comparison;
};

struct Banks {
  enum class Tag : uint32_t {
    Numbers,
    Tagged,
  };

  struct Tagged_Body {
    uint32_t mask;
    uint32_t tag;
    Field number;
  };

  Tag tag;
  union {
    Tagged_Body tagged;
  };
};

struct Defs {
  enum class Tag : uint32_t {
    Handles,
    FirstOperand,
  };

  struct FirstOperand_Body {
    Field isDef;
    Field parent;
  };

  Tag tag;
  union {
    FirstOperand_Body first_operand;
  };
};

struct Layout {
  Handles insts;
  Field opcode;
  Field flags;
  Field operandCount;
  Field operands;
  uint32_t operandStride;
  bool operandsExist;
  bool patternsOnlyAdd;
  Field kind;
  OperandKinds kinds;
  Field reg;
  Field intrinsic;
  Field comparison;
  uint32_t firstVirtual;
  Array types;
  Field ty;
  Array regs;
  Field bank;
  Banks banks;
  Field def;
  Defs defs;
};

using Type = uint64_t;
constexpr static const Type Type_NONE = 0;

struct OperandInfo {
  OperandKind kind;
  uint32_t width;
  int64_t value;
};

struct Access {
  uint64_t bits;
  uint32_t space;
  uint8_t alignLog2;
  uint8_t ordering;
  bool scalable;
  bool exists;
};

struct OperandType {
  Type ty;
  bool isReg;
};

using Reg = uint32_t;

struct Source {
  Option<Inst> def;
  Reg reg;
};

struct Shape {
  uint64_t bits;
  uint32_t scalarBits;
  uint16_t pointerBits;
  bool scalable;
};

struct Named {
  Option<Inst> inst;
  uint64_t index;
};

struct Recorded {
  const Inst *insts;
  size_t instCount;
  Named named[3];
};

struct Identified {
  const char *name;
  const char *identity;
  size_t size;
};

struct Head {
  const HookState *hook;
  Inst root;
  uint32_t opcode;
  uint32_t rootFlags;
  uint32_t featureWords;
  const uint64_t *features;
  const uint8_t *table;
  RegisterInfo mri;
  bool (*stock)(CallHandle);
  bool isCombiner;
};

struct NamedOperand {
  Inst inst;
  uint64_t index;
};

struct State {
  uint32_t rootFlags;
  size_t outCount;
  NamedOperand named[NAMED_OPERANDS];
  Inst insts[INSTS];
  Type types[RECORDED_TYPES];
  Inst outs[OUTPUTS];
  Reg temps[TEMPS];
};

extern "C" {

extern const Entries<CallHandle> matchjit_gisel_entries;

extern bool matchjit_gisel_arguments_agree(CallHandle call);

extern void matchjit_gisel_describe(CallHandle call, Topic topic, TextSink sink);

extern Altered matchjit_gisel_alter(CallHandle call, uint32_t index, bool applies, TextSink sink);

extern void matchjit_gisel_try_features(CallHandle call,
                                        Slice<uint8_t> changes,
                                        uint32_t sets,
                                        TextSink sink);

extern void matchjit_gisel_watch(CallHandle call, Watcher watcher);

extern void matchjit_exit_on_fatal_error();

extern Layout matchjit_gisel_layout();

extern Slice<Native> matchjit_gisel_natives();

extern Slice<Type> matchjit_gisel_types(CallHandle call);

extern uint32_t matchjit_mir_opcode(Inst inst);

extern uint32_t matchjit_mir_flags(Inst inst);

extern uint32_t matchjit_mir_operand_count(Inst inst);

extern uint32_t matchjit_mir_access_count(Inst inst);

extern OperandInfo matchjit_mir_operand(Inst inst, uint32_t index);

extern Access matchjit_mir_access(Inst inst, uint32_t index);

extern OperandType matchjit_mir_operand_type(CallHandle call, Inst inst, uint32_t index);

extern Type matchjit_mir_reg_type(CallHandle call, Reg reg);

extern uint32_t matchjit_mir_reg_bank(CallHandle call, Reg reg);

extern uint32_t matchjit_mir_operand_bank(CallHandle call, Inst inst, uint32_t index);

extern uint64_t matchjit_mir_plain_access_bits(Inst inst);

extern Type matchjit_mir_pointer_type(uint32_t bits);

extern Option<Inst> matchjit_mir_def(CallHandle call, Reg reg);

extern Source matchjit_mir_source(CallHandle call, Reg reg);

extern uint32_t matchjit_mir_use_count(CallHandle call, Reg reg);

extern Shape matchjit_mir_shape(CallHandle call, Type ty);

extern uint32_t matchjit_mir_class_bank(CallHandle call, uint32_t class_, Type ty);

extern bool matchjit_mir_can_foresee_bank(CallHandle call, uint32_t class_);

extern bool matchjit_mir_banks_are_disjoint(CallHandle call);

extern bool matchjit_mir_holds_constant(CallHandle call,
                                        Inst inst,
                                        uint32_t index,
                                        int64_t value,
                                        bool splat);

extern bool matchjit_mir_is_splat(CallHandle call, Inst inst, bool ones);

extern bool matchjit_mir_identical(Inst a, uint32_t aIndex, Inst b, uint32_t bIndex);

extern bool matchjit_mir_can_replace(CallHandle call, Reg old, Reg new_);

extern bool matchjit_mir_is_safe_to_fold(CallHandle call, Inst inst, Inst root);

extern void matchjit_mir_fold_obstacle(Inst inst, Inst root, TextSink sink);

extern bool matchjit_gisel_has_feature(CallHandle call, uint32_t feature);

extern int64_t matchjit_mir_fact(Inst inst, Fact fact, uint64_t argument);

extern Type matchjit_mir_make_type(uint32_t bits, int32_t space, uint32_t lanes, bool isScalable);

extern void matchjit_mir_type_name(Type ty, TextSink sink);

extern Inst matchjit_mir_build(CallHandle call, uint32_t opcode);

extern void matchjit_mir_build_constant(CallHandle call, Reg reg, int64_t value);

extern Reg matchjit_mir_new_reg(CallHandle call, Type ty);

extern void matchjit_mir_set_opcode(CallHandle call, Inst inst, uint32_t opcode);

extern void matchjit_mir_set_flags(Inst inst, uint32_t flags);

extern void matchjit_mir_add_reg(CallHandle call,
                                 Inst out,
                                 Reg reg,
                                 uint32_t flags,
                                 uint32_t subReg);

extern void matchjit_mir_add_imm(CallHandle call, Inst out, int64_t value);

extern void matchjit_mir_add_constant(CallHandle call, Inst out, uint32_t bits, int64_t value);

extern void matchjit_mir_add_intrinsic(CallHandle call, Inst out, uint32_t intrinsic);

extern bool matchjit_mir_copy(CallHandle call, Inst out, Inst from, uint32_t index);

extern bool matchjit_mir_set_last_sub_reg(Inst out, uint32_t subReg);

extern bool matchjit_mir_mark_dead(Inst out, uint32_t implicit);

extern void matchjit_mir_copy_accesses(CallHandle call, Inst out, Inst from);

extern bool matchjit_mir_constrain_operand(CallHandle call,
                                           Inst out,
                                           uint32_t index,
                                           uint32_t class_);

extern void matchjit_mir_constrain(CallHandle call, Inst out);

extern void matchjit_mir_replace_reg(CallHandle call, Reg old, Reg new_);

extern void matchjit_mir_erase(CallHandle call, Inst inst);

extern void matchjit_mir_finish(CallHandle call,
                                const Inst *outs,
                                size_t count,
                                uint32_t rootFlags);

extern bool matchjit_gisel_has_features(CallHandle call, uint32_t set);

extern bool matchjit_gisel_simple_predicate(CallHandle call, uint32_t id);

extern bool matchjit_gisel_imm_predicate(CallHandle call, uint32_t id, int64_t value);

extern bool matchjit_gisel_wide_imm_predicate(CallHandle call, uint32_t id, Inst inst);

extern bool matchjit_gisel_float_imm_predicate(CallHandle call, uint32_t id, Inst inst);

extern bool matchjit_gisel_operand_predicate(CallHandle call,
                                             uint32_t id,
                                             Inst inst,
                                             uint32_t index,
                                             const Recorded *recorded);

extern bool matchjit_gisel_inst_predicate(CallHandle call,
                                          uint32_t id,
                                          Inst inst,
                                          const Recorded *recorded);

extern bool matchjit_gisel_complex_pattern(CallHandle call,
                                           uint32_t id,
                                           Inst inst,
                                           uint32_t index,
                                           uint32_t slot);

extern bool matchjit_gisel_custom_action(CallHandle call, uint32_t id, const Recorded *recorded);

extern bool matchjit_gisel_render(CallHandle call, Inst out, uint32_t slot, int32_t part);

extern void matchjit_gisel_render_custom(CallHandle call,
                                         Inst out,
                                         uint32_t id,
                                         Inst from,
                                         int32_t operand);

extern void matchjit_gisel_cover(CallHandle call, uint32_t rule);

Identified matchjit_gisel_identify(const uint8_t *bytes,
                                   uint32_t release,
                                   const char *build,
                                   const char *class_,
                                   size_t classLen,
                                   bool isCombiner);

}  // extern "C"

}  // namespace matchjit::gisel

MATCHJIT_LAYOUT(matchjit::gisel::Access, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::Banks, 20, 4)
MATCHJIT_LAYOUT(matchjit::gisel::Defs, 20, 4)
MATCHJIT_LAYOUT(matchjit::gisel::Head, 72, 8)
MATCHJIT_LAYOUT(matchjit::gisel::Identified, 24, 8)
MATCHJIT_LAYOUT(matchjit::gisel::Layout, 224, 4)
MATCHJIT_LAYOUT(matchjit::gisel::Named, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::NamedOperand, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::OperandInfo, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::OperandKinds, 20, 4)
MATCHJIT_LAYOUT(matchjit::gisel::OperandType, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::Recorded, 64, 8)
MATCHJIT_LAYOUT(matchjit::gisel::Shape, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::Source, 16, 8)
MATCHJIT_LAYOUT(matchjit::gisel::State, 52288, 8)
