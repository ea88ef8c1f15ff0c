//! The form of the room that the cursor is in, as the workshop's script gets it.

use serde::Serialize;

use crate::scenario::model::RoomId;
use crate::scenario::txt::forms::{self, Blanks, KnownNames, RoomForm};
use crate::source::{Language, Span, lines};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenRoom {
    /// The room's position, from 1.
    number: usize,
    form: RoomForm,
    places: Vec<FieldPlace>,
    names: KnownNames,
    blanks: Blanks,
}

/// Where a field is in the text, so that a finding can be shown on it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FieldPlace {
    /// A JSON pointer into the form.
    path: String,
    /// A line and a column, from 1.
    from: (usize, usize),
    to: (usize, usize),
}

impl OpenRoom {
    /// `None` if the text has no such room that a form can show.
    pub fn of(text: &str, number: usize, language: Language) -> Option<Self> {
        let open = forms::open(text, RoomId::from(number.checked_sub(1)?))?;
        let starts: Vec<usize> = lines(text).map(|line| Span::of(line.text, text).start).collect();
        let position = |offset: usize| {
            let line = starts.partition_point(|&start| start <= offset);
            let before = text.get(starts[line - 1]..offset).unwrap_or_default();
            (line, before.chars().count() + 1)
        };
        let place = |(path, span): (String, Span)| FieldPlace {
            path,
            from: position(span.start),
            to: position(span.end),
        };
        Some(Self {
            number,
            form: open.form,
            places: open.places.into_iter().map(place).collect(),
            names: open.names,
            blanks: Blanks::new(language),
        })
    }
}
