//! Reads a revision's text from the store, one large text at a time.

use tokio::sync::OwnedSemaphorePermit;

use super::{App, Error};
use crate::store::DocumentRevision;

/// For as long as a large text is kept in this, the requests for other large ones wait.
pub struct Loaded<T> {
    pub content: T,
    turn: Option<OwnedSemaphorePermit>,
}

impl<T> Loaded<T> {
    pub fn is_large(&self) -> bool {
        self.turn.is_some()
    }

    /// Uses the content up, and only then lets the next large text be read.
    pub fn consume<U>(self, use_content: impl FnOnce(T) -> U) -> U {
        use_content(self.content)
    }
}

impl App {
    pub async fn served(&self, stored: &DocumentRevision) -> Result<Loaded<String>, Error> {
        let turn = self.capacity.turn_for_text(stored.revision.text_bytes).await?;
        Ok(Loaded { content: self.store.served(stored).await?, turn })
    }

    pub async fn original(&self, stored: &DocumentRevision) -> Result<Loaded<Vec<u8>>, Error> {
        let turn = self.capacity.turn_for_text(stored.revision.text_bytes).await?;
        Ok(Loaded { content: self.store.original(stored).await?, turn })
    }
}
