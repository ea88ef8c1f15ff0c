//! The lines of a file as the bot sees them: no `/n`, no comments, `&&` joined.

use super::line_shapes::STARS;
use super::rewrite::Rewrite;
use crate::source::{Code, Report, Span};

pub struct Reading {
    rewrite: Rewrite,
    /// Where the bot deletes a `/n` outside a comment, in the original.
    deletions: Vec<Span>,
}

impl Reading {
    pub fn of(original: &str) -> Self {
        let mut edits = Vec::new();
        let mut deletions = Vec::new();
        for line in original.split_inclusive('\n') {
            let span = |part: &str| Span::of(part, original);
            if line == "\n" {
                edits.push((span(line), ""));
                continue;
            }
            let content = without_comment(line.trim_end_matches(['\r', '\n']));
            for slash_n in content.matches("/n") {
                edits.push((span(slash_n), ""));
                deletions.push(span(slash_n));
            }
            let end = span(line).end;
            match content.strip_suffix("&&") {
                Some(kept) => edits.push((Span { start: span(kept).end, end }, "")),
                None if &line[content.len()..] == "\n" => {}
                None => edits.push((Span { start: span(content).end, end }, "\n")),
            }
        }
        Self { rewrite: Rewrite::new(original, edits), deletions }
    }

    pub fn text(&self) -> &str {
        &self.rewrite.text
    }

    pub fn lines(&self) -> Vec<&str> {
        self.text().split_terminator('\n').collect()
    }

    pub fn origin(&self, span: Span) -> Span {
        self.rewrite.origin(span)
    }

    pub fn report_deletions(&self, report: &mut Report) {
        for &span in &self.deletions {
            report.add(Code::SlashN.at(span));
        }
    }

    /// Follows the bot's loader, which is stricter and blinder than our reader.
    pub fn bot_can_load(&self) -> bool {
        let integer = |text: &str| text.trim().parse::<i64>().ok();
        let mut lines = self.text().split_terminator('\n');
        let (_title, count_line) = (lines.next(), lines.next().unwrap_or_default());
        let Some(count @ 1..) = count_line.split(' ').next().and_then(integer) else {
            return false;
        };
        for _ in 0..count {
            let header = lines.next().and_then(|header| header.split_once(' '));
            let has_number = header.is_some_and(|(number, _)| integer(number).is_some());
            let (_text, objects) = (lines.next(), lines.next());
            if !has_number || objects.is_none() || !lines.any(|line| line.contains(STARS)) {
                return false;
            }
        }
        !lines.any(trailing_line_stops_loading)
    }
}

pub fn without_comment(line: &str) -> &str {
    line.split_once("##").map_or(line, |(content, _)| content)
}

/// The bot takes such a line for an action or a variable, and looks for fields that it lacks.
pub fn trailing_line_stops_loading(line: &str) -> bool {
    let first = line.split('|').next().unwrap_or_default();
    let fields = line.split('|').count();
    let is_action = first.contains(':');
    let is_variable = !first.contains('§') && first.contains("_o");
    if is_action { fields < 2 } else { is_variable && fields < 3 }
}
