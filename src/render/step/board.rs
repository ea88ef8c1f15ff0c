//! The board and its annotations, from the backgrounds up.

use super::annotations::{Annotations, ChainLink};
use super::digits::{Entry, draw_cell, draw_mark};
use super::geometry::{CELL, GRID, MARGIN, cell_box, middle, pad_position};
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::path::{LineStyle, Point};
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Board, Digit, Zone, ZoneKind};

pub fn draw(scene: &mut Scene, board: &Board, annotations: &Annotations) {
    for cell in Zone::cells().filter(|&cell| board.is_given(cell)) {
        scene.rect(cell_box(cell), Ink::Given);
    }
    draw_band(scene, &annotations.selected_line);
    for cell in annotations.highlighted_cells() {
        scene.rect(cell_box(cell), Ink::Highlight);
    }
    draw_grid(scene);
    for cell in annotations.highlighted_cells() {
        draw_outline(scene, cell_box(cell), Ink::Amber);
    }
    draw_digits(scene, board, annotations);
    for link in &annotations.links {
        draw_link(scene, link);
    }
}

fn draw_digits(scene: &mut Scene, board: &Board, annotations: &Annotations) {
    for zone in Zone::all() {
        let entries = entries(zone, board, annotations);
        if zone.is_cell() {
            draw_cell(scene, zone, &entries, board.is_given(zone));
        } else if !entries.is_empty() && !annotations.highlighted.contains(&zone) {
            draw_mark(scene, zone, &entries, false);
        }
    }
    // A highlighted mark comes last, so that no neighbour covers it.
    for &zone in annotations.highlighted.iter().filter(|zone| !zone.is_cell()) {
        draw_mark(scene, zone, &entries(zone, board, annotations), true);
    }
}

fn entries(zone: Zone, board: &Board, annotations: &Annotations) -> Vec<Entry> {
    let mut entries: Vec<Entry> =
        board.candidates(zone).map(|candidate| Entry { candidate, struck: false }).collect();
    for &(struck_in, candidate) in &annotations.struck {
        if struck_in == zone {
            entries.push(Entry { candidate, struck: true });
        }
    }
    entries.sort_by_key(|entry| entry.candidate.digit);
    entries
}

fn draw_band(scene: &mut Scene, line: &[Zone]) {
    let Some(&first) = line.first() else { return };
    let (_, y) = middle(first);
    // Beads on a thin band tell borders from corners.
    let (bead_width, bead_height) = match first.kind() {
        ZoneKind::Cell => {
            return scene.rect(Rect::new(MARGIN, y - CELL / 2, GRID, CELL), Ink::Band);
        }
        ZoneKind::LeftBorder => (21, 41),
        ZoneKind::TopBorder => (41, 23),
        ZoneKind::Corner => (25, 25),
    };
    scene.rect(Rect::new(MARGIN, y - 6, GRID, 13), Ink::Band);
    for &zone in line {
        scene.rounded_box(Rect::around(middle(zone), bead_width, bead_height), 9, Ink::Band);
    }
}

fn draw_grid(scene: &mut Scene) {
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

fn draw_outline(scene: &mut Scene, Rect { x, y, width, height }: Rect, ink: Ink) {
    for (dx, dy) in [(0, 0), (width - 1, height - 1)] {
        scene.rect(Rect::new(x - 1, y + dy - 1, width + 2, 3), ink);
        scene.rect(Rect::new(x + dx - 1, y - 1, 3, height + 2), ink);
    }
}

fn draw_link(scene: &mut Scene, link: &ChainLink) {
    /// The arrow stops this far from the middle of each digit, so that both can still be read.
    const CLEARANCE: f64 = 7.0;
    let point = |(cell, digit): (Zone, Digit)| -> Point {
        let (x, y) = pad_position(cell, digit);
        (x.into(), y.into())
    };
    let (from, to) = (point(link.from), point(link.to));
    let direction = (to.1 - from.1).atan2(to.0 - from.0);
    let (dx, dy) = (CLEARANCE * direction.cos(), CLEARANCE * direction.sin());
    let style = if link.is_strong { LineStyle::Solid } else { LineStyle::Dashed };
    scene.arrow(&[(from.0 + dx, from.1 + dy), (to.0 - dx, to.1 - dy)], style, Ink::Red);
}
