//! The one way in. The form, the editor, the API and the command line all check files through here.

mod check;
mod convert;
mod destination;
mod detect;
mod draft;
mod error;
mod explain;
pub mod merge;
mod playtest;
mod renumber;

pub use check::{Checks, check, preview_log, recheck};
pub use convert::convert;
pub use destination::{Destination, Naming, Renaming, Replacing};
pub use detect::{detect, is_a_story, is_scenario};
pub use draft::{CheckedDraft, check_draft, is_yaml};
pub use error::{Error, Refusal};
pub use explain::{Explanation, Until, Wanted, explain, read_question};
pub use playtest::{Playtested, Row, playtest};
pub use renumber::{Rewritten, renumber};
