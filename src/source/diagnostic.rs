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
    /// What fills the blanks of its sentences. In English, `path.en` stands in for `path`.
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
        if self.correction().is_some() {
            return self.say(language, "write-instead");
        }
        let hint = self.say(language, &format!("code-{}.hint", self.code));
        if self.arguments.contains_key("suggestion") {
            format!("{} {hint}", self.say(language, "did-you-mean"))
        } else if self.arguments.contains_key("spaced") {
            self.say(language, "differs-by-a-space")
        } else {
            hint
        }
    }

    /// The marked text, and what it is certainly meant as.
    pub fn correction(&self) -> Option<(&str, &str)> {
        Some((self.arguments.get("wrong")?, self.arguments.get("correction")?))
    }

    fn say(&self, language: Language, key: &str) -> String {
        let arguments = self.arguments.iter().map(|(name, value)| {
            let translated = self.arguments.get(&format!("{name}.{language}"));
            (name.as_str(), translated.unwrap_or(value).as_str())
        });
        language.say_with(key, arguments)
    }
}
