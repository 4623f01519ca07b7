//! What a rule matches and what it makes, whatever its format, and how that is written.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Names, Space};

/// All that a rule requires of one value.
#[derive(Clone, Debug, Default)]
pub struct Term {
    /// The opcode of the instruction or node that defines the value.
    pub head: Option<String>,
    /// The constant, condition or intrinsic that it is.
    pub literal: Option<String>,
    /// The name of its type.
    pub ty: Option<String>,
    /// The names of the predicates that it must pass.
    pub predicates: Vec<String>,
    /// The complex pattern that takes it apart.
    pub complex: Option<String>,
    /// An earlier term that it must equal.
    pub same: Option<usize>,
    /// The terms of those that the rule looks at, by their positions.
    pub operands: BTreeMap<u16, usize>,
    /// How many of its first operands are results, which are not written.
    pub results: u16,
    /// The term that it is an operand of, and which.
    parent: Option<(usize, u16)>,
}

/// An operand of an instruction that a rule makes.
#[derive(Clone, Debug)]
pub enum OutputOperand {
    /// A matched value, and what to write after its name, such as `.0` for a complex pattern's
    /// first result.
    Matched(usize, String),
    /// What target code makes of a matched value.
    Rendered(String, Box<Self>),
    /// The result of the output at this position.
    Made(usize),
    Number(i64),
    Text(String),
}

impl OutputOperand {
    pub fn whole(term: usize) -> Self {
        Self::Matched(term, String::new())
    }
}

/// An instruction that a rule makes.
#[derive(Clone, Debug)]
pub struct Output {
    pub name: String,
    pub operands: Vec<OutputOperand>,
}

/// One rule. The root is the first term.
#[derive(Debug)]
pub struct Tree {
    /// What it matches.
    pub terms: Vec<Term>,
    pub(crate) outputs: Vec<Output>,
    /// The values that take the place of the root's results, if the rule says so outright.
    pub(crate) replacements: Vec<OutputOperand>,
}

impl Tree {
    pub(crate) fn new(head: String) -> Self {
        let terms = vec![Term { head: Some(head), ..Term::default() }];
        Self { terms, outputs: Vec::new(), replacements: Vec::new() }
    }

    /// The term for an operand, which is made if there is none.
    pub(crate) fn operand(&mut self, parent: usize, index: u16) -> usize {
        let next = self.terms.len();
        let term = *self.terms[parent].operands.entry(index).or_insert(next);
        if term == next {
            self.terms.push(Term { parent: Some((parent, index)), ..Term::default() });
        }
        term
    }

    /// A term by its opcode, as in "the shl at operand 1.0", or else by its position.
    pub(crate) fn node(&self, term: usize) -> String {
        let (Some(head), 1..) = (&self.terms[term].head, term) else { return self.position(term) };
        let upwards = std::iter::successors(self.terms[term].parent, |up| self.terms[up.0].parent);
        let mut path = Vec::from_iter(upwards.map(|up| up.1.to_string()));
        path.reverse();
        format!("the {head} at operand {}", path.join("."))
    }

    /// A term by its position, as in "operand 1 of the root".
    pub(crate) fn position(&self, term: usize) -> String {
        match self.terms[term].parent {
            Some((parent, index)) => format!("operand {index} of {}", self.node(parent)),
            None => "the root".into(),
        }
    }

    /// Names the classes and sub-registers that LLVM's own instructions take as plain numbers.
    pub(crate) fn name_numbers(&mut self, names: &Names<'_>) {
        for Output { name, operands } in &mut self.outputs {
            for (position, operand) in operands.iter_mut().enumerate() {
                let space = match (&**name, position) {
                    ("COPY_TO_REGCLASS", 1) | ("REG_SEQUENCE", 0) => Space::Class,
                    ("EXTRACT_SUBREG", 1) | ("INSERT_SUBREG" | "SUBREG_TO_REG", 2) => {
                        Space::SubRegister
                    }
                    _ => continue,
                };
                // A table that is bound to no host has its own numbers for classes.
                if let OutputOperand::Number(number) = *operand
                    && (space == Space::SubRegister || !names.has_source())
                    && let Some(name) = names.find(space, number as u32)
                {
                    *operand = OutputOperand::Text(name.into());
                }
            }
        }
    }

    /// A text that is the same for rules that differ only in the order of their operands.
    pub(crate) fn without_order(&self) -> String {
        fn term(tree: &Tree, index: usize) -> String {
            let Term { head, literal, predicates, complex, operands, .. } = &tree.terms[index];
            let mut words = Vec::from_iter(operands.values().map(|&own| term(tree, own)));
            words.extend(predicates.iter().cloned());
            words.retain(|word| !word.is_empty());
            words.sort();
            words.extend([head, literal, complex].into_iter().flatten().cloned());
            if words.is_empty() { String::new() } else { format!("({})", words.join(" ")) }
        }
        fn operand(tree: &Tree, own: &OutputOperand) -> String {
            match own {
                OutputOperand::Matched(index, part) => term(tree, *index) + part,
                OutputOperand::Rendered(code, from) => format!("{code}({})", operand(tree, from)),
                other => format!("{other:?}"),
            }
        }
        let outputs = self.outputs.iter().map(|Output { name, operands }| {
            (name, Vec::from_iter(operands.iter().map(|own| operand(self, own))))
        });
        let types = BTreeSet::from_iter(self.terms.iter().filter_map(|own| own.ty.as_ref()));
        format!("{} {types:?} {:?}", term(self, 0), Vec::from_iter(outputs))
    }

    /// What it matches, and what it makes. A type is written only where it differs from the one
    /// before.
    pub(crate) fn text(&self) -> (String, String) {
        let operands = self.outputs.iter().flat_map(|output| &output.operands);
        let (mut used, mut nested) = (BTreeSet::new(), BTreeSet::new());
        for mut operand in operands.chain(&self.replacements) {
            while let OutputOperand::Rendered(_, inner) = operand {
                operand = inner;
            }
            match *operand {
                OutputOperand::Matched(term, _) => used.insert(term),
                OutputOperand::Made(output) => nested.insert(output),
                _ => false,
            };
        }
        used.extend(self.terms.iter().filter_map(|term| term.same));
        let mut writer = Writer {
            tree: self,
            used,
            named: Vec::new(),
            written: BTreeSet::new(),
            last_type: None,
        };
        let (matched, mut made) = (writer.term(0), Vec::new());
        for output in (0..self.outputs.len()).filter(|output| !nested.contains(output)) {
            made.push(writer.output(output));
        }
        for replacement in &self.replacements {
            made.push(match *replacement {
                OutputOperand::Made(output) if writer.written.contains(&output) => continue,
                OutputOperand::Made(output) => writer.output(output),
                _ => writer.operand(replacement),
            });
        }
        (matched, made.join("; "))
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    /// The terms that are referred to from elsewhere.
    used: BTreeSet<usize>,
    named: Vec<usize>,
    /// The outputs so far. One that is used twice is written out only once.
    written: BTreeSet<usize>,
    last_type: Option<&'a str>,
}

impl<'a> Writer<'a> {
    fn name(&mut self, index: usize) -> String {
        let index = self.tree.terms[index].same.unwrap_or(index);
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
        let term = &self.tree.terms[index];
        let predicates: String = term.predicates.iter().map(|name| format!("<{name}>")).collect();
        let text = match (&term.literal, &term.head) {
            (Some(literal), _) => format!("{literal}{predicates}"),
            (None, Some(head)) => self.node(index, head, &predicates),
            (None, None) => {
                let ty = self.new_type(term.ty.as_deref()).map(|ty| format!("{ty}:"));
                format!("{}{}{predicates}", ty.unwrap_or_default(), self.name(index))
            }
        };
        term.complex.as_ref().map_or_else(|| text.clone(), |name| format!("{name}({text})"))
    }

    fn node(&mut self, index: usize, head: &str, predicates: &str) -> String {
        let term = &self.tree.terms[index];
        let first_leaf =
            term.operands.range(term.results..).next().map(|entry| &self.tree.terms[*entry.1]);
        let own = term.ty.as_deref().filter(|_| first_leaf.is_none_or(|leaf| leaf.ty != term.ty));
        let ty = self.new_type(own).map(|ty| format!(":{ty}")).unwrap_or_default();
        let end = term.operands.keys().next_back().map_or(0, |&last| u32::from(last) + 1);
        let operand = |position| {
            term.operands.get(&(position as u16)).map_or("_".into(), |&term| self.term(term))
        };
        let operands = Vec::from_iter((term.results.into()..end).map(operand)).join(", ");
        let is_named = self.used.contains(&index) || term.same.is_some();
        let name = if is_named { format!(":{}", self.name(index)) } else { String::new() };
        format!(
            "({head}{ty}{predicates}{}{operands}){name}",
            if operands.is_empty() { "" } else { " " }
        )
    }

    fn output(&mut self, index: usize) -> String {
        let Output { name, operands } = &self.tree.outputs[index];
        if !self.written.insert(index) {
            return format!("the same {name}");
        }
        let operands = Vec::from_iter(operands.iter().map(|operand| self.operand(operand)));
        format!("{name} {}", operands.join(", ")).trim_end().into()
    }

    fn operand(&mut self, operand: &OutputOperand) -> String {
        match operand {
            OutputOperand::Matched(term, part) => {
                self.tree.terms[*term].literal.clone().unwrap_or_else(|| self.name(*term)) + part
            }
            OutputOperand::Rendered(code, from) => format!("{code}({})", self.operand(from)),
            OutputOperand::Made(output) => format!("({})", self.output(*output)),
            OutputOperand::Number(number) => number.to_string(),
            OutputOperand::Text(text) => text.clone(),
        }
    }
}
