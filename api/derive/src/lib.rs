//! `#[derive(Ir)]`, which programs use through the `matchjit` crate.
//!
//! It gives a type three things: its layout and its attributes as a constant, a `match` that reads any
//! of its fields, and a `match` that shows the values and blocks which it names.

mod input;
mod words;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::{DeriveInput, spanned::Spanned};

use crate::input::{Field, Input, Layout, Variant};

/// Describes an instruction, or a part of one. `matchjit::ir` has an example.
#[proc_macro_derive(Ir, attributes(ir))]
pub fn derive(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    Input::parse(&input)
        .map_or_else(syn::Error::into_compile_error, |parsed| expand(&input, &parsed))
        .into()
}

fn expand(ty: &DeriveInput, input: &Input<'_>) -> TokenStream {
    let (name, (generics, arguments, bounds)) = (&ty.ident, ty.generics.split_for_impl());
    let (shape, tags) = (shape(&name.to_string(), input), tags(input));
    let reads = input.variants.iter().map(|variant| read(variant, &input.layout));
    let visits = input.variants.iter().map(visit);
    let value = input.variants.iter().find(|variant| variant.words.has("value")).map(|_| {
        quote! {
            impl #generics ::matchjit::ir::Value for #name #arguments #bounds {
                #[inline]
                fn index(self) -> u32 {
                    shape::index(Ir::read(&self, 1))
                }
            }
        }
    });
    quote! {
        const _: () = {
            use ::matchjit::ir::{Ir, shape};
            #tags
            #value
            // SAFETY: the offsets are those of `offset_of!`, or those that the enum's `repr` defines.
            #[automatically_derived]
            #[allow(unused_variables, clippy::all)]
            unsafe impl #generics Ir for #name #arguments #bounds {
                const SHAPE: &'static shape::Shape = &#shape;

                #[inline]
                fn read(&self, path: usize) -> i64 {
                    match self { #(#reads)* }
                }

                #[inline]
                fn visit(&self, context: shape::Context<'_>, visit: &mut impl FnMut(shape::Mention)) {
                    match self { #(#visits)* }
                }
            }
        };
    }
}

/// An enum with data cannot be cast, so one without data gives its discriminants.
fn tags(input: &Input<'_>) -> Option<TokenStream> {
    let (Layout::Tagged(tag) | Layout::Union(tag)) = &input.layout else { return None };
    let variants = input.variants.iter().map(|Variant { name, discriminant, .. }| {
        let discriminant = discriminant.iter();
        quote!(#name #(= #discriminant)*)
    });
    Some(
        quote!(#[repr(#tag)] #[allow(non_camel_case_types, clippy::all)] enum MatchjitTag { #(#variants),* }),
    )
}

fn tag(Variant { name, .. }: &Variant<'_>, layout: &Layout) -> TokenStream {
    match layout {
        Layout::Struct => quote!(0),
        Layout::Bare => quote!(Self::#name as i64),
        Layout::Tagged(_) | Layout::Union(_) => quote!(MatchjitTag::#name as i64),
    }
}

fn shape(name: &str, input: &Input<'_>) -> TokenStream {
    let Input { layout, words, variants } = input;
    let tag_bytes = match layout {
        Layout::Struct => quote!(0),
        Layout::Bare => quote!(::core::mem::size_of::<Self>()),
        Layout::Tagged(tag) | Layout::Union(tag) => quote!(::core::mem::size_of::<#tag>()),
    };
    let variants = variants.iter().map(|variant| {
        let (name, words, tag) = (variant.name.to_string(), &variant.words, tag(variant, layout));
        let (file, line) = (quote_spanned!(variant.name.span()=> ::core::file!()), variant.name.span().unwrap().line() as u32);
        let members = variant.described().map(|(position, Field { member, ty, words, .. })| {
            let before = variant.fields[..=position].iter().map(|field| field.ty);
            let layouts = quote!(&[#(::core::alloc::Layout::new::<#before>()),*]);
            let offset = match layout {
                Layout::Struct | Layout::Bare => quote!(::core::mem::offset_of!(Self, #member)),
                Layout::Tagged(_) => quote!(shape::last_offset(#tag_bytes, #layouts)),
                Layout::Union(_) => quote!(shape::last_offset(#tag_bytes.next_multiple_of(::core::mem::align_of::<Self>()), #layouts)),
            };
            let shape = if words.has("list") { quote!(shape::LIST) } else { quote_spanned!(ty.span()=> <#ty as ::matchjit::ir::Ir>::SHAPE) };
            let name = member.to_token_stream().to_string();
            quote!(shape::Member { name: #name, offset: #offset, words: #words, shape: #shape })
        });
        quote!(shape::Variant { name: #name, file: #file, line: #line, tag: #tag, words: #words, members: &[#(#members),*] })
    });
    quote! {
        shape::Shape::new(
            #name,
            ::core::mem::size_of::<Self>(),
            shape::Form::Variants { tag_bytes: #tag_bytes, words: #words, variants: &[#(#variants),*] },
        )
    }
}

fn read(variant: &Variant<'_>, layout: &Layout) -> TokenStream {
    let (pattern, tag) = (variant.pattern(), tag(variant, layout));
    let fields =
        (1usize..).zip(variant.described()).filter(|(_, field)| !field.1.words.has("list"));
    let arms = fields.map(|(step, (_, Field { binding, ty, .. }))| {
        let read = quote_spanned!(ty.span()=> <#ty as ::matchjit::ir::Ir>::read);
        quote!(#step => #read(#binding, path / shape::STEPS),)
    });
    quote!(#pattern => match path % shape::STEPS { #(#arms)* _ => #tag },)
}

fn visit(variant: &Variant<'_>) -> TokenStream {
    let pattern = variant.pattern();
    if variant.words.has("pool") {
        let bindings = variant.described().map(|field| &field.1.binding);
        return quote!(#pattern => context.visit_pool(#(Ir::read(#bindings, 0),)* visit),);
    }
    let marks = [("label", quote!(Label)), ("parameter", quote!(Parameter))];
    let marks = marks.into_iter().filter(|mark| variant.words.has(mark.0)).map(|mark| mark.1);
    let fields = variant.described().map(|(_, Field { binding, words, ty, .. })| {
        let has = |key| words.has(key) || variant.words.has(key);
        let context = match (has("value"), has("block")) {
            (true, _) => quote!(context.as_values()),
            (_, true) => quote!(context.as_blocks()),
            _ => quote!(context),
        };
        if words.has("list") {
            return quote!(for item in #binding { Ir::visit(item, #context.in_list(), visit); });
        }
        let visit = quote_spanned!(ty.span()=> <#ty as ::matchjit::ir::Ir>::visit);
        quote!(#visit(#binding, #context, visit);)
    });
    quote!(#pattern => { #(visit(shape::Mention::#marks);)* #(#fields)* })
}
