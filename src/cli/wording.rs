//! The flag that chooses the language of messages.

use crate::source::Language;

#[derive(clap::Args)]
pub struct Wording {
    /// The language of messages [default: from the locale, else French]
    #[arg(long)]
    lang: Option<Language>,
}

impl Wording {
    pub fn language(&self) -> Language {
        self.lang.or_else(language_of_locale).unwrap_or_default()
    }
}

/// The first of these variables that is set decides, as for any program.
fn language_of_locale() -> Option<Language> {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    let locale = values.find(|value| !value.is_empty())?;
    locale.get(..2)?.parse().ok()
}
