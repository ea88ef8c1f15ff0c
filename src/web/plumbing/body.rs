//! Reads request bodies within limits of size, time and total memory.

use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use futures_util::StreamExt;

use super::capacity::{Client, Lease};
use super::{App, Error};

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
            drain(chunks, timeout);
            Err(error)
        }
        Err(_) => Err(Error::TooSlow),
    }
}

/// Reads and drops the rest of a body. A client whose upload is cut off shows a broken connection
/// instead of our answer.
pub(super) fn drain(mut chunks: BodyDataStream, timeout: Duration) {
    let drain = async move { while let Some(Ok(_)) = chunks.next().await {} };
    tokio::spawn(tokio::time::timeout(timeout, drain));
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
