//! The names behind a table's numbers.

use std::collections::HashMap;

use matchjit_tables::{
    Format, Hook, HookKind, Release, Rule, Table,
    dag::ValueType,
    inc::{Inc, Symbol, SymbolKind},
};

/// A namespace, which has its own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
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
    /// Physical registers.
    Register,
    /// Sub-register indices.
    SubRegister,
    /// Intrinsics.
    Intrinsic,
    /// The conditions of comparisons.
    Condition,
}

/// The names for one table. A number without a name is printed as a number.
#[derive(Debug, Default)]
pub struct Names<'a> {
    known: HashMap<(Space, u32), String>,
    inc: Option<&'a Inc>,
    hooks: HashMap<Hook, &'a str>,
}

impl<'a> Names<'a> {
    /// The names that are the same for all of a release's tables.
    pub fn of_release(release: Release) -> Self {
        let types = ValueType::names(release).chain([(ValueType::POINTER.0, "iPTR")]);
        let known = types.map(|(number, name)| ((Space::ValueType, number), name.into())).collect();
        Self { known, ..Self::default() }
    }

    /// Adds the names that the run-time library saved. Each line has a space, a number and a name.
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
        self.hooks =
            inc.hooks().filter_map(|(hook, names)| Some((hook, &**names.first()?))).collect();
        Self { inc: Some(inc), ..self }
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

    /// The numbers with this name, whatever its case.
    pub fn numbers(&self, space: Space, name: &str) -> impl Iterator<Item = u32> {
        let named = self
            .known
            .iter()
            .filter(move |(key, own)| key.0 == space && own.eq_ignore_ascii_case(name));
        named.map(|(key, _)| key.1)
    }

    pub(crate) fn hook_name(&self, hook: Hook) -> Option<&str> {
        self.hooks.get(&hook).copied()
    }

    /// A piece of target code, with its kind.
    pub(crate) fn hook(&self, hook: Hook) -> String {
        format!(
            "{} {}",
            hook.kind,
            self.hook_name(hook).map_or_else(|| format!("#{}", hook.id), str::to_owned)
        )
    }

    /// The name of a piece of target code as a single word, for use in a pattern.
    pub(crate) fn short_hook(&self, hook: Hook) -> String {
        let kind = if hook.kind == HookKind::ComplexPattern { "complex" } else { "pred" };
        self.hook_name(hook).map_or_else(|| format!("{kind}#{}", hook.id), str::to_owned)
    }

    pub(crate) fn feature_names(&self, set: u16) -> Option<String> {
        let inc = self.inc?;
        let features =
            inc.feature_sets().get(usize::from(set))?.iter().map(|&index| &inc.features()[index]);
        Some(Vec::from_iter(features.map(|f| f.name.as_deref().unwrap_or(&f.condition))).join(", "))
    }

    pub(crate) fn features(&self, set: u16) -> String {
        format!(
            "feature predicate {}",
            self.feature_names(set).unwrap_or_else(|| format!("#{set}"))
        )
    }

    /// The pattern as TableGen saw it.
    pub fn source(&self, rule: Rule) -> Option<&'a str> {
        self.inc?.pattern(rule)
    }
}
