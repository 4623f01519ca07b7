//! Invents the layout of an instruction: a struct whose opcodes share their fields, or an enum with data.

use fastrand::Rng;
use matchjit_engine::record::Field;

use super::{
    fragment::{Instruction, Kind, SECOND_RESULT, Vocabulary},
    space::{Space, write},
};

/// How many arrangements of fields the variants of an enum choose from.
const PAYLOADS: usize = 4;

/// The fields that follow the tag.
pub struct Payload {
    /// Tells apart the opcodes that have one tag.
    pub operator: Field,
    pub ty: Field,
    pub condition: Field,
    pub pool: Field,
    pub arguments: Vec<Field>,
    /// An instruction with more immediates uses these again.
    pub immediates: Vec<Field>,
    /// An argument that no pattern sees.
    pub passed: Field,
    /// An [`Inline`], as a number.
    pub inline: Field,
    /// The constant of an inner node, and its type.
    pub constant: Field,
    pub constant_type: Field,
}

/// What stands in the record for one of an instruction's arguments.
#[derive(Clone, Copy, PartialEq)]
pub enum Inline {
    Value,
    Constant,
    /// A value with an offset.
    Sum,
}

/// How one opcode of the vocabulary is laid out.
pub struct Variant {
    pub tag: usize,
    /// The value of the payload's operator, if the tag is not enough.
    pub operator: Option<usize>,
    pub payload: usize,
    /// Which of its arguments need not be a value.
    pub inlined: Option<usize>,
}

/// The fields of an instruction of `N` bytes, where `N` is at least 153.
pub struct Layout<const N: usize> {
    pub is_enum: bool,
    pub tag: Field,
    pub uses: Option<Field>,
    pub payloads: Vec<Payload>,
    /// For each opcode, and then for one that is not described.
    pub variants: Vec<Variant>,
    pub has_wide_uses: bool,
}

impl Payload {
    fn new(vocabulary: &Vocabulary<'_>, is_enum: bool, mut space: Space, rng: &mut Rng) -> Self {
        let arguments = rng.usize(..4);
        // A field with few values is an enum itself, half of the time.
        let mut field = |highest: usize| {
            let field = space.field(highest, rng).expect("seventeen fields fit");
            Field {
                count: if is_enum && highest > 0 && rng.bool() { highest as u16 + 1 } else { 0 },
                ..field
            }
        };
        Self {
            immediates: Vec::from_iter((0..4).map(|_| field(0))),
            ty: field(vocabulary.types.len()),
            arguments: Vec::from_iter((0..arguments).map(|_| field(0))),
            operator: field(2),
            condition: field(vocabulary.conditions.len()),
            pool: field(0),
            passed: field(0),
            inline: field(Inline::Sum as usize),
            constant: field(0),
            constant_type: field(vocabulary.types.len()),
        }
    }
}

impl<const N: usize> Layout<N> {
    pub fn new(vocabulary: &Vocabulary<'_>, is_enum: bool, rng: &mut Rng) -> Self {
        // Tags are this far apart, so that some switches on them are sparse.
        let (stride, count) = ([1, 1, 2, 17][rng.usize(..4)], vocabulary.opcodes.len());
        let mut variants = Vec::new();
        while variants.len() < count {
            let (tag, payload) =
                (variants.len() * stride, if is_enum { rng.usize(..PAYLOADS) } else { 0 });
            let sharing = if is_enum { rng.usize(1..=3).min(count - variants.len()) } else { 1 };
            for operator in 0..sharing {
                let operands = &vocabulary.opcodes[variants.len()].operands;
                let arguments = operands.iter().filter(|&&kind| kind == Kind::Argument).count();
                let inlined =
                    (is_enum && arguments > 0 && variants.len() != SECOND_RESULT && rng.bool())
                        .then(|| arguments - 1 - rng.usize(..arguments) / 2);
                variants.push(Variant {
                    tag,
                    operator: (sharing > 1).then_some(operator),
                    payload,
                    inlined,
                });
            }
        }
        variants.push(Variant { tag: count * stride, operator: None, payload: 0, inlined: None });
        let mut space = Space::new(N);
        let [tag, uses] =
            [count * stride, 0].map(|highest| space.field(highest, rng).expect("two fields fit"));
        let payload = |_| Payload::new(vocabulary, is_enum, space.clone(), rng);
        let payloads = (0..if is_enum { PAYLOADS } else { 1 }).map(payload).collect();
        Self {
            is_enum,
            tag,
            uses: rng.bool().then_some(uses),
            payloads,
            variants,
            has_wide_uses: rng.bool(),
        }
    }

    /// The records of a function, and its pool, which is sometimes too short.
    pub fn encode(
        &self,
        vocabulary: &Vocabulary<'_>,
        function: &[Instruction],
        rng: &mut Rng,
    ) -> (Vec<[u8; N]>, Vec<u32>) {
        let mut pool = Vec::new();
        let encode = |(index, instruction): (usize, &Instruction)| {
            // Whatever lies beside a field must not matter.
            let mut record = [0; N];
            rng.fill(&mut record);
            let mut set = |field, value: u64| write(&mut record, field, value as i64);
            let (variant, mut arguments) =
                (&self.variants[instruction.opcode], instruction.arguments.clone());
            let fields = &self.payloads[variant.payload];
            set(self.tag, variant.tag as u64);
            set(fields.operator, variant.operator.unwrap_or(0) as u64);
            set(fields.ty, instruction.ty as u64);
            set(fields.condition, instruction.condition as u64);
            set(fields.pool, pool.len() as u64);
            set(fields.passed, rng.u64(..index.max(1) as u64));
            self.uses.iter().for_each(|&field| set(field, instruction.uses.into()));
            let argument = variant.inlined.and_then(|position| arguments.get_mut(position));
            let inlined = argument.and_then(|argument| inline(vocabulary, function, argument, rng));
            let (kind, constant, ty) = inlined.unwrap_or((Inline::Value, 0, 0));
            set(fields.inline, kind as u64);
            set(fields.constant, constant as u64);
            set(fields.constant_type, ty as u64);
            let immediates = instruction.immediates.iter().map(|&value| value as u64);
            fields.immediates.iter().zip(immediates).for_each(|(&field, value)| set(field, value));
            let mut arguments = arguments.into_iter();
            fields
                .arguments
                .iter()
                .zip(&mut arguments)
                .for_each(|(&field, value)| set(field, value));
            pool.extend(arguments.map(|value| value as u32));
            record
        };
        let records = function.iter().enumerate().map(encode).collect();
        if rng.usize(..32) == 0 {
            pool.truncate(rng.usize(..=pool.len()));
        }
        (records, pool)
    }
}

/// Mostly moves a constant, or the addition of one, into the record that reads it, and now and then invents
/// one. It returns the constant with its type, and leaves the rest of a sum in `argument`.
fn inline(
    vocabulary: &Vocabulary<'_>,
    function: &[Instruction],
    argument: &mut u64,
    rng: &mut Rng,
) -> Option<(Inline, i64, usize)> {
    let shape = |inst: &Instruction| vocabulary.opcodes.get_index(inst.opcode);
    let constant = |value: u64| {
        let inst = function
            .get(value as usize)
            .filter(|inst| shape(inst).is_some_and(|shape| shape.is_constant));
        inst?.immediates.first().copied()
    };
    let def = function.get(*argument as usize).filter(|_| rng.usize(..4) != 0)?;
    let is_sum = shape(def).is_some_and(|shape| Some(shape.generic) == vocabulary.addition);
    match def.arguments[..] {
        _ if let Some(value) = constant(*argument) => Some((Inline::Constant, value, def.ty)),
        [base, offset] if is_sum && let Some(offset) = constant(offset) => {
            *argument = base;
            Some((Inline::Sum, offset, def.ty))
        }
        _ => (rng.usize(..4) == 0)
            .then(|| ([Inline::Constant, Inline::Sum][rng.usize(..2)], rng.i64(-2..300), def.ty)),
    }
}
