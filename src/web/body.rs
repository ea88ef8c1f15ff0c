//! Reads request bodies within limits of size, time and total memory.

use std::collections::HashMap;

use axum::body::{Body, BodyDataStream, Bytes, HttpBody};
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;

use super::{App, Error, Shared};
use crate::publish::LARGEST_FILE;

const FORM_OVERHEAD: usize = 64 << 10;

/// Reads the whole body before the handler runs.
pub async fn buffer(
    State(app): State<Shared>,
    request: Request,
    next: Next,
) -> Result<Response, Error> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let limit = match (request.uri().path().starts_with("/api/"), is_multipart(request.headers())) {
        (true, false) => LARGEST_FILE,
        (true, true) => LARGEST_FILE + FORM_OVERHEAD,
        // A form may hold a file, and also a text whose line ends the browser has doubled.
        (false, _) => 3 * LARGEST_FILE + FORM_OVERHEAD,
    };
    let (parts, body) = request.into_parts();
    let announced = body.size_hint().lower();
    let mut chunks = body.into_data_stream();
    let reading = async {
        if announced > limit as u64 {
            Err(Error::TooLarge)
        } else {
            read(&app, &mut chunks, limit).await
        }
    };
    match tokio::time::timeout(app.settings.body_timeout(), reading)
        .await
        .map_err(|_| Error::TooSlow)?
    {
        Ok((bytes, _memory)) => Ok(next.run(Request::from_parts(parts, Body::from(bytes))).await),
        Err(error) => {
            // A client whose upload is cut off shows a broken connection instead of our answer.
            let drain = async move { while let Some(Ok(_)) = chunks.next().await {} };
            tokio::spawn(tokio::time::timeout(app.settings.body_timeout(), drain));
            Err(error)
        }
    }
}

/// The bytes, and their share of the memory for bodies.
async fn read<'a>(
    app: &'a App,
    chunks: &mut BodyDataStream,
    limit: usize,
) -> Result<(Vec<u8>, tokio::sync::SemaphorePermit<'a>), Error> {
    let reserve = |bytes: usize| {
        app.limits.body_bytes.try_acquire_many(bytes as u32).map_err(|_| Error::Busy)
    };
    let (mut bytes, mut memory) = (Vec::new(), reserve(0)?);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|error| Error::BadRequest(error.to_string()))?;
        if bytes.len() + chunk.len() > limit {
            return Err(Error::TooLarge);
        }
        memory.merge(reserve(chunk.len())?);
        bytes.extend_from_slice(&chunk);
    }
    Ok((bytes, memory))
}

pub fn is_multipart(headers: &HeaderMap) -> bool {
    let content_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    content_type.is_some_and(|value| value.to_ascii_lowercase().starts_with("multipart/form-data"))
}

/// The fields of a `multipart/form-data` body.
#[derive(Default)]
pub struct Fields {
    /// The name and the bytes of the field `file`, if a file was chosen.
    pub file: Option<(String, Bytes)>,
    texts: HashMap<String, Bytes>,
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
        const MOST_FIELDS: usize = 32;
        let mut form = Multipart::from_request(request, state).await?;
        let mut fields = Self::default();
        for _ in 0..MOST_FIELDS {
            let Some(field) = form.next_field().await? else { return Ok(fields) };
            let (name, file_name) = (
                field.name().unwrap_or_default().to_owned(),
                field.file_name().unwrap_or_default().to_owned(),
            );
            let bytes = field.bytes().await?;
            if name != "file" {
                fields.texts.insert(name, bytes);
            } else if !(file_name.is_empty() && bytes.is_empty()) {
                fields.file = Some((file_name, bytes));
            }
        }
        Err(Error::BadRequest("too many fields".to_owned()))
    }
}
