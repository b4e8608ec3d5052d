use std::str::FromStr;

use strum::VariantNames;

/// An enum whose variants are stored, in rows, options and button ids, as fixed words. Players
/// never read these words, so no translation can change them.
pub trait Keyword: Copy + FromStr + Into<&'static str> + VariantNames {
    fn word(self) -> &'static str {
        self.into()
    }
}
