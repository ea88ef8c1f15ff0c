//! The bundled fonts. Text is drawn as outlines, so no picture needs a font to be installed.

use std::fmt::Write;
use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use crate::limits::LONGEST_DRAWN_LINE;

const UNITS_PER_EM: f32 = 2048.0;
const CAP_HEIGHT: f32 = 0.729;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Narrow,
}

struct Tables {
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

static TABLES: LazyLock<[Tables; 3]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_condensed::regular()].map(
        |bytes| {
            let font = FontRef::new(bytes).expect("a bundled font");
            let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
            Tables { characters: font.charmap(), metrics, outlines: font.outline_glyphs() }
        },
    )
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub face: Face,
    /// In pixels.
    pub size: u8,
}

impl Font {
    pub const fn new(face: Face, size: u8) -> Self {
        Self { face, size }
    }

    fn tables(self) -> &'static Tables {
        &TABLES[self.face as usize]
    }

    /// A character's glyph, or U+FFFD if the font lacks it, and how far it moves the pen.
    pub fn glyph(self, character: char) -> (GlyphId, f32) {
        let Tables { characters, metrics, .. } = self.tables();
        let character = if character.is_whitespace() { ' ' } else { character };
        let glyph = characters
            .map(character)
            .or_else(|| characters.map(char::REPLACEMENT_CHARACTER))
            .unwrap_or_default();
        (glyph, metrics.advance_width(glyph).unwrap_or(0.0) * f32::from(self.size) / UNITS_PER_EM)
    }

    pub fn has(self, character: char) -> bool {
        character.is_whitespace() || self.tables().characters.map(character).is_some()
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.glyph(character).1).sum()
    }

    /// The baseline that centres digits and capitals on `middle`.
    pub fn baseline(self, middle: f32) -> i32 {
        (middle + f32::from(self.size) * CAP_HEIGHT / 2.0).round() as i32
    }

    /// SVG path data, from the pen's position on the baseline.
    pub fn outline(self, glyph: GlyphId) -> String {
        let mut pen = PathData(String::new());
        if let Some(outline) = self.tables().outlines.get(glyph) {
            outline.draw(Size::new(f32::from(self.size)), &mut pen).ok();
        }
        pen.0
    }

    /// Breaks `text` at spaces, or inside a word that is too long, and ends in an ellipsis if it is cut.
    pub fn wrap(self, text: &str, width: f32, most_lines: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (String::new(), 0.0);
        for character in text.chars().take(2 * LONGEST_DRAWN_LINE * (most_lines + 1)).nfc() {
            let advance = self.glyph(character).1;
            if (used + advance > width && character != ' ') || line.len() > LONGEST_DRAWN_LINE {
                if lines.len() + 1 == most_lines {
                    line = self.with_ellipsis(line, width);
                    break;
                }
                let carried = line.split_off(break_point(&line, character));
                lines.push(std::mem::replace(&mut line, carried));
                used = self.width(&line);
            }
            let is_needless_space = character == ' ' && (line.is_empty() || line.ends_with(' '));
            if !is_needless_space {
                line.push(character);
                used += advance;
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }

    fn with_ellipsis(self, mut line: String, width: f32) -> String {
        while !line.is_empty() && self.width(&line) + self.width("…") > width {
            line.pop();
        }
        format!("{}…", line.trim_end())
    }
}

/// After the last space, unless French typography ties the words on either side of it.
fn break_point(line: &str, next: char) -> usize {
    let is_free = |at: &usize| {
        !":;?!»".contains(line[*at..].chars().next().unwrap_or(next))
            && !line[..*at].ends_with("« ")
    };
    let after_spaces = line.rmatch_indices(' ').map(|(at, _)| at + 1);
    // Text copied from a web page may have no space but the no-break kind.
    let after_any_space =
        line.rmatch_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    after_spaces.filter(is_free).chain(after_any_space).next().unwrap_or(line.len())
}

struct PathData(String);

impl PathData {
    fn segment(&mut self, letter: char, points: &[(f32, f32)]) {
        // Adding zero turns -0 into 0, which is shorter to write.
        let hundredths = |value: f32| (value * 100.0).round() / 100.0 + 0.0;
        self.0.push(letter);
        for (index, &(x, y)) in points.iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            write!(self.0, "{gap}{} {}", hundredths(x), hundredths(-y)).ok();
        }
    }
}

impl OutlinePen for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segment('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segment('L', &[(x, y)]);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.segment('Q', &[(cx, cy), (x, y)]);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.segment('C', &[(ax, ay), (bx, by), (x, y)]);
    }

    fn close(&mut self) {
        self.segment('Z', &[]);
    }
}
