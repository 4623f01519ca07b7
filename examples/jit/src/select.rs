//! Sets up a selector. A compiler needs only one of the two formats.

use std::error::Error;

use matchjit::{Engine, Inc, Symbol, SymbolKind, dag, dag::Ir as _, gisel, gisel::Ir as _};

use crate::{
    as_dag::I64,
    ir::{Formula, Handle, Id, Op},
};

#[derive(Clone, Copy, Debug)]
pub enum Format {
    GlobalIsel,
    SelectionDag,
}

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn number(symbol: &Symbol) -> Option<u32> {
    match symbol.kind {
        SymbolKind::Opcode => symbol.name.parse().ok().map(|op: Op| op as u32),
        SymbolKind::ValueType => (symbol.name == "i64").then_some(I64.0),
        _ => (symbol.name == "GPR").then_some(0),
    }
}

fn gisel_selector(engine: Engine, has_bmi: bool) -> Result<gisel::Selector<Formula>> {
    let table = Inc::parse(include_str!("../X64GenGlobalISel.inc"))?;
    let builder = gisel::Selector::builder(&table)
        .symbols(number)
        .features(has_bmi.then_some("bmi"))
        .imm_predicate("imm32", |value| i32::try_from(value).is_ok())
        .imm_predicate("power_of_two", |value| value > 0 && value.count_ones() == 1)
        .imm_transform("log2", |value| value.trailing_zeros().into())
        .complex_pattern("scaled", |formula: &mut Formula, inst, operand| {
            let (index, factor) = formula.scaled(formula.reg(inst, operand)?.0 as Id)?;
            Some([gisel::Part::reg(gisel::Reg(index as u32)), gisel::Part::imm(factor)])
        });
    Ok(builder.engine(engine).build()?)
}

fn dag_selector(engine: Engine, has_bmi: bool) -> Result<dag::Selector<Formula>> {
    let table = Inc::parse(include_str!("../X64GenDAGISel.inc"))?;
    let builder = dag::Selector::builder(&table)
        .symbols(number)
        .features(has_bmi.then_some("bmi"))
        .imm_predicate("imm32", |value| i32::try_from(value).is_ok())
        .imm_predicate("power_of_two", |value| value > 0 && value.count_ones() == 1)
        .imm_transform("log2", |value| value.trailing_zeros().into())
        .complex_pattern("scaled", |formula: &mut Formula, value, found| {
            let (index, factor) = formula.scaled(value.node.id())?;
            Some([
                dag::Node::from_id(index).result(0),
                formula.immediate(found.root(), I64, factor),
            ])
        });
    Ok(builder.engine(engine).build()?)
}

/// A function that selects a whole formula. The encoder refuses whatever stays generic.
pub type Select = Box<dyn Fn(&mut Formula) -> Result<()>>;

pub fn selector(format: Format, engine: Engine, has_bmi: bool) -> Result<Select> {
    Ok(match format {
        Format::GlobalIsel => {
            let selector = gisel_selector(engine, has_bmi)?;
            Box::new(move |formula| Ok(selector.select_all(formula).map(drop)?))
        }
        Format::SelectionDag => {
            let selector = dag_selector(engine, has_bmi)?;
            Box::new(move |formula| Ok(selector.select_all(formula).map(drop)?))
        }
    })
}
