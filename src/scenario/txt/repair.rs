//! The least change that makes the bot read what the author plainly meant.

use super::line_shapes::{STARS, is_exit_line, is_object_line};
use super::outline::{Outline, outline};
use super::reading::{Reading, without_comment};
use super::rewrite::{Edit, Rewrite};
use crate::source::{Code, Report, Span, lines};

/// The repaired text, and the way back to the uploaded one.
pub struct Repaired<'a> {
    original: &'a str,
    passes: Vec<Rewrite>,
    /// The first place of each kind of repair, in the original.
    notes: Vec<(Code, Span)>,
}

/// `converted` says that the upload was not plain UTF-8, so that it cannot be served as it came.
pub fn repair(original: &str, converted: bool) -> Repaired<'_> {
    let mut repaired = Repaired { original, passes: Vec::new(), notes: Vec::new() };
    let passes: [fn(&mut Pass); 4] = [lone_carriage_returns, addresses, continuations, structure];
    for pass in passes {
        repaired.run(pass);
    }
    if converted || !repaired.passes.is_empty() {
        repaired.run(line_feeds);
    }
    repaired
}

impl Repaired<'_> {
    pub fn text(&self) -> &str {
        self.passes.last().map_or(self.original, |pass| &pass.text)
    }

    pub fn origin(&self, span: Span) -> Span {
        self.passes.iter().rev().fold(span, |span, pass| pass.origin(span))
    }

    /// Gives one note for each kind of repair, and the text to serve.
    pub fn finish(self, report: &mut Report) -> String {
        for &(code, span) in &self.notes {
            report.add_once(code.at(span));
        }
        self.text().to_owned()
    }

    fn run(&mut self, find_edits: fn(&mut Pass)) {
        let mut pass = Pass { text: self.text(), edits: Vec::new(), notes: Vec::new() };
        find_edits(&mut pass);
        if !pass.edits.is_empty() {
            let notes: Vec<(Code, Span)> =
                pass.notes.iter().map(|&(code, span)| (code, self.origin(span))).collect();
            let rewrite = Rewrite::new(pass.text, pass.edits);
            self.notes.extend(notes);
            self.passes.push(rewrite);
        }
    }
}

struct Pass<'a> {
    text: &'a str,
    edits: Vec<Edit>,
    notes: Vec<(Code, Span)>,
}

impl Pass<'_> {
    fn edit(&mut self, code: Code, span: Span, replacement: &'static str) {
        if self.notes.iter().all(|(noted, _)| *noted != code) {
            self.notes.push((code, span));
        }
        self.edits.push((span, replacement));
    }

    fn replace(&mut self, code: Code, part: &str, replacement: &'static str) {
        self.edit(code, Span::of(part, self.text), replacement);
    }

    /// The whole line, with its comment and its end, in which `offset` lies.
    fn line_at(&self, offset: usize) -> Span {
        let bytes = self.text.as_bytes();
        let offset = offset.min(bytes.len());
        let start = bytes[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let end = bytes[offset..]
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(bytes.len(), |at| offset + at + 1);
        Span { start, end }
    }
}

fn lone_carriage_returns(pass: &mut Pass) {
    for line in lines(pass.text).filter(|line| line.end == "\r") {
        pass.replace(Code::LineEndsRepaired, line.end, "\n");
    }
}

/// In an address, `/%6E` is the same link as `/n`, and the bot leaves it alone.
fn addresses(pass: &mut Pass) {
    let ends_address = |c: char| c.is_whitespace() || "|]>§".contains(c);
    for word in lines(pass.text).flat_map(|line| without_comment(line.text).split(ends_address)) {
        let start =
            ["http://", "https://"].into_iter().filter_map(|scheme| word.find(scheme)).min();
        let Some(start) = start else { continue };
        for slash_n in word[start..].matches("/n") {
            let is_host = word[..Span::of(slash_n, word).start].ends_with(":/");
            // A host's name cannot be escaped, but its case does not matter.
            pass.replace(Code::AddressRepaired, &slash_n[1..], if is_host { "N" } else { "%6E" });
        }
    }
}

/// Removes the spaces and blank lines after `&&` that keep it from joining two lines.
fn continuations(pass: &mut Pass) {
    let mut lines = lines(pass.text);
    while let Some(line) = lines.next() {
        let content = without_comment(line.text);
        let trimmed = content.trim_end();
        if !trimmed.ends_with("&&") {
            continue;
        }
        let is_blank = |text: &str| without_comment(text).trim().is_empty();
        let Some(next) = lines.clone().find(|line| !is_blank(line.text)) else { continue };
        let next = without_comment(next.text).trim();
        let stands_alone = next == "|"
            || next.contains(STARS)
            || (is_object_line(next) && !content.contains('|'))
            || (is_exit_line(next) && !trimmed.ends_with("|&&") && content.contains('|'));
        if stands_alone {
            continue;
        }
        if trimmed.len() < content.len() {
            pass.replace(Code::ContinuationRepaired, &content[trimmed.len()..], "");
        }
        for blank in lines.clone().take_while(|line| is_blank(line.text)) {
            if !(blank.text.is_empty() && blank.end == "\n") {
                pass.edit(
                    Code::ContinuationRepaired,
                    pass.line_at(Span::of(blank.text, pass.text).start),
                    "",
                );
            }
        }
    }
}

/// Finds a slice of an outline in the text that is being repaired.
type Locate<'a> = &'a dyn Fn(&str) -> Span;

fn with_outline(pass: &mut Pass, inspect: fn(&mut Pass, &Outline, Locate)) {
    let reading = Reading::of(pass.text);
    let outline = outline(reading.text(), &reading.lines(), &mut Report::default());
    inspect(pass, &outline, &|part| reading.origin(Span::of(part, reading.text())));
}

fn structure(pass: &mut Pass) {
    with_outline(pass, |pass, outline, locate| {
        remove_strays(pass, outline, locate);
        remove_spaces(pass, outline, locate);
        if outline.lacks_last_stars {
            add_last_stars(pass);
        }
    });
}

fn remove_strays(pass: &mut Pass, outline: &Outline, locate: Locate) {
    for stray in &outline.strays {
        let code = if stray.contains(STARS) { Code::StarsRemoved } else { Code::BlankLineRemoved };
        let span = locate(stray);
        let (first, last) = (pass.line_at(span.start), pass.line_at(span.end));
        pass.edit(code, Span { start: first.start, end: last.end }, "");
    }
}

fn remove_spaces(pass: &mut Pass, outline: &Outline, locate: Locate) {
    let numbered = outline.count.into_iter().chain(outline.rooms.iter().map(|room| room.header));
    for gap in numbered.clone().filter_map(gap_after_number) {
        pass.edit(Code::SpacesRemoved, locate(gap), " ");
    }
    let exits = outline.rooms.iter().flat_map(|room| &room.exits);
    let actions = outline.trailing.iter().filter(|line| line.contains(['|', '§']));
    let padding =
        numbered.flat_map(margins).chain(exits.chain(actions).flat_map(|line| exit_padding(line)));
    for spaces in padding.filter(|spaces| !spaces.is_empty()) {
        pass.edit(Code::SpacesRemoved, locate(spaces), "");
    }
}

fn add_last_stars(pass: &mut Pass) {
    let last_line = pass.text.trim_end_matches('\n').rsplit('\n').next().unwrap_or_default();
    let stars = if without_comment(last_line).trim_end().ends_with("&&") {
        // The `&&` must have a line to join other than the stars.
        "\n \n*****\n"
    } else if pass.text.ends_with('\n') {
        "*****\n"
    } else {
        "\n*****\n"
    };
    let end = pass.text.len();
    pass.edit(Code::StarsAdded, Span { start: end, end }, stars);
}

/// The spaces before a text, and those after it.
fn margins(text: &str) -> [&str; 2] {
    let rest = text.trim_start();
    [&text[..text.len() - rest.len()], &rest[rest.trim_end().len()..]]
}

/// What follows the number of `3 cave`, unless that is one plain space.
fn gap_after_number(line: &str) -> Option<&str> {
    let line = line.trim();
    let [gap, _] = margins(&line[line.find(char::is_whitespace)?..]);
    (gap != " ").then_some(gap)
}

/// The spaces that keep the bot from knowing an exit's target, or its closing `null`.
fn exit_padding(line: &str) -> Vec<&str> {
    let target = line.split('|').next().unwrap_or(line);
    let mut padding: Vec<&str> = target.splitn(2, "->").flat_map(margins).collect();
    if line.trim_end().ends_with("|null") {
        padding.push(margins(line)[1]);
    }
    padding
}

/// A file that is rewritten anyway gets LF line ends, without changing what the bot reads.
fn line_feeds(pass: &mut Pass) {
    with_outline(pass, |pass, outline, locate| {
        // With LF the bot drops an empty line, so one that holds a place becomes a space.
        for placeholder in &outline.placeholders {
            let line = pass.line_at(locate(placeholder).start);
            if &pass.text[line.range()] == "\r\n" {
                pass.edits.push((Span { end: line.start, ..line }, " "));
            }
        }
    });
    let mut joins = false;
    for line in lines(pass.text) {
        if line.end == "\r\n" {
            let replacement = if joins && line.text.is_empty() { " \n" } else { "\n" };
            pass.edits.push((Span::of(line.end, pass.text), replacement));
        }
        if !line.text.is_empty() || line.end != "\n" {
            joins = without_comment(line.text).ends_with("&&");
        }
    }
}
