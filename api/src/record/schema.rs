//! Checks what a builder was told, and turns its names into the table's numbers.

use std::collections::BTreeMap;

use matchjit_engine::{
    gisel::Bank,
    record::{self, Code, Description, Field, MAX_KEY, Machine, Opcode, Source, ValueType},
};
use matchjit_tables::{Hook, HookKind};
use rustc_hash::FxHashMap;

use super::{Generic, Llt, Operand};
use crate::{Inc, SymbolKind};

/// What is wrong with a description.
type Refusal = String;

const CONDITIONS: [&str; 26] = [
    "ICMP_EQ",
    "ICMP_NE",
    "ICMP_SLT",
    "ICMP_SLE",
    "ICMP_SGT",
    "ICMP_SGE",
    "ICMP_ULT",
    "ICMP_ULE",
    "ICMP_UGT",
    "ICMP_UGE",
    "FCMP_OEQ",
    "FCMP_ONE",
    "FCMP_OLT",
    "FCMP_OLE",
    "FCMP_OGT",
    "FCMP_OGE",
    "FCMP_UEQ",
    "FCMP_UNE",
    "FCMP_ULT",
    "FCMP_ULE",
    "FCMP_UGT",
    "FCMP_UGE",
    "FCMP_ORD",
    "FCMP_UNO",
    "FCMP_TRUE",
    "FCMP_FALSE",
];

/// A record host, by names and without its Rust types.
#[derive(Default)]
pub struct Schema {
    pub opcodes: Meanings<Generic>,
    pub types: Meanings<(Llt, Vec<String>)>,
    pub conditions: Meanings<String>,
    pub arguments: Vec<Field>,
    pub immediates: Vec<Field>,
    pub pool: Option<Field>,
    pub uses: Option<Field>,
    /// By the position of the opcode among the table's symbols.
    pub machines: BTreeMap<usize, Machine>,
    pub registers: FxHashMap<u32, u32>,
    pub hooks: FxHashMap<Hook, Code>,
    refusal: Option<Refusal>,
}

/// A field, and what its values mean.
pub struct Meanings<T> {
    fields: Vec<Field>,
    values: Vec<(u64, T)>,
}

impl<T> Default for Meanings<T> {
    fn default() -> Self {
        Self { fields: Vec::new(), values: Vec::new() }
    }
}

impl<T> Meanings<T> {
    pub fn extend(&mut self, field: Field, values: impl Iterator<Item = (u64, T)>) {
        self.fields.push(field);
        self.values.extend(values);
    }

    fn field(&self, what: &str) -> Result<Field, Refusal> {
        let first = *self.fields.first().ok_or(format!("`{what}s` was not called"))?;
        let is_same = self.fields.iter().all(|field| field.offset == first.offset);
        is_same.then_some(first).ok_or(format!("`{what}s` was given two different fields"))
    }

    /// What `resolve` makes of each meaning, indexed by the value of the field. An error calls a meaning
    /// by its `name`.
    fn table<U>(
        &self,
        what: &str,
        name: impl Fn(&T) -> String,
        resolve: impl Fn(&T) -> Result<U, Refusal>,
    ) -> Result<Vec<Option<U>>, Refusal> {
        let mut table = Vec::new();
        for &(key, ref meaning) in &self.values {
            if key > MAX_KEY as u64 {
                return Err(format!("the {what} numbered {key} is above the limit of {MAX_KEY}"));
            }
            table.resize_with(table.len().max(key as usize + 1), || None);
            let resolved =
                resolve(meaning).map_err(|why| format!("the {what} numbered {key}: {why}"));
            if table[key as usize].replace(resolved?).is_some() {
                let same = self.values.iter().filter(|value| value.0 == key);
                let names =
                    Vec::from_iter(same.take(2).map(|value| name(&value.1))).join(" and as ");
                return Err(format!("the {what} numbered {key} is described twice: as {names}"));
            }
        }
        Ok(table)
    }
}

/// The positions of a table's symbols.
struct Numbers<'a>(FxHashMap<(SymbolKind, &'a str), u32>);

impl Numbers<'_> {
    fn get(&self, kind: SymbolKind, name: &str) -> Option<u32> {
        self.0.get(&(kind, name)).copied()
    }
}

impl Schema {
    /// Makes [`Schema::resolve`] fail.
    pub fn refuse(&mut self, why: Refusal) {
        self.refusal.get_or_insert(why);
    }

    pub fn resolve(mut self, inc: &Inc, feature_sets: Vec<bool>) -> Result<Description, Refusal> {
        self.refusal.take().map_or(Ok(()), Err)?;
        let named =
            (0..).zip(inc.symbols()).map(|(index, of)| ((of.kind, of.name.as_str()), index));
        let numbers = Numbers(named.collect());
        let condition_field =
            (!self.conditions.fields.is_empty()).then(|| self.conditions.field("condition"));
        let condition_field = condition_field.transpose()?;
        let opcodes = self.opcodes.table(
            "opcode",
            |generic| generic.name().into(),
            |generic| self.opcode(generic, &numbers),
        )?;
        let conditions =
            self.conditions.table("condition", String::clone, |name| condition(name, &numbers))?;
        let banks = self.banks();
        let types = self.types.table(
            "type",
            |(llt, _)| llt.to_string(),
            |(llt, classes)| value_type(*llt, classes, &banks),
        )?;
        let class =
            |(name, &bank): (&&str, &Bank)| Some((numbers.get(SymbolKind::Class, name)?, bank));
        let class_banks = banks.iter().filter_map(class).collect();

        let register_limit = self.machines.values().map(register_limit).min().unwrap_or(u64::MAX);
        let mut machines = vec![None; inc.symbols().len()];
        for (index, machine) in self.machines {
            if has_overlap(&machine) {
                let name = &inc.symbols()[index].name;
                return Err(format!("the record of {name} was given the same field twice"));
            }
            machines[index] = Some(machine);
        }
        for (hook, _) in inc.hooks().filter(|(hook, _)| hook.kind == HookKind::ImmPredicate) {
            if let Some(code) = inc.expression(hook) {
                self.hooks.entry(hook).or_insert_with(|| Code::Inline(code.clone()));
            }
        }
        Ok(Description {
            opcode: self.opcodes.field("opcode")?,
            ty: self.types.field("type")?,
            condition_field,
            uses: self.uses,
            reads_uses: false,
            opcodes: opcodes.into_iter().map(|opcode| opcode.unwrap_or(Opcode::UNKNOWN)).collect(),
            types,
            conditions: conditions.into_iter().map(Option::flatten).collect(),
            table_types: inc.types().iter().map(|&ty| ty.into()).collect(),
            class_banks,
            registers: self.registers,
            machines,
            register_limit,
            feature_sets,
            hooks: self.hooks,
        })
    }

    /// Each bank, with the name of one of its classes.
    pub fn bank_names(&self) -> Vec<(Bank, String)> {
        self.banks().into_iter().map(|(class, bank)| (bank, format!("of {class}"))).collect()
    }

    /// The bank of each register class. Classes that hold one type are in one bank.
    fn banks(&self) -> BTreeMap<&str, Bank> {
        let mut banks = BTreeMap::new();
        for (new, (_, (_, classes))) in (0..).map(Bank).zip(&self.types.values) {
            let merged = classes.iter().filter_map(|class| banks.insert(class.as_str(), new));
            let merged = Vec::from_iter(merged);
            banks.values_mut().filter(|bank| merged.contains(bank)).for_each(|bank| *bank = new);
        }
        banks
    }

    fn opcode(&self, generic: &Generic, numbers: &Numbers<'_>) -> Result<Opcode, Refusal> {
        let name = generic.name();
        let operands = generic.operands.as_ref().ok_or(format!(
            "{name} is not a common generic opcode; check its spelling, or give its `operands`"
        ))?;
        if let Some(count) = generic.wrong_count {
            return Err(format!("{name} does not have {count} arguments"));
        }
        if operands.iter().skip(1).any(|&operand| operand == Operand::Result) {
            return Err(format!("only the first operand of {name} can be its result"));
        }
        let is_extending = matches!(name, "G_SEXTLOAD" | "G_ZEXTLOAD");
        if is_extending && generic.access.is_none_or(|access| access.bits.is_none()) {
            return Err(format!("{name} needs the number of `bits` that it loads"));
        }
        let resolved = operands.iter().enumerate().map(|(position, &operand)| {
            let resolved = self.operand(operand, generic.like_result.contains(&position), numbers);
            resolved.map_err(|missing| format!("{name} needs {missing}, which was not given"))
        });
        let operands = resolved.collect::<Result<Vec<_>, _>>()?;
        let constant = match operands[..] {
            [_, record::Operand::Constant(field)] if name == "G_CONSTANT" => Some(field),
            _ => None,
        };
        let number = numbers.get(SymbolKind::Opcode, name).unwrap_or(Opcode::UNKNOWN.generic);
        let Generic { effect, access, .. } = *generic;
        Ok(Opcode { generic: number, operands, effect, access, constant })
    }

    /// An error is the field that is missing.
    fn operand(
        &self,
        operand: Operand,
        has_result_type: bool,
        numbers: &Numbers<'_>,
    ) -> Result<record::Operand, String> {
        let immediate = |number: u8| {
            let field = self.immediates.get(usize::from(number)).copied();
            field.ok_or_else(|| format!("a field for immediate {number}"))
        };
        Ok(match operand {
            Operand::Result => record::Operand::Result,
            Operand::Argument(number) => {
                let source = match (self.arguments.get(usize::from(number)), self.pool) {
                    (Some(&field), _) => Source::Field(field),
                    (None, Some(start)) => {
                        Source::Pool { start, index: number - self.arguments.len() as u8 }
                    }
                    (None, None) => return Err(format!("a field or a pool for argument {number}")),
                };
                record::Operand::Argument { source, has_result_type }
            }
            Operand::Constant(number) => record::Operand::Constant(immediate(number)?),
            Operand::Float(number) => record::Operand::Float(immediate(number)?),
            Operand::Immediate(number) => record::Operand::Immediate(immediate(number)?),
            Operand::Block(number) => record::Operand::Block(immediate(number)?),
            Operand::Condition => {
                let field = self.conditions.fields.first().ok_or("a field for its condition")?;
                record::Operand::Condition(*field)
            }
            Operand::Intrinsic(name) => record::Operand::Intrinsic(
                numbers.get(SymbolKind::Intrinsic, name).unwrap_or(u32::MAX),
            ),
        })
    }
}

/// The table's number for a condition, if any rule asks for it.
fn condition(name: &str, numbers: &Numbers<'_>) -> Result<Option<u32>, Refusal> {
    if !CONDITIONS.contains(&name) {
        return Err(format!("{name} is none of {}", CONDITIONS.join(", ")));
    }
    Ok(numbers.get(SymbolKind::Condition, name))
}

fn value_type(
    llt: Llt,
    classes: &[String],
    banks: &BTreeMap<&str, Bank>,
) -> Result<ValueType, Refusal> {
    if llt.scalable || !(1..1 << 24).contains(&llt.bits) {
        return Err("a type has a fixed size, and elements of 1 to 16,777,215 bits".into());
    }
    let class = classes.first().ok_or("it needs at least one register class")?;
    Ok(ValueType { llt, bank: banks[class.as_str()] })
}

/// How many registers the narrowest field that can take one tells apart.
fn register_limit(machine: &Machine) -> u64 {
    let has_own = !machine.lists[Machine::REGISTERS].fields.is_empty();
    let lists = [Machine::RESULTS, if has_own { Machine::REGISTERS } else { Machine::OPERANDS }];
    let fields = lists.into_iter().flat_map(|list| &machine.lists[list].fields);
    fields.map(|field| *field.range().end() as u64 + 1).min().unwrap_or(u64::MAX)
}

/// Two fields of a struct are either the same or apart, so their offsets tell.
fn has_overlap(machine: &Machine) -> bool {
    let fields = machine.lists.iter().flat_map(|list| list.fields.iter().chain(&list.count));
    let mut offsets = Vec::from_iter(fields.map(|field| field.offset));
    offsets.sort_unstable();
    offsets.array_windows().any(|[first, second]| first == second)
}
