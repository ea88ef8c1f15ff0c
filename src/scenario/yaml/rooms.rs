//! Charts the rooms of a YAML scenario, and reports the names that lead nowhere.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::expression::{Effect, effect_nodes, effects};
use super::tree::{Node, Value};
use crate::limits::{LONGEST_LINK_LABEL, MOST_ROOMS, MOST_WAYS_OUT_OF_A_MODEL, MOST_YAML_LINKS};
use crate::scenario::Ending;
use crate::scenario::chart::{Chart, ChartRoom, Link, LinkKind};
use crate::scenario::model::RoomId;
use crate::scenario::model::markup::marked_variable;
use crate::source::{Code, Report, clip};

pub fn chart(root: &Node, report: &mut Report) -> Chart {
    let rooms = root.list("rooms");
    if let Some(extra) = rooms.get(MOST_ROOMS) {
        report.add(Code::TooManyRooms.at(extra.span).with("limit", MOST_ROOMS));
        return Chart::default();
    }
    if let Some(empty) = root.get("rooms")
        && rooms.is_empty()
    {
        report.add(Code::KeyMissing.at(empty.span).with("name", "rooms"));
    }
    check_numbers(rooms, report);
    let mut reader = Reader {
        ids: ids(rooms, report),
        tags: IndexMap::new(),
        models: IndexMap::new(),
        exit_defaults: IndexMap::new(),
        jumps: HashMap::new(),
        copies_left: MOST_YAML_LINKS,
        report,
    };
    for tag in root.list("tags") {
        let ways = reader.ways_of_content(tag, &Scope::Tag);
        reader.tags.insert(tag.text_of("name").unwrap_or_default(), ways);
    }
    for model in root.list("models") {
        let ways = reader.ways_of_model(model);
        reader.models.insert(model.text_of("name").unwrap_or_default(), ways);
    }

    let mut chart = Chart::default();
    for room in rooms {
        let from = chart.rooms.push_and_get_key(ChartRoom {
            name: room.text_of("id").unwrap_or_default().to_owned(),
            span: room.get("id").unwrap_or(room).span,
            ..ChartRoom::default()
        });
        for way in reader.ways_of_room(room) {
            add_way(&mut chart, from, way);
        }
    }
    let globals = ["global_events", "global_actions", "global_timers"]
        .into_iter()
        .flat_map(|key| root.list(key));
    for way in globals.flat_map(|rule| reader.ways_of_rule(rule, LinkKind::Jump, &Scope::Root)) {
        match way.to {
            End::Room(to) => chart.rooms[to].entered_from_anywhere = true,
            End::Ending(ending) => chart.endings_anywhere.add(ending),
            _ => chart.has_global_computed_exit = true,
        }
    }
    // What `options` holds is not documented, so any room that it names may be opened from anywhere.
    // A global alias may do the same.
    let mut names = Vec::new();
    if let Some(options) = root.get("options") {
        collect_words(options, &mut names);
    }
    let aliases = root.get("global_aliases").map_or(&[][..], Node::entries);
    names.extend(aliases.iter().filter_map(|(alias, _)| alias.text()));
    for &room in names.into_iter().filter_map(|name| reader.ids.get(name)) {
        chart.rooms[room].entered_from_anywhere = true;
    }
    chart
}

/// Every key and every scalar under a node.
fn collect_words<'a>(node: &'a Node, words: &mut Vec<&'a str>) {
    match &node.value {
        Value::Null => {}
        Value::Scalar { text, .. } => words.push(text),
        Value::List(items) => {
            for item in items.iter() {
                collect_words(item, words);
            }
        }
        Value::Map(entries) => {
            for (key, value) in entries.iter() {
                collect_words(key, words);
                collect_words(value, words);
            }
        }
    }
}

fn add_way(chart: &mut Chart, from: RoomId, way: Way) {
    let Way { to, kind, label, alias, is_certain } = way;
    let room = &mut chart.rooms[from];
    match to {
        End::Room(to) => chart.links.push(Link { from, to, kind, label, alias }),
        End::Previous => room.leads_back = true,
        // An ending that comes after one that always happens never does.
        End::Ending(_) if room.ending.is_some() => {}
        End::Ending(ending) if is_certain => room.ending = Some(ending),
        End::Ending(ending) => room.possible_endings.add(ending),
        End::Unknown | End::Exit(_) => room.has_computed_exit = true,
    }
}

/// Each room by its id, and by its `num`.
fn ids<'a>(rooms: &'a [Node], report: &mut Report) -> IndexMap<&'a str, RoomId> {
    let mut ids = IndexMap::new();
    let by_position = || (0..).map(RoomId::from).zip(rooms);
    for (position, room) in by_position() {
        let Some(id) = room.get("id") else { continue };
        let name = id.text().unwrap_or_default();
        if *ids.entry(name).or_insert(position) != position {
            report.add(Code::DuplicateId.at(id.span).with("name", name));
        }
    }
    for (position, room) in by_position() {
        if let Some(number) = room.text_of("num") {
            ids.entry(number).or_insert(position);
        }
    }
    ids
}

fn check_numbers(rooms: &[Node], report: &mut Report) {
    let numbers: Vec<(i64, &Node)> = rooms
        .iter()
        .filter_map(|room| Some((room.text_of("num")?.parse().ok()?, room.get("num")?)))
        .collect();
    for ((before, _), (number, node)) in numbers.iter().zip(numbers.iter().skip(1)) {
        if number <= before {
            report.add(Code::NumberOrder.at(node.span).with("text", number).with("other", before));
        }
    }
}

/// A way out of a room, a tag or a model.
#[derive(Clone)]
struct Way<'a> {
    to: End<'a>,
    kind: LinkKind,
    label: String,
    alias: String,
    /// Whether it is taken without any condition, click or delay.
    is_certain: bool,
}

impl<'a> Way<'a> {
    /// A way whose conditions are not known.
    fn jump(to: End<'a>, label: &str) -> Self {
        let label = clip(label, LONGEST_LINK_LABEL);
        Self { to, kind: LinkKind::Jump, label, alias: String::new(), is_certain: false }
    }
}

#[derive(Clone, Copy)]
enum End<'a> {
    Room(RoomId),
    Previous,
    Ending(Ending),
    /// An exit of a model, which each call connects to a room.
    Exit(&'a str),
    Unknown,
}

/// Which names a `to` can mean.
enum Scope<'a> {
    Root,
    /// A tag may be used inside a model, whose rooms it then sees.
    Tag,
    Model {
        rooms: IndexMap<&'a str, RoomId>,
        exits: IndexSet<&'a str>,
    },
}

struct Reader<'a, 'r> {
    ids: IndexMap<&'a str, RoomId>,
    tags: IndexMap<&'a str, Vec<Way<'a>>>,
    models: IndexMap<&'a str, Vec<Way<'a>>>,
    /// The default room of each exit of each model.
    exit_defaults: IndexMap<(&'a str, &'a str), &'a str>,
    /// Where each text of effects jumps to, by the text's address, so that an alias is not read again.
    jumps: HashMap<*const u8, Vec<End<'a>>>,
    /// How many more ways may be copied from a tag, a model or a text of effects.
    copies_left: usize,
    report: &'r mut Report,
}

impl<'a> Reader<'a, '_> {
    /// `None` for a move inside a model, or to a room that does not exist.
    fn end(&mut self, node: &'a Node, scope: &Scope<'a>) -> Option<End<'a>> {
        let name = node.text()?;
        match (scope, self.ids.get(name)) {
            (Scope::Model { rooms, .. }, _)
                if rooms.contains_key(name) || matches!(name, "end_model" | "previous") =>
            {
                None
            }
            (Scope::Model { exits, .. }, _) if exits.contains(name) => Some(End::Exit(name)),
            (_, Some(&room)) => Some(End::Room(room)),
            _ if matches!(name, "previous" | "precedent") => Some(End::Previous),
            (Scope::Tag, _) if name == "end_model" => None,
            _ if marked_variable(name).is_some() => Some(End::Unknown),
            _ if name.parse().is_ok_and(|number: usize| number <= self.ids.len()) => {
                Some(End::Unknown)
            }
            _ => {
                self.report.add_unknown(
                    Code::UnknownRoom.at(node.span),
                    name,
                    self.ids.keys().copied(),
                );
                None
            }
        }
    }

    /// Where the effects of one node can send the player.
    fn jumps_of(&mut self, node: &'a Node) -> Vec<End<'a>> {
        let Some(text) = node.text() else { return Vec::new() };
        let jump = |effect: Effect| match effect {
            Effect::JumpByVariable(_) => Some(End::Unknown),
            Effect::Word(word) => self.ids.get(word).copied().map(End::Room),
            _ => None,
        };
        let read = || effects(node).filter_map(jump).take(MOST_YAML_LINKS + 1).collect();
        let jumps = self.jumps.entry(text.as_ptr()).or_insert_with(read);
        if jumps.len() > self.copies_left {
            return vec![End::Unknown];
        }
        self.copies_left -= jumps.len();
        jumps.clone()
    }

    fn ways_of_rule(&mut self, rule: &'a Node, kind: LinkKind, scope: &Scope<'a>) -> Vec<Way<'a>> {
        let label = clip(
            rule.text_of("if")
                .or(rule.text_of("timer"))
                .or(rule.text_of("verb"))
                .unwrap_or_default(),
            LONGEST_LINK_LABEL,
        );
        let kind =
            if kind == LinkKind::Open && !label.is_empty() { LinkKind::Conditional } else { kind };
        let ending = rule.text_of("end").map(|end| {
            End::Ending(if end == "victory" { Ending::Victory } else { Ending::Defeat })
        });
        let mut ends: Vec<End> =
            rule.get("to").and_then(|to| self.end(to, scope)).into_iter().chain(ending).collect();
        for node in effect_nodes(rule) {
            ends.extend(self.jumps_of(node));
        }
        let alias = clip(rule.text_of("command").unwrap_or_default(), LONGEST_LINK_LABEL);
        let is_certain = ["if", "button", "timer"].iter().all(|key| rule.get(key).is_none());
        let way = |to| Way { to, kind, label: label.clone(), alias: alias.clone(), is_certain };
        let mut ways: Vec<Way> = ends.into_iter().map(way).collect();
        for tick in rule.list("tick") {
            let later = self.ways_of_rule(tick, LinkKind::Jump, scope);
            ways.extend(later.into_iter().map(|way| Way { is_certain: false, ..way }));
        }
        ways
    }

    fn ways_of_content(&mut self, content: &'a Node, scope: &Scope<'a>) -> Vec<Way<'a>> {
        let lists =
            [("choices", LinkKind::Open), ("events", LinkKind::Jump), ("actions", LinkKind::Jump)];
        let rules = lists
            .into_iter()
            .flat_map(|(key, kind)| content.list(key).iter().map(move |rule| (rule, kind)));
        rules.flat_map(|(rule, kind)| self.ways_of_rule(rule, kind, scope)).collect()
    }

    /// Adds the ways of the room's tags, up to `most` in all.
    fn add_tags(&mut self, room: &'a Node, ways: &mut Vec<Way<'a>>, most: usize) {
        for tag in room.list("tag_before").iter().chain(room.list("tag_after")) {
            let name = tag.text().unwrap_or_default();
            match self.tags.get(name) {
                Some(more) if ways.len() + more.len() <= most && more.len() <= self.copies_left => {
                    self.copies_left -= more.len();
                    ways.extend(more.iter().cloned());
                }
                Some(_) => ways.push(Way::jump(End::Unknown, "")),
                None => self.report.add_unknown(
                    Code::UnknownTag.at(tag.span),
                    name,
                    self.tags.keys().copied(),
                ),
            }
        }
    }

    /// The ways out of a model.
    fn ways_of_model(&mut self, model: &'a Node) -> Vec<Way<'a>> {
        let exits = model.get("exits").map_or(&[][..], Node::entries);
        let scope = Scope::Model {
            rooms: ids(model.list("rooms"), self.report),
            exits: exits.iter().filter_map(|(name, _)| name.text()).collect(),
        };
        let mut ways = Vec::new();
        for room in model.list("rooms") {
            ways.extend(self.ways_of_content(room, &scope));
            // Where a model within a model leads is left to the game.
            ways.extend(room.get("models").map(|_| Way::jump(End::Unknown, "")));
            self.add_tags(room, &mut ways, MOST_WAYS_OUT_OF_A_MODEL);
        }
        let model_name = model.text_of("name");
        self.exit_defaults.extend(
            exits
                .iter()
                .filter_map(|(name, room)| Some(((model_name?, name.text()?), room.text()?))),
        );
        ways
    }

    fn ways_of_room(&mut self, room: &'a Node) -> Vec<Way<'a>> {
        let mut ways = self.ways_of_content(room, &Scope::Root);
        self.add_tags(room, &mut ways, MOST_YAML_LINKS);
        for call in room.list("models") {
            let name = call.text_of("name").unwrap_or_default();
            let exits = call.get("exits").map_or(&[][..], Node::entries);
            let connected: IndexMap<&str, Option<End>> = exits
                .iter()
                .filter_map(|(exit, room)| Some((exit.text()?, self.end(room, &Scope::Root))))
                .collect();
            let Some(model) = self.models.get(name) else {
                self.report.add_unknown(
                    Code::UnknownModel.at(call.get("name").unwrap_or(call).span),
                    name,
                    self.models.keys().copied(),
                );
                continue;
            };
            let default = |exit: &'a str| {
                self.ids.get(self.exit_defaults.get(&(name, exit))?).copied().map(End::Room)
            };
            let way = |to: End<'a>| Way::jump(to, name);
            if model.len() > self.copies_left {
                ways.push(way(End::Unknown));
                continue;
            }
            self.copies_left -= model.len();
            ways.extend(model.iter().filter_map(|inner| match inner.to {
                End::Exit(exit) => match connected.get(exit) {
                    Some(&end) => end.map(way),
                    None => default(exit).map(way),
                },
                to => Some(way(to)),
            }));
        }
        ways
    }
}
