//! Immediate predicates and transforms that are evaluated from their C++, with no binding.

use matchjit::{
    BuildError, Engine, Inc,
    dag::{self, Ir, ValueType},
    gisel,
};
use matchjit_check::graph::{Graph, Machine, Payload};
use matchjit_check::{Harness, Model, Report, Verdict};
use matchjit_corpus::table_gen;
use matchjit_mir::Function;
use matchjit_tables::{dag::Dag, gisel::Gisel};

use crate::selectors::selected;

fn table(format: &str) -> Inc {
    Inc::parse(&table_gen("tests/tables/immediates.td", &[format])).unwrap()
}

fn number(inc: &Inc, scope: &str, name: &str) -> u32 {
    let mut symbols = inc.symbols().iter();
    100 + symbols.position(|symbol| symbol.scope == scope && symbol.name == name).unwrap() as u32
}

/// The opcode that a GlobalISel table gives to the sum of a register and `value`.
fn sum(
    inc: &Inc,
    value: i64,
    bind: impl Fn(gisel::Builder<'_, Function>) -> gisel::Builder<'_, Function>,
) -> String {
    let constant = format!("%2:bank(s64) = G_CONSTANT i64 {value}");
    let body = format!("%1:bank(s64) = COPY $x1; {constant}; %9:bank(s64) = G_ADD %1, %2");
    let text = selected(inc, &body, bind);
    text.rsplit(" = ").next().unwrap().split(' ').next().unwrap().to_owned()
}

/// What a DAG table makes of `x op value`: the opcode, and the type and value of the immediate.
/// It is the same under both engines, with and without a layout.
fn applied(
    inc: &Inc,
    (op, ty, value): (&str, &str, i64),
    bind: impl Fn(dag::Builder<'_, Graph>) -> dag::Builder<'_, Graph>,
) -> Option<String> {
    let name = |number: u32| &inc.symbols()[number as usize - 100].name;
    let ty = ValueType(number(inc, "MVT", ty));
    let ways = [(Engine::Interp, false), (Engine::Jit, false), (Engine::Jit, true)];
    let [expected, others @ ..] = ways.map(|(engine, has_layout)| {
        let mut numbers = 100..;
        let builder = dag::Selector::builder(inc).symbols(|_| numbers.next()).engine(engine);
        let builder = if has_layout { crate::with_graph_layout(builder) } else { builder };
        let selector = bind(builder).build().unwrap();
        let link_types = [ValueType(1), ValueType(2)];
        let mut graph = Graph::new(Machine { pointer: ty, link_types, and: 0, or: 0 });
        let x = graph.add_leaf(Graph::LEAF, ty, Payload::Register(1));
        let constant = graph.add_leaf(number(inc, "ISD", "Constant"), ty, Payload::Integer(value));
        let root = graph.add(number(inc, "ISD", op), &[ty], &[x, constant]);
        selector.select(&mut graph, root).unwrap()?;
        let (opcode, made) = (graph[root].machine_opcode().unwrap(), graph[root].operands()[1]);
        let (ty, value) = (graph.value_type(made).unwrap(), graph.integer(made.node).unwrap());
        Some(format!("{} {} {value}", name(opcode), name(ty.0)))
    });
    assert!(others.iter().all(|other| *other == expected), "{expected:?}, {others:?}");
    expected
}

fn lucky(builder: dag::Builder<'_, Graph>) -> dag::Builder<'_, Graph> {
    builder.imm_predicate("lucky", |value| value == 777)
}

const SUMS: [(i64, &str); 9] = [
    (i64::MIN, "FAR"),
    (-4097, "FAR"),
    (-4096, "ADD"),
    (-129, "ADD"),
    (-128, "ADDI"),
    (127, "ADDI"),
    (128, "ADD"),
    (777, "LUCKY"),
    (i64::MAX, "ADD"),
];

#[test]
fn only_code_outside_the_subset_needs_a_binding() {
    let (gisel, dag) = (table("-gen-global-isel"), table("-gen-dag-isel"));
    let mut numbers = 100..;
    let errors = [
        gisel::Selector::<Function>::builder(&gisel).symbols(|_| numbers.next()).build().err(),
        dag::Selector::<Graph>::builder(&dag).symbols(|_| numbers.next()).build().err(),
    ];
    for error in errors {
        let Some(BuildError::Unbound(names)) = &error else { panic!("{error:?}") };
        assert!(matches!(&names[..], [only] if only.ends_with("predicate lucky")), "{names:?}");
    }
}

#[test]
fn predicates_hold_up_to_their_edges() {
    let (gisel, dag) = (table("-gen-global-isel"), table("-gen-dag-isel"));
    for (value, opcode) in SUMS {
        let found =
            sum(&gisel, value, |builder| builder.imm_predicate("lucky", |value| value == 777));
        assert_eq!(found, opcode, "{value}");
        let found = applied(&dag, ("ADD", "i64", value), lucky);
        assert_eq!(found.unwrap(), format!("{opcode} i64 {value}"));
    }
}

#[test]
fn transforms_and_unsigned_reads_keep_to_the_width_of_their_type() {
    let inc = table("-gen-dag-isel");
    for (input, expected) in [
        (("XOR", "i64", 5), Some("SUBI i64 -5")),
        (("XOR", "i64", i64::MIN), Some("SUBI i64 -9223372036854775808")),
        (("MUL", "i64", 0x1_ffff_fffe), Some("LOW i32 -2")),
        (("MUL", "i32", -7), Some("HIGH i32 7")),
        (("MUL", "i32", i32::MIN.into()), Some("HIGH i32 -2147483648")),
        (("MUL", "i32", i32::MAX.into()), None),
    ] {
        assert_eq!(applied(&inc, input, lucky).as_deref(), expected, "{input:?}");
    }
}

#[test]
fn a_binding_wins_over_the_code() {
    let (gisel, dag) = (table("-gen-global-isel"), table("-gen-dag-isel"));
    for (value, opcode) in [(5, "ADD"), (1000, "ADDI")] {
        let found =
            sum(&gisel, value, |builder| builder.imm_predicate("byte", |value| value == 1000));
        assert_eq!(found, opcode);
        let found = applied(&dag, ("ADD", "i64", value), |builder| {
            lucky(builder).imm_predicate("byte", |value| value == 1000)
        });
        assert_eq!(found.unwrap(), format!("{opcode} i64 {value}"));
    }
    let found = applied(&dag, ("XOR", "i64", 5), |builder| {
        lucky(builder).imm_transform("negated", |value| value + 1)
    });
    assert_eq!(found.unwrap(), "SUBI i64 6");
}

#[test]
fn skip_unbound_skips_only_what_cannot_be_evaluated() {
    let (gisel, dag) = (table("-gen-global-isel"), table("-gen-dag-isel"));
    assert_eq!(sum(&gisel, 5, |builder| builder.skip_unbound()), "ADDI");
    assert_eq!(
        applied(&dag, ("XOR", "i64", 5), |builder| builder.skip_unbound()).unwrap(),
        "SUBI i64 -5"
    );

    let mut numbers = 100..;
    let builder = dag::Selector::<Graph>::builder(&dag).symbols(|_| numbers.next());
    assert_eq!(builder.skip_unbound().build().unwrap().unbound().len(), 1);
}

#[test]
fn a_width_is_not_guessed_where_two_types_share_a_number() {
    let inc = table("-gen-dag-isel");
    let mut numbers = 100..;
    let builder = dag::Selector::<Graph>::builder(&inc)
        .symbols(|symbol| if symbol.scope == "MVT" { Some(7) } else { numbers.next() });
    let error = lucky(builder).build().err().unwrap().to_string();
    assert!(error.contains("top_bit") && !error.contains("byte"), "{error}");
}

#[test]
fn check_adds_inputs_for_the_code_and_keeps_its_verdicts() {
    fn compare<M: Model>(inc: &Inc) {
        let [opaque, evaluated] = [None, Some(inc)].map(|names| {
            let harness = Harness::<M>::new(inc.table().unwrap(), names).unwrap();
            let reports = (0..harness.root_count()).map(|root| harness.check(root, 0));
            reports.fold(Report::default(), Report::merge)
        });
        assert_eq!(evaluated.mismatches, 0, "{:?}", evaluated.failures);
        assert_eq!(evaluated.with(Verdict::Fired).count(), inc.rule_count());
        assert!(evaluated.verdicts == opaque.verdicts && evaluated.cases > opaque.cases);
    }
    compare::<Gisel>(&table("-gen-global-isel"));
    compare::<Dag>(&table("-gen-dag-isel"));
}
