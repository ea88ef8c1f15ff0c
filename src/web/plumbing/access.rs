//! What a browser may do to the document or the shelf in the path. A handler names the right that it
//! needs among its arguments, so it cannot forget to check.

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use serde::Deserialize;

use super::{App, Error, Identity, Shared, SignedIn, Visitor};
use crate::store::{
    Action, Card, Document, DocumentRevision, Locator, Name, Owner, Role, Standing, WhichRevision,
};

/// The document whose `id` is in the path, and who is asking.
pub struct Access {
    pub latest: DocumentRevision,
    pub owner: Owner,
    pub role: Role,
}

/// Someone who may read the document's history and its originals.
pub struct MayRead(pub Access);

pub struct MayRevise(pub Access);

/// Someone who may rename or delete the document.
pub struct MayManage(pub Access);

/// The `shelf` in the path.
pub struct ShelfName(pub Name);

/// What a visitor may do from a document's public page.
#[derive(Clone, Copy)]
pub struct Rights {
    pub role: Role,
    pub is_operator: bool,
}

impl Rights {
    /// Whether a scenario's pages offer its paths, its map, its findings and the author's view.
    pub fn may_see_solutions(self, card: &Card) -> bool {
        self.role.may(Action::Read) || self.is_operator || card.blurb.shows_solutions
    }
}

impl App {
    /// A public page is shown whatever is wrong with the visitor's cookies.
    pub async fn rights(&self, visitor: &Visitor, document: &Document) -> Rights {
        let mut role = Role::Stranger;
        if let Ok(Identity::Owner(signed_in)) = self.identify(visitor).await {
            role = self.store.role(document, signed_in.owner).await.unwrap_or(role);
        }
        Rights { role, is_operator: self.operator(visitor).is_ok() }
    }

    /// As [`App::rights`], for a shelf's page.
    pub async fn standing(&self, visitor: &Visitor, shelf: &Name) -> Standing {
        let Ok(Identity::Owner(signed_in)) = self.identify(visitor).await else {
            return Standing::Stranger;
        };
        self.store.standing(shelf, signed_in.owner).await.unwrap_or(Standing::Stranger)
    }
}

impl Access {
    async fn to(action: Action, parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Segments {
            id: String,
        }
        let SignedIn { owner, .. } = SignedIn::from_request_parts(parts, app).await?;
        let Path(Segments { id }) =
            Path::from_request_parts(parts, app).await.map_err(|_| Error::NotFound)?;
        let latest = app.store.get(Locator::Id(&id), WhichRevision::Latest).await?;
        let role = app.store.authorize(&latest.document, owner, action).await?;
        Ok(Self { latest, owner, role })
    }
}

impl FromRequestParts<Shared> for MayRead {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        Access::to(Action::Read, parts, app).await.map(Self)
    }
}

impl FromRequestParts<Shared> for MayRevise {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        Access::to(Action::Revise, parts, app).await.map(Self)
    }
}

impl FromRequestParts<Shared> for MayManage {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        Access::to(Action::Manage, parts, app).await.map(Self)
    }
}

impl FromRequestParts<Shared> for ShelfName {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Segments {
            shelf: String,
        }
        let Path(Segments { shelf }) =
            Path::from_request_parts(parts, app).await.map_err(|_| Error::NotFound)?;
        Name::parse(&shelf).map(Self).ok_or(Error::NotFound)
    }
}
