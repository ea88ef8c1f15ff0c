//! The inks, and a fixed palette that holds their blends.

use std::sync::{LazyLock, OnceLock};

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, VariantArray)]
pub enum Ink {
    Paper,
    Given,
    Highlight,
    Band,
    Amber,
    Rule,
    Muted,
    Black,
    Red,
    Blue,
    Green,
    PaleRed,
    PaleGreen,
    DeepBand,
}

type Rgb = [u8; 3];

impl Ink {
    fn rgb(self) -> Rgb {
        match self {
            Self::Paper => [255, 255, 255],
            Self::Given => [238, 238, 238],
            Self::Highlight => [255, 238, 160],
            Self::Band => [214, 232, 252],
            Self::Amber => [214, 132, 0],
            Self::Rule => [170, 170, 170],
            Self::Muted => [102, 102, 102],
            Self::Black => [24, 24, 24],
            // Much lighter than the green, for readers who cannot tell the two hues apart.
            Self::Red => [232, 48, 32],
            Self::Blue => [20, 84, 220],
            Self::Green => [0, 98, 44],
            Self::PaleRed => [253, 214, 208],
            Self::PaleGreen => [216, 242, 222],
            Self::DeepBand => [176, 206, 246],
        }
    }

    pub fn hex(self) -> String {
        format!("#{}", hex::encode(self.rgb()))
    }

    /// Its place in the palette.
    pub fn index(self) -> u8 {
        static INDICES: LazyLock<Vec<u8>> =
            LazyLock::new(|| Ink::VARIANTS.iter().map(|ink| nearest(ink.rgb())).collect());
        INDICES[self as usize]
    }
}

/// Coverage by a sprite runs from 0 to this.
pub const FULL_COVERAGE: u8 = 63;
/// No colour has this index, so that a GIF can use it for "unchanged".
pub const TRANSPARENT: u8 = 255;

/// From paper to black ink. Nearly every pixel is one of these, and with few of them, in order, a PNG's
/// rows differ by small numbers that compress well.
const GREYS: [u8; 15] = [255, 238, 221, 204, 187, 170, 153, 136, 119, 102, 85, 68, 53, 38, 24];

/// The greys, the other inks, then the blends that the edges of digits take on each background.
pub static COLORS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    use Ink::{Amber, Band, Black, Blue, DeepBand, Given, Green, Highlight, PaleRed, Paper, Red};
    let mut ramps = vec![(Paper, Amber, 6), (Highlight, Amber, 4)];
    ramps
        .extend([Red, Blue, Green].into_iter().flat_map(|ink| [(Paper, ink, 14), (Given, ink, 6)]));
    ramps.extend(
        [Black, Red, Blue, Green]
            .into_iter()
            .flat_map(|ink| [(Highlight, ink, 10), (Band, ink, 12)]),
    );
    ramps.extend([
        (DeepBand, Black, 10),
        (DeepBand, Blue, 6),
        (PaleRed, Black, 8),
        (PaleRed, Red, 6),
    ]);
    let blends = ramps.into_iter().flat_map(|(from, to, steps)| {
        (1..steps).map(move |step| mix(from.rgb(), to.rgb(), step, steps))
    });
    let inks = Ink::VARIANTS.iter().map(|ink| ink.rgb()).filter(|&color| !is_grey(color));
    GREYS.map(|grey| [grey; 3]).into_iter().chain(inks).chain(blends).collect()
});

fn is_grey([red, green, blue]: Rgb) -> bool {
    red == green && green == blue
}

fn mix(from: Rgb, to: Rgb, part: u8, whole: u8) -> Rgb {
    let (part, whole) = (u32::from(part), u32::from(whole));
    std::array::from_fn(|i| {
        ((u32::from(from[i]) * (whole - part) + u32::from(to[i]) * part + whole / 2) / whole) as u8
    })
}

/// For one colour underneath, the palette index that results from each coverage.
type Blends = [u8; FULL_COVERAGE as usize + 1];

/// Lays one ink over any colour of the palette.
pub struct Brush {
    ink: Ink,
    /// Worked out at first use: few pairs of colours ever meet.
    blends: &'static [OnceLock<Blends>; 256],
}

impl Brush {
    pub fn of(ink: Ink) -> Self {
        const INKS: usize = <Ink as strum::EnumCount>::COUNT;
        static BLENDS: [[OnceLock<Blends>; 256]; INKS] =
            [const { [const { OnceLock::new() }; 256] }; INKS];
        Self { ink, blends: &BLENDS[ink as usize] }
    }

    pub fn over(&self, under: u8, coverage: u8) -> u8 {
        let blends = self.blends[usize::from(under)].get_or_init(|| {
            std::array::from_fn(|part| {
                nearest(mix(COLORS[usize::from(under)], self.ink.rgb(), part as u8, FULL_COVERAGE))
            })
        });
        blends[usize::from(coverage & FULL_COVERAGE)]
    }
}

fn nearest(wanted: Rgb) -> u8 {
    let distance = |color: &Rgb| {
        color.iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let colors = if is_grey(wanted) { &COLORS[..GREYS.len()] } else { &COLORS };
    (0..=u8::MAX).zip(colors).min_by_key(|(_, color)| distance(color)).map_or(0, |(index, _)| index)
}
