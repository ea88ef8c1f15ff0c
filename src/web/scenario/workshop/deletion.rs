//! Says what would go with a room, before it is deleted.

use axum::Json;
use indexmap::IndexSet;
use serde::Serialize;

use super::question::WorkshopQuestion;
use crate::limits::LONGEST_POSTED_COMMENT;
use crate::publish::CheckedDraft;
use crate::scenario::Search;
use crate::scenario::model::RoomId;
use crate::source::{Language, clip};
use crate::web::plumbing::{Error, Visitor, Worker};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopDeletion {
    is_possible: bool,
    /// The question to put to the author, or why nothing can be deleted.
    message: String,
}

pub async fn ask(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<WorkshopDeletion>, Error> {
    let answer = move || {
        let (draft, language) = (question.check(Search::Skip), visitor.language);
        let message = match draft.room_holding(question.line) {
            None => Err(language.say("workshop-in-no-room")),
            Some(_) if draft.chart.rooms.len() == 1 => Err(language.say("workshop-no-such-room")),
            Some(room) => Ok(consequences(&draft, RoomId::from(room - 1), language)),
        };
        WorkshopDeletion {
            is_possible: message.is_ok(),
            message: message.unwrap_or_else(|why| why),
        }
    };
    Ok(Json(worker.run(answer).await?))
}

fn consequences(draft: &CheckedDraft, id: RoomId, language: Language) -> String {
    let chart = &draft.chart;
    let ways_in = chart.links.iter().filter(|link| link.to == id && link.from != id);
    let sources = ways_in.map(|link| chart.rooms[link.from].name.as_str()).collect();
    let mut items = IndexSet::new();
    if let Some(scenario) = &draft.scenario {
        let placed = scenario.rooms[id].placed_items();
        items.extend(placed.map(|placed| scenario.items[placed.item].as_str()));
    }
    let next = chart.rooms.raw.get(1).filter(|_| id == RoomId::FIRST);
    let lists: [(&str, IndexSet<&str>); 4] = [
        ("workshop-deletion", [chart.rooms[id].name.as_str()].into()),
        ("workshop-deletion.ways", sources),
        ("workshop-deletion.items", items),
        ("workshop-deletion.start", next.iter().map(|room| room.name.as_str()).collect()),
    ];
    let mut sentences = Vec::new();
    for (key, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
        let names = clip(&Vec::from_iter(names).join(", "), LONGEST_POSTED_COMMENT);
        sentences.push(language.say_with(key, [("names", names.as_str())]));
    }
    sentences.join("\n\n")
}
