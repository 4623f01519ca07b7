//! Checks what a builder was told, and turns its names into the table's numbers.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_engine::{
    gisel::Bank,
    record::{
        self, Blocks, Boundary, Code, Description, Field, MAX_KEY, Machine, Opcode, Source,
        ValueType,
    },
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
    /// The position among the hooks of the one that says where blocks start.
    pub block_starts: Option<usize>,
    pub folds_across_blocks: bool,
    pub cannot_trap: bool,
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
            |generic| self.opcode(generic, inc, &numbers),
        )?;
        let conditions =
            self.conditions.table("condition", String::clone, |name| condition(name, &numbers))?;
        let banks = self.banks();
        let types = self.types.table(
            "type",
            |(llt, _)| llt.to_string(),
            |(llt, classes)| value_type(*llt, classes, &banks),
        )?;
        let classes = Vec::from_iter(BTreeSet::from_iter(banks.iter().flatten()));
        let class = |name: &&str| {
            let spare = inc.symbols().len() + classes.partition_point(|&other| other < name);
            numbers.get(SymbolKind::Class, name).unwrap_or(spare as u32)
        };
        let banks = banks.iter().map(|bank| bank.iter().map(class).collect()).collect();
        let opcodes = Vec::from_iter(opcodes.into_iter().map(|own| own.unwrap_or(Opcode::UNKNOWN)));
        let blocks = self.blocks(&opcodes);

        // Values get the lower half of a field's numbers for sure, and the rest up to a physical register.
        let field_limit = self.machines.values().map(register_limit).min().unwrap_or(u64::MAX);
        let first_physical = field_limit.min(1 << u32::BITS) / 2;
        let physical = self.registers.values().map(|&number| u64::from(number));
        let register_limit =
            physical.filter(|&number| number >= first_physical).fold(field_limit, u64::min);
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
            argument_fields: self.arguments,
            has_pool: self.pool.is_some(),
            blocks,
            reads_uses: false,
            opcodes,
            types,
            conditions: conditions.into_iter().map(Option::flatten).collect(),
            table_types: inc.types().iter().map(|&ty| ty.into()).collect(),
            banks,
            registers: self.registers,
            machines,
            first_physical,
            register_limit,
            feature_sets,
            hooks: self.hooks,
            definitions: inc.definitions().clone(),
            doubtful_rules: Vec::from_iter(BTreeSet::from_iter(
                inc.doubtful_fragments().flat_map(|fragment| fragment.1.iter().copied()),
            )),
        })
    }

    /// Each bank, with the names of its classes.
    pub fn bank_names(&self) -> Vec<(Bank, String)> {
        let name = |bank: BTreeSet<&str>| format!("of {}", Vec::from_iter(bank).join(" and "));
        (0..).map(Bank).zip(self.banks().into_iter().map(name)).collect()
    }

    /// The classes of each bank, in order. Types are in one bank if they have the same classes.
    fn banks(&self) -> Vec<BTreeSet<&str>> {
        let classes = self.types.values.iter().map(|(_, (_, classes))| classes);
        let banks = classes.map(|classes| classes.iter().map(String::as_str).collect());
        Vec::from_iter(BTreeSet::from_iter(banks))
    }

    fn blocks(&self, opcodes: &[Opcode]) -> Blocks {
        let has_labels = self.opcodes.values.iter().any(|value| value.1.is_label);
        let are_described = has_labels || self.block_starts.is_some();
        let has_branches = opcodes.iter().any(|opcode| opcode.boundary == Boundary::Yes);
        Blocks {
            are_described,
            start_hook: self.block_starts,
            let_loads_move: are_described || !has_branches,
            let_pure_cross: self.folds_across_blocks,
        }
    }

    fn opcode(
        &self,
        generic: &Generic,
        inc: &Inc,
        numbers: &Numbers<'_>,
    ) -> Result<Opcode, Refusal> {
        let name = generic.name();
        let hides_arguments = generic.name.is_none() && generic.operands.is_none();
        let operands =
            generic.operands.as_deref().or(hides_arguments.then_some(&[])).ok_or(format!(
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
            [_, record::GenericOperand::Constant(field)] if name == "G_CONSTANT" => Some(field),
            _ => None,
        };
        let number = numbers.get(SymbolKind::Opcode, name).unwrap_or(Opcode::UNKNOWN.generic);
        // TableGen picks one of several opcodes for an intrinsic, by its effects.
        let of_intrinsic = operands.iter().find_map(|operand| match operand {
            record::GenericOperand::Intrinsic(symbol) if name.starts_with("G_INTRINSIC") => {
                inc.definitions().intrinsics.get(symbol).copied()
            }
            _ => None,
        });
        let has_block =
            operands.iter().any(|operand| matches!(operand, record::GenericOperand::Block(_)));
        let effect = generic.resolved_effect(!self.cannot_trap, of_intrinsic == Some(number));
        let is_branch = has_block && effect == record::Effect::Any;
        Ok(Opcode {
            generic: of_intrinsic.unwrap_or(number),
            operands,
            effect,
            access: generic.access,
            constant,
            boundary: if is_branch { Boundary::Yes } else { generic.boundary },
            hides_arguments,
        })
    }

    /// An error is the field that is missing.
    fn operand(
        &self,
        operand: Operand,
        has_result_type: bool,
        numbers: &Numbers<'_>,
    ) -> Result<record::GenericOperand, String> {
        let immediate = |number: u8| {
            let field = self.immediates.get(usize::from(number)).copied();
            field.ok_or_else(|| format!("a field for immediate {number}, from `immediates`"))
        };
        Ok(match operand {
            Operand::Result => record::GenericOperand::Result,
            Operand::Argument(number) => {
                let source = match (self.arguments.get(usize::from(number)), self.pool) {
                    (Some(&field), _) => Source::Field(field),
                    (None, Some(start)) => {
                        Source::Pool { start, index: number - self.arguments.len() as u8 }
                    }
                    (None, None) => return Err(format!("a field or a pool for argument {number}")),
                };
                record::GenericOperand::Argument { source, has_result_type }
            }
            Operand::Constant(number) => record::GenericOperand::Constant(immediate(number)?),
            Operand::Float(number) => record::GenericOperand::Float(immediate(number)?),
            Operand::Immediate(number) => record::GenericOperand::Immediate(immediate(number)?),
            Operand::Block(number) => record::GenericOperand::Block(immediate(number)?),
            Operand::Condition => {
                let field = self
                    .conditions
                    .fields
                    .first()
                    .ok_or("a field for its condition, from `conditions`")?;
                record::GenericOperand::Condition(*field)
            }
            Operand::Intrinsic(name) => record::GenericOperand::Intrinsic(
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
    banks: &[BTreeSet<&str>],
) -> Result<ValueType, Refusal> {
    if llt.scalable || !(1..1 << 24).contains(&llt.bits) {
        return Err("a type has a fixed size, and elements of 1 to 16,777,215 bits".into());
    }
    if classes.is_empty() {
        return Err("it needs at least one register class".into());
    }
    let own = BTreeSet::from_iter(classes.iter().map(String::as_str));
    Ok(ValueType { llt, bank: Bank(banks.partition_point(|bank| *bank < own) as u32) })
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
