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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn stripped(kind: MediaType, mut bytes: &[u8]) -> io::Result<Vec<u8>> {
        let mut output = io::Cursor::new(Vec::new());
        copy_without(kind, &mut bytes, &mut output)?;
        Ok(output.into_inner())
    }

    /// The smallest file of each format that has every kind of part.
    const SKELETONS: [(MediaType, &[u8]); 4] = [
        (
            MediaType::Png,
            b"\x89PNG\r\n\x1a\n\0\0\0\x02eXIfMMcrc!\0\0\0\x01IDATxcrc!\0\0\0\0IENDcrc!",
        ),
        (MediaType::Jpeg, b"\xFF\xD8\xFF\xE1\0\x0aExif\0\0II\xFF\xDA\0\x02ab\xFF\0c\xFF\xD9"),
        (
            MediaType::Gif,
            b"GIF89a\x01\0\x01\0\0\0\0!\xFE\x01x\0,\0\0\0\0\x01\0\x01\0\0\x02\x01x\0;",
        ),
        (
            MediaType::Webp,
            b"RIFF\x22\0\0\0WEBPVP8X\x02\0\0\0\x0c\0VP8L\x01\0\0\0x\0EXIF\x02\0\0\0II",
        ),
    ];

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn a_damaged_picture_is_refused_or_gives_one_with_nothing_more_to_lose(
            (kind, skeleton) in prop::sample::select(&SKELETONS[..]),
            changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..4),
        ) {
            let mut bytes = skeleton.to_vec();
            for (position, byte) in &changes {
                *position.get_mut(&mut bytes) = *byte;
            }
            match stripped(kind, &bytes) {
                Ok(once) => prop_assert_eq!(stripped(kind, &once).ok(), Some(once)),
                Err(_) => prop_assert!(!changes.is_empty()),
            }
        }
    }
}
