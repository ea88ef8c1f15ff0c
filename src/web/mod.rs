//! The web service: a file for each group of routes, over one shared [`App`].

mod admission;
mod api;
mod archive;
mod assets;
mod auth;
mod body;
mod cache;
mod error;
mod file;
mod health;
mod layers;
mod limits;
mod load;
mod pages;
mod problem;
mod publishing;
mod scenarios;
mod server;
mod settings;
mod steps;
mod visitor;

use std::hash::RandomState;
use std::sync::Arc;

use axum::Router;
use axum::routing::get;

pub use limits::parallelism;
pub use server::serve;
pub use settings::{DataFolder, Settings};

use crate::store::Store;
use cache::Caches;
use error::Error;
use health::Health;
use limits::Limits;

type Shared = Arc<App>;

struct App {
    settings: Settings,
    store: Store,
    caches: Caches,
    limits: Limits,
    health: Health,
    /// Its random key is never stored, so what it makes of an address cannot be traced back.
    origin_hasher: RandomState,
}

impl App {
    fn new(settings: Settings, store: Store) -> Shared {
        Arc::new(Self {
            caches: Caches::new(&settings, &store),
            limits: Limits::new(&settings),
            health: Health::new(),
            origin_hasher: RandomState::new(),
            settings,
            store,
        })
    }
}

fn router(app: &Shared) -> Router {
    let pages = pages::routes().merge(scenarios::routes()).merge(steps::routes());
    let routes = Router::new()
        .route("/healthz", get(health::answer))
        .merge(assets::routes())
        .merge(layers::for_pages(pages, app))
        .merge(layers::for_api(api::routes()));
    layers::for_all(routes, app)
}
