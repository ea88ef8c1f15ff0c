//! A finding at its line and column. It becomes a sentence only when shown.

use std::collections::BTreeMap;

use super::{Code, Language, Severity};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub code: Code,
    /// From 1, in the file as it was uploaded. `None` when it is about the whole file.
    pub line: Option<usize>,
    /// From 1, in characters.
    pub column: Option<usize>,
    /// How many characters are marked.
    pub length: usize,
    /// What fills the blanks of its sentences.
    pub arguments: BTreeMap<String, String>,
}

impl Diagnostic {
    pub fn severity(&self) -> Severity {
        self.code.severity()
    }

    /// What is wrong, and what would happen.
    pub fn message(&self, language: Language) -> String {
        self.say(language, &format!("code-{}", self.code))
    }

    /// How to mend it.
    pub fn hint(&self, language: Language) -> String {
        let hint = self.say(language, &format!("code-{}.hint", self.code));
        if self.arguments.contains_key("suggestion") {
            format!("{} {hint}", self.say(language, "did-you-mean"))
        } else {
            hint
        }
    }

    fn say(&self, language: Language, key: &str) -> String {
        let arguments = self.arguments.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        language.say_with(key, arguments)
    }
}
