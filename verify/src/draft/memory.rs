//! The IR for loads, stores and atomic updates, and for their addresses.

use super::{Drafter, nodes::at};
use crate::{
    ir::{Access, Arith, Cast, Kind, ORDERINGS, Op, Ty, Value},
    pattern::{NodeId, key},
};

pub const NODES: [&str; 9] = [
    "load",
    "zextload",
    "sextload",
    "store",
    "masked_load",
    "masked_store",
    "atomicload",
    "atomicstore",
    "atomiccmpswap",
];
const UPDATES: [&str; 14] = [
    "xchg", "add", "sub", "and", "nand", "or", "xor", "min", "max", "umin", "umax", "fadd", "fmin",
    "fmax",
];

/// The operation of an `atomicrmw`.
fn update(head: &str) -> Option<&'static str> {
    let name = if head == "atomicswap" {
        "xchg"
    } else {
        head.strip_prefix("atomicload").or(head.strip_prefix("atomicrmw_"))?
    };
    UPDATES.into_iter().find(|&own| own == name)
}

pub fn is_access(head: &str) -> bool {
    NODES.contains(&head) || update(head).is_some()
}

impl Drafter<'_> {
    pub(super) fn access(
        &mut self,
        head: &str,
        ty: Ty,
        id: NodeId,
        operands: &[NodeId],
    ) -> Option<Value> {
        let (node, is_store) = (self.pattern.node(id), head.ends_with("store"));
        let ty = self.hint(at(operands, 0), 0).filter(|_| is_store).unwrap_or(ty);
        let operation = update(head);
        let ty =
            if operation.is_some_and(|name| name.starts_with('f')) { ty.as_floats()? } else { ty };

        // The predicates may ask for fewer bits in memory, for a sign, for an ordering or for an alignment.
        let narrower = Vec::from_iter(
            [8, 16, 32].into_iter().filter(|&bits| bits < ty.bits && (bits > 8 || !ty.is_float())),
        );
        let chosen = narrower
            .get(self.choose(
                "width",
                if node.key == 0 { 0 } else { key((node.key, ty.bits)) },
                2 * narrower.len() + 1,
            ))
            .filter(|_| node.key != 0);
        let stated = node
            .memory_bits
            .map(|bits| bits / ty.lanes.max(1) as u32)
            .filter(|bits| (8..=ty.bits).contains(bits));
        let bits = stated.or(chosen.copied()).unwrap_or(ty.bits);
        let stored = if bits == ty.bits {
            ty
        } else if ty.is_float() {
            ty.of_ints(bits).as_floats()?
        } else {
            ty.of_ints(bits)
        };
        let is_signed =
            head == "sextload" || head != "zextload" && self.choose("sign", node.key, 2) == 0;
        let may_be_atomic = self.pattern.is_generic_mir && self.random.u8(..6) == 0;
        let is_atomic = (head.starts_with("atomic") || may_be_atomic) && !ty.is_vector();
        let ordering =
            if is_atomic { 1 + self.choose("ordering", node.key, ORDERINGS.len() - 1) } else { 0 };
        let access =
            Access { ordering, is_aligned: is_atomic || self.choose("alignment", node.key, 5) > 0 };
        if head.starts_with("atomic") != is_atomic && !may_be_atomic
            || head.starts_with("masked") && !ty.is_vector()
        {
            return None;
        }

        let mut arguments = vec![self.address(at(operands, is_store.into()), stored)?];
        let mut narrowed = |this: &mut Self, position: usize| {
            let value = this.value(at(operands, position), ty)?;
            arguments.push(this.resized(value, stored, false));
            Some(())
        };
        let op = match (head, operation) {
            ("atomiccmpswap", _) if stored.is_float() => return None,
            ("atomiccmpswap", _) => {
                narrowed(self, 1).and(narrowed(self, 2)).map(|()| Op::Exchange(access))?
            }
            (_, Some(name)) if stored.is_float() != name.starts_with('f') => return None,
            (_, Some(name)) => narrowed(self, 1).map(|()| Op::Update(name, access))?,
            _ if is_store => narrowed(self, 0).map(|()| Op::Store(access))?,
            _ => Op::Load(access),
        };
        if head.starts_with("masked") {
            arguments.push(self.value(at(operands, 2 + usize::from(is_store)), ty.of_ints(1))?);
            if !is_store {
                arguments.push(self.value(at(operands, 3), stored)?);
            }
        }
        let value = self.program.push(op, if is_store { Ty::VOID } else { stored }, &arguments);
        Some(if is_store { value } else { self.resized(value, ty, is_signed) })
    }

    fn resized(&mut self, value: Value, ty: Ty, is_signed: bool) -> Value {
        let from = self.program.ty(value);
        match ty.is_float() && from != ty {
            true => self.program.push(
                Op::Cast(if from.bits < ty.bits { Cast::Fpext } else { Cast::Fptrunc }),
                ty,
                &[value],
            ),
            false => self.program.resize(value, ty.bits, is_signed),
        }
    }

    /// A pointer for an access to a value of type `of`.
    fn address(&mut self, id: NodeId, of: Ty) -> Option<Value> {
        let (node, pattern) = (self.pattern.node(id), self.pattern);
        let name = node.same.unwrap_or(id);
        if let Some(&known) = self.values.get(&name) {
            return Some(known).filter(|&known| self.program.ty(known).kind == Kind::Pointer);
        }
        let mut offsets = Vec::new();
        let mut pointer = match (&*node.head, &node.operands[..]) {
            ("add" | "or", &[first, second]) => {
                let is_base = matches!(&*pattern.node(first).head, "" | "add");
                let (base, offset) = if is_base { (first, second) } else { (second, first) };
                offsets.push(self.value(offset, self.pointer_int())?);
                self.address(base, of)?
            }
            ("", _) => self.program.param(Ty::POINTER),
            _ => return None,
        };
        if node.is_complex {
            let form = self.choose("address", node.key, 8);
            if form >= 4 {
                let index =
                    self.program.param(if form == 7 { Ty::int(32) } else { self.pointer_int() });
                let index =
                    self.program.resize(index, self.setting.pointer_bits, self.random.bool());
                let scale =
                    if self.random.bool() { of.lane_bytes() } else { of.size().div_ceil(8) }
                        .ilog2();
                offsets.push(if form == 4 {
                    index
                } else {
                    self.program.with(Arith::Shl, index, scale.into())
                });
            }
            if matches!(form, 1..4 | 6) {
                offsets.push(match form {
                    1 => self
                        .program
                        .constant(self.pointer_int(), of.bytes() as i64 * self.random.i64(-4..8)),
                    _ => self.constant(self.pointer_int(), key((node.key, "offset"))),
                });
            }
        }
        offsets.into_iter().for_each(|offset| {
            pointer = self.program.push(Op::Offset, Ty::POINTER, &[pointer, offset])
        });
        self.values.extend((name != crate::pattern::FREE).then_some((name, pointer)));
        Some(pointer)
    }
}
