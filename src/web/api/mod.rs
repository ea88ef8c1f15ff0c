//! The JSON API, and its OpenAPI description, which is generated from these routes.

mod convert;
mod documents;
mod exercise;
mod explain;
mod extract;
mod members;
mod owner;
mod play;
mod playtest;
mod rename;
mod renumber;
mod scan;

use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{Content, Ref, RefOr, Required, ResponseBuilder, Server};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use crate::source::Language;
use crate::web::plumbing::{Cost, Problem, Shared, Visitor};

#[derive(OpenApi)]
#[openapi(info(title = "Pasapas"), components(schemas(Problem, Language)))]
struct Description;

pub fn routes() -> Router<Shared> {
    let calls = [
        (Cost::Heavy, routes!(documents::check)),
        (Cost::Upload, routes!(documents::create)),
        (Cost::Page, routes!(documents::list)),
        (Cost::Page, routes!(documents::read, documents::delete)),
        (Cost::Upload, routes!(documents::update)),
        (Cost::Write, routes!(rename::rename)),
        (Cost::Page, routes!(owner::original)),
        (Cost::Heavy, routes!(owner::archive)),
        (Cost::Write, routes!(owner::replace_key)),
        (Cost::Write, routes!(members::invite)),
        (Cost::Write, routes!(members::join)),
        (Cost::Page, routes!(members::list)),
        (Cost::Page, routes!(members::remove)),
        (Cost::Interactive, routes!(play::play)),
        (Cost::Heavy, routes!(playtest::playtest)),
        (Cost::Heavy, routes!(explain::explain)),
        (Cost::Page, routes!(exercise::exercise)),
        (Cost::Scan, routes!(scan::scan)),
        (Cost::Heavy, routes!(renumber::renumber)),
        (Cost::Heavy, routes!(convert::convert)),
    ];
    let mut api = OpenApiRouter::with_openapi(Description::openapi());
    for (cost, call) in calls {
        api = api.routes(call.map(|handlers| cost.guard(handlers)));
    }
    let (router, mut description) = api.split_for_parts();
    add_what_all_routes_share(&mut description);
    let description = Arc::new(description);
    let describe = move |visitor: Visitor| {
        let mut description = utoipa::openapi::OpenApi::clone(&description);
        description.servers = Some(vec![Server::new(visitor.url(""))]);
        async { Json(description) }
    };
    router.route("/api/v1/openapi.json", Cost::Page.guard(get(describe)))
}

fn add_what_all_routes_share(description: &mut utoipa::openapi::OpenApi) {
    let bearer = SecurityScheme::Http(HttpBuilder::new().scheme(HttpAuthScheme::Bearer).build());
    description.components.get_or_insert_default().add_security_scheme("key", bearer);
    let failure = ResponseBuilder::new()
        .description("A failure. 429 and 503 carry Retry-After.")
        .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    // A check of nothing is an answer like any other: the file is empty.
    let check = description
        .paths
        .paths
        .get_mut("/api/v1/check")
        .and_then(|path| path.post.as_mut()?.request_body.as_mut());
    if let Some(RefOr::T(body)) = check {
        body.required = Some(Required::False);
    }
    let paths = description.paths.paths.values_mut();
    for operation in paths
        .flat_map(|path| {
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete]
        })
        .flatten()
    {
        operation
            .responses
            .responses
            .extend(["4XX", "5XX"].map(|status| (status.to_owned(), failure.clone().into())));
    }
}
