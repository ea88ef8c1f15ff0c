//! French and English wording, from the Fluent files in `locales/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Deserialize;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
    utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    Fr,
    En,
}

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
    LazyLock::new(|| [Language::Fr, Language::En].map(load));

fn load(language: Language) -> FluentBundle<FluentResource> {
    let tag = language.to_string();
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    // Isolation marks would end up in what people copy.
    bundle.set_use_isolating(false);
    for file in
        Locales::iter().filter(|path| path.starts_with(&tag)).flat_map(|path| Locales::get(&path))
    {
        let source = String::from_utf8_lossy(&file.data).into_owned();
        let resource = FluentResource::try_new(source).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("valid Fluent")).expect("distinct keys");
    }
    bundle
}

impl Language {
    /// The best match for an `Accept-Language` header.
    pub fn negotiate(header: &str) -> Option<Self> {
        accept_language::parse(header)
            .iter()
            .find_map(|tag| tag.split('-').next()?.to_lowercase().parse().ok())
    }

    pub fn other(self) -> Self {
        match self {
            Self::Fr => Self::En,
            Self::En => Self::Fr,
        }
    }

    pub fn say(self, key: &str) -> String {
        self.say_with(key, [])
    }

    /// As in "1, 2 and 3". The conjunction is worded as `word-{conjunction}`.
    pub fn list(self, items: impl Iterator<Item = String>, conjunction: &str) -> String {
        let mut items: Vec<String> = items.collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        format!("{} {} {last}", items.join(", "), self.say(&format!("word-{conjunction}")))
    }

    /// The words of each attribute of a message that takes no argument.
    pub fn attributes(self, key: &str) -> BTreeMap<&'static str, String> {
        let message = BUNDLES[self as usize].get_message(key);
        let names =
            message.into_iter().flat_map(|message| message.attributes()).map(|one| one.id());
        names.map(|name| (name, self.say(&format!("{key}.{name}")))).collect()
    }

    /// Words `key` or `key.attribute`. The argument `count` selects plural forms.
    pub fn say_with<'a>(
        self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> String {
        let bundle = &BUNDLES[self as usize];
        let pattern = match key.split_once('.') {
            Some((id, name)) => {
                bundle.get_message(id).and_then(|m| Some(m.get_attribute(name)?.value()))
            }
            None => bundle.get_message(key).and_then(|message| message.value()),
        };
        let arguments: FluentArgs = arguments
            .into_iter()
            .map(|(name, value)| match name {
                "count" => (name, FluentValue::try_number(value)),
                _ => (name, value.into()),
            })
            .collect();
        let mut errors = Vec::new();
        let words =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(
            words.is_some() && errors.is_empty(),
            "cannot word {key} in {self}: {errors:?}"
        );
        words.map_or_else(|| key.to_owned(), Into::into)
    }
}
