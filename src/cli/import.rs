//! `pasapas import`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

use super::check::CheckedFile;
use super::{Wording, exit_code};
use crate::publish::{self, Checks, Destination};
use crate::store::{Key, Quotas, Store};
use crate::web::DataFolder;

#[derive(clap::Args)]
pub struct Arguments {
    /// Its subfolders are read too, and its hidden files are not
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The shelf for the scenarios [default: the common one]
    #[arg(long, value_name = "NAME")]
    shelf: Option<String>,
    /// The key of an existing owner, whose scenarios of the same names then get new revisions
    #[arg(long, env = "PASAPAS_KEY", hide_env_values = true)]
    key: Option<String>,
    /// Also store scenarios with errors, if the bot can load them
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    wording: Wording,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let paths = files(&arguments.folder)
        .with_context(|| format!("cannot read {}", arguments.folder.display()))?;
    let store = Store::create(&arguments.data.path).await?;
    let mut owner = match &arguments.key {
        Some(key) => Some(store.owner(&Key::new(key)).await?),
        None => None,
    };
    let (mut stored, mut new_key) = (0, None);
    for path in &paths {
        let checked = CheckedFile::read(path, Checks { kind: None, force: arguments.force });
        print!("{}", checked.diagnostics(arguments.wording.language()));
        let Ok(content) = checked.outcome else {
            println!("refused  {}", path.display());
            continue;
        };
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = arguments.key.as_ref().map(|_| file_name.clone()).unwrap_or_default();
        let destination = Destination {
            name,
            shelf: arguments.shelf.clone().unwrap_or_default(),
            file_name,
            ..Destination::default()
        };
        match publish::save(&store, owner, &destination, &content, Quotas::default()).await {
            Ok(saved) => {
                println!(
                    "{:<8} {} -> {}",
                    saved.outcome,
                    path.display(),
                    saved.listed.document.file_path(content.format)
                );
                (owner, new_key, stored) =
                    (Some(saved.listed.document.owner), new_key.or(saved.key), stored + 1);
            }
            Err(error) => println!("refused  {}: {error}", path.display()),
        }
    }
    store.close().await;
    println!("{stored} stored, {} refused", paths.len() - stored);
    if let Some(key) = new_key {
        println!("Their owner's key, which is shown only now: {}", key.reveal());
    }
    Ok(exit_code(stored == paths.len()))
}

/// In the order of their paths. Links to folders are not followed.
fn files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        } else if entry.file_type()?.is_dir() {
            paths.extend(files(&entry.path())?);
        } else if entry.path().is_file() {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
