//! What the API's handlers take from a request.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use crate::store::{Key, Owner};
use crate::web::body::{Fields, is_multipart};
use crate::web::visitor::Visitor;
use crate::web::{Error, Shared};

/// Whose bearer key came with the request.
#[derive(Clone, Copy)]
pub enum Caller {
    Nobody,
    Owner(Owner),
    Admin,
}

impl Caller {
    pub fn owner(self) -> Result<Owner, Error> {
        match self {
            Self::Owner(owner) => Ok(owner),
            Self::Nobody | Self::Admin => Err(Error::KeyRequired),
        }
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        let header = parts
            .headers
            .get(AUTHORIZATION)
            .map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
        let Some(header) = header else { return Ok(Self::Nobody) };
        let key = match header.split_once(' ').unwrap_or((&header, "")) {
            (scheme, key) if scheme.eq_ignore_ascii_case("bearer") => Key::new(key),
            // A proxy in front may ask for a password of its own.
            (scheme, _) if scheme.eq_ignore_ascii_case("basic") => return Ok(Self::Nobody),
            _ => return Err(Error::KeyRequired),
        };
        let client = parts.extensions.get::<Arc<Visitor>>().ok_or(Error::KeyRequired)?.client;
        app.limits.guesses.admit(client)?;
        if app.is_admin(&key) {
            return Ok(Self::Admin);
        }
        Ok(Self::Owner(app.owner_of(&key, client).await?))
    }
}

/// Query parameters. Unlike axum's extractor, it says what is wrong in a problem.
pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Shared> for Parameters<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Error> {
        Ok(Self(serde_urlencoded::from_str(parts.uri.query().unwrap_or_default())?))
    }
}

/// The raw body, or the field `file` of a multipart one.
pub struct Upload {
    pub file_name: String,
    pub bytes: Vec<u8>,
    pub password: Option<String>,
}

impl FromRequest<Shared> for Upload {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Shared) -> Result<Self, Error> {
        let password = request
            .headers()
            .get("upload-password")
            .map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
        let (file_name, bytes) = if is_multipart(request.headers()) {
            Fields::from_request(request, app)
                .await?
                .file
                .ok_or_else(|| Error::BadRequest("no field `file`".to_owned()))?
        } else {
            (
                String::new(),
                Bytes::from_request(request, app)
                    .await
                    .map_err(|error| Error::BadRequest(error.body_text()))?,
            )
        };
        Ok(Self { file_name, bytes: bytes.into(), password })
    }
}
