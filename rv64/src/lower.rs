//! Gives every integer and pointer in a function the one 64-bit type that the patterns know.
//!
//! A narrow integer lies in the low bits of its register, and the high bits are undefined. `NARROW`
//! lists for each opcode which operands may have undefined high bits, and how to widen the others.

use matchjit::{
    Walk,
    gisel::{Bank, Inst, Ir, Llt, Reg, Type},
};
use matchjit_mir::{BottomUp, Function, MirOperand, Names, Register, Space};

/// The type of every 64-bit value during selection, to which the table's `s64` is bound. It is a
/// pointer type because the table checks that addresses are pointers, but checks other operands
/// only for type equality.
pub const WORD: Llt = Llt::pointer(0, 64);
/// LLVM's `NoFPExcept`, without which later passes neither move nor delete an instruction.
const NO_FP_EXCEPTIONS: u32 = 1 << 14;

/// Sets of operands, with one bit for each position.
const NONE: u32 = 0;
const FIRST: u32 = 1;
const ALL: u32 = u32::MAX;

/// What is done about a narrow operand whose high bits would matter.
#[derive(Clone, Copy)]
enum Widen<Opcode> {
    /// The operand cannot be widened, so the instruction stays unselected.
    Never,
    SignExtend,
    ZeroExtend,
    /// A 32-bit instruction is given this W-form opcode instead.
    Word(Opcode),
}

/// Opcodes, the operands whose high bits do not matter to them, and what to do about the others.
const NARROW: [(&str, u32, Widen<&str>); 18] = [
    ("G_ADD G_SUB G_MUL G_AND G_OR G_XOR G_SHL G_SEXT_INREG", ALL, Widen::Never),
    ("G_PHI G_IMPLICIT_DEF G_TRUNC G_ANYEXT G_FREEZE G_BITCAST", ALL, Widen::Never),
    ("G_ASSERT_SEXT G_ASSERT_ZEXT G_CONSTANT_FOLD_BARRIER", ALL, Widen::Never),
    ("G_CONSTANT G_FCONSTANT G_PTRTOINT G_FCMP G_FPTOSI G_FPTOUI", FIRST, Widen::Never),
    ("G_LOAD G_SEXTLOAD G_ZEXTLOAD G_STORE", FIRST, Widen::Never),
    ("G_SEXT G_ICMP G_SITOFP G_SMIN G_SMAX G_UMIN G_UMAX G_SREM", FIRST, Widen::SignExtend),
    ("G_ZEXT G_UITOFP G_CTPOP G_INTTOPTR", FIRST, Widen::ZeroExtend),
    ("G_SELECT", !0b10, Widen::ZeroExtend),
    ("G_BRCOND", NONE, Widen::ZeroExtend),
    ("G_LSHR", 0b100, Widen::Word("G_SRLW")),
    ("G_ASHR", 0b100, Widen::Word("G_SRAW")),
    ("G_SDIV", NONE, Widen::Word("G_DIVW")),
    ("G_UDIV", NONE, Widen::Word("G_DIVUW")),
    ("G_UREM", NONE, Widen::Word("G_REMUW")),
    ("G_ROTL", 0b100, Widen::Word("G_ROLW")),
    ("G_ROTR", 0b100, Widen::Word("G_RORW")),
    ("G_CTLZ", FIRST, Widen::Word("G_CLZW")),
    ("G_CTTZ", FIRST, Widen::Word("G_CTZW")),
];
/// Opcodes that are replaced by another once their operands have been widened.
const RENAMED: [(&str, &str); 7] = [
    ("G_PTR_ADD", "G_ADD"),
    ("G_PTRMASK", "G_AND"),
    ("G_FENCE", "G_FENCE_IMM"),
    ("G_PHI", "PHI"),
    ("G_IMPLICIT_DEF", "IMPLICIT_DEF"),
    ("G_TRUNC G_ANYEXT G_SEXT G_ZEXT G_PTRTOINT G_INTTOPTR G_BITCAST G_FREEZE", "COPY"),
    ("G_ASSERT_SEXT G_ASSERT_ZEXT G_ASSERT_ALIGN G_CONSTANT_FOLD_BARRIER", "COPY"),
];
/// These opcodes promise that nobody reads the exception flags that their instructions set.
const QUIET: &str = "G_FADD G_FSUB G_FMUL G_FDIV G_FSQRT G_FMA G_FMINNUM G_FMAXNUM G_FMINIMUMNUM \
    G_FMAXIMUMNUM G_FCANONICALIZE G_FPEXT G_FPTRUNC G_FPTOSI G_FPTOUI G_SITOFP G_UITOFP \
    G_FCVT_W_RV64 G_FCVT_WU_RV64";

/// What the lists above say of one opcode.
#[derive(Clone, Copy)]
struct Recipe {
    may_be_narrow: u32,
    widen: Widen<u32>,
    renamed: Option<u32>,
    added_flags: u32,
}

impl Recipe {
    /// For an opcode that is in no list.
    const NONE: Self =
        Self { may_be_narrow: NONE, widen: Widen::Never, renamed: None, added_flags: 0 };
}

pub struct Lowering {
    /// By opcode.
    recipes: Vec<Recipe>,
    copy: u32,
    constant: u32,
    and: u32,
    sign_extend: u32,
    /// A dummy opcode that hides an instruction from the patterns, which would treat it as 64-bit.
    too_narrow: u32,
}

/// The state before lowering, which is restored for instructions that no rule matches.
pub struct Original {
    types: Vec<Type>,
    /// Each instruction that was changed, with its opcode and its flags, from the bottom up.
    changed: Vec<(Inst, u32, u32)>,
    /// How many of them selection has passed.
    passed: usize,
    /// How many of the passed ones are not erased. They have been moved to the front.
    kept: usize,
}

impl Lowering {
    pub fn new(names: &mut Names) -> Self {
        let mut recipes = Vec::new();
        let mut edit = |names: &mut Names, opcodes: &str, change: &dyn Fn(&mut Recipe)| {
            for opcode in opcodes.split(' ').map(|name| names.number(Space::Opcode, name) as usize)
            {
                recipes.resize(recipes.len().max(opcode + 1), Recipe::NONE);
                change(&mut recipes[opcode]);
            }
        };
        for (opcodes, may_be_narrow, widen) in NARROW {
            let widen = match widen {
                Widen::Never => Widen::Never,
                Widen::SignExtend => Widen::SignExtend,
                Widen::ZeroExtend => Widen::ZeroExtend,
                Widen::Word(name) => Widen::Word(names.number(Space::Opcode, name)),
            };
            edit(names, opcodes, &|recipe| *recipe = Recipe { may_be_narrow, widen, ..*recipe });
        }
        for (opcodes, new) in RENAMED {
            let new = names.number(Space::Opcode, new);
            edit(names, opcodes, &|recipe| recipe.renamed = Some(new));
        }
        edit(names, QUIET, &|recipe| recipe.added_flags = NO_FP_EXCEPTIONS);
        let [copy, constant, and, sign_extend, too_narrow] =
            ["COPY", "G_CONSTANT", "G_AND", "G_SEXT_INREG", "G_TOO_NARROW"]
                .map(|name| names.number(Space::Opcode, name));
        Self { recipes, copy, constant, and, sign_extend, too_narrow }
    }

    /// `blocks` is the function's post-order.
    pub fn lower(&self, function: &mut Function, blocks: &[usize], integers: Bank) -> Original {
        let mut changed = Vec::with_capacity(function.registers().len() / 2);
        let mut walk = BottomUp::new(blocks);
        while let Some(inst) = walk.next(function) {
            let (opcode, flags) = (function.opcode(inst), function.flags(inst));
            if function.is_generic(inst) {
                self.instruction(function, inst, integers);
                if (function.opcode(inst), function.flags(inst)) != (opcode, flags) {
                    changed.push((inst, opcode, flags));
                }
            }
        }
        let widen = |register: &mut Register| {
            let is_integer = register.bank() == Some(integers);
            let is_word = |ty: Llt| ty.lanes == 0 && (ty.bits == 64 || ty.bits < 64 && is_integer);
            let ty = register.ty;
            register.ty = if ty.to_llt().is_some_and(is_word) { WORD.into() } else { ty };
            ty
        };
        let types = function.registers_mut().iter_mut().map(widen).collect();
        Original { types, changed, passed: 0, kept: 0 }
    }

    #[inline]
    fn instruction(&self, function: &mut Function, inst: Inst, integers: Bank) {
        let Some(has_narrow) = has_narrow_operand(function, inst) else { return };
        let recipe = self.recipes.get(function.opcode(inst) as usize).unwrap_or(&Recipe::NONE);
        let mut opcode = recipe.renamed;
        if has_narrow && !self.widen(function, inst, recipe, &mut opcode, integers) {
            return function.set_opcode(inst, self.too_narrow);
        }
        function.set_flags(inst, function.flags(inst) | recipe.added_flags);
        let Some(opcode) = opcode else { return };
        match function[inst].operands() {
            // A `COPY` has no operand for the width or alignment of a `G_ASSERT_*`, so drop it.
            &[result, source, _] if opcode == self.copy => {
                function.insert(inst, opcode, [result, source]);
                function.remove(inst);
            }
            _ => function.set_opcode(inst, opcode),
        }
    }

    /// Extends the narrow operands whose high bits matter, or puts a W-form in `opcode`. Returns
    /// whether that could be done for all.
    fn widen(
        &self,
        function: &mut Function,
        inst: Inst,
        recipe: &Recipe,
        opcode: &mut Option<u32>,
        integers: Bank,
    ) -> bool {
        for index in 0..function[inst].operands().len() {
            let operand = function[inst].operands()[index];
            let ty = operand.as_reg().and_then(|reg| function.reg_type(reg).to_llt());
            let Some(width) = ty.map(|ty| i64::from(ty.bits)).filter(|&bits| bits < 64) else {
                continue;
            };
            // A store, or the amount of a shift, reads more bits than the narrowest types have.
            let fills_byte = width >= 8 || operand.is_def() || recipe.renamed.is_some();
            let is_integer = function.reg_bank(Reg(operand.number)) == Some(integers);
            match (recipe.may_be_narrow >> index.min(31) & 1 != 0, is_integer, recipe.widen) {
                (true, ..) if fills_byte => continue,
                (_, false, Widen::Never) => continue,
                (_, false, _) => return false,
                (_, true, _) => {}
            }
            let extension = match (recipe.widen, width) {
                (Widen::SignExtend, 1 | 8 | 16 | 32) => (self.sign_extend, MirOperand::imm(width)),
                (Widen::ZeroExtend, _) => {
                    let mask = MirOperand::constant(64, !(-1 << width));
                    (self.and, compute(function, inst, self.constant, &[mask], integers))
                }
                (Widen::Word(word), 32) => {
                    *opcode = Some(word);
                    continue;
                }
                _ => return false,
            };
            let wide = compute(function, inst, extension.0, &[operand, extension.1], integers);
            function.set_operand(inst, index, wide);
        }
        true
    }
}

impl Original {
    /// Notes that selection, which goes in the same order as lowering, is done with `inst`. If that
    /// is erased, its handle may come to mean an instruction that has nothing to restore.
    #[inline]
    pub fn pass(&mut self, inst: Inst, is_erased: bool) {
        if let Some(&change) = self.changed.get(self.passed).filter(|change| change.0 == inst) {
            self.passed += 1;
            if !is_erased {
                self.changed[self.kept] = change;
                self.kept += 1;
            }
        }
    }

    /// Clears all register types, as LLVM does after selection. The unselected instructions in
    /// `left` get back their original types, opcodes and flags.
    pub fn restore(mut self, function: &mut Function, left: &[Inst]) {
        function.registers_mut().iter_mut().for_each(|register| register.ty = Type::NONE);
        let changed = &mut self.changed[..self.kept];
        changed.sort_unstable();
        for &inst in left {
            if let Ok(found) = changed.binary_search_by_key(&inst, |change| change.0) {
                let (_, opcode, flags) = changed[found];
                function.set_opcode(inst, opcode);
                function.set_flags(inst, flags);
            }
            for reg in Vec::from_iter(function[inst].operands().iter().flat_map(MirOperand::as_reg))
            {
                let index = reg.0.checked_sub(Function::FIRST_VIRTUAL);
                if let Some(&ty) = index.and_then(|index| self.types.get(index as usize)) {
                    set_type(function, reg, ty);
                }
            }
        }
    }
}

/// Whether an operand has fewer than 64 bits. `None` if one does not fit in an ordinary register.
#[inline]
fn has_narrow_operand(function: &Function, inst: Inst) -> Option<bool> {
    let mut has_narrow = false;
    for operand in function[inst].operands() {
        if let Some(ty) = operand.as_reg().and_then(|reg| function.reg_type(reg).to_llt()) {
            if ty.lanes != 0 || ty.bits > 64 {
                return None;
            }
            has_narrow |= ty.bits < 64;
        }
    }
    Some(has_narrow)
}

/// Inserts a generic instruction before `user`, and returns its result as an operand.
fn compute(
    function: &mut Function,
    user: Inst,
    opcode: u32,
    operands: &[MirOperand],
    bank: Bank,
) -> MirOperand {
    let result = function.add_reg(Llt::scalar(64), Some(bank));
    function.insert(user, opcode, [MirOperand::def(result)].iter().chain(operands).copied());
    MirOperand::reg(result)
}

fn set_type(function: &mut Function, reg: Reg, ty: Type) {
    if let Some(register) = function.register_mut(reg) {
        register.ty = ty;
    }
}
