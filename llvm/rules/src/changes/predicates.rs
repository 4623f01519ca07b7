//! Reads the C++ of predicates on uses, flags, memory and floating-point constants.
//!
//! That is what TableGen writes for `HasOneUse`, `IsLoad` and the like, and what the fragments of
//! `TargetSelectionDAG.td` have. Each call that is known becomes a [`Fact`].

use std::collections::{BTreeMap, HashMap};

use matchjit_protocol::facts::{FLAGS, Fact, Test};
use matchjit_tables::{Hook, HookKind, Kind, Release, dag::ValueType, limits};

use crate::source::Source;

/// The calls that give a fact as it is. The node is `N`, and casts are left out.
const CALLS: [(&str, Fact); 21] = [
    ("N->hasNUsesOfValue(1,0)", Fact::HasOneUse),
    ("SDValue(N,0).hasOneUse()", Fact::HasOneUse),
    ("MRI.hasOneNonDBGUse(MI.getOperand(0).getReg())", Fact::HasOneUse),
    ("SDValue(N,0).use_empty()", Fact::HasNoUse),
    ("N->hasOneUse()", Fact::HasOneUseInAll),
    ("N->getAddressingMode()", Fact::IndexedMode),
    ("N->getExtensionType()", Fact::Extension),
    ("N->isTruncatingStore()", Fact::IsTruncating),
    ("N->getMemoryVT()", Fact::MemoryType),
    ("N->getMemoryVT().getScalarType()", Fact::MemoryScalarType),
    ("N->getMemoryVT().getStoreSize()", Fact::MemoryBytes),
    ("N->getAlign()", Fact::Alignment),
    ("N->getAlign().value()", Fact::Alignment),
    ("N->getAlignment()", Fact::Alignment),
    ("N->getAddressSpace()", Fact::AddressSpace),
    ("N->getMergedOrdering()", Fact::Ordering),
    ("N->isVolatile()", Fact::IsVolatile),
    ("N->isNonTemporal()", Fact::IsNonTemporal),
    ("N->getVT().isInteger()", Fact::NamesInteger),
    ("N->getVT().isFloatingPoint()", Fact::NamesFloat),
    ("N->getValueAPF().isNegative()", Fact::IsNegative),
];
/// The calls that ask whether a fact is one of some numbers.
const CHOICES: [(&str, Fact, &[i64]); 8] = [
    ("N->hasAnyUseOfValue(0)", Fact::HasNoUse, &[0]),
    ("isAcquireOrStronger(N->getMergedOrdering())", Fact::Ordering, &[4, 6, 7]),
    ("isReleaseOrStronger(N->getMergedOrdering())", Fact::Ordering, &[5, 6, 7]),
    ("N->getValueAPF().isNaN()", Fact::FloatClass, &[0x1, 0x2]),
    ("N->getValueAPF().isInfinity()", Fact::FloatClass, &[0x4, 0x200]),
    ("N->getValueAPF().isZero()", Fact::FloatClass, &[0x20, 0x40]),
    ("N->getValueAPF().isNegZero()", Fact::FloatClass, &[0x20]),
    ("N->getValueAPF().isPosZero()", Fact::FloatClass, &[0x40]),
];
/// The enumerations that are compared with, each in the order of its values.
const ENUMERATIONS: [(&str, &str); 4] = [
    ("", "false true"),
    ("ISD::", "NON_EXTLOAD EXTLOAD SEXTLOAD ZEXTLOAD"),
    ("ISD::", "UNINDEXED PRE_INC PRE_DEC POST_INC POST_DEC"),
    (
        "AtomicOrdering::",
        "NotAtomic Unordered Monotonic Consume Acquire Release AcquireRelease SequentiallyConsistent",
    ),
];
/// The facts that machine IR does not have.
const ONLY_FOR_NODES: [Fact; 7] = [
    Fact::IndexedMode,
    Fact::Extension,
    Fact::IsTruncating,
    Fact::MemoryType,
    Fact::MemoryScalarType,
    Fact::NamesInteger,
    Fact::NamesFloat,
];
/// Longer code is not read, which bounds the depth of a test.
const MAX_TOKENS: usize = 8 * limits::CODE_NESTING;

/// The test of each predicate that has no other code.
pub fn tests(source: &Source, release: Release) -> BTreeMap<Hook, Test> {
    let reader = Reader { release, is_dag: source.inc.kind() == Kind::Dag };
    let predicates = source
        .inc
        .hooks()
        .map(|own| own.0)
        .filter(|hook| matches!(hook.kind, HookKind::Predicate | HookKind::FloatImmPredicate));
    predicates.filter_map(|hook| Some((hook, reader.body(source.code.get(&hook)?)?))).collect()
}

fn tokens(code: &str) -> Vec<&str> {
    let (mut all, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_in_word = |sign: char| {
            sign.is_alphanumeric() || "_:".contains(sign) || sign == '.' && first.is_ascii_digit()
        };
        let is_pair =
            ["->", "==", "!=", "<=", ">=", "&&", "||"].iter().any(|own| rest.starts_with(own));
        let end = match rest.find(|sign| !is_in_word(sign)).unwrap_or(rest.len()) {
            _ if is_pair => 2,
            0 => first.len_utf8(),
            end => end,
        };
        all.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    all
}

/// The position of the first of `wanted` that is in no parentheses.
fn outside_parentheses(tokens: &[&str], wanted: &[&str]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += i32::from(*token == "(") - i32::from(*token == ")");
        depth == 0 && wanted.contains(token)
    })
}

/// Writes the node as `N`, drops casts, and puts the value of each variable in its place.
fn plain<'a>(mut rest: &[&'a str], variables: &HashMap<&str, Vec<&'a str>>) -> Vec<&'a str> {
    let mut all = Vec::new();
    loop {
        rest = match rest {
            ["cast", "<", _, ">", "(", "Op", ".", "getNode", "(", ")", ")", after @ ..]
            | ["cast", "<", _, ">", "(", "N" | "Node" | "Op", ")", after @ ..]
            | ["Op", ".", "getNode", "(", ")", after @ ..]
            | ["Node", after @ ..] => {
                all.push("N");
                after
            }
            [word, after @ ..] if all.len() < MAX_TOKENS => {
                all.extend(variables.get(word).map_or(std::slice::from_ref(word), Vec::as_slice));
                after
            }
            _ => return all,
        };
    }
}

fn choose(condition: Test, then: Test, otherwise: Test) -> Test {
    Test::If([condition, then, otherwise].into())
}

fn not(test: Test) -> Test {
    Test::Equal([test, Test::Number(0)].into())
}

struct Reader {
    release: Release,
    is_dag: bool,
}

impl Reader {
    /// Variables, then any number of `if (…) return …;`, then a `return`.
    fn body(&self, code: &str) -> Option<Test> {
        let all = Some(tokens(code)).filter(|all| all.len() < MAX_TOKENS)?;
        // GlobalISel gives the constant as an argument.
        let mut variables = HashMap::from([("Imm", tokens("N->getValueAPF()"))]);
        let mut exits = Vec::new();
        for statement in all.split(|&token| token == ";").filter(|own| !own.is_empty()) {
            let read = |tokens| {
                self.expression(
                    &Some(plain(tokens, &variables)).filter(|own| own.len() < MAX_TOKENS)?,
                )
            };
            match statement {
                ["return", value @ ..] => {
                    let exit = |rest, (condition, value)| choose(condition, value, rest);
                    return Some(exits.into_iter().rfold(read(value)?, exit));
                }
                ["if", rest @ ..] => {
                    let (condition, value) = rest.split_at(outside_parentheses(rest, &["return"])?);
                    exits.push((read(condition)?, read(&value[1..])?));
                }
                _ => {
                    let at = outside_parentheses(statement, &["="]).filter(|&at| at > 1)?;
                    // This rules out `a &= b`, and a `bool`, which would change the value.
                    let is_name = statement[at - 1].starts_with(char::is_alphabetic);
                    (is_name && !statement.iter().any(|word| ["else", "bool"].contains(word)))
                        .then_some(())?;
                    let value = plain(&statement[at + 1..], &variables);
                    // Without parentheses, a value with an operator could bind wrongly where it is used.
                    let is_whole = ["N", "N->getValueAPF()"].contains(&&*value.concat())
                        || matches!(self.atom(&value.concat()), Some(Test::Ask(..)));
                    variables.insert(statement[at - 1], Some(value).filter(|_| is_whole)?);
                }
            }
        }
        None
    }

    fn expression(&self, tokens: &[&str]) -> Option<Test> {
        let levels = [&["||"][..], &["&&"], &["==", "!="], &["<", "<=", ">", ">="]];
        if let Some(at) = levels.iter().find_map(|level| outside_parentheses(tokens, level)) {
            let (left, right) =
                (self.expression(&tokens[..at])?, self.expression(&tokens[at + 1..])?);
            return Some(match tokens[at] {
                "||" => choose(left, Test::Number(1), not(not(right))),
                "&&" => choose(left, not(not(right)), Test::Number(0)),
                // C++ groups a chain of comparisons from the left.
                _ if outside_parentheses(&tokens[at + 1..], &levels[2..].concat()).is_some() => {
                    return None;
                }
                "==" => Test::Equal([left, right].into()),
                "!=" => not(Test::Equal([left, right].into())),
                "<" => Test::Less([left, right].into()),
                ">" => Test::Less([right, left].into()),
                ">=" => not(Test::Less([left, right].into())),
                _ => not(Test::Less([right, left].into())),
            });
        }
        match tokens {
            ["!", rest @ ..] => self.expression(rest).map(not),
            ["(", inner @ .., ")"] | ["Align", "(", inner @ .., ")"] => self.expression(inner),
            _ => self.atom(&tokens.concat()),
        }
    }

    fn ask(&self, fact: Fact, argument: u64) -> Option<Test> {
        (self.is_dag || !ONLY_FOR_NODES.contains(&fact)).then_some(Test::Ask(fact, argument))
    }

    fn atom(&self, text: &str) -> Option<Test> {
        let between = |start: &str, end: &str| text.strip_prefix(start)?.strip_suffix(end);
        if let Some(&(_, fact)) = CALLS.iter().find(|call| call.0 == text) {
            return self.ask(fact, 0);
        }
        if let Some(&(_, fact, numbers)) = CHOICES.iter().find(|call| call.0 == text) {
            return numbers.iter().try_fold(Test::Number(0), |others, &number| {
                let is_this = Test::Equal([self.ask(fact, 0)?, Test::Number(number)].into());
                Some(choose(is_this, Test::Number(1), others))
            });
        }
        if text == "N->isAtomic()" {
            return self.ask(Fact::Ordering, 0).map(|ordering| not(not(ordering)));
        }
        if text == "N->isSimple()" {
            return self.expression(&tokens("!N->isAtomic() && !N->isVolatile()"));
        }
        let names = (between("N->getFlags().has", "()"), between("MI.getFlag(MachineInstr::", ")"));
        if let Some(flag) =
            FLAGS.iter().position(|own| names.0 == Some(own.0) || names.1 == Some(own.1))
        {
            return self.ask(Fact::Flag, flag as u64);
        }
        if let Some(number) =
            between("N->getValueAPF().isExactlyValue(", ")").or(between("N->isExactlyValue(", ")"))
        {
            return self.ask(Fact::IsFloat, number.parse::<f64>().ok()?.to_bits());
        }
        let enumerator = ENUMERATIONS.iter().find_map(|(scope, names)| {
            names.split(' ').position(|name| text.strip_prefix(scope) == Some(name))
        });
        let ty = ValueType::names(self.release).find(|ty| text.strip_prefix("MVT::") == Some(ty.1));
        let decimal = text.parse().ok().filter(|_| text == "0" || !text.starts_with('0'));
        enumerator.map(|at| at as i64).or(ty.map(|ty| ty.0.into())).or(decimal).map(Test::Number)
    }
}
