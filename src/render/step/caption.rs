//! The step's number, what it does and its comment, beside the board.

use super::geometry::CAPTION;
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::scene::{Rect, Scene};
use crate::sudoku::explain::{Claim, Inference, Unrolled};
use crate::sudoku::{Coordinates, Deduction, Frame, Move, Verb};

pub fn draw(scene: &mut Scene, frame: &Frame) {
    draw_progress(scene, frame);
    let top = CAPTION.y + 46;
    let bottom = match frame.played {
        None => return,
        Some(Move::Action(action)) => {
            let ink = if action.verb == Verb::SelectLine { Ink::Band } else { Ink::Highlight };
            draw_label(scene, &action.to_string(), Font::new(Face::Bold, 18), top, ink)
        }
        Some(Move::Deduction(deduction)) => {
            let below_name = draw_name(scene, deduction, top);
            draw_conclusions(scene, deduction, below_name)
        }
    };
    draw_comment(scene, frame.comment, bottom);
}

/// In place of the comment, what each link has come to. It is all in signs, so that one picture serves
/// every language. The conclusions come with the last link.
pub fn draw_links(scene: &mut Scene, frame: &Frame, unrolled: &Unrolled, current: usize) {
    const ROW: Font = Font::new(Face::Regular, 14);
    draw_progress(scene, frame);
    let Some(deduction) = frame.deduction() else { return };
    let mut top = draw_name(scene, deduction, CAPTION.y + 46);
    let count = unrolled.inferences.len();
    let mut rows: Vec<(String, String)> = Vec::new();
    for (number, inference) in (1..=current).zip(&unrolled.inferences) {
        if inference.is_supposed {
            rows.push(("?".to_owned(), in_signs(inference.premise, frame.coordinates)));
        }
        rows.push((number.to_string(), outcome(inference, frame.coordinates)));
    }
    // Room is left for the conclusions. The first row is the supposition, which stays in view.
    let room = ((CAPTION.y + CAPTION.height - 112 - top) / line_height(ROW)) as usize;
    if rows.len() > room {
        rows.splice(1..=rows.len() - room + 1, [(String::new(), "…".to_owned())]);
    }
    for (index, (label, claim)) in rows.iter().enumerate() {
        if index + 1 == rows.len() {
            scene.rounded_box(
                Rect::new(CAPTION.x - 3, top, CAPTION.width + 3, line_height(ROW)),
                4,
                Ink::PaleRed,
            );
        }
        draw_lines(
            scene,
            std::slice::from_ref(label),
            Font::new(Face::Bold, 12),
            CAPTION.x,
            top + 1,
        );
        top = draw_lines(
            scene,
            &ROW.wrap(claim, (CAPTION.width - 28) as f32, 1),
            ROW,
            CAPTION.x + 28,
            top,
        );
    }
    if current == count {
        draw_conclusions(scene, deduction, top + 8);
    }
}

/// A link that waits for others has come to nothing yet.
fn outcome(inference: &Inference, coordinates: Coordinates) -> String {
    let claim = in_signs(inference.consequence, coordinates);
    if inference.waits { format!("({claim}…)") } else { claim }
}

fn in_signs(Claim { node, is_true }: Claim, coordinates: Coordinates) -> String {
    format!("{} {} {}", coordinates.cells(node.cells), if is_true { '=' } else { '≠' }, node.digit)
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

/// Returns where the next thing starts.
fn draw_name(scene: &mut Scene, deduction: &Deduction, top: i32) -> i32 {
    const HEADING: Font = Font::new(Face::Bold, 18);
    if deduction.name().is_empty() {
        return top;
    }
    let lines = HEADING.wrap(deduction.name(), CAPTION.width as f32, 3);
    draw_lines(scene, &lines, HEADING, CAPTION.x, top) + 8
}

/// Returns where they end.
fn draw_conclusions(scene: &mut Scene, deduction: &Deduction, top: i32) -> i32 {
    let conclusions = deduction.conclusions_text();
    if conclusions.is_empty() {
        return top - 12;
    }
    // Spaces after the commas let a long list wrap between its cells.
    let text = conclusions.replace("<>", "≠").replace("!=", "≠").replace(',', ", ");
    draw_label(scene, &text, Font::new(Face::Bold, 15), top, Ink::Highlight)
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
