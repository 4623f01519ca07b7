//! The IR for each of LLVM's generic nodes, other than those of vectors and of memory.

use super::{Drafter, memory, vectors};
use crate::{
    ir::{Arith, Arith::*, Cast, Flags, Op, Predicate, Ty, Value},
    pattern::{FREE, Key, NodeId, key},
};

/// The nodes that IR has several instructions for, and whose operands have the type of their result.
pub const COMPOSITES: [&str; 10] = [
    "rotl",
    "rotr",
    "mulhs",
    "mulhu",
    "abds",
    "abdu",
    "avgfloors",
    "avgflooru",
    "avgceils",
    "avgceilu",
];
pub const OVERFLOWS: [&str; 6] = ["uaddo", "saddo", "usubo", "ssubo", "umulo", "smulo"];
#[rustfmt::skip]
pub const OTHERS: [&str; 17] = [
    "", "constant", "fconstant", "undef", "copy", "bitcast", "truncate", "anyext", "sext_inreg", "setcc", "icmp", "fcmp", "select", "select_cc",
    "brcond", "condcode", "basicblock",
];
const INTEGER_PREDICATES: [Predicate; 10] =
    ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
const FLOAT_PREDICATES: [Predicate; 14] = [
    "oeq", "one", "olt", "ole", "ogt", "oge", "ord", "uno", "ueq", "une", "ult", "ule", "ugt",
    "uge",
];

pub fn at(operands: &[NodeId], position: usize) -> NodeId {
    operands.get(position).copied().unwrap_or(FREE)
}

impl Drafter<'_> {
    /// A value for a node. It has the type `ty` if it can.
    pub(super) fn node(&mut self, id: NodeId, ty: Ty) -> Option<Value> {
        let node = self.pattern.node(id);
        let value = match &*node.literal {
            "all_ones" => self.program.constant(ty.as_ints(), -1),
            "all_zeros" => self.program.constant(ty, 0),
            literal if let Ok(number) = literal.parse::<i128>() => {
                self.program.constant(ty.as_ints(), number as i64)
            }
            _ if super::is_generic(&node.head) => {
                self.generic(&node.head, ty, id, &node.operands)?
            }
            _ => self.target_node(id, ty)?,
        };
        // A predicate may ask for flags.
        let allowed = self.program.insts[value].allowed_flags(&self.program);
        if node.key != 0 && !allowed.is_empty() && self.choose("flags", node.key, 2) == 0 {
            self.program.insts[value].flags =
                allowed & !Flags::from_bits_retain(self.choose("which flags", node.key, 3) as u16);
        }
        Some(value)
    }

    /// A value for an operation on `operands`. `id` is the node that it stands for.
    pub(super) fn generic(
        &mut self,
        head: &str,
        ty: Ty,
        id: NodeId,
        operands: &[NodeId],
    ) -> Option<Value> {
        let (of, first) = (self.pattern.node(id).key, at(operands, 0));
        Some(match head {
            "" if of != 0 => self.complex_operand(ty, of)?,
            "" => self.program.param(ty),
            "constant" => self.constant(ty.as_ints(), of),
            "fconstant" => self.constant(ty.as_floats()?, of),
            "undef" => self.program.push(Op::Poison, ty, &[]),
            "copy" => self.value(first, ty)?,
            "bitcast" => {
                let is_other = |other: Ty| {
                    other != ty && (other.size(), other.is_scalable) == (ty.size(), ty.is_scalable)
                };
                let from =
                    self.hint(first, 0).or_else(|| self.any_type(is_other)).or(ty.as_floats())?;
                let value = self.value(first, from)?;
                self.convert(value, ty)?
            }
            "truncate" => self.cast(Cast::Trunc, ty, first)?,
            "anyext" => {
                let cast = if self.random.bool() { Cast::Zext } else { Cast::Sext };
                self.cast(cast, ty, first)?
            }
            "sext_inreg" => {
                let literal = &self.pattern.node(at(operands, 1)).literal;
                let bits = Ty::parse(literal)
                    .map(|own| own.bits)
                    .or(literal.parse().ok())
                    .unwrap_or(8 << self.random.u32(..3));
                let whole = self.value(first, ty.as_ints())?;
                let low =
                    self.program.resize(whole, Some(bits).filter(|&bits| bits < ty.bits)?, true);
                self.program.resize(low, ty.bits, true)
            }
            "setcc" => self.comparison(ty, [first, at(operands, 1), at(operands, 2)], None, of)?,
            "icmp" | "fcmp" => self.comparison(
                ty,
                [at(operands, 1), at(operands, 2), first],
                Some(head == "fcmp"),
                of,
            )?,
            "select" => {
                let is_scalar = self
                    .hint(first, 0)
                    .map_or_else(|| self.random.u8(..6) == 0, |own| !own.is_vector());
                let condition =
                    self.value(first, if is_scalar { Ty::int(1) } else { ty.of_ints(1) })?;
                self.select(condition, ty, &operands[operands.len().min(1)..])?
            }
            "select_cc" => {
                let condition = self.comparison(
                    Ty::int(1),
                    [first, at(operands, 1), at(operands, 4)],
                    None,
                    of,
                )?;
                self.select(condition, ty, &operands[operands.len().min(2)..])?
            }
            "brcond" => {
                let condition = if first == FREE {
                    self.comparison(ty.element(), [FREE; 3], None, 0)?
                } else {
                    self.value(first, Ty::int(1))?
                };
                self.program.push(Op::Branch, Ty::int(32), &[condition])
            }
            _ if COMPOSITES.contains(&head) || OVERFLOWS.contains(&head) => {
                self.composite(head, ty.as_ints(), operands)?
            }
            _ if let Ok(cast) = head.parse() => self.cast(cast, ty, first)?,
            _ if let Some(op) = Arith::of_node(head) => {
                let ty = if op.is_float() { ty.as_floats()? } else { ty.as_ints() };
                let arguments = (0..op.arity())
                    .map(|position| self.value(at(operands, position), ty))
                    .collect::<Option<Vec<_>>>()?;
                self.program.arith(op, &arguments)
            }
            _ if memory::is_access(head) => self.access(head, ty, id, operands)?,
            _ if vectors::is_vector_node(head) => self.vector(head, ty, of, operands)?,
            _ => return None,
        })
    }

    fn select(&mut self, condition: Value, ty: Ty, operands: &[NodeId]) -> Option<Value> {
        let (first, second) = (self.value(at(operands, 0), ty)?, self.value(at(operands, 1), ty)?);
        let shape = self.program.ty(condition);
        (!shape.is_vector() || shape == ty.of_ints(1))
            .then(|| self.program.push(Op::Select, ty, &[condition, first, second]))
    }

    /// `ty` is that of the result. SelectionDAG's conditions do not always tell whether floats are compared.
    fn comparison(
        &mut self,
        ty: Ty,
        [first, second, condition]: [NodeId; 3],
        of_floats: Option<bool>,
        of: Key,
    ) -> Option<Value> {
        let name = self.pattern.node(condition).literal.trim_start_matches("set");
        let hint = self
            .hint(first, 0)
            .or(self.hint(second, 0))
            .filter(|own| own.lanes == ty.lanes || !ty.is_vector());
        let same_width = Some(ty).filter(|own| !own.is_mask() && self.random.bool());
        let compared = hint
            .or(same_width)
            .or_else(|| self.any_type(|own| own == own.shaped(ty) && !own.is_mask()))?;
        let of_floats = of_floats.unwrap_or(compared.is_float() || name.starts_with('o'));
        let (compared, all) = if of_floats {
            (compared.as_floats()?, &FLOAT_PREDICATES[..])
        } else {
            (compared.as_ints(), &INTEGER_PREDICATES[..])
        };
        // A condition such as `setlt` on floats does not care about NaNs.
        let ignores_nan = of_floats && name.len() == 2 && name != "uo";
        let names = [
            name.into(),
            format!("s{name}"),
            format!("o{name}"),
            name.replace("uo", "uno"),
            format!("{name}rd"),
        ];
        let named = names
            .iter()
            .find_map(|name| all.iter().find(|own| *own == name))
            .filter(|_| !name.is_empty());
        let predicate =
            named.copied().unwrap_or_else(|| all[self.choose("condition", of, all.len())]);
        let (first, second) = (self.value(first, compared)?, self.value(second, compared)?);
        let value = self.program.compare(predicate, first, second);
        self.program.insts[value].flags.set(Flags::NNAN, ignores_nan && !self.program.is_strict);
        Some(value)
    }

    fn cast(&mut self, cast: Cast, ty: Ty, operand: NodeId) -> Option<Value> {
        let [from_float, to_float] = cast.floats();
        let (to, is_mask) = (
            if to_float { ty.as_floats()? } else { ty.as_ints() },
            ["setcc", "icmp", "fcmp"].contains(&&*self.pattern.node(operand).head),
        );
        let width = match (cast, self.random.u8(..6)) {
            (Cast::Zext | Cast::Sext, _) if is_mask => 1,
            (Cast::Zext | Cast::Sext | Cast::Fpext, 0) => to.bits / 4,
            (Cast::Zext | Cast::Sext | Cast::Fpext, _) | (_, 0)
                if cast != Cast::Trunc && cast != Cast::Fptrunc =>
            {
                to.bits / 2
            }
            (Cast::Trunc | Cast::Fptrunc, 0) => 4 * to.bits.max(8),
            (Cast::Trunc | Cast::Fptrunc, _) | (_, 1) => 2 * to.bits.max(8),
            _ => to.bits,
        };
        let from = self
            .hint(operand, 0)
            .filter(|_| width != 1)
            .map_or(to.of_ints(width), |own| own.shaped(to));
        let from = if from_float { from.as_floats()? } else { from.as_ints() };
        let is_valid = match cast {
            Cast::Zext | Cast::Sext | Cast::Fpext => from.bits < to.bits,
            Cast::Trunc | Cast::Fptrunc => from.bits > to.bits,
            Cast::Lrint | Cast::Llrint | Cast::Lround | Cast::Llround => {
                !to.is_vector() && to.bits >= 32
            }
            _ => true,
        };
        let value = self.value(
            operand,
            Some(from).filter(|own| is_valid && (own.bits == 1 || own.bits >= 8))?,
        )?;
        Some(self.program.push(Op::Cast(cast), to, &[value]))
    }

    fn composite(&mut self, head: &str, ty: Ty, operands: &[NodeId]) -> Option<Value> {
        let (a, b, program) = (
            self.value(at(operands, 0), Some(ty).filter(|ty| !ty.is_mask())?)?,
            self.value(at(operands, 1), ty)?,
            &mut self.program,
        );
        if let Some(name) = head.strip_suffix('o') {
            return Some(program.push(
                Op::Overflows(Arith::of_node(&name[1..])?, head.starts_with('s')),
                ty.of_ints(1),
                &[a, b],
            ));
        } else if head.starts_with("rot") {
            return Some(program.arith(if head == "rotl" { Fshl } else { Fshr }, &[a, a, b]));
        }
        let (name, is_signed) =
            (Some(&head[..head.len() - 1]).filter(|_| ty.bits <= 64)?, head.ends_with('s'));
        let [a, b] = [a, b].map(|value| program.resize(value, 2 * ty.bits, is_signed));
        let exact = program.arith(
            if name == "mulh" {
                Mul
            } else if name == "abd" {
                Sub
            } else {
                Add
            },
            &[a, b],
        );
        let wide = match name {
            "mulh" => program.with(Lshr, exact, ty.bits.into()),
            "abd" => program.arith(Abs, &[exact]),
            _ => {
                let sum = if name == "avgceil" { program.with(Add, exact, 1) } else { exact };
                program.with(Lshr, sum, 1)
            }
        };
        Some(program.resize(wide, ty.bits, false))
    }

    /// An operand for a complex pattern or a predicate, in one of the forms that those tend to look for.
    fn complex_operand(&mut self, ty: Ty, of: Key) -> Option<Value> {
        let form = self.choose("form", of, 10);
        Some(match form {
            0..3 => self.constant(ty, key((of, "whole"))),
            3 | 4 if ty.is_vector() => self.vector("splat_vector", ty, 0, &[])?,
            5 if ty.is_vector() => self.vector("extract_subvector", ty, of, &[])?,
            3..7 if !ty.is_float() => {
                let op = [Shl, Lshr, Ashr, And][form - 3];
                let (value, constant) =
                    (self.program.param(ty), self.constant(ty, key((of, form))));
                self.program.arith(op, &[value, constant])
            }
            7 if !ty.is_float() => self.generic("anyext", ty, FREE, &[])?,
            _ => self.program.param(ty),
        })
    }
}
