//! The map of a scenario's rooms. It holds the author's words and symbols, and none of ours.

mod layout;

use std::fmt::Write;

use super::font::{Face, Font};
use super::palette::Ink;
use super::scene::{Figure, Rect, Scene};
use super::svg::Document;
use crate::limits::MOST_ROOMS_IN_A_TABLE;
use crate::scenario::model::{ByRoom, RoomId};
use crate::scenario::{Chart, Ending, LinkKind};
use layout::{Arrow, Point};

const ROOM_FONT: Font = Font::new(Face::Narrow, 14);
const LABEL_FONT: Font = Font::new(Face::Narrow, 11);
const ROOM_HEIGHT: i32 = 30;
const WIDEST_NAME: f32 = 170.0;
const LABEL_LINE_HEIGHT: i32 = 13;

pub fn map_svg(chart: &Chart) -> String {
    let reachable = chart.reachable();
    let Some(plan) = layout::lay_out(chart) else { return table(chart, &reachable) };
    let mut document = Document::blank(plan.width, plan.height);
    let mut scene = Scene::new(plan.width, plan.height);
    for arrow in &plan.arrows {
        draw_arrow(&mut document, &mut scene, arrow);
    }
    for (room, rect) in plan.rooms.into_iter_enumerated() {
        draw_room(&mut scene, chart, room, rect, reachable[room]);
    }
    document.paint(&scene);
    document.finish(1)
}

fn caption(chart: &Chart, room: RoomId) -> String {
    let place = &chart.rooms[room];
    let loops = chart.links.iter().any(|link| link.from == room && link.to == room);
    let symbols = |symbols: &[(bool, &str)]| {
        symbols.iter().filter(|(shown, _)| *shown).map(|(_, symbol)| *symbol).collect::<String>()
    };
    let before = symbols(&[
        (room == RoomId::FIRST, "▶ "),
        (place.ending == Some(Ending::Victory), "★ "),
        (place.ending == Some(Ending::Defeat), "✖ "),
    ]);
    let after = symbols(&[
        (place.leads_back, " ↩"),
        (loops, " ↻"),
        (place.entered_from_anywhere, " ◎"),
        (place.has_computed_exit, " ⇝"),
    ]);
    let name = ROOM_FONT
        .wrap(&place.name, WIDEST_NAME - ROOM_FONT.width(&before) - ROOM_FONT.width(&after), 1)
        .concat();
    format!("{before}{name}{after}")
}

fn draw_room(scene: &mut Scene, chart: &Chart, room: RoomId, rect: Rect, reachable: bool) {
    let place = &chart.rooms[room];
    let (outline, fill, text) = match place.ending {
        _ if !reachable => (Ink::Rule, Ink::Given, Ink::Muted),
        Some(Ending::Victory) => (Ink::Green, Ink::PaleGreen, Ink::Black),
        Some(Ending::Defeat) => (Ink::Red, Ink::PaleRed, Ink::Black),
        None if room == RoomId::FIRST => (Ink::Blue, Ink::Band, Ink::Black),
        None => (Ink::Muted, Ink::Paper, Ink::Black),
    };
    scene.framed_box(
        rect,
        8,
        if room == RoomId::FIRST || place.ending.is_some() { 2 } else { 1 },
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

fn draw_arrow(document: &mut Document, scene: &mut Scene, arrow: &Arrow) {
    let (ink, dashes) = match arrow.kind {
        LinkKind::Open => (Ink::Muted, "none"),
        LinkKind::Conditional => (Ink::Amber, "7 3"),
        LinkKind::Jump => (Ink::Blue, "2 3"),
    };
    let ([first, second, ..], [.., before_last, last]) = (&arrow.points[..], &arrow.points[..])
    else {
        return;
    };
    let mut line = format!("M{:.1} {:.1}", first.0, first.1);
    for [_, corner, next] in arrow.points.array_windows() {
        let end = (corner.0.midpoint(next.0), corner.1.midpoint(next.1));
        write!(line, "Q{:.1} {:.1} {:.1} {:.1}", corner.0, corner.1, end.0, end.1).ok();
    }
    write!(line, "L{:.1} {:.1}", last.0, last.1).ok();
    document.stroke(&line, ink, dashes);
    document.fill(&arrowhead(*before_last, *last), ink);
    if arrow.both_ways {
        document.fill(&arrowhead(*second, *first), ink);
    }

    if !arrow.label.is_empty() {
        scene.rounded_box(
            arrow.label_box,
            4,
            if arrow.kind == LinkKind::Jump { Ink::Band } else { Ink::Highlight },
        );
    }
    for (index, line) in (0..).zip(&arrow.label) {
        let y = arrow.label_box.y + 2 + index * LABEL_LINE_HEIGHT + LABEL_LINE_HEIGHT / 2;
        scene.centred_text(line, LABEL_FONT, (arrow.label_box.middle().0, y as f32), Ink::Black);
    }
}

fn arrowhead(from: Point, (x, y): Point) -> String {
    let angle = (y - from.1).atan2(x - from.0);
    let [(ax, ay), (bx, by)] =
        [angle - 0.42, angle + 0.42].map(|side| (x - 10.0 * side.cos(), y - 10.0 * side.sin()));
    format!("M{x:.1} {y:.1}L{ax:.1} {ay:.1}L{bx:.1} {by:.1}z")
}

/// For a scenario that is too large to lay out: each room in order, above the rooms that it leads to.
fn table(chart: &Chart, reachable: &ByRoom<bool>) -> String {
    const PITCH: (i32, i32) = (204, 74);
    let shown = chart.rooms.len().min(MOST_ROOMS_IN_A_TABLE);
    let columns = (shown as i32 / 2).isqrt().max(1);
    let place = |index: usize| {
        Rect::new(
            16 + index as i32 % columns * PITCH.0,
            16 + index as i32 / columns * PITCH.1,
            PITCH.0 - 16,
            ROOM_HEIGHT,
        )
    };
    let mut scene = Scene::new(16 + columns * PITCH.0, place(shown).y + PITCH.1);
    for (room, mut successors) in chart.successors().into_iter_enumerated().take(shown) {
        let rect = place(room.into());
        draw_room(&mut scene, chart, room, rect, reachable[room]);
        successors.sort_unstable();
        successors.dedup();
        let names: Vec<&str> = successors
            .iter()
            .take(30)
            .filter_map(|&to| chart.rooms[to].name.split(' ').next())
            .collect();
        let list =
            if names.is_empty() { String::new() } else { format!("→ {}", names.join(", ")) };
        for (index, line) in (0..).zip(LABEL_FONT.wrap(&list, rect.width as f32 - 8.0, 2)) {
            scene.text(
                &line,
                LABEL_FONT,
                rect.x as f32 + 4.0,
                rect.y + ROOM_HEIGHT + 14 + index * LABEL_LINE_HEIGHT,
                Ink::Black,
            );
        }
    }
    if chart.rooms.len() > shown {
        scene.centred_text(
            &format!("… + {}", chart.rooms.len() - shown),
            ROOM_FONT,
            place(shown).middle(),
            Ink::Black,
        );
    }
    Document::of(&scene).finish(1)
}
