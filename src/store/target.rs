//! Where a revision goes.

use super::{Name, Shelf};

/// The document that a revision goes to.
#[derive(Debug)]
pub enum Target {
    /// With `reuse_identical`, a log that the owner already has under this label is not stored again.
    NewLog {
        label: String,
        reuse_identical: bool,
    },
    Scenario {
        shelf: Shelf,
        name: Name,
        if_in_use: IfInUse,
    },
    Document {
        id: String,
        /// The revision that its sender started from, which must still be the latest.
        base: Option<u32>,
    },
}

/// What to do if the owner already has a scenario of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfInUse {
    Refuse,
    RefuseUnlessIdentical,
    Revise,
}
