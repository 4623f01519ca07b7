//! Compares expressions with what Clang makes of the same text.

use std::{collections::BTreeSet, fmt::Write as _, fs, process::Command};

use matchjit_tables::{
    Hook, HookKind,
    expr::{BinaryOp, Expr, Term},
};

use crate::target::{Target, include_flag, run, scratch};

const WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];

/// Checks every expression of `targets`, and gives how many results it compared.
pub fn compare(test: &str, targets: &[&Target], warnings: &[&str]) -> usize {
    let mut cases = Vec::new();
    let mut source = include_str!("oracle.cpp").to_owned();
    for target in targets {
        for (hook, names) in target.inc.hooks() {
            let Some(expr) = target.inc.expression(hook) else { continue };
            check_shape(expr);
            let code = case(&target.text, hook, &names[0]);
            let result = if hook.kind == HookKind::Renderer { "int64_t" } else { "bool" };
            writeln!(source, "CASE({}, {result}) {{{{{code}\n}}}}", cases.len()).unwrap();
            cases.push((expr, code));
        }
    }
    let inputs = inputs(cases.iter().map(|case| case.0));
    let [cpp, program, input] = ["cpp", "exe", "txt"].map(|end| scratch(&format!("{test}.{end}")));
    fs::write(&cpp, source).unwrap();
    let lines = inputs.iter().map(|(width, value)| format!("{width} {value}\n"));
    fs::write(&input, String::from_iter(lines)).unwrap();
    // With `-fwrapv`, what is left undefined is these and `INT_MIN / -1`, which traps or wraps.
    let traps = ["-fsanitize=shift-exponent,return", "-fsanitize-trap=all"];
    let mut clang = Command::new("clang++-22");
    clang.args(["-std=c++17", "-fwrapv", "-Wall", "-Werror", &include_flag()]);
    run(clang.args(traps).args(warnings).arg(cpp).arg("-o").arg(&program));
    let output = run(Command::new(program).stdin(fs::File::open(input).unwrap()));

    assert_eq!(output.lines().count(), cases.len());
    let mut compared = 0;
    for ((expr, code), line) in cases.iter().zip(output.lines()) {
        let results = Vec::from_iter(line.split_whitespace());
        assert_eq!(results.len(), inputs.len());
        assert!(results.iter().any(|&result| result != "?"), "never defined: {code}");
        for (&(width, value), result) in inputs.iter().zip(results).filter(|pair| pair.1 != "?") {
            let expected: i64 = result.parse().unwrap();
            assert_eq!(expr.evaluate(value, width), expected, "i{width} {value}: {code}\n{expr:?}");
            compared += 1;
        }
    }
    compared
}

/// The statements of a hook's case. It is found by other means than the reader's, so that a case
/// which is given to the wrong hook shows up.
fn case<'a>(text: &'a str, hook: Hook, name: &str) -> &'a str {
    let (function, label) = match hook.kind {
        HookKind::ImmPredicate => ("::testImmPredicate_I64(", format!("_Predicate_{name}: {{")),
        HookKind::Predicate => ("COLON CheckNodePredicate(", format!("\n  case {}: {{", hook.id)),
        _ => ("COLON RunSDNodeXForm(", format!("\n  case {}: {{", hook.id)),
    };
    let rest = text.rsplit_once(function).unwrap().1.split_once(&label).unwrap().1;
    let ends = ["\n  }\n  case ", "\n  }\n  }\n  llvm_unreachable(", "\n  }\n  }\n}"];
    let is_end = |&end: &usize| ends.iter().any(|after| rest[end..].starts_with(after));
    let end = rest.match_indices("\n  }\n").map(|found| found.0).find(is_end).unwrap();
    &rest[..end]
}

/// Checks what `Expr` promises to engines.
fn check_shape(expr: &Expr) {
    let terms = expr.terms();
    let mut unused = BTreeSet::from_iter(0..terms.len() - 1);
    for (position, &term) in terms.iter().enumerate() {
        let operands = match term {
            Term::Value | Term::Width | Term::Const(_) => continue,
            Term::Unary(_, operand) => vec![operand],
            Term::Binary(_, left, right) => vec![left, right],
            Term::Select { condition, then, otherwise } => vec![condition, then, otherwise],
        };
        assert!(operands.iter().all(|&operand| operand < position), "{expr:?}");
        assert!(operands.iter().any(|&at| !matches!(terms[at], Term::Const(_))), "{expr:?}");
        if let Term::Binary(BinaryOp::Divide | BinaryOp::DivideSigned, _, right) = term {
            assert!(matches!(terms[right], Term::Const(n) if n != 0 && n != u64::MAX), "{expr:?}");
        }
        unused.retain(|term| !operands.contains(term));
    }
    assert!(unused.is_empty(), "{expr:?}");
}

/// Small numbers, runs of ones, and the neighbours of each power of two and of each constant.
fn inputs<'a>(expressions: impl Iterator<Item = &'a Expr>) -> BTreeSet<(u32, i64)> {
    let constants = expressions.flat_map(Expr::terms).filter_map(|term| match term {
        Term::Const(word) => Some(*word as i64),
        _ => None,
    });
    let edges = (0..64).flat_map(|bit| [1_i64 << bit, 0xff << bit]).chain(constants);
    let near = edges.flat_map(|edge| [edge.wrapping_sub(1), edge, edge.wrapping_add(1)]);
    let scattered = (1..50_i64).map(|n| n.wrapping_mul(0x1e37_79b9_7f4a_7c15));
    let values = near.chain(0..130).chain(scattered).flat_map(|n| [n, n.wrapping_neg()]);
    values.flat_map(|n| WIDTHS.map(|width| (width, n << (64 - width) >> (64 - width)))).collect()
}
