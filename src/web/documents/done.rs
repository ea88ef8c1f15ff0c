//! Tells the page that follows an upload what that upload did.

use serde::Deserialize;

use crate::store::{Action, Document, Outcome, Saved};
use crate::web::plumbing::{Rights, Visitor};

/// It travels in the query.
#[derive(Deserialize)]
pub struct Done {
    #[serde(rename = "done")]
    pub outcome: Outcome,
    /// The id of the editor's draft that was published, which the browser can now forget.
    #[serde(default)]
    pub draft: String,
    /// The forum whose post is wanted, if the upload is an answer to a stuck player.
    #[serde(default)]
    pub post_for: String,
}

impl Done {
    /// A form that is sent twice changes nothing the second time, yet must end on the same screen.
    /// So the outcome is told from where the form started: the revision `base`, or nothing.
    pub fn since(base: Option<u32>, saved: &Saved) -> Self {
        let outcome = match base {
            None => Outcome::Created,
            Some(base) if base == saved.stored.revision.number => Outcome::Unchanged,
            Some(_) => Outcome::Updated,
        };
        Self { outcome, draft: String::new(), post_for: String::new() }
    }

    /// An owner may pass on the address that they landed on, and it says nothing to anyone else.
    pub fn shown_to(visitor: &Visitor, rights: Rights) -> Option<Self> {
        if !rights.role.may(Action::Read) {
            return None;
        }
        serde_urlencoded::from_str(visitor.uri.query()?).ok()
    }

    pub fn query(&self) -> String {
        let mut query = url::form_urlencoded::Serializer::new(String::new());
        query.append_pair("done", &self.outcome.to_string());
        if !self.draft.is_empty() {
            query.append_pair("draft", &self.draft);
        }
        if !self.post_for.is_empty() {
            query.append_pair("post_for", &self.post_for);
        }
        query.finish()
    }

    pub fn page_path(&self, document: &Document) -> String {
        if self.post_for.is_empty() {
            return format!("{}?{}", document.page_path(), self.query());
        }
        let forum: String =
            url::form_urlencoded::byte_serialize(self.post_for.as_bytes()).collect();
        format!("/app/share/{}/{}?from=1&forum={forum}#results", document.id, document.latest)
    }
}
