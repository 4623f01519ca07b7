//! The names behind a table's numbers.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fmt::Debug,
    ops::Range,
};

use matchjit_tables::{
    Format, Hook, HookKind, Release, Rule, Table,
    dag::ValueType,
    inc::{Feature, Inc, Symbol, SymbolKind},
};

/// A namespace, which has its own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "tools", derive(strum::EnumString))]
pub enum Space {
    /// The opcodes of machine instructions, generic ones included.
    Instruction,
    /// The opcodes that rules make, which a host may number apart from those that they match.
    Output,
    /// The opcodes of DAG nodes.
    Node,
    /// A GlobalISel table's types, by their ids.
    Type,
    /// The types of a DAG's values.
    ValueType,
    /// Register classes.
    Class,
    /// Register banks.
    Bank,
    /// The bank of each register class that is in only one.
    ClassBank,
    /// Physical registers.
    Register,
    /// Sub-register indices.
    SubRegister,
    /// Intrinsics.
    Intrinsic,
    /// The conditions of comparisons.
    Condition,
}

/// Finds where a pattern was written.
pub trait Locator: Debug + Sync {
    /// The files and lines for a pattern as TableGen prints it, or why there are none.
    fn locate(&self, source: &str) -> String;
}

/// The names for one table. A number without a name is printed as a number.
#[derive(Debug, Default)]
pub struct Names<'a> {
    known: HashMap<(Space, u32), String>,
    inc: Option<&'a Inc>,
    hooks: HashMap<Hook, String>,
    code: Option<&'a BTreeMap<Hook, String>>,
    locator: Option<&'a dyn Locator>,
    /// The offset that the source's first op is known by.
    first_offset: u32,
    /// How many results each of a SelectionDAG table's complex patterns has.
    pub(crate) result_counts: BTreeMap<u16, u8>,
    /// The option of LLVM's that switches off one of this table's combines.
    pub(crate) disable_option: Option<String>,
}

impl<'a> Names<'a> {
    /// The names that are the same for all of a release's tables.
    pub fn of_release(release: Release) -> Self {
        let types = ValueType::names(release).chain([(ValueType::POINTER.0, "iPTR")]);
        let known = types.map(|(number, name)| ((Space::ValueType, number), name.into())).collect();
        Self { known, ..Self::default() }
    }

    /// Adds the names that the run-time library saved. Each line has a space, a number and a name.
    #[cfg(feature = "tools")]
    #[must_use]
    pub fn with_lines(mut self, text: &str) -> Self {
        let entry = |line: &str| {
            let (space, rest) = line.split_once('\t')?;
            let (number, name) = rest.split_once('\t')?;
            Some(((space.parse().ok()?, number.parse().ok()?), name.to_owned()))
        };
        self.known.extend(text.lines().filter_map(entry));
        self
    }

    /// The names for [`Inc::table`].
    pub fn of_inc(inc: &'a Inc) -> Self {
        let numbers = (0..).zip(inc.symbols());
        let own = numbers.filter(|(_, symbol)| symbol.kind != SymbolKind::ValueType);
        Self::of_release(inc.release()).with_symbols(own).with_source(inc)
    }

    /// Adds the names of symbols, which a host has given these numbers.
    #[must_use]
    pub fn with_symbols<'s>(mut self, symbols: impl Iterator<Item = (u32, &'s Symbol)>) -> Self {
        for (number, symbol) in symbols {
            let spaces: &[_] = match symbol.kind {
                SymbolKind::Opcode if symbol.is_dag_node() || symbol.is_generic_opcode() => {
                    &[Space::Instruction, Space::Node]
                }
                SymbolKind::Opcode if self.find(Space::Node, number).is_some() => &[Space::Output],
                SymbolKind::Opcode => &[Space::Instruction, Space::Node, Space::Output],
                SymbolKind::Class => &[Space::Class],
                SymbolKind::Register => &[Space::Register],
                SymbolKind::Intrinsic => &[Space::Intrinsic],
                SymbolKind::Condition => &[Space::Condition],
                SymbolKind::ValueType => &[Space::ValueType],
                // Tables also give sub-registers as plain numbers.
                _ => &[],
            };
            spaces.iter().for_each(|&space| self.insert(space, number, &symbol.name));
        }
        self
    }

    /// Gives a number a name.
    pub fn insert(&mut self, space: Space, number: u32, name: &str) {
        self.known.insert((space, number), name.to_owned());
    }

    /// Adds what only the table's source knows: its types, target code, features and patterns.
    #[must_use]
    pub fn with_source(mut self, inc: &'a Inc) -> Self {
        (0..).zip(inc.types()).for_each(|(id, ty)| self.insert(Space::Type, id, &ty.to_string()));
        // The names of a merged predicate are equally right, unless a check says which it means.
        let name = |hook: Hook, names: &[String]| match hook.kind {
            HookKind::Predicate | HookKind::OperandPredicate => names.join("|"),
            _ => names[0].clone(),
        };
        self.hooks.extend(inc.hooks().map(|(hook, names)| (hook, name(hook, names))));
        let result_counts = (0..=u16::MAX).zip(inc.result_counts().iter().copied()).collect();
        Self { inc: Some(inc), result_counts, ..self }
    }

    /// Adds the names of target code, and the option that disables a combine.
    #[must_use]
    pub fn with_object(
        mut self,
        hooks: Vec<(Hook, String)>,
        disable_option: Option<String>,
    ) -> Self {
        self.hooks.extend(hooks);
        Self { disable_option, ..self }
    }

    /// Adds how many results each of a SelectionDAG table's complex patterns has.
    #[must_use]
    pub fn with_result_counts(self, result_counts: BTreeMap<u16, u8>) -> Self {
        Self { result_counts, ..self }
    }

    /// For a table whose ops are numbered from this offset.
    #[must_use]
    pub fn with_first_offset(self, first_offset: u32) -> Self {
        Self { first_offset, ..self }
    }

    /// Adds the C++ of target code.
    #[must_use]
    pub fn with_code(self, code: &'a BTreeMap<Hook, String>) -> Self {
        Self { code: Some(code), ..self }
    }

    /// Adds a way from a rule's source pattern to its file and line.
    #[must_use]
    pub fn with_locator(self, locator: Option<&'a dyn Locator>) -> Self {
        Self { locator, ..self }
    }

    /// Whether `inc` has the same steps at the same offsets as `table`.
    pub fn is_source_of<F: Format>(inc: &Inc, table: &Table<F>) -> bool {
        let steps = |table: &Table<F>| {
            let mut steps = Vec::new();
            for id in table.root_ids() {
                table
                    .decode(id)
                    .ok()?
                    .walk(|step| steps.push((step.site.offset, step.site.opcode)));
            }
            steps.sort_unstable();
            Some(steps)
        };
        inc.size() == table.size() && inc.table().is_ok_and(|own| steps(&own) == steps(table))
    }

    /// The name of a number, if it has one.
    pub fn find(&self, space: Space, number: u32) -> Option<&str> {
        self.known.get(&(space, number)).map(String::as_str)
    }

    /// The name of a number, or the number.
    pub fn get(&self, space: Space, number: u32) -> String {
        self.find(space, number).map_or_else(|| format!("#{number}"), str::to_owned)
    }

    /// The name of an opcode that a rule makes.
    pub(crate) fn output(&self, opcode: u32) -> String {
        self.find(Space::Output, opcode)
            .map_or_else(|| self.get(Space::Instruction, opcode), str::to_owned)
    }

    pub(crate) fn register(&self, reg: u32) -> String {
        let name = self.find(Space::Register, reg).map(str::to_owned);
        name.unwrap_or_else(|| if reg == 0 { "noreg".into() } else { format!("#{reg}") })
    }

    /// The numbers with this name, whatever its case.
    pub fn numbers(&self, space: Space, name: &str) -> impl Iterator<Item = u32> {
        let named = self
            .known
            .iter()
            .filter(move |(key, own)| key.0 == space && own.eq_ignore_ascii_case(name));
        named.map(|(key, _)| key.1)
    }

    /// The name of the target code that the op at `offset` calls.
    pub(crate) fn hook_name(&self, hook: Hook, offset: u32) -> Option<&str> {
        let own = self.inc.and_then(|inc| inc.predicate_at(offset - self.first_offset));
        own.or(self.hooks.get(&hook).map(String::as_str))
    }

    /// A piece of target code, with its kind.
    pub(crate) fn hook(&self, hook: Hook, offset: u32) -> String {
        match (combine_number(hook), self.hook_name(hook, offset)) {
            (Some(number), _) => format!("the switch of combine {number}"),
            (None, Some(name)) => format!("{} {name}", hook.kind),
            (None, None) => format!("{} #{}", hook.kind, hook.id),
        }
    }

    /// The name of a piece of target code as a single word, for use in a pattern.
    pub(crate) fn short_hook(&self, hook: Hook, offset: u32) -> String {
        let kind = match hook.kind {
            HookKind::ComplexPattern => "complex",
            HookKind::Renderer => "render",
            _ => "pred",
        };
        self.hook_name(hook, offset).map_or_else(|| format!("{kind}#{}", hook.id), str::to_owned)
    }

    pub(crate) fn code(&self, hook: Hook) -> Option<&'a str> {
        self.code?.get(&hook).map(String::as_str)
    }

    /// The name that the source has for a number among these bytes of the table.
    pub(crate) fn symbol_within(&self, offsets: Range<u32>) -> Option<&'a str> {
        Some(
            &self
                .inc?
                .symbol_within(offsets.start - self.first_offset..offsets.end - self.first_offset)?
                .name,
        )
    }

    pub(crate) fn has_source(&self) -> bool {
        self.inc.is_some()
    }

    /// The features in a set, if the source is at hand.
    pub fn feature_set(&self, set: u16) -> impl Iterator<Item = &'a Feature> + use<'a> {
        self.inc.into_iter().flat_map(move |inc| {
            let members = inc.feature_sets().get(usize::from(set)).into_iter().flatten();
            members.map(|&index| &inc.features()[index])
        })
    }

    pub(crate) fn feature_names(&self, set: u16) -> Option<String> {
        let names = self.feature_set(set).map(|own| own.name.as_deref().unwrap_or(&own.condition));
        // A hardware mode often repeats a predicate of the pattern's own.
        let mut seen = HashSet::new();
        self.inc.map(|_| Vec::from_iter(names.filter(|&name| seen.insert(name))).join(", "))
    }

    /// Whether a set is none of the source's, and so tests the types of an added rule.
    pub(crate) fn is_guard(&self, set: u16) -> bool {
        self.inc.is_some_and(|inc| usize::from(set) >= inc.feature_sets().len())
    }

    pub(crate) fn features(&self, set: u16) -> String {
        if self.is_guard(set) {
            return "every type of the source pattern".into();
        }
        format!(
            "feature predicate {}",
            self.feature_names(set).unwrap_or_else(|| format!("#{set}"))
        )
    }

    /// The pattern as TableGen saw it.
    pub fn source(&self, rule: Rule) -> Option<&'a str> {
        self.inc?.pattern(Rule(rule.0.checked_sub(self.first_offset)?))
    }

    /// Where the pattern was written, or why that is not known. It is `None` without a [`Locator`].
    pub fn origin(&self, rule: Rule) -> Option<String> {
        let without = || "not known, since no .inc file has this rule's pattern".to_owned();
        let locator = self.locator?;
        Some(self.source(rule).map_or_else(without, |source| locator.locate(source)))
    }
}

/// The number that LLVM's `-disable-rule` options take. TableGen numbers the switches from 1.
pub(crate) fn combine_number(hook: Hook) -> Option<u16> {
    hook.id.checked_sub(1).filter(|_| hook.kind == HookKind::Switch)
}
