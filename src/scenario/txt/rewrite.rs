//! A text made by editing another, which remembers where each part came from.

use crate::source::Span;

/// Replaces a span of a text.
pub type Edit = (Span, &'static str);

pub struct Rewrite {
    pub text: String,
    /// Pairs of offsets, here and in the original, from which both texts run alike.
    anchors: Vec<(usize, usize)>,
}

impl Rewrite {
    /// An edit that overlaps an earlier one applies to what is left of its span.
    pub fn new(original: &str, mut edits: Vec<(Span, impl AsRef<str>)>) -> Self {
        if !edits.is_sorted_by_key(|(span, _)| span.start) {
            edits.sort_by_key(|(span, _)| span.start);
        }
        let mut rewrite =
            Self { text: String::with_capacity(original.len()), anchors: vec![(0, 0)] };
        let mut copied = 0;
        for (span, replacement) in edits {
            rewrite.text.push_str(&original[copied..span.start.max(copied)]);
            rewrite.text.push_str(replacement.as_ref());
            copied = copied.max(span.end);
            rewrite.anchor(copied);
        }
        rewrite.text.push_str(&original[copied..]);
        rewrite
    }

    /// Notes that the end of the text stands for `there`, unless that goes without saying.
    fn anchor(&mut self, there: usize) {
        let here = self.text.len();
        match self.anchors.last_mut() {
            Some(last) if last.0 == here => last.1 = there,
            Some(last) if here - last.0 == there - last.1 => {}
            _ => self.anchors.push((here, there)),
        }
    }

    /// Where `span` lies in the original.
    pub fn origin(&self, span: Span) -> Span {
        let start = self.origin_of(span.start);
        let end = if span.end > span.start { self.origin_of(span.end - 1) + 1 } else { start };
        Span { start, end }
    }

    fn origin_of(&self, offset: usize) -> usize {
        let next = self.anchors.partition_point(|&(here, _)| here <= offset);
        let (here, there) = self.anchors[next - 1];
        // A replacement may be longer than what it replaced.
        (there + offset - here).min(self.anchors.get(next).map_or(usize::MAX, |&(_, there)| there))
    }
}
