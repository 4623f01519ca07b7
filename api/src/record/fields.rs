//! An IR whose opcodes all share their fields, as the builder is told of it.

use matchjit_engine::record::{Field, Lookup, MAX_KEY, Source, Switch, Typing};

use super::{
    Generic, Llt,
    resolver::{Argument, Case, Refusal, Resolver},
};

#[derive(Default)]
pub struct Fields {
    pub opcodes: Meanings<Generic>,
    pub types: Meanings<(Llt, Vec<String>)>,
    pub conditions: Meanings<String>,
    pub arguments: Vec<Field>,
    pub immediates: Vec<Field>,
    pub pool: Option<Field>,
}

/// A field, and what its values mean.
pub struct Meanings<T> {
    fields: Vec<Field>,
    values: Vec<(u64, T)>,
}

impl<T> Default for Meanings<T> {
    fn default() -> Self {
        Self { fields: Vec::new(), values: Vec::new() }
    }
}

impl<T> Meanings<T> {
    pub fn extend(&mut self, field: Field, values: impl Iterator<Item = (u64, T)>) {
        self.fields.push(field);
        self.values.extend(values);
    }

    fn field(&self, what: &str) -> Result<Field, Refusal> {
        let first = *self.fields.first().ok_or(format!("`{what}s` was not called"))?;
        let is_same = self.fields.iter().all(|field| field.offset == first.offset);
        is_same.then_some(first).ok_or(format!("`{what}s` was given two different fields"))
    }

    /// What `resolve` makes of each value of the field, up to the highest that has a meaning. An error calls
    /// a meaning by its `name`.
    fn table<U>(
        &self,
        what: &str,
        name: impl Fn(&T) -> String,
        mut resolve: impl FnMut(usize, Option<&T>) -> Result<U, Refusal>,
    ) -> Result<Vec<U>, Refusal> {
        let mut table = Vec::new();
        for &(key, ref meaning) in &self.values {
            if key > MAX_KEY as u64 {
                return Err(format!("the {what} numbered {key} is above the limit of {MAX_KEY}"));
            }
            table.resize(table.len().max(key as usize + 1), None);
            if let Some(first) = table[key as usize].replace(meaning) {
                return Err(format!(
                    "the {what} numbered {key} is described twice: as {} and as {}",
                    name(first),
                    name(meaning)
                ));
            }
        }
        let resolved = |(key, meaning)| {
            resolve(key, meaning).map_err(|why| format!("the {what} numbered {key}: {why}"))
        };
        table.into_iter().enumerate().map(resolved).collect()
    }
}

impl Fields {
    /// Gives the resolver all opcodes, and returns how an instruction's is found.
    pub fn resolve(&self, resolver: &mut Resolver<'_>) -> Result<Switch, Refusal> {
        let lookup =
            |field, all: Vec<u32>| Lookup::Field { field, first: 0, count: all.len() as u32 };
        let conditions = self.conditions.table("condition", String::clone, |_, name| {
            resolver.condition(name.map(|name| &**name))
        })?;
        let condition =
            (!self.conditions.fields.is_empty()).then(|| self.conditions.field("condition"));
        let condition = condition.transpose()?.map(|field| lookup(field, conditions));
        let add_type = |_, ty: Option<&(Llt, Vec<String>)>| match ty {
            Some((_, classes)) if classes.is_empty() => {
                Err("it needs at least one register class".into())
            }
            _ => resolver
                .value_type(ty.map(|(llt, classes)| (*llt, classes.iter().cloned().collect()))),
        };
        let types = self.types.table("type", |(llt, _)| llt.to_string(), add_type)?;
        let field = self.opcodes.field("opcode")?;
        let ty = Typing::Listed(lookup(self.types.field("type")?, types));
        let argument = |&field| Argument::Value { source: Source::Field(field), ty: None };
        let case = |key, generic: &Generic| Case {
            generic: generic.clone(),
            arguments: self.arguments.iter().map(argument).collect(),
            pool: self.pool,
            immediates: self.immediates.clone(),
            condition,
            ..Case::new(format!("opcode {key}"), ty)
        };
        let add_opcode = |key, generic: Option<&Generic>| {
            generic.map(|generic| resolver.opcode(&case(key, generic))).transpose()
        };
        let cases = self.opcodes.table("opcode", |generic| generic.name().into(), add_opcode)?;
        let default = resolver.opcode(&Case::new("an opcode that is not described".into(), ty))?;
        Ok(Switch { field, cases, default })
    }

    pub fn is_empty(&self) -> bool {
        self.opcodes.fields.is_empty()
            && self.types.fields.is_empty()
            && self.conditions.fields.is_empty()
    }
}
