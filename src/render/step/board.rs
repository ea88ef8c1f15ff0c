//! The board and its annotations, from the backgrounds up.

use super::annotations::Annotations;
use super::arrows::Arrows;
use super::digits::{draw_cell, draw_mark};
use super::geometry::{CELL, GRID, MARGIN, Pad, cell_box, middle};
use super::{groups, hatching};
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Coordinates, Digit, Zone, ZoneKind};

pub fn draw(
    scene: &mut Scene,
    annotations: &Annotations,
    arrows: &Arrows,
    coordinates: Coordinates,
    pad: Pad,
) {
    draw_backgrounds(scene, annotations);
    groups::draw(scene, annotations, pad);
    draw_grid(scene);
    draw_axes(scene, coordinates);
    for cell in annotations.highlighted_cells() {
        draw_outline(scene, cell_box(cell), Ink::Amber);
    }
    hatching::draw(scene, annotations, pad);
    // The digits come after the arrows, so that one which cannot be avoided can still be read.
    arrows.draw(scene);
    draw_digits(scene, annotations, pad);
    if let Some((cell, digit)) = annotations.supposed.iter().next() {
        draw_question_mark(scene, annotations, (cell, digit), pad);
    }
}

fn draw_backgrounds(scene: &mut Scene, annotations: &Annotations) {
    for cell in Zone::cells() {
        match annotations.background(cell) {
            Ink::Paper => {}
            ink => scene.rect(cell_box(cell), ink),
        }
    }
    draw_band(scene, &annotations.selected_line);
}

fn draw_digits(scene: &mut Scene, annotations: &Annotations, pad: Pad) {
    for cell in Zone::cells() {
        draw_cell(scene, cell, annotations, pad);
    }
    for mark in annotations.written_marks().filter(|mark| !annotations.highlighted.contains(mark)) {
        draw_mark(scene, mark, &annotations.entries(mark), false);
    }
    // A highlighted mark comes last, so that no neighbour covers it.
    for &mark in annotations.highlighted.iter().filter(|zone| !zone.is_cell()) {
        draw_mark(scene, mark, &annotations.entries(mark), true);
    }
}

/// Behind a line of borders or corners.
fn draw_band(scene: &mut Scene, line: &[Zone]) {
    let Some(&first) = line.first() else { return };
    let (_, y) = middle(first);
    // Beads on a thin band tell borders from corners.
    let (bead_width, bead_height) = match first.kind() {
        ZoneKind::Cell => return,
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
}

fn draw_axes(scene: &mut Scene, coordinates: Coordinates) {
    const LABEL: Font = Font::new(Face::Regular, 13);
    for index in 0..9 {
        let along = (MARGIN + i32::from(index) * CELL + CELL / 2) as f32 + 0.5;
        scene.centred_text(&coordinates.column_label(index), LABEL, (along, 12.0), Ink::Muted);
        scene.centred_text(&coordinates.row_label(index), LABEL, (11.5, along), Ink::Muted);
    }
}

/// At the corner of a supposed candidate that has the fewest others around it.
fn draw_question_mark(
    scene: &mut Scene,
    annotations: &Annotations,
    (cell, digit): (Zone, Digit),
    pad: Pad,
) {
    let ((x, y), reach) = (pad.place(cell, digit), pad.pitch / 2 + 2);
    let corners = [
        (x - reach, y - reach),
        (x + reach, y - reach),
        (x - reach, y + reach),
        (x + reach, y + reach),
    ];
    let crowd = |&(x, y): &(i32, i32)| {
        let places = annotations.board.digits(cell).iter().map(|other| pad.place(cell, other));
        places.filter(|place| (place.0 - x).abs() <= reach && (place.1 - y).abs() <= reach).count()
    };
    let badge = Rect::around(corners.into_iter().min_by_key(crowd).unwrap_or((x, y)), 13, 13);
    scene.rounded_box(badge, 6, Ink::Black);
    scene.centred_text("?", Font::new(Face::Bold, 11), badge.middle(), Ink::Paper);
}

fn draw_outline(scene: &mut Scene, Rect { x, y, width, height }: Rect, ink: Ink) {
    for (dx, dy) in [(0, 0), (width - 1, height - 1)] {
        scene.rect(Rect::new(x - 1, y + dy - 1, width + 2, 3), ink);
        scene.rect(Rect::new(x + dx - 1, y - 1, 3, height + 2), ink);
    }
}
