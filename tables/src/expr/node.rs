//! Reads the few uses of SelectionDAG's classes that are in the subset.

use super::{
    integer::{Integer, Type},
    parser::{Function, Local, Parser},
};

/// The integer value types that fit a word, with their widths.
const VALUE_TYPES: [(&str, u32); 7] =
    [("i1", 1), ("i2", 2), ("i4", 4), ("i8", 8), ("i16", 16), ("i32", 32), ("i64", 64)];

/// The type of the constant that a transform makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultType {
    /// That of the constant that it is given.
    Input,
    /// An `MVT`'s name and width.
    Named(&'static str, u32),
}

impl Parser<'_> {
    /// A pointer to the node that the function was given. The result says whether it points to a
    /// `ConstantSDNode`.
    fn node(&mut self) -> Option<bool> {
        if self.eat(&["cast", "<", "ConstantSDNode", ">", "("]) {
            self.uncast_node()?;
            return self.expect(&[")"]).map(|()| true);
        }
        self.uncast_node()
    }

    fn uncast_node(&mut self) -> Option<bool> {
        let name = self.take()?;
        match (self.local(name).copied(), self.function, name) {
            (Some(Local::Node { is_constant }), ..) => Some(is_constant),
            // Older releases pass a predicate the node, and newer ones a value.
            (None, Function::NodePredicate, "Node") => Some(false),
            (None, Function::NodePredicate, "Op") | (None, Function::Transform, "V") => {
                self.eat(&[".", "getNode", "(", ")"]);
                Some(false)
            }
            _ => None,
        }
    }

    /// A call that reads the constant.
    pub fn getter(&mut self) -> Option<Integer> {
        let is_constant = self.node()?;
        self.expect(&["->"])?;
        let (term, ty) = match (self.take()?, is_constant) {
            ("getSExtValue", true) => (self.terms.signed_input(), Type::INT64),
            // `getAsZExtVal` casts the node itself.
            ("getZExtValue", true) | ("getAsZExtVal", _) => {
                (self.terms.unsigned_input(), Type::UINT64)
            }
            _ => return None,
        };
        self.expect(&["(", ")"]).map(|()| Integer { term, ty })
    }

    /// The declaration of a name for the node, its location or a value type.
    pub fn node_declaration(&mut self) -> Option<()> {
        self.eat(&["const"]);
        let (class, is_pointer, name) = (self.take()?, self.eat(&["*"]), self.word()?);
        let local = match (class, is_pointer) {
            ("SDLoc", false) if self.peek() == "(" => self.location_argument()?,
            _ if !self.eat(&["="]) => return None,
            ("auto" | "ConstantSDNode", true) => Local::Node { is_constant: self.node()? },
            ("SDNode", true) => self.node().map(|_| Local::Node { is_constant: false })?,
            ("SDLoc", false) => self.location()?,
            ("EVT" | "MVT", false) => Local::ValueType(self.value_type()?),
            _ => return None,
        };
        self.declare(name, local)
    }

    fn location(&mut self) -> Option<Local> {
        match self.take()? {
            "SDLoc" => self.location_argument(),
            name => self.local(name).copied().filter(|local| matches!(local, Local::Location)),
        }
    }

    fn location_argument(&mut self) -> Option<Local> {
        self.expect(&["("])?;
        self.node()?;
        self.expect(&[")"]).map(|()| Local::Location)
    }

    fn value_type(&mut self) -> Option<ResultType> {
        if self.eat(&["MVT", "::"]) {
            let name = self.take()?;
            let (name, bits) = VALUE_TYPES.into_iter().find(|known| known.0 == name)?;
            return Some(ResultType::Named(name, bits));
        }
        if let Some(&mut Local::ValueType(ty)) = self.local(self.peek()) {
            return self.take().map(|_| ty);
        }
        self.node()?;
        self.expect(&["->"])?;
        self.take().filter(|name| matches!(*name, "getValueType" | "getSimpleValueType"))?;
        self.expect(&["(", "0", ")"]).map(|()| ResultType::Input)
    }

    /// What a transform returns, before it is cut to its type's width.
    pub fn target_constant(&mut self) -> Option<usize> {
        self.expect(&["CurDAG", "->"])?;
        // The two differ only in what they assert.
        self.take()
            .filter(|name| matches!(*name, "getTargetConstant" | "getSignedTargetConstant"))?;
        self.expect(&["("])?;
        let value = self.expression()?;
        self.expect(&[","])?;
        self.location()?;
        self.expect(&[","])?;
        let ty = self.value_type()?;
        self.expect(&[")"])?;
        (*self.result_type.get_or_insert(ty) == ty).then_some(value.term)
    }
}
