//! gzip, for the clients that ask for it.

use std::io::Write;

use axum::body::{Body, HttpBody};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, SET_COOKIE,
    VARY,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::limits::{LARGEST_COMPRESSED, SMALLEST_COMPRESSED};

pub fn accepts_gzip(request: &HeaderMap) -> bool {
    let header = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    header.unwrap_or_default().split(',').any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// `None` if it is not worth it.
pub fn gzip(bytes: &[u8]) -> Option<Vec<u8>> {
    if !is_worth_it(bytes.len()) {
        return None;
    }
    // Higher levels take twice the time for a twentieth of the size.
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok()
}

fn is_worth_it(length: usize) -> bool {
    (SMALLEST_COMPRESSED..=LARGEST_COMPRESSED).contains(&length)
}

/// The plain form needs no `Vary`, since it suits every client.
pub fn mark_as_gzip(headers: &mut HeaderMap) {
    headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    headers.append(VARY, HeaderValue::from_static("Accept-Encoding"));
}

/// Compresses a page or an answer of the API. A file has its own compressed copy, made once.
pub async fn compress(response: Response, is_cross_site: bool) -> Response {
    let headers = response.headers();
    let content_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_text =
        content_type.is_some_and(|text| text.starts_with("text/html") || text.ends_with("json"));
    let length =
        response.body().size_hint().exact().and_then(|length| usize::try_from(length).ok());
    // A compressed size can give a secret away to a site that makes the browser ask again and again.
    // A page that holds a key is never stored, and one that holds a ticket sets a cookie.
    let shows_a_key = headers.get(CACHE_CONTROL).is_some_and(|value| value == "no-store");
    let is_at_risk = shows_a_key || (is_cross_site && headers.contains_key(SET_COOKIE));
    if !is_text || is_at_risk || !length.is_some_and(is_worth_it) {
        return response;
    }

    let (mut parts, body) = response.into_parts();
    let bytes = axum::body::to_bytes(body, LARGEST_COMPRESSED).await.unwrap_or_default();
    let Some(compressed) = gzip(&bytes) else { return Response::from_parts(parts, bytes.into()) };
    mark_as_gzip(&mut parts.headers);
    parts.headers.remove(CONTENT_LENGTH);
    Response::from_parts(parts, Body::from(compressed))
}
