//! Writes a program as LLVM IR, for release 19 or a later one.

use matchjit_tables::Release;

use super::{Arith, Cast, Inst, Kind, ORDERINGS, Op, Program, Ty, Value};
use crate::reference::float;

const DYNAMIC_ROUNDING: &str = ", metadata !\"round.dynamic\"";

impl Ty {
    /// One lane as a constant.
    pub fn literal(self, bits: u128) -> String {
        match (self.kind, self.bits) {
            (Kind::BFloat, _) => format!("0xR{bits:04X}"),
            (Kind::Float, 16) => format!("0xH{bits:04X}"),
            (Kind::Float, 32) => format!("0x{:016X}", float::value(self, bits).to_bits()),
            (Kind::Float, _) => format!("0x{bits:016X}"),
            (_, 1) => (bits == 1).to_string(),
            _ => self.signed(bits).to_string(),
        }
    }

    /// The alignment of an access that is aligned.
    pub fn alignment(self) -> usize {
        self.size().div_ceil(8).min(128)
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

impl Program {
    /// The definition of a function with this name.
    pub fn text(&self, name: &str, release: Release) -> String {
        let params = list(
            (0..self.insts.len()).filter(|&at| self.insts[at].is_param()).map(|at| self.typed(at)),
        );
        let attributes = [(self.is_strict, " strictfp"), (self.is_small, " optsize")]
            .map(|(has, word)| if has { word } else { "" })
            .concat();
        let mut text = format!(
            "define {} @{name}({params}) noinline nounwind{attributes} {{\n",
            self.signature().1
        );
        for (at, inst) in self.insts.iter().enumerate().filter(|inst| inst.1.computes()) {
            let (before, own) = self.instruction(at, inst, release);
            text += &if inst.ty == Ty::VOID {
                format!("{before}  {own}\n")
            } else {
                format!("{before}  %v{at} = {own}\n")
            };
        }
        text + &format!(
            "  ret {}\n}}\n",
            self.result.map_or("void".into(), |result| self.typed(result))
        )
    }

    fn bare(&self, value: Value) -> String {
        let ty = self.ty(value);
        let lane = |&bits: &u128| format!("{} {}", ty.element(), ty.literal(bits));
        match &self.insts[value].op {
            Op::Poison => "poison".into(),
            Op::Constant(lanes) if !ty.is_vector() => ty.literal(lanes[0]),
            Op::Constant(lanes) if lanes.len() == 1 => format!("splat ({})", lane(&lanes[0])),
            Op::Constant(lanes) => format!("<{}>", list(lanes.iter().map(lane))),
            _ => format!("%v{value}"),
        }
    }

    fn typed(&self, value: Value) -> String {
        format!("{} {}", self.ty(value), self.bare(value))
    }

    /// The lines that go before an instruction, and its own without its name.
    /// Whether a release has all its operations.
    pub fn is_known_to(&self, release: Release) -> bool {
        use super::Arith::{Maximumnum, Minimumnum};
        release.number() >= 20
            || !self.insts.iter().any(|inst| matches!(inst.op, Op::Arith(Minimumnum | Maximumnum)))
    }

    fn instruction(&self, at: Value, inst: &Inst, release: Release) -> (String, String) {
        let Inst { op, ty, arguments, flags, .. } = inst;
        let flags =
            String::from_iter(flags.iter_names().map(|flag| format!(" {}", flag.0.to_lowercase())));
        let (typed, from) = (|at: usize| self.typed(arguments[at]), self.ty(arguments[0]));
        let all = list((0..arguments.len()).map(typed));
        let call =
            |name: &str, arguments: &str| format!("call{flags} {ty} @llvm.{name}({arguments})");
        let strict = |name: &str, more: &str| {
            call(
                &format!("experimental.constrained.{name}"),
                &format!("{all}{more}, metadata !\"fpexcept.strict\""),
            ) + " strictfp"
        };
        let compare = if from.is_float() { "fcmp" } else { "icmp" };
        let is_defined = if matches!(op, Op::Arith(Arith::Abs | Arith::Ctlz | Arith::Cttz)) {
            ", i1 false"
        } else {
            ""
        };
        if let Some([mask, length]) = inst.predicate.map(|both| both.map(|own| self.typed(own))) {
            let own = match op {
                Op::Arith(Arith::Trunc) => {
                    call("vp.roundtozero", &format!("{all}, {mask}, {length}"))
                }
                Op::Arith(op) => {
                    call(&format!("vp.{op}"), &format!("{all}{is_defined}, {mask}, {length}"))
                }
                Op::Cast(cast) => call(&format!("vp.{cast}"), &format!("{all}, {mask}, {length}")),
                Op::Compare(own) => call(
                    &format!("vp.{compare}"),
                    &format!("{all}, metadata !\"{own}\", {mask}, {length}"),
                ),
                _ => call("vp.merge", &format!("{all}, {length}")),
            };
            return (String::new(), own);
        }
        let mut before = String::new();
        let own = match op {
            Op::Arith(op) if self.is_strict && op.is_float() && !op.is_bitwise() => {
                let rounds = *op <= Arith::Sqrt || matches!(op, Arith::Rint | Arith::Nearbyint);
                strict(&op.to_string(), if rounds { DYNAMIC_ROUNDING } else { "" })
            }
            Op::Arith(op) if op.is_instruction() => {
                format!("{op}{flags} {ty} {}", list(arguments.iter().map(|&own| self.bare(own))))
            }
            Op::Arith(op) => call(&op.to_string(), &format!("{all}{is_defined}")),
            Op::Overflows(op, is_signed) => {
                let (pair, sign) =
                    (format!("{{ {from}, {ty} }}"), if *is_signed { 's' } else { 'u' });
                before =
                    format!("  %both{at} = call {pair} @llvm.{sign}{op}.with.overflow({all})\n");
                format!("extractvalue {pair} %both{at}, 1")
            }
            Op::Cast(cast @ (Cast::FptosiSat | Cast::FptouiSat)) => call(&cast.to_string(), &all),
            Op::Cast(cast) if self.is_strict && cast.floats().contains(&true) => {
                let rounds = matches!(
                    cast,
                    Cast::Fptrunc | Cast::Sitofp | Cast::Uitofp | Cast::Lrint | Cast::Llrint
                );
                strict(&cast.to_string(), if rounds { DYNAMIC_ROUNDING } else { "" })
            }
            Op::Cast(cast @ (Cast::Lrint | Cast::Llrint | Cast::Lround | Cast::Llround)) => {
                call(&cast.to_string(), &all)
            }
            Op::Cast(cast) => format!("{cast}{flags} {all} to {ty}"),
            Op::Bitcast => format!("bitcast {all} to {ty}"),
            // The two differ only in the exceptions that they raise, and `optsize` chooses between them.
            Op::Compare(own) if self.is_strict && from.is_float() => strict(
                if self.is_small { "fcmps" } else { "fcmp" },
                &format!(", metadata !\"{own}\""),
            ),
            Op::Compare(own) => {
                format!("{compare}{flags} {own} {}, {}", typed(0), self.bare(arguments[1]))
            }
            Op::Select => format!("select{flags} {all}"),
            Op::Branch => {
                // The empty assembly keeps the branch from becoming a select.
                let arm = |name: &str| {
                    format!(
                        "{name}{at}:\n  call void asm sideeffect \"\", \"\"()\n  br label %join{at}\n"
                    )
                };
                before = format!(
                    "  br {all}, label %yes{at}, label %no{at}\n{}{}join{at}:\n",
                    arm("yes"),
                    arm("no")
                );
                format!("phi {ty} [1, %yes{at}], [0, %no{at}]")
            }
            Op::Extract => format!("extractelement {all}"),
            Op::Insert => format!("insertelement {all}"),
            Op::Splat => {
                before = format!("  %first{at} = insertelement {ty} poison, {all}, i32 0\n");
                format!(
                    "shufflevector {ty} %first{at}, {ty} poison, {} zeroinitializer",
                    ty.of_ints(32)
                )
            }
            Op::Shuffle(lanes) => format!(
                "shufflevector {all}, {} <{}>",
                ty.of_ints(32),
                list(lanes.iter().map(|lane| format!("i32 {lane}")))
            ),
            Op::Reverse => call("vector.reverse", &all),
            Op::ExtractPart(first) => call("vector.extract", &format!("{all}, i64 {first}")),
            Op::InsertPart(first) => call("vector.insert", &format!("{all}, i64 {first}")),
            Op::Reduce(op @ (Arith::Minnum | Arith::Maxnum)) => {
                call(&format!("vector.reduce.f{}", &op.to_string()[..3]), &all)
            }
            Op::Reduce(op @ (Arith::Minimum | Arith::Maximum)) => {
                call(&format!("vector.reduce.f{op}"), &all)
            }
            Op::Reduce(Arith::Fadd) => call("vector.reduce.fadd", &format!("{ty} -0.0, {all}")),
            Op::Reduce(op) => call(&format!("vector.reduce.{op}"), &all),
            Op::Offset => format!("getelementptr i8, {all}"),
            _ => self.access(at, inst, release, &mut before),
        };
        (before, own)
    }

    fn access(&self, at: Value, inst: &Inst, release: Release, before: &mut String) -> String {
        let (access, ty) =
            inst.access().zip(self.accessed(inst)).expect("all else has been printed");
        let (typed, pointer) =
            (|at: usize| self.typed(inst.arguments[at]), self.bare(inst.arguments[0]));
        let (align, ordering) =
            (if access.is_aligned { ty.alignment() } else { 1 }, ORDERINGS[access.ordering]);
        let (atomic, order) = if ordering.is_empty() {
            ("", String::new())
        } else {
            (" atomic", format!(" {ordering}"))
        };
        let masked = if release.number() < 22 {
            format!("ptr {pointer}, i32 {align}")
        } else {
            format!("ptr align {align} {pointer}")
        };
        match (&inst.op, inst.arguments.len()) {
            (Op::Load(_), 1) => format!("load{atomic} {ty}, ptr {pointer}{order}, align {align}"),
            (Op::Load(_), _) => {
                format!("call {ty} @llvm.masked.load({masked}, {}, {})", typed(1), typed(2))
            }
            (Op::Store(_), 2) => format!(
                "store{atomic} {}, ptr {pointer}{}, align {align}",
                typed(1),
                order.replace("acquire", "release")
            ),
            (Op::Store(_), _) => {
                format!("call void @llvm.masked.store({}, {masked}, {})", typed(1), typed(2))
            }
            (Op::Update(name, _), _) => {
                format!("atomicrmw {name} ptr {pointer}, {}{order}", typed(1))
            }
            _ => {
                *before = format!(
                    "  %both{at} = cmpxchg ptr {pointer}, {}, {}{order}{order}\n",
                    typed(1),
                    typed(2)
                );
                format!("extractvalue {{ {ty}, i1 }} %both{at}, 0")
            }
        }
    }
}
