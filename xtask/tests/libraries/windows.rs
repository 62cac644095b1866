//! Windows.

use goblin::pe::PE;
use goblin::pe::header::COFF_MACHINE_X86_64;

use crate::*;

#[test]
fn the_dll_needs_only_what_windows_has() {
    let bytes = plugin("win-x64/oxitween.dll");
    let dll = PE::parse(&bytes).unwrap();
    let coff = dll.header.coff_header;
    assert_eq!((coff.machine, coff.number_of_symbol_table), (COFF_MACHINE_X86_64, 0));
    assert_eq!(names(dll.exports.iter().map(|export| export.name.unwrap())), header_functions());

    let windows = names(["kernel32.dll", "ntdll.dll", "msvcrt.dll", "api-ms-win-core-synch-l1-2-0.dll"]);
    assert!(
        names(dll.libraries.iter().map(|name| name.to_lowercase())).is_subset(&windows),
        "{:?}",
        dll.libraries
    );
    assert!(
        dll.imports.iter().any(|import| import.name == "RtlUnwindEx"),
        "the panic guard could not unwind"
    );
}

#[test]
fn the_static_library_for_msvc_has_every_function() {
    assert!(archive_symbols(&sdk_library("windows", "oxitween.lib")).is_superset(&header_functions()));
}
