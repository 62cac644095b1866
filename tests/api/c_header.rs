//! Lists what a cbindgen header promises: constants, types, layouts and functions.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{fs, process, thread};

use crate::Promises;

pub fn promises(header: &str) -> Promises {
    let mut promises = Promises::new();
    let mut code = String::new();
    for line in header.lines().map(|line| line.split("//").next().unwrap().trim()) {
        if line.starts_with("#define OXT_VERSION_NUMBER ") {
            promises.insert("#define OXT_VERSION_NUMBER ...".into());
        } else if line.starts_with("#define OXT_") {
            promises.insert(line.into());
        } else if !line.starts_with(['#', '}']) || line.ends_with(';') {
            code += line.trim_start_matches("extern \"C\" {");
            code += " ";
        }
    }

    let mut probes = String::new();
    let mut depth = 0;
    let ends_declaration = |character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ';' && depth == 0
    };
    for declaration in code.split(ends_declaration).map(str::trim).filter(|text| !text.is_empty()) {
        if let Some((fields, name)) = declaration.split_once('{').and_then(|(_, rest)| rest.split_once('}')) {
            probes += &layout_probes(name.trim(), fields);
        } else {
            promises.insert(without_parameter_names(declaration));
        }
    }
    promises.extend(run_c(header, &probes).lines().map(String::from));
    promises
}

/// Splits `const float *points[2]` into `const float *` and `points`.
fn type_and_name(declaration: &str) -> (&str, &str) {
    let declaration = declaration.split('[').next().unwrap().trim();
    let (type_, name) =
        declaration.split_at(declaration.rfind([' ', '*']).map_or(declaration.len(), |at| at + 1));
    (type_.trim(), name)
}

fn without_parameter_names(declaration: &str) -> String {
    let Some((head, parameters)) = declaration.rsplit_once('(') else { return declaration.into() };
    let types: Vec<_> =
        parameters.trim_end_matches(')').split(',').map(|text| type_and_name(text).0).collect();
    format!("{head}({})", types.join(", "))
}

/// C statements that print each field's offset, then where the struct ends. One that begins with
/// its size may have anything from there on.
fn layout_probes(name: &str, fields: &str) -> String {
    let fields: Vec<_> = fields.split(';').map(str::trim).filter(|field| !field.is_empty()).collect();
    let end = if fields[0] == "uint32_t size" { "..." } else { "end" };
    let offsets =
        fields.iter().map(|&field| (field, format!("offsetof({name}, {})", type_and_name(field).1)));
    offsets
        .chain([(end, format!("sizeof({name})"))])
        .enumerate()
        .map(|(index, (what, offset))| {
            format!("printf(\"{name}[{index:02}] at %zu: {what}\\n\", {offset});\n")
        })
        .collect()
}

fn run_c(header: &str, statements: &str) -> String {
    let unique = format!("{}-{:?}", process::id(), thread::current().id());
    let program = format!("{}/layout-{unique}", env!("CARGO_TARGET_TMPDIR"));
    let mut compiler =
        Command::new("cc").args(["-xc", "-", "-o", &program]).stdin(Stdio::piped()).spawn().expect("cc");
    let source =
        format!("#include <stddef.h>\n#include <stdio.h>\n{header}\nint main(void) {{{statements}}}");
    compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    assert!(compiler.wait().unwrap().success(), "the header does not compile");

    let output = Command::new(&program).output().unwrap();
    fs::remove_file(program).unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}
