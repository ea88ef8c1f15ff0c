//! The JSON that the API and the command line answer with. Fields may be added, never changed or
//! removed. Nothing else in the program is serialised for others to read, so it is free to change.

mod analysis;
mod check;
mod document;
mod exercise;
mod explanation;
mod playtest;
mod rewritten;
mod scan;
mod step;
mod turn;

pub use check::{CheckJson, DiagnosticJson, KindJson};
pub use document::DocumentJson;
pub use exercise::ExerciseJson;
pub use explanation::ExplanationJson;
pub use playtest::PlaytestJson;
pub use rewritten::RewrittenJson;
pub use scan::ScanJson;
pub use step::StepJson;
pub use turn::TurnJson;
