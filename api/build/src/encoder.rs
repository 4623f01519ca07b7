//! Reads the `Inst` bits of instructions, and writes the Rust code that encodes them.

use std::collections::BTreeMap;

use matchjit::machine::target::{Kind, Target};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    dump::{Dump, text},
    error::Cause,
    facts::Facts,
    rust::identifiers,
};

/// What an instruction's `Inst` says.
#[derive(Clone, Serialize, Deserialize)]
pub struct Format {
    width: usize,
    fixed: u64,
    /// By the name of the variable in `Inst`.
    fields: BTreeMap<String, Field>,
    /// The lowest bit that is left open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    open: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Field {
    /// As in [`matchjit::machine::Bits`].
    runs: Vec<[u8; 3]>,
    #[serde(skip_serializing_if = "String::is_empty")]
    hook: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_signed: bool,
}

impl Format {
    /// `None` for an instruction without an `Inst`.
    pub fn of(all: &Dump<'_>, record: &Value) -> serde_json::Result<Option<Self>> {
        let Some(bits) = record["Inst"].as_array().filter(|bits| (1..=64).contains(&bits.len()))
        else {
            return Ok(None);
        };
        let mut format = Self { width: bits.len(), fixed: 0, fields: BTreeMap::new(), open: None };
        for (to, bit) in (0..).zip(bits) {
            match (bit.as_u64(), bit["var"].as_str(), bit["index"].as_u64().unwrap_or(0)) {
                (Some(bit), ..) => format.fixed |= bit << to,
                (_, Some(name), from @ ..64) => {
                    let runs = &mut format.fields.entry(name.into()).or_default().runs;
                    match runs.last_mut() {
                        Some([first, start, len])
                            if (*first + *len, *start + *len) == (from as u8, to) =>
                        {
                            *len += 1
                        }
                        _ => runs.push([from as u8, to, 1]),
                    }
                }
                _ => format.open = format.open.or(Some(to.into())),
            }
        }
        for operand in ["OutOperandList", "InOperandList"]
            .iter()
            .flat_map(|list| record[list]["args"].as_array())
            .flatten()
        {
            if let Some(field) = format.fields.get_mut(&text(&operand[1])) {
                let own = all.get(&text(&operand[0]["def"]))?;
                (field.hook, field.is_signed) =
                    (text(&own["EncoderMethod"]), own["MatchjitSigned"] == 1);
            }
        }
        Ok(Some(format))
    }
}

/// The Rust type that a hook is given, and how a `word` becomes that.
fn argument(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Block => ("Block", "Block(word as u32)"),
        Kind::Condition => ("Condition", "Condition::ALL[word as usize]"),
        _ => ("i64", "word"),
    }
}

/// The trait `Encoding`, and `MachineInst::encode`.
pub fn code(target: &Target, facts: &Facts) -> Result<String, Cause> {
    let formats = BTreeMap::from_iter(
        facts.instructions.iter().filter_map(|own| Some((&*own.name, own.format.as_ref()?))),
    );
    let (mut hooks, mut entries, mut width) =
        (Vec::<(&str, (&str, &str))>::new(), String::new(), None);
    for definition in target.instructions {
        let Some(format) = formats.get(definition.name) else {
            entries += "        None,\n";
            continue;
        };
        let refuse = |why: String| Err(Cause::Encoding { name: definition.name.into(), why });
        if *width.get_or_insert(format.width) != format.width {
            return refuse(format!(
                "it has {} bits, and others have {}",
                format.width,
                width.unwrap_or(0)
            ));
        } else if let Some(bit) = format.open {
            return refuse(format!("bit {bit} of its `Inst` is not set"));
        } else if let Some(name) = format
            .fields
            .keys()
            .find(|&name| definition.operands.iter().all(|own| own.name != name))
        {
            return refuse(format!("its `Inst` has `{name}`, which is none of its operands"));
        }
        let mut fields = String::new();
        for (position, operand) in definition.operands.iter().enumerate() {
            let Some(Field { runs, hook, is_signed }) = format.fields.get(operand.name) else {
                // A register may be implied, by a tie or by a class that has no other.
                let is_tied = |to: usize| {
                    definition.operands.iter().enumerate().any(|(at, own)| matches!(own.kind, Kind::Def { tied_to: Some(tie), .. } if [(at, tie.into()), (tie.into(), at)].contains(&(to, position))))
                };
                let is_implied = match operand.kind {
                    Kind::Def { class, .. } | Kind::Use { class } => {
                        class.is_some_and(|class| {
                            target.classes[usize::from(class)].members.len() == 1
                        }) || (0..definition.operands.len()).any(|to| {
                            is_tied(to) && format.fields.contains_key(definition.operands[to].name)
                        })
                    }
                    _ => false,
                };
                if is_implied {
                    continue;
                }
                return refuse(format!(
                    "its `Inst` has no bits for the operand `{}`",
                    operand.name
                ));
            };
            let own = (&**hook, argument(operand.kind));
            if hooks.iter().any(|known| known.0 == own.0 && *known != own) {
                return refuse(format!(
                    "another instruction gives the hook `{hook}` an operand of another kind"
                ));
            }
            hooks.extend((!hook.is_empty() && !hooks.contains(&own)).then_some(own));
            let hook = hooks.iter().position(|known| *known == own);
            fields += &format!(
                "Bits {{ operand: {position}, hook: {hook:?}, is_signed: {is_signed}, runs: &{runs:?} }}, "
            );
        }
        entries += &format!("        Some(({:#x}, &[{fields}])),\n", format.fixed);
    }
    let width = width.ok_or(Cause::NoEncodings)?.next_power_of_two().max(8);
    let names = identifiers(hooks.iter().map(|hook| hook.0));
    let method = |(name, (ty, _)): &(&str, (&str, _))| {
        format!(
            "    /// The value for the field, or `None` if there is none.\n    fn {}(&self, operand: {ty}) -> Option<i64>;\n",
            names[name]
        )
    };
    let arm = |(number, (name, (_, operand))): (usize, &(&str, (_, &str)))| {
        format!("{number} => hooks.{}({operand}), ", names[name])
    };
    Ok(format!(
        "/// The `EncoderMethod`s that the `.td` file names.
#[allow(non_snake_case)]
pub trait Encoding {{
{}}}

{}#[allow(dead_code, unused_imports, unused_variables, clippy::all)]
impl MachineInst {{
    /// The bits of an instruction whose registers are physical.
    pub fn encode(&self, hooks: &impl Encoding) -> Result<u{width}, ::matchjit::machine::EncodeError> {{
        use ::matchjit::machine::{{Bits, Format, encode}};
        static FORMATS: &[Format] = &[\n{entries}        ];
        Ok(encode(self, FORMATS, |hook, word| match hook {{ {}_ => None }})? as u{width})
    }}
}}\n\n",
        String::from_iter(hooks.iter().map(method)),
        if hooks.is_empty() { "impl Encoding for () {}\n\n" } else { "" },
        String::from_iter(hooks.iter().enumerate().map(arm)),
    ))
}
