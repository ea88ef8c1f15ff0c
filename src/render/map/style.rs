//! The sizes of a map's boxes and words, which its layout and its drawing must agree on.

use unicode_normalization::UnicodeNormalization;

use crate::render::font::{Face, Font};

pub const ROOM_FONT: Font = Font::new(Face::Narrow, 14);
pub const LABEL_FONT: Font = Font::new(Face::Narrow, 11);
pub const ROOM_HEIGHT: i32 = 30;
pub const WIDEST_NAME: f32 = 170.0;
pub const LABEL_LINE_HEIGHT: i32 = 13;
pub const WIDEST_LABEL: f32 = 150.0;

/// A text without the characters that the font lacks, such as most emoji.
pub fn drawable(text: &str) -> String {
    // The font has blank glyphs for what joins or styles an emoji.
    let is_emoji_glue = |c: char| matches!(c, '\u{200D}' | '\u{FE0E}' | '\u{FE0F}');
    let kept: String = text.nfc().filter(|&c| ROOM_FONT.has(c) && !is_emoji_glue(c)).collect();
    kept.trim().to_owned()
}
