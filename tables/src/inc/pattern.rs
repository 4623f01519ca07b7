//! The pattern that TableGen writes in a comment beside each rule, as a tree.
//!
//! A table's bytes leave out much of what the `.td` file said, such as the names of operands and the
//! types of immediates. The comment still has it.

use std::fmt::{self, Display, Formatter};

use crate::limits;

/// A rule as its `.td` file has it, after fragments were expanded and types were inferred.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern<'a> {
    /// What it matches.
    pub source: Node<'a>,
    /// What it makes.
    pub result: Node<'a>,
}

/// An operator with its operands, or a leaf.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node<'a> {
    /// The operator, or a leaf's class, operand, register or number.
    pub head: &'a str,
    /// Whether it stands without parentheses.
    pub is_leaf: bool,
    /// For each result, its type in each hardware mode.
    pub types: Vec<Vec<&'a str>>,
    /// Its operands.
    pub operands: Vec<Node<'a>>,
    /// The fragments whose predicates it must pass.
    pub predicates: Vec<&'a str>,
    /// The `SDNodeXForm` that its value goes through.
    pub transform: Option<&'a str>,
    /// The name after its `$`.
    pub name: Option<&'a str>,
}

impl<'a> Pattern<'a> {
    /// Reads a comment such as `(add:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })  =>  (INC ...)`.
    pub fn parse(comment: &'a str) -> Option<Self> {
        let mut rest = comment;
        let source = node(&mut rest, 0)?;
        rest = rest.trim_start().strip_prefix("=>")?.trim_start();
        Some(Self { source, result: node(&mut rest, 0)? })
    }
}

impl<'a> Node<'a> {
    /// The node and all below it, each before its operands.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.operands.iter().rev());
            Some(next)
        })
    }

    /// The first node, here or below, that has this name.
    pub fn find(&self, name: &str) -> Option<&Self> {
        self.descendants().find(|node| node.name == Some(name))
    }

    /// The type of its first result, if that is the same in every hardware mode.
    pub fn ty(&self) -> Option<&'a str> {
        let (first, others) = self.types.first()?.split_first()?;
        others.iter().all(|other| other == first).then_some(first)
    }

    /// Whether it matches a constant, as `imm` and each `ImmLeaf` do.
    pub fn is_immediate(&self) -> bool {
        !self.is_leaf && matches!(self.head, "imm" | "timm" | "fpimm" | "tfpimm")
    }
}

/// The short form, as in `(add:i32 GPR:$a, (imm)<small>:$b) => (ADDI GPR:$a, (imm):$b)`.
impl Display for Pattern<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let last_type = &mut String::new();
        self.source.write(f, last_type)?;
        f.write_str(" => ")?;
        self.result.write(f, last_type)
    }
}

impl Node<'_> {
    /// A type is written only where it differs from the one before.
    fn write(&self, f: &mut Formatter<'_>, last_type: &mut String) -> fmt::Result {
        write!(f, "{}{}", if self.is_leaf { "" } else { "(" }, self.head)?;
        for mut by_mode in self.types.iter().cloned() {
            by_mode.dedup();
            let ty = by_mode.join("|");
            if ![last_type.as_str(), "", "Other"].contains(&&*ty) {
                write!(f, ":{ty}")?;
                *last_type = ty;
            }
        }
        for (position, operand) in self.operands.iter().enumerate() {
            f.write_str(if position == 0 { " " } else { ", " })?;
            operand.write(f, last_type)?;
        }
        f.write_str(if self.is_leaf { "" } else { ")" })?;
        self.predicates.iter().chain(&self.transform).try_for_each(|name| write!(f, "<{name}>"))?;
        self.name.iter().try_for_each(|name| write!(f, ":${name}"))
    }
}

fn node<'a>(rest: &mut &'a str, depth: usize) -> Option<Node<'a>> {
    if depth > limits::NESTING {
        return None;
    }
    let is_leaf = !accept(rest, "(");
    // A leaf can be a list of bits, as in `{ 0, 1 }`.
    let head = if rest.starts_with('{') {
        let bits;
        (bits, *rest) = rest.split_at(rest.find('}')? + 1);
        bits
    } else {
        word(rest)?
    };
    let mut new = Node { head, is_leaf, ..Node::default() };
    while accept(rest, ":{") {
        let lists = through(rest, "}")?.split('[').skip(1).flat_map(|list| list.split(']').next());
        new.types.push(lists.flat_map(str::split_whitespace).collect());
    }
    while !is_leaf && !accept(rest, ")") {
        *rest = rest.trim_start_matches([',', ' ']);
        new.operands.push(node(rest, depth + 1)?);
    }
    while accept(rest, "<<") {
        let inner = through(rest, ">>")?;
        new.predicates.extend(inner.split_once("Predicate_").map(|parts| parts.1));
        new.transform = inner.strip_prefix("X:").or(new.transform);
    }
    while accept(rest, ":$") {
        let name = word(rest)?;
        // `$pred:1:x` names an argument of a predicate, and not the node.
        if name == "pred" && rest.starts_with(':') && !rest.starts_with(":$") {
            for _ in 0..2 {
                accept(rest, ":");
                word(rest)?;
            }
        } else {
            new.name = Some(name);
        }
    }
    Some(new)
}

fn accept(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

/// Takes the text before `end`, and `end` itself.
fn through<'a>(rest: &mut &'a str, end: &str) -> Option<&'a str> {
    let before;
    (before, *rest) = rest.split_once(end)?;
    Some(before)
}

fn word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let word;
    (word, *rest) = rest.split_at(rest.find([':', ' ', ',', ')', '<']).unwrap_or(rest.len()));
    (!word.is_empty()).then_some(word)
}

#[test]
fn a_comment_becomes_a_tree() {
    let comment = "(st (imm:{ *:[i8] })<<P:Predicate_small>>:$v:$pred:2:x, \
                   (at:{ *:[i32] m1:[i64] } GPR:{ *:[i32] }:$p, -1:{ *:[i16] }))\
                   <<P:2:Predicate_store>><<X:same>>  =>  (PUT ?:{ *:[i8] }:$v, { 0, 1 })";
    let pattern = Pattern::parse(comment).unwrap();
    let short = "(st (imm:i8)<small>:$v, (at:i32|i64 GPR:i32:$p, -1:i16))<store><same> => (PUT ?:i8:$v, { 0, 1 })";
    assert_eq!(pattern.to_string(), short);
    let Pattern { source, result } = pattern;
    let heads = Vec::from_iter(source.descendants().chain(result.descendants()).map(|n| n.head));
    assert_eq!(heads, ["st", "imm", "at", "GPR", "-1", "PUT", "?", "{ 0, 1 }"]);
    assert_eq!(source.predicates, ["store"]);
    let value = source.find("v").unwrap();
    assert!(value.is_immediate() && value.ty() == Some("i8") && value.predicates == ["small"]);
    assert_eq!((source.operands[1].ty(), source.find("p").unwrap().ty()), (None, Some("i32")));
    assert_eq!(Pattern::parse("(add GPR:$a"), None);
    assert_eq!(Pattern::parse(&"(neg ".repeat(100_000)), None);
}
