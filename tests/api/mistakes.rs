//! Each common mistake in a selector gets a message that names it.

use matchjit::{
    Inc,
    dag::{self, ValueType},
    gisel::{self, Part},
};
use matchjit_check::graph::{Graph, Machine, Payload};
use matchjit_corpus::table_gen;
use matchjit_mir::Function;

use crate::{
    plain_ir::generated,
    records,
    selectors::{ENGINES, module},
    wide,
};

fn numbered(inc: &Inc) -> gisel::Builder<'_, Function> {
    let mut numbers = 0..;
    gisel::Selector::builder(inc).symbols(|_| numbers.next()).skip_unbound()
}

fn refusal(builder: gisel::Builder<'_, Function>) -> String {
    builder.build().err().unwrap().to_string()
}

#[test]
fn a_binding_that_names_nothing() {
    let inc = wide(&["-gen-global-isel"]);
    assert!(numbered(&inc).imm_predicate("tiny", |_| true).build().is_ok());
    assert_eq!(
        refusal(numbered(&inc).imm_predicate("tinny", |_| true)),
        "the binding of tinny names nothing: the table's hooks are tiny, odd, half, lonely_mul, \
         ordered_sub, matchScale, twice"
    );
    assert_eq!(
        records::builder().imm_predicate("negate", |_| true).build().err().unwrap().to_string(),
        "the binding of negate names nothing: it is the table's renderer or transform, which \
         another method binds"
    );
}

#[test]
fn a_complex_pattern_with_the_wrong_number_of_parts() {
    let inc = wide(&["-gen-global-isel"]);
    assert_eq!(
        refusal(numbered(&inc).complex_pattern("matchScale", |_, _, _| Some([Part::imm(0)]))),
        "the complex pattern matchScale has 2 results, but its function gives 1"
    );
    let three = records::builder().complex_pattern("offset", |_, _, base| Some((base, 0i64, 0i64)));
    assert_eq!(
        three.build().err().unwrap().to_string(),
        "the complex pattern offset has 2 results, but its function gives 3"
    );
}

#[test]
fn two_opcodes_with_one_number() {
    let inc = wide(&["-gen-global-isel"]);
    let sharing = |names: [&str; 2]| {
        numbered(&inc).symbols(|symbol| names.contains(&&*symbol.name).then_some(900))
    };
    let message = refusal(sharing(["MOVE", "PAIR"]));
    assert_eq!(message, "PAIR and MOVE both have the number 900");
    let message = sharing(["G_ADD", "G_SUB"]).build().err().unwrap().to_string();
    assert_eq!(message, "G_ADD and G_SUB both have the number 900");
}

#[test]
fn two_conditions_or_types_with_one_number() {
    let message = refusal(
        numbered(&records::GISEL).symbols(|symbol| symbol.name.starts_with("ICMP_").then_some(900)),
    );
    assert!(
        message.contains("ICMP_EQ") && message.ends_with("both have the number 900"),
        "{message}"
    );
    let message = refusal(numbered(&records::GISEL).types(|_| gisel::Type(7)));
    assert_eq!(message, "s32 and s64 both have the number 7");
}

#[test]
fn one_binding_for_hooks_that_only_look_alike() {
    let source = "include \"toy-base.td\"
        foreach name = [\"tiny\", \"wide\"] in def name : ImmLeaf<i64, [{ return true; }]>;
        def lo : SDNodeXForm<imm, [{ return part(N, 0); }]>;
        def hi : SDNodeXForm<imm, [{ return part(N, 16); }]>;
        def : Pat<(sub GPR:$a, tiny:$b), (ADD $a, (MOV (lo imm:$b)))>;
        def : Pat<(mul GPR:$a, wide:$b), (ADD $a, (MOV (hi imm:$b)))>;";
    let inc = Inc::parse(&generated(source, &["-gen-dag-isel"])).unwrap();
    let builder = || {
        let mut numbers = 100..;
        let builder = dag::Selector::<Graph>::builder(&inc).symbols(move |_| numbers.next());
        builder
            .imm_transform("lo", |k| k)
            .imm_transform("hi", |k| k)
            .imm_predicate("wide", |_| true)
    };
    let message = |builder: dag::Builder<'_, Graph>| builder.build().err().unwrap().to_string();
    assert_eq!(message(builder()), "the table needs names that are not bound: predicate tiny");
    assert!(builder().imm_predicate("tiny", |_| true).build().is_ok());
    assert!(
        message(builder().imm_transform("part", |k| k))
            .ends_with("all call part; bind each by its own name")
    );
}

#[test]
fn a_renderer_that_gives_no_value() {
    let inc = wide(&["-gen-global-isel"]);
    for engine in ENGINES {
        let mut module =
            module(&inc, "%9:bank(s32) = G_INTRINSIC intrinsic(@llvm.wide.scale), %0, 3");
        let builder = gisel::Selector::builder(&inc).symbols(|symbol| module.names.bind(symbol));
        let builder = builder.imm_predicate("tiny", |_| true).renderer("twice", |_, _, _| None);
        let selector = builder.skip_unbound().engine(engine).build().unwrap();
        let message = selector.select_all(&mut module.functions[0].body).unwrap_err().to_string();
        assert!(message.contains("a renderer gave no operand: twice, in rule @"), "{message}");
        assert!(message.contains("=>  (SCALED"), "{message}");
    }
}

#[test]
fn a_transform_that_gives_no_value() {
    let inc = Inc::parse(&table_gen("tests/tables/immediates.td", &["-gen-dag-isel"])).unwrap();
    let number = |name: &str| {
        100 + inc.symbols().iter().position(|symbol| symbol.name == name).unwrap() as u32
    };
    for engine in ENGINES {
        let mut numbers = 100..;
        let builder = dag::Selector::<Graph>::builder(&inc).symbols(|_| numbers.next());
        let selector = builder
            .transform("negated", |_, _| None)
            .skip_unbound()
            .engine(engine)
            .build()
            .unwrap();
        let (ty, link_types) = (ValueType(number("i64")), [ValueType(1), ValueType(2)]);
        let mut graph = Graph::new(Machine { pointer: ty, link_types, and: 0, or: 0 });
        let five = graph.add_leaf(number("Constant"), ty, Payload::Integer(5));
        let root = graph.add(number("XOR"), &[ty], &[five, five]);
        let message = selector.select(&mut graph, root).unwrap_err().to_string();
        assert!(message.contains("a transform gave no value: negated, in rule @"), "{message}");
        assert!(message.contains("=>  (SUBI"), "{message}");
    }
}
