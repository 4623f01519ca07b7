//! A little JIT compiler. It has its own IR, selects x86-64 instructions with matchjit, and runs what
//! it has made. All that is about matchjit is in `select.rs` and `x64.td`.

mod encode;
mod evaluate;
mod ir;
mod parse;
mod select;

use std::error::Error;

use matchjit::Engine;

use crate::select::Selector;

/// How many 64-bit words of memory the programs get.
const WORDS: i64 = 8;

/// In [postfix notation](parse). The variable `a` is the address of `b` words.
const PROGRAMS: [(&str, &str); 5] = [
    ("arithmetic", "b -1 ^ 0 b - & b 4096 * ^ 255 & 81985529216486895 *"),
    ("sum", "0 =s 0 =i  1: s a i 8 * + load + =s  i 1 + =i  i b < ?1  s"),
    ("zero what is negative", "1: b -1 + =b  -1 a load < ?2  a 0 store  2: a 8 + =a  b ?1  b"),
    ("count a byte", "0 =n a 64 + =e >2  1: n a load8 255 == + =n  a 1 + =a  2: a e != ?1  n"),
    // The load must see the old value, so it is not folded into the addition after the store.
    ("load before a store", "a 8 + load  a 9 + 7 store8  b +"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let selector = select::selector(Engine::Jit, is_x86_feature_detected!("bmi1"))?;
    for (name, program) in PROGRAMS {
        println!("{name}: {program}\n    {}", compile_and_check(&selector, program)?);
    }
    Ok(())
}

/// Compiles a program, compares what it does with the evaluator, and lists its instructions.
fn compile_and_check(selector: &Selector, program: &str) -> Result<String, Box<dyn Error>> {
    let insts = parse::parse(program)?;
    let (selected, registers) = select::select(selector, &insts)?;
    let code = encode::encode(&selected, registers)?;

    let mut memory = Vec::from_iter((0..WORDS).flat_map(|word| (1000 - 300 * word).to_le_bytes()));
    let mut expected_memory = memory.clone();
    let expected = evaluate::evaluate(&insts, [0, WORDS], &mut expected_memory);
    // SAFETY: the programs address memory only from `a`, and the evaluator has just run this one
    // within a copy of it.
    let result = unsafe { code.call([memory.as_mut_ptr().expose_provenance() as i64, WORDS]) };
    if (result, memory) != (expected, expected_memory) {
        return Err(format!("`{program}` gives wrong results").into());
    }
    Ok(Vec::from_iter(selected.iter().map(|inst| format!("{:?}", inst.op))).join(" "))
}

#[test]
fn both_engines_make_the_same_good_code() {
    let expected = [
        "GET NOT GET NEG AND_RR GET SHL_RI XOR_RR AND_RI MOV_RI IMUL_RR RET",
        "MOV_RI SET MOV_RI SET LABEL GET GET GET LEA8 ADD_RM SET GET ADD_RI SET GET GET CMP_RR JCC \
         GET RET",
        "LABEL GET ADD_RI SET MOV_RI GET MOV_RM CMP_RR JCC GET MOV_RI MOV_MR LABEL GET ADD_RI SET \
         GET CMP_RI JCC GET RET",
        "MOV_RI SET GET ADD_RI SET JMP LABEL GET GET MOVZX_RM MOV_RI CMP_RR SETCC ADD_RR SET GET \
         ADD_RI SET LABEL GET GET CMP_RR JCC GET RET",
        "GET MOV_RM GET MOV_RI MOV8_MR GET ADD_RR RET",
    ];
    for engine in [Engine::Jit, Engine::Interp] {
        let selector = select::selector(engine, false).unwrap();
        let listings = PROGRAMS.map(|program| compile_and_check(&selector, program.1).unwrap());
        assert_eq!(listings, expected, "{engine:?}");
    }
}
