//! Numbers all that a table sees as an instruction: those of the function, and then their inner nodes.

use super::{
    function::Function,
    host::Host,
    input::ValueType,
    invariants::sign_extend,
    opcode::{GenericOperand, Opcode, Source, Typing},
};

/// An instruction or an inner node, with what the interpreter would otherwise look up at each check.
pub struct Node<'a, I> {
    pub record: &'a I,
    pub opcode: &'a Opcode,
    pub key: u32,
    /// The index of `record`.
    pub index: u32,
    /// The number of its first inner node. The others follow.
    first_inner: u32,
    pub ty: Option<ValueType>,
}

pub struct Nodes<'a, I, C> {
    pub host: &'a Host<I, C>,
    pub function: &'a Function<'a, I, C>,
    pub all: Vec<Node<'a, I>>,
    /// The position of each instruction's type.
    types: Vec<u16>,
}

impl<'a, I, C> Nodes<'a, I, C> {
    pub fn new(host: &'a Host<I, C>, function: &'a Function<'a, I, C>) -> Self {
        let len = function.insts.len();
        let mut nodes =
            Self { host, function, all: Vec::with_capacity(len), types: Vec::with_capacity(len) };
        for (index, record) in (0..).zip(function.insts) {
            let ty = nodes.push(record, index, host.key(record));
            nodes.types.push(ty);
        }
        let mut next = 0;
        while let Some(&Node { record, opcode, index, .. }) = nodes.all.get(next) {
            nodes.all[next].first_inner = nodes.all.len() as u32;
            for source in opcode.sources() {
                if let Source::Inner(key) = source {
                    nodes.push(record, index, key);
                }
            }
            next += 1;
        }
        nodes
    }

    /// Adds a node, and returns the position of its type.
    #[inline]
    fn push(&mut self, record: &'a I, index: u32, key: u32) -> u16 {
        let (host, earlier) = (self.host, &self.types[..index as usize]);
        let opcode = host.input.opcode(key);
        let position = host.type_position(record, opcode.ty, self.function.pool, earlier);
        let ty = host.input.value_type(position.into());
        self.all.push(Node { record, opcode, key, index, first_inner: 0, ty });
        position
    }

    /// Whether the node with this number is an inner one.
    #[inline]
    pub fn is_inner(&self, number: u32) -> bool {
        number as usize >= self.function.insts.len()
    }

    /// The number of the node that an argument of `user` names, unless that is no instruction below `limit`.
    #[inline]
    pub fn argument(&self, user: &Node<'_, I>, source: Source, limit: u32) -> Option<u32> {
        if let Source::Inner(key) = source {
            return (user.first_inner..).find(|&number| self.all[number as usize].key == key);
        }
        let index = self.host.argument(user.record, source, self.function.pool)?;
        (index < limit.into()).then_some(index as u32)
    }

    /// A type that `node` names.
    #[inline]
    pub fn named_type(&self, node: &Node<'_, I>, ty: Typing) -> Option<ValueType> {
        let earlier = &self.types[..node.index as usize];
        let position = self.host.type_position(node.record, ty, self.function.pool, earlier);
        self.host.input.value_type(position.into())
    }

    /// The value of an integer constant.
    #[inline]
    pub fn constant(&self, node: &Node<'_, I>) -> Option<i64> {
        let value = self.host.read(node.record, node.opcode.constant?);
        let bits = node.ty.filter(|_| node.opcode.wraps).map_or(64, |ty| ty.llt.bits);
        Some(sign_extend(value, bits))
    }

    /// What an operand that is no register holds.
    #[inline]
    pub fn number(&self, node: &Node<'_, I>, operand: GenericOperand) -> Option<i64> {
        use {super::opcode::Lookup, GenericOperand::*};
        Some(match operand {
            Result | Second(_) | Argument { .. } => return None,
            Intrinsic(number) | Condition(Lookup::Fixed(number)) => number.into(),
            Condition(Lookup::Field { field, .. }) => self.host.unsigned(node.record, field) as i64,
            Constant(_) if node.opcode.wraps => self.constant(node)?,
            Constant(field) | Float(field) | Immediate(field) | Block(field) => {
                self.host.read(node.record, field)
            }
        })
    }

    /// Whether each instruction that a node reads comes before it.
    #[inline]
    pub fn has_earlier_arguments(&self, node: &Node<'_, I>) -> bool {
        node.opcode
            .arguments
            .iter()
            .all(|&source| self.argument(node, source, node.index).is_some())
    }

    /// Whether `def` has the type that `operand` of `user` is taken to have.
    #[inline]
    pub fn has_assumed_type(
        &self,
        user: &Node<'_, I>,
        operand: GenericOperand,
        def: &Node<'_, I>,
    ) -> bool {
        let GenericOperand::Argument { assumed: Some(ty), .. } = operand else { return true };
        self.host.input.are_alike(self.named_type(user, ty), def.ty)
    }

    /// Whether a node is no integer constant, or one that is sign-extended from its type.
    #[inline]
    pub fn is_extended(&self, node: &Node<'_, I>) -> bool {
        let Some((value, ty)) = self.constant(node).zip(node.ty) else { return true };
        sign_extend(value, ty.llt.bits) == value
    }
}
