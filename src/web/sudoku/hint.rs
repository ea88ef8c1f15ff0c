//! The next move, given away a little at a time.

use serde::Deserialize;

use crate::render::{Layout, step_svg};
use crate::source::Language;
use crate::sudoku::editing::{Draft, Refusal, Voice};
use crate::sudoku::explain::Explained;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Place,
    Technique,
    Move,
}

pub struct ShownHint {
    pub svg: String,
    pub text: String,
}

pub fn show(draft: &Draft, stage: Stage, voice: Voice) -> Result<ShownHint, Refusal> {
    let hint = draft.hint(voice)?;
    let words = [("place", &*hint.place), ("name", &hint.step.name), ("why", &hint.step.sentence)];
    let (key, line) = match stage {
        Stage::Place => ("hint-place", &hint.remark),
        Stage::Technique => ("hint-technique", &hint.remark),
        Stage::Move => ("hint-move", &hint.step.played),
    };
    // Until the move itself is shown, the board keeps the reader's own notes.
    let is_given_away = matches!(stage, Stage::Move);
    let preparation = if is_given_away { &hint.preparation[..] } else { &[] };
    let lines = preparation.iter().map(|step| step.played.clone()).chain([line.clone()]);
    let with_hint = draft.inserting(&lines.collect::<Vec<String>>(), false)?;
    let mut frame = with_hint.log().frame(with_hint.cursor.step).ok_or(Refusal::NoStep)?;
    // A pattern cannot be written in letters, so its line does not tell how the words name cells.
    if frame.action().is_none() {
        frame.coordinates = voice.coordinates.unwrap_or(draft.log().coordinates());
    }
    // By hand, it is the preparation that pencils the board.
    let waits_for_pencilling = !hint.preparation.is_empty() && !is_given_away;
    if !hint.step.conclusions.removed.is_empty() && !waits_for_pencilling {
        frame.before.pencil();
        frame.board.pencil();
    }
    let mut sentences: Vec<String> = preparation.iter().map(|step| step.sentence.clone()).collect();
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.push(voice.language.say_with(key, words));
    let mut text = sentences.join(" ");
    if is_given_away {
        text += &numbered_reasons(&hint.step);
    }
    Ok(ShownHint { svg: step_svg(&frame, Layout::Bare, 1), text })
}

/// A new line for each link of a chain that its one sentence cannot tell.
pub fn numbered_reasons(step: &Explained) -> String {
    let numbered = (1..).zip(step.long_reasons());
    numbered.map(|(number, reason)| format!("\n{number}. {reason}")).collect()
}

/// The move's name, then its sentence.
pub fn named_sentence(step: &Explained, language: Language) -> String {
    language.say_with("hint-move", [("name", &*step.name), ("why", &*step.sentence)])
}
