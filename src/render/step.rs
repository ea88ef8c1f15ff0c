//! The layout of one step: the board, and its caption on the right.

use super::font::{Face, Font};
use super::palette::Ink;
use super::scene::{Figure, Rect, Scene};
use crate::sudoku::{Candidate, Color, Frame, Sign, Verb, Zone, ZoneKind};

/// The largest picture that Discourse shows without shrinking it.
pub const WIDTH: i32 = 690;
pub const HEIGHT: i32 = 500;

const CELL: i32 = 52;
const GRID: i32 = 9 * CELL;
/// From the top and the left of the picture to the grid.
const MARGIN: i32 = 23;
const CAPTION: Rect = Rect::new(509, MARGIN, 171, GRID);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Captioned,
    /// The grid alone, in a square.
    Bare,
}

pub fn scene(frame: &Frame, layout: Layout) -> Scene {
    let mut scene = Scene::new(if layout == Layout::Bare { HEIGHT } else { WIDTH }, HEIGHT);
    let changed =
        frame.action.filter(|action| action.verb != Verb::SelectLine).map(|action| action.zone);
    backgrounds(&mut scene, frame, changed);
    grid(&mut scene);
    if let Some(cell) = changed.filter(|zone| zone.is_cell()) {
        outline(&mut scene, cell_box(cell), Ink::Amber);
    }
    // The changed mark comes last, so that no neighbour covers it.
    let changed_mark = changed.filter(|zone| !zone.is_cell());
    for zone in Zone::all().filter(|zone| Some(*zone) != changed_mark).chain(changed_mark) {
        let is_changed = Some(zone) == changed;
        let present =
            frame.board.candidates(zone).map(|candidate| Entry { candidate, struck: false });
        let removed = frame
            .removed
            .iter()
            .filter(|_| is_changed)
            .map(|&candidate| Entry { candidate, struck: true });
        let mut entries: Vec<Entry> = present.chain(removed).collect();
        entries.sort_by_key(|entry| entry.candidate.digit);
        if zone.is_cell() {
            cell(&mut scene, zone, &entries, frame.board.is_given(zone));
        } else if is_changed || !entries.is_empty() {
            mark(&mut scene, zone, &entries, is_changed);
        }
    }
    if layout == Layout::Captioned {
        caption(&mut scene, frame);
    }
    scene
}

/// The pixel at the middle of a zone.
fn middle(zone: Zone) -> (i32, i32) {
    let along = |index: u8, on_line: bool| {
        MARGIN + CELL * i32::from(index) + if on_line { 0 } else { CELL / 2 }
    };
    (
        along(zone.column(), zone.kind().touches_left()),
        along(zone.row(), zone.kind().touches_above()),
    )
}

/// A cell with the lines around it.
fn cell_box(cell: Zone) -> Rect {
    Rect::around(middle(cell), CELL + 1, CELL + 1)
}

/// The part of the picture that stands for a zone under a pointer: x, y, width and height.
pub fn hit_box(zone: Zone) -> [i32; 4] {
    let extent = |on_line: bool| if on_line { 16 } else { CELL - 16 };
    let (width, height) = match zone.kind() {
        ZoneKind::Cell => (CELL, CELL),
        kind => (extent(kind.touches_left()), extent(kind.touches_above())),
    };
    let rect = Rect::around(middle(zone), width, height);
    [rect.x, rect.y, rect.width, rect.height]
}

fn backgrounds(scene: &mut Scene, frame: &Frame, changed: Option<Zone>) {
    for cell in Zone::cells().filter(|cell| frame.board.is_given(*cell)) {
        scene.rect(cell_box(cell), Ink::Given);
    }
    let selected: Vec<Zone> = frame.selected().collect();
    match selected.first().map(|zone| (zone.kind(), middle(*zone).1)) {
        Some((ZoneKind::Cell, y)) => {
            scene.rect(Rect::new(MARGIN, y - CELL / 2, GRID, CELL), Ink::Band)
        }
        Some((kind, y)) => {
            // Beads on the band tell borders from corners.
            scene.rect(Rect::new(MARGIN, y - 6, GRID, 13), Ink::Band);
            let (width, height) = match kind {
                ZoneKind::LeftBorder => (21, 41),
                ZoneKind::TopBorder => (41, 23),
                _ => (25, 25),
            };
            for zone in selected {
                scene.rounded_box(Rect::around(middle(zone), width, height), 9, Ink::Band);
            }
        }
        None => {}
    }
    if let Some(cell) = changed.filter(|zone| zone.is_cell()) {
        scene.rect(cell_box(cell), Ink::Highlight);
    }
}

fn grid(scene: &mut Scene) {
    const LABEL: Font = Font::new(Face::Regular, 13);
    for line in (0..=9).filter(|line| line % 3 != 0) {
        let at = MARGIN + line * CELL;
        scene.rect(Rect::new(at, MARGIN, 1, GRID), Ink::Rule);
        scene.rect(Rect::new(MARGIN, at, GRID, 1), Ink::Rule);
    }
    for line in [0, 3, 6, 9] {
        let at = MARGIN + line * CELL - 1;
        scene.rect(Rect::new(at, MARGIN - 1, 3, GRID + 3), Ink::Black);
        scene.rect(Rect::new(MARGIN - 1, at, GRID + 3, 3), Ink::Black);
    }
    for (index, (letter, number)) in (0..).zip(('A'..='I').zip('1'..='9')) {
        let along = (MARGIN + index * CELL + CELL / 2) as f32 + 0.5;
        scene.centred_text(letter.encode_utf8(&mut [0; 4]), LABEL, (along, 12.0), Ink::Muted);
        scene.centred_text(number.encode_utf8(&mut [0; 4]), LABEL, (11.5, along), Ink::Muted);
    }
}

fn outline(scene: &mut Scene, Rect { x, y, width, height }: Rect, ink: Ink) {
    for (dx, dy) in [(0, 0), (width - 1, height - 1)] {
        scene.rect(Rect::new(x - 1, y + dy - 1, width + 2, 3), ink);
        scene.rect(Rect::new(x + dx - 1, y - 1, 3, height + 2), ink);
    }
}

/// A digit to draw: one that is there, or one that this step removed.
#[derive(Clone, Copy)]
struct Entry {
    candidate: Candidate,
    struck: bool,
}

fn digit(scene: &mut Scene, Entry { candidate, struck }: Entry, font: Font, (x, y): (f32, f32)) {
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

fn cell(scene: &mut Scene, cell: Zone, entries: &[Entry], is_given: bool) {
    let (x, y) = cell_box(cell).middle();
    if let [only] = entries {
        return digit(
            scene,
            *only,
            Font::new(if is_given { Face::Bold } else { Face::Regular }, 32),
            (x, y),
        );
    }
    for &entry in entries {
        let index = entry.candidate.digit.index() as i32;
        let (column, row) = ((index % 3 - 1) as f32, (index / 3 - 1) as f32);
        digit(scene, entry, Font::new(Face::Regular, 12), (x + 12.0 * column, y + 12.0 * row));
    }
}

/// The digits of a border or a corner, on a label that hides the grid line under it.
fn mark(scene: &mut Scene, zone: Zone, entries: &[Entry], is_changed: bool) {
    let count = entries.len().max(1) as i32;
    let has_sign = entries.iter().any(|entry| entry.candidate.sign.is_some());
    let (columns, size) = match (zone.kind(), count) {
        (_, 1) => (1, 12),
        (ZoneKind::LeftBorder, ..=3) => (1, 11),
        (ZoneKind::TopBorder, ..=3) | (ZoneKind::Corner, 2) => (count, 11),
        (ZoneKind::TopBorder, 4) if !has_sign => (4, 10),
        (ZoneKind::TopBorder, _) => ((count + 1) / 2, 8),
        (ZoneKind::LeftBorder, ..=8) | (ZoneKind::Corner, ..=4) => {
            (2, if count > 6 { 8 } else { 9 })
        }
        _ => (3, 8),
    };
    let rows = (count + columns - 1) / columns;
    let sign_width = if has_sign { i32::from(size) / 2 } else { 0 };
    let (pitch_x, pitch_y) = ((i32::from(size) * 2 + 2) / 3 + sign_width, i32::from(size) - 1);
    // Odd sizes sit squarely on a line that is one or three pixels wide.
    let label = Rect::around(middle(zone), (columns * pitch_x + 5) | 1, (rows * pitch_y + 3) | 1);
    if is_changed {
        scene.framed_box(label.inset(-2), 7, 2, Ink::Amber, Ink::Highlight);
    } else {
        scene.framed_box(label, 5, 1, Ink::Muted, Ink::Paper);
    }
    let (x, y) = label.middle();
    for (index, &entry) in (0..).zip(entries) {
        let offset =
            |place: i32, places: i32, pitch: i32| ((2 * place + 1 - places) * pitch) as f32 / 2.0;
        let in_row = columns.min(count - index / columns * columns);
        let at = (
            x + offset(index % columns, in_row, pitch_x) - sign_width as f32 / 2.0,
            y + offset(index / columns, rows, pitch_y),
        );
        digit(scene, entry, Font::new(Face::Bold, size), at);
    }
}

fn caption(scene: &mut Scene, frame: &Frame) {
    const COMMENT: Font = Font::new(Face::Narrow, 16);
    const LINE_HEIGHT: i32 = 21;
    let Rect { x, y, width, height } = CAPTION;
    let end = scene.text(
        &frame.number.to_string(),
        Font::new(Face::Bold, 26),
        x as f32,
        y + 19,
        Ink::Black,
    );
    scene.text(
        &format!(" / {}", frame.last_number),
        Font::new(Face::Regular, 14),
        end,
        y + 19,
        Ink::Muted,
    );
    scene.rect(Rect::new(x, y + 31, width, 2), Ink::Given);
    let done = width as usize * frame.number / frame.last_number.max(1);
    scene.rect(Rect::new(x, y + 31, done as i32, 2), Ink::Muted);

    let Some(action) = frame.action else { return };
    let (text, font) = (action.to_string(), Font::new(Face::Bold, 18));
    let label = Rect::new(x, y + 46, font.width(&text).ceil() as i32 + 18, 30);
    scene.rounded_box(
        label,
        6,
        if action.verb == Verb::SelectLine { Ink::Band } else { Ink::Highlight },
    );
    scene.centred_text(&text, font, label.middle(), Ink::Black);

    let first_baseline = 102;
    let most_lines = (height - first_baseline) / LINE_HEIGHT + 1;
    for (index, line) in (0..).zip(COMMENT.wrap(frame.comment, width as f32, most_lines as usize)) {
        scene.text(&line, COMMENT, x as f32, y + first_baseline + index * LINE_HEIGHT, Ink::Black);
    }
}
