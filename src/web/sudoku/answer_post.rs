//! An answer as a post. It has a grid of characters in place of pictures, so it needs nothing published.

use super::forum::{Forum, Post};
use super::snippets::posted_line;
use crate::limits::LONGEST_PLAIN_CHAIN;
use crate::source::{Language, clip};
use crate::sudoku::answer::Question;
use crate::sudoku::explain::reasons;
use crate::sudoku::{Log, Step, to_forum_grid};

pub fn posts(log: &Log, question: &Question, forum: Forum) -> Vec<Post> {
    let syntax = forum.syntax();
    let legend =
        question.language.say_with("answer-legend", [("cell", question.coordinates.example())]);
    let mut paragraphs = vec![
        syntax.words(&question.language.say("answer-post-heading"), "", &legend),
        syntax.grid(&grid(log)),
    ];
    for (number, step) in told_steps(log) {
        let (name, mut line) = (step_name(step, question), line_without_name(step));
        if !line.is_empty() {
            line = question.language.say_with("after-a-name", [("line", &*line)]);
        }
        let room = forum.longest_words().saturating_sub(line.len());
        paragraphs.push(syntax.words(&name, &line, &clip(&step.comment, room)));
        paragraphs.extend(forum.numbered(&long_reasons(log, number, question.language)));
    }
    forum.text_posts(paragraphs)
}

/// None unless the step is a chain that its one sentence cannot tell.
pub fn long_reasons(log: &Log, number: usize, language: Language) -> Vec<String> {
    let chain = log.frame(number).filter(|frame| frame.link_count() > LONGEST_PLAIN_CHAIN);
    chain.map(|frame| reasons(&frame, language)).unwrap_or_default()
}

/// With their numbers. Of the actions that write one mark, only the last has something to say.
pub fn told_steps(log: &Log) -> Vec<(usize, &Step)> {
    (1..).zip(log.steps()).filter(|(_, step)| !step.comment.is_empty()).collect()
}

pub fn step_name(step: &Step, question: &Question) -> String {
    step.played.deduction().map_or_else(
        || question.language.say("answer-jotting"),
        |deduction| deduction.name().to_owned(),
    )
}

/// A single's pattern and a remark's only say what their pictures shade, and so are left out.
fn line_without_name(step: &Step) -> String {
    let Some(deduction) = step.played.deduction() else { return String::new() };
    if deduction.conclusions.removed.is_empty() {
        let placed = deduction.conclusions.placed;
        return if placed.is_empty() { "" } else { deduction.conclusions_text() }.to_owned();
    }
    let line = posted_line(step);
    line.strip_prefix(deduction.name()).unwrap_or(&line).trim_start_matches([':', ' ']).to_owned()
}

/// The grid has its candidates only if the answer needs them.
fn grid(log: &Log) -> String {
    let needs_candidates =
        |step: &Step| step.played.deduction().is_some_and(|d| !d.conclusions.removed.is_empty());
    let first = log.steps().iter().position(needs_candidates);
    match first.and_then(|index| log.frame(index + 1)) {
        Some(frame) => to_forum_grid(&frame.before.position()),
        None if log.opening.has_notes || log.opening.reading().is_none() => {
            log.position().large_digits().to_text_grid()
        }
        None => to_forum_grid(log.position()),
    }
}
