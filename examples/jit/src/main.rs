//! A little JIT compiler for integer formulas. It has its own IR and its own opcode numbers, selects
//! x86-64 instructions with matchjit from a table of either format, and runs what it has made.

mod as_dag;
mod as_mir;
mod encode;
mod ir;
mod select;

use std::error::Error;

use matchjit::Engine;

use crate::{ir::Formula, select::Format};

/// In postfix notation, over the arguments `x` and `y`.
const FORMULAS: [&str; 5] = [
    "x y 8 * + 1000 +",
    "x -1 ^ y & 0 y - *",
    "x 4096 * x y - ^ 255 &",
    "x 81985529216486895 * y -1 ^ +",
    "x x * y y * + x y * 2 * -",
];

fn main() -> Result<(), Box<dyn Error>> {
    for format in [Format::GlobalIsel, Format::SelectionDag] {
        for engine in [Engine::Jit, Engine::Interp] {
            println!("{format:?} table, {engine:?} engine");
            for (formula, listing) in FORMULAS.iter().zip(compile_and_check(format, engine)?) {
                println!("  {formula:32} {listing}");
            }
        }
    }
    Ok(())
}

/// Compiles each formula, compares its results with the evaluator's, and lists its instructions.
fn compile_and_check(format: Format, engine: Engine) -> Result<Vec<String>, Box<dyn Error>> {
    let selector = select::selector(format, engine, is_x86_feature_detected!("bmi1"))?;
    let compile = |text| {
        let mut formula = Formula::parse(text)?;
        let inputs = [[0, 0], [3, -7], [i64::MAX, 12345], [-1, i64::MIN]];
        let expected = inputs.map(|arguments| formula.evaluate(arguments));
        selector(&mut formula)?;
        let code = encode::encode(&formula)?;
        if inputs.map(|arguments| code.call(arguments)) != expected {
            return Err(format!("{text} gives wrong results").into());
        }
        Ok(formula.listing())
    };
    FORMULAS.into_iter().map(compile).collect()
}

#[test]
fn both_formats_and_both_engines_make_the_same_good_code() {
    let and_not = if is_x86_feature_detected!("bmi1") { "ANDN" } else { "NOT AND_RR" };
    let expected = [
        "LEA ADD_RI".to_owned(),
        format!("{and_not} NEG IMUL_RR"),
        "SHL_RI SUB_RR XOR_RR AND_RI".to_owned(),
        "MOV_RI IMUL_RR NOT ADD_RR".to_owned(),
        "IMUL_RR IMUL_RR ADD_RR IMUL_RR SHL_RI SUB_RR".to_owned(),
    ];
    for format in [Format::GlobalIsel, Format::SelectionDag] {
        for engine in [Engine::Jit, Engine::Interp] {
            assert_eq!(
                compile_and_check(format, engine).unwrap(),
                expected,
                "{format:?}, {engine:?}"
            );
        }
    }
}
