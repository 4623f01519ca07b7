//! Writes the Rust code for a target's machine instructions.

use std::collections::BTreeMap;

use matchjit::machine::target::{Definition, Kind, Target};

use crate::{
    facts::Facts,
    rust::{enumeration, identifiers},
};

fn rust_type(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Def { .. } | Kind::Use { .. } => ("Reg", "Reg::NONE"),
        Kind::I32 => ("i32", "0"),
        Kind::I64 => ("i64", "0"),
        Kind::U32 => ("u32", "0"),
        Kind::U64 => ("u64", "0"),
        Kind::Block => ("Block", "Block(0)"),
        Kind::Condition => ("Condition", "Condition::ALL[0]"),
        Kind::SubRegister => ("SubRegister", "SubRegister::ALL[0]"),
        Kind::Class => ("Class", "Class::ALL[0]"),
    }
}

/// The name of each operand's field. Two operands may have one name in the `.td` file.
fn field_names(definition: &Definition) -> Vec<String> {
    let operands = definition.operands;
    let distinct = |(at, own): (usize, &matchjit::machine::target::Operand)| {
        if operands[..at].iter().any(|other| other.name == own.name) {
            format!("{}_{at}", own.name)
        } else {
            own.name.into()
        }
    };
    let names = Vec::from_iter(operands.iter().enumerate().map(distinct));
    let fields = identifiers(names.iter().map(String::as_str));
    names.iter().map(|name| fields[&**name].clone()).collect()
}

/// `MachineInst`, and the enums that it is made of.
pub fn code(target: &Target, facts: &Facts) -> String {
    let opcodes = Vec::from_iter(target.instructions.iter().map(|own| own.name));
    let parts = ["Whole"].into_iter().chain(facts.offsets.iter().map(|index| &*index.0));
    let enums = [
        ("Opcode", "instructions", opcodes.clone()),
        ("Class", "register classes", target.classes.iter().map(|own| own.name).collect()),
        ("Register", "physical registers", target.registers.iter().map(|own| own.name).collect()),
        ("SubRegister", "parts of registers", parts.collect()),
    ];
    let mut code = String::from(
        "#[allow(unused_imports)]\npub use ::matchjit::machine::{Block, Condition, Instruction, Reg};\n\n",
    );
    for (name, what, members) in &enums {
        code += &enumeration(name, what, members);
        code += &format!(
            "impl ::matchjit::machine::Named for {name} {{
    const ALL: &'static [Self] = Self::ALL;

    #[inline]
    fn position(self) -> usize {{
        self as usize
    }}
}}\n\n"
        );
    }
    code + REGISTER + &instructions(target, &identifiers(opcodes.into_iter()))
}

const REGISTER: &str = "#[allow(dead_code)]
impl Register {
    /// The register that an operand names, if that is physical.
    #[inline]
    pub fn of(reg: Reg) -> Option<Self> {
        Self::ALL.get(reg.physical()?).copied()
    }

    /// The number that instructions encode it by.
    #[inline]
    pub fn encoding(self) -> u16 {
        MachineInst::TARGET.registers[self as usize].encoding
    }
}

impl From<Register> for Reg {
    #[inline]
    fn from(register: Register) -> Self {
        Self::from_physical(register as usize)
    }
}\n\n";

fn instructions(target: &Target, names: &BTreeMap<&str, String>) -> String {
    let [mut variants, mut blanks, mut opcodes] = [const { String::new() }; 3];
    // Variants with the same fields share an arm.
    let mut arms = BTreeMap::<_, Vec<String>>::new();
    for definition in target.instructions {
        let (name, fields) = (&names[definition.name], field_names(definition));
        let each = |field: fn(&str, (&str, &str)) -> String| {
            let all = definition.field_order().into_iter();
            Vec::from_iter(
                all.map(|at| field(&fields[at], rust_type(definition.operands[at].kind))),
            )
            .join(", ")
        };
        let (declared, values) = (
            each(|name, ty| format!("{name}: {}", ty.0)),
            each(|name, ty| format!("{name}: {}", ty.1)),
        );
        let braced =
            |inner: &str| if fields.is_empty() { String::new() } else { format!(" {{ {inner} }}") };
        variants += &format!("    {name}{},\n", braced(&declared));
        blanks += &format!("Self::{name}{}, ", braced(&values));
        opcodes += &format!("Self::{name} {{ .. }} => Opcode::{name}, ");
        let bound = Vec::from_iter(
            fields.iter().enumerate().map(|(at, field)| format!("{field}: operand_{at}")),
        );
        let types = Vec::from_iter(definition.operands.iter().map(|own| rust_type(own.kind).0));
        arms.entry(types).or_default().push(format!("Self::{name} {{ {} }}", bound.join(", ")));
    }
    let arm = |(types, patterns): (&Vec<&str>, &Vec<String>)| {
        let visits = (0..types.len()).map(|at| format!("visit(operand_{at}); "));
        format!("            {} => {{ {}}}\n", patterns.join(" | "), String::from_iter(visits))
    };
    format!(
        "/// A machine instruction.
#[allow(dead_code, missing_docs, non_camel_case_types, non_snake_case, clippy::all)]
#[derive(Clone, Copy)]
#[repr(u16)]
pub enum MachineInst {{
{variants}}}

const _: () = assert!(size_of::<MachineInst>() == {});

::matchjit::generated_instruction!(MachineInst {{
    type Opcode = Opcode;
    type Class = Class;
    type Register = Register;
    type SubRegister = SubRegister;

    const TARGET: &'static ::matchjit::machine::target::Target = &TARGET;
    const BLANKS: &'static [Self] = &[{blanks}];

    #[inline]
    fn opcode(&self) -> Opcode {{
        match self {{ {opcodes} }}
    }}

    #[inline]
    fn visit(&mut self, visit: &mut impl FnMut(&mut dyn ::matchjit::machine::Word)) {{
        match self {{
{}        }}
    }}
}});

{}",
        target.size(),
        String::from_iter(arms.iter().map(arm)),
        tables(target)
    )
}

/// The target as a static. Instructions share their lists of operands, since each costs a relocation at start-up.
fn tables(target: &Target) -> String {
    let mut lists = Vec::<String>::new();
    let mut definition = |own: &Definition| {
        let Definition { name, defs, uses, flags, .. } = own;
        let list = format!("{:?}", own.operands);
        let position = lists.iter().position(|known| *known == list).unwrap_or_else(|| {
            lists.push(list);
            lists.len() - 1
        });
        format!(
            "        Definition {{ name: {name:?}, operands: &OPERANDS_{position}, defs: &{defs:?}, uses: &{uses:?}, flags: {flags} }},\n"
        )
    };
    let definitions = String::from_iter(target.instructions.iter().map(&mut definition));
    let list = |(position, list): (usize, &String)| {
        format!(
            "    static OPERANDS_{position}: [Operand; {}] = {list};\n",
            list.matches("Operand {").count()
        )
    };
    let classes = target.classes.iter().map(|own| {
        format!(
            "Class {{ name: {:?}, members: &{:?}, bank: {:?} }}, ",
            own.name, own.members, own.bank
        )
    });
    format!(
        "#[allow(unused_imports, clippy::all)]
static TARGET: ::matchjit::machine::target::Target = {{
    use ::matchjit::machine::target::{{Bank::*, Class, Definition, Kind::*, Operand, Register, Target}};
{}    Target {{
        instructions: &[\n{definitions}        ],
        classes: &[{}],
        registers: &{:?},
        sub_register_offsets: &{:?},
    }}
}};\n\n",
        String::from_iter(lists.iter().enumerate().map(list)),
        String::from_iter(classes),
        target.registers,
        target.sub_register_offsets,
    )
}
