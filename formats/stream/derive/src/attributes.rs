//! Parses `#[stream(..)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Expr, LitStr, Result};

#[derive(Default)]
pub struct Attribute {
    conditions: Vec<TokenStream>,
    pub with: Option<Expr>,
    pub tag: Option<Expr>,
    pub name: Option<String>,
    pub default: bool,
    pub flatten: bool,
    pub skip: bool,
}

impl Attribute {
    /// One for each `#[stream]`, or a single blank one.
    pub fn all(attributes: &[syn::Attribute]) -> Result<Vec<Self>> {
        let ours = attributes.iter().filter(|attribute| attribute.path().is_ident("stream"));
        let all = ours.map(Self::parse).collect::<Result<Vec<_>>>()?;
        Ok(if all.is_empty() { vec![Self::default()] } else { all })
    }

    fn parse(attribute: &syn::Attribute) -> Result<Self> {
        let mut parsed = Self::default();
        attribute.parse_nested_meta(|meta| {
            let value = || meta.value()?.parse::<Expr>();
            match meta.path.require_ident()?.to_string().as_str() {
                "since" => parsed.conditions.push(value().map(|first| quote!(s.version() >= #first))?),
                "until" => parsed.conditions.push(value().map(|end| quote!(s.version() < #end))?),
                "when" => {
                    parsed.conditions.push(value().map(|condition| quote!(::core::convert::identity(#condition)))?)
                }
                "with" => parsed.with = Some(value()?),
                "tag" => parsed.tag = Some(value()?),
                "name" => parsed.name = Some(meta.value()?.parse::<LitStr>()?.value()),
                "default" => parsed.default = true,
                "flatten" => parsed.flatten = true,
                "skip" => parsed.skip = true,
                _ => return Err(meta.error("unknown stream attribute")),
            }
            Ok(())
        })?;
        Ok(parsed)
    }

    /// When this alternative applies; `None` for always.
    pub fn condition(&self) -> Option<TokenStream> {
        let conditions = &self.conditions;
        (!conditions.is_empty()).then(|| quote!(#(#conditions)&&*))
    }
}
