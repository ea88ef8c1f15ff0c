//! The step's number, what it does and its comment, beside the board.

use super::geometry::CAPTION;
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Deduction, Frame, Move, Verb};

pub fn draw(scene: &mut Scene, frame: &Frame) {
    draw_progress(scene, frame);
    let top = CAPTION.y + 46;
    let bottom = match frame.played {
        None => return,
        Some(Move::Action(action)) => {
            let ink = if action.verb == Verb::SelectLine { Ink::Band } else { Ink::Highlight };
            draw_label(scene, &action.to_string(), Font::new(Face::Bold, 18), top, ink)
        }
        Some(Move::Deduction(deduction)) => draw_deduction(scene, deduction, top),
    };
    draw_comment(scene, frame.comment, bottom);
}

fn draw_progress(scene: &mut Scene, frame: &Frame) {
    let Rect { x, y, width, .. } = CAPTION;
    let (number, size) = if frame.first_number == frame.number {
        (frame.number.to_string(), 26)
    } else {
        (
            format!("{}–{}", frame.first_number, frame.number),
            if frame.number < 100 { 26 } else { 15 },
        )
    };
    let end = scene.text(&number, Font::new(Face::Bold, size), x as f32, y + 19, Ink::Black);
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
}

/// Its name as a heading, then its conclusions. Returns where they end.
fn draw_deduction(scene: &mut Scene, deduction: &Deduction, top: i32) -> i32 {
    const HEADING: Font = Font::new(Face::Bold, 18);
    let mut bottom = top;
    if !deduction.name().is_empty() {
        let lines = HEADING.wrap(deduction.name(), CAPTION.width as f32, 3);
        bottom = draw_lines(scene, &lines, HEADING, CAPTION.x, bottom) + 8;
    }
    let conclusions = deduction.conclusions_text();
    if conclusions.is_empty() {
        return bottom - 12;
    }
    // Spaces after the commas let a long list wrap between its cells.
    let text = conclusions.replace("<>", "≠").replace("!=", "≠").replace(',', ", ");
    draw_label(scene, &text, Font::new(Face::Bold, 15), bottom, Ink::Highlight)
}

/// Text on a rounded box. Returns where the box ends.
fn draw_label(scene: &mut Scene, text: &str, font: Font, top: i32, ink: Ink) -> i32 {
    const PADDING: i32 = 8;
    let lines = font.wrap(text, (CAPTION.width - 2 * PADDING) as f32, 5);
    let widest = lines.iter().map(|line| font.width(line.trim_end()).ceil() as i32).max();
    let height = lines.len() as i32 * line_height(font) + PADDING;
    scene.rounded_box(Rect::new(CAPTION.x, top, widest.unwrap_or(0) + 2 * PADDING, height), 6, ink);
    draw_lines(scene, &lines, font, CAPTION.x + PADDING, top + PADDING / 2);
    top + height
}

/// A comment that would be cut is set smaller first.
fn draw_comment(scene: &mut Scene, comment: &str, above: i32) {
    let top = above + 10;
    for size in [16, 14] {
        let font = Font::new(Face::Narrow, size);
        let most_lines = (CAPTION.y + CAPTION.height - top) / line_height(font);
        let lines = font.wrap(comment, CAPTION.width as f32, most_lines as usize);
        if size == 14 || !lines.last().is_some_and(|line| line.ends_with('…')) {
            draw_lines(scene, &lines, font, CAPTION.x, top);
            return;
        }
    }
}

/// Returns where the last line ends.
fn draw_lines(scene: &mut Scene, lines: &[String], font: Font, x: i32, mut top: i32) -> i32 {
    for line in lines {
        let baseline = font.baseline(top as f32 + line_height(font) as f32 / 2.0);
        scene.text(line, font, x as f32, baseline, Ink::Black);
        top += line_height(font);
    }
    top
}

fn line_height(font: Font) -> i32 {
    i32::from(font.size) + 4
}
