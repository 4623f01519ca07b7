//! Reads the type of a value.
//!
//! Where the opcode is not known, a branch on it would be slow and would copy the rest of the rule. So the
//! type is looked up, in the first of these ways that suits the IR:
//!
//! - All opcodes have it in one field.
//! - Tables lead from the tag through a few more bytes to the type.
//! - All types are found before the loop starts, as they must be if one is that of an argument.

use matchjit_engine::record::{
    Decode, Field, GenericOperand, Input, Lookup, NO_TYPE, Typing, ValueType,
};
use matchjit_exec::record::frame;
use matchjit_tables::gisel::OperandRef;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    keys::{Flow, OTHER, Place, Stop, Subject},
    reads::{Located, Node},
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, ValueId, Variable};

/// A type as the code reads it. Its keys count from the position `first`.
pub struct Typed {
    pub subject: Subject,
    first: u64,
    count: u64,
}

impl Typed {
    pub fn meaning(&self, input: &Input, key: u64) -> Option<ValueType> {
        input.value_type(Some(key).filter(|&key| key < self.count)? + self.first)
    }
}

/// Whether two types are alike only if they are equal.
pub fn has_distinct_types(input: &Input) -> bool {
    let mut by_shape = FxHashMap::<_, FxHashSet<_>>::default();
    input.types.iter().flatten().for_each(|&ty| _ = by_shape.entry(ty.llt).or_default().insert(ty));
    let is_distinct = |all: &FxHashSet<ValueType>, ty| {
        all.iter().all(|&other| other == ty || !input.are_alike(Some(ty), Some(other)))
    };
    by_shape.values().all(|all| all.iter().all(|&ty| is_distinct(all, ty)))
}

/// How the bytes after the tag decide a type.
#[derive(Clone, PartialEq)]
enum Choice {
    Type(u16),
    /// By the byte at this offset. There is a power of two of choices, and the byte is masked to that.
    Byte(u32, Vec<Choice>),
}

/// The most bytes that are looked at after the tag.
const MAX_DEPTH: usize = 3;

impl Choice {
    fn of(decode: &Decode, input: &Input) -> Option<Self> {
        match decode {
            Decode::Opcode(key) => match input.opcode(*key).ty {
                Typing::None => Some(Self::Type(NO_TYPE)),
                Typing::Listed(Lookup::Fixed(position)) => Some(Self::Type(position as u16)),
                Typing::Listed(Lookup::Field { field, first, count }) => {
                    let position =
                        |value| if value < count { (first + value) as u16 } else { NO_TYPE };
                    Self::by(field, |value| Some(Self::Type(position(value))))
                }
                Typing::Like(_) => None,
            },
            Decode::Switch(switch) => {
                let all = switch.branches().map(|branch| Self::of(branch.1, input));
                let all = all.collect::<Option<Vec<_>>>()?;
                if all.iter().all(|choice| *choice == all[0]) {
                    return all.into_iter().next();
                }
                Self::by(switch.field, |value| Self::of(switch.case(value.into()), input))
            }
        }
    }

    fn by(field: Field, choice: impl Fn(u32) -> Option<Self>) -> Option<Self> {
        // An enum with few values has them all in its low byte.
        let count = match field.count {
            count @ 1..=256 => u32::from(count).next_power_of_two(),
            _ => Some(256).filter(|_| field.bytes == 1)?,
        };
        Some(Self::Byte(field.offset, (0..count).map(choice).collect::<Option<_>>()?))
    }

    fn depth(&self) -> usize {
        match self {
            Self::Type(_) => 0,
            Self::Byte(_, all) => 1 + all.iter().map(Self::depth).max().unwrap_or(0),
        }
    }
}

/// How the type of an instruction with any opcode is found.
#[derive(Clone)]
pub enum TypeLookup {
    Shared(Typing),
    /// Each state has four `u16`s: an offset, a mask, the first of the next states, and a type. The first
    /// states are those of the tags.
    States {
        table: Vec<u8>,
        depth: usize,
    },
    Found,
}

impl TypeLookup {
    pub fn new(input: &Input) -> Self {
        let keys = Vec::from_iter(input.decode.branches().flat_map(|branch| branch.1.keys()));
        let first = input.opcode(keys[0]).ty;
        if !matches!(first, Typing::Like(_))
            && keys.iter().all(|&key| input.opcode(key).ty == first)
        {
            return Self::Shared(first);
        }
        Self::states(input).unwrap_or(Self::Found)
    }

    fn states(input: &Input) -> Option<Self> {
        let by_tag = (0..super::lookup::tag_count(&input.decode))
            .map(|tag| Choice::of(input.decode.case(tag), input));
        let mut choices = by_tag.collect::<Option<Vec<_>>>()?;
        let depth = choices.iter().map(Choice::depth).max().filter(|&depth| depth <= MAX_DEPTH)?;
        let (mut table, mut runs, mut next) = (Vec::new(), Vec::<(Vec<Choice>, usize)>::new(), 0);
        while let Some(choice) = choices.get(next).cloned() {
            let state = match choice {
                // It leads to itself, so further steps change nothing.
                Choice::Type(position) => [0, 0, next, position.into()],
                Choice::Byte(offset, all) => {
                    let (mask, known) =
                        (all.len() - 1, runs.iter().find(|run| run.0 == all).map(|run| run.1));
                    let first = known.unwrap_or(choices.len());
                    if known.is_none() {
                        choices.extend_from_slice(&all);
                        runs.push((all, first));
                    }
                    [offset as usize, mask, first, 0]
                }
            };
            for word in state {
                table.extend(u16::try_from(word).ok()?.to_le_bytes());
            }
            next += 1;
        }
        Some(Self::States { table, depth })
    }
}

impl<'a> Translator<'a> {
    /// A value that is a position in the list of types, or anything else for no type.
    fn listed(&self, value: ValueId) -> Typed {
        let known = self.builder.values.as_const(value);
        let keys = known.map_or_else(|| self.type_keys.clone(), |position| [position].into());
        Typed {
            subject: Subject { place: Place::Type(value), keys },
            first: 0,
            count: NO_TYPE.into(),
        }
    }

    /// Takes `def` to have the type that its reader implies. The rule's checks of its type then need no test, and
    /// [`check_type`](Self::check_type) makes one for them all.
    pub fn assume_type(&mut self, operand: Located, def: Node, env: &mut Env<'a>) {
        if let GenericOperand::Argument { assumed: Some(ty @ Typing::Listed(_)), .. } =
            operand.operand
            && self.has_distinct_types
            && def.inner.is_none()
        {
            env.assumed.push((def.inst, operand.node.inst, ty));
        }
    }

    /// Ends the selection unless `def` has the type that `user` names.
    pub fn check_type(&mut self, user: ValueId, ty: Typing, def: Node, env: &mut Env<'a>) -> Flow {
        let (input, own) = (self.input, self.named_type(user, ty, env));
        let found = match self.known_typing(def, env) {
            Some(ty) => self.stored_type(def.inst, ty, env),
            None => self.any_type(def.inst, env),
        };
        let meaning = |key| own.meaning(input, key);
        let is_unique = |&key: &u64| {
            meaning(key).is_some()
                && own
                    .subject
                    .keys
                    .iter()
                    .all(|&other| other == key || meaning(other) != meaning(key))
        };
        // Comparing the two fields gives the same code for each type, so that those can be merged.
        if let (Place::Type(first), Place::Type(second)) = (own.subject.place, found.subject.place)
            && self.has_distinct_types
            && (own.first, &own.subject.keys) == (found.first, &found.subject.keys)
            && env.constraints.tested(&own.subject).iter().all(is_unique)
        {
            let are_equal = self.builder.values.binary(Equal, second, first);
            self.builder.require_or(are_equal, self.errors.wrong_type);
            return Ok(());
        }
        let own = env.constraints.decide(&own.subject, meaning)?;
        let is_alike = |key| input.are_alike(own, found.meaning(input, key));
        env.constraints.insist(&found.subject, is_alike, self.errors.wrong_type, &mut self.builder);
        Ok(())
    }

    /// A type that the record `inst` names.
    pub fn named_type(&mut self, inst: ValueId, ty: Typing, env: &mut Env<'a>) -> Typed {
        match env.assumed.iter().find(|assumed| assumed.0 == inst).copied() {
            Some((_, user, assumed))
                if self.known_typing(Node { inst, inner: None }, env) == Some(ty) =>
            {
                self.named_type(user, assumed, env)
            }
            _ => self.stored_type(inst, ty, env),
        }
    }

    /// The same as the record has it, whatever is assumed.
    fn stored_type(&mut self, inst: ValueId, ty: Typing, env: &Env<'a>) -> Typed {
        let position = match ty {
            Typing::None => self.builder.values.constant(OTHER),
            Typing::Listed(Lookup::Fixed(position)) => self.builder.values.constant(position),
            Typing::Listed(Lookup::Field { field, first, count }) => {
                let (input, first) = (self.input, u64::from(first));
                let keys = super::lookup::keys(field, count, |key| {
                    input.value_type(first + key).is_some()
                });
                let place = Place::Type(self.unsigned(inst, field));
                return Typed { subject: Subject { place, keys }, first, count: count.into() };
            }
            Typing::Like(source) => {
                let index = self.argument(inst, source);
                if inst == self.root && env.valid.contains(&index) {
                    return self.any_type(index, env);
                }
                let is_earlier = self.builder.values.binary(Below, index, inst);
                let def = self.builder.values.select(is_earlier, index, inst);
                let position = self.found_type(def);
                self.builder.values.only_if(is_earlier, position)
            }
        };
        self.listed(position)
    }

    /// The type of an instruction whose opcode is not known.
    fn any_type(&mut self, inst: ValueId, env: &Env<'a>) -> Typed {
        if let TypeLookup::Shared(ty) = *self.type_lookup {
            return self.stored_type(inst, ty, env);
        }
        let position = self.found_type(inst);
        self.listed(position)
    }

    /// The position of that type.
    fn found_type(&mut self, inst: ValueId) -> ValueId {
        match &*self.type_lookup.clone() {
            TypeLookup::Shared(Typing::Listed(Lookup::Field { field, first, count })) => {
                let (key, values) = (self.unsigned(inst, *field), &mut self.builder.values);
                let (is_listed, position) =
                    (values.with(Below, key, *count), values.with(Add, key, *first));
                values.only_if(is_listed, position)
            }
            TypeLookup::Shared(Typing::Listed(Lookup::Fixed(position))) => {
                self.builder.values.constant(*position)
            }
            TypeLookup::Shared(_) => self.builder.values.constant(OTHER),
            TypeLookup::States { table, depth } => {
                let (table, record, mut state) =
                    (self.table(table), self.record(inst), self.clamped_tag(inst));
                let values = &mut self.builder.values;
                let word = |values: &mut crate::graph::Values, state, position: u32| {
                    let data = values.variable(Variable::Data);
                    let entry = values.element(data, state, 8);
                    let address = values.with(Add, entry, table + 2 * position);
                    values.load(address, 2)
                };
                for _ in 0..*depth {
                    let [offset, mask, first] =
                        [0, 1, 2].map(|position| word(values, state, position));
                    let address = values.binary(Add, record, offset);
                    let byte = values.load(address, 1);
                    let choice = values.binary(And, byte, mask);
                    state = values.binary(Add, choice, first);
                }
                word(values, state, 3)
            }
            TypeLookup::Found => {
                self.findings.reads_types = true;
                let values = &mut self.builder.values;
                let types = values.fixed_cell(frame::TYPES);
                let address = values.element(types, inst, 2);
                values.load(address, 2)
            }
        }
    }

    /// Where a node has its type, if the tests so far tell.
    fn known_typing(&mut self, node: Node, env: &mut Env<'a>) -> Option<Typing> {
        let (input, subject) = (self.input, self.opcode_subject(node));
        let keys = env.constraints.tested(&subject);
        let ty = input.opcode(keys[0] as u32).ty;
        keys.iter().all(|&key| input.opcode(key as u32).ty == ty).then_some(ty)
    }

    /// The type of a node.
    pub fn type_of(&mut self, node: Node, env: &mut Env<'a>) -> Typed {
        match (
            self.known_typing(node, env),
            env.assumed.iter().find(|assumed| assumed.0 == node.inst),
        ) {
            (Some(ty), _) => self.named_type(node.inst, ty, env),
            (None, Some(&(_, user, assumed))) => self.named_type(user, assumed, env),
            (None, None) => self.any_type(node.inst, env),
        }
    }

    /// The type of an operand. It rejects if that is no register.
    fn operand_type(&mut self, located: Located, env: &mut Env<'a>) -> Flow<Typed> {
        if let GenericOperand::Second(ty) | GenericOperand::Argument { assumed: Some(ty), .. } =
            located.operand
        {
            return Ok(self.named_type(located.node.inst, ty, env));
        }
        let def = self.require_definition(located, env)?;
        Ok(self.type_of(def, env))
    }

    /// Rejects the operand's types that give no answer, and decides among the others.
    pub fn need_type<T: PartialEq>(
        &mut self,
        env: &mut Env<'a>,
        of: OperandRef,
        answer: impl Fn(ValueType) -> Option<T>,
    ) -> Flow<T> {
        let (operand, input) = (self.operand(env, of)?, self.input);
        let typed = self.operand_type(operand, env)?;
        env.constraints.need(&typed.subject, |key| answer(typed.meaning(input, key)?))
    }

    /// Rejects unless the operand has a type that `keep` accepts.
    pub fn require_type(
        &mut self,
        env: &mut Env<'a>,
        of: OperandRef,
        keep: impl Fn(ValueType) -> bool,
    ) -> Flow {
        self.need_type(env, of, |ty| keep(ty).then_some(()))
    }

    /// What a node's type decides. It never rejects.
    pub fn decide_type<T: PartialEq>(
        &mut self,
        node: Node,
        env: &mut Env<'a>,
        answer: impl Fn(Option<ValueType>) -> T,
    ) -> Flow<T> {
        let (typed, input) = (self.type_of(node, env), self.input);
        env.constraints.decide(&typed.subject, |key| answer(typed.meaning(input, key)))
    }

    /// The width of the scalars in a node's type, up to 64.
    pub fn width_of(&mut self, node: Node, env: &mut Env<'a>) -> Flow<u32> {
        self.decide_type(node, env, |ty| ty.map_or(64, |ty| ty.llt.bits.min(64)))
    }

    /// The same for its first operand, whatever that is.
    pub fn result_width(&mut self, node: Node, env: &mut Env<'a>) -> Flow<u32> {
        let Some(located) = self.find(env, node, 0)? else { return Ok(64) };
        if let GenericOperand::Argument { assumed: None, .. } = located.operand {
            let def = self.definition(located).ok_or(Stop::Reject)?;
            let is_valid = self.is_valid(def, env);
            return if self.decide(env, is_valid)? { self.width_of(def, env) } else { Ok(64) };
        }
        let (Ok(typed), input) = (self.operand_type(located, env), self.input) else {
            return Ok(64);
        };
        let width = |key| typed.meaning(input, key).map_or(64, |ty| ty.llt.bits.min(64));
        env.constraints.decide(&typed.subject, width)
    }
}
