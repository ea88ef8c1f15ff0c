//! A JPEG is segments, each after a marker, with the compressed pixels between some of them.
//!
//! The copy stops at the end marker, since phones put other pictures, or a film, after it.

use std::io::{self, BufRead, Read, Write};

use super::{copy_bytes, orientation_only, read_bytes};

const MARKER: u8 = 0xFF;
const END: u8 = 0xD9;
const START_OF_PIXELS: u8 = 0xDA;
const EXIF: u8 = 0xE1;
const COMMENT: u8 = 0xFE;
/// How the segments begin that say how to read the colours.
const ABOUT_COLOURS: [&[u8]; 3] = [b"JFIF\0", b"ICC_PROFILE\0", b"Adobe"];

pub fn copy(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let mut has_pixels = false;
    while let Some(marker) = copy_up_to_marker(input, output)? {
        match marker {
            END => break,
            // These have no segment: a 0xFF among the pixels, a restart, or the start of the file.
            0x00 | 0x01 | 0xD0..=0xD8 => output.write_all(&[MARKER, marker])?,
            _ => copy_segment(marker, input, output)?,
        }
        has_pixels |= marker == START_OF_PIXELS;
    }
    // Viewers show a picture that lacks only its end.
    if has_pixels {
        output.write_all(&[MARKER, END])
    } else {
        Err(io::ErrorKind::InvalidData.into())
    }
}

/// `None` at the end of the file.
fn copy_up_to_marker(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<Option<u8>> {
    let mut follows_marker = false;
    for byte in input.bytes() {
        match byte? {
            MARKER => follows_marker = true,
            byte if follows_marker => return Ok(Some(byte)),
            byte => output.write_all(&[byte])?,
        }
    }
    Ok(None)
}

fn copy_segment(marker: u8, input: &mut impl Read, output: &mut impl Write) -> io::Result<()> {
    // The length counts its own two bytes.
    let length = u16::from_be_bytes(read_bytes(input)?);
    let mut data = Vec::new();
    copy_bytes(input, length.saturating_sub(2).into(), &mut data)?;

    let is_metadata = matches!(marker, 0xE0..=0xEF | COMMENT);
    if marker == EXIF && data.starts_with(b"Exif\0\0") {
        let Some(exif) = orientation_only(&mut &data[..], data.len() as u64)? else {
            return Ok(());
        };
        data = [&b"Exif\0\0"[..], &exif].concat();
    } else if is_metadata && !ABOUT_COLOURS.iter().any(|start| data.starts_with(start)) {
        return Ok(());
    }
    output.write_all(&[MARKER, marker])?;
    output.write_all(&(data.len() as u16 + 2).to_be_bytes())?;
    output.write_all(&data)
}
