//! The step's number, its action and its comment, beside the board.

use super::geometry::CAPTION;
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Frame, Verb};

pub fn draw(scene: &mut Scene, frame: &Frame) {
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
