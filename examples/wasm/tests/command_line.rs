//! What the program prints, and its status.

use crate::command;

fn run(text: &str, words: &str) -> (Option<i32>, String) {
    let file = tempfile::Builder::new().suffix(".wat").tempfile().unwrap();
    std::fs::write(&file, text).unwrap();
    let output = command(env!("CARGO_BIN_EXE_matchjit-wasm"))
        .arg(file.path())
        .arg("--invoke")
        .args(words.split(' '))
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_example_of_the_manual() {
    let text = include_str!("../gcd.wat");
    assert_eq!(run(text, "gcd 84 36"), (Some(0), "12\n".into()));
    assert_eq!(run(&format!("\u{feff}{}", text.replace('\n', "\r\n")), "gcd 84 36").1, "12\n");
}

#[test]
fn many_arguments_and_results_of_each_type() {
    let types = "i32 i64 f32 f64 ".repeat(4);
    let gets = String::from_iter((0..16).map(|local| format!("local.get {local} ")));
    let text = format!(
        "(func $f (param {types}) (result {types}) {gets}) (func (export \"f\") (param {types}) (result {types}) {gets} call $f)"
    );
    let words = "-1 -2 0.5 -1.5 2147483647 -9223372036854775808 inf -0 1 2 3 4 5 6 7 8";
    assert_eq!(run(&text, &format!("f {words}")), (Some(0), words.replace(' ', "\n") + "\n"));
}

#[test]
fn each_trap_has_its_message() {
    let traps = [
        ("(i32.load (i32.const 65533))", "out of bounds memory"),
        (
            "(i32.load offset=4294967295 (i32.sub (local.get 0) (i32.const 1)))",
            "out of bounds memory",
        ),
        ("(drop (i32.load8_u (i32.const -8))) (i32.const 0)", "out of bounds memory"),
        (
            "(memory.fill (i32.const 65535) (i32.const 0) (i32.const 2)) (i32.const 0)",
            "out of bounds memory",
        ),
        (
            "(memory.copy (i32.const 0) (i32.const 1) (i32.const 65536)) (i32.const 0)",
            "out of bounds memory",
        ),
        ("(i32.rem_u (i32.const 1) (local.get 0))", "divide by zero"),
        ("(i32.div_s (i32.const 0x80000000) (i32.const -1))", "integer overflow"),
        ("(i32.trunc_f64_s (f64.const 2147483648))", "integer overflow"),
        ("(i32.trunc_f32_u (f32.const nan))", "invalid conversion"),
        ("unreachable", "unreachable"),
        ("(call_indirect (result i32) (i32.const 0))", "type mismatch"),
        ("(call_indirect (result i32) (i32.const 1))", "uninitialized element"),
        ("(call_indirect (result i32) (i32.const 2))", "undefined element"),
        ("(call $f (local.get 0))", "stack exhausted"),
    ];
    for (body, message) in traps {
        let text = format!(
            "(memory 1) (table 2 funcref) (elem (i32.const 0) $f) (func $f (export \"f\") (param i32) (result i32) {body})"
        );
        let (status, printed) = run(&text, "f 0");
        assert!(
            status == Some(1) && printed.starts_with("trap: ") && printed.contains(message),
            "{body}: {printed}"
        );
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let refused = [
        ("(import \"env\" \"log\" (func))", "f", "imports \"log\" from \"env\""),
        ("(func (param v128))", "f", "SIMD"),
        ("(func (drop (v128.const i64x2 0 0)))", "f", "V128Const"),
        ("(func return_call 0)", "f", "ReturnCall"),
        ("(memory 1) (memory 1)", "f", "several memories"),
        ("(func (result i32))", "f", "type mismatch"),
        ("(func", "f", ".wat:1:6"),
        ("(func (export \"g\"))", "f", "exports no function \"f\""),
        ("(func (export \"f\") (param i32))", "f", "takes 1 arguments"),
        ("(func (export \"f\") (param i32))", "f 4294967296", "is no i32"),
    ];
    for (text, words, message) in refused {
        let (status, printed) = run(text, words);
        assert!(
            status == Some(2) && printed.contains(message) && printed.contains(".wat"),
            "{text}: {printed}"
        );
    }
}

#[test]
fn a_branch_reaches_across_a_function_of_megabytes() {
    let body = "(i64.store (local.get 0) (i64.const 0x123456789abcdef))".repeat(60_000);
    let text = format!(
        "(memory 1) (func (export \"f\") (param i32) (result i64) (if (local.get 0) (then {body})) (i64.load8_u (local.get 0)))"
    );
    assert_eq!([run(&text, "f 0").1, run(&text, "f 8").1], ["0\n", "239\n"]);
}
