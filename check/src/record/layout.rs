//! Invents the widths and offsets of an instruction's fields.

use fastrand::Rng;
use matchjit_engine::record::{
    Blocks, Boundary, Description, Effect, Field, GenericOperand, Opcode, Reader, Source, ValueType,
};

use super::{
    fragment::{Instruction, Kind, Shape, Vocabulary},
    mock_target::MockTarget,
};

/// The bytes of a record that no field has taken yet.
pub struct Space {
    next: u32,
    end: u32,
}

impl Space {
    pub fn new(bytes: usize) -> Self {
        Self { next: 0, end: bytes as u32 }
    }

    /// A field of at least `least` bytes, which takes at most 9 of the space. It need not be aligned.
    pub fn field(&mut self, least: u8, accessor: usize, rng: &mut Rng) -> Option<Field> {
        let (offset, bytes) = (self.next + rng.u32(..2), least.max(1 << rng.u8(..4)));
        self.next = Some(offset + u32::from(bytes)).filter(|&next| next <= self.end)?;
        Some(Field { accessor, offset, bytes, is_signed: rng.bool() })
    }
}

/// Stores the low bytes of `value` in a field.
pub fn write(record: &mut [u8], field: Field, value: i64) {
    let bytes = &value.to_le_bytes()[..field.bytes.into()];
    record[field.offset as usize..][..bytes.len()].copy_from_slice(bytes);
}

/// A reader is a plain function, so it is told its field in one number.
fn reader<const N: usize>(field: Field) -> Reader<[u8; N]> {
    let read = |record: &[u8; N], packed: usize| {
        let (offset, bytes, is_signed) = (packed >> 8, packed >> 1 & 15, packed & 1 == 1);
        let is_negative = is_signed && record[offset + bytes - 1] >= 0x80;
        let mut word = [if is_negative { 0xff } else { 0 }; 8];
        word[..bytes].copy_from_slice(&record[offset..offset + bytes]);
        i64::from_le_bytes(word)
    };
    let Field { offset, bytes, is_signed, .. } = field;
    (read, (offset as usize) << 8 | usize::from(bytes) << 1 | usize::from(is_signed))
}

/// The fields of an instruction of `N` bytes, where `N` is at least 108.
pub struct Layout<const N: usize> {
    opcode: Field,
    ty: Field,
    condition: Field,
    pool: Field,
    uses: Option<Field>,
    arguments: Vec<Field>,
    /// An instruction with more immediates uses these again.
    immediates: Vec<Field>,
    /// Opcodes are numbered this far apart, so that some switches on them are sparse.
    stride: usize,
    pub has_wide_uses: bool,
    pub readers: Vec<Reader<[u8; N]>>,
}

impl<const N: usize> Layout<N> {
    pub fn new(vocabulary: &Vocabulary<'_>, rng: &mut Rng) -> Self {
        let stride = [1, 1, 2, 17][rng.usize(..4)];
        let (arguments, has_uses, has_wide_uses) = (rng.usize(..4), rng.bool(), rng.bool());
        let (mut space, mut readers) = (Space::new(N), Vec::new());
        let mut field = |highest: usize| {
            let least = if highest > u8::MAX.into() { 2 } else { 1 };
            let field = space.field(least, readers.len(), rng).expect("twelve fields fit");
            readers.push(reader(field));
            field
        };
        Self {
            immediates: Vec::from_iter((0..4).map(|_| field(0))),
            ty: field(vocabulary.types.len()),
            arguments: Vec::from_iter((0..arguments).map(|_| field(0))),
            opcode: field(vocabulary.opcodes.len() * stride),
            condition: field(vocabulary.conditions.len()),
            pool: field(0),
            uses: has_uses.then(|| field(0)),
            stride,
            has_wide_uses,
            readers,
        }
    }

    /// The records of a function, and its pool, which is sometimes too short.
    pub fn encode(&self, function: &[Instruction], rng: &mut Rng) -> (Vec<[u8; N]>, Vec<u32>) {
        let mut pool = Vec::new();
        let encode = |instruction: &Instruction| {
            // Whatever lies beside a field must not matter.
            let mut record = [0; N];
            rng.fill(&mut record);
            let mut set = |field, value: u64| write(&mut record, field, value as i64);
            set(self.opcode, (instruction.opcode * self.stride) as u64);
            set(self.ty, instruction.ty as u64);
            set(self.condition, instruction.condition as u64);
            set(self.pool, pool.len() as u64);
            self.uses.iter().for_each(|&field| set(field, instruction.uses.into()));
            let immediates = instruction.immediates.iter().map(|&value| value as u64);
            self.immediates.iter().zip(immediates).for_each(|(&field, value)| set(field, value));
            let mut arguments = instruction.arguments.iter().copied();
            self.arguments.iter().zip(&mut arguments).for_each(|(&field, value)| set(field, value));
            pool.extend(arguments.map(|value| value as u32));
            record
        };
        let records = function.iter().map(encode).collect();
        if rng.usize(..32) == 0 {
            pool.truncate(rng.usize(..=pool.len()));
        }
        (records, pool)
    }

    pub fn describe<const M: usize>(
        &self,
        vocabulary: &Vocabulary<'_>,
        target: &MockTarget<N, M>,
        rng: &mut Rng,
    ) -> Description {
        let mut opcodes = vec![Opcode::UNKNOWN; vocabulary.opcodes.len() * self.stride];
        for (position, shape) in vocabulary.opcodes.iter().enumerate() {
            opcodes[position * self.stride] = self.opcode(shape, rng);
        }
        // As in the rules' inputs, each class has a bank of its own. A few are in a second one too.
        let banks = vocabulary.types.iter().map(|ty| ty.1.0).chain(target.classes.iter().copied());
        let mut banks = Vec::from_iter((0..=banks.max().unwrap_or(0)).map(|class| vec![class]));
        for &class in &target.classes {
            let other = rng.usize(..banks.len() * 8);
            banks.get_mut(other).into_iter().for_each(|bank| bank.push(class));
        }
        Description {
            opcode: self.opcode,
            ty: self.ty,
            condition_field: Some(self.condition),
            uses: self.uses,
            argument_fields: self.arguments.clone(),
            has_pool: rng.bool(),
            blocks: Blocks {
                are_described: rng.bool(),
                start_hook: (rng.usize(..4) == 0).then_some(target.block_starts),
                let_loads_move: rng.usize(..8) != 0,
                let_pure_cross: rng.usize(..4) == 0,
            },
            reads_uses: false,
            opcodes,
            types: vocabulary
                .types
                .iter()
                .map(|&(llt, bank)| Some(ValueType { llt, bank }))
                .collect(),
            conditions: vocabulary.conditions.iter().copied().map(Some).collect(),
            table_types: vocabulary.table_types.iter().map(|&llt| llt.into()).collect(),
            banks,
            registers: target.registers.clone(),
            machines: target.machines.clone(),
            first_physical: 0,
            register_limit: u64::MAX,
            feature_sets: target.feature_sets.clone(),
            hooks: target.hooks.clone(),
            definitions: target.definitions.clone(),
            doubtful_rules: Vec::new(),
        }
    }

    fn opcode(&self, shape: &Shape, rng: &mut Rng) -> Opcode {
        let pooled = (0..=u8::MAX).map(|index| Source::Pool { start: self.pool, index });
        let mut sources = self.arguments.iter().copied().map(Source::Field).chain(pooled).cycle();
        let mut immediates = self.immediates.iter().copied().cycle();
        let mut immediate = || immediates.next().expect("a cycle has no end");
        let operand = |kind: &Kind| match *kind {
            Kind::Result => GenericOperand::Result,
            Kind::Argument => GenericOperand::Argument {
                source: sources.next().expect("a cycle has no end"),
                has_result_type: rng.usize(..16) == 0,
            },
            Kind::Constant => GenericOperand::Constant(immediate()),
            Kind::Float => GenericOperand::Float(immediate()),
            Kind::Immediate => GenericOperand::Immediate(immediate()),
            Kind::Block => GenericOperand::Block(immediate()),
            Kind::Condition => GenericOperand::Condition(self.condition),
            Kind::Intrinsic(number) => GenericOperand::Intrinsic(number),
        };
        let operands = shape.operands.iter().map(operand).collect();
        let Shape { generic, effect, access, is_constant, .. } = *shape;
        Opcode {
            generic,
            operands,
            effect: if effect == Effect::Reads && rng.bool() { Effect::Traps } else { effect },
            boundary: match effect {
                Effect::Any => [Boundary::No, Boundary::Maybe, Boundary::Yes][rng.usize(..3)],
                _ => Boundary::No,
            },
            hides_arguments: generic == Opcode::UNKNOWN.generic,
            access,
            constant: is_constant.then(|| self.immediates[0]),
        }
    }
}
