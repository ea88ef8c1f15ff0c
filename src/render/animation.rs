//! A range of steps, or the links of one, as an animated GIF, each frame holding only what changed.

use std::ops::{Range, RangeInclusive};

use super::Error;
use super::canvas::Canvas;
use super::palette::{COLORS, TRANSPARENT};
use super::step::{HEIGHT, Layout, WIDTH, scene};
use crate::sudoku::{Frame, Log};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// In hundredths of a second: a beat, the time to read the comment, and a rest at the end.
    fn delay(self, comment: &str, is_last: bool) -> u16 {
        const READING_PER_CHARACTER: u16 = 5;
        let reading = match comment.chars().take(200).count() as u16 {
            0 => 0,
            length => 60 + READING_PER_CHARACTER * length,
        };
        let normal = 70 + reading + if is_last { 400 } else { 0 };
        match self {
            Self::Slow => normal * 2,
            Self::Normal => normal,
            Self::Fast => normal / 2,
        }
    }
}

pub fn gif(log: &Log, steps: RangeInclusive<usize>, speed: Speed) -> Result<Vec<u8>, Error> {
    let last = *steps.end();
    let frames = steps.filter_map(|number| log.frame(number));
    animate(frames.map(|step| (speed.delay(step.comment, step.number == last), step)))
}

/// The step has at least one link.
pub fn links_gif(step: &Frame) -> Result<Vec<u8>, Error> {
    let last = step.link_count();
    let frames = (1..=last).map(|link| Frame { link: Some(link), ..step.clone() });
    animate(frames.map(|frame| (if frame.link == Some(last) { 600 } else { 200 }, frame)))
}

/// Each frame comes with the time for which it stays, in hundredths of a second.
fn animate<'a>(frames: impl Iterator<Item = (u16, Frame<'a>)>) -> Result<Vec<u8>, Error> {
    let mut palette = COLORS.as_flattened().to_vec();
    palette.resize(3 * (usize::from(TRANSPARENT) + 1), 0);
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown: Option<Canvas> = None;
    for (delay, step) in frames {
        let canvas = Canvas::draw(&scene(&step, Layout::Captioned), 1)?;
        let mut frame = match &shown {
            Some(shown) => changes(shown, &canvas),
            None => gif::Frame::from_indexed_pixels(
                WIDTH as u16,
                HEIGHT as u16,
                canvas.pixels.clone(),
                None,
            ),
        };
        frame.dispose = gif::DisposalMethod::Keep;
        frame.delay = delay;
        encoder.write_frame(&frame)?;
        shown = Some(canvas);
    }
    Ok(encoder.into_inner()?)
}

/// The smallest rectangle that holds every change, with the other pixels in it transparent.
fn changes(before: &Canvas, after: &Canvas) -> gif::Frame<'static> {
    let rows =
        || before.pixels.chunks_exact(before.width).zip(after.pixels.chunks_exact(after.width));
    let mut bounds: Option<(Range<usize>, Range<usize>)> = None;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        let (columns, lines) = bounds.get_or_insert((after.width..0, y..y));
        let differs = |(old, new): (&u8, &u8)| old != new;
        if old[..columns.start] != new[..columns.start] {
            columns.start = old.iter().zip(new).position(differs).unwrap_or(0);
        }
        if old[columns.end..] != new[columns.end..] {
            columns.end = old.iter().zip(new).rposition(differs).map_or(after.width, |x| x + 1);
        }
        lines.end = y + 1;
    }
    let (columns, lines) = bounds.unwrap_or((0..1, 0..1));
    let mut pixels = Vec::with_capacity(columns.len() * lines.len());
    for (old, new) in rows().take(lines.end).skip(lines.start) {
        let pairs = old[columns.clone()].iter().zip(&new[columns.clone()]);
        pixels.extend(pairs.map(|(old, new)| if old == new { TRANSPARENT } else { *new }));
    }
    let frame = gif::Frame::from_indexed_pixels(
        columns.len() as u16,
        lines.len() as u16,
        pixels,
        Some(TRANSPARENT),
    );
    gif::Frame { left: columns.start as u16, top: lines.start as u16, ..frame }
}
