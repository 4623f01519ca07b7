//! What the `.td` file says of instructions and registers, in the form that a table's stamp keeps.

use std::collections::{BTreeMap, BTreeSet};

use matchjit::machine::target::{Bank, flag};
use matchjit_tables::inc::{
    Inc, SymbolKind,
    pattern::Pattern,
    stamp::{SUB_REGISTERS, TYPE},
};
use serde::{Deserialize, Serialize};
use serde_json::{Result, Value};

use crate::{
    dump::{Dump, is_a, names, text},
    encoder::Format,
    instructions::covered,
    stamp::Stamp,
};

/// The keys of the stamp's lines, each of which holds one of the types below as JSON.
const KEYS: [&str; 5] = ["definition", "members", "encodings", "offsets", "wholes"];
/// The prelude's register and class for an operand that is left out.
const HIDDEN: [&str; 2] = ["NoReg", "NoRegs"];

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A register, with its class.
    Reg(Option<String>),
    I32,
    I64,
    U32,
    U64,
    Block,
    Condition,
    SubRegister,
    Class,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Instruction {
    pub name: String,
    pub outs: Vec<(String, Kind)>,
    pub ins: Vec<(String, Kind)>,
    /// Each definition that is tied to a use, with that.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ties: Vec<[String; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub early: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub defs: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub uses: Vec<String>,
    pub flags: u8,
    /// Whether it has a variant even if no rule makes it.
    pub is_kept: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
}

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    pub members: Vec<String>,
    pub bank: Option<Bank>,
}

#[derive(Default)]
pub struct Facts {
    pub instructions: Vec<Instruction>,
    pub classes: Vec<Class>,
    pub encodings: BTreeMap<String, u16>,
    /// Each sub-register index with its offset, from number 1 on.
    pub offsets: Vec<(String, u16)>,
    /// For each sub-register, the register that it is a part of and whether it is the low bits of that.
    pub wholes: BTreeMap<String, (String, bool)>,
}

impl Facts {
    /// `listing` is what `-register-info-debug` prints, which has the members of classes worked out.
    /// `kept` are instructions that are wanted although the table may lack them.
    pub fn new(all: &Dump<'_>, listing: &str, inc: &Inc, kept: &[String]) -> Result<Self> {
        let mut facts = Self::default();
        let in_table = inc
            .symbols()
            .iter()
            .filter(|symbol| symbol.kind == SymbolKind::Opcode)
            .map(|symbol| &symbol.name);
        let (wanted, accesses) = (BTreeSet::from_iter(in_table.chain(kept)), accesses(inc));
        for record in all.instances("Instruction")? {
            let (name, is_kept) = (text(&record["!name"]), record["MatchjitKeeps"] == 1);
            if (is_kept || wanted.contains(&name))
                && record["Namespace"] != "TargetOpcode"
                && record["isPreISelOpcode"] != 1
            {
                let own = instruction(all, &record)?;
                let flags = own.flags | accesses.get(&*name).copied().unwrap_or(0);
                facts.instructions.push(Instruction {
                    flags,
                    is_kept: is_kept || kept.contains(&name),
                    ..own
                });
            }
        }
        for record in all.instances("Register")? {
            let bits = record["HWEncoding"].as_array().into_iter().flatten();
            facts.encodings.insert(
                text(&record["!name"]),
                bits.rev().fold(0, |high, bit| high << 1 | u16::from(bit == 1)),
            );
            for (part, index) in names(&record["SubRegs"]).zip(names(&record["SubRegIndices"])) {
                let is_low = all.get(&index)?["Offset"] == 0;
                facts.wholes.entry(part).or_insert((text(&record["!name"]), is_low));
            }
        }
        let mut section = ("", "");
        for line in listing.lines() {
            match (section, line.trim().split_once([' ', ':'])) {
                _ if !line.starts_with('\t') => {
                    section = line.trim_end_matches(':').split_once(' ').unwrap_or_default()
                }
                (("RegisterClass", name), Some(("Regs", members)))
                    if !all.get(name)?.is_null()
                        || inc.symbols().iter().any(|own| own.name == name) =>
                {
                    let members = Vec::from_iter(members.split_whitespace().map(String::from));
                    // A tuple of registers is no record of its own.
                    members
                        .iter()
                        .for_each(|member| _ = facts.encodings.entry(member.clone()).or_default());
                    facts.classes.push(Class { name: name.into(), members, bank: None });
                }
                (("SubRegIndex", name), Some(("Offset", offsets))) => {
                    let mut numbers = offsets
                        .split(|c: char| !c.is_ascii_digit())
                        .filter_map(|number| number.parse().ok());
                    facts.offsets.push((name.into(), numbers.next().unwrap_or(u16::MAX)));
                }
                _ => {}
            }
        }
        facts.encodings.retain(|name, _| !HIDDEN.contains(&&**name));
        facts.classes.retain(|class| !HIDDEN.contains(&&*class.name));
        facts.classes.sort_by(|first, second| first.name.cmp(&second.name));
        facts.find_banks(all)?;
        Ok(facts)
    }

    /// The record of a class. For one that TableGen has inferred, it is that of the smallest around it.
    fn record_of(&self, class: &Class, all: &Dump<'_>) -> Result<Value> {
        let holds = |other: &&Class| class.members.iter().all(|own| other.members.contains(own));
        let mut around = Vec::from_iter(self.classes.iter().filter(holds));
        around.sort_by_key(|other| (other.name != class.name, other.members.len()));
        let mut records = around.into_iter().map(|other| all.get(&other.name));
        records.find(|record| !matches!(record, Ok(Value::Null))).unwrap_or(Ok(Value::Null))
    }

    /// A class is of floats if it shares registers with one whose first type is a float or a vector.
    fn find_banks(&mut self, all: &Dump<'_>) -> Result<()> {
        let mut banks = BTreeMap::new();
        for class in &self.classes {
            let bank =
                match names(&self.record_of(class, all)?["RegTypes"]).next().unwrap_or_default() {
                    ty if ty.contains('v') && ty.ends_with("i1") => Bank::Vector,
                    ty if ty.contains(['f', 'v']) && !ty.starts_with("nx") => Bank::Float,
                    _ => continue,
                };
            for member in &class.members {
                banks.extend(
                    covered(all, member.clone())?.into_iter().map(|register| (register, bank)),
                );
            }
        }
        for at in 0..self.classes.len() {
            let class = &self.classes[at];
            let bank = class
                .members
                .iter()
                .find_map(|member| banks.get(member))
                .copied()
                .unwrap_or(Bank::Int);
            self.classes[at].bank =
                (self.record_of(class, all)?["isAllocatable"] == 1).then_some(bank);
        }
        Ok(())
    }

    /// The classes that hold each type: the largest whose first type it is, or else the largest that has it,
    /// and those that have it and share a register with that one. The first is the largest.
    fn type_classes(&self, all: &Dump<'_>) -> Result<BTreeMap<String, Vec<&str>>> {
        let mut holders = BTreeMap::<_, Vec<_>>::new();
        for class in self.classes.iter().filter(|class| class.bank.is_some()) {
            for (position, ty) in names(&self.record_of(class, all)?["RegTypes"]).enumerate() {
                holders.entry(ty).or_default().push((class, position == 0));
            }
        }
        let classes = |(ty, mut holders): (String, Vec<(&'_ Class, bool)>)| {
            let is_wanted_bank =
                |class: &Class| (class.bank == Some(Bank::Int)) == ty.starts_with('i');
            holders.sort_by_key(|&(class, is_first)| {
                std::cmp::Reverse((is_wanted_bank(class), is_first, class.members.len()))
            });
            let shares = |class: &Class| {
                class.members.iter().any(|member| holders[0].0.members.contains(member))
            };
            let positions = holders.iter().filter(|holder| shares(holder.0));
            let own = |holder: &(&Class, bool)| {
                self.classes
                    .iter()
                    .find(|class| class.name == holder.0.name)
                    .map(|class| &*class.name)
            };
            let names = positions.filter_map(own).collect();
            (ty, names)
        };
        Ok(holders.into_iter().map(classes).collect())
    }

    pub fn write(&self, all: &Dump<'_>, stamp: &mut Stamp) -> Result<()> {
        for (ty, classes) in self.type_classes(all)? {
            stamp.add(TYPE, &format!("{ty} {}", classes.join(" ")));
        }
        if !self.offsets.is_empty() {
            stamp.add(
                SUB_REGISTERS,
                &Vec::from_iter(self.offsets.iter().map(|index| &*index.0)).join(" "),
            );
        }
        let lines = [
            json(&self.instructions)?,
            json(&self.classes)?,
            json(&[&self.encodings])?,
            json(&self.offsets)?,
            json(&[&self.wholes])?,
        ];
        for (key, lines) in KEYS.into_iter().zip(lines) {
            lines.iter().for_each(|line| stamp.add(key, line));
        }
        Ok(())
    }

    pub fn read(stamp: &Stamp) -> Result<Self> {
        fn each<T: serde::de::DeserializeOwned>(stamp: &Stamp, key: &str) -> Result<Vec<T>> {
            stamp.values(key).map(serde_json::from_str).collect()
        }
        let [instructions, classes, encodings, offsets, wholes] = KEYS;
        Ok(Self {
            instructions: each(stamp, instructions)?,
            classes: each(stamp, classes)?,
            encodings: each(stamp, encodings)?.pop().unwrap_or_default(),
            offsets: each(stamp, offsets)?,
            wholes: each(stamp, wholes)?.pop().unwrap_or_default(),
        })
    }
}

fn json(all: &[impl Serialize]) -> Result<Vec<String>> {
    all.iter().map(serde_json::to_string).collect()
}

/// The instructions that are all that some rule makes for a load or a store. LLVM infers the same.
fn accesses(inc: &Inc) -> BTreeMap<&str, u8> {
    let mut flags = BTreeMap::new();
    let is_opcode = |name: &str| {
        inc.symbols().iter().any(|symbol| symbol.kind == SymbolKind::Opcode && symbol.name == name)
    };
    let accessing =
        inc.patterns().map(|own| own.1).filter(|text| text.contains("(ld") || text.contains("(st"));
    for Pattern { source, result } in accessing.filter_map(Pattern::parse) {
        let bit = |head| match head {
            "ld" => flag::MAY_LOAD,
            "st" => flag::MAY_STORE,
            _ => 0,
        };
        if result
            .descendants()
            .skip(1)
            .all(|node| node.operands.is_empty() || !is_opcode(node.head))
        {
            *flags.entry(result.head).or_default() |=
                source.descendants().fold(0, |all, node| all | bit(node.head));
        }
    }
    flags
}

fn instruction(all: &Dump<'_>, record: &Value) -> Result<Instruction> {
    let mut own = Instruction { name: text(&record["!name"]), ..Instruction::default() };
    (own.outs, own.ins) = (
        operands(all, &record["OutOperandList"], "")?,
        operands(all, &record["InOperandList"], "")?,
    );
    own.format = Format::of(all, record)?;
    (own.defs, own.uses) = (names(&record["Defs"]).collect(), names(&record["Uses"]).collect());
    let name = |text: &str| text.trim().trim_start_matches('$').replace('.', "_");
    for constraint in text(&record["Constraints"]).split(',') {
        if let Some((first, second)) = constraint.split_once('=') {
            let mut pair = [name(first), name(second)];
            pair.sort_by_key(|name| own.outs.iter().all(|out| out.0 != *name));
            own.ties.push(pair);
        }
        own.early.extend(constraint.trim().strip_prefix("@earlyclobber").map(name));
    }
    let has_block =
        own.name != "LABEL" && own.ins.iter().any(|operand| matches!(operand.1, Kind::Block));
    let flags = [
        (record["mayLoad"] == 1, flag::MAY_LOAD),
        (record["mayStore"] == 1, flag::MAY_STORE),
        (record["hasSideEffects"] == 1, flag::HAS_SIDE_EFFECTS),
        (
            record["isBranch"] == 1 || has_block && record["isCall"] != 1,
            flag::IS_BRANCH | flag::IS_TERMINATOR,
        ),
        (record["isTerminator"] == 1, flag::IS_TERMINATOR),
        (record["isBarrier"] == 1, flag::IS_BARRIER),
        (record["isCall"] == 1, flag::IS_CALL),
        (record["isReturn"] == 1, flag::IS_RETURN | flag::IS_TERMINATOR | flag::IS_BARRIER),
    ];
    own.flags = flags.iter().filter(|flag| flag.0).fold(0, |all, flag| all | flag.1);
    Ok(own)
}

/// The machine operands in a list. Those of an `MIOperandInfo` get the name of the whole in front of theirs.
fn operands(all: &Dump<'_>, list: &Value, prefix: &str) -> Result<Vec<(String, Kind)>> {
    let mut operands = Vec::new();
    for (position, argument) in list["args"].as_array().into_iter().flatten().enumerate() {
        let name = format!(
            "{prefix}{}",
            argument[1].as_str().map_or_else(|| position.to_string(), Into::into)
        );
        let record = all.get(&text(&argument[0].get("operator").unwrap_or(&argument[0])["def"]))?;
        let members = self::operands(all, &record["MIOperandInfo"], &format!("{name}_"))?;
        match &members[..] {
            _ if record["!name"] == "variable_ops" => {}
            [] => operands.push((name, kind(&record))),
            [(_, only)] => operands.push((name, only.clone())),
            _ => operands.extend(members),
        }
    }
    Ok(operands)
}

fn kind(record: &Value) -> Kind {
    match &*text(&record["Type"]["def"]) {
        _ if is_a(record, "RegisterClass") => Kind::Reg(Some(text(&record["!name"]))),
        _ if is_a(record, "RegisterOperand") => Kind::Reg(Some(text(&record["RegClass"]["def"]))),
        _ if is_a(record, "RegisterClassLike") || is_a(record, "PointerLikeRegClass") => {
            Kind::Reg(None)
        }
        _ if record["OperandType"] == "OPERAND_REGISTER" => Kind::Reg(None),
        _ if record["MatchjitType"] == "Condition" => Kind::Condition,
        "OtherVT" => Kind::Block,
        "i1" | "i8" | "i16" | "i32" => Kind::I32,
        _ if record["MatchjitType"] == "i32" => Kind::I32,
        "f16" | "bf16" | "f32" => Kind::U32,
        "f64" => Kind::U64,
        _ => Kind::I64,
    }
}
