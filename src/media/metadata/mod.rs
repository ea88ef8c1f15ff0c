//! Copies a picture without its metadata, which can say where a photo was taken.
//!
//! Nothing is decoded, so the pixels stay exactly as they are. Each format keeps only the parts
//! that it is known to need. The crates for this want the whole file in memory.

mod gif;
mod jpeg;
mod png;
mod webp;

use std::io::{self, BufRead, Read, Seek, Write};

use super::MediaType;

/// The orientation comes early in Exif data, and the rest of it is not looked at.
const EXIF_READ: u64 = 64 << 10;

/// A sound is copied as it is. A picture that cannot be read is `InvalidData` or `UnexpectedEof`.
pub fn copy_without(
    kind: MediaType,
    input: &mut impl BufRead,
    output: &mut (impl Write + Seek),
) -> io::Result<()> {
    match kind {
        MediaType::Png => png::copy(input, output),
        MediaType::Jpeg => jpeg::copy(input, output),
        MediaType::Gif => gif::copy(input, output),
        MediaType::Webp => webp::copy(input, output),
        _ => io::copy(input, output).map(drop),
    }
}

fn read_bytes<const COUNT: usize>(input: &mut impl Read) -> io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn copy_bytes(input: &mut impl Read, count: u64, output: &mut impl Write) -> io::Result<()> {
    let copied = io::copy(&mut input.take(count), output)?;
    if copied == count { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

fn skip_bytes(input: &mut impl Read, count: u64) -> io::Result<()> {
    copy_bytes(input, count, &mut io::sink())
}

/// Reads `count` bytes of Exif data, and gives new data that only says which way up the picture
/// goes. `None` if it is upright.
fn orientation_only(input: &mut impl Read, count: u64) -> io::Result<Option<Vec<u8>>> {
    let mut data = Vec::new();
    copy_bytes(input, count.min(EXIF_READ), &mut data)?;
    skip_bytes(input, count.saturating_sub(EXIF_READ))?;
    let tiff = data.strip_prefix(b"Exif\0\0").unwrap_or(&data);
    let Some(turned @ 2..=8) = orientation(tiff) else { return Ok(None) };
    // A TIFF header, and a directory whose one entry is the orientation, as one short number.
    let mut exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01".to_vec();
    exif.extend(turned.to_be_bytes());
    exif.extend([0; 6]);
    Ok(Some(exif))
}

/// It looks in the first directory alone. A whole Exif reader copies every value, and a small file
/// can point at the same bytes thousands of times.
fn orientation(tiff: &[u8]) -> Option<u16> {
    const TAG: u16 = 0x0112;
    const ENTRY_BYTES: usize = 12;
    let is_big_endian = tiff.starts_with(b"MM");
    let short = |at: usize| {
        let bytes = *tiff.get(at..)?.first_chunk()?;
        Some(if is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    };
    // The directory's offset has four bytes, of which only the low two can fit in what was read.
    let directory = usize::from(short(if is_big_endian { 6 } else { 4 })?);
    let mut entries = (0..usize::from(short(directory)?)).map(|n| directory + 2 + n * ENTRY_BYTES);
    short(entries.find(|&entry| short(entry) == Some(TAG))? + 8)
}
