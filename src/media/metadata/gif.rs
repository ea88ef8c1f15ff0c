//! A GIF is a header, then frames and extensions, whose data comes in blocks of up to 255 bytes.

use std::io::{self, BufRead, Read, Write};

use super::{copy_bytes, read_bytes};

const FRAME: u8 = b',';
const EXTENSION: u8 = b'!';
const END: u8 = b';';
/// The extension that gives a frame's delay and transparency.
const CONTROL: u8 = 0xF9;
/// The first block of the extension that makes an animation loop.
const LOOP: &[u8] = b"NETSCAPE2.0";

pub fn copy(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let header: [u8; 13] = read_bytes(input)?;
    output.write_all(&header)?;
    copy_bytes(input, palette_bytes(header[10]), output)?;
    loop {
        // Viewers show an animation that lacks only its end.
        match input.by_ref().bytes().next().unwrap_or(Ok(END))? {
            FRAME => {
                let descriptor: [u8; 9] = read_bytes(input)?;
                output.write_all(&[FRAME])?;
                output.write_all(&descriptor)?;
                // One more byte gives the size of the compression's codes.
                copy_bytes(input, palette_bytes(descriptor[8]) + 1, output)?;
                copy_blocks(input, output)?;
            }
            EXTENSION => copy_extension(input, output)?,
            END => return output.write_all(&[END]),
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
    }
}

fn copy_extension(input: &mut impl Read, output: &mut impl Write) -> io::Result<()> {
    let [label, length] = read_bytes(input)?;
    let mut first_block = Vec::new();
    copy_bytes(input, length.into(), &mut first_block)?;
    if length == 0 {
        Ok(())
    } else if label == CONTROL || first_block == LOOP {
        output.write_all(&[EXTENSION, label, length])?;
        output.write_all(&first_block)?;
        copy_blocks(input, output)
    } else {
        copy_blocks(input, &mut io::sink())
    }
}

/// The top bit says whether a palette follows, and the low three how many colours it has.
fn palette_bytes(flags: u8) -> u64 {
    if flags & 0x80 == 0 { 0 } else { 3 << ((flags & 7) + 1) }
}

/// Up to the empty block that ends them.
fn copy_blocks(input: &mut impl Read, output: &mut impl Write) -> io::Result<()> {
    loop {
        let [length] = read_bytes(input)?;
        output.write_all(&[length])?;
        if length == 0 {
            return Ok(());
        }
        copy_bytes(input, length.into(), output)?;
    }
}
