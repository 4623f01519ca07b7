//! Explanations, counts of rules and the comparison of the engines.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use matchjit::{
    Inc, Walk,
    builtin::mir::{self, Module},
    gisel,
    record::Function,
};
use matchjit_corpus::table_gen;

use crate::{
    records::{Ins, Op::*, PARAM, Selector, Ty, builder, constant, op},
    selectors::module,
};

fn toy(constant: i64) -> (Inc, Module) {
    let inc = Inc::parse(&table_gen("api/guide/toy.td", &["-gen-global-isel"])).unwrap();
    let body = format!(
        "%1:bank(s64) = COPY $r0\n    %2:bank(s64) = G_CONSTANT i64 {constant}\n    %9:bank(s64) = G_ADD %1, %2"
    );
    let module = module(&inc, &body);
    (inc, module)
}

fn bound<'a>(inc: &'a Inc, module: &mut Module) -> gisel::Builder<'a, mir::Function> {
    gisel::Selector::builder(inc).symbols(|symbol| module.names.bind(symbol))
}

/// The last value is live.
fn compare(selector: &Selector, insts: &[Ins], uses: &[u8]) -> Result<(), String> {
    let (live, hot) = ([insts.len() as u32 - 1], Vec::new());
    let function = Function::new(insts).uses(uses).live(&live).context(&hot);
    let by_hand =
        |function: &Function<Ins, _>, index: u32, _: &mut matchjit::record::Emitter<_>| {
            matches!(function.insts[index as usize].op, Param)
        };
    selector.compare_engines([function], by_hand).map_err(|difference| difference.to_string())
}

#[test]
fn explain_names_the_check_that_fails() {
    let (insts, hot) = ([PARAM, constant(1000), op(Add, 0, 1), op(Call, 2, 0)], Vec::new());
    let (selector, function) =
        (builder().build().unwrap(), Function::new(&insts).uses(&[1u8; 4]).context(&hot));
    let [sum, call] = [2, 3].map(|index| selector.explain(&function, index).unwrap());
    assert_eq!(
        selector.explain(&function, 4),
        Err(matchjit::record::SelectError::NoInstruction(4))
    );

    let (inc, mut module) = toy(1000);
    let selector = bound(&inc, &mut module).build().unwrap();
    let (before, body) = (module.to_string(), &mut module.functions[0].body);
    let through_traits = selector.explain(body, body.bottom_up()[1]).unwrap();
    assert_eq!(module.to_string(), before);
    insta::assert_snapshot!([sum, call, through_traits].join("\n"));
}

#[test]
fn rules_are_counted() {
    let fired = |counts: Vec<matchjit::RuleCount>| {
        let fired = counts.into_iter().filter(|rule| rule.count > 0);
        Vec::from_iter(fired.map(|rule| {
            format!(
                "{} {}",
                rule.count,
                rule.pattern.split(['(', ':']).find(|word| word.starts_with("ADD")).unwrap()
            )
        }))
    };
    let (insts, hot) =
        ([PARAM, constant(2), op(Add, 0, 1), op(Add, 2, 1), op(Add, 3, 3)], Vec::new());
    let selector = builder().count_rules().build().unwrap();
    let function = Function::new(&insts).uses(&[2u8; 5]).live(&[4]).context(&hot);
    selector.select_or(&function, &mut Vec::new(), |index, _| index == 0).unwrap();
    assert_eq!(fired(selector.rule_counts()), ["2 ADDI", "1 ADD"]);

    let (inc, mut module) = toy(7);
    let selector = bound(&inc, &mut module).count_rules().build().unwrap();
    selector.select_all(&mut module.functions[0].body).unwrap();
    assert_eq!(fired(selector.rule_counts()), ["1 ADDI"]);
}

#[test]
fn comparing_finds_records_that_contradict_their_description() {
    let selector = builder().build().unwrap();
    let refuses = |insts: &[Ins], cause: &str| {
        let message = compare(&selector, insts, &[1; 3][..insts.len()]).unwrap_err();
        assert!(message.starts_with(&format!("function 0, instruction {cause}")), "{message}");
    };
    let narrow = |inst| Ins { ty: Ty::I32, ..inst };
    assert_eq!(compare(&selector, &[PARAM, constant(5), op(Sub, 0, 1)], &[1; 3]), Ok(()));
    refuses(
        &[PARAM, narrow(PARAM), op(Add, 0, 1)],
        "2: instruction 2, or one that is folded into it, reads a value whose type is not its own",
    );
    refuses(
        &[narrow(constant(0xffff_ffff))],
        "0: instruction 0, or one that is folded into it, is a constant that is not sign-extended",
    );
    refuses(
        &[PARAM, op(Load, 0, 0), op(Add, 1, 1)],
        "1: its use count is 1, but 2 operands read it",
    );
    refuses(&[PARAM, PARAM, op(Mul, 0, 1)].map(narrow), "2: the interpreter fails: no rule");
}

#[test]
fn comparing_names_the_rule_whose_output_differs() {
    let calls = AtomicI64::new(0);
    let selector =
        builder().imm_transform("negate", move |_| calls.fetch_add(1, Relaxed)).build().unwrap();
    let insts = [PARAM, constant(5), op(Sub, 0, 1), op(Mul, 2, 2)];
    let message = compare(&selector, &insts, &[2; 4]).unwrap_err();
    assert!(message.starts_with("function 0, instruction 2: compiled code writes"), "{message}");
    assert!(message.contains(", by rule @") && message.contains("negate"), "{message}");
}

#[test]
fn comparing_finds_a_wrong_layout() {
    let (inc, mut module) = toy(7);
    let mut compare = |layout| {
        // SAFETY: the wrong layout only reads one field of an instruction in place of another.
        let selector = unsafe { bound(&inc, &mut module).layout(layout) }.build().unwrap();
        let text = |body: &mir::Function| {
            let mut module = module.clone();
            module.functions[0].body = body.clone();
            module.to_string()
        };
        selector.compare_engines([module.functions[0].body.clone()], |_, _| false, text)
    };
    assert_eq!(compare(mir::Function::LAYOUT), Ok(()));
    let wrong = gisel::Layout { opcode: mir::Function::LAYOUT.flags, ..mir::Function::LAYOUT };
    let message = compare(wrong).unwrap_err().to_string();
    assert!(
        message.starts_with("function 0, instruction 1: compiled code chooses rule @"),
        "{message}"
    );
    assert!(message.contains("but the interpreter chooses rule @74"), "{message}");
}

#[test]
fn comparing_reports_what_neither_engine_selects() {
    let (inc, mut module) = toy(1000);
    let selector = bound(&inc, &mut module).build().unwrap();
    let compare = |by_hand| {
        selector.compare_engines([module.functions[0].body.clone()], |_, _| by_hand, |_| ())
    };
    assert_eq!(compare(true), Ok(()));
    let message = compare(false).unwrap_err().to_string();
    assert!(message.starts_with("function 0, instruction 2: nothing selects it"), "{message}");
}
