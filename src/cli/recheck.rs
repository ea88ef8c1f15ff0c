//! `pasapas recheck`.

use futures_util::TryStreamExt;
use indicatif::ProgressBar;

use crate::media::Hosted;
use crate::publish;
use crate::settings::DataFolder;
use crate::store::{self, DocumentRevision, Store};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    data: DataFolder,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let store = Store::open(&arguments.data.path).await?;
    let progress = ProgressBar::no_length();
    let mut changed = 0;
    let mut revisions = std::pin::pin!(store.every_revision(None));
    while let Some(stored) = revisions.try_next().await? {
        match recheck(&store, &stored).await {
            Ok(true) => {
                progress.suspend(|| println!("changed  {}", stored.pinned_file_path()));
                changed += 1;
            }
            // Its owner may delete it while this runs.
            Ok(false) | Err(store::Error::Gone) => {}
            Err(error) => return Err(error.into()),
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    println!("{} checked, {changed} changed", progress.position());
    Ok(())
}

/// Returns whether the checks now say something else.
async fn recheck(store: &Store, stored: &DocumentRevision) -> Result<bool, store::Error> {
    let revision = &stored.revision;
    let (original, served) = (store.original(stored).await?, store.served(stored).await?);
    let hosted = Hosted::new(revision.media.iter().map(|medium| &medium.name));
    let today = publish::recheck(revision.format, &original, served, &hosted);
    store.replace_report(stored, &today).await?;
    Ok(today.diagnostics != revision.diagnostics || today.analysis != revision.analysis)
}
