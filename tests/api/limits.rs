//! Large tables and awkward patterns stay within bounds of stack and work.

use std::{
    sync::{
        Barrier,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use matchjit::{
    Inc, Walk,
    builtin::mir,
    gisel,
    record::{Function, Generic, Llt, Operand, field},
};

use crate::{allocations, plain_ir::*, selectors};

const P: Inst = Inst { op: Param, ty: Ty::I64, args: [0; 3], imm: 0 };

fn i(op: Op, arguments: &[u32]) -> Inst {
    Inst::new(op, Ty::I64, arguments)
}

fn typed(builder: Builder<'_>) -> Builder<'_> {
    builder
        .types(field!(Inst.ty), &[(Ty::I64, Llt::scalar(64), &["GPR"])])
        .registers(|_| Some(u32::MAX))
}

/// One rule for each of `count` pairs of constants.
fn large(count: u32) -> Inc {
    bare(&format!(
        "include \"toy-base.td\"
         def MANY : Inst<(outs GPR:$out), (ins GPR:$a, GPR:$b, i64imm:$rule)>;
         foreach k = 1...{count} in
           def : Pat<(sub (sub GPR:$a, k), (sub GPR:$b, !add(k, 1))), (MANY (ADD $a, $b), $b, k)>;"
    ))
}

/// A function for the rule with this number.
fn instance(rule: i64) -> [Inst; 7] {
    let constant = |value| i(Const, &[]).with(value);
    [
        P,
        constant(rule),
        i(Sub, &[0, 1]),
        constant(rule + 1),
        i(Sub, &[0, 3]),
        i(Sub, &[2, 4]),
        i(Return, &[5]),
    ]
}

#[test]
fn five_thousand_rules_run_on_a_small_stack() {
    let table = large(5000);
    let selector = typed(straight(&table)).build().unwrap();
    let bytes = selector.serialize().unwrap();
    // SAFETY: the bytes were made just above.
    let precompiled = unsafe { typed(straight(&table)).precompiled(&bytes) }.build().unwrap();
    let both = Both([selector, precompiled]);
    let select = || {
        for rule in (1..=5000).step_by(7) {
            assert_eq!(
                both.code(&instance(rule)),
                format!("ADD [7, 0, 0]; MANY [5, 7, 0, {rule}]; RET [5]")
            );
        }
    };
    thread::scope(|scope| {
        thread::Builder::new().stack_size(96 << 10).spawn_scoped(scope, select).map(drop)
    })
    .unwrap();
}

/// How many bytes some threads allocate that all do `work` at once.
fn allocated_by(threads: usize, work: impl Fn() + Sync) -> usize {
    let (start, total) = (Barrier::new(threads), AtomicUsize::new(0));
    let each = || {
        start.wait();
        total.fetch_add(allocations::during(&work), Relaxed);
    };
    thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(each)));
    total.into_inner()
}

#[test]
fn threads_that_share_a_selector_share_one_compilation() {
    let table = large(200);
    let records = |threads| {
        let (selector, insts) = (typed(straight(&table)).build().unwrap(), instance(9));
        let select =
            || selector.select_or(&Function::new(&insts), &mut Vec::new(), |_, _| true).map(drop);
        allocated_by(threads, || select().unwrap())
    };
    let traits = |threads| {
        let mut module =
            selectors::module(&table, "%1:gprb(s64) = COPY $r0\n    %9:gprb(s64) = G_SUB %1, %1");
        let builder = gisel::Selector::<mir::Function>::builder(&table);
        let selector = builder.symbols(|symbol| module.names.bind(symbol)).build().unwrap();
        let body = &module.functions[0].body;
        allocated_by(threads, || {
            _ = selector.select(&mut body.clone(), body.bottom_up()[1]).unwrap()
        })
    };
    for (one, ten) in [(records(1), records(10)), (traits(1), traits(10))] {
        assert!(
            one > 1 << 20 && ten < one * 3 / 2,
            "{one} bytes for one thread, and {ten} for ten"
        );
    }
}

#[test]
fn many_operands_that_may_be_zero_make_no_large_code() {
    let size = |count: u8| {
        let names = Vec::from_iter((0..count).map(|number| format!("GPRz:$x{number}"))).join(", ");
        let table = bare(&format!(
            "include \"toy-base.td\"
             def int_many : Intrinsic<[llvm_i64_ty], !listsplat(llvm_i64_ty, {count}), [IntrNoMem]>;
             def MANY : Value<(ins {names}), (int_many {names})>;"
        ));
        let arguments = (0..count).map(|number| Operand::Argument(number % 3));
        let operands = [Operand::Result, Operand::Intrinsic("many")].into_iter().chain(arguments);
        let many = Generic::new("G_INTRINSIC").operands(operands);
        let both = Both::new(|| with(typed(straight(&table)), Other, many.clone()));
        let insts =
            [P, i(Const, &[]), i(Const, &[]).with(1), i(Other, &[0, 1, 2]), i(Return, &[3])];
        let operands = [0, u32::MAX, 2].into_iter().cycle().take(count.into());
        assert_eq!(
            both.code(&insts),
            format!(
                "MOV [2, 1]; MANY {:?}; RET [3]",
                Vec::from_iter([3].into_iter().chain(operands))
            )
        );
        both.0[0].serialize().unwrap().len()
    };
    assert!(size(40) < size(10) * 4);
}

#[test]
fn a_pattern_with_too_many_cases_is_refused_by_name() {
    let chain = (0..30).fold("GPR:$a".to_owned(), |inner, _| format!("(sub {inner}, GPR:$a)"));
    let table = bare(&format!("include \"toy-base.td\"\ndef DEEP : Value<(ins GPR:$a), {chain}>;"));
    // With two opcodes for a subtraction, the pattern has a billion cases.
    let message =
        refusal(with(typed(straight(&table)), Other, Generic::new("G_SUB").arguments([1, 0])));
    assert!(message.contains("=> (DEEP GPR:$a)` can match in too many ways"), "{message}");
}
