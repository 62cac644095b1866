//! Lists what the crate promises about the names that its root exports.

use std::collections::BTreeSet;

use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Fields, FnArg, Generics, Ident, ImplItem, Item, ItemEnum, ItemImpl, ItemStruct};
use syn::{Signature, Token, Type, UseTree, Visibility, parse_quote};

use crate::Promises;

pub fn promises(root: &str, sources: &[String]) -> Promises {
    let mut listing = Listing::default();
    for item in syn::parse_file(root).unwrap().items {
        match item {
            Item::Use(item) if is_public(&item.vis) => listing.export(&item.tree),
            Item::Mod(item) if is_public(&item.vis) && !is_hidden(&item.attrs) => {
                listing.add(format!("mod {}", item.ident))
            }
            _ => {}
        }
    }
    for source in sources {
        listing.source.clone_from(source);
        syn::parse_file(source).unwrap().items.into_iter().for_each(|item| listing.item(item));
    }
    let missed: Vec<_> = listing.exported.difference(&listing.found).collect();
    assert!(missed.is_empty(), "exported in a form that is not listed: {missed:?}");
    listing.promises
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_non_exhaustive(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("non_exhaustive"))
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| text(&attribute.meta) == "doc (hidden)")
}

/// Tokens with roughly rustfmt's spacing.
fn text(tokens: impl ToTokens) -> String {
    let spaced = tokens.to_token_stream().to_string();
    let left =
        [",", ":", ";", "<", ">"].iter().fold(spaced, |text, mark| text.replace(&format!(" {mark}"), mark));
    let tight = ["<", "&", "::"].iter().fold(left, |text, mark| text.replace(&format!("{mark} "), mark));
    tight.replace(", }", " }").replace(",)", ")")
}

fn without_parameter_names(mut signature: Signature) -> String {
    for input in &mut signature.inputs {
        match input {
            FnArg::Typed(parameter) => parameter.pat = parse_quote!(_),
            FnArg::Receiver(receiver) if receiver.reference.is_none() => receiver.mutability = None,
            FnArg::Receiver(_) => {}
        }
    }
    text(signature).replace("_: ", "").replace(" (", "(").replace("->(", "-> (")
}

fn public_fields(fields: &Fields) -> Vec<String> {
    let members = fields.members().zip(fields).filter(|(_, field)| is_public(&field.vis));
    members.map(|(member, field)| format!("{}: {}", text(member), text(&field.ty))).collect()
}

#[derive(Default)]
struct Listing {
    /// The file being listed.
    source: String,
    exported: BTreeSet<String>,
    found: BTreeSet<String>,
    promises: Promises,
}

impl Listing {
    fn add(&mut self, promise: String) {
        self.promises.insert(promise);
    }

    fn export(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.export(&path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.export(tree)),
            UseTree::Name(name) => self.exported.extend([name.ident.to_string()]),
            _ => panic!("export each name plainly, so that it can be listed: {}", text(tree)),
        }
    }

    /// Whether this is the definition of an exported name.
    fn defines(&mut self, visibility: &Visibility, name: &Ident) -> bool {
        is_public(visibility)
            && self.exported.contains(&name.to_string())
            && self.found.insert(name.to_string())
    }

    fn item(&mut self, item: Item) {
        match item {
            Item::Struct(item) if self.defines(&item.vis, &item.ident) => self.structure(&item),
            Item::Enum(item) if self.defines(&item.vis, &item.ident) => self.enumeration(item),
            Item::Type(item) if self.defines(&item.vis, &item.ident) => {
                self.add(format!("{}: type{} = {}", item.ident, text(item.generics), text(item.ty)));
            }
            Item::Trait(item) if self.defines(&item.vis, &item.ident) => {
                assert!(item.items.is_empty(), "the members of {} are not listed", item.ident);
                self.add(format!("{}: trait{}", item.ident, text(item.generics)));
                for bound in item.supertraits {
                    self.add(format!("{}: implies {}", item.ident, text(bound)));
                }
            }
            Item::Fn(item) if self.defines(&item.vis, &item.sig.ident) => self.add(text(item.sig)),
            Item::Impl(item) => self.implementation(item),
            Item::Macro(item) if item.mac.path.is_ident("numbered_enum") => {
                let definition = item.mac.tokens;
                self.item(parse_quote!(#[non_exhaustive] #definition));
            }
            _ => {}
        }
    }

    fn data_type(&mut self, keyword: &str, name: &Ident, generics: &Generics, attributes: &[Attribute]) {
        self.add(format!("{name}: {keyword}{}", text(generics)));
        for attribute in attributes {
            let Some(kind) = ["derive", "repr"].into_iter().find(|kind| attribute.path().is_ident(kind))
            else {
                continue;
            };
            for word in attribute.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated).unwrap() {
                self.add(if kind == "repr" {
                    format!("{name}: repr({word})")
                } else {
                    format!("{name}: impl {word} for {name}")
                });
            }
        }
    }

    /// Callers can build or match a closed type in full, so it cannot gain members either.
    fn members(&mut self, name: &Ident, members: &[String], closed: bool) {
        if closed {
            self.add(format!("{name}: has only {}", members.join(", ")));
        } else {
            self.promises.extend(members.iter().map(|member| format!("{name}: has {member}")));
        }
    }

    fn structure(&mut self, item: &ItemStruct) {
        self.data_type("struct", &item.ident, &item.generics, &item.attrs);
        let fields = public_fields(&item.fields);
        self.members(
            &item.ident,
            &fields,
            fields.len() == item.fields.len() && !is_non_exhaustive(&item.attrs),
        );
    }

    fn enumeration(&mut self, item: ItemEnum) {
        self.data_type("enum", &item.ident, &item.generics, &item.attrs);
        let variants = item.variants.into_iter().flat_map(|mut variant| {
            let can_grow = is_non_exhaustive(&std::mem::take(&mut variant.attrs));
            variant.fields.iter_mut().for_each(|field| field.attrs.clear());
            if can_grow {
                variant
                    .fields
                    .iter()
                    .map(|field| format!("{} {{ {}, .. }}", variant.ident, text(field)))
                    .collect()
            } else {
                vec![text(variant)]
            }
        });
        self.members(&item.ident, &variants.collect::<Vec<_>>(), !is_non_exhaustive(&item.attrs));
    }

    fn implementation(&mut self, item: ItemImpl) {
        let ItemImpl { generics, self_ty, trait_, items, .. } = item;
        let Type::Path(path) = &*self_ty else { return };
        let name = path.path.segments.last().unwrap().ident.to_string();
        let is_private_namesake =
            [' ', ':', '<'].iter().any(|end| self.source.contains(&format!(") struct {name}{end}")));
        if !self.exported.contains(&name) || is_private_namesake {
            return;
        }
        let bounds = &generics.where_clause;
        if let Some((_, trait_, _)) = trait_ {
            let trait_ = trait_.segments.last();
            return self
                .add(format!("{name}: {}", text(quote!(impl #generics #trait_ for #self_ty #bounds))));
        }
        let scope = if generics.params.is_empty() && path.path.get_ident().is_some() {
            String::new()
        } else {
            format!(" in {}", text(quote!(impl #generics #self_ty #bounds)))
        };
        for item in items {
            match item {
                ImplItem::Fn(item) if is_public(&item.vis) => {
                    self.add(format!("{name}: {}{scope}", without_parameter_names(item.sig)));
                }
                ImplItem::Const(item) if is_public(&item.vis) => {
                    self.add(format!("{name}: const {}: {}{scope}", item.ident, text(item.ty)));
                }
                _ => {}
            }
        }
    }
}
