//! What the story of a room gives away, and whether it poses a riddle.

use std::collections::HashSet;

use super::vocabulary::{is_filler, is_same_noun, is_same_verb, key_words_of};
use crate::limits::LONGEST_STORY_SEARCHED;
use crate::source::{folded, plain_words};

pub struct Story {
    sentences: Vec<Sentence>,
    words: HashSet<String>,
}

struct Sentence {
    /// In lower case and without accents.
    text: String,
    words: Vec<String>,
    /// Whether it has an "or", which asks the reader to pick.
    has_alternatives: bool,
}

impl Story {
    pub fn of(texts: &[String]) -> Self {
        let sentence = |text: &str| Sentence {
            text: folded(text),
            words: plain_words(text),
            // Without its accent, "où" would be taken for one.
            has_alternatives: text.contains(" ou ") || text.contains(" or "),
        };
        let parts = texts.iter().flat_map(|text| text.split_inclusive(['.', '!', '?', '\n']));
        let mut length = 0;
        let is_within_bounds = |part: &&str| {
            length += part.len();
            length <= LONGEST_STORY_SEARCHED
        };
        let sentences: Vec<Sentence> = parts.take_while(is_within_bounds).map(sentence).collect();
        Self {
            words: sentences.iter().flat_map(|sentence| sentence.words.clone()).collect(),
            sentences,
        }
    }

    pub fn mentions(&self, name: &str) -> bool {
        let words = plain_words(name);
        let is_there =
            |word: &String| self.words.contains(word) || self.words.contains(&format!("{word}s"));
        !words.is_empty() && words.iter().all(is_there)
    }

    /// In any of its forms.
    pub fn uses_verb(&self, verb: &str) -> bool {
        self.sentences.iter().any(|sentence| sentence.uses_verb(verb))
    }

    /// Whether it names this move, as in "you could search the ground", rather than among others.
    pub fn suggests(&self, verb: &str, target: &str) -> bool {
        self.sentences_with(target)
            .any(|sentence| sentence.uses_verb(verb) && !sentence.is_a_list())
            || self.has_phrase(&format!("action {verb} {target}"))
    }

    /// Whether it gives the very word to type.
    pub fn spells_out(&self, word: &str) -> bool {
        [format!("avancer {word}"), format!("go {word}"), format!("({word})")]
            .iter()
            .any(|phrase| self.has_phrase(phrase))
    }

    fn has_phrase(&self, phrase: &str) -> bool {
        let phrase = folded(phrase);
        self.sentences.iter().any(|sentence| sentence.text.contains(&phrase))
    }

    /// Whether it asks something other than what the player does next.
    pub fn poses_a_riddle(&self) -> bool {
        const WHAT_NEXT: [&str; 8] =
            ["faire", "faites", "fais", "aller", "allez", "vas", "do", "go"];
        const TRAILING: [&str; 6] = ["tu", "you", "maintenant", "ensuite", "now", "next"];
        self.sentences.iter().filter(|sentence| sentence.text.ends_with('?')).any(|question| {
            let mut words = question.words.iter().rev().map(String::as_str);
            words
                .find(|word| !is_filler(word) && !TRAILING.contains(word))
                .is_some_and(|last| !WHAT_NEXT.contains(&last))
        })
    }

    /// Whether each sentence that has `name` has none of the `others`.
    pub fn names_alone(&self, name: &str, others: &[&str]) -> bool {
        let others: Vec<Vec<String>> = others.iter().map(|other| key_words_of(other)).collect();
        self.sentences_with(name)
            .all(|sentence| !others.iter().any(|other| sentence.has_all(other)))
    }

    /// Whether it is one of the answers that a sentence offers.
    pub fn offers_among_others(&self, name: &str) -> bool {
        self.sentences_with(name).any(|sentence| sentence.has_alternatives)
    }

    fn sentences_with(&self, name: &str) -> impl Iterator<Item = &Sentence> {
        let words = key_words_of(name);
        self.sentences.iter().filter(move |sentence| sentence.has_all(&words))
    }
}

impl Sentence {
    fn has_all(&self, words: &[String]) -> bool {
        !words.is_empty()
            && words.iter().all(|word| self.words.iter().any(|said| is_same_noun(said, word)))
    }

    fn uses_verb(&self, verb: &str) -> bool {
        let words = key_words_of(verb);
        let Some((first, others)) = words.split_first() else { return false };
        self.words.iter().any(|said| is_same_verb(said, first))
            && others.iter().all(|word| self.words.contains(word))
    }

    fn is_a_list(&self) -> bool {
        let conjunctions = self.words.iter().filter(|word| *word == "et" || *word == "and").count();
        self.has_alternatives || self.text.matches(',').count() + conjunctions >= 2
    }
}
