//! Tells a sound from a film. Phones record both in the same container, under the same brands.

use std::io::{self, Read, Seek, SeekFrom};

/// The boxes that lead to each track's `hdlr`, which says what the track is.
const CONTAINERS: [&[u8]; 3] = [b"moov", b"trak", b"mdia"];
/// A real file has a few dozen, or two for each fragment.
const MOST_BOXES: usize = 20_000;

pub fn holds_only_sound(file: &mut (impl Read + Seek), length: u64) -> io::Result<bool> {
    let (mut has_sound, mut at) = (false, 0_u64);
    for _ in 0..MOST_BOXES {
        // A size, a name, and the twelve bytes that follow them.
        let mut header = [0; 20];
        if length.saturating_sub(at) < header.len() as u64 {
            break;
        }
        file.seek(SeekFrom::Start(at))?;
        file.read_exact(&mut header)?;
        let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        let size = match number(&header[..4]) {
            0 => length,
            1 => number(&header[8..16]),
            size => size,
        };
        match (&header[4..8], &header[16..]) {
            (b"hdlr", b"vide") => return Ok(false),
            (b"hdlr", b"soun") => has_sound = true,
            _ => {}
        }
        let is_entered = CONTAINERS.contains(&&header[4..8]);
        at = at.saturating_add(if is_entered { 8 } else { size.max(8) });
    }
    Ok(has_sound)
}
