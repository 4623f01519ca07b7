//! One field of an instruction, however deep in it, and what its type and its words make of it.

use matchjit_engine::record::Field;

use super::shape::{Form, STEPS, Shape, Variant, Word};
use crate::record::value_types::is_type;

/// What a field is to selection.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Value,
    Block,
    /// An integer, a float or an enum without words.
    Number,
    /// A number that an operand holds in the place of a value.
    Constant,
    /// A variant of an operand that is neither a value nor a constant.
    Opaque,
    /// An enum whose variants are a value, constants and perhaps more.
    Operand,
    Type,
    Condition,
    List,
    /// A struct or an array, which stands for its members.
    Group,
    /// Any other enum. Each of its variants makes other opcodes.
    Choice,
}

#[derive(Clone)]
pub struct Slot {
    /// The name of the outermost field, or of the innermost that has a word for a name.
    pub name: &'static str,
    pub shape: &'static Shape,
    /// Its own and those of the fields and the newtypes around it, the innermost last.
    pub words: Vec<&'static Word>,
    pub offset: usize,
    pub path: usize,
    /// How many steps its path has.
    pub depth: u32,
    pub is_in_array: bool,
    /// Whether every instruction has it.
    pub is_shared: bool,
    /// What a variant of an operand has made of it.
    pub forced: Option<Role>,
}

pub fn has(words: &[Word], key: &str) -> bool {
    words.iter().any(|word| word.key == key)
}

pub fn is_condition(key: &str) -> bool {
    key.starts_with("ICMP_") || key.starts_with("FCMP_")
}

/// Whether anything in a type has this word.
pub fn holds(shape: &Shape, key: &str) -> bool {
    match shape.form {
        Form::Integer { .. } | Form::Float => false,
        Form::List(None) => key == "value",
        Form::List(Some(element)) | Form::Array(element, _) => holds(element, key),
        Form::Variants { variants, .. } => variants.iter().any(|variant| {
            has(variant.words, key)
                || key == "value" && has(variant.words, "pool")
                || variant
                    .members
                    .iter()
                    .any(|member| has(member.words, key) || holds(member.shape, key))
        }),
    }
}

impl Slot {
    /// A whole instruction.
    pub fn root(shape: &'static Shape) -> Self {
        Self {
            name: "",
            shape,
            words: Vec::new(),
            offset: 0,
            path: 0,
            depth: 0,
            is_in_array: false,
            is_shared: true,
            forced: None,
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.words.iter().any(|word| word.key == key)
    }

    pub fn variants(&self) -> &'static [Variant] {
        if let Form::Variants { variants, .. } = self.shape.form { variants } else { &[] }
    }

    pub fn role(&self) -> Role {
        let (tag_bytes, variants) = match self.shape.form {
            _ if let Some(role) = self.forced => return role,
            Form::List(_) => return Role::List,
            Form::Array(..) => return Role::Group,
            Form::Integer { .. } if self.has("value") => return Role::Value,
            Form::Integer { .. } if self.has("block") => return Role::Block,
            Form::Integer { .. } if self.has("types") => return Role::Type,
            Form::Integer { .. } | Form::Float => return Role::Number,
            Form::Variants { tag_bytes, variants, .. } => (tag_bytes, variants),
        };
        let words = || variants.iter().flat_map(|variant| variant.words).map(|word| word.key);
        let is_bare = variants.iter().all(|variant| variant.members.is_empty()) && self.depth > 0;
        match () {
            _ if words().any(|key| key == "pool") => Role::List,
            _ if words().any(|key| key == "constant") => Role::Operand,
            _ if is_bare && words().next().is_none() && tag_bytes > 0 => Role::Number,
            _ if is_bare
                && words().any(is_type)
                && words().all(|key| is_type(key) || key == "classes") =>
            {
                Role::Type
            }
            _ if is_bare && words().next().is_some() && words().all(is_condition) => {
                Role::Condition
            }
            _ if tag_bytes == 0 => Role::Group,
            _ => Role::Choice,
        }
    }

    fn step(&self, position: usize, offset: usize, shape: &'static Shape) -> Result<Self, String> {
        let step = STEPS.checked_pow(self.depth).and_then(|scale| scale.checked_mul(position + 1));
        let step =
            step.filter(|_| self.depth < 10).ok_or("its fields are nested more than ten deep")?;
        Ok(Self {
            shape,
            offset: self.offset + offset,
            path: self.path + step,
            depth: self.depth + 1,
            ..self.clone()
        })
    }

    /// The elements of an array.
    pub fn elements(&self, element: &'static Shape, count: usize) -> Result<Vec<Self>, String> {
        let slot = |position| {
            Ok(Self { is_in_array: true, ..self.step(position, position * element.size, element)? })
        };
        (0..count).map(slot).collect()
    }

    /// The fields of one of its variants.
    pub fn members(&self, variant: &'static Variant) -> Result<Vec<Self>, String> {
        let is_struct = matches!(self.shape.form, Form::Variants { tag_bytes: 0, .. });
        let inherited =
            variant.words.iter().filter(|word| ["value", "block", "types"].contains(&word.key));
        let slot = |(position, member): (usize, &'static super::shape::Member)| {
            let mut slot = self.step(position, member.offset, member.shape)?;
            slot.words.extend(inherited.clone().chain(member.words));
            slot.is_shared &= is_struct;
            let is_wrapped = inherited.clone().next().is_some()
                || member.name.starts_with(|c: char| c.is_ascii_digit());
            if self.name.is_empty() || !is_wrapped || variant.members.len() > 1 {
                slot.name = member.name;
            }
            Ok(slot)
        };
        variant.members.iter().enumerate().map(slot).collect()
    }

    /// The field that holds its number, or its tag.
    pub fn field(&self) -> Field {
        let (bytes, is_signed) = match self.shape.form {
            Form::Variants { tag_bytes, .. } => (tag_bytes, false),
            Form::Integer { is_signed } => (self.shape.size, is_signed),
            _ => (self.shape.size, false),
        };
        let field = Field {
            accessor: 0,
            path: self.path,
            offset: self.offset as u32,
            bytes: bytes as u8,
            is_signed,
            count: 0,
        };
        if self.role() == Role::Number && self.variants().iter().any(|variant| variant.tag < 0) {
            return Field { is_signed: true, ..field };
        }
        let highest = self
            .variants()
            .iter()
            .filter(|_| bytes > 0)
            .map(|variant| field.truncate(variant.tag))
            .max();
        Field {
            count: highest.and_then(|highest| highest.checked_add(1)?.try_into().ok()).unwrap_or(0),
            ..field
        }
    }

    /// The same field as one that is not an immediate, and so has no sign.
    pub fn unsigned(&self) -> Field {
        Field { is_signed: false, ..self.field() }
    }
}
