//! A WebP is a RIFF file: its size, then chunks with a name, a length, and data padded to an even length.

use std::io::{self, BufRead, Read, Seek, SeekFrom, Write};

use super::{copy_bytes, orientation_only, read_bytes, skip_bytes};

/// The pixels, their colours and their animation.
const KEPT: [&[u8; 4]; 6] = [b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];
/// The first byte of `VP8X` announces the other chunks.
const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;

pub fn copy(input: &mut impl BufRead, output: &mut (impl Write + Seek)) -> io::Result<()> {
    let start = output.stream_position()?;
    let (riff, size) = (read_bytes(input)?, read_bytes(input)?);
    output.write_all(&[riff, size].concat())?;
    let input = &mut input.take(u32::from_le_bytes(size).into());
    copy_bytes(input, "WEBP".len() as u64, output)?;

    let (mut flags, mut has_exif) = (None, false);
    while input.limit() > 0 {
        let (name, length) = (read_bytes(input)?, read_bytes(input)?);
        let padded = u64::from(u32::from_le_bytes(length)).next_multiple_of(2);
        if &name == b"VP8X" && padded > 0 {
            output.write_all(&[name, length].concat())?;
            let [announced] = read_bytes(input)?;
            flags = Some((output.stream_position()?, announced & !(HAS_EXIF | HAS_XMP)));
            output.write_all(&[announced])?;
            copy_bytes(input, padded - 1, output)?;
        } else if KEPT.contains(&&name) {
            output.write_all(&[name, length].concat())?;
            copy_bytes(input, padded, output)?;
        } else if &name != b"EXIF" {
            skip_bytes(input, padded)?;
        } else if let Some(exif) = orientation_only(input, padded)? {
            output.write_all(&[name, (exif.len() as u32).to_le_bytes()].concat())?;
            output.write_all(&exif)?;
            has_exif = true;
        }
    }

    // The size and the flags come first in the file, but are known only now.
    let end = output.stream_position()?;
    output.seek(SeekFrom::Start(start + 4))?;
    output.write_all(&((end - start - 8) as u32).to_le_bytes())?;
    if let Some((position, flags)) = flags {
        output.seek(SeekFrom::Start(position))?;
        output.write_all(&[if has_exif { flags | HAS_EXIF } else { flags }])?;
    }
    output.seek(SeekFrom::Start(end)).map(drop)
}
