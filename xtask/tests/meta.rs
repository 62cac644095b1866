//! `cargo xtask meta`, on folders made for each test.

use std::path::Path;
use std::process::Command;

use xshell::Shell;

/// A new folder of empty files, as the shell's directory.
fn folder_of(test: &str, files: &[&str]) -> Shell {
    let shell = Shell::new().unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    shell.remove_path(&folder).unwrap();
    shell.change_dir(folder);
    for file in files {
        shell.write_file(file, "").unwrap();
    }
    shell
}

/// The error, if the command fails.
fn meta(shell: &Shell, options: &[&str]) -> Option<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command.arg("meta").args(options).arg(shell.current_dir()).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_library_keeps_the_guid_and_settings_of_the_first_release() {
    let shell = folder_of("released", &["Runtime/Plugins/win-x64/oxitween.dll", "Samples~/Skipped.cs"]);
    assert!(meta(&shell, &["--check"]).unwrap().contains("oxitween.dll: has no .meta"));
    assert_eq!(meta(&shell, &[]), None);

    let written = shell.read_file("Runtime/Plugins/win-x64/oxitween.dll.meta").unwrap();
    assert!(written.lines().eq(include_str!("released-dll.meta").lines()), "{written}");
    assert!(!shell.path_exists("Samples~/Skipped.cs.meta"));
    assert_eq!(meta(&shell, &["--check"]), None);
}

#[test]
fn windows_line_ends_are_no_fault() {
    let shell = folder_of("line-ends", &["A.cs"]);
    meta(&shell, &[]);
    shell.write_file("A.cs.meta", shell.read_file("A.cs.meta").unwrap().replace('\n', "\r\n")).unwrap();
    assert_eq!(meta(&shell, &["--check"]), None);
}

#[test]
fn every_fault_is_named_and_nothing_is_written() {
    let shell = folder_of("faults", &["A.cs", "Copy.cs", "Edited.cs", "Gone.cs"]);
    meta(&shell, &[]);
    shell.copy_file("A.cs.meta", "Copy.cs.meta").unwrap();
    shell
        .write_file("Edited.cs.meta", shell.read_file("Edited.cs.meta").unwrap().replace("Mono", "Text"))
        .unwrap();
    shell.remove_path("Gone.cs").unwrap();
    shell.write_file("New.cs", "").unwrap();

    let error = meta(&shell, &[]).unwrap();
    for fault in
        ["Copy.cs.meta: shares its GUID", "Edited.cs.meta: is not what", "Gone.cs.meta: has no asset"]
    {
        assert!(error.contains(fault), "{error}");
    }
    assert!(!shell.path_exists("New.cs.meta"));
}

#[test]
fn a_library_in_an_unknown_folder_is_refused() {
    let shell = folder_of("unknown", &["switch/liboxitween.a"]);
    assert!(meta(&shell, &[]).unwrap().contains("names no known platform"));
    assert!(!shell.path_exists("switch.meta"));
}
