//! Drafts a function that may fire a rule, as the numbers in the fields of its instructions.
//!
//! Each choice is made at random among what the rule's checks allow. The interpreter then says whether it fires.

use std::collections::BTreeMap;

use matchjit_engine::record::{
    Boundary, Decode, Description, Effect, Field, GenericOperand, Input, Lookup, Opcode, Source,
    Switch, Treatment, Typing, ValueType, sign_extend,
};

use super::{
    RuleTest,
    edge_values::{floats, integers},
    edges::{Edges, Random},
    wants::{Want, Wants},
};
use crate::{Ir, Rule, ir::shape::Place};

/// The slot of an instruction that the rule does not look at.
const FREE: u8 = u8::MAX;
/// The most instructions in a function.
const MAX_RECORDS: usize = 64;

/// What a field holds.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Number(i64),
    /// The index of the record at this position.
    Value(usize),
    /// The current number of this one of [`Draft::variables`].
    Variable(usize),
}

#[derive(Clone, Default)]
struct Record {
    key: u32,
    /// By their paths.
    fields: BTreeMap<usize, Content>,
    /// The types that its arguments must have, since it takes its own from them.
    likes: Vec<(Source, ValueType)>,
}

/// An operand that has been drafted, so that another can be the same.
#[derive(Clone)]
enum Drafted {
    Field(Content),
    Inner(Vec<Option<Drafted>>),
}

#[derive(Clone, Default)]
pub struct Draft {
    records: Vec<Record>,
    /// The positions of the parameters with their types, and those of the other instructions in their order.
    parameters: Vec<(usize, ValueType)>,
    body: Vec<usize>,
    /// The constants and conditions, each with the other numbers to try.
    variables: Vec<(i64, Vec<i64>)>,
    /// The positions of the values that something else reads too.
    shared: Vec<usize>,
    targets: Vec<u32>,
}

pub struct Drafter<'a, 'e> {
    description: &'a Description,
    wants: &'a Wants,
    edges: &'a mut Edges<'e>,
    random: &'a mut Random,
    draft: Draft,
    drafted: BTreeMap<(u8, u16), Drafted>,
}

/// The fields and their values on the way to an opcode. `None` if it is an inner node.
fn route(switch: &Switch, key: u32) -> Option<Vec<(Field, i64)>> {
    switch.branches().find_map(|(value, decode)| {
        let mut rest = match decode {
            Decode::Opcode(own) => (*own == key).then(Vec::new)?,
            Decode::Switch(next) => route(next, key)?,
        };
        rest.push((switch.field, value.unwrap_or(switch.cases.len() as u64) as i64));
        Some(rest)
    })
}

impl<'a, 'e> Drafter<'a, 'e> {
    pub fn new(
        description: &'a Description,
        wants: &'a Wants,
        edges: &'a mut Edges<'e>,
        random: &'a mut Random,
    ) -> Self {
        Self {
            description,
            wants,
            edges,
            random,
            draft: Draft::default(),
            drafted: BTreeMap::new(),
        }
    }

    /// `None` if a choice has led nowhere.
    pub fn draft(mut self) -> Option<Draft> {
        self.instruction(0, None, &|_| true, None)?;
        Some(self.draft)
    }

    /// Drafts the instruction in a slot, and returns its position. It is or has the constant `number`, if that is given.
    fn instruction(
        &mut self,
        slot: u8,
        ty: Option<ValueType>,
        keep: &dyn Fn(&Opcode) -> bool,
        number: Option<i64>,
    ) -> Option<usize> {
        let (input, wanted) = (&self.description.input, self.wants.opcodes.get(&slot));
        let is_wanted = |opcode: &Opcode| {
            wanted.is_none_or(|all| {
                all.contains(&opcode.generic)
                    || opcode.builds_vector && self.wants.splats.contains_key(&slot)
            })
        };
        let has_type = |opcode: &Opcode| ty.is_none() || opcode.ty != Typing::None;
        let keys = (0..)
            .zip(&input.opcodes)
            .filter(|(_, opcode)| is_wanted(opcode) && has_type(opcode) && keep(opcode));
        let key = self
            .random
            .pick(&Vec::from_iter(keys.map(|entry| entry.0)))
            .filter(|_| self.draft.records.len() < MAX_RECORDS)?;
        let fields = route(&input.decode, key)?
            .into_iter()
            .map(|(field, value)| (field.path, Content::Number(value)))
            .collect();
        let at = self.draft.records.len();
        self.draft.records.push(Record { key, fields, likes: Vec::new() });
        self.node(at, key, slot, ty, number, None)?;
        let opcode = input.opcode(key);
        for source in &opcode.arguments[opcode.arguments.len() - opcode.passed..] {
            let Source::Field(field) = *source else { return None };
            let ty = self.any_type(&|_| true)?;
            let passed = self.parameter(ty)?;
            self.set(at, field, Content::Value(passed));
        }
        if opcode.treatment != Treatment::Skip {
            self.draft.body.push(at);
        }
        Some(at)
    }

    fn parameter(&mut self, ty: ValueType) -> Option<usize> {
        let at =
            self.instruction(FREE, Some(ty), &|opcode| opcode.treatment == Treatment::Skip, None)?;
        self.draft.parameters.push((at, ty));
        Some(at)
    }

    fn set(&mut self, at: usize, field: Field, content: Content) -> Drafted {
        self.draft.records[at].fields.insert(field.path, content);
        Drafted::Field(content)
    }

    fn any_type(&mut self, keep: &dyn Fn(ValueType) -> bool) -> Option<ValueType> {
        self.random.pick(&Vec::from_iter(
            self.description.input.types.iter().flatten().copied().filter(|&ty| keep(ty)),
        ))
    }

    /// Chooses a type that the record at `at` names, unless it has been chosen.
    fn choose_type(
        &mut self,
        at: usize,
        ty: Typing,
        keep: &dyn Fn(ValueType) -> bool,
    ) -> Option<ValueType> {
        let input = &self.description.input;
        let chosen = match ty {
            Typing::None => None,
            Typing::Listed(Lookup::Fixed(position)) => input.value_type(position.into()),
            Typing::Listed(Lookup::Field { field, first, count }) => {
                let meaning = |key: i64| input.value_type(u64::from(first) + key as u64);
                let key = match self.draft.records[at].fields.get(&field.path) {
                    Some(&Content::Number(key)) => key,
                    _ => self.random.pick(&Vec::from_iter(
                        (0..count.into()).filter(|&key| meaning(key).is_some_and(keep)),
                    ))?,
                };
                self.set(at, field, Content::Number(key));
                meaning(key)
            }
            Typing::Like(source) => {
                let known = self.draft.records[at]
                    .likes
                    .iter()
                    .find(|like| like.0 == source)
                    .map(|like| like.1);
                let ty = known.or_else(|| self.any_type(keep))?;
                self.draft.records[at].likes.push((source, ty));
                Some(ty)
            }
        };
        chosen.filter(|&ty| keep(ty))
    }

    /// Fills the fields of an instruction or of an inner node. Its operands are the same as `like`, if that is given.
    fn node(
        &mut self,
        at: usize,
        key: u32,
        slot: u8,
        ty: Option<ValueType>,
        number: Option<i64>,
        like: Option<&[Option<Drafted>]>,
    ) -> Option<Drafted> {
        let (input, wants, free) = (&self.description.input, self.wants, Want::default());
        let (opcode, want) = (input.opcode(key), |index: usize| {
            wants.operands.get(&(slot, index as u16)).unwrap_or(&free)
        });
        let has_result = opcode.operands.first() == Some(&GenericOperand::Result);
        let fits =
            |own| ty.is_none_or(|ty| ty == own) && (!has_result || want(0).takes(input, own));
        let ty = if opcode.ty == Typing::None {
            None
        } else {
            Some(self.choose_type(at, opcode.ty, &fits)?)
        };
        let (number, mut operands) = (number.or(wants.splats.get(&slot).copied()), Vec::new());
        for (index, &operand) in opcode.operands.iter().enumerate() {
            let want = Want { number: want(index).number.or(number), ..want(index).clone() };
            let same = want.same_as.iter().find_map(|other| self.drafted.get(other).cloned());
            let same = like.and_then(|like| like.get(index)?.clone()).or(same);
            let bits = ty.map_or(64, |ty| ty.llt.bits.min(64));
            let drafted = match (operand, same) {
                (GenericOperand::Argument { source, assumed }, same) => {
                    Some(self.argument(at, source, assumed, &want, same)?)
                }
                (GenericOperand::Constant(field), Some(Drafted::Field(content))) => {
                    Some(self.set(at, field, content))
                }
                (GenericOperand::Constant(field), _) => {
                    Some(self.number(at, field, &want, bits, false)?)
                }
                (GenericOperand::Float(field), _) => {
                    Some(self.number(at, field, &want, bits, true)?)
                }
                (GenericOperand::Immediate(field), _) => {
                    Some(self.number(at, field, &want, 64, false)?)
                }
                (GenericOperand::Block(field), _) => {
                    let block = self.draft.targets.len() as u32 + 1;
                    self.draft
                        .targets
                        .extend((Some(opcode.generic) != self.description.label).then_some(block));
                    Some(self.set(at, field, Content::Number(block.into())))
                }
                (GenericOperand::Condition(Lookup::Field { field, first, count }), _) => {
                    let meaning =
                        |key: i64| self.description.condition(u64::from(first) + key as u64);
                    let is_wanted = |&key: &i64| {
                        meaning(key).is_some_and(|own| {
                            want.condition.is_none_or(|wanted| own.matches(wanted))
                        })
                    };
                    let keys = Vec::from_iter((0..count.into()).filter(is_wanted));
                    let first = self.random.pick(&keys)?;
                    Some(self.variable(at, field, first, keys))
                }
                (GenericOperand::Second(ty), _) => {
                    self.choose_type(at, ty, &|own| want.takes(input, own)).map(|_| None)?
                }
                _ => None,
            };
            self.drafted.extend(
                drafted
                    .clone()
                    .filter(|_| slot != FREE)
                    .map(|drafted| ((slot, index as u16), drafted)),
            );
            operands.push(drafted);
        }
        Some(Drafted::Inner(operands))
    }

    fn variable(&mut self, at: usize, field: Field, first: i64, others: Vec<i64>) -> Drafted {
        self.draft.variables.push((first, others));
        self.set(at, field, Content::Variable(self.draft.variables.len() - 1))
    }

    fn number(
        &mut self,
        at: usize,
        field: Field,
        want: &Want,
        bits: u32,
        is_float: bool,
    ) -> Option<Drafted> {
        if let Some(number) = want.number {
            return Some(self.variable(at, field, sign_extend(number, bits), Vec::new()));
        }
        let (candidates, range) = (self.edges.of(&want.predicates, bits, is_float), field.range());
        // A field that is as wide as the type holds the bits of any of its values.
        let fits = |number: &i64| {
            range.contains(number) || field.count == 0 && 8 * u32::from(field.bytes) >= bits
        };
        let first =
            self.random.pick(&Vec::from_iter(candidates.accepted.iter().copied().filter(fits)))?;
        let others = candidates
            .edges
            .iter()
            .copied()
            .chain([*range.end()].into_iter().filter(|&end| sign_extend(end, bits) == end))
            .filter(fits)
            .collect();
        Some(self.variable(at, field, first, others))
    }

    fn argument(
        &mut self,
        at: usize,
        source: Source,
        assumed: Option<Typing>,
        want: &Want,
        same: Option<Drafted>,
    ) -> Option<Drafted> {
        let (input, slot) = (&self.description.input, want.def.unwrap_or(FREE));
        let own = if let Source::Inner(key) = source {
            input.opcode(key).ty
        } else {
            Typing::Like(source)
        };
        let ty = self.choose_type(at, assumed.unwrap_or(own), &|ty| want.takes(input, ty))?;
        let field = match (source, &same) {
            (Source::Inner(key), None) => {
                return self.node(at, key, slot, Some(ty), want.number, None);
            }
            (Source::Inner(key), Some(Drafted::Inner(like))) => {
                return self.node(at, key, slot, Some(ty), None, Some(like));
            }
            (Source::Field(field), &Some(Drafted::Field(content))) => {
                return Some(self.set(at, field, content));
            }
            (Source::Field(field), None) => field,
            _ => return None,
        };
        let def = match (want.def, want.number) {
            (Some(slot), number) => self.instruction(slot, Some(ty), &|_| true, number)?,
            (None, number @ Some(_)) => self.instruction(
                FREE,
                Some(ty),
                &|opcode| opcode.constant.is_some() || opcode.builds_vector,
                number,
            )?,
            // What a hook looks for cannot be known, so it gets some arithmetic now and then.
            _ if want.is_complex && !self.random.word().is_multiple_of(3) => self.instruction(
                FREE,
                Some(ty),
                &|opcode| opcode.effect == Effect::None && opcode.generic != Opcode::NO_GENERIC,
                None,
            )?,
            _ => self.parameter(ty)?,
        };
        Some(self.set(at, field, Content::Value(def)))
    }
}

impl Draft {
    /// The opcodes and types that it is made of.
    pub fn way(&self) -> (Vec<u32>, Vec<ValueType>) {
        (
            self.body.iter().map(|&at| self.records[at].key).collect(),
            self.parameters.iter().map(|own| own.1).collect(),
        )
    }

    /// The same with every value read by something else too.
    pub fn all_shared(&self) -> Self {
        Self { shared: self.body.iter().rev().skip(1).copied().collect(), ..self.clone() }
    }

    /// The same with each other constant or condition, with each value read by something else too, and with one
    /// parameter for two.
    pub fn variations(&self) -> impl Iterator<Item = Self> {
        let changed = |change: &dyn Fn(&mut Self)| {
            let mut draft = self.clone();
            change(&mut draft);
            draft
        };
        let mut all = Vec::new();
        for (position, (first, others)) in self.variables.iter().enumerate() {
            all.extend(
                others
                    .iter()
                    .filter(|&other| other != first)
                    .map(|&other| changed(&|draft| draft.variables[position].0 = other)),
            );
        }
        all.extend(
            self.body.iter().rev().skip(1).map(|&at| changed(&|draft| draft.shared.push(at))),
        );
        all.push(changed(&|draft| draft.shared.extend(self.parameters.iter().map(|own| own.0))));
        for (position, &(second, ty)) in self.parameters.iter().enumerate() {
            let Some(&(first, _)) = self.parameters[..position].iter().rfind(|own| own.1 == ty)
            else {
                continue;
            };
            all.push(changed(&|draft| {
                let contents =
                    draft.records.iter_mut().flat_map(|record| record.fields.values_mut());
                contents
                    .filter(|content| **content == Content::Value(second))
                    .for_each(|content| *content = Content::Value(first));
            }));
        }
        all.into_iter()
    }

    /// The function, still without its rule and its arguments. `None` if the IR cannot hold it.
    pub fn test<I: Ir>(&self, input: &Input) -> Option<RuleTest<I>> {
        let order = Vec::from_iter(
            self.parameters.iter().map(|own| own.0).chain(self.body.iter().copied()),
        );
        let index = |at: usize| {
            order.iter().position(|&own| own == at).map_or(u32::MAX, |index| index as u32)
        };
        let root = *self.body.last()?;
        let opcode = input.opcode(self.records[root].key);
        let has_value = opcode.operands.first() == Some(&GenericOperand::Result)
            && opcode.boundary != Boundary::Yes;
        let results = Vec::from_iter(
            has_value.then_some(root).into_iter().chain(self.shared.iter().copied()),
        );
        let inst = |&at: &usize| {
            let contents = self.records.iter().flat_map(|record| record.fields.values());
            let uses = contents.filter(|&&content| content == Content::Value(at)).count()
                + usize::from(results.contains(&at));
            I::make(Place::root(&|path| match self.records[at].fields.get(&path) {
                Some(&Content::Number(number)) => Some(number),
                Some(&Content::Value(def)) => Some(index(def).into()),
                Some(&Content::Variable(position)) => Some(self.variables[position].0),
                None => input.uses.filter(|field| field.path == path).map(|_| uses as i64),
            }))
        };
        let (insts, results) = (
            order.iter().map(inst).collect::<Option<_>>()?,
            results.iter().map(|&at| index(at)).collect(),
        );
        Some(RuleTest {
            insts,
            results,
            targets: self.targets.clone(),
            arguments: Vec::new(),
            rule: Rule(0),
        })
    }

    /// Sets of arguments. They are at the edges of their types, near the function's constants, or small enough for addresses.
    pub fn arguments(&self, sets: usize, random: &mut Random) -> Vec<Vec<u128>> {
        let near = self.variables.iter().flat_map(|own| {
            [0, 1, -1]
                .map(|step| own.0.wrapping_add(step))
                .into_iter()
                .chain([64i64.wrapping_sub(own.0)])
        });
        let near = Vec::from_iter(near.chain([3]));
        let edges = Vec::from_iter(
            self.parameters
                .iter()
                .filter(|_| sets > 0)
                .map(|own| own.1.llt.bits.min(64))
                .map(|bits| [integers(bits), floats(bits)]),
        );
        let set = |_| {
            let mut last = None;
            let argument = |(&(_, ty), edges): (&(usize, ValueType), &[Vec<i64>; 2])| {
                let lane = |_| {
                    let word = random.word();
                    last = match word % 16 {
                        0..4 => random.pick(&edges[0]),
                        4..8 => random.pick(&edges[1]),
                        8..11 => random.pick(&near),
                        11..14 => Some((word >> 56) as i64),
                        14 => last,
                        _ => None,
                    };
                    last.unwrap_or(word as i64) as u128 & u128::MAX >> (128 - ty.llt.bits.min(128))
                };
                (0..ty.llt.lanes.max(1))
                    .map(lane)
                    .fold(0u128, |high, low| high.unbounded_shl(ty.llt.bits) | low)
            };
            self.parameters.iter().zip(&edges).map(argument).collect()
        };
        (0..if self.parameters.is_empty() { sets.min(1) } else { sets }).map(set).collect()
    }
}
