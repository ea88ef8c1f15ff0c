//! The sizes of a map's boxes and words, which its layout and its drawing must agree on.

use crate::render::font::{Face, Font};

pub const ROOM_FONT: Font = Font::new(Face::Narrow, 14);
pub const LABEL_FONT: Font = Font::new(Face::Narrow, 11);
pub const ROOM_HEIGHT: i32 = 30;
pub const WIDEST_NAME: f32 = 170.0;
pub const LABEL_LINE_HEIGHT: i32 = 13;
