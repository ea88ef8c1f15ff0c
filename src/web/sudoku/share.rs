//! A whole post: the walkthrough, or a range of steps, with its GIF and its ZIP.

use std::ops::RangeInclusive;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use super::chains::ChainsAs;
use super::forum::{Forum, Post};
use super::snippets::PostPicture;
use crate::address::StepFile;
use crate::limits::{LONGEST_PLAIN_CHAIN, LONGEST_RANGE};
use crate::render::{Picture, Speed};
use crate::store::{DocumentRevision, Locator, WhichRevision};
use crate::sudoku::Log;
use crate::web::plumbing::{Cost, Error, Routes, Shared, Visitor, Worker, render};

pub fn routes() -> Routes {
    Routes::new().route("/app/share/{id}/{revision}", Cost::Page, get(page))
}

#[derive(Deserialize)]
struct Selection {
    from: Option<usize>,
    to: Option<usize>,
    /// Every step of the range, instead of those of a walkthrough.
    #[serde(default)]
    every: bool,
    #[serde(default)]
    forum: Forum,
    /// The grid alone, since the post has the comment as text.
    #[serde(default)]
    bare: bool,
    #[serde(default)]
    chains: ChainsAs,
}

#[derive(Template)]
#[template(path = "sudoku/share.html")]
struct SharePage<'a> {
    visitor: &'a Visitor,
    stored: DocumentRevision,
    from: usize,
    to: usize,
    last: usize,
    every: bool,
    forum: Forum,
    bare: bool,
    chains: ChainsAs,
    posts: Vec<Post>,
    is_cut: bool,
    /// Whether the range is one step that has links, which its GIF then goes through.
    is_one_chain: bool,
}

impl SharePage<'_> {
    fn post_label(&self, number: &usize, post: &Post) -> String {
        let pictures = self.visitor.count("picture-count", post.pictures);
        format!("{} · {pictures}", self.visitor.say_of("post-number", number))
    }

    /// Where the GIF and the ZIP stop.
    fn animation_end(&self) -> usize {
        self.to.min(self.from + LONGEST_RANGE - 1)
    }

    fn gif(&self, speed: &Speed) -> String {
        if self.is_one_chain {
            return self.stored.step_file_path(StepFile::LinksGif(self.from));
        }
        let (first, last) = (self.from, self.animation_end());
        self.stored.step_file_path(StepFile::Gif { first, last, speed: *speed })
    }

    /// What a download is saved as, without its extension.
    fn download_name(&self) -> String {
        let words = deunicode::deunicode(self.stored.heading());
        let words: Vec<&str> =
            words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty()).collect();
        format!("{}-{}-{}", words.join("-"), self.from, self.animation_end())
    }

    fn zip(&self) -> String {
        self.stored.step_file_path(StepFile::Zip { first: self.from, last: self.animation_end() })
    }
}

async fn page(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision)): Path<(String, u32)>,
    Query(selection): Query<Selection>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let log = app.log(&worker, &id, revision).await?;
    worker.run(move || show(&visitor, stored, &log, selection)).await?
}

fn show(
    visitor: &Visitor,
    stored: DocumentRevision,
    log: &Log,
    selection: Selection,
) -> Result<Response, Error> {
    let Selection { from, to, every, forum, bare, chains } = selection;
    let last = log.steps().len();
    let (from, to) = (from.unwrap_or(0).min(last), to.unwrap_or(last).min(last));
    // Someone may well give the two ends the other way round.
    let (from, to) = (from.min(to), from.max(to));

    let picture = if bare { Picture::BARE } else { Picture::PLAIN };
    let steps =
        if every { (from..=to).map(|n| n..=n).collect() } else { log.walkthrough(from..=to) };
    // Whoever asks for one step wants it in full, however short its chain.
    let longest_plain = if from == to { 0 } else { LONGEST_PLAIN_CHAIN };
    let pictures_of = |steps: RangeInclusive<usize>| {
        let chain = log.frame(*steps.end()).filter(|frame| frame.link_count() > longest_plain);
        let whole = PostPicture::of_steps(visitor, &stored, log, steps, picture);
        match chain {
            Some(frame) => chains.unroll(visitor, &stored, &frame, whole, picture),
            None => vec![whole],
        }
    };
    let mut pictures: Vec<PostPicture> =
        steps.into_iter().flat_map(pictures_of).take(LONGEST_RANGE + 1).collect();
    let is_cut = pictures.len() > LONGEST_RANGE;
    pictures.truncate(LONGEST_RANGE);
    render(&SharePage {
        visitor,
        stored,
        from,
        to,
        last,
        every,
        forum,
        bare,
        chains,
        posts: forum.posts(pictures),
        is_cut,
        is_one_chain: from == to && log.frame(from).is_some_and(|frame| frame.link_count() > 0),
    })
}
