//! The box of one room.

use std::collections::HashSet;

use super::style::{ROOM_FONT, WIDEST_NAME, drawable};
use crate::limits::{LONGEST_DRAWN_LINE, MOST_ROOMS_IN_A_TABLE};
use crate::render::palette::Ink;
use crate::render::scene::{Figure, Rect, Scene};
use crate::scenario::model::{ByRoom, RoomId};
use crate::scenario::{Chart, Ending};
use crate::source::clip;

/// Those of the rooms that any map has a box for.
pub fn captions(chart: &Chart) -> ByRoom<String> {
    let looping: HashSet<RoomId> =
        chart.links.iter().filter(|link| link.from == link.to).map(|link| link.from).collect();
    let shown = chart.rooms.keys().take(MOST_ROOMS_IN_A_TABLE);
    shown.map(|room| caption(chart, room, looping.contains(&room))).collect()
}

/// A room's name as it can be drawn. If nothing is left of it, its position stands in.
pub fn name(chart: &Chart, id: RoomId) -> String {
    let name = drawable(&clip(&chart.rooms[id].name, LONGEST_DRAWN_LINE));
    if name.is_empty() { format!("#{}", id.number()) } else { name }
}

/// The room's name, between the symbols that say what is special about it.
fn caption(chart: &Chart, id: RoomId, loops: bool) -> String {
    let room = &chart.rooms[id];
    let before = symbols_that_apply(&[
        (id == RoomId::FIRST, "▶ "),
        (room.ending == Some(Ending::Victory), "★ "),
        (room.ending == Some(Ending::Defeat), "✖ "),
    ]);
    let after = symbols_that_apply(&[
        (room.possible_endings.victory, " ☆"),
        (room.possible_endings.defeat, " ⚠"),
        (room.leads_back, " ↩"),
        (loops, " ↻"),
        (room.entered_from_anywhere, " ◎"),
        (room.has_computed_exit, " ⇝"),
    ]);
    let width_left = WIDEST_NAME - ROOM_FONT.width(&before) - ROOM_FONT.width(&after);
    let name = ROOM_FONT.wrap(&name(chart, id), width_left, 1).concat();
    format!("{before}{name}{after}")
}

fn symbols_that_apply(symbols: &[(bool, &str)]) -> String {
    symbols.iter().filter(|(applies, _)| *applies).map(|(_, symbol)| *symbol).collect()
}

pub fn draw_room(
    scene: &mut Scene,
    chart: &Chart,
    room: RoomId,
    caption: &str,
    rect: Rect,
    reachable: bool,
) {
    let ending = chart.rooms[room].ending;
    let (outline, fill, text) = match ending {
        _ if !reachable => (Ink::Rule, Ink::Given, Ink::Muted),
        Some(Ending::Victory) => (Ink::Green, Ink::PaleGreen, Ink::Black),
        Some(Ending::Defeat) => (Ink::Red, Ink::PaleRed, Ink::Black),
        None if room == RoomId::FIRST => (Ink::Blue, Ink::Band, Ink::Black),
        None => (Ink::Muted, Ink::Paper, Ink::Black),
    };
    scene.framed_box(
        rect,
        8,
        if room == RoomId::FIRST || ending.is_some() { 2 } else { 1 },
        outline,
        fill,
    );
    scene.centred_text(caption, ROOM_FONT, rect.middle(), text);
    if !reachable {
        // Grey alone would not be enough to tell it apart.
        let badge = Rect::around((rect.x + rect.width - 2, rect.y + 2), 16, 16);
        scene.framed_box(badge, 8, 2, Ink::Red, Ink::Paper);
        scene.figure(Figure::Slash(10), badge.middle().0, rect.y + 2, Ink::Red);
    }
}
