//! A map that can be searched and clicked, with the same rooms and ways as a list.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use indexmap::IndexSet;
use typed_index_collections::ti_vec;

use super::address::ScenarioAddress;
use super::files::chart;
use crate::limits::{LONGEST_LINK_LABEL, MOST_WAYS_LISTED};
use crate::render::{self, ImageFormat, Map};
use crate::scenario::model::{ByRoom, RoomId};
use crate::scenario::{Chart, Ending, Link, LinkKind};
use crate::source::clip;
use crate::store::{Action, DocumentRevision};
use crate::web::plumbing::{Error, Shared, Visitor, Worker, render};

/// Each symbol of the map, and the end of the key that words it.
const SYMBOLS: [(&str, &str); 10] = [
    ("▶", "start"),
    ("★", "victory"),
    ("✖", "defeat"),
    ("☆", "may-win"),
    ("⚠", "may-lose"),
    ("⊘", "unreachable"),
    ("↩", "back"),
    ("↻", "loop"),
    ("◎", "anywhere"),
    ("⇝", "leap"),
];

#[derive(Template)]
#[template(path = "scenario/map.html")]
pub struct MapView<'a> {
    visitor: &'a Visitor,
    chart: &'a Chart,
    map: Map,
    reachable: ByRoom<bool>,
    exits: ByRoom<Vec<&'a Link>>,
    /// The rooms that lead to each.
    entrances: ByRoom<IndexSet<RoomId>>,
    /// How many ways each of a room's lists shows, so that a page of thousands of rooms can still be sent.
    most_listed: usize,
    /// Where the text can be opened at a room, for those who may change it.
    workshop: Option<String>,
}

impl<'a> MapView<'a> {
    /// A layout can take a second, so this is called off the async threads.
    pub fn draw(visitor: &'a Visitor, chart: &'a Chart, workshop: Option<String>) -> Self {
        let mut exits: ByRoom<Vec<&Link>> = ti_vec![Vec::new(); chart.rooms.len()];
        let mut entrances: ByRoom<IndexSet<RoomId>> = ti_vec![IndexSet::new(); chart.rooms.len()];
        for link in &chart.links {
            exits[link.from].push(link);
            entrances[link.to].insert(link.from);
        }
        Self {
            visitor,
            chart,
            map: render::map(chart),
            reachable: chart.reachable(),
            exits,
            entrances,
            most_listed: if chart.links.len() <= MOST_WAYS_LISTED {
                MOST_WAYS_LISTED
            } else {
                MOST_WAYS_LISTED.div_ceil(chart.rooms.len())
            },
            workshop,
        }
    }

    fn more_exits(&self, room: &RoomId) -> Option<String> {
        self.and_more(self.exits[*room].len())
    }

    fn more_entrances(&self, room: &RoomId) -> Option<String> {
        self.and_more(self.entrances[*room].len())
    }

    /// The sentence that ends a list of so many ways, if it is cut short.
    fn and_more(&self, count: usize) -> Option<String> {
        (count > self.most_listed).then(|| self.visitor.count("and-more", count - self.most_listed))
    }

    fn name(&self, room: &RoomId) -> String {
        clip(&self.chart.rooms[*room].name, LONGEST_LINK_LABEL)
    }

    /// What the symbols on a room say, in words.
    fn traits(&self, id: &RoomId) -> Vec<String> {
        let room = &self.chart.rooms[*id];
        let traits = [
            (*id == RoomId::FIRST, "legend-start"),
            (room.ending == Some(Ending::Victory), "legend-victory"),
            (room.ending == Some(Ending::Defeat), "legend-defeat"),
            (room.possible_endings.victory, "legend-may-win"),
            (room.possible_endings.defeat, "legend-may-lose"),
            (!self.reachable[*id], "legend-unreachable"),
            (room.leads_back, "legend-back"),
            (room.entered_from_anywhere, "legend-anywhere"),
            (room.has_computed_exit, "legend-leap"),
        ];
        traits
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, key)| self.visitor.say(key))
            .collect()
    }

    fn how(&self, link: &Link) -> String {
        let mut words = Vec::new();
        if link.kind == LinkKind::Jump {
            words.push(self.visitor.say("legend-jump"));
        }
        if !link.alias.is_empty() {
            words.push(self.visitor.say_of("way-alias", &link.alias));
        }
        if !link.label.is_empty() {
            words.push(self.visitor.say_of("way-condition", &link.label));
        }
        words.join(", ")
    }
}

#[derive(Template)]
#[template(path = "scenario/map_page.html")]
struct MapPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    map: MapView<'a>,
}

pub async fn page(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    address: ScenarioAddress,
) -> Result<Response, Error> {
    let stored = address.find(&app).await?;
    let is_editable = app.rights(&visitor, &stored.document).await.role.may(Action::Revise)
        && stored.revision.number == stored.document.latest;
    let text = app.served(&worker, &stored).await?;
    let draw = move || {
        let chart = chart(&text, stored.revision.format);
        let workshop = is_editable.then(|| visitor.link(stored.document.edit_path()));
        render(&MapPage {
            visitor: &visitor,
            stored: &stored,
            map: MapView::draw(&visitor, &chart, workshop),
        })
    };
    worker.run(draw).await?
}
