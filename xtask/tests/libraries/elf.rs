//! Linux and Android.

use goblin::elf::header::{EM_AARCH64, EM_ARM, EM_X86_64};
use goblin::elf::program_header::{PT_ARM_EXIDX, PT_GNU_EH_FRAME, PT_GNU_STACK, PT_LOAD, PT_TLS};
use goblin::elf::{Elf, ProgramHeader};

use crate::*;

fn dynamic_symbols(elf: &Elf, are_imports: bool) -> Names {
    let symbols = elf.dynsyms.iter().skip(1).filter(|symbol| symbol.is_import() == are_imports);
    names(symbols.map(|symbol| &elf.dynstrtab[symbol.st_name]))
}

fn segments<'a>(elf: &'a Elf, kind: u32) -> Vec<&'a ProgramHeader> {
    elf.program_headers.iter().filter(|segment| segment.p_type == kind).collect()
}

#[track_caller]
fn assert_is_a_finished_library(elf: &Elf, machine: u16) {
    assert_eq!((elf.header.e_machine, elf.soname), (machine, Some("liboxitween.so")));
    assert_eq!(dynamic_symbols(elf, false), header_functions());
    assert!(elf.syms.is_empty(), "it is not stripped");
    assert!(elf.rpaths.is_empty() && elf.runpaths.is_empty());
    assert!(!segments(elf, PT_GNU_STACK)[0].is_executable());
    let unwind_table = if machine == EM_ARM { PT_ARM_EXIDX } else { PT_GNU_EH_FRAME };
    assert_eq!(segments(elf, unwind_table).len(), 1, "the panic guard could not unwind");
    assert!(dynamic_symbols(elf, true).contains("dl_iterate_phdr"), "it has no unwinder to read that table");
}

#[test]
fn linux_needs_only_glibc_2_17() {
    let bytes = plugin("linux-x64/liboxitween.so");
    let elf = Elf::parse(&bytes).unwrap();
    assert_is_a_finished_library(&elf, EM_X86_64);
    let glibc = names(["libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "ld-linux-x86-64.so.2"]);
    assert!(names(&elf.libraries).is_subset(&glibc), "{:?}", elf.libraries);

    for library in elf.verneed.as_ref().unwrap() {
        for need in &library {
            let version = &elf.dynstrtab[need.vna_name];
            let minor = version.strip_prefix("GLIBC_2.").unwrap().split('.').next().unwrap();
            assert!(minor.parse::<u32>().unwrap() <= 17, "it needs {version}");
        }
    }
    assert_offers_only_its_own(&sdk_library("linux-gnu", "liboxitween.a"), "");
}

#[test]
fn android_suits_api_level_21_and_16_kb_pages() {
    let allowed = names(include_str!("../../android/system-libraries.txt").split_whitespace());
    for (folder, machine) in
        [("android-arm64", EM_AARCH64), ("android-armv7", EM_ARM), ("android-x64", EM_X86_64)]
    {
        let bytes = plugin(&format!("{folder}/liboxitween.so"));
        let elf = Elf::parse(&bytes).unwrap();
        assert_is_a_finished_library(&elf, machine);
        assert!(elf.libraries.contains(&"libc.so"));
        assert!(
            names(&elf.libraries).is_subset(&names(["libc.so", "libdl.so", "libm.so"])),
            "{:?}",
            elf.libraries
        );
        assert_eq!(names(dynamic_symbols(&elf, true).difference(&allowed)), Names::new(), "{folder}");

        for segment in segments(&elf, PT_LOAD) {
            assert_eq!(segment.p_align, 0x4000, "{folder}");
        }
        let dynamic = &elf.dynamic.as_ref().unwrap().info;
        assert!(dynamic.hash.is_some() && !dynamic.textrel, "{folder}");
        assert!(
            segments(&elf, PT_TLS).is_empty(),
            "Android has ELF's thread-local storage only from level 29"
        );
    }
}
