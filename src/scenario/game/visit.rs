//! What a player has read and looked at in one room, over all their visits.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashSet;
use foldhash::quality::FixedState;

#[derive(Default)]
pub struct Visit {
    /// Each once, whatever numbers it held.
    pub texts: Vec<String>,
    examined: Vec<String>,
    fingerprints: HashSet<u64>,
    /// Two visits with the same sum have told the player the same.
    sum: u64,
}

impl Visit {
    pub fn read(&mut self, text: &str) {
        // A text that only gives another count of hit points tells nothing new.
        let mut hasher = FixedState::default().build_hasher();
        let is_a_number = |word: &&str| {
            word.bytes().all(|byte| !byte.is_ascii_alphabetic())
                && word.contains(|c: char| c.is_ascii_digit())
        };
        if text.bytes().any(|byte| byte.is_ascii_digit()) {
            text.split(' ')
                .filter(|word| !is_a_number(word))
                .for_each(|word| word.hash(&mut hasher));
        } else {
            text.hash(&mut hasher);
        }
        if self.is_new(hasher.finish()) {
            self.texts.push(text.to_owned());
        }
    }

    pub fn examine(&mut self, place: String) {
        if self.is_new(FixedState::default().hash_one(("examined", &place))) {
            self.examined.push(place);
        }
    }

    pub fn has_examined(&self, place: &str) -> bool {
        self.examined.iter().any(|examined| examined == place)
    }

    pub fn fingerprint(&self) -> u64 {
        self.sum
    }

    fn is_new(&mut self, fingerprint: u64) -> bool {
        let is_new = self.fingerprints.insert(fingerprint);
        if is_new {
            self.sum = self.sum.wrapping_add(fingerprint);
        }
        is_new
    }
}
