//! The folders of `Runtime/Plugins`: the library in each, and the platform that Unity gives it to.

pub const FOLDER: &str = "Runtime/Plugins";

pub struct Plugin {
    pub folder: &'static str,
    pub file: &'static str,
    /// The editor that loads it, by Unity's name for the system.
    pub editor: Option<&'static str>,
    /// Unity's platform group and platform.
    pub platform: &'static str,
    pub settings: &'static [&'static str],
}

pub const LINUX: Plugin = Plugin {
    folder: "linux-x64",
    file: "liboxitween.so",
    editor: Some("Linux"),
    platform: "Standalone: Linux64",
    settings: &["CPU: x86_64"],
};
pub const WINDOWS: Plugin = Plugin {
    folder: "win-x64",
    file: "oxitween.dll",
    editor: Some("Windows"),
    platform: "Standalone: Win64",
    settings: &["CPU: x86_64"],
};
pub const MACOS: Plugin = Plugin {
    folder: "osx",
    file: "liboxitween.dylib",
    editor: Some("OSX"),
    platform: "Standalone: OSXUniversal",
    settings: &["CPU: AnyCPU"],
};

pub const ANDROID_ARM64: Plugin = Plugin {
    folder: "android-arm64",
    file: "liboxitween.so",
    editor: None,
    platform: "Android: Android",
    settings: &["CPU: ARM64", "Is16KbAligned: true"],
};
pub const ANDROID_ARMV7: Plugin =
    Plugin { folder: "android-armv7", settings: &["CPU: ARMv7"], ..ANDROID_ARM64 };
pub const ANDROID_X64: Plugin =
    Plugin { folder: "android-x64", settings: &["CPU: X86_64", "Is16KbAligned: true"], ..ANDROID_ARM64 };

// Editor/NativeLibraryCheck.cs picks one of each pair below, by the end of the file's name.
pub const IOS: Plugin = Plugin {
    folder: "ios",
    file: "liboxitween.a",
    editor: None,
    platform: "iPhone: iOS",
    settings: &["AddToEmbeddedBinaries: false", "CPU: ARM64"],
};
pub const IOS_SIMULATOR: Plugin = Plugin {
    folder: "ios-simulator",
    file: "liboxitween_simulator.a",
    settings: &["AddToEmbeddedBinaries: false", "CPU: AnyCPU"],
    ..IOS
};

pub const WEBGL: Plugin =
    Plugin { folder: "webgl", file: "liboxitween.a", editor: None, platform: "WebGL: WebGL", settings: &[] };
pub const WEBGL_SIMD: Plugin = Plugin { folder: "webgl-simd", file: "liboxitween_simd.a", ..WEBGL };

pub const ALL: [Plugin; 10] =
    [LINUX, WINDOWS, MACOS, ANDROID_ARM64, ANDROID_ARMV7, ANDROID_X64, IOS, IOS_SIMULATOR, WEBGL, WEBGL_SIMD];
