//! The IR as a GlobalISel table sees it.

use matchjit::{Fault, Inc, Symbol, SymbolKind, gisel::*};

use crate::ir::*;

/// A function and its output.
#[derive(Default)]
pub struct Lower {
    pub f: Func,
    pub o: Out,
    pub honest_pointers: bool,
}

/// Set in the handles of machine instructions, which live in another Vec.
const OUT: usize = 1 << 31;
pub const MACHINE: u32 = 256;

/// The table has one G_STORE, and tells widths apart by the memory access.
#[inline]
pub fn generic(op: Op) -> u32 {
    (if op == Op::Store8 { Op::Store } else { op }) as u32
}
#[inline]
pub fn llt(ty: Ty) -> Type {
    Type([0, 32, 64, 64][ty as usize])
}

pub fn number(s: &Symbol) -> Option<u32> {
    use Op::*;
    const GENERIC: [(&str, Op); 24] = [
        ("CONSTANT", Const),
        ("ADD", Add),
        ("SUB", Sub),
        ("MUL", Mul),
        ("SDIV", Sdiv),
        ("SREM", Srem),
        ("AND", And),
        ("OR", Or),
        ("XOR", Xor),
        ("SHL", Shl),
        ("LSHR", Lshr),
        ("ASHR", Ashr),
        ("SEXT", Sext),
        ("ZEXT", Zext),
        ("TRUNC", Trunc),
        ("LOAD", Load),
        ("ZEXTLOAD", LoadU8),
        ("STORE", Store),
        ("ICMP", Icmp),
        ("SELECT", Select),
        ("BRCOND", BrIf),
        ("BR", Jump),
        ("FADD", Fadd),
        ("FMUL", Fmul),
    ];
    Some(match (s.kind, s.name.as_str()) {
        (SymbolKind::Opcode, n) if let Some(n) = n.strip_prefix("G_") => {
            GENERIC.iter().find(|g| g.0 == n)?.1 as u32
        }
        (SymbolKind::Opcode, n) => MACHINE + MNAMES.iter().position(|&m| m == n)? as u32,
        (SymbolKind::Class, n) => (n == "D").into(),
        (_, "ICMP_EQ") => EQ.into(),
        (_, "ICMP_NE") => NE.into(),
        (_, "ICMP_SLT") => LT.into(),
        _ => return None,
    })
}

pub fn builder(inc: &Inc, fma: bool) -> Builder<'_, Lower> {
    Selector::builder(inc)
        .symbols(number)
        .types(|t| Type(t.bits.into()))
        .features(fma.then_some("fma"))
        .imm_predicate("uimm12", uimm12)
        .imm_predicate("uimm12w", uimm12)
        .imm_predicate("neg_imm12", neg_imm12)
        .imm_predicate("mask_imm", mask_imm)
        .imm_predicate("shamt", shamt)
        .imm_transform("negate", |k| -k)
        .complex_pattern("addr", |l: &mut Lower, inst, index| {
            let (base, off) = l.f.addr(l.reg(inst, index)?.0);
            Some([Part::reg(Reg(base)), Part::imm(off)])
        })
}

/// Returns how many instructions no rule matched.
#[inline(never)]
pub fn select(s: &Selector<Lower>, l: &mut Lower) -> usize {
    l.o.reset(&l.f);
    let mut missed = 0;
    for v in (0..l.f.ins.len()).rev() {
        if !l.o.wants(v, &l.f.ins[v]) {
            continue;
        }
        let mark = l.o.code.len();
        missed += s.select(l, Inst::from_index(v)).unwrap().is_none() as usize;
        l.o.code[mark..].reverse();
    }
    l.o.code.reverse();
    missed
}

impl Lower {
    #[inline]
    fn ins(&self, inst: Inst) -> &Ins {
        &self.f.ins[inst.index()]
    }
}

impl Ir for Lower {
    #[inline]
    fn opcode(&self, inst: Inst) -> u32 {
        generic(self.ins(inst).op)
    }
    #[inline]
    fn operand_count(&self, inst: Inst) -> u32 {
        let i = self.ins(inst);
        i.n as u32
            + (i.ty != Ty::Void) as u32
            + matches!(i.op, Op::Const | Op::Icmp | Op::BrIf | Op::Jump) as u32
    }
    /// LLVM's order: the result if there is one, a condition, the arguments, a constant or a block.
    #[inline]
    fn operand(&self, inst: Inst, index: u16) -> Option<Operand> {
        let (i, mut k) = (self.ins(inst), index as usize);
        if i.ty != Ty::Void {
            if k == 0 {
                return Some(Operand::Reg(Reg(inst.index() as u32)));
            }
            k -= 1;
        }
        if i.op == Op::Icmp {
            if k == 0 {
                return Some(Operand::Comparison(i.cc.into()));
            }
            k -= 1;
        }
        match i.op {
            _ if k < i.n as usize => Some(Operand::Reg(Reg(i.args[k]))),
            _ if k > i.n as usize => None,
            Op::Const => Some(Operand::Constant { signed: i.imm, unsigned: Some(i.imm as u64) }),
            Op::BrIf | Op::Jump => Some(Operand::Block),
            _ => None,
        }
    }
    #[inline]
    fn access_count(&self, inst: Inst) -> u32 {
        self.access(inst, 0).is_some().into()
    }
    #[inline]
    fn access(&self, inst: Inst, _: u32) -> Option<MemoryAccess> {
        let i = self.ins(inst);
        let bits = match i.op {
            Op::LoadU8 | Op::Store8 => 8,
            Op::Load => llt(i.ty).0,
            Op::Store => self.reg_type(Reg(i.args[0])).0,
            _ => return None,
        };
        Some(MemoryAccess {
            size: Size { bits, scalable: false },
            align: bits / 8,
            ..Default::default()
        })
    }
    #[inline]
    fn reg_type(&self, r: Reg) -> Type {
        llt(self.f.ins[r.0 as usize].ty)
    }
    #[inline]
    fn reg_bank(&self, r: Reg) -> Option<Bank> {
        Some(Bank((self.f.ins[r.0 as usize].ty == Ty::F64).into()))
    }
    #[inline]
    fn class_bank(&self, class: u32, _: Type) -> Option<Bank> {
        Some(Bank(class))
    }
    /// Load and store rules want a pointer. Ours are plain i64, so every 64-bit value claims to be one.
    #[inline]
    fn shape(&self, Type(bits): Type) -> TypeShape {
        let pointer_bits = if bits == 64 && !self.honest_pointers { 64 } else { 0 };
        TypeShape { size: Size { bits, scalable: false }, scalar_bits: bits as u32, pointer_bits }
    }
    #[inline]
    fn pointer_type(&self, bits: u16) -> Option<Type> {
        (bits == 64 && !self.honest_pointers).then_some(Type(64))
    }
    #[inline]
    fn def(&self, r: Reg) -> Option<Inst> {
        Some(Inst::from_index(r.0 as usize))
    }
    #[inline]
    fn use_count(&self, r: Reg) -> u32 {
        self.f.uses[r.0 as usize]
    }
    #[inline]
    fn holds_constant(&self, inst: Inst, index: u16, value: i64, _: bool) -> bool {
        self.reg(inst, index).is_some_and(|r| self.f.konst(r.0) == Some(value))
    }
    #[inline]
    fn is_safe_to_fold(&self, inst: Inst, _: Inst) -> bool {
        !matches!(self.ins(inst).op, Op::Load | Op::LoadU8)
    }

    #[inline]
    fn build(&mut self, _: Inst, opcode: u32) -> Inst {
        self.o.emit(MOPS[(opcode - MACHINE) as usize], [], []);
        Inst::from_index(OUT | (self.o.code.len() - 1))
    }
    #[inline]
    fn new_reg(&mut self, _: Type) -> Reg {
        Reg(self.o.temp())
    }
    /// TableGen changes the root in place when it can. Our input is read-only, so this copies it.
    #[inline]
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        let out = self.build(inst, opcode);
        for k in 0..self.operand_count(inst) {
            self.copy(out, inst, k as u16).unwrap();
        }
    }
    #[inline]
    fn add(&mut self, out: Inst, operand: NewOperand) {
        let m = &mut self.o.code[out.index() ^ OUT];
        match operand {
            NewOperand::Reg { reg, .. } => {
                m.regs[m.nr as usize] = reg.0;
                m.nr += 1;
                self.o.needed[reg.0 as usize] = true
            }
            NewOperand::Imm(value) | NewOperand::Constant { value, .. } => {
                m.imms[m.ni as usize] = value;
                m.ni += 1
            }
            NewOperand::Intrinsic(_) => unreachable!(),
        }
    }
    #[inline]
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        match self.operand(from, index).ok_or_else(|| Fault::new("no such operand"))? {
            Operand::Reg(reg) => self.add(out, NewOperand::Reg { reg, flags: 0, sub_reg: 0 }),
            _ => self.add(out, NewOperand::Imm(self.ins(from).imm)),
        }
        Ok(())
    }
    #[inline]
    fn erase(&mut self, _: Inst) {}
}
