//! Knows a technique by the name that a step of a log gives it.

use std::sync::LazyLock;

use super::Technique;
use crate::source::{Language, plain_words};
use crate::sudoku::Move;

/// The words of each name in both languages, the longest names first.
static NAMES: LazyLock<Vec<(Vec<String>, Technique)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for technique in Technique::all() {
        let of_steps = technique.deductions().iter().map(|name| format!("deduction-{name}"));
        for key in of_steps.chain([format!("technique-{technique}")]) {
            for language in [Language::Fr, Language::En] {
                names.push((plain_words(&language.say(&key)), technique));
            }
        }
    }
    names.sort_by_key(|(words, _)| std::cmp::Reverse(words.len()));
    names
});

impl Technique {
    /// Other solvers add to a name, as in "Locked Candidates Type 1", so only its first words must match.
    pub fn named(name: &str) -> Option<Self> {
        let words = plain_words(name);
        NAMES.iter().find(|(known, _)| words.starts_with(known)).map(|&(_, technique)| technique)
    }

    /// That of a step, by its name.
    pub fn of_move(played: &Move) -> Option<Self> {
        Self::named(played.deduction()?.name())
    }

    /// The deductions that have another name than their technique's. Each is worded as `deduction-{name}`.
    fn deductions(self) -> &'static [&'static str] {
        match self {
            Self::HiddenSingle => &["full-house"],
            Self::NakedSubset => &["naked-pair", "naked-triple", "naked-quad"],
            Self::HiddenSubset => &["hidden-pair", "hidden-triple", "hidden-quad"],
            Self::Fish => &["x-wing", "swordfish", "jellyfish"],
            Self::FinnedFish => &["finned-x-wing", "finned-swordfish", "finned-jellyfish"],
            Self::TwoStringKite => &["two-string-kite"],
            Self::UniqueRectangle => &["hidden-rectangle"],
            Self::Aic => &["aic", "loop"],
            Self::AlsXz => &["als-xz-double"],
            Self::AlsChain => &["als-chain", "loop-with-sets"],
            Self::ForcingChain => &["forcing-net-cell"],
            _ => &[],
        }
    }
}
