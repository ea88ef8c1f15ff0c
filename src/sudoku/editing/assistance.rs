//! What the solver offers to someone who is writing or trying a log.

use super::{Cursor, Draft, Refusal};
use crate::source::{Language, Report, Severity};
use crate::sudoku::Coordinates;
use crate::sudoku::explain::{Explained, Explainer, Hint, Style, Technique, replacing_notes};

/// How the solver's lines are worded.
#[derive(Clone, Copy, Default)]
pub struct Voice {
    pub language: Language,
    /// By default, those of the log.
    pub coordinates: Option<Coordinates>,
    /// By default, that of the log.
    pub style: Option<Style>,
}

impl Draft {
    pub fn hint(&self, voice: Voice) -> Result<Hint, Refusal> {
        self.explainer(self.cursor.step, voice)?.hint().ok_or(Refusal::Stuck)
    }

    /// On the board after the cursor.
    pub fn instances(&self, technique: Technique, voice: Voice) -> Result<Vec<Explained>, Refusal> {
        Ok(self.explainer(self.cursor.step, voice)?.instances(technique).steps)
    }

    /// If the step at the cursor gives only its conclusions, the same with a pattern that proves them.
    /// The author's comment stays.
    pub fn proof(&self, voice: Voice) -> Option<Explained> {
        let step = self.step()?;
        let bare = step.played.deduction().filter(|deduction| deduction.pattern().is_empty())?;
        let voice = Voice { coordinates: bare.coordinates, ..voice };
        let explainer = self.explainer(self.cursor.step - 1, voice).ok()?;
        let mut proof = explainer.proof_of(&bare.conclusions)?;
        if !step.comment.is_empty() {
            proof.sentence.clone_from(&step.comment);
        }
        (proof.line() != step.to_string()).then_some(proof)
    }

    pub(super) fn with_next_move(&self, voice: Voice) -> Result<Self, Refusal> {
        let steps = self.hint(voice)?.into_steps();
        self.inserting(&steps.iter().map(Explained::line).collect::<Vec<String>>(), false)
    }

    /// Adds the step that replaces the position's notes, above the first step that needs candidates.
    pub(super) fn with_notes_replaced(self, language: Language) -> Result<Self, Refusal> {
        let Some(number) = self.log.first_step_on_notes() else { return Ok(self) };
        let above = Self::new(self.text, Some(Cursor { step: number - 1, is_open: false }));
        let mut replaced = above.inserting(&[replacing_notes(language).line()], false)?;
        let step = self.cursor.step + usize::from(self.cursor.step >= number);
        replaced.cursor = Cursor { step, ..self.cursor };
        Ok(replaced)
    }

    pub(super) fn with_walkthrough(&self, voice: Voice) -> Result<Self, Refusal> {
        let end = Self::new(self.text.clone(), None);
        let solve = end.explainer(end.cursor.step, voice)?.solve();
        let mut lines: Vec<String> = solve.steps.iter().map(Explained::line).collect();
        if lines.is_empty() {
            return Err(Refusal::Stuck);
        } else if !solve.is_solved {
            lines.push(format!("> ; {}", Refusal::Stuck.message(voice.language)));
        }
        let mut written = end.inserting(&lines, false)?;
        // The author reads it from its beginning.
        written.cursor.step = end.cursor.step + 1;
        Ok(written)
    }

    fn explainer(
        &self,
        step: usize,
        Voice { language, coordinates, style }: Voice,
    ) -> Result<Explainer, Refusal> {
        let mut report = Report::default();
        let error = self.faults.iter().find(|fault| fault.severity() == Severity::Error);
        if let Some(error) = error {
            return Err(Refusal::Unexplainable(error.message(language)));
        }
        let Some(explainer) = Explainer::new(&self.log, step, language, &mut report) else {
            let reasons = report.into_diagnostics(&self.text);
            let reasons: Vec<String> =
                reasons.iter().map(|reason| reason.message(language)).collect();
            return Err(Refusal::Unexplainable(reasons.join(" ")));
        };
        if explainer.is_solved() {
            return Err(Refusal::Solved);
        }
        Ok(explainer.with_coordinates(coordinates).with_style(style))
    }
}
