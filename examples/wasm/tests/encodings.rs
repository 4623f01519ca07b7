//! The generated encoder gives each AArch64 instruction the bits that `llvm-mc` gives its text.

use std::{fs, process::Command};

use matchjit::machine::{EncodeError, Instruction, Operand};
use matchjit_corpus::{latest, output_of, repository};
use matchjit_wasm::a64::{
    Distance,
    target::{Condition, Condition::*, MachineInst, Opcode, Reg, Register},
};
use serde_json::Value;

const CONDITIONS: [(Condition, &str); 16] = [
    (Eq, "eq"),
    (Ne, "ne"),
    (Uge, "hs"),
    (Ult, "lo"),
    (Ugt, "hi"),
    (Ule, "ls"),
    (Sge, "ge"),
    (Slt, "lt"),
    (Sgt, "gt"),
    (Sle, "le"),
    (OrderedEq, "eq"),
    (UnorderedNe, "ne"),
    (OrderedLt, "mi"),
    (UnorderedGe, "pl"),
    (OrderedLe, "ls"),
    (UnorderedGt, "hi"),
];

fn number(random: &mut fastrand::Rng) -> i64 {
    let run = (u64::MAX >> random.u32(..64)).rotate_left(random.u32(..64));
    let all = [
        run as i64,
        (run as i32).into(),
        (run as u16 as i64).wrapping_mul(0x1_0001_0001_0001),
        random.i64(..) >> random.u32(30..64),
        random.i64(0..65),
        16 * random.i64(0..4),
        8 * random.i64(0..4097),
        0,
    ];
    all[random.usize(..all.len())]
}

/// An instruction with random operands, its text, and the distance of its block.
fn sample(opcode: Opcode, text: &str, random: &mut fastrand::Rng) -> (MachineInst, String, i64) {
    let (distance, mut text, mut operands) = (number(random), text.to_owned(), Vec::new());
    let inst = MachineInst::with_operands(opcode, |_, operand| match operand {
        Operand::Register(own) => {
            let name = format!(
                "{}{}",
                own.class.map_or("X", |class| ["NZCV", "S", "D", "W", "X"][class as usize]),
                random.u32(..31)
            );
            Reg::from(Register::from_name(&name).unwrap_or(Register::NZCV)).bits().into()
        }
        Operand::Condition(_) => CONDITIONS[random.usize(..CONDITIONS.len())].0 as i64,
        _ => number(random),
    });
    for (name, operand) in inst.operands() {
        let printed = match operand {
            Operand::Register(own) => Register::of(own.reg).unwrap().name().to_lowercase(),
            Operand::Condition(own) => {
                CONDITIONS.iter().find(|known| known.0 == own).unwrap().1.into()
            }
            Operand::Immediate(own) => own.to_string(),
            _ => format!("#{distance}"),
        };
        operands.extend([
            (format!("$#{name}"), printed[1..].to_owned()),
            (format!("${name}"), printed),
        ]);
    }
    operands.iter().for_each(|(name, printed)| text = text.replace(name, printed));
    (inst, text, distance)
}

#[test]
fn each_instruction_has_the_bits_of_its_text() {
    let mut tblgen = Command::new(latest!("llvm-tblgen"));
    tblgen.current_dir(repository()).args([
        "--dump-json",
        "-I/usr/lib/llvm-22/include",
        "-Iapi/build",
        "-Iexamples/wasm/src",
    ]);
    let records: Value =
        serde_json::from_slice(&output_of(tblgen.arg("examples/wasm/src/a64/a64.td"))).unwrap();
    let (mut random, mut samples) = (fastrand::Rng::with_seed(1), Vec::new());
    for &opcode in Opcode::ALL.iter().filter(|opcode| records[opcode.name()]["Inst"].is_array()) {
        let (text, start) = (records[opcode.name()]["AsmString"].as_str().unwrap(), samples.len());
        let all = (0..20_000).map(|_| sample(opcode, text, &mut random));
        samples.extend(
            all.filter_map(|(inst, text, distance)| {
                Some((text, inst.encode(&Distance(distance)).ok()?))
            })
            .take(24),
        );
        assert_eq!(samples.len() - start, 24, "{opcode:?}");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, String::from_iter(samples.iter().map(|sample| format!("{}\n", sample.0))))
        .unwrap();
    let listing = output_of(
        Command::new(latest!("llvm-mc"))
            .args(["-triple=aarch64", "-show-encoding"])
            .arg(file.path()),
    );
    let listing = String::from_utf8(listing).unwrap();
    let theirs =
        Vec::from_iter(listing.lines().filter_map(|line| Some(line.split_once("encoding: ")?.1)));
    assert!(theirs.len() == samples.len() && samples.len() > 150 * 24);
    println!("{} instructions", samples.len() / 24);
    for ((text, bits), theirs) in samples.iter().zip(theirs) {
        assert_eq!(
            format!("[{}]", bits.to_le_bytes().map(|byte| format!("{byte:#04x}")).join(",")),
            theirs,
            "{text}"
        );
    }
}

#[test]
fn an_operand_that_does_not_fit_is_an_error() {
    let (d, n, to) = (Register::X1.into(), Register::X2.into(), matchjit::machine::Block(0));
    let refused = [
        (MachineInst::ADDI64 { d, n, k: 4096 }, 0, "k"),
        (MachineInst::ADDI64 { d, n, k: -1 }, 0, "k"),
        (MachineInst::LDR64i { d, n, k: 4 }, 0, "k"),
        (MachineInst::LDR64u { d, n, k: 256 }, 0, "k"),
        (MachineInst::ANDI64 { d, n, k: 5 }, 0, "k"),
        (MachineInst::BR { n: Reg::new(3) }, 0, "n"),
        (MachineInst::CBZ { n, to }, 1 << 20, "to"),
    ];
    for (inst, distance, operand) in refused {
        assert_eq!(
            inst.encode(&Distance(distance)),
            Err(EncodeError::DoesNotFit { inst: inst.to_string(), operand })
        );
    }
    assert_eq!(
        MachineInst::RETURN.encode(&Distance(0)),
        Err(EncodeError::NoEncoding("RETURN".into()))
    );
}
