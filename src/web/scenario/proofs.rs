//! What a scenario's writers print: its prose to proofread, and its answer sheet.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use indexmap::IndexSet;
use typed_index_collections::ti_vec;

use super::chat::{StyledText, styled_parts};
use super::files::chart;
use super::verdict::VerdictView;
use crate::format::{Format, Kind};
use crate::render::ImageFormat;
use crate::scenario::model::{ByRoom, RoomId, Scenario};
use crate::scenario::prose::{Passage, passages};
use crate::scenario::secrets::{Secret, secrets};
use crate::scenario::{Chart, txt, yaml};
use crate::source::{Span, decode, lines, readable};
use crate::store::{Action, DocumentRevision};
use crate::web::plumbing::{Access, Error, MayRead, Shared, Visitor, Worker, render};

/// Past this, a map that is as wide as the paper may be too small to read.
const MOST_ROOMS_ON_A_PRINTED_MAP: usize = 25;

fn room_heading(scenario: &Scenario, room: RoomId) -> String {
    format!("{}. {}", room.number(), readable(&scenario.rooms[room].name))
}

#[derive(Template)]
#[template(path = "scenario/prose.html")]
struct ProsePage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    scenario: Scenario,
    passages: Vec<Passage>,
    /// The offset of each line of the text that the workshop opens.
    line_starts: Vec<usize>,
    may_revise: bool,
}

impl ProsePage<'_> {
    fn rooms(&self) -> impl Iterator<Item = &[Passage]> {
        self.passages.chunk_by(|one, next| one.room == next.room)
    }

    fn heading(&self, passages: &[Passage]) -> String {
        match passages[0].room {
            Some(room) => room_heading(&self.scenario, room),
            None => self.visitor.say("prose.everywhere"),
        }
    }

    fn word_count(&self, passages: &[Passage]) -> String {
        self.visitor.count("word-count", passages.iter().map(Passage::word_count).sum::<usize>())
    }

    fn line(&self, passage: &Passage) -> usize {
        self.line_starts.partition_point(|&start| start <= passage.span.start)
    }

    fn styled_parts<'t>(&self, words: &'t str) -> Vec<StyledText<'t>> {
        styled_parts(words)
    }
}

pub async fn prose(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    MayRead(Access { latest, role, .. }): MayRead,
) -> Result<Response, Error> {
    if latest.document.kind != Kind::Scenario {
        return Err(Error::NotFound);
    }
    let original = app.original(&worker, &latest).await?;
    let show = move || {
        let upload = decode(&original).map_err(|_| Error::NotFound)?;
        let (scenario, passages) = if latest.revision.format == Format::YamlScenario {
            let scenario = yaml::load(&upload.text);
            let passages = passages(&scenario);
            (scenario, passages)
        } else {
            txt::prose(&upload)
        };
        let text = &upload.text;
        render(&ProsePage {
            visitor: &visitor,
            stored: &latest,
            scenario,
            passages,
            line_starts: lines(text).map(|line| Span::of(line.text, text).start).collect(),
            may_revise: role.may(Action::Revise),
        })
    };
    worker.run(show).await?
}

#[derive(Template)]
#[template(path = "scenario/answer_sheet.html")]
struct AnswerSheet<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    scenario: &'a Scenario,
    chart: Chart,
    secrets: Vec<Secret>,
    verdict: VerdictView<'a>,
}

impl AnswerSheet<'_> {
    fn rooms(&self) -> impl Iterator<Item = &[Secret]> {
        self.secrets.chunk_by(|one, next| one.room == next.room)
    }

    fn heading(&self, secrets: &[Secret]) -> String {
        room_heading(self.scenario, secrets[0].room)
    }

    /// Each room's name, and the numbers of those that it leads to. There are none if the map can be read.
    fn ways_in_words(&self) -> Vec<(&str, String)> {
        if self.chart.rooms.len() <= MOST_ROOMS_ON_A_PRINTED_MAP {
            return Vec::new();
        }
        let mut exits: ByRoom<IndexSet<String>> = ti_vec![IndexSet::new(); self.chart.rooms.len()];
        for link in &self.chart.links {
            exits[link.from].insert(link.to.number().to_string());
        }
        let rooms = self.scenario.rooms.iter().zip(exits);
        rooms.map(|(room, exits)| (room.name.as_str(), Vec::from_iter(exits).join(", "))).collect()
    }
}

pub async fn answer_sheet(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    MayRead(Access { latest, .. }): MayRead,
) -> Result<Response, Error> {
    if latest.document.kind != Kind::Scenario {
        return Err(Error::NotFound);
    }
    let served = app.served(&worker, &latest).await?;
    let show = move || {
        let is_yaml = latest.revision.format == Format::YamlScenario;
        let scenario = if is_yaml { yaml::load(&served) } else { txt::load(&served) };
        let mut secrets = Vec::from_iter(secrets(&scenario));
        secrets.sort_by_key(|secret| secret.room);
        let verdict = VerdictView::of_revision(&visitor, &latest, true);
        render(&AnswerSheet {
            visitor: &visitor,
            stored: &latest,
            scenario: &scenario,
            chart: chart(&served, latest.revision.format),
            secrets,
            verdict,
        })
    };
    worker.run(show).await?
}
