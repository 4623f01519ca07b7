//! The type that is derived for, as a list of variants. A struct has one.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Error, Expr, Fields, Ident, Member, Result, Type, spanned::Spanned};

use crate::words::{Site, Words};

/// A path to a field has six bits for each step, and 0 stands for the tag.
const MAX_FIELDS: usize = 63;

pub struct Field<'a> {
    pub member: Member,
    pub ty: &'a Type,
    pub words: Words,
    /// What a `match` binds it to.
    pub binding: Ident,
}

pub struct Variant<'a> {
    pub name: &'a Ident,
    /// How a pattern names it.
    pub path: TokenStream,
    pub discriminant: Option<&'a Expr>,
    pub words: Words,
    pub fields: Vec<Field<'a>>,
}

/// Where the fields lie.
pub enum Layout {
    Struct,
    /// An enum without data, which is its tag.
    Bare,
    /// An enum with `repr(tag)`, in which each variant is a C struct that starts with the tag.
    Tagged(Ident),
    /// An enum with `repr(C, tag)`, in which a union of C structs follows the tag.
    Union(Ident),
}

pub struct Input<'a> {
    pub layout: Layout,
    /// Those of an enum. A struct's are its variant's.
    pub words: Words,
    pub variants: Vec<Variant<'a>>,
}

impl<'a> Variant<'a> {
    /// The fields that are described, which a path numbers from 1.
    pub fn described(&self) -> impl Iterator<Item = (usize, &Field<'a>)> {
        self.fields.iter().enumerate().filter(|field| !field.1.words.has("skip"))
    }

    /// A pattern that binds those.
    pub fn pattern(&self) -> TokenStream {
        let path = &self.path;
        let fields =
            self.described().map(|(_, Field { member, binding, .. })| quote!(#member: #binding));
        quote!(#path { #(#fields,)* .. })
    }
}

fn fields(all: &Fields) -> Result<Vec<Field<'_>>> {
    if all.len() > MAX_FIELDS {
        return Err(Error::new(
            all.span(),
            format!("an instruction has at most {MAX_FIELDS} fields"),
        ));
    }
    let field = |(position, (field, member)): (usize, (&'_ syn::Field, Member))| {
        (position, member, Words::parse(&field.attrs, Site::Field))
    };
    let parsed = all.iter().zip(all.members()).enumerate().map(field).zip(all);
    parsed
        .map(|((position, member, words), own)| {
            Ok(Field {
                member,
                ty: &own.ty,
                words: words?,
                binding: format_ident!("field_{position}"),
            })
        })
        .collect()
}

/// The integer type in `#[repr(...)]`, and whether that has `C` too.
fn representation(input: &DeriveInput) -> Result<(Option<Ident>, bool)> {
    let (mut tag, mut is_c) = (None, false);
    for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("repr")) {
        attribute.parse_nested_meta(|meta| {
            let name = meta.path.require_ident()?;
            match &*name.to_string() {
                "C" => is_c = true,
                "u8" | "u16" | "u32" | "u64" | "usize" | "i8" | "i16" | "i32" | "i64" | "isize" => {
                    tag = Some(name.clone())
                }
                "Rust" => {}
                _ => return Err(meta.error(
                    "an enum that describes an IR can have only an integer and `C` in its `repr`",
                )),
            }
            Ok(())
        })?;
    }
    Ok((tag, is_c))
}

impl<'a> Input<'a> {
    pub fn parse(input: &'a DeriveInput) -> Result<Self> {
        let all = match &input.data {
            Data::Struct(data) => {
                let (words, fields) =
                    (Words::parse(&input.attrs, Site::Struct)?, fields(&data.fields)?);
                let variant = Variant {
                    name: &input.ident,
                    path: quote!(Self),
                    discriminant: None,
                    words,
                    fields,
                };
                for (key, count) in [("value", 1), ("block", 1), ("types", 1), ("pool", 2)] {
                    if variant.words.has(key) && variant.described().count() != count {
                        let wanted =
                            ["one integer", "two integers: a start and a length"][count - 1];
                        return Err(Error::new(
                            input.ident.span(),
                            format!("a struct with `{key}` holds {wanted}"),
                        ));
                    }
                }
                return Ok(Self {
                    layout: Layout::Struct,
                    words: Words::default(),
                    variants: vec![variant],
                });
            }
            Data::Enum(data) if !data.variants.is_empty() => &data.variants,
            _ => {
                return Err(Error::new(
                    Span::call_site(),
                    "only a struct, or an enum with variants, describes an IR",
                ));
            }
        };
        let layout = match representation(input)? {
            _ if all.iter().all(|variant| matches!(variant.fields, Fields::Unit)) => Layout::Bare,
            (Some(tag), false) => Layout::Tagged(tag),
            (Some(tag), true) => Layout::Union(tag),
            (None, _) => {
                let cause = "an enum with data needs `#[repr(u8)]` or the like, which fixes where its fields lie";
                return Err(Error::new(input.ident.span(), cause));
            }
        };
        let variant = |variant: &'a syn::Variant| {
            let (name, discriminant) =
                (&variant.ident, variant.discriminant.as_ref().map(|own| &own.1));
            let (words, fields) =
                (Words::parse(&variant.attrs, Site::Variant)?, fields(&variant.fields)?);
            Ok(Variant { name, path: quote!(Self::#name), discriminant, words, fields })
        };
        let variants = all.iter().map(variant).collect::<Result<_>>()?;
        Ok(Self { layout, words: Words::parse(&input.attrs, Site::Enum)?, variants })
    }
}
