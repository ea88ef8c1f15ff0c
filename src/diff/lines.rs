//! The lines that differ between two texts, with a few of those around them.

use std::ops::Range;
use std::time::Instant;

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline, group_diff_ops};

use super::words::{Change, Part, compare_words};
use crate::limits::{
    LONGEST_COMPARED_LINE, LONGEST_SHOWN_CONTEXT, MOST_COMPARED_LINES, MOST_LINES_PAIRED_WITH,
    MOST_SHOWN_CHANGE_BYTES, MOST_SHOWN_CHANGES,
};
use crate::source::clip;

/// It lines texts up on the lines that are unique, so that the `*****` of one room is not taken for another's.
pub const ALGORITHM: Algorithm = Algorithm::Patience;
/// Above and under each change.
const LINES_OF_CONTEXT: usize = 2;

#[derive(Debug, Default)]
pub struct Diff {
    /// Each is a run of lines that follow one another.
    pub hunks: Vec<Vec<Row>>,
    /// Whether there were too many changes to list them all.
    pub is_cut: bool,
}

#[derive(Debug)]
pub struct Row {
    /// From 1, in the new text. `None` for a line that was removed.
    pub number: Option<usize>,
    /// What became of the line as a whole. One that is the same may have parts that are not.
    pub change: Change,
    pub parts: Vec<Part>,
}

pub fn is_too_long(text: &str) -> bool {
    text.lines().nth(MOST_COMPARED_LINES).is_some()
}

/// `None` if a text has too many lines to be compared. Past the deadline the result is still
/// true, but coarser: what is left is shown as whole lines that were removed and added.
pub fn compare(old: &str, new: &str, deadline: Instant) -> Option<Diff> {
    if is_too_long(old) || is_too_long(new) {
        return None;
    }
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let operations = capture_diff_slices_deadline(ALGORITHM, &old, &new, Some(deadline));
    let mut listing = Listing { old, new, deadline, diff: Diff::default(), rows: 0, bytes: 0 };
    for group in group_diff_ops(operations, LINES_OF_CONTEXT) {
        if listing.is_full() {
            break;
        }
        listing.diff.hunks.push(Vec::new());
        for operation in group {
            match operation.tag() {
                DiffTag::Equal => listing.add_whole(Change::Same, operation.new_range()),
                _ => listing.add_replacement(operation.old_range(), operation.new_range()),
            }
        }
    }
    Some(listing.diff)
}

/// A [`Diff`] that is being written.
struct Listing<'a> {
    old: Vec<&'a str>,
    new: Vec<&'a str>,
    deadline: Instant,
    diff: Diff,
    rows: usize,
    bytes: usize,
}

impl Listing<'_> {
    /// It is asked only when there is more to add, so a full listing is a cut one.
    fn is_full(&mut self) -> bool {
        self.diff.is_cut = self.rows >= MOST_SHOWN_CHANGES || self.bytes >= MOST_SHOWN_CHANGE_BYTES;
        self.diff.is_cut
    }

    /// Shows each old line as one with the first new line that resembles it, if there is one nearby.
    fn add_replacement(&mut self, old: Range<usize>, mut new: Range<usize>) {
        for old_index in old {
            if self.is_full() {
                return;
            }
            let resembles = |index| {
                Some((index, compare_words(self.old[old_index], self.new[index], self.deadline)?))
            };
            match new.clone().take(MOST_LINES_PAIRED_WITH).find_map(resembles) {
                Some((index, parts)) => {
                    self.add_whole(Change::Added, new.start..index);
                    let row = Row { number: Some(index + 1), change: Change::Same, parts };
                    self.add(row, self.new[index].len());
                    new.start = index + 1;
                }
                None => self.add_whole(Change::Removed, old_index..old_index + 1),
            }
        }
        self.add_whole(Change::Added, new);
    }

    /// The lines are those of the old text if they were removed, and of the new one otherwise.
    fn add_whole(&mut self, change: Change, lines: Range<usize>) {
        for index in lines {
            let (number, text) = match change {
                Change::Same => (Some(index + 1), clip(self.new[index], LONGEST_SHOWN_CONTEXT)),
                Change::Added => (Some(index + 1), clip(self.new[index], LONGEST_COMPARED_LINE)),
                Change::Removed => (None, clip(self.old[index], LONGEST_COMPARED_LINE)),
            };
            let bytes = text.len();
            self.add(Row { number, change, parts: vec![Part { change, text }] }, bytes);
            if self.diff.is_cut {
                return;
            }
        }
    }

    fn add(&mut self, row: Row, bytes: usize) {
        if self.is_full() {
            return;
        }
        self.rows += 1;
        self.bytes += bytes;
        if let Some(hunk) = self.diff.hunks.last_mut() {
            hunk.push(row);
        }
    }
}
