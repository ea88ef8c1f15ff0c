//! The lines of a file as the bot sees them: no `/n`, no comments, `&&` joined.

use super::outline::STARS;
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
        let lines = self.lines();
        let mut lines = lines.iter().skip(1);
        let integer = |text: &str| text.trim().parse::<i64>().ok();
        let Some(count @ 1..) = lines.next().and_then(|line| integer(line.split(' ').next()?))
        else {
            return false;
        };
        let rooms_load = (0..count).all(|_| {
            lines.next().and_then(|header| integer(header.split_once(' ')?.0)).is_some()
                && lines.nth(1).is_some()
                && lines.any(|line| line.contains(STARS))
        });
        rooms_load && !lines.any(|line| trailing_line_stops_loading(line))
    }
}

pub fn without_comment(line: &str) -> &str {
    line.split_once("##").map_or(line, |(content, _)| content)
}

/// The bot takes such a line for an action or a variable, and looks for fields that it lacks.
pub fn trailing_line_stops_loading(line: &str) -> bool {
    let first = line.split('|').next().unwrap_or_default();
    match line.split('|').count() {
        fields if first.contains(':') => fields < 2,
        fields => !first.contains('§') && first.contains("_o") && fields < 3,
    }
}
