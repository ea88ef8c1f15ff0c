//! Takes every request through the limits: its body is read, it waits for its turn, it is
//! handled, and its answer is counted.

use axum::extract::Request;
use axum::http::Method;
use axum::response::Response;

use super::capacity::{Client, Lane, Lanes};
use super::{Error, Shared, body, upload};
use crate::limits::{LARGEST_FILE, SHORT_BODY};

/// The last segment of each address to which a file, or the whole text of one, is posted.
const TAKE_A_FILE: [&str; 11] = [
    "upload",
    "editor",
    "check",
    "explain",
    "renumber",
    "documents",
    "restore",
    "workshop",
    "verdict",
    "map",
    "start",
];

/// What a request is going to cost. It is told from the address, so that no handler can forget to queue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Page,
    Interactive,
    Upload,
    LongJob,
}

impl Class {
    fn of(request: &Request) -> Self {
        let path = request.uri().path();
        let last_segment = path.rsplit('/').next().unwrap_or_default();
        let sends_a_file = match *request.method() {
            Method::POST => TAKE_A_FILE.contains(&last_segment),
            Method::PUT => true,
            _ => false,
        };
        let is_range =
            path.starts_with("/sudoku/") && (path.ends_with(".gif") || path.ends_with(".zip"));
        let is_map = path.starts_with("/app/map/") || matches!(last_segment, "map.svg" | "map.png");
        let is_comparison = path.starts_with("/app/files/") && last_segment == "compare";
        if sends_a_file {
            Self::Upload
        } else if matches!(last_segment, "play" | "preview") {
            Self::Interactive
        } else if is_range || is_map || is_comparison {
            Self::LongJob
        } else {
            Self::Page
        }
    }

    fn lane(self, lanes: &Lanes) -> &Lane {
        match self {
            Self::Page => &lanes.pages,
            Self::Interactive => &lanes.interactive,
            Self::Upload => &lanes.uploads,
            Self::LongJob => &lanes.long_jobs,
        }
    }

    /// Without its media, which do not stay in memory.
    fn largest_body(self, request: &Request) -> usize {
        match self {
            Self::Page | Self::LongJob => SHORT_BODY,
            Self::Interactive => LARGEST_FILE,
            // A form may hold a file, and also a text whose line ends the browser has doubled.
            Self::Upload if !request.uri().path().starts_with("/api/") => {
                3 * LARGEST_FILE + SHORT_BODY
            }
            Self::Upload if body::is_multipart(request.headers()) => LARGEST_FILE + SHORT_BODY,
            Self::Upload => LARGEST_FILE,
        }
    }
}

/// A form may, and so may any file that the API is sent, since it can be a ZIP.
fn may_hold_media(request: &Request) -> bool {
    body::is_multipart(request.headers()) || request.uri().path().starts_with("/api/")
}

pub async fn admit<Handling>(
    app: Shared,
    client: Client,
    request: Request,
    handle: impl FnOnce(Request) -> Handling,
) -> Result<Response, Error>
where
    Handling: Future<Output = Response> + Send + 'static,
{
    let class = Class::of(&request);
    let is_read = request.method().is_safe();
    // The body comes first, so that one which stalls holds no turn.
    let largest_body = class.largest_body(&request);
    let (request, body_lease) = if class == Class::Upload && may_hold_media(&request) {
        // It is boxed so that the future of every other request stays small.
        Box::pin(upload::receive(&app, client, request, largest_body)).await?
    } else {
        body::buffer(&app, client, request, largest_body).await?
    };
    let turn = class.lane(&app.capacity.lanes).wait_for_turn(client).await?;
    if class == Class::Upload {
        // Its answer is sent whatever its size, so a client that reads none is refused beforehand.
        app.capacity.answers.budget.take(client, 0)?;
    }
    let handling = handle(request);
    let answer = async move {
        let response = handling.await;
        let answers = &app.capacity.answers;
        let response = match class {
            Class::Upload => answers.charge_even_if_full(client, response).await,
            _ => answers.charge(client, response).await,
        };
        drop((turn, body_lease));
        response
    };
    if is_read {
        return answer.await;
    }
    // A second tap makes the browser hang up on the first. A change must not stop half way for that.
    tokio::spawn(answer).await.map_err(|error| Error::Internal(error.to_string()))?
}
