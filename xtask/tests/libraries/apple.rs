//! macOS, iOS and its simulator.

use goblin::mach::cputype::{CPU_TYPE_ARM64, CPU_TYPE_X86_64};
use goblin::mach::load_command::{CommandVariant, PLATFORM_IOS, PLATFORM_IOSSIMULATOR, PLATFORM_MACOS};
use goblin::mach::{MachO, MultiArch};
use sha2::{Digest, Sha256};

use crate::*;

/// The Arm64 and the x64 part of a universal file.
fn slices(universal: &[u8]) -> [&[u8]; 2] {
    let parts = MultiArch::new(universal).unwrap();
    [CPU_TYPE_ARM64, CPU_TYPE_X86_64].map(|cpu| parts.find_cputype(cpu).unwrap().unwrap().slice(universal))
}

/// The platform, and its oldest version as major and minor.
fn oldest_system(binary: &MachO) -> (u32, u32, u32) {
    let (platform, version) = (binary.load_commands.iter())
        .find_map(|load| match load.command {
            CommandVariant::BuildVersion(build) => Some((build.platform, build.minos)),
            CommandVariant::VersionMinMacosx(oldest) => Some((PLATFORM_MACOS, oldest.version)),
            _ => None,
        })
        .unwrap();
    (platform, version >> 16, version >> 8 & 0xFF)
}

fn sections(binary: &MachO) -> Names {
    let sections = binary.segments.sections().flatten().map(|section| section.unwrap().0);
    names(sections.map(|section| section.name().unwrap().to_owned()))
}

/// An ad hoc signature is a hash of each page. The kernel refuses the library if one is wrong.
fn assert_is_signed(binary: &MachO, bytes: &[u8]) {
    let signed = (binary.load_commands.iter())
        .find_map(|load| match load.command {
            CommandVariant::CodeSignature(signature) => Some(signature.dataoff as usize),
            _ => None,
        })
        .expect("it has no signature");
    let word = |at: usize| u32::from_be_bytes(bytes[at..][..4].try_into().unwrap()) as usize;
    // The offsets are those of CS_SuperBlob and CS_CodeDirectory in Apple's cs_blobs.h.
    let directory = signed + word(signed + 16);
    assert_eq!((word(signed), word(directory)), (0xFADE_0CC0, 0xFADE_0C02));
    assert_eq!(word(directory + 32), signed, "it does not cover the whole file");
    let (hashes, page_size) = (directory + word(directory + 16), 1 << bytes[directory + 39]);
    for (page, hash) in bytes[..signed].chunks(page_size).zip(bytes[hashes..].chunks(32)) {
        assert_eq!(Sha256::digest(page)[..], *hash);
    }
}

#[test]
fn macos_is_universal_signed_and_needs_only_libsystem() {
    let universal = plugin("osx/liboxitween.dylib");
    for (bytes, oldest) in
        slices(&universal).into_iter().zip([(PLATFORM_MACOS, 11, 0), (PLATFORM_MACOS, 10, 13)])
    {
        let dylib = MachO::parse(bytes, 0).unwrap();
        assert_eq!(oldest_system(&dylib), oldest);
        assert_eq!(dylib.libs, ["@rpath/liboxitween.dylib", "/usr/lib/libSystem.B.dylib"]);
        let exports = dylib.exports().unwrap();
        assert_eq!(names(exports.iter().map(|export| &export.name[1..])), header_functions());
        assert!(dylib.symbols().all(|symbol| symbol.unwrap().1.is_global()), "it is not stripped");

        let imports = dylib.imports().unwrap();
        assert!(imports.iter().all(|import| import.dylib == "/usr/lib/libSystem.B.dylib"));
        assert!(imports.iter().any(|import| import.name == "__Unwind_RaiseException"));
        assert!(sections(&dylib).contains("__unwind_info"), "the panic guard could not unwind");
        assert_is_signed(&dylib, bytes);
    }
}

#[track_caller]
fn assert_is_a_finished_archive(bytes: &[u8], cpu: u32, oldest: (u32, u32, u32)) {
    assert_offers_only_its_own(bytes, "_");
    let archive = Archive::parse(bytes).unwrap();
    let [member] = archive.members()[..] else { panic!("it holds {:?}", archive.members()) };
    let object = MachO::parse(archive.extract(member, bytes).unwrap(), 0).unwrap();
    assert_eq!((object.header.cputype, oldest_system(&object)), (cpu, oldest));
    assert!(!sections(&object).iter().any(|name| name.starts_with("__debug") || name == "__bitcode"));

    // Apple's systems share libSystem, and this is Zig's list of the one in macOS.
    let system =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../.tools/cross/lib/zig/libc/darwin/libSystem.tbd");
    let system = names(fs::read_to_string(system).unwrap().split([' ', ',', '\n', '\'']));
    let symbols = object.symbols().map(Result::unwrap);
    let imports = names(symbols.filter(|(_, symbol)| symbol.is_undefined()).map(|(name, _)| name));
    assert_eq!(names(imports.difference(&system)), Names::new());
    assert!(imports.contains("__Unwind_RaiseException"), "the panic guard could not unwind");
}

#[test]
fn each_static_library_is_for_its_own_system() {
    assert_is_a_finished_archive(&plugin("ios/liboxitween.a"), CPU_TYPE_ARM64, (PLATFORM_IOS, 12, 0));

    let simulator = plugin("ios-simulator/liboxitween_simulator.a");
    let [arm, intel] = slices(&simulator);
    assert_is_a_finished_archive(arm, CPU_TYPE_ARM64, (PLATFORM_IOSSIMULATOR, 14, 0));
    assert_is_a_finished_archive(intel, CPU_TYPE_X86_64, (PLATFORM_IOSSIMULATOR, 12, 0));

    let macos = sdk_library("apple-darwin", "liboxitween.a");
    let [arm, intel] = slices(&macos);
    assert_is_a_finished_archive(arm, CPU_TYPE_ARM64, (PLATFORM_MACOS, 11, 0));
    assert_is_a_finished_archive(intel, CPU_TYPE_X86_64, (PLATFORM_MACOS, 10, 13));
}
