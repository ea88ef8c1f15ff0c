//! A room as a form, for authors who never see the notation.
//!
//! The text is the one truth. [`open`] reads a room out of it, and [`save`] writes back only the
//! fields that differ, so that comments, layout and whatever no form can show stay as they are.

mod blanks;
mod directory;
mod fields;
mod lines;
mod model;
mod names;
mod parts;
mod plan;
mod puzzles;
mod read;
mod save;
mod settle;
mod sheet;
mod whole;

pub use blanks::Blanks;
pub use model::{
    ConditionForm, Destination, EffectForm, EndingForm, ExitForm, RoomForm, RuleForm, TextTest,
};
pub use names::KnownNames;
#[cfg(test)]
pub use save::save;
pub use save::{Saved, edit};
pub use whole::write_scenario;

use crate::scenario::model::RoomId;
use crate::source::Span;
use sheet::Sheet;

pub struct OpenRoom {
    pub form: RoomForm,
    /// Where fields are in the text, each by its JSON pointer into the form. A part comes before its fields.
    pub places: Vec<(String, Span)>,
    pub names: KnownNames,
}

/// `None` if the text has lost its structure, or if the room is too large for a form.
pub fn open(text: &str, room: RoomId) -> Option<OpenRoom> {
    let sheet = Sheet::of(text, room)?;
    Some(OpenRoom {
        places: sheet.places(),
        names: KnownNames::of(&sheet.located.scenario),
        form: sheet.form,
    })
}
