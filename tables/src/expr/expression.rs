//! Reads C++ expressions and the names of integer types.

use super::{
    integer::{Integer, Type},
    library::Call,
    literal,
    parser::{Local, Parser},
};

/// How tightly `+` binds. A template's argument stops at anything looser, such as its `>`.
const ADDITIVE: u8 = 9;

fn precedence(operator: &str) -> Option<u8> {
    Some(match operator {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | "<=" | ">" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => ADDITIVE,
        "*" | "/" | "%" => 10,
        _ => return None,
    })
}

impl Parser<'_> {
    /// An expression without assignments or commas.
    pub fn expression(&mut self) -> Option<Integer> {
        let condition = self.binary(0)?;
        if !self.eat(&["?"]) {
            return Some(condition);
        }
        let then = self.nested(Self::expression)?;
        self.expect(&[":"])?;
        let otherwise = self.nested(Self::expression)?;
        Some(self.terms.conditional(condition, then, otherwise))
    }

    pub fn parenthesized(&mut self) -> Option<Integer> {
        self.expect(&["("])?;
        let value = self.expression()?;
        self.expect(&[")"]).map(|()| value)
    }

    fn binary(&mut self, loosest: u8) -> Option<Integer> {
        let mut left = self.nested(Self::unary)?;
        while let Some(own) = precedence(self.peek()).filter(|&own| own >= loosest) {
            let operator = self.take()?;
            let right = self.binary(own + 1)?;
            left = self.terms.infix(operator, left, right)?;
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Integer> {
        if let "+" | "-" | "~" | "!" = self.peek() {
            let (operator, operand) = (self.take()?, self.nested(Self::unary)?);
            return Some(self.terms.prefix(operator, operand));
        }
        let (ty, operand) = if let Some(ty) = self.attempt(|this| this.type_between("(", ")")) {
            (ty, self.nested(Self::unary)?)
        } else if self.eat(&["static_cast"]) {
            (self.type_between("<", ">")?, self.parenthesized()?)
        } else if let Some(ty) = self.attempt(Self::integer_type) {
            (ty, self.parenthesized()?)
        } else {
            return self.primary();
        };
        Some(self.terms.cast(operand, ty))
    }

    fn primary(&mut self) -> Option<Integer> {
        let token = self.peek();
        if token == "(" {
            return self.parenthesized();
        }
        if let Some(&mut Local::Integer(ty, term)) = self.local(token) {
            self.take()?;
            return Some(Integer { term: term?, ty });
        }
        self.attempt(Self::literal).or_else(|| self.attempt(Self::getter)).or_else(|| self.call())
    }

    fn literal(&mut self) -> Option<Integer> {
        let token = self.take()?;
        let mut is_negated = false;
        let (word, ty) = if token.starts_with(|c: char| c.is_ascii_digit()) {
            literal::number(token)?
        } else if let Some(suffix) = literal::pasted_suffix(token) {
            self.expect(&["("])?;
            is_negated = self.eat(&["-"]);
            let digits = self.take()?;
            self.expect(&[")"])?;
            literal::number(&[digits, suffix].concat())?
        } else if token == "std" && self.eat(&["::", "numeric_limits"]) {
            let ty = self.type_between("<", ">")?;
            let is_min = self.eat(&["::", "min", "(", ")"]);
            if is_min {
                (ty.min(), ty)
            } else {
                self.expect(&["::", "max", "(", ")"]).map(|()| (ty.max(), ty))?
            }
        } else {
            literal::named(token)?
        };
        Some(self.terms.integer(if is_negated { word.wrapping_neg() } else { word }, ty))
    }

    fn call(&mut self) -> Option<Integer> {
        let is_std = self.eat(&["std", "::"]);
        if !is_std {
            self.eat(&["llvm", "::"]);
        }
        let name = self.word()?;
        let ty = self.attempt(|this| this.type_between("<", ">"));
        let mut arguments = Vec::new();
        if ty.is_none() && self.eat(&["<"]) {
            self.list(&mut arguments, ">", |this| this.binary(ADDITIVE))?;
        }
        let template_count = arguments.len();
        self.expect(&["("])?;
        self.list(&mut arguments, ")", Self::expression)?;
        let (template, arguments) = arguments.split_at(template_count);
        let call = Call { name, ty, template, arguments };
        if is_std { self.terms.call_std(call) } else { self.terms.call_llvm(call) }
    }

    fn list(
        &mut self,
        items: &mut Vec<Integer>,
        close: &str,
        item: fn(&mut Self) -> Option<Integer>,
    ) -> Option<()> {
        loop {
            items.push(item(self)?);
            if !self.eat(&[","]) {
                return self.expect(&[close]);
            }
        }
    }

    fn type_between(&mut self, open: &str, close: &str) -> Option<Type> {
        self.expect(&[open])?;
        let ty = self.integer_type()?;
        self.expect(&[close]).map(|()| ty)
    }

    /// The name of an integer type, with any `const` around it.
    pub fn integer_type(&mut self) -> Option<Type> {
        self.eat(&["const"]);
        let named = self.attempt(|this| {
            this.eat(&["std", "::"]);
            Type::named(this.take()?)
        });
        let ty = named.or_else(|| self.keyword_type())?;
        self.eat(&["const"]);
        Some(ty)
    }

    /// A type such as `unsigned long long`, whose words may come in any order.
    fn keyword_type(&mut self) -> Option<Type> {
        let is_keyword = |token: &&&str| {
            matches!(**token, "signed" | "unsigned" | "char" | "short" | "int" | "long")
        };
        let count = self.tokens.iter().take(4).take_while(is_keyword).count();
        let words = self.tokens.split_off(..count)?;
        let bits = match words {
            // The signedness of plain `char` depends on the host.
            [] | ["char"] => return None,
            _ if words.contains(&"char") => 8,
            _ if words.contains(&"short") => 16,
            _ if words.contains(&"long") => 64,
            _ => 32,
        };
        Some(Type { bits, is_signed: !words.contains(&"unsigned") })
    }
}
