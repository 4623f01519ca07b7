//! The C++ side of the GlobalISel host, in `llvm/cpp-host/gisel*`.

use std::ffi::c_char;

use matchjit_engine::gisel::{Inst, Layout, Reg, Type};
use matchjit_protocol::facts::Fact;

use crate::{Altered, Handle, HookState, Native, Slice, TextSink, Topic, Watcher};

/// The address of a `MachineRegisterInfo`.
pub type RegisterInfo = usize;

/// The base class of the C++ `Call`.
#[repr(C)]
pub struct Head {
    pub hook: &'static HookState,
    pub root: Inst,
    pub opcode: u32,
    /// The root's flags on entry.
    pub root_flags: u32,
    pub feature_words: u32,
    pub features: *const u64,
    pub table: *const u8,
    pub mri: RegisterInfo,
    pub stock: unsafe extern "C-unwind" fn(CallHandle) -> bool,
    pub is_combiner: bool,
}

pub type CallHandle = Handle<Head>;

#[repr(u32)]
pub enum OperandKind {
    Missing,
    Reg,
    Imm,
    Constant,
    Float,
    Block,
    Intrinsic,
    Comparison,
    Other,
}

#[repr(C)]
pub struct OperandInfo {
    pub kind: OperandKind,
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

/// What the linker would know of a table, for a back end that was built from source.
#[repr(C)]
pub struct Identified {
    pub name: *const c_char,
    pub identity: *const c_char,
    pub size: usize,
}

// The contract of all these functions: every instruction, node and register is one that LLVM gave out
// during the same call, and every number is from LLVM's own table.
//
// Target code and fatal-error handlers can throw, and LLVM lets their exceptions pass.
unsafe extern "C-unwind" {
    pub fn matchjit_gisel_arguments_agree(call: CallHandle) -> bool;
    pub fn matchjit_gisel_describe(call: CallHandle, topic: Topic, sink: TextSink);
    pub fn matchjit_gisel_alter(
        call: CallHandle,
        index: u32,
        applies: bool,
        sink: TextSink,
    ) -> Altered;
    pub fn matchjit_gisel_try_features(
        call: CallHandle,
        changes: Slice<'_, u8>,
        sets: u32,
        sink: TextSink,
    );
    pub fn matchjit_gisel_watch(call: CallHandle, watcher: Watcher);
    pub fn matchjit_exit_on_fatal_error();
    pub fn matchjit_gisel_layout() -> Layout;
    pub fn matchjit_gisel_natives() -> Slice<'static, Native>;
    pub fn matchjit_gisel_types(call: CallHandle) -> Slice<'static, Type>;

    pub fn matchjit_mir_opcode(inst: Inst) -> u32;
    pub fn matchjit_mir_flags(inst: Inst) -> u32;
    pub fn matchjit_mir_operand_count(inst: Inst) -> u32;
    pub fn matchjit_mir_access_count(inst: Inst) -> u32;
    pub fn matchjit_mir_operand(inst: Inst, index: u32) -> OperandInfo;
    pub fn matchjit_mir_access(inst: Inst, index: u32) -> Access;
    pub fn matchjit_mir_operand_type(call: CallHandle, inst: Inst, index: u32) -> OperandType;
    pub fn matchjit_mir_reg_type(call: CallHandle, reg: Reg) -> Type;
    pub fn matchjit_mir_reg_bank(call: CallHandle, reg: Reg) -> u32;
    pub fn matchjit_mir_operand_bank(call: CallHandle, inst: Inst, index: u32) -> u32;
    pub fn matchjit_mir_plain_access_bits(inst: Inst) -> u64;
    pub fn matchjit_mir_pointer_type(bits: u32) -> Type;
    pub fn matchjit_mir_def(call: CallHandle, reg: Reg) -> Option<Inst>;
    pub fn matchjit_mir_source(call: CallHandle, reg: Reg) -> Source;
    pub fn matchjit_mir_use_count(call: CallHandle, reg: Reg) -> u32;
    pub fn matchjit_mir_shape(call: CallHandle, ty: Type) -> Shape;
    pub fn matchjit_mir_class_bank(call: CallHandle, class: u32, ty: Type) -> u32;
    pub fn matchjit_mir_can_foresee_bank(call: CallHandle, class: u32) -> bool;
    pub fn matchjit_mir_banks_are_disjoint(call: CallHandle) -> bool;
    pub fn matchjit_mir_holds_constant(
        call: CallHandle,
        inst: Inst,
        index: u32,
        value: i64,
        splat: bool,
    ) -> bool;
    pub fn matchjit_mir_is_splat(call: CallHandle, inst: Inst, ones: bool) -> bool;
    pub fn matchjit_mir_identical(a: Inst, a_index: u32, b: Inst, b_index: u32) -> bool;
    pub fn matchjit_mir_can_replace(call: CallHandle, old: Reg, new: Reg) -> bool;
    pub fn matchjit_mir_is_safe_to_fold(call: CallHandle, inst: Inst, root: Inst) -> bool;
    pub fn matchjit_mir_fold_obstacle(inst: Inst, root: Inst, sink: TextSink);
    pub fn matchjit_gisel_has_feature(call: CallHandle, feature: u32) -> bool;
    pub fn matchjit_mir_fact(inst: Inst, fact: Fact, argument: u64) -> i64;
    pub fn matchjit_mir_make_type(bits: u32, space: i32, lanes: u32, is_scalable: bool) -> Type;
    pub fn matchjit_mir_type_name(ty: Type, sink: TextSink);
    pub fn matchjit_mir_build(call: CallHandle, opcode: u32) -> Inst;
    pub fn matchjit_mir_build_constant(call: CallHandle, reg: Reg, value: i64);
    pub fn matchjit_mir_new_reg(call: CallHandle, ty: Type) -> Reg;
    pub fn matchjit_mir_set_opcode(call: CallHandle, inst: Inst, opcode: u32);
    pub fn matchjit_mir_set_flags(inst: Inst, flags: u32);
    pub fn matchjit_mir_add_reg(call: CallHandle, out: Inst, reg: Reg, flags: u32, sub_reg: u32);
    pub fn matchjit_mir_add_imm(call: CallHandle, out: Inst, value: i64);
    pub fn matchjit_mir_add_constant(call: CallHandle, out: Inst, bits: u32, value: i64);
    pub fn matchjit_mir_add_intrinsic(call: CallHandle, out: Inst, intrinsic: u32);
    pub fn matchjit_mir_copy(call: CallHandle, out: Inst, from: Inst, index: u32) -> bool;
    pub fn matchjit_mir_set_last_sub_reg(out: Inst, sub_reg: u32) -> bool;
    pub fn matchjit_mir_mark_dead(out: Inst, implicit: u32) -> bool;
    pub fn matchjit_mir_copy_accesses(call: CallHandle, out: Inst, from: Inst);
    pub fn matchjit_mir_constrain_operand(
        call: CallHandle,
        out: Inst,
        index: u32,
        class: u32,
    ) -> bool;
    pub fn matchjit_mir_constrain(call: CallHandle, out: Inst);
    pub fn matchjit_mir_replace_reg(call: CallHandle, old: Reg, new: Reg);
    pub fn matchjit_mir_erase(call: CallHandle, inst: Inst);
    pub fn matchjit_mir_finish(call: CallHandle, outs: *const Inst, count: usize, root_flags: u32);

    pub fn matchjit_gisel_has_features(call: CallHandle, set: u32) -> bool;
    pub fn matchjit_gisel_simple_predicate(call: CallHandle, id: u32) -> bool;
    pub fn matchjit_gisel_imm_predicate(call: CallHandle, id: u32, value: i64) -> bool;
    pub fn matchjit_gisel_wide_imm_predicate(call: CallHandle, id: u32, inst: Inst) -> bool;
    pub fn matchjit_gisel_float_imm_predicate(call: CallHandle, id: u32, inst: Inst) -> bool;
    pub fn matchjit_gisel_operand_predicate(
        call: CallHandle,
        id: u32,
        inst: Inst,
        index: u32,
        recorded: &Recorded,
    ) -> bool;
    pub fn matchjit_gisel_inst_predicate(
        call: CallHandle,
        id: u32,
        inst: Inst,
        recorded: &Recorded,
    ) -> bool;
    pub fn matchjit_gisel_complex_pattern(
        call: CallHandle,
        id: u32,
        inst: Inst,
        index: u32,
        slot: u32,
    ) -> bool;
    pub fn matchjit_gisel_custom_action(call: CallHandle, id: u32, recorded: &Recorded) -> bool;
    pub fn matchjit_gisel_render(call: CallHandle, out: Inst, slot: u32, part: i32) -> bool;
    pub fn matchjit_gisel_render_custom(
        call: CallHandle,
        out: Inst,
        id: u32,
        from: Inst,
        operand: i32,
    );
    pub fn matchjit_gisel_cover(call: CallHandle, rule: u32);
}
