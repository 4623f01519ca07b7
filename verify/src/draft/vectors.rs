//! The IR for the nodes that move lanes about.

use super::{Drafter, nodes::at};
use crate::{
    ir::{Arith, Op, Ty, Value},
    pattern::{FREE, Key, NodeId},
};

#[rustfmt::skip]
pub const NODES: [&str; 12] = [
    "splat_vector", "build_vector", "scalar_to_vector", "extract_vector_elt", "insert_vector_elt", "extract_subvector", "insert_subvector",
    "concat_vectors", "vector_shuffle", "vector_reverse", "zero_extend_vector_inreg", "sign_extend_vector_inreg",
];
#[rustfmt::skip]
pub const REDUCTIONS: [&str; 13] = [
    "vecreduce_add", "vecreduce_and", "vecreduce_or", "vecreduce_xor", "vecreduce_smin", "vecreduce_smax", "vecreduce_umin", "vecreduce_umax",
    "vecreduce_fadd", "vecreduce_fmin", "vecreduce_fmax", "vecreduce_fminimum", "vecreduce_fmaximum",
];
/// How many kinds of shuffle there are.
pub const SHUFFLES: usize = 16;

pub fn is_vector_node(head: &str) -> bool {
    NODES.contains(&head) || REDUCTIONS.contains(&head)
}

impl Drafter<'_> {
    pub(super) fn vector(
        &mut self,
        head: &str,
        ty: Ty,
        of: Key,
        operands: &[NodeId],
    ) -> Option<Value> {
        let first = at(operands, 0);
        if head == "extract_vector_elt" || head.starts_with("vecreduce") {
            let from = self.hint(first, 0).or(Some(ty)).filter(|own| own.is_vector());
            let from =
                from.or_else(|| self.any_type(|own| own.is_vector() && own.element() == ty))?;
            return self.scalar_of(head, from, operands);
        }
        let ty = Some(ty).filter(|ty| ty.is_vector())?;
        let is_part = |part: Ty, whole: Ty| {
            part.is_vector()
                && part.element() == whole.element()
                && part.count() < whole.count()
                && (whole.is_scalable || !part.is_scalable)
        };
        Some(match head {
            "splat_vector" => {
                let lane = self.value(first, ty.element())?;
                self.program.push(Op::Splat, ty, &[lane])
            }
            // GlobalISel's test for a vector of all ones or all zeros looks at no operand.
            "build_vector" if operands.is_empty() && self.pattern.is_generic_mir => {
                self.program.constant(ty.as_ints(), -i64::from(self.random.u8(..4) > 0))
            }
            "build_vector" if operands.is_empty() && of != 0 => self.constant(ty, of),
            "build_vector"
                if operands.len() > 1
                    && operands.iter().all(|&own| &*self.pattern.node(own).head == "constant") =>
            {
                self.constant(ty, self.pattern.node(first).key)
            }
            "build_vector" | "scalar_to_vector" => {
                let mut vector = self.program.push(Op::Poison, ty, &[]);
                for position in 0..if head == "build_vector" {
                    Some(ty.lanes).filter(|&lanes| lanes <= 16)?
                } else {
                    1
                } {
                    let (lane, index) = (
                        self.value(at(operands, position), ty.element())?,
                        self.program.constant(Ty::int(32), position as i64),
                    );
                    vector = self.program.push(Op::Insert, ty, &[vector, lane, index]);
                }
                vector
            }
            "insert_vector_elt" => {
                let arguments = [
                    self.value(first, ty)?,
                    self.value(at(operands, 1), ty.element())?,
                    self.index(at(operands, 2), ty)?,
                ];
                self.program.push(Op::Insert, ty, &arguments)
            }
            "extract_subvector" => {
                let from = self
                    .hint(first, 0)
                    .filter(|&own| is_part(ty, own))
                    .unwrap_or(Ty { lanes: 2 * ty.lanes, ..ty });
                let (whole, start) =
                    (self.value(first, from)?, self.start(at(operands, 1), ty, from)?);
                self.program.push(Op::ExtractPart(start), ty, &[whole])
            }
            "insert_subvector" | "concat_vectors" => {
                let second = at(operands, 1);
                let part = Some(self.hint(second, 0).unwrap_or(Ty { lanes: ty.lanes / 2, ..ty }))
                    .filter(|&own| is_part(own, ty))?;
                let (whole, start) = if head == "insert_subvector" {
                    (self.value(first, ty)?, self.start(at(operands, 2), part, ty)?)
                } else {
                    let arguments =
                        [self.program.push(Op::Poison, ty, &[]), self.value(first, part)?];
                    (self.program.push(Op::InsertPart(0), ty, &arguments), part.lanes)
                };
                let part = self.value(second, part)?;
                self.program.push(Op::InsertPart(start), ty, &[whole, part])
            }
            "vector_reverse" => {
                let whole = self.value(first, ty)?;
                self.program.push(Op::Reverse, ty, &[whole])
            }
            "vector_shuffle" => {
                let kind = self.choose("shuffle", of, SHUFFLES);
                self.shuffle(kind, ty, operands)?
            }
            _ => {
                let from = self
                    .hint(first, 0)
                    .unwrap_or(Ty { lanes: 2 * ty.lanes, ..ty.of_ints(ty.bits / 2) });
                let whole = self.value(
                    first,
                    Some(from).filter(|own| {
                        own.lanes > ty.lanes
                            && own.bits >= 8
                            && !own.is_float()
                            && own.is_scalable == ty.is_scalable
                    })?,
                )?;
                let low = self.program.push(Op::ExtractPart(0), from.shaped(ty), &[whole]);
                self.program.resize(low, ty.bits, head.starts_with("sign"))
            }
        })
    }

    /// One lane of a vector, or a reduction of all.
    fn scalar_of(&mut self, head: &str, from: Ty, operands: &[NodeId]) -> Option<Value> {
        let Some(name) = head.strip_prefix("vecreduce_") else {
            let arguments =
                [self.value(at(operands, 0), from)?, self.index(at(operands, 1), from)?];
            return Some(self.program.push(Op::Extract, from.element(), &arguments));
        };
        let op = Arith::of_node(name).or_else(|| Arith::of_node(&format!("{name}num")))?;
        let from = if op.is_float() { from.as_floats()? } else { from.as_ints() };
        let vector = self.value(at(operands, 0), from)?;
        Some(self.program.push(Op::Reduce(op), from.element(), &[vector]))
    }

    /// The position of a lane.
    fn index(&mut self, id: NodeId, of: Ty) -> Option<Value> {
        let node = self.pattern.node(id);
        let is_constant = &*node.head == "constant" && node.same.is_none()
            || node.is_complex
            || id == FREE && self.random.bool();
        if is_constant && node.literal.is_empty() {
            let lane = self.choose("lane", node.key, of.lanes);
            return Some(self.program.constant(Ty::int(32), lane as i64));
        }
        self.value(
            id,
            self.hint(id, 0).filter(|own| own.lanes == 0).map_or(self.pointer_int(), Ty::as_ints),
        )
    }

    /// The first lane of a part.
    fn start(&mut self, id: NodeId, part: Ty, whole: Ty) -> Option<usize> {
        let any = part.lanes * self.random.usize(..(whole.lanes / part.lanes).max(1));
        Some(self.pattern.node(id).literal.parse().unwrap_or(any))
            .filter(|start| start % part.lanes == 0 && start + part.lanes <= whole.lanes)
    }

    /// One of the shuffles that machines tend to have an instruction for.
    pub(super) fn shuffle(&mut self, kind: usize, ty: Ty, operands: &[NodeId]) -> Option<Value> {
        let count = Some(ty.lanes).filter(|&lanes| lanes > 1 && !ty.is_scalable)?;
        let (chosen, random) = (self.random.usize(..count), &mut *self.random);
        // Wide machines often shuffle within each 128 bits.
        let group = if random.bool() { count } else { count.min(128 / ty.bits as usize).max(2) };
        let (flipped, of_four) =
            ((2 << random.u32(..count.ilog2())) - 1, [(); 4].map(|()| random.usize(..4)));
        let lane = |at: usize| {
            let (start, own) = (at - at % group, at % group);
            let within = |of_both: usize| start + of_both % group + of_both / group * count;
            match kind {
                0 | 1 => within(kind * group / 2 + own / 2 + own % 2 * group),
                2 | 3 => within(2 * own + kind - 2),
                4 | 5 => (at & !1) + kind - 4 + at % 2 * count,
                6 => at ^ flipped,
                7 => chosen,
                8 | 9 => within(own + chosen % group),
                10 => at + count * usize::from(random.bool()),
                11 => {
                    if at == chosen {
                        count + random.usize(..count)
                    } else {
                        at
                    }
                }
                12 => ((at & !3) + of_four[at % 4]) % count,
                13 => (at & !1) + chosen % 2,
                14 => random.usize(..count),
                _ => random.usize(..2 * count),
            }
        };
        let (lanes, first) = ((0..count).map(lane).collect(), self.value(at(operands, 0), ty)?);
        let second =
            if kind == 9 { self.program.constant(ty, 0) } else { self.value(at(operands, 1), ty)? };
        Some(self.program.push(Op::Shuffle(lanes), ty, &[first, second]))
    }
}
