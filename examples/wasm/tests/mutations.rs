//! The tests of the rules catch mistakes that are planted in this machine's `.td` file, one at a time.

use std::{env, fs, path::Path};

use matchjit::{Engine, Inc};
use matchjit_wasm::compile::Compiler;

use crate::{
    command,
    differential::compare_random_modules,
    is_full,
    rules::{report, target},
};

const MACHINE: &str = if cfg!(target_arch = "aarch64") { "a64" } else { "x64" };
/// Names the table of a mutant, for the process that runs it. Wrong code may crash that.
const MUTANT: &str = "MATCHJIT_TEST_MUTANT";

/// Each kind of mistake, with the texts that it replaces in one place.
const REPLACED: [(&str, &[(&str, &str)]); 3] = [
    (
        "swapped operands",
        &[
            (" $a, $b)", " $b, $a)"),
            (" $b, $a)", " $a, $b)"),
            (" $x, $y)", " $y, $x)"),
            (" $yes, $no)", " $no, $yes)"),
            ("R:$n, R:$m))]", "R:$m, R:$n))]"),
        ],
    ),
    (
        "a range that is one too wide",
        &[
            ("Imm <= 3", "Imm <= 4"),
            ("Imm < ", "Imm <= "),
            ("Imm > -", "Imm >= -"),
            ("-65536", "-65537"),
            ("Imm32<i64>", "Imm32<i64, \"isInt<32>(Imm) || Imm == 2147483648\">"),
            ("isUInt<5>(Imm)", "isUInt<5>(Imm) || Imm == 32"),
            ("isUInt<12>(Imm)", "isUInt<12>(Imm) || Imm == 4096"),
            ("isUInt<16>(Imm)", "isUInt<16>(Imm) || Imm == 65536"),
            ("isUInt<32>(Imm)", "isUInt<32>(Imm) || Imm == 4294967296"),
        ],
    ),
    (
        "a wrong condition",
        &[
            ("(same_condition", "(swapped_condition"),
            ("(inverse_condition", "(same_condition"),
            ("ICMP_NE", "ICMP_UGE"),
            ("ICMP_UGT", "ICMP_UGE"),
            ("ICMP_UGE", "ICMP_UGT"),
            ("ICMP_UGT", "ICMP_SGT"),
        ],
    ),
];
/// These change places throughout, so that each still has a rule.
const EXTENSIONS: [[&str; 2]; 8] = [
    ["zextloadi8", "sextloadi8"],
    ["zextloadi16", "sextloadi16"],
    ["zextloadi32", "sextloadi32"],
    ["truncstorei8", "truncstorei16"],
    ["sdiv", "udiv"],
    ["srem", "urem"],
    ["zext G32", "sext G32"],
    ["srl", "sra"],
];

/// Mistakes of each kind in turn, each with the whole text that has it.
fn mutants(text: &str) -> Vec<(String, String)> {
    let replaced = |(kind, pairs): (&str, &[(&str, &str)])| {
        let places = pairs
            .iter()
            .flat_map(|&(old, new)| text.match_indices(old).map(move |(at, _)| (at, old, new)));
        let mutant = |(at, old, new): (usize, &str, &str)| {
            (
                format!("{kind}: `{new}` in line {}", text[..=at].lines().count()),
                [&text[..at], new, &text[at + old.len()..]].concat(),
            )
        };
        Vec::from_iter(places.map(mutant))
    };
    let exchanged = |[a, b]: [&str; 2]| {
        let new = Vec::from_iter(text.split(a).map(|part| part.replace(b, a))).join(b);
        (
            format!("a wrong extension: `{a}` for `{b}`"),
            new.replace("\"sdiv\", sdiv", "\"udiv\", sdiv"),
        )
    };
    let (mut kinds, mut random) = (Vec::from(REPLACED.map(replaced)), fastrand::Rng::with_seed(1));
    kinds.push(EXTENSIONS.map(exchanged).into());
    kinds.iter_mut().for_each(|all| random.shuffle(all));
    (0..30).flat_map(|round| kinds.iter().filter_map(move |all| all.get(round).cloned())).collect()
}

/// Runs a mutant's rule tests. If they pass, random modules must not find it wrong either.
fn run_mutant(file: &str) {
    let table = Inc::parse(&fs::read_to_string(file).unwrap()).unwrap();
    let selector = || target::builder(&table).engine(Engine::Interp).build().unwrap();
    let mut compiler = Compiler::with(selector());
    println!("testing");
    match report(&table, selector).failures.first() {
        Some(failure) => println!("caught {}", failure.rule),
        None => {
            println!("missed");
            compare_random_modules(&mut compiler, 100);
        }
    }
}

#[test]
fn planted_mistakes_are_caught() {
    if let Ok(file) = env::var(MUTANT) {
        return run_mutant(&file);
    }
    let (sources, directory) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), tempfile::tempdir().unwrap());
    let [td, inc] =
        ["td", "inc"].map(|extension| directory.path().join(MACHINE).with_extension(extension));
    let (count, mut caught) = (if is_full() { 30 } else { 4 }, 0);
    let text = fs::read_to_string(sources.join(format!("{MACHINE}/{MACHINE}.td"))).unwrap();
    // TableGen refuses some, whose types do not agree.
    let is_valid = |text: &str| {
        fs::write(&td, text).unwrap();
        matchjit_build::Target::new(&td).include(&sources).gisel(&inc).update().is_ok()
    };
    // If the right table failed in this way too, every mistake would seem caught.
    let all = [("no mistake".into(), text.clone())].into_iter().chain(mutants(&text));
    for (number, (what, _)) in all.filter(|mutant| is_valid(&mutant.1)).take(count + 1).enumerate()
    {
        let output = command(env::current_exe().unwrap())
            .args(["planted_mistakes", "--nocapture"])
            .env(MUTANT, &inc)
            .output()
            .unwrap();
        let (printed, errors) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        let verdict = printed
            .split_once("testing\n")
            .unwrap_or_else(|| panic!("{what}: {errors}"))
            .1
            .lines()
            .next();
        assert!(
            output.status.success() || verdict.is_none() && output.status.code().is_none(),
            "{what}: {verdict:?}: {errors}"
        );
        println!("{what}: {}", verdict.unwrap_or("caught by a crash"));
        assert!(number > 0 || verdict == Some("missed"));
        caught += usize::from(verdict != Some("missed"));
    }
    assert!(
        4 * caught >= 3 * count,
        "the others change no result, but {caught} of {count} are too few"
    );
}
