//! Selectors and combiners from GlobalISel tables, over instructions in SSA form.

use std::{ops::Range, sync::Arc};

pub use matchjit_engine::gisel::{
    Bank, Banks, Defs, Inst, Ir, Layout, MemoryAccess, NamedOperand, NewOperand, Operand,
    OperandKinds, Recorded, Reg, Size, Type, TypeShape,
};
use matchjit_engine::{gisel::Target, observe::Attempt};
use matchjit_exec::GiselRequest;
pub use matchjit_tables::gisel::{Llt, reg_flags};
use matchjit_tables::{
    Expressions, Hook, HookKind,
    gisel::{Gisel, RendererSlot},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{BuildError, Engine, Error, Fault, Inc, builder::Functions, mistakes, selector::Task};

/// A selector or a combiner over the IR `I`.
pub type Selector<I> = crate::Selector<Hooks<I>>;
/// Binds the names in a GlobalISel table.
pub type Builder<'a, I> = crate::Builder<'a, Hooks<I>>;

/// An operand that a complex pattern or a renderer gives to the new instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A new one.
    New(NewOperand),
    /// A copy of an instruction's operand.
    Copy(Inst, u16),
}

impl Part {
    /// An immediate.
    pub fn imm(value: i64) -> Self {
        Self::New(NewOperand::Imm(value))
    }

    /// A use of a register.
    pub fn reg(reg: Reg) -> Self {
        Self::New(NewOperand::Reg { reg, flags: 0, sub_reg: 0 })
    }

    #[inline]
    fn append(self, ir: &mut impl Ir, out: Inst) -> Result<(), Fault> {
        match self {
            Self::New(operand) => ir.add(out, operand),
            Self::Copy(from, index) => ir.copy(out, from, index)?,
        }
        Ok(())
    }
}

/// What a complex pattern has given.
#[derive(Default)]
struct PatternParts {
    all: SmallVec<[Part; 2]>,
    /// One bit for each part that is in the same sub-operand as the part before it.
    joined: u64,
}

impl PatternParts {
    /// The position of the first part of a sub-operand.
    #[cold]
    fn start(&self, sub_operand: usize) -> usize {
        let mut starts = (0..u64::BITS as usize).filter(|part| self.joined >> part & 1 == 0);
        starts.nth(sub_operand).unwrap_or(self.all.len())
    }
}

type ImmFn = dyn Fn(i64) -> bool + Send + Sync;
type InstFn<I> = dyn Fn(&I, Inst, Recorded<'_>) -> bool + Send + Sync;
type OperandFn<I> = dyn Fn(&I, Inst, u16) -> bool + Send + Sync;
type PatternFn<I> = dyn Fn(&mut I, Inst, u16, &mut PatternParts) -> bool + Send + Sync;
type RendererFn<I> = dyn Fn(&I, Inst, u16) -> Option<Part> + Send + Sync;
type ActionFn<I> = dyn Fn(&mut I, Recorded<'_>) -> bool + Send + Sync;

/// The functions that are bound to a GlobalISel table.
pub struct Hooks<I> {
    types: Vec<Type>,
    imm: Functions<ImmFn>,
    wide_imm: Functions<OperandFn<I>>,
    float_imm: Functions<OperandFn<I>>,
    operand: Functions<OperandFn<I>>,
    inst: Functions<InstFn<I>>,
    patterns: Functions<PatternFn<I>>,
    renderers: Functions<RendererFn<I>>,
    actions: Functions<ActionFn<I>>,
}

impl<I: Ir> Builder<'_, I> {
    /// Gives the table's types your own encoding, in place of the one from [`Type::from`]. The IR
    /// must then implement [`Ir::shape`]. Distinct types need distinct values, none [`Type::NONE`].
    pub fn types(mut self, encode: impl FnMut(Llt) -> Type) -> Self {
        self.hooks.types = self.inc.types().iter().copied().map(encode).collect();
        let mut names = FxHashMap::from_iter([(Type::NONE.0, "`Type::NONE`".to_owned())]);
        for (&Type(number), own) in self.hooks.types.iter().zip(self.inc.types()) {
            if let Some(other) =
                names.insert(number, own.to_string()).filter(|other| *other != own.to_string())
            {
                self.error =
                    Some(BuildError::SharedNumber { names: [other, own.to_string()], number });
            }
        }
        self
    }

    /// Binds an `ImmLeaf` or an `IntImmLeaf`, which sees the low 64 bits of a constant.
    pub fn imm_predicate(
        mut self,
        name: &str,
        holds: impl Fn(i64) -> bool + Send + Sync + 'static,
    ) -> Self {
        let holds = Arc::new(holds);
        let hooks = self.claim(&[HookKind::ImmPredicate], name);
        self.hooks.imm.bind(hooks, holds.clone());
        let hooks = self.claim(&[HookKind::WideImmPredicate], name);
        let on_operand = move |ir: &I, inst, index| match ir.operand(inst, index) {
            Some(Operand::Constant { signed, .. }) => holds(signed),
            _ => false,
        };
        self.hooks.wide_imm.bind(hooks, Arc::new(on_operand));
        self
    }

    /// Binds a predicate on one operand of an instruction: an `FPImmLeaf`, an `IntImmLeaf` or a
    /// leaf predicate.
    pub fn operand_predicate(
        mut self,
        name: &str,
        holds: impl Fn(&I, Inst, u16) -> bool + Send + Sync + 'static,
    ) -> Self {
        let holds = Arc::new(holds);
        let kinds =
            [HookKind::WideImmPredicate, HookKind::FloatImmPredicate, HookKind::OperandPredicate];
        let [wide, float, operand] = kinds.map(|kind| self.claim(&[kind], name));
        self.hooks.wide_imm.bind(wide, holds.clone());
        self.hooks.float_imm.bind(float, holds.clone());
        self.hooks.operand.bind(operand, holds);
        self
    }

    /// Binds the `GISelPredicateCode` of a `PatFrag`, or the code in a combine's `match`.
    pub fn predicate(
        mut self,
        name: &str,
        holds: impl Fn(&I, Inst, Recorded<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        let hooks = self.claim(&[HookKind::Predicate], name);
        self.hooks.inst.bind(hooks, Arc::new(holds));
        self
    }

    /// Binds a `GIComplexOperandMatcher`, which is given an instruction and one of its operands. It
    /// returns one [`Part`] for each operand that the pattern fills in a machine instruction.
    pub fn complex_pattern<const N: usize>(
        mut self,
        name: &str,
        matches: impl Fn(&mut I, Inst, u16) -> Option<[Part; N]> + Send + Sync + 'static,
    ) -> Self {
        const { assert!(N <= 64, "a complex pattern has at most 64 parts") };
        let matches = Arc::new(matches);
        for hook in self.claim(&[HookKind::ComplexPattern], name) {
            let ranges = mistakes::part_ranges(self.inc, hook, name, N);
            let ranges = ranges.map_err(|wrong| self.error = Some(wrong)).unwrap_or_default();
            let later = |range: &Range<usize>| range.start + 1..range.end;
            let joined = ranges.iter().flat_map(later).fold(0, |bits, part| bits | 1 << part);
            let matches = Arc::clone(&matches);
            let keep = move |ir: &mut I, inst, index, kept: &mut PatternParts| {
                let parts = matches(ir, inst, index);
                parts
                    .map(|parts| *kept = PatternParts { all: SmallVec::from_slice(&parts), joined })
                    .is_some()
            };
            self.hooks.patterns.bind([hook], Arc::new(keep));
        }
        self
    }

    /// Binds a `GICustomOperandRenderer`, which is given the operand that holds the constant.
    /// `None` abandons the match with an error.
    pub fn renderer(
        mut self,
        name: &str,
        render: impl Fn(&I, Inst, u16) -> Option<Part> + Send + Sync + 'static,
    ) -> Self {
        let hooks = self.claim(&[HookKind::Renderer], name);
        self.hooks.renderers.bind(hooks, Arc::new(render));
        self
    }

    /// Binds a renderer that makes one immediate from another.
    pub fn imm_transform(
        self,
        name: &str,
        transform: impl Fn(i64) -> i64 + Send + Sync + 'static,
    ) -> Self {
        self.renderer(name, move |ir, inst, index| match ir.operand(inst, index)? {
            Operand::Imm(value) | Operand::Constant { signed: value, .. } => {
                Some(Part::imm(transform(value)))
            }
            _ => None,
        })
    }

    /// Binds the code of a combine, which returns whether it has applied it.
    pub fn action(
        mut self,
        name: &str,
        apply: impl Fn(&mut I, Recorded<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        let hooks = self.claim(&[HookKind::Action], name);
        self.hooks.actions.bind(hooks, Arc::new(apply));
        self
    }
}

#[cfg(feature = "mir")]
impl Builder<'_, matchjit_mir::Function> {
    /// Lets compiled code load fields of the built-in IR directly.
    pub fn builtin_layout(self) -> Self {
        // SAFETY: `Function::LAYOUT` describes every `Function`, and the builder's type restricts
        // the selector to that IR.
        unsafe { self.layout(matchjit_mir::Function::LAYOUT) }
    }
}

impl<I: Ir> Selector<I> {
    /// Has the interpreter serve every match, and tell `listener` how it went.
    #[doc(hidden)]
    #[must_use]
    pub fn explained(self, listener: impl Fn(Inst, Attempt) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Box::new(listener)), engine: Engine::Interp, is_plain: false, ..self }
    }
}

impl<I> crate::selector::Sealed for Hooks<I> {}

impl<I: Ir> crate::Hooks for Hooks<I> {
    type Format = Gisel;
    type Ir = I;
    type Item = Inst;

    fn new(inc: &Inc) -> Self {
        Self {
            types: inc.types().iter().map(|&ty| ty.into()).collect(),
            imm: Functions::default(),
            wide_imm: Functions::default(),
            float_imm: Functions::default(),
            operand: Functions::default(),
            inst: Functions::default(),
            patterns: Functions::default(),
            renderers: Functions::default(),
            actions: Functions::default(),
        }
    }

    fn evaluate(&mut self, hooks: &[Hook], expressions: &Expressions) {
        for &hook in hooks {
            let Some(expr) = expressions.predicate(hook.id).cloned() else { continue };
            self.imm.bind([hook], Arc::new(move |value| expr.evaluate(value, i64::BITS) != 0));
        }
    }

    fn describe(selector: &Selector<I>, attempt: &Attempt) -> Result<String, Error> {
        crate::explain::words(selector, attempt)
    }

    #[inline(always)]
    fn serve<T: Task<Self>>(
        selector: &Selector<I>,
        ir: &mut I,
        inst: Option<Inst>,
        task: T,
    ) -> Result<T::Output, Error> {
        // The banks of classes are folded into the code, and one selector may meet many IRs.
        let configuration = [ir.configuration()];
        let target = &mut Match { selector, configuration, rendered: Rendered::default() };
        let request = &mut match inst {
            Some(inst) => GiselRequest::new(inst, ir, target),
            None => GiselRequest { inst: Inst::from_index(0), opcode: 0, flags: 0, ir, target },
        };
        task.run(selector, request)
    }
}

/// One match in progress.
struct Match<'a, I: Ir> {
    selector: &'a Selector<I>,
    configuration: [u64; 1],
    rendered: Rendered,
}

/// What each complex pattern gave, by its slot. Few rules have more than one.
#[derive(Default)]
struct Rendered {
    first: PatternParts,
    others: Vec<PatternParts>,
}

impl Rendered {
    #[inline]
    fn get(&self, slot: RendererSlot) -> &PatternParts {
        slot.index().checked_sub(1).map_or(&self.first, |index| &self.others[index])
    }

    #[inline]
    fn room_for(&mut self, slot: RendererSlot) -> &mut PatternParts {
        let Some(index) = slot.index().checked_sub(1) else { return &mut self.first };
        self.others.resize_with(self.others.len().max(index + 1), PatternParts::default);
        &mut self.others[index]
    }
}

impl<I: Ir> Target<I> for Match<'_, I> {
    fn configuration(&self) -> &[u64] {
        &self.configuration
    }

    fn types(&self) -> &[Type] {
        &self.selector.hooks.types
    }

    fn has_features(&self, set: u16) -> bool {
        self.selector.feature_sets[usize::from(set)]
    }

    /// Always false: this API gives predicates only a shared reference to the IR, even in a
    /// combiner.
    fn is_combiner(&self) -> bool {
        false
    }

    fn simple_predicate(&mut self, _: u16) -> bool {
        true
    }

    fn imm_predicate(&mut self, id: u16, value: i64) -> bool {
        self.selector.hooks.imm.get(id)(value)
    }

    fn wide_imm_predicate(&mut self, ir: &I, id: u16, inst: Inst) -> bool {
        self.selector.hooks.wide_imm.get(id)(ir, inst, 1)
    }

    fn float_imm_predicate(&mut self, ir: &I, id: u16, inst: Inst) -> bool {
        self.selector.hooks.float_imm.get(id)(ir, inst, 1)
    }

    fn operand_predicate(
        &mut self,
        ir: &I,
        id: u16,
        (inst, index): (Inst, u16),
        _: Recorded<'_>,
    ) -> bool {
        self.selector.hooks.operand.get(id)(ir, inst, index)
    }

    fn inst_predicate(&mut self, ir: &mut I, id: u16, inst: Inst, recorded: Recorded<'_>) -> bool {
        self.selector.hooks.inst.get(id)(ir, inst, recorded)
    }

    #[inline]
    fn complex_pattern(
        &mut self,
        ir: &mut I,
        id: u16,
        (inst, index): (Inst, u16),
        slot: RendererSlot,
    ) -> bool {
        self.selector.hooks.patterns.get(id)(ir, inst, index, self.rendered.room_for(slot))
    }

    fn custom_action(&mut self, ir: &mut I, id: u16, recorded: Recorded<'_>) -> bool {
        self.selector.hooks.actions.get(id)(ir, recorded)
    }

    fn render(
        &mut self,
        ir: &mut I,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault> {
        match part.map(usize::from) {
            Some(part) => self.render_parts(ir, out, slot, part..part + 1),
            None => self.rendered.get(slot).all.iter().try_for_each(|part| part.append(ir, out)),
        }
    }

    #[inline(always)]
    fn render_parts(
        &mut self,
        ir: &mut I,
        out: Inst,
        slot: RendererSlot,
        parts: Range<usize>,
    ) -> Result<(), Fault> {
        let given @ PatternParts { all, joined } = self.rendered.get(slot);
        for index in
            if *joined == 0 { parts } else { given.start(parts.start)..given.start(parts.end) }
        {
            let missing = || Fault::new("a complex pattern gave fewer parts than the rule renders");
            all.get(index).ok_or_else(missing)?.append(ir, out)?;
        }
        Ok(())
    }

    fn render_custom(
        &mut self,
        ir: &mut I,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault> {
        // A renderer without an operand is applied to a constant instruction, whose value is
        // operand 1.
        let part = self.selector.hooks.renderers.get(id)(ir, from, operand.unwrap_or(1));
        part.ok_or_else(|| Fault::new("a renderer gave no operand"))?.append(ir, out)
    }
}
