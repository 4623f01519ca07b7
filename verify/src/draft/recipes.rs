//! The IR that may become one of a target's own nodes. Which recipe gives which node is learnt by compiling each.

use std::sync::LazyLock;

use strum::VariantArray;

use super::{
    Drafter, memory,
    nodes::{self, at},
    vectors,
};
use crate::{
    ir::{Arith, Cast, Op, Ty, Value},
    pattern::{FREE, Key, NodeId, key},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    /// With a mask and a length, as one of the `llvm.vp` intrinsics.
    Predicated,
    /// The second operand is a constant.
    WithConstant,
    /// The second operand has one value in all lanes.
    WithSplat,
    /// The first operands are extended from half their width: how many, and whether with their sign.
    Widening(usize, bool),
    /// The operation is done in twice the width, with a constant, and its result is cut.
    Narrowing,
    /// The first operand is loaded.
    Loading,
    Shuffle(usize),
}

/// A generic node, and the form that it takes.
pub static RECIPES: LazyLock<Vec<(String, Form)>> = LazyLock::new(|| {
    let name = |&op: &Arith| {
        if op == Arith::Trunc { "ftrunc".into() } else { op.to_string().replace('.', "") }
    };
    let arith = Vec::from_iter(Arith::VARIANTS.iter().map(name));
    let with = |names: &str, form: Form| {
        Vec::from_iter(names.split(' ').map(|name| (name.to_owned(), form)))
    };
    let both = arith.join(" ")
        + " truncate zext sext fptrunc fpext fptosi fptoui sitofp uitofp setcc select";
    let others = [
        &nodes::COMPOSITES[..],
        &nodes::OVERFLOWS,
        &vectors::NODES,
        &vectors::REDUCTIONS,
        &memory::NODES,
    ]
    .concat()
    .join(" ");
    let mut all = [
        with(&both, Form::Plain),
        with(&both, Form::Predicated),
        with(&others, Form::Plain),
        with("constant fconstant bitcast sext_inreg select_cc brcond fptosi.sat fptoui.sat lrint llrint lround atomicloadadd atomicswap", Form::Plain),
        with("add sub mul and or xor shl lshr ashr rotl udiv sdiv smin umax fmul", Form::WithConstant),
        with("add sub mul shl lshr ashr fadd fmul fma", Form::WithSplat),
        with("lshr ashr smin umin", Form::Narrowing),
        with("splat_vector scalar_to_vector bswap sitofp zext vector_reverse", Form::Loading),
    ]
    .concat();
    all.extend([(1, false), (1, true), (2, false), (2, true)].into_iter().flat_map(
        |(count, sign)| with("add sub mul shl fadd fsub fmul fma", Form::Widening(count, sign)),
    ));
    all.extend((0..vectors::SHUFFLES).map(|kind| ("vector_shuffle".into(), Form::Shuffle(kind))));
    all
});

/// Whether there is IR for a node, whatever the target.
pub fn is_generic(head: &str) -> bool {
    [&nodes::OTHERS[..], &nodes::COMPOSITES, &nodes::OVERFLOWS]
        .iter()
        .any(|names| names.contains(&head))
        || !head.contains(':')
            && (head.parse::<Cast>().is_ok()
                || Arith::of_node(head).is_some()
                || memory::is_access(head)
                || vectors::is_vector_node(head))
}

/// Under which the recipes for a target's node are known.
pub fn node_key(head: &str) -> Key {
    key(("node", head))
}

impl Drafter<'_> {
    pub(super) fn target_node(&mut self, id: NodeId, ty: Ty) -> Option<Value> {
        let key = node_key(&self.pattern.node(id).head);
        let known = self.setting.known.get(&key)?;
        let recipe = *known.iter().nth(self.random.usize(..known.len()))?;
        self.by_recipe(recipe as usize, ty, id)
    }

    pub(super) fn by_recipe(&mut self, recipe: usize, ty: Ty, id: NodeId) -> Option<Value> {
        let ((head, form), node) = (&RECIPES[recipe], self.pattern.node(id));
        // A target's node has further operands, such as a mask, which the recipe's own instructions bring.
        let is_value = |&own: &NodeId| {
            &*self.pattern.node(own).head != "undef"
                && self
                    .hint(own, 0)
                    .is_none_or(|own| !own.is_mask() || ty.is_mask() || head == "select")
        };
        let mut operands = Vec::from_iter(node.operands.iter().copied().filter(is_value));
        let shape = key(Vec::from_iter(
            [id].iter().chain(&node.operands).map(|&own| &self.pattern.node(own).head),
        ));
        if !operands.is_empty() && self.choose("first operand", shape, 4) == 0 {
            operands.remove(0);
        }
        let op = Arith::of_node(head);
        let ty = if op.is_some_and(Arith::is_float) { ty.as_floats()? } else { ty };
        let mut preset = Vec::new();
        match *form {
            Form::Plain => return self.generic(head, ty, id, &operands),
            Form::Shuffle(kind) => return self.shuffle(kind, ty, &operands),
            Form::Predicated => return self.predicated(head, ty, shape, &operands),
            Form::Loading => {
                let (load, loaded) = (self.program.insts.len(), self.generic(head, ty, FREE, &[])?);
                let param = (load..loaded).find(|&at| self.program.insts[at].op == Op::Param)?;
                let mut tail = self.program.insts.split_off(param);
                // The load and its address take the parameter's place, and what follows moves up.
                let value = self.generic("load", tail[0].ty, FREE, &operands)?;
                let moved = |own: &mut Value| *own += if *own >= param { value - param } else { 0 };
                tail.iter_mut().flat_map(|inst| &mut inst.arguments).for_each(moved);
                self.program.insts.extend(tail.into_iter().skip(1));
                return Some(loaded + value - param);
            }
            Form::WithConstant => {
                preset.extend([self.value(at(&operands, 0), ty)?, self.constant(ty, 0)])
            }
            Form::WithSplat => preset.extend([
                self.value(at(&operands, 0), ty)?,
                self.vector("splat_vector", ty, 0, &[])?,
            ]),
            Form::Narrowing => {
                let wide =
                    Some(ty.of_ints(2 * ty.bits)).filter(|own| (16..=64).contains(&own.bits))?;
                preset.extend([self.value(at(&operands, 0), wide)?, self.constant(wide, 0)]);
            }
            Form::Widening(count, is_signed) => {
                let half = Some(ty.of_ints(ty.bits / 2)).filter(|own| own.bits >= 8)?;
                let (half, cast) = if ty.is_float() {
                    (half.as_floats()?, Cast::Fpext)
                } else {
                    (half, if is_signed { Cast::Sext } else { Cast::Zext })
                };
                for position in 0..2 {
                    let value = self.value(
                        at(&operands, position),
                        if position + count >= 2 { half } else { ty },
                    )?;
                    preset.push(if position + count >= 2 {
                        self.program.push(Op::Cast(cast), ty, &[value])
                    } else {
                        value
                    });
                }
            }
        }
        let op = op.unwrap_or(Arith::Fshl);
        match op {
            Arith::Fshl => preset.insert(0, preset[0]),
            Arith::Fma => preset.push(self.value(at(&operands, 2), ty)?),
            _ => {}
        }
        let value = Some(&preset)
            .filter(|all| self.program.ty(all[0]).is_float() == op.is_float())
            .map(|all| self.program.arith(op, all))?;
        Some(if *form == Form::Narrowing {
            self.program.resize(value, ty.bits, false)
        } else {
            value
        })
    }

    fn predicated(&mut self, head: &str, ty: Ty, shape: Key, operands: &[NodeId]) -> Option<Value> {
        let of = Some(ty.of_ints(1)).filter(|ty| ty.is_scalable)?;
        let mask = if self.choose("mask", shape, 2) == 0 {
            self.program.param(of)
        } else {
            self.program.constant(of, -1)
        };
        let (length, value) = (
            self.program.push(Op::Length(of), Ty::int(32), &[]),
            self.generic(head, ty, FREE, operands)?,
        );
        let fits = self.program.insts[value]
            .arguments
            .iter()
            .all(|&own| self.program.ty(own).of_ints(1) == of);
        let inst = Some(&mut self.program.insts[value]).filter(|_| fits)?;
        (inst.predicate, inst.flags) = (Some([mask, length]), crate::ir::Flags::empty());
        Some(value)
    }
}
