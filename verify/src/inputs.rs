//! Chooses what a program is run with, and finds what it must do then.

use fastrand::Rng;
use matchjit::rule_tests::edge_values;

use crate::{
    ir::{Kind, Op, Program, Ty},
    reference::{Lane, Memory, bytes_of, evaluate, float},
};

/// How many runs are added to those that cross the edges, and how many a program with memory gets.
const RANDOM_RUNS: usize = 12;
const MEMORY_RUNS: usize = 40;

/// One run whose behaviour is defined.
#[derive(Clone)]
pub struct Run {
    /// The lanes of each. A pointer is a distance from the start of the memory.
    pub arguments: Vec<Vec<u128>>,
    pub before: Vec<u8>,
    pub result: Vec<Lane>,
    pub after: Memory,
}

/// The values at the edges of a type's lanes.
pub fn edges(ty: Ty) -> Vec<u128> {
    if ty.is_float() {
        let all = edge_values::floats(64)
            .into_iter()
            .map(|bits| float::rounded(ty, f64::from_bits(bits as u64)));
        let quiet_nan = ty.mask() >> 1;
        return all.map(|lane| lane.bits().unwrap_or(quiet_nan)).collect();
    }
    let wide =
        [ty.mask() / 2, ty.mask() / 2 + 1, u64::MAX.into()].into_iter().filter(|_| ty.bits > 64);
    edge_values::integers(ty.bits.min(64))
        .into_iter()
        .map(|value| value as u128 & ty.mask())
        .chain(wide)
        .collect()
}

/// The values for one parameter, or for memory.
struct Source {
    ty: Ty,
    edges: Vec<u128>,
    /// Those near the program's constants.
    near: Vec<u128>,
}

impl Source {
    fn new(program: &Program, ty: Ty) -> Self {
        let constants = program.insts.iter().filter_map(|inst| {
            if let Op::Constant(lanes) = &inst.op {
                Some(inst.ty.signed(lanes[0]) as u128)
            } else {
                None
            }
        });
        let near = constants
            .flat_map(|own| [own, own.wrapping_add(1), own.wrapping_sub(1)])
            .map(|own| own & ty.mask());
        Self { ty, edges: edges(ty), near: near.collect() }
    }

    fn any(&self, random: &mut Rng) -> u128 {
        let ty = self.ty;
        match random.u8(..8) {
            0..2 => self.edges[random.usize(..self.edges.len())],
            2 if !self.near.is_empty() => self.near[random.usize(..self.near.len())],
            3 if ty.is_float() => float::rounded(ty, f64::from(random.i8(..))).bits().unwrap_or(0),
            _ if ty.is_float() => {
                float::rounded(ty, (random.f64() - 0.5) * 2f64.powi(random.i32(-4..16)))
                    .bits()
                    .unwrap_or(0)
            }
            3 => random.u128(..=u128::from(ty.bits)) & ty.mask(),
            _ => random.u128(..) & ty.mask(),
        }
    }
}

/// The runs of a program, which are the same each time. Every pair of edges is tried for two of its parameters.
pub fn runs(program: &Program, is_big_endian: bool) -> Vec<Run> {
    let (random, params) = (
        &mut Rng::with_seed(program.size() as u64),
        Vec::from_iter(program.insts.iter().filter(|inst| inst.is_param())),
    );
    let sources = Vec::from_iter(params.iter().map(|param| Source::new(program, param.ty)));
    let accessed = Vec::from_iter(program.insts.iter().filter_map(|inst| program.accessed(inst)));
    let (contents, slot) = (
        accessed.first().map(|&ty| Source::new(program, ty)),
        accessed.iter().map(|ty| ty.bytes()).fold(16, usize::max),
    );
    let len = slot * (1 + params.iter().filter(|param| param.ty.kind == Kind::Pointer).count());

    let mut crossed = Vec::from_iter(
        (0..params.len()).filter(|&at| params[at].op == Op::Param && !params[at].ty.is_mask()),
    );
    random.shuffle(&mut crossed);
    crossed.truncate(if contents.is_some() { 0 } else { 2 });
    let lanes = crossed.iter().map(|&at| params[at].ty.count()).min().unwrap_or(1);
    let crossing =
        crossed.iter().map(|&at| sources[at].edges.len()).product::<usize>().div_ceil(lanes);
    let count = match contents {
        Some(_) => MEMORY_RUNS,
        None if params.is_empty() => 1,
        None => crossing + RANDOM_RUNS.max(crossing / 4),
    };
    let run = |number: usize| {
        let argument = |(at, source): (usize, &Source)| {
            let position = crossed.iter().position(|&own| own == at).filter(|_| number < crossing);
            let lane = |lane: usize| match (&params[at].op, position) {
                (Op::Length(of), _) => {
                    random.u128(1..=3 * of.count() as u128).min(of.count() as u128)
                }
                (_, Some(position)) => {
                    let step = if position == 0 { 1 } else { sources[crossed[0]].edges.len() };
                    source.edges[(number * lanes + lane) / step % source.edges.len()]
                }
                _ => source.any(random),
            };
            (0..source.ty.count()).map(lane).collect()
        };
        let mut arguments: Vec<Vec<u128>> = sources.iter().enumerate().map(argument).collect();
        let mut before = Vec::new();
        while let Some(source) = contents.as_ref().filter(|_| before.len() < len) {
            // A comparison with memory, such as that of `cmpxchg`, should sometimes find its argument there.
            let same =
                arguments.iter().zip(&sources).find(|own| own.1.ty == source.ty && number % 5 == 4);
            before.extend(bytes_of(
                same.map_or_else(|| source.any(random), |own| own.0[0]),
                source.ty.lane_bytes(),
                is_big_endian,
            ));
        }
        let bytes = before.iter().copied().map(Some).collect();
        let mut after = Memory {
            bytes,
            slot,
            is_at_end: number.is_multiple_of(2),
            misaligns: number % 4 >= 2,
            is_big_endian,
            pointers: Vec::new(),
        };
        let result = evaluate(program, &arguments, &mut after)?;
        for &(pointer, distance) in &after.pointers {
            arguments[program.insts[..pointer].iter().filter(|inst| inst.is_param()).count()] =
                vec![distance.into()];
        }
        let stores = program.insts.iter().any(|inst| inst.writes())
            && after.bytes.iter().any(Option::is_some)
            && after.bytes.iter().zip(&before).any(|own| own.0.is_some_and(|new| new != *own.1));
        (stores || result.iter().any(|&lane| lane != Lane::Poison)).then_some(Run {
            arguments,
            before,
            result,
            after,
        })
    };
    (0..count).filter_map(run).collect()
}
