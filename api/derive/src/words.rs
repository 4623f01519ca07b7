//! Reads `#[ir(...)]`. What the words mean together is decided later, where all the IR's types are known.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, Error, Result, Token, meta::ParseNestedMeta, punctuated::Punctuated};

/// What an attribute stands on.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Struct,
    Enum,
    Variant,
    Field,
}

/// What follows a word.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Nothing,
    Name,
    Number,
    List,
}

use {Site::*, Takes::*};

const OPCODE: &[Site] = &[Struct, Variant];
const WORDS: &[(&str, Takes, &[Site])] = &[
    ("address", Nothing, &[Field]),
    ("align", Number, OPCODE),
    ("arguments", List, OPCODE),
    ("bits", Number, OPCODE),
    ("block", Nothing, &[Struct, Field]),
    ("branch", Nothing, OPCODE),
    ("cannot_trap", Nothing, &[Struct, Enum]),
    ("classes", List, &[Variant]),
    ("constant", Nothing, &[Variant]),
    ("fold_across_blocks", Nothing, &[Struct, Enum]),
    ("intrinsic", Name, OPCODE),
    ("label", Nothing, OPCODE),
    ("list", Nothing, &[Field]),
    ("no_code", Nothing, OPCODE),
    ("offset", Nothing, &[Field]),
    ("parameter", Nothing, OPCODE),
    ("passed", Nothing, &[Field]),
    ("phi", Nothing, OPCODE),
    ("pool", Nothing, &[Struct]),
    ("pure", Nothing, OPCODE),
    ("reads", Nothing, OPCODE),
    ("second", Name, OPCODE),
    ("second_result", Nothing, OPCODE),
    ("side_effects", Nothing, OPCODE),
    ("skip", Nothing, &[Field]),
    ("terminated", Nothing, &[Struct, Enum]),
    ("traps", Nothing, OPCODE),
    ("ty", Name, &[Struct, Variant, Field]),
    ("types", List, &[Struct]),
    ("uses", Nothing, &[Field]),
    ("value", Nothing, &[Struct, Field]),
    ("void", Nothing, OPCODE),
];

pub struct Word {
    key: String,
    values: Vec<String>,
}

#[derive(Default)]
pub struct Words(Vec<Word>);

/// What a word takes, and where it may stand.
fn rule(key: &str) -> Option<(Takes, &'static [Site])> {
    let scalar = key
        .strip_prefix('v')
        .map_or(key, |rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    let is_type = scalar.strip_prefix(['i', 'f']).is_some_and(|bits| bits.parse::<u32>().is_ok());
    if is_type {
        Some((Nothing, &[Struct, Enum, Variant, Field]))
    } else if ["G_", "ICMP_", "FCMP_"].iter().any(|start| key.starts_with(start)) {
        Some((Nothing, OPCODE))
    } else {
        WORDS.iter().find(|word| word.0 == key).map(|word| (word.1, word.2))
    }
}

fn word(meta: &ParseNestedMeta<'_>, site: Site) -> Result<Word> {
    let key = meta.path.to_token_stream().to_string();
    let Some((takes, sites)) = rule(&key) else {
        let known =
            Vec::from_iter(WORDS.iter().filter(|word| word.2.contains(&site)).map(|word| word.0));
        return Err(meta.error(format!(
            "`{key}` is no opcode such as `G_ADD`, no condition such as `ICMP_EQ`, no type such as `i32`, and none of: {}",
            known.join(", ")
        )));
    };
    if !sites.contains(&site) {
        let name = |site: &Site| ["a struct", "an enum", "a variant", "a field"][*site as usize];
        return Err(meta.error(format!(
            "`{key}` belongs on {}",
            Vec::from_iter(sites.iter().map(name)).join(" or ")
        )));
    }
    let values = match takes {
        Nothing => Vec::new(),
        Name => vec![meta.value()?.parse::<TokenTree>()?.to_string()],
        Number => vec![meta.value()?.parse::<syn::LitInt>()?.base10_parse::<u32>()?.to_string()],
        List => {
            let content;
            syn::parenthesized!(content in meta.input);
            Punctuated::<TokenTree, Token![,]>::parse_terminated(&content)?
                .iter()
                .map(ToString::to_string)
                .collect()
        }
    };
    Ok(Word { key, values })
}

impl Words {
    pub fn parse(attributes: &[Attribute], site: Site) -> Result<Self> {
        let mut words = Vec::<Word>::new();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("ir")) {
            attribute.parse_nested_meta(|meta| {
                let new = word(&meta, site)?;
                if let Some(old) = words.iter().find(|old| family(&old.key) == family(&new.key)) {
                    return Err(Error::new_spanned(
                        &meta.path,
                        format!("`{}` contradicts `{}`", new.key, old.key),
                    ));
                }
                words.push(new);
                Ok(())
            })?;
        }
        Ok(Self(words))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|word| word.key == key)
    }
}

/// One place has at most one word of each family.
fn family(key: &str) -> &str {
    match key {
        "pure" | "reads" | "traps" | "side_effects" => "effect",
        "label" | "no_code" | "parameter" | "phi" | "second_result" | "intrinsic" => "opcode",
        _ if key.starts_with("G_") => "opcode",
        _ if key.contains("CMP_") => "condition",
        _ if WORDS.iter().all(|word| word.0 != key) => "ty",
        _ => key,
    }
}

impl ToTokens for Words {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let words = self
            .0
            .iter()
            .map(|Word { key, values }| quote!(matchjit_shape::Word { key: #key, values: &[#(#values),*] }));
        tokens.extend(quote!(&[#(#words),*]));
    }
}
