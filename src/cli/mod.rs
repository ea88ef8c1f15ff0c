//! Flags and subcommands.

mod allocator;
mod check;
mod checked_file;
mod exercise;
mod explain;
mod export;
mod files;
mod folder_media;
mod health;
mod import;
mod operate;
mod playtest;
mod recheck;
mod render;
mod rewrite;
mod scan;
mod wording;

use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::settings::Settings;
use crate::{logging, publish, web};

/// Hosts sudoku logs as linkable pictures, and JDR-Bot scenarios as shelves for the bot.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the service (the default)
    Serve(Settings),
    /// Check files without storing them; exits with 1 if one has an error
    Check(check::Arguments),
    /// Print a sudoku log that goes on from a file, with a sentence for each deduction
    Explain(explain::Arguments),
    /// Print a sudoku position on which a technique is the easiest move
    Exercise(exercise::Arguments),
    /// Print the position that a screenshot or a photo of a sudoku shows
    Scan(scan::Arguments),
    /// Draw every step of a sudoku log into a folder
    Render(render::Arguments),
    /// Have a thousand simulated players try a scenario; exits with 1 if none wins
    Playtest(playtest::Arguments),
    /// Print a .txt scenario with each room numbered by its position; every reference follows
    Renumber(rewrite::Arguments),
    /// Print a .txt scenario made of a Twine story or of a gamebook of numbered paragraphs
    Convert(rewrite::Arguments),
    /// Copy the database to a new file, even while the service runs
    Backup(operate::Backup),
    /// Store every file of a folder, and print their owner's key
    Import(import::Arguments),
    /// Write a static site that has the same addresses for listings, files and step images
    Export(export::Arguments),
    /// Refresh every diagnostic and verdict with today's checks; no served file changes
    Recheck(recheck::Arguments),
    /// Delete a document and close its name
    Remove(operate::Remove),
    /// Give a document or a shelf to a new key, and print that key
    Transfer(operate::Transfer),
    /// Ask a running service for /healthz; exits with 1 unless it answers 200
    Health(health::Arguments),
}

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    allocator::configure();
    let cli = Cli::parse();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(web::parallelism())
        .enable_all()
        .build()
        .context("cannot start");
    let outcome = runtime.and_then(|runtime| {
        runtime.block_on(dispatch(cli.command.unwrap_or(Command::Serve(cli.settings))))
    });
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

async fn dispatch(command: Command) -> anyhow::Result<ExitCode> {
    let log_level = match &command {
        Command::Serve(settings) => settings.log_level,
        _ => tracing::Level::WARN,
    };
    let _log = logging::start(log_level);
    match command {
        Command::Check(arguments) => return check::run(&arguments),
        Command::Explain(arguments) => return explain::run(&arguments),
        Command::Scan(arguments) => return scan::run(&arguments),
        Command::Render(arguments) => return render::run(&arguments),
        Command::Playtest(arguments) => return playtest::run(&arguments),
        Command::Renumber(arguments) => {
            return rewrite::run(&arguments, |bytes, _| publish::renumber(bytes));
        }
        Command::Convert(arguments) => return rewrite::run(&arguments, publish::convert),
        Command::Import(arguments) => return import::run(&arguments).await,
        Command::Exercise(arguments) => exercise::run(&arguments)?,
        Command::Export(arguments) => export::run(&arguments).await?,
        Command::Recheck(arguments) => recheck::run(&arguments).await?,
        Command::Health(arguments) => health::run(&arguments)?,
        Command::Backup(backup) => backup.run().await?,
        Command::Remove(remove) => remove.run().await?,
        Command::Transfer(transfer) => transfer.run().await?,
        Command::Serve(settings) => web::serve(settings).await?,
    }
    Ok(ExitCode::SUCCESS)
}
