//! The ways in which a step can be drawn.

use super::canvas::Canvas;
use super::step::{Layout, scene};
use super::{Error, svg};
use crate::sudoku::Frame;

/// It displays as its file extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ImageFormat {
    Png,
    Svg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub layout: Layout,
    /// 1, or 2 for twice the size.
    pub scale: u8,
    pub format: ImageFormat,
}

impl Picture {
    pub const PLAIN: Self = Self { layout: Layout::Captioned, scale: 1, format: ImageFormat::Png };
    pub const DOUBLE: Self = Self { scale: 2, ..Self::PLAIN };
    pub const BARE: Self = Self { layout: Layout::Bare, ..Self::PLAIN };
    pub const SVG: Self = Self { format: ImageFormat::Svg, ..Self::PLAIN };

    pub fn all() -> Vec<Self> {
        let mut pictures = Vec::new();
        for layout in [Layout::Captioned, Layout::Bare] {
            for scale in [1, 2] {
                for format in [ImageFormat::Png, ImageFormat::Svg] {
                    pictures.push(Self { layout, scale, format });
                }
            }
        }
        pictures
    }

    pub fn draw(self, frame: &Frame) -> Result<Vec<u8>, Error> {
        match self.format {
            ImageFormat::Png => step_png(frame, self.layout, self.scale),
            ImageFormat::Svg => Ok(step_svg(frame, self.layout, self.scale).into_bytes()),
        }
    }
}

pub fn step_svg(frame: &Frame, layout: Layout, scale: u8) -> String {
    svg::to_svg(&scene(frame, layout), scale)
}

pub fn step_png(frame: &Frame, layout: Layout, scale: u8) -> Result<Vec<u8>, Error> {
    Canvas::draw(&scene(frame, layout), scale)?.to_png()
}
