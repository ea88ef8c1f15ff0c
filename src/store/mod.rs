//! All the SQL: one SQLite file, one writing connection and a pool of readers.

mod delete;
mod key;
mod model;
mod name;
mod owners;
mod read;
mod reserve;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};
use tokio::sync::Mutex;

pub use key::{Key, KeyHash, Ticket, random_number};
pub use model::{
    Analysis, Content, Document, Format, Kind, Listed, Locator, Owner, Revision, Shelved, Wanted,
};
pub use name::{Name, Shelf, file_stem};
pub use owners::{Author, Offer, Origin};
use reserve::Reserve;
pub use write::{IfInUse, Outcome, Quotas, Saved, Target};

const FILE_NAME: &str = "pasapas.db";
static MIGRATOR: Migrator = sqlx::migrate!();

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no such document")]
    NotFound,
    #[error("the document was deleted")]
    Gone,
    #[error("this key is not known")]
    UnknownKey,
    #[error("the document has another owner")]
    NotOwner,
    #[error("the shelf {0} has another owner")]
    ShelfTaken(String),
    #[error("the name {0} has another owner")]
    NameTaken(String),
    #[error("the name {name} is already used by this owner")]
    NameInUse { name: String, id: String },
    #[error("the name {0} was closed by the operator")]
    NameClosed(String),
    #[error("a revision cannot change the kind of its document")]
    KindChanged,
    #[error("this owner's quota is full")]
    OwnerFull,
    #[error("the quota of the owners made from this address is full")]
    OriginFull,
    #[error("the store's quota is full")]
    StoreFull,
    #[error("the disk is full or cannot be written: {0}")]
    DiskFull(String),
    #[error("the database is locked")]
    Busy,
    #[error("{0}")]
    Failed(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        const BUSY: u32 = 5;
        const LOCKED: u32 = 6;
        const FULL: u32 = 13;
        const WRITE_FAILED: u32 = 778;
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        // An extended result code holds the primary one in its low byte.
        match (code.map(|code| code & 0xFF), code) {
            (Some(BUSY | LOCKED), _) => Self::Busy,
            (Some(FULL), _) | (_, Some(WRITE_FAILED)) => Self::DiskFull(error.to_string()),
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Busy,
            _ => Self::Failed(error.to_string()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("there is no database at {0}: check --data")]
    Missing(PathBuf),
    #[error(
        "{0} was written by a newer version of Pasapas, and is left untouched: upgrade Pasapas"
    )]
    Newer(PathBuf),
    #[error("cannot make the data folder: {0}")]
    Folder(#[from] std::io::Error),
    #[error("cannot open the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("cannot upgrade the database: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
}

/// Counters that only grow. What was read when they had other values may be out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Changes {
    /// Deletions count here too.
    pub writes: i64,
    pub deletions: i64,
}

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    /// For a connection of one's own.
    options: SqliteConnectOptions,
    /// Held during a save or a deletion, so that an upload never takes the room that a deletion freed for itself.
    reserve: Arc<Mutex<Reserve>>,
    changes: Arc<[AtomicI64; 2]>,
}

impl Store {
    /// Makes the folder and the database if they are missing.
    pub async fn create(folder: &Path) -> Result<Self, OpenError> {
        std::fs::create_dir_all(folder)?;
        let store = Self::connect(folder).await?;
        if let Err(error) = store.shrink_on_deletion().await {
            tracing::warn!(%error, "the database file will not shrink after a deletion");
        }
        if let Ok(bytes) = store.largest_revision().await
            && let Err(error) = store.reserve.lock().await.cover(bytes)
        {
            tracing::warn!(%error, "uploads are refused until there is room");
        }
        Ok(store)
    }

    pub async fn open(folder: &Path) -> Result<Self, OpenError> {
        let file = folder.join(FILE_NAME);
        if file.exists() { Self::connect(folder).await } else { Err(OpenError::Missing(file)) }
    }

    /// SQLite needs a little room just to open a database, so on a full disk it gets the reserve.
    async fn connect(folder: &Path) -> Result<Self, OpenError> {
        match Self::try_to_connect(folder).await {
            Err(OpenError::Database(_) | OpenError::Migration(_))
                if Reserve::in_folder(folder).release() =>
            {
                Self::try_to_connect(folder).await
            }
            outcome => outcome,
        }
    }

    async fn try_to_connect(folder: &Path) -> Result<Self, OpenError> {
        let file = folder.join(FILE_NAME);
        let options = SqliteConnectOptions::new()
            .filename(&file)
            .busy_timeout(Duration::from_secs(3))
            // A row can weigh megabytes, so few are read ahead.
            .row_buffer_size(2)
            .disable_statement_logging();
        if file.exists() && is_newer(&options).await? {
            return Err(OpenError::Newer(file));
        }
        let pool = || {
            SqlitePoolOptions::new()
                .acquire_timeout(Duration::from_secs(8))
                .test_before_acquire(false)
        };
        let writing = (options.clone().create_if_missing(true))
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON");
        let writer = pool()
            .max_connections(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(writing)
            .await?;
        MIGRATOR.run(&writer).await?;
        let reading = options.clone().read_only(true);
        let readers = pool().max_connections(4).connect_with(reading).await?;
        let reserve = Arc::new(Mutex::new(Reserve::in_folder(folder)));
        Ok(Self { writer, readers, options, reserve, changes: Arc::default() })
    }

    /// By default, SQLite keeps the room of what is deleted. Only rebuilding the file changes that.
    async fn shrink_on_deletion(&self) -> Result<(), Error> {
        let shrinks: bool =
            sqlx::query_scalar("PRAGMA auto_vacuum").fetch_one(&self.writer).await?;
        if !shrinks {
            let rebuilt =
                sqlx::raw_sql("PRAGMA auto_vacuum = FULL; VACUUM").execute(&self.writer).await;
            self.empty_the_log().await?;
            rebuilt?;
        }
        Ok(())
    }

    /// Reads the whole file and checks its structure. It takes a new connection, because the
    /// pool's would answer from pages that they remember.
    pub async fn verify(&self) -> Result<(), Error> {
        let mut connection = self.options.clone().read_only(true).connect().await?;
        let verdict: String =
            sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
        // An emptied file is a sound database, but not ours.
        sqlx::query("SELECT writes FROM totals").fetch_one(&mut connection).await?;
        connection.close().await?;
        if verdict == "ok" { Ok(()) } else { Err(Error::Failed(verdict)) }
    }

    /// As of the last write through this store, or the last [`Store::refresh`]. It asks nothing of the database.
    pub fn changes(&self) -> Changes {
        let [writes, deletions] =
            self.changes.each_ref().map(|counter| counter.load(Ordering::SeqCst));
        Changes { writes, deletions }
    }

    /// Learns of what other processes have written.
    pub async fn refresh(&self) -> Result<(), Error> {
        self.note(
            sqlx::query_as("SELECT writes, deletions FROM totals").fetch_one(&self.readers).await?,
        );
        Ok(())
    }

    fn note(&self, Changes { writes, deletions }: Changes) {
        self.changes[0].fetch_max(writes, Ordering::SeqCst);
        self.changes[1].fetch_max(deletions, Ordering::SeqCst);
    }

    /// Writes a consistent copy of the database to a new file, without stopping writers.
    pub async fn back_up(&self, file: &Path) -> Result<(), Error> {
        sqlx::query("VACUUM INTO ?").bind(file.to_string_lossy()).execute(&self.readers).await?;
        Ok(())
    }

    /// The writer goes last, so that it folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

async fn is_newer(options: &SqliteConnectOptions) -> Result<bool, sqlx::Error> {
    let mut connection = options.clone().read_only(true).connect().await?;
    let has_migrations: bool =
        sqlx::query_scalar("SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'")
            .fetch_one(&mut connection)
            .await?;
    let mut version: Option<i64> = None;
    if has_migrations {
        version = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
            .fetch_one(&mut connection)
            .await?;
    }
    connection.close().await?;
    Ok(version > MIGRATOR.iter().map(|migration| migration.version).max())
}
