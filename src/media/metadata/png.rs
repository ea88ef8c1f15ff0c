//! A PNG is a signature, then chunks: a length, a name, data and a checksum.

use std::io::{self, Read, Write};

use super::{copy_bytes, orientation_only, read_bytes, skip_bytes};

/// The pixels, their colours and their animation.
const KEPT: [&[u8; 4]; 14] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"sBIT", b"acTL", b"fcTL", b"fdAT",
];
const CHECKSUM: u64 = 4;

pub fn copy(input: &mut impl Read, output: &mut impl Write) -> io::Result<()> {
    copy_bytes(input, 8, output)?;
    loop {
        let (length, name) = (read_bytes(input)?, read_bytes(input)?);
        let count = u64::from(u32::from_be_bytes(length));
        if KEPT.contains(&&name) {
            output.write_all(&[length, name].concat())?;
            copy_bytes(input, count + CHECKSUM, output)?;
        } else if &name == b"eXIf" {
            if let Some(exif) = orientation_only(input, count)? {
                let chunk = [&name[..], &exif].concat();
                output.write_all(&(exif.len() as u32).to_be_bytes())?;
                output.write_all(&chunk)?;
                output.write_all(&crc32fast::hash(&chunk).to_be_bytes())?;
            }
            skip_bytes(input, CHECKSUM)?;
        } else {
            skip_bytes(input, count + CHECKSUM)?;
        }
        if &name == b"IEND" {
            return Ok(());
        }
    }
}
