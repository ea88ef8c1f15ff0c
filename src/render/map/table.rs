//! The map of a scenario that is too large to lay out: each room in order, above those that it leads to.

use super::room::{draw_room, name};
use super::style::{LABEL_FONT, LABEL_LINE_HEIGHT, ROOM_FONT, ROOM_HEIGHT};
use crate::limits::MOST_EXITS_IN_A_TABLE;
use crate::render::palette::Ink;
use crate::render::scene::{Rect, Scene};
use crate::scenario::Chart;
use crate::scenario::model::{ByRoom, RoomId};

const GAP: i32 = 16;
const COLUMN_WIDTH: i32 = 204;
const ROW_HEIGHT: i32 = 74;

/// The picture, and the box of each room in it.
pub fn scene(chart: &Chart, captions: &ByRoom<String>) -> (Scene, ByRoom<Rect>) {
    let reachable = chart.reachable();
    let shown = captions.len();
    let columns = (shown as i32 / 2).isqrt().max(1);
    let box_at = |position: usize| {
        let (row, column) = (position as i32 / columns, position as i32 % columns);
        Rect::new(
            GAP + column * COLUMN_WIDTH,
            GAP + row * ROW_HEIGHT,
            COLUMN_WIDTH - GAP,
            ROOM_HEIGHT,
        )
    };
    let mut scene = Scene::new(GAP + columns * COLUMN_WIDTH, box_at(shown).y + ROW_HEIGHT);
    for (room, successors) in chart.successors().into_iter_enumerated().take(shown) {
        let rect = box_at(room.into());
        draw_room(&mut scene, chart, room, &captions[room], rect, reachable[room]);
        let lines = LABEL_FONT.wrap(&list_of(successors, chart), rect.width as f32 - 8.0, 2);
        for (index, line) in (0..).zip(lines) {
            let baseline = rect.y + ROOM_HEIGHT + 14 + index * LABEL_LINE_HEIGHT;
            scene.text(&line, LABEL_FONT, rect.x as f32 + 4.0, baseline, Ink::Black);
        }
    }
    if chart.rooms.len() > shown {
        let left_out = format!("… + {}", chart.rooms.len() - shown);
        scene.centred_text(&left_out, ROOM_FONT, box_at(shown).middle(), Ink::Black);
    }
    (scene, (0..shown).map(box_at).collect())
}

/// Each room by its number if its name starts with that, as in a `.txt` scenario, or else by its name.
pub fn list_of(mut rooms: Vec<RoomId>, chart: &Chart) -> String {
    rooms.sort_unstable();
    rooms.dedup();
    let short_name = |room: &RoomId| {
        let (name, number) = (name(chart, *room), room.number().to_string());
        if name.split(' ').next() == Some(&number) { number } else { name }
    };
    let names: Vec<String> = rooms.iter().take(MOST_EXITS_IN_A_TABLE).map(short_name).collect();
    if names.is_empty() { String::new() } else { format!("→ {}", names.join(", ")) }
}
