//! Changes whole lines, as the bot reads them, in a text that has comments and `&&` of its own.

use crate::scenario::txt::editing::{Change, Located, splice, whole_lines};
use crate::scenario::txt::reading::Reading;
use crate::source::{Span, lines};

/// Its methods take spans of the scenario.
pub struct LineChanges<'a> {
    located: &'a Located<'a>,
    changes: Vec<Change>,
    /// The comments of lines that could not keep them.
    displaced: Vec<String>,
}

impl<'a> LineChanges<'a> {
    pub fn new(located: &'a Located<'a>) -> Self {
        Self { located, changes: Vec::new(), displaced: Vec::new() }
    }

    /// Replaces only the stretch that differs, if the rest can stay on the lines that it is on.
    pub fn replace(&mut self, span: Span, new: &str) {
        let old = self.located.written(span);
        if old == new {
            return;
        }
        let place = self.located.origin(span);
        let original = &self.located.original[place.range()];
        let replacement = with_same_layout(original, old, new).unwrap_or_else(|| {
            self.displaced.extend(comments(original));
            new.to_owned()
        });
        self.changes.push((place, replacement));
    }

    /// The comments of the line stay where it was.
    pub fn remove(&mut self, line: Span) {
        let place = whole_lines(self.located.original, self.located.origin(line));
        let kept = comments(&self.located.original[place.range()]).map(|comment| comment + "\n");
        self.changes.push((place, kept.collect()));
    }

    pub fn insert_after(&mut self, line: Span, new: &str) {
        let text = self.located.original;
        let end = whole_lines(text, self.located.origin(line)).end;
        let is_ended = text[..end].ends_with(['\n', '\r']);
        let inserted = if is_ended { format!("{new}\n") } else { format!("\n{new}") };
        self.changes.push((Span::empty_at(end), inserted));
    }

    /// Displaced comments go under the object line, where the bot does not mind a line that it sees as blank.
    pub fn apply(mut self, object_line: Span) -> String {
        for comment in std::mem::take(&mut self.displaced) {
            self.insert_after(object_line, &comment);
        }
        splice(self.located.original, self.changes)
    }
}

fn comments(text: &str) -> impl Iterator<Item = String> {
    lines(text).filter_map(|line| Some(line.text[line.text.find("##")?..].to_owned()))
}

/// `original`, which the bot reads as `old`, changed so that it reads `new`. `None` if that would lose a
/// comment, or leave a line that is empty.
fn with_same_layout(original: &str, old: &str, new: &str) -> Option<String> {
    let read = |text: &str| Reading::of(&format!("{text}\n"));
    let reading = read(original);
    if reading.text() != format!("{old}\n") {
        return None;
    }
    let start = common_length(old.chars(), new.chars());
    let tail = common_length(old[start..].chars().rev(), new[start..].chars().rev());
    let place = reading.origin(Span { start, end: old.len() - tail });
    let (before, after) = (original.get(..place.start)?, original.get(place.end..)?);
    let changed = format!("{before}{}{after}", &new[start..new.len() - tail]);
    let is_right = read(&changed).text() == format!("{new}\n");
    (is_right && comments(&changed).eq(comments(original))).then_some(changed)
}

/// How many bytes two texts have in common before they differ.
fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum()
}
