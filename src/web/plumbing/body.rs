//! Reads request bodies within limits of size, time and total memory.

use std::collections::HashMap;

use axum::body::{Body, BodyDataStream, Bytes, HttpBody};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use futures_util::StreamExt;

use super::capacity::{Client, Lease};
use super::{App, Error};
use crate::limits::MOST_FORM_FIELDS;

/// Reads the whole body. The lease stands for its memory.
pub(super) async fn buffer(
    app: &App,
    client: Client,
    request: Request,
    limit: usize,
) -> Result<(Request, Option<Lease>), Error> {
    if request.body().is_end_stream() {
        return Ok((request, None));
    }
    let (parts, body) = request.into_parts();
    let announced = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    let mut chunks = body.into_data_stream();
    let timeout = app.settings.body_timeout();
    let reading = read(app, client, &mut chunks, announced, limit);
    match tokio::time::timeout(timeout, reading).await {
        Ok(Ok((bytes, lease))) => Ok((Request::from_parts(parts, Body::from(bytes)), Some(lease))),
        Ok(Err(error)) => {
            // A client whose upload is cut off shows a broken connection instead of our answer.
            let drain = async move { while let Some(Ok(_)) = chunks.next().await {} };
            tokio::spawn(tokio::time::timeout(timeout, drain));
            Err(error)
        }
        Err(_) => Err(Error::TooSlow),
    }
}

async fn read(
    app: &App,
    client: Client,
    chunks: &mut BodyDataStream,
    announced: usize,
    limit: usize,
) -> Result<(Vec<u8>, Lease), Error> {
    if announced > limit {
        return Err(Error::TooLarge);
    }
    let mut lease = app.capacity.bodies.take(client, announced)?;
    let mut bytes = Vec::with_capacity(announced);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|error| Error::BadRequest(error.to_string()))?;
        let length = bytes.len() + chunk.len();
        if length > limit {
            return Err(Error::TooLarge);
        }
        // A body that is sent in chunks announces no length.
        if length > bytes.capacity() {
            let capacity = (2 * length).min(limit);
            lease.grow(capacity - bytes.capacity())?;
            bytes.reserve_exact(capacity - bytes.len());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok((bytes, lease))
}

pub fn is_multipart(headers: &HeaderMap) -> bool {
    let content_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    content_type.is_some_and(|value| value.to_ascii_lowercase().starts_with("multipart/form-data"))
}

/// The fields of a `multipart/form-data` body.
#[derive(Default)]
pub struct Fields {
    /// The field `file`, if a file was chosen.
    pub file: Option<UploadedFile>,
    texts: HashMap<String, Bytes>,
}

pub struct UploadedFile {
    pub name: String,
    pub bytes: Bytes,
}

impl Fields {
    pub fn text(&self, name: &str) -> String {
        self.texts
            .get(name)
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
            .unwrap_or_default()
    }
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self, Error> {
        let mut form = Multipart::from_request(request, state).await?;
        let mut fields = Self::default();
        for _ in 0..MOST_FORM_FIELDS {
            let Some(field) = form.next_field().await? else { return Ok(fields) };
            let (name, file_name) = (
                field.name().unwrap_or_default().to_owned(),
                field.file_name().unwrap_or_default().to_owned(),
            );
            let bytes = field.bytes().await?;
            if name != "file" {
                fields.texts.insert(name, bytes);
            } else if !(file_name.is_empty() && bytes.is_empty()) {
                fields.file = Some(UploadedFile { name: file_name, bytes });
            }
        }
        Err(Error::BadRequest("too many fields".to_owned()))
    }
}
