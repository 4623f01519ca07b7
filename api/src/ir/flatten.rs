//! Walks a derived type, and makes an opcode of each combination of variants that selection tells apart.

use matchjit_engine::record::{Decode, Field, MAX_KEY, Switch};

use super::{
    shape::{Form, Shape, Variant, Word},
    slot::{Role, Slot, has},
};
use crate::record::resolver::{Refusal, Resolver};

/// An instruction of which some variants have been chosen.
#[derive(Clone)]
pub struct Draft {
    /// Those of its types and variants, the innermost last.
    pub words: Vec<&'static Word>,
    pub slots: Vec<Slot>,
    /// The variants that were chosen.
    pub chosen: Vec<&'static Variant>,
    /// The innermost of those or of its structs that has a word, and else the first.
    place: Option<&'static Variant>,
}

impl Draft {
    /// The innermost word for which `wanted` holds.
    pub fn word(&self, wanted: impl Fn(&str) -> bool) -> Option<&'static Word> {
        self.words.iter().rev().find(|word| wanted(word.key)).copied()
    }

    pub fn has(&self, key: &str) -> bool {
        self.word(|own| own == key).is_some()
    }

    /// Such as `Binary(Add, Imm)`.
    pub fn name(&self) -> String {
        match &Vec::from_iter(self.chosen.iter().map(|variant| variant.name))[..] {
            [first, rest @ ..] if !rest.is_empty() => format!("{first}({})", rest.join(", ")),
            names => names.concat(),
        }
    }

    fn refusal(&self, cause: &str) -> Refusal {
        let Some(Variant { file, line, name, .. }) = self.place else { return cause.into() };
        let name = if self.chosen.is_empty() { (*name).into() } else { self.name() };
        format!("{file}:{line}: `{name}`: {cause}")
    }

    /// Replaces a slot by the members of one of its variants.
    fn enter(&mut self, position: usize, variant: &'static Variant) -> Result<(), String> {
        let slot = &self.slots[position];
        let (is_operand, mut members) = (slot.role() == Role::Operand, slot.members(variant)?);
        if is_operand {
            members = vec![operand(slot, variant, members)?];
        } else if let Form::Variants { words, .. } = slot.shape.form {
            let own = variant
                .words
                .iter()
                .filter(|word| !["value", "block", "types"].contains(&word.key));
            if self.chosen.is_empty()
                && !variant.file.is_empty()
                && self.place.is_none_or(|_| slot.role() == Role::Choice)
                || own.clone().next().is_some()
            {
                self.place = Some(variant);
            }
            self.words.extend(words.iter().chain(own));
        }
        self.slots.splice(position..=position, members);
        Ok(())
    }

    /// Replaces all structs and arrays by their members.
    fn open_groups(&mut self) -> Result<(), String> {
        while let Some(position) = self.slots.iter().position(|slot| slot.role() == Role::Group) {
            if let Form::Array(element, count) = self.slots[position].shape.form {
                let elements = self.slots[position].elements(element, count)?;
                self.slots.splice(position..=position, elements);
            } else {
                self.enter(position, &self.slots[position].variants()[0])?;
            }
        }
        Ok(())
    }
}

/// The slot that one variant of an operand comes to.
fn operand(
    whole: &Slot,
    variant: &'static Variant,
    mut members: Vec<Slot>,
) -> Result<Slot, String> {
    while let [only] = &members[..]
        && let (Role::Group, [inner]) = (only.role(), only.variants())
    {
        members = only.members(inner)?;
    }
    let mut slot = match (&members[..], has(variant.words, "constant")) {
        ([only], false) if only.role() == Role::Value => only.clone(),
        ([only], true) if only.role() == Role::Number => {
            Slot { forced: Some(Role::Constant), ..only.clone() }
        }
        (_, true) => return Err(format!("the constant `{}` must hold one number", variant.name)),
        (_, false) => Slot { forced: Some(Role::Opaque), ..whole.clone() },
    };
    slot.words.extend(variant.words);
    Ok(Slot { name: whole.name, ..slot })
}

/// The walk of one IR.
pub struct Flattener<'a, 'r> {
    pub resolver: &'a mut Resolver<'r>,
    pub root: &'static Shape,
    /// The position of the first meaning of each type field and condition field, by its shape's fingerprint.
    pub firsts: Vec<(u64, u32)>,
    /// The field that counts uses.
    pub uses: Option<Field>,
}

impl Flattener<'_, '_> {
    /// Gives the resolver all opcodes, and returns how an instruction's is found.
    pub fn run(&mut self) -> Result<Switch, Refusal> {
        let draft = Draft {
            words: Vec::new(),
            slots: vec![Slot::root(self.root)],
            chosen: Vec::new(),
            place: None,
        };
        match self.decode(draft)? {
            Decode::Switch(switch) => Ok(*switch),
            Decode::Opcode(_) => {
                Err(format!("`{}` is no enum of opcodes, and has none in a field", self.root.name))
            }
        }
    }

    fn decode(&mut self, mut draft: Draft) -> Result<Decode, Refusal> {
        draft.open_groups().map_err(|cause| draft.refusal(&cause))?;
        let choice = draft.slots.iter().position(|slot| slot.role() == Role::Choice);
        let choice =
            choice.map_or_else(|| self.open_operand(&draft), |position| Ok(Some(position)));
        let Some(position) = choice.map_err(|cause| draft.refusal(&cause))? else {
            return self.case(&draft).map_err(|cause| draft.refusal(&cause));
        };
        let (field, mut cases) = (draft.slots[position].unsigned(), Vec::new());
        for variant in draft.slots[position].variants() {
            let (mut own, tag) = (draft.clone(), field.truncate(variant.tag) as usize);
            own.enter(position, variant).map_err(|cause| draft.refusal(&cause))?;
            own.chosen.push(variant);
            if tag > MAX_KEY {
                return Err(own.refusal(&format!("its discriminant is not from 0 to {MAX_KEY}")));
            }
            cases.resize(cases.len().max(tag + 1), None);
            cases[tag] = Some(self.decode(own)?);
        }
        // The tag can be no other, so the last variant needs no test.
        let default = cases.pop().flatten().expect("the derive refuses an enum without variants");
        Ok(Decode::Switch(Switch { field, cases, default }.into()))
    }
}
