//! The addresses under `/scenarios/` and `/shelves/{shelf}/`.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::header::LOCATION;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;

use super::file::Lifetime;
use super::limits::Cost;
use super::pages::{play, scenario, shelf};
use super::visitor::Visitor;
use super::{App, Error, Shared};
use crate::address::number;
use crate::format::{Format, Kind};
use crate::render;
use crate::scenario::{txt, yaml};
use crate::store::{DocumentRevision, Locator, Name, Shelf, WhichRevision};

pub fn routes() -> Router<Shared> {
    ["/scenarios", "/shelves/{shelf}"].into_iter().fold(Router::new(), |router, base| {
        router
            .route(base, get(add_slash))
            .route(&format!("{base}/"), get(listing))
            .route(&format!("{base}/{{name}}"), get(page_or_file))
            .route(&format!("{base}/{{name}}/play"), get(game).post(game))
            .route(&format!("{base}/{{name}}/{{revision}}"), get(pinned_file))
            .route(&format!("{base}/{{name}}/{{revision}}/play"), get(game).post(game))
            .route(&format!("{base}/{{name}}/{{revision}}/map.svg"), get(map))
            .route(&format!("{base}/{{name}}/{{revision}}/map.png"), get(map))
    })
}

/// The parts of an address. The last may have an extension.
struct Place {
    shelf: Shelf,
    name: Option<Name>,
    revision: Option<u32>,
    format: Option<Format>,
}

#[derive(Default, Deserialize)]
struct Segments {
    shelf: Option<String>,
    name: Option<String>,
    revision: Option<String>,
}

impl FromRequestParts<Shared> for Place {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Error> {
        fn read<T>(
            segment: Option<&str>,
            parse: fn(&str) -> Option<T>,
        ) -> Result<Option<T>, Error> {
            segment.map(|text| parse(text).ok_or(Error::NotFound)).transpose()
        }
        let Path(segments) = Path::<Segments>::from_request_parts(parts, app)
            .await
            .unwrap_or(Path(Segments::default()));
        let (mut name, mut revision, mut extension) =
            (segments.name.as_deref(), segments.revision.as_deref(), None);
        if let Some(last) =
            revision.as_mut().or(name.as_mut()).filter(|last| parts.uri.path().ends_with(**last))
            && let Some((stem, end)) = last.split_once('.')
        {
            (*last, extension) = (stem, Some(end));
        }
        Ok(Self {
            shelf: Shelf(read(segments.shelf.as_deref(), Name::parse)?),
            name: read(name, Name::parse)?,
            revision: read(revision, number)?,
            format: read(extension, |extension| Format::of(Kind::Scenario, extension))?,
        })
    }
}

impl Place {
    async fn get(&self, app: &App) -> Result<DocumentRevision, Error> {
        let wanted = self
            .revision
            .map(WhichRevision::Number)
            .or(self.format.map(WhichRevision::LatestIn))
            .unwrap_or(WhichRevision::Latest);
        let stored = app
            .store
            .get(Locator::Scenario(&self.shelf, self.name.as_ref().ok_or(Error::NotFound)?), wanted)
            .await?;
        if self.format.is_some_and(|format| format != stored.revision.format) {
            Err(Error::NotFound)
        } else {
            Ok(stored)
        }
    }

    async fn file(
        &self,
        app: &App,
        request: &Parts,
        lifetime: Lifetime,
    ) -> Result<Response, Error> {
        app.file(request, lifetime, async {
            Ok(app.served(&self.get(app).await?).await?.content.into_bytes())
        })
        .await
    }
}

/// A 301, because Python before 3.11 does not follow a 308.
async fn add_slash(visitor: Visitor, place: Place) -> impl IntoResponse {
    (StatusCode::MOVED_PERMANENTLY, [(LOCATION, visitor.link(place.shelf.path()))])
}

async fn listing(
    State(app): State<Shared>,
    visitor: Visitor,
    place: Place,
) -> Result<Response, Error> {
    shelf::page(&app, &visitor, &place.shelf).await
}

async fn page_or_file(
    State(app): State<Shared>,
    visitor: Visitor,
    place: Place,
    request: Parts,
) -> Result<Response, Error> {
    match place.format {
        Some(_) => place.file(&app, &request, Lifetime::Latest).await,
        None => scenario::page(&app, &visitor, place.get(&app).await?).await,
    }
}

async fn pinned_file(
    State(app): State<Shared>,
    place: Place,
    request: Parts,
) -> Result<Response, Error> {
    place.format.ok_or(Error::NotFound)?;
    place.file(&app, &request, Lifetime::Pinned).await
}

async fn game(
    State(app): State<Shared>,
    visitor: Visitor,
    place: Place,
    form: Bytes,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Interactive, visitor.client)?;
    let form =
        if form.is_empty() { visitor.uri.query().unwrap_or_default().as_bytes() } else { &form };
    play::page(&app, &visitor, place.get(&app).await?, serde_urlencoded::from_bytes(form)?).await
}

async fn map(
    State(app): State<Shared>,
    visitor: Visitor,
    place: Place,
    request: Parts,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Heavy, visitor.client)?;
    let as_png = request.uri.path().ends_with(".png");
    let make = async {
        let stored = place.get(&app).await?;
        let text = app.served(&stored).await?;
        let draw = move || {
            let is_yaml = stored.revision.format == Format::YamlScenario;
            let chart =
                text.consume(
                    |text| if is_yaml { yaml::chart(&text) } else { txt::load(&text).chart() },
                );
            let svg = render::map_svg(&chart);
            if as_png { render::svg_to_png(&svg) } else { Ok(svg.into_bytes()) }
        };
        Ok(app.limits.pools.heavy.run(draw).await??)
    };
    app.file(&request, Lifetime::Pinned, make).await
}
