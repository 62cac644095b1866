//! The instruction sets that the vector code can run on.

use fearless_simd::Level;

use crate::error::{Error, Result};
use crate::numbered::numbered_enum;

numbered_enum! {
    /// A way of running the update. All of them give the same bits.
    pub enum Backend {
        /// No vector kernel: one tween at a time through the general path. The reference for the rest.
        Scalar = 1,
        /// The kernel in plain Rust, only on CPUs with none of the sets below.
        Portable = 2,
        /// x86 SSE2.
        Sse2 = 3,
        /// x86 SSE4.2.
        Sse42 = 4,
        /// x86 AVX2.
        Avx2 = 5,
        /// x86 AVX-512, as on Ice Lake, Zen 4 and later.
        Avx512 = 6,
        /// Arm NEON.
        Neon = 7,
        /// WebAssembly's 128-bit vectors.
        WasmSimd128 = 8,
    }
}

impl Backend {
    /// The fastest back end that this CPU has.
    pub fn best() -> Self {
        Self::supported().last().unwrap_or(Self::Scalar)
    }

    /// The back ends that this CPU has, slowest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|backend| backend.level().is_ok())
    }

    /// A short name for logs, such as `avx2`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("the names are ASCII")
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        match self {
            Self::Scalar => c"scalar",
            Self::Portable => c"portable",
            Self::Sse2 => c"sse2",
            Self::Sse42 => c"sse4.2",
            Self::Avx2 => c"avx2",
            Self::Avx512 => c"avx512",
            Self::Neon => c"neon",
            Self::WasmSimd128 => c"wasm-simd128",
        }
    }

    /// The proof that the CPU can run this back end.
    pub(crate) fn level(self) -> Result<Level> {
        let level = match self {
            Self::Scalar => Some(Level::baseline()),
            Self::Portable => Some(Level::new()).filter(|level| level.is_fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => Level::new().as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::WasmSimd128 => Level::new().as_wasm_simd128().map(Level::WasmSimd128),
            _ => None,
        };
        level.ok_or(Error::unsupported("backend", "is not available on this CPU"))
    }
}
