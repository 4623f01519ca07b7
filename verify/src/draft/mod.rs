//! Drafts a program that may fire a rule.
//!
//! A table does not say what its predicates accept, nor which IR becomes a target's own node. So each such choice is made
//! at random and noted. The choices of a draft that has fired its rule are [`Known`], and later drafts prefer them.

mod constants;
mod memory;
mod nodes;
mod recipes;
mod vectors;

use std::collections::BTreeSet;

use fastrand::Rng;
use rustc_hash::FxHashMap;

pub use self::{
    constants::ladder,
    recipes::{RECIPES, is_generic, node_key},
};
use crate::{
    ir::{Arith, Kind, Op, Program, Ty, Value},
    pattern::{FREE, Key, NodeId, Pattern, key},
};

/// Patterns are not as deep as this, unless two of their nodes must each equal the other.
const MAX_DEPTH: usize = 24;

/// The answers that have fired a rule.
pub type Known = FxHashMap<Key, BTreeSet<i64>>;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub key: Key,
    pub answer: i64,
    /// The constant that holds the answer, if one does.
    pub constant: Option<Value>,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub program: Program,
    pub choices: Vec<Choice>,
}

/// What all drafts for one machine share.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub known: &'a Known,
    /// The types that the tables name, and that the machine has.
    pub types: &'a [Ty],
    pub pointer_bits: u32,
}

struct Drafter<'a> {
    setting: Setting<'a>,
    pattern: &'a Pattern,
    random: &'a mut Rng,
    program: Program,
    choices: Vec<Choice>,
    values: FxHashMap<NodeId, Value>,
    depth: usize,
}

impl Draft {
    /// `features` stands for the rule's feature predicates, one of which may ask for `optsize`. `recipe` is the
    /// one to take for a root that is a target's node.
    pub fn new(
        pattern: &Pattern,
        features: Key,
        recipe: Option<usize>,
        setting: Setting<'_>,
        random: &mut Rng,
    ) -> Option<Self> {
        let program = Program { is_strict: pattern.is_strict, ..Program::default() };
        let mut drafter = Drafter {
            setting,
            pattern,
            random,
            program,
            choices: Vec::new(),
            values: FxHashMap::default(),
            depth: 0,
        };
        drafter.program.is_small = drafter.choose("optsize", features, 6) == 0
            || pattern.is_strict && drafter.random.bool();
        let ty = drafter.hint(0, 0).or_else(|| drafter.root_type())?;
        let root = match recipe {
            Some(recipe) => drafter.by_recipe(recipe, ty, 0)?,
            None => drafter.node(0, ty)?,
        };
        // A comparison has the type that the target's instruction gives.
        let is_extended = drafter.program.ty(root).is_mask()
            && drafter.program.ty(root).lanes == ty.lanes
            && drafter.random.u8(..4) > 0;
        let root =
            if is_extended { drafter.program.resize(root, ty.bits, ty.is_vector()) } else { root };
        let Drafter { mut program, choices, .. } = drafter;
        program.result = Some(root).filter(|&root| program.ty(root) != Ty::VOID);
        program.is_valid().then_some(Self { program, choices })
    }

    /// The same with another number for one of its constants.
    pub fn with_constant(&self, position: usize, answer: i64) -> Self {
        let mut draft = self.clone();
        draft.choices[position].answer = answer;
        if let Some(inst) = self.choices[position].constant.map(|at| &mut draft.program.insts[at]) {
            inst.op = Op::Constant(vec![answer as u128 & inst.ty.mask()]);
        }
        draft
    }
}

impl Program {
    /// Whether it has only what LLVM IR allows. Drafting leaves these few cases to the end.
    pub fn is_valid(&self) -> bool {
        use Arith::*;
        self.insts.iter().all(|inst| match inst.op {
            _ if inst.ty.bits > 128
                || inst.ty.kind == Kind::Pointer && !matches!(inst.op, Op::Param | Op::Offset) =>
            {
                false
            }
            _ if self.accessed(inst).is_some_and(|ty| ty.is_mask()) => false,
            // No machine has these for so many lanes, and LLVM takes seconds to do them one by one.
            Op::Arith(Udiv | Sdiv | Urem | Srem) if !inst.ty.is_scalable && inst.ty.lanes > 16 => {
                false
            }
            _ if inst.ty.is_float() && !inst.ty.is_scalable && inst.ty.lanes > 32 => false,
            Op::Arith(op)
                if inst.ty.is_mask() && !matches!(op, And | Or | Xor | Add | Sub | Mul) =>
            {
                false
            }
            Op::Arith(Bswap) => inst.ty.bits >= 16,
            Op::Arith(Minimumnum | Maximumnum | Canonicalize | SshlSat | UshlSat) => {
                inst.predicate.is_none() && !self.is_strict
            }
            Op::Reduce(op) => !(self.is_strict && op.is_float()),
            _ => inst.predicate.is_none() || !self.is_strict,
        })
    }
}

impl Drafter<'_> {
    /// An answer that is known for the question, or else the one from `any`.
    fn answer(&mut self, key: Key, any: impl FnOnce(&mut Rng) -> i64) -> i64 {
        let known = self.setting.known.get(&key).filter(|_| self.random.u8(..6) > 0);
        let answer = known
            .and_then(|all| all.iter().nth(self.random.usize(..all.len())).copied())
            .unwrap_or_else(|| any(self.random));
        self.choices.extend((key != 0).then_some(Choice { key, answer, constant: None }));
        answer
    }

    /// One of `count` answers to what `of` asks at a site.
    fn choose(&mut self, site: &str, of: Key, count: usize) -> usize {
        self.answer(if of == 0 { 0 } else { key((site, of)) }, |random| random.i64(0..count as i64))
            as usize
            % count
    }

    fn any_type(&mut self, keep: impl Fn(Ty) -> bool) -> Option<Ty> {
        self.random
            .choice(Vec::from_iter(self.setting.types.iter().copied().filter(|&ty| keep(ty))))
    }

    fn pointer_int(&self) -> Ty {
        Ty::int(self.setting.pointer_bits)
    }

    /// The type that the table gives a node, itself or through an operand that has the same.
    fn hint(&self, id: NodeId, depth: usize) -> Option<Ty> {
        let node = Some(self.pattern.node(id)).filter(|_| depth < MAX_DEPTH)?;
        let alike = match &*node.head {
            "select" => 1..3,
            "select_cc" => 2..4,
            "shl" | "lshr" | "ashr" | "rotl" | "rotr" | "copysign" | "fcopysign" | "sext_inreg"
            | "insert_vector_elt" | "insert_subvector" | "copy" => 0..1,
            head if Arith::of_node(head).is_some()
                || nodes::COMPOSITES.contains(&head)
                || !is_generic(head) =>
            {
                0..3
            }
            _ => 0..0,
        };
        let others =
            node.operands.iter().take(alike.end).skip(alike.start).copied().chain(node.same);
        node.ty.or_else(|| {
            others
                .filter_map(|other| self.hint(other, depth + 1))
                .find(|ty| !ty.is_mask() || is_generic(&node.head))
        })
    }

    /// A type for a root that has none, since it has just one that is legal or since it gives no value.
    fn root_type(&mut self) -> Option<Ty> {
        let near =
            self.pattern.nodes.iter().find_map(|node| node.ty).filter(|_| self.random.u8(..4) > 0);
        let lanes = near
            .filter(|_| !self.pattern.nodes[0].head.contains("extract"))
            .map_or(0, |ty| ty.lanes);
        match self.random.u8(..4) {
            0 if lanes == 0 => Some(self.pointer_int()),
            1 if lanes == 0 => Some(Ty::int(32)),
            _ => self.any_type(|ty| ty.lanes == lanes || near.is_none() && ty.is_vector()),
        }
    }

    /// The value of a node, with this type.
    fn value(&mut self, id: NodeId, ty: Ty) -> Option<Value> {
        let node = Some(self.pattern.node(id)).filter(|_| ty.bits <= 128)?;
        let name = node.same.unwrap_or(id);
        let value = match self.values.get(&name) {
            Some(&value) => value,
            None => {
                self.depth = Some(self.depth + 1).filter(|&depth| depth < MAX_DEPTH)?;
                let value = self.node(if node.head.is_empty() { name } else { id }, ty)?;
                self.depth -= 1;
                self.values.extend((name != FREE).then_some((name, value)));
                value
            }
        };
        self.convert(value, ty)
    }

    /// A value as another type. SelectionDAG has many operands that are wider than what they hold.
    fn convert(&mut self, value: Value, ty: Ty) -> Option<Value> {
        let from = self.program.ty(value);
        let is_shaped_alike = (from.lanes, from.is_scalable) == (ty.lanes, ty.is_scalable);
        Some(match () {
            _ if from == ty => value,
            _ if [from, ty].iter().any(|own| own.kind == Kind::Pointer || own.bits == 0) => {
                return None;
            }
            _ if (from.size(), from.is_scalable) == (ty.size(), ty.is_scalable) => {
                self.program.push(Op::Bitcast, ty, &[value])
            }
            _ if is_shaped_alike && !from.is_float() && !ty.is_float() => {
                let is_signed = if from.is_mask() { from.is_vector() } else { self.random.bool() };
                self.program.resize(value, ty.bits, is_signed)
            }
            _ => return None,
        })
    }
}
