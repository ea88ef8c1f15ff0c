//! The box of one room.

use super::style::{ROOM_FONT, WIDEST_NAME};
use crate::render::palette::Ink;
use crate::render::scene::{Figure, Rect, Scene};
use crate::scenario::model::RoomId;
use crate::scenario::{Chart, Ending};

/// The room's name, between the symbols that say what is special about it.
pub fn caption(chart: &Chart, id: RoomId) -> String {
    let room = &chart.rooms[id];
    let loops = chart.links.iter().any(|link| link.from == id && link.to == id);
    let before = symbols_that_apply(&[
        (id == RoomId::FIRST, "▶ "),
        (room.ending == Some(Ending::Victory), "★ "),
        (room.ending == Some(Ending::Defeat), "✖ "),
    ]);
    let after = symbols_that_apply(&[
        (room.leads_back, " ↩"),
        (loops, " ↻"),
        (room.entered_from_anywhere, " ◎"),
        (room.has_computed_exit, " ⇝"),
    ]);
    let width_left = WIDEST_NAME - ROOM_FONT.width(&before) - ROOM_FONT.width(&after);
    let name = ROOM_FONT.wrap(&room.name, width_left, 1).concat();
    format!("{before}{name}{after}")
}

fn symbols_that_apply(symbols: &[(bool, &str)]) -> String {
    symbols.iter().filter(|(applies, _)| *applies).map(|(_, symbol)| *symbol).collect()
}

pub fn draw_room(scene: &mut Scene, chart: &Chart, room: RoomId, rect: Rect, reachable: bool) {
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
    scene.centred_text(&caption(chart, room), ROOM_FONT, rect.middle(), text);
    if !reachable {
        // Grey alone would not be enough to tell it apart.
        let badge = Rect::around((rect.x + rect.width - 2, rect.y + 2), 16, 16);
        scene.framed_box(badge, 8, 2, Ink::Red, Ink::Paper);
        scene.figure(Figure::Slash(10), badge.middle().0, rect.y + 2, Ink::Red);
    }
}
