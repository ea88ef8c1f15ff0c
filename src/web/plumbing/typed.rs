//! The short texts that people type beside a file, as they are stored.

use super::Error;
use crate::limits::{LONGEST_DISPLAY_NAME, LONGEST_NOTE};
use crate::source::on_one_line;

pub fn display_name(typed: &str) -> Result<String, Error> {
    on_one_line(typed, LONGEST_DISPLAY_NAME).ok_or(Error::DisplayNameTooLong)
}

pub fn note(typed: &str) -> Result<String, Error> {
    on_one_line(typed, LONGEST_NOTE).ok_or(Error::NoteTooLong)
}
