//! Numbers all that a table sees as an instruction: those of the function, and then their inner nodes.

use super::{
    function::Function,
    host::Host,
    input::{NO_TYPE, ValueType},
    invariants::sign_extend,
    opcode::{GenericOperand, Opcode, Source},
};

/// An instruction or an inner node, with what the interpreter would otherwise look up at each check.
pub struct Node<'a, I> {
    pub record: &'a I,
    pub opcode: &'a Opcode,
    pub key: u32,
    /// The index of `record`.
    pub index: u32,
    /// The position of its first operand among all [`Link`]s.
    first_link: u32,
    pub ty: Option<ValueType>,
}

/// An operand, as far as it is a register.
#[derive(Clone, Copy)]
struct Link {
    /// The number of the node that defines it, or [`u32::MAX`].
    def: u32,
    /// The root's index must be at least this for that node to count.
    least_root: u32,
    /// The position of the type that its reader gives it, unless that is left to the definition.
    ty: Option<u16>,
}

pub struct Nodes<'a, I, C> {
    pub host: &'a Host<I, C>,
    pub function: &'a Function<'a, I, C>,
    pub all: Vec<Node<'a, I>>,
    links: Vec<Link>,
}

impl<'a, I, C> Nodes<'a, I, C> {
    pub fn new(host: &'a Host<I, C>, function: &'a Function<'a, I, C>) -> Self {
        let (len, pool) = (function.insts.len(), function.pool);
        let (mut all, mut links, mut types) =
            (Vec::with_capacity(len), Vec::with_capacity(3 * len), Vec::with_capacity(len));
        let node = |record, index: u32, key, types: &mut Vec<u16>| {
            let opcode = host.input.opcode(key);
            types.push(host.type_position(record, opcode.ty, pool, &types[..index as usize]));
            Node {
                record,
                opcode,
                key,
                index,
                first_link: 0,
                ty: host.input.value_type(types[types.len() - 1].into()),
            }
        };
        all.extend(
            (0..)
                .zip(function.insts)
                .map(|(index, record)| node(record, index, host.key(record), &mut types)),
        );
        let mut number = 0;
        while let Some(&Node { record, opcode, index, .. }) = all.get(number) {
            all[number].first_link = links.len() as u32;
            for operand in &opcode.operands {
                let named = |ty, types: &[u16]| {
                    host.type_position(record, ty, pool, &types[..index as usize])
                };
                let none = Link { def: u32::MAX, least_root: u32::MAX, ty: Some(NO_TYPE) };
                links.push(match *operand {
                    GenericOperand::Result => {
                        Link { def: number as u32, least_root: 0, ty: Some(types[number]) }
                    }
                    GenericOperand::Second(ty) => Link { ty: Some(named(ty, &types)), ..none },
                    GenericOperand::Argument { source: Source::Inner(key), assumed } => {
                        all.push(node(record, index, key, &mut types));
                        Link {
                            def: all.len() as u32 - 1,
                            least_root: 0,
                            ty: assumed.map(|ty| named(ty, &types)),
                        }
                    }
                    GenericOperand::Argument { source, assumed } => {
                        let def = host
                            .argument(record, source, pool)
                            .and_then(|def| def.try_into().ok())
                            .unwrap_or(u32::MAX);
                        Link {
                            def,
                            least_root: def.saturating_add(1),
                            ty: assumed.map(|ty| named(ty, &types)),
                        }
                    }
                    _ => none,
                });
            }
            number += 1;
        }
        Self { host, function, all, links }
    }

    /// Whether the node with this number is an inner one.
    #[inline]
    pub fn is_inner(&self, number: u32) -> bool {
        number as usize >= self.function.insts.len()
    }

    #[inline]
    fn link(&self, user: &Node<'_, I>, operand: usize) -> Option<Link> {
        (operand < user.opcode.operands.len())
            .then(|| self.links[user.first_link as usize + operand])
    }

    /// The number of the node that defines an operand of `user`, unless that is an instruction from `limit` on.
    #[inline]
    pub fn definition(&self, user: &Node<'_, I>, operand: usize, limit: u32) -> Option<u32> {
        self.link(user, operand).filter(|link| link.least_root <= limit).map(|link| link.def)
    }

    /// The type of that operand.
    #[inline]
    pub fn type_of(&self, user: &Node<'_, I>, operand: usize, limit: u32) -> Option<ValueType> {
        let link = self.link(user, operand)?;
        match link.ty {
            Some(position) => self.host.input.value_type(position.into()),
            None => self.all.get(link.def as usize).filter(|_| link.least_root <= limit)?.ty,
        }
    }

    /// The number of an instruction, or of its inner node with the key `inner`.
    pub fn find(&self, index: u32, inner: Option<u32>) -> usize {
        let is_inner = |&number: &usize| {
            (self.all[number].index, Some(self.all[number].key)) == (index, inner)
        };
        (self.function.insts.len()..self.all.len()).find(is_inner).unwrap_or(index as usize)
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
        let is_earlier = |&source: &Source| {
            self.host
                .argument(node.record, source, self.function.pool)
                .is_some_and(|def| def < node.index.into())
        };
        node.opcode.arguments.iter().all(is_earlier)
    }

    /// Whether the node `def` has the type that an operand of `user` is taken to have.
    #[inline]
    pub fn has_assumed_type(&self, user: &Node<'_, I>, operand: usize, def: u32) -> bool {
        let (input, assumed) =
            (&self.host.input, self.link(user, operand).and_then(|link| link.ty));
        assumed.is_none_or(|position| {
            input.are_alike(input.value_type(position.into()), self.all[def as usize].ty)
        })
    }

    /// Whether a node is no integer constant, or one that is sign-extended from its type.
    #[inline]
    pub fn is_extended(&self, node: &Node<'_, I>) -> bool {
        let Some((value, ty)) = self.constant(node).zip(node.ty) else { return true };
        sign_extend(value, ty.llt.bits) == value
    }
}

/// The types of the register operands of an instruction, or of its inner node with the key `inner`.
pub fn operand_types<I, C>(
    host: &Host<I, C>,
    function: &Function<'_, I, C>,
    index: u32,
    inner: Option<u32>,
) -> Vec<Option<ValueType>> {
    use GenericOperand::{Argument, Result, Second};
    let nodes = Nodes::new(host, function);
    let node = &nodes.all[nodes.find(index, inner)];
    let registers = node
        .opcode
        .operands
        .iter()
        .enumerate()
        .filter(|operand| matches!(operand.1, Result | Second(_) | Argument { .. }));
    registers.map(|(operand, _)| nodes.type_of(node, operand, index)).collect()
}
