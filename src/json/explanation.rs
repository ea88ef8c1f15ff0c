//! The steps that go on from a board.

use serde::Serialize;
use utoipa::ToSchema;

use super::step::ConclusionsJson;
use crate::publish::Explanation;
use crate::sudoku::explain::{Explained, Purpose, Technique};

#[derive(Serialize, ToSchema)]
#[schema(as = Explanation)]
pub struct ExplanationJson {
    /// The input's steps, then the new ones. With `technique`, the input's alone.
    log: String,
    /// Whether the grid is full at the end of `log`.
    solved: bool,
    steps: Vec<ExplainedJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ExplainedStep)]
struct ExplainedJson {
    /// Null for a step that only prepares the candidates: it rubs out those that a large digit
    /// already rules out, or writes them all in place of notes or marks.
    #[schema(required)]
    technique: Option<TechniqueJson>,
    /// With its sentence.
    line: String,
    #[serde(flatten)]
    conclusions: ConclusionsJson,
    /// For a chain or a net, why each link holds, in order. Empty for any other step.
    reasons: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = StepTechnique)]
enum TechniqueJson {
    Deduction(Technique),
    Action(ActionJson),
}

/// `mark` is a step that only writes a choice mark, or a digit of a pair or a triple.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = ActionTechnique)]
enum ActionJson {
    Mark,
}

impl ExplanationJson {
    pub fn of(Explanation { log, solve }: Explanation) -> Self {
        let step = |step: &Explained| ExplainedJson {
            technique: match step.purpose {
                Purpose::Preparation => None,
                Purpose::Mark => Some(TechniqueJson::Action(ActionJson::Mark)),
                Purpose::Deduction(technique) => Some(TechniqueJson::Deduction(technique)),
            },
            line: step.line(),
            conclusions: ConclusionsJson::of(&step.conclusions),
            reasons: step.reasons.clone(),
        };
        Self { log, solved: solve.is_solved, steps: solve.steps.iter().map(step).collect() }
    }
}
