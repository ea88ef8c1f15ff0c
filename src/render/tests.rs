use resvg::tiny_skia::Transform;

use super::canvas::Canvas;
use super::font::{Face, Font};
use super::palette::{COLORS, TRANSPARENT};
use super::picture::step_png;
use super::*;
use crate::internals::Adventure;
use crate::scenario::txt;
use crate::source::decode;
use crate::sudoku::{self, Log};
use crate::testing::cases;

fn log(bytes: &[u8]) -> Log {
    sudoku::load(&decode(bytes).unwrap().text)
}

fn png_pixels(bytes: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// Over the colour channels of two RGBA pictures.
fn psnr(one: &[u8], other: &[u8]) -> f64 {
    assert_eq!(one.len(), other.len());
    let blocks = one.chunks(256).zip(other.chunks(256)).filter(|(one, other)| one != other);
    let error: u64 = blocks
        .flat_map(|(one, other)| one.iter().zip(other))
        .map(|(a, b)| u64::from(a.abs_diff(*b)).pow(2))
        .sum();
    10.0 * (255.0 * 255.0 * (one.len() / 4 * 3) as f64 / error as f64).log10()
}

#[test]
fn a_step_png_is_within_45_db_of_what_resvg_draws() {
    let mut worst = f64::INFINITY;
    for (name, bytes) in ["sudoku", "deductions"].into_iter().flat_map(cases) {
        let log = log(&bytes);
        let last = log.steps().len();
        let steps = (0..=last).rev().step_by(if name == "every-action" { 1 } else { 20 });
        for (frame, scale) in
            steps.flat_map(|step| [1, 2].map(|scale| (log.frame(step).unwrap(), scale)))
        {
            let tree = raster::parse(&step_svg(&frame, Layout::Captioned, scale)).unwrap();
            let size = tree.size().to_int_size();
            let reference =
                raster::rasterise(&tree, size.width(), size.height(), Transform::identity())
                    .unwrap();
            let ratio = psnr(
                &png_pixels(&step_png(&frame, Layout::Captioned, scale).unwrap()),
                reference.data(),
            );
            assert!(ratio >= 45.0, "{name}, step {} at {scale}x: {ratio:.1} dB", frame.number);
            worst = worst.min(ratio);
        }
    }
    println!("The worst picture is at {worst:.1} dB.");
}

#[test]
fn each_gif_frame_is_within_40_db_of_its_png_and_lingers_on_comments() {
    let log = log(include_bytes!("../../tests/cases/sudoku/every-action.txt"));
    let bytes = gif(&log, 1..=24, Speed::Normal).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = vec![[0; 4]; (WIDTH * HEIGHT) as usize];
    let mut delays = Vec::new();
    for (frame, step) in
        options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).zip(1..)
    {
        let rows = frame.buffer.as_chunks::<4>().0.chunks(frame.width.into());
        for (row, shown) in rows.zip(screen.chunks_mut(WIDTH as usize).skip(frame.top.into())) {
            row.iter()
                .zip(&mut shown[frame.left.into()..])
                .filter(|(new, _)| new[3] > 0)
                .for_each(|(new, old)| *old = *new);
        }
        let png = step_png(&log.frame(step).unwrap(), Layout::Captioned, 1).unwrap();
        assert!(psnr(screen.as_flattened(), &png_pixels(&png)) >= 40.0, "step {step}");
        delays.push(frame.delay);
    }
    assert_eq!(delays.len(), 24);
    assert!(delays[0] > delays[1] && delays[23] > delays[0], "{delays:?}");
}

#[test]
fn the_palette_leaves_an_index_for_transparency() {
    assert!(COLORS.len() <= usize::from(TRANSPARENT));
}

#[test]
fn a_character_that_the_font_lacks_is_drawn_as_the_replacement_character() {
    let pixels = |comment: &str| {
        let log = log(format!("A1=5\nB2=4 {comment}").as_bytes());
        Canvas::draw(&step::scene(&log.frame(1).unwrap(), Layout::Captioned), 1).unwrap().pixels
    };
    assert!(pixels("語") == pixels("\u{FFFD}"));
    assert!(pixels("語") != pixels(""));
    assert!(pixels("e\u{301}") == pixels("é"));
}

#[test]
fn text_wraps_within_its_width_and_ends_in_an_ellipsis() {
    let font = Font::new(Face::Narrow, 16);
    assert_eq!(font.wrap("quelques\u{A0}paroles", 100.0, 3), ["quelques\u{A0}", "paroles"]);
    for text in ["mot ".repeat(100), "m".repeat(300), "oui ? ".repeat(99)] {
        let lines = font.wrap(&text, 100.0, 3);
        assert!(lines.len() == 3 && lines[2].ends_with('…'), "{lines:?}");
        assert!(
            lines.iter().all(|line| font.width(line.trim_end()) <= 100.0 && !line.starts_with('?')),
            "{lines:?}"
        );
    }
}

#[test]
fn a_map_is_laid_out_at_150_rooms_and_tabulated_past_its_limit() {
    let arrows = |stages| {
        let (text, _) =
            Adventure { stages, rooms_per_stage: 10, seed: 1, open_plan: false, flaw: None }
                .write();
        let svg = map_svg(&txt::load(&text).chart());
        assert!(svg == map_svg(&txt::load(&text).chart()), "a map must be the same each time");
        roxmltree::Document::parse(&svg)
            .unwrap()
            .descendants()
            .filter(|node| node.has_attribute("stroke"))
            .count()
    };
    assert_eq!(arrows(15), 15 * 10 + 14);
    assert_eq!(arrows(40), 0);
}
