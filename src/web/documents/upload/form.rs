//! What is in the upload form, and how text goes between its box and a file.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::media::RebasedMedia;
use crate::limits::MOST_MEDIA;
use crate::media::NewMedium;
use crate::publish::merge::{CLASH_PREFIX, Choices};
use crate::publish::{Destination, Naming, is_yaml};
use crate::source::{LineEnds, with_line_feeds};
use crate::store::{DocumentRevision, Ticket};
use crate::web::plumbing::Fields;
use crate::web::services::merging::CrossedEdit;

#[derive(Default)]
pub struct UploadForm {
    /// The id of the document that is being edited, if any.
    pub document: Option<String>,
    /// The revision that the editing started from.
    pub base: Option<u32>,
    pub name: String,
    pub shelf: String,
    /// The name of a shelf that the sender has agreed to make.
    pub new_shelf: String,
    /// The text in the box, with LF line ends.
    pub text: String,
    /// The file that the text was taken from, which may give its name to the upload.
    pub file_name: String,
    /// The line ends to save this text with.
    pub line_ends: Option<LineEnds>,
    /// The fingerprint of a text that we put in the box, to tell whether anything was typed since.
    pub filled_with: String,
    /// What was typed in the box before a file's text took its place.
    pub set_aside: String,
    /// What has changed, for the history.
    pub note: String,
    pub password: String,
    pub force: bool,
    pub ticket: Option<Ticket>,
    /// The id of the editor's draft that the text came from.
    pub draft: String,
    /// The names of the media that the new revision does not keep, one a line.
    pub remove_media: String,
    /// The answers to a merge's clashes.
    pub choices: Choices,
    /// The media that came with the form, once they are checked.
    pub attached: Vec<NewMedium>,
    /// What has become of the media, if the form now builds on another revision than it was sent with.
    pub rebased_media: Option<RebasedMedia>,
    /// Whether the form was an edit, of a document that its sender can no longer revise.
    pub is_stranded: bool,
    /// Whether the text's last errors have just been turned into comments.
    pub has_new_comments: bool,
}

fn read_choices(fields: &Fields) -> Choices {
    let mut choices = Choices::new();
    for name in fields.names().filter(|name| name.starts_with(CLASH_PREFIX)) {
        if let Ok(choice) = fields.text(name).parse() {
            choices.insert(name.to_owned(), choice);
        }
    }
    choices
}

fn fingerprint(text: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(text)[..8])
}

impl UploadForm {
    /// The form that makes the next revision of a document, still without its text.
    pub fn editing(latest: &DocumentRevision) -> Self {
        Self {
            document: Some(latest.document.id.clone()),
            base: Some(latest.revision.number),
            name: latest.document.name.clone(),
            shelf: latest.document.shelf.as_str().to_owned(),
            ..Self::default()
        }
    }

    pub fn read(fields: &Fields) -> Self {
        Self {
            document: fields.given("document"),
            base: fields.text("base").parse().ok(),
            name: fields.text("name"),
            shelf: fields.text("shelf"),
            new_shelf: fields.text("new_shelf"),
            text: with_line_feeds(&fields.text("text")),
            file_name: fields.text("file_name"),
            line_ends: fields.text("line_ends").parse().ok(),
            filled_with: fields.text("filled_with"),
            set_aside: with_line_feeds(&fields.text("set_aside")),
            note: fields.text("note"),
            password: fields.text("password"),
            force: fields.text("force") == "true",
            ticket: Ticket::parse(&fields.text("ticket")),
            draft: fields.text("draft"),
            remove_media: fields.text("remove_media"),
            choices: read_choices(fields),
            attached: Vec::new(),
            rebased_media: None,
            is_stranded: false,
            has_new_comments: false,
        }
    }

    /// Puts a text in the box. Whatever was typed there is set aside, and never dropped.
    pub fn fill(&mut self, text: &str) {
        let former = std::mem::replace(&mut self.text, with_line_feeds(text));
        let was_typed = !former.trim().is_empty() && fingerprint(&former) != self.filled_with;
        if was_typed && former != self.text {
            if !self.set_aside.is_empty() {
                self.set_aside.push_str("\n\n");
            }
            self.set_aside.push_str(&former);
        }
        self.filled_with = fingerprint(&self.text);
        // YAML is served byte for byte, so it keeps its line ends even where they mean nothing.
        let keeps_its_own = text.contains("\r\n") && is_yaml(text);
        self.line_ends =
            Some(if keeps_its_own { LineEnds::Crlf } else { LineEnds::needed_by(text) });
        self.file_name.clear();
        self.draft.clear();
    }

    /// Turns an edit that has nowhere to go into the form of a new document.
    pub fn strand(&mut self) {
        (self.document, self.base, self.is_stranded) = (None, None, true);
        self.remove_media.clear();
    }

    /// The address of one of the edited document's pages, such as `workshop`.
    pub fn document_path(&self, page: &str) -> Option<String> {
        let id = self.document.as_ref()?;
        let id: String = url::form_urlencoded::byte_serialize(id.as_bytes()).collect();
        Some(format!("/app/files/{id}/{page}"))
    }

    pub fn text_as_file(&self) -> String {
        self.line_ends.unwrap_or(LineEnds::Lf).apply(&self.text)
    }

    /// The form's edit of `base`, which must now build on `theirs`.
    pub fn crossing<'a>(
        &'a self,
        base: &'a DocumentRevision,
        theirs: &'a DocumentRevision,
    ) -> CrossedEdit<'a> {
        let removed = self.remove_media.lines().take(MOST_MEDIA).map(str::to_owned).collect();
        CrossedEdit { base, theirs, text: &self.text, attached: &self.attached, removed }
    }

    pub fn destination(&self) -> Destination {
        match &self.document {
            Some(id) => Destination::Revision { id: id.clone(), base: self.base },
            None => Destination::Named(Naming {
                name: self.name.clone(),
                shelf: self.shelf.clone(),
                file_name: self.file_name.clone(),
            }),
        }
    }
}
