//! Reads the `.inc` files that `llvm-tblgen` writes: selectors and combiners of both formats.

mod array;
mod dag;
mod expressions;
pub mod feature;
mod gisel;
pub mod numbers;
mod origin;
mod register_banks;
mod sub_registers;
mod symbol;

use std::collections::{BTreeMap, BTreeSet};

pub use feature::Feature;
pub use register_banks::register_banks;
use rustc_hash::FxHashMap;
pub use sub_registers::sub_registers;
pub use symbol::{Symbol, SymbolKind};

use self::array::Array;
use crate::{
    Error, Format, Hook, Kind, Release, Rule, StepKind, Table, TextError,
    binding::Binding,
    dag::{Dag, ValueType},
    expr::{Case, Expr},
    gisel::{Gisel, Llt},
    limits,
};

/// What the C++ around a table says about the numbers in it.
#[derive(Debug, Default)]
struct Declarations {
    types: Vec<Llt>,
    features: Vec<Feature>,
    feature_sets: Vec<Vec<usize>>,
    hooks: BTreeMap<Hook, Vec<String>>,
    /// The hooks whose code is in the subset of C++ that is read.
    cases: FxHashMap<Hook, Case>,
    result_counts: Vec<u8>,
    /// The enumerators that the table may use.
    constants: FxHashMap<String, u64>,
}

/// A verified table whose opcodes, classes and registers are still names.
#[derive(Debug)]
pub struct Inc {
    name: String,
    kind: Kind,
    release: Release,
    declared: Declarations,
    array: Array,
    /// LLVM's number for each value type that the table uses, with its symbol.
    value_types: Vec<(u32, usize)>,
    rule_count: usize,
}

impl Inc {
    /// Reads the text of a `*GenGlobalISel.inc`, a combiner's `.inc` or a `*GenDAGISel.inc`.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        if text.len() >= limits::TEXT_BYTES {
            let cause = format!("the file is larger than {} bytes", limits::TEXT_BYTES);
            return Err(TextError::at(text, text, cause));
        }
        let title = text.lines().take(5).filter_map(|line| line.trim().strip_prefix("|*"));
        let title =
            title.map(|line| line.trim_end_matches("*|").trim()).find(|line| !line.is_empty());
        let (kind, (before, rest)) =
            match (text.split_once(gisel::START), text.split_once(dag::START)) {
                (Some(parts), _) if parts.0.contains("tryCombineAll") => (Kind::Combiner, parts),
                (Some(parts), _) => (Kind::Gisel, parts),
                (_, Some(parts)) => (Kind::Dag, parts),
                (None, None) => return Err(TextError::at(text, text, no_table(title))),
            };
        let (release, declared, array, places) = match kind {
            Kind::Gisel | Kind::Combiner => {
                let release = origin::of_gisel(text, before, rest)?;
                let declared = gisel::declarations(text, before)?;
                let (array, places, _) =
                    array::read::<Gisel>(text, rest, release, &declared.constants)?;
                (release, declared, array, places)
            }
            Kind::Dag => {
                let release = origin::of_dag(text, before, rest)?;
                let (array, places, after) =
                    array::read::<Dag>(text, rest, release, &FxHashMap::default())?;
                (release, dag::declarations(text, after)?, array, places)
            }
        };
        let name = name(kind, title.unwrap_or_default());
        let mut inc =
            Self { name, kind, release, declared, array, value_types: Vec::new(), rule_count: 0 };
        let verified = match kind {
            Kind::Gisel | Kind::Combiner => inc.survey::<Gisel>(),
            Kind::Dag => inc.survey::<Dag>(),
        };
        verified.map_err(|error| {
            let place = places[..places.partition_point(|place| place.0 <= error.offset)].last();
            let cause = format!("{}: {}", error.opcode, error.problem);
            TextError::at(text, place.map_or(rest, |place| &text[place.1 as usize..]), cause)
        })?;
        origin::refuse_unclear_types(text, release, inc.value_types.iter().map(|ty| ty.0))?;
        Ok(inc)
    }

    /// Verifies the table, and keeps only the hooks and value types that it uses.
    fn survey<F: Format>(&mut self) -> Result<(), Error> {
        let table = self.table::<F>()?;
        self.rule_count = table.rules()?.len();
        let (mut hooks, mut types) = (BTreeMap::new(), BTreeSet::new());
        let mut undeclared = None;
        for id in table.root_ids() {
            let root = table.root(id)?;
            root.walk(|step| {
                F::value_types(step, root.lists(), &mut |ty| _ = types.insert(ty));
                let StepKind::Op(op) = &step.kind else { return };
                let declared = &self.declared;
                let has_set = |set: u16| usize::from(set) < declared.feature_sets.len();
                let names = F::hook(op).map(|hook| declared.hooks.get_key_value(&hook));
                if names == Some(None) || !F::feature_set(op).is_none_or(has_set) {
                    undeclared = undeclared.or(Some(step.site));
                }
                hooks.extend(names.flatten());
            });
        }
        if let Some(site) = undeclared {
            return Err(Error::at::<F>(
                site,
                crate::Problem::Invalid("the file lacks the code that it calls"),
            ));
        }
        self.declared.hooks =
            hooks.into_iter().map(|(hook, names)| (*hook, names.clone())).collect();
        self.declared.cases.retain(|hook, _| self.declared.hooks.contains_key(hook));
        types.remove(&ValueType::POINTER.0);
        for number in types {
            let name = ValueType::names(self.release).find(|known| known.0 == number);
            let name = name.map_or_else(|| number.to_string(), |known| known.1.to_owned());
            self.value_types.push((number, self.array.symbols.len()));
            self.array.symbols.push(Symbol {
                kind: SymbolKind::ValueType,
                scope: "MVT".into(),
                name,
            });
        }
        Ok(())
    }

    /// The target and the role, such as `rv64/gisel`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table is for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The release that wrote the file. If several releases write the same text, this is the
    /// newest.
    pub fn release(&self) -> Release {
        self.release
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        self.array.bytes.len()
    }

    /// How many rules it has.
    pub fn rule_count(&self) -> usize {
        self.rule_count
    }

    /// The names that a host must give numbers to.
    pub fn symbols(&self) -> &[Symbol] {
        &self.array.symbols
    }

    /// A GlobalISel table's types, by their ids.
    pub fn types(&self) -> &[Llt] {
        &self.declared.types
    }

    /// The features that its patterns ask for.
    pub fn features(&self) -> &[Feature] {
        &self.declared.features
    }

    /// The [features](Self::features) in each set or pattern predicate, by its id.
    pub fn feature_sets(&self) -> &[Vec<usize>] {
        &self.declared.feature_sets
    }

    /// The target code that the table calls. TableGen merges identical code, so a hook may have
    /// several names.
    pub fn hooks(&self) -> impl Iterator<Item = (Hook, &[String])> {
        self.declared.hooks.iter().map(|(&hook, names)| (hook, &names[..]))
    }

    /// The code of an immediate predicate or transform, if it is in the subset of C++ that is read
    /// and its result depends on the constant.
    ///
    /// A predicate gives 0 or 1. In a SelectionDAG table, its node is an integer constant. A
    /// transform gives the new target constant, sign-extended from the width of its type.
    #[doc(hidden)]
    pub fn expression(&self, hook: Hook) -> Option<&Expr> {
        self.declared.cases.get(&hook).map(|case| &case.expr)
    }

    /// The value type, such as `i32`, that a transform with an [expression](Self::expression)
    /// names. It is `None` if the transform keeps its input's type.
    #[doc(hidden)]
    pub fn transform_type(&self, hook: Hook) -> Option<&str> {
        self.declared.cases.get(&hook)?.ty
    }

    /// How many results each of a SelectionDAG table's complex patterns has.
    pub fn result_counts(&self) -> &[u8] {
        &self.declared.result_counts
    }

    /// The pattern that a rule was made from, if the file has comments.
    pub fn pattern(&self, rule: Rule) -> Option<&str> {
        self.array.patterns.get(&rule).map(String::as_str)
    }

    /// The table, bound to no host. Value types have the release's numbers, and every other symbol
    /// is numbered by its index in [`Inc::symbols`].
    ///
    /// # Errors
    ///
    /// If the table is of another format.
    pub fn table<F: Format>(&self) -> Result<Table<F>, Error> {
        self.bind(|index| self.own_number(index), &BTreeSet::new())
    }

    fn own_number(&self, symbol: usize) -> Option<u32> {
        let ty = self.value_types.iter().find(|ty| ty.1 == symbol);
        Some(ty.map_or(symbol as u32, |ty| ty.0))
    }

    /// The table with the host's numbers: `number` is given an index into [`Inc::symbols`]. Rules
    /// that need a symbol without a number, or one of `missing_hooks`, never match.
    ///
    /// # Errors
    ///
    /// If the table is of another format, or two opcodes at its root are given the same number.
    pub fn bind<F: Format>(
        &self,
        number: impl Fn(usize) -> Option<u32>,
        missing_hooks: &BTreeSet<Hook>,
    ) -> Result<Table<F>, Error> {
        if !F::KINDS.contains(&self.kind) {
            return Err(Error::whole_table(crate::Problem::Invalid(
                "the table has the other format",
            )));
        }
        let binding = Binding {
            operands: self
                .array
                .uses
                .iter()
                .map(|&(offset, symbol)| (offset, number(symbol)))
                .collect(),
            value_types: self
                .value_types
                .iter()
                .map(|&(ty, symbol)| (ty, number(symbol)))
                .collect(),
            missing_hooks: missing_hooks.iter().copied().collect(),
            ..Binding::default()
        };
        Table::bound(self.array.bytes.clone().into(), self.release, binding)
    }
}

fn no_table(title: Option<&str>) -> String {
    let wanted =
        "llvm-tblgen writes one with -gen-global-isel, -gen-global-isel-combiner or -gen-dag-isel";
    match title {
        Some(title) => {
            format!("there is no match table in this file, which is \"{title}\"; {wanted}")
        }
        None => format!("there is no match table in this file; {wanted}"),
    }
}

fn name(kind: Kind, title: &str) -> String {
    let words: Vec<_> = title.split_whitespace().collect();
    match words[..] {
        [class, "Combiner", "Match", "Table"] => crate::name::classify(class).1,
        [.., target, "target"] => format!("{}/{}", crate::name::target(target), kind.as_str()),
        _ => format!("unnamed/{}", kind.as_str()),
    }
}
