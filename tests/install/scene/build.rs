//! Declares the C ABI as imports, with the signatures that `src/ffi` exports it with.

use std::error::Error;
use std::{env, fs};

use quote::quote;
use syn::Item;

const FFI: &str = "../../../src/ffi";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FFI}");
    let mut imports = Vec::new();
    for file in fs::read_dir(FFI)? {
        for item in syn::parse_file(&fs::read_to_string(file?.path())?)?.items {
            let Item::Fn(function) = item else { continue };
            let syn::Signature { unsafety, ident, inputs, output, .. } = function.sig;
            if ident.to_string().starts_with("oxt_") {
                let safety = unsafety.map_or(quote!(safe), |_| quote!(unsafe));
                imports.push(quote!(pub #safety fn #ident(#inputs) #output;));
            }
        }
    }
    fs::write(env::var("OUT_DIR")? + "/imports.rs", quote!(unsafe extern "C" { #(#imports)* }).to_string())?;
    Ok(())
}
