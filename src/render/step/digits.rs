//! The digits of one cell, border or corner.

use super::annotations::{Annotations, Emphasis, Entry};
use super::geometry::{Pad, cell_box, middle};
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::scene::{Figure, Rect, Scene};
use crate::sudoku::{Color, Sign, Zone, ZoneKind};

pub fn draw_cell(scene: &mut Scene, cell: Zone, annotations: &Annotations, pad: Pad) {
    let entries = annotations.entries(cell);
    if annotations.is_large(cell, &entries) {
        let face = if annotations.board.is_given(cell) { Face::Bold } else { Face::Regular };
        let slot = cell_box(cell).inset(7);
        draw_badge(scene, entries[0], slot);
        return draw_digit(scene, entries[0], Font::new(face, 32), slot.middle());
    }
    for &entry in &entries {
        draw_badge(scene, entry, pad.slot(cell, entry.candidate.digit));
    }
    for &entry in &entries {
        let font = if has_badge(entry) && entry.emphasis != Emphasis::Struck {
            Font::new(Face::Bold, pad.font_size - 2)
        } else {
            Font::new(Face::Regular, pad.font_size)
        };
        draw_digit(scene, entry, font, pad.slot(cell, entry.candidate.digit).middle());
    }
}

fn has_badge(entry: Entry) -> bool {
    entry.emphasis != Emphasis::None || entry.candidate.color != Color::Black
}

/// What lies behind a digit that stands out. Each kind has its own shape or tone, so that none
/// relies on colour alone.
fn draw_badge(scene: &mut Scene, Entry { candidate, emphasis }: Entry, slot: Rect) {
    let round = slot.width / 2;
    match (emphasis, candidate.color) {
        (Emphasis::Ringed, _) => scene.framed_box(slot, round, 1, Ink::Black, Ink::Highlight),
        (Emphasis::Clue, _) => {
            scene.framed_box(slot, round, 1 + slot.width / 30, Ink::Red, Ink::PaleRed)
        }
        (Emphasis::Contrasted, _) => scene.rounded_box(slot, round, Ink::Blue),
        (Emphasis::Struck, _) => scene.rounded_box(slot, 3, Ink::PaleRed),
        (Emphasis::Chosen, _) => scene.rounded_box(slot, 3, Ink::Green),
        (Emphasis::None, Color::Black) => {}
        (Emphasis::None, Color::Red) => scene.rounded_box(slot, round, Ink::Red),
        (Emphasis::None, Color::Blue) => scene.rect(slot.inset(1), Ink::Blue),
        (Emphasis::None, Color::Green) => {
            scene.figure(Figure::Diamond(slot.width), slot.x as f32, slot.y, Ink::Green)
        }
    }
}

fn draw_digit(scene: &mut Scene, entry: Entry, font: Font, (x, y): (f32, f32)) {
    let Entry { candidate, emphasis } = entry;
    let ink = match emphasis {
        Emphasis::Struck | Emphasis::Ringed | Emphasis::Clue => Ink::Black,
        _ if has_badge(entry) => Ink::Paper,
        _ => Ink::Black,
    };
    let mut buffer = [0; 4];
    let end =
        scene.centred_text(candidate.digit.as_char().encode_utf8(&mut buffer), font, (x, y), ink);
    if let Some(sign) = candidate.sign {
        // A mark makes room for its sign. In a cell's pad, the sign must fit between two digits.
        let is_roomy = font.face == Face::Bold && !has_badge(entry);
        let (size, rise) = if is_roomy { (font.size - 2, 1) } else { ((font.size / 2).max(7), 3) };
        let small = Font::new(Face::Bold, size);
        // Beside a badge, it must clear the badge's edge.
        let start = if has_badge(entry) { x + f32::from(font.size) / 2.0 } else { end - 0.75 };
        let text = if sign == Sign::Minus { "−" } else { "+" };
        scene.text(text, small, start, small.baseline(y) - rise, Ink::Black);
    }
    if emphasis == Emphasis::Struck {
        scene.figure(Figure::Slash(font.size), x, y.round() as i32, Ink::Red);
    }
}

/// The digits of a border or a corner, on a label that hides the grid line under it.
pub fn draw_mark(scene: &mut Scene, zone: Zone, entries: &[Entry], is_highlighted: bool) {
    let count = entries.len().max(1) as i32;
    let has_sign = entries.iter().any(|entry| entry.candidate.sign.is_some());
    let (columns, size) = columns_and_font_size(zone.kind(), count, has_sign);
    let rows = (count + columns - 1) / columns;
    let sign_width = if has_sign { i32::from(size) / 2 } else { 0 };
    let badge_size = i32::from(size) | 1;
    let (width, pitch_y) = if entries.iter().any(|entry| entry.candidate.color != Color::Black) {
        (badge_size, badge_size + 1)
    } else {
        ((i32::from(size) * 2 + 2) / 3, i32::from(size) - 1)
    };
    let pitch_x = width + sign_width;
    // Odd sizes sit squarely on a line that is one or three pixels wide.
    let label = Rect::around(middle(zone), (columns * pitch_x + 5) | 1, (rows * pitch_y + 3) | 1);
    if is_highlighted {
        scene.framed_box(label.inset(-2), 7, 2, Ink::Amber, Ink::Highlight);
    } else if entries.iter().any(|entry| entry.emphasis == Emphasis::Clue) {
        scene.framed_box(label.inset(-2), 7, 2, Ink::Red, Ink::PaleRed);
    } else {
        scene.framed_box(label, 5, 1, Ink::Muted, Ink::Paper);
    }
    let (x, y) = label.middle();
    for (index, &entry) in (0..).zip(entries) {
        // Each row is centred, including a last one that is not full.
        let offset =
            |place: i32, places: i32, pitch: i32| ((2 * place + 1 - places) * pitch) as f32 / 2.0;
        let in_row = columns.min(count - index / columns * columns);
        let at = (
            x + offset(index % columns, in_row, pitch_x) - sign_width as f32 / 2.0,
            y + offset(index / columns, rows, pitch_y),
        );
        if entry.emphasis == Emphasis::None && has_badge(entry) {
            let slot = Rect::around((at.0 as i32, at.1 as i32), badge_size, badge_size);
            draw_badge(scene, entry, slot);
            draw_digit(scene, entry, Font::new(Face::Bold, size - 1), slot.middle());
        } else {
            draw_digit(scene, entry, Font::new(Face::Bold, size), at);
        }
    }
}

/// A mark grows along its line, and its digits shrink as they grow in number.
fn columns_and_font_size(kind: ZoneKind, count: i32, has_sign: bool) -> (i32, u8) {
    match (kind, count) {
        (_, 1) => (1, 12),
        (ZoneKind::LeftBorder, ..=3) => (1, 11),
        (ZoneKind::TopBorder, ..=3) | (ZoneKind::Corner, 2) => (count, 11),
        (ZoneKind::TopBorder, 4) if !has_sign => (4, 10),
        (ZoneKind::TopBorder, _) => ((count + 1) / 2, 8),
        (ZoneKind::LeftBorder, ..=8) | (ZoneKind::Corner, ..=4) => {
            (2, if count > 6 { 8 } else { 9 })
        }
        _ => (3, 8),
    }
}
