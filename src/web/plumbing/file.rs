//! A file or an image, ready to send to anyone.

use axum::body::{Body, Bytes};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    IF_NONE_MATCH, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::Response;
use sha2::{Digest, Sha256};

/// How long what is at an address stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lifetime {
    /// Until it is deleted: its address names a revision.
    Pinned,
    /// Until the next upload.
    Latest,
}

pub struct File {
    bytes: Bytes,
    headers: HeaderMap,
}

impl File {
    /// The extension of `path` gives the media type.
    pub fn new(path: &str, bytes: Vec<u8>, lifetime: Lifetime) -> Self {
        let media_type = match path.rsplit('.').next().unwrap_or_default() {
            "png" => "image/png",
            "gif" => "image/gif",
            "svg" => "image/svg+xml",
            "zip" => "application/zip",
            "json" => "application/json",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            _ => "text/plain; charset=utf-8",
        };
        let cache_control = match lifetime {
            Lifetime::Pinned => "public, max-age=31536000, immutable",
            Lifetime::Latest => "no-cache",
        };
        let fixed = [
            (CONTENT_TYPE, media_type),
            (CACHE_CONTROL, cache_control),
            (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let mut headers: HeaderMap = fixed
            .into_iter()
            .map(|(name, value)| (name, HeaderValue::from_static(value)))
            .collect();
        let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&bytes)[..12]));
        headers.extend(HeaderValue::try_from(tag).ok().map(|tag| (ETAG, tag)));
        if media_type == "image/svg+xml" {
            headers.insert(
                CONTENT_SECURITY_POLICY,
                HeaderValue::from_static("default-src 'none'; sandbox"),
            );
        }
        // An encoder's buffer is larger than what it wrote, and the cache weighs only the latter.
        Self { bytes: bytes.into_boxed_slice().into(), headers }
    }

    pub fn weight(&self) -> usize {
        self.bytes.len()
    }

    pub fn respond(&self, request: &HeaderMap) -> Response {
        let tag = self.headers.get(ETAG).map(HeaderValue::as_bytes);
        let mut known = request
            .get_all(IF_NONE_MATCH)
            .iter()
            .flat_map(|value| value.as_bytes().split(|&byte| byte == b','));
        let is_known = known.any(|candidate| match candidate.trim_ascii() {
            b"*" => true,
            candidate => Some(candidate.strip_prefix(b"W/").unwrap_or(candidate)) == tag,
        });
        let mut response =
            Response::new(if is_known { Body::empty() } else { self.bytes.clone().into() });
        *response.status_mut() = if is_known { StatusCode::NOT_MODIFIED } else { StatusCode::OK };
        *response.headers_mut() = self.headers.clone();
        response
    }
}
