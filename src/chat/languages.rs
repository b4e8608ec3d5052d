use crate::words::Language;

/// The languages that one answer may be in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Languages {
    /// The acting member's Discord shows commands and options in this language.
    pub client: Language,
    /// This is the language of what is meant for the acting member alone.
    pub own: Language,
    /// This is the language of what is meant for everyone.
    pub public: Language,
}
