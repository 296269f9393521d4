//! The derive macro of `parkforge-stream`, which documents its attributes.

mod attributes;

use attributes::Attribute;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Data, DataEnum, DeriveInput, Error, Field, Fields, Result};

/// Writes a type's one stream function from its fields.
#[proc_macro_derive(Record, attributes(stream))]
pub fn derive_record(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    syn::parse(input).and_then(|input| record(&input)).unwrap_or_else(Error::into_compile_error).into()
}

fn record(input: &DeriveInput) -> Result<TokenStream> {
    let body = match &input.data {
        Data::Struct(data) => structure(&data.fields)?,
        Data::Enum(data) => enumeration(data)?,
        Data::Union(_) => return Err(Error::new_spanned(input, "a union cannot be a record")),
    };
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        impl #generics ::parkforge_stream::Record for #name #arguments #bounds {
            #[allow(unused_mut, unused_variables, unreachable_patterns)]
            fn stream<S: ::parkforge_stream::Stream>(
                s: &mut S,
                mut this: ::parkforge_stream::Ref<S, Self>,
            ) -> ::parkforge_stream::Result<()> {
                #body
                Ok(())
            }
        }
    })
}

fn structure(fields: &Fields) -> Result<TokenStream> {
    let transparent = matches!(fields, Fields::Unnamed(_));
    if transparent && fields.len() != 1 {
        return Err(Error::new_spanned(fields, "fields need names, unless there is only one"));
    }
    let steps = fields.iter().zip(fields.members()).map(|(field, member)| {
        let place = quote!(this.project(|value| &value.#member, |value| &mut value.#member));
        step(field, &place, false)
    });
    let steps = steps.collect::<Result<TokenStream>>()?;
    Ok(if transparent { steps } else { quote!(s.record(|s| { #steps Ok(()) })?;) })
}

fn enumeration(data: &DataEnum) -> Result<TokenStream> {
    let (mut table, mut indices, mut blanks, mut bodies) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut next_tag = quote!(0);
    for (index, variant) in data.variants.iter().enumerate() {
        let ident = &variant.ident;
        let attribute = Attribute::all(&variant.attrs)?.swap_remove(0);
        let stated = attribute.tag.or_else(|| variant.discriminant.clone().map(|(_, value)| value));
        let tag = stated.map_or(next_tag, ToTokens::into_token_stream);
        next_tag = quote!((#tag) + 1);
        let name = attribute.name.unwrap_or_else(|| snake_case(&ident.to_string()));
        table.push(quote!(::parkforge_stream::Variant { tag: #tag, name: #name }));
        indices.push(quote!(Self::#ident { .. } => #index));
        let members = variant.fields.members();
        blanks.push(quote!(#index => Self::#ident { #(#members: ::core::default::Default::default()),* }));
        let steps = variant.fields.iter().zip(variant.fields.members()).map(|(field, member)| {
            let part = quote!(|value| match value { Self::#ident { #member: part, .. } => part, _ => unreachable!() });
            step(field, &quote!(this.project(#part, #part)), true)
        });
        let steps = steps.collect::<Result<TokenStream>>()?;
        bodies.push(quote!(#index => { #steps }));
    }
    let choose = quote! {
        index = s.variant(&[#(#table),*], index)?;
        if let Some(target) = this.target() {
            *target = match index { #(#blanks,)* _ => unreachable!() };
        }
    };
    let current = quote!(let mut index = match &*this { #(#indices),* };);
    if data.variants.iter().all(|variant| variant.fields.is_empty()) {
        return Ok(quote!(#current #choose));
    }
    Ok(quote! {
        #current
        s.record(|s| {
            s.field("type", |s| { #choose Ok(()) })?;
            match index { #(#bodies)* _ => unreachable!() }
            Ok(())
        })?;
    })
}

/// The code for one field: the first of its alternatives whose conditions hold.
fn step(field: &Field, place: &TokenStream, in_variant: bool) -> Result<TokenStream> {
    let mut code = TokenStream::new();
    for attribute in Attribute::all(&field.attrs)?.into_iter().rev() {
        let name = attribute.name.clone().or_else(|| field.ident.as_ref().map(|ident| ident.unraw().to_string()));
        let codec = attribute.with.as_ref().map_or(quote!(::parkforge_stream::codec::Plain), |with| quote!(#with));
        let value = quote!(::parkforge_stream::Codec::stream(&codec, s, #place));
        let streamed = match name {
            _ if attribute.flatten || (name.is_none() && in_variant) => quote!(s.flatten(|s| #value)?;),
            Some(name) if attribute.default => quote!(if !s.omits(#name) { s.field(#name, |s| #value)?; }),
            Some(name) => quote!(s.field(#name, |s| #value)?;),
            None => quote!(#value?;),
        };
        let block = if attribute.skip { quote!({}) } else { quote!({ let codec = #codec; #streamed }) };
        code = match attribute.condition() {
            Some(condition) => quote!(if #condition #block else { #code }),
            None => block,
        };
    }
    Ok(code)
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
