//! What each SelectionDAG emit step does, in terms of the host's traits.

use matchjit_tables::{
    Lists, Word,
    dag::{Action, ValueType, node_flags::*},
    limits,
};
use smallvec::SmallVec;

use super::{
    Ir, Links, NewNode, PathCounts, State, Target, Value,
    buffer::{Buffer, Short},
};
use crate::Fault;

/// Joins the chains that lead into some records. Returns `false` if the rule must reject.
#[inline]
pub fn merge_chains(nodes: &[u32], state: &mut State, ir: &mut impl Ir) -> bool {
    for (position, &index) in nodes.iter().enumerate() {
        let Some(node) = state.record(index as usize, state.count) else { return false };
        state.chained[position] = node;
    }
    state.chain =
        ir.merge_chains(Links { chained: &state.chained[..nodes.len()], ..state.links() }).into();
    let is_merged = state.chain.node.is_some();
    state.chained_count = if is_merged { nodes.len() } else { 0 };
    is_merged
}

/// Turns the root into a machine node. The lists are its types and its operands.
#[inline(always)]
pub fn morph(
    opcode: u32,
    flags: u8,
    lists: [&[u32]; 2],
    state: &State,
    ir: &mut impl Ir,
) -> Result<(), Fault> {
    AnyLists::default().morph(opcode, flags, lists, state, ir)
}

/// Whether a node with these flags and lists is small enough for the `_short` functions.
pub fn is_short(flags: u8, [types, operands]: [&[u32]; 2]) -> bool {
    let count = |wanted: u8| (flags & wanted).count_ones() as usize;
    // One more operand may be a deactivation symbol.
    fixed_operands(flags).is_none()
        && types.len() + count(CHAIN | GLUE_OUT) <= SHORT_TYPES
        && operands.len() + count(CHAIN | GLUE_IN) < SHORT_OPERANDS
}

/// A faster [`morph`], for a node that [`is_short`].
#[inline(always)]
pub fn morph_short(
    opcode: u32,
    flags: u8,
    lists: [&[u32]; 2],
    state: &State,
    ir: &mut impl Ir,
) -> Result<(), Fault> {
    ShortLists::default().morph(opcode, flags & !VARIADIC, lists, state, ir)
}

/// A faster [`Action::Node`], for a node that [`is_short`].
#[inline(always)]
pub fn build_short(
    opcode: u32,
    flags: u8,
    lists: [&[u32]; 2],
    state: &mut State,
    ir: &mut impl Ir,
) -> Result<(), Fault> {
    ShortLists::default().build(opcode, flags & !VARIADIC, lists, state, ir)
}

/// Carries out one emit step of a verified rule.
#[inline(always)]
pub fn perform<I: Ir>(
    action: Action,
    state: &mut State,
    lists: &Lists,
    ir: &mut I,
    target: &mut impl Target<I>,
) -> Result<(), Fault> {
    let root = state.root();
    let made = match action {
        Action::Integer { ty, value } => ir.immediate(root, ty, value),
        Action::Register { ty, reg } => ir.register(ty, reg),
        Action::ToImmediate { from } => ir.to_immediate(root, state.operand(from.index())?),
        Action::Transform { id, from } => target.transform(ir, id, state.operand(from.index())?)?,
        Action::CopyToReg { from, reg } => {
            let copy = ir.copy_to_reg(state.links(), reg, state.operand(from.index())?)?;
            state.chain = copy.result(0).into();
            state.set_glue(copy.result(1));
            return Ok(());
        }
        Action::Node { opcode, flags, types, operands } => {
            return build(opcode, flags, [&lists[types], &lists[operands]], state, ir);
        }
        Action::Morph { opcode, flags, types, operands } => {
            return morph(opcode, flags, [&lists[types], &lists[operands]], state, ir);
        }
        Action::Complete { results } => {
            let mut values = Operands::new();
            state.gather(&lists[results], &mut values)?;
            return ir.complete(state.links(), &values);
        }
        Action::Cover { pattern } => {
            target.cover(pattern);
            return Ok(());
        }
    };
    state.append(made)
}

#[inline]
fn build(
    opcode: u32,
    flags: u8,
    lists: [&[u32]; 2],
    state: &mut State,
    ir: &mut impl Ir,
) -> Result<(), Fault> {
    AnyLists::default().build(opcode, flags, lists, state, ir)
}

const SHORT_TYPES: usize = 4;
const SHORT_OPERANDS: usize = 6;
/// The flags that [`fixed_operands`] reads. They are 0 in a short node, and clearing them tells
/// that to the Rust compiler.
const VARIADIC: u8 = 0xf0;

type Operands = SmallVec<[Value; 16]>;
type AnyLists = NodeLists<SmallVec<[ValueType; 8]>, Operands>;
type ShortLists = NodeLists<Short<ValueType, SHORT_TYPES>, Short<Value, SHORT_OPERANDS>>;

#[derive(Default)]
struct NodeLists<T, O> {
    types: T,
    operands: O,
}

impl<T: Buffer<ValueType>, O: Buffer<Value>> NodeLists<T, O> {
    #[inline(always)]
    fn morph(
        &mut self,
        opcode: u32,
        flags: u8,
        lists: [&[u32]; 2],
        state: &State,
        ir: &mut impl Ir,
    ) -> Result<(), Fault> {
        let node = self.assemble(opcode, flags, lists, state, ir)?;
        ir.morph(state.links(), node);
        Ok(())
    }

    #[inline(always)]
    fn build(
        &mut self,
        opcode: u32,
        flags: u8,
        lists: [&[u32]; 2],
        state: &mut State,
        ir: &mut impl Ir,
    ) -> Result<(), Fault> {
        let new = self.assemble(opcode, flags, lists, state, ir)?;
        let node = ir.build(state.links(), new);
        let types = self.types.items();
        let mut end = types.len();
        if flags & GLUE_OUT != 0 {
            end -= 1;
            state.set_glue(node.result(end));
        }
        if flags & CHAIN != 0 {
            state.chain = node.result(end - 1).into();
        }
        let link_types = ir.link_types();
        let plain = types.iter().take_while(|ty| !link_types.contains(ty)).count();
        (0..plain).try_for_each(|result| state.append(node.result(result)))
    }

    /// Adds to a node's listed types and operands all that its flags ask for.
    #[inline(always)]
    fn assemble<'a>(
        &'a mut self,
        opcode: u32,
        flags: u8,
        [types, operands]: [&[u32]; 2],
        state: &'a State,
        ir: &impl Ir,
    ) -> Result<NewNode<'a>, Fault> {
        let [chain_type, glue_type] = ir.link_types();
        let has = |flag| flags & flag != 0;
        for &ty in types {
            let is_pointer = ValueType(ty) == ValueType::POINTER;
            self.types.push(if is_pointer { ir.pointer_type() } else { ValueType(ty) });
        }
        state.gather(operands, &mut self.operands)?;
        if let Some(fixed) = fixed_operands(flags) {
            let first = usize::from(fixed) + usize::from(has(CHAIN));
            let rest = (first..).map_while(|index| ir.operand(state.root(), index));
            for value in rest.take_while(|&value| ir.value_type(value) != Some(glue_type)) {
                self.operands.push(value);
            }
        }
        if has(CHAIN) {
            self.types.push(chain_type);
            self.operands.push(state.chain.get().ok_or_else(|| Fault::new("there is no chain"))?);
        }
        if let Some(symbol) = state.symbol.get() {
            self.operands.push(symbol);
        }
        if let Some(glue) = state.glue().filter(|_| has(GLUE_IN)) {
            self.operands.push(glue);
        }
        if has(GLUE_OUT) {
            self.types.push(glue_type);
        }
        let accesses = has(MEMORY).then(|| &state.accesses[..state.path_counts().accesses.into()]);
        let (types, operands) = (self.types.items(), self.operands.items());
        Ok(NewNode { opcode, flags, types, operands, accesses })
    }
}

impl State {
    #[inline]
    fn path_counts(&self) -> PathCounts {
        PathCounts::from_word(self.path_counts)
    }

    #[inline]
    fn glue(&self) -> Option<Value> {
        let index = self.path_counts().glue;
        if index == 0 { None } else { self.visited[usize::from(index)].get() }
    }

    #[inline]
    fn set_glue(&mut self, glue: Value) {
        self.visited[limits::MOVES] = glue.into();
        self.path_counts =
            PathCounts { glue: limits::MOVES as u16, ..self.path_counts() }.to_word();
    }

    #[inline]
    fn links(&self) -> Links<'_> {
        Links {
            root: self.root(),
            chain: self.chain.get(),
            glue: self.glue(),
            chained: &self.chained[..self.chained_count],
        }
    }

    /// A record of the rule that is emitting.
    #[inline]
    pub fn operand(&self, index: usize) -> Result<Value, Fault> {
        self.record(index, self.count).ok_or_else(|| unset(index))
    }

    #[inline(always)]
    fn gather(&self, records: &[u32], values: &mut impl Buffer<Value>) -> Result<(), Fault> {
        for &index in records {
            values.push(self.operand(index as usize)?);
        }
        Ok(())
    }

    /// Records a value that an emit step has made.
    #[inline]
    pub fn append(&mut self, value: Value) -> Result<(), Fault> {
        let slot = self.records.get_mut(self.count);
        *slot.ok_or_else(|| Fault::new("the rule records too many values"))? = value.into();
        self.count += 1;
        Ok(())
    }
}

#[cold]
fn unset(index: usize) -> Fault {
    Fault::new(format!("no complex pattern has set record {index}"))
}
