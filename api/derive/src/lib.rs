//! `#[derive(Ir)]`, which programs use through the `matchjit` crate.
//!
//! It gives a type its layout and its attributes as a constant, a `match` that reads any of its fields, a
//! `match` that shows the values and blocks which it names, and a way to make one from its fields.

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
    let makes = input.variants.iter().map(|variant| make(variant, &input.layout));
    let value = input.variants.iter().find(|variant| variant.words.has("value")).map(|_| {
        quote! {
            impl #generics ::matchjit::ir::Value for #name #arguments #bounds {
                #[inline]
                fn index(self) -> u32 {
                    matchjit_shape::index(MatchjitIr::read(&self, 1))
                }
            }
        }
    });
    quote! {
        const _: () = {
            use ::matchjit::ir::{Ir as MatchjitIr, shape as matchjit_shape};
            #tags
            #value
            // SAFETY: the offsets are those of `offset_of!`, or those that the enum's `repr` defines.
            #[automatically_derived]
            #[allow(unused_variables, clippy::all)]
            unsafe impl #generics MatchjitIr for #name #arguments #bounds {
                const SHAPE: &'static matchjit_shape::Shape = &#shape;

                #[inline]
                fn read(&self, path: usize) -> i64 {
                    match self { #(#reads)* }
                }

                #[inline]
                fn visit(&self, context: matchjit_shape::Context<'_>, visit: &mut impl FnMut(matchjit_shape::Mention)) {
                    match self { #(#visits)* }
                }

                #[inline]
                fn make(at: matchjit_shape::Place<'_>) -> ::core::option::Option<Self> {
                    #[allow(unused_imports)]
                    use matchjit_shape::{WithDefault as _, WithoutDefault as _};
                    ::core::option::Option::None #(#makes)*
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
                Layout::Tagged(_) => quote!(matchjit_shape::last_offset(#tag_bytes, #layouts)),
                Layout::Union(_) => quote!(matchjit_shape::last_offset(#tag_bytes.next_multiple_of(::core::mem::align_of::<Self>()), #layouts)),
            };
            let shape = if words.has("list") { quote!(matchjit_shape::LIST) } else { quote_spanned!(ty.span()=> <#ty as ::matchjit::ir::Ir>::SHAPE) };
            let name = member.to_token_stream().to_string();
            quote!(matchjit_shape::Member { name: #name, offset: #offset, words: #words, shape: #shape })
        });
        quote!(matchjit_shape::Variant { name: #name, file: #file, line: #line, tag: #tag, words: #words, members: &[#(#members),*] })
    });
    quote! {
        matchjit_shape::Shape::new(
            #name,
            ::core::mem::size_of::<Self>(),
            matchjit_shape::Form::Variants { tag_bytes: #tag_bytes, words: #words, variants: &[#(#variants),*] },
        )
    }
}

fn read(variant: &Variant<'_>, layout: &Layout) -> TokenStream {
    let (pattern, tag) = (variant.pattern(), tag(variant, layout));
    let fields =
        (1usize..).zip(variant.described()).filter(|(_, field)| !field.1.words.has("list"));
    let arms = fields.map(|(step, (_, Field { binding, ty, .. }))| {
        let read = quote_spanned!(ty.span()=> <#ty as ::matchjit::ir::Ir>::read);
        quote!(#step => #read(#binding, path / matchjit_shape::STEPS),)
    });
    quote!(#pattern => match path % matchjit_shape::STEPS { #(#arms)* _ => #tag },)
}

fn visit(variant: &Variant<'_>) -> TokenStream {
    let pattern = variant.pattern();
    if variant.words.has("pool") {
        let bindings = variant.described().map(|field| &field.1.binding);
        return quote!(#pattern => context.visit_pool(#(MatchjitIr::read(#bindings, 0),)* visit),);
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
            return quote!(for item in #binding { MatchjitIr::visit(item, #context.in_list(), visit); });
        }
        let visit = quote_spanned!(ty.span()=> <#ty as ::matchjit::ir::Ir>::visit);
        quote!(#visit(#binding, #context, visit);)
    });
    quote!(#pattern => { #(visit(matchjit_shape::Mention::#marks);)* #(#fields)* })
}

/// Without a tag to go by, the first variant that can be made will do.
fn make(variant: &Variant<'_>, layout: &Layout) -> TokenStream {
    let (path, tag, mut step) = (&variant.path, tag(variant, layout), 0usize);
    let fields = variant.fields.iter().map(|Field { member, ty, words, .. }| {
        step += usize::from(!words.has("skip"));
        if words.has("skip") || words.has("list") {
            quote!(#member: (&::core::marker::PhantomData::<#ty>).default_if_any()?)
        } else {
            // With the type's span, the name would not be found if the type comes from a macro.
            let place = quote!(at.member(#step));
            quote_spanned!(ty.span()=> #member: <#ty as ::matchjit::ir::Ir>::make(#place)?)
        }
    });
    let fields = Vec::from_iter(fields);
    let is_struct = matches!(layout, Layout::Struct);
    let check = (!is_struct).then(|| quote!(at.has_tag::<Self>(#tag).then_some(())?;));
    quote!(.or_else(|| { #check ::core::option::Option::Some(#path { #(#fields),* }) }))
}
