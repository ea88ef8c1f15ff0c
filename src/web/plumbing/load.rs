//! How a handler gets a revision: its text, or what is cached of it.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::response::Response;

use super::cache::{Cached, Source};
use super::file::File;
use super::{App, Error, Worker};
use crate::format::Format;
use crate::scenario::model::Scenario;
use crate::scenario::{txt, yaml};
use crate::store::{DocumentRevision, Locator, Shelf, ShelfEntry, WhichRevision};
use crate::sudoku::{self, Log};

impl App {
    pub async fn served(
        &self,
        worker: &Worker,
        stored: &DocumentRevision,
    ) -> Result<String, Error> {
        worker.check_room_for(stored.revision.text_bytes)?;
        Ok(self.store.served(stored).await?)
    }

    pub async fn original(
        &self,
        worker: &Worker,
        stored: &DocumentRevision,
    ) -> Result<Vec<u8>, Error> {
        worker.check_room_for(stored.revision.text_bytes)?;
        Ok(self.store.original(stored).await?)
    }

    pub async fn cached_file(&self, path: &str) -> Option<Arc<Cached<File>>> {
        self.caches.files.get(&one_spelling(path)).await
    }

    /// Answers with the file at the request's address, which `make` is awaited for only if it is not cached.
    pub async fn file(
        &self,
        request: &Parts,
        make: impl Future<Output = Result<(Vec<u8>, Source), Error>>,
    ) -> Result<Response, Error> {
        let path = one_spelling(request.uri.path());
        let load = async {
            let (bytes, source) = make.await?;
            let file = File::new(&path, bytes, source.is_immutable());
            let weight = file.weight();
            Ok(Cached::new(file, source, weight))
        };
        Ok(self.caches.files.get_or_load(path.clone(), load).await?.respond(&request.headers))
    }

    pub async fn log(
        &self,
        worker: &Worker,
        id: &str,
        number: u32,
    ) -> Result<Arc<Cached<Log>>, Error> {
        let load = async {
            let stored = self.store.get(Locator::Log(id), WhichRevision::Number(number)).await?;
            let text = self.served(worker, &stored).await?;
            let log = worker.run(move || sudoku::load(&text)).await?;
            let weight = log.weight();
            Ok(Cached::new(log, Source::Revision(stored.id()), weight))
        };
        self.caches.logs.get_or_load(format!("{id}/{number}"), load).await
    }

    /// A revision that can be played, as the bot would get it from `site`.
    pub async fn scenario(
        &self,
        worker: &Worker,
        site: String,
        stored: &DocumentRevision,
    ) -> Result<Arc<Cached<Scenario>>, Error> {
        let read: fn(&str) -> Scenario = match stored.revision.format {
            Format::TxtScenario => txt::load,
            Format::YamlScenario => yaml::load,
            Format::SudokuLog => return Err(Error::NotPlayable),
        };
        // A scenario without media is the same at any address of the service.
        let site = if stored.revision.media.is_empty() { String::new() } else { site };
        let load = async {
            let text = stored.revision.link_media(self.served(worker, stored).await?, &site);
            let text_bytes = text.len();
            let scenario = worker.run(move || read(&text)).await?;
            // A list may have grown to twice the room that its parts need.
            let weight = 2 * scenario.weight + text_bytes;
            Ok(Cached::new(scenario, Source::Revision(stored.id()), weight))
        };
        let key = format!("{site}/{}/{}", stored.document.id, stored.revision.number);
        self.caches.scenarios.get_or_load(key, load).await
    }

    pub async fn shelf_entries(
        &self,
        shelf: &Shelf,
    ) -> Result<Arc<Cached<Vec<ShelfEntry>>>, Error> {
        let load = async {
            let entries = self.store.shelf_entries(shelf).await?;
            let words: usize =
                entries.iter().map(|entry| entry.name.len() + entry.title.len()).sum();
            let weight = words + entries.len() * size_of::<ShelfEntry>();
            Ok(Cached::new(entries, Source::Shelf, weight))
        };
        self.caches.shelves.get_or_load(shelf.path(), load).await
    }
}

/// The names and the extension in a scenario's address can be in any letter case. All their
/// spellings share one entry, so that asking for each does not fill the memory with copies.
fn one_spelling(path: &str) -> String {
    let is_on_a_shelf = path.starts_with("/scenarios/") || path.starts_with("/shelves/");
    if !is_on_a_shelf {
        return path.to_owned();
    }
    match path.rsplit_once('/') {
        // Only the map's own file name has one spelling, as every image's has.
        Some((folder, file)) if is_a_map(file) => format!("{}/{file}", folder.to_ascii_lowercase()),
        _ => path.to_ascii_lowercase(),
    }
}

fn is_a_map(file: &str) -> bool {
    file.eq_ignore_ascii_case("map.svg") || file.eq_ignore_ascii_case("map.png")
}
