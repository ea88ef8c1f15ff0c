//! The buttons of the workshop that change the text.

use json_patch::PatchOperation;
use serde::Deserialize;

use crate::publish::CheckedDraft;
use crate::scenario::fixes;
use crate::scenario::model::RoomId;
use crate::scenario::txt::forms::{self, Saved};
use crate::scenario::txt::{Named, RoomEdit, edit_rooms, rename};
use crate::source::{Code, Language, Report, lines};
use crate::web::plumbing::assets::{self, RECIPES};

/// Each edit comes with a line, and is about the finding on that line or the room that it is in.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum WorkshopEdit {
    Fix {
        code: String,
        column: usize,
    },
    Renumber,
    AddRoom,
    /// Moves the room to this position, from 1.
    MoveRoom(usize),
    DeleteRoom,
    Recipe(String),
    /// A change to one field of the room's form, as an operation of JSON Patch.
    Form(#[cfg_attr(test, ts(as = "FormChange"))] PatchOperation),
    Rename {
        kind: Named,
        from: String,
        to: String,
    },
}

/// The operations of JSON Patch that the script uses.
#[cfg(test)]
#[derive(Deserialize, ts_rs::TS)]
#[serde(tag = "op", rename_all = "lowercase")]
#[expect(dead_code, reason = "only its type is written for the scripts")]
enum FormChange {
    Add {
        path: String,
        #[ts(type = "unknown")]
        value: (),
    },
    Replace {
        path: String,
        #[ts(type = "unknown")]
        value: (),
    },
    Remove {
        path: String,
    },
    Move {
        path: String,
        from: String,
    },
}

/// Where the cursor goes after an edit.
pub enum Focus {
    Line(usize),
    /// A position, from 1.
    Room(usize),
}

pub struct Outcome {
    pub text: String,
    pub focus: Focus,
    /// The new position of each room, in the former order. It may be empty if none moved.
    pub positions: Vec<Option<usize>>,
    /// What the author must now check.
    pub warning: Option<String>,
    /// A name that has changed everywhere, and what it has become.
    pub renamed: Option<(String, String)>,
}

impl Outcome {
    fn new(text: String, focus: Focus) -> Self {
        Self { text, focus, positions: Vec::new(), warning: None, renamed: None }
    }
}

pub struct Editor<'a> {
    pub text: &'a str,
    pub draft: &'a CheckedDraft,
    /// The line that the edit is about.
    pub line: usize,
    pub language: Language,
}

impl Editor<'_> {
    /// The error says why nothing was changed.
    pub fn apply(&self, edit: &WorkshopEdit) -> Result<Outcome, String> {
        let room = self.draft.room_at(self.line);
        match edit {
            WorkshopEdit::Fix { code, .. } if code.parse() == Ok(Code::RoomNumber) => {
                self.edit_rooms(RoomEdit::Renumber)
            }
            WorkshopEdit::Fix { code, column } => {
                self.fix(code, *column).ok_or_else(|| self.language.say("workshop-no-fix"))
            }
            WorkshopEdit::Renumber => self.edit_rooms(RoomEdit::Renumber),
            WorkshopEdit::AddRoom => {
                self.edit_rooms(RoomEdit::Add { after: room, lines: &self.example("new-room") })
            }
            WorkshopEdit::MoveRoom(_) | WorkshopEdit::DeleteRoom
                if self.draft.room_holding(self.line).is_none() =>
            {
                Err(self.language.say("workshop-in-no-room"))
            }
            WorkshopEdit::MoveRoom(to) => self.edit_rooms(RoomEdit::Move { room, to: *to }),
            WorkshopEdit::DeleteRoom => self.edit_rooms(RoomEdit::Delete { room }),
            WorkshopEdit::Recipe(name) if RECIPES.contains(&name.as_str()) => {
                self.add_recipe(self.example(name), room)
            }
            WorkshopEdit::Recipe(_) => Err(self.language.say("error-not-found")),
            WorkshopEdit::Form(change) => self
                .saved(forms::edit(self.text, RoomId::from(room - 1), change, self.language), room),
            WorkshopEdit::Rename { kind, from, to } => {
                let renamed = rename(self.text, *kind, from, to);
                let saved = |(text, name)| Saved { text, renamed: Some((from.clone(), name)) };
                self.saved(renamed.map(saved), room)
            }
        }
    }

    /// A form moves no room. Saying so lets the edits that wait keep theirs, even if its header has changed.
    fn saved(&self, saved: Option<Saved>, room: usize) -> Result<Outcome, String> {
        let Saved { text, renamed } =
            saved.ok_or_else(|| self.language.say("workshop-not-saved"))?;
        let positions = (1..=self.draft.room_lines.len()).map(Some).collect();
        Ok(Outcome { positions, renamed, ..Outcome::new(text, Focus::Room(room)) })
    }

    fn example(&self, name: &str) -> String {
        assets::example(self.language, name).unwrap_or_default()
    }

    fn fix(&self, code: &str, column: usize) -> Option<Outcome> {
        let diagnostics = &self.draft.diagnostics;
        let wanted = diagnostics.iter().position(|found| {
            (<&str>::from(found.code), found.line, found.column)
                == (code, Some(self.line), Some(column))
        })?;
        let (text, end) = fixes(diagnostics, self.text).swap_remove(wanted)?.apply(self.text);
        let focus = Focus::Line(lines(&text[..end]).count());
        Some(Outcome::new(text, focus))
    }

    /// A recipe takes the place of a text in which nothing has been written yet.
    fn add_recipe(&self, recipe: String, after: usize) -> Result<Outcome, String> {
        let is_starter =
            |language| assets::example(language, "starter").as_deref() == Some(self.text);
        if self.text.trim().is_empty() || is_starter(Language::Fr) || is_starter(Language::En) {
            return Ok(Outcome::new(recipe, Focus::Room(1)));
        }
        self.edit_rooms(RoomEdit::AddRecipe { after, recipe: &recipe })
    }

    fn edit_rooms(&self, edit: RoomEdit) -> Result<Outcome, String> {
        if self.draft.is_yaml {
            return Err(self.language.say("code-not-renumberable"));
        }
        let mut report = Report::default();
        let edited = edit_rooms(self.text, edit, &mut report);
        let mut diagnostics = report.into_diagnostics(self.text);
        diagnostics.sort_by_key(|found| found.severity() as usize);
        let said = diagnostics.first().map(|gravest| {
            let (message, hint) = (gravest.message(self.language), gravest.hint(self.language));
            format!("{message} {hint}")
        });
        let Some(edited) = edited else {
            return Err(said.unwrap_or_else(|| self.language.say("workshop-no-such-room")));
        };
        let focus = edited.focus.map_or(Focus::Line(self.line), Focus::Room);
        Ok(Outcome {
            positions: edited.positions,
            warning: said,
            ..Outcome::new(edited.text, focus)
        })
    }
}
