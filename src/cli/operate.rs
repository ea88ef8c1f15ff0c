//! `pasapas backup`, `remove` and `transfer`. All three are safe while the service runs.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::settings::DataFolder;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Backup {
    /// A file that does not exist yet
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

impl Backup {
    pub async fn run(&self) -> anyhow::Result<()> {
        let file = std::path::absolute(&self.file)?;
        ensure!(!file.exists(), "{} exists already", file.display());
        // A copy that is cut short must never pass for a backup.
        let partial = file.with_added_extension("partial");
        std::fs::remove_file(&partial).ok();
        Store::back_up(&self.data.path, &partial)
            .await
            .with_context(|| format!("cannot back up to {}", file.display()))?;
        std::fs::File::options().write(true).open(&partial)?.sync_all()?;
        std::fs::rename(&partial, &file)?;
        println!("Wrote {}", file.display());
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Remove {
    id: String,
    #[command(flatten)]
    data: DataFolder,
}

impl Remove {
    pub async fn run(&self) -> anyhow::Result<()> {
        Store::open(&self.data.path)
            .await?
            .remove(&self.id)
            .await
            .with_context(|| format!("cannot remove {}", self.id))?;
        println!("Removed {}", self.id);
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Transfer {
    #[arg(value_name = "ID|SHELF")]
    what: String,
    #[command(flatten)]
    data: DataFolder,
}

impl Transfer {
    pub async fn run(&self) -> anyhow::Result<()> {
        let store = Store::open(&self.data.path).await?;
        let key = store
            .transfer(&self.what.to_lowercase())
            .await
            .with_context(|| format!("cannot transfer {}", self.what))?;
        eprintln!("{} now belongs to this key, which is shown only now:", self.what);
        println!("{}", key.reveal());
        Ok(())
    }
}
