//! Reads C++ statements. Both arms of an `if` are run, and a `Select` joins what they leave.

use super::{
    BinaryOp,
    integer::{Integer, Type},
    parser::{Function, Local, Parser},
};

/// Whether some statements return, and what.
#[derive(Clone, Copy)]
enum Flow {
    Continues,
    Returns { condition: usize, value: usize },
}

impl Parser<'_> {
    /// The term that a case returns, if it does so on every path.
    pub fn body(&mut self) -> Option<usize> {
        match self.scoped()? {
            flow @ Flow::Returns { value, .. } if self.always_returns(flow) => Some(value),
            _ => None,
        }
    }

    fn always_returns(&self, flow: Flow) -> bool {
        matches!(flow, Flow::Returns { condition, .. } if self.terms.known(condition) == Some(1))
    }

    /// A statement whose variables end with it.
    fn scoped(&mut self) -> Option<Flow> {
        let outer = self.locals.len();
        let flow = if self.eat(&["{"]) { self.block() } else { self.nested(Self::statement) };
        self.locals.truncate(outer);
        flow
    }

    fn block(&mut self) -> Option<Flow> {
        let mut flow = Flow::Continues;
        while !self.eat(&["}"]) {
            // TableGen writes this after the target's code. If it can be reached, it is an unknown
            // call like any other.
            if self.always_returns(flow) && self.eat(&["llvm_unreachable"]) {
                self.skip_arguments()?;
                continue;
            }
            flow = match (flow, self.nested(Self::statement)?) {
                (only, Flow::Continues) | (Flow::Continues, only) => only,
                (Flow::Returns { condition, value }, Flow::Returns { condition: c, value: v }) => {
                    Flow::Returns {
                        condition: self.terms.binary(BinaryOp::Or, condition, c),
                        value: self.terms.select(condition, value, v),
                    }
                }
            };
        }
        Some(flow)
    }

    fn statement(&mut self) -> Option<Flow> {
        if self.peek() == "{" {
            return self.scoped();
        }
        if self.eat(&["if"]) {
            return self.branch();
        }
        let mut flow = Flow::Continues;
        if self.eat(&["return"]) {
            flow = Flow::Returns { value: self.result()?, condition: self.terms.constant(1) };
        } else if self.eat(&["assert"]) {
            self.skip_arguments()?;
        } else if self.eat(&["(", "void", ")"]) {
            let name = self.word()?;
            self.local(name)?;
        } else if matches!(self.peek(), "++" | "--") || self.local(self.peek()).is_some() {
            self.assignment()?;
        } else if self.peek() != ";" {
            self.attempt(Self::node_declaration).or_else(|| self.declaration())?;
        }
        self.expect(&[";"]).map(|()| flow)
    }

    fn result(&mut self) -> Option<usize> {
        if self.function == Function::Transform {
            return self.target_constant();
        }
        let value = self.expression()?;
        Some(self.terms.truth(value.term))
    }

    fn skip_arguments(&mut self) -> Option<()> {
        self.expect(&["("])?;
        let mut depth = 1;
        while depth > 0 {
            match self.take()? {
                "(" => depth += 1,
                ")" => depth -= 1,
                _ => {}
            }
        }
        Some(())
    }

    fn branch(&mut self) -> Option<Flow> {
        let test = self.parenthesized()?;
        let test = self.terms.truth(test.term);
        let before = self.locals.clone();
        let then = self.scoped()?;
        let after_then = std::mem::replace(&mut self.locals, before);
        let otherwise = if self.eat(&["else"]) { self.scoped()? } else { Flow::Continues };

        // Nothing reads the variables of an arm that has returned.
        if self.always_returns(otherwise) {
            self.locals = after_then;
        } else if !self.always_returns(then) {
            for (local, (_, other)) in self.locals.iter_mut().zip(after_then) {
                if let (Local::Integer(_, term), Local::Integer(_, then)) = (&mut local.1, other) {
                    *term = then.zip(*term).map(|arms| self.terms.select(test, arms.0, arms.1));
                }
            }
        }
        Some(self.join(test, then, otherwise))
    }

    fn join(&mut self, test: usize, then: Flow, otherwise: Flow) -> Flow {
        let never = self.terms.constant(0);
        let [then, otherwise] = [then, otherwise].map(|arm| match arm {
            Flow::Continues => (never, None),
            Flow::Returns { condition, value } => (condition, Some(value)),
        });
        let value = match (then.1, otherwise.1) {
            (None, None) => return Flow::Continues,
            (Some(only), None) | (None, Some(only)) => only,
            (Some(then), Some(otherwise)) => self.terms.select(test, then, otherwise),
        };
        Flow::Returns { condition: self.terms.select(test, then.0, otherwise.0), value }
    }

    /// `static` is left out, because such a variable keeps its first value.
    fn declaration(&mut self) -> Option<()> {
        self.eat(&["constexpr"]);
        let is_auto =
            self.eat(&["const", "auto"]) || self.eat(&["auto", "const"]) || self.eat(&["auto"]);
        let declared = if is_auto { None } else { Some(self.integer_type()?) };
        loop {
            // The name hides an outer one even in its own initializer.
            let name = self.word()?;
            self.declare(name, Local::Integer(declared.unwrap_or(Type::INT), None))?;
            if self.eat(&["="]) {
                let value = self.expression()?;
                self.store(name, value, declared.unwrap_or(value.ty))?;
            }
            if !self.eat(&[","]) {
                return Some(());
            }
        }
    }

    fn assignment(&mut self) -> Option<()> {
        let (name, operator) = match (self.take()?, self.take()?) {
            (operator @ ("++" | "--"), name) | (name, operator) => (name, operator),
        };
        let Local::Integer(ty, old) = *self.local(name)? else { return None };
        let (operator, right) = match operator {
            "++" | "--" => (&operator[1..], self.terms.integer(1, Type::INT)),
            "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=" => {
                (operator.trim_end_matches('='), self.expression()?)
            }
            _ => return None,
        };
        let value = match operator {
            "" => right,
            _ => self.terms.infix(operator, Integer { term: old?, ty }, right)?,
        };
        self.store(name, value, ty)
    }

    fn store(&mut self, name: &str, value: Integer, ty: Type) -> Option<()> {
        let term = self.terms.cast(value, ty).term;
        *self.local(name)? = Local::Integer(ty, Some(term));
        Some(())
    }
}
