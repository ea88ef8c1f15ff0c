//! The web service: a file for each group of routes, over one shared [`App`].

mod admission;
mod api;
mod archive;
mod assets;
mod body;
mod cache;
mod error;
mod file;
mod health;
mod json;
mod layers;
mod limits;
mod load;
mod pages;
mod scenarios;
mod server;
mod settings;
mod steps;
mod visitor;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

pub use json::CheckJson;
pub use limits::parallelism;
pub use server::serve;
pub use settings::{DataFolder, Settings};

use crate::publish::{self, Checks, Destination};
use crate::store::{self, Content, Key, Owner, Saved, Store};
use cache::Caches;
use error::Error;
use health::Health;
use limits::{Client, Limits};

type Shared = Arc<App>;

struct App {
    settings: Settings,
    store: Store,
    caches: Caches,
    limits: Limits,
    health: Health,
}

impl App {
    fn new(settings: Settings, store: Store) -> Shared {
        Arc::new(Self {
            caches: Caches::new(&settings, &store),
            limits: Limits::new(&settings),
            health: Health::new(),
            settings,
            store,
        })
    }

    fn check_password(&self, given: Option<&str>) -> Result<(), Error> {
        match &self.settings.upload_password {
            Some(wanted) if given.map(Key::new).as_ref() != Some(wanted) => {
                Err(Error::WrongPassword)
            }
            _ => Ok(()),
        }
    }

    fn is_admin(&self, key: &Key) -> bool {
        self.settings.admin_key.as_ref() == Some(key)
    }

    /// Whose key this is. A wrong one counts as a guess.
    async fn owner_of(&self, key: &Key, client: Client) -> Result<Owner, Error> {
        self.limits.guesses.admit(client)?;
        let owner = self.store.owner(key).await;
        if matches!(owner, Err(store::Error::UnknownKey)) {
            self.limits.guesses.record_failure(client, key);
        }
        Ok(owner?)
    }

    /// A wrong key counts as a guess.
    fn check_admin_key(&self, key: &Key, client: Client) -> Result<(), Error> {
        self.limits.guesses.admit(client)?;
        if self.is_admin(key) {
            return Ok(());
        }
        self.limits.guesses.record_failure(client, key);
        Err(store::Error::UnknownKey.into())
    }

    async fn check(&self, bytes: Vec<u8>, checks: Checks) -> Result<Content, Error> {
        Ok(self.limits.pools.heavy.run(move || publish::check(bytes, checks)).await??)
    }

    async fn publish(
        &self,
        owner: Option<Owner>,
        destination: &Destination,
        bytes: Vec<u8>,
        checks: Checks,
    ) -> Result<Saved, Error> {
        let content = self.check(bytes, checks).await?;
        Ok(publish::save(&self.store, owner, destination, &content, self.settings.quotas()).await?)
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
