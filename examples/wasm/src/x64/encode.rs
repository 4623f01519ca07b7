//! Turns a machine instruction into iced-x86's. Its name says which encoding it has, and what each operand is there.

use std::{collections::HashMap, sync::LazyLock};

use anyhow::{Context, Result, bail};
use iced_x86::{Code, Instruction as Iced, MemoryOperand, Register as Native};
use matchjit::machine::{Instruction, Operand};

use super::target::{Condition, Condition::*, MachineInst, Opcode, Reg, Register};

const CONDITIONS: [(Condition, &str); 10] = [
    (Eq, "e"),
    (Ne, "ne"),
    (Ugt, "a"),
    (Uge, "ae"),
    (Ult, "b"),
    (Ule, "be"),
    (Sgt, "g"),
    (Sge, "ge"),
    (Slt, "l"),
    (Sle, "le"),
];

/// One operand of an encoding.
#[derive(Clone, Copy)]
struct Form {
    /// The register numbered 0 among those of its width.
    first: Native,
    may_be_memory: bool,
}

/// One of iced-x86's encodings. A name with `cc` stands for one for each of the [`CONDITIONS`].
struct Encoding {
    codes: Vec<Code>,
    forms: Vec<Form>,
}

/// By the opcode, and then that of a conditional jump.
static ENCODINGS: LazyLock<Vec<Encoding>> = LazyLock::new(|| {
    let codes = HashMap::<_, _>::from_iter(Code::values().map(|code| (format!("{code:?}"), code)));
    let form = |word: &str| {
        let widths = [
            ("xmm", Native::XMM0),
            ("8", Native::AL),
            ("CL", Native::AL),
            ("16", Native::AX),
            ("32", Native::EAX),
        ];
        let first =
            widths.iter().find(|width| word.contains(width.0)).map_or(Native::RAX, |width| width.1);
        Form {
            first,
            may_be_memory: word == "m" || word.starts_with("rm") || word.starts_with("xmmm"),
        }
    };
    let encoding = |name: &str| {
        let name = name.split("__").next().unwrap_or(name);
        let codes = CONDITIONS
            .iter()
            .filter_map(|own| codes.get(&name.replace("cc_", &format!("{}_", own.1))).copied());
        Encoding { codes: codes.collect(), forms: name.split('_').skip(1).map(form).collect() }
    };
    Opcode::ALL.iter().map(|opcode| opcode.name()).chain(["Jcc_rel32_64"]).map(encoding).collect()
});

fn position(condition: Condition) -> usize {
    CONDITIONS
        .iter()
        .position(|own| own.0 == condition)
        .expect("patterns give only conditions on integers")
}

pub fn jump_code(condition: Condition) -> Code {
    ENCODINGS[Opcode::ALL.len()].codes[position(condition)]
}

/// iced-x86's name for a whole register.
pub fn native(register: Register) -> Native {
    (if register.name().starts_with('X') { Native::XMM0 } else { Native::RAX })
        + u32::from(register.encoding())
}

/// An operand as a part of an address.
pub fn wide(reg: Reg) -> Native {
    Register::of(reg).map_or(Native::None, |register| Native::RAX + u32::from(register.encoding()))
}

#[derive(Clone, Copy)]
enum Argument {
    Register(Native),
    Memory(MemoryOperand),
    Immediate(i64),
}

pub fn instruction(inst: &MachineInst) -> Result<Iced> {
    let Encoding { codes, forms } = &ENCODINGS[inst.opcode() as usize];
    let (mut code, mut memory, mut tied) = (codes.first(), None, None);
    let blank = MemoryOperand::with_base(Native::R15);
    // The numbers of the registers, and the immediates, that are no part of an address.
    let (mut plain, mut len) = ([(false, 0); 3], 0);
    for (at, (name, operand)) in inst.operands().enumerate() {
        let mut push = |own| (plain[len], len) = (own, len + 1);
        match (name, operand) {
            ("base", Operand::Register(own)) => memory.get_or_insert(blank).base = wide(own.reg),
            ("index", Operand::Register(own)) => memory.get_or_insert(blank).index = wide(own.reg),
            ("scale", Operand::Immediate(shift)) => memory.get_or_insert(blank).scale = 1 << shift,
            ("disp", Operand::Immediate(disp)) => {
                let memory = memory.get_or_insert(blank);
                (memory.displacement, memory.displ_size) = (disp, (disp != 0).into());
            }
            (_, Operand::Condition(condition)) => code = codes.get(position(condition)),
            (_, Operand::Immediate(number)) => push((false, number)),
            // Of the fixed registers, an encoding names only a shift's count.
            (_, Operand::Register(own))
                if tied != Some(at) && own.fixed.is_none_or(|fixed| fixed.encoding() == 1) =>
            {
                tied = tied.or(own.tied_to);
                push((
                    true,
                    Register::of(own.reg).context("a register is not allocated")?.encoding().into(),
                ));
            }
            _ => {}
        }
    }
    let code =
        *code.with_context(|| format!("iced-x86 has no encoding with the name of `{inst}`"))?;
    let (mut plain, mut arguments) = (plain[..len].iter(), [None; 3]);
    for (argument, form) in arguments.iter_mut().zip(forms) {
        *argument = memory.take_if(|_| form.may_be_memory).map(Argument::Memory).or_else(|| {
            Some(match *plain.next()? {
                // The old registers for second bytes come between.
                (true, number @ 4..) if form.first == Native::AL => {
                    Argument::Register(Native::AL + (number as u32 + 4))
                }
                (true, number) => Argument::Register(form.first + number as u32),
                (false, number) => Argument::Immediate(number),
            })
        });
    }
    use Argument::{Immediate as I, Memory as M, Register as R};
    Ok(match arguments {
        [None, ..] => Iced::with(code),
        [Some(R(a)), None, _] => Iced::with1(code, a)?,
        [Some(R(a)), Some(R(b)), None] => Iced::with2(code, a, b)?,
        [Some(R(a)), Some(M(b)), None] => Iced::with2(code, a, b)?,
        [Some(R(a)), Some(I(b)), None] => Iced::with2(code, a, b)?,
        [Some(M(a)), Some(R(b)), None] => Iced::with2(code, a, b)?,
        [Some(M(a)), Some(I(b)), None] => Iced::with2(code, a, i32::try_from(b)?)?,
        [Some(R(a)), Some(R(b)), Some(I(c))] => Iced::with3(code, a, b, i32::try_from(c)?)?,
        _ => bail!("`{inst}` has operands that no encoding takes"),
    })
}
