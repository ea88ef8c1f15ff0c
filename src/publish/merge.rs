//! Merging an upload with what someone else has published since its author began.

use std::time::Instant;

use super::detect::detect;
use crate::diff::{self, Choice, Clash};
use crate::format::Format;
use crate::limits::COMPARISON_TIME;
use crate::scenario::txt::{RoomEdit, align_rooms, edit_rooms};
use crate::source::Report;

pub struct Merge {
    lines: diff::Merge,
    /// Whether a side added, moved or deleted rooms, whose numbers are then out of order until the end.
    rooms_have_moved: bool,
}

impl Merge {
    /// The texts have LF line ends. `None` if they are not all in one format, or are so long or so
    /// unlike that merging them would keep everyone else's checks waiting.
    pub fn of(base: &str, mine: &str, theirs: &str) -> Option<Self> {
        let format = detect(base, None);
        let can_merge = |text: &str| !diff::is_too_long(text) && detect(text, None) == format;
        if ![base, mine, theirs].into_iter().all(can_merge) {
            return None;
        }
        if format == Some(Format::TxtScenario)
            && let Some([base, theirs]) = align_rooms(base, mine, theirs)
        {
            let lines = diff::Merge::of(&base, mine, &theirs, Instant::now() + COMPARISON_TIME)?;
            return Some(Self { lines, rooms_have_moved: true });
        }
        let lines = diff::Merge::of(base, mine, theirs, Instant::now() + COMPARISON_TIME)?;
        Some(Self { lines, rooms_have_moved: false })
    }

    pub fn clashes(&self) -> impl Iterator<Item = &Clash> {
        self.lines.clashes()
    }

    /// `None` if a clash has no choice.
    pub fn text(&self, choose: impl Fn(&Clash) -> Option<Choice>) -> Option<String> {
        let text = self.lines.text(choose)?;
        // A text that cannot be renumbered is left to the checks, which say what is wrong with it.
        if self.rooms_have_moved
            && let Some(edited) = edit_rooms(&text, RoomEdit::Renumber, &mut Report::default())
        {
            return Some(edited.text);
        }
        Some(text)
    }
}
