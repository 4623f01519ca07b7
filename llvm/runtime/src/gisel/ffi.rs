//! The C++ side of the GlobalISel host, in `llvm/host/gisel*`.

use std::mem::MaybeUninit;

use matchjit_engine::gisel::{Inst, Layout, Reg, Type};

use crate::{
    call::{Handle, Natives},
    hook::Hook,
    trace::Watcher,
    words::{Answer, Topic},
};

/// The start of the C++ `Call`. More follows it, so only its address can be passed on.
#[repr(C)]
pub struct Head {
    pub hook: &'static Hook<Call>,
    pub root: Inst,
    pub opcode: u32,
    /// The root's flags on entry.
    pub flags: u32,
    pub feature_words: u32,
    pub features: *const u64,
    pub table: *const u8,
    pub registers: usize,
    pub stock: extern "C-unwind" fn(Call) -> bool,
    pub is_combiner: bool,
}

pub type Call = Handle<Head>;

pub mod kind {
    pub const MISSING: u32 = 0;
    pub const REG: u32 = 1;
    pub const IMM: u32 = 2;
    pub const CONSTANT: u32 = 3;
    pub const FLOAT: u32 = 4;
    pub const BLOCK: u32 = 5;
    pub const INTRINSIC: u32 = 6;
    pub const COMPARISON: u32 = 7;
}

#[repr(C)]
pub struct Operand {
    pub kind: u32,
    /// For a constant: its width, or 0 if its value does not fit in 64 bits.
    pub width: u32,
    pub value: i64,
}

#[repr(C)]
pub struct OperandType {
    pub ty: Type,
    pub is_reg: bool,
}

#[repr(C)]
pub struct Shape {
    pub bits: u64,
    pub scalar_bits: u32,
    pub pointer_bits: u16,
    pub scalable: bool,
}

#[repr(C)]
pub struct Access {
    pub bits: u64,
    pub space: u32,
    pub align_log2: u8,
    pub ordering: u8,
    pub scalable: bool,
    pub exists: bool,
}

#[repr(C)]
pub struct Source {
    pub def: Option<Inst>,
    pub reg: Reg,
}

#[repr(C)]
pub struct Named {
    pub inst: Option<Inst>,
    pub index: u64,
}

#[repr(C)]
pub struct Recorded {
    pub insts: *const Inst,
    pub inst_count: usize,
    pub named: [Named; 3],
}

// SAFETY: the signatures are those in `llvm/host`. The functions are safe as this crate uses them:
// the engines pass only instructions and registers that LLVM gave out during the same call, and
// only numbers from LLVM's own table.
// Target code and fatal-error handlers can throw, and LLVM lets their exceptions pass.
unsafe extern "C-unwind" {
    pub safe fn matchjit_gisel_arguments_agree(call: Call) -> bool;
    pub safe fn matchjit_gisel_say(call: Call, topic: Topic, answer: Answer);
    pub safe fn matchjit_gisel_watch(call: Call, watcher: Watcher);
    pub safe fn matchjit_gisel_layout(layout: &mut MaybeUninit<Layout>);
    pub safe fn matchjit_gisel_natives() -> &'static Natives;
    pub safe fn matchjit_gisel_types(call: Call, count: &mut usize) -> *const Type;

    pub safe fn matchjit_mir_opcode(inst: Inst) -> u32;
    pub safe fn matchjit_mir_flags(inst: Inst) -> u32;
    pub safe fn matchjit_mir_operand_count(inst: Inst) -> u32;
    pub safe fn matchjit_mir_access_count(inst: Inst) -> u32;
    pub safe fn matchjit_mir_operand(inst: Inst, index: u32) -> Operand;
    pub safe fn matchjit_mir_access(inst: Inst, index: u32) -> Access;
    pub safe fn matchjit_mir_operand_type(call: Call, inst: Inst, index: u32) -> OperandType;
    pub safe fn matchjit_mir_reg_type(call: Call, reg: Reg) -> Type;
    pub safe fn matchjit_mir_reg_bank(call: Call, reg: Reg) -> u32;
    pub safe fn matchjit_mir_operand_bank(call: Call, inst: Inst, index: u32) -> u32;
    pub safe fn matchjit_mir_plain_access_bits(inst: Inst) -> u64;
    pub safe fn matchjit_mir_pointer_type(bits: u32) -> Type;
    pub safe fn matchjit_mir_def(call: Call, reg: Reg) -> Option<Inst>;
    pub safe fn matchjit_mir_source(call: Call, reg: Reg) -> Source;
    pub safe fn matchjit_mir_use_count(call: Call, reg: Reg) -> u32;
    pub safe fn matchjit_mir_shape(call: Call, ty: Type) -> Shape;
    pub safe fn matchjit_mir_class_bank(call: Call, class: u32, ty: Type) -> u32;
    pub safe fn matchjit_mir_can_foresee_bank(call: Call, class: u32) -> bool;
    pub safe fn matchjit_mir_holds_constant(
        call: Call,
        inst: Inst,
        index: u32,
        value: i64,
        splat: bool,
    ) -> bool;
    pub safe fn matchjit_mir_is_splat(call: Call, inst: Inst, ones: bool) -> bool;
    pub safe fn matchjit_mir_identical(a: Inst, a_index: u32, b: Inst, b_index: u32) -> bool;
    pub safe fn matchjit_mir_can_replace(call: Call, old: Reg, new: Reg) -> bool;
    pub safe fn matchjit_mir_is_safe_to_fold(call: Call, inst: Inst, root: Inst) -> bool;
    pub safe fn matchjit_mir_build(call: Call, opcode: u32) -> Inst;
    pub safe fn matchjit_mir_build_constant(call: Call, reg: Reg, value: i64);
    pub safe fn matchjit_mir_new_reg(call: Call, ty: Type) -> Reg;
    pub safe fn matchjit_mir_set_opcode(call: Call, inst: Inst, opcode: u32);
    pub safe fn matchjit_mir_set_flags(inst: Inst, flags: u32);
    pub safe fn matchjit_mir_add_reg(call: Call, out: Inst, reg: Reg, flags: u32, sub_reg: u32);
    pub safe fn matchjit_mir_add_imm(call: Call, out: Inst, value: i64);
    pub safe fn matchjit_mir_add_constant(call: Call, out: Inst, bits: u32, value: i64);
    pub safe fn matchjit_mir_add_intrinsic(call: Call, out: Inst, intrinsic: u32);
    pub safe fn matchjit_mir_copy(call: Call, out: Inst, from: Inst, index: u32) -> bool;
    pub safe fn matchjit_mir_set_last_sub_reg(out: Inst, sub_reg: u32) -> bool;
    pub safe fn matchjit_mir_mark_dead(out: Inst, implicit: u32) -> bool;
    pub safe fn matchjit_mir_copy_accesses(call: Call, out: Inst, from: Inst);
    pub safe fn matchjit_mir_constrain_operand(
        call: Call,
        out: Inst,
        index: u32,
        class: u32,
    ) -> bool;
    pub safe fn matchjit_mir_constrain(call: Call, out: Inst);
    pub safe fn matchjit_mir_replace_reg(call: Call, old: Reg, new: Reg);
    pub safe fn matchjit_mir_erase(call: Call, inst: Inst);
    pub safe fn matchjit_mir_finish(call: Call, outs: *const Inst, count: usize, root_flags: u32);

    pub safe fn matchjit_gisel_has_features(call: Call, set: u32) -> bool;
    pub safe fn matchjit_gisel_simple_predicate(call: Call, id: u32) -> bool;
    pub safe fn matchjit_gisel_imm_predicate(call: Call, id: u32, value: i64) -> bool;
    pub safe fn matchjit_gisel_wide_imm_predicate(call: Call, id: u32, inst: Inst) -> bool;
    pub safe fn matchjit_gisel_float_imm_predicate(call: Call, id: u32, inst: Inst) -> bool;
    pub safe fn matchjit_gisel_operand_predicate(
        call: Call,
        id: u32,
        inst: Inst,
        index: u32,
        recorded: &Recorded,
    ) -> bool;
    pub safe fn matchjit_gisel_inst_predicate(
        call: Call,
        id: u32,
        inst: Inst,
        recorded: &Recorded,
    ) -> bool;
    pub safe fn matchjit_gisel_complex_pattern(
        call: Call,
        id: u32,
        inst: Inst,
        index: u32,
        slot: u32,
    ) -> bool;
    pub safe fn matchjit_gisel_custom_action(call: Call, id: u32, recorded: &Recorded) -> bool;
    pub safe fn matchjit_gisel_render(call: Call, out: Inst, slot: u32, part: i32) -> bool;
    pub safe fn matchjit_gisel_render_custom(
        call: Call,
        out: Inst,
        id: u32,
        from: Inst,
        operand: i32,
    );
    pub safe fn matchjit_gisel_cover(call: Call, rule: u32);
}
