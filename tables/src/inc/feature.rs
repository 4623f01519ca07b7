//! The conditions that patterns ask for, and which of them hold for the names that a user gives.
//!
//! A condition's `!`, `&&`, `||` and parentheses are evaluated as C++ would. The code between them is
//! not: each piece is a name that the user can switch on.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Real conditions nest a few deep. Anything past this limit counts as opaque code.
const MAX_DEPTH: usize = 16;

/// A `Predicate` that patterns can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feature {
    /// The name of its definition. Only GlobalISel tables keep it.
    pub name: Option<String>,
    /// Its code, without the parentheses around it.
    pub condition: String,
}

impl Feature {
    pub(super) fn new(name: Option<&str>, code: &str) -> Self {
        Self { name: name.map(Into::into), condition: canonical(code) }
    }

    /// The names that control this feature: its definition's name, and its [pieces](Self::pieces).
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.name.as_deref().into_iter().chain(self.pieces())
    }

    /// The pieces of its code between `!`, `&&` and `||`.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.operands().into_iter().map(|operand| operand.0)
    }

    /// The operand `x`, if the condition has the form `!x`.
    pub fn negated(&self) -> Option<&str> {
        negated(&self.condition)
    }

    /// The pieces of opaque code in it, each with whether it is outside every `!`.
    fn operands(&self) -> Vec<(&str, bool)> {
        let mut operands = Vec::new();
        let mut pending = vec![(&*self.condition, true, 0)];
        while let Some((code, is_positive, depth)) = pending.pop() {
            match Condition::of(code, depth) {
                Condition::Opaque => operands.push((code, is_positive)),
                Condition::Not(inner) => pending.push((inner, false, depth + 1)),
                Condition::All(terms) | Condition::Any(terms) => {
                    pending.extend(terms.iter().rev().map(|&term| (term, is_positive, depth + 1)));
                }
            }
        }
        operands
    }

    /// Its code, and each condition within that.
    fn terms(&self) -> Vec<&str> {
        let (mut terms, mut pending) = (Vec::new(), vec![(&*self.condition, 0)]);
        while let Some((code, depth)) = pending.pop() {
            terms.push(code);
            match Condition::of(code, depth) {
                Condition::Opaque => {}
                Condition::Not(inner) => pending.push((inner, depth + 1)),
                Condition::All(inner) | Condition::Any(inner) => {
                    pending.extend(inner.into_iter().map(|term| (term, depth + 1)));
                }
            }
        }
        terms
    }

    /// The code that is true whenever the whole condition is.
    fn implied(&self) -> Vec<&str> {
        let mut implied = Vec::new();
        let mut pending = vec![(&*self.condition, 0)];
        while let Some((code, depth)) = pending.pop() {
            match Condition::of(code, depth) {
                Condition::Opaque | Condition::Any(_) => implied.push(code),
                Condition::Not(_) => {}
                Condition::All(terms) => {
                    pending.extend(terms.iter().map(|&term| (term, depth + 1)))
                }
            }
        }
        implied
    }

    /// Its number, if it is a hardware mode.
    fn mode(&self) -> Option<u32> {
        self.name.as_deref()?.strip_prefix("HwMode")?.parse().ok()
    }

    fn is_called(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name) || self.condition == name
    }
}

/// The names that were given do not fit the table's features.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeatureError {
    /// No feature has these names.
    Unknown(Vec<String>),
    /// These two hardware modes were both asked for.
    TwoModes([String; 2]),
}

/// The names to switch on so that every non-negated operand of `features` is true.
pub fn all_on(features: &[Feature]) -> BTreeSet<&str> {
    let operands = features.iter().flat_map(Feature::operands);
    operands.filter(|operand| operand.1).map(|operand| operand.0).collect()
}

/// Whether each of `features` holds when those called `given` are on.
///
/// At most one hardware mode holds: the one that was named, or else the first whose code holds.
pub fn holding(features: &[Feature], given: &[String]) -> Result<Vec<bool>, FeatureError> {
    let known: BTreeSet<_> =
        features.iter().flat_map(|feature| feature.names().chain(feature.terms())).collect();
    let unknown = given.iter().filter(|name| !known.contains(&*canonical(name)));
    let unknown: Vec<_> = unknown.cloned().collect();
    if !unknown.is_empty() {
        return Err(FeatureError::Unknown(unknown));
    }
    let given: Vec<_> = given.iter().map(|name| canonical(name)).collect();
    let is_named = |feature: &Feature| given.iter().any(|name| feature.is_called(name));
    let mut on: BTreeSet<_> = given.iter().map(String::as_str).collect();
    on.extend(features.iter().filter(|feature| is_named(feature)).flat_map(Feature::implied));
    let holds = |feature: &Feature| is_named(feature) || evaluate(&feature.condition, &on, 0);

    let modes = || features.iter().filter(|feature| feature.mode().is_some());
    let by_name = |mode: &&Feature| given.iter().any(|name| mode.name.as_ref() == Some(name));
    let mode = match Vec::from_iter(modes().filter(by_name))[..] {
        [] => modes().filter(|mode| holds(mode)).filter_map(Feature::mode).min(),
        [only] => only.mode(),
        [first, second, ..] => {
            let names = [first, second].map(|mode| mode.name.clone().unwrap_or_default());
            return Err(FeatureError::TwoModes(names));
        }
    };
    let is_on = |feature: &Feature| match feature.mode() {
        Some(own) => Some(own) == mode,
        None => holds(feature),
    };
    Ok(features.iter().map(is_on).collect())
}

/// A piece of code that one of `features` needs to be true, and another to be false.
pub fn contradiction<'a>(features: impl IntoIterator<Item = &'a Feature>) -> Option<&'a str> {
    let mut pending = Vec::from_iter(features.into_iter().map(|own| (&*own.condition, true, 0)));
    let mut required = BTreeSet::new();
    while let Some((code, is_true, depth)) = pending.pop() {
        let (code, terms) = (bare(code), terms(bare(code), "&&"));
        let has_choice = outside_parentheses(code).any(|at| code[at..].starts_with(['|', '?']));
        if required.contains(&(code, !is_true)) {
            return Some(code);
        }
        required.insert((code, is_true));
        match negated(code) {
            _ if depth > MAX_DEPTH || has_choice => {}
            // `!a == b` does not negate `a == b`.
            Some(inner) if inside(&code[1..]).is_some() || !inner.contains(' ') => {
                pending.push((inner, !is_true, depth + 1));
            }
            _ if is_true && terms.len() > 1 => {
                pending.extend(terms.into_iter().map(|term| (term, true, depth + 1)));
            }
            _ => {}
        }
    }
    None
}

fn evaluate(code: &str, on: &BTreeSet<&str>, depth: usize) -> bool {
    match Condition::of(code, depth) {
        _ if on.contains(code) => true,
        Condition::Opaque => false,
        Condition::Not(inner) => !evaluate(inner, on, depth + 1),
        Condition::All(terms) => terms.iter().all(|term| evaluate(term, on, depth + 1)),
        Condition::Any(terms) => terms.iter().any(|term| evaluate(term, on, depth + 1)),
    }
}

/// The outermost operator of a condition.
enum Condition<'a> {
    Opaque,
    Not(&'a str),
    All(Vec<&'a str>),
    Any(Vec<&'a str>),
}

impl<'a> Condition<'a> {
    fn of(code: &'a str, depth: usize) -> Self {
        // A `?:` binds more loosely than any of these, so the code around it cannot be split.
        if depth > MAX_DEPTH || outside_parentheses(code).any(|at| code[at..].starts_with('?')) {
            return Self::Opaque;
        }
        let [any, all] = ["||", "&&"]
            .map(|operator| Vec::from_iter(terms(code, operator).into_iter().map(bare)));
        match negated(code) {
            _ if any.len() > 1 => Self::Any(any),
            _ if all.len() > 1 => Self::All(all),
            Some(inner) => Self::Not(inner),
            None => Self::Opaque,
        }
    }
}

/// The terms of `(a) && !(b)`, as TableGen joins predicates. Any other code is one term.
pub(super) fn conjuncts(code: &str) -> Vec<&str> {
    let terms = terms(code, "&&");
    let is_wrapped = |term: &&str| inside(term.trim_start_matches('!')).is_some();
    if terms.iter().all(is_wrapped) { terms.into_iter().map(bare).collect() } else { vec![code] }
}

/// The pieces between each `operator` that no parentheses enclose.
fn terms<'a>(code: &'a str, operator: &str) -> Vec<&'a str> {
    let (mut terms, mut start) = (Vec::new(), 0);
    for position in outside_parentheses(code) {
        if position >= start && code[position..].starts_with(operator) {
            terms.push(code[start..position].trim());
            start = position + operator.len();
        }
    }
    terms.push(code[start..].trim());
    terms
}

/// The positions of the characters that no parentheses enclose.
fn outside_parentheses(code: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    code.char_indices().filter_map(move |(position, sign)| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        (depth == 0 && sign != ')').then_some(position)
    })
}

/// What one pair of parentheses around all of `code` encloses.
fn inside(code: &str) -> Option<&str> {
    let inner = code.strip_prefix('(')?.strip_suffix(')')?;
    let mut depth = 0;
    let stays_open = inner.chars().all(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth >= 0
    });
    stays_open.then(|| inner.trim())
}

fn bare(code: &str) -> &str {
    let layers = std::iter::successors(Some(code.trim()), |code| inside(code));
    layers.take(MAX_DEPTH).last().unwrap_or(code)
}

fn is_one_operand(code: &str) -> bool {
    outside_parentheses(code).all(|position| !code[position..].starts_with(['&', '|']))
}

fn negated(code: &str) -> Option<&str> {
    code.strip_prefix('!').filter(|operand| is_one_operand(operand)).map(bare)
}

/// One spelling for all the ways in which TableGen writes a condition.
pub fn canonical(code: &str) -> String {
    match negated(bare(code)) {
        Some(operand) if is_one_operand(operand) => format!("!{operand}"),
        Some(operand) => format!("!({operand})"),
        None => bare(code).to_owned(),
    }
}
