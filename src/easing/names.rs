//! The names of the built-in eases, for data files and editors.

use std::ffi::CStr;
use std::str::FromStr;

use super::Ease;
use crate::error::Error;

/// By number.
#[rustfmt::skip]
const NAMES: [&CStr; Ease::ALL.len()] = [
    c"Unset", c"Linear",
    c"InSine", c"OutSine", c"InOutSine",
    c"InQuad", c"OutQuad", c"InOutQuad",
    c"InCubic", c"OutCubic", c"InOutCubic",
    c"InQuart", c"OutQuart", c"InOutQuart",
    c"InQuint", c"OutQuint", c"InOutQuint",
    c"InExpo", c"OutExpo", c"InOutExpo",
    c"InCirc", c"OutCirc", c"InOutCirc",
    c"InElastic", c"OutElastic", c"InOutElastic",
    c"InBack", c"OutBack", c"InOutBack",
    c"InBounce", c"OutBounce", c"InOutBounce",
    c"Flash", c"InFlash", c"OutFlash", c"InOutFlash",
];

impl Ease {
    /// Its name, such as "OutQuad".
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("the names are ASCII")
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        NAMES[self as usize]
    }

    pub(crate) fn from_name(name: &[u8]) -> Result<Self, Error> {
        let letters = |name: &'static [u8]| name.iter().map(u8::to_ascii_lowercase);
        let given = name
            .iter()
            .filter(|byte| !b"_-".contains(byte) && !byte.is_ascii_whitespace())
            .map(u8::to_ascii_lowercase);
        let is_named = |ease: &Self| {
            let own = letters(ease.c_name().to_bytes());
            given.clone().eq(own.clone()) || given.clone().eq(letters(b"ease").chain(own))
        };
        Self::ALL
            .iter()
            .copied()
            .find(is_named)
            .ok_or(Error::invalid("name", "is not that of an ease, such as OutQuad"))
    }
}

/// Case, spaces, `_`, `-` and a leading "ease" make no difference: "OutQuad", "out_quad" and "easeOutQuad" are one.
impl FromStr for Ease {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::from_name(name.as_bytes())
    }
}
