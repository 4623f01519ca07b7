//! Describes an invented layout to the engines.

use fastrand::Rng;
use matchjit_engine::record::{
    Blocks, Boundary, Comparison, Condition, Decode, Description, Effect, Field, GenericOperand,
    Input, Lookup, Opcode, Source, Switch, Treatment, Typing, ValueType,
};

use super::{
    fragment::{Instruction, Kind, PARAMETER, SECOND_RESULT, Vocabulary},
    layout::{Inline, Layout, Payload, Variant},
    mock_target::MockTarget,
};

/// Collects the opcodes of one layout.
struct Describer<'a> {
    vocabulary: &'a Vocabulary<'a>,
    fragments: &'a [Vec<Instruction>],
    is_enum: bool,
    /// Whether a value may have the type of its argument, which changes how all types are found.
    inherits_types: bool,
    opcodes: Vec<Opcode>,
    rng: &'a mut Rng,
}

fn lookup(field: Field, count: usize) -> Lookup {
    Lookup::Field { field, first: 0, count: count as u32 }
}

/// A switch whose last case is its default, as that of an enum is.
fn switch(field: Field, mut cases: Vec<Decode>) -> Decode {
    match cases.pop().expect("a switch has a case") {
        only if cases.is_empty() => only,
        default => Decode::Switch(
            Switch { field, cases: cases.into_iter().map(Some).collect(), default }.into(),
        ),
    }
}

impl<const N: usize> Layout<N> {
    pub fn describe<const M: usize>(
        &self,
        vocabulary: &Vocabulary<'_>,
        fragments: &[Vec<Instruction>],
        target: &MockTarget<N, M>,
        rng: &mut Rng,
    ) -> Description {
        let inherits_types = self.is_enum && rng.bool();
        let mut describer = Describer {
            vocabulary,
            fragments,
            is_enum: self.is_enum,
            inherits_types,
            opcodes: Vec::new(),
            rng,
        };
        let (mut cases, mut positions) = (Vec::new(), 0..);
        for group in self.variants[..vocabulary.opcodes.len()]
            .chunk_by(|first, second| first.tag == second.tag)
        {
            let fields = &self.payloads[group[0].payload];
            let all = group
                .iter()
                .zip(&mut positions)
                .map(|(variant, position)| describer.variant(position, variant, fields));
            cases.resize(group[0].tag, None);
            cases.push(Some(switch(fields.operator, all.collect())));
        }
        let unknown = Opcode::unknown(describer.listed(self.payloads[0].ty));
        let (default, opcodes) = (Decode::Opcode(describer.add(unknown)), describer.opcodes);
        // As in the rules' inputs, each class has a bank of its own. A few are in a second one too.
        let banks = vocabulary.types.iter().map(|ty| ty.1.0).chain(target.classes.iter().copied());
        let mut banks = Vec::from_iter((0..=banks.max().unwrap_or(0)).map(|class| vec![class]));
        for &class in &target.classes {
            let other = rng.usize(..banks.len() * 8);
            banks.get_mut(other).into_iter().for_each(|bank| bank.push(class));
        }
        let input = Input {
            decode: Switch { field: self.tag, cases, default },
            opcodes,
            types: vocabulary
                .types
                .iter()
                .map(|&(llt, bank)| Some(ValueType { llt, bank }))
                .collect(),
            banks,
            uses: self.uses,
            argument_fields: self.payloads[0].arguments.clone(),
            has_pool: rng.bool(),
            has_phis: false,
            has_second_results: true,
            blocks: Blocks {
                are_described: rng.bool(),
                start_hook: (rng.usize(..4) == 0).then_some(target.block_starts),
                let_loads_move: rng.usize(..8) != 0,
                let_pure_cross: rng.usize(..4) == 0,
            },
            register_limit: u64::MAX,
            reads_uses: false,
            reads_types: false,
        };
        let comparison = |(&symbol, condition)| {
            let wildcard = vocabulary
                .conditions
                .get_index(rng.usize(..vocabulary.conditions.len() * 8))
                .copied();
            Some(Comparison { condition, symbol: Some(symbol), wildcard })
        };
        Description {
            input,
            conditions: vocabulary
                .conditions
                .iter()
                .zip(Condition::ALL.into_iter().cycle())
                .map(comparison)
                .collect(),
            table_types: vocabulary.table_types.iter().copied().collect(),
            build_vector: vocabulary.build_vector,
            label: None,
            registers: target.registers.clone(),
            classes: Default::default(),
            machines: target.machines.clone(),
            extract_subreg: target.machines.len() as u32 - 1,
            first_physical: 0,
            feature_sets: target.feature_sets.clone(),
            hooks: target.hooks.clone(),
            definitions: target.definitions.clone(),
            doubtful_rules: Vec::new(),
        }
    }
}

impl Describer<'_> {
    fn add(&mut self, opcode: Opcode) -> u32 {
        self.opcodes.push(opcode);
        self.opcodes.len() as u32 - 1
    }

    fn listed(&self, field: Field) -> Typing {
        Typing::Listed(lookup(field, self.vocabulary.types.len()))
    }

    /// The opcode at a position in the vocabulary, once for each thing that its inlined argument can be.
    fn variant(&mut self, position: usize, variant: &Variant, fields: &Payload) -> Decode {
        let plain = self.opcode(position, fields);
        let kinds = &[Inline::Value, Inline::Constant, Inline::Sum]
            [..if variant.inlined.is_some() { 3 } else { 1 }];
        let case = |&kind| {
            let mut opcode = plain.clone();
            let mut arguments = opcode
                .operands
                .iter_mut()
                .filter(|operand| matches!(operand, GenericOperand::Argument { .. }));
            if let Some(operand) = variant.inlined.and_then(|position| arguments.nth(position)) {
                *operand = self.inlined(kind, *operand, fields);
            }
            opcode.arguments = self.reads(&opcode);
            opcode.arguments.extend((opcode.passed > 0).then_some(Source::Field(fields.passed)));
            Decode::Opcode(self.add(opcode))
        };
        switch(fields.inline, kinds.iter().map(case).collect())
    }

    fn reads(&self, opcode: &Opcode) -> Vec<Source> {
        let each = opcode.sources().flat_map(|source| match source {
            Source::Inner(key) => self.opcodes[key as usize].arguments.clone(),
            _ => vec![source],
        });
        each.collect()
    }

    fn inlined(&mut self, kind: Inline, value: GenericOperand, fields: &Payload) -> GenericOperand {
        let (generic, operands, constant) = match kind {
            Inline::Value => return value,
            Inline::Constant => (
                self.vocabulary.constant,
                vec![GenericOperand::Constant(fields.constant)],
                Some(fields.constant),
            ),
            Inline::Sum => (
                self.vocabulary.addition,
                vec![value, self.inlined(Inline::Constant, value, fields)],
                None,
            ),
        };
        let mut opcode = Opcode {
            generic: generic.unwrap_or(Opcode::NO_GENERIC),
            operands: [&[GenericOperand::Result], &operands[..]].concat(),
            effect: Effect::None,
            constant,
            wraps: constant.is_some(),
            boundary: Boundary::No,
            hides_arguments: false,
            ..Opcode::unknown(self.listed(fields.constant_type))
        };
        opcode.arguments = self.reads(&opcode);
        let known =
            self.opcodes.iter().position(|known| *known == opcode).filter(|_| constant.is_some());
        let key = known
            .filter(|&key| self.is_inner(key as u32))
            .map_or_else(|| self.add(opcode), |key| key as u32);
        GenericOperand::Argument { source: Source::Inner(key), assumed: None }
    }

    fn is_inner(&self, key: u32) -> bool {
        self.opcodes.iter().flat_map(Opcode::sources).any(|source| source == Source::Inner(key))
    }

    /// Where the opcode at a position has its type. Most have it in a field.
    fn typing(&mut self, position: usize, fields: &Payload) -> Typing {
        let operands = &self.vocabulary.opcodes[position].operands;
        let first = self
            .fragments
            .iter()
            .flatten()
            .find(|inst| inst.opcode == position)
            .filter(|_| position > SECOND_RESULT);
        match (self.rng.usize(..8), first, fields.arguments.first()) {
            _ if !self.is_enum => self.listed(fields.ty),
            (_, Some(_), _) if operands.first() != Some(&Kind::Result) => Typing::None,
            (0, Some(first), _) => Typing::Listed(Lookup::Fixed(first.ty as u32)),
            (1, _, Some(&field)) if self.inherits_types && operands.contains(&Kind::Argument) => {
                Typing::Like(Source::Field(field))
            }
            _ => self.listed(fields.ty),
        }
    }

    /// An opcode whose arguments are values, without the list of those.
    fn opcode(&mut self, position: usize, fields: &Payload) -> Opcode {
        let (shape, ty) = (&self.vocabulary.opcodes[position], self.typing(position, fields));
        let (second, conditions, rng) =
            (self.listed(fields.ty), self.vocabulary.conditions.len(), &mut *self.rng);
        let pooled = (0..=u8::MAX).map(|index| Source::Pool { start: fields.pool, index });
        let mut sources = fields.arguments.iter().copied().map(Source::Field).chain(pooled).cycle();
        let mut immediates = fields.immediates.iter().copied().cycle();
        let mut immediate = || immediates.next().expect("a cycle has no end");
        let operand = |kind: &Kind| match *kind {
            Kind::Result => GenericOperand::Result,
            Kind::Second => GenericOperand::Second(second),
            Kind::Argument => GenericOperand::Argument {
                source: sources.next().expect("a cycle has no end"),
                assumed: (rng.usize(..16) == 0).then_some(ty),
            },
            Kind::Constant => GenericOperand::Constant(immediate()),
            Kind::Float => GenericOperand::Float(immediate()),
            Kind::Immediate => GenericOperand::Immediate(immediate()),
            Kind::Block => GenericOperand::Block(immediate()),
            Kind::Condition => GenericOperand::Condition(lookup(fields.condition, conditions)),
            Kind::Intrinsic(number) => GenericOperand::Intrinsic(number),
        };
        let (operands, effect) = (shape.operands.iter().map(operand).collect(), shape.effect);
        let is_described = shape.generic != Opcode::NO_GENERIC;
        Opcode {
            generic: shape.generic,
            operands,
            ty,
            effect: if effect == Effect::Reads && rng.bool() { Effect::Traps } else { effect },
            access: shape.access,
            constant: shape.is_constant.then(|| fields.immediates[0]),
            wraps: shape.is_constant && rng.bool(),
            builds_vector: Some(shape.generic) == self.vocabulary.build_vector,
            boundary: match effect {
                Effect::Any => [Boundary::No, Boundary::Maybe, Boundary::Yes][rng.usize(..3)],
                _ => Boundary::No,
            },
            treatment: match position {
                PARAMETER if rng.bool() => Treatment::Skip,
                SECOND_RESULT => Treatment::SecondResult,
                _ => Treatment::Select,
            },
            arguments: Vec::new(),
            passed: usize::from(is_described && effect == Effect::Any && rng.usize(..4) == 0),
            has_lists: false,
            hides_arguments: !is_described && position != SECOND_RESULT,
        }
    }
}
