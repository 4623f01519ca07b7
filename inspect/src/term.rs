//! The tree that a rule matches, whatever its format, and how it is written.

use std::collections::BTreeMap;

/// All that a rule requires of one value.
#[derive(Clone, Debug, Default)]
pub struct Term {
    /// The opcode of the instruction or node that defines the value.
    pub head: Option<String>,
    /// The constant, condition or intrinsic that it is.
    pub literal: Option<String>,
    pub ty: Option<String>,
    pub predicates: Vec<String>,
    /// The complex pattern that takes it apart.
    pub complex: Option<String>,
    /// An earlier term that it must equal.
    pub same: Option<usize>,
    pub operands: BTreeMap<u16, usize>,
    /// How many of its first operands are results, which are not written.
    pub results: u16,
}

/// The root is the first term.
pub struct Tree(pub Vec<Term>);

impl Tree {
    pub fn new(head: String) -> Self {
        Self(vec![Term { head: Some(head), ..Term::default() }])
    }

    /// The term for an operand, which is made if there is none.
    pub fn operand(&mut self, parent: usize, index: u16) -> usize {
        let next = self.0.len();
        let term = *self.0[parent].operands.entry(index).or_insert(next);
        self.0.resize_with(next.max(term + 1), Term::default);
        term
    }

    /// A type is written only where it differs from the one before.
    pub fn text(&self) -> String {
        let mut writer = Writer { tree: self, named: Vec::new(), last_type: None };
        writer.term(0)
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    named: Vec<usize>,
    last_type: Option<&'a str>,
}

impl<'a> Writer<'a> {
    fn name(&mut self, index: usize) -> String {
        let index = self.tree.0[index].same.unwrap_or(index);
        if !self.named.contains(&index) {
            self.named.push(index);
        }
        match self.named.iter().position(|&named| named == index).unwrap_or_default() {
            position @ 0..26 => format!("${}", char::from(b'a' + position as u8)),
            position => format!("${position}"),
        }
    }

    fn new_type(&mut self, ty: Option<&'a str>) -> Option<&'a str> {
        let ty = ty.filter(|&ty| Some(ty) != self.last_type)?;
        self.last_type = Some(ty);
        self.last_type
    }

    fn term(&mut self, index: usize) -> String {
        let term = &self.tree.0[index];
        let predicates: String = term.predicates.iter().map(|name| format!("<{name}>")).collect();
        if let Some(literal) = &term.literal {
            return literal.clone();
        }
        let Some(head) = &term.head else {
            let ty =
                self.new_type(term.ty.as_deref()).map(|ty| format!("{ty}:")).unwrap_or_default();
            let leaf = format!("{ty}{}{predicates}", self.name(index));
            return term
                .complex
                .as_ref()
                .map_or_else(|| leaf.clone(), |name| format!("{name}({leaf})"));
        };
        let first_leaf =
            term.operands.range(term.results..).next().map(|entry| &self.tree.0[*entry.1]);
        let own = term.ty.as_deref().filter(|_| first_leaf.is_none_or(|leaf| leaf.ty != term.ty));
        let ty = self.new_type(own).map(|ty| format!(":{ty}")).unwrap_or_default();
        let end = term.operands.keys().next_back().map_or(0, |&last| u32::from(last) + 1);
        let operand = |position| {
            term.operands.get(&(position as u16)).map_or("_".into(), |&term| self.term(term))
        };
        let operands = Vec::from_iter((term.results.into()..end).map(operand)).join(", ");
        format!("({head}{ty}{predicates}{}{operands})", if operands.is_empty() { "" } else { " " })
    }
}
