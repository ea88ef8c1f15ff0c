//! A starter and a new room come with words such as "Describe this place", which are not meant for players.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::scenario::model::Scenario;
use crate::scenario::txt;
use crate::source::{Language, readable};
use crate::web::plumbing::{Visitor, assets};

static PLACEHOLDERS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut placeholders = HashSet::new();
    for language in [Language::Fr, Language::En] {
        let starter = txt::load(&assets::example(language, "starter").unwrap_or_default());
        placeholders.extend(starter.rooms.into_iter().map(|room| room.text.content));
        placeholders.insert(language.say("blank-story"));
    }
    placeholders
});

/// A sentence that names the first room that still has such words, and counts them all.
pub fn unwritten(visitor: &Visitor, scenario: &Scenario) -> Option<String> {
    let mut rooms = scenario.rooms.iter().filter(|room| PLACEHOLDERS.contains(&room.text.content));
    let name = readable(&rooms.next()?.name);
    let count = (1 + rooms.count()).to_string();
    Some(visitor.language.say_with("workshop-unwritten", [("name", &*name), ("count", &*count)]))
}
