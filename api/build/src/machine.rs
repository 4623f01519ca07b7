//! Numbers a target's instructions, classes and registers, as the generated types will.

use matchjit::machine::target::{self, Definition, Target};

use crate::facts::{Facts, Instruction, Kind};

/// `COPY` and its kin, which LLVM defines without classes.
fn pseudo_instructions() -> Vec<Instruction> {
    let kind = |name: &str| match name {
        "class" => Kind::Class,
        "upper" => Kind::I32,
        _ if name.starts_with("index") => Kind::SubRegister,
        _ => Kind::Reg(None),
    };
    let pseudo = |(name, ins): (&str, &str)| Instruction {
        name: name.into(),
        outs: vec![("dst".into(), Kind::Reg(None))],
        ins: ins.split_whitespace().map(|name| (name.into(), kind(name))).collect(),
        ties: Vec::from_iter(ins.contains("base").then(|| ["dst".into(), "base".into()])),
        is_kept: name == "COPY",
        ..Instruction::default()
    };
    let all = [
        ("COPY", "src class"),
        ("EXTRACT_SUBREG", "src index class"),
        ("SUBREG_TO_REG", "upper src index class"),
        ("INSERT_SUBREG", "base src index class"),
        ("REG_SEQUENCE", "src0 index0 src1 index1 src2 index2 src3 index3"),
        ("IMPLICIT_DEF", ""),
    ];
    all.map(pseudo).into()
}

fn leak(text: &str) -> &'static str {
    String::from(text).leak()
}

impl Facts {
    /// The target with the instructions that are kept or `wanted`. It is leaked, since generated code has it
    /// as a constant, and a build script ends soon.
    pub fn target(&self, wanted: impl Fn(&str) -> bool) -> Target {
        let names = Vec::from_iter(self.encodings.keys());
        let registers = |all: &[String]| -> &'static [u16] {
            Vec::from_iter(
                all.iter().filter_map(|name| Some(names.binary_search(&name).ok()? as u16)),
            )
            .leak()
        };
        let pseudo = pseudo_instructions();
        let mut instructions = Vec::from_iter(
            self.instructions.iter().chain(&pseudo).filter(|own| own.is_kept || wanted(&own.name)),
        );
        instructions.sort_by_key(|own| &own.name);
        let definition = |own: &Instruction| Definition {
            name: leak(&own.name),
            operands: self.operands(own).leak(),
            defs: registers(&own.defs),
            uses: registers(&own.uses),
            flags: own.flags,
        };
        let classes = self.classes.iter().map(|own| target::Class {
            name: leak(&own.name),
            members: registers(&own.members),
            bank: own.bank,
        });
        let within = |name| {
            let (whole, is_low) = self.wholes.get(name)?;
            Some((names.binary_search(&whole).ok()? as u16, *is_low))
        };
        let encodings = self.encodings.iter().map(|(name, &encoding)| target::Register {
            name: leak(name),
            encoding,
            within: within(name),
        });
        Target {
            instructions: Vec::from_iter(instructions.into_iter().map(definition)).leak(),
            classes: Vec::from_iter(classes).leak(),
            registers: Vec::from_iter(encodings).leak(),
            sub_register_offsets: Vec::from_iter(
                [0].into_iter().chain(self.offsets.iter().map(|index| index.1)),
            )
            .leak(),
        }
    }

    fn operands(&self, own: &Instruction) -> Vec<target::Operand> {
        let all = || own.outs.iter().chain(&own.ins);
        // A constraint may name the whole of an operand that has several parts.
        let position = |name: &str| {
            all()
                .position(|own| own.0 == name)
                .or_else(|| all().position(|own| own.0.starts_with(&format!("{name}_"))))
        };
        let operand = |(at, (name, kind)): (usize, &(String, Kind))| {
            let kind = match kind {
                Kind::Reg(class) => {
                    let class = self
                        .classes
                        .iter()
                        .position(|known| Some(&known.name) == class.as_ref())
                        .map(|class| class as u16);
                    let tied_to = own
                        .ties
                        .iter()
                        .find(|tie| position(&tie[0]) == Some(at))
                        .and_then(|tie| Some(position(&tie[1])? as u8));
                    let is_early = own.early.iter().any(|early| position(early) == Some(at));
                    if at < own.outs.len() {
                        target::Kind::Def { class, is_early, tied_to }
                    } else {
                        target::Kind::Use { class }
                    }
                }
                Kind::I32 => target::Kind::I32,
                Kind::I64 => target::Kind::I64,
                Kind::U32 => target::Kind::U32,
                Kind::U64 => target::Kind::U64,
                Kind::Block => target::Kind::Block,
                Kind::Condition => target::Kind::Condition,
                Kind::SubRegister => target::Kind::SubRegister,
                Kind::Class => target::Kind::Class,
            };
            target::Operand { name: leak(name), kind }
        };
        all().enumerate().map(operand).collect()
    }
}
