//! What a program must do, by LLVM's language reference. Nothing here depends on a back end.

pub mod float;
mod integer;
mod memory;

use std::borrow::Cow;

pub use self::memory::{Memory, bytes_of, number_of};
use crate::ir::{Arith, Flags, Inst, Op, Program, Ty, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Bits(u128),
    /// Any NaN will do.
    Nan,
    /// Anything will do: it is poison, or LLVM leaves it open.
    Poison,
}

impl From<Option<u128>> for Lane {
    fn from(bits: Option<u128>) -> Self {
        bits.map_or(Self::Poison, Self::Bits)
    }
}

impl Lane {
    pub fn bits(self) -> Option<u128> {
        if let Self::Bits(bits) = self { Some(bits) } else { None }
    }

    /// As it leaves the function. Some machines change a NaN even when they only move it.
    pub fn settled(self, ty: Ty) -> Self {
        if ty.is_float() && self.bits().is_some_and(|bits| float::value(ty, bits).is_nan()) {
            Self::Nan
        } else {
            self
        }
    }

    pub fn admits(self, ty: Ty, found: u128) -> bool {
        self == Self::Poison || Self::Bits(found).settled(ty) == self
    }
}

struct Evaluator<'a> {
    program: &'a Program,
    values: Vec<Vec<Lane>>,
    memory: &'a mut Memory,
}

/// The lanes of the result, or `None` for undefined behaviour. The arguments for pointers are ignored.
pub fn evaluate(
    program: &Program,
    arguments: &[Vec<u128>],
    memory: &mut Memory,
) -> Option<Vec<Lane>> {
    let (mut evaluator, mut arguments) =
        (Evaluator { program, values: Vec::new(), memory }, arguments.iter());
    for inst in &program.insts {
        let lanes = match inst.is_param() {
            true => arguments.next()?.iter().copied().map(Lane::Bits).collect(),
            false => evaluator.instruction(inst)?,
        };
        evaluator.values.push(lanes);
    }
    let settled = |result: Value| {
        evaluator.values[result].iter().map(|lane| lane.settled(program.ty(result))).collect()
    };
    Some(program.result.map_or_else(Vec::new, settled))
}

fn arith(op: Arith, ty: Ty, lanes: &[Lane], flags: Flags) -> Lane {
    if op.is_float() {
        return float::arith(op, ty, lanes, flags).unwrap_or(Lane::Poison);
    }
    let at = |position: usize| lanes.get(position).map_or(Some(0), |lane| lane.bits());
    (|| integer::arith(op, ty, [at(0)?, at(1)?, at(2)?], flags))().into()
}

/// One lane of an instruction that works on each by itself. `from` is the type of its last argument.
fn lane(inst: &Inst, from: Ty, lanes: &[Lane]) -> Option<Lane> {
    let (bits, truth) = (|at: usize| lanes[at].bits(), |holds: bool| Lane::Bits(holds.into()));
    let floats = if inst.op == Op::Select { &lanes[1..] } else { lanes };
    if floats.iter().any(|&lane| float::is_excluded(from, lane, inst.flags))
        || inst.flags.contains(Flags::NNEG) && from.signed(bits(0)?) < 0
    {
        return None;
    }
    let result = match inst.op {
        Op::Arith(op) => arith(op, inst.ty, lanes, inst.flags),
        Op::Overflows(op, is_signed) => {
            truth(integer::overflows(op, from, bits(0)?, bits(1)?, is_signed))
        }
        Op::Cast(cast) if cast.floats().contains(&true) => {
            float::cast(cast, from, inst.ty, Some(lanes[0]).filter(|&lane| lane != Lane::Poison)?)?
        }
        Op::Cast(cast) => integer::cast(cast, from, inst.ty, bits(0)?, inst.flags).into(),
        Op::Compare(predicate) if from.is_float() => {
            truth(float::compare(predicate, from, lanes[0], lanes[1])?)
        }
        Op::Compare(predicate) => truth(integer::compare(predicate, from, bits(0)?, bits(1)?)),
        _ => lanes[if bits(0)? == 1 { 1 } else { 2 }],
    };
    Some(result).filter(|&lane| !float::is_excluded(inst.ty, lane, inst.flags))
}

/// The same bits in lanes of another width. On a big-endian machine the first lane has the highest bits.
fn bitcast(lanes: &[Lane], from: Ty, to: Ty, is_big_endian: bool) -> Vec<Lane> {
    let (narrow, count) =
        if from.bits < to.bits { (from, to.bits / from.bits) } else { (to, from.bits / to.bits) };
    let shift = |at: u32| narrow.bits * if is_big_endian { count - 1 - at } else { at };
    if from.bits < to.bits {
        let join = |parts: &[Lane]| {
            (0..)
                .zip(parts)
                .try_fold(0, |all, (at, part)| Some(all | part.bits()? << shift(at)))
                .into()
        };
        return lanes.chunks(count as usize).map(join).collect();
    }
    lanes
        .iter()
        .flat_map(|lane| {
            (0..count).map(|at| lane.bits().map(|bits| bits >> shift(at) & to.mask()).into())
        })
        .collect()
}

impl Evaluator<'_> {
    fn instruction(&mut self, inst: &Inst) -> Option<Vec<Lane>> {
        let (of, count) = (|at: usize| &self.values[inst.arguments[at]], inst.ty.count());
        let index = |at: usize| {
            of(at)[0]
                .bits()
                .and_then(|bits| usize::try_from(bits).ok())
                .filter(|&own| own < of(0).len())
        };
        let scaled = |first: usize, part: Ty| first * if part.is_scalable { Ty::VSCALE } else { 1 };
        Some(match &inst.op {
            Op::Constant(lanes) => {
                lanes.iter().copied().cycle().take(count).map(Lane::Bits).collect()
            }
            Op::Poison | Op::Offset => vec![Lane::Poison; count],
            Op::Bitcast => bitcast(
                of(0),
                self.program.ty(inst.arguments[0]),
                inst.ty,
                self.memory.is_big_endian,
            ),
            Op::Branch => vec![Lane::Bits(of(0)[0].bits()?)],
            Op::Extract => vec![index(1).map_or(Lane::Poison, |at| of(0)[at])],
            Op::Insert => (0..count)
                .map(|at| {
                    index(2)
                        .map_or(Lane::Poison, |own| if own == at { of(1)[0] } else { of(0)[at] })
                })
                .collect(),
            Op::Splat => vec![of(0)[0]; count],
            Op::Shuffle(lanes) => {
                lanes.iter().map(|&at| of(at / of(0).len())[at % of(0).len()]).collect()
            }
            Op::Reverse => of(0).iter().rev().copied().collect(),
            &Op::ExtractPart(first) => of(0).get(scaled(first, inst.ty)..)?.get(..count)?.into(),
            &Op::InsertPart(first) => {
                let (mut lanes, first) =
                    (of(0).clone(), scaled(first, self.program.ty(inst.arguments[1])));
                lanes.get_mut(first..)?.get_mut(..of(1).len())?.copy_from_slice(of(1));
                lanes
            }
            &Op::Reduce(op) => vec![
                of(0)
                    .iter()
                    .copied()
                    .reduce(|all, lane| arith(op, inst.ty, &[all, lane], Flags::empty()))?,
            ],
            _ if inst.access().is_some() => self.access(inst)?,
            _ => self.lanewise(inst)?,
        })
    }

    fn lanewise(&self, inst: &Inst) -> Option<Vec<Lane>> {
        let (from, count) = (self.program.ty(*inst.arguments.last()?), inst.ty.count());
        let length = inst
            .predicate
            .map_or(Some(count as u128), |[_, length]| self.values[length][0].bits())
            .filter(|&own| own <= count as u128)?;
        // LLVM fuses a product into a sum that has `contract`, whether the product has it or not.
        let may_fuse = inst.op == Op::Arith(Arith::Fmul)
            && self.program.insts.iter().any(|own| own.flags.contains(Flags::CONTRACT));
        let inst = &if may_fuse {
            Cow::Owned(Inst { flags: inst.flags | Flags::CONTRACT, ..inst.clone() })
        } else {
            Cow::Borrowed(inst)
        };
        let each = |at: usize| {
            let mut lanes = [Lane::Poison; 3];
            // The condition of a select may be a scalar.
            lanes
                .iter_mut()
                .zip(&inst.arguments)
                .for_each(|(lane, &own)| *lane = self.values[own][at % self.values[own].len()]);
            if let Op::Arith(op @ (Arith::Udiv | Arith::Sdiv | Arith::Urem | Arith::Srem)) = inst.op
                && integer::traps(op, from, lanes[0].bits()?, lanes[1].bits()?)
            {
                return None;
            }
            let is_on = (at as u128) < length
                && inst.predicate.is_none_or(|[mask, _]| self.values[mask][at] == Lane::Bits(1));
            Some(match inst.op {
                Op::Select if at as u128 >= length => lanes[2],
                _ if is_on || inst.op == Op::Select => {
                    lane(inst, from, &lanes[..inst.arguments.len()]).unwrap_or(Lane::Poison)
                }
                _ => Lane::Poison,
            })
        };
        (0..count).map(each).collect()
    }

    /// A pointer as a parameter and an offset from that.
    fn address(&self, pointer: Value) -> Option<(Value, u64)> {
        let &[base, offset] = &self.program.insts[pointer].arguments[..] else {
            return Some((pointer, 0));
        };
        let (param, sum) = self.address(base)?;
        Some((
            param,
            sum.wrapping_add(self.program.ty(offset).signed(self.values[offset][0].bits()?) as u64),
        ))
    }

    fn access(&mut self, inst: &Inst) -> Option<Vec<Lane>> {
        let (ty, address) = (self.program.accessed(inst)?, self.address(inst.arguments[0])?);
        let start = self.memory.place(address, ty, inst.access()?)?;
        let (of, old) = (|at: usize| &self.values[inst.arguments[at]], self.memory.load(start, ty));
        let merge = |mask: &[Lane], on: &[Lane], off: &[Lane]| {
            (0..mask.len())
                .map(|at| Some(if mask[at].bits()? == 1 { on[at] } else { off[at] }))
                .collect::<Option<Vec<_>>>()
        };
        let new = match (&inst.op, inst.arguments.len()) {
            (Op::Load(_), 1) => return Some(old),
            (Op::Load(_), _) => return merge(of(1), &old, of(2)),
            (Op::Store(_), 2) => of(1).clone(),
            (Op::Store(_), _) => merge(of(2), of(1), &old)?,
            // A narrow atomic works on a whole word, and LLVM lets a poison operand spoil all of that.
            (_, count) if (1..count).any(|at| matches!(of(at)[0], Lane::Poison)) => return None,
            (Op::Update("xchg", _), _) => of(1).clone(),
            (&Op::Update(name, _), _) => {
                let op = match name {
                    "nand" => Arith::And,
                    "min" | "max" => Arith::of_node(&format!("s{name}"))?,
                    _ => Arith::of_node(name).or_else(|| Arith::of_node(&format!("{name}num")))?,
                };
                let new = arith(op, ty, &[old[0], of(1)[0]], Flags::empty());
                vec![if name == "nand" {
                    new.bits().map(|bits| !bits & ty.mask()).into()
                } else {
                    new
                }]
            }
            _ => (if old[0].bits()? == of(1)[0].bits()? { of(2) } else { &old }).clone(),
        };
        self.memory.store(start, ty, &new);
        Some(old)
    }
}
