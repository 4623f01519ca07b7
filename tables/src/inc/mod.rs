//! Reads the `.inc` files that `llvm-tblgen` writes: selectors and combiners of both formats.

mod array;
mod binary;
mod code;
mod dag;
pub mod definitions;
mod expressions;
pub mod feature;
mod fragments;
mod gisel;
pub mod numbers;
mod origin;
pub mod parts;
pub mod pattern;
mod register_banks;
pub mod stamp;
mod sub_registers;
mod survey;
mod symbol;

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::Hash,
    ops::Range,
    sync::Arc,
};

pub use feature::Feature;
pub use register_banks::register_banks;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
pub use sub_registers::sub_registers;
pub use symbol::{Symbol, SymbolKind};

use self::{array::Array, definitions::Definitions, parts::SubOperand, survey::Survey};
use crate::{
    Error, Format, Hook, Kind, Release, Rule, StepKind, Table, TextError,
    binding::Binding,
    dag::{Dag, ValueType},
    expr::{Case, Expr},
    gisel::{Gisel, Llt},
    limits,
};

/// The option of `llvm-tblgen` that an error names if it would give a table that can be read.
pub const UNOPTIMISED: &str = "-optimize-match-table=false";

/// What the C++ around a table says about the numbers in it.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Declarations {
    types: Vec<Llt>,
    features: Vec<Feature>,
    feature_sets: Vec<Vec<usize>>,
    hooks: BTreeMap<Hook, Vec<String>>,
    /// The hooks whose code is in the subset of C++ that is read.
    cases: FxHashMap<Hook, Case>,
    /// The SelectionDAG predicates whose code only stands in for a hook.
    stubs: BTreeSet<Hook>,
    result_counts: Vec<u8>,
    /// Of each GlobalISel complex pattern, by its id.
    sub_operands: BTreeMap<u16, Vec<SubOperand>>,
    /// Of each GlobalISel complex pattern that the stamp has, by its name.
    part_counts: FxHashMap<String, usize>,
    definitions: Definitions,
    /// The enumerators that the table may use.
    constants: FxHashMap<String, u64>,
}

/// A verified table whose opcodes, classes and registers are still names. Clones share their data.
#[derive(Clone, Debug)]
pub struct Inc {
    name: String,
    kind: Kind,
    release: Release,
    declared: Arc<Declarations>,
    array: Arc<Array>,
    /// LLVM's number for each value type that the table uses, with its symbol.
    value_types: Vec<(u32, usize)>,
    rule_count: usize,
    /// The rules of each fragment whose C++ TableGen may have dropped.
    doubtful_fragments: BTreeMap<String, Vec<Rule>>,
}

impl Inc {
    /// Reads the text of a `*GenGlobalISel.inc`, a combiner's `.inc` or a `*GenDAGISel.inc`.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        if text.len() >= limits::TEXT_BYTES {
            let cause = format!("the file is larger than {} bytes", limits::TEXT_BYTES);
            return Err(TextError::at(text, text, cause));
        }
        let title = text.lines().skip_while(|line| line.contains("// matchjit")).take(5);
        let title = title.filter_map(|line| line.trim().strip_prefix("|*"));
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
        let (declared, array) = (Arc::new(declared), Arc::new(array));
        let (value_types, rule_count, doubtful_fragments) = Default::default();
        let mut inc = Self {
            name,
            kind,
            release,
            declared,
            array,
            value_types,
            rule_count,
            doubtful_fragments,
        };
        let mut survey = Survey::default();
        let verified = match kind {
            Kind::Gisel | Kind::Combiner => {
                inc.verify::<Gisel>(|root, at, op| survey.visit(root, at, op))
            }
            Kind::Dag => inc.verify::<Dag>(|_, _, _| {}),
        };
        verified.map_err(|error| {
            let place = places[..places.partition_point(|place| place.0 <= error.offset)].last();
            let place = place.map_or(rest, |place| &text[place.1 as usize..]);
            TextError::at(text, place, refusal(&inc, &error))
        })?;
        if kind == Kind::Gisel {
            survey.finish(&mut inc, text);
            let place =
                |words: Vec<&str>| Some((Rule(words.first()?.parse().ok()?), words[1..].join(" ")));
            inc.contents_mut().1.places =
                stamp::lines(text, stamp::PLACE).filter_map(place).collect();
        }
        origin::refuse_unclear_types(text, release, inc.value_types.iter().map(|ty| ty.0))?;
        Ok(inc)
    }

    fn contents_mut(&mut self) -> (&mut Declarations, &mut Array) {
        let both = Arc::get_mut(&mut self.declared).zip(Arc::get_mut(&mut self.array));
        both.expect("it is not cloned while it is being read")
    }

    /// Verifies the table, shows `visit` each op with its root's opcode and its offset, and keeps only
    /// the hooks and value types in use.
    fn verify<F: Format>(
        &mut self,
        mut visit: impl FnMut(Option<u32>, u32, &F::Op),
    ) -> Result<(), Error> {
        let table = self.table::<F>()?;
        let (mut hooks, mut types, mut rules) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
        let mut undeclared = None;
        for id in table.root_ids() {
            let (root, opcode) = (table.decode(id)?, table.opcodes(id).next());
            root.walk(|step| {
                F::value_types(step, root.lists(), &mut |ty| _ = types.insert(ty));
                let StepKind::Op(op) = &step.kind else { return };
                visit(opcode, step.site.offset, op);
                rules.extend(F::is_rule(op).then_some(step.site.offset));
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
        self.rule_count = rules.len();
        let hooks = hooks.into_iter().map(|(hook, names)| (*hook, names.clone())).collect();
        let declared = self.contents_mut().0;
        declared.hooks = hooks;
        declared.cases.retain(|hook, _| declared.hooks.contains_key(hook));
        types.remove(&ValueType::POINTER.0);
        for number in types {
            let name = ValueType::names(self.release).find(|known| known.0 == number);
            let name = name.map_or_else(|| number.to_string(), |known| known.1.to_owned());
            self.value_types.push((number, self.array.symbols.len()));
            self.contents_mut().1.symbols.push(Symbol {
                kind: SymbolKind::ValueType,
                scope: "MVT".into(),
                name,
            });
        }
        Ok(())
    }

    /// The target and the role, such as `rv64/gisel`.
    #[doc(hidden)]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table is for.
    #[doc(hidden)]
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The release that wrote the file. If several releases write the same text, this is the
    /// newest.
    #[doc(hidden)]
    pub fn release(&self) -> Release {
        self.release
    }

    /// Its size in bytes.
    #[doc(hidden)]
    pub fn size(&self) -> usize {
        self.array.bytes.len()
    }

    /// How many rules it has.
    #[doc(hidden)]
    pub fn rule_count(&self) -> usize {
        self.rule_count
    }

    /// The names that a host must give numbers to.
    pub fn symbols(&self) -> &[Symbol] {
        &self.array.symbols
    }

    /// A GlobalISel table's types, by their ids.
    #[doc(hidden)]
    pub fn types(&self) -> &[Llt] {
        &self.declared.types
    }

    /// The features that its patterns ask for.
    #[doc(hidden)]
    pub fn features(&self) -> &[Feature] {
        &self.declared.features
    }

    /// The [features](Self::features) in each set or pattern predicate, by its id.
    #[doc(hidden)]
    pub fn feature_sets(&self) -> &[Vec<usize>] {
        &self.declared.feature_sets
    }

    /// The target code that the table calls. TableGen merges identical code, so a hook may have
    /// several names.
    #[doc(hidden)]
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

    /// Whether a SelectionDAG predicate's code is only `return true;` or `return false;`.
    #[doc(hidden)]
    pub fn is_stub(&self, hook: Hook) -> bool {
        self.declared.stubs.contains(&hook)
    }

    /// The value type, such as `i32`, that a transform with an [expression](Self::expression)
    /// names. It is `None` if the transform keeps its input's type.
    #[doc(hidden)]
    pub fn transform_type(&self, hook: Hook) -> Option<&str> {
        self.declared.cases.get(&hook)?.ty.as_deref()
    }

    /// How many results each of a SelectionDAG table's complex patterns has.
    #[doc(hidden)]
    pub fn result_counts(&self) -> &[u8] {
        &self.declared.result_counts
    }

    /// What is known of the instructions that a GlobalISel selector makes.
    #[doc(hidden)]
    pub fn definitions(&self) -> &Definitions {
        &self.declared.definitions
    }

    /// All that [`Inc::table`] depends on, with the symbols' names and the hooks' names and code.
    #[doc(hidden)]
    pub fn identity(&self) -> impl Hash {
        let Array { bytes, symbols, uses, patterns: _, places: _, predicates: _, operand_names: _ } =
            &*self.array;
        let hooks = self.hooks().map(|(hook, names)| (hook, names, self.expression(hook)));
        (self.release, bytes, symbols, uses, Vec::from_iter(hooks))
    }

    /// The pattern that a rule was made from, if the file has comments.
    #[doc(hidden)]
    pub fn pattern(&self, rule: Rule) -> Option<&str> {
        self.array.patterns.get(&rule).map(String::as_str)
    }

    /// The file and the line of that pattern, if `matchjit-build` has written the table.
    #[doc(hidden)]
    pub fn place(&self, rule: Rule) -> Option<&str> {
        self.array.places.get(&rule).map(String::as_str)
    }

    /// All rules with their patterns, in no order.
    #[doc(hidden)]
    pub fn patterns(&self) -> impl Iterator<Item = (Rule, &str)> {
        self.array.patterns.iter().map(|(&rule, pattern)| (rule, &**pattern))
    }

    /// Which of a merged predicate's names the check at this offset has, if the file has comments.
    #[doc(hidden)]
    pub fn predicate_at(&self, offset: u32) -> Option<&str> {
        self.array.predicates.get(&offset).map(String::as_str)
    }

    /// The offset of each use of a symbol, with its index in [`Inc::symbols`].
    #[doc(hidden)]
    pub fn symbol_uses(&self) -> &[(u32, usize)] {
        &self.array.uses
    }

    /// The first symbol among these bytes of the table.
    #[doc(hidden)]
    pub fn symbol_within(&self, offsets: Range<u32>) -> Option<&Symbol> {
        let Array { uses, symbols, .. } = &*self.array;
        let first = uses.get(uses.partition_point(|used| used.0 < offsets.start))?;
        (first.0 < offsets.end).then(|| &symbols[first.1])
    }

    /// The table, bound to no host. Value types have the release's numbers, and every other symbol
    /// is numbered by its index in [`Inc::symbols`].
    ///
    /// # Errors
    ///
    /// If the table is of another format.
    #[doc(hidden)]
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
    #[doc(hidden)]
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

/// The error for a table whose op at `error.offset` the verifier has refused.
fn refusal(inc: &Inc, error: &Error) -> String {
    let cause = format!("{}: {}", error.opcode, error.problem);
    let later = inc.array.patterns.iter().filter(|(rule, _)| rule.0 >= error.offset);
    match later.min_by_key(|entry| entry.0) {
        // TableGen's optimiser moves a comparison that several rules share ahead of what it compares.
        Some((_, pattern))
            if matches!(error.problem, crate::Problem::Unset { .. })
                && error.opcode.starts_with("GIM_CheckIsSameOperand") =>
        {
            format!(
                "{cause}. TableGen's optimiser has broken the rule `{pattern}`; make the table again \
                 with {UNOPTIMISED}"
            )
        }
        _ => cause,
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
