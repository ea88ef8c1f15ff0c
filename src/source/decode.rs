//! Reads bytes as text, however they were saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Code, Finding};

pub struct Decoded {
    /// The text, with its own line ends and without a byte order mark.
    pub text: String,
    /// What the file was saved as, unless that is plain UTF-8.
    pub converted_from: Option<&'static str>,
}

impl Decoded {
    /// A text that needed no decoding.
    pub fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), converted_from: None }
    }
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Finding> {
    if let Some(format) = other_format(bytes) {
        return Err(Code::NotPlainText.with("format", format));
    }
    let (text, converted_from) = match Encoding::for_bom(bytes).or_else(|| bare_utf16(bytes)) {
        Some((encoding, mark)) if encoding == UTF_8 => {
            (eight_bit(&bytes[mark..]), Some("UTF-8 BOM"))
        }
        Some((encoding, mark)) => {
            (encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned(), Some("UTF-16"))
        }
        None => match str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), None),
            Err(_) => (eight_bit(bytes), Some("Windows-1252 (ANSI)")),
        },
    };
    // DOS editors end a file with Ctrl-Z, and some tools add a mark at every save.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\x1A', '\0']);
    if text.contains('\0') {
        Err(Code::BinaryFile.into())
    } else if text.trim().is_empty() {
        Err(Code::EmptyFile.into())
    } else {
        Ok(Decoded { text: text.to_owned(), converted_from })
    }
}

/// The name of the file's format, if it is one that people mistake for text.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    // From its start alone, an office file is a ZIP or an OLE file, whatever is in it.
    let start = &bytes[..bytes.len().min(16)];
    match infer::get(start)?.extension() {
        "zip" => Some("Word, LibreOffice, ZIP"),
        "doc" | "msi" => Some("Word"),
        "rtf" => Some("RTF"),
        "png" => Some("PNG"),
        "jpg" => Some("JPEG"),
        // `infer` would take a title such as "GIF party", "100%PDF" or "<b>Night</b>" for one of these.
        "gif" if start.starts_with(b"GIF8") => Some("GIF"),
        "pdf" if start.starts_with(b"%PDF-") => Some("PDF"),
        "html" if start.to_ascii_lowercase().starts_with(b"<!doctype") => {
            (!is_a_twine_page(bytes)).then_some("HTML")
        }
        _ => None,
    }
}

/// Such a page is read as text, so that its story can be converted.
pub fn is_a_twine_page(bytes: &[u8]) -> bool {
    const TAG: &[u8] = b"<tw-storydata";
    bytes.trim_ascii_start().starts_with(b"<") && bytes.windows(TAG.len()).any(|part| part == TAG)
}

/// The text of a file, or nothing if it holds none.
pub fn text_or_empty(bytes: &[u8]) -> String {
    decode(bytes).map(|decoded| decoded.text).unwrap_or_default()
}

/// UTF-16 without a mark: in Latin text, every other byte is zero.
/// Like `Encoding::for_bom`, it gives the length of the mark too.
fn bare_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let pairs = bytes.as_chunks::<2>().0;
    let mostly_zero = |half: usize| {
        let count = pairs.iter().filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count();
        count * 4 > pairs.len() * 3
    };
    if mostly_zero(1) {
        Some((UTF_16LE, 0))
    } else if mostly_zero(0) {
        Some((UTF_16BE, 0))
    } else {
        None
    }
}

/// Line by line, because a file that went through two editors mixes both encodings.
fn eight_bit(bytes: &[u8]) -> String {
    bytes
        .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        .map(|line| match str::from_utf8(line) {
            Ok(text) => text.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        })
        .collect()
}
