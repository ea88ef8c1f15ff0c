//! `pasapas render`.

use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::ProgressIterator;

use super::checked_file::CheckedFile;
use super::files::write_file;
use super::wording::Wording;
use crate::address::sortable_name;
use crate::format::Kind;
use crate::publish::Checks;
use crate::render::{ImageFormat, Layout, Picture};
use crate::sudoku;

#[derive(clap::Args)]
pub struct Arguments {
    log: PathBuf,
    /// The folder to write to, made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, default_value = "png")]
    format: ImageFormat,
    /// The grid alone, without the caption
    #[arg(long)]
    bare: bool,
    /// Twice as large
    #[arg(long = "2x")]
    double: bool,
    #[command(flatten)]
    wording: Wording,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let checked =
        CheckedFile::read(&arguments.log, Checks { kind: Some(Kind::Sudoku), ..Checks::default() });
    eprint!("{}", checked.diagnostics(arguments.wording.language()));
    let Ok(content) = checked.outcome else { return Ok(ExitCode::FAILURE) };

    let log = sudoku::load(&content.served);
    let layout = if arguments.bare { Layout::Bare } else { Layout::Captioned };
    let picture =
        Picture { layout, scale: 1 + u8::from(arguments.double), format: arguments.format };
    let count = log.steps().len() + 1;
    for frame in (0..count).progress().filter_map(|step| log.frame(step)) {
        let name = sortable_name(frame.number, frame.last_number, picture);
        write_file(&arguments.out.join(name), picture.draw(&frame)?)?;
    }
    println!("Wrote {count} pictures to {}", arguments.out.display());
    Ok(ExitCode::SUCCESS)
}
