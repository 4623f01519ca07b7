//! The state of the reader, which makes terms in one pass over a case's tokens.
//!
//! Throughout, `None` means that the code is outside the subset, and it ends the whole read.

use serde::{Deserialize, Serialize};

use super::{Expr, builder::Builder, integer::Type, node::ResultType, token};
use crate::limits;

/// The generated function that a case belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// GlobalISel's `testImmPredicate_I64`.
    ImmPredicate,
    /// SelectionDAG's `CheckNodePredicate`.
    NodePredicate,
    /// SelectionDAG's `RunSDNodeXForm`.
    Transform,
}

/// A case that is in the subset.
#[derive(Debug, Serialize, Deserialize)]
pub struct Case {
    pub expr: Expr,
    /// The value type that a transform names, such as `i32`.
    pub ty: Option<String>,
}

/// Reads the code that follows a `case` label.
pub fn read(function: Function, code: &str) -> Option<Case> {
    let tokens = token::of_case(code)?;
    let mut parser = Parser {
        function,
        tokens: &tokens,
        terms: Builder::default(),
        locals: Vec::new(),
        depth: 0,
        result_type: None,
    };
    if function == Function::ImmPredicate {
        let input = parser.terms.signed_input();
        parser.declare("Imm", Local::Integer(Type::INT64, Some(input)))?;
    }
    let result = parser.body()?;
    let (result, ty) = match parser.result_type {
        None => (result, None),
        Some(ResultType::Input) => (parser.terms.sign_extend_as_input(result), None),
        Some(ResultType::Named(name, bits)) => (parser.terms.sign_extend(result, bits), Some(name)),
    };
    Some(Case { expr: parser.terms.finish(result)?, ty: ty.map(Into::into) })
}

/// What a local variable holds.
#[derive(Clone, Copy, Debug)]
pub enum Local {
    /// An integer, which has a term once every path has given it a value.
    Integer(Type, Option<usize>),
    /// A pointer to the node, and whether it was cast to `ConstantSDNode`.
    Node { is_constant: bool },
    /// The node's `SDLoc`.
    Location,
    /// An `EVT` or an `MVT`.
    ValueType(ResultType),
}

pub struct Parser<'a> {
    pub function: Function,
    /// The tokens that are left.
    pub tokens: &'a [&'a str],
    pub terms: Builder,
    /// The variables in scope, innermost last.
    pub locals: Vec<(&'a str, Local)>,
    depth: usize,
    /// The type of the constant that a transform's returns have made so far.
    pub result_type: Option<ResultType>,
}

impl<'a> Parser<'a> {
    /// The next token, which is empty at the end.
    pub fn peek(&self) -> &'a str {
        self.tokens.first().copied().unwrap_or_default()
    }

    pub fn take(&mut self) -> Option<&'a str> {
        self.tokens.split_off_first().copied()
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.take().filter(|token| token::is_word(token))
    }

    /// Takes these tokens if all of them come next.
    pub fn eat(&mut self, tokens: &[&str]) -> bool {
        let is_next = self.tokens.starts_with(tokens);
        if is_next {
            self.tokens = &self.tokens[tokens.len()..];
        }
        is_next
    }

    pub fn expect(&mut self, tokens: &[&str]) -> Option<()> {
        self.eat(tokens).then_some(())
    }

    /// Tries `read`, and puts the tokens back if it fails. So that time stays linear, `read` must
    /// not read an expression or a statement.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.tokens;
        let result = read(self);
        if result.is_none() {
            self.tokens = start;
        }
        result
    }

    /// Every cycle in the grammar passes through here, which bounds the stack.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth == limits::CODE_NESTING {
            return None;
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    pub fn declare(&mut self, name: &'a str, local: Local) -> Option<()> {
        // A variable that hides a type would change what is a cast.
        let is_allowed = self.locals.len() < limits::LOCALS && Type::named(name).is_none();
        is_allowed.then(|| self.locals.push((name, local)))
    }

    pub fn local(&mut self, name: &str) -> Option<&mut Local> {
        self.locals.iter_mut().rev().find(|local| local.0 == name).map(|local| &mut local.1)
    }
}
