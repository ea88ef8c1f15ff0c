//! The one way in. The form, the editor, the API and the command line all check files through here.

mod check;
mod destination;
mod detect;
mod error;
mod explain;

pub use check::{Checks, check, preview_log, recheck};
pub use destination::{Destination, Replacing};
pub use error::{Error, Refusal};
pub use explain::{Explanation, Wanted, explain};
