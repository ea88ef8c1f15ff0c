//! Every public address, written and read in one place. Released addresses never change.

use std::fmt;

use crate::format::{Format, Kind};
use crate::render::{self, Layout, Speed};
use crate::store::{Document, Shelf};
use crate::sudoku::Frame;

impl Shelf {
    pub fn path(&self) -> String {
        self.0.as_ref().map_or_else(|| "/scenarios/".to_owned(), |name| format!("/shelves/{name}/"))
    }
}

impl Document {
    pub fn page_path(&self) -> String {
        match self.kind {
            Kind::Sudoku => format!("/sudoku/{}", self.id),
            Kind::Scenario => format!("{}{}", self.shelf.path(), self.name),
        }
    }

    /// The folder of a revision's steps, map and game, without its last slash.
    pub fn revision_path(&self, number: u32) -> String {
        format!("{}/{number}", self.page_path())
    }

    pub fn pinned_file_path(&self, number: u32, format: Format) -> String {
        format!("{}.{}", self.revision_path(number), format.extension())
    }

    /// The file of the latest revision. A scenario's address does not name the revision.
    pub fn file_path(&self, format: Format) -> String {
        match self.kind {
            Kind::Sudoku => self.pinned_file_path(self.latest, format),
            Kind::Scenario => format!("{}.{}", self.page_path(), format.extension()),
        }
    }
}

/// A number in its one spelling: `007` and `+7` are not addresses.
pub fn number<N: std::str::FromStr + ToString>(text: &str) -> Option<N> {
    text.parse().ok().filter(|number: &N| number.to_string() == text)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ImageFormat {
    Png,
    Svg,
}

/// How a step is drawn. It displays as the end of a file's name, such as `-bare-2x.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub layout: Layout,
    pub scale: u8,
    pub format: ImageFormat,
}

impl Picture {
    pub const PLAIN: Self = Self { layout: Layout::Captioned, scale: 1, format: ImageFormat::Png };

    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = [Layout::Captioned, Layout::Bare]
            .into_iter()
            .flat_map(|layout| [(layout, 1), (layout, 2)]);
        sizes.flat_map(|(layout, scale)| {
            [ImageFormat::Png, ImageFormat::Svg].map(|format| Self { layout, scale, format })
        })
    }

    pub fn draw(self, frame: &Frame) -> Result<Vec<u8>, render::Error> {
        match self.format {
            ImageFormat::Png => render::step_png(frame, self.layout, self.scale),
            ImageFormat::Svg => Ok(render::step_svg(frame, self.layout, self.scale).into_bytes()),
        }
    }

    /// The name of a step's file in a ZIP or a folder, padded so that files sort in order.
    pub fn sortable_name(self, frame: &Frame) -> String {
        format!("{:01$}{self}", frame.number, frame.last_number.to_string().len())
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bare = if self.layout == Layout::Bare { "-bare" } else { "" };
        write!(f, "{bare}{}.{}", if self.scale == 2 { "-2x" } else { "" }, self.format)
    }
}

/// The last part of an address under `/sudoku/{id}/{rev}/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepAddress {
    Page(usize),
    Json(usize),
    Picture(usize, Picture),
    Gif(usize, usize, Speed),
    Zip(usize, usize),
}

impl StepAddress {
    pub fn parse(text: &str) -> Option<Self> {
        let leading_number = |text: &'_ str| {
            let length = text.bytes().take_while(u8::is_ascii_digit).count();
            Some((number::<usize>(&text[..length])?, length))
        };
        let (step, length) = leading_number(text)?;
        let rest = &text[length..];
        if let Some(picture) = Picture::all().find(|picture| picture.to_string() == rest) {
            return Some(Self::Picture(step, picture));
        }
        let Some(rest) = rest.strip_prefix('-') else {
            return [("", Self::Page(step)), (".json", Self::Json(step))]
                .into_iter()
                .find(|(end, _)| *end == rest)
                .map(|(_, address)| address);
        };
        let (last, length) = leading_number(rest)?;
        match &rest[length..] {
            ".gif" => Some(Self::Gif(step, last, Speed::Normal)),
            "-slow.gif" => Some(Self::Gif(step, last, Speed::Slow)),
            "-fast.gif" => Some(Self::Gif(step, last, Speed::Fast)),
            ".zip" => Some(Self::Zip(step, last)),
            _ => None,
        }
    }
}

impl fmt::Display for StepAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Page(step) => write!(f, "{step}"),
            Self::Json(step) => write!(f, "{step}.json"),
            Self::Picture(step, picture) => write!(f, "{step}{picture}"),
            Self::Gif(first, last, Speed::Normal) => write!(f, "{first}-{last}.gif"),
            Self::Gif(first, last, Speed::Slow) => write!(f, "{first}-{last}-slow.gif"),
            Self::Gif(first, last, Speed::Fast) => write!(f, "{first}-{last}-fast.gif"),
            Self::Zip(first, last) => write!(f, "{first}-{last}.zip"),
        }
    }
}
