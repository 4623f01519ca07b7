//! A record host by names and without its Rust types, and how it is bound to a table.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_engine::record::{
    Blocks, Boundary, Code, ConditionMap, Description, Field, Input, Machine, NO_REGISTER, Switch,
    Treatment, UNKNOWN_SUB_REGISTER,
};
use matchjit_tables::{Hook, HookKind, Kind, Table, gisel::Gisel, inc::sub_registers};
use serde::{Deserialize, Serialize};

use super::{
    fields::Fields,
    resolver::{Refusal, Resolver},
};
use crate::{
    BuildError, Inc, SymbolKind,
    ir::{
        flatten::Flattener,
        shape::{Form, Shape},
    },
    options::Options,
};

/// The opcode that no table names, although rules make it.
pub const EXTRACT_SUBREG: &str = "EXTRACT_SUBREG";
/// What the host is asked to number for [`NO_REGISTER`].
pub const NO_REGISTER_NAME: &str = "NoRegister";

#[derive(Default)]
pub struct Schema {
    pub fields: Fields,
    /// A derived description, which takes the place of `fields`.
    pub shape: Option<&'static Shape>,
    pub uses: Option<Field>,
    /// By the position of the opcode among the table's symbols. [`EXTRACT_SUBREG`] follows those.
    pub machines: BTreeMap<usize, Machine>,
    pub registers: BTreeMap<u32, u32>,
    pub classes: BTreeMap<u32, u32>,
    pub hooks: BTreeMap<Hook, Code>,
    /// How many of them are Rust functions.
    pub functions: usize,
    /// The position among those of the one that says where blocks start.
    pub block_starts: Option<usize>,
    pub folds_across_blocks: bool,
    pub cannot_trap: bool,
    pub options: Options,
    /// The first call that did not fit the table.
    pub error: Option<BuildError>,
}

/// What a selector needs beside its description, to read its table and to put it into words.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Names {
    /// By the key of the opcode.
    pub opcodes: Vec<String>,
    /// The classes of each bank.
    pub banks: Vec<String>,
    /// The number of each sub-register index, after its symbol, in order.
    sub_registers: Vec<(usize, u32)>,
    /// For a selector without the interpreter, what stands in for the nearest miss of each generic opcode.
    pub simplest_rules: Vec<(u32, String)>,
    /// What the dropped rules need that was not bound, and then the other reasons for dropping rules.
    pub unbound: Vec<String>,
    /// How many of `unbound` are names.
    pub missing: usize,
}

impl Names {
    /// The table, in which sub-registers have LLVM's numbers.
    pub fn table(&self, inc: &Inc) -> Result<Table<Gisel>, BuildError> {
        let number = |symbol: usize| {
            Some(
                self.sub_registers
                    .binary_search_by_key(&symbol, |own| own.0)
                    .map_or(symbol as u32, |at| self.sub_registers[at].1),
            )
        };
        Ok(inc.bind(number, &BTreeSet::new())?)
    }
}

/// The machine opcodes that a table may make, each with its number.
pub fn machine_opcodes(inc: &Inc) -> impl Iterator<Item = (usize, &str)> {
    let symbols = inc.symbols().iter().enumerate();
    let own = symbols
        .filter(|(_, symbol)| symbol.kind == SymbolKind::Opcode && !symbol.is_generic_opcode());
    let own = Vec::from_iter(own.map(|(index, symbol)| (index, &*symbol.name)));
    let has_copies = own.iter().any(|opcode| opcode.1 == "COPY");
    own.into_iter().chain(has_copies.then_some((inc.symbols().len(), EXTRACT_SUBREG)))
}

impl Schema {
    /// Makes [`Schema::resolve`] fail.
    pub fn refuse(&mut self, why: &str) {
        self.error.get_or_insert_with(|| BuildError::Description(why.into()));
    }

    /// Numbers the physical registers that rules name.
    pub fn number_registers(&mut self, inc: &Inc, mut number: impl FnMut(&str) -> Option<u32>) {
        let registers = (0..).zip(inc.symbols()).filter(|(_, of)| of.kind == SymbolKind::Register);
        let named = registers
            .map(|(index, of)| (index, &*of.name))
            .chain([(NO_REGISTER, NO_REGISTER_NAME)]);
        let name = |name| if name == "NoReg" { NO_REGISTER_NAME } else { name };
        self.registers.extend(named.filter_map(|(index, own)| Some((index, number(name(own))?))));
    }

    fn has_word(&self, key: &str) -> bool {
        let Some(Shape { form: Form::Variants { words, variants, tag_bytes }, .. }) = self.shape
        else {
            return false;
        };
        let words = if *tag_bytes == 0 { variants[0].words } else { words };
        words.iter().any(|word| word.key == key)
    }

    pub fn resolve(&mut self, inc: &Inc) -> Result<(Description, Names), BuildError> {
        if inc.kind() != Kind::Gisel {
            self.error = None;
            self.refuse("records need a selector's table from `llvm-tblgen -gen-global-isel`");
        }
        self.error.take().map_or(Ok(()), Err)?;
        let feature_sets = self.options.feature_sets(inc)?;
        let mut resolver = Resolver::new(inc, !self.cannot_trap && !self.has_word("cannot_trap"));
        let decode = self.decode(&mut resolver).map_err(BuildError::Description)?;
        let machines = self.machines(inc).map_err(BuildError::Description)?;

        // Values get the lower half of a field's numbers for sure, and the rest up to a physical register.
        let field_limit = self.machines.values().map(register_limit).min().unwrap_or(u64::MAX);
        let first_physical = field_limit.min(1 << u32::BITS) / 2;
        let physical = self.registers.values().map(|&number| u64::from(number));
        let register_limit =
            physical.filter(|&number| number >= first_physical).fold(field_limit, u64::min);
        let names = Names {
            opcodes: std::mem::take(&mut resolver.names),
            banks: resolver
                .banks
                .iter()
                .map(|bank| Vec::from_iter(bank.iter().map(String::as_str)).join(" and "))
                .collect(),
            sub_registers: sub_register_numbers(inc)?,
            ..Names::default()
        };
        let description = Description {
            conditions: std::mem::take(&mut resolver.conditions),
            build_vector: resolver.number(SymbolKind::Opcode, "G_BUILD_VECTOR"),
            label: resolver.number(SymbolKind::Opcode, "G_LABEL"),
            input: self.input(inc, resolver, decode, register_limit),
            table_types: inc.types().to_vec(),
            registers: self.registers.clone(),
            classes: self.classes.clone(),
            machines,
            extract_subreg: inc.symbols().len() as u32,
            first_physical,
            feature_sets,
            hooks: self.code(inc),
            definitions: inc.definitions().clone(),
            doubtful_rules: Vec::from_iter(BTreeSet::from_iter(
                inc.doubtful_fragments().flat_map(|fragment| fragment.1.iter().copied()),
            )),
        };
        Ok((description, names))
    }

    fn decode(&mut self, resolver: &mut Resolver<'_>) -> Result<Switch, Refusal> {
        let Some(root) = self.shape else { return self.fields.resolve(resolver) };
        if !self.fields.is_empty() {
            return Err("a derived description takes no `opcodes`, `types` or `conditions`".into());
        }
        let mut flattener = Flattener { resolver, root, firsts: Vec::new(), uses: self.uses };
        let decode = flattener.run()?;
        self.uses = flattener.uses;
        Ok(decode)
    }

    fn input(
        &self,
        inc: &Inc,
        resolver: Resolver<'_>,
        decode: Switch,
        register_limit: u64,
    ) -> Input {
        let classes = Vec::from_iter(BTreeSet::from_iter(resolver.banks.iter().flatten()));
        let class = |name: &String| {
            let spare = inc.symbols().len() + classes.partition_point(|&other| other < name);
            resolver.number(SymbolKind::Class, name).unwrap_or(spare as u32)
        };
        let banks = resolver.banks.iter().map(|bank| bank.iter().map(class).collect()).collect();
        let Resolver { opcodes, types, has_labels, .. } = resolver;
        let are_described =
            has_labels || self.block_starts.is_some() || self.has_word("terminated");
        let has_branches = opcodes.iter().any(|opcode| opcode.boundary == Boundary::Yes);
        let has = |treatment| opcodes.iter().any(|opcode| opcode.treatment == treatment);
        Input {
            decode,
            types,
            banks,
            uses: self.uses,
            argument_fields: self.fields.arguments.clone(),
            has_pool: self.fields.pool.is_some(),
            has_phis: has(Treatment::Phi),
            has_second_results: has(Treatment::SecondResult),
            blocks: Blocks {
                are_described,
                start_hook: self.block_starts,
                let_loads_move: are_described || !has_branches,
                let_pure_cross: self.folds_across_blocks || self.has_word("fold_across_blocks"),
            },
            register_limit,
            reads_uses: false,
            reads_types: false,
            opcodes,
        }
    }

    fn machines(&self, inc: &Inc) -> Result<Vec<Option<Machine>>, Refusal> {
        let mut machines = vec![None; inc.symbols().len() + 1];
        for (&index, machine) in &self.machines {
            if has_overlap(machine) {
                let name = inc.symbols().get(index).map_or(EXTRACT_SUBREG, |symbol| &symbol.name);
                return Err(format!("the record of {name} was given the same field twice"));
            }
            machines[index] = Some(machine.clone());
        }
        Ok(machines)
    }

    /// The hooks that are bound, and those that need no binding.
    fn code(&self, inc: &Inc) -> BTreeMap<Hook, Code> {
        let own =
            inc.hooks().filter_map(|(hook, names)| Some((hook, own_code(inc, hook, &names[0])?)));
        own.chain(self.hooks.clone()).collect()
    }
}

/// The code of a hook that needs no binding.
pub fn own_code(inc: &Inc, hook: Hook, name: &str) -> Option<Code> {
    match hook.kind {
        HookKind::ImmPredicate => inc.expression(hook).cloned().map(Code::Inline),
        HookKind::Renderer => {
            let plain = inc.definitions().transforms.get(name).cloned().map(Code::Inline);
            ConditionMap::from_name(name).map(Code::Condition).or(plain)
        }
        _ => None,
    }
}

fn sub_register_numbers(inc: &Inc) -> Result<Vec<(usize, u32)>, BuildError> {
    let named = Vec::from_iter(
        inc.symbols().iter().enumerate().filter(|(_, of)| of.kind == SymbolKind::SubRegister),
    );
    let stated = &inc.definitions().sub_registers;
    // A bare file may have the same index as a number elsewhere.
    let known = if stated.is_empty() && !named.is_empty() {
        sub_registers(inc)?
    } else {
        (1..).zip(stated.iter().cloned()).collect()
    };
    let number = |name| {
        known.iter().find(|known| known.1 == name).map_or(UNKNOWN_SUB_REGISTER, |known| *known.0)
    };
    Ok(named.into_iter().map(|(index, of)| (index, number(&of.name))).collect())
}

/// How many registers the narrowest field that can take one tells apart.
fn register_limit(machine: &Machine) -> u64 {
    if machine.generated.is_some() {
        return 1 << u32::BITS;
    }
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
