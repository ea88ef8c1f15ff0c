//! The digits of one cell, border or corner.

use super::geometry::{cell_box, middle, pad_position};
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::scene::{Figure, Rect, Scene};
use crate::sudoku::{Candidate, Color, Sign, Zone, ZoneKind};

/// A digit to draw: one that is there, or one that this step removed.
#[derive(Clone, Copy)]
pub struct Entry {
    pub candidate: Candidate,
    pub struck: bool,
}

fn draw_digit(
    scene: &mut Scene,
    Entry { candidate, struck }: Entry,
    font: Font,
    (x, y): (f32, f32),
) {
    let ink = match candidate.color {
        _ if struck => Ink::Muted,
        Color::Black => Ink::Black,
        Color::Red => Ink::Red,
        Color::Blue => Ink::Blue,
        Color::Green => Ink::Green,
    };
    let end =
        scene.centred_text(candidate.digit.as_char().encode_utf8(&mut [0; 4]), font, (x, y), ink);
    if let Some(sign) = candidate.sign {
        // A mark makes room for its sign. In a cell's pad, the sign must fit between two digits.
        let (size, rise) =
            if font.face == Face::Bold { (font.size - 2, 1) } else { ((font.size / 2).max(7), 3) };
        let small = Font::new(Face::Bold, size);
        scene.text(
            if sign == Sign::Minus { "−" } else { "+" },
            small,
            end - 0.75,
            small.baseline(y) - rise,
            ink,
        );
    }
    if struck {
        scene.figure(Figure::Slash(font.size), x, y.round() as i32, Ink::Red);
    }
}

pub fn draw_cell(scene: &mut Scene, cell: Zone, entries: &[Entry], is_given: bool) {
    if let [only] = entries {
        let font = Font::new(if is_given { Face::Bold } else { Face::Regular }, 32);
        return draw_digit(scene, *only, font, cell_box(cell).middle());
    }
    for &entry in entries {
        let position = pad_position(cell, entry.candidate.digit);
        draw_digit(scene, entry, Font::new(Face::Regular, 12), position);
    }
}

/// The digits of a border or a corner, on a label that hides the grid line under it.
pub fn draw_mark(scene: &mut Scene, zone: Zone, entries: &[Entry], is_highlighted: bool) {
    let count = entries.len().max(1) as i32;
    let has_sign = entries.iter().any(|entry| entry.candidate.sign.is_some());
    let (columns, size) = columns_and_font_size(zone.kind(), count, has_sign);
    let rows = (count + columns - 1) / columns;
    let sign_width = if has_sign { i32::from(size) / 2 } else { 0 };
    let (pitch_x, pitch_y) = ((i32::from(size) * 2 + 2) / 3 + sign_width, i32::from(size) - 1);
    // Odd sizes sit squarely on a line that is one or three pixels wide.
    let label = Rect::around(middle(zone), (columns * pitch_x + 5) | 1, (rows * pitch_y + 3) | 1);
    if is_highlighted {
        scene.framed_box(label.inset(-2), 7, 2, Ink::Amber, Ink::Highlight);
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
        draw_digit(scene, entry, Font::new(Face::Bold, size), at);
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
