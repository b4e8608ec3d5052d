use crate::words::Language;

/// The two languages that one answer may be in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Languages {
    /// This language is for what only the acting member sees.
    pub own: Language,
    /// This language is for what everyone sees.
    pub public: Language,
}

impl Languages {
    pub fn only(language: Language) -> Self {
        Self { own: language, public: language }
    }
}
